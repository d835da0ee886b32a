"""Reading a command that a person pasted, with the checks that Discord's own option boxes would make."""

import re
from collections.abc import Mapping
from typing import Any

import discord

from bot.pipeline.handlers import Command
from bot.pipeline.options import Between, Option
from mechanics.core.errors import RuleError
from mechanics.core.text import fold, listed, near_misses, whole_number

_LABEL = re.compile(r"(?<!\S)([A-Za-z][\w-]*)\s*:(?!//)")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_MOST_NAMED = 8


def is_command(line: str) -> bool:
    return re.match(r"\s*`?/\s*[A-Za-z]", line) is not None


def read(line: str, commands: Mapping[str, Command], people: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """The command's name and options, or a `RuleError` that says what to mend."""
    line = line.strip()
    if any(map(is_command, line.splitlines()[1:])):
        raise RuleError("Paste one command at a time.")
    if line.startswith("`"):  # copied from the manual's Markdown
        line = line.strip("`")
    command, rest = _command(line.removeprefix("/"), commands)
    options = {option.name: option for option in command.options}
    try:
        typed = _split(rest, command.name, options)
        values = {name: _value(options[name], text, people) for name, text in typed.items()}
        if missing := [f"“{name}”" for name in options if options[name].required and name not in typed]:
            raise RuleError(f"/{command.name} needs {listed(missing)}.")
    except RuleError as slip:
        raise RuleError(f"{slip}\nFor example: {command.usage}") from None
    return command.name, values


def _command(line: str, commands: Mapping[str, Command]) -> tuple[Command, str]:
    words = line.lower().split()
    paths = [" ".join(words[:count]) for count in range(min(3, len(words)), 0, -1)]
    for path in paths:
        if path in commands:
            return commands[path], "".join(line.split(maxsplit=len(path.split()))[len(path.split()) :])
    label = _LABEL.search(line)
    name = " ".join(line[: label.start() if label else None].lower().split()[:3]) or words[0]
    if parts := [f"/{other}" for other in commands if other.startswith(f"{name} ")]:
        more = ["others"] * (len(parts) > _MOST_NAMED)
        raise RuleError(f"/{name} needs another word: {listed(parts[:_MOST_NAMED] + more, 'or')}.")
    near = [f"/{other}" for other in near_misses(name, commands, cutoff=0.7)]
    hint = f"Did you mean {listed(near[:3], 'or')}?" if near else "Try /play or /help."
    raise RuleError(f"There is no command called “/{name[:100]}”. {hint}")


def _split(rest: str, command: str, options: Mapping[str, Option]) -> dict[str, str]:
    labels: list[re.Match[str]] = []
    for label in _LABEL.finditer(rest):
        word = label[1]
        # Free text may hold a colon of its own, so there only a lower-case word can start an option.
        in_text = bool(labels) and _is_text(options[labels[-1][1].lower()])
        if (word if in_text else word.lower()) in options:
            labels.append(label)
        elif near := (word.islower() or not in_text) and near_misses(word, options):
            raise RuleError(f"/{command} has no option called “{word}”. Did you mean “{near[0]}”?")
        elif not in_text:
            known = f"It takes {listed(options)}." if options else "It takes none."
            raise RuleError(f"/{command} has no option called “{word[:100]}”. {known}")
    starts = [label.start() for label in labels] + [len(rest)]
    if stray := rest[: starts[0]].strip():
        advice = "Put an option's name and a colon before it." if options else "It takes no options."
        raise RuleError(f"/{command} can't place “{stray[:100]}”. {advice}")
    typed: dict[str, str] = {}
    for label, end in zip(labels, starts[1:], strict=True):
        if (name := label[1].lower()) in typed:
            raise RuleError(f"“{name}” is given twice.")
        typed[name] = " ".join(rest[label.end() : end].split())
    return typed


def _is_text(option: Option) -> bool:
    return not option.choices and (option.type is str or option.suggests)


def _value(option: Option, text: str, people: Mapping[str, Any]) -> Any:
    name = f"“{option.name}”"
    if option.type in (discord.Attachment, discord.Role):
        raise RuleError(f"{name} can't be pasted. Type the command's name, and pick it from the list.")
    if not text:
        raise RuleError(f"{name} needs a value after its colon.")
    if option.choices:
        return _one_of(name, text, {choice: choice for choice in option.choices})
    if option.type is bool:
        if text.lower() not in _TRUTHS:
            raise RuleError(f"{name} must be True or False, not “{text[:100]}”.")
        return _TRUTHS[text.lower()]
    if option.type is int:
        number = whole_number(text, name)
        if (between := option.mark(Between)) and not between.low <= number <= between.high:
            raise RuleError(f"{name} must be from {between.low} to {between.high}.")
        return number
    if option.type is discord.User:
        return _one_of(name, f"@{text.removeprefix('@')}", {f"@{who}": people[who] for who in people})
    if len(text) > option.longest:
        raise RuleError(f"{name} can be at most {option.longest} characters long.")
    return text


def _one_of(name: str, text: str, choices: Mapping[str, Any]) -> Any:
    for label, value in choices.items():
        if fold(label) == fold(text):
            return value
    raise RuleError(f"{name} must be {listed(choices, 'or')}, not “{text[:100]}”.")
