"""Rooms of two places, and their limits. Nothing here touches a socket or reads the real time."""

import json
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

import segno

ROOMS_MAX = 128
MESSAGE_BYTES_MAX = 512
MESSAGES_PER_S_MAX = 400
BURST_MESSAGES_MAX = 800  # all that a stalled network held back arrives at once
IDLE_S = 600
HOLD_S = 600  # long enough to leave the page and send the link to a friend

_PLACES = 2
_CODE_BYTES = 12
_TOKEN = re.compile(r"[A-Za-z0-9_-]{16,64}")

Clock = Callable[[], float]  # seconds


@dataclass(frozen=True)
class Refusal:
    """A WebSocket close code, and a reason to show the player."""

    code: int
    reason: str


BAD_TOKEN = Refusal(4400, "A place needs a token of 16 to 64 letters, digits, - or _.")
NO_ROOM = Refusal(4404, "There is no such room. Ask your friend for a new link.")
IDLE = Refusal(4408, f"Nothing was sent for {IDLE_S // 60} minutes.")
FULL = Refusal(4409, "This room is full: it has two players already.")
REPLACED = Refusal(4410, "You have joined this room again from somewhere else.")
TOO_BIG = Refusal(4413, f"A message was over {MESSAGE_BYTES_MAX} bytes.")
NOT_BYTES = Refusal(4415, "Only binary messages are passed on.")
TOO_FAST = Refusal(4429, f"Over {MESSAGES_PER_S_MAX} messages a second were sent.")
NO_MORE_ROOMS = Refusal(4503, f"All {ROOMS_MAX} rooms are in use. Try again later.")


class Player(Protocol):
    """A connection. Neither call waits, so that no player can hold up another."""

    def deliver(self, message: bytes | str) -> None: ...

    def refuse(self, refusal: Refusal) -> None: ...


class Allowance:
    """The messages that one connection may still send. It refills at the rate limit."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._left = float(BURST_MESSAGES_MAX)
        self._at_s = clock()

    def spend(self) -> bool:
        now_s = self._clock()
        earned = (now_s - self._at_s) * MESSAGES_PER_S_MAX
        self._left, self._at_s = min(self._left + earned, BURST_MESSAGES_MAX) - 1, now_s
        return self._left >= 0


@dataclass
class _Place:
    player: Player | None  # None while it is held for someone who dropped
    active_at_s: float


@dataclass
class _Room:
    welcome: str
    places: dict[str, _Place] = field(default_factory=dict)  # by token

    def players(self) -> list[Player]:
        return [place.player for place in self.places.values() if place.player]

    def announce(self) -> None:
        players = self.players()
        for player in players:
            player.deliver(json.dumps({"peer": len(players) == _PLACES}))


class Relay:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._rooms: dict[str, _Room] = {}  # by code
        self._seated: dict[Player, tuple[_Room, _Place]] = {}

    def invite(self, player: Player, token: str, page_url: str) -> None:
        """Make a room, with this player in it."""
        if not _TOKEN.fullmatch(token):
            player.refuse(BAD_TOKEN)
        elif len(self._rooms) >= ROOMS_MAX:
            player.refuse(NO_MORE_ROOMS)
        else:
            code = secrets.token_urlsafe(_CODE_BYTES)
            link = f"{page_url}#{code}"
            squares = [list(row) for row in segno.make_qr(link).matrix]
            self._rooms[code] = _Room(json.dumps({"code": code, "link": link, "qr": squares}))
            self._seat(player, token, self._rooms[code])

    def join(self, player: Player, token: str, code: str) -> None:
        room = self._rooms.get(code)
        if not _TOKEN.fullmatch(token):
            player.refuse(BAD_TOKEN)
        elif not room:
            player.refuse(NO_ROOM)
        elif token not in room.places and len(room.places) == _PLACES:
            player.refuse(FULL)
        else:
            self._seat(player, token, room)

    def carry(self, player: Player, message: bytes) -> None:
        """Pass a player's bytes to the other place."""
        if player not in self._seated:
            return  # it was refused with this message on its way
        if len(message) > MESSAGE_BYTES_MAX:
            self.turn_out(player, TOO_BIG)
        else:
            room, place = self._seated[player]
            place.active_at_s = self._clock()
            for other in room.players():
                if other is not player:
                    other.deliver(message)

    def leave(self, player: Player) -> None:
        if player in self._seated:
            room, place = self._seated.pop(player)
            place.player, place.active_at_s = None, self._clock()
            room.announce()

    def turn_out(self, player: Player, refusal: Refusal) -> None:
        self.leave(player)
        player.refuse(refusal)

    def sweep(self) -> None:
        """Turn out the idle, free the places held too long, and forget the empty rooms."""
        now_s = self._clock()
        for code, room in list(self._rooms.items()):
            for token, place in list(room.places.items()):
                quiet_s = now_s - place.active_at_s
                if place.player and quiet_s > IDLE_S:
                    self.turn_out(place.player, IDLE)
                elif not place.player and quiet_s > HOLD_S:
                    del room.places[token]
            if not room.places:
                del self._rooms[code]

    def _seat(self, player: Player, token: str, room: _Room) -> None:
        if (old := room.places.get(token)) and old.player:
            self.turn_out(old.player, REPLACED)
        room.places[token] = _Place(player, self._clock())
        self._seated[player] = room, room.places[token]
        player.deliver(room.welcome)
        room.announce()
