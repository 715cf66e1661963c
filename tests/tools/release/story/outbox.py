"""What is owed when the release stops."""

from ..site import eventually
from ..users import SHORT, address
from . import season


def slappable(view):
    legal = view["you"]["legal_actions"]
    return [move for move in legal if move["type"] == "discard" and "any" not in move["card"]]


def undelivered(users):
    """Leaves every type of notice and letter in the outbox."""
    webhook = users.ask("Bob", "POST", "/v1/me/webhooks", {"url": users.site.hook_url})
    users.notes["webhook"] = webhook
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

    users.post("Alice", "resigned", "/messages", {"text": "Well played, @Bob."})
    users.create("unseen challenge", "Wes", {"players": [users.ids["Bob"]], **SHORT})
    users.games["unseen challenge"]["awaited"] = ["Bob"]
    season.unannounced(users)
