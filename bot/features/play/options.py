"""The options of the commands that open a table."""

from dataclasses import replace
from typing import Annotated, Literal

from discord.app_commands import Range
from pydantic import BeforeValidator, TypeAdapter

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.house_rules import NEED_A_TARGET, ignored, option_key
from bot.rule_parameters import RuleOptions, rule_parameters
from engine.game.rules import OPTIONS, RULE_SETS, BadOption, Option, OptionValue, Rules
from engine.players import Level
from render.style import Say

LevelName = Literal["easy", "medium", "hard", "expert"]
ClickedLevel = Annotated[Level, BeforeValidator(TypeAdapter(LevelName).validate_python)]
"""The type of a handler's parameter that an id fills with a level that players can choose."""
RulesName = Literal["classic", "federation", "casual", "contree", "coinche"]
_NAMES = {option.letter: name for name, option in OPTIONS.items()}


def _slash_type(option: Option) -> object:
    if option.choices:
        return Literal[*map(str, option.choices)] | None
    return (Range[int, *option.limits] if option.limits else bool) | None


with_rule_options = rule_parameters(_slash_type)


def chosen_rules(request: Request, name: str | None, options: RuleOptions) -> Rules:
    """Return a rule set as it is written, or else the server's rules, with a player's options."""
    rules = RULE_SETS[name] if name else request.server.table_rules
    return with_choices(request.say, rules, options)


def with_choices(say: Say, rules: Rules, options: RuleOptions) -> Rules:
    """Set a player's options, or refuse one by its name in their language."""
    if any(options.get(name) for name in NEED_A_TARGET):
        rules = replace(rules, deal_limit=None)
    try:
        rules = rules.with_options(**options)
    except BadOption as error:
        key, limits = option_key(error.name), OPTIONS[error.name].limits
        if limits and error.name in rules.options:
            raise Refusal(f"refuse-{key}", least=limits[0], most=limits[1]) from None
        option, rule_set = say(f"option-{key}"), say(f"choice-{rules.name}")
        raise Refusal("refuse-misfit", option=option, rules=rule_set) from None
    if unused := ignored(rules, options):
        raise Refusal("refuse-idle-option", option=say(f"option-{option_key(unused)}"))
    return rules


def clicked_rules(argument: str) -> Rules:
    """Read `rules_argument` back. An option that it doesn't give is the rule set's."""
    rule_set, *parts = argument.split("-")
    try:
        options = dict(clicked_option(part[:1], int(part[1:])) for part in parts)
        return RULE_SETS[rule_set].with_options(**options)
    except (KeyError, ValueError):
        raise Refusal("refuse-unknown-button") from None


def clicked_option(letter: str, number: int) -> tuple[str, OptionValue]:
    """Return the name and value of an option, as a control carries it."""
    try:
        name = _NAMES[letter]
        values: dict[int, OptionValue] = dict(enumerate(OPTIONS[name].choices or (False, True)))
        return name, number if OPTIONS[name].limits else values[number]
    except KeyError:
        raise Refusal("refuse-unknown-button") from None
