"""Games, ended and in play."""

import json
import time
from pathlib import Path

from ..site import eventually
from ..users import DRAW, SHORT, in_days

PROJECT = Path(__file__).parents[4]
RECORDS = {
    "imported": PROJECT / "tests/records/fixtures/lockout.json",
    "imported with signed names": PROJECT / "examples/dispute/game.json",
}


def ended_games(users):
    users.deal("won", ["Wes", "Zoë"], mode="ill_tempered")
    users.play("won")
    users.note("rematch", users.post("Wes", "won", "/rematch", key="rematch"), "Wes")
    users.post("Zoë", "won", "/rematch", key="rematch")
    users.games["rematch"]["players"].append("Zoë")

    users.create("cancelled", "Wes", {"public": True})
    users.post("Wes", "cancelled", "/leave", key="leave")

    users.register("Erased")
    users.deal("abandoned", ["Wes", "Erased"])
    users.ask("Erased", "DELETE", "/v1/me")
    users.games["abandoned"]["players"].remove("Erased")

    for name, file in RECORDS.items():
        users.site.tikis("import", file)
        game_id = json.loads(file.read_text(encoding="utf-8"))["game_id"]
        [key] = users.site.rows(f"SELECT watch_key FROM games WHERE game_id = '{game_id}'")
        users.games[name] = {"path": f"/v1/games/{game_id}", "players": [], **key}
    users.site.tikis("rotate-key")


def games_in_play(users):
    users.create("lobby", "Wes", {"seats": 4, "public": True}, key="create")
    users.post("Wes", "lobby", "/bots", {"level": "easy"}, key="bot")
    users.join("Zoë", "lobby", key="join")

    users.create("against a bot", "Zoë", {"first_seat": 0, "public": True, "turn_secs": None})
    users.post("Zoë", "against a bot", "/bots", {"level": "normal"})
    users.play("against a bot", until=lambda view: view["turn"] >= 5)
    users.post("Zoë", "against a bot", "/actions", DRAW, key="draw")

    users.deal("with orders", ["Wes", "Zoë", "Uma"], mode="ill_tempered", lockout_turns=3)
    orders = {"slap": ["red-any"], "draw": ["red-any"]}
    users.ask("Zoë", "PUT", users.games["with orders"]["path"] + "/orders", orders, key="orders")
    users.play("with orders", until=lambda view: view["turn"] >= 18)

    users.create("short-handed", "Ivy", {"seats": 4, "title": "Friday’s <table>", **SHORT})
    users.post("Ivy", "short-handed", "/join", {"entropy": "the-hosts-own"})
    for who in ["Robot", "Lee"]:
        users.join(who, "short-handed")
    users.ask("Ivy", "DELETE", users.games["short-handed"]["path"] + "/seats/1")
    users.games["short-handed"]["players"].remove("Robot")
    users.post("Ivy", "short-handed", "/start")

    users.deal("with receipts", ["Ivy", "Lee"], **SHORT)
    users.play("with receipts", until=lambda view: view["turn"] >= 3)
    game = users.games["with receipts"]
    status, refusal = users.site.send(
        "POST", game["path"] + "/actions", users.tokens["Lee"], json.dumps(DRAW)
    )
    assert status == 409, refusal
    signed = users.ask("Ivy", "GET", game["path"] + "/receipt")
    game["receipts"] = [signed["receipt"], refusal["receipt"]]


def outage(users):
    """One game is given the time back. Those that are in play already are still owed it."""
    users.deal("after an outage", ["Wes", "Zoë"], **SHORT)
    users.site.outage(12)
    # For the heartbeat that ends it.
    time.sleep(2)
    users.post("Wes", "after an outage", "/actions", DRAW)
    assert users.site.rows("SELECT 1 FROM events WHERE type = 'clock_extended'")


def stacking_games(users):
    setup = {"players": ["Ana", "Ben"], "first_seat": 0}
    for game, scores in [("stacked", [1, 1, 0, 1]), ("stacking", [1])]:
        users.create(game, "Wes", setup, route="stacking-games", key=game)
        for stacked in scores:
            users.post("Wes", game, "/actions", {"type": "spin"})
            users.post("Wes", game, "/actions", {"type": "report", "stacked": stacked})
    users.post("Wes", "stacking", "/actions", {"type": "spin"}, key="spin")


def talk(users):
    users.register("Erased talker")
    users.create("talking", "Ivy", {"seats": 3, "first_seat": 0, **SHORT})
    users.join("Erased talker", "talking")
    users.post("Ivy", "talking", "/messages", {"text": "Aloha, <b>Māui</b>!"}, key="say")
    users.post("Erased talker", "talking", "/messages", {"text": "This goes with me."})
    users.ask("Erased talker", "DELETE", "/v1/me")
    users.games["talking"]["players"].remove("Erased talker")
    for who in ["Jon", "Lee"]:
        users.join(who, "talking")
    users.post("Lee", "talking", "/messages", {"text": "Good luck, @Jon."})
    users.put("Lee", "talking", "/messages/mute")
    users.put("Ivy", "talking", "/mute")


def absences(users):
    """Vic is away with a stand-in, and Xia without one."""
    for name in ["Vic", "Xia"]:
        users.register(name)
    for game in ["covered", "own stand-in", "taken back"]:
        users.deal(game, ["Lee", "Vic"], turn_secs=None, **SHORT)
    users.put("Vic", "own stand-in", "/stand-in", {"bot": "easy"})
    users.ask("Vic", "PUT", "/v1/me/away", {"until": in_days(1), "bot": "normal"}, key="away")
    reached = "SELECT 1 FROM events WHERE type = 'stand_in_started' AND data ->> 'away' = 'true'"
    eventually("the stand-ins", lambda: len(users.site.rows(reached)) == 2)
    users.ask("Vic", "DELETE", users.games["taken back"]["path"] + "/stand-in")
    users.play("covered", until=lambda view: view["turn"] >= 3)

    users.deal("given time", ["Xia", "Lee"], **SHORT)
    users.ask("Xia", "PUT", "/v1/me/away", {"until": in_days(10)})
    users.post("Lee", "given time", "/time", {"seat": 0}, key="time")


def set_aside(users):
    users.deal("set aside", ["Lee", "Robot"])
    path = users.games.pop("set aside")["path"]
    users.site.tikis("set-aside", path.split("/")[-1])
    users.notes["set_aside"] = path
