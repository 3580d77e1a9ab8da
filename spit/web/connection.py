"""One connection to the relay, with a bound on all that it can make the relay do or keep."""

import asyncio
import socket
from contextlib import suppress
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.frames import Frame, Opcode
from websockets.protocol import Event, State

from spit.web import relay
from spit.web.relay import Allowance, Clock, Refusal, Relay

CONNECTIONS_MAX = 400  # every place in every room, and some to fetch the page
BACKLOG_BYTES_MAX = 4096  # unsent to one player, past which cable bytes are dropped

_UNREAD_BYTES_MAX = 4 * BACKLOG_BYTES_MAX  # with what cannot be dropped, such as answers to pings
_SOCKET_BUFFER_BYTES = 8192  # or the system would store megabytes of stale frames
_READ_BYTES = 2048
_CLOSE_S = 1
_DATA_OPCODES = (Opcode.BINARY, Opcode.CONT, Opcode.TEXT)


class Connection(ServerConnection, asyncio.BufferedProtocol):
    def __init__(
        self,
        rooms: Relay,
        clock: Clock,
        everyone: set["Connection"],
        *arguments: Any,
        **options: Any,
    ) -> None:
        """It is in `everyone` for as long as it is open. The rest is for the library."""
        super().__init__(*arguments, **options)
        self._rooms = rooms
        self._everyone = everyone
        self._allowance = Allowance(clock)
        self._buffer = bytearray(_READ_BYTES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._everyone.add(self)
        if len(self._everyone) > CONNECTIONS_MAX:
            self.transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._everyone.discard(self)
        super().connection_lost(error)

    def get_buffer(self, size_hint: int) -> bytearray:
        """Small reads give each connection its turn, and spare asyncio 256 kB for every frame."""
        return self._buffer

    def buffer_updated(self, size: int) -> None:
        self.data_received(bytes(self._buffer[:size]))

    def process_event(self, event: Event) -> None:
        """Each frame comes through here, so pings and fragments count towards the rate too."""
        if not self._allowance.spend():
            self._rooms.turn_out(self, relay.TOO_FAST)
        elif not isinstance(event, Frame) or event.opcode not in _DATA_OPCODES:
            super().process_event(event)
            self._cut_if_unread()
        elif event.opcode is Opcode.TEXT:
            self._rooms.turn_out(self, relay.NOT_BYTES)
        else:
            # Cable bytes are a stream, so they need not wait in the library's queue of messages.
            self._rooms.carry(self, bytes(event.data))

    def start_playing(self) -> None:
        """The page needed time and a big buffer to get out. Cable bytes need neither."""
        self.close_timeout = _CLOSE_S
        with suppress(OSError):  # it may have closed already
            own_socket = self.transport.get_extra_info("socket")
            own_socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BUFFER_BYTES)

    def deliver(self, message: bytes | str) -> None:
        if not self._is_open():
            return
        if isinstance(message, str):
            self.protocol.send_text(message.encode())
        elif self.transport.get_write_buffer_size() < BACKLOG_BYTES_MAX:
            self.protocol.send_binary(message)
        self.send_data()
        self._cut_if_unread()

    def refuse(self, refusal: Refusal) -> None:
        """Unlike close(), this parses nothing more from the other end."""
        if self._is_open():
            self.protocol.fail(refusal.code, refusal.reason)
            with suppress(OSError):
                self.send_data()
            self.loop.call_later(_CLOSE_S, self.transport.abort)

    def _is_open(self) -> bool:
        return self.protocol.state is State.OPEN and not self.transport.is_closing()

    def _cut_if_unread(self) -> None:
        if self.transport.get_write_buffer_size() > _UNREAD_BYTES_MAX:
            self.transport.abort()
