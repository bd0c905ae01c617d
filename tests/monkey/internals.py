"""All that the monkey knows of the bot's insides. No other file here imports from `bot`."""

import json
import secrets
import sys
from functools import partial

from bot import create_bot, language
from bot.delivery.sender import Budget
from bot.demo.simulation import Simulation
from bot.features.puzzles import stock
from engine import View
from engine.players import hard
from engine.players.strategy import Strategy
from render import Picture, warming
from tests.bot.one_thread import use_one_thread

LANGUAGES = [language(code) for code in ("en", "fr")]
_NO_DELAY = 1.5e-6
_CAPTION = b"\nthis picture shows "


class _Simulation(Simulation):
    """Nothing in it waits for the real clock."""

    def _schedule_timer(self, record, *rest, **named):
        # simcord puts a timer with no delay a microsecond ahead.
        if record.when - self._virtual_time < _NO_DELAY:
            record.when = self._virtual_time
            super()._schedule_timer(record, *rest, **named)

    async def _settle_internal(self, **named):
        await super()._settle_internal(**named | {"idle": 0.002})


def start_simulation(monkeypatch):
    env, spend = _Simulation(create_bot()), Budget.spend

    # simcord waits for ever on a task that queues behind a sleeping one, unless it is told.
    def queue(budget):
        return env.external_wait(spend(budget), reason="the limit on requests")

    monkeypatch.setattr(Budget, "spend", queue)
    return env


async def restart(env, down):
    await stop_bot(env)
    env.backend.advance_clock(down)
    await env.restart_bot(create_bot())


async def stop_bot(env):
    await env.bot.app.close()


def make_repeatable(monkeypatch, chance):
    """Draw the bot's secrets from a seed, and let the seed decide its races instead of threads."""
    monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)
    use_one_thread(monkeypatch, chance.randint)


def make_hard_quick(monkeypatch):
    """Have all who search play as Medium, and rate Medium's move above the others in reviews."""

    def appraise(situation, moves):
        return {move: 100.0 * (move == situation.usual.move) for move in situation.view.legal}

    monkeypatch.setattr(Strategy, "choose", lambda _, situation: situation.usual)
    monkeypatch.setattr(hard, "appraise", appraise)
    # With that judge, a search for a puzzle that Medium fails would never end.
    monkeypatch.setattr(stock, "RESERVE", {})


def caption_pictures(monkeypatch, *, drawn):
    """End each picture with the cards that its painter was given. Unless `drawn`, that is all."""

    def captioned(paint, *arguments, **named):
        picture = paint(*arguments, **named) if drawn else Picture(b"", "jpg")
        caption = {}
        if isinstance(view := arguments[0], View):
            hands = (view.hand, *(view.face_up or {}).values())
            caption = {"deal": view.number, "cards": [str(card) for one in hands for card in one]}
        return Picture(picture.data + _CAPTION + json.dumps(caption).encode(), picture.extension)

    # Making a client imports every module that draws.
    create_bot()
    for module in [one for name, one in sys.modules.items() if name.startswith("bot.")]:
        for name, value in list(vars(module).items()):
            if name.endswith("_picture") and getattr(value, "__module__", "").startswith("render"):
                monkeypatch.setattr(module, name, partial(captioned, value))
    monkeypatch.setattr(warming, "warm_up", lambda styles: None)


def read_caption(data):
    _, found, caption = data.rpartition(_CAPTION)
    return json.loads(caption) if found else {}
