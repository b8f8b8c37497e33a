"""Writes the protocol's types for the browser: `python -m harness.browser_types`. A test keeps them current."""

import json
from dataclasses import fields
from enum import EnumType
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from games.protocol.commands import Command
from games.protocol.messages import Message
from games.rules import Move

FILE = Path(__file__).parents[1] / "static" / "table" / "types.js"
PLAIN = {int: "number", float: "number", bool: "boolean", str: "string", NoneType: "null", Move: "string"}


def source() -> str:
    typedefs: dict[str, str] = {}

    def written(kind: Any) -> str:
        origin, inner = get_origin(kind), get_args(kind)
        if kind in PLAIN:
            return PLAIN[kind]
        if origin is Literal or isinstance(kind, EnumType):
            return " | ".join(map(json.dumps, inner or kind))
        if origin in (Union, UnionType):
            return " | ".join(map(written, inner))
        if origin in (list, dict):
            return f"{'Array' if origin is list else 'Record'}<{', '.join(map(written, inner))}>"
        if is_typeddict(kind):
            properties = get_type_hints(kind)
        else:
            properties = {"type": Literal[kind.type]} | {field.name: field.type for field in fields(kind)}
        optional = getattr(kind, "__optional_keys__", ())
        labelled = {f"[{name}]" if name in optional else name: each for name, each in properties.items()}
        lines = "".join(f" * @property {{{written(each)}}} {name}\n" for name, each in labelled.items())
        typedefs[kind.__name__] = f"/**\n * @typedef {{object}} {kind.__name__}\n{lines} */\n"
        return str(kind.__name__)

    unions = f"/** @typedef {{{written(Message)}}} Message */\n/** @typedef {{{written(Command)}}} Command */\n"
    heading = "// Written from games/protocol/ by `python -m harness.browser_types`.\n"
    return "\n".join([heading, *typedefs.values(), unions, "export {};\n"])


if __name__ == "__main__":
    FILE.write_text(source())
