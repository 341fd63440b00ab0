"""The estimator and its navigation, from the options that `process` and `track` share."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from periscope.cli.options import require_within
from periscope.cli.output import say
from periscope.contacts.catalogue import TALLEST_M
from periscope.contacts.estimator import Estimator, Order
from periscope.contacts.navigation import Navigation
from periscope.contacts.settings import EstimatorSettings
from periscope.errors import Refusal
from periscope.nmea.logs import LoggedNavigation
from periscope.parameter_files import read_parameters


def given_over(lesser: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    return {**lesser, **{name: value for name, value in options.items() if value is not None}}


def _order(text: str) -> tuple[int, Order]:
    number, _, value = (part.strip() for part in text.partition("="))
    if not number.isdecimal() or not value:
        raise Refusal(f"--known {text} is not understood; write a contact's number with a height or class, as 3=28.5.")
    try:
        return int(number), Order(height_m=require_within("--known", float(value), 0.01, TALLEST_M))
    except ValueError:
        return int(number), Order(label=value)


def _zero_s(start: str | None) -> float:
    try:
        moment = datetime.fromisoformat(start or "1970-01-01")
    except ValueError:
        raise Refusal(f"--start {start} is not a date and time; write it as 2026-05-14T09:30:00Z.") from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


class Lookout:
    def __init__(
        self,
        params_file: str | None,
        options: Mapping[str, Any],
        known: Sequence[str] | None,
        nmea: Path | None,
        start: str | None,
        recorded: Mapping[str, Any],
    ) -> None:
        """Options win over the parameter file, which wins over what the input has `recorded`."""
        self.parameters, self.zero_s = read_parameters(params_file), _zero_s(start)
        settings = EstimatorSettings.read(given_over({**recorded, **self.parameters["contact_estimator"]}, options))
        self.estimator = Estimator(settings)
        for text in known or ():
            self.estimator.foretell(*_order(text))
        self.navigation = LoggedNavigation(settings, nmea, self.zero_s) if nmea else Navigation(settings)

    def say_what_was_missing(self) -> None:
        for degraded, scans in self.estimator.degradations.items():
            say(f"In {scans} scans there was {degraded}.")
        if numbers := self.estimator.unheeded:
            listed = ", ".join(map(str, sorted(numbers)))
            say(f"--known was not used for {listed}: no contact with an outline had that number.")
        if isinstance(self.navigation, LoggedNavigation):
            say(self.navigation.summary())
