"""Changes the project's own document in each way that must, or must not, count as a break."""

import copy
import unittest
from pathlib import Path

from openapi_breaks import breaks, read

DOCUMENT = read(Path(__file__).parents[2] / "openapi.yaml")
GAME = ("paths", "/v1/games/{id}", "get")
REMATCH = ("paths", "/v1/games/{id}/rematch")


def schema(name, *rest):
    return ("components", "schemas", name, *rest)


def after(path, change):
    document = node = copy.deepcopy(DOCUMENT)
    for step in path:
        node = node[step]
    change(node)
    return "\n".join(breaks(DOCUMENT, document))


def drop(key):
    return lambda node: node.pop(key)


def put(**fields):
    return lambda node: node.update(fields)


def add(item):
    return lambda items: items.append(item)


def parameter(required):
    return {"name": "new", "in": "query", "required": required, "schema": {"type": "string"}}


BREAKS = [
    (("paths",), drop("/v1/sign-in"), "POST /v1/sign-in: lost"),
    (REMATCH, drop("get"), "GET /v1/games/{id}/rematch: lost"),
    ((*REMATCH, "post", "responses"), drop("201"), "response 201: lost"),
    (GAME, put(operationId="other"), "operationId get_game: lost"),
    ((*GAME, "parameters"), drop(1), "query parameter at: lost"),
    ((*GAME, "parameters", 1), put(required=True), "now query parameter at is required"),
    ((*GAME, "parameters"), add(parameter(required=True)), "now query parameter new is required"),
    (("webhooks",), drop("notice"), "webhook POST notice: lost"),
    (schema("NoticeData", "properties"), drop("game_id"), ".data .game_id: lost"),
    (schema("BotRequest", "properties"), drop("level"), "body application/json .level: lost"),
    (schema("BotRequest"), put(required=["level"]), "now .level is required"),
    (schema("BotLevel", "enum"), drop(0), "value easy: lost"),
    (schema("View", "properties"), drop("seq"), "response 200 application/json .seq: lost"),
    (schema("Profile"), put(required=[]), ".name always present: lost"),
    (schema("Profile", "properties", "name"), put(type="integer"), ".name type string: lost"),
    (schema("Profile", "properties", "name"), put(type=["string", "null"]), "now it may be null"),
    (schema("Action", "oneOf"), drop(0), "variant draw: lost"),
    (schema("Action", "oneOf", 1, "properties"), drop("card"), "variant play .card: lost"),
]

ADDITIONS = [
    (("paths",), put(new=DOCUMENT["paths"]["/v1/players"])),
    ((*GAME, "parameters"), add(parameter(required=False))),
    (GAME, put(description="Other words.")),
    (schema("BotLevel", "enum"), add("new")),
    (schema("BotRequest", "properties"), put(new={"$ref": "#/components/schemas/Addressee"})),
    (schema("Profile", "properties"), put(new={"$ref": "#/components/schemas/Profile"})),
    (schema("Addressee"), put(required=[])),
    (schema("Action", "oneOf"), list.reverse),
]


class Breaks(unittest.TestCase):
    def test_each_break_is_named(self):
        for path, change, words in BREAKS:
            with self.subTest(words):
                self.assertIn(words, after(path, change))

    def test_additions_are_allowed(self):
        for path, change in ADDITIONS:
            with self.subTest(path):
                self.assertEqual(after(path, change), "")


if __name__ == "__main__":
    unittest.main()
