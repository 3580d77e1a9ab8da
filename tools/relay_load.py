"""Measures the relay's delay at the game's rate, on loopback. It needs Linux.

Run `python -m tools.relay_load [ROOMS] [--beside CLIENT]`. The relay has its own process, the bad
client has another, and all players share a third. It fails if the players lose a frame or are
delayed past the budget, or if the bad client is not refused.
"""

import argparse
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
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from pathlib import Path
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect

from firmware.ticks import TICK_MS
from spit.web import connection
from spit.web.allowance import Allowance
from spit.web.log import Log
from spit.web.serve import Site
from tools import bad_clients

_ROOMS = 25
_P99_BUDGET_MS = 20
_PLAY_S = connection.PING_S + connection.PONG_S + 1  # long enough for a stall to be noticed
_BAD_CLIENT_NICENESS = 10  # a real one would spend its own machine's processor time
_DRAIN_S = 0.5
_NAP_S = 0.001

# A library would cost the players more than the relay, so they use their sockets directly. Each
# WebSocket frame is as long as a tick frame inside, and holds the time when it was sent.
_SENT = struct.Struct("=2s4xd2x")
_SENT_HEADER = b"\x82\x8a"  # binary, masked (with zeros), 10 bytes
_HEARD = struct.Struct("=2xd2x")
_PONG = b"\x8a\x80" + bytes(4)

_CLIENTS = {name: getattr(bad_clients, name) for name in ("floods", "crowds", "stalls", "connects")}
_FAULTS: dict[str, tuple[type, str, object]] = {
    "no-rate-limit": (Allowance, "spend", lambda _: True),
    "slow-log": (Log, "refusal", lambda *_: time.sleep(0.1)),
}


def _serve(pipe: Connection, fault: str | None) -> None:
    if fault:
        setattr(*_FAULTS[fault])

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


async def _room(url: str, number: int) -> list[ClientConnection]:
    url = url.replace("http", "ws", 1) + "room"
    source = (f"127.0.0.{1 + number}", 0)  # one address may not have every room
    first = await connect(f"{url}?place={secrets.token_hex()}", proxy=None, local_addr=source)
    code = json.loads(await first.recv())["code"]
    second = await connect(
        f"{url}/{code}?place={secrets.token_hex()}", proxy=None, local_addr=source
    )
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
                else:
                    player.send(_PONG)
                del unread[:size]
    return sent, delays_ms


async def _measure(url: str, pid: int, rooms: int, beside: str | None) -> dict[str, float]:
    empty_mb = _usage(pid)[1]
    players = [player for number in range(rooms) for player in await _room(url, number)]
    cpu_s = _usage(pid)[0]
    sockets = [each.transport.get_extra_info("socket").dup() for each in players]
    with ProcessPoolExecutor(1, initializer=os.nice, initargs=(_BAD_CLIENT_NICENESS,)) as pool:
        port, end_s = urlsplit(url).port or 0, time.monotonic() + _PLAY_S
        refusals = pool.submit(_CLIENTS[beside], port, end_s) if beside else None
        sent, delays_ms = _play(sockets)
    end_cpu_s, full_mb = _usage(pid)
    for player in players:
        player.transport.abort()
    centiles = statistics.quantiles(delays_ms, n=100)
    return {
        "rooms": rooms,
        "sent": sent,
        "lost": sent - len(delays_ms),
        "refusals": refusals.result() if refusals else 0,
        "median_ms": centiles[49],
        "p99_ms": centiles[98],
        "cpu_percent": 100 * (end_cpu_s - cpu_s) / _PLAY_S,
        "empty_mb": empty_mb,
        "full_mb": full_mb,
        "load": os.getloadavg()[0],
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rooms", type=int, nargs="?", default=_ROOMS)
    parser.add_argument("--beside", choices=_CLIENTS, help="a client that must be refused")
    parser.add_argument("--plant", choices=_FAULTS, help="a fault that must fail --beside floods")
    options = parser.parse_args()
    near, far = Pipe()
    relay = Process(target=_serve, args=(far, options.plant), daemon=True)
    relay.start()
    assert relay.pid
    figures = asyncio.run(_measure(near.recv(), relay.pid, options.rooms, options.beside))
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))
    checks = {
        "frames were lost": figures["lost"],
        f"the 99th centile is over {_P99_BUDGET_MS} ms": figures["p99_ms"] > _P99_BUDGET_MS,
        "the bad client was not refused": options.beside and not figures["refusals"],
    }
    for failure in filter(checks.get, checks):
        print(f"Failed: {failure}.")
    return int(any(checks.values()))


if __name__ == "__main__":
    sys.exit(main())
