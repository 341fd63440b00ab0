"""Gazebo, the side-scan and the console, with no camera."""

from launch import LaunchDescription

from periscope.nodes.launching import launch_description


def generate_launch_description() -> LaunchDescription:
    return launch_description("sonar")
