"""The options of the commands that open a table."""

from typing import Literal

from discord.app_commands import Range

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.rule_parameters import RuleOptions, idle_options, rule_parameters
from engine.game.options import BadOption, Option
from engine.game.rules import OPTIONS, RULE_SETS, Rules

LevelName = Literal["easy", "medium", "hard"]
RulesName = Literal["classic", "federation", "casual", "contree", "coinche"]

_NAMES = {option.letter: name for name, option in OPTIONS.items()}


def _slash_type(option: Option) -> object:
    return (Range[int, *option.limits] if option.limits else bool) | None


with_rule_options = rule_parameters(_slash_type)


def chosen_rules(request: Request, name: str | None, options: RuleOptions) -> Rules:
    """Return a rule set, or else the server's rules, with a player's options; or refuse them."""
    say = request.say
    rules = RULE_SETS[name or request.server.rules]
    try:
        rules = rules.with_options(**options)
    except BadOption as error:
        key, limits = _key(error.name), OPTIONS[error.name].limits
        if limits and error.name in rules.options:
            raise Refusal(f"refuse-{key}", least=limits[0], most=limits[1]) from None
        option, rule_set = say(f"option-{key}"), say(f"choice-{rules.name}")
        raise Refusal("refuse-misfit", option=option, rules=rule_set) from None
    if idle := [one for one in idle_options(rules) if options.get(one)]:
        raise Refusal("refuse-idle-option", option=say(f"option-{_key(idle[0])}"))
    return rules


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
        return RULE_SETS[rule_set].with_options(**options)
    except (KeyError, ValueError):
        raise Refusal("refuse-unknown-button") from None


def _key(name: str) -> str:
    return name.replace("_", "-")
