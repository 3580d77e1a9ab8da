"""The relay behind a proxy: its names, its limits for each address, its headers and its log."""

import asyncio
import functools
import gzip
import http.client
import json
import logging
import signal
import subprocess
import sys
from urllib.parse import quote

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from spit import main
from spit.errors import SpitError
from spit.paths import ROOT
from spit.web import addresses, connection, gate, log, relay
from tests.spit.web.test_relay import ANN, BOB, HANG_S, PAGE, carries, closed, peer, served

URL = "https://cards.example/spit/"
public = functools.partial(served, public_url=URL, behind_proxy=True)


async def get(visit, path, **headers):
    def ask():
        client = http.client.HTTPConnection("127.0.0.1", visit.port, timeout=HANG_S)
        client.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
        with client.getresponse() as response:
            return response.status, response.headers, response.read()

    return await asyncio.to_thread(ask)


def sent_by(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


@pytest.mark.parametrize(
    ("given", "spelt"),
    [
        (" HTTPS://Cards.Example:443/spit ", URL),
        ("http://cards.example:7748", "http://cards.example:7748/"),
        ("https://[2001:DB8:0::1]:8443/a/b/", "https://[2001:db8::1]:8443/a/b/"),
    ],
)
def test_a_public_url_is_spelt_as_a_browser_spells_it(given, spelt):
    assert str(addresses.PublicUrl.parse(given)) == spelt


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("", "must start with"),
        ("cards.example", "must start with"),
        ("https://", "host's name"),
        ("https://kärtchen.example", "xn--"),
        ("https://me@cards.example", "user name"),
        (URL + "#code", "#"),
        ("https://cards.example:port", "Port"),
        ("http://0.0.0.0:7748", "nobody can connect"),
        (URL + "../", "path"),
        (URL + "a b", "path"),
        (URL + "a" * 200, "over 200"),
    ],
)
def test_a_bad_public_url_is_refused_with_the_cause(given, cause):
    with pytest.raises(SpitError, match=cause):
        addresses.PublicUrl.parse(given)


def test_flags_that_do_not_go_together_are_named(capsys):
    for arguments in (["--behind-proxy"], ["--out", "page.html", "--public-url", URL]):
        assert main(["web", *arguments]) == 1
        assert "--public-url" in capsys.readouterr().err


@public
async def test_the_public_name_works_with_the_path_stripped_or_not(visit):
    for path in ("/", "/spit/"):
        assert (await get(visit, path, Host="cards.example"))[::2] == (200, PAGE)
        about = await get(visit, f"{path}relay?page={quote(URL)}", Host="cards.example:443")
        assert json.loads(about[2]) == {"run": visit.site.relay.run}
        ann = await visit.enter(ANN, prefix=path, origin="https://cards.example")
        assert ann.welcome["link"] == f"{URL}#{ann.code}"
    assert (await get(visit, "/spit"))[1]["Location"] == "/spit/"
    assert (await get(visit, "/", Host="Cards.Example"))[0] == 200
    assert (await get(visit, "/", Host="other.example"))[0] == 403
    for origin in ("http://cards.example", "https://cards.example:8443", "https://other.example"):
        assert (await get(visit, "/room", Host="cards.example", Origin=origin))[0] == 403


@served
async def test_without_a_public_url_each_refusal_names_the_flag(visit):
    own = f"http://127.0.0.1:{visit.port}/"
    for path, headers in (
        ("/", {"Host": "cards.example"}),
        ("/room", {"Origin": "https://127.0.0.1"}),
        ("/spit/", {}),
        ("/relay?page=https://127.0.0.1/", {}),
        (f"/relay?page={own}spit/", {}),
    ):
        assert b"--public-url" in (await get(visit, path, **headers))[2], path
    assert b"problem" not in (await get(visit, f"/relay?page={own}"))[2]


@served
async def test_the_page_is_compressed_validated_and_guarded(visit):
    _, headers, body = await get(visit, "/", Accept_Encoding="gzip, br")
    assert (gzip.decompress(body), headers["Content-Encoding"]) == (PAGE, "gzip")
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert (await get(visit, "/", Accept_Encoding="gzip;q=0, br"))[2] == PAGE
    assert (await get(visit, "/", If_None_Match=headers["ETag"]))[::2] == (304, b"")
    assert (await get(visit, "/", If_None_Match='"older"'))[::2] == (200, PAGE)


@public
async def test_rooms_are_limited_by_the_last_forwarded_address(visit, monkeypatch):
    monkeypatch.setattr(relay, "ADDRESS_ROOMS_MAX", 1)
    for first, same in (
        ("192.0.2.1", "192.0.2.9, 192.0.2.1"),
        ("192.0.2.2", "::ffff:192.0.2.2"),
        ("2001:db8:0:100::1", "2001:db8:0:1ff::2"),
        ("2001:db8:0:200::1", "2001:db8:0:200::2"),
        ("unknown", "nonsense"),
    ):
        ann = await visit.enter(ANN, **sent_by(first))
        assert await closed(await visit.open(BOB, **sent_by(same))) == relay.TOO_MANY_ROOMS
        await ann.close(relay.LEAVING_CODE)
        await visit.enter(BOB, **sent_by(same))


@served
async def test_an_undeclared_proxy_is_not_believed_and_the_log_says_so(visit, monkeypatch, caplog):
    monkeypatch.setattr(relay, "ADDRESS_ROOMS_MAX", 1)
    await visit.enter(ANN, **sent_by("192.0.2.1"))
    assert await closed(await visit.open(BOB, **sent_by("192.0.2.2"))) == relay.TOO_MANY_ROOMS
    assert caplog.text.count("--behind-proxy") == 1


@public
async def test_connections_are_limited_for_each_address_behind_a_proxy(visit, monkeypatch):
    monkeypatch.setattr(gate, "ADDRESS_CONNECTIONS_MAX", 1)
    ann = await visit.enter(ANN, **sent_by("192.0.2.1"))
    with pytest.raises(InvalidStatus, match="429"):
        await visit.open(BOB, **sent_by("192.0.2.1"))
    await visit.enter(BOB, ann.code, **sent_by("192.0.2.2"))
    await ann.close()
    await visit.enter(ANN, ann.code, **sent_by("192.0.2.1"))


@served
async def test_new_connections_are_limited_in_rate(visit, monkeypatch):
    monkeypatch.setattr(gate, "ADDRESS_BURST_OPENS", 2)
    for _ in range(2):
        assert [(await get(visit, "/"))[0] for _ in range(2)] == [200, 200]
        with pytest.raises(ConnectionError):
            await get(visit, "/")
        visit.wait(1)


@served
async def test_the_connections_of_an_address_share_one_limit_on_messages(visit, monkeypatch):
    monkeypatch.setattr(gate, "ADDRESS_BURST_MESSAGES", 3)
    (ann, bob), others = await visit.pair(), await visit.pair()
    assert [await carries(*pair) for pair in ((ann, bob), others, (bob, ann))] == [True] * 3
    await ann.send(b"one more")
    assert await closed(ann) == connection.ADDRESS_TOO_FAST
    visit.wait(1)
    assert await carries(*others)


@served
async def test_the_silent_the_long_winded_and_the_stalled_are_cut(visit, monkeypatch):
    with pytest.raises(ConnectionError):
        await get(visit, "/", **{f"Header_{number}": "x" * 4000 for number in range(9)})
    bob = await visit.enter(BOB)
    monkeypatch.setattr(connection, "PING_S", 0)
    monkeypatch.setattr(connection, "PONG_S", 0)
    ann = await visit.open(ANN, bob.code)
    ann.transport.pause_reading()
    assert [await peer(bob), await peer(bob)] == [True, False]
    monkeypatch.setattr(connection, "ASK_S", 0)
    reader, writer = await asyncio.open_connection("127.0.0.1", visit.port)
    assert await reader.read() == b""
    writer.close()


@served
async def test_the_log_has_rooms_and_refusals_but_no_code_or_token(visit, caplog):
    caplog.set_level(logging.INFO, "spit")
    ann = await visit.enter(ANN)
    await closed(await visit.open("short", ann.code))
    await get(visit, f"/room/{ann.code}?place={ANN}")
    await get(visit, f"/{ann.code}")
    await get(visit, "/", Host=ann.code)
    await ann.close(relay.LEAVING_CODE)
    opened, *refusals, ended = caplog.messages
    assert (opened, ended) == ("Room 1 was opened by 127.0.0.1.", "Room 1 is closed.")
    assert [line.split()[2] for line in refusals] == ["(4400):", "(426):", "(404):", "(403):"]
    assert ann.code not in caplog.text
    assert ANN not in caplog.text


@served
async def test_a_flood_of_refusals_is_counted_and_hides_no_room(visit, caplog):
    caplog.set_level(logging.INFO, "spit")
    for _ in range(log.BURST_LINES + 900):
        visit.site.log.refusal("192.0.2.1", 429, gate.TOO_MANY)
    await visit.enter(ANN)
    visit.wait(10)
    assert caplog.messages[log.BURST_LINES :] == [
        "Room 1 was opened by 127.0.0.1.",
        "Left out 900 more lines about refusals.",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_sigterm_tells_the_players_and_stops_cleanly():
    program = "from spit.web import serve; serve.run(b'', 0, False, None, False)"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program], cwd=ROOT, **pipes) as process:
        try:
            url = process.stdout.readline().split()[3].replace("http", "ws")
            with connect(f"{url}room?place={ANN}", proxy=None) as ann:
                assert "code" in ann.recv(HANG_S)
                assert "peer" in ann.recv(HANG_S)
                process.send_signal(signal.SIGTERM)
                with pytest.raises(ConnectionClosed, match="1001"):
                    ann.recv(HANG_S)
            (line,) = process.communicate(timeout=HANG_S)[1].splitlines()
            assert (process.returncode, "Room 1 was opened" in line) == (0, True)
        finally:
            process.kill()
