"""Plays that are saved in the terminal. A save is its seed and its moves, so it opens after the game is edited."""

from pathlib import Path
from typing import NamedTuple

from authoring.base.errors import StorydeckError
from authoring.base.records import record_bytes
from authoring.base.words import brief, listed
from authoring.base.writing.disk import replace_file
from authoring.engine.feedback import SAVE_FORMAT, SAVE_KIND, read_feedback
from authoring.engine.play import Play
from authoring.engine.recognition import KeptPlay, Recogniser
from authoring.language.game import Game


class Resumed(NamedTuple):
    """`doubt` says why the play may not be the one that was saved. With `is_cut`, it is why it stops short."""

    seed: int
    is_cut: bool
    doubt: str


class Saves:
    """Reads and writes the saves of one play. `game` is the original where a translation is played."""

    def __init__(self, game: Game, play: Play) -> None:
        self.game, self.play, self.recognise = game, play, Recogniser(game)
        self._own: dict[Path, list[str]] = {}
        """The moves in each file that this play has written, or has gone on from."""

    def resume(self, path: Path) -> Resumed:
        """Of a playtester's file, it takes the play that was under way."""
        file = read_feedback(path)
        kept = file.plays[-1] if file.plays else KeptPlay("", [], [], [])
        self.recognise.replay(kept, self.play)
        seed, made = file.seed or 0, len(self.play.moves)
        if made < len(kept.moves):
            move = brief(kept.moves[made])
            return Resumed(seed, True, f"Move {made + 1}, `{move}`, isn't legal now, or doesn't mean what it did.")
        self._own[path.resolve()] = kept.moves
        return Resumed(seed, False, self._doubt(kept))

    def _doubt(self, kept: KeptPlay) -> str:
        if kept.moves and not kept.marks:
            return "This save doesn't say what its moves meant. If the game has changed since, check where they led."
        pairs = enumerate(zip(kept.marks, self.recognise.kept(self.play).marks, strict=True), 1)
        if reworded := [str(number) for number, (was, now) in pairs if was != now]:
            return f"Since the save, the option of move {listed(reworded)} has been reworded or replaced."
        return ""

    def write(self, path: Path, seed: int) -> None:
        self._require_free(path)
        kept = self.recognise.kept(self.play)
        record = {"format": SAVE_FORMAT, "kind": SAVE_KIND, "title": self.game.title, "seed": seed}
        replace_file(path, record_bytes(record | {"moves": kept.moves, "cards": kept.cards, "marks": kept.marks}))
        self._own[path.resolve()] = kept.moves

    def _require_free(self, path: Path) -> None:
        """Only a save of this play is replaced, or one that this play goes on from; never a playtester's file."""
        if not (path.exists() or path.is_symlink()):
            return
        try:
            file = read_feedback(path)
        except StorydeckError:
            file = None
        if file is None or file.seed is None:
            raise StorydeckError(f"{path} already exists and isn't a saved play, so it was left alone.")
        moves = file.plays[0].moves
        is_start_of_play = file.title == self.game.title and self.play.moves[: len(moves)] == moves
        if moves != self._own.get(path.resolve()) and not is_start_of_play:
            raise StorydeckError(
                f"{path} holds another play, so it was left alone. Go on from it with `--resume`, or save elsewhere."
            )
