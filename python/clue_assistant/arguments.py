"""Arguments as Python's users give them, made fit for the library or refused by name."""

import json
import operator
from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from ._native import InputError

T = TypeVar("T")

_MOST = 2**63 - 1


def _plain(value: object) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise InputError(f"{value!r} cannot be written as JSON")


def to_json(value: object) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except ValueError as error:
        raise InputError(str(error)) from None


def check_keywords(given: Mapping[str, object], known: Collection[str]) -> None:
    for name in given.keys() - known:
        raise InputError(f"there is no option {name}; the choices are {', '.join(known)}")


def whole(name: str, value: Any, most: int = _MOST) -> int:
    if not hasattr(value, "__index__") or not 0 <= value <= most:
        raise InputError(f"{name} is a whole number from 0 to {most}, not {value!r}")
    return operator.index(value)


def numbered(games: int | range) -> range:
    numbers = games if isinstance(games, range) else range(whole("games", games))
    if numbers.step != 1 or not 0 <= numbers.start < numbers.stop <= _MOST:
        raise InputError("games is a number above 0, or a range such as range(1000, 2000)")
    return numbers


def listed(players: Sequence[T] | str) -> list[T | str]:
    """A text has the names parted by commas, as on the command line."""
    return [*map(str.strip, players.split(","))] if isinstance(players, str) else [*players]


def strategy(name: object) -> str:
    if not isinstance(name, str):
        raise InputError(f"{name!r} is no built-in strategy; only tournament takes a function")
    return name
