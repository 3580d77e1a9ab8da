"""Counts the heap that the firmware takes. It runs on MicroPython.

Garbage is collected only between calls from JavaScript, so each `yield` ends a call.
"""

import gc

sizes = {}  # in bytes, of "resident" and of each screen


def used():
    gc.collect()
    yield
    return gc.mem_alloc()


def weigh_resident():
    """All that stays, less the stand-ins. That includes the names in every screen's source."""
    empty = yield from used()
    __import__("firmware.main")  # which the stand-ins import
    main = (yield from used()) - empty
    from spit.web.standins.console import Console

    console = Console("pygamer", bytes, lambda line: None)
    with_stand_ins = yield from used()
    console.start()
    from firmware.routes import ROUTES, module_of

    for name, *_ in ROUTES:
        __import__(module_of(name))
    console.program.task.stage._close()
    sizes["resident"] = main + (yield from used()) - with_stand_ins


def weigh_screen(stage, name):
    """What closing it gives back: its modules and its objects."""
    stage._close()
    stage._open(name)
    while_open = yield from used()
    stage._close()
    sizes[name] = while_open - (yield from used())


def weigh_screens():
    import games

    from firmware.routes import ROUTES

    player = games.Player("pygamer", games.AIM, 1)
    stage = player.loop.stage
    games.deal([player])
    yield from weigh_screen(stage, "play")
    stage._open("play")
    games.quit_the_game(player)
    summary = player.loop.seats.summary
    summary.outcome = 0  # the ceremony needs a winner
    for name, *_ in ROUTES:
        if name not in sizes:
            player.loop.seats.summary = summary  # the shuffle drops it
            yield from weigh_screen(stage, name)


def weigh():
    yield from weigh_resident()
    yield from weigh_screens()
