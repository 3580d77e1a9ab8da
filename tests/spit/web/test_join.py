"""`spit --join`: consoles whose cable is a real connection to a relay on loopback."""

import asyncio
import json
import random
import socket
import threading
import time
from contextlib import AsyncExitStack
from unittest import mock
from urllib.parse import urlsplit

import pygame
import pytest
from websockets.sync.client import connect

from sim.hardware import relay_port
from sim.hardware.invitation import room_url
from sim.hardware.relay_port import RelayPort
from sim.saves import Saves
from sim.scripted.bot import Bot
from sim.window.dialog import QUIET_MS
from sim.window.play import Window
from sim.window.relay_dialogs import TOO_SLOW
from spit import Simulation, main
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
        self.loop, self.stack = asyncio.new_event_loop(), AsyncExitStack()
        self.thread = threading.Thread(target=self.loop.run_forever)
        self.thread.start()
        self.listen(0)
        self.invite()

    def do(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result()

    def listen(self, port):
        site = Site(b"", "127.0.0.1", lambda: self.now_s)
        self.url = self.do(self.stack.enter_async_context(site.listening("127.0.0.1", port)))

    def invite(self):
        maker_url = self.url.replace("http", "ws") + "room?place=" + MAKER
        with connect(maker_url, proxy=None) as maker:
            self.link = json.loads(maker.recv())["link"]
        with mock.patch("secrets.token_urlsafe", return_value=MAKER):
            return self.join()

    def join(self):
        self.ports.append(RelayPort(self.link))
        return self.ports[-1]

    def restart(self):
        self.do(self.stack.aclose())
        self.listen(urlsplit(self.url).port)

    def close(self):
        for port in self.ports:
            port.close()
        self.do(self.stack.aclose())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()


def drop(port):
    port._loop.call_soon_threadsafe(port._connection.transport.abort)


def vanish(port):
    """As a tab that is closed: it says no goodbye, and does not come back."""
    with mock.patch.object(relay_port, "_LEAVING", 1001):
        port.close()


def open_window(port):
    simulation, saves = Simulation(1), Saves()
    saves.attach(simulation.consoles[0], 1)
    simulation.consoles[0].parts.ports["feather"] = port
    return Window(simulation, saves, port)


def shown(window, condition):
    until(lambda: window.advance(1) or condition(window.overview()))
    window.draw()
    return window.overview()


def press(window, place, mod=0):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=0, scancode=place, mod=mod))
    window.advance(1)


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(relay_port, "RETRY_S", 0.001)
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


def test_two_consoles_finish_a_game_through_a_dropped_connection_and_a_restart(room):
    ports = room.ports[0], room.join()
    simulation = Simulation(seed=3)
    consoles, wires = simulation.consoles, simulation.cable.wires

    def plug_in(*ports):
        for step, console in zip((1, -1), consoles, strict=True):
            console.parts.ports["feather"] = Instant(room, *ports[::step], *wires[::step])

    plug_in(*ports)
    simulation.wait_for(lambda: all("Play your friend" in c.read().lines for c in consoles))
    simulation.advance(500)
    bots = [Bot(c, c.parts.panel.pixels, random.Random(3), (100, 200)) for c in consoles]
    for bot in bots:
        simulation.start(bot.play_game())
    simulation.wait_for(lambda: (t := consoles[0].read().table) and t.message == "SPIT!", 20_000)

    before = {None, *(port._connection for port in ports)}
    for port in ports:
        drop(port)
    until(lambda: all(port._connection not in before and port.is_open for port in ports))
    simulation.advance(1000)

    room.restart()
    until(lambda: all(port.ending for port in ports))
    for console in consoles:
        console.parts.ports["feather"] = ports[1]  # which now leads nowhere
    simulation.wait_for(lambda: consoles[1].read().heading in (words.CABLE_OUT, words.LINK_LOST))
    host = room.invite()
    ports[1].join(room.link)
    plug_in(host, ports[1])
    simulation.wait_for(lambda: all(console.read().table for console in consoles), 10_000)
    for bot in bots:  # which stopped when the table went
        simulation.start(bot.play_game())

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


@pytest.mark.parametrize("pasted", ["{}", "{}.", "({})", "<{}>,", " {} and hurry\n"])
@pytest.mark.parametrize(
    ("page", "socket_url"),
    [
        ("http://127.0.0.1:7748/", "ws://127.0.0.1:7748"),
        ("https://cards.example", "wss://cards.example"),
        ("https://cards.example/games/spit/?from=chat", "wss://cards.example/games/spit"),
        ("https://cards.example/spit", "wss://cards.example/spit"),
    ],
)
def test_a_link_names_its_room_however_it_is_pasted(pasted, page, socket_url):
    code = "_bcdefgh0123456-"
    assert room_url(pasted.format(f"{page}#{code}")) == f"{socket_url}/room/{code}"


def test_after_a_restart_the_window_says_so_once_and_joins_a_copied_link(room):
    window = open_window(port := room.join())
    room.restart()
    assert "restart" in shown(window, lambda view: view.dialog).dialog.paragraphs[0]
    press(window, pygame.KSCAN_ESCAPE)
    window.advance(100)
    assert not window.overview().dialog

    with mock.patch("pygame.scrap.get_text", return_value="a secret"):
        press(window, pygame.KSCAN_V, pygame.KMOD_CTRL)
    assert window.overview().dialog.paragraphs[0] == "What you last copied is not a link."
    with mock.patch("pygame.scrap.get_text", side_effect=lambda: room.link):
        press(window, pygame.KSCAN_1)
        assert "invitation is over" in window.overview().dialog.paragraphs[0]
        host = room.invite()
        press(window, pygame.KSCAN_V, pygame.KMOD_CTRL)
    shown(window, lambda view: host.take(0))
    assert (port.trouble, window.overview().status, window.overview().dialog) == ("", "", None)


def test_the_command_opens_one_console_and_gives_up_its_place_on_closing(room, monkeypatch):
    friend = room.ports[0]

    def run(window):
        window.advance(2000)
        until(lambda: friend.take(0))
        assert window.overview().cable == "in"
        assert window._consoles[0].host.is_on_network
        window.is_open = False
        real_run(window)

    real_run = Window.run
    monkeypatch.setattr(Window, "run", run)
    assert main(["--join", f" {room.link}.\n"]) == 0
    until(lambda: friend.trouble == "Your friend has left")
    assert room.join().is_open


def test_the_window_says_that_the_invitation_is_over_when_the_host_leaves(room):
    window = open_window(room.join())
    room.ports[0].close()
    told = shown(window, lambda view: view.dialog).dialog.paragraphs[0]
    assert told == "Your friend has left, so the invitation is over."


@pytest.mark.parametrize(
    ("key", "is_let_in"), [(pygame.KSCAN_1, True), (pygame.KSCAN_ESCAPE, False)]
)
def test_a_newcomer_waits_for_a_held_place_until_the_player_answers(room, key, is_let_in):
    window = open_window(room.join())
    vanish(room.ports[0])
    shown(window, lambda view: "dropped out" in view.status)
    newcomer = room.join()
    assert newcomer.trouble == "Waiting for your friend to let you back in"
    shown(window, lambda view: view.dialog)
    press(window, pygame.KSCAN_1)  # too soon to have been meant
    assert window.overview().dialog
    window.advance(QUIET_MS)
    press(window, key)
    shown(window, lambda view: newcomer.is_open or newcomer.ending)
    assert newcomer.is_open == is_let_in
    assert not window.overview().dialog


def test_the_question_goes_when_the_newcomer_does(room):
    window = open_window(room.join())
    vanish(room.ports[0])
    shown(window, lambda view: "dropped out" in view.status)
    newcomer = room.join()
    shown(window, lambda view: view.dialog)
    newcomer.close()
    assert "dropped out" in shown(window, lambda view: not view.dialog).status


@pytest.mark.parametrize(("delay_ms", "status"), [(80, ""), (130, TOO_SLOW), (250, TOO_SLOW)])
def test_the_window_says_when_the_delay_is_too_long(room, delay_ms, status):
    simulation, saves = Simulation(clock_errors=(0, 0)), Saves()
    saves.attach(simulation.consoles[0], 1)
    simulation.cable.delay(delay_ms)  # the stand-in cable's is exact
    window = Window(simulation, saves, room.join())
    window.advance(5000)
    assert window.overview().status == status


def test_a_link_that_cannot_be_joined_gets_one_line_with_the_cause(room, capsys):
    room.join()
    code = "c" * 16
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for link, cause in (
            (room.link, "room is full"),
            (f"{room.url}#{code}", "invitation is over"),
            (room.link[:-1], "cut short"),
            (room.url, "does not end in #CODE"),
            (room.link.replace("http", "https"), "not answer in HTTPS"),
            (f"{room.url}elsewhere/#{code}", "not a Spit! relay"),
            ("", "not an invitation"),
            (f"file:///spit.html#{code}", "not an invitation"),
            (f"http://127.0.0.1:port/#{code}", "not an invitation"),
            (f"http://127.0.0.1:{deaf.getsockname()[1]}/#{code}", "Is spit web running"),
        ):
            assert main(["--join", link]) == 1
            (line,) = capsys.readouterr().err.splitlines()
            assert cause in line
