"""Rooms of two places, and their limits. Nothing here touches a socket or reads the real time."""

import json
import re
import secrets
from dataclasses import dataclass, field
from typing import Protocol

import segno

from spit.web.allowance import Clock
from spit.web.log import Log

ROOMS_MAX = 128
ADDRESS_ROOMS_MAX = 40  # everyone in a class can invite at once
MESSAGE_BYTES_MAX = 512
MESSAGES_PER_S_MAX = 400
BURST_MESSAGES_MAX = 800  # all that a stalled network held back arrives at once
IDLE_S = 600
HOLD_S = 600  # long enough to leave the page and send the link to a friend
KNOCK_S = 60  # for a player to say whether a newcomer may have the other's held place
KNOCKS_MAX = 3  # each time that a player drops
LEAVING_CODE = 4000  # a client closes with this to give up its place

_PLACES = 2
_CODE_BYTES = 12
_AFTER_CODE = re.compile(r"[^A-Za-z0-9_-].*")
_TOKEN = re.compile(r"[A-Za-z0-9_-]{16,64}")
_ANSWER = re.compile(rb'\s*\{\s*"(admit|refuse)"\s*:\s*(\d{1,9})\s*\}\s*')
_QR_MASK = 2  # any will scan, and choosing the best would hold up every room for milliseconds


@dataclass(frozen=True)
class Refusal:
    """A WebSocket close code, and a reason to show the player."""

    code: int
    reason: str


BAD_TOKEN = Refusal(4400, "A place needs a token of 16 to 64 letters, digits, - or _.")
NOT_LET_IN = Refusal(4403, "The player in this room did not let you in.")
NO_ROOM = Refusal(4404, "This invitation is over: there is no such room now. Ask for a new link.")
IDLE = Refusal(4408, f"Nothing was sent for {IDLE_S // 60} minutes.")
FULL = Refusal(4409, "This room is full: it has two players already.")
REPLACED = Refusal(4410, "You have joined this room again from somewhere else.")
RESTARTED = Refusal(4412, "The relay was restarted, so this room needs a new invitation.")
TOO_BIG = Refusal(4413, f"A message was over {MESSAGE_BYTES_MAX} bytes.")
NOT_BYTES = Refusal(4415, "Only binary messages are passed on.")
TOO_FAST = Refusal(4429, f"Over {MESSAGES_PER_S_MAX} messages a second were sent.")
TOO_MANY_ROOMS = Refusal(4430, "Your network has too many rooms open. Try again later.")
NO_MORE_ROOMS = Refusal(4503, f"All {ROOMS_MAX} rooms are in use. Try again later.")


class Player(Protocol):
    """A connection. Neither call waits, so that no player can hold up another."""

    address: str

    def deliver(self, message: bytes | str) -> None: ...

    def refuse(self, refusal: Refusal) -> None: ...


@dataclass
class _Place:
    token: str
    is_host: bool
    player: Player | None = None  # None while it is held for someone who dropped
    active_at_s: float = 0
    knocks: int = 0


@dataclass
class _Knock:
    """A newcomer who waits to be given a held place."""

    number: int
    player: Player
    token: str
    place: _Place
    at_s: float


@dataclass
class _Room:
    number: int  # for the log, which must not have the code
    code: str
    address: str
    welcome: dict[str, object]
    places: list[_Place] = field(default_factory=list)
    knock: _Knock | None = None
    knocks: int = 0
    have_met: bool = False
    has_one_left: bool = False

    def players(self) -> list[Player]:
        return [place.player for place in self.places if place.player]

    def announce(self) -> None:
        players = self.players()
        news: dict[str, int] = {"peer": len(players) == _PLACES}
        if len(players) < len(self.places):
            news["away"] = True
        if self.has_one_left:
            news["left"] = True
        if self.knock:
            news["knock"] = self.knock.number
        for player in players:
            player.deliver(json.dumps(news))


class Relay:
    def __init__(self, clock: Clock, log: Log | None = None) -> None:
        self.run = secrets.token_hex(8)  # by which a client can tell that the relay was restarted
        self._clock = clock
        self._log = log or Log(clock)
        self._rooms_made = 0
        self._rooms: dict[str, _Room] = {}  # by code
        self._seated: dict[Player, tuple[_Room, _Place]] = {}
        self._knocking: dict[Player, _Room] = {}

    def invite(self, player: Player, token: str, page_url: str) -> None:
        """Make a room, with this player in it."""
        own_rooms = sum(room.address == player.address for room in self._rooms.values())
        if not _TOKEN.fullmatch(token):
            player.refuse(BAD_TOKEN)
        elif len(self._rooms) >= ROOMS_MAX:
            player.refuse(NO_MORE_ROOMS)
        elif own_rooms >= ADDRESS_ROOMS_MAX:
            player.refuse(TOO_MANY_ROOMS)
        else:
            code = secrets.token_urlsafe(_CODE_BYTES)
            link = f"{page_url}#{code}"
            squares = [list(row) for row in segno.make_qr(link, mask=_QR_MASK).matrix]
            welcome: dict[str, object] = {"code": code, "link": link, "qr": squares}
            self._rooms_made += 1
            room = self._rooms[code] = _Room(self._rooms_made, code, player.address, welcome)
            self._log.room(room.number, f"was opened by {player.address}")
            self._add_place(player, token, room)

    def join(self, player: Player, token: str, code: str, *, run: str, may_knock: bool) -> None:
        """`run` is that of the relay which last welcomed this player, or is empty."""
        room = self._rooms.get(_AFTER_CODE.sub("", code))  # a pasted link may end in a full stop
        if not _TOKEN.fullmatch(token):
            player.refuse(BAD_TOKEN)
        elif not room:
            player.refuse(NO_ROOM if run in ("", self.run) else RESTARTED)
        elif own := next((place for place in room.places if place.token == token), None):
            self._seat(player, room, own)
        elif len(room.places) < _PLACES and (room.players() or room.places[0].is_host):
            self._add_place(player, token, room)
        elif not room.players():
            player.refuse(NO_ROOM)
        elif may_knock:
            self._knock(player, token, room)
        else:
            player.refuse(FULL)

    def carry(self, player: Player, message: bytes) -> None:
        """Pass a player's bytes to the other place."""
        if len(message) > MESSAGE_BYTES_MAX:
            self.turn_out(player, TOO_BIG)
        elif player in self._seated:
            room, place = self._seated[player]
            place.active_at_s = self._clock()
            for other in room.players():
                if other is not player:
                    other.deliver(message)

    def answer(self, player: Player, text: bytes) -> None:
        """The only text that a player may send is the answer to a knock."""
        answer = _ANSWER.fullmatch(text)
        if not answer or player not in self._seated:
            self.turn_out(player, NOT_BYTES)
            return
        room, _ = self._seated[player]
        if not (knock := room.knock) or knock.number != int(answer[2]):
            return  # that newcomer has gone
        if answer[1] == b"admit":
            self._end_knock(room)
            knock.place.token = knock.token
            self._seat(knock.player, room, knock.place)
        else:
            self.turn_out(knock.player, NOT_LET_IN)

    def drop(self, player: Player) -> None:
        """The player's connection has gone, and the place is held."""
        if room := self._knocking.get(player):
            self._end_knock(room)
            room.announce()
        elif player in self._seated:
            room, place = self._seated.pop(player)
            place.player, place.active_at_s = None, self._clock()
            self._end_knock(room, NOT_LET_IN)  # there is nobody to ask
            room.announce()

    def leave(self, player: Player) -> None:
        """The player has gone for good. The invitation ends with its host."""
        if player not in self._seated:
            self.drop(player)
            return
        room, place = self._seated.pop(player)
        self._end_knock(room, NO_ROOM)
        self._free(room, place, ends_room=place.is_host)

    def turn_out(self, player: Player, refusal: Refusal) -> None:
        self.drop(player)
        player.refuse(refusal)

    def sweep(self) -> None:
        """Turn out the idle and the unanswered, and free the places held too long."""
        now_s = self._clock()
        for room in list(self._rooms.values()):
            if room.knock and now_s - room.knock.at_s > KNOCK_S:
                self.turn_out(room.knock.player, NOT_LET_IN)
            for place in list(room.places):
                quiet_s = now_s - place.active_at_s
                if place.player and quiet_s > IDLE_S:
                    self.turn_out(place.player, IDLE)
                elif not place.player and quiet_s > HOLD_S and room.code in self._rooms:
                    self._end_knock(room, NOT_LET_IN)
                    # Once two have met, the one who stays keeps the room for the other.
                    self._free(room, place, ends_room=place.is_host and not room.have_met)

    def _add_place(self, player: Player, token: str, room: _Room) -> None:
        room.places.append(_Place(token, is_host=not any(each.is_host for each in room.places)))
        room.has_one_left = False
        self._seat(player, room, room.places[-1])

    def _seat(self, player: Player, room: _Room, place: _Place) -> None:
        if place.player:
            self.turn_out(place.player, REPLACED)
        self._end_knock(room, FULL)
        if room.players():
            room.have_met = True
            for each in room.places:
                each.knocks = 0
        place.player, place.active_at_s = player, self._clock()
        self._seated[player] = room, place
        player.deliver(json.dumps(room.welcome | {"run": self.run, "host": place.is_host}))
        room.announce()

    def _knock(self, player: Player, token: str, room: _Room) -> None:
        held = next((place for place in room.places if not place.player), None)
        if not held or room.knock or held.knocks >= KNOCKS_MAX:
            player.refuse(FULL)
            return
        held.knocks += 1
        room.knocks += 1
        room.knock = _Knock(room.knocks, player, token, held, self._clock())
        self._knocking[player] = room
        player.deliver(json.dumps({"waiting": True}))
        room.announce()

    def _end_knock(self, room: _Room, refusal: Refusal | None = None) -> None:
        if room.knock:
            del self._knocking[room.knock.player]
            if refusal:
                room.knock.player.refuse(refusal)
            room.knock = None

    def _free(self, room: _Room, place: _Place, *, ends_room: bool) -> None:
        room.places.remove(place)
        room.has_one_left = True
        room.announce()
        if ends_room or not room.places:
            del self._rooms[room.code]
            self._log.room(room.number, "is closed")
            for player in room.players():
                del self._seated[player]
                player.refuse(NO_ROOM)
