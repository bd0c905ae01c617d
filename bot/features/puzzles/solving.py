"""`/belote puzzle`: a position, one answer, and then the best move and why."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.learning.commentary import (
    comparison_text,
    move_name,
    readers_own,
    reason_sentence,
)
from bot.features.puzzles.position import choice_rows, history_lines, move_label, seated
from bot.features.puzzles.store import Answer, StoredPuzzle
from bot.features.routes import Routes
from bot.features.zones import scope_zone
from bot.messages.ids import ClickedMove
from bot.messages.message import Button, Illustration, Message, Tone, lines, message, row, small
from bot.messages.terms import play_terms
from bot.messages.text import signed
from bot.messages.text_table import deal_illustration
from bot.runtime.pool import Urgency
from bot.table.people import Person
from engine.coaching.comparison import Comparison
from engine.coaching.puzzles import Puzzle
from engine.game.cards import Card
from engine.players import DEFAULT
from render.style import Say, Style
from render.table.pictures import hand_picture

if TYPE_CHECKING:
    from bot.features.puzzles.env import Env

routes = Routes()

_BAR_LENGTH = 8


@routes.command("puzzle")
async def show_todays(env: "Env", request: Request) -> None:
    await env.stock.open(game := request.server.rules)
    zone = scope_zone(env.preferences, request.scope, request.venue.locale)
    today = clock.now().astimezone(zone).date()
    puzzle_id = await env.store.of_day(request.scope, today, game, request.user_id)
    stored = await env.store.get(puzzle_id)
    if answer := await env.store.answer_of(stored.id, request.user_id):
        await request.tell(await _draw_result(env, request, stored, answer))
    else:
        title = request.say("puzzle-today")
        compose = partial(question_message, request.style, request.person, stored, title)
        await request.tell(await request.draw(compose))
    env.stock.top_up(game)


@routes.click("puzzle-another")
async def show_another(env: "Env", request: Request) -> None:
    await env.stock.open(game := request.server.rules)
    try:
        if (puzzle_id := await env.store.another(game, request.user_id)) is None:
            raise Refusal("refuse-puzzle-none-left")
        stored, title = await env.store.get(puzzle_id), request.say("puzzle-title", id=puzzle_id)
        compose = partial(question_message, request.style, request.person, stored, title)
        await request.show(await request.draw(compose))
    finally:
        env.stock.top_up(game)


@routes.click("puzzle-answer")
async def give_answer(env: "Env", request: Request, puzzle_id: int, move: ClickedMove) -> None:
    stored = await env.store.get(puzzle_id)
    if stored.asked_in not in (None, (request.scope, request.channel_id)):
        raise Refusal("refuse-puzzle-gone")
    if move not in stored.puzzle.costs:
        raise Refusal("refuse-unknown-button")
    env.thinkers.require_compiled()
    answer = await env.store.answer(stored, request.user_id, move)
    await request.show(await _draw_result(env, request, stored, answer))


async def _draw_result(
    env: "Env", request: Request, stored: StoredPuzzle, answer: Answer
) -> Message:
    puzzle, lesson = stored.puzzle, None
    if puzzle.right:
        lesson = await env.thinkers.run(partial(puzzle.lesson, answer.move), Urgency.MOVE)
    compose = partial(result_message, request.style, request.person, stored, answer, lesson)
    return await request.draw(compose)


def question_message(style: Style, person: Person, stored: StoredPuzzle, title: str) -> Message:
    say, puzzle, view = style.say, stored.puzzle, stored.puzzle.view
    told, picture = _position(style, person, puzzle)
    if view.contract:
        prompt = say("puzzle-which-card")
    else:
        prompt = say("puzzle-which-take" if view.auction.turned else "puzzle-which-bid")
    return message(
        lines(f"**{title}**", told),
        picture,
        prompt,
        *choice_rows(style, view, puzzle.costs, partial(give_answer.id, stored.id)),
    )


def result_message(
    style: Style, person: Person, stored: StoredPuzzle, answer: Answer, lesson: Comparison | None
) -> Message:
    """Show the position again, and under it the verdict, where a phone's screen ends."""
    say, puzzle, view = style.say, stored.puzzle, stored.puzzle.view
    notes = []
    if stored.tried:
        notes.append(say("puzzle-tried", move=move_name(say, view, stored.tried)))
    if answer.rating_change is not None:
        change = signed(answer.rating_change)
        notes.append(say("puzzle-rating", rating=str(answer.rating), change=change))
    if not answer.counted:
        notes.append(say("puzzle-not-counted"))
    return message(
        *_position(style, person, puzzle),
        lines(*_verdict(say, puzzle, answer, lesson)),
        lines(*_tally(say, puzzle, answer), *map(small, notes)),
        row(Button(say("button-puzzle-another"), show_another.id(), Tone.GO)),
    )


def _position(style: Style, person: Person, puzzle: Puzzle) -> tuple[str, Illustration]:
    """Give the rules that matter and what has been played, and the picture."""
    say, seat = style.say, puzzle.deal.turn
    assert seat
    table, view = seated(person, seat, puzzle.deal)
    terms = play_terms(say, view.rules)
    if puzzle.agreement.call is not DEFAULT.call:
        terms.append(say("agreement-call", call=puzzle.agreement.call))
    told = lines(small(*terms), *history_lines(say, table, view))
    return told, deal_illustration(hand_picture, table, view, style)


def _verdict(say: Say, puzzle: Puzzle, answer: Answer, lesson: Comparison | None) -> Iterator[str]:
    view, whose = puzzle.view, readers_own(say)
    own = move_name(say, view, answer.move)
    if not puzzle.right:
        yield say("puzzle-open", move=own)
        return
    best, cost = puzzle.best, puzzle.costs[answer.move]
    kind = "card" if isinstance(best.move, Card) else "bid"
    key = "puzzle-wrong" if cost else "puzzle-right" if answer.move == best.move else "puzzle-equal"
    yield say(key, best=move_name(say, view, best.move), kind=kind, move=own)
    if cost:
        yield small(say("puzzle-cost", move=own, points=cost))
    yield reason_sentence(say, view, best, puzzle.agreement.call, whose)
    if lesson:
        yield comparison_text(say, view, lesson, whose)


def _tally(say: Say, puzzle: Puzzle, answer: Answer) -> Iterator[str]:
    if not (total := answer.others.total()):
        yield small(say("puzzle-first"))
        return
    yield small(say("puzzle-others", count=total))
    for move, count in answer.others.most_common():
        filled = max(1, round(_BAR_LENGTH * count / total))
        yield say(
            "puzzle-share",
            bar=f"`{'█' * filled}{'░' * (_BAR_LENGTH - filled)}`",
            move=move_label(say, puzzle.view, move) + " ✅" * (move in puzzle.right),
            percent=round(100 * count / total),
        )
