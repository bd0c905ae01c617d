import asyncio
from collections import Counter

import pytest

from bot.features.learning.commentary import comparison_text, readers_own
from bot.features.puzzles import stock
from bot.features.puzzles.position import history_lines, seated
from bot.features.puzzles.solving import question_message, result_message
from bot.features.puzzles.starter import starter_set
from bot.features.puzzles.store import Answer, StoredPuzzle
from bot.languages import CODES, language
from bot.messages.message import Illustration
from bot.table.people import Person
from engine.game.rules import RULE_SETS
from render.style import Style
from tests.bot.features.puzzles.solvers import choices, forget, puzzle_id, right_and_wrong
from tests.bot.shortcuts import DAY, jump_to
from tests.monkey.checks.secrecy import cards_in

ADA = Person(1, "Ada", "ada")
ANSWERS = "SELECT user_id, move FROM puzzle_answers WHERE move IS NOT NULL"


@pytest.fixture
def no_top_up(monkeypatch):
    monkeypatch.setattr(stock, "RESERVE", {})


async def test_everyone_gets_the_days_puzzle_then_the_best_move_and_the_others_answers(world):
    ada, ben = await world.person("Ada"), await world.person("Ben", locale="fr")
    for person in (ada, ben):
        await person.slash("puzzle")
    assert "Today’s puzzle" in ada.last.text and "problème du jour" in ben.last.text
    assert ada.last.alt and choices(ada.last) == choices(ben.last)
    right, wrong = right_and_wrong(world, ada.last)
    await ben.forge(ben.last, wrong)
    assert "❌ **Il fallait" in ben.last.text and "Personne d’autre" in ben.last.text
    await ada.forge(ada.last, right)
    assert "✅ **Well spotted" in ada.last.text and "One other person" in ada.last.text
    assert "100%" in ada.last.text and ada.last.labels == ["Another"]
    ratings = dict(world.sql("SELECT user_id, rating FROM puzzle_ratings"))
    assert ratings[ben.id] < 1000 < ratings[ada.id]
    assert world.public() == []


async def test_no_double_tap_second_message_restart_or_forgetting_counts_twice(world):
    ada = await world.person("Ada")
    await ada.slash("puzzle")
    first = ada.last
    await ada.slash("puzzle")
    second, (right, wrong) = ada.last, right_and_wrong(world, first)
    await asyncio.gather(ada.forge(first, wrong), ada.forge(first, wrong))
    stored = world.sql(ANSWERS), world.sql("SELECT * FROM puzzle_ratings")
    await world.restart()
    await ada.forge(second, right)
    await ada.slash("puzzle")
    assert first.text == second.text == ada.last.text and "❌" in first.text
    assert (world.sql(ANSWERS), world.sql("SELECT * FROM puzzle_ratings")) == stored
    assert len(stored[0]) == 1

    await forget(ada)
    for table in ("puzzle_answers", "puzzle_ratings"):
        assert world.sql(f"SELECT * FROM {table}") == []
    await ada.slash("puzzle")
    await ada.forge(ada.last, right)
    assert "not counted" in ada.last.text
    assert world.sql(ANSWERS) == world.sql("SELECT * FROM puzzle_ratings") == []
    await world.restart(down=9 * DAY)
    assert world.sql("SELECT 1 FROM puzzle_marks UNION SELECT 1 FROM puzzle_days") == []


async def test_the_day_and_the_game_are_the_servers_and_one_day_serves_all_dms(world):
    ada, ben, cleo = await world.person("Ada", moderator=True), world.in_dm("B"), world.in_dm("C")
    await ada.slash("settings", rules="coinche", **{"time-zone": "Asia/Tokyo"})
    shown = {ada: [], ben: [], cleo: []}
    for moment in ("2031-03-01 14:50", "2031-03-01 15:10", "2031-03-01 23:10"):
        await jump_to(world, moment)
        for person, seen in shown.items():
            await person.slash("puzzle")
            seen.append(puzzle_id(person.last))
    assert "Coinche" in ada.last.text and "Classic" in ben.last.text
    assert shown[ada][0] != shown[ada][1] == shown[ada][2]
    assert shown[ben] == shown[cleo] and shown[ben][0] == shown[ben][1] != shown[ben][2]


@pytest.mark.usefixtures("no_top_up")
async def test_another_never_repeats_and_says_when_none_is_left(world):
    ada = await world.person("Ada")
    await ada.slash("preferences", pictures=False)
    await ada.slash("puzzle")
    screen, seen = ada.last, []
    for _ in starter_set("classic"):
        assert "Your cards" in screen.text and not screen.alt
        seen.append(puzzle_id(screen))
        await ada.forge(screen, "belote:puzzle-another.")
    assert len(set(seen)) == len(seen)
    assert "More are being made" in ada.last.text


@pytest.mark.usefixtures("no_top_up")
@pytest.mark.parametrize("rating", [400, 1600])
async def test_another_is_near_ones_level(world, rating):
    ada = await world.person("Ada")
    await ada.slash("puzzle")
    world.sql("UPDATE puzzles SET difficulty = 100 * id")
    world.sql("INSERT INTO puzzle_ratings VALUES (?, ?)", ada.id, rating)
    await ada.forge(ada.last, "belote:puzzle-another.")
    assert abs(100 * puzzle_id(ada.last) - rating) <= 100 + 307


async def test_the_stock_is_topped_up_only_as_it_is_used(world, monkeypatch):
    monkeypatch.setattr(stock, "RESERVE", {True: 1, False: 1})
    assert world.sql("SELECT * FROM puzzles") == []
    ada, starters = await world.person("Ada"), len(starter_set("classic"))
    await ada.slash("puzzle")
    assert world.sql("SELECT count(*) FROM puzzles") == [(starters,)]
    world.sql("UPDATE puzzles SET seen = 1")
    await ada.slash("puzzle")
    assert world.sql("SELECT difficulty > 1000 FROM puzzles WHERE NOT seen") == [(1,), (0,)]
    assert world.sql("SELECT count(DISTINCT deck) FROM puzzles") == [(starters + 2,)]


async def test_a_forged_answer_is_refused_and_spends_nothing(world):
    ada = await world.person("Ada")
    await ada.slash("puzzle")
    screen = ada.last
    assert "any more" in await ada.refusal(screen, f"belote:puzzle-answer:{puzzle_id(screen)}:90H.")
    assert "has closed" in await ada.refusal(screen, "belote:puzzle-answer:999:pass.")
    assert world.sql(ANSWERS) == []


@pytest.mark.parametrize("game", RULE_SETS)
def test_every_starter_shows_only_its_seats_cards_and_has_a_reason(game):
    found = starter_set(game)
    for trap, reserve in stock.RESERVE.items():
        assert sum(one.trap == trap for one in found) > reserve
    for number, puzzle in enumerate(found):
        view, style = puzzle.view, Style(language(CODES[number % len(CODES)]))
        stored = StoredPuzzle(1, puzzle, None, None)
        known = [view.auction.turned, *view.hand, *(play.card for play in view.plays)]
        known += (card for one in view.shown for card in one.cards)
        for part in question_message(style, ADA, stored, "").parts:
            text = f"{part.alt}\n{part.words()}" if isinstance(part, Illustration) else part
            assert not isinstance(text, str) or cards_in(text) <= set(map(str, known))
        assert set(puzzle.costs) <= set(view.legal)
        answer = Answer(puzzle.wrong[0], Counter(puzzle.right), 1000, -20)
        verdict, cost, why, *_ = (
            result_message(style, ADA, stored, answer, None).parts[2].splitlines()
        )
        assert verdict.startswith("❌") and why and str(puzzle.costs[answer.move]) in cost


async def test_the_answer_gives_the_teachers_comparison(world):
    ada, say = await world.person("Ada"), language("en")
    await ada.slash("puzzle")
    puzzle = starter_set("classic")[puzzle_id(ada.last) - 1]
    await ada.forge(ada.last, choices(ada.last)[str(puzzle.best.move)])
    assert comparison_text(say, puzzle.view, puzzle.lesson(), readers_own(say)) in ada.last.text


def test_the_grid_puts_each_card_under_its_player_whatever_their_name():
    puzzle, say = next(one for one in starter_set("classic") if one.view.tricks), language("en")
    table, view = seated(Person(1, "```@here", ""), puzzle.deal.turn, puzzle.deal)
    _, grid, _ = "\n".join(history_lines(say, table, view)).split("```")
    head, *rows = grid.strip("\n").splitlines()
    seats = view.rules.playing_order_from(view.seat)
    names = (say(f"name-computer-{seat}") for seat in seats[1:])
    assert head.split()[1:] == [name.replace("Honorine", "Honor.") for name in names]
    for row, trick in zip(rows, view.tricks, strict=True):
        cells = dict(zip(seats, row[1:].split(), strict=True))
        assert [cards_in(cells[seat]) for seat, _ in trick.plays] == [
            {str(one)} for one in trick.cards
        ]
        assert [seat for seat in seats if "›" in cells[seat]] == [trick.plays[0].seat]
