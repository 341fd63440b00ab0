"""For commands that take pictures, or folders of them."""

import os
from collections.abc import Callable, Iterable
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


def each_picture(names: Iterable[str], work: Callable[[str, Any], None]) -> None:
    """One that is refused is named and the rest go on; the command then ends with a refusal's status."""
    from periscope.camera.codec import read_picture
    from periscope.cli.output import say

    refused = False
    for name in names:
        try:
            work(name, read_picture(Path(name)))
        except Refusal as refusal:
            say(str(refusal))
            refused = True
    raise typer.Exit(REFUSED if refused else 0)
