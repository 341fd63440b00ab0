"""The base of every settings class. Each gives its ROS parameters, its options and its table in the docs."""

import math
import os
import reprlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, field_validator

from periscope.errors import Refusal
from periscope.tables import key

_MOST_YAML_BYTES, _MOST_YAML_VALUES = 4_000_000, 100_000
_VALUE_CHARACTERS = 100
_SHORT = reprlib.Repr()
_SHORT.maxstring = 200


class _Loader(yaml.SafeLoader):
    """Counts an alias as all that it stands for: a few lines of them can stand for billions of values."""

    def __init__(self, text: bytes) -> None:
        super().__init__(text)
        self._values = 0.0
        self._sizes: dict[Any, float] = {}

    def compose_node(self, parent: Any, index: Any) -> Any:
        before, alias = self._values, self.check_event(yaml.AliasEvent)
        node: Any = super().compose_node(parent, index)
        if alias:
            self._values += self._sizes.get(node, math.inf)
        else:
            self._values += 1 + isinstance(node.value, str) * len(node.value) // _VALUE_CHARACTERS
            self._sizes[node] = self._values - before
        if self._values > _MOST_YAML_VALUES:
            raise MemoryError
        return node


def read_yaml(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            text = file.read(_MOST_YAML_BYTES + 1)
        if len(text) > _MOST_YAML_BYTES:
            raise MemoryError
        return yaml.load(text, _Loader)
    except OSError as error:
        raise Refusal(f"Cannot read {path} ({error.strerror}); check the name.") from error
    except (MemoryError, RecursionError):
        limits = f"{_MOST_YAML_BYTES:,} bytes and {_MOST_YAML_VALUES:,} values"
        raise Refusal(f"{path} is too large or too deeply nested; give YAML of up to {limits}.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Refusal(f"{path} is not YAML at line {line} ({error.problem}); repair that line.") from error
    except yaml.YAMLError as error:
        raise Refusal(f"{path} is not text that YAML can read; save it as UTF-8.") from error
    except (ValueError, LookupError, AttributeError, OverflowError) as error:
        # PyYAML passes on whatever the conversion of a value raises.
        raise Refusal(f"{path} has a date, a number or a tag that cannot be read; put it in quotes.") from error


def _as_listed(settings: type[BaseModel], name: str, value: Any) -> Any:
    """One of a list of words may be typed in any case, and with - for _."""
    kind = settings.model_fields[name].annotation if name in settings.model_fields else None
    words = [word for one in (kind, *get_args(kind)) for word in get_args(one) if isinstance(word, str)]
    return next((word for word in words if key(word) == key(str(value).casefold())), value)


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True)

    @field_validator("*")
    @classmethod
    def _usable_as_a_name(cls, value: Any) -> Any:
        """Most text here names a file, or is passed on to ROS."""
        if isinstance(value, str):
            if b"\0" in os.fsencode(value):
                raise ValueError("it holds a null character")
            if value.startswith("~") and os.path.expanduser(value) == value:
                raise ValueError("there is no such user")
        return value

    @classmethod
    def over(cls, *layers: Mapping[str, Any]) -> Self:
        """Each layer wins over those before it. What is None, or no setting of this class, is passed over."""
        pairs = (pair for layer in layers for pair in layer.items())
        return cls.read({name: value for name, value in pairs if value is not None and name in cls.model_fields})

    @classmethod
    def read(cls, values: Mapping[str, Any]) -> Self:
        """Values that are None take their defaults."""
        known = {name: _as_listed(cls, name, value) for name, value in values.items() if value is not None}
        try:
            return cls.model_validate(known)
        except ValidationError as error:
            fault = error.errors()[0]
            name, given = next(iter(fault["loc"]), "A setting's name"), _SHORT.repr(fault["input"])
            if fault["type"] == "extra_forbidden":
                raise Refusal(f"There is no setting {name!r}; choose from {', '.join(cls.model_fields)}.") from None
            raise Refusal(f"{name} cannot be {given}: {fault['msg'].lower().removeprefix('value error, ')}.") from None
