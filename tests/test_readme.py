"""Runs the examples in the README, in docs/ and in `--help`.

A block's language says what is done with it:

    python     run. One that has no import continues the one before. Its `test_` functions are called
    text       what that Python prints, where ... stands for anything
    console    each command after a $ is run, and prints what follows it
    sh, none   each `ptxedsl` command is parsed, as are those in the prose

A block that starts with a comment such as `# kernels.py` is also saved under that name.
"""

import doctest
import linecache
import os
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path
from unittest import mock

import attrs
import pytest
import typer
from hypothesis import settings
from typer.testing import CliRunner

from ptxedsl import runtime
from ptxtools import cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
COMMANDS = typer.main.get_command(cli.app).commands
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
FILE_NAME = re.compile(r"(?:#|//) (\w+\.\w+)\n")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@attrs.define
class Example:
    page: Path
    code: str
    printed: str = ""


def blocks(page):
    return FENCE.findall(page.read_text("utf-8"))


def prose(page):
    return FENCE.sub("", page.read_text("utf-8"))


def examples(page):
    found = []
    for language, text in blocks(page):
        if language == "python" and (not found or re.search(r"^(import|from) ", text, re.MULTILINE)):
            found.append(Example(page, text))
        elif language == "python":
            found[-1].code += text
        elif language == "text":
            found[-1].printed += text
    return found


def assert_prints(shown, printed):
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.OutputChecker().check_output(shown, printed, flags), printed


def parse(line):
    name, *arguments = shlex.split(line, comments=True)[1:]
    COMMANDS[name].make_context(name, arguments)


@pytest.fixture
def enter(tmp_path, monkeypatch):
    """Moves to a folder that has a page's files."""

    def save_files(page):
        for _, text in blocks(page):
            if name := FILE_NAME.match(text):
                Path(name[1]).write_text(text, "utf-8")

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PTXEDSL_TARGET", raising=False)
    linecache.clearcache()
    with mock.patch.dict(os.environ):
        yield save_files


@pytest.mark.parametrize(
    "example",
    [example for page in PAGES for example in examples(page)],
    ids=lambda example: f"{example.page.name}-",
)
def test_python_runs_and_prints_what_is_shown(example, enter, capsys):
    if "import torch" in example.code:
        pytest.importorskip("torch")
    if '"cuda"' in example.code and runtime.device().gpu is None:
        pytest.skip("it needs a GPU")
    enter(example.page)
    script = name[1] if (name := FILE_NAME.match(example.code)) else "example.py"
    Path(script).write_text(example.code, "utf-8")
    if "import triton" in example.code:  # standing in for Triton cannot be undone
        done = subprocess.run([sys.executable, script], stdout=subprocess.PIPE, text=True, check=True)
        printed = done.stdout
    else:
        for key, value in runpy.run_path(script).items():
            if key.startswith("test_"):
                settings(max_examples=5)(value)()
        printed = capsys.readouterr().out
    assert_prints(example.printed or "...", printed)


@pytest.mark.parametrize(
    ("page", "session"),
    [
        pytest.param(page, text, id=f"{page.name}-")
        for page in PAGES
        for language, text in blocks(page)
        if language == "console"
    ],
)
def test_a_console_session_goes_as_shown(page, session, enter):
    enter(page)
    define = f'ptxedsl() {{ {shlex.quote(sys.executable)} -m ptxtools "$@"; }}; exec 2>&1'
    for step in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        line, _, shown = step.partition("\n")
        done = subprocess.run(f"{define}; {line}", shell=True, stdout=subprocess.PIPE, text=True)
        assert_prints(shown, done.stdout)
        assert (done.returncode != 0) == ("error" in shown)


@each_page
def test_commands_are_ones_that_we_take(page):
    for language, text in blocks(page):
        assert language in ("python", "text", "console", "sh", "") or FILE_NAME.match(text)
        for line in re.findall(r"(?:^|&& |=\S+ )(ptxedsl .*)", text * (language in ("sh", "")), re.MULTILINE):
            parse(line)
    for line in re.findall(r"`(?:\w+=\S+ )*(ptxedsl [a-z][^`]*)`", prose(page)):
        try:
            parse(line)
        except typer.BadParameter as error:  # prose may name a command without its arguments
            assert error.format_message().startswith("Missing"), line


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_help_has_an_example_that_we_take(name):
    shown = CliRunner().invoke(cli.app, [*name.split(), "--help"], env={"COLUMNS": "200"}).output
    lines = re.findall(rf"^ *[A-Z][\w ]*: (ptxedsl {name}.*)", shown, re.MULTILINE)
    assert lines
    for line in lines:
        parse(line)


@each_page
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", prose(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-").lower() for each in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in prose(PAGES[0])] == []
