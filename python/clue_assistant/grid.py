"""A position as arrays, and as a grid in a notebook."""

import html
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._native import InputError
from .questions import LogSource, Options, replay

_MARKS = {"yes": 1, "maybe": 0, "no": -1}


@dataclass(frozen=True, eq=False)
class Position:
    """Each array has a row for each card, and a column for each holder."""

    cards: list[str]
    holders: list[str]
    marks: NDArray[np.int8] = field(repr=False)
    """What is proven: 1 for "has", -1 for "does not have", and 0 while it is open."""
    odds: NDArray[np.float64] = field(repr=False)
    """The share of the deals that fit in which the holder has the card."""
    exact: bool
    """False only on a huge deck, whose odds are estimates."""

    def _cell(self, row: int, column: int) -> str:
        if mark := self.marks[row, column]:
            return "<td>✓</td>" if mark > 0 else '<td style="opacity:.45">✗</td>'
        chance = self.odds[row, column]
        # An open chance must never look like a proof.
        figure = "&lt;1" if chance < 0.01 else "&gt;99" if chance > 0.99 else f"{100 * chance:.0f}"
        return f'<td style="background:rgba(228,168,42,{chance:.2f})">{figure}%</td>'

    def _repr_html_(self) -> str:
        head = "".join(f"<th>{html.escape(holder)}</th>" for holder in self.holders)
        rows = [
            f"<tr><th>{html.escape(card)}</th>"
            + "".join(self._cell(row, column) for column in range(len(self.holders)))
            + "</tr>"
            for row, card in enumerate(self.cards)
        ]
        note = "" if self.exact else "<caption>These odds are estimates.</caption>"
        return f"<table>{note}<tr><th></th>{head}</tr>{''.join(rows)}</table>"


def position(log: LogSource, **options: Unpack[Options]) -> Position:
    """The marks and the odds of `replay`. An impossible log has none, and raises InputError."""
    answer = replay(log, **options)
    if "checklist" not in answer:
        raise InputError("the log is impossible; replay says which of its events conflict")
    rows = list(answer["checklist"].values())
    return Position(
        cards=list(answer["checklist"]),
        holders=list(rows[0]),
        marks=np.array([[_MARKS[cell["mark"]] for cell in row.values()] for row in rows], np.int8),
        odds=np.array([[cell["p"] for cell in row.values()] for row in rows], np.float64),
        exact=answer["exact"],
    )
