"""Builds SDF elements, and writes them as files."""

import re
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import Any

import numpy as np
import trimesh

_VERSION = "1.9"


def numbers(values: Any) -> str:
    return " ".join(f"{value:.7g}" for value in np.ravel(values))


def element(parent: ET.Element, path: str, text: object = None, **attributes: str) -> ET.Element:
    """Adds the last element of a path, making those above it where they are missing."""
    *above, tag = path.split("/")
    for step in above:
        found = parent.find(step)
        parent = ET.SubElement(parent, step) if found is None else found
    child = ET.SubElement(parent, tag, attributes)
    child.text = None if text is None else str(text)
    return child


def _write_xml(root: ET.Element, path: Path) -> None:
    ET.indent(root)
    path.write_text(f'<?xml version="1.0"?>\n{ET.tostring(root, encoding="unicode")}\n', encoding="utf-8")


def write_sdf(content: ET.Element, path: Path) -> Path:
    """Of one world or model."""
    sdf = ET.Element("sdf", version=_VERSION)
    sdf.append(content)
    _write_xml(sdf, path)
    return path


def write_model(model: ET.Element, folder: Path) -> None:
    write_sdf(model, folder / "model.sdf")
    config = ET.Element("model")
    element(config, "name", model.get("name"))
    element(config, "version", "1.0")
    element(config, "sdf", "model.sdf", version=_VERSION)
    _write_xml(config, folder / "model.config")


def write_body(body: trimesh.Trimesh, material: str, folder: Path) -> Path:
    """As a static model, whose visual names its material for the side-scan."""
    folder.mkdir(parents=True, exist_ok=True)
    body.export(folder / "body.stl")
    model = ET.Element("model", name=re.sub(r"\W+", "_", folder.resolve().name))
    element(model, "static", "true")
    link = element(model, "link", name="body")
    for tag in ("collision", "visual"):
        element(part := element(link, tag, name=f"{material}_{tag}"), "geometry/mesh/uri", "body.stl")
    for light in ("ambient", "diffuse"):
        element(part, f"material/{light}", "0.5 0.45 0.4 1")
    write_model(model, folder)
    return folder / "model.sdf"
