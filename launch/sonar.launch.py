"""The side-scan, the wreck finder and the console: in our Gazebo, on a vehicle in yours, or from an XTF file."""

from launch import LaunchDescription

from periscope.nodes.launching import launch_description


def generate_launch_description() -> LaunchDescription:
    return launch_description("sonar")
