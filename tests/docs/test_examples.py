"""The worked examples of docs/architecture.md, made in a copy of the firmware and then played."""

import os
import shutil
import subprocess
import sys

import pytest

from spit.paths import ROOT
from tests.docs.manual import blocks

PAGE = "firmware/screens/home/lucky.py"

# In a Python of its own, which finds the copy first.
START = """
from tests.helpers import *
from tools.tour import pick
simulation, console = solo("pybadge")
"""


def apply(diff, folder):
    """Its first line names the file. The rest must match in exactly one place."""
    heading, *lines = diff.splitlines(keepends=True)
    path = folder / heading.removeprefix("+++ ").strip()
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    text = path.read_text(encoding="utf-8")
    if new in text:  # a reader has made this example
        return
    assert text.count(old) == 1, f"the manual's change no longer fits {path.name}:\n{diff}"
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture
def copy(tmp_path):
    shutil.copytree(ROOT / "firmware", tmp_path / "firmware")
    for diff in blocks("architecture.md", "diff"):
        apply(diff, tmp_path)
    (page,) = blocks("architecture.md", "python")
    (tmp_path / PAGE).write_text(page, encoding="utf-8")
    return tmp_path


def python(folder, *arguments, **variables):
    command, environment = [sys.executable, *arguments], os.environ | variables
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def play(folder, script):
    run = python(folder, "-c", START + script, PYTHONPATH=str(ROOT))
    assert run.returncode == 0, run.stderr
    return run.stdout.splitlines()


def test_the_page_opens_from_the_menu_and_keeps_its_setting(copy):
    script = """
pick(simulation, console, "Lucky card", "a", "left", "left", "a")
print(console.read().heading, console.read().chosen)
simulation.tap(console, "b")
print(screen(console), console.saved[15])
console.restart()
simulation.advance(500)
pick(simulation, console, "Lucky card", "a")
print(console.read().chosen)
"""
    assert play(copy, script) == ["LUCKY CARD Number < 9 >", "menu 9", "Number < 9 >"]


def test_mypy_passes_the_page_and_catches_a_misspelt_part(copy):
    pytest.importorskip("mypy", reason='mypy is missing: pip install -e ".[lint]"')
    page, planted = copy / PAGE, (copy / PAGE).with_name("planted.py")
    planted.write_text(page.read_text().replace("parts.store", "parts.stor", 1))
    options = "--strict", "--follow-imports=silent", "--no-error-summary"
    run = python(copy, "-m", "mypy", *options, page, planted, MYPYPATH=str(ROOT / "stubs"))
    (error,) = run.stdout.splitlines()
    assert "planted.py" in error
    assert '"Parts" has no attribute "stor"' in error


def test_the_opponent_is_on_the_ladder_and_plays(copy):
    script = """
pick(simulation, console, "Climb the ladder", "a")
pick(simulation, console, "Blur", "a")
print("Blur" in console.read().text)
tour.deal(simulation, [console])
simulation.wait_for(lambda: console.read().table.cards_left[1] < 28)
"""
    assert play(copy, script) == ["True"]


def test_the_house_rule_is_on_the_ready_screen_and_is_obeyed(copy):
    script = """
simulation.tap(console, "a")
pick(simulation, console, "Lockouts", "right")
print(console.read().chosen, console.loop.session.lobby.rules["growing"])
for growing in (1, 0):
    session = started("9111" + "5" * 8, "4111" + "5" * 8, growing=growing)
    for _ in range(2):
        idle(session, 50)
        session.step(play(0, 0), 0)
    print(session.match.lockouts[0])
"""
    assert play(copy, script) == ["Lockouts < Stay short > 0", "80", "40"]
