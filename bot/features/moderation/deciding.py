"""Asking a manager about a measure, and acting on their confirmation.

A button carries the whole order, so that it works after a restart, and the log's last number when
it was shown, so that it never acts twice.
"""

import unicodedata
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.moderation import log
from bot.features.moderation.aftermath import Aftermath
from bot.features.moderation.browsing import require_manager
from bot.features.moderation.forecast import Forecaster
from bot.features.moderation.log import Kind, Measure
from bot.features.moderation.moderator import Decision, Moderator, Outcome, overtaken
from bot.features.moderation.questions import answer, question
from bot.features.moderation.targets import Targets
from bot.features.rankings.bars import mark_of
from bot.features.routes import Routes
from bot.features.tournaments.permissions import prize_refusal
from bot.messages.ids import button_id
from bot.messages.message import Form
from bot.store.database import Database

routes = Routes(needs_server=True)

REASON_LENGTH = 150

What = Kind | Literal["undo"]
Pick = Annotated[str, Field(pattern=r"^(result|tournament)-[0-9]{1,18}$")]


class Order(NamedTuple):
    what: What
    target: int
    """A table, a tournament or an era; for an undoing, the entry."""
    subject_id: int
    seen: int


@dataclass
class Decisions:
    database: Database
    targets: Targets
    forecaster: Forecaster
    moderator: Moderator
    aftermath: Aftermath

    async def ask(self, request: Request, what: What, target: int, subject_id: int) -> None:
        require_manager(request)
        read, scope = self.database.read, request.scope
        order = Order(what, target, subject_id, await log.last_number(read, scope))
        decision = await self._decision(scope, order)
        await self._require_prize_rights(request, decision.measure)
        if entry := await overtaken(read, scope, decision):
            await self._answer(request, Outcome(entry, acted=False))
            return
        forecast = await self.forecaster.forecast(scope, decision)
        if what is Kind.RESET and not forecast.ratings_moved:
            raise Refusal("refuse-mod-no-ratings")
        await request.show(question(request.say, decision, forecast))

    async def confirm(self, request: Request, order: Order, reason: str | None) -> None:
        require_manager(request)
        decision = await self._decision(request.scope, order)
        await self._require_prize_rights(request, decision.measure)
        outcome = await self.moderator.decide(request.scope, decision, request.person, reason)
        if outcome.acted:
            self.aftermath.follow(request.scope)
        await self._answer(request, outcome)

    async def _require_prize_rights(self, request: Request, measure: Measure) -> None:
        for role_id in await self.targets.prizes_at_stake(request.scope, measure):
            if refusal := prize_refusal(request, role_id):
                raise refusal

    async def _answer(self, request: Request, outcome: Outcome) -> None:
        target = await self.targets.of(request.scope, outcome.entry.measure)
        await request.show(answer(request.say, outcome, target))

    async def _decision(self, scope: int, order: Order) -> Decision:
        what, target, subject_id, seen = order
        read = self.database.read
        if not isinstance(what, Kind):
            entry = await log.read_entry(read, scope, target)
            if entry is None or entry.undoes:
                raise Refusal("refuse-unknown-button")
            return Decision(entry.measure, seen, undoes=target)
        if what is Kind.RESET:
            return Decision(Measure(what, target, None), seen)
        if what in (Kind.BAR, Kind.REMOVAL):
            return Decision(Measure(what, await mark_of(read, scope, subject_id), subject_id), seen)
        if not await self.targets.counted_for(scope, subject_id, what, target):
            raise Refusal("refuse-mod-result-gone")
        return Decision(Measure(what, target, subject_id), seen)


@routes.click("mod-void")
async def ask_to_void(request: Request, user_id: int, pick: Pick, *, decisions: Decisions) -> None:
    kind, target = pick.split("-")
    await decisions.ask(request, Kind(kind), int(target), user_id)


@routes.click("mod-sanction")
async def ask_to_sanction(
    request: Request, kind: Literal["bar", "removal"], user_id: int, *, decisions: Decisions
) -> None:
    await decisions.ask(request, Kind(kind), 0, user_id)


@routes.click("mod-reset")
async def ask_to_reset(request: Request, *, decisions: Decisions, database: Database) -> None:
    query = "SELECT coalesce(max(era), 0) + 1 FROM rating_resets WHERE guild_id = ?"
    await decisions.ask(request, Kind.RESET, await database.value(query, (request.scope,)), 0)


@routes.click("mod-undo")
async def ask_to_undo(request: Request, number: int, *, decisions: Decisions) -> None:
    await decisions.ask(request, "undo", number, 0)


@routes.click("mod-confirm")
async def confirm(
    request: Request, what: What, target: int, subject_id: int, seen: int, *, decisions: Decisions
) -> None:
    await decisions.confirm(request, Order(what, target, subject_id, seen), None)


@routes.click("mod-reason", acknowledges=True)
async def ask_for_reason(
    request: Request, what: What, target: int, subject_id: int, seen: int
) -> None:
    require_manager(request)
    say, form_id = request.say, button_id("mod-explained", what, target, subject_id, seen)
    label, example = say("mod-reason-label"), say("mod-reason-example")
    await request.ask(Form(say("mod-reason-title"), form_id, label, example, REASON_LENGTH))


@routes.click("mod-explained")
async def confirm_with_reason(
    request: Request,
    what: What,
    target: int,
    subject_id: int,
    seen: int,
    typed: str,
    *,
    decisions: Decisions,
) -> None:
    if len(typed) > REASON_LENGTH:
        raise Refusal("refuse-mod-long-reason", most=REASON_LENGTH)
    await decisions.confirm(
        request, Order(what, target, subject_id, seen), _one_line(typed) or None
    )


def _one_line(typed: str) -> str:
    """Drop line breaks, control characters and direction marks, but keep an emoji whole."""
    shown = (
        char
        for char in " ".join(typed.split())
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") or char == "\u200d"
    )
    return "".join(shown).strip()
