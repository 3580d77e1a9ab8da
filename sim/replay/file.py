"""Replays as JSON files. docs/simulator.md gives the format."""

import json
from pathlib import Path
from typing import Any

from firmware.game.rules import NUMBERS, SLOTS
from sim import SpitError
from sim.replay.game import PRINTED, Move, Replay

FORMAT = 2  # the newest
FILE_BYTES_MAX = 1 << 20  # a long game takes 3 KB
PACK_MIN, PACK_MAX = SLOTS + 1, 999
_TIME_MAX_MS = 10**12
_SHOWN_MAX = 40  # letters of a bad value


def to_text(replay: Replay) -> str:
    """As format 1 where that can say it all, so that the first release can open it."""
    fields = {"format": FORMAT, **vars(replay)}
    if replay.rules == PRINTED:
        fields["format"] = 1
        del fields["rules"], fields["extra_spits"]
    return json.dumps(fields) + "\n"


def load(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            data = file.read(FILE_BYTES_MAX + 1)
        return parse(data)
    except OSError as error:
        raise SpitError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise SpitError(f"{path} {error}") from error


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
    # This knows UTF-8, UTF-16 and UTF-32, with or without a byte-order mark.
    encoding = json.detect_encoding(data)
    text = data.decode(encoding, "replace").strip()
    if not text:
        raise ValueError("is empty")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if text.startswith("{") and text.count("{") > text.count("}"):
            raise ValueError("is cut short: its JSON never ends") from error
        place = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"is malformed: not JSON ({error.msg} at {place})") from error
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


def _list(value: Any, name: str, least: int, most: int) -> list[Any]:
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


def _extra_spits(spits: Any) -> list[list[int]]:
    checked = []
    for index, spit in enumerate(_list(spits, '"extra_spits"', 0, FILE_BYTES_MAX), 1):
        cards = _list(spit, name := f"extra spit {index}", 2, 2)
        checked.append([_number(card, f"a card of {name}", 0, NUMBERS - 1) for card in cards])
    return checked


def _check(fields: dict[str, Any]) -> Replay:
    has_rules = _number(fields["format"], '"format"', 1, FORMAT) > 1
    for name in ("packs", "first_claim", "moves", *("rules", "extra_spits") * has_rules):
        if name not in fields:
            raise ValueError(f'"{name}" is missing')
    packs = []
    for seat, pack in enumerate(_list(fields["packs"], '"packs"', 2, 2)):
        cards = _list(pack, f"seat {seat}'s pack", PACK_MIN, PACK_MAX)
        packs.append([_number(card, f"a card of seat {seat}", 0, NUMBERS - 1) for card in cards])
    replay = Replay(packs, _number(fields["first_claim"], '"first_claim"', 0, 1))
    if has_rules:
        replay.rules = _rules(fields["rules"])
        replay.extra_spits = _extra_spits(fields["extra_spits"])
    for index, entry in enumerate(_list(fields["moves"], '"moves"', 0, FILE_BYTES_MAX), 1):
        values = _list(entry, f"move {index}", 4, 4)
        limits = zip(
            values, ("time", "seat", "slot", "pile"), (_TIME_MAX_MS, 1, SLOTS - 1, 1), strict=True
        )
        move = Move(
            *(_number(value, f"move {index}'s {name}", 0, most) for value, name, most in limits)
        )
        if replay.moves and move.time_ms < replay.moves[-1].time_ms:
            raise ValueError(f"move {index} is earlier than the one before it")
        if any(other[:2] == move[:2] for other in replay.moves[-2:]):
            raise ValueError(f"move {index} is seat {move.seat}'s second at {move.time_ms} ms")
        replay.moves.append(move)
    return replay
