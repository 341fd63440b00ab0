"""For commands that take pictures, or folders of them."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import typer

from periscope.errors import REFUSED, Refusal


def names_of(paths: Iterable[str], *, deep: bool = False) -> list[str]:
    """Each starts with the path as it was given."""
    from periscope.camera.codec import pictures_in

    names = []
    for given in paths:
        if not os.path.exists(given):
            raise Refusal(f"There is no file or folder at {given}; check the name.")
        if os.path.isdir(given):
            names += [os.path.join(given, path.relative_to(given)) for path in pictures_in(Path(given), deep=deep)]
        else:
            names.append(given)
    return names


def each_picture(names: Iterable[str], work: Callable[[str, Any], str], *, at_once: bool = False) -> None:
    """Prints what `work` returns, in order. One that is refused is named, the rest go on, and the status is 2."""
    from periscope.camera.codec import read_picture
    from periscope.cli.output import say
    from periscope.flow import abreast

    def attempt(name: str) -> str | Refusal:
        try:
            return work(name, read_picture(Path(name)))
        except Refusal as refusal:
            return refusal

    refused = False
    for result in abreast((partial(attempt, name) for name in names), waiting=8) if at_once else map(attempt, names):
        if isinstance(result, Refusal):
            say(str(result))
            refused = True
        else:
            print(result)
    raise typer.Exit(REFUSED if refused else 0)
