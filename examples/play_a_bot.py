#!/usr/bin/env python3
"""Registers, plays a bot to the end and saves the record: play_a_bot.py [SERVER_URL]."""

from __future__ import annotations

import json
import secrets
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8080"
COLOURS = ["blue", "green", "purple", "red", "yellow"]


def call(path: str, body: object = None, token: str | None = None) -> Any:
    """GET, or POST if there is a body. The key makes it safe to send a request again."""
    data = None if body is None else json.dumps(body).encode()
    headers = {"Idempotency-Key": secrets.token_hex(16)}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = urllib.request.Request(f"{SERVER}/v1{path}", data, headers)
    for _ in range(10):
        try:
            with urllib.request.urlopen(request, timeout=90) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            if error.code not in (429, 503):
                sys.exit(json.load(error)["detail"])
            time.sleep(int(error.headers["Retry-After"]))
        except OSError:
            time.sleep(1)
    sys.exit(f"{SERVER} does not answer")


def progress(family: list[str]) -> int:
    """How many of the five gods a family has in its best colour."""
    cards = [card.split("-") for card in family]
    fitting = ([god for own, god in cards if own in (colour, "any")] for colour in COLOURS)
    return max(len(set(gods) - {"any"}) + gods.count("any") for gods in fitting)


def worth(action: dict[str, Any], seat: int, family: list[str]) -> int:
    """Draws from the deck, and then does whatever helps our own family most."""
    if action["type"] == "draw":
        return int(action["from"] == "deck")
    if action["type"] == "discard":
        return progress(family)
    if action["seat"] != seat:
        return 0
    after = [*family, action["card"]]
    if "replace" in action:
        after.remove(action["replace"])
    return progress(after)


def main() -> None:
    token = call("/players", {"name": "Example"})["token"]
    game_id = call("/games", {}, token)["id"]
    game = f"/games/{game_id}"
    # The server has now committed to its secret, so our entropy keeps it from choosing the deal.
    call(f"{game}/join", {"entropy": secrets.token_hex(16)}, token)
    view = call(f"{game}/bots", {"level": "normal"}, token)

    while view["status"] == "playing":
        seat, actions = view["you"]["seat"], view["you"]["legal_actions"]
        if actions:
            family = view["seats"][seat]["family"]
            action = max(actions, key=lambda action: worth(action, seat, family))
            print(f"turn {view['turn']}: {json.dumps(action)}")
            view = call(f"{game}/actions", {**action, "seen": view["seq"]}, token)
        else:
            call(f"{game}/events?after={view['seq']}&wait=60", token=token)
            view = call(game, token=token)

    record = Path(f"{game_id}.json")
    record.write_text(json.dumps(call(f"{game}/record", token=token)))
    winner = {0: "Example", 1: "The bot", None: "Nobody"}[view["result"]["winner"]]
    print(f"{winner} wins. Check the game with: tikis verify {record}")


if __name__ == "__main__":
    main()
