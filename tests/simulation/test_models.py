import numpy as np
import pytest
import trimesh

from periscope.contacts.catalogue import Catalogue
from periscope.simulation.models import VESSELS, write_models
from support import ROOT

LENGTHS = {
    "container_ship": 260, "ferry": 120, "frigate": 130, "passenger_ship": 250, "yard_ship": 30, "cargo_ship": 180,
    "sailing_boat": 12, "small_boat": 10, "buoy": 2.5,
}  # fmt: skip


@pytest.mark.parametrize("kind", VESSELS)
def test_vessels_are_at_true_size_and_face_outward(kind):
    triangles = VESSELS[kind](np.random.default_rng(5)).triangles
    assert np.ptp(triangles[..., 0]) == pytest.approx(LENGTHS[kind], rel=0.02)
    assert triangles[..., 2].max() == pytest.approx(
        np.exp(Catalogue.read().log_height[Catalogue.read().index(kind)]), rel=0.02
    )
    # Gazebo draws only the fronts of faces, so from any side the first face met must be a front.
    mesh = trimesh.Trimesh(**trimesh.triangles.to_kwargs(triangles))
    turn = np.linspace(0.05, 2 * np.pi, 40)
    inward = -np.stack([np.cos(turn), np.sin(turn), 0 * turn], -1)
    faces = mesh.ray.intersects_first(-inward * 400 + (0, 0, 0.5), inward)
    assert (faces >= 0).all()
    assert ((mesh.face_normals[faces] * inward).sum(1) < 0).all()


def test_the_committed_models_are_what_the_generators_make(tmp_path):
    write_models(tmp_path)
    for made in tmp_path.glob("*/*"):
        committed = ROOT / "models" / made.relative_to(tmp_path)
        if made.suffix == ".glb":
            ours, theirs = trimesh.load_mesh(made), trimesh.load_mesh(committed)
            assert ours.area == pytest.approx(theirs.area, rel=1e-4), made
            assert ours.bounds == pytest.approx(theirs.bounds, abs=0.01), made
        elif made.suffix != ".png":
            assert made.read_text() == committed.read_text(), made
