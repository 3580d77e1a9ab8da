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

from spit.errors import SpitError
from spit.web import relay
from spit.web.connection import Connection
from spit.web.relay import Clock, Relay

OPEN_S = 10  # to ask for something, and to take the page
SWEEP_S = 1

_PARSED_BYTES_MAX = 8 * relay.MESSAGE_BYTES_MAX  # a longer message is refused from its header
_PING_S = 5
_PONG_S = 10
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
        self.connections: set[Connection] = set()
        self._clock = clock
        self._page = page
        self._address = address

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[str]:
        """Gives the page's URL. Port 0 is any free one."""
        # Any, as the library's annotation asks for a class
        connection: Any = partial(Connection, self.relay, self._clock, self.connections)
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
        assert isinstance(player, Connection)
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
