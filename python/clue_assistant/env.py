"""Clue as a PettingZoo environment, and for one agent as a Gymnasium environment."""

import copy
import json
import random
from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv
from typing_extensions import Unpack

from ._native import Game, InputError
from .arguments import listed, strategy, whole
from .questions import Json
from .spaces import Observation, Settings, Spaces, observation_of

_RENDER_MODES = ["ansi", "human"]
_METADATA = {
    "name": "clue_v0",
    "render_modes": _RENDER_MODES,
    "is_parallelizable": False,
    "render_fps": 1,
}


def _observation_space(spaces: Spaces) -> Dict:
    vector = Box(0, 1, (spaces.size,), np.float32)
    return Dict(observation=vector, action_mask=Box(0, 1, (len(spaces.actions),), np.int8))


class ClueEnv(AECEnv):  # type: ignore[misc]
    """Agents are `player_0` and so on, by seat. Whoever wins gets 1, and all else gives 0.

    `bots` gives seats to built-in strategies, as in `{1: "logic"}`. They are no agents.
    """

    metadata = _METADATA

    def __init__(
        self,
        players: int = 3,
        *,
        bots: Mapping[int, str] | None = None,
        render_mode: str | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        super().__init__()
        self.spaces = Spaces(players, **settings)
        seats = range(self.spaces.players)
        bots = {} if bots is None else bots
        if not isinstance(bots, Mapping):
            raise InputError('bots gives a strategy by its seat, as in {1: "logic"}')
        if bots and len(seats) == 1:
            raise InputError("these rules are for one player, so they take no bots or rivals")
        if not set(bots) < set(seats):
            raise InputError(f"bots take seats from 0 to {seats[-1]}, and must leave one open")
        if render_mode not in (None, *_RENDER_MODES):
            raise InputError(f"render_mode is {' or '.join(_RENDER_MODES)}, not {render_mode!r}")
        self._bots = [strategy(bots[seat]) if seat in bots else None for seat in seats]
        self._seats = {f"player_{seat}": seat for seat in seats if self._bots[seat] is None}
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: _observation_space(self.spaces) for agent in self._seats}
        self.action_spaces = {agent: Discrete(len(self.spaces.actions)) for agent in self._seats}
        self.render_mode = render_mode
        self._random = random.Random()
        self.reset()

    def _seat(self, agent: str) -> int:
        if agent not in self._seats:
            raise InputError(f"{agent!r} is no agent; the agents are {', '.join(self._seats)}")
        return self._seats[agent]

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._random.seed(whole("seed", seed))
        self._game: Game = self.spaces._native.deal(self._bots, self._random.getrandbits(64))
        # A bot may win before any agent has had a move, and that is no episode.
        while self._game.awaited() is None:
            self._game = self.spaces._native.deal(self._bots, self._random.getrandbits(64))
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self.agent_selection = f"player_{self._game.awaited()}"

    def observe(self, agent: str) -> Observation:
        seat = self._seat(agent)
        return observation_of(self._game.observe(seat), self._game.mask(seat))

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises InputError, and changes nothing."""
        if not self.agents:
            raise InputError("the game is over; call reset")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._game.step(whole("an action", action, len(self.spaces.actions) - 1))
        if (seat := self._game.awaited()) is not None:
            self.agent_selection = f"player_{seat}"
        else:
            ended = self.truncations if self._game.is_a_draw() else self.terminations
            ended.update(dict.fromkeys(self.agents, True))
            self.rewards = {
                agent: float(seat == self._game.winner()) for agent, seat in self._seats.items()
            }
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self, agent: str | None = None) -> str | None:
        """The story and the board, as the whole table sees them, or as one agent does."""
        text = self._game.render(None if agent is None else self._seat(agent))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        pass

    def log(self, agent: str) -> Json:
        """The game as the agent has seen it, for `replay` or `advise`."""
        log: Json = json.loads(self._game.log(self._seat(agent)))
        return log

    def clone(self) -> "ClueEnv":
        """The same game, with the same hidden cards and the same dice to come."""
        other = object.__new__(type(self))
        # The spaces never change, and everything else is flat.
        other.__dict__ = {
            name: copy.copy(value)
            for name, value in vars(self).items()
            if name not in ("_game", "spaces")
        }
        other.spaces, other._game = self.spaces, self._game.copy()
        other.infos = copy.deepcopy(self.infos)
        return other

    def redealt(self, agent: str, seed: int | None = None) -> "ClueEnv":
        """A clone in which all that the agent cannot see is drawn anew, the dice to come too."""
        other = self.clone()
        other._random = random.Random(seed if seed is None else whole("seed", seed))
        other._game = self._game.redealt(self._seat(agent), other._random.getrandbits(64))
        return other

    def __getstate__(self) -> Json:
        return {**vars(self), "_game": self._game.save()}

    def __setstate__(self, state: Json) -> None:
        self.__dict__ = {
            **state,
            "_game": state["spaces"]._native.resume(state["_bots"], state["_game"]),
        }


env = raw_env = ClueEnv


class SoloEnv(gymnasium.Env[Observation, int]):
    """One agent against built-in strategies, in a seat that is drawn anew for each game.

    An action that the mask rules out ends the game with a reward of -1.
    """

    metadata = _METADATA

    def __init__(
        self,
        rivals: Sequence[str] | None = None,
        *,
        render_mode: str | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        """The usual rivals are two `logic` bots, or none under rules for one."""
        usual = ["logic"] * (Spaces(**settings).players - 1) if rivals is None else rivals
        rivals = listed(usual)
        count = 1 + len(rivals)
        self._tables = [
            ClueEnv(
                count,
                bots={(seat + 1 + place) % count: rival for place, rival in enumerate(rivals)},
                render_mode=render_mode,
                **settings,
            )
            for seat in range(count)
        ]
        self._is_over = False
        self.table = self._tables[0]
        """The game in play, for its `log`, `clone` and `redealt`."""
        self.spaces = self.table.spaces
        self.observation_space = _observation_space(self.spaces)
        self.action_space = Discrete(len(self.spaces.actions))  # type: ignore[assignment]
        self.render_mode = render_mode

    def _observe(self) -> Observation:
        return self.table.observe(self.table.possible_agents[0])

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name by which sb3-contrib asks for it."""
        mask: NDArray[np.bool_] = self._observe()["action_mask"].astype(bool)
        return mask

    def reset(
        self, *, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        self._is_over = False
        self.table = self._tables[self.np_random.integers(len(self._tables))]
        self.table.reset(seed=int(self.np_random.integers(2**63)))
        return self._observe(), {}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Json]:
        table, agent = self.table, self.table.possible_agents[0]
        if self._is_over:
            raise InputError("the game is over; call reset")
        try:
            table.step(action)
            self._is_over = table.terminations[agent] or table.truncations[agent]
        except InputError as error:
            self._is_over = True
            return self._observe(), -1.0, True, False, {"error": str(error)}
        return (
            self._observe(),
            table.rewards[agent],
            table.terminations[agent],
            table.truncations[agent],
            {},
        )

    def render(self) -> Any:
        return self.table.render(self.table.possible_agents[0])


gymnasium.register("clue_assistant/Clue-v0", entry_point="clue_assistant.env:SoloEnv")
