"""Tournaments between built-in strategies and Python functions."""

import json
import operator
from collections.abc import Callable, Sequence

from typing_extensions import Unpack

from ._native import InputError
from .questions import Json
from .spaces import Observation, Settings, Spaces, observation_of

Policy = Callable[[Observation], int]
"""From an observation, which here also has the seat's `log`, to the number of an action."""


def numbered(games: int | range) -> range:
    numbers = range(games) if not isinstance(games, range) else games
    if numbers.step != 1 or numbers.start < 0 or len(numbers) == 0:
        raise InputError("games is a number above 0, or a range such as range(1000, 2000)")
    return numbers


def _entrant(player: str | Policy) -> tuple[str, Callable[[bytearray, bytearray, str], int] | None]:
    if isinstance(player, str):
        return player, None

    def choose(values: bytearray, mask: bytearray, log: str) -> int:
        action = operator.index(player({**observation_of(values, mask), "log": json.loads(log)}))
        if not (0 <= action < len(mask) and mask[action]):
            raise InputError(f"the policy chose action {action}, which its mask rules out")
        return action

    return getattr(player, "__name__", type(player).__name__), choose


def tournament(
    entrants: Sequence[str | Policy],
    games: int | range = 1000,
    seed: int = 0,
    **settings: Unpack[Settings],
) -> Json:
    """What `clue simulate --json` prints: the rates, and their differences, with intervals."""
    numbers = numbered(games)
    spaces = Spaces(len(entrants), **settings)
    players = [_entrant(player) for player in entrants]
    report: Json = json.loads(spaces._native.report(players, seed, numbers.start, numbers.stop))
    return report
