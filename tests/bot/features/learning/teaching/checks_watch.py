"""The watched game says what a computer's own view bears out, with the table's own plumbing."""

from dataclasses import replace

from bot.features.watch.game import watch_text
from tests.bot.features.learning.teaching.hearing import speaker

CATALOGUES = []


@speaker(share=0.03)
def watched_moves(say, game, random):
    chosen = [index for index, choice in enumerate(game.choices) if choice]
    for index in random.sample(chosen, min(len(chosen), 1)):
        at = game.scene(index, reader=None)
        # What is said of the usual move has a speaker of its own.
        last = {
            "last_choice": replace(at.choice, overruled=None),
            "last_view": game.view(at.seat, index),
        }
        table = game.table(None, index + 1, view=game.view(None, index + 1, face_up=True), **last)
        yield watch_text(say, table, table.view), at
