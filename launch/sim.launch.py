"""Gazebo, the instruments and the camera, for a lookout that runs apart."""

from launch import LaunchDescription

from periscope.nodes.launching import launch_description


def generate_launch_description() -> LaunchDescription:
    return launch_description("sim")
