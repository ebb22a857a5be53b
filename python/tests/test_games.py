import subprocess
import sys
from pathlib import Path

import clue_assistant as clue
import pandas
import pytest
from dask.distributed import Client

STRATEGIES = ["logic", "notepad", "notepad"]


def test_a_tournament_is_that_of_the_command(command):
    report = command("simulate", "--seats", ",".join(STRATEGIES), "--games", 9, "--seed", 2)
    assert clue.tournament(STRATEGIES, 9, seed=2) == report


def test_a_function_plays_by_its_own_log_and_its_exceptions_come_out():
    spaces = clue.Spaces()

    def careful(seen):
        allowed = seen["action_mask"].nonzero()[0]
        known = clue.replay(seen["log"])
        cards = known["solutions"][0]["cards"]
        wishes = [{"suggest": cards}, {"accuse": cards} if known["accuse"] else "end"]
        return next((it for it in map(spaces.actions.index, wishes) if it in allowed), allowed[0])

    entrant = clue.tournament([careful, "random", "random"], 3)["seats"][0]
    assert (entrant["strategy"], entrant["wins"]) == ("careful", 3)
    with pytest.raises(ZeroDivisionError):
        clue.tournament([lambda _: 1 // 0, "random", "random"])
    with pytest.raises(clue.InputError, match="rules out"):
        clue.tournament([lambda _: len(spaces.actions) - 1, "random", "random"])


def test_the_table_has_the_games_of_the_tournament_and_no_false_mark(tmp_path):
    table = clue.positions(range(3, 9), STRATEGIES, seed=2)
    wins = table[table.won & (table.strategy == "logic")].game.nunique()
    assert wins == clue.tournament(STRATEGIES, range(3, 9), seed=2)["seats"][0]["wins"]
    spaces = clue.Spaces()
    for holder in spaces.holders:
        for card in spaces.cards:
            is_there = table[f"truth:{card}"] == holder
            assert (table[f"mark:{holder}:{card}"] != (1 - 2 * is_there)).all()
            assert (table[f"odds:{holder}:{card}"][is_there] > 0).all()
    clue.write_positions(tmp_path / "table.parquet", range(3, 9), STRATEGIES, seed=2)
    pandas.testing.assert_frame_equal(pandas.read_parquet(tmp_path / "table.parquet"), table)


def test_a_cluster_gives_the_table_of_one_machine():
    with Client(
        n_workers=2, threads_per_worker=1, dashboard_address=None, scheduler_port=0
    ) as client:
        ranges = [range(start, start + 4) for start in range(0, 12, 4)]
        parts = client.map(clue.positions, ranges, strategies=STRATEGIES, threads=1)
        table = pandas.concat(client.gather(parts), ignore_index=True)
    pandas.testing.assert_frame_equal(table, clue.positions(12, STRATEGIES))


@pytest.mark.parametrize(
    ("name", "args", "said"), [("calibration", ["3"], "Wrote"), ("train", ["12", "3"], "It wins")]
)
def test_an_example_runs(tmp_path, name, args, said):
    script = Path(__file__).parents[1] / "examples" / f"{name}.py"
    assert said in subprocess.check_output([sys.executable, script, *args], cwd=tmp_path, text=True)


def test_the_games_under_way_stop_when_their_rows_are_no_longer_wanted():
    spaces = clue.Spaces()
    assert spaces._native.positions(STRATEGIES, 0, 0, 10**9, lambda: False)[0]
