"""Changes are saved, seats and scores stay with their owners, and losing any takes a yes."""

import pytest

from firmware.hosted.host import AppHost
from firmware.saves import player, store
from spit import Simulation
from tests import words
from tests.helpers import (
    QUICK_WIN,
    front,
    linked,
    records,
    saved,
    say_yes,
    screen,
    solo,
    stored,
    win_quickly,
)
from tools import tour


def names(console):
    everyone = map(console.loop.stage.parts.store.player, range(8))
    return [each.name() for each in everyone if each.exists()]


def current(console):
    return console.loop.stage.parts.store.player().name()


def win_a_game(simulation, console):
    tour.stack_deck([console], *QUICK_WIN)
    tour.deal(simulation, [console])
    win_quickly(simulation, console)


def one_game_into_a_match():
    simulation, console = solo(kept=stored("ANN", "BOB", rules={"match": 3}))
    tour.choose(simulation, console, "play")
    win_a_game(simulation, console)
    return simulation, console


@pytest.mark.parametrize(
    ("item", "keys"),
    [
        ("settings", ("down", "right")),
        ("players", ("down", "a")),
        ("players", ("right", "down", "right")),
        ("play", ("right",)),
    ],
)
def test_a_screen_with_a_change_says_that_leaving_saves_it_and_no_timer_does(item, keys):
    simulation, console = solo(kept=stored("ANN", "BOB"))
    before = console.saved
    tour.choose(simulation, console, item)
    assert words.SAVES not in console.read().text
    simulation.tap(console, *keys)
    simulation.advance(10_000)
    assert words.SAVES in console.read().text
    assert console.saved == before
    simulation.tap(console, "b")
    assert console.saved != before


@pytest.mark.parametrize("change", ["from the result", "on the ready screen"])
def test_a_guest_stays_seated_when_the_opponent_changes(change):
    simulation, console = solo(kept=stored("ANN", "BOB"))
    before = console.saved
    tour.choose(simulation, console, "play")
    tour.pick(simulation, console, words.WHO_PLAYS, "a", "right", "right", "a")
    if change == "from the result":
        win_a_game(simulation, console)
    simulation.tap(console, "right")
    assert console.read().lines[0] == "You Sleepy"
    win_a_game(simulation, console)
    assert words.SCORE.format("You", 1, 0, "Sleepy") in console.read().lines
    assert console.saved == before


def test_a_guest_stays_seated_with_a_friend_through_a_visit_to_the_menu():
    simulation, first, _ = linked(stores=(stored("ANN"), stored("BOB")))
    tour.pick(simulation, first, words.WHO_PLAYS, "a", "right", "a", "b")
    tour.choose(simulation, first, "play")
    assert first.read().lines[0] == "You Bob"


def test_a_running_score_does_not_pass_to_a_newcomer():
    simulation, console = solo(kept=stored("ANN", "BOB"))
    tour.choose(simulation, console, "two")
    console.loop.session.lobby.series.record(0)
    tour.pick(simulation, console, words.WHO_PLAYS, "a", "right", "a")
    assert console.loop.session.lobby.series.score == [0, 0]


def test_leaving_a_match_asks_first_and_the_next_opponent_is_not_offered():
    simulation, console = one_game_into_a_match()
    assert words.NEXT_GAME in console.read().text
    assert "try" not in console.read().text
    simulation.tap(console, "right", "b", "b")
    assert screen(console) == "result"
    assert console.loop.session.lobby.series.score == [1, 0]
    simulation.tap(console, "b")
    say_yes(simulation, console)
    assert screen(console) == "menu"


@pytest.mark.parametrize(
    ("row", "keys"),
    [(words.LEVEL, ["right"]), (words.MATCH, ["right"]), (words.WHO_PLAYS, ["a", "right", "a"])],
)
def test_what_would_spoil_a_match_is_fixed_until_it_ends(row, keys):
    simulation, console = one_game_into_a_match()
    console.loop.stage.screen.leave("play")
    simulation.advance(100)
    tour.pick(simulation, console, row, *keys)
    assert console.read().lines[0] == "Ann 1 Dozy 0"
    assert console.loop.session.lobby.rules["match"] == 3


def test_a_friend_who_ends_a_match_is_asked_and_the_other_is_told():
    simulation, first, second = linked(*QUICK_WIN)
    tour.pick(simulation, first, words.MATCH, "right")
    tour.deal(simulation, [first, second])
    win_quickly(simulation, first)
    simulation.tap(second, "b")
    say_yes(simulation, second)
    simulation.tap(first, "a")
    tour.wait_for_text(simulation, first, words.FRIEND_ENDED)
    assert not first.loop.session.lobby.ready[0]


@pytest.mark.parametrize("key", ["a", "b", "start", "down", "up", "right"])
def test_no_repeated_press_erases_records(key):
    simulation, console = solo(records={player.WINS: 3})
    tour.choose(simulation, console, "settings")
    tour.pick(simulation, console, words.ERASE, "a")
    assert "Player 1's wins" in console.read().text
    simulation.tap(console, *[key] * 6)
    assert console.loop.stage.parts.store.player().get(player.WINS) == 3


def test_yes_never_opens_where_a_row_of_the_page_below_was():
    simulation, console = solo()
    tour.choose(simulation, console, "settings")
    tour.pick(simulation, console, words.ERASE)
    below = [row.box[1] for row in console.loop.stage.front.page.rows if row.box]
    simulation.tap(console, "a")
    assert console.loop.stage.front.page.rows[1].box[1] > max(below)


def test_backing_out_of_naming_makes_nobody():
    simulation, console = solo(kept=stored("ANN"))
    before = console.saved
    tour.choose(simulation, console, "players")
    tour.pick(simulation, console, words.NEW_PLAYER, "a", "a", "b", "b")
    assert (screen(console), names(console), console.saved) == ("players", ["Ann"], before)


def test_a_taken_name_is_refused():
    simulation, console = solo(kept=stored("A"))
    tour.choose(simulation, console, "players")
    tour.pick(simulation, console, words.NEW_PLAYER, "a", "a", "start")
    assert words.NAME_TAKEN in console.read().lines
    simulation.tap(console, "a", "start")
    assert names(console) == ["A", "Aa"]


@pytest.mark.parametrize(
    ("deleted", "left", "playing"),
    [("Ann", ["Bob", "Cy"], "Bob"), ("Bob", ["Ann", "Cy"], "Ann"), ("Cy", ["Ann", "Bob"], "Bob")],
)
def test_a_deleted_player_goes_and_the_current_one_changes_only_if_it_was_them(
    deleted, left, playing
):
    simulation, console = solo(kept=stored("ANN", "BOB", "CY", current=1))
    tour.choose(simulation, console, "players")
    tour.pick(simulation, console, deleted, "right")
    assert current(console) == "Bob"
    tour.pick(simulation, console, words.DELETE, "a")
    say_yes(simulation, console)
    simulation.tap(console, "b")
    console.restart()
    simulation.advance(100)
    assert names(console) == left
    assert "Players " + playing in console.read().lines


def test_deleting_the_only_player_leaves_a_fresh_one():
    kept = stored("ANN", "BOB", current=1)
    kept.player(0).data[player.IS_KEPT] = player.DELETED
    simulation, console = solo(kept=kept)
    tour.choose(simulation, console, "players")
    simulation.tap(console, "right")
    tour.pick(simulation, console, words.DELETE, "a")
    say_yes(simulation, console)
    assert (names(console), current(console), records(console)) == (["Player 1"], "Player 1", {})


@pytest.mark.parametrize(
    ("news", "says"), [(store.RESTORED, "spare copy"), (store.UNREADABLE, "set aside")]
)
def test_the_menu_tells_once_what_happened_to_the_records(news, says):
    simulation, console = solo(news=news)
    tour.wait_for_text(simulation, console, "A: ")
    assert says in console.read().text
    simulation.tap(console, "a")
    assert front(console) == "Menu"
    simulation.tap(console, "a")
    assert saved(console).data[store.NEWS] == 0


def settings_on(board, host, **choices):
    simulation = Simulation(1, board=board)
    console = simulation.consoles[0]
    console.host, console.saved = host, stored(**choices).to_bytes()
    tour.choose(simulation, console, "settings")
    return {row.name for row in console.loop.stage.screen.page.rows}


def test_a_setting_appears_only_where_it_applies():
    everywhere = settings_on("pygamer", AppHost())
    assert everywhere == {"Controls", "Sound", "Lights", "Motion", "Erase records"}
    assert settings_on("pybadge", None) - everywhere == {"Cable pins", "Swap Start/Sel"}
    assert settings_on("pygamer", None) > {"Cable pins", "Flip stick X", "Flip stick Y"}
    assert settings_on("pygamer", AppHost(), flip_y=1) == everywhere  # and down still goes down


@pytest.mark.parametrize("has_cable", [True, False])
def test_only_a_host_with_a_cable_speaks_of_wires(has_cable):
    simulation, first, _ = linked()
    first.loop.stage.parts.host.has_cable = has_cable
    simulation.cable.plugged = False
    tour.wait_for_text(simulation, first, "Nothing is lost")
    assert ("cable" in first.read().text.lower()) == has_cable
