"""Clicks through a story at random in its real format, and through its import in step, comparing the open links.

The import's dice aren't told what the engine rolled. All its plays that fit what has been seen are kept, and the two
disagree when none is left. The same goes for a question that is no link in Twine, such as an input.
"""

import random
import re
from typing import NamedTuple

from authoring.engine.machine import Trace
from authoring.engine.play import Play
from authoring.interchange.twine.emit.stock_words import stock_words
from authoring.language.text import plain
from tests.support.games import machine_of

MOST_PLAYS, MOST_REVEALS, PATIENCE = 4000, 60, (1000, 2000, 4000, 8000, 15_000, 30_000)


def key(label):
    """Without the figures and signs, in which a counter or markup may show differently."""
    return re.sub(r"[\W\d_]", "", label).lower() or re.sub(r"[\W_]", "", label) or label.strip()


class Standing(NamedTuple):
    """One play of the import, with the links on this page that it has said no to, or used."""

    trace: Trace
    passed: frozenset = frozenset()


class Import:
    def __init__(self, folder):
        self.play = Play(machine_of(folder))
        self.machine, self.locations = self.play.machine, self.play.program.locations
        words = stock_words(self.play.program.game.language)
        self.wait, self.go_on, self.back = map(key, (words.wait, words.go_on, words.back))

    def label(self, trace, edge):
        def counter(_, name):
            return str(self.machine.value(trace.state, self.play.program.variables.counter(name)))

        return plain(edge.origin.text.value, counter)

    def moves(self, trace):
        return list(self.machine.successors(trace)) if self.locations[trace.node].waits else []

    def has_way_back(self, trace):
        return any(option.back for option in self.locations[trace.node].card.choices)

    def after(self, move):
        rested = self.play._run(move)
        return Trace(rested.node, rested.state)

    def offers(self, standing, shown):
        """Each way in which the play can stand before the reader: its links, each with where it leads."""
        trace, passed = standing
        moves = self.moves(trace)
        kinds = {move.edge.kind: move for move in moves}
        if "roll" in kinds or ("yes" in kinds and key(self.label(trace, kinds["yes"].edge)) not in shown):
            ways = moves
        elif "yes" in kinds:
            label = key(self.label(trace, kinds["yes"].edge))
            for links in self.offers(Standing(self.after(kinds["no"]), passed | {label}), shown):
                yield [(label, Standing(self.after(kinds["yes"]), passed | {label})), *links]
            return
        else:
            options = [move for move in moves if move.edge.kind == "option"]
            links = [(key(self.label(trace, move.edge)), Standing(self.after(move))) for move in options]
            is_pick = options and all(move.edge.origin.kind == "pick" and not move.edge.origin.back for move in options)
            if not is_pick or shown.intersection(label for label, _ in links):
                yield links + [(None, Standing(trace))] * ("finish" in kinds)
                return
            ways = options
        for onward in dict.fromkeys(map(self.after, ways)):
            yield from self.offers(Standing(onward, passed), shown)


class Difference(Exception):
    pass


class InStep:
    def __init__(self, engine, folder, seed=0):
        self.engine, self.game, self.random = engine, Import(folder), random.Random(seed)
        self.trail, self.clicks, self.last_shown = [], 0, set()

    def shown(self):
        links = [(key(each["label"]) or self.game.go_on, each["undoes"]) for each in self.engine.view["links"]]
        return [label for label, _ in links], {label for label, undoes in links if undoes}

    def fits(self, standings):
        """The plays that offer what the engine does, and what the nearest of the others lacks."""
        labels, undoing = self.shown()
        shown, fitting, nearest = set(labels), [], None
        own = {None, self.game.wait, self.game.go_on, self.game.back}
        for standing in standings:
            for links in self.game.offers(standing, shown):
                offered = {label for label, _ in links}
                lacks, extra = shown - offered - standing.passed - undoing - self.inert, offered - shown - own
                # A page that a footer leads to has only its way back, and not the footer's links again.
                lacks -= self.last_shown if self.game.has_way_back(standing.trace) else set()
                if not lacks and not extra:
                    fitting.append(links)
                elif nearest is None or (len(extra), len(lacks)) < (len(nearest[1]), len(nearest[0])):
                    nearest = lacks, extra, standing, None in offered
        return fitting, nearest

    def agree(self, standings):
        """A link that only shows more is plain text on a card, so the engine's is clicked. Timers are waited for."""
        self.inert, waits = set(), list(PATIENCE)
        for _ in range(MOST_REVEALS):
            fitting, nearest = self.fits(standings)
            if fitting:
                return fitting
            (lacks, extra, standing, is_ending), before = nearest, self.engine.view
            if lacks:
                labels = self.shown()[0]
                index = next(index for index, label in enumerate(labels) if label in lacks)
                self.engine.click(index)
                if self.engine.view["turn"] != before["turn"] and is_ending and not extra:
                    return []
                self.inert |= {labels[index]} if self.shown()[0] == labels and labels.count(labels[index]) else set()
                self.inert -= {labels[index]} if self.engine.view["text"] != before["text"] and _ < 35 else set()
            elif waits:
                self.engine.wait(waits.pop(0))
            if self.engine.view["turn"] != before["turn"] or not (lacks or waits):
                break
        card = self.game.locations[standing.trace.node].card
        raise Difference(
            f"After {self.trail[-8:]}, on {card}: only the engine has {sorted(lacks)}, "
            f"and only the import {sorted(extra)}. The engine shows {before['text'][:300]!r} {before['errors'][:2]}"
        )

    def one_play(self, most):
        self.engine.restart()
        self.trail, standings = [], [Standing(self.game.after(self.game.machine.start))]
        for _ in range(most):
            fitting = self.agree(standings)
            (labels, undoing), unlinked = self.shown(), (self.game.wait, self.game.go_on)
            open_now = sorted({label for links in fitting for label, _ in links if label in (*labels, *unlinked)})
            # A card game remembers one card back, and the import marks where Twine's undo goes further.
            if undoing.intersection(self.trail):
                open_now = [label for label in open_now if label not in undoing]
            if not open_now:
                return
            label = self.random.choice(open_now)
            self.trail.append(label)
            self.clicks, self.last_shown = self.clicks + 1, set(labels)
            if label in labels:
                self.engine.click(self.random.choice([index for index, each in enumerate(labels) if each == label]))
            elif not self.waited(presses_enter=label == self.game.go_on):
                return
            onward = (standing for links in fitting for each, standing in links if each == label)
            standings = list(dict.fromkeys(onward))[:MOST_PLAYS]

    def waited(self, presses_enter):
        """For a timer, or after Enter in a text box."""
        turn = self.engine.view["turn"]
        if presses_enter:
            self.engine.enter()
        for _ in range(300):
            if self.engine.view["turn"] != turn:
                return True
            self.engine.wait(500)
        return False

    def run(self, clicks, longest_play=60, most_plays=60):
        """Raises Difference, or returns how many clicks were made."""
        for _ in range(most_plays):
            if self.clicks < clicks:
                self.one_play(min(longest_play, clicks - self.clicks + 1))
        return self.clicks
