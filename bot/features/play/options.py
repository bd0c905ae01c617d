"""The options of the commands that open a table."""

from typing import Literal

from discord.app_commands import Range

from bot.errors import Refusal
from bot.rule_parameters import RuleOptions, rule_parameters
from engine.game.options import BadOption, Option
from engine.game.rules import OPTIONS, RULE_SETS, Rules

LevelName = Literal["easy", "medium", "hard"]
RulesName = Literal["classic", "federation", "casual"]

_NAMES = {option.letter: name for name, option in OPTIONS.items()}


def _slash_type(option: Option) -> object:
    return (Range[int, *option.limits] if option.limits else bool) | None


with_rule_options = rule_parameters(_slash_type)


def chosen_rules(name: str, options: RuleOptions) -> Rules:
    """Return a rule set with a player's options, or refuse them."""
    rules = RULE_SETS[name]
    try:
        return rules.with_options(**options)
    except BadOption as error:
        key, limits = error.name.replace("_", "-"), OPTIONS[error.name].limits
        if limits and error.name in rules.options:
            raise Refusal(f"refuse-{key}", least=limits[0], most=limits[1]) from None
        raise Refusal("refuse-misfit", option=key, rules=name) from None


def rules_argument(rules: Rules) -> str:
    """Return the rules as a button carries them: `classic-t501-d0-u1`."""
    values = ((OPTIONS[name].letter, value) for name, value in rules.options.items())
    return "-".join((rules.name, *(f"{key}{one:d}" for key, one in values if one is not None)))


def clicked_rules(argument: str) -> Rules:
    """Read `rules_argument` back. An option that an older button lacks is the rule set's."""
    rule_set, *parts = argument.split("-")
    try:
        numbers = {_NAMES[part[:1]]: int(part[1:]) for part in parts}
        options = {
            name: one if OPTIONS[name].limits else {0: False, 1: True}[one]
            for name, one in numbers.items()
        }
        return chosen_rules(rule_set, options)
    except (KeyError, ValueError):
        raise Refusal("refuse-unknown-button") from None
