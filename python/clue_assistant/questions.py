"""The commands that read a log. Each gives what the command prints with --json."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from typing_extensions import Unpack

from . import _native
from .arguments import check_keywords, to_json

Json = dict[str, Any]
LogSource = Mapping[str, Any] | str | os.PathLike[str]
"""A log as a dict, or the path of its file."""


class Options(TypedDict, total=False):
    at: int
    """Use only the first so many events."""
    slip_rate: float
    """How often a player who holds a named card passes by mistake."""
    tables: Mapping[str, Any]
    """Rule tables of your own."""


def _ask(question: object, log: LogSource, options: Options) -> Json:
    check_keywords(options, Options.__annotations__)
    if not isinstance(options.get("tables", {}), Mapping):
        raise _native.InputError("tables is a dict, such as json.load gives")
    if isinstance(log, Mapping):
        path, content = None, to_json(log).encode()
    else:
        with open(path := os.fspath(log), "rb") as file:
            content = file.read(_native.MOST_LOG_BYTES + 1)
    request = to_json({"question": question, **options})
    answer: Json = json.loads(_native.ask(request, content, path))
    return answer


def replay(log: LogSource, **options: Unpack[Options]) -> Json:
    """All that the log proves, the odds of the rest, and whether to accuse."""
    return _ask("replay", log, options)


def why(
    log: LogSource,
    card: str,
    holder: str | None = None,
    *,
    proof: bool = False,
    **options: Unpack[Options],
) -> Json:
    """The reasons for one mark, with a resolution proof if you ask for it."""
    return _ask({"why": {"card": card, "holder": holder, "proof": proof}}, log, options)


def advise(
    log: LogSource,
    *,
    rooms: Sequence[str] | None = None,
    place: str | None = None,
    roll: int | None = None,
    **options: Unpack[Options],
) -> Json:
    """What the log's player should do now. `place` is the command's --from."""
    if roll == 0:
        raise _native.InputError("roll is the total of the dice, from 1")
    listed = rooms if rooms is None or isinstance(rooms, str) else ",".join(rooms)
    return _ask({"advise": {"rooms": listed, "place": place, "roll": roll}}, log, options)


def audit(log: LogSource, **options: Unpack[Options]) -> Json:
    """What a proof rests on, and which entries to check."""
    return _ask("audit", log, options)


def review(log: LogSource, **options: Unpack[Options]) -> Json:
    """The game in hindsight."""
    return _ask("review", log, options)
