"""Accounts, with their settings, tokens and webhooks."""

from ..site import eventually
from ..users import address, in_days, unsubscribe_link


def accounts(users):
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


def settings(users):
    for name in ["Ivy", "Jon", "Kim", "Lee", "Robot"]:
        users.register(name)
        users.ask(name, "PATCH", "/v1/me", {"challenges": "anyone"})
    for name in ["Ivy", "Jon", "Kim"]:
        users.confirm_address(name)
    users.ask("Ivy", "PATCH", "/v1/me", {"time_zone": "Pacific/Honolulu"})
    users.ask("Kim", "PATCH", "/v1/me", {"turn_mail": "off", "email": address("Kimberly")})
    users.keep_mail("change of address", "Kimberly")
    users.ask("Robot", "PATCH", "/v1/me", {"program": True})
    users.ask("Uma", "PATCH", "/v1/me", {"challenges": "nobody"})

    for label, terms in [
        ("read", {"scope": "read"}),
        ("play", {"scope": "play"}),
        ("expiring", {"expires_at": in_days(1)}),
    ]:
        made = users.ask("Ivy", "POST", "/v1/me/tokens", {"label": label, **terms})
        users.tokens[f"Ivy's {label} token"] = made["token"]


def webhooks(users):
    url = users.site.hook_url
    chat = {"url": url, "format": "discord", "mention": "1234"}
    users.ask("Lee", "POST", "/v1/me/webhooks", chat)
    users.ask("Robot", "POST", "/v1/me/webhooks", {"url": url + "/gone"})
    users.deal("for a lost webhook", ["Lee", "Robot"])
    eventually(
        "the webhook to be disabled",
        lambda: users.ask("Robot", "GET", "/v1/me/webhooks")["webhooks"][0]["disabled"],
    )
    users.resign("Robot", "for a lost webhook")
