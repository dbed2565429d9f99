"""The steps and choices of a draft. Texts, conditions and amounts are as a game's files have them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from authoring.interchange.common.ids import Id
from authoring.interchange.common.yaml_out import Data, without_empty

Amount = str | int


class Verb(StrEnum):
    """The key of a step that holds one text or one id."""

    SAY = auto()
    RULE = auto()
    MARK = auto()
    UNMARK = auto()
    GAIN = auto()
    DISCARD = auto()
    DO = auto()
    GOTO = auto()
    END = auto()


@dataclass(frozen=True)
class Action:
    verb: Verb
    value: Id


@dataclass(frozen=True)
class CounterChange:
    """An `add` or a `set`, of one counter or several."""

    amounts: tuple[tuple[str, Amount], ...]
    adds: bool = False


@dataclass(frozen=True)
class IfStep:
    condition: str
    then: "DraftSteps"
    otherwise: "DraftSteps" = ()


@dataclass(frozen=True)
class MayStep:
    text: str
    then: "DraftSteps"


@dataclass(frozen=True)
class RollStep:
    """Dice, and the steps for each total or range of totals."""

    dice: str
    results: tuple[tuple[Amount, "DraftSteps"], ...]


@dataclass(frozen=True)
class Choice:
    """An option of a card or of a `pick`."""

    text: str
    to: Id | None = None
    back: bool = False
    condition: str = ""
    steps: "DraftSteps" = ()


@dataclass(frozen=True)
class PickStep:
    options: tuple[Choice, ...]


@dataclass(frozen=True)
class Group:
    """Steps under a name: a routine, or where it stands among other steps, what might have been one."""

    name: str
    steps: "DraftSteps"


DraftStep = Action | CounterChange | IfStep | MayStep | RollStep | PickStep | Group
DraftSteps = tuple[DraftStep, ...]


def with_inner_steps(step: DraftStep, change: Callable[[DraftSteps], DraftSteps]) -> DraftStep:
    match step:
        case IfStep():
            return replace(step, then=change(step.then), otherwise=change(step.otherwise))
        case MayStep():
            return replace(step, then=change(step.then))
        case RollStep():
            return replace(step, results=tuple((totals, change(steps)) for totals, steps in step.results))
        case PickStep():
            return PickStep(tuple(replace(option, steps=change(option.steps)) for option in step.options))
        case Group():
            return replace(step, steps=change(step.steps))
    return step


def steps_data(steps: Iterable[DraftStep]) -> list[Data]:
    data: list[Data] = []
    for step in steps:
        match step:
            case Action():
                data.append({step.verb.value: step.value})
            case CounterChange():
                data.append({"add" if step.adds else "set": dict(step.amounts)})
            case IfStep():
                otherwise = without_empty({"else": steps_data(step.otherwise)})
                data.append({"if": step.condition, "then": steps_data(step.then), **otherwise})
            case MayStep():
                data.append({"may": step.text, "then": steps_data(step.then)})
            case RollStep():
                data.append({"roll": step.dice, "results": {totals: steps_data(row) for totals, row in step.results}})
            case PickStep():
                data.append({"pick": list(map(choice_data, step.options))})
            case Group():
                data += steps_data(step.steps)
    return data


def choice_data(choice: Choice) -> Data:
    rest = {"to": choice.to, "back": choice.back or None, "if": choice.condition, "steps": steps_data(choice.steps)}
    return {"text": choice.text, **without_empty(rest)}
