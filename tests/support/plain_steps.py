"""What happens between two moves, for the plain checker. A `play` is a State that can be changed in place."""

from collections import namedtuple
from operator import attrgetter
from types import SimpleNamespace

from .plain_conditions import facts_in, holds, parse_amount, parse_condition, plain_id, row_for
from .plain_story import Story

# `todo` is all that is still to do, next task first. `back` is the story card that was left last.
# `past` has what was seen and drawn in earlier chapters, as far as a claim asks.
# `halt` is None, "over", "loop" (one with no move), "fell off" (an option with no `to` on a story card) or "no row".
State = namedtuple("State", "chapter card back psychic danger counters inventory seen drawn past returned todo halt")

# `reader` is the card or clue being read, and `repeat` says that it was seen or drawn before this reading of it.
# `given` has the parameters of the routine that the part stands in, as pairs. `detail` depends on the kind.
Task = namedtuple("Task", "kind part repeat reader given detail", defaults=(False, None, (), None))

# All that one move does: the `state` where it rests, a State for each time that it came to a story card on the way
# (before the card's steps), and the clues that it `drew` and `gained`.
Outcome = namedtuple("Outcome", "state arrivals drew gained")

DICE_TASKS = {"dice for change", "dice", "their dice"}
WAITING_TASKS = DICE_TASKS | {"may", "offer", "roll", "reroll", "pick", "choices", "ways out", "discard", "end"}
CONDITION_CLAIMS = ("always", "never", "sometimes")

_fields = attrgetter(*State._fields)


def clamp(value, bounds):
    return max(bounds["min"], min(bounds["max"], value))


def thaw(state):
    return SimpleNamespace(**state._asdict())


def freeze(play):
    return State(*_fields(play))


class Steps:
    def __init__(self, game, chapters, remember=()):
        """`remember` lists conditions to be asked later which, like claims, may name earlier chapters."""
        self.story = Story(game, chapters)
        self.parts = self.story.parts
        claims = [claim for card in self.story.cards.values() for claim in card.get("expect", [])]
        asked = [*remember, *(claim[kind] for claim in claims for kind in CONDITION_CLAIMS if kind in claim)]
        self.remembered = {fact for text in asked for fact in facts_in(parse_condition(text, self.story.names))}
        # (what, part number) for all that happened in any play so far; much of it leaves no mark on a state.
        self.events = set()

    def settle(self, play):
        """Play on to the next rest, and give the Outcome."""
        play.arrivals, play.drew, play.gained = [], set(), set()
        passed = set()
        while not play.halt:
            if not play.todo:
                play.halt = "fell off"
                break
            task = play.todo[0]
            if task.kind in WAITING_TASKS:
                break
            if task.kind in ("arrive", "while"):
                here = freeze(play)
                if here in passed:
                    play.halt = "loop"
                    break
                passed.add(here)
                if task.kind == "arrive":
                    play.arrivals.append(here)
            play.todo = play.todo[1:]
            self._do(play, task)
        return Outcome(freeze(play), tuple(play.arrivals), tuple(play.drew), tuple(play.gained))

    def holds(self, condition, play, given=()):
        if condition is None:
            return True
        tree = parse_condition(condition, self.story.names)
        return holds(tree, play, lambda amount: self._total(amount, play, given))

    def _do(self, play, task):
        part = self.parts[task.part]
        match task.kind:
            case "step":
                self.events.add(("step", task.part))
                self._step(play, part, task)
            case "arrive":
                self._read(play, part, task.repeat, "ways out")
            case "leave":
                self._leave(play, play.back if part.get("back") else part["to"])
            case "death":
                death = part["death"]
                self._move_psychic(play, death.get("psychic", 0))
                back = play.card if part["holder"].startswith("clue") else play.back
                self._leave(play, plain_id(death["to"]) if "to" in death else back)
            case "while":
                if self.holds(part["while"], play, task.given):
                    play.todo = (*self._begin(part, "then", task), task, *play.todo)
            case "change":
                self._change(play, task, *task.detail)
            case "compare":
                self._compare(play, part, task, *task.detail)
            case "win":
                self._first(play, *self._begin(part, "win", task))
            case "carry":
                if len(self.story.tagged(task.detail, play.inventory)) > self.story.carry[task.detail]:
                    self.events.add(("over the limit", task.part))
                    self._first(play, task._replace(kind="discard"))
            # These two only mark how far the steps of a counter's end, or of a `use` or `cost`, reach.
            case "end is done" | "item is done":
                pass
            case _:
                raise ValueError(f"unknown task {task}")

    def _step(self, play, step, task):
        no_reward = task.repeat and (play.returned or self.story.never_repeat)
        if "danger" in step:
            if no_reward and step["danger"] < 0:
                self.events.add(("skipped", task.part))
            else:
                self._move_danger(play, step["danger"])
        elif "psychic" in step:
            if no_reward and step["psychic"] > 0:
                self.events.add(("skipped", task.part))
            else:
                self._move_psychic(play, step["psychic"])
        elif "add" in step or "set" in step:
            entries = step["add" if "add" in step else "set"]
            kinds = {name: "dice for change" if self._amount(entries[name]).dice else "change" for name in entries}
            self._first(play, *(task._replace(kind=kind, detail=(name,)) for name, kind in kinds.items()))
        elif "draw" in step:
            self._draw(play, self.story.clues[step["draw"]])
        elif "gain" in step:
            self.events.add(("gained", self.story.clues[step["gain"]]["index"]))
            play.gained.add(step["gain"])
            self._join(play, step["gain"], task)
        elif "discard" in step:
            self._discard(play, step["discard"], task)
        elif "goto" in step:
            self._leave(play, step["goto"])
        elif "if" in step:
            self._first(play, *self._begin(step, "then" if self.holds(step["if"], play, task.given) else "else", task))
        elif kinds := step.keys() & {"may", "pick", "while", "end"}:
            self._first(play, task._replace(kind=kinds.pop()))
        elif "challenge" in step:
            self._first(play, task._replace(kind="offer" if step.get("optional") else "roll"))
        elif "roll" in step:
            self._first(play, task._replace(kind="dice", detail=()))
        elif "do" in step:
            self._call(play, step, task)
        elif "say" not in step and "rule" not in step:
            raise ValueError(f"unknown step {step}")

    def _call(self, play, step, task):
        routine, outer, passed = self.story.routines[step["do"]], dict(task.given), step.get("with", {})
        given = []
        for name, parameter in routine.get("takes", {}).items():
            value = passed[name] if name in passed else parameter["default"]
            given.append((name, outer[value] if value in outer else int(value)))
        self._first(play, *self._begin(routine, "steps", task._replace(given=tuple(given))))

    def _compare(self, play, step, task, mine, theirs=0):
        total = self._total(self._amount(step["roll"]), play, task.given, mine)
        if "results" in step:
            key = row_for(step["results"], total)
        else:
            target = self._total(self._target(step), play, task.given, theirs)
            if total == target:
                key = "tie" if "tie" in step else "win"
            else:
                key = "win" if (total > target) == ("at_least" in step) else "lose"
        if key is None:
            play.halt, play.todo = "no row", (task._replace(detail=None),)
        else:
            self._first(play, *self._begin(step, key, task))

    def _change(self, play, task, name, rolled=0):
        step, counter = self.parts[task.part], self.story.counters[name]
        old = self._value(play, name)
        amount = self._total(self._entry(step, name), play, task.given, rolled)
        new = clamp(old + amount if "add" in step else amount, counter)
        if "cap" in counter and new > (ceiling := max(old, self._value(play, counter["cap"]))):
            self.events.add(("capped", task.part))
            new = ceiling
        slot = self.story.counter_slots[name]
        play.counters = (*play.counters[:slot], new, *play.counters[slot + 1 :])
        for bound in ("min", "max"):
            end = self.story.ends[play.chapter].get((name, f"at_{bound}"))
            if end and old != new == counter[bound]:
                if any(each.kind == "end is done" and each.part == end["index"] for each in play.todo):
                    self.events.add(("held back", end["index"]))
                else:
                    mark = Task("end is done", end["index"], reader=task.reader)
                    self._first(play, *self._begin(end, "steps", mark), mark)

    def _discard(self, play, what, task):
        if not isinstance(what, dict):
            play.inventory -= {what}
        elif "all" in what:
            play.inventory -= set(self.story.tagged(what["all"], play.inventory))
        elif self.story.tagged(what["any"], play.inventory):
            self._first(play, task._replace(kind="discard", detail=what["any"]))

    def _draw(self, play, clue):
        repeat = clue["id"] in play.drawn
        play.drawn |= {clue["id"]}
        play.drew.add(clue["id"])
        self._read(play, clue, repeat, "choices" if "choices" in clue else None)
        if not repeat and clue["kind"] != "story":
            self._join(play, clue["id"], Task("carry", clue["index"], reader=clue["holder"]))

    def _join(self, play, id, task):
        if id not in play.inventory:
            play.inventory |= {id}
            self._first(play, *(task._replace(kind="carry", detail=tag) for tag in self.story.carry))

    def _read(self, play, part, repeat, decision):
        self.events.add(("read", part["index"]))
        last = Task("death" if "death" in part else decision, part["index"], repeat, part["holder"])
        self._first(play, *self._begin(part, "steps", last), *([last] if last.kind else []))

    def _begin_chapter(self, play, number):
        facts = {("seen", card) for card in (*play.seen, play.card)} | {("drew", clue) for clue in play.drawn}
        play.past |= facts & self.remembered
        play.chapter, play.card, play.returned = number, None, False
        play.seen = play.drawn = frozenset()
        self._enter(play, self.story.starts[number])

    def _leave(self, play, to):
        play.seen |= {play.card}
        self._enter(play, to)

    def _enter(self, play, to):
        card = self.story.cards[to]
        # Remembering where play came from, in a game that never asks, would multiply the states.
        asked = self.story.goes_back or ("death" in card and "to" not in card["death"])
        play.back = play.card if asked else None
        play.card = to
        play.todo = (Task("arrive", card["index"], to in play.seen, card["holder"]),)

    def _move_psychic(self, play, spaces):
        play.psychic = clamp(play.psychic + spaces, self.story.psychic)

    def _move_danger(self, play, spaces):
        danger = self.story.danger
        play.danger = max(1, play.danger + spaces)
        if play.danger > len(danger["track"]):
            play.danger = danger["reset"]
            self._move_psychic(play, -danger["penalty"])

    def _first(self, play, *tasks):
        play.todo = tasks + play.todo

    def _begin(self, part, key, within):
        """The tasks for one of a part's lists of steps, which is about to be done."""
        self.events.add((f"did {key}", part["index"]))
        return tuple(Task("step", step, within.repeat, within.reader, within.given) for step in part.get(key, ()))

    def _amount(self, written):
        return parse_amount(written, self.story.names)

    def _entry(self, step, name):
        return self._amount(step["add" if "add" in step else "set"][name])

    def _target(self, step):
        return self._amount(step.get("at_least", step.get("at_most", 0)))

    def _total(self, amount, play, given, rolled=0):
        total = amount.dice.sign * rolled if amount.dice else 0
        for sign, kind, which in amount.terms:
            if kind == "number":
                total += sign * which
            elif kind == "count":
                total += sign * len(self.story.tagged(which, play.inventory))
            else:
                total += sign * self._value(play, which, given)
        return total

    def _value(self, play, name, given=()):
        if name == "psychic":
            return play.psychic
        if name == "level":
            return sum(play.psychic >= level for level in self.story.psychic["levels"])
        if name == "danger":
            return self.story.danger["track"][play.danger - 1]
        if name in self.story.counter_slots:
            return play.counters[self.story.counter_slots[name]]
        return dict(given)[name]
