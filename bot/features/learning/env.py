"""The tutor, logs, reviews and history help people learn from their games. Their services."""

from dataclasses import dataclass

from bot.delivery.hands import Hands
from bot.features.learning import history, log, review, tutor
from bot.features.learning.past import Archive
from bot.features.learning.review_queue import ReviewQueue
from bot.features.learning.store import HistoryStore
from bot.features.routes import Feature
from bot.runtime.pool import Thinkers


@dataclass
class Env:
    history_store: HistoryStore
    archive: Archive
    review_queue: ReviewQueue

    hands: Hands
    thinkers: Thinkers


FEATURE = Feature(Env, [history.routes, log.routes, review.routes, tutor.routes])
