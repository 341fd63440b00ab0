"""Analytic scenes and worlds for the side-scan's tests."""

import numpy as np
import trimesh
from scipy.spatial.transform import Rotation

from periscope.geometry.poses import Pose
from periscope.simulation.lawnmower import Lawnmower
from periscope.simulation.sdf import Sdf
from periscope.simulation.sidescan import Sidescan
from periscope.sonar.settings import SonarSettings
from periscope.sonar.xtf_writer import XtfWriter

ORIGIN = (60.0, 11.9)
"""At the edge of a UTM zone, where grid north is 2.5 degrees off."""


def block(size, centre):
    return trimesh.creation.box(size).triangles + centre


def at(position, yaw_deg=0, pitch_deg=0, roll_deg=0):
    return Pose(np.array(position, float), Rotation.from_euler("ZYX", [yaw_deg, pitch_deg, roll_deg], degrees=True))


def model(name, geometry, pose="0 0 0 0 0 0"):
    visual = f"<visual name='v'><geometry>{geometry}</geometry></visual>"
    return f"<model name='{name}'><static>true</static><pose>{pose}</pose><link name='l'>{visual}</link></model>"


def box(name, size, centre):
    return model(name, "<box><size>{} {} {}</size></box>".format(*size), "{} {} {} 0 0 0".format(*centre))


BED = box("seabed", (900, 900, 1), (0, 0, -100.5))


def write_world(folder, *contents, heading_deg=0):
    place = f"<latitude_deg>{ORIGIN[0]}</latitude_deg><longitude_deg>{ORIGIN[1]}</longitude_deg>"
    place = f"<spherical_coordinates>{place}<heading_deg>{heading_deg}</heading_deg></spherical_coordinates>"
    path = folder / "world.sdf"
    path.write_text(f"<sdf version='1.9'><world name='mine'>{place}{''.join(contents)}</world></sdf>")
    return path


def flown(world, area=(-20, 0, 20, 0), altitude_m=12, unsteadiness=0, speed=2.0, **settings):
    sonar = Sidescan(Sdf(world), SonarSettings(**settings), ())
    return list(Lawnmower(sonar, area, 60, altitude_m, speed, unsteadiness).pings(1.6e9))


def write_xtf(path, pings, **settings):
    with path.open("wb") as file:
        writer = XtfWriter(file, SonarSettings(**settings).resolved())
        for ping in pings:
            writer.write(ping)
    return path


def speckle(patch):
    """Variation, and the correlations of neighbours across and along the track."""
    pairs = (patch[:, 1:], patch[:, :-1]), (patch[1:], patch[:-1])
    return [patch.std() / patch.mean(), *(np.corrcoef(one.ravel(), other.ravel())[0, 1] for one, other in pairs)]
