"""Each text file here holds lines of `question => answer | answer`."""

from pathlib import Path

import pytest

from tests.bot.cogs.help.reading import answers_on


def questions_in(path):
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    pairs = [line.split(" => ") for line in lines if not line.startswith("#")]
    return [(question, {answer.strip() for answer in answers.split("|")}) for question, answers in pairs]


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.txt")), ids=lambda path: path.stem)
async def test_nine_in_ten_questions_are_answered_in_the_first_three(table, path):
    questions, misses = questions_in(path), []
    for question, wanted in questions:
        found = answers_on(await table.gm("/help", topic=question))[:3]
        if wanted.isdisjoint(found):
            misses.append(f"“{question}” found {found}, not {sorted(wanted)}")
    score = "\n".join([f"{path.name}: {len(questions) - len(misses)} of {len(questions)}", *misses])
    print(score)
    assert questions and len(misses) * 10 <= len(questions), score
