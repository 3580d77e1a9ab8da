"""Fumbles make mashing a poor way to play. `python -m tools.masher` measures how poor.

Either player can win any one game, so these tests check only what luck cannot change.
"""

import random

import pytest

from firmware.game.events import LOBBY
from firmware.game.match import FUMBLES
from firmware.game.rules import NO_MOVE
from firmware.ticks import TICK_MS
from tests.helpers import deal, new_session, play
from tools import masher
from tools.tour import AIM, ONE_TOUCH

SEED = 0  # any will do
GAMES = 30


def share_locked_out(scheme, mash_mode, seed):
    """Of the masher's time in play, over 10 wrong cards through the real controls."""
    print("seed", seed)
    simulation, console, bot = masher.sit_down(scheme, mash_mode, seed)
    seat, is_locked, wrong_cards = console.loop.seats.opponent.seat, [], {}

    def watch(session, commands):
        if session.is_in_play():
            is_locked.append(session.match.lockouts[seat] > 0)
            wrong_cards[session.games] = session.match.tallies[FUMBLES + seat]

    def play_on():
        while True:
            yield from bot.play_game()

    console.on_step = watch
    simulation.start(play_on())
    simulation.wait_for(lambda: sum(wrong_cards.values()) >= 10, 120_000)
    return sum(is_locked) / len(is_locked)


def share_won(fumbles, seed):
    """By the rules alone, which is quick enough for many games. The masher is in seat 0."""
    print("seed", seed)
    session, rng = new_session(seed=seed, fumbles=fumbles), random.Random(seed)
    for _ in range(GAMES):
        game, now_ms, card_due_ms = deal(session).match, 0, None
        while session.phase != LOBBY:
            now_ms += TICK_MS
            mashed = steady = 0
            if now_ms % masher.PRESS_MS < TICK_MS:
                mashed = play(rng.randrange(4), rng.randrange(2))
            if card_due_ms is None:
                if session.is_in_play() and game.awaited != 0:
                    card_due_ms = now_ms + rng.uniform(*masher.STEADY_CARD_MS)
            elif now_ms >= card_due_ms:
                move, card_due_ms = game.table.first_move(1), None
                steady = 0 if move == NO_MOVE else play(*divmod(move, 2))
            session.step(mashed, steady)
    return session.lobby.series.score[0] / GAMES


@pytest.mark.parametrize("scheme", [AIM, ONE_TOUCH])
def test_a_masher_is_locked_out_for_most_of_the_time(scheme):
    assert share_locked_out(scheme, False, SEED) > 0.5


def test_a_masher_is_never_locked_out_when_a_wrong_card_is_free():
    assert share_locked_out(AIM, True, SEED) == 0


def test_a_masher_seldom_wins_unless_a_wrong_card_is_free():
    assert share_won(1, SEED) < 1 / 4 < share_won(0, SEED)
