"""Learns which suggestions teach most, with scikit-learn, and then plays the `logic` bot.

python python/examples/train.py [TRAINING_GAMES [TEST_GAMES]]
"""

import sys

import clue_assistant as clue
import numpy as np
from clue_assistant.spaces import Observation
from numpy.typing import NDArray
from sklearn.neural_network import MLPRegressor

training_games = int(sys.argv[1]) if len(sys.argv) > 1 else 3000
test_games = int(sys.argv[2]) if len(sys.argv) > 2 else 1200

game = clue.env.SoloEnv(["logic", "logic"], solver=True)
spaces = game.spaces
ENVELOPE = spaces.holders.index("envelope")
END = spaces.actions.index("end")
# For each suggestion, the places of its three cards. The accusations follow in the same order.
CRIMES = np.array(
    [
        [spaces.cards.index(card) for card in move["suggest"]]
        for move in spaces.actions
        if "suggest" in move
    ]
)
rng = np.random.default_rng(0)
model = MLPRegressor(hidden_layer_sizes=(32, 32), early_stopping=True, random_state=0)


def odds_in(seen: Observation) -> NDArray[np.float32]:
    return spaces.split(seen)["odds"]


def features(seen: Observation) -> NDArray[np.float32]:
    """For each suggestion, where each of its cards is likely to be."""
    return odds_in(seen).T[CRIMES].reshape(len(CRIMES), -1)


def doubt(seen: Observation) -> float:
    """About the envelope, in bits."""
    odds = odds_in(seen)[ENVELOPE]
    return float(-(odds * np.log2(odds, where=odds > 0, out=np.zeros_like(odds))).sum())


def learner(seen: Observation, explores: float = 0.0) -> int:
    allowed = np.flatnonzero(seen["action_mask"])
    if allowed[0] < len(CRIMES):
        is_random = rng.random() < explores
        return int(rng.choice(allowed) if is_random else model.predict(features(seen)).argmax())
    if END not in allowed:
        return int(allowed[0])
    proven = np.flatnonzero(spaces.split(seen)["proven_yes"][ENVELOPE][CRIMES].all(axis=1))
    return len(CRIMES) + int(proven[0]) if len(proven) else END


examples, gains = [], []
game.reset(seed=1)
for explores in [1.0, 0.3]:
    for _ in range(training_games // 2):
        seen, _ = game.reset()
        is_over = False
        while not is_over:
            before, action = seen, learner(seen, explores)
            seen, _, terminated, truncated, _ = game.step(action)
            is_over = terminated or truncated
            if action < len(CRIMES):
                examples.append(features(before)[action])
                gains.append(doubt(before) - doubt(seen))
    model.fit(examples, gains)

report = clue.tournament([learner, "logic", "logic"], test_games, seed=1000, solver=True)
rate, (low, high) = report["seats"][0]["rate"], report["seats"][0]["interval"]
print(f"It wins {rate:.1%} against two logic bots ({low:.1%} to {high:.1%}). Par is 33.3%.")
