"""Gazebo, the lookout, the side-scan and the console."""

from launch import LaunchDescription

from periscope.nodes.launching import launch_description


def generate_launch_description() -> LaunchDescription:
    return launch_description("full")
