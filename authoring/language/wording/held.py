"""What a condition says of the inventory."""

from authoring.language.conditions import Expression, Fact, Joined

Held = frozenset[str]
"""The clues that a player is sure to hold, which wording needn't ask about again."""


def implied_items(expression: Expression | None) -> Held:
    """The clues that a player is sure to hold when the condition is true."""
    if isinstance(expression, Joined) and expression.word == "and":
        return frozenset().union(*map(implied_items, expression.parts))
    return frozenset([expression.id] if isinstance(expression, Fact) and expression.verb == "has" else [])
