"""The running hash covers every field of a session, including any that is added later."""

import copy

import pytest

from firmware.game.commands import PAUSE, PLAY, RESUME
from firmware.game.events import LOBBY
from firmware.game.rules import NO_MOVE
from tests.helpers import change, deal, idle, new_session

NOT_SHARED = {"_dealer", "_digest"}


def fields(item, path="session"):
    """Each number's path, the dict or list that holds it, and its key there."""
    holder = vars(item) if hasattr(item, "__dict__") else item
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        value = holder[key]
        if key in NOT_SHARED:
            continue
        if isinstance(value, (list, tuple, bytearray, dict)) or hasattr(value, "__dict__"):
            yield from fields(value, f"{path}.{key}")
        else:
            yield f"{path}.{key}", holder, key


def hashed(session):
    return copy.copy(session._digest).whole(0)


def left_out(session):
    missed, before = set(), hashed(session)
    for path, holder, key in list(fields(session)):
        value = holder[key]
        holder[key] = value ^ 1 if isinstance(value, int) else 1
        if hashed(session) == before:
            missed.add(path)
        holder[key] = value
    return missed


def left_out_in_a_game():
    """It looks at several moments, since a field may be made or replaced after the deal."""
    session = new_session()
    session.reset(1, 2, hashed=True)
    session.step(change("deck", 100), 0)  # the largest takes longest to hash
    missed = left_out(deal(session))
    idle(session, session.match.countdown)
    session.step(PLAY, PLAY + 1)
    session.step(PAUSE, 0)
    missed |= left_out(session)
    session.step(RESUME, 0)
    while session.phase != LOBBY:
        moves = (session.match.table.first_move(seat) for seat in (0, 1))
        session.step(*(0 if move == NO_MOVE else PLAY + move for move in moves))
    return missed | left_out(session)


def test_no_shared_field_is_left_out():
    assert left_out_in_a_game() == set()


@pytest.mark.parametrize(
    ("field", "value", "path"), [("bonus", 0, "bonus"), ("best_runs", [0, 0], "best_runs.0")]
)
def test_a_field_made_or_replaced_after_the_deal_would_be_found(field, value, path, monkeypatch):
    from firmware.game.match import Match  # as it is now: a console may have loaded it afresh

    interrupt = Match.interrupt

    def careless(match):
        setattr(match, field, value)
        interrupt(match)

    monkeypatch.setattr(Match, "interrupt", careless)
    assert f"session.match.{path}" in left_out_in_a_game()
