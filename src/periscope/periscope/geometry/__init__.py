"""Frames, projections and the curved sea."""
