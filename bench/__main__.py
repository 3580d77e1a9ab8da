"""Prints each budget beside its measurement. See docs/performance.md."""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

try:
    from bench import jobs
    from bench.emulator.cpu import EmulationError
    from bench.emulator.firmware import load_firmware
    from bench.figures import Figure
    from bench.memory import MARGIN_BYTES
    from bench.rig import Setup
    from spit.deploy.compiler import compiled
    from spit.errors import SpitError
except ModuleNotFoundError as missing:
    sys.exit(f'bench: {missing.name} is missing: run pip install -e ".[bench]"')


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m bench", description=__doc__)
    add = parser.add_argument
    add("elfs", type=Path, nargs="*", metavar="ELF", help="PyGamer or PyBadge firmware")
    add("--long", action="store_true", help="measure everything, and plant the faults")
    add("--mpy-cross", type=Path, metavar="PATH", help="with --long, also measure compiled")
    add("--only", choices=jobs.PARTS, action="append", help="run this part; may be repeated")
    add("--endurance", type=float, metavar="MINUTES", help="only play games, for this long")
    add("--margin", type=int, default=MARGIN_BYTES, metavar="BYTES", help="heap to take away")
    add("--games", type=int, metavar="COUNT", help="to play after the memory route's championship")
    add("--cores", type=int, metavar="COUNT", help="jobs at a time; default: one for each core")
    options = parser.parse_args()
    if not options.elfs and (options.long or options.endurance or options.only != ["size"]):
        parser.error("name at least one ELF: only --only size needs none")
    if not options.long and (len(options.elfs) > 1 or options.mpy_cross):
        parser.error("a second ELF, or --mpy-cross, needs --long")
    for name, least in (("margin", 0), ("games", 0), ("endurance", 0), ("cores", 1)):
        if (value := getattr(options, name)) is not None and not value >= least:
            parser.error(f"--{name} must be at least {least}")
    try:
        if options.mpy_cross:
            compiled({}, options.mpy_cross)
        for elf in options.elfs:
            load_firmware(elf)
    except (OSError, SpitError, ValueError) as error:
        parser.exit(1, f"bench: {error}\n")
    return options


def _chosen_jobs(options: argparse.Namespace) -> list[jobs.Job]:
    setups = [Setup(elf, options.mpy_cross) for elf in dict.fromkeys(options.elfs)]
    if options.endurance:
        both = (setups[0], setups[0].linked)
        return [jobs.endurance_job(each, options.endurance, options.margin) for each in both]
    usual_games = jobs.LONG_GAMES if options.long else jobs.SHORT_GAMES
    amounts = usual_games if options.games is None else options.games, options.margin
    everything = list(jobs.long_jobs(setups, *amounts)) if setups else []
    if options.long:
        return [job for job in everything if job.part in (options.only or jobs.PARTS)]
    usual = list(jobs.default_jobs(setups[0] if setups else None, *amounts))
    if not options.only:
        return usual
    # A part that the default run lacks is taken from the long run.
    rest = [job for job in everything if job.part not in {each.part for each in usual}]
    return [job for job in usual + rest if job.part in options.only]


def _run(job: jobs.Job) -> tuple[list[Figure], str, float]:
    """Its figures, or what stopped it, and the seconds that it took."""
    started = time.monotonic()
    try:
        return job.run(), "", time.monotonic() - started
    except (EmulationError, LookupError, RuntimeError, SpitError, TimeoutError) as error:
        return [], f"{type(error).__name__}: {error}", time.monotonic() - started


def main() -> int:
    options, started = _options(), time.monotonic()
    longest_first = sorted(_chosen_jobs(options), key=lambda job: -job.cost_s)
    failures, misses = [], []
    with ProcessPoolExecutor(options.cores) as pool:
        running = {pool.submit(_run, job): job for job in longest_first}
        for future in as_completed(running):
            job, (figures, error, seconds) = running[future], future.result()
            lines = [error] if error else map(str, figures)
            print(f"\n{job.title} ({seconds:.0f} s)", *lines, sep="\n", flush=True)
            failures += [f"STOPPED: {job.title}"] if error else job.failures(figures)
            misses += job.missed_aims(figures)
    minutes = (time.monotonic() - started) / 60
    total = f"Failures: {len(failures)}. Missed aims: {len(misses)}. It took {minutes:.1f} minutes."
    print("", *misses, *failures, total, sep="\n")
    if options.long and not options.mpy_cross:
        print("Nothing compiled was measured: that needs --mpy-cross.")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
