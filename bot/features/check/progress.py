"""The checks of a channel that this process has begun."""

from dataclasses import dataclass, field

from bot.features.check.messages import Finding, Step

_REMEMBERED = 1000


@dataclass
class Check:
    findings: dict[Step, Finding] = field(default_factory=dict)
    waiting: bool = False
    """Its buttons are up, and neither a click nor the end of the wait has come."""
    pictures: bool = True
    """Until one is refused."""

    def stop_waiting(self) -> bool:
        """Tell whether the caller is the first to end the wait, and so the one to go on."""
        waited, self.waiting = self.waiting, False
        return waited


class Checks:
    """Each check by its private message. Ended ones are kept, to recognise a late click."""

    def __init__(self) -> None:
        self._by_message: dict[int, Check] = {}

    def find(self, message_id: int) -> Check | None:
        return self._by_message.get(message_id)

    def keep(self, message_id: int, check: Check) -> None:
        self._by_message[message_id] = check
        if len(self._by_message) > _REMEMBERED:
            del self._by_message[next(iter(self._by_message))]

    def drop(self, message_id: int) -> None:
        self._by_message.pop(message_id, None)
