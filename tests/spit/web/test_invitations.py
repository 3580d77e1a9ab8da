"""What each player is told as a room is joined, lost and left. One pair walks many cases."""

import re

import pytest

from tests import words
from tests.spit.web.network import HERE, invite, status, wait_until_gone
from tests.spit.web.playing import (
    HIDE,
    SMALL_PHONE,
    answer,
    cards_left,
    key_card,
    move,
    press,
    until,
)
from tests.spit.web.test_phone import faults, resize

pytestmark = pytest.mark.browser

SHARE_SHEET = "navigator.share = async ({ url }) => { window.shared = url }"
# It runs in the page, so that a busy machine cannot make a pause between the touches.
KEEP_TOUCHING = """() => {
    window.touches = 0;
    window.touching = setInterval(() => {
        for (const button of document.querySelectorAll("#question[open] button")) {
            button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
            button.click();
            touches++;
        }
    }, 100);
}"""


@pytest.fixture
def phone(new_tab):
    def open_at(url, beside=None, script=""):
        tab = new_tab(SMALL_PHONE, is_virtual=False, beside=beside)
        tab.page.add_init_script(script)
        tab.open(url)
        return tab

    return open_at


@pytest.fixture
def expect(tmp_path):
    """Waits for a part of the page to show these words, and checks that it fits a small phone."""

    def check(tab, part, text):
        until(tab, lambda: tab.page.is_visible(part) and text in tab.page.inner_text(part))
        for width, height in ((667, 275), (375, 553)):
            resize(tab, width, height)
            name = re.sub(r"\W+", "-", text)[:30]
            tab.page.screenshot(path=tmp_path / f"{name}-{width}.png", animations="disabled")
            assert not faults(tab, f"{part} :is(button, input)")
            assert not faults(tab, f"{part} :is(h2, p)", least=1)

    return check


def meet(*tabs):
    until(tabs[0], lambda: all(status(tab) == HERE for tab in tabs))


def begin(*tabs):
    until(tabs[0], lambda: all(tab.read().chosen == "Play your friend" for tab in tabs))
    until(tabs[0], lambda: tabs[0].read().table, lambda: [press(tab, "g") for tab in tabs])


def leave(tab):
    tab.page.click("#invite")
    tab.page.click("#leave")


def test_a_newcomer_joins_comes_back_and_is_never_replaced_unasked(phone, network, expect):
    host = phone(network.url, script=SHARE_SHEET)
    link = invite(host)
    expect(host, "#invitation", "this computer only")
    host.page.click("#share")
    assert host.page.evaluate("shared") == host.page.input_value("#invitation input")

    host.page.evaluate(HIDE, True)  # to send the link
    wait_until_gone(host)
    guest = phone(link + ").")
    expect(guest, "#naming", "your name")
    guest.page.fill("#naming input", "?!")
    guest.page.keyboard.press("Enter")
    expect(guest, "#naming", "needs a letter")
    guest.page.fill("#naming input", "Zoë")
    guest.page.keyboard.press("Enter")
    until(guest, lambda: "away from the page" in status(guest))
    host.page.evaluate(HIDE, False)
    meet(host, guest)
    assert guest.page.url == link

    def delay_ms():
        found = re.fullmatch(r"Delay: (\d+) ms each way", host.page.text_content("#delay"))
        return int(found[1]) if found else 0

    until(host, lambda: delay_ms() >= 25)  # the network adds 30
    expect(host, "header", "each way")
    network.delay_s = 0.08
    expect(host, "header", "too long for close races to be fair")
    network.delay_s = 0.015

    again = phone(link + "%20", beside=guest)  # the code is scanned again, with the old tab open
    expect(guest, "#ending", "another tab")
    guest.page.close()
    again.page.close()
    guest = phone(link, beside=guest)
    meet(host, guest)
    host.page.reload()
    meet(host, guest)
    until(guest, lambda: "Zoe" in guest.read().text)
    begin(host, guest)
    host.page.wait_for_selector("#delay", state="hidden")

    other = phone(link)
    expect(other, "#ending", "full")
    guest.page.evaluate(HIDE, True)  # the phone sleeps
    until(host, lambda: "dropped out" in status(host))

    def knock():
        other.page.evaluate("link => { location.href = link }", link)
        host.page.wait_for_selector("#question[open]")

    host.page.evaluate(KEEP_TOUCHING)
    knock()
    until(host, lambda: host.page.evaluate("touches") >= 20)
    host.page.evaluate("clearInterval(touching)")
    expect(host, "#question", "ends this game")
    until(other, lambda: "let you in" in status(other))
    guest.page.evaluate(HIDE, False)  # which withdraws the question
    host.page.wait_for_selector("#question", state="hidden")
    other.page.wait_for_selector("#ending")
    until(host, lambda: host.read().heading == guest.read().heading == "PAUSED")

    guest.page.evaluate(HIDE, True)
    until(host, lambda: "dropped out" in status(host))
    knock()
    answer(host, "no")
    expect(other, "#ending", "could not join")
    knock()
    answer(host, "yes")
    other.page.click("#skip")
    meet(host, other)
    until(other, lambda: other.read().chosen == "Play your friend")


def test_a_game_outlasts_restarts_and_a_room_that_is_left_is_over(phone, network, expect):
    host = phone(network.url)
    link = invite(host)
    assert not host.page.is_visible("#share")
    guest = phone(link)
    guest.page.click("#skip")
    begin(host, guest)

    def play_a_card():
        before = until(host, lambda: cards_left(host), resume)
        until(host, lambda: 0 < cards_left(guest) < before, resume_and_move, ms=300)

    def resume():
        if host.read().heading == "PAUSED":
            press(host, "Enter")

    def resume_and_move():
        resume()  # the friend's pause may come a moment after the table has shown
        move(host, key_card)

    def paste(link):
        guest.page.fill("#ending input", link + " ")

    def open_in_a_new_tab(link):
        tab = phone(link, beside=guest)
        assert "waiting in another tab" in answer(tab, "no")
        expect(tab, "#ending", "Go back")
        tab.page.close()

    for follow in (paste, open_in_a_new_tab):
        network.restart_relay()
        expect(host, "#ending", "Invite your friend again, and the game will go on")
        expect(guest, "#ending", "Wait for your friend's new link")
        follow(link := invite(host, "#again"))
        meet(host, guest)
        play_a_card()
    assert len(host.logged("spit: deal")) == len(guest.logged("spit: deal")) == 1

    leave(host)
    answer(host, "yes")
    until(guest, lambda: words.FRIEND_LEFT in guest.read().text)  # first, as it does not stay
    expect(guest, "#ending", "Your friend has left")
    host.page.click("#dismiss")
    host.open(link)
    expect(host, "#ending", "This invitation is over")
    new_link = invite(host, "#again")
    assert new_link != link

    guest.open(new_link)
    guest.page.click("#skip")
    until(guest, lambda: guest.read().heading == "SPIT!", lambda: press(guest, "f"))
    begin(host, guest)
    host.page.evaluate(HIDE, True)  # so that its console misses the goodbye
    until(guest, lambda: "dropped out" in status(guest))
    leave(guest)
    answer(guest, "yes")
    wait_until_gone(guest)
    host.page.evaluate(HIDE, False)
    expect(host, "#notice", "Your friend has left, which ended the game")
    until(host, lambda: host.read().heading == "SPIT!")

    leave(host)
    network.fail()
    host.page.click("#invite")
    expect(host, "#ending", "does not answer")


def test_a_static_host_offers_no_invitation(new_tab, page_file):
    tab = new_tab(SMALL_PHONE, is_virtual=False)
    tab.page.route("**/*", lambda route: route.fulfill(path=page_file))  # even for "relay"
    tab.open("http://localhost/spit/#" + "a" * 16)
    assert "No relay answers" in tab.page.locator("#ending[open]").inner_text()
    assert not tab.page.is_visible("#invite")
