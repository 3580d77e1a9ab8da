"""Ways into the game that tests share. With words.py, all that they know of the screens."""

import json
import random
from pathlib import Path

from firmware.game import commands, roster
from firmware.game.commands import AGE_SHIFT, INTRODUCE, PLAY, READY, SET_RULE
from firmware.game.events import SHUFFLING
from firmware.game.house_rules import HOUSE_RULES
from firmware.game.rules import Table
from firmware.game.session import Session
from firmware.saves import player, store
from sim.scripted.bot import ARROWS, Bot
from spit import Simulation
from tests import words
from tools import tour
from tools.screens import QUICK_WIN as QUICK_WIN

BOARDS = ("pygamer", "pybadge")
RECORDED = [
    json.loads(line)
    for name in ("replays.jsonl", "replays-2.jsonl")
    for line in Path(__file__).with_name(name).read_text().splitlines()
]
RULE_KEYS = [rule[0] for rule in HOUSE_RULES]


# Sessions


def play(slot, pile, age_ms=0):
    return PLAY + 2 * slot + pile | age_ms << AGE_SHIFT


def change(key, value):
    rule = RULE_KEYS.index(key)
    return SET_RULE + rule | HOUSE_RULES[rule][1].index(value) << AGE_SHIFT


def favour(seat):
    return commands.FAVOUR | seat << AGE_SHIFT


def introduction(slot, name, number=0, head_start=0):
    """The commands that bring in a console's player of this number."""
    fields = [(roster.SLOT, slot), *enumerate(name.encode())]
    fields += [(roster.HEAD_START, head_start), (roster.OWNER, number + 1)]
    return [INTRODUCE + field | value << AGE_SHIFT for field, value in fields]


def new_session(dealer=None, seed=0, **rules):
    session = Session(dealer)
    session.reset(seed, 0)
    for key, value in rules.items():
        session.step(change(key, value), 0)
    return session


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


def started(pack0, pack1, claim=0, **rules):
    """A session just after the first spit of these packs."""
    session = deal(new_session(stacked(pack0, pack1, claim), **rules))
    idle(session, session.match.countdown)
    return session


# Consoles


def stored(*names, records=(), scheme=0, level=None, rules=(), **settings):
    """A store with these players. `records`, by offset, and the two after it are the first's."""
    kept = store.Store(b"")
    for number, name in enumerate(names):
        card = kept.player(number).data
        card[: len(name)] = name.encode()
        card[player.IS_KEPT] = 1
        card[roster.FACE] = card[roster.COLOUR] = number
    first = kept.player(0)
    first.data[roster.SCHEME] = scheme
    if level is not None:
        first.choose_level(level)
    for record, value in dict(records).items():
        first.set(record, value)
    for key, value in dict(rules).items():
        rule = RULE_KEYS.index(key)
        kept.data[store.RULES + rule] = HOUSE_RULES[rule][1].index(value)
    for name, value in settings.items():
        kept.data[getattr(store, name.upper())] = value
    return kept


def solo(board="pygamer", kept=None, **choices):
    """One console at its menu, with a store or with the `choices` of `stored`."""
    simulation = Simulation(1, board=board)
    console = simulation.consoles[0]
    console.saved = (kept or stored(**choices)).to_bytes()
    simulation.advance(500)
    return simulation, console


def linked(*packs, stores=()):
    """Two consoles at the ready screen, in seat order. So are their `stores`."""
    simulation = Simulation()
    if stores:
        rehearsal = Simulation()  # the same seed gives the same seats
        rehearsal.wait_for(lambda: rehearsal.now_ms and all(map(is_linked, rehearsal.consoles)))
        for console, twin in zip(simulation.consoles, rehearsal.consoles, strict=True):
            console.saved = stores[twin.loop.seats.opponent.seat].to_bytes()
    tour.meet(simulation, simulation.consoles)
    if packs:
        tour.stack_deck(simulation.consoles, *packs)
    return simulation, *tour.by_seat(simulation.consoles)


def in_play(*packs):
    simulation, first, second = linked(*packs)
    tour.deal(simulation, [first, second])
    return simulation, first, second


def say_yes(simulation, console):
    tour.pick(simulation, console, words.YES, "a")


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


def records(console, number=0):
    """A player's saved counts and times, by offset, without the stars or any that is 0."""
    rows = range(player.LADDER, store.PLAYER_SIZE, player.LADDER_ROW)
    offsets = [
        *range(player.WINS, player.LADDER, 2),
        *rows,
        *(at + player.BEST_TIME for at in rows),
    ]
    kept = saved(console).player(number)
    return {at: kept.get(at) for at in offsets if kept.get(at)}


def on_ladder(level):
    """The offsets of the wins and the best time."""
    row = player.LADDER + level * player.LADDER_ROW
    return row, row + player.BEST_TIME


def screen(console):
    """Its name in routes.ROUTES, even while it is covered."""
    return console.loop.stage.name


def front(console):
    """The class of what the player sees: the screen, or whatever covers it."""
    return type(console.loop.stage.front).__name__


def is_linked(console):
    return console.loop.seats.friend.is_linked


def pitch_hz(tone):
    return tone.rate_hz / len(tone.samples)
