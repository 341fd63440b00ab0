"""Small changes to good input, which know enough of its form to get past the first check."""

import copy
import math
import re
import struct

from support import sentence

NUMBERS = (
    "0", "-0", "1", "-1", "0.5", "1e-9", "1e-320", "1e6", "1e9", "99999999999", "1e12", "1e18", "1e30", "1e308",
    "1e999", "nan", "inf", "-inf", ".nan", ".inf", "90", "-90", "180", "360", "361", "511", "65536", "4294967296", "",
    "1,5", "1.234,5", "1_0", "0x10", "٣", "²", "9" * 400, "9" * 5000, "0000", "9999", "00", "60", "24", "-1e308",
)  # fmt: skip
LIKELY = ("0", "0.001", "0.011", "0.1", "1", "2", "45", "59", "89.999", "90", "179", "360", "400", "10000", "1000000")
"""At the ends of what is allowed, so that they get past the parser."""
WORDS = (
    "", " ", "\0", "\n", "\r", '"', "'", ",", ";", "\t", "#", "-", ":", "/", "..", "~", "~nobody/x", "\\", "\ufeff",
    "\x1b[2J", "*", "**", "null", "true", "[]", "{}", "[1]", "{a: 1}", "&a [*a]", "*a", "<<", "!!binary x", "!!set {a}",
    "!!int x", "!!timestamp x", "!!bool x", "2026-13-45", "[" * 900, "<", "&", "&#0;", "<!--", "<a>" * 2000, "::", "://",
    "http://[", "x" * 4999, "1 " * 3000, "N", "W", "é", "°", "Z", "+99:00", "\\ud800", "__model__",
)  # fmt: skip
_NUMBER = r"-?\d+(\.\d+)?"
FLOATS = (0.0, -1.0, 1e-300, 1e-9, 91.0, 1e9, 1e30, 1e300, -1e300, math.nan, math.inf, -math.inf)
INTEGERS = (0, 1, 2, 3, 7, 127, 255, 2**15, 2**16 - 1, 2**24, 2**30, 2**31 - 1, 2**32 - 1, 2**62, 2**63, 2**64 - 1)


def _times(rng):
    return range(rng.choice((1, 1, 1, 2, 3, 6)))


def _spliced(rng, whole):
    """Of bytes, or of lines."""
    start, end = sorted(rng.randrange(len(whole) + 1) for _ in range(2))
    near = min(end, start + rng.choice((1, 2, 16)))
    return rng.choice(
        (whole[:end], whole[:start] + whole[near:], whole[:near] + whole[start:], whole[:start] + whole[end:])
    )


def text(rng, good):
    for _ in _times(rng):
        pattern, others = rng.choice(
            [(_NUMBER, NUMBERS), (_NUMBER, LIKELY)] * 3
            + [(r"\d+", NUMBERS), (r"\w+", WORDS), (r"(?s).", WORDS), (r"\w+", re.findall(r"\w+", good) or WORDS)]
        )
        found = list(re.finditer(pattern, good))
        if not found or rng.random() < 0.12:
            good = _spliced(rng, good) if rng.random() < 0.3 else "".join(_spliced(rng, good.splitlines(True)))
        elif rng.random() < 0.15:
            good = good.replace(rng.choice(found)[0], rng.choice(others), 20)
        else:
            one = rng.choice(found)
            good = good[: one.start()] + rng.choice(others) + good[one.end() :]
        good = good[:200_000]
    return good


def sentences(rng, good):
    """With their checksums made right again."""
    lines = text(rng, re.sub(r"\*\w\w$", "", good, flags=re.M)).split("\n")
    at = rng.randrange(len(lines))
    if place := rng.randrange(len(lines[at]) + 1):
        lines[at] = lines[at][:place] + rng.choice("0w?8Ph") * rng.choice((1, 3)) + lines[at][place + 1 :]
    return "\n".join(line[:1] + sentence(line[1:])[1:] for line in lines)


def binary(rng, good, fields=()):
    """`fields` are the offsets at which it is best to strike."""
    data = bytearray(good)
    for _ in _times(rng):
        at = rng.choice(fields) if fields and rng.random() < 0.8 else rng.randrange(len(data) + 1)
        size = rng.choice((1, 2, 4, 8))
        new = rng.choice(
            [(rng.choice(INTEGERS) % 256**size).to_bytes(size, "little")] * 3
            + [rng.randbytes(size), struct.pack("<d", rng.choice(FLOATS))]
            + [struct.pack("<f", rng.choice([one for one in FLOATS if not 1e38 < abs(one) < math.inf]))]
        )
        if rng.random() < 0.1:
            data = _spliced(rng, data)
        else:
            data[at : at + len(new)] = new
    return bytes(data)


def _leaves(holder):
    for name, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield from _leaves(value) if isinstance(value, dict | list) else [(holder, name)]


def values(rng, good):
    """Of nested dictionaries and lists. Each keeps its type."""
    changed = copy.deepcopy(good)
    for _ in _times(rng):
        holder, name = rng.choice(list(_leaves(changed)))
        match holder[name]:
            case float():
                holder[name] = rng.choice(FLOATS)
            case int():
                holder[name] = rng.choice([one for one in INTEGERS if one < 2**31])
            case str():
                holder[name] = text(rng, holder[name])
            case bytes():
                holder[name] = binary(rng, holder[name])
    return changed
