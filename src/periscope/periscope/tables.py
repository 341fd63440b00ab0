"""CSV files, read as people and spreadsheets save them, and written so that a spreadsheet takes text for text."""

import csv
import itertools
import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

from periscope.errors import Refusal

_SEPARATORS = ",;\t|"
_MOST_TITLE_LINES = 50
_LONGEST_HEADER, _LONGEST_ROW = 65_536, 1_000_000
_UNKNOWN = {"", "nan", "na", "n/a", "#n/a", "null", "none", "-"}
_COMMENT = re.compile(r"#(?![A-Z/0]+[!?]$|N/A$)")
"""A spreadsheet's errors start with # too."""
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_TELLING = re.compile(r"[-+]?(?:\d*([.,])(?:\d{1,2}|\d{4,})|(?:0?|\d{4,}|\d[\d., ']*[., ']\d{3}(?=\D))([.,])\d+)")
"""A number whose last mark cannot be the one between thousands, unless it is used twice."""
_GROUPED = {
    mark: re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:[{other}\s'\u2019]\d{{3}})+(?:[{mark}]\d*)?")
    for mark, other in (".,", ",.")
}
_SWAPPED = str.maketrans(",.", ".,")


def key(name: str) -> str:
    """`Range (m)`, `RANGE_M` and `rangeM` are all `range_m`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name))
    return "_".join(re.findall(r"[^\W_]+", spaced.casefold()))


class Table:
    """Columns that are neither `required` nor `optional` are passed over. `naming` takes a heading to its column."""

    def __init__(
        self, path: Path, required: Sequence[str], optional: Sequence[str] = (), naming: Callable[[str], str] = key
    ) -> None:
        self.path, self._naming = path, lru_cache(4096)(naming)
        choices = (
            ([*map(self._naming, next(csv.reader([line[:_LONGEST_HEADER]], delimiter=separator), []))], at, separator)
            for at, line in enumerate(itertools.islice(self._lines(), _MOST_TITLE_LINES))
            for separator in _SEPARATORS
        )
        best: tuple[list[str], int, str] = ([], 0, ",")
        for choice in choices:
            best = max(best, choice, key=lambda one: len({*one[0]} & {*required}))
            if {*required} <= {*best[0]}:
                break
        self._names, self._title_lines, self._separator = best
        if missing := [name for name in required if name not in self._names]:
            raise Refusal(f"{path} has no column {', '.join(missing)}; give a UTF-8 CSV file with that header.")
        self.columns = {name: self._names.index(name) for name in (*required, *optional) if name in self._names}
        for name in self.columns:
            if self._names.count(name) > 1:
                raise Refusal(f"{path} has two columns named {name}; keep one.")

    def _lines(self) -> Iterator[str]:
        with self.path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            for number, line in enumerate(iter(partial(file.readline, _LONGEST_ROW + 1), ""), 1):
                if len(line) > _LONGEST_ROW:
                    raise Row(self, number, {}).refusal(f"has over {_LONGEST_ROW:,} characters", "give a CSV file")
                yield line

    def has_over(self, rows: int) -> bool:
        """By its lines alone, which is far quicker than reading them."""
        lines = itertools.filterfalse(str.isspace, self._lines())
        return self.path.stat().st_size > rows and any(itertools.islice(lines, self._title_lines + 1 + rows, None))

    def __iter__(self) -> Iterator["Row"]:
        last = ""
        lines = (last := line for line in itertools.islice(self._lines(), self._title_lines + 1, None))
        reader = csv.reader(lines, delimiter=self._separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                first = next((cell.strip() for cell in cells if cell.strip()), "#")
                if _COMMENT.match(first) or (first[0].isalpha() and [*map(self._naming, cells)] == self._names):
                    continue
                found = {name: cells[at].strip() for name, at in self.columns.items() if at < len(cells)}
                row = Row(self, self._title_lines + 1 + reader.line_num, found)
                if "".join(cells[len(self._names) :]).strip():
                    raise row.refusal("has more cells than the header", "quote those that hold the separator")
                if len(cells) < len(self._names) and not last.endswith(("\n", "\r")):
                    raise row.refusal("is cut short", "complete it or remove it")
                yield row
        except csv.Error as error:
            line = self._title_lines + 1 + reader.line_num
            raise Row(self, line, {}).refusal(f"is not CSV ({error})", "repair its quotes") from error

    @cached_property
    def decimal_mark(self) -> str:
        """As the first number that leaves no doubt has it. Empty if there is none."""
        cells = (cell for row in self for cell in row.cells.values())
        marks = ((cell, told[1] or told[2]) for cell in cells if (told := _TELLING.fullmatch(cell)))
        return next((mark for cell, mark in marks if cell.count(mark) == 1), "")


@dataclass(frozen=True)
class Row:
    table: Table
    line: int
    cells: dict[str, str]

    def refusal(self, cause: str, remedy: str) -> Refusal:
        return Refusal(f"Line {self.line} of {self.table.path} {cause}; {remedy}.")

    def text(self, name: str) -> str:
        return self.cells.get(name, "").removeprefix("'")

    def number(self, name: str, low: float = -1e12, high: float = 1e12, default: float | None = None) -> float:
        """An empty cell is refused unless there is a `default`."""
        cell = self.text(name).replace("\u2212", "-")
        if cell.casefold() in _UNKNOWN:
            if default is None:
                raise self.refusal(f"has no {name}", "fill it in, or remove the line")
            return default
        cell = cell.removesuffix("%" if name.endswith("_pct") else "").strip()
        # Finding the mark may take the whole file, so a number that leaves no doubt does without.
        mark = "" if cell.isdigit() else self.table.decimal_mark
        if not mark and "," in cell and _GROUPED["."].fullmatch(cell):
            raise self.refusal(f"has the {name} {cell[:40]!r}, whose comma could mean two things", "write it without")
        if _GROUPED[mark or "."].fullmatch(cell):
            cell = re.sub(rf"[^-\d{mark or '.'}]", "", cell)
        try:
            value = float(cell.translate(_SWAPPED) if mark == "," else cell)
        except ValueError:
            raise self.refusal(
                f"has the {name} {self.text(name)[:40]!r}", "write a plain number, with one decimal mark throughout"
            ) from None
        if not low <= value <= high:
            raise self.refusal(f"has the {name} {value:g}", f"give one from {low:g} to {high:g}")
        return value


def cells(values: Iterable[Any], digits: int = 3) -> list[Any]:
    """What is unknown is empty."""
    return [
        ("" if math.isnan(value) else round(float(value), digits))
        if isinstance(value, float)
        else f"'{value}"
        if isinstance(value, str) and value.startswith(_FORMULA_STARTS)
        else value
        for value in values
    ]
