"""`/belote tournament create`."""

from datetime import tzinfo
from typing import Literal

import discord
from discord.app_commands import Range

from bot import clock
from bot.delivery.request import Request
from bot.delivery.venues import require_postable
from bot.errors import Refusal
from bot.features.play.options import RulesName, chosen_rules
from bot.features.routes import Routes
from bot.features.tournaments.model.tournament import (
    LONGEST_NAME,
    MOST_DEALS,
    MOST_ROUNDS,
    Format,
    Plan,
)
from bot.features.tournaments.organising import OrganiserPanels
from bot.features.tournaments.panels import may_create
from bot.features.tournaments.running.director import Director
from bot.features.tournaments.running.prizes import require_givable
from bot.features.tournaments.screens.when import read_when, suggest_when
from bot.features.zones import server_zone
from bot.store.preferences import Preferences
from bot.table.people import tidy_name
from engine.tournament.standings import Ranking

routes = Routes(needs_server=True)

_USUAL = Plan()


def _zone(request: Request) -> tzinfo:
    return server_zone(request.server.time_zone, request.public_say.code)


def _suggest_when(request: Request, typed: str) -> dict[str, str]:
    return suggest_when(typed, _zone(request), clock.now(), request.say)


@routes.command("tournament create", when=_suggest_when)
async def create(
    request: Request,
    name: Range[str, 1, LONGEST_NAME] | None = None,
    when: Range[str, 1, 100] | None = None,
    format: Literal["concours", "melee"] = "concours",  # noqa: A002
    rounds: Range[int, 1, MOST_ROUNDS] = _USUAL.rounds,
    deals: Range[int, 1, MOST_DEALS] = _USUAL.deals,
    rules: RulesName | None = None,
    duplicate: bool = False,
    ranking: Literal["points", "wins"] = "points",
    weekly: bool = False,
    role: discord.Role | None = None,
    *,
    director: Director,
    panels: OrganiserPanels,
    preferences: Preferences,
) -> None:
    if not may_create(request):
        raise Refusal("evening-refuse-create")
    require_postable(request)
    if role:
        require_givable(request, role.id)
    zone = _zone(request)
    plan = Plan(
        name=tidy_name(name or "", LONGEST_NAME) or None,
        starts_at=read_when(when, zone, clock.now(), request.say) if when else None,
        format=Format(format),
        rounds=rounds,
        deals=deals,
        rules=chosen_rules(request, rules, {}),
        duplicate=duplicate,
        ranking=Ranking(ranking),
        weekly=weekly,
        role_id=role.id if role else None,
    )
    await preferences.keep_zone(request.scope, zone)
    tournament = await director.create(request.scope, request.venue, request.person, plan)
    notes = []
    if when:
        notes.append(request.say("evening-default-zone", zone=str(zone)))
    if duplicate and plan.ranking is Ranking.WINS:
        notes.append(request.say("evening-duplicate-ranks"))
    await panels.show(request, tournament, notes=notes)
