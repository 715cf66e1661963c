"""What a release says of its database, which every later version must say too."""


def questions(users):
    """Who asks for what."""
    yield None, "/v1/server-key"
    for status in ["open", "playing"]:
        yield None, f"/v1/games?status={status}"
    for who in users.tokens:
        yield who, "/v1/me"
    for who in ["Alice", "Bob", "Wes"]:
        for rest in ["tokens", "webhooks", "games?waiting_on_me=true", "games?status=finished"]:
            yield who, f"/v1/me/{rest}"
    for who in ["Ivy", "Jon", "Kim", "Lee", "Robot", "Vic", "Xia", "Olga", "Pia", "Tess"]:
        for rest in ["tokens", "webhooks", "challenges", "rematches", "away", "leagues"]:
            yield who, f"/v1/me/{rest}"
    cursor = users.ask("Wes", "GET", "/v1/me/games?limit=2")["next"]
    yield "Wes", f"/v1/me/games?limit=2&cursor={cursor}"
    yield "Bob", f"/v1/me/webhooks/{users.notes['webhook']['id']}/deliveries"
    yield "Zoë", users.games["won"]["path"] + "/rematch"
    yield "Zoë", users.games["won"]["path"] + "?at=9&reveal=true"
    yield "Jon", users.games["drawn"]["path"] + "/rematch"
    yield "Jon", users.games["challenge"]["path"]
    yield "Lee", users.notes["set_aside"]
    for who in users.games["talking"]["players"]:
        yield from ((who, users.games["talking"]["path"] + rest) for rest in ["/messages", "/mute"])
    for host, game in [("Alice", "inviting"), ("Ivy", "guests"), ("Ivy", "challenge")]:
        yield host, users.games[game]["path"] + "/invitations"
    yield from about_games(users)
    yield from about_leagues(users)


def about_games(users):
    for game in users.games.values():
        path, players = game["path"], game["players"]
        yield from ((who, path) for who in [None, *players])
        host = players[0] if players else None
        view = users.ask(host, "GET", path) if host else game
        watch = f"?watch={view['watch_key']}"
        yield None, path + watch
        yield host, f"{path}/events{watch}"
        yield None, f"{path}/record{watch}"
        if path.startswith("/v1/games/"):
            yield None, f"{path}/audit{watch}"
        if "handover" in game:
            yield None, f"{path}/handover?invite={game['handover']}"


def about_leagues(users):
    for league in users.leagues.values():
        path = league["path"]
        yield from ((who, path) for who in [None, "Olga", league["members"][0], "Tess", "Yan"])
        yield None, f"{path}?invite={league['invite']}"
        for rest in ["", "/rounds/1", "/rounds/2", "/standings.csv"]:
            yield None, f"{path}{rest}?watch={league['watch_key']}"


def answers(users):
    noted = []
    for who, path in questions(users):
        status, answer = users.site.send("GET", path, users.tokens.get(who))
        # An error's code is promised, and its wording is not.
        answer = answer if status == 200 else {"code": answer["code"]}
        if path == "/v1/me/tokens":
            # Asking changes it.
            for token in answer["tokens"]:
                del token["last_used_at"]
        noted.append(
            {"who": who, "method": "GET", "path": path, "status": status, "answer": answer}
        )
    return noted
