"""The private panel in which a lobby's host sets its rules."""

from collections.abc import Iterator, Mapping

from bot.house_rules import differences, in_force, option_key
from bot.messages.ids import button_id, rules_argument
from bot.messages.message import (
    Button,
    Form,
    Menu,
    Message,
    Option,
    Part,
    Row,
    Tone,
    lines,
    message,
    row,
    small,
)
from bot.messages.terms import house_line, main_terms, unfitting_line
from engine.game.rules import OPTIONS, RULE_SETS, Rules
from render.style import Say

_USUAL_TARGETS = (301, 501, 701, 1000, 1500, 2000, 3000)
_LONGEST_TYPED = 20
_SWITCHES_A_ROW = 2


def panel_message(
    say: Say,
    table_id: int,
    rules: Rules,
    chosen: Mapping[str, int | None],
    notice: str | None,
    save: Button | None,
    *,
    editable: bool,
) -> Message:
    """Show a table's rules, with their controls for one who may change them."""
    read = Button(say("button-read-rules"), button_id("read-rules", rules_argument(rules)))
    reset = Button(say("button-reset-rules"), button_id("rules-reset", table_id))
    return message(
        f"### {say('panel-title')}",
        *(_controls(say, table_id, rules) if editable else ()),
        # Under the controls, which then keep their places as this text grows.
        lines(
            notice and f"⚠️ {notice}",
            " · ".join(main_terms(say, rules)),
            house_line(say, rules, length_stated=True),
            unfitting_line(say, rules, chosen) if editable else None,
            small(say("panel-how")) if editable else None,
        ),
        row(read, reset if editable and (chosen or differences(rules)) else None),
        row(save),
    )


def target_form(say: Say, table_id: int) -> Form:
    """Ask for a target that the menu lacks."""
    least, most = _limits("target")
    label = say("panel-target-label", least=least, most=most)
    custom_id = button_id("typed-target", table_id)
    return Form(say("panel-target-title"), custom_id, label, "1200", _LONGEST_TYPED)


def _controls(say: Say, table_id: int, rules: Rules) -> Iterator[Part]:
    rule_sets = (
        Option(say(f"choice-{name}"), name, say(f"panel-about-{name}"), name == rules.name)
        for name in RULE_SETS
    )
    yield Menu(say("panel-rule-set"), button_id("rule-set", table_id), tuple(rule_sets))
    yield _targets(say, table_id, rules)
    yield row(Button(say("button-other-target"), button_id("ask-target", table_id)))
    yield _deals(say, table_id, rules)
    yield from _switches(say, table_id, rules)


def _targets(say: Say, table_id: int, rules: Rules) -> Menu:
    current = in_force(rules).get("target")
    targets = (
        Option(say("panel-target", target=one), str(one), chosen=one == current)
        for one in sorted({*_USUAL_TARGETS, rules.target})
    )
    return Menu(say("panel-no-target"), _id(table_id, "target"), tuple(targets))


def _deals(say: Say, table_id: int, rules: Rules) -> Menu:
    numbers = (
        Option(say("panel-deals", deals=one), str(one), chosen=one == (rules.deal_limit or 0))
        for one in range(_limits("deal_limit")[1] + 1)
    )
    return Menu(say("option-deal-limit-in-start"), _id(table_id, "deal_limit"), tuple(numbers))


def _switches(say: Say, table_id: int, rules: Rules) -> Iterator[Row]:
    buttons = [
        Button(
            say("panel-on" if on else "panel-off", name=say(f"switch-{option_key(name)}")),
            _id(table_id, name, int(not on)),
            Tone.MAIN if on else Tone.QUIET,
        )
        for name, on in in_force(rules).items()
        if not OPTIONS[name].limits
    ]
    for first in range(0, len(buttons), _SWITCHES_A_ROW):
        yield row(*buttons[first : first + _SWITCHES_A_ROW])


def _id(table_id: int, name: str, *value: int) -> str:
    return button_id("rule", table_id, OPTIONS[name].letter, *value)


def _limits(name: str) -> tuple[int, int]:
    limits = OPTIONS[name].limits
    assert limits
    return limits
