import _thread
import json
import re
import signal
import threading

import clue_assistant as clue
import numpy as np
import pytest


def test_each_question_gives_what_its_command_prints(command, examples):
    for name in ["three-players.json", "slip.json"]:
        path = examples / name
        lines = path.read_text().splitlines()
        log = json.loads("".join(line for line in lines if not line.lstrip().startswith("//")))
        for question in ["replay", "advise", "audit", "review"]:
            assert getattr(clue, question)(log) == command(question, path)
        assert clue.why(path, "rope", "Bob", proof=True) == command(
            "why", path, "rope", "Bob", "--proof"
        )
    board = examples / "on-the-board.json"
    assert clue.advise(str(board), roll=8) == command("advise", board, "--roll", 8)
    assert clue.advise(board, rooms=["hall"], at=1) == command(
        "advise", board, "--rooms", "hall", "--at", 1
    )


@pytest.mark.parametrize(
    "content", [b"", b'{"players": ["Ann", "ann"]}', b'{"players": [1e999]}', b"\xff\x00"]
)
def test_bad_input_raises_the_commands_message(command, tmp_path, content):
    path = tmp_path / "log.json"
    path.write_bytes(content)
    with pytest.raises(clue.InputError) as raised:
        clue.replay(path)
    assert command("replay", path) == f"error: {raised.value}\n"


def test_a_position_has_arrays_and_a_grid_in_which_names_stay_text(examples):
    position = clue.position(
        {
            "players": ["<b>", "Bob", "Cat"],
            "events": [{"type": "reveal", "player": "Bob", "card": "rope"}],
        }
    )
    assert position.marks[position.cards.index("Rope")].tolist() == [-1, 1, -1, -1]
    assert np.allclose(position.odds.sum(axis=1), 1)
    assert "&lt;b&gt;" in position._repr_html_() and "<b>" not in position._repr_html_()
    with pytest.raises(clue.InputError, match="impossible"):
        clue.position(examples / "slip.json")


def test_a_long_call_lets_other_threads_run_and_heeds_ctrl_c():
    # A shell starts its background jobs with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        clue.tournament(["notepad"] * 3, games=10**9)


def test_the_manuals_examples_run(examples, monkeypatch, capsys):
    monkeypatch.chdir(examples.parent)
    (manual,) = examples.parent.glob("docs/**/python.md")
    blocks = re.findall(r"```python\n(.*?)```", manual.read_text(), re.DOTALL)
    assert blocks
    for block in blocks:
        exec(block, {})
        assert capsys.readouterr().out
