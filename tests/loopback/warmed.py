"""Importing this does the slow part of the bot's start, once for all the processes forked after."""

import gc

import bot.cli.logs
import bot.store.backups  # noqa: F401
from bot.application import FEATURES
from bot.client.client import _warm_up_players
from bot.features.routes import Router

Router(FEATURES)
_warm_up_players()
gc.freeze()
