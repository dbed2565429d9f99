"""The rules of play, one state at a time. Shares no code with the product, so that each can check the other."""

from collections import namedtuple
from types import SimpleNamespace

from .plain_conditions import holds, parse_condition, plain_id
from .plain_story import Story

# `todo` is all that is still to do, next task first. `back` is where a death card with no `to` will go.
# `halt` is None, "over", "loop" (one with no move) or "fell off" (an option with no `to` on a story card).
State = namedtuple("State", "chapter card back psychic danger counters inventory seen drawn returned todo halt")

# `repeat` says that the card or clue which holds the part was seen or drawn before this reading of it.
Task = namedtuple("Task", "kind part repeat")
WAITING_TASKS = {"may", "offer", "roll", "pick", "choices", "ways out"}


def clamp(value, bounds):
    return max(bounds["min"], min(bounds["max"], value))


def thaw(state):
    return SimpleNamespace(**state._asdict())


class Rules:
    """States rest where play waits for a move, is over, is at a dead end, or is in a loop with no move."""

    def __init__(self, game, chapters):
        self.story = Story(game, chapters)
        self.parts = self.story.parts
        # (what, part number) for all that happened in any play so far; much of it leaves no mark on a state.
        self.events = set()

    def start(self):
        story = self.story
        play = SimpleNamespace(
            psychic=story.psychic["start"],
            danger=story.danger["start"],
            counters=tuple(counter["start"] for counter in story.counters.values()),
            inventory=frozenset(story.kit),
            halt=None,
        )
        self._begin_chapter(play, 1)
        return self._settle(play)

    def moves(self, state):
        """Every legal move, with the state that it leads to."""
        if state.halt:
            return {}
        task = state.todo[0]
        decide = {"may": self._yes_or_no, "offer": self._yes_or_no, "roll": self._rolls}.get(task.kind, self._options)
        return dict(decide(state, task)) | dict(self._uses(state))

    def replay(self, moves):
        """The state after these moves from the start. An illegal move is a ValueError."""
        state = self.start()
        for count, move in enumerate(moves, 1):
            legal = self.moves(state)
            if move not in legal:
                raise ValueError(f"move {count}, {move!r}, is not one of {sorted(legal)}")
            state = legal[move]
        return state

    def describe(self, state):
        """What `play --format json` says. In a loop with no move, this is the first position to come round again."""
        return {
            "chapter": state.chapter,
            "card": state.card,
            "over": state.halt == "over",
            "psychic": state.psychic,
            "danger_position": state.danger,
            "inventory": sorted(state.inventory),
            "counters": dict(zip(self.story.counters, state.counters, strict=True)),
            "next": sorted(self.moves(state)),
        }

    def place(self, state):
        """The card or clue that holds the decision at hand, as "card 3" or "clue 1"."""
        return self.parts[state.todo[0].part]["holder"] if state.todo else f"card {state.card}"

    # Decisions: each yields (move, next state).

    def _yes_or_no(self, state, task):
        yes = self._tasks(self.parts[task.part], "then", task) if task.kind == "may" else (task._replace(kind="roll"),)
        yield "yes", self._go_on(thaw(state), yes)
        yield "no", self._go_on(thaw(state), ())

    def _rolls(self, state, task):
        challenge = self.parts[task.part]
        self.events.add(("rolled", task.part))
        bonus = challenge.get("bonus")
        added = bonus["add"] if bonus and self._holds(bonus.get("if"), state) else 0
        retry = {"may": (task._replace(kind="offer"),), "must": (task,)}.get(challenge.get("retry"), ())
        lose = self._tasks(challenge, "lose", task) + retry
        lost, won = self._go_on(thaw(state), lose), None

        boosts = {None: 0}
        for item in sorted(state.inventory):
            booster = self.story.clues[item].get("booster")
            if booster and booster["type"] == challenge["challenge"]:
                boosts[item] = booster["bonus"]
        for item, boost in boosts.items():
            for face in range(1, self.story.die + 1):
                move = f"roll {face}" if item is None else f"roll {face} with {item}"
                if face == 1 and item is not None:
                    yield move, self._go_on(thaw(state._replace(inventory=state.inventory - {item})), lose)
                elif face > 1 and face + boost + added >= self._value(state, "danger"):
                    self.events.add(("won", task.part))
                    won = won or self._go_on(thaw(state), self._tasks(challenge, "win", task))
                    yield move, won
                else:
                    yield move, lost

    def _options(self, state, task):
        part = self.parts[task.part]
        for key in ("choices", "returns") if task.kind == "ways out" else (task.kind,):
            for position, option in self._open_options(state, part.get(key, [])):
                play = thaw(state)
                play.returned |= key == "returns"
                tasks = self._tasks(option, "steps", task)
                if "to" in option:
                    tasks += (Task("leave", option["index"], False),)
                move = f"{'return' if key == 'returns' else 'choose'} {position}"
                yield move, self._go_on(play, tasks)
        if task.kind == "ways out" and (part.get("goal") or "ending" in part):
            self.events.add(("finished", task.part))
            play = thaw(state)
            if part.get("goal") and state.chapter + 1 in self.story.starts:
                self._begin_chapter(play, state.chapter + 1)
            else:
                play.halt, play.todo = "over", ()
            yield "finish", self._settle(play)

    def _open_options(self, state, numbers):
        options = [(position, self.parts[number]) for position, number in enumerate(numbers, 1)]
        fallbacks = [entry for entry in options if entry[1].get("if") == "otherwise"]
        opened = [entry for entry in options if entry not in fallbacks and self._holds(entry[1].get("if"), state)]
        opened = opened or fallbacks
        self.events.update(("listed", number) for number in numbers)
        self.events.update(("open", option["index"]) for _, option in opened)
        return opened

    def _uses(self, state):
        for item in sorted(state.inventory):
            clue = self.story.clues[item]
            if "use" in clue:
                play = thaw(state)
                play.inventory -= {item}
                play.todo = tuple(Task("step", step, False) for step in clue["use"]) + play.todo
                yield f"use {item}", self._settle(play)

    # What happens between decisions. A `play` is a state that can be changed in place.

    def _go_on(self, play, tasks):
        """Put `tasks` in the place of the decision just made, and play on to the next rest."""
        play.todo = tasks + play.todo[1:]
        return self._settle(play)

    def _settle(self, play):
        arrivals = set()
        while not play.halt:
            if not play.todo:
                play.halt = "fell off"
            elif play.todo[0].kind in WAITING_TASKS:
                break
            elif play.todo[0].kind == "arrive" and (arrival := State(**vars(play))) in arrivals:
                play.halt = "loop"
            else:
                task, play.todo = play.todo[0], play.todo[1:]
                if task.kind == "arrive":
                    arrivals.add(arrival)
                self._do(play, task)
        return State(**vars(play))

    def _do(self, play, task):
        part = self.parts[task.part]
        if task.kind == "step":
            self._step(play, part, task)
        elif task.kind == "arrive":
            self._read(play, part, task.repeat, "ways out")
        elif task.kind == "leave":
            self._leave(play, part["to"])
        else:
            death = part["death"]
            self._move_psychic(play, death.get("psychic", 0))
            back = play.card if part["holder"].startswith("clue") else play.back
            self._leave(play, plain_id(death["to"]) if "to" in death else back)

    def _step(self, play, step, task):
        no_reward = task.repeat and (play.returned or self.story.never_repeat)
        if "danger" in step:
            if not (no_reward and step["danger"] < 0):
                self._move_danger(play, step["danger"])
        elif "psychic" in step:
            if not (no_reward and step["psychic"] > 0):
                self._move_psychic(play, step["psychic"])
        elif "add" in step:
            for name, amount in step["add"].items():
                self._set_counter(play, name, self._value(play, name) + amount)
        elif "set" in step:
            for name, value in step["set"].items():
                self._set_counter(play, name, value)
        elif "draw" in step:
            self._draw(play, self.story.clues[step["draw"]])
        elif "discard" in step:
            play.inventory -= {step["discard"]}
        elif "goto" in step:
            self._leave(play, step["goto"])
        elif "if" in step:
            play.todo = self._tasks(step, "then" if self._holds(step["if"], play) else "else", task) + play.todo
        elif "may" in step or "pick" in step:
            play.todo = (task._replace(kind="may" if "may" in step else "pick"), *play.todo)
        elif "challenge" in step:
            play.todo = (task._replace(kind="offer" if step.get("optional") else "roll"), *play.todo)
        elif "say" not in step and "rule" not in step:
            raise ValueError(f"unknown step {step}")

    def _draw(self, play, clue):
        repeat = clue["id"] in play.drawn
        if not repeat and clue["kind"] != "story":
            play.inventory |= {clue["id"]}
        play.drawn |= {clue["id"]}
        self._read(play, clue, repeat, "choices" if "choices" in clue else None)

    def _read(self, play, part, repeat, decision):
        self.events.add(("read", part["index"]))
        last = Task("death" if "death" in part else decision, part["index"], repeat)
        play.todo = self._tasks(part, "steps", last) + ((last,) if last.kind else ()) + play.todo

    def _begin_chapter(self, play, number):
        play.chapter, play.card, play.returned = number, None, False
        play.seen = play.drawn = frozenset()
        self._enter(play, self.story.starts[number])

    def _leave(self, play, to):
        play.seen |= {play.card}
        self._enter(play, to)

    def _enter(self, play, to):
        card = self.story.cards[to]
        # Only such a death asks where play came from; remembering it everywhere would multiply the states.
        play.back = play.card if "death" in card and "to" not in card["death"] else None
        play.card = to
        play.todo = (Task("arrive", card["index"], to in play.seen),)

    def _move_psychic(self, play, spaces):
        play.psychic = clamp(play.psychic + spaces, self.story.psychic)

    def _move_danger(self, play, spaces):
        danger = self.story.danger
        play.danger = max(1, play.danger + spaces)
        if play.danger > len(danger["track"]):
            play.danger = danger["reset"]
            self._move_psychic(play, -danger["penalty"])

    def _set_counter(self, play, name, value):
        counters = list(play.counters)
        counters[self.story.counter_slots[name]] = clamp(value, self.story.counters[name])
        play.counters = tuple(counters)

    def _tasks(self, part, key, within):
        return tuple(Task("step", step, within.repeat) for step in part.get(key, ()))

    def _holds(self, condition, play):
        return condition is None or holds(parse_condition(condition), play, self._value)

    def _value(self, play, name):
        if name == "psychic":
            return play.psychic
        if name == "level":
            return sum(play.psychic >= level for level in self.story.psychic["levels"])
        if name == "danger":
            return self.story.danger["track"][play.danger - 1]
        return play.counters[self.story.counter_slots[name]]
