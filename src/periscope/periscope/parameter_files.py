"""ROS 2 parameter files. They are read here, not by each node, because ROS passes over a misspelt name in silence."""

import os
from pathlib import Path
from typing import Any

from periscope.contacts.settings import Mount
from periscope.errors import Refusal
from periscope.node_settings import NODE_SETTINGS
from periscope.recordings.settings import TopicSettings
from periscope.settings import read_yaml

_SHARED = ("catalogue", "eye_m", "fixed_mount", *Mount.model_fields, *TopicSettings.model_fields)
"""What is set of these for one node holds for every node."""


def read_parameters(file: str | None) -> dict[str, dict[str, Any]]:
    """By node. With no file, each node's are empty."""
    parameters: dict[str, dict[str, Any]] = {node: {} for node in NODE_SETTINGS}
    if not file:
        return parameters
    path = Path(os.path.expanduser(file))
    try:
        sections = read_yaml(path) or {}
        found = [
            (name.rpartition("/")[2], dict(section["ros__parameters"] or {})) for name, section in sections.items()
        ]
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise Refusal(
            f"{path} is not a ROS 2 parameter file; write it as 'node: {{ros__parameters: {{name: value}}}}'."
        ) from error
    for name, values in sorted(found, key=lambda section: section[0] in NODE_SETTINGS):
        nodes = list(NODE_SETTINGS) if name in ("**", "*") else [name]
        if nodes[0] not in NODE_SETTINGS:
            raise Refusal(f"{path} names the node {name!r}; choose from {', '.join(NODE_SETTINGS)}.")
        for key, value in values.items():
            takers = [node for node in NODE_SETTINGS if key in NODE_SETTINGS[node].model_fields]
            if not {*takers} & {*nodes} and key != "use_sim_time":
                raise Refusal(f"{path} sets {key!r}, which {name!r} does not have; docs/nodes.md lists the parameters.")
            for node in takers:
                if node in nodes or key in _SHARED:
                    parameters[node][key] = value
    return parameters
