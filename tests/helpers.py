"""Ways into the game that tests share. With words.py, all that they know of the screens."""

import json
import random
from pathlib import Path

from firmware.game.commands import AGE_SHIFT, CHANGE_RULE, PLAY, READY
from firmware.game.house_rules import HOUSE_RULES
from firmware.game.rules import Table
from firmware.game.session import SHUFFLING, Session
from firmware.saves import store
from sim.drive import tour
from sim.drive.bot import ARROWS, Bot
from sim.drive.reader import read_chosen
from spit import Simulation
from tests import words

BOARDS = ("pygamer", "pybadge")
RECORDED = [
    json.loads(line) for line in Path(__file__).with_name("replays.jsonl").read_text().splitlines()
]
# Seat 0 can go out with left, down, up and right on the left pile. Seat 1 can never play.
QUICK_WIN = ("45673", "00000")
_ROWS_MAX = 20


# Sessions


def play(slot, pile, age_ms=0):
    return PLAY + 2 * slot + pile | age_ms << AGE_SHIFT


def change(key, backwards=False):
    return CHANGE_RULE + 2 * [rule[0] for rule in HOUSE_RULES].index(key) + backwards


def idle(session, ticks):
    for _ in range(ticks):
        session.step(0, 0)


def stacked(pack0, pack1, claim=0):
    """A dealer of these packs, top first."""
    return lambda rules, random: Table(bytearray(map(int, pack0 + pack1)), len(pack0), claim)


def deal(session):
    """From the lobby to the start of the first countdown."""
    session.step(READY, READY)
    while session.phase == SHUFFLING:
        session.step(0, 0)
    return session


def started(pack0, pack1, claim=0, fumbles=True):
    """A session just after the first spit of these packs."""
    session = Session(stacked(pack0, pack1, claim))
    if not fumbles:
        session.step(change("fumbles"), 0)
    deal(session)
    idle(session, session.match.countdown)
    return session


# Consoles


def solo(board="pygamer", records=(), **settings):
    """One console at its menu. `records` maps a record's number to its value."""
    simulation = Simulation(1, board=board)
    console = simulation.consoles[0]
    stored = store.Store(b"")
    for name, value in settings.items():
        stored.settings[getattr(store, name.upper())] = value
    for record, value in dict(records).items():
        stored.set_record(record, value)
    console.saved = stored.to_bytes()
    simulation.advance(500)
    return simulation, console


def linked(*packs):
    """Two consoles at the ready screen, in seat order."""
    simulation = Simulation()
    tour.meet(simulation, simulation.consoles)
    if packs:
        tour.stack_deck(simulation.consoles, *packs)
    return simulation, *tour.by_seat(simulation.consoles)


def in_play(*packs):
    simulation, first, second = linked(*packs)
    tour.deal(simulation, [first, second])
    return simulation, first, second


def chosen(console):
    return read_chosen(console.parts.panel.pixels)


def pick(simulation, console, name, *keys):
    """Move to the row that starts with `name`, and tap these keys there."""
    for _ in range(_ROWS_MAX):
        if chosen(console).startswith(name):
            simulation.tap(console, *keys)
            return
        simulation.tap(console, "down")
    raise AssertionError(f"no row is called {name!r}: {console.read()}")


def say_yes(simulation, console):
    pick(simulation, console, words.YES, "a")


def wait_for_result(simulation, console):
    """Until it takes presses."""
    tour.wait_for_text(simulation, console, words.CAN_GO_ON)


def win_quickly(simulation, console):
    """As seat 0 of QUICK_WIN, with the Aim controls."""
    for direction in ARROWS:
        tour.aim(simulation, console, direction, "b")
    wait_for_result(simulation, console)


def play_out(simulation, consoles, card_ms=(100, 200)):
    """Through the buttons, from wherever they are to the result."""
    rng = random.Random(0)
    simulation.finish(*(Bot(c, c.parts.panel.pixels, rng, card_ms).play_game() for c in consoles))
    wait_for_result(simulation, consoles[0])


def logged(console, word):
    return [line for line in console.log if line.startswith("spit: " + word)]


def saved(console):
    return store.Store(console.saved[: store.SIZE])


def screen(console):
    """Its name in navigation.SCREENS."""
    return console.loop.stage.name


def is_linked(console):
    return console.loop.seats.friend.is_linked
