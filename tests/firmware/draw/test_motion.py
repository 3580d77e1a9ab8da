"""Each check gives a list of what is wrong: none for the firmware, some for a planted fault."""

import functools
from itertools import groupby, pairwise

import pytest
from PIL import ImageStat

from firmware.draw import index
from firmware.saves.store import CALM, Store
from firmware.screens.table import places, spots
from sim.hardware.panel import to_image
from sim.scripted.reader import read_spot, read_table
from sim.simulation import Simulation
from tests.firmware.draw.film import Film
from tools import tour

SEEDS = (1, 2)
TICKS_A_SECOND = 100
PIXELS_A_TICK_MAX = 2600
FRAME_TICKS_MAX = 3  # 33 frames a second
LAG_TICKS_MAX = 5  # for all but the piles, which have none
FLASHES_A_SECOND_MAX = 3
FLASH_SWING = 0.1  # of full luminance, over half of the screen
HALVES = ((0, 0, 160, 64), (0, 64, 160, 128), (0, 0, 80, 128), (80, 0, 160, 128))
LUMINANCE = [round(255 * (level / 255) ** 2.2) for level in range(256)]
CARD_SPOTS = [first + slot for first in (spots.NEAR_CARDS, spots.FAR_CARDS) for slot in range(4)]
MOVING_LOOKS = (4, 5, 7, 8)  # flipping and shaking

reading = functools.cache(read_table)


@functools.cache
def game(seed):
    return Film(seed).play(45)


def one_of_each(**options):
    """A play by each side, a lost race and a fumble, one at a time."""
    film = Film(0, packs=("4671329058" * 2, "4069928815" * 2), **options)
    near, far = film.near, film.far
    for console, *keys in (
        (far, "down", "a"),
        (near, "left", "b"),
        (far, "left", "b"),
        (near, "up", "b"),
    ):
        film.simulation.advance(400)
        tour.aim(film.simulation, console, *keys)
    film.simulation.advance(500)
    film.rest()
    return film


def looks(film, spot):
    """From the first spit on."""
    subjects = index.SHEETS[places.of_the_spots()[spot][0]][4]
    return [
        (read_spot(tick.pixels, spot) or 0) // subjects
        for tick in film.ticks
        if None not in tick.piles
    ]


def leftovers(film):
    assert film.rests
    return [at for at, (shown, fresh) in enumerate(film.rests) if shown != fresh]


def overspending(film):
    return [tick.pixels_sent for tick in film.ticks if tick.pixels_sent > PIXELS_A_TICK_MAX]


def hidden_top_cards(film):
    """Only the last moment of a countdown, when nobody may play, can turn cards over on them."""
    ticks = (tick for tick in film.ticks if not 0 < tick.countdown < 10)
    return [tick.piles for tick in ticks if reading(tick.pixels).piles != tick.piles]


def misreadings(film):
    """Each card and count read is one that was true within the last few ticks."""
    wrong = []
    for at, tick in enumerate(film.ticks):
        recent = film.ticks[max(0, at - LAG_TICKS_MAX) : at + 1]
        for name in ("row", "far_row", "cards_left"):
            for place, read in enumerate(getattr(reading(tick.pixels), name)):
                if all(read != getattr(each, name)[place] for each in recent):
                    wrong.append((at, name, read, getattr(tick, name)[place]))
    return wrong


def wrong_messages(film):
    """A lockout, or a number of a later countdown, is told within a few ticks."""
    wrong = []
    for key, run in groupby(film.ticks, lambda tick: (tick.count, tick.is_locked, tick.piles)):
        count, is_locked, piles = key
        if None not in piles and (count or is_locked):
            said = {reading(tick.pixels).message for tick in list(run)[LAG_TICKS_MAX:]}
            wrong += [each for each in said if not each.endswith(str(count or "WRONG CARD"))]
    return wrong


def slow_frames(film):
    runs = [
        (look, len(list(run))) for spot in CARD_SPOTS for look, run in groupby(looks(film, spot))
    ]
    frames = [ticks for look, ticks in runs if look in MOVING_LOOKS]
    assert frames
    return [ticks for ticks in frames if ticks > FRAME_TICKS_MAX]


def too_often(times):
    pairs = zip(times, times[FLASHES_A_SECOND_MAX:], strict=False)
    return [first for first, last in pairs if last - first < TICKS_A_SECOND]


def rises(levels, swing):
    """When the level goes up by `swing`, having come down by as much."""
    times, extreme, way = [], levels[0], 1
    for at, level in enumerate(levels):
        if way * (level - extreme) >= swing:
            times += [at] * (way > 0)
            extreme, way = level, -way
        elif way * (level - extreme) < 0:
            extreme = level
    return times


@functools.cache
def luminances(pixels):
    image = to_image(pixels).convert("L").point(LUMINANCE)
    return [ImageStat.Stat(image.crop(half)).mean[0] / 255 for half in HALVES]


def screen_flashes(film):
    halves = zip(*(luminances(tick.pixels) for tick in film.ticks), strict=True)
    return [at for levels in halves for at in too_often(rises(levels, FLASH_SWING))]


def light_flashes(film):
    times = rises([tick.is_lit for tick in film.ticks], 1)
    assert times
    return too_often(times)


def motion(film):
    cards = [look for spot in CARD_SPOTS for look in looks(film, spot) if look in MOVING_LOOKS]
    return cards + [look for look in looks(film, spots.GAP) if look]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "check",
    [
        leftovers,
        overspending,
        hidden_top_cards,
        misreadings,
        wrong_messages,
        screen_flashes,
        light_flashes,
    ],
)
def test_games_with_pauses_and_pulled_cables_have_no(check, seed):
    assert not check(game(seed))


def test_cards_move_at_30_frames_a_second():
    assert not slow_frames(one_of_each())


def test_calm_keeps_the_table_still_and_full_does_not():
    assert not motion(one_of_each(calm=True))
    assert motion(game(SEEDS[0]))


@pytest.mark.parametrize("calm", [False, True])
def test_calm_keeps_the_menu_still_and_full_does_not(calm):
    simulation, saved = Simulation(1), Store(b"")
    (console,) = simulation.consoles
    saved.data[CALM] = calm
    console.saved = saved.to_bytes()
    simulation.advance(1000)
    sent = console.parts.panel.pixels_sent
    simulation.advance(1500)
    assert (console.parts.panel.pixels_sent == sent) == calm


def test_the_first_countdown_is_read_in_every_tick():
    ticks = [tick for tick in game(SEEDS[0]).ticks if tick.piles == (None, None)]
    said = [reading(tick.pixels).message for tick in ticks]
    assert [message for message, _ in groupby(said)] == ["READY 3", "READY 2", "READY 1"]
    for message, (before, tick) in zip(said[2:], pairwise(ticks[1:]), strict=True):
        assert message in {f"READY {max(1, each.count)}" for each in (before, tick)}


def on_drawing(sheet, fault):
    """Plants `fault`, which is given the art and must draw the picture itself."""

    def plant(stage):
        art, draw = stage.parts.canvas.art, stage.parts.canvas.art.draw

        def faulty(*picture):
            fault(art, draw, *picture) if picture[0] == sheet else draw(*picture)

        art.draw = faulty

    return plant


def smudge(art, draw, sheet, picture, x, y):
    draw(sheet, picture, x, y)
    art.fill(index.WHITE, x - 1, y, 1, 1)


def draw_thrice(art, draw, *picture):
    for _ in range(3):
        draw(*picture)


def stray_onto_a_pile(art, draw, sheet, picture, x, y):
    draw(sheet, picture, x + 8, y)


def draw_the_next_number(art, draw, sheet, picture, x, y):
    draw(sheet, picture + 1, x, y)


def skip_a_frame(art, draw, sheet, picture, x, y):
    if picture // index.SHEETS[sheet][4] != MOVING_LOOKS[1]:
        draw(sheet, picture, x, y)


def strobe(stage):
    draw = stage.draw

    def faulty(events):
        draw(events)
        if stage.front.is_table:
            is_on = stage.parts.seats.summary.match.clock // 14 % 2  # 3.6 times a second
            stage.parts.canvas.art.fill(index.WHITE * is_on, 0, 100, 160, 28)
            stage.parts.device.lights.show(index.WHITE, is_on)

    stage.draw = faulty


@pytest.mark.parametrize(
    ("checks", "plant"),
    [
        ([leftovers], on_drawing(index.NEAR_CARD, smudge)),
        ([overspending], on_drawing(index.NEAR_CARD, draw_thrice)),
        ([hidden_top_cards], on_drawing(index.GAP, stray_onto_a_pile)),
        ([misreadings], on_drawing(index.FAR_CARD, draw_the_next_number)),
        ([wrong_messages], on_drawing(index.MESSAGE, draw_the_next_number)),
        ([slow_frames], on_drawing(index.NEAR_CARD, skip_a_frame)),
        ([screen_flashes, light_flashes], strobe),
    ],
)
def test_each_check_catches_its_planted_fault(checks, plant):
    film = one_of_each(plant=plant)
    assert all(check(film) for check in checks)
