"""The lobby's Rules button, and the private panel in which the host sets the rules."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.play.options import RulesName, clicked_option, with_choices
from bot.features.play.rules import explain, read_rules, save_button
from bot.features.routes import Routes
from bot.house_rules import chosen, differences, in_force, option_key, under_rule_set
from bot.messages.cards import rows_of
from bot.messages.ids import CHOSEN, option_number, rules_argument
from bot.messages.message import (
    Button,
    Form,
    Menu,
    MenuOption,
    Message,
    Part,
    Row,
    Tone,
    lines,
    message,
    row,
    small,
)
from bot.messages.terms import house_line, main_terms, unfitting_line
from bot.runtime.table import Table
from bot.table import lobby
from bot.table.state import TableState
from engine.game.rules import OPTIONS, RULE_SETS, OptionValue, Rules, Scoring
from render.style import Say

if TYPE_CHECKING:
    from bot.features.play.env import Env

routes = Routes()

# As in "1500", "1 500", "1,500" or "1500 pts", once its spaces are gone.
_POINTS = re.compile(r"(\d{1,9}|\d{1,3}[,.]\d{3})(?:points?|pts?)?", re.IGNORECASE)
_USUAL_TARGETS = (301, 501, 701, 1000, 1500, 2000, 3000)
_LONGEST_TYPED = 20
_SWITCHES_PER_ROW = 2

OptionId = Callable[[str, int], str]
"""Makes the id of a control that sets an option, from the option's letter and value."""


@routes.click("table-rules")
async def open_rules(env: "Env", request: Request, table: Table) -> None:
    if _why_not_editable(request, table.state):
        await explain(request, table.state.match.rules)
    else:
        # A host who is choosing the rules has not gone quiet.
        await table.change(lambda state: lobby.note_host_click(state, request.user_id, clock.now()))
        await _show(env, request, table)


@routes.click("rule-set")
async def choose_rule_set(env: "Env", request: Request, table: Table, name: RulesName) -> None:
    def edit(rules: Rules) -> Rules:
        return under_rule_set(name, rules, table.state.gathering.house_rules)

    await _change(env, request, table, edit)


@routes.click("rules-reset")
async def reset(env: "Env", request: Request, table: Table) -> None:
    await _change(env, request, table, lambda rules: RULE_SETS[rules.name], afresh=True)


@routes.click("rule")
async def set_option(env: "Env", request: Request, table: Table, letter: str, number: int) -> None:
    # The control carries the value that it sets, so a second tap doesn't undo the first.
    name, value = clicked_option(letter, number)

    def edit(rules: Rules) -> Rules:
        if name == "deal_limit" and not value:
            return replace(rules, deal_limit=None)
        return with_choices(request.say, rules, {name: value})

    await _change(env, request, table, edit)


@routes.click("ask-target", acknowledges=True)
async def ask_target(env: "Env", request: Request, table: Table) -> None:
    if _why_not_editable(request, table.state):
        await request.acknowledge()
        await _show(env, request, table)
    else:
        await request.ask(target_form(request.say, table.state.id))


@routes.click("typed-target")
async def set_typed_target(env: "Env", request: Request, table: Table, text: str) -> None:
    # The panel may have been taken down while its form was open.
    lobby.require_rule_setter(table.state, request.user_id)
    found = _POINTS.fullmatch("".join(unicodedata.normalize("NFKC", text).split()))

    def edit(rules: Rules) -> Rules:
        if not found:
            raise Refusal("refuse-target-not-a-number")
        return with_choices(request.say, rules, {"target": int(re.sub("[,.]", "", found[1]))})

    await _change(env, request, table, edit)


async def _change(
    env: "Env", request: Request, table: Table, edit: Callable[[Rules], Rules], afresh: bool = False
) -> None:
    """Edit the rules as they are now, whatever the clicked panel showed, then show them."""

    def step(state: TableState) -> TableState:
        lobby.require_rule_setter(state, request.user_id)
        before, rules = state.match.rules, edit(state.match.rules)
        choices = {} if afresh else chosen(rules, chosen(before, state.gathering.house_rules))
        return lobby.set_rules(state, rules, clock.now()).with_gathering(house_rules=choices)

    try:
        await table.change(step)
    except Refusal as refusal:
        await _show(env, request, table, refusal)
    else:
        await _show(env, request, table)


async def _show(env: "Env", request: Request, table: Table, refusal: Refusal | None = None) -> None:
    state, say = table.state, request.say
    locked, rules = _why_not_editable(request, state), state.match.rules
    why = locked or refusal
    notice = say(why.key, **why.values) if why else None
    save = save_button(request, rules)
    choices = state.gathering.house_rules
    panel = panel_message(say, state.id, rules, choices, notice, save, editable=locked is None)
    if locked:
        await request.show(panel)
    else:
        await env.questions.ask(
            request, panel, [state.id], lambda later: bool(_why_not_editable(request, later))
        )


def _why_not_editable(request: Request, state: TableState) -> Refusal | None:
    """Return why the asker can't change this table's rules, if they can't."""
    try:
        lobby.require_rule_setter(state, request.user_id)
    except Refusal as refusal:
        return refusal
    return None


def panel_message(
    say: Say,
    table_id: int,
    rules: Rules,
    chosen: Mapping[str, OptionValue],
    notice: str | None,
    save: Button | None,
    *,
    editable: bool,
) -> Message:
    """Show a table's rules, with their controls for one who may change them."""
    read = Button(say("button-read-rules"), read_rules.id(rules_argument(rules)))
    reset_button = Button(say("button-reset-rules"), reset.id(table_id))
    return message(
        f"### {say('panel-title')}",
        *(_controls(say, table_id, rules) if editable else ()),
        # Under the controls, which then keep their places as this text grows.
        lines(
            notice and f"⚠️ {notice}",
            " · ".join(main_terms(say, rules)),
            house_line(say, rules, length_stated=True),
            unfitting_line(say, rules, chosen) if editable else None,
            small(_advice(say, rules)) if editable else None,
        ),
        row(read, reset_button if editable and (chosen or differences(rules)) else None),
        row(save),
    )


def target_form(say: Say, table_id: int) -> Form:
    """Ask for a target that the menu lacks."""
    least, most = _limits("target")
    label = say("panel-target-label", least=least, most=most)
    custom_id = set_typed_target.id(table_id, CHOSEN)
    return Form(say("panel-target-title"), custom_id, label, "1200", _LONGEST_TYPED)


def rule_set_menus(say: Say, rules: Rules, rule_set_id: str, option_id: OptionId) -> Iterator[Menu]:
    rule_sets = (
        MenuOption(say(f"choice-{name}"), name, say(f"panel-about-{name}"), name == rules.name)
        for name in RULE_SETS
    )
    yield Menu(say("panel-rule-set"), rule_set_id, tuple(rule_sets))
    if "scoring" in rules.options:
        yield _scorings(say, rules, option_id)


def _controls(say: Say, table_id: int, rules: Rules) -> Iterator[Part]:
    option_id = partial(set_option.id, table_id)
    yield from rule_set_menus(say, rules, choose_rule_set.id(table_id, CHOSEN), option_id)
    yield _targets(say, table_id, rules)
    other, suggested = Button(say("button-other-target"), ask_target.id(table_id)), None
    if target := _suggested_target(rules):
        label = say("button-suggested-target", target=target)
        suggested = Button(label, _id(table_id, "target", target), Tone.GO)
    yield row(other, suggested)
    yield _deals(say, table_id, rules)
    yield from switches(say, in_force(rules), option_id)


def _scorings(say: Say, rules: Rules, option_id: OptionId) -> Menu:
    scorings = (
        MenuOption(
            say(f"choice-{one}"),
            str(option_number("scoring", one)),
            say(f"panel-about-{one}"),
            one is rules.scoring,
        )
        for one in Scoring
    )
    custom_id = option_id(OPTIONS["scoring"].letter, CHOSEN)
    return Menu(say("option-scoring-in-start"), custom_id, tuple(scorings))


def _advice(say: Say, rules: Rules) -> str:
    """Say what an unusual scoring does to the length of a match, or else how the panel works."""
    if rules.scoring is Scoring.BOTH or rules.deal_limit:
        return say("panel-how")
    return say("panel-deal-worth", scoring=rules.scoring, target=_suited_target(rules))


def _suited_target(rules: Rules) -> int:
    """Return the first of the menu's targets that takes as many deals as the rule set's own."""
    least = RULE_SETS[rules.name].target * rules.deal_worth
    return min(one for one in _USUAL_TARGETS if one >= least)


def _suggested_target(rules: Rules) -> int | None:
    """Return the target that suits the scoring, while the table has one that suits another."""
    if "scoring" not in rules.options or rules.deal_limit:
        return None
    others = (replace(rules, scoring=one) for one in Scoring if one is not rules.scoring)
    return _suited_target(rules) if rules.target in map(_suited_target, others) else None


def _targets(say: Say, table_id: int, rules: Rules) -> Menu:
    current = in_force(rules).get("target")
    targets = (
        MenuOption(say("panel-target", target=one), str(one), chosen=one == current)
        for one in sorted({*_USUAL_TARGETS, rules.target})
    )
    return Menu(say("panel-no-target"), _id(table_id, "target"), tuple(targets))


def _deals(say: Say, table_id: int, rules: Rules) -> Menu:
    numbers = (
        MenuOption(say("panel-deals", deals=one), str(one), chosen=one == (rules.deal_limit or 0))
        for one in range(_limits("deal_limit")[1] + 1)
    )
    return Menu(say("option-deal-limit-in-start"), _id(table_id, "deal_limit"), tuple(numbers))


def switches(say: Say, options: Mapping[str, OptionValue], option_id: OptionId) -> list[Row]:
    buttons = [
        Button(
            say("panel-on" if on else "panel-off", name=say(f"switch-{option_key(name)}")),
            option_id(OPTIONS[name].letter, int(not on)),
            Tone.MAIN if on else Tone.QUIET,
        )
        for name, on in options.items()
        if not (OPTIONS[name].limits or OPTIONS[name].choices)
    ]
    return rows_of(_SWITCHES_PER_ROW, buttons)


def _id(table_id: int, name: str, *value: int) -> str:
    return set_option.id(table_id, OPTIONS[name].letter, *value)


def _limits(name: str) -> tuple[int, int]:
    limits = OPTIONS[name].limits
    assert limits
    return limits
