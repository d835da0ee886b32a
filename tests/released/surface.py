"""All that a release offers, as plain data. `python -m tests.released.surface FILE` records it."""

import argparse
import inspect
import json
import sys
from enum import Enum
from pathlib import Path

import bot
from bot import Config, cli, create_bot
from bot.pipeline.options import Option
from mechanics.core.state.entities import Entity
from mechanics.core.state.settings import SETTINGS, Settings, values_of
from mechanics.kinds import KINDS
from storage.campaigns import Roster
from tests.declared import ACTIONS, COMMANDS, MESSAGE_COMMANDS

_BOUNDS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "maxProperties", "pattern")


def _without_none(fields):
    return {name: value for name, value in fields.items() if value is not None}


def _slash_option(sent, declared):
    """`sent` is what Discord is told, and `declared` what the bot itself enforces."""
    free_text = sent["type"] == 3 and not sent.get("choices")
    return _without_none(
        {
            "type": sent["type"],
            "required": sent["required"],
            "minimum": sent.get("min_value"),
            "maximum": sent.get("max_value"),
            "maxLength": declared.longest if free_text else None,
            "enum": [choice["value"] for choice in sent.get("choices", [])] or None,
        }
    )


def _commands(client):
    found = {}
    for slash in client.tree.walk_commands():
        if command := COMMANDS.get(slash.qualified_name):
            declared = {option.name: option for option in command.options}
            sent = slash.to_dict(client.tree)["options"]
            found[command.name] = {
                "access": command.access.name,
                "order": [option["name"] for option in sent],
                "fields": {o["name"]: _slash_option(o, declared[o["name"]]) for o in sent},
            }
    return found


def _argument(option):
    """A button carries no names, so an argument is known by its place and what it may hold."""
    if issubclass(option.type, Entity):
        kinds = [kind for kind, cls in KINDS.items() if issubclass(cls, option.type)]
        shape = {"type": "key", "enum": sorted(kinds)}
    elif issubclass(option.type, Enum):
        shape = {"type": "str", "enum": [member.value for member in option.type]}
    else:
        shape = {"type": option.type.__name__}
    return shape | {"required": option.default is inspect.Parameter.empty}


def _action(action):
    carried = [Option.of(p) for p in action.parameters if p.name not in ("values", "answers")]
    return {
        "access": action.access.name,
        "takes": "".join(p.name for p in action.parameters if p.name in ("values", "answers")),
        "places": [option.name for option in carried],
        "fields": {option.name: _argument(option) for option in carried},
    }


def _shape(node, definitions):
    """A JSON Schema with its references followed, and only what decides whether a value is accepted."""
    if "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]] | {k: v for k, v in node.items() if k != "$ref"}
    shape = {name: node[name] for name in ("type", "enum", *_BOUNDS) if name in node}
    if "properties" in node:
        shape["fields"] = {
            name: _shape(field, definitions) | {"required": name in node.get("required", [])}
            for name, field in node["properties"].items()
        }
    if "anyOf" in node:
        branches = [_shape(branch, definitions) for branch in node["anyOf"]]
        shape["anyOf"] = {branch["type"]: branch for branch in branches}
    if "prefixItems" in node:
        shape["prefixItems"] = {
            str(n): _shape(part, definitions) for n, part in enumerate(node["prefixItems"])
        }
    for name in ("items", "additionalProperties", "propertyNames"):
        if isinstance(node.get(name), dict):
            shape[name] = _shape(node[name], definitions)
    for part in node.get("patternProperties", {}).values():
        shape["additionalProperties"] = _shape(part, definitions)
    return shape


def _model(cls):
    schema = cls.model_json_schema()
    return _shape(schema, schema.get("$defs", {}))


def _flags(parser):
    flags, subcommands = {}, {}
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            subcommands = {name: _flags(child) for name, child in action.choices.items()}
        else:
            for name in action.option_strings or [action.dest]:
                flags[name] = {"required": action.required, "takes": "" if action.nargs == 0 else "a value"}
    places = [action.dest for action in parser._actions if not action.option_strings and not action.choices]
    return {"fields": flags, "places": places, "subcommands": subcommands}


def surface():
    parameters = inspect.signature(create_bot).parameters
    return {
        "commands": _commands(create_bot(Config())),
        "message commands": {name: {"access": c.access.name} for name, c in MESSAGE_COMMANDS.items()},
        "actions": {name: _action(action) for name, action in ACTIONS.items()},
        "entities": {kind: _model(cls) | {"maxItems": cls.most} for kind, cls in KINDS.items()},
        "roster": {"roster": _model(Roster)},
        "campaign settings": {
            name: {"enum": list(values_of(name)), "default": Settings().shown(name)} for name in SETTINGS
        },
        "bot settings": {
            name: shape | {"default": getattr(Config(), name)}
            for name, shape in _model(Config)["fields"].items()
        },
        "command line": _flags(cli._parser())["subcommands"],
        "python": {name: {} for name in bot.__all__}
        | {
            "create_bot": {
                "places": list(parameters),
                "fields": {name: {"required": p.default is p.empty} for name, p in parameters.items()},
            }
        },
    }


def write(path):
    """One line for each thing offered, so that a record can be read and searched."""
    sections = [
        f"{json.dumps(section)}: {{\n"
        + ",\n".join(f"  {json.dumps(name)}: {json.dumps(held[name])}" for name in sorted(held))
        + "\n}"
        for section, held in surface().items()
    ]
    with path.open("x", encoding="utf-8", newline="\n") as record:  # a release's record is never rewritten
        record.write("{\n" + ",\n".join(sections) + "\n}\n")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
