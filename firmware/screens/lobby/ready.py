"""Before each game: who plays, the house rules, and who is ready."""

from firmware.draw.canvas import GLAD, NEUTRAL
from firmware.draw.index import BRIGHT, PLAIN
from firmware.draw.layout import LINE_HEIGHT, ROWS_Y, WIDTH
from firmware.game.commands import FAVOUR, NOT_READY, READY
from firmware.input.pad import A, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import NO_KEY, OPENS, Offer, Page, Row
from firmware.screen import Parts
from firmware.screens import seating, status
from firmware.screens.lobby.rule_rows import RuleRows
from firmware.sound.cues import CONFIRM

_FRAME = 27  # a face, and a gap


class Ready(PageScreen):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._seats = parts.seats
        self._rules = RuleRows(parts)
        seating.greet(parts)

    def describe(self) -> Page:
        lobby, opponent = self._seats.session.lobby, self._seats.opponent
        series = lobby.series
        heading = f"ROUND {series.round}" if series.is_championship else "READY?"
        if series.has_play_off and series.round > 1:
            heading = "PLAY-OFF"
        packs = "{} cards to {}".format(*lobby.packs(opponent.seat))
        rows = [
            self._opponent_row(),
            Row("Who plays", OPENS, "Bring in named players", self._line_up, verb="open"),
            Row("Packs", packs, "Fewer cards is a head start", None, self._step_packs),
        ]
        offers = [Offer(A, "ready", self._get_ready), Offer(B, status.back(self.parts), self._back)]
        if lobby.ready[opponent.seat]:
            offers = [Offer(NO_KEY, "Waiting"), Offer(B, "not ready", self._back)]
            rows[1].verb = ""
        if series.is_match_point():
            heading = "MATCH POINT"
        page = Page(heading, (None, None), rows + self._rules.rows(), offers)
        page.warning = status.warning(self.parts, self.ticks)
        return page

    def update(self, now: int) -> None:
        seating.greet(self.parts)  # a friend who turns up brings a new lobby

    def draw(self, events: int) -> None:
        waiting = self._seats.opponent.outbox.count
        if self.ticks and waiting > 1:
            return  # a profile is being sent, a field a tick, and drawing would slow it
        is_due = self.is_stale or events
        super().draw(events)
        if waiting:
            self.is_stale = True  # draw the faces later, or a guest's would flash up first
        elif is_due:
            self._draw_players()

    def _opponent_row(self) -> Row:
        opponent, host = self._seats.opponent, self.parts.host
        if opponent.is_here(1 - opponent.seat):
            if host.how:
                return Row("To play", "drag a card", "Drag your own card onto a pile")
            keys = "{0} {3} against {4} {5}".format(*host.key_names)  # left, right, B and A
            return Row("Keys", keys.replace("Left Right", "< >"), "One key picks, the next plays")
        row = Row(*opponent.describe())
        if opponent.has_levels and self.parts.session.lobby.series.is_under_way():
            row.meaning = "Fixed until there is a winner"
        elif opponent.has_levels:
            row.step = lambda step: seating.step_level(self.parts, step)
        return row

    def _draw_players(self) -> None:
        """Whoever is at this console is on the left."""
        canvas, lobby, opponent = self.parts.canvas, self._seats.session.lobby, self._seats.opponent
        names, states = [], []
        for side, seat in enumerate((opponent.seat, 1 - opponent.seat)):
            name, face, colour = opponent.person(lobby, lobby.series.seated[seat])
            mood = GLAD if lobby.ready[seat] else NEUTRAL
            canvas.portrait(face, colour, mood, 1 + side * (WIDTH - _FRAME - 1), ROWS_Y - 1)
            names.append(name + (f" {lobby.series.score[seat]}" if any(lobby.series.score) else ""))
            states.append("READY" if lobby.ready[seat] else "...")
        canvas.line(ROWS_Y, names[0], PLAIN, names[1], _FRAME, WIDTH - _FRAME)
        canvas.line(ROWS_Y + LINE_HEIGHT, states[0], BRIGHT, states[1], _FRAME, WIDTH - _FRAME)

    def _agree(self, action: int) -> None:
        self._seats.opponent.agree(action, self.parts.device.now())

    def _get_ready(self) -> None:
        self._agree(READY)
        self.parts.cues.play(CONFIRM)

    def _line_up(self) -> None:
        self._agree(NOT_READY)
        self.leave("edit")

    def _step_packs(self, step: int) -> None:
        self._seats.opponent.outbox.put(FAVOUR, self._seats.opponent.seat ^ (step < 0))

    def _back(self) -> None:
        lobby, opponent = self._seats.session.lobby, self._seats.opponent
        opponent.outbox.clear()  # a stall may have left no room for NOT_READY
        self._agree(NOT_READY)
        if not lobby.ready[opponent.seat]:
            seating.ask_to_give_up(self)
