"""How some rules differ from the rule set that they started from."""

from collections.abc import Mapping

from engine.game.rules import RULE_SETS, OptionValue, Rules

NEED_A_TARGET = ("target", "trick_to_win")
"""The options that have no effect in a match of so many deals."""


def option_key(name: str) -> str:
    """Return an option's name as the catalogue's keys spell it."""
    return name.replace("_", "-")


def in_force(rules: Rules) -> dict[str, OptionValue]:
    """Return the options that have an effect."""
    unused = NEED_A_TARGET if rules.deal_limit else ()
    return {name: value for name, value in rules.options.items() if name not in unused}


def ignored(rules: Rules, given: Mapping[str, OptionValue]) -> str | None:
    """Name an option that was asked for, and has no effect in the resulting rules."""
    return next((name for name in given if given[name] and name not in in_force(rules)), None)


def differences(rules: Rules) -> dict[str, OptionValue]:
    """Return the options in force that are not as the rule set has them."""
    usual = RULE_SETS.get(rules.name, rules).options
    return {name: value for name, value in in_force(rules).items() if value != usual[name]}


def chosen(rules: Rules, earlier: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    """Return the options that depart from a rule set, and earlier choices not changed since."""
    usual, options = RULE_SETS[rules.name].options, rules.options
    unchanged = {
        name: value for name, value in earlier.items() if options.get(name, value) == value
    }
    return unchanged | {name: value for name, value in options.items() if value != usual[name]}


def under_rule_set(name: str, rules: Rules, earlier: Mapping[str, OptionValue]) -> Rules:
    """Return another rule set, with those of the house rules chosen so far that fit it."""
    choices, rule_set = chosen(rules, earlier), RULE_SETS[name]
    fitting = {option: value for option, value in choices.items() if option in rule_set.options}
    return rule_set.with_options(**fitting)
