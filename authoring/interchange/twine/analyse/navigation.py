"""Works out where a link or a goto leads, and leaves for there."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from authoring.base.words import brief
from authoring.interchange.twine.analyse import ir
from authoring.interchange.twine.analyse.code_words import quoted
from authoring.interchange.twine.analyse.hidden_names import LAST_PASSAGE
from authoring.interchange.twine.analyse.state import State
from authoring.interchange.twine.analyse.symbolic_executor import SymbolicExecutor
from authoring.interchange.twine.analyse.values import as_text
from authoring.interchange.twine.parse import ast, expr
from authoring.interchange.twine.parse.expr import Constant, Expression
from authoring.interchange.twine.parse.passages import ParsedStory
from authoring.language.gaps import Affects

_Arrival = Callable[[ir.Place], object]
_LAST_PASSAGE = re.compile(r"(?i)return|back|last|prev")


class Navigation:
    """Where it `can_go_back`, a way to the previous passage is `back`. Otherwise it is one way for each."""

    def __init__(self, executor: SymbolicExecutor, story: ParsedStory, can_go_back: bool) -> None:
        self.executor, self.story, self.can_go_back = executor, story, can_go_back
        self.exits: list[tuple[ir.Place, State]] = []
        """Each way out, with the state in which it is taken."""
        self.must_wait = False
        """The rest of the passage does something, and is read before a goto is followed."""
        self.waiting: list[tuple[ir.Path, ir.Place, bool]] = []

    def for_each_target(self, part: ast.Part, target: Expression, code: str, action: _Arrival) -> None:
        executor = self.executor
        if target == expr.UNDO or (target == expr.PREVIOUS and self.can_go_back and not isinstance(part, ast.Include)):
            executor.plan.undoes |= target == expr.UNDO
            action(ir.BACK)
            return
        if (name := expr.text_of(target)) is not None:
            action(ir.Place(name))
            return
        evaluator = executor.evaluator()
        try:
            cases = evaluator.constants(evaluator.cases(target))
        except expr.UnreadableError:
            if isinstance(part, ast.Link) and any(map(_LAST_PASSAGE.search, expr.names_in(target))):
                executor.mark(f"{code}, which was taken to lead back", Affects.STEPS)
                action(ir.BACK)
            else:
                executor.mark(code, Affects.WAY_OUT)
            return

        def go(value: Constant) -> None:
            if (name := self.story.setting.name(as_text(value))) in self.story.parts:
                action(ir.Place(name))
            elif target != expr.PREVIOUS:
                executor.notice(f"{code} can lead to {quoted(name)}, which is no passage")

        executor.roll(evaluator)
        executor.by_case(part, cases, go)

    def jump(self, place: ir.Place) -> None:
        if self.must_wait:
            self.waiting.append((self.executor.path, place, self.executor.state.is_dead))
        else:
            self.leave(place)

    def follow_waiting_jumps(self) -> None:
        """The last that was met wins."""
        executor = self.executor
        while self.waiting:
            path, place, is_dead = self.waiting.pop()
            if executor.has_left and not executor.passage:
                continue  # The goto to the start is the importer's own.
            if executor.has_left:
                executor.notice(f"The jump to “{brief(place.passage)}” never counts, since a later one always follows")
            elif path:
                state = replace(executor.state.copy(), is_dead=executor.state.is_dead or is_dead)
                steps, _ = executor.run_apart(partial(self.leave, place), state)
                executor.steps.append(ir.When(True, steps, path=path))
            else:
                self.leave(place)

    def leave(self, place: ir.Place) -> None:
        executor = self.executor
        stays = place.screen > 0 or (place.passage == executor.passage and self.story.format.previous_skips_repeats)
        if self.story.looks_back and executor.passage and not stays:
            executor.write(LAST_PASSAGE, executor.passage)
        executor.steps.append(ir.Leave(place))
        self.exits.append((place, executor.state))
        executor.has_left = True
