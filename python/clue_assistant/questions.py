"""The commands that read a log. Each gives what the command prints with --json."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from typing_extensions import Unpack

from . import _native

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


def _answer(request: str, log: bytes) -> Json:
    answer: Json = json.loads(_native.ask(request, log))
    return answer


def _ask(question: object, log: LogSource, options: Options) -> Json:
    request = json.dumps({"question": question, **options})
    if isinstance(log, Mapping):
        return _answer(request, json.dumps(dict(log)).encode())
    path = os.fspath(log)
    with open(path, "rb") as file:
        content = file.read(_native.MOST_LOG_BYTES + 1)
    try:
        return _answer(request, content)
    except _native.InputError as error:
        raise _native.InputError(f"{path}: {error}") from None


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
    listed = rooms if rooms is None or isinstance(rooms, str) else ",".join(rooms)
    return _ask({"advise": {"rooms": listed, "place": place, "roll": roll}}, log, options)


def audit(log: LogSource, **options: Unpack[Options]) -> Json:
    """What a proof rests on, and which entries to check."""
    return _ask("audit", log, options)


def review(log: LogSource, **options: Unpack[Options]) -> Json:
    """The game in hindsight."""
    return _ask("review", log, options)
