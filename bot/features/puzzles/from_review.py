"""Going back to a reviewed position: Retry plays on from it, and Ask the channel posts it.

A retry stores nothing. Each button names the moves that its player has made, and computers answer
the same play in the same way.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

import discord
from cachetools import LRUCache

from bot import clock
from bot.delivery import venues
from bot.delivery.failures import is_temporary
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.learning.past import Past, PastDeal
from bot.features.learning.review import ONLOOKERS_SEAT, go_to
from bot.features.play.hand import BidIds, bid_rows
from bot.features.puzzles.position import choice_rows, history_lines, seated
from bot.features.puzzles.solving import question_message
from bot.features.routes import Routes
from bot.messages import ids
from bot.messages.message import Button, Message, lines, message, note, row, small
from bot.messages.text import deal_label, escape
from bot.messages.text_table import deal_illustration, last_count_text
from bot.runtime.pool import Thinkers, Urgency
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.table import Table
from bot.table.computers import Computer
from bot.table.people import Person
from engine.coaching.puzzles import Puzzle, judge_moves
from engine.coaching.review import steps
from engine.game.cards import Trumps
from engine.game.deal import Deal
from engine.game.moves import IllegalMove, Move, UnreadableMove, parse_move
from engine.game.open_auction import OpenAuction
from engine.game.rules import RULE_SETS
from engine.game.seats import Points, Seat, Team
from engine.game.view import view_of
from engine.players import Agreement, choose
from render.style import Say, Style
from render.table.pictures import hand_picture

if TYPE_CHECKING:
    from bot.features.puzzles.env import Env

routes = Routes()

_REMEMBERED = 4096
_LONGEST_PATH = 54
"""What an id has room for: the cards, and at least six bids."""


def _read_path(text: str) -> tuple[Move, ...]:
    return tuple(parse_move(one) for one in text.split("-") if one)


def _write_path(moves: Sequence[Move]) -> str:
    return "-".join(map(str, moves))


@dataclass(frozen=True)
class Fork:
    """A move of a finished deal, at which the reader's seat was to play."""

    past: Past
    deal: PastDeal
    index: int
    seat: Seat

    @property
    def position(self) -> Deal:
        return self.deal.start.deal.replay(self.deal.moves[: self.index])

    def computer(self, seat: Seat) -> Computer:
        """Return the computer that played a seat or, for a person, would have stood in."""
        levels = (one.level for one in self.deal.entries if one.seat is seat and one.level)
        level = next(levels, self.past.state.level_of(seat, self.deal.number))
        return Computer(level, self.deal.agreement_of(seat))


async def _find_fork(env: "Env", request: Request, table: Table, number: int, index: int) -> Fork:
    """Return a position, to someone who may review its deal."""
    past = await env.archive.reviewable(request, table)
    deal = past.finished_deal(number)
    seat = past.view_for(request.user_id, number, clock.now()).seat or ONLOOKERS_SEAT
    if index >= len(deal.entries) or deal.entries[index].seat is not seat:
        raise Refusal("refuse-unknown-button")
    return Fork(past, deal, index, seat)


class Replayer:
    """Plays the three other seats of a retry. It caches their moves, which every click needs."""

    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._moves = LRUCache[tuple[int, int, tuple[Move, ...]], Move](_REMEMBERED)

    async def play(self, fork: Fork, own: Sequence[Move]) -> Deal:
        """Play on with these moves of the seat's, up to its next choice or the end."""
        deal, left = fork.position, list(own)
        while deal.turn:
            if deal.turn is not fork.seat:
                deal = deal.play(await self._answer(fork, deal, deal.turn))
            elif len(deal.hand(fork.seat)) == 1:
                deal = deal.play(deal.legal[0])
            elif left:
                deal = deal.play(left.pop(0))
            else:
                break
        return deal

    async def _answer(self, fork: Fork, deal: Deal, seat: Seat) -> Move:
        moves, real, start = deal.moves, fork.deal.moves, fork.deal.start
        # Until the play parts from the real one, everyone does as they did.
        if list(moves) == real[: len(moves)]:
            return real[len(moves)]
        key = (fork.past.state.id, start.number, moves)
        if (move := self._moves.get(key)) is None:
            view, (level, agreement) = view_of(deal, seat, start.earlier), fork.computer(seat)
            think = partial(choose, level, view, start.seed.key, agreement)
            move = self._moves[key] = (await self._thinkers.run(think, Urgency.MOVE)).move
        return move


@routes.answer(ids.RETRY)
async def retry(env: "Env", request: Request, table: Table, number: int, index: int) -> None:
    await _play_on(env, request, table, number, index, "")


async def _play_on(
    env: "Env",
    request: Request,
    table: Table,
    number: int,
    index: int,
    path: str,
    picked: Trumps | None = None,
    high: bool = False,
) -> None:
    """`path` is the reader's moves so far. `picked` is the trumps of a bid being made."""
    fork = await _find_fork(env, request, table, number, index)
    try:
        own = _read_path(path)
        deal = await env.replayer.play(fork, own)
    except (IllegalMove, UnreadableMove):
        raise Refusal("refuse-retry-lost") from None
    if len(path) > _LONGEST_PATH and not deal.over:
        raise Refusal("refuse-retry-long")
    compose = partial(retry_message, request.style, request.person, fork, own, deal, picked, high)
    await request.show(await request.draw(compose))


play_on = routes.click("retry-move")(_play_on)


def retry_message(
    style: Style,
    person: Person,
    fork: Fork,
    own: Sequence[Move],
    deal: Deal,
    picked: Trumps | None,
    high: bool,
) -> Message:
    say, past = style.say, fork.deal
    table, view = seated(person, fork.seat, deal, past.start.earlier)
    place = (fork.past.state.id, past.number, fork.index)
    label = deal_label(say, deal.rules, past.sheet, past.number)
    told = lines(f"**{say('retry-title', deal=label)}**", *history_lines(say, table, view))
    step = next(number for number, span in enumerate(steps(past.moves)) if fork.index in span)
    ways_out = row(
        Button(say("button-retry-again"), ids.RETRY.id(*place), disabled=not own),
        Button(say("button-retry-review"), go_to.id(*place[:2], step, "retry")),
    )
    if deal.count:
        picture = deal_illustration(hand_picture, table, view, style, last_count_text)
        compared = _compared(say, fork.seat.team, deal.count.score, past.sheet.counts[-1].score)
        return message(told, picture, compared, ways_out)

    def move_id(move: Move) -> str:
        return play_on.id(*place, _write_path([*own, move]))

    if isinstance(view.auction, OpenAuction) and not view.contract:
        bid_ids = BidIds(move_id, partial(play_on.id, *place, _write_path(own)))
        picking = replace(table, picked=picked, picked_high=high)
        moves = bid_rows(picking, view.auction, style, None, bid_ids)
    else:
        moves = choice_rows(style, view, view.legal, move_id)
    return message(told, deal_illustration(hand_picture, table, view, style), *moves, ways_out)


def _compared(say: Say, team: Team, retried: Points, scored: Points) -> str:
    gain = retried.margin(team) - scored.margin(team)
    key = "retry-better" if gain > 0 else "retry-worse" if gain else "retry-same"
    new, real = (f"{score[team]}–{score[team.other]}" for score in (retried, scored))
    scores = say("retry-scores", new=new, real=real)
    return lines(say(key, points=abs(gain)), scores, small(say("retry-free")))


class AskLimits:
    def __init__(self) -> None:
        self._by_person = RateLimiter(burst=1, seconds=60)
        self._by_channel = RateLimiter(burst=3, seconds=600)

    @contextmanager
    def spend(self, request: Request) -> Iterator[None]:
        """Refuse a post that is one too many. One that fails is not counted."""
        with ExitStack() as refunds:
            for limiter, key, refusal in (
                (self._by_person, request.user_id, "refuse-puzzle-just-asked"),
                (self._by_channel, request.channel_id, "refuse-puzzle-many-asked"),
            ):
                if not limiter.take(key):
                    raise Refusal(refusal)
                refunds.callback(limiter.give_back, key)
            yield
            refunds.pop_all()


@routes.answer(ids.ASK_CHANNEL)
async def ask_channel(env: "Env", request: Request, table: Table, number: int, index: int) -> None:
    fork = await _find_fork(env, request, table, number, index)
    if not fork.past.is_public(clock.now()):
        raise Refusal("refuse-puzzle-secret")
    if len(fork.position.legal) < 2:
        raise Refusal("refuse-unknown-button")
    venues.require_postable(request)
    _require_may_write(request)
    with env.ask_limits.spend(request):
        puzzle = await env.thinkers.run(partial(_as_puzzle, fork), Urgency.LEISURE)
        tried = fork.deal.moves[index]
        puzzle_id = await env.store.ask(puzzle, tried, request.user_id, request.venue)
        stored, say = await env.store.get(puzzle_id), request.public_say
        title = say("puzzle-asked", name=escape(request.person.name))
        compose = partial(question_message, Style(say), request.person, stored, title)
        posted = await env.illustrator.draw(compose, Urgency.AWAITED, request.channel_id)
        await env.store.begin_post(puzzle_id)
        try:
            post = await request.announce(posted)
        except discord.HTTPException as error:
            if not is_temporary(error):
                await env.store.note_posted(puzzle_id, None)
            raise
        await env.store.note_posted(puzzle_id, post.message_id)
    if request.seen_by_asker_only:
        await request.tell(note(request.say("puzzle-asked-alone")))


def _require_may_write(request: Request) -> None:
    """Refuse to post for a member who could not write in the channel themself."""
    granted, channel = request.interaction.permissions, request.interaction.channel
    in_thread = isinstance(channel, discord.Thread)
    may_write = granted.send_messages_in_threads if in_thread else granted.send_messages
    if not (may_write or request.venue.tokens_only):
        raise Refusal("refuse-puzzle-read-only")


def _as_puzzle(fork: Fork) -> Puzzle:
    """Take a position out of its match, whose score and length the channel doesn't see."""
    deal = fork.position
    usual = RULE_SETS[deal.rules.name]
    rules = replace(deal.rules, duplicate=False, deal_limit=None, target=usual.target)
    alone = Deal.start(rules, deal.dealer, deal.deck).replay(deal.moves)
    agreement = Agreement(fork.deal.agreement_of(fork.seat).call)
    view, tried = view_of(alone, fork.seat), fork.deal.moves[fork.index]
    return Puzzle(alone, judge_moves(view, b"asked", agreement, [tried]), agreement)
