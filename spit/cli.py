"""The `spit` command. pygame is imported only by what opens a window."""

import argparse
import json
import os
import random
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from sim import ROOT, SpitError, warn
from sim.boards import BOARDS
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
from spit.deploy.bundle import write_zip
from spit.deploy.command import deploy
from spit.version import VERSION

_INTERRUPTED = 130
_WEB_PORT = 7748  # SPIT on a phone's keys
_PORT_MAX = 65535


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `spit` command, and return its exit status."""
    parser = _parser()
    options = parser.parse_args(arguments)
    names_a_friend = options.port is not None or options.join is not None
    if options.run is not _play and (options.solo or options.watch or names_a_friend):
        parser.error("--solo, --watch, --port and --join are for playing, and go with no command")
    try:
        return int(options.run(options) or 0)
    except SpitError as error:
        warn(str(error))
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        warn(f"{error.filename or 'failed'}: {error.strerror or error}")
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 1


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > _PORT_MAX:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port number from 0 to {_PORT_MAX}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "spit",
        description="Spit!, the speed card game. With no command, it opens two linked consoles.",
    )
    parser.set_defaults(run=_play)
    add = parser.add_argument
    add("--version", action="version", version=f"spit {VERSION}")
    add("--solo", action="store_true", help="open one console")
    add("--board", choices=BOARDS, default="pygamer", help="a stick or a D-pad (default: pygamer)")
    add("--watch", action="store_true", help="restart when a firmware file is saved")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--port", metavar="DEVICE", help="play a real console on this serial port")
    add("--join", metavar="URL", help="play the friend who sent this invitation link")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: object, summary: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(run=run)
        return subparser

    add = command("demo", _demo, "watch two consoles play one game").add_argument
    add("--headless", action="store_true", help="no window, and as fast as possible")
    add("--seed", type=int, metavar="N", help="the same seed gives the same game")
    add("--board", choices=BOARDS, default=argparse.SUPPRESS, help="which console")
    add("--record", type=Path, metavar="FILE", help="save the game as a replay")
    add("--png", type=Path, metavar="FILE", help="save both screens at the end")

    add = command("replay", _replay, "show a saved game").add_argument
    add("file", type=Path, metavar="FILE")
    add("--result", action="store_true", help="print how it ends, with no window")
    add("--gif", type=Path, metavar="FILE", help="film it, with no window")

    add = command("web", _web, "serve the game to browsers, and relay between them").add_argument
    add("--out", type=Path, metavar="FILE", help="write the page as one file, and serve nothing")
    add("--lan", action="store_true", help="let in other devices on your network")
    add("--listen", type=_port_number, metavar="PORT", help=f"default: {_WEB_PORT}")

    add = command("deploy", _deploy, "copy the game onto consoles").add_argument
    add("drives", type=Path, nargs="*", metavar="DRIVE", help="default: all that are plugged in")
    add("--dry-run", action="store_true", help="list the changes and make none")
    add("--restore", action="store_true", help="remove the game and put back what it replaced")
    add("--zip", type=Path, metavar="FILE", help="make a bundle to drag onto a drive")
    add("--mpy-cross", type=Path, metavar="PATH", help="compile it with CircuitPython's compiler")

    add = command("soak", _soak, "play many games over a faulty cable").add_argument
    add("--games", type=_count, default=100, metavar="N", help="default: 100")
    add("--seed", type=int, default=0, metavar="S", help="the first game's seed (default: 0)")
    return parser


def _check_output(path: Path | None) -> None:
    """Before the work, so that none is lost."""
    if path and path.is_dir():
        raise SpitError(f"cannot write {path}: it is a folder")
    if path and not path.parent.is_dir():
        raise SpitError(f"cannot write {path}: there is no folder {path.parent}")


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
        Window(simulation, saves, port, Watcher(ROOT) if options.watch else None).run()
    finally:
        if port:
            port.close()


def _demo(options: argparse.Namespace) -> None:
    _check_output(options.record)
    _check_output(options.png)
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
        options.record.write_text(replay_file.to_text(demo.replays[0]))
    if options.png:
        side_by_side([console.image() for console in consoles]).save(options.png, "PNG")
    print(json.dumps(demo.replays[0].result()))


def _replay(options: argparse.Namespace) -> None:
    replay = replay_file.load(options.file)
    if options.gif:
        _check_output(options.gif)
        if options.gif.resolve() == options.file.resolve():
            raise SpitError(f"{options.gif} is the replay itself: give the GIF another name")
        film(replay, options.gif)
    elif not options.result:
        from sim.window.watch_replay import show

        show(replay)
    print(json.dumps(replay.result()))


def _web(options: argparse.Namespace) -> None:
    if options.out and (options.lan or options.listen is not None):
        raise SpitError("--out only writes the page: leave out --lan and --listen")
    _check_output(options.out)
    from spit.web import build, serve

    if options.out:
        options.out.write_bytes(build.page())
        print(f"Wrote {options.out}. Open it in a browser.")
    else:
        port = _WEB_PORT if options.listen is None else options.listen
        serve.run(build.page(), port, options.lan)


def _deploy(options: argparse.Namespace) -> None:
    if options.restore and options.mpy_cross:
        raise SpitError("--restore compiles nothing: leave out --mpy-cross")
    if not options.zip:
        deploy(
            options.drives,
            restore=options.restore,
            dry_run=options.dry_run,
            mpy_cross=options.mpy_cross,
        )
    elif options.drives or options.restore or options.dry_run:
        raise SpitError("--zip only makes a bundle: leave out any drive, --restore and --dry-run")
    else:
        _check_output(options.zip)
        write_zip(options.zip, options.mpy_cross)
        print(f"Wrote {options.zip}. Unzip it, and drag all that is inside onto CIRCUITPY.")


def _soak(options: argparse.Namespace) -> int:
    report = soak(options.games, options.seed)
    print(json.dumps(report))
    return int(bool(report["desyncs"] or report["hangs"]))
