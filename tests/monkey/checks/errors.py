"""The bot logs no error and raises nothing."""

import logging
import re
import traceback

from tests.monkey.parts import Fault, Part

part = Part()

# The bot only warns of a payload that Discord refuses, but no accident explains one.
_BAD_PAYLOAD = re.compile(r"\b(50035|50006)\b")


class _Listener(logging.Handler):
    def __init__(self, listen):
        super().__init__()
        self.listen = listen

    def emit(self, record):
        self.listen(record, self.format(record))


def listen_to_logs(monkey, listen):
    """Call `listen(record, text)` for all that the bot logs, and for its libraries' warnings."""
    root, own, listener = logging.getLogger(), logging.getLogger("bot"), _Listener(listen)
    monkey.cleanups.callback(own.setLevel, own.level)
    monkey.cleanups.callback(root.removeHandler, listener)
    own.setLevel(logging.DEBUG)
    root.addHandler(listener)


@part.setup
def no_error_is_logged(monkey):
    def listen(record, text):
        if record.levelno >= logging.ERROR or record.exc_info or _BAD_PAYLOAD.search(text):
            monkey.fail(Fault("logged error", re.sub(r"\d+", "N", record.getMessage()), text))

    listen_to_logs(monkey, listen)


@part.check
def nothing_is_raised(monkey):
    for error in monkey.env.errors_since(monkey.notes.get("errors", 0)):
        yield Fault("logged error", repr(error), "".join(traceback.format_exception(error)))
    monkey.notes["errors"] = monkey.env.error_cursor
