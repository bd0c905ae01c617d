"""How long to wait before trying again, as tenacity works it out."""

from tenacity import RetryCallState, Retrying, wait_exponential
from tenacity.wait import wait_base

DOUBLING: wait_base = wait_exponential(max=30)
# With those waits, about a quarter of an hour in all.
RETRIES = 34


class Backoff:
    """Counts failures in a row. The caller waits, so that a click can cut the wait short."""

    def __init__(self, waits: wait_base | None = None, retries: int | None = None) -> None:
        self._waits = waits or DOUBLING
        self._retries = retries or RETRIES
        self.failures = 0

    @property
    def exhausted(self) -> bool:
        return self.failures >= self._retries

    def fail(self) -> float:
        """Count a failure, and return the seconds to wait."""
        state = RetryCallState(Retrying(), None, (), {})
        state.attempt_number = self.failures = self.failures + 1
        return self._waits(state)
