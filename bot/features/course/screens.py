"""`/belote learn`: its screens and buttons. Each button names its step, so nothing is stored."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.course.deals import LEARNER
from bot.features.course.steps import (
    LAST_CLASSIC_STEP,
    POSITIONS,
    Lesson,
    Step,
    neighbours,
    steps_of,
)
from bot.features.play.glossary import glossary_button
from bot.features.play.hand import BidIds, bid_rows
from bot.features.play.lobby import open_lobby
from bot.features.routes import Routes
from bot.messages.cards import (
    bid_name,
    card_name,
    card_rows,
    move_button,
    rows_of,
    suit_name,
    suit_rows,
    trumps_name,
)
from bot.messages.ids import ClickedMove
from bot.messages.message import Button, Message, Row, Tone, lines, message, row, small
from bot.messages.names import Names
from bot.messages.text_table import (
    card_order_illustration,
    deal_illustration,
    last_count_text,
    table_text,
)
from bot.table import lobby
from bot.table.people import Person
from bot.table.state import TableState
from bot.table.terms import Stage
from bot.table.view import TableView, mock_view
from engine.game.cards import Card, Trumps
from engine.game.moves import Breach, Move, Offer
from engine.game.open_auction import OpenAuction
from engine.game.rules import CLASSIC, RULE_SETS
from engine.game.seats import Seat
from engine.game.trick import beats
from engine.game.view import View
from engine.players import Level
from render.presentation import in_order
from render.style import Say, Style
from render.table.pictures import hand_picture

if TYPE_CHECKING:
    from bot.features.course.env import Env

routes = Routes()


@routes.command("learn")
async def begin(env: "Env", request: Request) -> None:
    compose = partial(step_message, request.style, request.person, Step.TABLE)
    await request.tell(await request.draw(compose))


learn = routes.click("learn")(begin)


@routes.click("course")
async def show_step(env: "Env", request: Request, step: Step, trumps: Trumps | None = None) -> None:
    compose = partial(step_message, request.style, request.person, step, picked=trumps)
    await request.show(await request.draw(compose))


@routes.click("course-move")
async def try_move(env: "Env", request: Request, step: Step, move: ClickedMove) -> None:
    position = POSITIONS[step]
    deal = position.before
    if not (position.answer and deal.turn):
        raise Refusal("refuse-unknown-button")
    if move not in (deal.hand(deal.turn) if deal.contract else deal.legal):
        raise Refusal("refuse-unknown-button")
    compose = partial(step_message, request.style, request.person, step, move)
    await request.show(await request.draw(compose))


@routes.click("course-lessons")
async def show_lessons(env: "Env", request: Request) -> None:
    await request.show(lessons_message(request.say))


@routes.click("course-end")
async def show_end(env: "Env", request: Request) -> None:
    await request.show(await request.draw(partial(end_message, request.style)))


@routes.click("course-play")
async def play(env: "Env", request: Request, rules: Literal["classic", "coinche"]) -> None:
    """Open a table with the tutor, under the rules that were taught and not the server's own."""
    if table := env.tables.shown_in(request.channel_id):
        seat = table.state.seat_of(request.user_id)
        # A second tap leads to the table that the first one opened.
        if seat and table.state.sitters[seat].tutor and table.state.match.rules.name == rules:
            await env.starter.rejoin(request, table)
            return
        if _has_unused_lobby(table.state, request.user_id):
            await table.change(partial(_close_unused_lobby, user_id=request.user_id))
    await open_lobby(request, RULE_SETS[rules], Level.EASY, True, env.hands, env.starter)


def _has_unused_lobby(state: TableState, user_id: int) -> bool:
    """Tell whether someone is alone in a lobby that expects nobody else."""
    alone = state.stage is Stage.LOBBY and [*state.sitters] == [state.seat_of(user_id)]
    return alone and not (state.held or state.gathering.call or state.gathering.waits_until)


def _close_unused_lobby(state: TableState, user_id: int) -> TableState:
    return lobby.stand_up(state, user_id) if _has_unused_lobby(state, user_id) else state


def step_message(
    style: Style, person: Person, step: Step, move: Move | None = None, picked: Trumps | None = None
) -> Message:
    """Show a step, or the result of a move. `picked` is the trumps of a bid being made."""
    say, position = style.say, POSITIONS[step]
    solved = move is not None and move == position.answer
    asking = position.answer is not None and not solved
    table = replace(
        mock_view(person, LEARNER, position.after if solved else position.before, clock.now()),
        picked=move.trumps if isinstance(move, Offer) else picked,
        counted=position.before.over,
    )
    view, names = table.view, Names(say, table)
    assert view
    seat_names = {seat.name.lower(): names.bare(seat) for seat in Seat}
    if solved:
        text = "✅ " + say(f"course-done-{step}", **seat_names)
    elif move is not None:
        text = lines(say(f"course-step-{step}", **seat_names), mistake_text(say, step, view, move))
    else:
        task = f"👉 **{say(f'course-task-{step}')}**" if asking else None
        if asking and picked:
            task = say("turn-value", trumps=trumps_name(say, picked))
        text = lines(say(f"course-step-{step}", **seat_names), task)
    words = last_count_text if table.counted else table_text
    return message(
        # As on a hand, the text is on top, so that the picture stays next to its buttons.
        lines(_progress_line(say, step), text),
        deal_illustration(hand_picture, table, view, style, words),
        *(_move_rows(style, table, view, step) if asking else ()),
        row(_classic_button(say) if step is LAST_CLASSIC_STEP else None),
        _navigation(say, step, Tone.QUIET if asking else Tone.GO),
    )


def lessons_message(say: Say) -> Message:
    """List the lessons."""
    buttons = (
        Button(f"{number}. {say(f'course-lesson-{lesson}')}", show_step.id(steps_of(lesson)[0]))
        for number, lesson in enumerate(Lesson, 1)
    )
    end = Button(say("button-course-end"), show_end.id(), Tone.GO)
    return message(say("course-lessons"), *rows_of(2, buttons), row(end))


def end_message(style: Style) -> Message:
    """Show the cards' order, with buttons that open a real game."""
    say = style.say
    return message(
        card_order_illustration(CLASSIC, style),
        say("course-end"),
        row(_classic_button(say)),
        row(Button(say("button-course-coinche"), play.id("coinche"))),
        row(glossary_button(say)),
        row(
            Button(say("button-course-previous"), show_step.id(list(Step)[-1])),
            Button(say("button-course-again"), show_step.id(Step.TABLE)),
        ),
    )


def _classic_button(say: Say) -> Button:
    return Button(say("button-course-play"), play.id("classic"), Tone.GO)


def _progress_line(say: Say, step: Step) -> str:
    lesson = POSITIONS[step].lesson
    steps = steps_of(lesson)
    return small(
        say("course-place", number=list(Lesson).index(lesson) + 1, lessons=len(Lesson)),
        say(f"course-lesson-{lesson}"),
        "".join("●" if index <= steps.index(step) else "○" for index in range(len(steps))),
    )


def _move_rows(style: Style, table: TableView, view: View, step: Step) -> list[Row]:
    def move_id(move: Move) -> str:
        return try_move.id(step, move)

    if view.contract:
        # Unlike at a table, an illegal card can be pressed, and the course says why it's illegal.
        tones = dict.fromkeys(view.legal, Tone.MAIN)
        return card_rows(
            move_button(style, card, move_id(card), tones.get(card, Tone.QUIET), False)
            for card in in_order(view)
        )
    if isinstance(view.auction, OpenAuction):
        ids = BidIds(move_id, partial(show_step.id, step))
        return bid_rows(table, view.auction, style, None, ids)

    def button(bid: Move) -> Button:
        illegal = bid not in view.legal
        return move_button(style, bid, move_id(bid), Tone.QUIET if illegal else Tone.GO, illegal)

    return suit_rows(button)


def _navigation(say: Say, step: Step, next_tone: Tone) -> Row:
    previous, following = neighbours(step)
    next_id = show_step.id(following) if following else show_end.id()
    return row(
        Button(say("button-course-previous"), show_step.id(previous)) if previous else None,
        Button(say("button-course-lessons"), show_lessons.id()),
        Button(say("button-course-next"), next_id, next_tone),
    )


def mistake_text(say: Say, step: Step, view: View, move: Move) -> str:
    """Name the move, and say what is wrong with it."""
    position = POSITIONS[step]
    name = card_name(say, move) if isinstance(move, Card) else bid_name(say, view.rules, move)
    if isinstance(move, Card) and not (position.card_clue and move in view.legal):
        assert isinstance(position.answer, Card)
        why = _wrong_card(say, view, move, position.answer)
    else:
        why = say(f"course-clue-{step}")
    return say("course-mistake", move=name.capitalize(), why=why)


def _wrong_card(say: Say, view: View, card: Card, answer: Card) -> str:
    assert view.trick and view.obligation and view.seat
    trick, trumps = view.trick, view.trick.trumps
    suit, best = suit_name(say, trick.led), card_name(say, trick.best.card)
    match view.obligation.breach(card):
        case Breach.MUST_FOLLOW:
            return say("course-must-follow", suit=suit)
        case Breach.MUST_TRUMP | Breach.MUST_OVERTRUMP if card.suit is not trumps.suit:
            return say("course-must-trump", suit=suit)
        case Breach.MUST_RAISE | Breach.MUST_OVERTRUMP:
            return say("course-must-beat", best=best)
    if trick.winner is view.seat.partner:
        if card.suit is trumps.suit:
            return say("course-wastes-trump")
        return say("course-adds-less", points=card.points(trumps))
    if beats(answer, trick.best.card, trumps):
        return say("course-too-low", best=best)
    return say("course-gives-points", points=card.points(trumps))
