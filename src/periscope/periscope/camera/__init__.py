"""Decoding, stitching and levelling of pictures."""
