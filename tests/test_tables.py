import pytest

from periscope.errors import Refusal
from periscope.tables import Table, cells


def read(text, tmp_path):
    (path := tmp_path / "table.csv").write_text(text, newline="")
    return [(row.number("time_s"), row.number("range_m", default=-1)) for row in Table(path, ("time_s", "range_m"))]


@pytest.mark.parametrize(
    "text",
    [
        "time_s,range_m\n0.5,1234.5\n1,\n",
        "\ufeffRANGE_M\tTime (s)\tnote\r\n1234.5\t0.5\tx\r\n\r\n\t1\t\r\n",
        "Trial 4, leg 2\n\ntime_s;range_m\n0,5;1.234,5\n;\n1;N/A\n",
        'timeS, rangeM\r.5, "1,234.5"\rtimeS, rangeM\r# pause\r1\r',
        "sep=;\ntime_s;range_m;\n5E-1;1 234,50;\n1;;\n",
    ],
)
def test_a_table_is_the_same_however_it_was_saved(text, tmp_path):
    assert read(text, tmp_path) == [(0.5, 1234.5), (1, -1)]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("", "time_s, range_m"),
        ("time_s,range_km\n1,2\n", "range_m"),
        ("time_s,range_m,Range (m)\n1,2,3\n", "two columns"),
        ("time_s;range_m\n1;1,234\n", "1,234"),
        ("time_s,range_m\n0,5,12,5\n", "more cells"),
        ("time_s;range_m\n0,5;12\n1;2.5\n", "2.5"),
        ("time_s,range_m\n#DIV/0!,2\n", "DIV"),
        ("time_s,range_m\n1,2\n3", "cut short"),
        ("time_s,range_m\n1,inf\n", "inf"),
        ('time_s,range_m\n1,"2\n', "quotes"),
        ("time_s,range_m\n\n,2\n", "Line 3"),
    ],
)
def test_what_is_unclear_is_named(text, named, tmp_path):
    with pytest.raises(Refusal, match=named):
        read(text, tmp_path)


def test_outside_text_stays_text_in_a_spreadsheet():
    assert cells(["=1+1", "@SUM", "ALBATROS", -1.23456, float("nan")]) == ["'=1+1", "'@SUM", "ALBATROS", -1.235, ""]
