"""`/belote settings`."""

from datetime import date
from typing import TYPE_CHECKING, Literal

import discord
from discord.app_commands import Range

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.boards.podiums import read_results_channel
from bot.features.daily.days import GameName
from bot.features.gathering.finding_players import read_ping_role
from bot.features.play.options import LevelName, RulesName, clicked_rules
from bot.features.routes import Routes
from bot.features.settings.player import AUTOMATIC, LanguageName
from bot.features.zones import read_zone, suggest_zones
from bot.house_rules import differences
from bot.messages import ids
from bot.messages.message import Button, Message, lines, message, row, small
from bot.messages.terms import house_line
from bot.runtime.timings import PACES
from engine.players import Level

if TYPE_CHECKING:
    from bot.features.settings.env import Env

routes = Routes(needs_server=True)

PaceName = Literal["quick", "normal", "slow"]

_SHORTEST_CLOCK, _LONGEST_CLOCK = 20, 300
_Seconds = Range[int, _SHORTEST_CLOCK, _LONGEST_CLOCK]


async def _save(
    env: "Env", request: Request, changes: dict[str, object], daily: GameName | None = None
) -> Message:
    """Store the changes, and return the message that shows the settings."""
    if "language" in changes:
        await env.day_settings.store_implied_zone(request)
    if changes:
        await env.day_settings.store_today(request)
        await env.preferences.change_server(request.scope, **changes)
    if "league" in changes:
        await env.league.show_switch(request.scope)
    if daily:
        await env.day_settings.choose_game(request, daily)
    say, server, section = request.say, request.server, await env.day_settings.section(request)
    pace = next((name for name, seconds in PACES.items() if seconds == server.pace), "normal")
    role = server.call_role and f"<@&{server.call_role}>"
    role_warning, role_buttons = env.ping_roles.section(request)
    stop_podiums = Button(say("button-no-podium"), no_podium.id())
    return message(
        lines(
            f"### {say('settings-title')}",
            say("settings-saved") if changes or daily else None,
            say("settings-language", value=say(f"choice-{server.language or AUTOMATIC}")),
            section.zone,
            section.channel,
            section.game,
            say("settings-rules", value=say(f"choice-{server.rules}")),
            house_line(say, server.table_rules),
            say("settings-level", value=say(f"choice-{server.level}")),
            say("settings-clock", value=server.clock),
            say("settings-pace", value=say(f"choice-{pace}")),
            say("settings-league-on" if server.league else "settings-league-off"),
            say("settings-call-role", value=role or say("settings-no-role")),
        ),
        section.podium_warnings,
        role_warning,
        lines(section.day_end, small(say("settings-how"))),
        row(section.repost_button, stop_podiums if server.results_channel else None),
        role_buttons,
    )


def _suggest_zones(_: Request, typed: str) -> dict[str, str]:
    return {zone: zone for zone in suggest_zones(typed)}


@routes.command("settings", time_zone=_suggest_zones)
async def settings(
    env: "Env",
    request: Request,
    language: LanguageName | None = None,
    time_zone: str | None = None,
    results_channel: discord.TextChannel | None = None,
    rules: RulesName | None = None,
    level: LevelName | None = None,
    turn_clock: _Seconds | None = None,
    pace: PaceName | None = None,
    daily: GameName | None = None,
    call_role: discord.Role | None = None,
    league: bool | None = None,
) -> None:
    request.require_manager()
    given = {
        "time_zone": None if time_zone is None else read_zone(request, time_zone),
        "results_channel": results_channel and read_results_channel(request, results_channel),
        "rules": rules,
        "level": level and Level(level),
        "clock": None if turn_clock is None else _valid_turn_clock(turn_clock),
        "call_role": call_role and read_ping_role(request, call_role),
    }
    changes: dict[str, object] = {name: value for name, value in given.items() if value}
    if results_channel:
        changes["results_chosen"] = True
    if league is not None:
        changes["league"] = league
    if rules:
        changes["house_rules"] = {}
    if language:
        changes["language"] = None if language == AUTOMATIC else language
    if pace:
        changes["pace"] = PACES[pace]
    await request.tell(await _save(env, request, changes, daily))


@routes.answer(ids.SAVE_RULES)
async def save_rules(env: "Env", request: Request, rules: str) -> None:
    request.require_manager()
    new_rules = clicked_rules(rules)
    changes: dict[str, object] = {"rules": new_rules.name, "house_rules": differences(new_rules)}
    await request.tell(await _save(env, request, changes))


@routes.click("no-podium")
async def no_podium(env: "Env", request: Request) -> None:
    request.require_manager()
    await request.show(await _save(env, request, {"results_channel": None, "results_chosen": True}))


@routes.answer(ids.CREATE_CALL_ROLE)
async def create_call_role(env: "Env", request: Request) -> None:
    request.require_manager()
    role = await env.ping_roles.own_role(request)
    await request.show(await _save(env, request, {"call_role": role.id}))


@routes.answer(ids.NO_CALL_ROLE)
async def no_call_role(env: "Env", request: Request) -> None:
    request.require_manager()
    await request.show(await _save(env, request, {"call_role": None}))


@routes.answer(ids.POST_PODIUM)
async def post_podium(env: "Env", request: Request, day: date) -> None:
    request.require_manager()
    await env.day_settings.repost_podiums(request, day)
    await request.show(await _save(env, request, {}))


def _valid_turn_clock(seconds: int) -> int:
    if not _SHORTEST_CLOCK <= seconds <= _LONGEST_CLOCK:
        raise Refusal("refuse-turn-clock", least=_SHORTEST_CLOCK, most=_LONGEST_CLOCK)
    return seconds
