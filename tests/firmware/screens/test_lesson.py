"""The lesson says only what is true, and can be finished with any controls."""

import re

import pytest

from firmware.game.roster import SCHEME
from firmware.game.rules import fits
from firmware.opponents.levels import LEVELS
from firmware.screens.lesson.scene import DOZYS_CARD
from sim import ROOT
from sim.scripted.bot import ARROWS, BUTTONS, moves
from tests import words
from tests.helpers import records, saved, screen, solo
from tools import tour
from tools.tour import AIM, CURSOR, ONE_TOUCH

LINES = (ROOT / "firmware/screens/lesson/lesson.txt").read_text().splitlines()
STEPS = [line.split("|") for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step[3])
def test_each_step_has_the_cards_that_it_claims(step):
    kind, row, piles, point, _ = step
    fitting = [(card, top) for card in row for top in piles if fits(int(card), int(top))]
    assert len(fitting) == (kind not in ("watch", "stuck", "fumble"))
    if claim := re.search(r"(\d) goes on (\d)", point):
        assert fitting == [claim.groups()]
    if kind in ("watch", "race"):
        assert fits(DOZYS_CARD, int(piles[0]))
    if kind == "race":
        assert fitting[0][1] == piles[0]
        assert piles[0] in point


def play(simulation, console, scheme, slot, pile):
    if scheme == AIM:
        tour.aim(simulation, console, ARROWS[slot], BUTTONS[pile])
    else:
        keys = ["right"] * slot + [BUTTONS[pile]] if scheme == CURSOR else [ARROWS[slot]]
        simulation.tap(console, *keys)


@pytest.mark.parametrize("own", [AIM, CURSOR, ONE_TOUCH])
def test_the_lesson_keeps_the_printed_rules_and_leads_to_the_gentlest_opponent(own):
    simulation, console = solo(scheme=own, rules={"wrap": 0, "equal": 1})
    tour.choose(simulation, console, "lesson")
    for kind, row, piles, point, after in STEPS:
        tour.wait_for_text(simulation, console, point)
        table = console.read().table
        assert table.row + table.piles == tuple(map(int, row + piles)), point
        assert after not in console.read().lines
        if kind not in ("watch", "stuck"):
            scheme = int(kind) if kind.isdigit() else own
            play(simulation, console, scheme, *(moves(table) or [(0, 0)])[0])
        tour.wait_for_text(simulation, console, after)
        assert ("locked" in console.read().table.styles) == (kind == "fumble"), point
    tour.wait_for_text(simulation, console, words.LESSON_DONE)
    simulation.advance(500)
    simulation.tap(console, "down", "a")
    assert (screen(console), LEVELS[0][0] in console.read().chosen) == ("ready", True)
    simulation.tap(console, "b")
    assert (saved(console).player().data[SCHEME], records(console)) == ((own + 1) % 3, {})


def test_a_wrong_card_is_refused_and_the_right_one_is_shown():
    simulation, console = solo()
    tour.choose(simulation, console, "lesson")
    before = console.read()
    tour.aim(simulation, console, "right", "a")
    after = console.read()
    assert (after.table.message, after.table.styles[0]) == ("NO FIT", "hinted")
    assert (after.lines, after.table.piles) == (before.lines, before.table.piles)


def test_the_intro_gives_way_to_the_lesson_by_itself():
    simulation, console = solo()
    tour.pick(simulation, console, "Learn", "a")
    assert screen(console) == "intro"
    simulation.wait_for(lambda: screen(console) == "lesson", 5000)
