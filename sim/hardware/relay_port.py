"""A place in a relay's room, in place of the stand-in cable. docs/relay.md has the protocol."""

import asyncio
import json
import os
import secrets
import ssl
import threading
from collections import deque
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from websockets import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast

from sim import SimulatorError, warn
from sim.hardware.invitation import room_url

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
_LEAVING = 4000  # the close code that gives up a place, which any other leaves held
_NO_ANSWER = "there was no answer. On a home network, spit web needs --lan."
_NOT_A_RELAY = "what answers there is not a Spit! relay"
_HTTP_CAUSES = {
    403: "it turned this address away. Its owner can allow it with spit web --public-url",
    429: "it has too many connections. Try again later",
    502: "its proxy answers, but spit web is not running behind it",
}
_ABSENCES = {  # by the key in the relay's news that gives the reason
    "waiting": "Waiting for your friend to let you back in",
    "left": "Your friend has left",
    "away": "Your friend has dropped out. Waiting for them",
}


class RelayPort:
    """A dropped connection is a pulled cable, and is made again. A thread does the waiting."""

    def __init__(self, link: str) -> None:
        self.plugged = True  # the window can also pull it on purpose
        self.trouble = ""  # why no bytes get through, in words for the player
        self.ending = ""  # why the link is of no more use, once that is so
        self.knock: int | None = None  # a newcomer's request for the friend's place
        self._connection: ClientConnection | None = None
        self._unread: deque[bytes] = deque(maxlen=_UNREAD_MESSAGES_MAX)
        self._enter(room_url(link), link)

    def join(self, link: str) -> None:
        """Move to another room. Raises SimulatorError if it cannot."""
        url = room_url(link)
        self.close()
        self._enter(url, link)

    def answer(self, knock: int, lets_in: bool) -> None:
        if self._connection:
            message = json.dumps({"admit" if lets_in else "refuse": knock})
            self._loop.call_soon_threadsafe(self._write, message)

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
        """Leave for good: nothing else knows the token that would get the place back."""
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._task.cancel)
            self._thread.join()
            self._loop.close()

    def _enter(self, url: str, link: str) -> None:
        self.trouble = self.ending = ""
        self._url = url
        self._query = {"place": secrets.token_urlsafe(_TOKEN_BYTES), "knock": "1"}
        self._has_joined = self._has_friend_left = False
        self._answered = threading.Event()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._stay_connected())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self._answered.wait(_OPEN_S)
        if not self._has_joined:
            self.close()
            self.trouble = self.ending = self.trouble or _NO_ANSWER
            raise SimulatorError(f"cannot join {link.strip()}: {self.ending}")

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._answered.set()

    def _write(self, data: bytes | str) -> None:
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
                    self._end("".join(filter(str.isprintable, close.reason)) or "Refused")
                    return
                if not self._has_joined:
                    self.trouble = _cause(error)
                    return
                is_untrusted = isinstance(error, ssl.SSLCertVerificationError)
                fault = "The certificate is not trusted" if is_untrusted else "Connection lost"
                self.trouble = f"{fault}: trying again"
            await asyncio.sleep(RETRY_S)

    def _end(self, reason: str) -> None:
        if self._has_friend_left:
            reason = "Your friend has left, so the invitation is over."
        self.trouble = self.ending = reason
        if self._has_joined:
            warn(reason)

    async def _listen(self) -> None:
        """Ends only by raising. For wss, `connect` checks the certificate and its name."""
        async with connect(
            f"{self._url}?{urlencode(self._query)}",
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
            except asyncio.CancelledError:
                await connection.close(_LEAVING)
                raise
            finally:
                self._connection = self.knock = None

    def _hear(self, message: bytes | str) -> None:
        if isinstance(message, bytes):
            self._unread.append(message)
        elif isinstance(news := json.loads(message), dict):
            if "run" in news:  # by which a relay can tell that it has been restarted since
                self._query["run"] = news["run"]
            if "peer" in news or "waiting" in news:
                self._follow(news)

    def _follow(self, news: dict[str, Any]) -> None:
        absences = (words for key, words in _ABSENCES.items() if news.get(key))
        self.trouble = "" if news.get("peer") else next(absences, "Waiting for your friend")
        self.knock = news.get("knock")
        self._has_friend_left = bool(news.get("left"))
        self._has_joined = True
        self._answered.set()


def _cause(error: Exception) -> str:
    if isinstance(error, asyncio.TimeoutError):
        return _NO_ANSWER
    if isinstance(error, ssl.SSLCertVerificationError):
        return (
            f"its certificate is not trusted ({error.verify_message.rstrip('.')}). "
            "Tell whoever runs it, or name a certificate that you do trust in SSL_CERT_FILE."
        )
    if isinstance(error, ssl.SSLError):
        return f"it does not answer in HTTPS ({error.reason}). Should the link start with http:?"
    if isinstance(error, ConnectionResetError):
        return "it hung up. It may be too busy, or it may not answer in HTTPS."
    if isinstance(error, OSError):
        is_system_error = error.errno and error.errno > 0  # asyncio words these in its own way
        detail = os.strerror(error.errno or 0) if is_system_error else error.strerror or error
        return f"it cannot be reached ({detail}). Is spit web running, with --lan or a proxy?"
    if isinstance(error, InvalidStatus):
        status = error.response.status_code
        return f"{_HTTP_CAUSES.get(status, _NOT_A_RELAY)} (HTTP {status})"
    return _NOT_A_RELAY
