"""Measures each speed and memory target, and says whether it is met. Run it through `make bench`."""

import argparse
import json
import os
import platform
import shutil
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from authoring.language.reading.schema import schema_path
from bench.games import write_campaign, write_selector
from bench.measure import Cost, measure, seconds_to_new_findings

_SHAPES = {
    "campaign": {},
    "campaign-trap": {"trap": True},
    "campaign-x10": {"chapters": 50},
    "long-chapter": {"chapters": 1, "cards": 400},
}
_READ = "import sys, pathlib, authoring.language.reading.game as g; print(g.read_game(pathlib.Path(sys.argv[1]))[1])"


def row(name: str, cost: Cost, *targets: str) -> None:
    print(f"| {name} | {cost.wall:.2f} | {cost.cpu:.2f} | {cost.megabytes:.0f} | {'; '.join(targets)} |", flush=True)


def at_most(value: float, most: float, unit: str) -> str:
    return f"{value:.2f} {unit} (at most {most:g}: {'met' if value <= most else 'MISSED'})".replace(".00 ", " ")


def memory(cost: Cost, most: int) -> str:
    return at_most(round(cost.megabytes), most, "MB")


class Bench:
    def __init__(self, scratch: Path, games: Path | None) -> None:
        self.scratch, self.games = scratch, games

    def game(self, name: str) -> Path:
        if self.games and (self.games / name).is_dir():
            return self.games / name
        return (
            self.scratch / name
            if (self.scratch / name).exists()
            else write_campaign(self.scratch / name, **_SHAPES[name])
        )

    def peer(self, name: str) -> Cost:
        cost = measure(
            "check-jsonschema", "--schemafile", schema_path("chapter"), *self.game(name).glob("chapter-*.yaml")
        )
        row(f"check-jsonschema, {name}", cost)
        return cost

    def validated(self, game: Path) -> tuple[Cost, str]:
        cost = measure("storydeck", "validate", game, "--format", "json")
        undecided = sum(finding["rule"] == "undecided" for finding in json.loads(cost.output)["findings"])
        return cost, at_most(undecided, 0, "undecided")

    @cached_property
    def campaign(self) -> Cost:
        return self.validated(self.game("campaign"))[0]

    def reading(self) -> None:
        peer, ours = self.peer("campaign-x10"), measure("python", "-c", _READ, self.game("campaign-x10") / "game.yaml")
        row("reading and schema, campaign-x10", ours, at_most(ours.wall / peer.wall, 0.25, "× check-jsonschema"))

    def proving(self) -> None:
        for name in ("campaign", "campaign-trap"):
            peer, (ours, undecided) = self.peer(name), self.validated(self.game(name))
            row(
                f"validate, {name}",
                ours,
                at_most(ours.wall / peer.wall, 1.5, "× check-jsonschema"),
                memory(ours, 500),
                undecided,
            )
        ours, undecided = self.validated(self.game("campaign-x10"))
        row(
            "validate, campaign-x10",
            ours,
            at_most(ours.wall / self.campaign.wall, 10, "× campaign"),
            memory(ours, 2000),
            undecided,
        )
        ours, undecided = self.validated(self.game("long-chapter"))
        row("validate, long-chapter", ours, memory(ours, 2000), undecided)
        for other in sorted(self.games.glob("*/game.yaml")) if self.games else ():
            if other.parent.name not in _SHAPES:
                row(f"validate, {other.parent.name}", *self.validated(other))

    def printing(self) -> None:
        bare = {}
        for kind in ("autofit", "floor"):
            bare[kind] = measure(
                "python", "-m", "bench.baseline", kind, self.game("campaign"), self.scratch / "bare.pdf"
            )
            row(f"bare typst ({kind}), campaign", bare[kind])
        ours = measure("storydeck", "print", self.game("campaign"), "-o", self.scratch / "cards")
        ratios = (
            at_most(ours.cpu / bare["autofit"].cpu, 2, "× autofit in CPU"),
            f"{ours.cpu / bare['floor'].cpu:.1f} × floor",
        )
        row("print, campaign", ours, *ratios, memory(ours, 500))
        large = measure("storydeck", "print", self.game("campaign-x10"), "-o", self.scratch / "more-cards", runs=1)
        row("print, campaign-x10", large, at_most(large.cpu / ours.cpu, 11, "× campaign in CPU"), memory(large, 500))

    def tables(self) -> None:
        for scenarios, side, most in ((70, 13, 2), (200, 30, 10)):
            file = write_selector(self.scratch / f"selector-{side}.yaml", scenarios, side)
            for command in (["table", "generate"], ["table", "generate", "--fallback"]):
                ours = measure("storydeck", *command, file, runs=3)
                row(
                    f"{' '.join(command)}, {scenarios} in {side} × {side}",
                    ours,
                    at_most(ours.wall / self.campaign.wall, most, "× validate"),
                )

    def playtest(self) -> None:
        game = self.game("campaign")
        few, some, many = (
            measure("storydeck", "playtest", game, "--plays", plays, runs=runs)
            for plays, runs in ((10_000, 5), (100_000, 1), (400_000, 1))
        )
        row("playtest, 10,000 plays of campaign", few, at_most(few.wall / self.campaign.wall, 4, "× validate"))
        row("playtest, 100,000 plays", some)
        row(
            "playtest, 400,000 plays",
            many,
            f"{400_000 / many.wall:,.0f} plays a second (the aim is 30,000)",
            at_most(many.megabytes / some.megabytes, 1.1, "× the memory of 100,000"),
        )

    def serve(self) -> None:
        seconds = seconds_to_new_findings(
            shutil.copytree(self.game("campaign"), self.scratch / "edited", copy_function=shutil.copyfile)
        )
        print(f"| serve, from a save in campaign to its finding | {seconds:.2f} | | | {at_most(seconds, 2, 's')} |")


def main() -> None:
    parts = ("reading", "proving", "printing", "tables", "playtest", "serve")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=Path, help=f"a folder of games; those named {', '.join(_SHAPES)} replace the generated ones"
    )
    parser.add_argument("only", nargs="*", help=f"some of: {', '.join(parts)}")
    arguments = parser.parse_args()
    print(f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}, Python {platform.python_version()}\n")
    print("| Run | Wall, s | CPU, s | Peak, MB | Target |\n|---|---|---|---|---|")
    with TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), arguments.games)
        for part in parts:
            if part in arguments.only or not arguments.only:
                getattr(bench, part)()


main()
