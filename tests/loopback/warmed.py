"""Importing this does the slow part of the bot's start, once for all the processes forked after."""

import gc

import bot.cli.logs
import bot.store.backups  # noqa: F401
from bot.client.client import warm_up
from bot.features.routes import all_routes

all_routes()
warm_up()
gc.freeze()
