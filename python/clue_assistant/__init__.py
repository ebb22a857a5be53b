"""A reasoning assistant for Clue (Cluedo): every provable fact, exact odds, and games to play."""

from . import env
from ._native import InputError
from .arena import tournament
from .grid import Position, position
from .questions import advise, audit, replay, review, why
from .spaces import Spaces
from .tables import iter_positions, positions, write_positions

__all__ = [
    "InputError",
    "Position",
    "Spaces",
    "advise",
    "audit",
    "env",
    "iter_positions",
    "position",
    "positions",
    "replay",
    "review",
    "tournament",
    "why",
    "write_positions",
]
