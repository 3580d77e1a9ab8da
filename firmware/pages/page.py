"""A page as data: what it says, and what each key does. engine.py brings it to life."""

from micropython import const

from firmware.draw.index import NOTE, PLAIN, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Action = Callable[[], None]
    Box = tuple[int, int, int, int]  # left, top, width and height, in pixels

NO_KEY = const(-1)
OPENS = ">"  # the value of a row that leads to another page


class Line:
    """Text that cannot be chosen. Plain text needs no Line: a string will do."""

    def __init__(self, words: str, style: int = PLAIN, value: "str | None" = None) -> None:
        self.words = words
        self.style = style
        self.value = value


class Row:
    """One entry of a list that the cursor moves over."""

    box: "Box | None" = None  # where the engine has drawn it, if it is in sight

    def __init__(
        self,
        name: str,
        value: str = "",
        meaning: str = "",
        choose: "Action | None" = None,
        step: "Callable[[int], None] | None" = None,
        verb: str = "",
    ) -> None:
        """A calls `choose`, which the footer names by `verb`. Left and right call `step`."""
        self.name = name
        self.value = value
        self.meaning = meaning
        self.choose = choose
        self.step = step
        self.verb = verb


def setting(name: str, value: str, meaning: str, step: "Callable[[int], None]") -> Row:
    """A row whose value goes forward with A too."""
    return Row(name, value, meaning, lambda: step(1), step, "change")


class Offer:
    """What a key does. The footer shows it, unless it has no words."""

    box: "Box | None" = None  # where the engine has drawn it

    def __init__(self, key: int, words: str, act: "Action | None" = None) -> None:
        """With NO_KEY and nothing to do, it is only a remark in the footer."""
        self.key = key
        self.words = words
        self.act = act


class Page:
    # A screen may set any of these, too.
    style = TITLE  # of the heading
    footer_style = NOTE
    warning = ""  # takes the place of the footer
    emblem = ""  # a picture on the right, named in draw/index.py
    face: "tuple[int, int, int] | None" = None  # or a face there, with its colour and mood
    left = 0  # the heading and the lines keep to the right of this
    notes: "Sequence[str]" = ()  # faint lines at the bottom

    def __init__(
        self,
        heading: str,
        lines: "Sequence[str | Line | Offer | None]" = (),
        rows: "Sequence[Row]" = (),
        offers: "Sequence[Offer]" = (),
    ) -> None:
        """The lines come above the rows. A line that is None is left for the screen to draw.

        An offer that is also one of the lines is shown there, and not in the footer.
        """
        self.heading = heading
        self.lines = lines
        self.rows = rows
        self.offers = offers
