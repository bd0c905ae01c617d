"""The lobby's Rules button, and the controls of the panel that it gives the host."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace

from bot import clock
from bot.delivery.open_questions import OpenQuestions
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.play.options import RulesName, clicked_option, with_choices
from bot.features.play.reading import explain, save_button
from bot.features.play.rules_panel_message import panel_message, target_form
from bot.features.routes import Routes
from bot.house_rules import carried_over, chosen
from bot.runtime.table import Table
from bot.table import lobby
from bot.table.state import TableState
from engine.game.rules import RULE_SETS, Rules

routes = Routes()

# As in "1500", "1 500", "1,500" or "1500 pts", once its spaces are gone.
_POINTS = re.compile(r"(\d{1,9}|\d{1,3}[,.]\d{3})(?:points?|pts?)?", re.IGNORECASE)


@routes.click("table-rules")
async def open_rules(request: Request, table: Table, *, questions: OpenQuestions) -> None:
    if _refusal(request, table.state):
        await explain(request, table.state.match.rules)
    else:
        # A host who is choosing the rules has not gone quiet.
        await table.change(lambda state: lobby.note_host(state, request.user_id, clock.now()))
        await _show(request, table, questions)


@routes.click("rule-set")
async def choose_rule_set(
    request: Request, table: Table, name: RulesName, *, questions: OpenQuestions
) -> None:
    def edit(rules: Rules) -> Rules:
        return carried_over(chosen(rules, table.state.gathering.house_rules), RULE_SETS[name])

    await _change(request, table, questions, edit)


@routes.click("rules-reset")
async def reset(request: Request, table: Table, *, questions: OpenQuestions) -> None:
    await _change(request, table, questions, lambda rules: RULE_SETS[rules.name], afresh=True)


@routes.click("rule")
async def set_option(
    request: Request, table: Table, letter: str, number: int, *, questions: OpenQuestions
) -> None:
    # The control carries the value that it sets, so a second tap doesn't undo the first.
    name, value = clicked_option(letter, number)

    def edit(rules: Rules) -> Rules:
        if name == "deal_limit" and not value:
            return replace(rules, deal_limit=None)
        return with_choices(request.say, rules, {name: value})

    await _change(request, table, questions, edit)


@routes.click("ask-target", acknowledges=True)
async def ask_target(request: Request, table: Table, *, questions: OpenQuestions) -> None:
    if _refusal(request, table.state):
        await request.acknowledge()
        await _show(request, table, questions)
    else:
        await request.ask(target_form(request.say, table.state.id))


@routes.click("typed-target")
async def set_typed_target(
    request: Request, table: Table, text: str, *, questions: OpenQuestions
) -> None:
    # The panel may have been taken down while its form was open.
    lobby.require_rule_setter(table.state, request.user_id)
    found = _POINTS.fullmatch("".join(unicodedata.normalize("NFKC", text).split()))

    def edit(rules: Rules) -> Rules:
        if not found:
            raise Refusal("refuse-target-not-a-number")
        return with_choices(request.say, rules, {"target": int(re.sub("[,.]", "", found[1]))})

    await _change(request, table, questions, edit)


async def _change(
    request: Request,
    table: Table,
    questions: OpenQuestions,
    edit: Callable[[Rules], Rules],
    *,
    afresh: bool = False,
) -> None:
    """Edit the rules as they are now, whatever the clicked panel showed, then show them."""

    def step(state: TableState) -> TableState:
        lobby.require_rule_setter(state, request.user_id)
        before, rules = state.match.rules, edit(state.match.rules)
        kept = {} if afresh else chosen(rules, chosen(before, state.gathering.house_rules))
        return lobby.set_rules(state, rules, clock.now()).with_gathering(house_rules=kept)

    try:
        await table.change(step)
    except Refusal as refusal:
        await _show(request, table, questions, refusal)
    else:
        await _show(request, table, questions)


async def _show(
    request: Request, table: Table, questions: OpenQuestions, refusal: Refusal | None = None
) -> None:
    state, say = table.state, request.say
    barred, rules = _refusal(request, state), state.match.rules
    why = barred or refusal
    notice = say(why.key, **why.values) if why else None
    save = save_button(request, rules)
    kept = state.gathering.house_rules
    panel = panel_message(say, state.id, rules, kept, notice, save, editable=not barred)
    if barred:
        await request.show(panel)
    else:
        await questions.ask(request, panel, [state.id], lambda now: bool(_refusal(request, now)))


def _refusal(request: Request, state: TableState) -> Refusal | None:
    """Return why the asker can't change this table's rules, if they can't."""
    try:
        lobby.require_rule_setter(state, request.user_id)
    except Refusal as refusal:
        return refusal
    return None
