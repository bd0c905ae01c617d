"""One parameter for each rule option, for the libraries that read a command's signature."""

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, TypeVar

from engine.game.rules import OPTIONS, Option, OptionValue

T = TypeVar("T")
RuleOptions = Mapping[str, OptionValue]
"""What was given for each option, or None."""
NO_OPTIONS: RuleOptions = {}


def rule_parameters(
    annotate: Callable[[Option], object],
) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """Offer a command's `options` parameter as one for each option, and gather them back."""

    def spread(command: Callable[..., T]) -> Callable[..., T]:
        @wraps(command)
        def gather(*arguments: Any, **given: Any) -> T:
            options = {name: given.pop(name, None) for name in OPTIONS}
            return command(*arguments, **given, options=options)

        signature = inspect.signature(command)
        parameters = list(signature.parameters.values())
        index = list(signature.parameters).index("options")
        parameters[index : index + 1] = (
            parameters[index].replace(name=name, default=None, annotation=annotate(option))
            for name, option in OPTIONS.items()
        )
        vars(gather)["__signature__"] = signature.replace(parameters=parameters)
        return gather

    return spread
