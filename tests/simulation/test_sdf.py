import cv2
import numpy as np
import pytest
import trimesh

from periscope.errors import Refusal
from periscope.simulation.sdf import Sdf
from periscope.simulation.sidescan import Sidescan
from periscope.sonar.materials import MATERIALS
from periscope.sonar.settings import SonarSettings
from seabed import BED, at, box, model, write_world


def bounds(world, name):
    points = world.poses[name].apply(world.triangles(name)).reshape(-1, 3)
    return np.r_[points.min(0), points.max(0)]


@pytest.mark.parametrize(
    ("geometry", "half"),
    [
        ("<capsule><radius>1</radius><length>4</length></capsule>", (1, 1, 3)),
        ("<cone><radius>2</radius><length>6</length></cone>", (2, 2, 3)),
        ("<ellipsoid><radii>1 2 3</radii></ellipsoid>", (1, 2, 3)),
        ("<sphere><radius>2</radius></sphere>", (2, 2, 2)),
        ("<plane><normal>1 0 0</normal><size>4 4</size></plane>", (0, 2, 2)),
    ],
)
def test_primitives_have_their_size(geometry, half, tmp_path):
    world = Sdf(write_world(tmp_path, model("thing", geometry)))
    assert bounds(world, "thing") == pytest.approx(np.r_[np.negative(half), half], abs=0.01)


@pytest.mark.parametrize("suffix", ["stl", "obj", "glb", "dae"])
def test_meshes_are_scaled_and_found_beside_the_world(suffix, tmp_path):
    trimesh.creation.box((2, 4, 6)).export(path := tmp_path / f"hull.{suffix}")
    if suffix == "dae":
        path.write_text(path.read_text().replace("<up_axis>", '<unit name="half" meter="0.5"/><up_axis>'))
    world = Sdf(write_world(tmp_path, model("hull", f"<mesh><uri>{path.name}</uri><scale>2 1 1</scale></mesh>")))
    assert bounds(world, "hull")[3:] == pytest.approx(np.array([2, 2, 3]) / (2 if suffix == "dae" else 1))


def test_a_heightmap_has_north_at_the_top(tmp_path):
    heights = np.zeros((33, 33), np.uint16)
    heights[4, 24] = 40_000
    cv2.imwrite(str(tmp_path / "bed.png"), heights)
    shape = "<heightmap><uri>bed.png</uri><size>64 64 5</size><pos>0 0 -30</pos></heightmap>"
    points = Sdf(write_world(tmp_path, model("bed", shape))).triangles("bed").reshape(-1, 3)
    assert points[points[:, 2].argmax()] == pytest.approx((16, 24, -25))


def test_poses_follow_frames_and_models_come_from_the_fuel_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GZ_FUEL_CACHE_PATH", str(tmp_path))
    (folder := tmp_path / "models.example/yard/models/old crane/10").mkdir(parents=True)
    (folder.parent / "9").mkdir()
    (folder / "model.config").write_text("<model><sdf>model.sdf</sdf></model>")
    (folder / "model.sdf").write_text(
        "<sdf><model name='crane'><link name='base'><pose>0 0 2 0 0 0</pose></link>"
        "<joint name='slew'><pose relative_to='base' degrees='true'>1 0 0 0 0 90</pose><child>jib</child></joint>"
        "<link name='jib'><pose relative_to='slew'>3 0 0 0 0 0</pose>"
        "<visual name='v'><geometry><box><size>2 0 0</size></box></geometry></visual></link></model></sdf>"
    )
    include = "<uri>https://models.example/1.0/Yard/models/Old Crane</uri><pose relative_to='quay'>0 0 1 0 0 0</pose>"
    frame = "<frame name='quay'><pose>100 0 0 0 0 0</pose></frame>"
    world = Sdf(write_world(tmp_path, frame, f"<include>{include}</include>"))
    assert bounds(world, "crane") == pytest.approx([101, 2, 3, 101, 4, 3])


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("<model name='m'><pose relative_to='nowhere'/></model>", "nowhere"),
        ("<model name='m'><pose relative_to='m'/></model>", "in turn"),
        ("<include><uri>https://models.example/1.0/a/models/b</uri></include>", "gz fuel download"),
        (model("m", "<heightmap><uri>world.sdf</uri></heightmap>"), "grey PNG"),
        (model("m", "<mesh><uri>world.sdf</uri></mesh>"), "Cannot read the mesh"),
    ],
)
def test_a_fault_in_the_world_is_named(content, named, tmp_path):
    with pytest.raises(Refusal, match=named):
        Sdf(write_world(tmp_path, content)).triangles("m")


def test_gazebos_own_liberties_a_merged_include_and_a_submesh_are_read(tmp_path):
    parts = {
        name: trimesh.creation.box((size,) * 3).apply_translation((9, 0, 0)) for name, size in (("a", 2), ("b", 6))
    }
    trimesh.Scene(parts).export(tmp_path / "two.glb")
    part = "<mesh><uri>two.glb</uri><submesh><name>a</name><center>true</center></submesh></mesh>"
    (tmp_path / "hull.sdf").write_text(f"<sdf>{model('hull', part, '5 0 0 0 0 0')}</sdf>")
    mast = "<link name='mast' gz:kind='x'><pose relative_to='l'>0 0 3 0 0 0</pose>"
    mast += "<visual name='v'><geometry><box/></geometry></visual></link>"
    boat = (
        f"<!-- gz sim --verbose --><model name='boat'><include merge='true'><uri>hull.sdf</uri></include>{mast}</model>"
    )
    assert bounds(Sdf(write_world(tmp_path, boat)), "boat") == pytest.approx([4, -1, -1, 6, 1, 3.5])


def test_names_choose_materials(tmp_path):
    names = {"ship": "steel", "OldWoodPile": "wood", "gravel_seabed": "gravel", "ocean_floor": "mud"}
    things = [box(name, (1, 1, 1), (0, 0, 0)) for name in (*names, "water")]
    world = Sdf(write_world(tmp_path, *things, box("site", (200, 200, 1), (0, 0, 0))))
    found = {name: parts[0].material for name, parts in Sidescan(world, SonarSettings(seabed="mud"), ()).models.items()}
    assert found == {name: MATERIALS[kind] for name, kind in (names | {"site": "mud"}).items()}


def test_a_model_echoes_from_wherever_it_has_moved(tmp_path):
    sonar = Sidescan(Sdf(write_world(tmp_path, BED, box("drum", (4, 0.1, 4), (0, 20, -88)))), SonarSettings(), ())

    def loudest():
        (ping,) = sonar.pings(np.zeros(1), at((0, 0, -88)).stacked())
        side, sample = np.unravel_index(ping.amplitudes.argmax(), ping.amplitudes.shape)
        return side, round(sample * 75 / 1024)

    assert loudest() == (0, 20)
    sonar.move({"drum": at((0, -35, -88), 180)})
    assert loudest() == (1, 35)


def test_a_world_of_too_many_triangles_is_refused_and_reading_a_model_again_adds_none(tmp_path, monkeypatch):
    monkeypatch.setattr("periscope.simulation.sdf._MOST_TRIANGLES", 30)
    world = Sdf(write_world(tmp_path, *(model(name, "<box/>") for name in "abc")))
    assert [len(world.triangles(name)) for name in "aabb"] == [12] * 4
    with pytest.raises(Refusal, match="over 30 triangles"):
        world.triangles("c")
