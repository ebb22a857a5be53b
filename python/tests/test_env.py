import copy
import pickle

import clue_assistant as clue
import gymnasium
import numpy as np
import pytest
from clue_assistant.env import env
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def play(game, steps, seed=0):
    """Random moves, but no accusation. Gives what was observed."""
    rng, seen = np.random.default_rng(seed), []
    is_calm = np.array(["accuse" not in move for move in game.spaces.actions])
    for _ in range(steps):
        observation = game.last()[0]
        seen.append(observation["observation"].tobytes())
        game.step(rng.choice(np.flatnonzero(observation["action_mask"] * is_calm)))
    return seen


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"rules": "classic", "players": 4, "solver": True},
        {"rules": "all-show", "bots": {0: "logic"}},
        {"rules": "cellar", "players": 1},
        {"edition": "master-detective", "players": 8},
    ],
)
def test_pettingzoos_own_checks(settings):
    api_test(env(**settings), num_cycles=60)
    seed_test(lambda: env(**settings), num_cycles=60)


def test_every_edition_can_be_played(command):
    for edition in command("editions"):
        game = env(4, edition=edition["name"])
        game.reset(seed=1)
        assert len(set(play(game, 12))) > 6


def test_gymnasiums_own_check():
    check_env(gymnasium.make("clue_assistant/Clue-v0", render_mode="ansi", solver=True).unwrapped)


def test_a_clone_and_a_pickle_go_on_as_the_game_does_and_leave_it_alone():
    game = env(rules="classic", bots={2: "notepad"})
    game.reset(seed=3)
    play(game, 9)
    others = [game.clone(), pickle.loads(pickle.dumps(game)), copy.deepcopy(game)]
    assert [play(other, 15) for other in others] == [play(game, 15)] * 3


def test_a_game_that_is_dealt_again_differs_only_in_what_the_agent_cannot_see():
    game = env(solver=True)
    game.reset(seed=4)
    play(game, 10)
    others = [game.redealt("player_0", seed) for seed in range(5)]
    for other in others:
        assert (
            other.observe("player_0")["observation"] == game.observe("player_0")["observation"]
        ).all()
        assert other.render("player_0") == game.render("player_0")
    assert len({str(other.log("player_1")) for other in others}) > 1


def test_the_solvers_features_are_those_of_the_agents_log_and_the_winner_is_rewarded():
    game = env(solver=True)
    game.reset(seed=5)
    while (
        not (proven := clue.replay(game.log("player_0")))["accuse"]
        or game.agent_selection != "player_0"
        or not game.last()[0]["action_mask"][game.spaces.actions.index("end")]
    ):
        play(game, 1, seed=len(game.log("player_0")["events"]))
    odds = game.spaces.split(game.observe("player_0")["observation"])["odds"]
    assert np.allclose(odds.T, clue.position(game.log("player_0")).odds)
    with pytest.raises(clue.InputError):
        game.step(0)
    game.step(game.spaces.actions.index({"accuse": proven["solutions"][0]["cards"]}))
    assert game.rewards == {"player_0": 1, "player_1": 0, "player_2": 0} and all(
        game.terminations.values()
    )


@pytest.mark.parametrize(
    "settings",
    [
        {"players": 99},
        {"rules": "chess"},
        {"bots": {3: "logic"}},
        {"bots": {0: "nobody"}},
        {"seed": 1},
    ],
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(clue.InputError):
        env(**settings)


def test_numpys_numbers_are_numbers_and_a_batch_can_be_split():
    game = env(np.int64(4), solver=np.True_, house={"dice": np.int64(1)}, rules="classic")
    batch = np.stack([game.last()[0]["observation"]] * 2)
    assert game.spaces.split(batch)["odds"].shape == (2, 5, 21)


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda: env(bots=["logic"]), "by its seat"),
        (lambda: env(rules="cellar", bots={2: "logic"}), "for one player"),
        (lambda: env(render_mode="rgb_array"), "ansi or human"),
        (lambda: env().step("end"), "an action is a whole number"),
        (lambda: env().observe(0), "player_0, player_1"),
        (lambda: clue.positions(2, seed=-1), "seed is a whole number"),
        (lambda: clue.positions(2, [print] * 3), "only tournament"),
        (lambda: clue.tournament("logic,logic", threads=1), "no option threads"),
        (lambda: clue.tournament([lambda _: None, "logic"]), "not None"),
    ],
)
def test_a_mistake_is_named(mistake, said):
    with pytest.raises(clue.InputError, match=said):
        mistake()


def test_one_agents_game_stays_over_after_an_action_that_is_ruled_out():
    game = clue.env.SoloEnv(rules="cellar")
    mask = game.reset(seed=1)[0]["action_mask"]
    assert game.step(mask.argmin())[1:3] == (-1, True)
    with pytest.raises(clue.InputError, match="reset"):
        game.step(mask.argmax())
