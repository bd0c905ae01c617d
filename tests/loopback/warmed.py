"""Importing this does the slow part of the bot's start, once for all the processes forked after."""

import gc

import bot.cli.logs
import bot.client.client
import bot.store.backups  # noqa: F401
from bot import player_cache
from bot.application import FEATURES
from bot.features.routes import Router

Router(FEATURES)
player_cache.compile_all()
player_cache.load_at_start()
gc.freeze()
