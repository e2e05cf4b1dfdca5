"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
QUESTIONS = re.findall(r"^\|.*\| `([^`]+ [^`]+)` \|$", (ROOT / "docs" / "questions.md").read_text("utf-8"), re.M)


@pytest.mark.parametrize("question", QUESTIONS)
def test_each_example_question_is_answered(desk, question):
    assert desk.ask(question).status == "answered"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_code_run_and_links_resolve(page):
    text = page.read_text("utf-8")
    for language, block in re.findall(r"```(sh|python)\n(.*?)```", text, re.S):
        lines = [
            shlex.split(line.removeprefix("uv run "), comments=True) for line in block.splitlines() if language == "sh"
        ]
        calls = [["-m", "finswarm.app", *line[1:]] for line in lines if line[0] == "finswarm" and line[1] != "demo"]
        for call in calls if language == "sh" else [["-P", "-c", block]]:
            done = subprocess.run([sys.executable, *call], cwd=ROOT, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr

    links = re.findall(r"\]\((?!http)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
