"""Prints each budget beside its measurement, and fails on a miss. See docs/performance.md."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

try:
    from matplotlib.figure import Figure as Plot

    from bench.emulator.firmware import load_firmware
    from bench.figures import Figure
    from bench.jobs import PARTS, Job, endurance_jobs, jobs_for
    from sim import SpitError
    from spit.deploy.compiler import compiled
except ModuleNotFoundError as missing:
    sys.exit(f'bench: {missing.name} is missing: run pip install -e ".[bench]"')

Results = list[tuple[Job, list[Figure]]]


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m bench", description=__doc__)
    add = parser.add_argument
    add("elfs", type=Path, nargs="*", metavar="ELF", help="PyGamer or PyBadge firmware")
    add("--mpy-cross", type=Path, metavar="PATH", help="also measure a compiled deploy")
    add("--only", choices=PARTS, action="append", help="run this part; may be repeated")
    add("--endurance", type=float, metavar="MINUTES", help="only play games, for this long")
    add(
        "--plot",
        type=Path,
        default=Path("latency.png"),
        metavar="FILE",
        help="default: %(default)s",
    )
    options = parser.parse_args()
    if not options.elfs and (options.endurance or options.only != ["drive"]):
        parser.error("name at least one ELF: only --only drive needs none")
    if options.mpy_cross:
        try:
            compiled({}, options.mpy_cross)
        except SpitError as error:
            parser.exit(1, f"bench: {error}\n")
    for elf in options.elfs:
        try:
            load_firmware(elf)
        except (OSError, ValueError) as error:
            parser.exit(1, f"bench: {error}\n")
    if not options.plot.parent.is_dir():
        parser.exit(1, f"bench: there is no folder {options.plot.parent} for the plot\n")
    return options


def _print_ratios(results: Results) -> None:
    baseline = next((figures for job, figures in results if job.part == "baseline"), [])
    game = next((figures for job, figures in results if job.part == "budgets"), [])
    pairs = [
        (a, b) for a in baseline for b in game if a.name.split(" of ")[0] == b.name.split(" of ")[0]
    ]
    if pairs:
        print("\nThe baseline as a multiple of the game, alone")
    for theirs, ours in pairs:
        print(Figure(ours.name.split(" of ")[0], theirs.value / ours.value, "x"))


def _plot(results: Results, path: Path) -> None:
    rows = [
        (job.title, figure)
        for job, figures in results
        for figure in figures
        if figure.samples and job.part in ("budgets", "baseline")
    ]
    if not rows:
        return
    plot = Plot(figsize=(8, 1 + 0.5 * len(rows)), layout="constrained")
    axes = plot.subplots()
    for y, (_, figure) in enumerate(rows):
        axes.eventplot(figure.samples, lineoffsets=y, linelengths=0.5, alpha=0.4)
        axes.vlines(figure.most, y - 0.45, y + 0.45, "red")
    axes.set_yticks(range(len(rows)), [title for title, _ in rows])
    axes.set_xlim(left=0)
    axes.invert_yaxis()
    axes.set_xlabel("Press to card, ms, on the emulator. Each mark is a play; red is the budget.")
    plot.savefig(path, dpi=100)
    print(f"\nPlot: {path}")


def main() -> int:
    options = _options()
    if options.endurance:
        jobs = endurance_jobs(options.elfs[0], options.endurance)
    else:
        jobs = jobs_for(options.elfs, options.mpy_cross)
        jobs = [job for job in jobs if job.part in (options.only or PARTS)]
    results: Results = []
    failures = []
    with ProcessPoolExecutor() as pool:
        for job, future in [(job, pool.submit(job.run)) for job in jobs]:
            try:
                results.append((job, future.result()))
                print("\n" + job.title, *results[-1][1], sep="\n", flush=True)
            except (RuntimeError, SpitError, TimeoutError, ValueError) as error:
                failures.append(f"FAILED: {job.title}")
                print("\n" + job.title, error, sep="\n", flush=True)
    _print_ratios(results)
    _plot(results, options.plot)
    failures += [failure for job, figures in results for failure in job.failures(figures)]
    skipped = "" if options.mpy_cross else " Nothing compiled was measured: that needs --mpy-cross."
    print("", *failures, f"{len(failures)} failed.{skipped}", sep="\n")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
