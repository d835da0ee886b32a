"""The architecture's worked example, applied to a copy of the project and run there."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^ *```(python|diff)\n *# (\S+)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)


def patched(text, diff):
    """Each hunk's unmarked lines must stand once in the file."""
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
        assert text.count(old) == 1, hunk
        text = text.replace(old, new)
    return text


def test_the_worked_example_runs(tmp_path):
    for name in ("bot", "mechanics", "storage", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("pyproject.toml", "conftest.py"):
        shutil.copy(ROOT / name, tmp_path)
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    for language, name, body in BLOCK.findall(page):
        path = tmp_path / name
        if language == "diff":
            body = re.sub("(?m)^   ", "", body)
            path.write_text(patched(path.read_text(encoding="utf-8"), body), encoding="utf-8")
        else:
            path.parent.mkdir(exist_ok=True)
            path.with_name("__init__.py").touch()
            path.write_text(dedent(body), encoding="utf-8")
    tests = ["tests/bot/cogs/omen", "tests/walks/test_declarations.py"]
    done = subprocess.run([sys.executable, "-m", "pytest", "-q", *tests], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()
