"""The bot's services on a database, with no client."""

from bot.application import wire
from bot.settings import Settings


def part(database, kind):
    return wire(Settings.model_construct(), None, database)[kind]
