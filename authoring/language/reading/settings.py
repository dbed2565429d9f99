"""The rules, counters and look that game.yaml sets."""

from authoring.base import limits
from authoring.base.ids import canonical, is_id
from authoring.base.spans import Written
from authoring.base.words import brief
from authoring.language.conditions import RESERVED
from authoring.language.game import Book, Counter, Danger, Look, OwnKind, Psychic, Rules
from authoring.language.locales import main_language
from authoring.language.syntax.node import Node
from authoring.language.wording.catalogue import catalogue, form_key


def standard_rules(language: str) -> Rules:
    """With the tracks' names in this language."""
    names = {} if main_language(language) == "en" else catalogue(language)
    return Rules(
        danger=Danger(names.get("danger-name", Danger.name)), psychic=Psychic(names.get("psychic-name", Psychic.name))
    )


def read_rules(node: Node, language: str) -> Rules:
    standard = standard_rules(language)
    types = tuple(canonical(each.value) for each in node["challenge_types"].texts())
    return Rules(
        node["die"].integer(standard.die, limits.DIE),
        _danger(node["danger"], standard.danger),
        _psychic(node["psychic"], standard.psychic),
        types if node["challenge_types"] else standard.challenge_types,
        node["no_repeat_rewards"].string(standard.no_repeat_rewards),
        tuple((Written(canonical(tag.value), tag.span), most.integer()) for tag, most in node["carry"].entries()),
    )


def _numbers(node: Node, standard: tuple[int, ...]) -> tuple[int, ...]:
    numbers = tuple(item.integer() for item in node)
    if len(numbers) > limits.TRACK:
        node.report("limit", f"This list has more than {limits.TRACK} entries", "Shorten it.")
    return numbers if node else standard


def _check_range(node: Node, key: str, value: int, low: int, high: int) -> None:
    if low > high:
        node.report("schema", f"`min` ({low}) is above `max` ({high})", "Swap them.")
    elif not low <= value <= high:
        subject = f"`{key}`" if key in node else f"`{key}`, which is left out,"
        node[key].report("schema", f"{subject} is {value}, outside {low} to {high}", f"Set `{key}` within that range.")


def _danger(node: Node, standard: Danger) -> Danger:
    danger = Danger(
        node["name"].string(standard.name),
        _numbers(node["track"], standard.track) or standard.track,
        node["start"].integer(standard.start),
        node["reset"].integer(standard.reset),
        node["penalty"].integer(standard.penalty),
    )
    for key, position in (("start", danger.start), ("reset", danger.reset)):
        _check_range(node, key, max(position, 1), 1, len(danger.track))
    return danger


def _psychic(node: Node, standard: Psychic) -> Psychic:
    psychic = Psychic(
        node["name"].string(standard.name),
        node["min"].integer(standard.min, limits.TRACK),
        node["max"].integer(standard.max, limits.TRACK),
        node["start"].integer(standard.start),
        _numbers(node["levels"], standard.levels),
    )
    _check_range(node, "start", psychic.start, psychic.min, psychic.max)
    return psychic


def read_counters(node: Node, flags: Node) -> dict[str, Counter]:
    counters: dict[str, Counter] = {}
    for written, entry in node.entries():
        name, low = _counter_name(written, node, "counter"), entry["min"].integer()
        high = entry["max"].integer(limits.NUMBER)
        if cap := entry["cap"].text():
            cap = Written(canonical(cap.value), cap.span)
        start, label = entry["start"].integer(low), entry["label"].string(name)
        is_each, on_sheet = entry["each"].value is True, entry["on_sheet"].value is not False
        counter = Counter(name, low, high, start, label, written.bare, cap, is_each, on_sheet)
        if cap and cap.value == name:
            message = f"`{brief(name)}` is its own `cap`, so it could never be raised"
            entry["cap"].report("schema", message, "Name another counter, such as one that holds its starting value.")
        _check_range(entry, "start", counter.start, counter.min, counter.max)
        counters[name] = counter
    # `flags` is a list of names, or a mapping of names to labels or to settings.
    settings = dict(flags.entries())
    for written in flags.texts() or settings:
        flag = settings.get(written)
        label = (flag.string() or flag["label"].string()) if flag else ""
        is_each = flag is not None and flag["each"].value is True
        name = _counter_name(written, flags, "flag")
        if name in counters:
            kind = "flag" if counters[name].is_flag else "counter"
            message = f"There is already a {kind} `{brief(name)}`, at {counters[name].span}"
            flags.report("duplicate-id", message, "Remove one of the two, or give it another name.", written.span)
        counters.setdefault(name, Counter(name, 0, 1, 0, label or name, written.bare, is_each=is_each))
    return counters


def _counter_name(written: Written, node: Node, what: str) -> str:
    name = canonical(written.value)
    if not is_id(name) or name.lower() in RESERVED:
        fix = "Use a word of letters, digits, `-` and `_` that conditions don't use. `label` is what players see."
        node.report("schema", f"A {what} can't be named `{brief(name)}`", fix, written.span)
    return name


def _wording(node: Node) -> dict[str, Written]:
    texts: dict[str, Written] = {}
    for key, phrase in node.entries():
        forms = {form.value: each for form, each in phrase.entries()} or {"other": phrase}
        texts |= {form_key(key.value, form): text for form, each in forms.items() if (text := each.text())}
    return texts


def _files(node: Node) -> dict[str, Written]:
    return {key.value: file for key, each in node.entries() if (file := each.text())}


def _kinds(node: Node) -> dict[str, OwnKind]:
    kinds = {}
    for name, kind in node.entries():
        icon = kind["icon"].text()
        if name.value == "story":
            fix = "To call story clues something else, write `wording: {story: Event}`."
            node.report("schema", "`kinds` are for clues that are kept", fix, name.span)
        elif label := kind.text() or kind["label"].text():
            kinds[name.value] = OwnKind(label, icon if icon and icon.value != "none" else None)
    return kinds


def read_look(node: Node) -> Look:
    def size(node: Node, standard: str) -> str | tuple[float, float]:
        sides = [float(side.value) for side in node if type(side.value) in (int, float)]
        return (sides[0], sides[1]) if len(sides) == 2 else node.string(standard)

    is_one_faced = node["faces"].string() == "one"
    # A long story can't go on overleaf then, so it takes a further card.
    overflow = node["overflow"].string("continue" if is_one_faced else "error")
    return Look(
        size(node["story_size"], "tarot"),
        size(node["clue_size"], "poker"),
        {key.value: colour.string() for key, colour in node["colours"].entries() if colour.text()},
        [colour.value for colour in node["colours"]["chapters"].texts()],
        node["fonts"]["text"].texts(),
        node["fonts"]["headings"].texts(),
        _wording(node["wording"]),
        fallback_fonts=node["fonts"]["fallback"].texts(),
        overflow="continue" if overflow == "continue" else "error",
        is_one_faced=is_one_faced,
        secrets="booklet" if node["secrets"].string() == "booklet" else "cards",
        theme=node["theme"].text(),
        author=node["author"].text(),
        credits=node["credits"].texts(),
        art=_files(node["art"]),
        full_bleed=node["art"]["full_bleed"].texts(),
        icons=_files(node["icons"]),
        kinds=_kinds(node["kinds"]),
        descriptions=_files(node["descriptions"]),
        book=_book(node["book"]),
        rulebook_file=node["rulebook"].text(),
    )


def _book(node: Node) -> Book:
    trim, paper = node["trim"].string(Book.trim), node["paper"].string(Book.paper)
    return Book(trim, paper, node["copyright"].text(), node["blurb"].text())
