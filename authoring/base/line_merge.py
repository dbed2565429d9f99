"""The three-way merge of a text's lines."""

from difflib import SequenceMatcher


def merged_lines(old: list[str], mine: list[str], theirs: list[str], keeps_both_additions: bool) -> list[str] | None:
    """`old` with the changes of both versions, or None if they have changed the same lines differently.

    With `keeps_both_additions`, new lines at the same place are no conflict, and those of `mine` come first.
    """
    changes = dict.fromkeys(
        (start, end, tuple(lines[first:last]))
        for lines in (mine, theirs)
        for kind, start, end, first, last in SequenceMatcher(None, old, lines, autojunk=False).get_opcodes()
        if kind != "equal"
    )
    merged, done, last_place = [], 0, None
    for start, end, lines in sorted(changes, key=lambda change: change[:2]):
        if start < done or ((start, end) == last_place and not keeps_both_additions):
            return None
        merged += [*old[done:start], *lines]
        done, last_place = end, (start, end)
    return merged + old[done:]
