"""`spit --join`: consoles whose cable is a real connection to a relay on loopback."""

import asyncio
import json
import random
import socket
import threading
import time
from contextlib import AsyncExitStack
from unittest import mock

import pytest
from websockets.sync.client import connect

from sim.hardware import relay_port
from sim.hardware.relay_port import RelayPort
from sim.scripted.bot import Bot
from sim.window.play import Window
from spit import Simulation, main
from spit.web import relay
from spit.web.serve import Site
from tests import words
from tests.helpers import logged

MAKER = "m" * 16
HANG_S = 20  # only so that a fault fails, and does not hang


def until(condition):
    deadline = time.monotonic() + HANG_S
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.0001)


class Room:
    """A relay in a thread, with one room. A port has taken over its maker's place."""

    def __init__(self):
        self.now_s = 0
        self.ports = []
        self.site = Site(b"", "127.0.0.1", lambda: self.now_s)
        self.loop, self.stack = asyncio.new_event_loop(), AsyncExitStack()
        listening = self.stack.enter_async_context(self.site.listening("127.0.0.1", 0))
        self.url = self.loop.run_until_complete(listening)
        self.thread = threading.Thread(target=self.loop.run_forever)
        self.thread.start()
        maker_url = self.url.replace("http", "ws") + "room?place=" + MAKER
        with connect(maker_url, proxy=None) as maker:
            self.link = json.loads(maker.recv())["link"]
        with mock.patch("secrets.token_urlsafe", return_value=MAKER):
            self.join()

    def do(self, action):
        async def call():
            action()

        asyncio.run_coroutine_threadsafe(call(), self.loop).result()

    def join(self):
        self.ports.append(RelayPort(self.link))
        return self.ports[-1]

    def drop_everyone(self):
        self.do(lambda: [each.transport.abort() for each in self.site.connections])

    def close(self):
        for port in self.ports:
            port.close()
        asyncio.run_coroutine_threadsafe(self.stack.aclose(), self.loop).result()
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(relay_port, "RETRY_S", 0)
    room = Room()
    yield room
    room.close()


class Instant:
    """Waits for each send to come out of the far port, so that no virtual time passes."""

    def __init__(self, room, near, far, wire, back):
        self.room, self.near, self.far, self.wire, self.back = room, near, far, wire, back

    def send(self, data, now_us):
        self.room.now_s = max(self.room.now_s, now_us / 1e6)
        self.near.send(data, now_us)
        if self.near.plugged and self.far.plugged:
            until(lambda: self._pass_on(now_us))

    def take(self, now_us):
        return self.back.take(now_us)

    def _pass_on(self, now_us):
        if data := self.far.take(now_us):
            self.wire.send(data, now_us)
        return data


def test_two_consoles_finish_a_game_through_the_relay_and_a_dropped_connection(room):
    ports = room.ports[0], room.join()
    simulation = Simulation(seed=3)
    consoles, wires = simulation.consoles, simulation.cable.wires
    for step, console in zip((1, -1), consoles, strict=True):
        console.parts.ports["feather"] = Instant(room, *ports[::step], *wires[::step])
    simulation.wait_for(lambda: all("Play your friend" in c.read().lines for c in consoles))
    simulation.advance(500)
    bots = [Bot(c, c.parts.panel.pixels, random.Random(3), (100, 200)) for c in consoles]
    for bot in bots:
        simulation.start(bot.play_game())
    simulation.wait_for(lambda: (t := consoles[0].read().table) and t.message == "SPIT!", 20_000)

    before = {None, *(port._connection for port in ports)}
    room.drop_everyone()
    until(lambda: all(port._connection not in before and port.is_open for port in ports))

    simulation.wait_for(lambda: all(words.CAN_GO_ON in c.read().text for c in consoles), 200_000)
    assert {console.read().heading for console in consoles} == {words.WON, words.LOST}
    assert [len(logged(console, "deal")) for console in consoles] == [1, 1]


def test_a_cable_pulled_on_purpose_sends_nothing(room):
    near, far = room.ports[0], room.join()
    near.plugged = False
    near.send(b"lost", 0)
    near.plugged = True
    near.send(b"kept", 0)
    heard = []
    until(lambda: heard.append(far.take(0)) or heard[-1])
    assert heard[-1] == b"kept"


def test_a_room_that_has_gone_is_said_once_and_not_tried_again(room, capsys):
    room.do(lambda: setattr(room.site, "relay", relay.Relay(time.monotonic)))  # as if restarted
    room.drop_everyone()
    until(lambda: room.ports[0].trouble == relay.NO_ROOM.reason)
    room.ports[0].send(b"anyone there?", 0)
    room.ports[0].close()
    assert capsys.readouterr().err == f"spit: {relay.NO_ROOM.reason}\n"


def test_the_command_opens_one_console_in_the_room_and_says_when_the_friend_goes(room, monkeypatch):
    friend = room.ports[0]

    def run(window):
        window.advance(2000)
        until(lambda: friend.take(0))
        assert window.overview().cable == "in"
        friend.close()
        until(lambda: "Waiting for your friend" in repr(window.overview()))
        window.is_open = False
        real_run(window)

    real_run = Window.run
    monkeypatch.setattr(Window, "run", run)
    assert main(["--join", f" {room.link}\n"]) == 0
    until(lambda: not room.site.connections)


def test_a_link_that_cannot_be_joined_gets_one_line_with_the_cause(room, capsys):
    room.join()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for link, cause in (
            (room.link, "room is full"),
            (room.link + "x", "no such room"),
            (room.url, "does not end in #CODE"),
            ("", "not an invitation"),
            ("file:///spit.html#abc", "not an invitation"),
            ("http://127.0.0.1:port/#abc", "not an invitation"),
            (f"http://127.0.0.1:{deaf.getsockname()[1]}/#abc", "Is spit web running"),
        ):
            assert main(["--join", link]) == 1
            (line,) = capsys.readouterr().err.splitlines()
            assert cause in line
