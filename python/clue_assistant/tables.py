"""The positions of many games, as a table."""

import errno
import os
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from .arguments import listed, numbered, strategy, whole
from .spaces import Settings, Spaces

if TYPE_CHECKING:
    import pandas

Columns = dict[str, NDArray[Any]]

_BATCH = 100
"""Games that one thread plays at a time."""
_FACTS = 6
"""The numbers of a row that come before its named cards."""


def _batch(
    spaces: Spaces, strategies: list[str], seed: int, games: range, is_wanted: Callable[[], bool]
) -> Columns:
    facts, marks, odds, truth = spaces._native.positions(
        strategies, seed, games.start, games.stop, is_wanted
    )
    width = _FACTS + len(spaces.actions[0]["suggest"])  # type: ignore[index]
    game, turn, seat, entrant, accuses, won, *named = (
        np.frombuffer(facts, np.int64).reshape(-1, width).T
    )
    cells = [f"{holder}:{card}" for holder in spaces.holders for card in spaces.cards]
    places = np.array([*spaces.holders, "face_up"], object)

    def named_columns(kind: str, names: list[str], values: NDArray[Any]) -> Columns:
        return dict(
            zip([f"{kind}:{name}" for name in names], values.reshape(-1, len(names)).T, strict=True)
        )

    return {
        "game": game,
        "turn": turn,
        "seat": seat,
        "strategy": np.array(strategies, object)[entrant],
        "action": np.array(["suggest", "accuse"], object)[accuses],
        **{
            f"card{place + 1}": np.array(spaces.cards, object)[cards]
            for place, cards in enumerate(named)
        },
        "won": won.astype(bool),
        **named_columns("mark", cells, np.frombuffer(marks, np.int8)),
        **named_columns("odds", cells, np.frombuffer(odds, np.float32)),
        **named_columns("truth", spaces.cards, places[np.frombuffer(truth, np.int8)]),
    }


def iter_positions(
    games: int | range,
    strategies: Sequence[str] = ("focused",) * 3,
    seed: int = 0,
    *,
    threads: int | None = None,
    **settings: Unpack[Settings],
) -> Iterator[Columns]:
    """Plays the games on all cores, and gives their rows in order, a batch of columns at a time."""
    numbers, seed = numbered(games), whole("seed", seed)
    names = [strategy(name) for name in listed(strategies)]
    spaces = Spaces(len(names), **settings)
    threads = threads if threads and threads > 0 else os.cpu_count() or 1
    # Ctrl-C reaches only the main thread, which then tells the others.
    wanted = threading.Event()
    wanted.set()
    with ThreadPoolExecutor(threads) as pool:
        # Only so many are under way at once, so memory does not grow with the number of games.
        waiting: deque[Future[Columns]] = deque()
        try:
            for start in range(0, len(numbers), _BATCH):
                if len(waiting) == threads:
                    yield waiting.popleft().result()
                batch = numbers[start : start + _BATCH]
                waiting.append(pool.submit(_batch, spaces, names, seed, batch, wanted.is_set))
            yield from (batch.result() for batch in waiting)
        finally:
            wanted.clear()


def positions(
    games: int | range,
    strategies: Sequence[str] = ("focused",) * 3,
    seed: int = 0,
    *,
    threads: int | None = None,
    **settings: Unpack[Settings],
) -> "pandas.DataFrame":
    """All of `iter_positions` as one pandas table."""
    import pandas

    batches = iter_positions(games, strategies, seed, threads=threads, **settings)
    return pandas.concat(map(pandas.DataFrame, batches), ignore_index=True)


def write_positions(
    path: str | os.PathLike[str],
    games: int | range,
    strategies: Sequence[str] = ("focused",) * 3,
    seed: int = 0,
    *,
    threads: int | None = None,
    **settings: Unpack[Settings],
) -> None:
    """Streams `iter_positions` into a Parquet file. An older one stays until the new is whole."""
    import pyarrow
    import pyarrow.parquet

    if os.path.isdir(path):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), os.fspath(path))
    tables = map(
        pyarrow.table, iter_positions(games, strategies, seed, threads=threads, **settings)
    )
    first = next(tables)
    draft = f"{os.fspath(path)}.{os.getpid()}.clue-tmp"
    try:
        with pyarrow.parquet.ParquetWriter(draft, first.schema) as writer:
            writer.write_table(first)
            for table in tables:
                writer.write_table(table)
        os.replace(draft, path)
    finally:
        if os.path.exists(draft):
            os.remove(draft)
