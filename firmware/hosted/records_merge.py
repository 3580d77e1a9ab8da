"""Adds what one window or tab has changed to records that another may have changed too.

`base` is what we started from, `ours` is what we made of it, and `theirs` is what is stored now.
"""

from firmware.game.roster import NAME_SIZE, PEOPLE
from firmware.saves import player as record
from firmware.saves.player import Player
from firmware.saves.store import CURRENT, NEWS, PLAYERS, SOUND, Store

_ROWS = range(record.LADDER, record.PLAYER_SIZE, record.LADDER_ROW)
_COUNTS = [record.WINS, record.LOSSES, record.FRIEND_WINS, record.FRIEND_LOSSES] + list(_ROWS)
_HIGHEST = (record.LONGEST_RUN, record.LONGEST_STREAK, record.BEST_PACE)


def merge(base: Store, ours: Store, theirs: Store) -> "list[int]":
    """Changes `theirs`. Returns the number that each of our players has there, or -1 if no room."""
    for at in range(SOUND, PLAYERS):
        if ours.data[at] != base.data[at] and at != CURRENT and at != NEWS:
            theirs.data[at] = ours.data[at]
    newcomers = []
    for number in range(PEOPLE):
        if not _merge_player(base.player(number), ours.player(number), theirs.player(number)):
            newcomers.append(number)
    numbers = list(range(PEOPLE))
    for number in newcomers:
        free = [other for other in range(PEOPLE) if not theirs.player(other).exists()]
        numbers[number] = free[0] if free else -1
        if free:
            theirs.player(free[0]).data[:] = ours.player(number).data
            theirs.player(free[0]).data[record.IS_KEPT] = 1
    current = numbers[ours.data[CURRENT]]
    if ours.data[CURRENT] != base.data[CURRENT] and current >= 0:
        theirs.data[CURRENT] = current
    return numbers


def _name(player: Player) -> bytes:
    return bytes(player.data[:NAME_SIZE]).strip(b"\0")


def _merge_player(base: Player, ours: Player, theirs: Player) -> bool:
    """Merge `ours` into `theirs`. Returns False if they are two people with one number."""
    before = bytes(base.data)
    if bytes(ours.data) == before:
        return True
    if bytes(theirs.data) == before or not theirs.exists():
        theirs.data[:] = ours.data
        return True
    if not ours.exists():
        return True  # we deleted someone who has played since, and so they stay
    if not base.exists():
        if not _name(ours) or _name(ours) != _name(theirs):
            return False
    elif not _name(base) and _name(ours) and _name(theirs) and _name(ours) != _name(theirs):
        return False
    _combine(base, ours, theirs)
    return True


def _combine(base: Player, ours: Player, theirs: Player) -> None:
    if _name(ours) != _name(base):
        theirs.data[:NAME_SIZE] = ours.data[:NAME_SIZE]
    for at in range(NAME_SIZE, record.WINS):
        if ours.data[at] != base.data[at]:
            theirs.data[at] = ours.data[at]
    for at in _COUNTS:
        theirs.set(at, max(0, theirs.get(at) + ours.get(at) - base.get(at)))
    for latest in ((record.STREAK,), (record.SERIES_WINS, record.SERIES_LOSSES)):
        if any(ours.get(at) != base.get(at) for at in latest):
            for at in latest:
                theirs.set(at, ours.get(at))
    for at in _HIGHEST:
        theirs.set(at, max(_changes(base.get(at), ours.get(at), theirs.get(at))))
    for row in _ROWS:
        at = row + record.BEST_TIME
        times = [time for time in _changes(base.get(at), ours.get(at), theirs.get(at)) if time]
        theirs.set(at, min(times) if times else 0)
        at = row + record.STARS
        stars = _changes(base.data[at], ours.data[at], theirs.data[at])
        theirs.data[at] = stars[0] | stars[-1]


def _changes(base: int, ours: int, theirs: int) -> "list[int]":
    """The values to choose from. One that has not changed must not undo an erasure."""
    return [value for value in (ours, theirs) if value != base] or [base]
