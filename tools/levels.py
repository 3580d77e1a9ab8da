"""Plays each computer level against the one below. Run `python -m tools.levels`."""

from firmware.game.commands import NOTHING, READY
from firmware.game.deck import Random
from firmware.game.session import LOBBY, SHUFFLING, Session
from firmware.opponents.brain import Brain
from firmware.opponents.levels import LEVELS

GAMES = 1000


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


if __name__ == "__main__":
    for level in range(1, len(LEVELS)):
        share = wins_over_the_level_below(level, GAMES) / GAMES
        print(f"{LEVELS[level][0]} beats {LEVELS[level - 1][0]} in {share:.1%} of {GAMES} games")
