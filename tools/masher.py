"""A blind masher against a steady player, both through the real controls.

Run `python -m tools.masher`.
"""

import random

from firmware.game.roster import SCHEME
from firmware.saves.store import Store
from sim.console import Console
from sim.scripted.bot import ARROWS, BUTTONS, Bot
from sim.scripted.timeline import Script
from sim.simulation import Simulation
from tools import tour
from tools.tour import AIM, ONE_TOUCH

GAMES = 60
PRESS_MS = 125  # eight a second
_HOLD_MS = 60
STEADY_CARD_MS = (700, 1300)


def _mash(console: Console, scheme: int, rng: random.Random) -> Script:
    """Each press is a whole, well-made move, which is the most that mashing can hope for."""
    while True:
        arrow, button = rng.choice(ARROWS), rng.choice(BUTTONS)
        keys = [arrow, button] if scheme == AIM else [arrow]
        if not console.loop.stage.front.is_table:
            keys = ["a"]
        for key in keys:
            console.press(key)
        yield _HOLD_MS
        for key in keys:
            console.release(key)
        yield PRESS_MS - _HOLD_MS


def sit_down(scheme: int, mash_mode: bool, seed: int) -> tuple[Simulation, Console, Bot]:
    """Returns the masher's console, where the mashing has begun, and the steady player."""
    simulation, rng = Simulation(seed=seed, board="pybadge"), random.Random(seed)
    masher, player = simulation.consoles
    stored = Store(b"")
    stored.player().data[SCHEME] = scheme
    masher.saved = stored.to_bytes()
    tour.meet(simulation, simulation.consoles)
    if mash_mode:
        tour.pick(simulation, masher, "Wrong card", "right")
    simulation.start(_mash(masher, scheme, rng))
    return simulation, masher, Bot(player, player.parts.panel.pixels, rng, STEADY_CARD_MS)


def masher_wins(scheme: int, games: int, mash_mode: bool = False, seed: int = 0) -> int:
    simulation, masher, bot = sit_down(scheme, mash_mode, seed)
    while masher.loop.session.games < games:
        simulation.finish(bot.play_game())
    return int(masher.loop.session.lobby.series.score[masher.loop.seats.opponent.seat])


if __name__ == "__main__":
    for name, scheme, mash_mode in (
        ("Aim", AIM, False),
        ("One-touch", ONE_TOUCH, False),
        ("Aim, when a wrong card is free", AIM, True),
    ):
        share = masher_wins(scheme, GAMES, mash_mode) / GAMES
        print(f"{name}: the masher wins {share:.1%} of {GAMES} games", flush=True)
