"""The bot's services on a database, with no client."""

from bot.features.routes import all_routes
from bot.runtime.services import Services
from bot.store.database import Database


def part(database, kind):
    services = Services({Database: database})
    all_routes().install(services)
    return services[kind]
