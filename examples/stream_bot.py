#!/usr/bin/env python3
"""Accepts every challenge and plays every game: TIKIS_TOKEN=... stream_bot.py [SERVER_URL]."""

import json
import os
import secrets
import sys
import time
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8080"
HEADERS = {"Authorization": f"Bearer {os.environ['TIKIS_TOKEN']}"}


def post(view: Any, route: str, body: object) -> None:
    url = f"{SERVER}/v1/games/{view['id']}/{route}"
    try:
        urlopen(Request(url, json.dumps(body).encode(), HEADERS), timeout=30).close()
    except HTTPError as error:
        if error.code >= 500 or (error.code == 429 and route == "actions"):
            raise
        # After a 409 the stream is about to say how the game has moved on.
        if error.code != 409:
            print(f"{view['id']}: {json.load(error)['detail']}", file=sys.stderr)


def worth(action: Any, view: Any) -> float:
    """Slaps, draws from the deck, and collects as many gods of one colour as it can."""
    me = view["you"]["seat"]
    family = list(view["seats"][me]["family"])
    if action["type"] in ("slap", "draw", "pass") or action.get("seat", me) != me:
        return 9 if action["type"] == "slap" else -1 + (action.get("from") == "deck")
    family += [action["card"]] if action["type"] == "play" else []
    if "replace" in action:
        family.remove(action["replace"])
    cards = [card.split("-") for card in family]
    fitting = ([god for own, god in cards if own in (colour, "any")] for colour, _ in cards)
    return max((len(set(gods) - {"any"}) + gods.count("any") for gods in fitting), default=0)


def follow() -> None:
    with urlopen(Request(f"{SERVER}/v1/me/stream", headers=HEADERS), timeout=45) as stream:
        for line in stream:
            field, _, value = line.decode().strip().partition(": ")
            if field == "event":
                event = value
            elif field == "data" and event in ("challenge", "rematch"):
                view = json.loads(value)
                post(view, "join", {"invite": view["invite"], "entropy": secrets.token_hex(16)})
            elif field == "data" and event == "game":
                view = json.loads(value)
                if actions := view["you"]["legal_actions"]:
                    best = max(actions, key=lambda action: worth(action, view))
                    post(view, "actions", {**best, "seen": view["seq"]})


while True:
    try:
        follow()
    except (OSError, HTTPException) as error:
        if isinstance(error, HTTPError) and error.code == 401:
            sys.exit(json.load(error)["detail"])
        print(f"Connecting again: {error}", file=sys.stderr)
    time.sleep(1)
