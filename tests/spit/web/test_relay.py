"""The relay on loopback, through real connections. Its clock moves only when a test moves it."""

import asyncio
import functools
import json
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import segno
from websockets import ConnectionClosed, InvalidStatus
from websockets.asyncio.client import connect

from spit import main
from spit.errors import SpitError
from spit.web import addresses, connection, gate, relay, serve

PAGE = "<title>Spit! ♠</title>".encode()
ANN, BOB, CAT = (name * 6 for name in ("ann", "bob", "cat"))
HANG_S = 20  # only so that a fault fails, and does not hang


class Visit:
    def __init__(self, address, **options):
        self.now_s = 0
        self.site = serve.Site(PAGE, address, lambda: self.now_s, **options)
        self.opened = []

    def wait(self, seconds):
        self.now_s += seconds
        self.site.sweep()

    async def open(self, token, code=None, prefix="/", **options):
        path = f"{prefix}room" if code is None else f"{prefix}room/{code}"
        url = f"ws://127.0.0.1:{self.port}{path}?place={token}"
        self.opened.append(await connect(url, proxy=None, **options))
        return self.opened[-1]

    async def enter(self, token, code=None, **options):
        player = await self.open(token, code, **options)
        player.welcome = json.loads(await player.recv())
        player.code = player.welcome["code"]
        player.has_peer = await peer(player)
        return player

    async def pair(self):
        ann = await self.enter(ANN)
        bob = await self.enter(BOB, ann.code)
        assert (ann.has_peer, bob.has_peer, await peer(ann)) == (False, True, True)
        return ann, bob

    async def get(self, path, host="localhost"):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(f"GET {path} HTTP/1.1\r\nHost: {host}:{self.port}\r\n\r\n".encode())
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        return int(head.split()[1]), body

    def far_end(self, player):
        ends = {end.transport.get_extra_info("peername"): end for end in self.site.connections}
        return ends[player.local_address]


def served(test, address="127.0.0.1", **options):
    """Makes a plain test of one that is given a running relay."""

    async def run(**arguments):
        visit = Visit(address, **options)
        async with visit.site.listening("127.0.0.1", 0) as url:
            visit.port = urlsplit(url).port
            await asyncio.wait_for(test(visit, **arguments), HANG_S)
            for player in visit.opened:
                player.transport.abort()

    def plain(monkeypatch, caplog):
        fixtures = {"monkeypatch": monkeypatch, "caplog": caplog}
        wanted = test.__code__.co_varnames
        asyncio.run(run(**{name: each for name, each in fixtures.items() if name in wanted}))

    return plain


async def peer(player):
    return json.loads(await player.recv())["peer"]


async def closed(player):
    try:
        while True:
            await player.recv()
    except ConnectionClosed as error:
        return error.rcvd and relay.Refusal(error.rcvd.code, error.rcvd.reason)


async def carries(sender, receiver, data=b"\x00\xff"):
    await sender.send(data)
    return await receiver.recv() == data


@served
async def test_the_page_is_served_and_nothing_else(visit):
    assert await visit.get("/") == await visit.get("/?two", "127.0.0.1") == (200, PAGE)
    for path in ("/index.html", "/web/serve.py", "/../pyproject.toml", "//", "/room/a/b", "/rooms"):
        assert (await visit.get(path))[0] == 404, path


@served
async def test_another_sites_name_or_page_is_turned_away(visit):
    for host in ("other.example", "localhost.example", "127.0.0.1.example", ""):
        assert (await visit.get("/", host))[0] == 403, host
    for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            await visit.open(ANN, origin=origin)
    assert (await visit.enter(ANN, origin=f"http://127.0.0.1:{visit.port}")).code


@functools.partial(served, address="lan.example")
async def test_the_link_has_the_lan_address_though_the_inviter_came_by_loopback(visit):
    ann, bob = await visit.pair()
    link = f"http://lan.example:{visit.port}/#{ann.code}"
    squares = [list(row) for row in segno.make_qr(link, mask=2).matrix]
    welcome = {"code": ann.code, "link": link, "qr": squares, "run": visit.site.relay.run}
    assert (ann.welcome, bob.welcome) == (welcome | {"host": True}, welcome | {"host": False})
    assert len(ann.code) == 16


@served
async def test_bytes_go_to_the_other_place_alone_with_no_compression_or_nagle(visit):
    (ann, bob), (cat, dan) = await visit.pair(), await visit.pair()
    assert await carries(ann, bob, bytes(range(256)) * 2)
    assert await carries(dan, cat)
    assert await carries(bob, ann)
    assert await carries(cat, dan)
    assert "Sec-WebSocket-Extensions" in ann.request.headers
    assert "Sec-WebSocket-Extensions" not in ann.response.headers
    far_socket = visit.far_end(ann).transport.get_extra_info("socket")
    assert far_socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@served
async def test_a_third_comer_a_wrong_code_and_a_bad_token_are_told_why(visit):
    ann, bob = await visit.pair()
    assert (await closed(await visit.open(CAT, ann.code))).code == 4409
    assert (await closed(await visit.open(CAT, "wrong"))).code == 4404
    for token in ("", "a" * 15, "a" * 65, "a" * 16 + "%0A", "a" * 16 + "%C3%A9"):
        for code in (None, ann.code):
            assert await closed(await visit.open(token, code)) == relay.BAD_TOKEN, token
    assert await carries(ann, bob)


@served
async def test_a_token_takes_its_place_back_from_a_stale_connection(visit):
    ann, stale = await visit.pair()
    bob = await visit.enter(BOB, ann.code)
    assert await closed(stale) == relay.REPLACED
    assert [await peer(ann), await peer(ann), bob.has_peer] == [False, True, True]
    assert await carries(ann, bob)
    assert await carries(bob, ann)


@served
async def test_a_dropped_players_place_is_held_and_then_freed(visit):
    ann, bob = await visit.pair()
    bob.transport.abort()
    assert not await peer(ann)
    visit.wait(relay.HOLD_S - 1)
    await ann.send(b"to nobody")
    assert await closed(await visit.open(CAT, ann.code)) == relay.FULL
    visit.wait(2)
    cat = await visit.enter(CAT, ann.code)
    assert await carries(ann, cat)


@served
async def test_the_idle_are_turned_out_and_their_room_is_forgotten(visit):
    ann, bob = await visit.pair()
    visit.wait(relay.IDLE_S - 1)
    assert await carries(ann, bob)
    visit.wait(2)
    assert await closed(bob) == relay.IDLE
    assert not await peer(ann)
    visit.wait(relay.IDLE_S)
    assert await closed(ann) == relay.IDLE
    visit.wait(relay.HOLD_S + 1)
    assert await closed(await visit.open(ANN, ann.code)) == relay.NO_ROOM


def test_the_server_sweeps_by_itself(monkeypatch, caplog):
    async def idle(visit):
        ann = await visit.enter(ANN)
        visit.now_s += relay.IDLE_S + 1
        assert await closed(ann) == relay.IDLE

    monkeypatch.setattr(serve, "SWEEP_S", 0)
    served(idle)(monkeypatch, caplog)


@served
async def test_rooms_are_limited_until_one_is_forgotten(visit, monkeypatch):
    monkeypatch.setattr(relay, "ROOMS_MAX", 2)
    ann, _ = await visit.enter(ANN), await visit.enter(BOB)
    assert await closed(await visit.open(CAT)) == relay.NO_MORE_ROOMS
    assert (await visit.enter(CAT, ann.code)).has_peer
    visit.wait(relay.IDLE_S + 1)
    visit.wait(relay.HOLD_S + 1)
    assert (await visit.enter(CAT)).code != ann.code


@served
async def test_connections_are_limited_even_if_they_ask_for_nothing(visit, monkeypatch):
    monkeypatch.setattr(gate, "CONNECTIONS_MAX", 3)
    ann, bob = await visit.pair()
    _, silent = await asyncio.open_connection("127.0.0.1", visit.port)
    reader, extra = await asyncio.open_connection("127.0.0.1", visit.port)
    assert await reader.read() == b""
    assert len(visit.site.connections) == 3
    assert await carries(ann, bob)
    silent.close()
    extra.close()


@served
async def test_a_big_message_or_text_is_refused_and_not_passed_on(visit):
    for message, code in ((bytes(513), 4413), ("hello", 4415), (bytes(5000), 1009)):
        ann, bob = await visit.pair()
        await ann.send(message)
        assert (await closed(ann)).code == code
        assert not await peer(bob)


@served
async def test_the_full_rate_and_a_stalls_burst_pass_and_more_is_refused(visit):
    (ann, bob), others = await visit.pair(), await visit.pair()
    visit.wait(60)  # which saves up no more than one burst
    for count in (relay.BURST_MESSAGES_MAX, relay.MESSAGES_PER_S_MAX):
        visit.wait(1)
        for _ in range(count):
            assert await carries(ann, bob)
    await ann.send(b"one more")
    assert await closed(ann) == relay.TOO_FAST
    assert not await peer(bob)
    assert await carries(*others)


@served
async def test_pings_and_empty_fragments_count_towards_the_rate(visit):
    mask = bytes(4)
    for first, repeated in ((b"\x89\x80", b"\x89\x80"), (b"\x02\x80", b"\x00\x80")):
        ann = await visit.enter(ANN)
        ann.transport.write(first + mask + (repeated + mask) * relay.BURST_MESSAGES_MAX)
        assert await closed(ann) == relay.TOO_FAST


@served
async def test_a_player_who_stops_reading_loses_bytes_and_holds_up_nobody(visit):
    (ann, bob), others = await visit.pair(), await visit.pair()
    bob.transport.pause_reading()
    for _ in range(10):
        visit.wait(1)
        for _ in range(300):
            await ann.send(bytes(512))
        await (await ann.ping())
    backlog = visit.far_end(bob).transport.get_write_buffer_size()
    assert connection.BACKLOG_BYTES_MAX <= backlog < connection.BACKLOG_BYTES_MAX + 520
    assert await carries(*others)
    assert await carries(bob, ann)


@served
async def test_a_player_who_pings_and_never_reads_is_cut_off(visit):
    ann, bob = await visit.pair()
    bob.transport.pause_reading()
    far_end = visit.far_end(bob)
    while not far_end.transport.is_closing():
        visit.now_s += 1
        bob.transport.write((b"\x89\xfd" + bytes(4 + 125)) * 50)
        await asyncio.sleep(0)
        await (await ann.ping())
        assert far_end.transport.get_write_buffer_size() < 10 * connection.BACKLOG_BYTES_MAX
    assert not await peer(ann)


def test_with_no_network_lan_says_so(monkeypatch):
    def unreachable(self, address):
        raise OSError("Network is unreachable")

    monkeypatch.setattr(socket.socket, "connect", unreachable)
    with pytest.raises(SpitError, match="no network"):
        addresses.lan_address()


def test_the_command_writes_the_page_or_names_what_is_wrong(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("spit.web.build", SimpleNamespace(page=lambda: PAGE), raising=False)
    out = tmp_path / "spit.html"
    assert main(["web", "--out", str(out)]) == 0
    assert out.read_bytes() == PAGE
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, cause in (
            (["--listen", str(taken.getsockname()[1])], "it is in use"),
            (["--out", str(out), "--lan"], "leave out --lan"),
            (["--out", str(tmp_path)], "it is a folder"),
        ):
            assert main(["web", *arguments]) == 1
            (line,) = capsys.readouterr().err.splitlines()
            assert cause in line
    for arguments in (["web", "--listen", "65536"], ["--join", "x", "--port", "y"]):
        with pytest.raises(SystemExit, match="2"):
            main(arguments)
