"""Which parts of the rules a game uses. What it never uses isn't shown."""

from collections.abc import Iterable
from dataclasses import dataclass

from authoring.language.amounts import Amount, Dice
from authoring.language.conditions import Comparison, Condition, atoms
from authoring.language.game import Card, Counter, Game
from authoring.language.mentions import Reference, Use, references_in
from authoring.language.parts import Feature, Moves, Option, Part, Track, walk
from authoring.language.prose import all_own_words, printed_routines
from authoring.language.scripts import Routine, Script


@dataclass(frozen=True)
class Usage:
    """`counters` are those that players keep. The rest are named only by routines, and are shown with those."""

    danger: bool
    psychic: bool
    challenges: bool
    boosters: bool
    returns: bool
    deaths: bool
    counters: list[Counter]
    secret_flags: list[Counter]
    """Those that only Secrets tick. Players learn their names there, so no sheet lists them."""
    off_sheet: list[Counter]
    """Those that the author leaves off the sheet, and that no printed line in our own words names."""
    routine_counters: dict[Routine, list[Counter]]
    routines: list[Routine]
    """Those that a card or a counter's end does, itself or through another."""
    printed_routines: list[Routine]
    """Those of them that no `prose` stands for."""
    routine_lines: bool
    """Whether a line in our own words calls for a routine."""
    dice: list[Dice]
    """For each kind of die, the most that are rolled at once."""
    challenge_types: list[str]
    danger_challenges: bool
    difficulties: bool
    optional_challenges: bool
    levels: bool
    rewards: list[Track]
    """The tracks on which a step can reward."""
    withholds_rewards: bool
    draws: bool
    gains: bool
    tags: list[str]
    free_actions: bool
    hidden: bool
    hidden_clues: bool
    back: bool
    visits: bool
    """Whether a condition asks where the player has been."""
    remembers_draws: bool
    uses: frozenset[Use]
    """Each way in which the game names anything."""

    @property
    def board(self) -> bool:
        return self.danger or self.psychic

    @property
    def all_counters(self) -> list[Counter]:
        in_routines = (each for routine in self.routines for each in self.routine_counters[routine])
        return list(dict.fromkeys([*self.counters, *in_routines]))


def usage_of(game: Game) -> Usage:
    parts, mentions = game.all_parts, game.all_mentions
    moves = [leg for part in parts for way in part.ways() for leg in way if isinstance(leg, Moves) and leg.by]
    amounts = [each for each in mentions if isinstance(each, Amount)]
    for condition in (each for each in mentions if isinstance(each, Condition)):
        comparisons = (atom for atom, _ in atoms(condition.expression) if isinstance(atom, Comparison))
        amounts += (side for each in comparisons for side in (each.left, each.right))
    tracks = {each.name.value for amount in amounts for each in amount.quantities() if each.is_track}
    tracks |= {each.track for each in moves}
    features = {feature for part in parts for feature in part.features()}
    challenges = not features.isdisjoint((Feature.DANGER_CHALLENGE, Feature.DIFFICULTY))
    deaths = [card.death for card in game.everything if card.death]
    can_overflow = game.rules.danger.penalty > 0 and any(each.track == "danger" and each.by > 0 for each in moves)
    by_routine = {routine: _counters_in(game, routine.references) for routine in game.routines.values()}
    references = list(references_in(mentions))
    uses = {each.use for each in references}
    options = [part for part in parts if isinstance(part, Option)]
    of_steps = (mention for part in parts for mention in part.mentions() if isinstance(mention, Reference))
    types = {each.name.value for each in of_steps if each.use is Use.CHALLENGE}
    dice = [amount.dice for amount in amounts if amount.dice]
    if challenges:
        dice.append(Dice(1, game.rules.die))
    rewards = sorted({each.track for each in moves if each.is_reward}, reverse=True)
    returns = any(card.returns for card in game.cards.values())
    done = _done_routines(game)
    printed, has_lines = printed_routines(game, done) if done else ([], False)
    return Usage(
        danger="danger" in tracks or Feature.DANGER_CHALLENGE in features,
        psychic=not tracks.isdisjoint(("psychic", "level")) or can_overflow or any(each.psychic for each in deaths),
        challenges=challenges,
        boosters=challenges and any(clue.booster for clue in game.clues.values()),
        returns=returns,
        deaths=bool(deaths),
        counters=(kept := _kept_counters(game, {each for found in by_routine.values() for each in found})),
        secret_flags=_secret_flags(game),
        off_sheet=_off_sheet(game, printed),
        routine_counters={
            routine: [each for each in found if each not in kept] for routine, found in by_routine.items()
        },
        routines=done,
        printed_routines=printed,
        routine_lines=has_lines,
        dice=list({each.sides: each for each in sorted(dice, key=lambda each: (each.sides, each.count))}.values()),
        challenge_types=[each for each in game.rules.challenge_types if each in types],
        danger_challenges=Feature.DANGER_CHALLENGE in features,
        difficulties=Feature.DIFFICULTY in features,
        optional_challenges=Feature.OPTIONAL_CHALLENGE in features,
        levels="level" in tracks,
        rewards=rewards,
        withholds_rewards=bool(rewards) and (returns or game.rules.never_repeats_rewards),
        draws=Use.DRAW in uses or Use.DEAL in uses,
        gains=Use.GAIN in uses,
        tags=sorted({each.name.value for each in references if each.use.namespace == "tag"} - {"item"}),
        hidden=any(each.opens_by_number for each in options),
        hidden_clues=any(each.opens_by_number and not each.to for each in options),
        free_actions=Feature.MAY in features,
        back=any(each.back for each in options) or any(each.to is None for each in deaths),
        visits=Use.SEEN in uses,
        remembers_draws=Use.DREW in uses,
        uses=frozenset(uses),
    )


def _secret_flags(game: Game) -> list[Counter]:
    """One that starts ticked, or sets something off, needs its place on the sheet."""
    parts = game.all_parts
    secret = {each for part in parts for at in part.secret_branches() for each in walk(part.branches()[at].parts)}
    if not secret:
        return []
    names = _changed_by(secret) - _changed_by(part for part in parts if part not in secret)
    names -= {end.counter.value for end in game.all_ends}
    return [each for each in game.counters.values() if each.name in names and each.is_flag and not each.start]


def _off_sheet(game: Game, printed: list[Routine]) -> list[Counter]:
    wanted = [each for each in game.counters.values() if not each.on_sheet]
    if not wanted:
        return []
    covered = {part for words, _ in all_own_words(game) for part in (words.owner, *words.own_parts)}
    owners: list[Card | Script] = [*game.everything, *game.all_ends, *printed]
    mentions = [
        mention for owner in owners for part in owner.parts if part not in covered for mention in part.mentions()
    ]
    named = _counters_in(game, references_in(mentions))
    ends = {end.counter.value for end in game.all_ends}
    return [each for each in wanted if each not in named and each.name not in ends]


def _changed_by(parts: Iterable[Part]) -> set[str]:
    references = references_in(mention for part in parts for mention in part.mentions())
    return {each.name.value for each in references if each.use in (Use.MARK, Use.CHANGE)}


def _done_routines(game: Game) -> list[Routine]:
    owners: list[Card | Script] = [*game.everything, *game.all_ends]
    done = set(game.routines_reached(part for owner in owners for part in owner.parts))
    return [routine for routine in game.routines.values() if routine in done]


def _counters_in(game: Game, references: Iterable[Reference]) -> list[Counter]:
    names = {
        each.name.value for each in references if each.use.namespace == "counter" and each.use is not Use.LIMIT_COUNTER
    }
    named = {game.counter(name) for name in names}
    return [counter for counter in game.counters.values() if counter in named]


def _kept_counters(game: Game, in_routines: set[Counter]) -> list[Counter]:
    """A counter with ends, or that is another's cap, is named outside routines by that."""
    ends = game.all_ends
    mentions = [*game.mentions, *(mention for chapter in game.chapters for mention in chapter.mentions)]
    mentions += (mention for end in ends for mention in end.mentions)
    mentions += (mention for card in game.everything for mention in card.mentions)
    outside = set(_counters_in(game, references_in(mentions)))
    limited = {end.counter.value for end in ends} | {each.cap.value for each in game.counters.values() if each.cap}
    return [
        each for each in game.counters.values() if each in outside or each.name in limited or each not in in_routines
    ]
