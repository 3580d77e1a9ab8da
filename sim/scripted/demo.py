"""Two linked consoles play one game, through their buttons."""

import random

from sim.console import Console
from sim.replay.game import Replay
from sim.scripted.bot import Bot
from sim.scripted.timeline import Script
from sim.simulation import Simulation

_CARD_MS = (450, 1100)
_RESULT_MS = 2500
_GAME_MAX_MS = 600_000


class Demo:
    def __init__(self, seed: int, board: str = "pygamer") -> None:
        self.simulation = Simulation(seed=seed, board=board)
        self.replays: list[Replay] = []
        self.simulation.consoles[0].on_game = self.replays.append
        self._playing = len(self.simulation.consoles)
        for index, console in enumerate(self.simulation.consoles):
            self.simulation.start(self._play(console, random.Random(f"{seed}/bot/{index}")))

    def is_over(self) -> bool:
        return not self._playing

    def run(self) -> None:
        self.simulation.wait_for(self.is_over, _GAME_MAX_MS)

    def _play(self, console: Console, rng: random.Random) -> Script:
        while "Play your friend" not in console.read().lines:
            yield 500
        yield 500
        yield from Bot(console, console.parts.panel.pixels, rng, _CARD_MS).play_game()
        yield _RESULT_MS
        self._playing -= 1
