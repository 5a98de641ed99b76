"""Prints what each endpoint answers as one JSON schema, from which the scripts' types are made."""

import json
from typing import Any

from picturespace.web.main import create_app

PREFIX = "/api/v1/"


def tidied(schema: Any, is_fields: bool = False) -> Any:
    """In the draft that the generator reads, and without the title that each field repeats."""
    if isinstance(schema, list):
        return [tidied(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if is_fields:
        return {name: tidied(field) for name, field in schema.items()}
    if "$ref" in schema:
        return {"$ref": schema["$ref"]}
    if "prefixItems" in schema:
        return {"type": "array", "items": tidied(schema["prefixItems"][0])}
    return {
        key: tidied(value, key in ("properties", "schemas"))
        for key, value in schema.items()
        if key not in ("title", "minItems", "maxItems")
    }


def answers() -> dict[str, Any]:
    document = create_app().openapi()
    by_path = {
        path.removeprefix(PREFIX): next(iter(operation["responses"]["200"]["content"].values()))[
            "schema"
        ]
        for path, methods in document["paths"].items()
        for operation in methods.values()
        if path.startswith(PREFIX)
    }
    schema = {"type": "object", "properties": by_path, "required": list(by_path)}
    return tidied(schema | {"components": document["components"]}) | {"title": "Answers"}


if __name__ == "__main__":
    print(json.dumps(answers()))
