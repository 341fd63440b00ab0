import pytest

from periscope import revival
from periscope.errors import REFUSED, Refusal
from periscope.revival import Revival, beside


def test_only_a_death_is_undone():
    assert [Revival.is_due(status) for status in (0, REFUSED, 1, -9, 143)] == [False, False, True, True, True]


@pytest.mark.parametrize(
    ("node", "apart_s", "lives_on"), [("sidescan", 1, False), ("sidescan", 20, True), ("player", 3600, False)]
)
def test_a_node_that_keeps_dying_ends_the_run(monkeypatch, node, apart_s, lives_on):
    monkeypatch.setattr(revival.time, "monotonic", iter(range(0, 10**6, apart_s)).__next__)
    keeper = Revival()
    keeper.require_unbroken()
    for count in range(1, 5):
        sentence, environment = keeper.after(node, -11)
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        assert (revival.restarts(), "SIGSEGV" in sentence) == (count, True)
    with pytest.raises(Refusal, match=f"has a gap, as {node}"):
        keeper.require_unbroken()
    if lives_on:
        keeper.after(node, -11)
    else:
        with pytest.raises(Refusal, match=f"{node} stopped .* 5 times"):
            keeper.after(node, -11)


def test_results_go_on_beside_those_that_are_there(tmp_path):
    (bag := tmp_path / "day.1").mkdir()
    assert beside(bag) == bag
    for file in (bag / "a.mcap", tmp_path / "s.xtf", tmp_path / "s-2.xtf"):
        file.touch()
    assert [beside(tmp_path / name).name for name in ("day.1", "s.xtf", "r.json")] == ["day.1-2", "s-3.xtf", "r.json"]
