"""Pages that meet through the relay, on a slow network. Real sockets need the real clock."""

import pytest

from firmware.draw.layout import FOOTER_Y
from firmware.saves.player import FRIEND_LOSSES, FRIEND_WINS
from firmware.saves.store import Store
from tests import words
from tests.spit.web import playing
from tests.spit.web.conftest import CARDS_AFTER_THE_SPIT
from tests.spit.web.network import HERE, invite, status
from tests.spit.web.playing import (
    BLUR,
    answer,
    cards_left,
    export,
    go_to,
    key_card,
    move,
    press,
    until,
)
from tools.browser import DESKTOP, PHONE

pytestmark = pytest.mark.browser

HEAR_OF_THE_KEYBOARD = (
    "new BroadcastChannel('spit.keyboard').onmessage = () => (window.heard = true)"
)


@pytest.fixture
def pair(new_tab, network):
    """A laptop that has invited a phone."""
    host = new_tab(DESKTOP, is_virtual=False)
    guest = new_tab(PHONE, is_virtual=False)
    host.open(network.url)
    guest.open(invite(host))
    guest.page.click("#skip")
    until(host, lambda: all(tab.read().chosen == "Play your friend" for tab in (host, guest)))
    assert (status(host), status(guest)) == (HERE, HERE)
    return host, guest


def test_a_game_and_a_rematch_outlast_a_dropped_connection_and_a_hidden_tab(pair, network):
    host, guest = pair

    def both(start, count):
        return lambda: len(host.logged(start)) == len(guest.logged(start)) == count

    def play():
        move(host, key_card)
        move(guest, playing.flick_card)

    def drop():
        network.fail()
        until(host, lambda: host.read().heading == guest.read().heading == words.LINK_LOST)
        until(host, lambda: all("Reconnecting" in status(tab) for tab in pair))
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
        until(host, lambda: 0 < cards_left(host) < CARDS_AFTER_THE_SPIT, play)
        mishap()
        until(host, lambda: status(host) == status(guest) == HERE)
        until(host, both("spit: over", game), play)
    assert host.logged("spit: over") == guest.logged("spit: over")
    assert not any("quit" in line for line in host.log)


def test_the_keyboard_can_pass_to_the_other_tab_in_a_room_without_a_pause(start):
    """On the virtual clock, as the other tab has only a moment to say that it has the keyboard."""
    tab = start()
    other = start(beside=tab)
    tab.page.click("#two")  # which pairs the console, as a room would
    tab.wait(2000)
    playing.deal(tab, lambda: press(tab, "g", "l"))
    for room, heading in (("#ours", ""), ("#another", "PAUSED")):
        tab.page.evaluate("history.replaceState(null, '', '#ours')")
        other.page.evaluate("room => history.replaceState(null, '', room)", room)
        tab.page.evaluate(f"() => {{ window.heard = false; {HEAR_OF_THE_KEYBOARD}; {BLUR} }}")
        other.page.evaluate("dispatchEvent(new Event('focus'))")
        until(tab, lambda: tab.page.evaluate("heard"), ms=0)
        tab.wait(1000)
        assert tab.read().heading == heading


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
    guest.open(link := invite(host))
    guest.page.click("#skip")
    begin()
    host.page.evaluate(BLUR)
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
    # The host is told as the old page closes, which may be long before the new one has started.
    until(guest, lambda: "game ended when you reloaded" in guest.page.inner_text("#notice"))
    begin()
    guest.page.click("#two")
    answer(guest, "yes")
    be_told()
    until(host, lambda: "has left" in status(host))
    assert "You left the room" in guest.page.inner_text("#notice")
    assert guest.read().heading == "SPIT!"
    guest.open(link)
    guest.page.click("#skip")
    begin()
    guest.page.close(run_before_unload=True)
    be_told()
    assert asked == ["beforeunload"] * 2
