"""Tournaments between built-in strategies and Python functions."""

import json
from collections.abc import Callable, Sequence

from typing_extensions import Unpack

from ._native import InputError
from .arguments import listed, numbered, whole
from .questions import Json
from .spaces import Observation, Settings, Spaces, observation_of

Policy = Callable[[Observation], int]
"""From an observation, which here also has the seat's `log`, to the number of an action."""


def _entrant(player: str | Policy) -> tuple[str, Callable[[bytearray, bytearray, str], int] | None]:
    if isinstance(player, str):
        return player, None
    name = getattr(player, "__name__", type(player).__name__)

    def choose(values: bytearray, mask: bytearray, log: str) -> int:
        chosen = player({**observation_of(values, mask), "log": json.loads(log)})
        action = whole(f"the action of {name}", chosen, len(mask) - 1)
        if not mask[action]:
            raise InputError(f"{name} chose action {action}, which its mask rules out")
        return action

    return name, choose


def tournament(
    entrants: Sequence[str | Policy],
    games: int | range = 1000,
    seed: int = 0,
    **settings: Unpack[Settings],
) -> Json:
    """What `clue simulate --json` prints: the rates, and their differences, with intervals."""
    numbers, seed = numbered(games), whole("seed", seed)
    players = [_entrant(player) for player in listed(entrants)]
    spaces = Spaces(len(players), **settings)
    report: Json = json.loads(spaces._native.report(players, seed, numbers.start, numbers.stop))
    return report
