"""Pages that meet through the relay, on a slow network. Real sockets need the real clock."""

import asyncio
import threading
from contextlib import AsyncExitStack, suppress
from urllib.parse import urlsplit

import pytest

from firmware.draw.layout import FOOTER_Y
from firmware.saves.player import FRIEND_LOSSES, FRIEND_WINS
from firmware.saves.store import Store
from spit.web import relay
from spit.web.serve import Site
from tests import words
from tests.spit.web import playing
from tests.spit.web.playing import answer, export, go_to, key_card, move, press, until
from tools.browser import DESKTOP, PHONE

pytestmark = pytest.mark.browser

DELAY_S = 0.015  # each way, between each page and the relay
HERE = "Your friend is here."


class Network:
    """The relay in a thread, behind a proxy that delays everything and can fail."""

    def __init__(self, page):
        self.is_up = True
        self._transports = []
        self._loop, self._stack = asyncio.new_event_loop(), AsyncExitStack()
        self._loop.run_until_complete(self._listen(page))
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()

    async def _listen(self, page):
        site = Site(page, "127.0.0.1")
        url = await self._stack.enter_async_context(site.listening("127.0.0.1", 0))
        self._relay_port = urlsplit(url).port
        proxy = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self._stack.callback(proxy.close)
        self.url = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/"

    async def _connect(self, from_page, to_page):
        if not self.is_up:
            to_page.close()
            return
        from_relay, to_relay = await asyncio.open_connection("127.0.0.1", self._relay_port)
        self._transports += [to_page.transport, to_relay.transport]
        await asyncio.gather(self._carry(from_page, to_relay), self._carry(from_relay, to_page))

    async def _carry(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(1 << 20):
                self._loop.call_later(DELAY_S, writer.write, data)
        self._loop.call_later(DELAY_S, writer.close)

    def fail(self):
        self.is_up = False
        for transport in self._transports:
            self._loop.call_soon_threadsafe(transport.abort)

    def close(self):
        self.fail()
        asyncio.run_coroutine_threadsafe(self._stack.aclose(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()


@pytest.fixture
def network(short_game_file):
    made, page = [], short_game_file.read_bytes()
    starter = threading.Thread(target=lambda: made.append(Network(page)))
    starter.start()  # Playwright has this thread's event loop
    starter.join()
    yield made[0]
    made[0].close()


def status(tab):
    return tab.page.inner_text("#status")


@pytest.fixture
def pair(new_tab, network, tmp_path):
    """A laptop that has invited a phone, and the link."""
    host = new_tab(DESKTOP, is_virtual=False)
    guest = new_tab(PHONE, is_virtual=False)
    host.open(network.url)
    host.page.click("text=Invite a friend")
    host.page.wait_for_selector("#invitation[open]")
    assert "this computer only" in host.page.inner_text("#invitation")
    host.page.screenshot(path=tmp_path / "invitation.png")
    link = network.url + "#" + urlsplit(host.page.input_value("#invitation input")).fragment
    guest.open(link)
    until(host, lambda: all(tab.read().chosen == "Play your friend" for tab in (host, guest)))
    assert (status(host), status(guest)) == (HERE, HERE)
    return host, guest, link


def test_a_game_and_a_rematch_outlast_a_dropped_connection_and_a_hidden_tab(pair, network):
    host, guest, _ = pair

    def both(start, count):
        return lambda: len(host.logged(start)) == len(guest.logged(start)) == count

    def play():
        move(host, key_card)
        move(guest, playing.flick_card)

    def is_under_way():
        return (table := host.read().table) and 0 < sum(table.cards_left) < 16

    def drop():
        network.fail()
        until(host, lambda: host.read().heading == guest.read().heading == words.LINK_LOST)
        assert "Reconnecting" in status(host)
        assert "Reconnecting" in status(guest)
        network.is_up = True

    def hide():
        guest.page.evaluate(playing.HIDE, True)
        until(host, lambda: host.read().heading == words.LINK_LOST)
        until(host, lambda: "dropped out" in status(host))
        assert "hidden" in status(guest)
        guest.page.evaluate(playing.HIDE, False)
        until(host, lambda: host.read().heading == guest.read().heading == "PAUSED")
        until(host, lambda: host.read().table, lambda: press(host, "Enter"), ms=500)

    def get_ready():
        if len(host.logged("spit: deal")) < game:
            press(host, "g")
            playing.tap(guest, (30, FOOTER_Y + 6))

    playing.touch(guest, "Play your friend")
    for game, mishap in enumerate((drop, hide), 1):
        until(host, both("spit: deal", game), get_ready)
        until(host, is_under_way, play)
        mishap()
        until(host, lambda: status(host) == status(guest) == HERE)
        until(host, both("spit: over", game), play)
    assert host.logged("spit: over") == guest.logged("spit: over")
    assert not any("quit" in line for line in host.log)


def test_a_reload_keeps_its_place_and_strangers_are_told_why_not(pair, new_tab, network):
    host, guest, link = pair
    stranger = new_tab(DESKTOP, is_virtual=False)
    for url, refusal in ((link, relay.FULL), (network.url + "#wrong", relay.NO_ROOM)):
        stranger.open(url)
        until(stranger, lambda refusal=refusal: status(stranger) == refusal.reason)
    host.page.reload()
    until(host, lambda: status(host) == status(guest) == HERE)
    guest.page.click("text=Invite a friend")
    guest.page.click("text=Leave room")
    until(host, lambda: "has left" in status(host))


def test_two_tabs_play_each_other_and_each_way_of_leaving_asks_and_is_told(new_tab, network):
    def begin():
        until(host, lambda: all(tab.read().chosen == "Play your friend" for tab in tabs))
        until(host, lambda: host.read().table, lambda: [press(tab, "g") for tab in tabs])

    def be_told():
        until(host, lambda: words.FRIEND_LEFT in host.read().text)
        until(host, lambda: host.read().heading == "SPIT!", lambda: press(host, "f"))

    host = new_tab(DESKTOP, is_virtual=False)
    guest = new_tab(DESKTOP, is_virtual=False, beside=host)
    tabs, asked = (host, guest), []
    guest.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    host.open(network.url)
    host.page.click("#invite")
    host.page.wait_for_selector("#invitation[open]")
    guest.open(link := host.page.url)
    begin()
    host.page.evaluate("dispatchEvent(new Event('blur'))")
    guest.page.evaluate("dispatchEvent(new Event('focus'))")
    host.wait(500)
    assert host.read().table  # the keyboard has only gone to the other player
    host.page.evaluate("dispatchEvent(new Event('blur'))")
    until(host, lambda: guest.read().heading == "PAUSED")

    def results():
        shared = Store(export(host)).player()
        return shared.get(FRIEND_WINS), shared.get(FRIEND_LOSSES)

    guest.wait(500)
    go_to(guest, words.QUIT)
    press(guest, "g", "s", "g")
    until(host, lambda: results() == (1, 1))  # one player's, saved by both tabs at once
    until(host, lambda: host.read().table, lambda: [press(tab, "g") for tab in tabs])

    guest.page.reload()
    be_told()
    assert "game ended when you reloaded" in guest.page.inner_text("#notice")
    begin()
    guest.page.click("#two")
    answer(guest, "yes")
    be_told()
    assert "has left" in status(host)
    assert "You left the room" in guest.page.inner_text("#notice")
    assert guest.read().heading == "SPIT!"
    guest.open(link)
    begin()
    guest.page.close(run_before_unload=True)
    be_told()
    assert asked == ["beforeunload"] * 2


def test_with_no_relay_an_invitation_says_what_is_needed(new_tab, network):
    tab = new_tab(DESKTOP, is_virtual=False)
    tab.open(network.url)
    network.fail()
    tab.page.click("text=Invite a friend")
    until(tab, lambda: "spit web --lan" in status(tab))
