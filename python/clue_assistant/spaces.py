"""A kind of game: its rules, its actions, and the layout of its observations."""

import json
import math
from collections.abc import Mapping
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from . import _native
from .arguments import check_keywords, to_json

Observation = dict[str, Any]
Move = str | dict[str, Any]


class Settings(TypedDict, total=False):
    rules: str
    """classic, speed, all-show or cellar. The default is speed."""
    edition: str | Mapping[str, Any]
    """A built-in edition's name, or a deck as a log has it."""
    house: Mapping[str, Any]
    """House rules, as a log has them."""
    tables: Mapping[str, Any]
    """Rule tables of your own."""
    solver: bool
    """Whether an observation has the solver's marks and odds. The default is False."""


class Spaces:
    """What the numbers of an observation and an action mean."""

    def __init__(self, players: int = 3, **settings: Unpack[Settings]) -> None:
        usual = {"rules": "speed", "edition": "classic", "solver": False}
        check_keywords(settings, Settings.__annotations__)
        self._load(to_json({"players": players, **usual, **settings}))

    def _load(self, settings: str) -> None:
        self._settings = settings
        self._native = _native.Spaces(settings)
        described = json.loads(self._native.description())
        self.players: int = described["players"]
        """Those who take turns."""
        self.cards: list[str] = described["cards"]
        self.actions: list[Move] = described["actions"]
        """For each action's number, the move as the bots' JSON lines write it."""
        rivals = [name for name in described["holders"] if name.startswith("Seat ")][1:]
        others = described["holders"][1 + len(rivals) :]
        self.holders: list[str] = [
            "me",
            *(f"next{place + 1}" for place in range(len(rivals))),
            *others,
        ]
        """The rows of an observation's grids. Players go clockwise from the one who observes."""
        self.shapes: dict[str, tuple[int, ...]] = {
            name: tuple(shape) for name, shape in described["parts"]
        }
        """The parts of an observation, in order."""
        self.size = sum(math.prod(shape) for shape in self.shapes.values())

    def __getstate__(self) -> str:
        return self._settings

    def __setstate__(self, settings: str) -> None:
        self._load(settings)

    def __deepcopy__(self, memo: object) -> "Spaces":
        return self

    def split(self, seen: Observation | NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """The parts of an observation, of its vector or of a batch of those, each in its shape."""
        vector = np.asarray(seen["observation"] if isinstance(seen, Mapping) else seen)
        if vector.shape[-1:] != (self.size,):
            raise _native.InputError(f"an observation has {self.size} numbers, not {vector.shape}")
        parts, start = {}, 0
        for name, shape in self.shapes.items():
            part = vector[..., start : start + math.prod(shape)]
            parts[name] = part.reshape(vector.shape[:-1] + shape)
            start += math.prod(shape)
        return parts


def observation_of(values: bytearray, mask: bytearray) -> Observation:
    return {
        "observation": np.frombuffer(values, np.float32),
        "action_mask": np.frombuffer(mask, np.int8),
    }
