"""The lookout and the console, on a camera's topics or on a video file."""

from launch import LaunchDescription

from periscope.nodes.launching import launch_description


def generate_launch_description() -> LaunchDescription:
    return launch_description("lookout")
