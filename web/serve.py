"""The page and the relay, on one port. docs/relay.md says what goes over it."""

import asyncio
import errno
import ipaddress
import logging
import re
import socket
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qs

import segno
from websockets import Headers, Request, Response
from websockets.asyncio.server import ServerConnection, serve
from websockets.frames import Frame, Opcode
from websockets.protocol import Event, State

from sim import SpitError
from web import relay
from web.relay import Allowance, Clock, Refusal, Relay

CONNECTIONS_MAX = 400  # every place in every room, and some to fetch the page
BACKLOG_BYTES_MAX = 4096  # unsent to one player, past which cable bytes are dropped
OPEN_S = 10  # to ask for something, and to take the page
SWEEP_S = 1

_UNREAD_BYTES_MAX = 4 * BACKLOG_BYTES_MAX  # with what cannot be dropped, such as answers to pings
_SOCKET_BUFFER_BYTES = 8192  # or the system would store megabytes of stale frames
_PARSED_BYTES_MAX = 8 * relay.MESSAGE_BYTES_MAX  # a longer message is refused from its header
_READ_BYTES = 2048
_PING_S = 5
_PONG_S = 10
_CLOSE_S = 1
_DATA_OPCODES = (Opcode.BINARY, Opcode.CONT, Opcode.TEXT)
_LOOPBACK = "127.0.0.1"
_UNUSED_GROUP = ("233.252.0.1", 9)  # a multicast address that is kept for examples: no host has it
_ROOM_PATH = re.compile(r"/room(?:/(?P<code>[^/]*))?")
_PAGE_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Connection": "close",
}

# The library logs a traceback for each request that is not HTTP, which is no news to a player.
_LOGGER = logging.getLogger(__name__)
_LOGGER.addFilter(lambda record: record.msg == "connection handler failed")


def run(page: bytes, port: int, lan: bool) -> None:
    """Serve until interrupted."""
    address = lan_address() if lan else _LOOPBACK

    async def forever() -> None:
        async with Site(page, address).listening("0.0.0.0" if lan else _LOOPBACK, port) as url:
            if lan:
                print(f"Spit! is at {url} for everyone on your network. Ctrl+C stops it.")
            else:
                print(f"Spit! is at {url} for this computer only: --lan lets phones in.")
            with suppress(UnicodeEncodeError):  # not every terminal has block characters
                segno.make_qr(url).terminal(compact=True)
            print(flush=True)
            await asyncio.Future()

    asyncio.run(forever())


def lan_address() -> str:
    """Connecting a UDP socket sends nothing. It only makes the system choose its own address."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(_UNUSED_GROUP)
        address = ipaddress.ip_address(probe.getsockname()[0])
        if not address.is_loopback and not address.is_unspecified:
            return str(address)
    raise SpitError("--lan found no network: connect this computer to Wi-Fi, or leave out --lan")


class Site:
    def __init__(self, page: bytes, address: str, clock: Clock = time.monotonic) -> None:
        """`address` goes in the links of those who come by loopback."""
        self.relay = Relay(clock)
        self.clock = clock
        self.connections: set[_Connection] = set()
        self._page = page
        self._address = address

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[str]:
        """Gives the page's URL. Port 0 is any free one."""
        connection: Any = partial(_Connection, self)  # the library's annotation asks for a class
        try:
            server = await serve(
                self._play,
                host,
                port,
                process_request=self._answer,
                create_connection=connection,
                compression=None,  # and asyncio turns Nagle's algorithm off
                max_size=_PARSED_BYTES_MAX,
                open_timeout=OPEN_S,
                ping_interval=_PING_S,
                ping_timeout=_PONG_S,
                close_timeout=OPEN_S,
                server_header=None,
                logger=_LOGGER,
            )
        except OSError as error:
            cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            raise SpitError(f"cannot listen on port {port}: {cause}. Try --listen PORT") from error
        sweeper = asyncio.create_task(self._sweep())
        try:
            yield f"http://{self._address}:{next(iter(server.sockets)).getsockname()[1]}/"
        finally:
            sweeper.cancel()
            server.close()
            for each in self.connections:
                each.transport.abort()  # browsers keep spare connections, which would delay this
            await server.wait_closed()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_S)
            self.relay.sweep()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a WebSocket open."""
        hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
        path = request.path.partition("?")[0]
        if len(hosts) != 1 or not _is_this_machine(hosts[0]):
            return connection.respond(HTTPStatus.FORBIDDEN, "Use the address that spit printed.\n")
        if origins not in ([], [f"http://{hosts[0]}"]):
            return connection.respond(HTTPStatus.FORBIDDEN, "Only this relay's page may use it.\n")
        if path == "/":
            headers = Headers({**_PAGE_HEADERS, "Content-Length": str(len(self._page))})
            return Response(HTTPStatus.OK, "OK", headers, self._page)
        if not _ROOM_PATH.fullmatch(path):
            return connection.respond(HTTPStatus.NOT_FOUND, "The game is at /\n")
        return None

    async def _play(self, player: ServerConnection) -> None:
        assert isinstance(player, _Connection)
        assert player.request
        path, _, query = player.request.path.partition("?")
        token = parse_qs(query).get("place", [""])[0]
        player.start_playing()
        if path == "/room":
            self.relay.invite(player, token, self._page_url(*player.local_address[:2]))
        else:
            self.relay.join(player, token, path.removeprefix("/room/"))
        await player.wait_closed()
        self.relay.leave(player)

    def _page_url(self, reached_at: str, port: int) -> str:
        """An address that worked for one player's phone will work for the friend's."""
        is_loopback = ipaddress.ip_address(reached_at).is_loopback
        return f"http://{self._address if is_loopback else reached_at}:{port}/"


def _is_this_machine(host: str) -> bool:
    """Another site can point its own name at this machine, but it cannot own these."""
    name = host.lower().partition(":")[0]
    own_name = socket.gethostname().lower().removesuffix(".local")
    with suppress(ValueError):
        return bool(ipaddress.IPv4Address(name))
    return name in ("localhost", own_name, f"{own_name}.local")


class _Connection(ServerConnection, asyncio.BufferedProtocol):
    """A connection with a bound on all that it can make the relay do or keep."""

    def __init__(self, site: Site, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._site = site
        self._allowance = Allowance(site.clock)
        self._buffer = bytearray(_READ_BYTES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._site.connections.add(self)
        if len(self._site.connections) > CONNECTIONS_MAX:
            self.transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._site.connections.discard(self)
        super().connection_lost(error)

    def get_buffer(self, size_hint: int) -> bytearray:
        """Small reads give each connection its turn, and spare asyncio 256 kB for every frame."""
        return self._buffer

    def buffer_updated(self, size: int) -> None:
        self.data_received(bytes(self._buffer[:size]))

    def process_event(self, event: Event) -> None:
        """Each frame comes through here, so pings and fragments count towards the rate too."""
        if not self._allowance.spend():
            self._site.relay.turn_out(self, relay.TOO_FAST)
        elif not isinstance(event, Frame) or event.opcode not in _DATA_OPCODES:
            super().process_event(event)
            self._cut_if_unread()
        elif event.opcode is Opcode.TEXT:
            self._site.relay.turn_out(self, relay.NOT_BYTES)
        else:
            # Cable bytes are a stream, so they need not wait in the library's queue of messages.
            self._site.relay.carry(self, bytes(event.data))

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
