"""Each key that the source puts together, with the values that can fill its gap.

A new f-string key takes a line here. Give the enum where there is one, so that the line keeps up.
"""

from typing import get_args

from bot.features.check.report import CheckStep, StepStatus
from bot.features.course.steps import POSITIONS, Lesson
from bot.features.daily.days import Period
from bot.features.moderation.log_store import MeasureKind as Measures
from bot.features.play.glossary import Page as GlossaryPage
from bot.features.play.rules import WORDED_IN_PLACE
from bot.features.rankings.rating import Reduction
from bot.features.rankings.sanction_store import Sanction
from bot.features.tournaments.screens.planning import Length, Typed
from bot.house_rules import option_key
from bot.languages import CODES
from bot.messages.message import NoPictures
from bot.store.preferences import OwnPace
from bot.table.outcome import Result
from bot.table.people import Phrase
from bot.table.terms import Obstacle
from engine.coaching.auction import Meaning
from engine.coaching.explaining import CLAIM_NAMES
from engine.coaching.gains import GainKind
from engine.coaching.judging import Slip
from engine.coaching.prospects import Outlook
from engine.coaching.readings import Deed
from engine.game.cards import Rank, Suit, Trumps
from engine.game.declarations import AnnouncementKind
from engine.game.moves import Breach, Double
from engine.game.rules import OPTIONS, RULE_SETS, Scoring
from engine.game.scoring import Outcome, Source
from engine.game.seats import Seat, Team
from engine.game.trick import Duty
from engine.players import Convention, Level
from engine.tally import Ground


def names(members):
    return [member.name.lower().replace("_", "-") for member in members]


def but(members, *left_out):
    return [member for member in members if member not in left_out]


COURTS = [rank for rank in Rank if rank > Rank.TEN]
PLAYED = but(Outcome, Outcome.PASSED)
OPTION_KEYS = {name.replace("_", "-"): option for name, option in OPTIONS.items()}
SWITCHES = [key for key, option in OPTION_KEYS.items() if not (option.limits or option.choices)]
OPTION_STATES = [*OPTION_KEYS, *(f"no-{key}" for key in SWITCHES)]
WAYS = ["out", "back"]
QUESTIONS = [step for step, position in POSITIONS.items() if position.answer]

FAMILIES = {
    "bid-{}": Double,
    "board-{}": [Period.ALL_TIME, Period.RATING],
    "board-empty-{}": [Period.YESTERDAY, Period.RATING],
    "slip-{}": Slip,
    "breach-{}": names(Breach),
    "button-{}": Double,
    "call-{}": AnnouncementKind,
    "check-step-{}": CheckStep,
    "check-summary-{}": StepStatus,
    "column-{}": [
        *("rank", "player", "username", "points", "rating", "played", "wins"),
        *("margin", "rounds", "percentage", "partner", "away", "voided"),
    ],
    "button-glossary-{}": GlossaryPage,
    "glossary-{}": GlossaryPage,
    "choice-{}": [
        *but(Level, Level.PARTNER),
        *RULE_SETS,
        *Scoring,
        *Period,
        *CODES,
        *get_args(OwnPace),
        "lobby",
        "playing",
        "aside",
        "daily",
        "watch",
    ],
    "convention-{}": names(Convention),
    "count-{}": PLAYED,
    "count-item-{}": but(Source, Source.TRICKS_TAKEN, Source.UNSCORED),
    "count-why-{}": Ground,
    "course-clue-{}": [
        step
        for step in QUESTIONS
        if POSITIONS[step].card_clue or not POSITIONS[step].before.contract
    ],
    "course-done-{}": QUESTIONS,
    "course-lesson-{}": Lesson,
    "course-step-{}": POSITIONS,
    "course-task-{}": QUESTIONS,
    "daily-par-{}": ["beaten", "level", "missed"],
    "daily-score-{}": Result,
    "daily-share-{}": Result,
    "deed-{}": names(Deed),
    "duty-{}": names(Duty),
    "evening-count-{}": get_args(Length),
    "evening-form-{}": get_args(Typed),
    "evening-form-{}-label": get_args(Typed),
    "gain-{}": names(GainKind),
    "history-{}": [*Result, "won-by-forfeit", "lost-by-forfeit", "finished", "stopped", "voided"],
    "index-{}": [rank.letter for rank in Rank],
    "log-{}": PLAYED,
    "match-{}": ["aside", "stopped"],
    "meaning-{}": names(Meaning),
    "mod-ask-{}": Measures,
    "mod-ask-undo-{}": Measures,
    "mod-bar-{}": WAYS,
    "mod-button-impose-{}": Sanction,
    "mod-button-lift-{}": Sanction,
    "mod-daily-{}": WAYS,
    "mod-done-{}": Measures,
    "mod-is-{}": Sanction,
    "mod-removal-{}": WAYS,
    "mod-reset-{}": WAYS,
    "mod-stats-{}": WAYS,
    "mod-table-{}": WAYS,
    "mod-tournament-{}": WAYS,
    "mod-undone-{}": Measures,
    "fixture-{}": ["cancelled", "finished"],
    "fixture-out-{}": ["left", "dropped", "barred"],
    "name-computer-{}": Seat,
    "named-{}": Double,
    "news-{}": Double,
    "news-stand-in-{}": Double,
    "no-pictures-{}": NoPictures,
    "obstacle-{}": Obstacle,
    "outlook-{}": names(Outlook),
    "permission-{}": [
        *("view-channel", "send-messages", "attach-files", "connect"),
        *("send-messages-in-threads", "create-public-threads"),
    ],
    "picture-{}": [*names(COURTS), *names(Trumps), *AnnouncementKind, *PLAYED],
    "picture-{}-round": ["first", "second"],
    "picture-{}-short": ["dedans", "litige", "capot"],
    "picture-item-{}": but(Source, Source.DECLARATION, Source.TRICKS_TAKEN, Source.UNSCORED),
    "picture-part-{}": [Source.CARDS, Source.LAST_TRICK, Source.BELOTE, Source.DECLARATION],
    "picture-why-{}": but(Ground, Ground.AHEAD, Ground.ALL_TRICKS, Ground.NO_TRICK),
    "rank-{}": [rank.letter for rank in Rank],
    "rating-{}": Reduction,
    "reason-{}": CLAIM_NAMES,
    "refuse-download-{}": but(NoPictures, NoPictures.CHOSEN),
    "refuse-{}": [key for key, option in OPTION_KEYS.items() if option.limits],
    "refuse-tournament-{}": get_args(Length),
    "remark-{}": Phrase,
    "rules-{}": [*but(OPTION_KEYS, *map(option_key, WORDED_IN_PLACE)), "no-undertrump"],
    "terms-{}": OPTION_STATES,
    "switch-{}": SWITCHES,
    "panel-about-{}": [*RULE_SETS, *Scoring],
    "say-{}": AnnouncementKind,
    "seat-{}": Seat,
    "suit-{}": Suit,
    "text-team-{}": Team,
    "trumps-{}": [Trumps.NONE, Trumps.ALL],
    "trumps-sign-{}": [Trumps.NONE, Trumps.ALL],
    "turn-{}": [
        *("opening", "overcall", "raise", "double", "redouble"),
        *("partner-doubled", "partner-capot"),
    ],
    "which-{}": ["hand", "leave", "stop"],
    "with-{}": Double,
    # Those of the slash commands are found by building the commands.
    "command-{}": [],
    "command-{}-about": [],
    "option-{}": [],
}
