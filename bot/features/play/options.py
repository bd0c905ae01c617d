"""The options of the commands that open a table."""

from typing import Literal

from discord.app_commands import Range

from bot.errors import Refusal
from engine.game.rules import MAX_TARGET, MIN_TARGET, RULE_SETS, Rules

LevelName = Literal["easy", "medium", "hard"]
RulesName = Literal["classic", "federation", "casual"]
Target = Range[int, MIN_TARGET, MAX_TARGET]


def chosen_rules(
    name: str, target: int | None, declarations: bool | None, undertrump: bool | None
) -> Rules:
    """Return a rule set with a player's options, or refuse them."""
    if name not in RULE_SETS:
        raise Refusal("refuse-unknown-button")
    if target is not None and not MIN_TARGET <= target <= MAX_TARGET:
        raise Refusal("refuse-target", least=MIN_TARGET, most=MAX_TARGET)
    return RULE_SETS[name].with_options(
        target=target, declarations=declarations, undertrump=undertrump
    )


def rules_arguments(rules: Rules) -> tuple[str, int, int, int]:
    """Return what a button carries for `chosen_rules` to read back."""
    return rules.name, rules.target, int(rules.declarations), int(rules.undertrump)
