"""The card view: what a theme is told of a card. docs/themes.md describes each field.

Fields may be added within a version. To remove one, or change what it means, takes a new version.
"""

from typing import Literal, NotRequired, TypedDict

from authoring.language.wording.blocks import Block, Panel, Rich

CARD_VIEW = 1


class AnyView(TypedDict):
    key: str
    number: str
    size: tuple[float, float]
    colour: str
    mark: Rich


class _WithStory(AnyView):
    title: str
    art: str | None
    art_share: float
    full_bleed: NotRequired[bool]
    story: list[tuple[bool, Rich]]
    guards: NotRequired[int]
    steps: list[Block]
    ways: list[Block]
    footer: Rich


class StoryView(_WithStory):
    series: Literal["card"]


class ClueView(_WithStory):
    series: Literal["clue"]
    kind: Literal["item", "premonition", "story"]
    label: Rich
    clue_word: Rich
    powers: list[Panel]
    tags: NotRequired[list[str]]
    tag_icons: NotRequired[list[str | None]]


class CoverView(AnyView):
    series: Literal["cover"]
    game: str
    author: NotRequired[str]
    title: str
    label: Rich
    text: Rich
    start: Rich
    note: Rich


_Overleaf = TypedDict("_Overleaf", {"more": Rich, "too-long": Rich})


class ReferenceView(AnyView, _Overleaf):
    series: Literal["reference"]
    title: str
    notes: list[Rich]
    steps: list[Block]
    note: Rich


class HiddenView(AnyView):
    series: Literal["hidden"]


CardView = StoryView | ClueView | CoverView | ReferenceView | HiddenView
