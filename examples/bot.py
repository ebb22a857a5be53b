"""A Clue bot for every rule set. It names the likeliest cards, and accuses once it is sure.

clue simulate --seats mine,logic,logic --program mine='python3 examples/bot.py'
"""

import json
import random
import sys
from typing import Any

PATIENCE = 200  # Moves after which it guesses: some rules never allow a proof.


def send(reply: Any) -> None:
    print(json.dumps(reply), flush=True)


def choose(moves: Any, places_to_accuse: list[str], has_suggested: bool, must_guess: bool) -> Any:
    send("checklist")
    position = json.loads(sys.stdin.readline())
    odds = {card: row["envelope"]["p"] for card, row in position["checklist"].items()}
    is_time = position["accuse"] or must_guess

    def appeal(way: Any) -> float:
        wanted = way["to"] in places_to_accuse if is_time else odds.get(way["to"], 0)
        return (wanted + 0.1 * random.random()) / (1 if way["in_reach"] else way["steps"])

    if is_time and "accuse" in moves:
        return {"accuse": position["solutions"][0]["cards"]}
    if "suggest" in moves and not has_suggested:
        return {"suggest": [max(cards, key=odds.__getitem__) for cards in moves["suggest"]]}
    if "go" in moves:
        return {"go": max(moves["go"], key=appeal)["to"]}
    return "roll" if "roll" in moves else "end"


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "game":
        places = [stop["name"] for stop in message["stops"] if stop["may_accuse"]]
        reply, count = "", 0
    elif message["type"] == "show":
        send({"show": message["cards"][0]})
    elif message["type"] == "turn":
        count += 1
        reply = choose(message["moves"], places, "suggest" in reply, count > PATIENCE)
        send(reply)
