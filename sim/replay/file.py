"""Replays as JSON files. docs/formats.md gives the format."""

import json
from pathlib import Path
from typing import Any

from firmware.game.rules import NUMBERS, SLOTS
from sim import SimulatorError
from sim.files import Kind, write_whole
from sim.replay.game import PRINTED, Move, Replay

_FIELDS = {  # by format
    1: ("packs", "first_claim", "moves"),
    2: ("packs", "first_claim", "moves", "rules", "extra_spits"),
}
FORMAT = max(_FIELDS)
FILE_BYTES_MAX = 1 << 20  # a long game takes 3 KB
_PACK_MIN, _PACK_MAX = SLOTS + 1, 999
_TIME_MAX_MS = 10**12
_SHOWN_MAX = 40  # letters of a bad value


def to_text(replay: Replay) -> str:
    fields = {"format": FORMAT} | {name: getattr(replay, name) for name in _FIELDS[FORMAT]}
    return json.dumps(fields) + "\n"


def _is_replay(data: bytes) -> bool:
    try:
        parse(data)
    except ValueError:
        return False
    return True


REPLAY = Kind("a replay that this release can read", _is_replay)


def save(replay: Replay, path: Path) -> None:
    write_whole(path, to_text(replay).encode(), REPLAY)


def load(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            data = file.read(FILE_BYTES_MAX + 1)
        return parse(data)
    except OSError as error:
        raise SimulatorError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise SimulatorError(f"{path} {error}") from error


def parse(data: bytes) -> Replay:
    """Raises a ValueError that reads on from the file's name."""
    if len(data) > FILE_BYTES_MAX:
        raise ValueError("is too large for a replay: the limit is 1 MB")
    fields = _decode(data)
    if not isinstance(fields, dict) or "format" not in fields:
        raise ValueError('is malformed: a replay is a JSON object with a "format"')
    if type(fields["format"]) is int and fields["format"] > FORMAT:
        raise ValueError(f"is format {fields['format']}, from a newer Spit!: upgrade to open it")
    try:
        return _check(fields)
    except ValueError as error:
        raise ValueError(f"is malformed: {error}") from error


def _decode(data: bytes) -> Any:
    try:
        return json.loads(data)
    except UnicodeDecodeError as error:
        raise ValueError("is malformed: not JSON in UTF-8 or UTF-16") from error
    except json.JSONDecodeError as error:
        text = error.doc.strip()
        if not text:
            raise ValueError("is empty") from error
        if text.startswith("{") and text.count("{") > text.count("}"):
            raise ValueError("is cut short: its JSON never ends") from error
        raise ValueError(f"is malformed: not JSON ({error})") from error
    except (RecursionError, ValueError) as error:
        raise ValueError(
            "is malformed: its JSON has too deep a list or too long a number"
        ) from error


def _shown(value: Any) -> str:
    return json.dumps(value)[:_SHOWN_MAX]


def _number(value: Any, name: str, least: int, most: int) -> int:
    if type(value) is float and value.is_integer():  # as some JSON tools write them
        value = int(value)
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{name} is {_shown(value)}, not a whole number from {least} to {most}")
    return value


def _list(value: Any, name: str, least: int = 0, most: int = FILE_BYTES_MAX) -> list[Any]:
    if not isinstance(value, list):
        raise ValueError(f"{name} is not a list")
    if not least <= len(value) <= most:
        wanted = least if least == most else f"{least} to {most}"
        raise ValueError(f"{name} has {len(value)} entries, not {wanted}")
    return value


def _rules(rules: Any) -> dict[str, bool]:
    """A rule that is left out is as printed."""
    if not isinstance(rules, dict):
        raise ValueError('"rules" is not an object')
    for name, value in rules.items():
        if name not in PRINTED:
            raise ValueError(f"the rule {_shown(name)} is unknown: there are {', '.join(PRINTED)}")
        if type(value) is not bool:
            raise ValueError(f'the rule "{name}" is {_shown(value)}, not true or false')
    return PRINTED | rules


def _cards(value: Any, name: str, least: int, most: int) -> list[int]:
    cards = _list(value, name, least, most)
    return [_number(card, f"a card of {name}", 0, NUMBERS - 1) for card in cards]


def _moves(entries: Any) -> list[Move]:
    moves: list[Move] = []
    for index, entry in enumerate(_list(entries, '"moves"'), 1):
        name = f"move {index}"
        time_ms, seat, slot, pile = _list(entry, name, 4, 4)
        move = Move(
            _number(time_ms, f"{name}'s time", 0, _TIME_MAX_MS),
            _number(seat, f"{name}'s seat", 0, 1),
            _number(slot, f"{name}'s slot", 0, SLOTS - 1),
            _number(pile, f"{name}'s pile", 0, 1),
        )
        if moves and move.time_ms < moves[-1].time_ms:
            raise ValueError(f"{name} is earlier than the one before it")
        if any(other.time_ms == move.time_ms and other.seat == move.seat for other in moves[-2:]):
            raise ValueError(f"{name} is seat {move.seat}'s second at {move.time_ms} ms")
        moves.append(move)
    return moves


def _check(fields: dict[str, Any]) -> Replay:
    version = _number(fields["format"], '"format"', 1, FORMAT)
    for name in _FIELDS[version]:
        if name not in fields:
            raise ValueError(f'"{name}" is missing')
    packs = enumerate(_list(fields["packs"], '"packs"', 2, 2))
    replay = Replay(
        [_cards(pack, f"seat {seat}'s pack", _PACK_MIN, _PACK_MAX) for seat, pack in packs],
        _number(fields["first_claim"], '"first_claim"', 0, 1),
        _moves(fields["moves"]),
    )
    if version > 1:
        replay.rules = _rules(fields["rules"])
        spits = enumerate(_list(fields["extra_spits"], '"extra_spits"'), 1)
        replay.extra_spits = [_cards(spit, f"extra spit {index}", 2, 2) for index, spit in spits]
    return replay
