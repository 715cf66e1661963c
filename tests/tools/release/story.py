"""Fills a site with one of everything. The tests in tests/api/releases rely on these names."""

from pathlib import Path

from .site import eventually
from .users import DRAW, address, unsubscribe_link

RECORD = Path(__file__).parents[2] / "records/fixtures/lockout.json"


def people(users):
    for name in ["Alice", "Bob", "Carol", "Dan", "Gil", "Uma", "Wes", "Zoë"]:
        users.register(name)
    users.confirm_address("Alice")
    users.confirm_address("Bob")
    users.ask(None, "POST", unsubscribe_link(users.confirm_address("Uma")))
    users.ask("Bob", "PATCH", "/v1/me", {"name": "Rob"}, key="rename")
    users.ask("Bob", "PATCH", "/v1/me", {"name": "Bob"})

    phone = users.ask("Alice", "POST", "/v1/me/tokens", {"label": "phone"})
    lost = users.ask("Alice", "POST", "/v1/me/tokens", {"label": "lost"})
    users.ask("Alice", "DELETE", f"/v1/me/tokens/{lost['id']}", key="revoke")
    users.tokens |= {"Alice's phone": phone["token"], "Alice's revoked token": lost["token"]}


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

    users.site.tikis("import", RECORD)
    [game] = users.site.rows("SELECT game_id, watch_key FROM games WHERE signature IS NOT NULL")
    path = f"/v1/games/{game['game_id']}"
    users.games["imported"] = {"path": path, "players": [], "watch_key": game["watch_key"]}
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


def stacking_games(users):
    setup = {"players": ["Ana", "Ben"], "first_seat": 0}
    for game, scores in [("stacked", [1, 1, 0, 1]), ("stacking", [1])]:
        users.create(game, "Wes", setup, route="stacking-games", key=game)
        for stacked in scores:
            users.post("Wes", game, "/actions", {"type": "spin"})
            users.post("Wes", game, "/actions", {"type": "report", "stacked": stacked})
    users.post("Wes", "stacking", "/actions", {"type": "spin"}, key="spin")


def mail(users):
    """Keeps one mail of each purpose. Gives a reply that has been acted on."""

    def is_turn(mail):
        return mail["plain"].startswith(("It is your turn", "[Tikis] Your turn"))

    users.settle()
    users.deal("by mail", ["Alice", "Bob"])
    users.keep_mail("turn", "Alice", is_turn)

    users.settle()
    users.deal("resigning", ["Bob", "Alice"])
    users.keep_mail("turn before resigning", "Bob", is_turn)
    users.settle()
    handled = users.reply("turn before resigning", "draw\r\nresign")
    users.keep_mail("resign question", "Bob")

    users.deal("resigned", ["Alice", "Bob"])
    users.post("Alice", "resigned", "/actions", {"type": "resign"})
    users.settle()
    users.note("offered", users.post("Alice", "resigned", "/rematch"), "Alice")
    users.keep_mail("rematch offer", "Bob")

    users.create("inviting", "Alice", {"seats": 4})
    for label, player, guest in [("link", "Carol", "Erin"), ("reply", "Dan", "Finn")]:
        users.give_address(player)
        users.keep_mail(f"confirmation by {label}", player)
        users.post("Alice", "inviting", "/invitations", {"email": address(guest)}, key=guest)
        users.keep_mail(f"invitation by {label}", guest)

    users.ask(None, "POST", "/v1/sign-in", {"email": address("Alice")})
    users.keep_mail("sign-in", "Alice")
    return handled


def slappable(view):
    legal = view["you"]["legal_actions"]
    return [move for move in legal if move["type"] == "discard" and "any" not in move["card"]]


def undelivered(users):
    """Leaves every type of notice and letter in the outbox. Gives Bob's webhook."""
    webhook = users.ask("Bob", "POST", "/v1/me/webhooks", {"url": users.site.hook_url})
    users.deal("slap hold", ["Wes", "Zoë", "Bob"], mode="ill_tempered", slap_window_secs=86400)
    users.play("slap hold", until=lambda view: view["you"]["seat"] == 0 and slappable(view))
    users.settle()
    users.site.cut_off()

    users.post("Wes", "slap hold", "/actions", slappable(users.view("Wes", "slap hold"))[0])
    users.deal("unannounced", ["Bob", "Wes"], turn_secs=3600, reserve_secs=0)
    users.deal("timed out", ["Bob", "Wes"], turn_secs=1, reserve_secs=0, on_timeout="forfeit")
    eventually("the timeout", lambda: users.view("Wes", "timed out")["status"] == "finished")
    users.note("unoffered", users.post("Wes", "timed out", "/rematch"), "Wes")

    users.give_address("Gil")
    users.ask(None, "POST", "/v1/sign-in", {"email": address("Bob")})
    users.post("Alice", "inviting", "/invitations", {"email": address("Hana")})
    users.reply("turn", "status")
    return webhook
