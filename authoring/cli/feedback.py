"""`--from FILES`, which `playtest`, `build` and `serve` share."""

from pathlib import Path

import click

_FLAG = "--from"
feedback_option = click.option(
    _FLAG,
    "feedback",
    multiple=True,
    metavar="FILES",
    type=click.Path(path_type=Path),
    help="Plays and notes that playtesters saved, or a folder of them.",
)


class TakesFeedback(click.Command):
    """An option takes one value, but a shell makes many of `--from *.json`. So the flag is repeated for each."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        valued = {name for each in self.params if not getattr(each, "is_flag", True) for name in each.opts}
        plain = [at for at, word in enumerate(args) if word[:1] != "-" and (at == 0 or args[at - 1] not in valued)]
        files: list[int] = []
        for at in plain:
            if at - 1 in files or (at > 1 and args[at - 2] == _FLAG) or (at and args[at - 1].startswith(f"{_FLAG}=")):
                files.append(at)
        # PATH may come after them.
        files = files[:-1] if files == plain else files
        spread = [each for at, word in enumerate(args) for each in ([_FLAG, word] if at in files else [word])]
        return super().parse_args(ctx, spread)
