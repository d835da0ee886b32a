import re
from pathlib import Path

import pytest

from bot.config import Config
from bot.pipeline.delivery import tell
from bot.reference import reference
from mechanics.core.state.settings import SETTINGS
from tests.declared import COMMANDS, GROUPS

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/**/*.md"))]


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def test_the_command_reference_is_current():
    current = read("docs/commands.md") == reference()
    assert current, "Run make docs"


def test_the_reference_lists_every_command_once():
    assert sorted(re.findall(r"^\| `/([^`]+)`", reference(), re.MULTILINE)) == sorted(COMMANDS)


@pytest.mark.parametrize("page", PAGES)
def test_links_and_pictures_exist(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', read(page))
    assert [target for target in targets if not ((ROOT / page).parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES)
def test_quoted_commands_and_their_options_exist(page):
    for typed in re.findall(r"(?:^|(?<=[\s>])`)/([a-z][^`\n]*)", read(page), re.MULTILINE):
        name, *options = re.split(r" ([a-z_]+): ", typed)
        assert name in COMMANDS or name in GROUPS or name == "data", typed  # /data is Docker's volume
        if options:
            assert set(options[::2]) <= {option.name for option in COMMANDS[name].options}, typed


@pytest.mark.parametrize(
    ("page", "settings"), [("docs/setup.md", Config.model_fields), ("docs/gm-guide.md", SETTINGS)]
)
def test_every_setting_has_a_row(page, settings):
    assert [name for name in settings if f"| `{name}` |" not in read(page)] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_to_sections_name_a_heading(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", read(page)):
        headings = re.findall(r"^#+ (.+)", read(Path(page).parent / target if target else page), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page_and_the_rules_index_every_system():
    for index, folder in (("README.md", "docs"), ("docs/rules.md", "docs/rules")):
        assert [page for page in (ROOT / folder).glob("*.md") if f"/{page.name})" not in read(index)] == []


def test_the_architecture_names_real_files():
    paths = re.findall(r"`((?:bot|mechanics|storage|tests)/[\w/.]+)`", read("docs/architecture.md"))
    assert paths and [path for path in paths if "omen" not in path and not (ROOT / path).exists()] == []


async def test_the_guides_examples_work_in_order_from_an_empty_server(server, monkeypatch):
    refusals = []

    async def refuse(responder, sentence):
        refusals.append(sentence)
        await tell(responder, sentence)

    monkeypatch.setattr("bot.pipeline.run.tell", refuse)
    examples = re.findall(r"(?:^|`)(/[a-z -]+: [^`\n]*)", read("docs/gm-guide.md"), re.MULTILINE)
    assert len(examples) > 10
    for line in examples:
        person = server.mira if line.startswith("/character create") else server.gm
        await person(line, server.guild.create_text_channel("prep") if "prep: True" in line else None)
        assert refusals == [], line


def test_constraints_are_pins_only():
    lines = read("constraints.txt").splitlines()
    assert [line for line in lines if not re.fullmatch(r"[\w.-]+==[\w.]+", line)] == []
