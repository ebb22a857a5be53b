import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def examples():
    return ROOT / "examples"


@pytest.fixture
def command():
    """Runs `clue ... --json`, and gives what it prints, or else its error."""

    def run(*args):
        binary = os.environ.get("CLUE", ROOT / "target/debug/clue")
        ran = subprocess.run([binary, *map(str, args), "--json"], capture_output=True, text=True)
        return json.loads(ran.stdout) if ran.stdout else ran.stderr

    return run
