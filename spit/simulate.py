"""The commands that run the simulator. pygame is imported only by those that open a window."""

import argparse
import io
import json
import os
import random
import sys
from functools import partial

from sim.files import GIF, PNG, check_output, write_whole
from sim.hardware.panel import side_by_side
from sim.hardware.relay_port import RelayPort
from sim.hardware.serial_port import SerialPort
from sim.replay import file as replay_file
from sim.replay.film import film
from sim.saves import Saves
from sim.scripted.demo import Demo
from sim.scripted.soak import soak
from sim.simulation import Simulation
from sim.watcher import Watcher
from spit.errors import SpitError
from spit.paths import ROOT


def run(options: argparse.Namespace) -> int:
    """Returns the exit status."""
    commands = {None: _play, "demo": _demo, "replay": _replay, "soak": _soak}
    return commands[options.command](options) or 0


def _print_line(number: int, line: str) -> None:
    print(f"[{number}] {line}", flush=True)


def _play(options: argparse.Namespace) -> None:
    from sim.window.play import Window

    port: SerialPort | RelayPort | None = None
    if options.port is not None:
        port = SerialPort(options.port)
    elif options.join is not None:
        port = RelayPort(options.join)
    simulation = Simulation(
        1 if options.solo or port else 2,
        seed=int.from_bytes(os.urandom(8), "big"),
        board=options.board,
        clock_errors=(0, 0),
    )
    saves = Saves()
    for number, console in enumerate(simulation.consoles, 1):
        saves.attach(console, number)
        console.on_line = partial(_print_line, number)
        if port:
            console.parts.ports["feather"] = port
    # Python's cache goes by whole seconds, so it could hide a quick second edit.
    sys.dont_write_bytecode |= options.watch
    try:
        window = Window(simulation, saves, port, Watcher(ROOT) if options.watch else None)
        if options.import_file:
            window.offer_import(options.import_file)
        window.run()
    finally:
        if port:
            port.close()


def _demo(options: argparse.Namespace) -> None:
    for path, kind in ((options.record, replay_file.REPLAY), (options.png, PNG)):
        if path:
            check_output(path, kind)
    if options.record and options.png and options.record.resolve() == options.png.resolve():
        raise SpitError(f"--record and --png both name {options.png}: give each its own file")
    seed = random.randrange(1_000_000) if options.seed is None else options.seed
    demo = Demo(seed, options.board)
    consoles = demo.simulation.consoles
    for number, console in enumerate(consoles, 1):
        console.on_line = partial(_print_line, number)
    if options.headless:
        print(f"Seed {seed}")
        demo.run()
    else:
        from sim.window.play import Window

        window = Window(demo.simulation, Saves(), takes_buttons=False)
        print(f"Seed {seed}")
        window.run(until=demo.is_over)
    if not demo.replays:
        raise SpitError("the demo ended before the deal")
    if options.record:
        replay_file.save(demo.replays[0], options.record)
    if options.png:
        picture = io.BytesIO()
        side_by_side([console.image() for console in consoles]).save(picture, "PNG")
        write_whole(options.png, picture.getvalue(), PNG)
    print(json.dumps(demo.replays[0].result()))


def _replay(options: argparse.Namespace) -> None:
    replay = replay_file.load(options.file)
    if options.gif:
        if options.gif.resolve() == options.file.resolve():
            raise SpitError(f"{options.gif} is the replay itself: give the GIF another name")
        check_output(options.gif, GIF)
        film(replay, options.gif)
    elif not options.result:
        from sim.window.watch_replay import show

        show(replay)
    print(json.dumps(replay.result()))


def _soak(options: argparse.Namespace) -> int:
    report = soak(options.games, options.seed)
    print(json.dumps(report))
    return int(bool(report["desyncs"] or report["hangs"]))
