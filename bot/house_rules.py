"""How some rules stand to the rule set that they started from."""

from collections.abc import Mapping

from engine.game.rules import RULE_SETS, Rules

_IDLE_WITH_A_DEAL_LIMIT = ("target", "trick_to_win")


def option_key(name: str) -> str:
    """Return an option's name as the catalogue's keys spell it."""
    return name.replace("_", "-")


def in_force(rules: Rules) -> dict[str, int | None]:
    """Return the options that have an effect."""
    idle = _IDLE_WITH_A_DEAL_LIMIT if rules.deal_limit else ()
    return {name: value for name, value in rules.options.items() if name not in idle}


def ignored(rules: Rules, given: Mapping[str, int | None]) -> str | None:
    """Name an option that was asked for, and has no effect in the resulting rules."""
    return next((name for name in given if given[name] and name not in in_force(rules)), None)


def differences(rules: Rules) -> dict[str, int | None]:
    """Return the options in force that are not as the rule set has them."""
    usual = RULE_SETS.get(rules.name, rules).options
    return {name: value for name, value in in_force(rules).items() if value != usual[name]}


def carried_over(rules: Rules, rule_set: Rules) -> Rules:
    """Return another rule set, with those of these rules' differences that fit it."""
    kept = {name: value for name, value in differences(rules).items() if name in rule_set.options}
    return rule_set.with_options(**kept)
