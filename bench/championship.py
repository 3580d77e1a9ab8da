"""A three-player championship on two emulated consoles, with the cable pulled in a game."""

import random

from bench import words
from bench.figures import Figure
from bench.rig import Rig, Setup
from sim.drive import tour
from sim.drive.bot import Bot

_CARD_MS = (150, 400)
_GAMES_MAX = 8
_PULLS = 6


def _pull_cable(rig: Rig, rng: random.Random) -> float:
    """Returns how long both screens took to hide the cards and say why."""
    assert rig.cable
    rig.advance(rng.uniform(0, 300))
    pulled_ms, rig.cable.plugged = rig.now_ms, False
    rig.wait_for(
        lambda: all(words.CABLE_FOOTER in console.read().lines for console in rig.consoles)
    )
    noticed_ms = rig.now_ms - pulled_ms
    rig.advance(rng.uniform(0, 1000))
    rig.cable.plugged = True
    rig.wait_for(lambda: all(console.read().table for console in rig.consoles))
    return noticed_ms


def measure(setup: Setup) -> list[Figure]:
    rig, rng = Rig(setup), random.Random(1)
    consoles = rig.consoles
    tour.meet(rig, consoles)
    rig.tap(consoles[0], *words.ONE_MORE)
    tour.wait_for_text(rig, consoles[1], words.FIRST_ROUND)
    tour.deal(rig, consoles)
    noticed_ms = max(_pull_cable(rig, rng) for _ in range(_PULLS))
    bots = [Bot(console, console.pixels, rng, _CARD_MS) for console in consoles]
    for _ in range(_GAMES_MAX):
        rig.finish(*(bot.play_game() for bot in bots))
        rig.advance(2000)
        if consoles[0].read().heading == words.CHAMPION:
            break
    champs = [c.read().lines[0] for c in consoles if c.read().heading == words.CHAMPION]
    return [
        Figure(f"Cable out on both screens, worst of {_PULLS}", noticed_ms, "ms", most=500),
        Figure("Games", len(consoles[0].logged("spit: over"))),
        Figure(
            "Screens that name the same champ", champs.count(champs[0]) if champs else 0, least=2
        ),
    ]
