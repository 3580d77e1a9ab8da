import json
import random
from pathlib import Path

from firmware import store
from firmware.game.commands import AGE_SHIFT, PLAY, READY
from firmware.game.session import Session
from sim.drive import tour
from sim.drive.bot import Bot
from spit import Simulation

RECORDED = [
    json.loads(line) for line in Path(__file__).with_name("replays.jsonl").read_text().splitlines()
]


def play(slot, pile, age_ms=0):
    return PLAY + 2 * slot + pile | age_ms << AGE_SHIFT


def idle(session, ticks):
    for _ in range(ticks):
        session.step(0, 0)


def started(pack0, pack1, claim=0, fumbles=True):
    """A session just after the first spit of these packs."""
    session = Session()
    session.step(READY, READY)
    session.table.cards[: len(pack0 + pack1)] = bytes(map(int, pack0 + pack1))
    session.table.deal(len(pack0), len(pack1), claim)
    session.match.start(fumbles)
    idle(session, session.match.countdown)
    return session


def solo(board="pygamer", **settings):
    """One console at its menu."""
    simulation = Simulation(1, board=board)
    console = simulation.consoles[0]
    saved = store.Store(b"")
    for name, value in settings.items():
        saved.settings[getattr(store, name.upper())] = value
    console.parts.nvm[: store.SIZE] = saved.to_bytes()
    simulation.advance(400)
    return simulation, console


def play_out(simulation, consoles, card_ms=(100, 200)):
    """Through the buttons, from wherever they are to the result."""
    rng = random.Random(0)
    simulation.finish(*(Bot(c, c.parts.panel.pixels, rng, card_ms).play_game() for c in consoles))
    tour.wait_for_text(simulation, consoles[0], "A: ")


def logged(console, word):
    return [line for line in console.log if line.startswith("spit: " + word)]


def saved(console):
    return store.Store(bytes(console.parts.nvm[: store.SIZE]))
