"""Sloppy thumbs on the real buttons. Each case is a script: `+key`, `-key`, or milliseconds."""

import random

import pytest

from firmware.game.commands import ACTION_MASK, PLAY
from tests.helpers import BOARDS, solo
from tools import tour
from tools.tour import AIM, CURSOR, ONE_TOUCH

LEFT, DOWN, UP, RIGHT = range(4)
B, A = range(2)


class Trial:
    """A table on which no card ever moves, and a note of each play that is sent to it."""

    def __init__(self, board, scheme, item="play", stick=None):
        self.simulation, self.console = solo(board, scheme=scheme)
        if stick:
            self.console.move_stick(*stick)
            self.console.restart()
        tour.choose(self.simulation, self.console, item)
        tour.stack_deck([self.console], "462855" + "5" * 5, "460035" + "5" * 5)
        tour.deal(self.simulation, [self.console])
        self.plays, self.ages = [], []
        self.console.loop.session.step = self._note
        self.console.loop.session.events = 0
        self.console.loop.seats.opponent._think = lambda: 0

    def _note(self, *commands):
        for command in commands:
            if command:
                self.plays.append(divmod((command & ACTION_MASK) - PLAY, 2))
                self.ages.append(command >> 7)

    def run(self, script):
        self.plays.clear()
        for word in script.split():
            if word[0] in "+-":
                (self.console.press if word[0] == "+" else self.console.release)(word[1:])
            elif "," in word:
                self.console.move_stick(*(1000 * int(part) for part in word.split(",")))
            else:
                self.simulation.advance(float(word))
        self.simulation.advance(150)
        for key in list(self.console.held):
            self.console.release(key)
        self.simulation.advance(203.7)  # so that the next script starts at another phase
        return list(self.plays)

    def check(self, cases):
        for name, (script, plays) in cases.items():
            for phase in range(4):
                assert self.run(script) == plays, f"{name}, phase {phase}"


@pytest.mark.parametrize("board", BOARDS)
def test_aim(board):
    Trial(board, AIM).check(
        {
            "direction, then button": ("+down 40 +a", [(DOWN, A)]),
            "both at once": ("+up +b", [(UP, B)]),
            "button a little early": ("+b 45 +right", [(RIGHT, B)]),
            "button too early": ("+b 80 +right", []),
            "two taps on one direction": ("+left 30 +b 40 -b 40 +a", [(LEFT, B), (LEFT, A)]),
            "let go just after the button": ("+left 60 +a 8 -left", [(LEFT, A)]),
            "a diagonal": ("+left +up 40 +a", []),
            "a roll": ("+left 80 +down 20 +a 10 -left", [(DOWN, A)]),
            "a bouncing button": ("+up 30 +a 1 -a 1 +a 2 -a 1 +a 50 -a 6 +a 6 -a", [(UP, A)]),
            "spring-back": ("+left 80 -left 12 +right 5 +a 20 -right", []),
            "a real reversal": ("+left 80 -left 12 +right 20 +a", [(RIGHT, A)]),
        }
    )


@pytest.mark.parametrize("board", BOARDS)
def test_one_touch(board):
    Trial(board, ONE_TOUCH).check(
        {
            "fits both, so own pile": ("+left", [(LEFT, B)]),
            "fits only the other": ("+up", [(UP, A)]),
            "fits neither": ("+right", [(RIGHT, B)]),
            "held": ("+down 900", [(DOWN, B)]),
            "a ragged diagonal": ("+left 12 +up 90 -left 30 -up", []),
            "a roll": ("+left 80 +down 30 -left", [(LEFT, B), (DOWN, B)]),
            "a wobble": ("+left 80 +down 30 -down", [(LEFT, B)]),
            "spring-back": ("+left 80 -left 12 +right 30 -right", [(LEFT, B)]),
            "bounce": ("+left 1 -left 1 +left 70 -left 12 +left 40", [(LEFT, B)]),
            "two taps": ("+left 60 -left 60 +left", [(LEFT, B)] * 2),
            "buttons do nothing": ("+a 40 +b", []),
        }
    )


@pytest.mark.parametrize("board", BOARDS)
def test_the_cursor_wraps_and_skips_empty_slots(board):
    trial = Trial(board, CURSOR)
    assert trial.run("+a") == [(LEFT, A)]
    assert trial.run("+left 80 -left 10 +right 25 -right 80 +b") == [(RIGHT, B)]
    trial.console.loop.session.match.table.rows[0][LEFT] = 10
    assert trial.run("+right 60 +a") == [(DOWN, A)]
    assert trial.run("+right +up 60 -right -up 30 +a") == [(DOWN, A)]


def test_a_stick_that_rests_off_centre_is_centred_at_power_on():
    trial = Trial("pygamer", ONE_TOUCH, stick=(41_000, 25_000))
    trial.check(
        {
            "a slight lean": ("53,25 80 41,25", []),
            "a trembling thumb": ("58,25 40 55,25 40 58,25 40 55,25 40 41,25", [(RIGHT, B)]),
            "not quite straight": ("2,36 80 41,25", [(LEFT, B)]),
        }
    )


def test_a_button_with_no_direction_shows_a_hint():
    trial = Trial("pygamer", AIM)
    assert trial.run("+a") == []
    assert trial.console.read().table.message == "USE ARROW"


def test_an_early_button_is_timed_from_its_direction():
    trial = Trial("pybadge", AIM)
    trial.run("+a 50 +up")
    assert trial.ages[0] <= 10


@pytest.mark.parametrize("board", BOARDS)
def test_two_on_one_console_each_step_and_play(board):
    trial = Trial(board, AIM, "two")
    assert trial.run("+left 60 -left 90 +right") == [(DOWN, B)]
    assert trial.run("+a") == [(LEFT, A)]
    assert trial.run("+b 40 -b 40 +a") == [(DOWN, B)]


def test_on_one_console_a_button_has_no_head_start_over_a_direction():
    trial = Trial("pybadge", AIM, "two")
    trial.run("+a +right")
    assert trial.ages[0] == trial.ages[1]


def test_keys_held_from_the_last_screen_play_nothing():
    simulation, console = solo("pybadge", scheme=ONE_TOUCH)
    tour.choose(simulation, console, "play")
    tour.stack_deck([console], "444455", "000000")
    console.press("up")
    console.press("a")
    simulation.advance(5000)
    assert console.read().table.cards_left[0] == 5


def bouncing(script, rng):
    """Each contact chatters for up to 12 ms as it closes or opens."""
    words = []
    for word in script.split():
        words.append(word)
        if word[0] in "+-":
            undo = ("-" if word[0] == "+" else "+") + word[1:]
            for _ in range(rng.randint(1, 2)):
                words += [f"{rng.uniform(0.2, 3):.1f}", undo, f"{rng.uniform(0.2, 3):.1f}", word]
    return " ".join(words)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(
    ("scheme", "item", "script", "slots"),
    [
        (AIM, "play", "+up 40 +a 60 -a 40 -up", [UP]),
        (AIM, "play", "+a 10 +up 60 -up 10 -a", [UP]),
        (AIM, "play", "+up 40 +b 40 -b 40 +b 40 -b -up", [UP, UP]),
        (CURSOR, "play", "+right 60 -right 60 +a 60 -a +left 60 -left", [DOWN]),
        (ONE_TOUCH, "play", "+down 60 -down", [DOWN]),
        (ONE_TOUCH, "play", "+down 60 -down 60 +down 60 -down", [DOWN, DOWN]),
        (AIM, "two", "+right 60 -right", [LEFT]),
        (AIM, "two", "+a 60 -a", [LEFT]),
    ],
)
def test_bouncing_contacts_neither_add_a_card_nor_lose_one(scheme, item, script, slots, board):
    trial = Trial(board, scheme, item)
    for seed in range(12):
        bounced = bouncing(script, random.Random(seed))
        assert [slot for slot, _ in trial.run(bounced)] == slots, f"seed {seed}: {bounced}"


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("scheme", [AIM, CURSOR, ONE_TOUCH])
def test_the_console_sleeps_while_the_thumbs_are_still(board, scheme):
    trial = Trial(board, scheme)
    loop, naps_ms = trial.console.loop, []
    poll = loop.poll
    loop.poll = lambda: naps_ms.append(poll()) or naps_ms[-1]
    for script in ("", "+a", "-a +left", "+up"):
        trial.run(f"{script} 100")
        naps_ms.clear()
        trial.simulation.advance(100)
        assert 10 <= len(naps_ms) <= 50, script  # for each tick, and a few times between
