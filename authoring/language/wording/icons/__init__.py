"""The icons that blocks name."""

from pathlib import Path

ICONS = Path(__file__).parent
STANDARD_CHALLENGE_TYPES = ("climbing", "fighting", "dexterity", "perception", "strength")


def icon_for(challenge_type: str) -> str:
    return challenge_type if challenge_type in STANDARD_CHALLENGE_TYPES else "challenge"
