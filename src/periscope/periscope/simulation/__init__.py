"""Worlds, motion, truth and the link to Gazebo."""
