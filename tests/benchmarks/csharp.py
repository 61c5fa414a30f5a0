"""The C# scorer on the campaign's replays, and at the limits: ./run benchmark csharp. Needs Mono; uses dotnet too."""

import json
import shutil
import statistics
import subprocess
import tempfile
from collections import defaultdict, namedtuple
from pathlib import Path

from arkadia.compile import compile_board
from arkadia.storage.bundle.playable_file import playable_fields
from arkadia.storage.project.store import ProjectStore
from tests.builders import REPOSITORY, write_json
from tests.csharp.large_screens import LARGE_SCREENS
from tests.csharp.programs import PACKAGE, program

Columns = namedtuple("Columns", "clock processor garbage")
NEWEST_DOTNET = {"rollForward": "LatestMajor", "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"}}


def runtimes(scratch):
    mono, built = program(PACKAGE / "Tests~" / "Benchmark")
    found = {"Mono": [mono, built]}
    if shutil.which("dotnet"):
        settings = write_json(scratch / "runtimeconfig.json", {"runtimeOptions": NEWEST_DOTNET})
        found[".NET"] = ["dotnet", "exec", "--runtimeconfig", settings, built]
    else:
        print(".NET is not measured: there is no dotnet on the PATH.\n")
    return found


def write_folder(folder, level, replays):
    folder.mkdir()
    write_json(folder / "level.json", level)
    for number, replay in enumerate(replays):
        write_json(folder / f"replay-{number}.json", replay)
    return folder


def campaign(scratch):
    project = ProjectStore(REPOSITORY).saved
    drawn = defaultdict(list)
    for path in sorted(REPOSITORY.glob("levels/*/*.replays/*.json")):
        if (replay := json.loads(path.read_bytes())).get("strokes"):
            drawn[replay["level"]].append(replay)
    print(f"{sum(map(len, drawn.values()))} replays on {len(drawn)} levels\n")
    for name, replays in drawn.items():
        compiled = compile_board(project.boards[name], project.sprites)
        yield write_folder(scratch / name, playable_fields(compiled.playable, compiled.boxes, {}), replays)


def measure(command, warm_up, rounds, folders):
    """For each kind of call, three columns: milliseconds by the clock, those of processor time, and bytes."""
    output = subprocess.check_output(list(map(str, [*command, warm_up, rounds, *folders])), text=True)
    rows = defaultdict(list)
    for call, *figures in map(str.split, output.splitlines()):
        rows[call].append(map(float, figures))
    return {call: Columns(*zip(*each, strict=True)) for call, each in rows.items()}


def print_typical(commands, folders):
    print("| Runtime | Call | Median | 95th percentile | Garbage, median | Target |")
    print("| --- | --- | --- | --- | --- | --- |")
    for runtime, command in commands.items():
        calls = measure(command, 8, 5, folders)
        for call in ("Score", "Explain", "Prepare"):
            times, _, garbage = calls[call]
            median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            figures = f"{median:.3f} ms | {high:.3f} ms | {statistics.median(garbage):,.0f} B"
            print(f"| {runtime} | {call} | {figures} | {'0.5 ms' if call == 'Score' else ''} |", flush=True)


def print_limits(command, scratch):
    print(
        "\n| Processor time on Mono | Score at a tenth | Score | Explain | Prepare |\n| --- | --- | --- | --- | --- |"
    )
    for name, make in LARGE_SCREENS.items():
        times = []
        for size in (0.1, 1):
            level, replay = make(size)
            times.append(measure(command, 0, 2, [write_folder(scratch / f"{make.__name__}-{size}", level, [replay])]))
        cells = [times[0]["Score"], *(times[1][call] for call in ("Score", "Explain", "Prepare"))]
        print(f"| {name} | {' | '.join(f'{min(cell.processor):,.0f} ms' for cell in cells)} |", flush=True)


def main():
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        commands = runtimes(scratch)
        print_typical(commands, list(campaign(scratch)))
        print_limits(commands["Mono"], scratch)


if __name__ == "__main__":
    main()
