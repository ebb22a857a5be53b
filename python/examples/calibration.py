"""Do exact odds come true? They count every deal that fits once, and ignore how rivals choose.

python python/examples/calibration.py [GAMES [PICTURE]]
"""

import sys

import clue_assistant as clue
import matplotlib.pyplot as plt
import pandas

games = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
picture = sys.argv[2] if len(sys.argv) > 2 else "calibration.png"
cards = clue.Spaces().cards

for strategy in ["random", "focused"]:
    table = clue.positions(games, [strategy] * 3)
    odds = pandas.concat(table[f"odds:envelope:{card}"] for card in cards)
    is_there = pandas.concat(table[f"truth:{card}"] == "envelope" for card in cards)
    cells = pandas.DataFrame({"odds": odds.to_numpy(), "share": is_there.to_numpy()})
    cells = cells[(cells.odds > 0) & (cells.odds < 1)]
    points = cells.groupby((cells.odds * 10).astype(int)).mean()
    plt.plot(points.odds, points.share, "o-", label=f"three {strategy} players")

plt.plot([0, 1], [0, 1], ":", color="grey")
plt.xlabel("The odds that a card is in the envelope")
plt.ylabel("How often it was")
plt.legend()
plt.savefig(picture)
print(f"Wrote {picture}")
