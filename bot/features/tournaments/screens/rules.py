"""A tournament's house rules, set with the controls of a lobby's Rules panel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.play.options import RulesName, clicked_option, with_choices
from bot.features.play.rules_panel import rule_set_menus, switches
from bot.features.routes import Routes
from bot.features.tournaments.model.tournament import Plan, Status, Tournament
from bot.features.tournaments.screens.organiser import CHANGE, edit_plan
from bot.house_rules import chosen, differences, in_force, option_key, under_rule_set
from bot.messages.ids import CHOSEN
from bot.messages.message import Button, Message, lines, message, row
from bot.messages.terms import house_line, unfitting_line
from engine.game.rules import RULE_SETS, OptionValue, Rules
from render.style import Say

if TYPE_CHECKING:
    from bot.features.tournaments.env import Env

routes = Routes(needs_server=True)


def rules_screen(say: Say, tournament: Tournament) -> Message | None:
    if tournament.status is not Status.SIGN_UP:
        return None
    plan, key = tournament.plan, tournament.id
    rules, option_id = plan.table_rules, partial(set_option.id, key)
    reset_button = Button(say("button-reset-rules"), reset.id(key))
    return message(
        f"### {say('evening-rules-title')}",
        *rule_set_menus(say, rules, choose_rule_set.id(key, CHOSEN), option_id),
        *switches(say, _options(plan), option_id),
        lines(
            house_line(say, rules, length_stated=True),
            unfitting_line(say, rules, plan.house_rules),
        ),
        row(
            reset_button if plan.house_rules or differences(plan.rules) else None,
            Button(say("evening-button-no"), CHANGE.id(key)),
        ),
    )


def _options(plan: Plan) -> dict[str, OptionValue]:
    """Return the options that are the organiser's to set here."""
    fixed = ("deal_limit", "litige") if plan.duplicate else ("deal_limit",)
    return {name: one for name, one in in_force(plan.table_rules).items() if name not in fixed}


async def _change(
    env: "Env", request: Request, tournament_id: int, edit: Callable[[Plan], Rules]
) -> None:
    def change(plan: Plan) -> Plan:
        rules = edit(plan)
        choices = chosen(rules, chosen(plan.rules, plan.house_rules))
        return replace(plan, rules=rules, house_rules=choices)

    await edit_plan(env, request, tournament_id, change, rules_screen)


@routes.click("tournament-rules")
async def open_rules(env: "Env", request: Request, tournament_id: int) -> None:
    await edit_plan(env, request, tournament_id, lambda plan: plan, rules_screen)


@routes.click("tournament-rule-set")
async def choose_rule_set(
    env: "Env", request: Request, tournament_id: int, name: RulesName
) -> None:
    await _change(
        env, request, tournament_id, lambda plan: under_rule_set(name, plan.rules, plan.house_rules)
    )


@routes.click("tournament-rule")
async def set_option(
    env: "Env", request: Request, tournament_id: int, letter: str, number: int
) -> None:
    name, value = clicked_option(letter, number)

    def edit(plan: Plan) -> Rules:
        rules = with_choices(request.say, plan.rules, {name: value})
        if name not in _options(plan):
            raise Refusal(
                "refuse-tournament-option", option=request.say(f"option-{option_key(name)}")
            )
        return rules

    await _change(env, request, tournament_id, edit)


@routes.click("tournament-rules-reset")
async def reset(env: "Env", request: Request, tournament_id: int) -> None:
    def change(plan: Plan) -> Plan:
        return replace(plan, rules=RULE_SETS[plan.rules.name], house_rules={})

    await edit_plan(env, request, tournament_id, change, rules_screen)
