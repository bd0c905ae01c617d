from random import Random

import pytest

from bot.features.play.hand_message import hand_message
from bot.features.play.table_message import table_message
from bot.languages import language
from bot.messages.message import NoPictures, without_pictures
from bot.table.view import view_for
from engine import CLASSIC, CONTREE
from render import Style
from tests.bot.messages.tables import table
from tests.bot.shortcuts import NOON
from tests.engine.positions import random_deal


def words(shown):
    return "\n".join(part for part in shown.parts if isinstance(part, str))


@pytest.mark.parametrize(("compose", "reader"), [(hand_message, 1), (table_message, None)])
@pytest.mark.parametrize(("rules", "line"), [(CLASSIC, "-# Trumps: "), (CONTREE, "-# Contract: ")])
def test_a_table_in_words_states_its_contract_once(compose, reader, rules, line):
    deal = next(one for one in random_deal(rules, Random(1)) if one.plays)
    shown = compose(view_for(table(deal), reader, NOON, None), Style(language("en")))
    told = words(without_pictures(shown, NoPictures.CHOSEN))
    # A hand leaves the contract to its picture.
    assert (line in words(shown)) is (reader is None)
    assert line not in told
    assert (told.count("### Trick 1 · "), told.count("Taken by ")) == (1, 1)
