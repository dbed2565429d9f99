"""Where a wild game's decisions come from: a seeded `random.Random`, or hypothesis, which can then shrink them."""

from bisect import bisect
from itertools import accumulate, count

from hypothesis import strategies as st


class SeededDraws:
    def __init__(self, rng):
        self.choice, self.randint, self.sample, self.shuffle = rng.choice, rng.randint, rng.sample, rng.shuffle
        self._rng = rng

    def chance(self, probability):
        return self._rng.random() < probability

    def weighted(self, weights):
        return self._rng.choices(list(weights), list(weights.values()))[0]

    def some(self, make, lengths):
        """A list of what `make` gives, as long as one of `lengths`."""
        return [make() for _ in range(self.choice(lengths))]

    def one(self, make):
        return make()


class ShrinkingDraws:
    """The same odds, shrinking towards no, the first choice and short lists.

    Each decision is one small integer, since hypothesis draws those evenly, unlike its floats and `st.randoms`.
    It goes beneath strategies, to give each span a label of its own: where two share one, hypothesis spends most of
    its examples on near copies of the last game.
    """

    GRAIN = 100

    def __init__(self, draw):
        self._data, self._labels = draw(st.data()).conjecture_data, count(1)

    def randint(self, low, high):
        return low + self._data.draw_integer(0, high - low)

    def choice(self, values):
        return values[self.randint(0, len(values) - 1)]

    def sample(self, values, size):
        left = list(values)
        return [left.pop(self.randint(0, len(left) - 1)) for _ in range(size)]

    def shuffle(self, values):
        values[:] = self.sample(values, len(values))

    def chance(self, probability):
        return self.randint(1, self.GRAIN) > self.GRAIN - round(probability * self.GRAIN)

    def weighted(self, weights):
        limits = list(accumulate(weights.values()))
        return list(weights)[bisect(limits, limits[-1] * self.randint(0, 2 * self.GRAIN - 1) / (2 * self.GRAIN))]

    def some(self, make, lengths):
        # An entry and the decision to go on after it are one span, so hypothesis can delete any entry but the last.
        made = []

        def go_on():
            return self.chance(sum(n > len(made) for n in lengths) / sum(n >= len(made) for n in lengths))

        def add_entry():
            made.append(make())
            return go_on()

        more = min(lengths) > 0 or go_on()
        while more:
            more = self.one(add_entry)
        return made

    def one(self, make):
        """What `make` gives, with its decisions in one span, which hypothesis can simplify or replace as a whole."""
        self._data.start_span(next(self._labels))
        try:
            return make()
        finally:
            self._data.stop_span()
