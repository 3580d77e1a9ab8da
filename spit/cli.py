"""The `spit` command. Only the commands that use the simulator or the page import them."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from spit.boards import BOARD_NAMES
from spit.deploy.bundle import write_zip
from spit.deploy.command import deploy
from spit.errors import SpitError
from spit.paths import check_output
from spit.version import VERSION

_INTERRUPTED = 130
_WEB_PORT = 7748  # SPIT on a phone's keys
_PORT_MAX = 65535


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `spit` command, and return its exit status."""
    parser = _parser()
    options = parser.parse_args(arguments)
    names_a_friend = options.port is not None or options.join is not None
    if options.command and (options.solo or options.watch or names_a_friend):
        parser.error("--solo, --watch, --port and --join are for playing, and go with no command")
    try:
        return _run(options)
    except SpitError as error:
        _complain(str(error))
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        _complain(f"{error.filename or 'failed'}: {error.strerror or error}")
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 1


def _run(options: argparse.Namespace) -> int:
    if options.command == "deploy":
        _deploy(options)
    elif options.command == "web":
        _web(options)
    else:
        from spit import simulate

        return simulate.run(options)
    return 0


def _complain(message: str) -> None:
    print(f"spit: {message}", file=sys.stderr)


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
    add = parser.add_argument
    add("--version", action="version", version=f"spit {VERSION}")
    add("--solo", action="store_true", help="open one console")
    add(
        "--board",
        choices=BOARD_NAMES,
        default="pygamer",
        help="a stick or a D-pad (default: pygamer)",
    )
    add("--watch", action="store_true", help="restart when a firmware file is saved")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--port", metavar="DEVICE", help="play a real console on this serial port")
    add("--join", metavar="URL", help="play the friend who sent this invitation link")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    add = command("demo", "watch two consoles play one game").add_argument
    add("--headless", action="store_true", help="no window, and as fast as possible")
    add("--seed", type=int, metavar="N", help="the same seed gives the same game")
    add("--board", choices=BOARD_NAMES, default=argparse.SUPPRESS, help="which console")
    add("--record", type=Path, metavar="FILE", help="save the game as a replay")
    add("--png", type=Path, metavar="FILE", help="save both screens at the end")

    add = command("replay", "show a saved game").add_argument
    add("file", type=Path, metavar="FILE")
    add("--result", action="store_true", help="print how it ends, with no window")
    add("--gif", type=Path, metavar="FILE", help="film it, with no window")

    add = command("web", "serve the game to browsers, and relay between them").add_argument
    add("--out", type=Path, metavar="FILE", help="write the page as one file, and serve nothing")
    add("--lan", action="store_true", help="let in other devices on your network")
    add("--listen", type=_port_number, metavar="PORT", help=f"default: {_WEB_PORT}")

    add = command("deploy", "copy the game onto consoles").add_argument
    add("drives", type=Path, nargs="*", metavar="DRIVE", help="default: all that are plugged in")
    add("--dry-run", action="store_true", help="list the changes and make none")
    add("--restore", action="store_true", help="remove the game and put back what it replaced")
    add("--zip", type=Path, metavar="FILE", help="make a bundle to drag onto a drive")
    add("--mpy-cross", type=Path, metavar="PATH", help="compile it with CircuitPython's compiler")

    add = command("soak", "play many games over a faulty cable").add_argument
    add("--games", type=_count, default=100, metavar="N", help="default: 100")
    add("--seed", type=int, default=0, metavar="S", help="the first game's seed (default: 0)")
    return parser


def _web(options: argparse.Namespace) -> None:
    if options.out and (options.lan or options.listen is not None):
        raise SpitError("--out only writes the page: leave out --lan and --listen")
    check_output(options.out)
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
        check_output(options.zip)
        write_zip(options.zip, options.mpy_cross)
        print(f"Wrote {options.zip}. Unzip it, and drag all that is inside onto CIRCUITPY.")
