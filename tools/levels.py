"""Measures the computer's opponents. Run `python -m tools.levels`."""

import argparse
import random
from collections.abc import Iterator

from firmware.game.commands import NOTHING, READY
from firmware.game.deck import Random
from firmware.game.events import LOBBY, SHUFFLING
from firmware.game.session import Session
from firmware.opponents.computer import Brain
from firmware.opponents.levels import LEVELS
from firmware.saves.player import LADDER, LADDER_ROW
from firmware.saves.store import Store
from sim.console import Console
from sim.scripted.bot import Bot
from sim.simulation import Simulation
from tools import tour

NAMES = tuple(level[0] for level in LEVELS)
SLOW_MS, FAST_MS, _CLIMBER_MS = 5000, 450, 200  # each scripted player's mean time for a card
_SPREAD = 0.3  # either side of that mean
_GAMES = 1000
_SCRIPTED_GAMES = 20
_TARGET_GAMES = 200  # for the pairings that have a target
# Each player in between should beat this level two times in three, and lose to the next.
_RUNGS = {3000: 0, 2000: 1, 1200: 3, 800: 4}
_PLAYERS_MS = (SLOW_MS, *_RUNGS, FAST_MS)
_TARGETS = {(0, SLOW_MS), (len(LEVELS) - 1, FAST_MS)}
_TARGETS |= {(level + up, card_ms) for card_ms, level in _RUNGS.items() for up in (0, 1)}
_TRIES_MAX = 20  # at one opponent, before a climb is given up


def play(seed: int, levels: tuple[int, int]) -> Session:
    """One game with the default rules, between these levels by seat."""
    session = Session()
    session.reset(seed, 1)
    session.step(READY, READY)
    while session.phase == SHUFFLING:
        session.step(NOTHING, NOTHING)
    first, second = (Brain(session.match, at, levels[at], Random(seed, 2 + at)) for at in range(2))
    while session.phase != LOBBY:
        session.step(first.command(session.events), second.command(session.events))
    return session


def wins_over_the_level_below(level: int, games: int) -> int:
    """They change seats each game. A tie is not a win."""
    seatings = ((level, level - 1), (level - 1, level))
    return sum(play(seed, seatings[seed % 2]).outcome == seed % 2 for seed in range(games))


def opened_up_to(level: int) -> Store:
    """The save of a player who has beaten each opponent below this one, and chosen it."""
    stored = Store(b"")
    for below in range(level):
        stored.player().set(LADDER + below * LADDER_ROW, 1)
    stored.player().choose_level(level)
    return stored


def _sit_down(card_ms: int, seed: int) -> tuple[Simulation, Console, Bot]:
    simulation = Simulation(1, seed=seed)
    console = simulation.consoles[0]
    times_ms = (card_ms * (1 - _SPREAD), card_ms * (1 + _SPREAD))
    bot = Bot(console, console.parts.panel.pixels, random.Random(seed), times_ms)
    return simulation, console, bot


def score_against(level: int, card_ms: int, games: int, seed: int = 0) -> tuple[int, int]:
    """The scripted player's wins and the computer's, through the real controls."""
    simulation, console, bot = _sit_down(card_ms, seed)
    console.saved = opened_up_to(level).to_bytes()
    tour.choose(simulation, console, "play")
    tour.wait_for_text(simulation, console, NAMES[level])
    for _ in range(games):
        simulation.finish(bot.play_game())
    won, lost = console.loop.session.lobby.series.score
    return won, lost


def climb() -> Iterator[str]:
    """From a blank console to the ceremony, by screen and buttons alone. Tells of each step."""
    simulation, console, bot = _sit_down(_CLIMBER_MS, seed=0)
    tour.choose(simulation, console, "ladder")
    tour.pick(simulation, console, NAMES[0], "a")
    for name in NAMES:
        tour.wait_for_text(simulation, console, f"< {name} >")
        for _ in range(_TRIES_MAX):
            simulation.finish(bot.play_game())
            tour.wait_for_text(simulation, console, "A: ")
            result = console.read()
            yield f"{name}: {result.heading} {result.lines[1]}"
            if result.heading == "YOU WIN!":
                break
        else:
            raise SystemExit(f"the climber did not beat {name} in {_TRIES_MAX} games, seed 0")
        simulation.tap(console, "a" if name == NAMES[-1] else "right")
    tour.wait_for_text(simulation, console, "climbed the ladder!")
    yield f"{console.read().heading} {console.read().lines[0]}"


def table() -> Iterator[str]:
    """In Markdown. Against a scripted player, it gives the opponent's wins, losses and ties."""
    players = " | ".join(f"{card_ms / 1000:g} s a card" for card_ms in _PLAYERS_MS)
    yield f"| Opponent | Beats the one below | {players} |"
    yield "|---" * (2 + len(_PLAYERS_MS)) + "|"
    for level, name in enumerate(NAMES):
        cells = [name, f"{wins_over_the_level_below(level, _GAMES) / _GAMES:.1%}" if level else ""]
        for card_ms in _PLAYERS_MS:
            games = _TARGET_GAMES if (level, card_ms) in _TARGETS else _SCRIPTED_GAMES
            lost, won = score_against(level, card_ms, games, seed=level)
            cells.append(f"{won}-{lost}-{games - won - lost}")
        yield f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--climb", action="store_true", help="climb the ladder in the simulator")
    arguments = parser.parse_args()
    for line in climb() if arguments.climb else table():
        print(line, flush=True)
