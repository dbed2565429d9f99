"""The icons that blocks name."""

from collections.abc import Container
from pathlib import Path

from authoring.language.game import STANDARD_CHALLENGE_TYPES

ICONS = Path(__file__).parent


def icon_for(challenge_type: str, own: Container[str]) -> str:
    """`own` names the game's own icons."""
    return challenge_type if challenge_type in STANDARD_CHALLENGE_TYPES or challenge_type in own else "challenge"
