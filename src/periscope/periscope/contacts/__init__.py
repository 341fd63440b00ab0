"""From boxes to numbered contacts with bearing and range."""
