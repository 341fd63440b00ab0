"""Mesh generators. Metres; x forward, y to port, z up from the waterline amidships."""
