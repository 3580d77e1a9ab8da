"""Measures the relay with 100 rooms at the game's rate, on loopback. It needs Linux.

Run `python -m tools.relay_load [ROOMS]`. The relay has its own process, and all players share one.
"""

import asyncio
import json
import os
import resource
import secrets
import statistics
import struct
import sys
import time
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast

from firmware.ticks import TICK_MS
from web.serve import Site

_ROOMS = 100
_PLAY_S = 10
_DRAIN_S = 1
_FRAME = struct.Struct("d2x")  # as long as a tick frame, and holding when it was sent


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
    return [first, await connect(f"{url}/{code}?place={secrets.token_hex()}", proxy=None)]


async def _listen(player: ClientConnection, delays_ms: list[float]) -> None:
    async for message in player:
        if isinstance(message, bytes):
            delays_ms.append(1000 * (time.perf_counter() - _FRAME.unpack(message)[0]))


async def _measure(url: str, pid: int, rooms: int) -> dict[str, float]:
    empty_mb = _usage(pid)[1]
    players = [player for _ in range(rooms) for player in await _room(url)]
    delays_ms: list[float] = []
    listeners = [asyncio.create_task(_listen(player, delays_ms)) for player in players]
    gap_s = TICK_MS / 1000 / len(players)  # the players take turns, evenly through each tick
    cpu_s, start_s, sent = _usage(pid)[0], time.perf_counter(), 0
    while (elapsed_s := time.perf_counter() - start_s) < _PLAY_S:
        for _ in range(min(int(elapsed_s / gap_s) - sent, len(players))):
            broadcast([players[sent % len(players)]], _FRAME.pack(time.perf_counter()))
            sent += 1
        await asyncio.sleep(gap_s)
    end_cpu_s, full_mb = _usage(pid)
    await asyncio.sleep(_DRAIN_S)
    await asyncio.gather(*(player.close() for player in players), *listeners)
    centiles = statistics.quantiles(delays_ms, n=100)
    return {
        "rooms": rooms,
        "frames_per_player_s": sent / len(players) / elapsed_s,
        "lost": sent - len(delays_ms),
        "median_ms": centiles[49],
        "p99_ms": centiles[98],
        "cpu_percent": 100 * (end_cpu_s - cpu_s) / elapsed_s,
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
