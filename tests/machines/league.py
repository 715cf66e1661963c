"""A season of three rounds for nine copies of the example bot, checked offline."""

import json
import os
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

from harness import TIKIS, Client, Machine, until

BOT = Path(__file__).resolve().parents[2] / "examples/stream_bot.py"
NAMES = ["Alana", "Bane", "Hina", "Iolana", "Kai", "Leilani", "Malia", "Noa", "Pika"]


def tikis(*words):
    return subprocess.run([TIKIS, *words], check=True, stdout=subprocess.PIPE).stdout.decode()


with Machine() as machine:
    anyone = Client(machine.serve("--data-dir", machine.folder / "data", "--no-rate-limit"))
    organiser = anyone.register("Olga")
    league = organiser.must("POST", "/v1/leagues", {"name": "Friday club"})
    path = f"/v1/leagues/{league['id']}"
    for name in NAMES:
        member = anyone.register(name)
        member.must("POST", f"{path}/join", {"invite": league["invite"]})
        settings = {**os.environ, "TIKIS_TOKEN": member.token, "no_proxy": "*"}
        machine.start(name, sys.executable, BOT, f"http://127.0.0.1:{anyone.port}", env=settings)

    def ended_round():
        tables = organiser.must("GET", path)["round"]["tables"]
        return all(table["status"] == "finished" for table in tables) and tables

    seatings = []
    for number in (1, 2, 3):
        organiser.must("POST", f"{path}/rounds", {"seats": 3})
        for table in until(f"round {number} to end", ended_round, patience=600):
            names, winner = [it["name"] for it in table["players"]], table["result"]["winner"]
            seatings.append(names)
            result = "a draw" if winner is None else f"{names[winner]} won"
            print(f"Round {number}, table {table['number']}: {', '.join(names)}: {result}")

    meetings = Counter(pair for names in seatings for pair in combinations(sorted(names), 2))
    assert max(meetings.values()) == 1, meetings
    assert sorted(names[0] for names in seatings) == NAMES, seatings

    season = machine.folder / "season.ndjson"
    season.write_bytes(anyone.must("GET", f"{path}/records?watch={league['watch_key']}"))
    key = anyone.must("GET", "/v1/server-key")["public_key"]
    print("\n" + tikis("standings", season, "--key", key))
    offline = json.loads(tikis("standings", season, "--key", key, "--json"))["standings"]
    assert offline == organiser.must("GET", path)["standings"], offline
    print(tikis("audit", season))
    print("Nobody met twice, each went first once, and the offline standings equal the server's.")
