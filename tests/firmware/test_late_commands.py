"""A command that arrives late never means something else, and nobody is dealt in unasked."""

import pytest

from firmware.game import commands
from firmware.game.commands import (
    AGE_SHIFT,
    END_SERIES,
    HOLD,
    NOT_READY,
    PAUSE,
    QUIT,
    READY,
    RESUME,
    SET_RULE,
)
from firmware.game.events import LOBBY, PAUSED, RUNNING, SHUFFLING
from firmware.game.session import SHUFFLE_TICKS
from firmware.saves import player
from sim.scripted.bot import ARROWS
from tests import words
from tests.helpers import (
    QUICK_WIN,
    RULE_KEYS,
    change,
    deal,
    idle,
    in_play,
    linked,
    logged,
    new_session,
    play,
    records,
    screen,
    stacked,
    wait_for_result,
    win_quickly,
)
from tools import tour

PLAYS = {play(slot, pile) for slot in range(4) for pile in range(2)}
# With the value 1. A championship's players and shape are fixed once it is under way.
RULES = {
    SET_RULE + RULE_KEYS.index(key) for key in ("play_out", "fumbles", "equal", "wrap", "deck")
}
CHANGES = RULES | {END_SERIES, commands.FAVOUR}
SHORT_MS, LONG_MS = 0, 2500  # out of play, the link counts as lost after 2 s


def in_round_two(moment):
    """A session whose next step falls at this moment."""
    session = new_session(stacked("11115", "11115") if moment == "ending" else stacked(*QUICK_WIN))
    session.step(change("players", 3), 0)
    deal(session).step(QUIT, 0)
    if moment in ("waiting", "shuffling", "dealing"):
        session.step(READY, READY * (moment != "waiting"))
        idle(session, SHUFFLE_TICKS - 1 if moment == "dealing" else 0)
    elif moment != "lobby":
        deal(session)
        idle(session, 0 if moment == "counting" else session.match.countdown - (moment == "ending"))
        if moment == "paused":
            session.step(PAUSE, 0)
    return session


def state(session):
    """All that a command can change."""
    match = session.match
    in_game = (match.countdown, match.interrupted, list(match.verdicts), match.table.cards_left)
    series = (session.lobby.series.round, session.lobby.series.players, session.lobby.series.score)
    return (
        session.phase,
        list(session.lobby.ready),
        session.lobby.rules,
        session.lobby.roster.profiles,
        series,
        in_game,
    )


@pytest.mark.parametrize(
    ("moment", "phase", "seat", "heeded"),
    [
        *(("lobby", LOBBY, seat, {READY} | CHANGES) for seat in (0, 1)),
        ("waiting", LOBBY, 0, {NOT_READY, HOLD} | CHANGES),
        ("waiting", LOBBY, 1, {READY} | CHANGES),
        *(
            (moment, phase, seat, heeded)
            for seat in (0, 1)
            for moment, phase, heeded in (
                ("shuffling", SHUFFLING, {NOT_READY, HOLD} | CHANGES),
                ("dealing", RUNNING, set()),
                ("counting", RUNNING, {PAUSE, QUIT, HOLD}),
                ("playing", RUNNING, {PAUSE, QUIT, HOLD} | PLAYS),
                ("paused", PAUSED, {RESUME, QUIT}),  # resuming counts down anyway
                ("ending", LOBBY, set()),
            )
        ),
    ],
)
def test_each_action_is_ignored_wherever_it_has_no_meaning(moment, phase, seat, heeded):
    def after(action):
        session = in_round_two(moment)
        command = action and action | 1 << AGE_SHIFT
        session.step(*((0, command) if seat else (command, 0)))
        return state(session)

    untouched = after(commands.NOTHING)
    assert untouched[0] == phase
    actions = range(commands.ACTION_MASK + 1)
    assert {action for action in actions if after(action) != untouched} == heeded


@pytest.mark.parametrize("action", [NOT_READY, HOLD, END_SERIES, change("deck", 80)])
def test_backing_out_of_a_shuffle_stops_the_deal_and_the_next_shuffle_is_whole(action):
    session = in_round_two("shuffling")
    idle(session, SHUFFLE_TICKS - 2)
    session.step(action, 0)
    idle(session, SHUFFLE_TICKS)
    assert (session.phase, session.lobby.ready[0]) == (LOBBY, 0)
    session.step(READY, READY)
    idle(session, SHUFFLE_TICKS - 1)
    assert session.phase == SHUFFLING


def delay(simulation, ms):
    for wire in simulation.cable.wires:
        wire.delay_us = 1000 * ms


def jab(simulation, console, *keys):
    for key in keys:
        console.press(key)
        simulation.advance(60 if key in ARROWS else 15)
        console.release(key)
        simulation.advance(60 if key in ARROWS else 35)


@pytest.mark.parametrize("apart_ms", [0, 10, 20, 30, 40])
def test_two_quits_over_a_slow_wire_end_one_game_and_not_the_championship(apart_ms):
    simulation, first, second = linked(*QUICK_WIN)
    tour.pick(simulation, first, words.CHAMPIONSHIP, "right", "right")
    tour.deal(simulation, [first, second])
    delay(simulation, 10)
    simulation.tap(first, "start")
    simulation.advance(1000)
    for console in (first, second):
        jab(simulation, console, "down", "a", "down")
    first.press("a")
    simulation.advance(apart_ms)
    second.press("a")
    simulation.advance(500)
    for console in (first, second):
        (over,) = logged(console, "over")
        championship = console.loop.session.lobby.series
        assert (championship.players, championship.round) == (4, 1 if "unfinished" in over else 2)


@pytest.mark.parametrize("lost_ms", [SHORT_MS, LONG_MS])
@pytest.mark.parametrize("friend_is_first", [False, True])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param("", "a b", id="ready as the cable goes"),
        pytest.param(
            "", "a b" + " down" * tour.MENU.index("settings") + " a", id="and on to the settings"
        ),
        pytest.param("", "a " * 34 + "b", id="ready again and again"),
        pytest.param("a", "b", id="not ready"),
        pytest.param("a", "b b", id="not ready, and back"),
        pytest.param("a", "up right", id="another rule"),
    ],
)
def test_nobody_is_dealt_in_after_backing_out(before, after, friend_is_first, lost_ms):
    simulation, leaver, friend = linked()
    jab(simulation, leaver, *before.split())
    simulation.cable.plugged = False
    jab(simulation, leaver, *after.split())
    if friend_is_first:
        jab(simulation, friend, "a")
    simulation.advance(lost_ms)
    simulation.cable.plugged = True
    simulation.advance(500)
    simulation.tap(friend, "a")
    simulation.advance(500)
    assert not logged(leaver, "deal") + logged(friend, "deal")
    assert screen(friend) == "ready"
    assert not friend.loop.session.lobby.ready[0]
    assert (screen(leaver) == "settings") == after.endswith("down a")
    if screen(leaver) == "settings":
        simulation.tap(leaver, "b")
    simulation.tap(leaver, *["a"] * (1 + (screen(leaver) == "menu")))
    assert screen(leaver) in ("shuffle", "play")  # coming back still works


@pytest.mark.parametrize("lost_ms", [SHORT_MS, LONG_MS])
def test_backing_out_of_a_rematch_holds_too(lost_ms):
    simulation, leaver, friend = in_play(*QUICK_WIN)
    win_quickly(simulation, leaver)
    simulation.tap(friend, "a")
    simulation.cable.plugged = False
    simulation.advance(50)  # past the ticks that the friend had already sent
    simulation.tap(leaver, "a", "b")
    simulation.advance(lost_ms)
    simulation.cable.plugged = True
    simulation.advance(1000)
    assert len(logged(leaver, "deal")) == len(logged(friend, "deal")) == 1
    assert (screen(leaver), screen(friend)) == ("menu", "ready")


@pytest.mark.parametrize("delay_ms", [10, 40])
def test_backing_out_over_a_slow_wire_never_deals_to_someone_at_the_menu(delay_ms):
    simulation, leaver, friend = linked()
    delay(simulation, delay_ms)
    simulation.tap(friend, "a")
    leaver.press("a")
    simulation.advance(10)
    leaver.press("b")
    simulation.advance(2500)
    assert not logged(leaver, "deal") + logged(friend, "deal")


@pytest.mark.parametrize("after_ms", [20, 100, 300, 500, 700])
def test_the_winner_keeps_the_win_when_the_friend_restarts(after_ms):
    simulation, winner, friend = in_play(*QUICK_WIN)
    for direction in ARROWS[:-1]:
        tour.aim(simulation, winner, direction, "b")
    winner.press(ARROWS[-1])
    winner.press("b")
    simulation.wait_for(lambda: winner.loop.session.games)
    simulation.advance(after_ms)
    friend.restart()
    wait_for_result(simulation, winner)
    assert winner.read().heading == words.WON
    assert words.SCORE.format("You", 1, 0, "Friend") in winner.read().lines
    assert records(winner)[player.FRIEND_WINS] == 1
