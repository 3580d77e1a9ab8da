"""Measures the relay with 100 rooms at the game's rate, on loopback. It needs Linux.

Run `python -m tools.relay_load [ROOMS]`. The relay has its own process, and all players share one.
"""

import asyncio
import json
import os
import resource
import secrets
import selectors
import socket
import statistics
import struct
import sys
import time
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect

from firmware.ticks import TICK_MS
from spit.web.serve import Site

_ROOMS = 100
_PLAY_S = 8  # these players answer no pings, so they must be done before the relay gives up
_DRAIN_S = 0.5
_NAP_S = 0.001

# A library would cost the players more than the relay, so they use their sockets directly. Each
# WebSocket frame is as long as a tick frame inside, and holds the time when it was sent.
_SENT = struct.Struct("=2s4xd2x")
_SENT_HEADER = b"\x82\x8a"  # binary, masked (with zeros), 10 bytes
_HEARD = struct.Struct("=2xd2x")


def _serve(pipe: Connection) -> None:
    async def forever() -> None:
        async with Site(b"", "127.0.0.1").listening("127.0.0.1", 0) as url:
            pipe.send(url)
            await asyncio.Future()

    asyncio.run(forever())


def _usage(pid: int) -> tuple[float, float]:
    """CPU seconds so far, and resident megabytes."""
    cpu_ns = Path(f"/proc/{pid}/schedstat").read_text().split()[0]
    pages = Path(f"/proc/{pid}/statm").read_text().split()[1]
    return int(cpu_ns) / 1e9, int(pages) * resource.getpagesize() / 1e6


async def _room(url: str) -> list[ClientConnection]:
    url = url.replace("http", "ws", 1) + "room"
    first = await connect(f"{url}?place={secrets.token_hex()}", proxy=None)
    code = json.loads(await first.recv())["code"]
    second = await connect(f"{url}/{code}?place={secrets.token_hex()}", proxy=None)
    for player in (first, first, second, second):
        await player.recv()  # the welcome, and who is there
    return [first, second]


def _play(players: list[socket.socket]) -> tuple[int, list[float]]:
    """The players take turns, evenly through each tick. Gives the frames sent, and their delays."""
    selector = selectors.DefaultSelector()
    for player in players:
        selector.register(player, selectors.EVENT_READ, (player, bytearray()))
    gap_s = TICK_MS / 1000 / len(players)
    start_s, sent, delays_ms = time.perf_counter(), 0, []
    while (elapsed_s := time.perf_counter() - start_s) < _PLAY_S + _DRAIN_S:
        while sent < min(elapsed_s, _PLAY_S) / gap_s:
            players[sent % len(players)].send(_SENT.pack(_SENT_HEADER, time.perf_counter()))
            sent += 1
        for key, _ in selector.select(_NAP_S):
            player, unread = key.data
            unread += player.recv(4096)
            while len(unread) > 1 and len(unread) >= (size := 2 + unread[1]):
                if size == _HEARD.size:  # and so not a ping
                    delays_ms.append(1000 * (time.perf_counter() - _HEARD.unpack_from(unread)[0]))
                del unread[:size]
    return sent, delays_ms


async def _measure(url: str, pid: int, rooms: int) -> dict[str, float]:
    empty_mb = _usage(pid)[1]
    players = [player for _ in range(rooms) for player in await _room(url)]
    cpu_s = _usage(pid)[0]
    sent, delays_ms = _play([each.transport.get_extra_info("socket").dup() for each in players])
    end_cpu_s, full_mb = _usage(pid)
    for player in players:
        player.transport.abort()
    centiles = statistics.quantiles(delays_ms, n=100)
    return {
        "rooms": rooms,
        "sent": sent,
        "lost": sent - len(delays_ms),
        "median_ms": centiles[49],
        "p99_ms": centiles[98],
        "cpu_percent": 100 * (end_cpu_s - cpu_s) / _PLAY_S,
        "empty_mb": empty_mb,
        "full_mb": full_mb,
        "load": os.getloadavg()[0],
    }


def main() -> None:
    near, far = Pipe()
    relay = Process(target=_serve, args=(far,), daemon=True)
    relay.start()
    assert relay.pid
    rooms = int(sys.argv[1]) if sys.argv[1:] else _ROOMS
    figures = asyncio.run(_measure(near.recv(), relay.pid, rooms))
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
