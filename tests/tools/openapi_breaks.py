"""Lists what an OpenAPI document breaks of an earlier one, and exits with 1 if it breaks anything.

Usage: openapi_breaks.py OLD NEW

Each document is flattened into facts, with references resolved, so moving a field between schemas
is no change. A fact is a path of words, such as ("GET /v1/me", "response 200", ..., ".name").
"""

import sys
from pathlib import Path

import yaml

METHODS = {"get", "put", "post", "delete", "options", "head", "patch", "trace"}


class Facts:
    def __init__(self, document):
        self.document = document
        # What a client may rely on. None may be lost.
        self.offers = {(f"schema {name}",) for name in document["components"]["schemas"]}
        # What a client must do or put up with, and the offer that it burdens. None may be added to
        # an old offer.
        self.demands = set()
        for section, prefix in [("paths", ""), ("webhooks", "webhook ")]:
            for name, item in document.get(section, {}).items():
                for method in METHODS & item.keys():
                    at = (f"{prefix}{method.upper()} {name}",)
                    self.operation(at, item, item[method], client_asks=section == "paths")

    def resolve(self, node):
        while "$ref" in node:
            steps, node = node["$ref"].split("/")[1:], self.document
            for step in steps:
                node = node[step]
        return node

    def operation(self, at, item, operation, client_asks):
        self.offers |= {at, (*at, f"operationId {operation.get('operationId')}")}
        for parameter in item.get("parameters", []) + operation.get("parameters", []):
            parameter = self.resolve(parameter)
            name = f"{parameter['in']} parameter {parameter['name']}"
            self.part(at, name, parameter.get("required"), client_asks)
            self.schema((*at, name), parameter["schema"], client_asks)
        if body := self.resolve(operation.get("requestBody", {})):
            self.part(at, "body", body.get("required"), client_asks)
            self.content((*at, "body"), body, client_asks)
        for status, response in operation["responses"].items():
            self.content((*at, f"response {status}"), self.resolve(response), not client_asks)

    def part(self, at, name, required, client_writes):
        self.offers.add((*at, name))
        if required and client_writes:
            self.demands.add((at, f"{name} is required"))
        elif required:
            self.offers.add((*at, name, "always present"))

    def content(self, at, message, client_writes):
        self.offers.add(at)
        for media_type, media in message.get("content", {}).items():
            self.schema((*at, media_type), media.get("schema", {}), client_writes)

    def schema(self, at, schema, client_writes, within=()):
        schema = self.resolve(schema)
        self.offers.add(at)
        if any(schema is outer for outer in within):
            return

        def descend(child, *words):
            self.schema((*at, *words), child, client_writes, (*within, schema))

        types = schema.get("type", [])
        for name in [types] if isinstance(types, str) else types:
            if client_writes or name != "null":
                self.offers.add((*at, f"type {name}"))
            if not client_writes:
                self.demands.add((at, f"it may be {name}"))
        values = schema.get("enum", []) + schema.get("x-extensible-enum", [])
        self.offers |= {(*at, f"value {value}") for value in values}
        for name, field in schema.get("properties", {}).items():
            self.part(at, f".{name}", name in schema.get("required", []), client_writes)
            descend(field, f".{name}")
        for keyword in ["items", "additionalProperties"]:
            if isinstance(schema.get(keyword), dict):
                descend(schema[keyword], keyword)
        for part in schema.get("allOf", []):
            descend(part)
        for variant in schema.get("oneOf", []) + schema.get("anyOf", []):
            descend(variant, *self.tag(variant))

    def tag(self, variant):
        """Tells a variant from its siblings, so that one cannot stand in for another's field."""
        field = self.resolve(variant).get("properties", {}).get("type", {})
        values = self.resolve(field).get("enum", [])
        return [f"variant {values[0]}"] if len(values) == 1 else []


def breaks(old_document, new_document):
    old, new = Facts(old_document), Facts(new_document)
    lost = old.offers - new.offers
    # What went with its parent is not worth a line.
    found = [f"{' '.join(fact)}: lost" for fact in lost if fact[:-1] not in lost]
    added = new.demands - old.demands
    return sorted(found + [f"{' '.join(at)}: now {it}" for at, it in added if at in old.offers])


def read(path):
    return yaml.safe_load(Path(path).read_text(encoding="utf-8"))


if __name__ == "__main__":
    old, new = sys.argv[1:]
    if found := breaks(read(old), read(new)):
        sys.exit("\n".join([f"{new} breaks {old}:", *found]))
    print(f"{new} keeps all of {old}.")
