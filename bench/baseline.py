"""`floor`, the baseline for printing: the least that typst could do to fit the same text on the same cards.

It sets ragged text at the first of four sizes that fits.
"""

import json
import sys
from pathlib import Path

import typst
import yaml

_DOCUMENT = """
#let sizes = (11pt, 10pt, 9pt, 8pt)
#let face(words, width, height) = page(width: width, height: height, margin: 5mm, context {
  for size in sizes {
    let body = block(width: width - 10mm, text(size: size, words))
    if size == 8pt or measure(body).height <= height - 10mm { body; break }
  }
})
#for (words, is-story) in json(bytes(sys.inputs.faces)) {
  if is-story { face(words, 2.75in, 4.75in) } else { face(words, 2.5in, 3.5in) }
}
"""


def _words(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(_words(each) if key == "text" else f"{key} {_words(each)}" for key, each in value.items())
    return "\n".join(map(_words, value)) if isinstance(value, list) else str(value)


def main(game: Path, output: Path) -> None:
    faces = []
    for name in yaml.load((game / "game.yaml").read_bytes(), yaml.CSafeLoader)["chapters"]:
        chapter = yaml.load((game / name).read_bytes(), yaml.CSafeLoader)
        for card in chapter["cards"]:
            front = "\n".join(str(card.pop(key, "")) for key in ("id", "title", "text"))
            faces += [(front, True), (_words(card), True)]
        for clue in chapter.get("clues", []):
            faces += [(_words(clue), False), (f"Clue {clue['id']}", False)]
    typst.compile(
        _DOCUMENT.encode(),
        str(output),
        ignore_system_fonts=True,
        sys_inputs={"faces": json.dumps(faces)},
        pdf_tags=False,
    )
    print(len(faces), "faces")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
