"""Writes a plan's steps and choices as they stand in a game's files."""

import json
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from authoring.base import limits
from authoring.base.words import capital
from authoring.interchange.common.draft import Data, Ids, as_value
from authoring.interchange.twine.formats.markup import LINK_END, LINK_START, finished
from authoring.interchange.twine.formats.parts import Stock
from authoring.interchange.twine.making.ledger import Ledger
from authoring.interchange.twine.meaning.guards import Guard, every, names_of, negated, some
from authoring.interchange.twine.meaning.plan import (
    BACK,
    Block,
    End,
    Instruction,
    Leave,
    May,
    Option,
    Pick,
    Place,
    Roll,
    Say,
    Step,
    Steps,
    When,
    Write,
    always_leaves,
    nested,
    written_in,
)
from authoring.interchange.twine.meaning.wording import in_words
from authoring.language.text import escape

_LONGEST_CHAIN, _DEEPEST_CHAIN = 2, 8
_BLOCK = "block"


class StepWriter:
    """An included passage or a widget is written as a `block`, until `share` has seen how often each is used."""

    def __init__(self, ledger: Ledger, card_id: Callable[[Place], str | int], stock: Callable[[str], str]) -> None:
        self.ledger, self.card_id, self.stock = ledger, card_id, stock
        self.ending = ""
        self.uses: Counter[str] = Counter()
        self.routines: Data = {}
        self.routine_ids = Ids()

    def text(self, text: str) -> str:
        return finished(text, self.ledger.shown)

    def label(self, label: str | Stock) -> str:
        if isinstance(label, Stock):
            return self.stock(label.value)
        words = self.text(label.replace(LINK_START, "").replace(LINK_END, ""))
        return " ".join(words.split()) or self.stock(Stock.GO_ON.value)

    def steps(self, steps: Steps) -> list[Data]:
        written: list[Data] = []
        for step in steps:
            for each in self.step(step):
                key = next(iter(each))
                last = written[-1].get(key) if written and key in ("set", "add") else None
                if last is not None and not last.keys() & each[key].keys():
                    last |= each[key]
                else:
                    written.append(each)
                if _leaves(each):
                    return written
        return written

    def step(self, step: Step) -> list[Data]:
        match step:
            case Say():
                return [{"say": text}] if (text := self.text(step.text)) else []
            case Write():
                return self.ledger.steps(step)
            case Roll():
                return [{"set": {self.ledger.kept[step.name].number: f"1d{step.sides}"}}]
            case When():
                return self.conditional(step)
            case Pick() if step.die:
                results = {as_value(str(each.label)): self.steps(each.steps) for each in step.options}
                return [{"roll": f"1d{step.die}", "results": results}] if any(results.values()) else []
            case Pick():
                options = self.options(list(step.options))
                return [{"pick": options}] if any(len(each) > 1 for each in options) or not step.is_doubt else []
            case May():
                return [{"may": self.label(step.label), "then": self.steps(step.steps)}]
            case Block(name=""):
                return self.steps(step.steps)
            case Block():
                steps = self.steps(step.steps)
                self.uses[_key(step.name, steps)] += 1
                return [{_BLOCK: step.name, "steps": steps}] if steps else []
            case Leave() if step.to == BACK:
                return [{"pick": [{"text": self.stock(Stock.BACK.value), "back": True}]}]
            case Leave():
                return [{"goto": self.card_id(step.to)}]
            case Instruction():
                return [{"rule": escape(step.text)}]
            case End():
                return [{"end": self.ending}]

    def conditional(self, step: When) -> list[Data]:
        guard = self.ledger.settled(step.guard)
        if isinstance(guard, bool):
            return self.steps(step.then if guard else step.otherwise)
        chain = _chain(step)
        if (shorter := self.with_like_branches_joined(chain)) is not None:
            return self.steps(shorter)
        if (flat := _side_by_side(chain)) is not None:
            return self.steps(flat)
        if len(chain) > _DEEPEST_CHAIN:
            return self.steps((_in_halves(chain),))
        then, otherwise = self.steps(step.then), self.steps(step.otherwise)
        if then == otherwise:
            return then
        if not then:
            return [{"if": self.ledger.condition(negated(guard)), "then": otherwise}]
        return [{"if": self.ledger.condition(guard), "then": then} | ({"else": otherwise} if otherwise else {})]

    def with_like_branches_joined(self, chain: list[When]) -> Steps | None:
        """Values that a story tells apart may be kept as one, and then several branches come to the same."""
        if not all(isinstance(each, When | Write) for each in nested(chain[:1])):
            return None
        groups: dict[str, When] = {}
        none_so_far: Guard = True
        for each in (*chain, When(True, chain[-1].otherwise)):
            key = json.dumps(self.steps(each.then))
            guard = some(groups[key].guard if key in groups else False, every(none_so_far, each.guard))
            groups[key], none_so_far = When(guard, each.then), every(none_so_far, negated(each.guard))
        if len(groups) > len(chain):
            return None
        *first, last = sorted(groups.values(), key=lambda each: len(repr(each.guard)))
        return _chained(first, last.then) if len(chain) > 1 else None

    def options(self, options: list[Option]) -> list[Data]:
        """Links that read alike and do the same are one choice."""
        found: dict[str, tuple[Data, Guard]] = {}
        for option in options:
            data = self.option(option)
            key = json.dumps(data)
            found[key] = data, some(found[key][1] if key in found else False, self.ledger.settled(option.guard))
        written = []
        for data, guard in found.values():
            steps = {"steps": data.pop("steps")} if "steps" in data else {}
            if guard is not False:
                written.append(data | ({} if guard is True else {"if": self.ledger.condition(guard)}) | steps)
        return written

    def option(self, option: Option) -> Data:
        steps, data = _with_last_way_out(option.steps), dict[str, object](text=self.label(option.label))
        if steps and isinstance(last := steps[-1], Leave):
            data |= {"back": True} if last.to == BACK else {"to": self.card_id(last.to)}
            steps = steps[:-1]
        written = [{"rule": escape(option.rule)}] * bool(option.rule) + self.steps(steps)
        return data | ({"steps": written} if written else {})

    def share(self, steps: list[Data], depth: int = 0) -> list[Data]:
        """Makes a routine of each block that is the same in several places, and writes out the others."""
        shared: list[Data] = []
        for step in steps:
            key = _key(step[_BLOCK], step["steps"]) if _BLOCK in step else ""
            has_room = depth < limits.ROUTINE_DEPTH - 1 and len(self.routines) < limits.ROUTINES
            is_routine = self.uses[key] > 1 and has_room
            if not key:
                shared.append(self.with_shared(step, depth))
            elif not is_routine:
                shared += self.share(step["steps"], depth)
            else:
                if key not in self.routine_ids.given:
                    name = re.sub(r"^\W*x\W+", "x_", step[_BLOCK])
                    self.routine_ids.given[key] = id = self.routine_ids(name + " " * len(self.routines))
                    self.routines[id] = {"name": escape(capital(in_words(step[_BLOCK])))}
                    self.routines[id]["steps"] = self.share(step["steps"], depth + 1)
                shared.append({"do": as_value(self.routine_ids.given[key])})
        return shared

    def with_shared(self, data: Data, depth: int = 0) -> Data:
        changed: Data = {
            key: self.share(data[key], depth) for key in ("then", "else", "steps", "pick", "choices") if key in data
        }
        if "results" in data:
            changed["results"] = {row: self.share(steps, depth) for row, steps in data["results"].items()}
        return data | changed


def _leaves(step: Data) -> bool:
    sides = [step["then"], step["else"]] if "else" in step else list(step.get("results", {}).values())
    sides += [step["steps"]] if _BLOCK in step else [[each, *each.get("steps", [])] for each in step.get("pick", ())]
    return bool({"goto", "end", "to", "back"} & step.keys()) or (
        bool(sides) and all(any(map(_leaves, each)) for each in sides)
    )


def _key(name: str, steps: list[Data]) -> str:
    return json.dumps([name, steps])


def _with_last_way_out(steps: Steps) -> Steps:
    """`if A go to 1, else go to 2` ends in going to 2, which an option can name as its own target."""
    while steps and isinstance(last := steps[-1], When | Block) and always_leaves((last,)):
        steps = (
            (*steps[:-1], *last.steps)
            if isinstance(last, Block)
            else (*steps[:-1], replace(last, otherwise=()), *last.otherwise)
        )
    return steps


def _chain(step: When) -> list[When]:
    chain = [step]
    while len(chain[-1].otherwise) == 1 and isinstance(following := chain[-1].otherwise[0], When):
        chain.append(following)
    return chain


def _chained(chain: list[When], otherwise: Steps) -> Steps:
    for each in reversed(chain):
        otherwise = (replace(each, otherwise=otherwise),)
    return otherwise


def _in_halves(chain: list[When]) -> When:
    """YAML can be nested only so deep. The nameless block keeps the second half from being one chain with the first."""
    *first, last = chain[: len(chain) // 2]
    guard = some(*(each.guard for each in (*first, last)))
    return When(guard, _chained(first, last.then), (Block("", last.otherwise),))


def _side_by_side(chain: list[When]) -> Steps | None:
    """A long chain of `else if` as separate steps, if no branch changes what the later ones ask."""
    if len(chain) <= _LONGEST_CHAIN:
        return None
    asked = set().union(*(names_of(each.guard) for each in chain))
    if any(written_in(each.then) & asked and not always_leaves(each.then) for each in chain):
        return None
    flat: list[Step] = []
    none_so_far: Guard = True
    for each in chain:
        flat.append(When(every(none_so_far, each.guard), each.then))
        none_so_far = none_so_far if always_leaves(each.then) else every(none_so_far, negated(each.guard))
    is_simple = len(names_of(none_so_far)) <= 1 or len(chain) > _DEEPEST_CHAIN
    always_goes = any(isinstance(inner, Leave | End) for inner in nested(chain[:1])) and none_so_far is not True
    return (
        (*flat, When(none_so_far, chain[-1].otherwise))
        if is_simple and not (always_goes and len(chain) <= _DEEPEST_CHAIN)
        else None
    )
