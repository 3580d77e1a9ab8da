"""Measures speed, press to card and fairness against the wire's delay, in the simulator.

Run `python -m tools.delay`. It prints a table, and draws docs/images/delay.png.
"""

import random
from collections import Counter
from dataclasses import dataclass

from sim import ROOT
from sim.console import Console
from sim.scripted.reader import TableReading, read_table
from sim.simulation import Simulation
from tools import tour

PROMISED_MS = 80  # of delay
JITTER_MS = 15
ALLOWANCE_MS = 40  # for press to card, on top of the wire's longest delay
RATE_MIN_HZ = 97
LEAD_MS = 20

_DELAYS_MS = (0, 7, 25, 50, 80, 100, 130, 180, 250)
_GAMES = 10
_ROUNDS = 40  # in one game
_PACK = "1055" + "0" + "10" * (_ROUNDS + 2)  # the row, the spit, and what refills the row
_HOLD_MS = 35
_GIVE_UP_MS = 30_000


def table_on(console: Console) -> TableReading:
    table = read_table(console.parts.panel.pixels)
    assert table, console.read()
    return table


class Duel:
    """Two consoles at the first spit, with clocks 5% apart.

    In each round a 1 goes from a left slot onto the left pile, and its player covers it with a 0.
    """

    def __init__(self, delay_ms: float, jitter_ms: float = 0, seed: int = 0) -> None:
        self.simulation = simulation = Simulation(seed=seed)
        self.fast, self.slow = self.consoles = simulation.consoles
        self._rng = random.Random(seed)
        self.steps: list[tuple[int, ...]] = []
        self.fast.on_step = lambda session, commands: self.steps.append(tuple(commands))
        simulation.cable.delay(delay_ms, jitter_ms)
        tour.meet(simulation, self.consoles)
        tour.stack_deck(self.consoles, _PACK, _PACK)
        for console in self.consoles:
            simulation.tap(console, "a")
        self._wait_for_pile(0)

    def rate_hz(self, ms: float) -> float:
        before = len(self.steps)
        self.simulation.advance(ms)
        return 1000 * (len(self.steps) - before) / ms

    def time_play(self, console: Console) -> tuple[int, int]:
        """Milliseconds until the card lifts or lands for its player, and until both see it land."""
        self._hold("left", console)
        console.press("b")
        answered_ms = 0
        for ms in range(1, _GIVE_UP_MS):
            self.simulation.advance(1)
            table = table_on(console)
            if not answered_ms and (table.styles[0] == "lifted" or table.piles[0] == 1):
                answered_ms = ms
            if all(table_on(each).piles[0] == 1 for each in self.consoles):
                self.cover(console)
                return answered_ms, ms
        raise TimeoutError("the card never landed")

    def race(self, first: Console, lead_ms: float, by_stick: bool = False) -> Console:
        """Both go for the pile, with the stick or the button last. Returns the winner."""
        held, timed = ("b", "left") if by_stick else ("left", "b")
        self._hold(held, *self.consoles)
        first.press(timed)
        self.simulation.advance(lead_ms)
        (self.slow if first is self.fast else self.fast).press(timed)
        self._wait_for_pile(1)
        seat: int = first.loop.session.match.owners[0]
        winner = tour.by_seat(self.consoles)[seat]
        self.cover(winner)
        return winner

    def _hold(self, key: str, *consoles: Console) -> None:
        for console in consoles:
            console.press(key)
        self.simulation.advance(_HOLD_MS + 10 * self._rng.random())  # to any moment in a tick

    def cover(self, winner: Console) -> None:
        for console in self.consoles:
            console.release("b")
            console.release("left")
        self.simulation.advance(_HOLD_MS)
        tour.aim(self.simulation, winner, "down", "b")
        self._wait_for_pile(0)

    def _wait_for_pile(self, card: int) -> None:
        def shows_it(console: Console) -> bool:
            table = read_table(console.parts.panel.pixels)
            return bool(table and table.piles[0] == card)

        self.simulation.wait_for(lambda: all(map(shows_it, self.consoles)), _GIVE_UP_MS)


@dataclass(frozen=True)
class Speed:
    """The worst of each."""

    rate_hz: float
    answered_ms: int
    shown_ms: int


def speed(delay_ms: int, jitter_ms: int, games: int, plays: int = _ROUNDS) -> Speed:
    rates, times = [], []
    for seed in range(games):
        duel = Duel(delay_ms, jitter_ms, seed)
        start_ms, before = duel.simulation.now_ms, len(duel.steps)
        times += [duel.time_play(duel.consoles[play % 2]) for play in range(plays)]
        rates.append(1000 * (len(duel.steps) - before) / (duel.simulation.now_ms - start_ms))
    return Speed(min(rates), max(ms for ms, _ in times), max(ms for _, ms in times))


def dead_heats(delay_ms: int, games: int) -> tuple[float, float]:
    """The shares that go to seat 0, and to the faster clock."""
    wins: Counter[str] = Counter()
    for seed in range(games):
        duel = Duel(delay_ms, seed=seed)
        for _ in range(_ROUNDS):
            winner = duel.race(duel.fast, 0)
            wins["seat"] += winner is tour.by_seat(duel.consoles)[0]
            wins["clock"] += winner is duel.fast
    return wins["seat"] / (games * _ROUNDS), wins["clock"] / (games * _ROUNDS)


def leads_won(delay_ms: int, games: int, races: int = _ROUNDS) -> float:
    """The share. The consoles take turns to lead."""
    wins = 0
    for seed in range(games):
        duel = Duel(delay_ms, seed=seed)
        wins += sum(duel.race(first, LEAD_MS) is first for first in duel.consoles * (races // 2))
    return wins / (games * races)


def _plot(results: dict[int, list[Speed]]) -> None:
    from matplotlib.figure import Figure

    plot = Figure(figsize=(8, 3.4), layout="constrained")
    rate, card = plot.subplots(1, 2)
    rate.plot((0, PROMISED_MS), (RATE_MIN_HZ,) * 2, "k:", label="Budget")
    for (jitter_ms, speeds), colour in zip(results.items(), ("C0", "C1"), strict=True):
        label = f"{jitter_ms} ms of jitter" if jitter_ms else "Steady"
        rate.plot(_DELAYS_MS, [each.rate_hz for each in speeds], ".-", color=colour, label=label)
        card.plot(_DELAYS_MS, [each.shown_ms for each in speeds], ".-", color=colour, label=label)
        least_ms = jitter_ms + ALLOWANCE_MS
        budget_ms = (least_ms, PROMISED_MS + least_ms)
        card.plot((0, PROMISED_MS), budget_ms, ":", color=colour, label="Its budget")
    for axes, title in ((rate, "Ticks a second, least"), (card, "Press to card, worst, ms")):
        axes.set(title=title, xlabel="One-way delay, ms", ylim=(0, None))
        axes.grid(alpha=0.3)
        axes.legend()
    plot.savefig(ROOT / "docs" / "images" / "delay.png", dpi=100)


def main() -> None:
    results: dict[int, list[Speed]] = {0: [], JITTER_MS: []}
    print(f"Of two figures, the first is steady and the second has {JITTER_MS} ms of jitter.")
    print("Delay | Ticks a second | Lift | Card | Leads won | Dead heats to seat 0, faster clock")
    for delay_ms in _DELAYS_MS:
        for jitter_ms, speeds in results.items():
            speeds.append(speed(delay_ms, jitter_ms, _GAMES // 2))
        steady, rough = (speeds[-1] for speeds in results.values())
        seat, clock = dead_heats(delay_ms, _GAMES)
        print(
            f"{delay_ms} | {steady.rate_hz:.1f}, {rough.rate_hz:.1f}",
            f"{steady.answered_ms}, {rough.answered_ms} | {steady.shown_ms}, {rough.shown_ms}",
            f"{leads_won(delay_ms, _GAMES // 2):.1%} | {seat:.1%}, {clock:.1%}",
            sep=" | ",
            flush=True,
        )
    _plot(results)


if __name__ == "__main__":
    main()
