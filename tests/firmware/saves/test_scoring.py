"""What each kind of game leaves in the stored records."""

import pytest

from firmware.game.match import PLAYED
from firmware.game.roster import SCHEME
from firmware.saves import player
from tests import words
from tests.helpers import (
    QUICK_WIN,
    in_play,
    on_ladder,
    records,
    saved,
    say_yes,
    solo,
    stored,
    wait_for_result,
    win_quickly,
)
from tools import tour

LEVEL = 3
WINS, BEST_TIME = on_ladder(LEVEL)
TENTHS = 27  # of a quick win after two seconds' thought
A_WIN = {player.WINS: 1, player.STREAK: 1, player.LONGEST_STREAK: 1}
A_LOSS = {player.LOSSES: 1}


def against_the_computer(packs=QUICK_WIN, **choices):
    simulation, console = solo(**{"level": LEVEL} | choices)
    tour.choose(simulation, console, "play")
    tour.stack_deck([console], *packs)
    return simulation, console


@pytest.mark.parametrize("help_taken", [None, "pause", "hint", "head start"])
def test_a_best_time_needs_a_game_with_no_help(help_taken):
    simulation, console = against_the_computer()
    if help_taken == "head start":
        tour.pick(simulation, console, words.PACKS, "right")
    tour.deal(simulation, [console])
    if help_taken == "pause":
        simulation.tap(console, "start", "select", "select", "start")
    simulation.advance(6100 if help_taken == "hint" else 2000)
    win_quickly(simulation, console)
    time = {} if help_taken else {BEST_TIME: TENTHS}
    assert records(console) == A_WIN | {WINS: 1, player.LONGEST_RUN: 4} | time


@pytest.mark.parametrize(("time", "run"), [(TENTHS - 1, 5), (TENTHS + 1, 3)])
def test_the_quickest_time_and_the_longest_run_are_kept(time, run):
    before = {WINS: 6, BEST_TIME: time, player.LONGEST_RUN: run}
    simulation, console = against_the_computer(records=before)
    tour.deal(simulation, [console])
    simulation.advance(2000)
    win_quickly(simulation, console)
    assert records(console) == A_WIN | {
        WINS: 7,
        BEST_TIME: min(time, TENTHS),
        player.LONGEST_RUN: max(run, 4),
    }


@pytest.mark.parametrize(("cards", "is_kept"), [(9, False), (10, True)])
def test_a_pace_is_kept_only_over_ten_cards_or_more(cards, is_kept):
    simulation, console = against_the_computer()
    tour.deal(simulation, [console])
    console.loop.session.match.tallies[PLAYED] = cards - 4  # a quick win plays four more
    win_quickly(simulation, console)
    assert (player.BEST_PACE in records(console)) == is_kept


def test_losing_to_the_computer_only_counts_a_loss_and_ends_a_streak():
    simulation, console = against_the_computer(QUICK_WIN[::-1], records=A_WIN)
    tour.deal(simulation, [console])
    tour.wait_for_text(simulation, console, words.LOST, 20_000)
    assert records(console) == A_LOSS | {player.WINS: 1, player.LONGEST_STREAK: 1}


def test_a_game_given_up_against_the_computer_counts_for_nobody():
    simulation, console = against_the_computer()
    tour.deal(simulation, [console])
    for direction in ("left", "down"):
        tour.aim(simulation, console, direction, "b")
    tour.quit_game(simulation, console)
    assert console.loop.session.lobby.series.score == [0, 0]
    assert not records(console)


def test_each_friend_counts_their_own_wins_and_losses():
    simulation, first, second = in_play(*QUICK_WIN)
    win_quickly(simulation, first)
    assert records(first) == A_WIN | {
        player.FRIEND_WINS: 1,
        player.SERIES_WINS: 1,
        player.LONGEST_RUN: 4,
    }
    assert records(second) == A_LOSS | {player.FRIEND_LOSSES: 1, player.SERIES_LOSSES: 1}
    for console, tally in ((first, (1, 0)), (second, (0, 1))):
        simulation.tap(console, "b")
        tour.choose(simulation, console, "records")
        assert words.FRIEND_RECORD.format(*tally) in console.read().text


def test_quitting_is_a_loss_to_a_friend():
    simulation, first, second = in_play(*QUICK_WIN)
    tour.quit_game(simulation, first)
    assert records(first) == A_LOSS | {player.FRIEND_LOSSES: 1, player.SERIES_LOSSES: 1}
    assert records(second) == A_WIN | {player.FRIEND_WINS: 1, player.SERIES_WINS: 1}


def test_a_tie_is_neither_a_win_nor_a_loss():
    simulation, first, second = in_play("11115", "11115")
    wait_for_result(simulation, first)
    assert first.read().heading == words.TIED
    assert records(first) == records(second) == {}


def test_a_last_card_that_the_consoles_disagree_about_counts_for_nobody():
    simulation, first, second = in_play(*QUICK_WIN)
    for direction in ("left", "down", "up", "right"):
        tour.aim(simulation, first, direction, "b")
    first.loop.session.hash ^= 1
    tour.wait_for_text(simulation, first, words.OUT_OF_STEP)
    assert records(first) == records(second) == {}


def test_erasing_forgets_every_record_and_no_setting_but_only_after_a_yes():
    before = dict.fromkeys([*range(player.WINS, player.LADDER, 2), *on_ladder(0), *on_ladder(7)], 7)
    kept = stored("ANN", "BOB", records=before, scheme=2)
    kept.player(1).set(player.WINS, 3)
    simulation, console = solo(kept=kept)
    tour.choose(simulation, console, "settings")
    tour.pick(simulation, console, words.ERASE, "a", "a", "b")
    assert records(console) == before
    tour.choose(simulation, console, "settings")
    tour.pick(simulation, console, words.ERASE, "a")
    say_yes(simulation, console)
    simulation.tap(console, "b")
    assert not records(console)
    assert (saved(console).player().name(), saved(console).player().data[SCHEME]) == ("Ann", 2)
    assert records(console, 1) == {player.WINS: 3}


def test_a_hint_to_the_other_seat_does_not_spoil_a_best_time():
    simulation, console = against_the_computer()
    tour.deal(simulation, [console])
    console.loop.session.match.hinted[1] = True
    win_quickly(simulation, console)
    assert BEST_TIME in records(console)
