"""Reads records from bytes that could be anything, and says whose they are."""

from firmware.game.roster import PEOPLE
from firmware.saves import spare
from firmware.saves.player import LOSSES, WINS
from firmware.saves.store import CURRENT, NEWS, SIZE, Store

FILE_BYTES_MAX = 64 * 1024  # a host need read only one byte more than this
_MAGIC = b"SPIT"


class Refused(ValueError):
    """Its message names the cause, and reads on from the file's name."""


def is_blank(saved: bytes) -> bool:
    return not saved.strip(b"\xff") or not saved.strip(b"\0")


def is_newer(saved: bytes) -> bool:
    return Store(saved).is_newer


def parse(saved: bytes) -> Store:
    """Read stored bytes, in any format released so far."""
    if not saved.startswith(_MAGIC):
        raise Refused("is not a file of Spit! records")
    store = Store(saved)
    if store.is_newer:
        raise Refused("is from a newer Spit! than this one")
    if not store.is_whole:
        raise Refused("is damaged")
    store.data[NEWS] = 0  # old news was meant for whoever saved these records
    choose_someone(store)
    return store


def parse_file(contents: bytes) -> Store:
    """Read an export, a .nvm file or a handheld's spare copy."""
    if len(contents) > FILE_BYTES_MAX:
        raise Refused(f"is over {FILE_BYTES_MAX // 1024} KB, which is too big to be records")
    if len(contents) == spare.FILE_BYTES and contents.startswith(spare.BLANK):
        contents = contents[spare.RECORDS_AT : spare.RECORDS_AT + SIZE]
    if is_blank(contents):
        raise Refused("holds no records")
    return parse(contents)


def choose_someone(store: Store) -> None:
    """See to it that the current player exists."""
    kept = [number for number in range(PEOPLE) if store.player(number).exists()]
    if not kept:
        store.player(0).erase(0)
    if store.data[CURRENT] not in kept:
        store.data[CURRENT] = kept[0] if kept else 0


def whose(store: Store) -> "list[str]":
    """Each player, as in "Ann (3 games)"."""
    people = []
    for number in range(PEOPLE):
        player = store.player(number)
        if player.exists():
            games = player.get(WINS) + player.get(LOSSES)
            people.append(f"{player.name()} ({games} game{'' if games == 1 else 's'})")
    return people
