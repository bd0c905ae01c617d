"""The host's log: one line an event, and never a token, a seed or a card."""

import logging
import re
import sqlite3
import traceback

from bot.delivery.failures import FAILURES, describe

# The second part of these addresses is an interaction's token.
_TOKEN_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


class DiscreetFormatter(logging.Formatter):
    """Tells where an error came from, but not what it says: its text may quote a hand."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        # asyncio adds lines that quote a task's arguments and its error.
        text = record.getMessage()
        record.message = text.partition("\n")[0] if record.name == "asyncio" else text
        record.asctime = self.formatTime(record, self.datefmt)
        line = self.formatMessage(record)
        if record.exc_info and (error := record.exc_info[1]):
            line += _error_details(error)
        return _TOKEN_IN_ADDRESS.sub(r"\1…", line.replace(self._token, "…"))


def start_logging(token: str) -> None:
    """Log to standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("discord").setLevel(logging.WARNING)


def _error_details(error: BaseException) -> str:
    if isinstance(error, sqlite3.OperationalError):
        return f" ({error})"
    if isinstance(error, FAILURES):
        return f" ({describe(error)})"
    frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    cause = _error_details(error.__cause__) if error.__cause__ else ""
    return f" ({type(error).__name__})\n{frames}{cause and f'{chr(10)}caused by{cause}'}"
