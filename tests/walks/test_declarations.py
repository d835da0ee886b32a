"""What the explicit lists must hold, found by reading the source that they list."""

import ast
import importlib
import re
import subprocess
import sys
from pathlib import Path

from bot.client import COGS
from bot.pipeline.handlers import Handlers
from bot.ui.words import Words
from mechanics.core.errors import AnyRemedy
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import Fact
from mechanics.kinds import KINDS
from tests.declared import COMMANDS, GROUPS, REGISTRY

ROOT = Path(__file__).parents[2]
A_COMMAND = re.compile(r"(?<![\w}\])/])/([a-z][a-z -]+)")


def sources(folder):
    return sorted(ROOT.joinpath(folder).rglob("*.py"))


def defined_in(folder):
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in sources(folder))
    return [value for name in names for value in vars(importlib.import_module(name)).values()]


def subclasses(base):
    return {c for c in defined_in("mechanics") if isinstance(c, type) and issubclass(c, base)} - {base}


def test_every_kind_is_listed_and_known_without_the_bot():
    assert {cls for cls in subclasses(Entity) if "kind" in vars(cls)} == set(KINDS.values())
    check = (
        "import sys, storage.journal; sys.exit('bot' in sys.modules or 'mechanics.kinds' not in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


def test_every_modules_handlers_and_words_are_in_a_cog():
    declared = {value for value in defined_in("bot/cogs") if isinstance(value, Handlers | Words)}
    assert declared == {part for cog in COGS for part in (*cog.handlers, *cog.words)}


def test_every_fact_has_words():
    facts = {cls for cls in subclasses(Fact) if not cls.__subclasses__()}
    assert facts - REGISTRY.narrator.describers.keys() == set()


def test_every_remedy_is_used_and_has_words_that_name_real_commands():
    remedies = REGISTRY.narrator.remedies
    assert {remedy for cls in subclasses(AnyRemedy) for remedy in cls} == remedies.keys()
    for sentence in remedies.values():
        for typed in A_COMMAND.findall(sentence):
            assert any(f"{typed} ".startswith(f"{name} ") for name in (*COMMANDS, *GROUPS)), sentence
    uses = "".join(
        path.read_text(encoding="utf-8")
        for path in sources("mechanics") + sources("bot")
        if path.name != "remedies.py"
    )
    unused = [r for r in remedies if not re.search(rf"\.{r.name}\b", uses) and "SWITCH_TO" not in r.name]
    assert unused == []


def test_no_rule_names_a_slash_command():
    named = [
        f"{path.name}:{node.lineno}"
        for path in sources("mechanics")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for typed in A_COMMAND.findall(node.value)
        if typed.split()[0] in {name.split()[0] for name in COMMANDS}
    ]
    assert named == []
