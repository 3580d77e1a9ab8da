"""What a result says, offers and enters in the records."""

import pytest

from firmware.game.roster import HEAD_START
from firmware.opponents.levels import LEVELS
from firmware.saves import player
from tests import words
from tests.helpers import (
    QUICK_WIN,
    linked,
    on_ladder,
    records,
    saved,
    solo,
    stored,
    wait_for_result,
    win_quickly,
)
from tools import tour


def every_line(simulation, console):
    """Some take turns."""
    lines = set()
    for _ in range(8):
        lines.update(console.read().lines)
        simulation.advance(1600)
    return lines


def stars(console, level=0):
    return saved(console).player().data[on_ladder(level)[0] + player.STARS]


def against_the_computer(packs, **choices):
    simulation, console = solo(**choices)
    tour.choose(simulation, console, "play")
    tour.stack_deck([console], *packs)
    tour.deal(simulation, [console])
    return simulation, console


def test_a_match_ends_on_a_page_of_its_own_and_the_loser_reads_nothing_of_winning():
    simulation, first, second = linked(*QUICK_WIN, stores=(stored("ANN"), stored("BOB")))
    tour.pick(simulation, first, words.MATCH, "right")
    for game in range(2):
        tour.deal(simulation, [first, second])
        win_quickly(simulation, first)
        assert (words.NEXT_GAME in second.read().text) == (game == 0)
    lines = every_line(simulation, second)
    assert {words.LEFT_WITH.format(4), words.MATCH_ENDED} <= lines
    assert not [line for line in lines if "Out first" in line or "win" in line]
    simulation.tap(second, "a")
    assert second.read().text.startswith("MATCH OVER\nAnn won it, 2-0")


def test_a_stuck_game_gives_each_reader_their_own_count_first():
    simulation, first, second = linked("41115", "1111555")
    tour.deal(simulation, [first, second])
    tour.aim(simulation, first, "left", "b")
    wait_for_result(simulation, first)
    left = first.loop.seats.summary.match.table.cards_left
    assert left[0] != left[1]
    assert words.STUCK.format(*left) in first.read().lines
    assert words.STUCK.format(*left[::-1]) in second.read().lines


def test_offers_stay_in_sight_while_the_news_takes_turns():
    simulation, console = against_the_computer(("41113", "888888"))
    tour.aim(simulation, console, "left", "b")
    wait_for_result(simulation, console)
    seen = set()
    for _ in range(8):
        seen.add(console.read().lines[0])
        assert console.read().lines[1:3] == (words.OFFER_LEVEL.format("Sleepy"), words.OFFER_ENDING)
        simulation.advance(1600)
    assert {"You 1-0 Dozy", "New *: a win"} <= seen


def test_a_play_off_is_announced_and_the_table_says_who_won_it():
    simulation, console = solo()
    tour.choose(simulation, console, "two")
    tour.pick(simulation, console, words.CHAMPIONSHIP, "right")
    tour.pick(simulation, console, "Who meets", "right")
    series = console.loop.session.lobby.series
    for winner in (0, 1):  # and then the third player beats the first
        series.record(list(series.seated).index(winner))
    seat = list(series.seated).index(2)
    tour.stack_deck([console], *QUICK_WIN[:: -1 if seat else 1])
    for line in ("The leaders tied: a play-off", "Next: ", "by winning the play-off"):
        tour.deal(simulation, [console])
        simulation.tap(console, *["a" if seat else "right"] * 4)
        wait_for_result(simulation, console)
        simulation.tap(console, "a")
        if console.read().heading == words.CHAMPION:
            wait_for_result(simulation, console)
            simulation.tap(console, "a")
        assert line in console.read().text
        simulation.tap(console, "a")
        assert (console.read().heading == "PLAY-OFF") == (series.round > 1)


def test_a_game_that_plays_itself_earns_nothing():
    simulation, console = against_the_computer(QUICK_WIN)
    tour.wait_for_text(simulation, console, words.WON, 70_000)
    assert (records(console), stars(console)) == ({}, 0)


def test_a_card_played_for_you_is_in_no_run_and_costs_the_stars():
    simulation, console = against_the_computer(QUICK_WIN)
    simulation.advance(15_200)
    win_quickly(simulation, console)
    assert (records(console)[player.LONGEST_RUN], records(console)[player.WINS]) == (3, 1)
    assert stars(console) == 0


def test_a_head_start_earns_no_star_and_says_so():
    kept = stored("ANN")
    kept.player().data[HEAD_START] = 1
    simulation, console = against_the_computer(QUICK_WIN, kept=kept)
    win_quickly(simulation, console)
    assert "Head start: no *" in every_line(simulation, console)
    assert (records(console)[player.WINS], stars(console)) == (1, 0)


@pytest.mark.parametrize(
    ("choices", "level"), [({}, 0), ({"level": 4}, 4), ({"records": {on_ladder(2)[0]: 1}}, 2)]
)
def test_a_new_player_starts_at_the_bottom_and_others_where_they_were(choices, level):
    simulation, console = solo(**choices)
    tour.choose(simulation, console, "play")
    assert LEVELS[level][0] in console.read().chosen


@pytest.mark.parametrize("level", [0, 5])
def test_three_losses_running_bring_the_offer_of_the_opponent_below(level):
    simulation, console = solo(level=level)
    tour.stack_deck([console], *QUICK_WIN[::-1])
    for losses in (1, 2, 3):
        tour.choose(simulation, console, "play")
        tour.deal(simulation, [console])
        tour.wait_for_text(simulation, console, "A: ", 60_000)
        assert ("Left: try" in console.read().text) == (losses == 3 and level > 0)
        simulation.tap(console, "left")
        if losses == 3 and level:
            assert LEVELS[level - 1][0] in console.read().chosen
        simulation.tap(console, "b")
