"""Play at a distance: through nginx, with HTTPS, by a name, under a path, and 80 ms each way."""

import json
import re
import shutil
import socket

import pytest
from websockets.sync.client import connect

from sim.hardware.relay_port import RelayPort
from spit import main
from tests import words
from tests.conftest import give_up
from tests.spit.web.conftest import CARDS_AFTER_THE_SPIT
from tests.spit.web.playing import cards_left, key_card, move, press, until
from tests.spit.web.proxy import HANG_S, LEG_S, LOOPBACK, NAME, public_site

pytestmark = pytest.mark.browser

NOTE_VIOLATIONS = """addEventListener("securitypolicyviolation",
    event => console.log(`page error: ${event.violatedDirective} stopped ${event.blockedURI}`))"""


@pytest.fixture(scope="module")
def browser():
    """One that finds every name on loopback."""
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("google-chrome")
    if not path:
        give_up("there is no chromium or google-chrome on the PATH")
    arguments = [f"--host-resolver-rules=MAP * {LOOPBACK}", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=arguments)


@pytest.fixture(scope="module")
def site(short_game_file):
    with public_site(short_game_file) as site:
        yield site


def test_two_pages_name_the_same_winner_after_a_dropped_connection(site, new_tab):
    from tools.browser import DESKTOP

    tabs = [new_tab(DESKTOP | {"ignore_https_errors": True}, is_virtual=False) for _ in range(2)]
    host, guest = tabs
    for tab in tabs:
        tab.page.add_init_script(NOTE_VIOLATIONS)
    headers = host.page.goto(site.url).headers
    assert "default-src" in headers["content-security-policy"]
    assert headers["content-encoding"] == "gzip"
    host.page.click("text=Invite a friend")
    host.page.wait_for_selector("#invitation[open]")
    link = host.page.input_value("#invitation input")
    assert re.fullmatch(rf"https://{NAME}:\d+/spit/#[\w-]+", link)
    guest.open(link)
    guest.page.click("#skip")

    def get_ready():
        for tab in tabs:
            if not tab.logged("spit: deal"):
                press(tab, "g")

    def play():
        for tab in tabs:
            move(tab, key_card)

    def sockets():
        return [socket.url for tab in tabs for socket in tab.sockets]

    def shown_delay_ms():
        shown = re.search(r"(\d+)\sms", host.page.inner_text("#delay"))
        return int(shown[1]) if shown else 0

    until(host, lambda: all(tab.read().chosen == "Play your friend" for tab in tabs))
    until(host, lambda: shown_delay_ms() >= 0.9 * 2000 * LEG_S)  # the average rises towards it
    until(host, lambda: all(tab.logged("spit: deal") for tab in tabs), get_ready)
    until(host, lambda: 0 < cards_left(host) < CARDS_AFTER_THE_SPIT, play)

    assert not host.logged("spit: over")
    site.network.drop_newest()
    until(host, lambda: len(sockets()) > 2)
    until(host, lambda: all(tab.logged("spit: over") for tab in tabs), play)

    assert all(url.startswith(site.url.replace("https", "wss")) for url in sockets())
    assert [len(tab.logged("spit: deal")) for tab in tabs] == [1, 1]
    assert host.logged("spit: over") == guest.logged("spit: over")
    until(host, lambda: {tab.read().heading for tab in tabs} == {words.WON, words.LOST})


@pytest.fixture
def names_on_loopback(monkeypatch):
    find = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *rest, **by: find(LOOPBACK, *rest, **by))


@pytest.mark.usefixtures("names_on_loopback")
def test_the_window_joins_only_if_it_trusts_the_certificate(site, monkeypatch, capsys):
    def refusal(link):
        assert main(["--join", link]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        return line

    assert re.search("not trusted .self.signed", refusal(f"{site.url}#{'c' * 16}"))

    monkeypatch.setenv("SSL_CERT_FILE", str(site.certificate))
    with connect(f"{site.url.replace('https', 'wss')}room?place={'h' * 16}", proxy=None) as host:
        link = json.loads(host.recv(HANG_S))["link"]
        assert "not trusted (Hostname mismatch" in refusal(link.replace(NAME, "other.example"))
        assert "not a Spit! relay (HTTP 404)" in refusal(link.replace("/spit/", "/spit/x/"))

        port = RelayPort(f"{link}).")
        port.send(b"goodbye", 0)
        port.close()
        heard = [host.recv(HANG_S) for _ in range(4)]
    assert heard[2] == b"goodbye"
    assert json.loads(heard[3]) == {"peer": False, "left": True}
