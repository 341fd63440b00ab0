"""Meshes as glTF files.

Gazebo ignores vertex colours, so a colour travels as a texture coordinate into a palette of 32 levels a channel.
Viewers read the palette; the paint shader works the colour out from the coordinate.
"""

from pathlib import Path

import numpy as np
import trimesh
from PIL import Image

from periscope.simulation.meshes.parts import Mesh


def _palette() -> Image.Image:
    row, column = np.mgrid[:128, :256]
    levels = np.stack([column % 32, row % 32, column // 32 + 8 * (row // 32)], -1)
    return Image.fromarray(np.round(levels * 255 / 31).astype(np.uint8))


def write_glb(mesh: Mesh, path: Path) -> None:
    triangles = mesh.triangles
    solid = trimesh.triangles.area(triangles) > 1e-9
    red, green, blue = np.round(np.clip(mesh.colours[solid], 0, 255) * 31 / 255).reshape(-1, 3).T
    uv = np.stack([(red + 32 * (blue % 8) + 0.5) / 256, 1 - (green + 32 * (blue // 8) + 0.5) / 128], -1)
    corners, faces = np.unique(np.c_[triangles[solid].reshape(-1, 3).round(3), uv] + 0.0, axis=0, return_inverse=True)
    material = trimesh.visual.material.PBRMaterial(baseColorTexture=_palette(), metallicFactor=0.0, roughnessFactor=0.8)
    visual = trimesh.visual.TextureVisuals(uv=corners[:, 3:], material=material)
    path.parent.mkdir(parents=True, exist_ok=True)
    trimesh.Trimesh(corners[:, :3], faces.reshape(-1, 3), visual=visual, process=False).export(
        path, include_normals=False
    )
