"""Stars, locked opponents and the top of the ladder."""

import pytest

from firmware.opponents.levels import LEVELS, LOCKED_LEVELS
from firmware.saves import player
from tests import words
from tests.helpers import QUICK_WIN, on_ladder, records, saved, screen, solo, win_quickly
from tools import tour

NAMES = [level[0] for level in LEVELS]
A_WIN, BY_FIVE, NO_FUMBLE = 1, 2, 4


def stars(console, level):
    return saved(console).player().data[on_ladder(level)[0] + player.STARS]


def beat(level, packs=QUICK_WIN, fumbles=False, **choices):
    simulation, console = solo(**choices)
    tour.choose(simulation, console, "ladder")
    tour.pick(simulation, console, NAMES[level], "a")
    tour.stack_deck([console], *packs)
    tour.deal(simulation, [console])
    if fumbles:
        tour.aim(simulation, console, "right", "b")
        simulation.advance(400)
    win_quickly(simulation, console)
    return simulation, console


@pytest.mark.parametrize(
    ("their_pack", "fumbles", "earned"),
    [
        ("00000", True, A_WIN),
        ("00000", False, A_WIN | NO_FUMBLE),
        ("000000", True, A_WIN | BY_FIVE),
    ],
)
def test_each_star_is_earned_by_its_own_feat(their_pack, fumbles, earned):
    _, console = beat(0, (QUICK_WIN[0], their_pack), fumbles)
    assert [stars(console, level) for level in (0, 1)] == [earned, 0]


def test_a_star_is_kept_through_a_worse_win():
    _, console = beat(0, fumbles=True, records={on_ladder(0)[0] + player.STARS: BY_FIVE})
    assert stars(console, 0) == A_WIN | BY_FIVE


def test_a_locked_opponent_cannot_be_reached():
    simulation, console = solo(level=LOCKED_LEVELS[0] - 1)
    tour.choose(simulation, console, "ladder")
    for name in NAMES[LOCKED_LEVELS[0] :]:
        tour.pick(simulation, console, words.LOCKED.format(name), "a")
        assert screen(console) == "ladder"
    tour.pick(simulation, console, NAMES[LOCKED_LEVELS[0] - 1], "a", "right")
    assert NAMES[0] in console.read().chosen


def test_a_win_offers_the_next_opponent_and_opens_only_that_one():
    simulation, console = beat(LOCKED_LEVELS[0] - 1)
    tour.wait_for_text(
        simulation, console, words.OFFER_LEVEL.format(NAMES[LOCKED_LEVELS[0]]), 10_000
    )
    simulation.tap(console, "right")
    assert NAMES[LOCKED_LEVELS[0]] in console.read().chosen
    assert not saved(console).player().has_opened(LOCKED_LEVELS[0] + 1)


def test_a_guests_win_offers_no_opponent_that_is_still_locked():
    simulation, console = solo(level=LOCKED_LEVELS[0] - 1)
    tour.choose(simulation, console, "play")
    tour.pick(simulation, console, words.WHO_PLAYS, "a", "right", "a")
    tour.stack_deck([console], *QUICK_WIN)
    tour.deal(simulation, [console])
    win_quickly(simulation, console)
    simulation.tap(console, "right")
    assert (screen(console), records(console)) == ("result", {})


@pytest.mark.parametrize("wins_before", [0, 1])
def test_the_first_win_at_the_top_is_celebrated(wins_before):
    top = len(LEVELS) - 1
    before = {on_ladder(level)[0]: 1 for level in range(top)} | {on_ladder(top)[0]: wins_before}
    simulation, console = beat(top, records=before)
    simulation.tap(console, "a")
    assert (words.CLIMBED.format("You") in console.read().lines) == (not wins_before)


@pytest.mark.parametrize(
    ("rules", "counts"), [({"all_play": 1, "match": 3}, True), ({"deck": 40}, False)]
)
def test_only_a_rule_that_changes_the_game_spoils_a_best_time(rules, counts):
    _, console = beat(0, rules=rules)
    assert (on_ladder(0)[1] in records(console)) == counts
