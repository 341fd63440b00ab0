"""Finding vessels in pictures."""
