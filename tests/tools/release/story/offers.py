"""Seats that have been offered, with every sort of answer and with none."""

from ..site import eventually
from ..users import DRAW, SHORT, address, link


def challenges(users):
    """Jon and Kim have yet to answer."""
    users.settle()
    challenged = [users.ids[name] for name in ["Jon", "Kim", "Lee", "Robot"]]
    options = {"seats": 5, "players": challenged, **SHORT}
    users.create("challenge", "Ivy", options, key="challenge")
    users.keep_mail("challenge", "Jon")
    users.accept("Robot", "challenge")
    users.post("Lee", "challenge", "/decline", key="decline")
    users.games["challenge"]["awaited"] = ["Jon", "Kim"]


def rematches(users):
    """Kim has accepted, Lee has declined, and Jon has yet to answer."""
    users.deal("drawn", ["Ivy", "Jon", "Kim", "Lee"], **SHORT)
    users.play("drawn")
    users.settle()
    users.note("half answered", users.post("Ivy", "drawn", "/rematch"), "Ivy")
    users.keep_mail("half answered rematch", "Jon")
    users.post("Kim", "drawn", "/rematch")
    users.post("Lee", "half answered", "/decline")
    users.games["half answered"] |= {"players": ["Ivy", "Kim"], "awaited": ["Jon"]}


def invitations(users):
    """Only the one that bounced still holds a seat."""
    users.create("guests", "Ivy", {"seats": 3, **SHORT})
    path = users.games["guests"]["path"]

    def invite(guest):
        users.post("Ivy", "guests", "/invitations", {"email": address(guest)})

    def press(label, form):
        status, page = users.site.send("POST", link(users.mails[label]), body=form)
        assert status == 200, page

    for guest in ["accepted", "declined", "withdrawn"]:
        invite(guest)
        users.keep_mail(f"{guest} invitation", guest)
    press("accepted invitation", f"token={users.tokens['Lee']}")
    users.games["guests"]["players"].append("Lee")
    press("declined invitation", "action=decline")
    for invitation in users.ask("Ivy", "GET", f"{path}/invitations")["invitations"]:
        if invitation["email"] == address("withdrawn"):
            users.ask("Ivy", "DELETE", f"{path}/invitations/{invitation['id']}")
    invite("bounced")
    users.bounce("bounced")


def handovers(users):
    def offer(game, who, body=None):
        users.games[game]["handover"] = users.post(who, game, "/handover", body)["invite"]

    users.settle()
    users.deal("handing over", ["Jon", "Lee"], **SHORT)
    users.keep_mail("turn before handing over", "Jon", lambda mail: "[draw]" in mail["plain"])
    users.settle()
    users.reply("turn before handing over", "hand over")
    users.keep_mail("handover link", "Jon", lambda mail: "handover=" in mail["plain"])
    users.post("Jon", "handing over", "/actions", DRAW)
    offer("handing over", "Lee")

    clock = {"turn_secs": 3, "reserve_secs": 0, "on_timeout": "stand_in"}
    users.deal("vanished", ["Lee", "Robot"], first_seat=1, **clock, **SHORT)
    users.post("Robot", "vanished", "/time", {"seat": 0, "secs": 7 * 86400})
    eventually("the stand-in's move", lambda: users.view("Lee", "vanished")["active_seat"] == 0)
    offer("vanished", "Robot")

    users.deal("handed over", ["Lee", "Robot"], **SHORT)
    offer("handed over", "Robot")
    users.post("Kim", "handed over", "/join", {"invite": users.games["handed over"]["handover"]})
    users.games["handed over"]["players"] = ["Lee", "Kim"]
