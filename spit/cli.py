"""The `spit` command. Each command imports what it needs, once the game's source is checked."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from sim import SimulatorError
from sim.files import Kind, check_output, write_whole
from spit.boards import BOARD_NAMES
from spit.errors import SpitError
from spit.output import stop_printing
from spit.source import check_source, check_tables
from spit.version import VERSION

_INTERRUPTED = 130
_WEB_PORT = 7748  # SPIT on a phone's keys
_PORT_MAX = 65535
_PAGE = Kind("a Spit! page", lambda page: b"<title>Spit!" in page and b'"importmap"' in page)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `spit` command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # its encoding may lack a letter in a file's name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            return _run(_options(arguments))
        finally:
            print(end="", flush=True)  # now, while a closed pipe can still be caught
    except (SpitError, SimulatorError) as error:
        _complain(str(error))
    except SyntaxError as error:  # in a file of the game's that the command itself imports
        _complain(f"{error.filename}, line {error.lineno}: {error.msg}")
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        stop_printing()
    except OSError as error:
        _complain(f"{error.filename or 'failed'}: {error.strerror or error}")
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 1


def _options(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    options = parser.parse_args(arguments)
    has_value = (options.port, options.join, options.import_file) != (None, None, None)
    if options.command and (options.solo or options.watch or has_value):
        parser.error(
            "--solo, --watch, --import, --port and --join are for playing, and go with no command"
        )
    return options


def _run(options: argparse.Namespace) -> int:
    if options.command == "deploy":
        return _deploy(options)
    if options.command == "web":
        _web(options)
        return 0
    check_tables()
    from spit import simulate

    return simulate.run(options)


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
    add(
        "--import",
        dest="import_file",
        type=Path,
        metavar="FILE",
        help="bring in records from an export, a .nvm file or a spare copy; it asks first",
    )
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
    add("--public-url", metavar="URL", help="where players reach it, through a proxy or by a name")
    add("--behind-proxy", action="store_true", help="take players' addresses from X-Forwarded-For")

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
    if options.out and (options.public_url is not None or options.behind_proxy):
        raise SpitError("--out only writes the page: leave out --public-url and --behind-proxy")
    if options.behind_proxy and options.public_url is None:
        raise SpitError("--behind-proxy needs --public-url, the address that the proxy serves")
    if options.out:
        check_output(options.out, _PAGE)
    check_source()
    from spit.web import build, serve

    if options.out:
        write_whole(options.out, build.page(), _PAGE)
        print(f"Wrote {options.out}. Open it in a browser.")
    else:
        port = _WEB_PORT if options.listen is None else options.listen
        serve.run(build.page(), port, options.lan, options.public_url, options.behind_proxy)


def _deploy(options: argparse.Namespace) -> int:
    if options.restore and options.mpy_cross:
        raise SpitError("--restore compiles nothing: leave out --mpy-cross")
    if options.zip and (options.drives or options.restore or options.dry_run):
        raise SpitError("--zip only makes a bundle: leave out any drive, --restore and --dry-run")
    if not options.restore:
        check_source()
    from spit.deploy import bundle, command

    if options.zip:
        bundle.write_zip(options.zip, options.mpy_cross)
        print(f"Wrote {options.zip}. These steps are in it too, as {bundle.NOTE}.\n")
        print(bundle.STEPS)
        return 0
    return command.deploy(
        options.drives,
        restore=options.restore,
        dry_run=options.dry_run,
        mpy_cross=options.mpy_cross,
    )
