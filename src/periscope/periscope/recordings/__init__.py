"""Bags, video and picture folders in; tables, tracks and video out."""
