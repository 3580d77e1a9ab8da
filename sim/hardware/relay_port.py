"""A place in a relay's room, in place of the stand-in cable. docs/relay.md has the protocol."""

import asyncio
import json
import os
import re
import secrets
import threading
from collections import deque
from contextlib import suppress
from urllib.parse import urlsplit

from websockets import ConnectionClosed, WebSocketException
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast

from sim import SimulatorError, warn

RETRY_S = 0.5

_OPEN_S = 5
_PING_S = 2
_PONG_S = 4  # the next try gets its place back, so a dead connection is given up early
_CLOSE_S = 0.5
_TOKEN_BYTES = 18
_MESSAGE_BYTES_MAX = 16_384  # the welcome is the longest, with its QR code
_UNREAD_MESSAGES_MAX = 400
_BACKLOG_BYTES_MAX = 1024
_REFUSALS = range(4000, 5000)
_PASSING_REFUSALS = (4408, 4429)  # idle and too fast, after which the place is still ours
_SCHEMES = {"http": "ws", "https": "wss"}
_CODE = re.compile(r"[A-Za-z0-9_-]+")


class RelayPort:
    """A dropped connection is a pulled cable, and is made again. A thread does the waiting."""

    def __init__(self, link: str) -> None:
        self.plugged = True  # the window can also pull it on purpose
        self.trouble = ""  # why no bytes get through, in words for the player
        self._url = f"{_room_url(link)}?place={secrets.token_urlsafe(_TOKEN_BYTES)}"
        self._connection: ClientConnection | None = None
        self._unread: deque[bytes] = deque(maxlen=_UNREAD_MESSAGES_MAX)
        self._has_joined = False
        self._answered = threading.Event()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._stay_connected())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self._answered.wait(_OPEN_S)
        if not self._has_joined:
            cause = self.trouble or "there was no answer. Was spit web started with --lan?"
            self.close()
            raise SimulatorError(f"cannot join {link.strip()}: {cause}")

    @property
    def is_open(self) -> bool:
        return not self.trouble

    def send(self, data: bytes, now_us: float) -> None:
        if self.plugged and self._connection:
            self._loop.call_soon_threadsafe(self._write, bytes(data))

    def take(self, now_us: float) -> bytes:
        data = b"".join(self._unread.popleft() for _ in range(len(self._unread)))
        return data if self.plugged else b""

    def close(self) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._task.cancel)
            self._thread.join()
            self._loop.close()

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._answered.set()

    def _write(self, data: bytes) -> None:
        # Frames repeat until they are answered, so a stalled connection may drop some.
        connection = self._connection
        if connection and connection.transport.get_write_buffer_size() < _BACKLOG_BYTES_MAX:
            broadcast([connection], data)  # the one way to send that never waits

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._listen()
            except (OSError, ValueError, asyncio.TimeoutError, WebSocketException) as error:
                close = error.rcvd if isinstance(error, ConnectionClosed) else None
                if close and close.code in _REFUSALS and close.code not in _PASSING_REFUSALS:
                    self.trouble = "".join(filter(str.isprintable, close.reason)) or "Refused"
                    if self._has_joined:
                        warn(self.trouble)
                    return
                if not self._has_joined:
                    self.trouble = _cause(error)
                    return
                self.trouble = "Connection lost: trying again"
            await asyncio.sleep(RETRY_S)

    async def _listen(self) -> None:
        """Ends only by raising."""
        async with connect(
            self._url,
            compression=None,  # and asyncio turns Nagle's algorithm off
            proxy=None,  # a web proxy cannot see into a home network
            open_timeout=_OPEN_S,
            ping_interval=_PING_S,
            ping_timeout=_PONG_S,
            close_timeout=_CLOSE_S,
            max_size=_MESSAGE_BYTES_MAX,
        ) as connection:
            self._connection = connection
            try:
                while True:
                    self._hear(await connection.recv())
            finally:
                self._connection = None

    def _hear(self, message: bytes | str) -> None:
        if isinstance(message, bytes):
            self._unread.append(message)
        elif isinstance(news := json.loads(message), dict) and "peer" in news:
            self.trouble = "" if news["peer"] else "Waiting for your friend"
            self._has_joined = True
            self._answered.set()


def _room_url(link: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(link.strip())
        if parts.scheme in _SCHEMES and parts.hostname and parts.port != 0:
            if _CODE.fullmatch(parts.fragment):
                return f"{_SCHEMES[parts.scheme]}://{parts.netloc}/room/{parts.fragment}"
            raise SimulatorError(
                f"{link!r} does not end in #CODE: use the link from Invite a friend"
            )
    raise SimulatorError(f"{link!r} is not an invitation, which looks like http://HOST:PORT/#CODE")


def _cause(error: Exception) -> str:
    if isinstance(error, asyncio.TimeoutError):
        return ""
    if isinstance(error, OSError):
        is_system_error = error.errno and error.errno > 0  # asyncio words these in its own way
        detail = os.strerror(error.errno or 0) if is_system_error else error.strerror or error
        return f"it cannot be reached ({detail}). Is spit web running there, with --lan?"
    return "what answers there is not a Spit! relay, or it turned this address away"
