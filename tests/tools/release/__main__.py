"""Has a release's binary write a database, and saves that with its answers.

scripts/freeze-release runs this.
"""

import json
import re
import sys
import tempfile
import time
from pathlib import Path

from . import story
from .site import Site, eventually
from .users import Users

# psql's own commands, comments, and settings that some versions of Postgres do not have.
NOT_PORTABLE = re.compile(r"^(\\|--|SET |SELECT pg_catalog\.set_config).*\n", re.MULTILINE)


def questions(users, webhook):
    """Who asks for what."""
    yield None, "/v1/server-key"
    for status in ["open", "playing"]:
        yield None, f"/v1/games?status={status}"
    for who in users.tokens:
        yield who, "/v1/me"
    for who in ["Alice", "Bob", "Wes"]:
        for rest in ["tokens", "webhooks", "games?waiting_on_me=true", "games?status=finished"]:
            yield who, f"/v1/me/{rest}"
    cursor = users.ask("Wes", "GET", "/v1/me/games?limit=2")["next"]
    yield "Wes", f"/v1/me/games?limit=2&cursor={cursor}"
    yield "Bob", f"/v1/me/webhooks/{webhook['id']}/deliveries"
    yield "Zoë", users.games["won"]["path"] + "/rematch"
    yield "Zoë", users.games["won"]["path"] + "?at=9&reveal=true"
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


def answers(users, webhook):
    noted = []
    for who, path in questions(users, webhook):
        status, answer = users.site.send("GET", path, users.tokens.get(who))
        # An error's code is promised, and its wording is not.
        answer = answer if status == 200 else {"code": answer["code"]}
        noted.append(
            {"who": who, "method": "GET", "path": path, "status": status, "answer": answer}
        )
    return noted


def pending(users):
    """The deliveries that the next version must make. Other deadline warnings are days away."""
    unannounced = users.games["unannounced"]["path"].split("/")[-1]
    return users.site.rows(
        f"""SELECT delivery_id AS id, email, message ->> 'type' AS type,
                   message ->> 'game_id' AS game_id, message ->> 'in_reply_to' AS in_reply_to
            FROM outbox
            WHERE status = 'pending' AND (attempts > 0 OR message ->> 'game_id' = '{unannounced}')
            ORDER BY created_at"""
    )


def one_item_a_line(notes):
    def line(value):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    def block(value):
        if isinstance(value, list):
            return "[\n" + ",\n".join(map(line, value)) + "\n]"
        if isinstance(value, dict):
            return "{\n" + ",\n".join(f"{line(k)}:{line(v)}" for k, v in value.items()) + "\n}"
        return line(value)

    return "{\n" + ",\n".join(f"{line(k)}:{block(v)}" for k, v in notes.items()) + "\n}\n"


def freeze(site, folder):
    users = Users(site)
    story.people(users)
    story.ended_games(users)
    story.games_in_play(users)
    story.stacking_games(users)
    handled_reply = story.mail(users)
    webhook = story.undelivered(users)

    # After its second failure a delivery rests for 30 seconds, and so does the database.
    restless = "SELECT 1 FROM outbox WHERE due_at < now() + interval '21 s'"
    eventually("deliveries to fail twice", lambda: not site.rows(restless))
    notes = {
        "millis": int(time.time() * 1000),
        "webhook": {"url": site.hook_url, "secret": webhook["secret"]},
        "handled_reply": handled_reply,
        "tokens": users.tokens,
        "games": users.games,
        "mails": users.mails,
        "pending": pending(users),
        "repeats": users.repeats,
        "answers": answers(users, webhook),
    }
    dump = site.postgres("pg_dump", "--no-owner", "--no-privileges", "--rows-per-insert=1000")
    assert answers(users, webhook) == notes["answers"], "the database changed while it was dumped"

    dump = re.sub(r"\n{3,}", "\n\n", NOT_PORTABLE.sub("", dump)).strip() + "\n"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "database.sql").write_text(dump, encoding="utf-8")
    (folder / "answers.json").write_text(one_item_a_line(notes), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Site() as site:
        site.start(sys.argv[1], Path(scratch) / "data")
        freeze(site, Path(sys.argv[2]))
