import pytest

import authoring
from tests.support.caravan import CARAVAN, CARAVAN_RULES
from tests.support.translations import shouted, translated


def test_an_edition_has_the_pieces_in_its_language(write):
    translated(folder := write(CARAVAN, game=CARAVAN_RULES))
    game = authoring.load(folder, language="de")
    riddle = game.cards["20"]
    assert [hero.name for hero in game.heroes.values()] == ["IDA", "OMAR", "PIA"]
    assert [deck.name for deck in game.decks.values()] == ["THE DUNES", "STALLS"]
    assert [each.value for each in (*riddle.choices[0].answers, riddle.hints[0])] == [
        "SALT",
        "BRINE",
        "TASTE THE WIND.",
    ]
    assert (game.endings, [win.value for win in game.wins]) == (["THE OASIS", "LEFT IN THE SAND"], ["THE OASIS"])


def test_an_ending_wins_however_each_card_translates_it(write):
    folder = write(CARAVAN.replace("{say: Sold out.}", "{end: The oasis}"), game=CARAVAN_RULES)
    names = iter(["Die Oase", "Am Wasser"])
    translated(folder, by=lambda text: next(names) if text == "The oasis" else shouted(text))
    assert {win.value for win in authoring.load(folder, language="de").wins} == {"Die Oase", "Am Wasser"}


def test_a_losing_ending_never_gets_the_name_of_a_winning_one(write):
    folder = write(CARAVAN, game=CARAVAN_RULES)
    translated(folder, by=lambda text: "Ende" if text in ("The oasis", "Left in the sand") else shouted(text))
    wrong = [each.message for each in authoring.validate(folder).findings if each.rule == "wrong-translation"]
    assert ["only one of them wins" in message for message in wrong] == [True, True]
    with pytest.raises(authoring.StorydeckError, match="only one of them wins"):
        authoring.load(folder, language="de")
