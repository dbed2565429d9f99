"""The command line. It only parses arguments, calls the API and shows the result."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any, NoReturn

import click

from authoring.base.errors import StorydeckError
from authoring.base.gc import no_collection_at_exit
from authoring.base.system import system_faults
from authoring.base.terminal import one_line
from authoring.base.words import brief, did_you_mean
from authoring.cli.console import say, show_faults
from authoring.cli.streams import drop_unwritable, standard_streams
from authoring.language.findings import FaultsError

# A command's module is imported only when it runs, so that `validate` doesn't wait for the printer's libraries.
_MODULES = {
    "new": "start",
    "validate": "check",
    "explain": "check",
    "route": "queries",
    "inspect": "queries",
    "play": "playing",
    "playtest": "playtest",
    "odds": "odds",
    "graph": "make",
    "print": "make",
    "theme": "theme",
    "build": "make",
    "serve": "serve",
    "lsp": "lsp",
    "import": "exchange",
    "export": "exchange",
    "renumber": "revise",
    "translate": "translate",
    "rename": "revise",
    "diff": "revise",
    "table": "table",
}
_SYNONYMS = {"check": "validate", "init": "new", "create": "new", "balance": "odds", "map": "graph", "run": "play"}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"authoring.cli.{_MODULES[cmd_name]}"), f"{cmd_name}_command")
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        name = args[0]
        if name not in _MODULES and not name.startswith("-") and not ctx.resilient_parsing:
            advice = did_you_mean(_SYNONYMS.get(name.lower(), name), _MODULES)
            ctx.fail(one_line(f"There is no command `{brief(name)}`. {advice}".strip()))
        return super().resolve_command(ctx, args)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        no_collection_at_exit()
        # Around all of click, since help and shell completion write too.
        with _refusals(sys.exit), standard_streams():
            return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        with _refusals(ctx.exit):
            return super().invoke(ctx)


@contextmanager
def _refusals(leave: Callable[[int], NoReturn]) -> Iterator[None]:
    try:
        with system_faults():
            yield
    except StorydeckError as error:
        with suppress(OSError):
            say(*map(one_line, getattr(error, "__notes__", ())), error=True)
            if isinstance(error, FaultsError):
                show_faults(error.findings)
            else:
                say(f"Error: {one_line(str(error))}", error=True)
        drop_unwritable()
        leave(1 if isinstance(error, FaultsError) else 2)


@click.group("storydeck", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="storydeck")
def main() -> None:
    """Check, prove, map and print story card games.

    PATH is a game's folder, any file of a game, or a folder to search. The exit status is 0 for no errors, 1 for
    errors in the files, and 2 for a request that can't be carried out.

    \b
    Example:
      storydeck new my-game
      storydeck build my-game -o out
    """
