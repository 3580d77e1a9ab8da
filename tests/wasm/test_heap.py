"""The heap that the firmware takes on 32-bit MicroPython, for where there is no emulator."""

from firmware.routes import ROUTES, module_of

# With the 6 KB margin taken away, an emulated PyGamer has about 5 KB free in a game, and less while
# the table compiles. MicroPython's counts differ a little, and "resident" has objects and names in
# it too. So each ceiling is the count here plus some room, and the resident part's room and the
# table's add up to less than that 5 KB. The compiler's own needs are not counted: run the
# benchmark's memory part before raising a ceiling.
CEILINGS_BYTES = {
    "resident": 129_500,
    "play": 20_500,
    "lesson": 19_000,
    "any other screen": 13_000,
}
TOO_MUCH = "BALLAST = bytearray(10_000)\n"  # more than is spare
COLLECTIONS = 2 * len(ROUTES) + 4  # two for each screen, and four for the resident part


def weigh(drive):
    start = "import weighing; steps = weighing.weigh()"
    sizes = drive.micropython("weighing.sizes", [start, *["next(steps, None)"] * (COLLECTIONS + 1)])
    assert set(sizes) == {"resident", *(row[0] for row in ROUTES)}
    return sizes


def too_large(sizes):
    usual = CEILINGS_BYTES["any other screen"]
    return {name for name, size in sizes.items() if size > CEILINGS_BYTES.get(name, usual)}


def listed(sizes):
    largest_first = sorted(sizes, key=sizes.get, reverse=True)
    return "Bytes measured:\n" + "\n".join(f"{sizes[name]:9,} {name}" for name in largest_first)


def test_the_resident_part_and_each_screen_are_under_their_ceilings(drive):
    sizes = weigh(drive)
    assert not too_large(sizes), listed(sizes)
    assert min(sizes.values()) > 0, listed(sizes)  # or closing a screen gave nothing back


def test_planted_ballast_is_caught_and_blamed_on_its_owner(drive):
    drive.append("firmware.game.rules", TOO_MUCH)
    drive.append(module_of("play"), TOO_MUCH)
    sizes = weigh(drive)
    assert too_large(sizes) == {"resident", "play"}, listed(sizes)
