"""A seeded fuzzer for the parsers. From tests/: `python -m fuzzing CASES [--first N] [--keep FOLDER] [TARGET ...]`."""
