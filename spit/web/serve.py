"""The page and the relay, on one port. docs/relay.md says what goes over it."""

import asyncio
import errno
import ipaddress
import json
import logging
import re
import signal
import socket
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from urllib.parse import parse_qsl, urlsplit

import segno
from websockets import CloseCode, Request

from spit.errors import SpitError
from spit.web import addresses, gate, responses
from spit.web.addresses import PublicUrl
from spit.web.allowance import Clock
from spit.web.connection import Connection
from spit.web.log import Log
from spit.web.relay import Relay

SWEEP_S = 1

_LOOPBACK = "127.0.0.1"
_ACCEPT_RETRY_S = 0.1
_ROOM_PATH = re.compile(r"/room(?:/(?P<code>[^/]*))?")
_USE_THE_FLAG = "To allow it, start spit web with --public-url and the page's whole address."
_WRONG_HOST = f"This relay does not answer to that name. {_USE_THE_FLAG}"
_WRONG_PAGE = f"This relay does not serve a page at that address. {_USE_THE_FLAG}"
_UNDECLARED_PROXY = (
    "A request had X-Forwarded-For. If you have a proxy, add --behind-proxy:"
    " until then, all of its players share the limits of one address."
)
_SILENT_PROXY = (
    "A request had no address in X-Forwarded-For. Have the proxy set that header:"
    " until then, all of its players share the limits of one address."
)


def run(page: bytes, port: int, lan: bool, public_url: str | None, behind_proxy: bool) -> None:
    """Serve until Ctrl+C or SIGTERM."""
    address = addresses.lan_address() if lan else _LOOPBACK
    site = Site(page, address, public_url=public_url, behind_proxy=behind_proxy)
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%F %T", level=logging.INFO)

    async def until_stopped() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        before = signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
        try:
            async with site.listening("0.0.0.0" if lan else _LOOPBACK, port) as url:
                _greet(url, lan, site.public_url)
                await stop.wait()
        finally:
            signal.signal(signal.SIGTERM, before)

    asyncio.run(until_stopped())


def _greet(url: str, lan: bool, public_url: PublicUrl | None) -> None:
    if public_url:
        print(f"Spit! is at {public_url} once that leads to {url} here. Ctrl+C stops it.")
    elif lan:
        print(f"Spit! is at {url} for everyone on your network. Ctrl+C stops it.")
    else:
        print(f"Spit! is at {url} for this computer only: --lan lets phones in.")
    if lan:
        by_name = f"http://{addresses.local_name()}:{urlsplit(url).port}/"
        print(f"If a phone on your network cannot play there, try {by_name}")
    with suppress(UnicodeEncodeError):  # not every terminal has block characters
        segno.make_qr(str(public_url or url)).terminal(compact=True)
    print(flush=True)


class Site:
    def __init__(
        self,
        page: bytes,
        address: str,
        clock: Clock = time.monotonic,
        *,
        public_url: str | None = None,
        behind_proxy: bool = False,
    ) -> None:
        """With no public URL, `address` goes in the links of those who come by loopback."""
        self.public_url = None if public_url is None else PublicUrl.parse(public_url)
        self.log = Log(clock)
        self.relay = Relay(clock, self.log)
        self.connections: set[Connection] = set()
        self.gate = gate.Gate(clock)
        self._counted: set[Connection] = set()  # by the gate
        self._clock = clock
        self._page = responses.Page(page)
        self._address = address
        self._behind_proxy = behind_proxy

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[str]:
        """Gives the page's local URL. Port 0 is any free one."""
        try:
            listener = socket.create_server((host, port), backlog=socket.SOMAXCONN)
        except OSError as error:
            cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            raise SpitError(f"cannot listen on port {port}: {cause}. Try --listen PORT") from error
        with listener:
            listener.setblocking(False)
            tasks = [asyncio.create_task(job) for job in (self._accept(listener), self._sweep())]
            try:
                yield f"http://{self._address}:{listener.getsockname()[1]}/"
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
                for each in self.connections:
                    each.close(CloseCode.GOING_AWAY, "The relay is stopping.")
                    each.transport.abort()  # browsers keep spare connections, which never close
                await asyncio.sleep(0)  # for the sockets to close

    def sweep(self) -> None:
        self.relay.sweep()
        self.gate.sweep()
        self.log.summarise()

    def opened(self, connection: Connection) -> None:
        self.connections.add(connection)
        if not self._behind_proxy:
            self._counted.add(connection)

    def closed(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.relay.drop(connection)
        if connection in self._counted:
            self._counted.remove(connection)
            self.gate.leave(connection.address)

    def asked(self, connection: Connection, request: Request) -> None:
        hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
        if not self._count_forwarded(connection, request.headers.get_all("X-Forwarded-For")):
            self._refuse(connection, HTTPStatus.TOO_MANY_REQUESTS, gate.TOO_MANY)
        elif len(hosts) != 1 or not self._answers_to(hosts[0]):
            self._refuse(connection, HTTPStatus.FORBIDDEN, _WRONG_HOST)
        elif not set(origins) <= self._origins(hosts[0]):
            self._refuse(connection, HTTPStatus.FORBIDDEN, _WRONG_PAGE)
        else:
            self._route(connection, request, hosts[0])

    async def _accept(self, listener: socket.socket) -> None:
        """One at a time, and refusing before anything is built, so that a flood delays no game."""
        loop = asyncio.get_running_loop()
        while True:
            try:
                client, (address, _) = await loop.sock_accept(listener)
            except OSError:  # such as when the system has no more files to give
                await asyncio.sleep(_ACCEPT_RETRY_S)
                continue
            if len(self.connections) >= gate.CONNECTIONS_MAX:
                self.log.refusal(address, HTTPStatus.SERVICE_UNAVAILABLE, gate.BUSY)
            elif not self._behind_proxy and not self.gate.enter(address):
                self.log.refusal(address, HTTPStatus.TOO_MANY_REQUESTS, gate.TOO_MANY)
            else:
                connection = partial(Connection, self, self._clock, address)
                with suppress(OSError):  # it has gone already
                    await loop.connect_accepted_socket(connection, client)
                    continue
            client.close()
            await asyncio.sleep(0)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_S)
            self.sweep()

    def _count_forwarded(self, connection: Connection, forwarded_for: list[str]) -> bool:
        """Behind a proxy, whose connection this is cannot be known until it asks."""
        if not self._behind_proxy:
            if forwarded_for:
                self.log.advise_once(_UNDECLARED_PROXY)
            return True
        if address := addresses.forwarded_address(forwarded_for):
            connection.address = address
        else:
            self.log.advise_once(_SILENT_PROXY)
        if self.gate.enter(connection.address):
            self._counted.add(connection)
        return connection in self._counted

    def _answers_to(self, host: str) -> bool:
        public_hosts = self.public_url.hosts if self.public_url else ()
        return host.lower() in public_hosts or addresses.is_this_machine(host)

    def _origins(self, host: str) -> set[str]:
        own = {f"http://{host}"} if addresses.is_this_machine(host) else set()
        return own | {self.public_url.origin} if self.public_url else own

    def _route(self, connection: Connection, request: Request, host: str) -> None:
        path, _, query_text = request.path.partition("?")
        query = dict(parse_qsl(query_text))
        prefix = self.public_url.path if self.public_url else "/"
        # A proxy may strip the prefix or not, so both are served.
        if path.startswith(prefix) and _is_served(inner := "/" + path.removeprefix(prefix)):
            path = inner
        if path == "/":
            connection.respond(self._page.answer(request))
        elif path == "/relay":
            about = {"run": self.relay.run}
            origin = "/".join(query.get("page", "").split("/", 3)[:3])
            if origin and origin not in self._origins(host):
                about["problem"] = _WRONG_PAGE
            elif not self.public_url and query.get("page", "/").removeprefix(origin) != "/":
                about["problem"] = _WRONG_PAGE  # the link would lack the path
            body = json.dumps(about).encode()
            connection.respond(responses.respond(HTTPStatus.OK, "application/json", body))
        elif room := _ROOM_PATH.fullmatch(path):
            if connection.upgrade(request):
                self._play(connection, room["code"], query)
        elif path + "/" == prefix:  # the page's relative paths need the slash
            moved = HTTPStatus.TEMPORARY_REDIRECT
            connection.respond(responses.text(moved, f"The game is at {prefix}", Location=prefix))
        else:
            advice = f"The game is at {prefix} and --public-url can give it another path."
            self._refuse(connection, HTTPStatus.NOT_FOUND, advice)

    def _play(self, player: Connection, code: str | None, query: dict[str, str]) -> None:
        token = query.get("place", "")
        if code is None:
            self.relay.invite(player, token, self._page_url(player))
        else:
            may_knock = query.get("knock") == "1"
            self.relay.join(player, token, code, run=query.get("run", ""), may_knock=may_knock)

    def _page_url(self, player: Connection) -> str:
        """An address that worked for one player's phone will work for the friend's."""
        if self.public_url:
            return str(self.public_url)
        reached_at, port = player.transport.get_extra_info("sockname")
        is_loopback = ipaddress.ip_address(reached_at).is_loopback
        return f"http://{self._address if is_loopback else reached_at}:{port}/"

    def _refuse(self, connection: Connection, status: HTTPStatus, reason: str) -> None:
        self.log.refusal(connection.address, status, reason)
        connection.respond(responses.text(status, reason))


def _is_served(path: str) -> bool:
    return path in ("/", "/relay") or bool(_ROOM_PATH.fullmatch(path))
