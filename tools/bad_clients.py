"""Clients that the relay must refuse, for tools.relay_load to run against its own relay.

Each misbehaves until `end_s`, and gives the number of times that it was refused.
"""

import re
import secrets
import socket
import struct
import time
from collections import deque
from contextlib import suppress

from spit.web import connection, relay

_SOURCE = ("127.0.1.1", 0)  # no player has this address
_KEPT_OPEN = 500  # more than the relay takes in all
_WAIT_S = 0.2
_ONE_BYTE_FRAME = b"\x82\x81" + bytes(5)


def floods(port: int, end_s: float) -> int:
    """Sends the smallest frames as fast as it can, and starts again each time that it is cut."""
    refusals = 0
    while time.monotonic() < end_s:
        with _invite(port) as client:
            with suppress(OSError):
                while time.monotonic() < end_s:
                    client.sendall(_ONE_BYTE_FRAME * 1000)
            refusals += _was_told(client, relay.TOO_FAST)
    return refusals


def crowds(port: int, end_s: float) -> int:
    """Fills as many rooms as it may, and sends on each connection at just under its own limit."""
    clients = []
    for _ in range(relay.ADDRESS_ROOMS_MAX):
        clients.append(host := _invite(port))
        welcome = b""
        while not (code := re.search(rb'"code": "([^"]+)"', welcome)):
            welcome += host.recv(4096)
        clients.append(guest := _connect(port))
        guest.sendall(_request(port, "/" + code[1].decode()))
    while time.monotonic() < end_s:
        time.sleep(1.1 / relay.MESSAGES_PER_S_MAX)
        for client in clients:
            with suppress(OSError):
                client.send(_ONE_BYTE_FRAME, socket.MSG_DONTWAIT)
    return sum(_was_told(client, connection.ADDRESS_TOO_FAST) for client in clients)


def stalls(port: int, end_s: float) -> int:
    """Takes a room, and then reads nothing."""
    with _invite(port) as client:
        time.sleep(max(0, end_s - time.monotonic()))
        return _was_told(client, connection.STALLED)


def connects(port: int, end_s: float) -> int:
    """Opens connections without end, asks for a room on each, and closes the oldest."""
    refusals = 0
    clients: deque[socket.socket] = deque()
    while time.monotonic() < end_s:
        with suppress(OSError):
            clients.append(_connect(port))
            clients[-1].sendall(_request(port))
        if len(clients) > _KEPT_OPEN:
            with clients.popleft() as oldest:
                try:
                    refusals += not oldest.recv(1)
                except OSError as error:
                    refusals += isinstance(error, ConnectionError)
    return refusals


def _connect(port: int) -> socket.socket:
    client = socket.create_connection(("127.0.0.1", port), _WAIT_S, _SOURCE)
    # Closing with a reset frees the port at once, so that this never runs out of them.
    client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    return client


def _request(port: int, room: str = "") -> bytes:
    return (
        f"GET /room{room}?place={secrets.token_hex()} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    ).encode()


def _invite(port: int) -> socket.socket:
    client = _connect(port)
    client.sendall(_request(port))
    return client


def _was_told(client: socket.socket, refusal: relay.Refusal) -> bool:
    heard = b""
    with suppress(OSError):
        while more := client.recv(4096):
            heard += more
    return refusal.reason.encode() in heard
