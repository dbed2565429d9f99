"""Which views a play shows now, and their values. The page's `views.js` does the same."""

from collections.abc import Iterator
from typing import NamedTuple

from authoring.engine.events import Changed, Noticed, events_of
from authoring.engine.machine import Trace
from authoring.engine.play import Play
from authoring.language.text import Run
from authoring.language.wording.phrases import Rich
from authoring.render.presenter.presenter import Presenter
from authoring.render.presenter.views import Change, Item, Offer, Passage, Prompt, Text


class Moment(NamedTuple):
    """The states before and after what is told."""

    earlier: int
    now: int


Told = tuple[Passage, Moment]


class Showing:
    def __init__(self, play: Play, presenter: Presenter) -> None:
        self.play, self.machine, self.presenter = play, play.machine, presenter

    def filled(self, text: Text, at: Moment | None = None) -> Rich:
        earlier, now = at or (self.play.trace.state, self.play.trace.state)
        return [
            each
            if isinstance(each, Run)
            else Run(str(self.machine.adder(each.sum)(earlier if each.is_earlier else now)), each.bold, each.italic)
            for each in text
        ]

    def since_arriving(self) -> Trace | None:
        """The point just before the story card now being read."""
        step = self.play.trace
        while step.before and self.play.program.locations[step.node].role != "card":
            step = step.before
        return step.before

    def story(self, since: Trace | None) -> Iterator[Told]:
        gathered: dict[Change, Moment] = {}
        for step in self.play.trace.unwound(since):
            at = Moment((step.before or step).state, step.state)
            for view in self._views(step):
                if isinstance(view, Change) and view.is_gathered:
                    gathered[view] = Moment(gathered.get(view, at).earlier, at.now)
                else:
                    yield from self._changes(gathered)
                    yield from self._changes({view: at}) if isinstance(view, Change) else [(view, at)]
                    gathered = {}
        yield from self._changes(gathered)

    def _views(self, step: Trace) -> Iterator[Passage | Change]:
        presenter = self.presenter
        if step.edge:
            yield from presenter.on_taking(step.edge, step.move)
        for event in events_of(self.machine, step):
            if isinstance(event, Noticed):
                yield presenter.notices[event.notice]
            elif isinstance(event, Changed):
                yield presenter.changes[self.play.program.variables.index[event.variable.kind, event.variable.name]]
        yield from presenter.on_arriving(step.edge)

    def _changes(self, changes: dict[Change, Moment]) -> Iterator[Told]:
        for change, at in changes.items():
            earlier, now = (self.machine.value(state, change.variable) for state in at)
            if earlier != now:
                yield change.rise if now > earlier else change.fall, at

    def prompt(self) -> Prompt:
        return self.presenter.prompt(self.play.node)

    def items(self) -> list[Item]:
        return [item for item in self.presenter.status.items if self.play.value(item.variable)]

    def legal(self) -> set[str]:
        return set(map(str, self.play.legal()))

    def offers(self, secret: str = "") -> list[Offer]:
        """Those that are listed or, given a number, the hidden ones that it opens."""
        node, legal = self.play.node, self.play.legal()
        offers = (
            (self.presenter.offer(edge, action.move), action.move in legal)
            for edge in (node.edges if node.waits else ())
            for action in edge.actions
            if action.move in legal or not edge.menu
        )
        return [
            each for each, is_open in offers if each and each.secret == secret and (is_open or each.is_shown_closed)
        ]
