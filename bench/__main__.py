"""Measures each speed and memory target, and says whether it is met. Run it through `make bench`."""

import argparse
import compileall
import json
import os
import platform
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import authoring
from authoring.language.reading.schema_files import schema_path
from bench.editing import seconds_to_diagnostics
from bench.expedition import write_expedition
from bench.games import write_campaign, write_selector
from bench.measure import EMPTY_FOLDER, Command, Cost, Run, measure, seconds_to_new_findings
from bench.worlds import OPEN_WORLDS, World, gamebook, write_world

_SHAPES = {
    "campaign": {},
    "campaign-trap": {"trap": True},
    "campaign-x10": {"chapters": 50},
    "long-chapter": {"chapters": 1, "cards": 400},
    "thousand-cards": {"chapters": 1, "cards": 1000},
}


def row(name: str, cost: Cost, *targets: str) -> None:
    print(f"| {name} | {cost.wall:.2f} | {cost.cpu:.2f} | {cost.megabytes:.0f} | {'; '.join(targets)} |", flush=True)


def at_most(value: float, most: float, unit: str) -> str:
    return f"{value:.2f} {unit} (at most {most:g}: {'met' if value <= most else 'MISSED'})".replace(".00 ", " ")


def memory(cost: Cost, most: int) -> str:
    return at_most(round(cost.megabytes), most, "MB")


def undecided(cost: Cost) -> str:
    return at_most(
        sum(finding["rule"] == "undecided" for finding in json.loads(cost.output)["findings"]), 0, "undecided"
    )


def validate(game: Path) -> Command:
    return ("storydeck", "validate", game, "--format", "json")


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

    def validate(self, name: str = "campaign") -> Command:
        return validate(self.game(name))

    def proving(self) -> None:
        for name in ("campaign", "campaign-trap"):
            chapters = self.game(name).glob("chapter-*.yaml")
            check = ("check-jsonschema", "--schemafile", schema_path("chapter"), *chapters)
            peer, ours = measure(check, self.validate(name))
            row(f"check-jsonschema, {name}", peer)
            ratio = at_most(ours.times(peer), 1, "× check-jsonschema")
            row(f"validate, {name}", ours, ratio, memory(ours, 500), undecided(ours))
        small, large, long = measure(*map(self.validate, ("campaign", "campaign-x10", "long-chapter")), rounds=5)
        ratio = at_most(large.times(small), 10, "× campaign")
        row("validate, campaign-x10", large, ratio, memory(large, 2000), undecided(large))
        row("validate, long-chapter", long, memory(long, 2000), undecided(long))
        for other in sorted(self.games.glob("*/game.yaml")) if self.games else ():
            if other.parent.name not in _SHAPES:
                (ours,) = measure(validate(other), rounds=5)
                row(f"validate, {other.parent.name}", ours, undecided(ours))

    def worlds(self) -> None:
        made = {
            f"{world.__name__}{'-trap' * trap}": world(size, trap)
            for world, size in OPEN_WORLDS.items()
            for trap in (False, True)
        }
        self._against_campaign(made, most=10, megabytes=1000, rounds=3)

    def books(self) -> None:
        made = {f"gamebook{'-trap' * trap}": gamebook(350, trap) for trap in (False, True)}
        self._against_campaign(made, most=100, megabytes=2000, rounds=1)

    def pieces(self) -> None:
        games = [write_expedition(self.scratch / f"expedition{'-trap' * trap}", trap) for trap in (False, True)]
        self._compared(games, most=15, megabytes=1000, rounds=3)

    def _against_campaign(self, made: dict[str, World], most: int, megabytes: int, rounds: int) -> None:
        """A folder of games with no `campaign` is taken to hold games of this kind."""
        if self.games and not (self.games / "campaign").is_dir():
            games = sorted(each.parent for each in self.games.glob("*/game.yaml"))
        else:
            games = [write_world(self.scratch / name, world, shuffle=1) for name, world in made.items()]
        self._compared(games, most, megabytes, rounds)

    def _compared(self, games: list[Path], most: int, megabytes: int, rounds: int) -> None:
        for game in games:
            check, ours = measure(self.validate(), validate(game), rounds=rounds)
            ratio = at_most(ours.times(check), most, "× campaign")
            row(f"validate, {game.name}", ours, ratio, memory(ours, megabytes), undecided(ours))

    def printing(self) -> None:
        def print_command(name: str) -> Command:
            return ("storydeck", "print", self.game(name), "-o", EMPTY_FOLDER)

        bare = ("python", "-m", "bench.baseline", self.game("campaign"), self.scratch / "bare.pdf")
        floor, ours = measure(bare, print_command("campaign"), rounds=5)
        row("floor, campaign", floor)
        row("print, campaign", ours, at_most(ours.times(floor, "cpu"), 4, "× floor in CPU"), memory(ours, 500))
        small, large = measure(print_command("campaign"), print_command("campaign-x10"), rounds=3)
        ratio = at_most(large.times(small, "cpu"), 11, "× campaign in CPU")
        row("print, campaign-x10", large, ratio, memory(large, 500))

    def building(self) -> None:
        game = shutil.copytree(self.game("campaign"), self.scratch / "rebuilt", copy_function=shutil.copyfile)
        chapter, kept, fresh = game / "chapter-3.yaml", self.scratch / "kept", self.scratch / "fresh"

        def build(folder: Path) -> Run:
            return measure(("storydeck", "build", game, "-o", folder), rounds=1)[0].runs[0]

        def contents(folder: Path) -> dict[str, bytes]:
            return {path.name: path.read_bytes() for path in folder.iterdir()}

        firsts, seconds, differing = [], [], 0
        build(kept)
        for _ in range(3):
            text = chapter.read_text(encoding="utf-8")
            chapter.write_text(re.sub(r"(?m)^(  +text: )(?=\w)", r"\1Once more. ", text, count=1), encoding="utf-8")
            assert chapter.read_text(encoding="utf-8") != text
            seconds.append(build(kept))
            firsts.append(build(fresh))
            differing += len({name for name, _ in contents(kept).items() ^ contents(fresh).items()})
            shutil.rmtree(fresh)
        first, second = Cost(firsts), Cost(seconds)
        row("build, campaign", first)
        ratios = (at_most(second.times(first, clock), 0.5, f"× the first, {clock}") for clock in ("wall", "cpu"))
        row("build again after a card's text changed", second, *ratios, at_most(differing, 0, "files differ"))
        (large,) = measure(("storydeck", "build", self.game("thousand-cards"), "-o", EMPTY_FOLDER), rounds=1)
        row("build, thousand-cards", large, memory(large, 500))

    def tables(self) -> None:
        for scenarios, side, most in ((70, 13, 2), (200, 30, 10)):
            file = write_selector(self.scratch / f"selector-{side}.yaml", scenarios, side)
            commands = (("table", "generate"), ("table", "generate", "--fallback"))
            check, *costs = measure(self.validate(), *(("storydeck", *each, file) for each in commands), rounds=3)
            for command, ours in zip(commands, costs, strict=True):
                name = f"{' '.join(command)}, {scenarios} in {side} × {side}"
                row(name, ours, at_most(ours.times(check), most, "× validate"))

    def playtest(self) -> None:
        def plays(count: int) -> Command:
            return ("storydeck", "playtest", self.game("campaign"), "--plays", count)

        check, few = measure(self.validate(), plays(10_000))
        row("playtest, 10,000 plays of campaign", few, at_most(few.times(check), 4, "× validate"))
        some, many = measure(plays(100_000), plays(400_000), rounds=1)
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

    def lsp(self) -> None:
        (check,) = measure(self.validate())
        row("validate, campaign", check)
        link, lock = seconds_to_diagnostics(self.game("campaign"))
        for name, seconds, most in (("a broken link", link, 0.25), ("a soft lock", lock, 1.5)):
            target = at_most(seconds / check.wall, most, "× validate")
            print(f"| lsp, from typing {name} in campaign to its finding | {seconds:.2f} | | | {target} |")


def main() -> None:
    parts = ("proving", "worlds", "books", "pieces", "printing", "building", "tables", "playtest", "serve", "lsp")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=Path, help=f"a folder of games; those named {', '.join(_SHAPES)} replace the generated ones"
    )
    parser.add_argument("only", nargs="*", help=f"some of: {', '.join(parts)}")
    arguments = parser.parse_args()
    # pip has compiled the peers. An editable install isn't, where Python is told to write no bytecode.
    compileall.compile_dir(Path(authoring.__file__).parent, quiet=1)
    print(f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}, Python {platform.python_version()}\n")
    print("| Run | Wall, s | CPU, s | Peak, MB | Target |\n|---|---|---|---|---|")
    with TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), arguments.games)
        for part in parts:
            if part in arguments.only or not arguments.only:
                getattr(bench, part)()


main()
