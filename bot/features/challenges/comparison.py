"""Compare: where two people's play of a deal parted, and what it cost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.challenges.challenge import SEAT, Challenge, Contender, DealScore
from bot.features.challenges.results import FieldNames, deal_summary
from bot.features.learning.commentary import comparison_text, move_name, readers_own
from bot.features.learning.past import PastDeal
from bot.features.routes import Routes
from bot.messages import ids
from bot.messages.ids import CHOSEN
from bot.messages.message import Button, Menu, MenuOption, Message, Tone, lines, message, row, small
from bot.messages.text import margin_text
from bot.messages.text_table import deal_illustration
from bot.runtime.pool import Urgency
from bot.table.view import TableView
from engine.coaching.comparison import Comparison, compare
from engine.game.moves import Move
from engine.game.view import View
from render import hand_picture
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.challenges.env import Env

routes = Routes()

_MOST_RIVALS = 25
"""What a menu holds."""


class Parting(NamedTuple):
    """The first move of a deal that two people's tables didn't share."""

    view: View
    """What both people knew."""
    own: Move
    other: Move
    proof: Comparison | None
    """What the better of the two gains, if both judges find that one is."""


def _comparable(field: Sequence[Contender]) -> list[Contender]:
    """A forgotten person's score stays, but not their play."""
    return [one for one in field if one.deals and one.table_id and one.counts]


def compare_button(say: Say, challenge: Challenge, field: Sequence[Contender]) -> Button | None:
    button = Button(say("button-compare"), open_comparison.id(challenge.id))
    return button if _comparable(field)[1:] else None


def parting(own: PastDeal, other: Sequence[Move]) -> Parting | None:
    for index, (first, second) in enumerate(zip(own.moves, other, strict=False)):
        if first != second:
            view, proof = own.view(SEAT, index), None
            # Only an upgrade between the two attempts makes a computer the first to differ.
            if view.turn is SEAT:
                both = (compare(view, *pair) for pair in ((first, second), (second, first)))
                proof = next((one for one in both if one.proven), None)
            return Parting(view, first, second, proof)
    return None


async def _comparison(
    env: "Env", request: Request, challenge_id: int, number: int | None, rival_id: int | None
) -> Message:
    challenge = await env.store.find(challenge_id, request.venue)
    env.posts.note_click(request, challenge)
    own = await env.store.contender(challenge.id, request.user_id)
    if own is None or own.table_id is None or not own.ended:
        closed = challenge.closed and not (own and own.begun)
        raise Refusal("refuse-compare-stranger" if closed else "refuse-compare-early")
    field = await env.store.contenders(challenge.id, own.division)
    rivals = [one for one in _comparable(field) if one.table_id != own.table_id]
    if not (rivals and own.deals):
        erased = own.deals and any(one.deals and one.person.forgotten for one in field)
        raise Refusal("refuse-compare-forgotten" if erased else "refuse-compare-alone")
    rival = next((one for one in rivals if one.table_id == rival_id), rivals[0])
    pairs = list(zip(own.deals, rival.deals or (), strict=False))
    if number is None:
        gaps = [abs(ours.margin - theirs.margin) for ours, theirs in pairs]
        number = gaps.index(max(gaps)) + 1
    number = min(max(number, 1), len(pairs))
    table = await env.tables.find(own.table_id, request.venue, request.user_id)
    past = await env.archive.reviewable(request, table)
    deal, theirs = past.deal(number), await env.table_store.deals(rival.table_id or 0)
    if not deal.replayable or len(theirs) < number:
        raise Refusal("log-unplayable")
    other_moves = [entry.move for entry in theirs[number - 1]]
    parted = await env.thinkers.run(partial(parting, deal, other_moves), Urgency.LEISURE)
    seen = past.view_for(request.user_id, number, clock.now())
    screen = _Screen(challenge, rival, rivals, pairs, number, parted)
    return await request.draw(partial(screen.message, request.style, seen), Urgency.LEISURE)


class _Screen(NamedTuple):
    challenge: Challenge
    rival: Contender
    rivals: Sequence[Contender]
    pairs: Sequence[tuple[DealScore, DealScore]]
    number: int
    parted: Parting | None

    def message(self, style: Style, table: TableView) -> Message:
        say, names = style.say, FieldNames(style.say, self.rivals)
        name, key, picture = names(self.rival), self.rival.table_id or 0, None
        if self.parted:
            before = replace(table, counted=False, authors=(), claimer=None)
            picture = deal_illustration(hand_picture, before, self.parted.view, style)

        def turn(label: str, deal: int) -> Button | None:
            exists = 1 <= deal <= len(self.pairs)
            custom_id = show_comparison.id(self.challenge.id, deal, key)
            return Button(say(label, deal=str(deal)), custom_id, Tone.MAIN) if exists else None

        options = tuple(
            MenuOption(names.plate(one).name, str(one.table_id), chosen=one is self.rival)
            for one in self.rivals[:_MOST_RIVALS]
        )
        chosen = choose_rival.id(self.challenge.id, self.number, CHOSEN)
        return message(
            f"### {say('parting-title', deal=self.number, deals=self.challenge.deals, name=name)}",
            picture,
            lines(*self._moves(say, name)),
            lines(*self._scores(say, name)),
            Menu(say("parting-choose"), chosen, options) if len(options) > 1 else None,
            row(
                turn("button-deal-before", self.number - 1),
                turn("button-deal-after", self.number + 1),
                Button(say("button-review"), ids.REVIEW_DEAL.id(table.id, self.number)),
            ),
        )

    def _moves(self, say: Say, name: str) -> Iterator[str]:
        if self.parted is None:
            yield say("parting-none")
            return
        view, own, other, proof = self.parted
        trick = len(view.tricks) + 1
        where = say("parting-trick", number=trick) if view.contract else say("parting-bidding")
        if view.turn is not SEAT:
            yield say("parting-computer", where=where)
            return
        ours, theirs = move_name(say, view, own), move_name(say, view, other)
        yield say("parting-moves", where=where, own=ours, other=theirs, name=name)
        if proof:
            yield small(comparison_text(say, view, proof, readers_own(say)))
        else:
            yield small(say("parting-close"))

    def _scores(self, say: Say, name: str) -> Iterator[str]:
        ours, theirs = self.pairs[self.number - 1]
        for who, deal in ((say("parting-you"), ours), (name, theirs)):
            summary = deal_summary(say, self.challenge.rules, deal)
            yield say("parting-score", name=who, margin=margin_text(deal.margin), summary=summary)
        gap = ours.margin - theirs.margin
        way = "won" if gap > 0 else "lost" if gap else "level"
        yield say("parting-gap", way=way, points=abs(gap), name=name)


@routes.click("parting")
async def open_comparison(env: "Env", request: Request, challenge_id: int) -> None:
    await request.tell(await _comparison(env, request, challenge_id, None, None))


async def _show(env: "Env", request: Request, challenge_id: int, number: int, rival: int) -> None:
    await request.show(await _comparison(env, request, challenge_id, number, rival))


show_comparison = routes.click("parting-deal")(_show)
choose_rival = routes.click("parting-rival")(_show)
