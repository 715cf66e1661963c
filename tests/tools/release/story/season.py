"""A league in its second round, and one in its first."""

from ..users import SHORT, address

MEMBERS = ["Pia", "Quin", "Ray", "Sam", "Tess", "Ugo", "Val"]


def found(users, league, members):
    created = users.ask("Olga", "POST", "/v1/leagues", {"name": league}, key=league)
    path = f"/v1/leagues/{created['id']}"
    for who in members:
        users.ask(who, "POST", f"{path}/join", {"invite": created["invite"]})
    users.ask("Olga", "PUT", f"{path}/webhook", {"url": users.site.hook_url, "format": "slack"})
    users.leagues[league] = {
        "path": path,
        "members": list(members),
        "invite": created["invite"],
        "watch_key": created["watch_key"],
    }
    return users.leagues[league]


def start_round(users, league, tables):
    """Notes its tables under the names in `tables`, with nobody seated."""
    path, names = users.leagues[league]["path"], {id: name for name, id in users.ids.items()}
    started = users.ask("Olga", "POST", f"{path}/rounds", {"seats": 2, **SHORT}, key=tables[0])
    for name, table in zip(tables, started["tables"], strict=True):
        users.games[name] = {
            "path": f"/v1/games/{table['game_id']}",
            "players": [],
            "awaited": [names[player] for player in table["players"]],
            "watch_key": users.leagues[league]["watch_key"],
        }


def sit_down(users, table):
    for who in list(users.games[table]["awaited"]):
        users.accept(who, table)


def under_way(users):
    """Yan left before round 1, and Tess was removed after it."""
    for name in ["Olga", *MEMBERS]:
        users.register(name)
        users.confirm_address(name)
    users.register("Yan")
    league = found(users, "Friday club", [*MEMBERS, "Yan"])
    path = league["path"]
    users.ask("Yan", "POST", f"{path}/leave")

    first = [f"round 1, table {number}" for number in [1, 2, 3]]
    start_round(users, "Friday club", first)
    for table in first:
        sit_down(users, table)
    users.play(first[0])
    for table in first[1:]:
        for who in users.games[table]["players"][1:]:
            users.resign(who, table)

    users.ask("Olga", "DELETE", f"{path}/members/{users.ids['Tess']}")
    league["members"] = [name for name in MEMBERS if name != "Tess"]
    league["replaced_invite"] = league["invite"]
    league["invite"] = users.ask("Olga", "POST", f"{path}/invite")["invite"]
    users.ask("Olga", "POST", f"{path}/invitations", {"email": address("Zed")})
    users.keep_mail("league invitation", "Zed")

    users.settle()
    start_round(users, "Friday club", ["round 2, ended", "round 2, in play", "round 2, waiting"])
    prompt, late = users.games["round 2, waiting"]["awaited"]
    users.keep_mail("league challenge", late)
    users.accept(prompt, "round 2, waiting")
    sit_down(users, "round 2, ended")
    sit_down(users, "round 2, in play")
    users.play("round 2, in play", until=lambda view: view["turn"] >= 3)
    found(users, "Monday club", ["Wes", "Zoë"])


def unannounced(users):
    """Gives the leagues' channels a result and a round to tell of, and invites one more."""
    users.resign(users.games["round 2, ended"]["players"][0], "round 2, ended")
    start_round(users, "Monday club", ["Monday's table"])
    path = users.leagues["Friday club"]["path"]
    users.ask("Olga", "POST", f"{path}/invitations", {"email": address("Zia")})
