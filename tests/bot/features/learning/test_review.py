import json
import re

import pytest

from bot.features.learning import review_queue as reviews
from bot.features.learning.commentary import Whose, reason_sentence
from bot.languages import language
from bot.store.tables import TableStore
from engine.game.match import Match
from engine.game.seed import Seed
from engine.players.strategy import Strategy
from tests.bot.features.learning.learners import (
    finish_deal,
    id_of,
    leave_the_take_to_people,
    options,
    play_first,
    state,
)
from tests.bot.shortcuts import finish

FORGED = (
    "review:1:0",
    "review-match:1",
    "review-deal:1:1",
    "review-step:1:1:2:on",
    "history-open:1",
)


@pytest.fixture(autouse=True)
def _people_take(monkeypatch):
    leave_the_take_to_people(monkeypatch)


async def one_deal(world):
    """Have Ada take on a poor hand, and leave her at the start of the next."""
    (ada,) = await world.deal(1)
    await play_first(ada, 2)
    await finish_deal(world)
    assert state(world).match.number == 2
    return ada


async def test_a_live_deal_is_never_reviewed(world):
    (ada,) = await world.deal(1)
    await play_first(ada, 3)
    assert id_of(ada.hand, "review") is id_of(world.table, "review") is None
    for forged in FORGED:
        told = await ada.refusal(world.table, f"belote:{forged}.")
        assert told == "A deal can be reviewed once it is over."
    await finish_deal(world)
    told = await ada.refusal(world.table, "belote:review-deal:1:2.")
    assert told == "A deal can be reviewed once it is over."


async def test_the_last_deal_is_stepped_through_during_the_next_and_across_a_restart(world):
    ada = await one_deal(world)
    position, entries = (
        state(world).position,
        (await world.env.bot.app.services[TableStore].deals(1))[0],
    )
    await ada.press(ada.hand, "Review")
    assert ada.last.alt.count(" holds ") == 4
    await world.restart()
    pages = [ada.last.text]
    for _ in options(ada.last)[1:]:
        await ada.press(ada.last, "Next ›")
        pages.append(ada.last.text)
    told = "\n".join(pages)

    assert [page.split("\n")[0] for page in pages[-3:]] == [
        f"**Deal 1 · {title}**" for title in ("Trick 7", "Trick 8", "The count")
    ]
    match, reasons = Match.start(state(world).match.rules, state(world).match.seed), []
    for one in entries:
        if one.choice:
            say, view = language("en"), match.view(one.seat)
            adas = one.seat.partner is state(world).require_seat(ada.id)
            whose = Whose("Ada", say("side-own")) if adas else None
            reasons.append(reason_sentence(say, view, one.choice, whose=whose))
        match = match.play(one.move)
    assert len(reasons) >= 24
    assert all(reason in told for reason in reasons[:-3])
    assert reasons[-1] not in pages[-2]
    assert re.search(r"⚠️ \*\*Better: .+\n.+ in 10.+\n.+ about \d+ points of margin", told)
    assert "👁️ With every hand seen" in told
    margin = state(world).match.sheet.counts[0].score
    assert ada.last.alt.endswith(f"{margin.ns - margin.ew:+}.")
    assert state(world).position == position
    await ada.play()
    assert state(world).position != position


async def test_a_matchs_review_opens_on_its_three_costliest_choices(world):
    (ada,) = await world.deal(1, target=201)
    await play_first(ada, 100)
    await ada.press(ada.hand, "Review")
    points = [int(one) for one in re.findall(r"cost about (\d+) points of margin", ada.last.text)]
    assert len(points) == 3
    assert points == sorted(points, reverse=True)
    await ada.press(ada.last, "No. 1")
    assert f"cost about {points[0]} points of margin" in ada.last.text
    await ada.press(ada.last, "Match")
    assert "Your costliest choices" in ada.last.text


async def test_moves_that_a_stand_in_made_are_not_judged(world):
    ada = await one_deal(world)
    world.sql("UPDATE moves SET author = 'stand-in' WHERE author = 'person'")
    await ada.press(ada.hand, "Review")
    assert "no costly choice" in ada.last.text
    await ada.choose(ada.last, "2")
    assert not set("⚠✅👁") & set(ada.last.text)


async def test_an_old_match_is_shown_with_its_stored_count(world):
    ada = await one_deal(world)
    await ada.slash("stop")
    count = json.loads(world.sql("SELECT count FROM counts")[0][0])
    world.sql("UPDATE counts SET count = ?", json.dumps(count | {"score": {"ns": 777, "ew": 3}}))
    await world.restart()
    await ada.press(world.table, "Review")
    assert "777–3" in ada.last.text
    await ada.choose(ada.last, "1")
    await ada.choose(ada.last, options(ada.last)[-1]["value"])
    assert "scores 777" in ada.last.text

    # As if a corrected rule no longer allowed one of its moves.
    world.sql("UPDATE moves SET move = 'pass' WHERE deal = 1 AND number = 20")
    await ada.press(ada.last, "Back")
    assert "can’t be replayed" in ada.last.text
    await ada.forge(world.table, "belote:log-deal:1:1.")
    assert "777–3" in ada.last.text


async def test_past_the_limit_a_review_is_refused_politely(world, monkeypatch):
    ada = await one_deal(world)
    spent = reviews.Window(1, 3600)
    spent.spend()
    monkeypatch.setattr(reviews, "Window", lambda *_: spent)
    await ada.press(ada.hand, "Review")
    assert "You can review new ones" in ada.last.text


async def test_a_daily_is_its_players_once_over_and_everyones_once_the_day_has_closed(
    world, monkeypatch
):
    monkeypatch.setattr(Strategy, "choose", lambda _, situation: situation.usual)
    ada, eve = await world.person("Ada"), await world.person("Eve")
    await eve.slash("help")
    help_ = eve.last

    async def eve_is_kept_out():
        for forged in (*FORGED, "log:1:0", "log:1:1", "log-deal:1:1"):
            assert "stay secret" in await eve.refusal(help_, f"belote:{forged}.")

    await ada.slash("daily")
    seed = Seed(world.sql("SELECT seed FROM tables")[0][0])
    await play_first(ada, 8)
    assert id_of(ada.hand, "review") is None
    for forged in FORGED:
        assert "once your attempt is over" in await ada.refusal(ada.hand, f"belote:{forged}.")
    await ada.press(ada.hand, "Log")
    assert seed.hash in ada.last.text
    await eve_is_kept_out()

    await finish(ada)
    await ada.forge(ada.hand, "belote:review:1:0.")
    assert "Review of the match" in ada.last.text
    await ada.press(ada.last, "Log")
    assert seed.secret.hex() not in ada.last.text
    await eve_is_kept_out()

    await world.wait(26 * 3600)
    await eve.forge(help_, "belote:review-deal:1:1.")
    assert "Deal 1 · Bidding" in help_.text
    await eve.forge(help_, "belote:log-deal:1:1.")
    assert seed.secret.hex() in help_.text
