"""Plays the whole firmware through its buttons, and reports what happened.

It runs on both CPython and MicroPython, and must itself allocate nothing during a game.
"""

import gc
from binascii import crc32

from firmware.game.commands import QUIT
from firmware.game.deck import Random
from firmware.game.events import UNFINISHED
from firmware.game.lobby import new_series
from firmware.game.roster import SCHEME
from firmware.game.rules import MOVES, NO_MOVE, Table
from firmware.input.pad import LEFT, RIGHT
from firmware.routes import ROUTES
from firmware.saves.store import Store
from spit.web.standins.console import STICK_CENTRE, Console

AIM, CURSOR, ONE_TOUCH = 0, 1, 2
ARROWS = ("left", "down", "up", "right")  # by slot
STICK_X, STICK_Y = (-30000, 0, 0, 30000), (0, 30000, -30000, 0)
TAP_MS = 50
MOVE_MS = 3 * TAP_MS
LOOK_MS = 200
LINKED_MS = 1500  # from power-on
PATIENCE_MS = 60_000
CLOCK_WRAP_MS = 1 << 29
BAD_BYTE_ODDS = 300
SMALLEST_DECK = 40
NEEDS_DIGGING = (1, 3, 3, 3, 2, 6, 9, 9, 9, 9, 6, 6)  # a 1 or a 3 covers the 2 that both need


class Player:
    """A console, and the thumbs on it."""

    def __init__(self, board, scheme, seed):
        self.random = Random(seed, seed)
        self.has_stick, self.scheme = board == "pygamer", scheme
        self.log = []
        self.slot, self.key = NO_MOVE, None
        self.has_sounded = self.has_lit = False
        self.console = Console(board, self.urandom, self.log.append)
        self.console.time = CLOCK_WRAP_MS - 6000  # it wraps during the game
        store = Store(b"")
        store.player().data[SCHEME] = scheme
        saved = store.to_bytes()
        self.console.nvm[: len(saved)] = saved
        self.start()

    def start(self):
        self.console.start()
        self.loop = self.console.program.task
        self.run_a_millisecond()

    def urandom(self, count):
        return bytes(self.random.below(256) for _ in range(count))

    def hear_badly(self, frame):
        damage = self.random.below(BAD_BYTE_ODDS) < len(frame)
        at = self.random.below(len(frame))
        frame[at] ^= damage
        self.console.wire.receive(frame)
        frame[at] ^= damage  # it is the sender's

    def run_a_millisecond(self):
        self.console.run_a_millisecond()

    def showing(self):
        """The screen's name, or that of what covers it."""
        stage = self.loop.stage
        covers = {"Pause": "pause", "CableNotice": "cable", "UntilTheDeal": "shuffle"}
        return covers.get(type(stage.front).__name__, stage.name)

    def point(self, slot):
        console = self.console
        if self.has_stick:
            console.stick_x.value = STICK_CENTRE + (0 if slot == NO_MOVE else STICK_X[slot])
            console.stick_y.value = STICK_CENTRE + (0 if slot == NO_MOVE else STICK_Y[slot])
        else:
            for arrow in range(len(ARROWS)):
                console.set_key(ARROWS[arrow], arrow == slot)

    def choose_move(self, seat):
        """Mostly a card that fits."""
        if self.random.below(16) == 0:
            return self.random.below(MOVES)
        return self.loop.session.match.table.first_move(seat)

    def choose_keys(self):
        opponent, screen = self.loop.seats.opponent, self.loop.stage.screen
        move, is_shared = self.choose_move(opponent.seat), opponent.is_here(1 - opponent.seat)
        self.slot, self.key = NO_MOVE, None
        if move != NO_MOVE:
            self.slot, self.key = move >> 1, "a" if move & 1 else "b"
            if is_shared:
                self.slot, self.key = RIGHT if screen._near.marker == self.slot else LEFT, None
            elif self.scheme == CURSOR and screen._near.marker == self.slot:
                self.slot = NO_MOVE
            elif self.scheme == CURSOR:
                self.slot, self.key = RIGHT, None
        if is_shared and (move := self.choose_move(1 - opponent.seat)) != NO_MOVE:
            self.key = "a" if screen._far.marker == move >> 1 else "b"

    def move_thumbs(self, ms):
        """A direction, then a button, then let go."""
        console, step = self.console, ms % MOVE_MS
        if step == 0:
            self.choose_keys()
            self.point(self.slot)
        elif step == TAP_MS and self.key:
            console.set_key(self.key, True)
        elif step == 2 * TAP_MS:
            console.set_key("a", False)
            console.set_key("b", False)
            self.point(NO_MOVE)
        self.has_sounded |= console.sound.rate_hz > 0
        self.has_lit |= any(console.lights)


def run(players, ms):
    for _ in range(ms):
        for player in players:
            player.run_a_millisecond()


def tap(players, key, tapping):
    for pressed in (True, False):
        for player in tapping:
            player.console.set_key(key, pressed)
        run(players, TAP_MS)


def reach(players, screen, key=None):
    """Tap `key`, or just wait, until each player is on `screen`."""
    for _ in range(PATIENCE_MS // (2 * TAP_MS)):
        late = [player for player in players if player.showing() != screen]
        if not late:
            return
        tap(players, key, late if key else ())
    raise RuntimeError(f"stuck on {late[0].showing()}, on the way to {screen}")


def deal(players, **rules):
    reach(players, "shuffle", "a")
    for player in players:
        player.loop.session.lobby.rules.update(rules, deck=SMALLEST_DECK)
    reach(players, "play")


def play(players, limit_ms=PATIENCE_MS):
    """Returns the bytes allocated from just before the first spit to the last card."""
    first, last = players[0].loop.session.match, players[-1].loop.session.match
    while first.count() > 1:
        run(players, 1)
    assert first.frozen
    before = gc.mem_alloc()
    for ms in range(limit_ms):
        for player in players:
            if not first.frozen:
                player.move_thumbs(ms)
            player.run_a_millisecond()
        if first.outcome != UNFINISHED and last.outcome != UNFINISHED:
            break
    return gc.mem_alloc() - before


def finish(players):
    allocated = play(players)
    reach(players, "result")
    return {"allocated": allocated, "consoles": [describe(player) for player in players]}


def describe(player):
    match = player.loop.seats.summary.match
    return {
        "log": list(player.log),
        "ticks": match.clock,
        "best_run": match.best_runs[player.loop.seats.opponent.seat],
        "pixels": crc32(player.console.display.pixels),
        "nvm": crc32(player.console.nvm),
        "sounded_and_lit": bool(player.has_sounded and player.has_lit),
        "clock_wrapped": player.console.time < CLOCK_WRAP_MS // 2,
    }


def linked_pair():
    first, second = players = Player("pygamer", AIM, 1), Player("pybadge", ONE_TOUCH, 2)
    first.console.wire.send, second.console.wire.send = second.hear_badly, first.hear_badly
    run(players, LINKED_MS)
    assert first.loop.seats.friend.is_linked
    return players


def solo():
    players = (Player("pybadge", CURSOR, 3),)
    deal(players)
    return finish(players)


def linked():
    players = linked_pair()
    deal(players)
    return finish(players)


def two_on_one_console():
    players = (Player("pygamer", CURSOR, 4),)
    players[0].loop.seats.play_neighbour()
    players[0].loop.stage.screen.leave("play")
    deal(players)
    return finish(players)


def played_out():
    """Neither can go out without a buried card, and the last one crowns a champ."""
    players = (Player("pygamer", CURSOR, 5),)
    session = players[0].loop.session
    players[0].loop.seats.play_neighbour()
    players[0].loop.stage.screen.leave("play")
    session._dealer = lambda rules, random: Table(bytearray(NEEDS_DIGGING), 6, 0)
    session.lobby.series = series = new_series({"players": 3, "all_play": 1, "match": 1})
    series.record(0)
    series.record(0)
    deal(players, play_out=1, wrap=0, equal=1)
    report = finish(players)
    assert sum(players[0].loop.seats.summary.match.table.heights) > len(NEEDS_DIGGING) - 4
    assert series.champ >= 0
    return report


def opening(planted):
    """The bytes allocated in the first seconds of a game, with `planted` run at each play."""
    usual = Table.play

    def play_with_plant(table, move0, move1, earlier):
        planted(table, move0, move1)
        return usual(table, move0, move1, earlier)

    Table.play = play_with_plant
    players = (Player("pygamer", AIM, 3),)
    deal(players)
    return play(players, 3000)


def quit_the_game(player):
    """From the table to the result. After that, any screen has what it needs to open."""
    players = (player,)
    reach(players, "pause", "start")
    player.loop.seats.opponent.agree(QUIT, player.console.time)
    reach(players, "result")
    summary = player.loop.seats.summary
    summary.series = new_series({"players": 3, "all_play": 0, "match": 1})  # for the standings
    summary.tops_ladder = True  # so that the ceremony has a champ


def tour():
    """Returns what each screen showed."""
    player, friend = players = linked_pair()
    pictures = {}

    def look():
        run(players, LOOK_MS)
        pictures[player.showing()] = crc32(player.console.display.pixels)

    look()
    for screen, key in (("ready", "a"), ("shuffle", "a"), ("play", None), ("pause", "start")):
        reach(players, screen, key)
        look()
    player.console.wire.send = friend.console.wire.send = None
    reach(players, "cable")
    look()
    friend.start()
    player.console.wire.send, friend.console.wire.send = friend.hear_badly, player.hear_badly
    run(players, LINKED_MS)
    players = (player,)
    reach(players, "notice")
    look()
    reach(players, "menu", "a")
    player.console.wire.send = None
    player.loop.seats.leave()  # so that the next game is against the computer
    deal(players)
    quit_the_game(player)
    look()
    player.loop.stage.parts.device.allocated_bytes = 0  # it counted a heap that both shared
    player.loop.seats.summary.outcome = 0  # a ceremony needs a winner
    for name, *_ in ROUTES:
        if name not in pictures:
            player.loop.stage._close()
            player.loop.stage._open(name)
            look()
            tap(players, "down", players)
    return pictures


def everything():
    return {part.__name__: part() for part in (solo, linked, two_on_one_console, played_out, tour)}
