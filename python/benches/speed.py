"""Steps a second beside PettingZoo's tic-tac-toe, and 10,000 games to a Parquet file.

python python/benches/speed.py    (PettingZoo's own game also needs pygame)
"""

import resource
import tempfile
import time

import clue_assistant as clue
import numpy as np
from pettingzoo import AECEnv
from pettingzoo.classic import tictactoe_v3

SECONDS = 5
GAMES = 10_000


def steps_a_second(game: AECEnv, shunned: slice) -> float:
    """Each step has an observation and a random allowed action. None counts after the end."""
    rng, steps, start = np.random.default_rng(0), 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        game.reset(seed=steps)
        for _ in game.agent_iter(max_iter=60):
            seen, _, terminated, truncated, _ = game.last()
            if terminated or truncated:
                break
            seen["action_mask"][shunned] = 0
            allowed = np.flatnonzero(seen["action_mask"])
            game.step(int(allowed[rng.integers(len(allowed))]))
            steps += 1
    return steps / (time.perf_counter() - start)


# Random accusations would end a game at once, and early positions are not typical.
actions = clue.Spaces().actions
accusations = [number for number, move in enumerate(actions) if "accuse" in move]
for name, game, shunned in [
    ("tictactoe", tictactoe_v3.env(), slice(0)),
    ("Clue", clue.env.env(), slice(accusations[0], accusations[-1] + 1)),
    ("Clue with the solver", clue.env.env(solver=True), slice(accusations[0], accusations[-1] + 1)),
]:
    print(f"{name}: {steps_a_second(game, shunned):,.0f} steps a second")

with tempfile.TemporaryDirectory() as folder:
    for games in [GAMES // 10, GAMES]:
        start = time.perf_counter()
        clue.write_positions(f"{folder}/positions.parquet", games)
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(
            f"{games:,} games: {time.perf_counter() - start:.1f} s, {megabytes:.0f} MB at the peak"
        )
