import math
from types import SimpleNamespace

from periscope.simulation.scoring import Scorecard


def vessel(name, bearing, height=12, hidden=0):
    return SimpleNamespace(
        name=name,
        label="ferry",
        probe_bearing_deg=bearing,
        width_deg=2,
        height_px=height,
        hidden=hidden,
        range_m=1000,
        speed_kn=10,
    )


def contact(number, bearing, status="tracking"):
    ranges = {"width_deg": 2, "range_m": 1100, "range_low_m": 1050, "range_high_m": 1200}
    return SimpleNamespace(
        id=number, status=status, label="ferry", probe_bearing_deg=bearing, speed_kn=math.nan, **ranges
    )


def test_each_figure_counts_what_it_says():
    card = Scorecard()
    vessels = [
        vessel("north", 359.9),
        vessel("missed", 90),
        vessel("speck", 180, height=4),
        vessel("behind", 200, hidden=0.9),
    ]
    card.add([contact(1, 0.1), contact(2, 180), contact(3, 270), contact(4, 90, "acquiring")], vessels)
    card.add([contact(5, 0.1), contact(3, 270)], vessels)
    report = card.report()
    assert (report["vessels_scored"], report["recall"], report["false_contacts"], report["id_switches"]) == (
        2,
        0.5,
        1,
        1,
    )
    assert (report["bearing_error_deg"], report["range_error"], report["range_interval_coverage"]) == (0.2, 0.1, 0)
    assert report["speed_error_kn"] is None


def test_nothing_to_score_is_not_a_perfect_score():
    card = Scorecard()
    card.add([], [])
    assert card.report()["recall"] is None
