"""Enters a finished game in the records."""

from micropython import const

from firmware import store
from firmware.game.rules import TIE, UNFINISHED
from firmware.game.session import Session
from firmware.players import COMPUTER, FRIEND, NEIGHBOUR, Players

# Records that a game can break
NO_RECORD = const(0)
LONGEST_RUN = const(1)
BEST_TIME = const(2)

_TICKS_A_TENTH = const(10)
_RUN_MIN = const(2)


def tenths(session: Session) -> int:
    """How long the game took from its first spit, without pauses."""
    return max(1, session.match.clock // _TICKS_A_TENTH)


def enter(saved: store.Store, session: Session, players: Players) -> int:
    """Returns the record that the game broke, if any."""
    seat, game = players.seat, session.match
    guests = players.opponent == NEIGHBOUR or session.championship.is_on()
    if session.outcome == UNFINISHED or guests:  # the records are the owner's alone
        return NO_RECORD
    broken = NO_RECORD
    if game.best_runs[seat] > max(saved.records[store.LONGEST_RUN], _RUN_MIN - 1):
        saved.set_record(store.LONGEST_RUN, game.best_runs[seat])
        broken = LONGEST_RUN
    if players.opponent == FRIEND:
        if session.outcome != TIE:
            saved.count(store.FRIEND_WINS if session.outcome == seat else store.FRIEND_LOSSES)
        saved.set_record(store.SERIES_WINS, session.score[seat])
        saved.set_record(store.SERIES_LOSSES, session.score[1 - seat])
    elif players.opponent == COMPUTER and session.outcome == seat:
        level = saved.settings[store.LEVEL]
        saved.count(store.WINS + level)
        best = saved.records[store.BEST_TENTHS + level]
        unaided = not (game.interrupted or game.hinted[seat] or any(session.choices))
        if unaided and (not best or tenths(session) < best):
            saved.set_record(store.BEST_TENTHS + level, tenths(session))
            broken = BEST_TIME
    return broken
