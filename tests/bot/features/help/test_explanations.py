"""What a newcomer would look for is where they would look."""

import pytest

from bot.languages import language

WORDS = "pli maître fournir couper chuter pisser défausser entame dedans capot"


@pytest.mark.parametrize(("locale", "trick"), [("en-GB", "A trick is"), ("fr", "Un pli, c’est")])
async def test_the_rules_explain_the_pack_a_trick_and_their_own_words(world, locale, trick):
    ada = await world.person("Ada", locale=locale)
    await ada.slash("rules")
    assert "32 car" in ada.last.text
    assert trick in ada.last.text
    await ada.press(ada.last, language(locale)("button-glossary"))
    told, shown = "", len(ada.sees())
    for page in ada.last.labels * 2:
        await ada.press(ada.last, page)
        told += ada.last.text.lower()
    assert len(ada.sees()) == shown
    assert [word for word in (*WORDS.split(), "dix de der") if word not in told] == []


async def test_a_rated_hand_says_why_it_has_no_tutor(world):
    ada, _ = await world.deal(2)
    assert "Tutor" not in ada.hand.labels
    await ada.press(ada.hand, "🔒 Tutor")
    assert "rated, because people play on both teams" in ada.last.text
