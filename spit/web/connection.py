"""One connection to the relay, with a bound on all that it can make the relay do or keep.

The Sans-I/O layer of `websockets` parses and writes the bytes. This moves them, and keeps time.
"""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Protocol, cast

from websockets import CloseCode, Request, Response
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from spit.web import relay
from spit.web.allowance import Allowance, Clock
from spit.web.gate import Gate
from spit.web.log import Log
from spit.web.relay import Refusal, Relay

ASK_S = 10
TAKE_PAGE_S = 30
PING_S = 5
PONG_S = 10
REQUEST_BYTES_MAX = 32 * 1024
BACKLOG_BYTES_MAX = 4096  # unsent to one player, past which cable bytes are dropped

STALLED = Refusal(CloseCode.INTERNAL_ERROR, "A ping went unanswered.")
ADDRESS_TOO_FAST = Refusal(relay.TOO_FAST.code, "Too many messages have come from this address.")

_PARSED_BYTES_MAX = 8 * relay.MESSAGE_BYTES_MAX  # a longer message is refused from its header
_UNREAD_BYTES_MAX = 4 * BACKLOG_BYTES_MAX  # with what cannot be dropped, such as answers to pings
_SOCKET_BUFFER_BYTES = 8192  # or the system would store megabytes of stale frames
_READ_BYTES = 512  # small reads give each connection its turn
_CLOSE_S = 1

# The library's own lines would quote requests, which hold room codes and tokens.
_SILENT = logging.Logger(__name__, logging.CRITICAL)


class Owner(Protocol):
    relay: Relay
    log: Log
    gate: Gate

    def opened(self, connection: "Connection") -> None: ...

    def asked(self, connection: "Connection", request: Request) -> None:
        """It must call `respond` or `upgrade`."""

    def closed(self, connection: "Connection") -> None: ...


class Connection(asyncio.BufferedProtocol):
    transport: asyncio.Transport

    def __init__(self, owner: Owner, clock: Clock, address: str) -> None:
        self.address = address
        self._owner = owner
        self._protocol = ServerProtocol(max_size=_PARSED_BYTES_MAX, logger=_SILENT)
        self._allowance = Allowance(clock, relay.MESSAGES_PER_S_MAX, relay.BURST_MESSAGES_MAX)
        self._buffer = bytearray(_READ_BYTES)
        self._other_bytes = 0  # read before the WebSocket opened, or after the last answer
        self._is_ending = False
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)
        self._set_option(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._after(ASK_S, lambda: self._cut(HTTPStatus.REQUEST_TIMEOUT, "It asked for nothing."))
        self._owner.opened(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._owner.closed(self)
        if self._timer:
            self._timer.cancel()

    def get_buffer(self, size_hint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, size: int) -> None:
        if not self._is_open():
            self._other_bytes += size
        if self._is_ending:
            if self._other_bytes > REQUEST_BYTES_MAX:
                self.transport.pause_reading()  # a cut could lose the answer on its way
        elif self._other_bytes > REQUEST_BYTES_MAX:
            self._cut(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "Its request was too long.")
        else:
            self._parse(bytes(self._buffer[:size]))

    def respond(self, response: Response) -> None:
        """Answer in plain HTTP, and close."""
        self._protocol.send_response(response)
        self._end(TAKE_PAGE_S if response.status_code == HTTPStatus.OK else _CLOSE_S)

    def upgrade(self, request: Request) -> bool:
        """Open the WebSocket, or refuse a request that is not for one."""
        response = self._protocol.accept(request)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            advice = "It asked for no WebSocket. A proxy must pass the upgrade on, in HTTP/1.1."
            self._owner.log.refusal(self.address, response.status_code, advice)
            self.respond(response)
            return False
        self._protocol.send_response(response)
        self._set_option(socket.SOL_SOCKET, socket.SO_SNDBUF, _SOCKET_BUFFER_BYTES)
        self._after(PING_S, self._ping)
        return True

    def deliver(self, message: bytes | str) -> None:
        if not self._is_open():
            return
        if isinstance(message, str):
            self._protocol.send_text(message.encode())
        elif self.transport.get_write_buffer_size() < BACKLOG_BYTES_MAX:
            self._protocol.send_binary(message)
        self._flush()

    def refuse(self, refusal: Refusal) -> None:
        if self._is_open():
            self._owner.log.refusal(self.address, refusal.code, refusal.reason)
            self.close(refusal.code, refusal.reason)

    def close(self, code: int, reason: str) -> None:
        """It parses nothing more from the other end."""
        if self._is_open():
            self._protocol.fail(code, reason)
            self._end(_CLOSE_S)

    def _parse(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if self._is_ending:
                return
            if isinstance(event, Frame):
                self._hear(event)
            elif isinstance(event, Request) and not self._protocol.close_expected():
                self._owner.asked(self, event)
        if self._is_ending:
            return
        if self._protocol.close_expected():
            if not self._protocol.close_rcvd:
                sent = self._protocol.close_sent
                code = sent.code if sent else HTTPStatus.BAD_REQUEST
                self._owner.log.refusal(self.address, code, "It sent what the relay cannot read.")
            self._owner.relay.drop(self)
            self._end(_CLOSE_S)
        else:
            self._flush()

    def _hear(self, frame: Frame) -> None:
        """Each frame comes through here, so pings and fragments count towards the rate too."""
        rooms = self._owner.relay
        if not self._allowance.spend():
            rooms.turn_out(self, relay.TOO_FAST)
        elif not self._owner.gate.may_send(self.address):
            rooms.turn_out(self, ADDRESS_TOO_FAST)
        elif frame.opcode in (Opcode.BINARY, Opcode.CONT):
            rooms.carry(self, bytes(frame.data))  # a stream, so fragments need no joining
        elif frame.opcode is Opcode.TEXT:
            rooms.answer(self, bytes(frame.data))
        elif frame.opcode is Opcode.PONG and self._is_open():
            self._after(PING_S, self._ping)
        elif (close := self._protocol.close_rcvd) and frame.opcode is Opcode.CLOSE:
            (rooms.leave if close.code == relay.LEAVING_CODE else rooms.drop)(self)

    def _ping(self) -> None:
        self._after(PONG_S, lambda: self._owner.relay.turn_out(self, STALLED))
        if self._is_open():
            self._protocol.send_ping(b"")
            self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if self.transport.is_closing():
                return
            if data:
                self.transport.write(data)
            else:
                with suppress(OSError):  # the other end may have gone
                    self.transport.write_eof()
        if self._is_open() and self.transport.get_write_buffer_size() > _UNREAD_BYTES_MAX:
            self._cut(CloseCode.POLICY_VIOLATION, "It was not reading.")

    def _end(self, within_s: float) -> None:
        """Send what is left, and give the other end this long to close."""
        self._is_ending = True
        self._flush()
        self._after(within_s, self.transport.abort)

    def _cut(self, code: int, reason: str) -> None:
        self._owner.log.refusal(self.address, code, reason)
        self._is_ending = True
        self.transport.abort()

    def _after(self, seconds: float, action: Callable[[], None]) -> None:
        """A connection waits for one thing at a time, so this replaces the last wait."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, action)

    def _is_open(self) -> bool:
        return self._protocol.state is State.OPEN and not self.transport.is_closing()

    def _set_option(self, level: int, option: int, value: int) -> None:
        with suppress(OSError):  # it may have closed already
            self.transport.get_extra_info("socket").setsockopt(level, option, value)
