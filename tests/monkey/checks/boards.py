"""Boards, stored and shown, equal what the stored moves add up to."""

import re
from collections import defaultdict
from datetime import date, timedelta

from engine import Seat
from tests.monkey.features.moderation import is_under
from tests.monkey.parts import Fault, Part

part = Part()

_WIN_BONUS, _DRAW_BONUS, _SHARE_OUT_OF = 500, 250, 1000
_LINE = re.compile(r"^(🥇|🥈|🥉|`\d+`) .* · \*\*(\d+)\*\*", re.MULTILINE)
_DATED = ["today", "yesterday", "week", "last-week", "month", "last-month"]
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_RESULTS = (
    "FROM sitters JOIN tables ON id = table_id WHERE user_id > 0 AND won IS NOT NULL AND NOT voided"
)
_SINCE_RESET = (
    "NOT EXISTS (SELECT 1 FROM rated_matches WHERE table_id = tables.id AND era < (SELECT"
    " max(target) FROM moderation_log WHERE guild_id = tables.guild_id AND kind = 'reset'"
    " AND undoes IS NULL AND undone_by IS NULL))"
)


@part.move(2)
async def read_a_board(monkey):
    period = monkey.pick([*_DATED, "all-time", "rating", "season"])
    await monkey.type(monkey.anyone(), "belote leaderboard", period=period)


@part.check
def stored_totals_add_up(monkey):
    sql = monkey.stored.sql
    standings = "SELECT guild_id, board, user_id, score, played, wins FROM standings"
    totals = f"SELECT guild_id, user_id, count(*), sum(won) {_RESULTS}"
    compared = {
        "daily boards": (
            [(*key, *line) for key, line in _daily_boards(monkey).items()],
            # A forgotten person's moves are gone, and only their dated lines stay.
            sql(
                f"{standings} WHERE board != 'rating' AND board NOT LIKE 'season %'"
                " AND (user_id > 0 OR board = 'all')"
            ),
        ),
        "rated matches": (
            sql(f"{totals} AND rated AND first_deal = 1 AND {_SINCE_RESET} GROUP BY 1, 2"),
            sql("SELECT guild_id, user_id, played, wins FROM standings WHERE board = 'rating'"),
        ),
        "careers": (
            sql(f"{totals} GROUP BY 1, 2"),
            sql("SELECT guild_id, user_id, matches, wins FROM careers WHERE matches"),
        ),
    }
    for name, (expected, stored) in compared.items():
        if set(expected) != set(stored):
            missing, extra = sorted({*expected} - {*stored}), sorted({*stored} - {*expected})
            yield Fault("wrong board", name, f"missing {missing}, extra {extra}")


@part.check
def the_winners_are_those_of_the_moves(monkey):
    """In a match that nobody forfeited, only the cards decide."""
    forfeited = "rated AND EXISTS (SELECT 1 FROM sitters WHERE table_id = id AND has_left)"
    for table in monkey.stored.tables(f"stage = 'finished' AND NOT sealed AND NOT ({forfeited})"):
        for seat, row in table.sitters.items():
            counts = row["user_id"] > 0 and row["first_deal"] <= table.deal
            winners = table.match.winners
            # An unrated match in which a stand-in made every choice isn't its person's.
            authors = monkey.stored.sql(
                "SELECT DISTINCT author FROM moves JOIN tables ON id = table_id WHERE id = ?"
                " AND NOT rated AND seat = ? AND had_choice AND author != 'computer'",
                *(table.id, seat.value),
            )
            if authors == [("stand-in",)] and row["won"] is None:
                continue
            if counts and (row["won"], bool(row["drawn"])) != (seat.team is winners, not winners):
                yield Fault("wrong board", "winners", f"{table}: {seat} has won = {row['won']}")


@part.check
def a_shown_board_adds_up(monkey):
    if len(monkey.requests) != 1:
        return
    guild_id = monkey.requests[0].person.guild.id
    for frame in monkey.answers(monkey.requests[0]):
        if frame.offers("choose-board") and (board := _board_of(monkey, frame, guild_id)):
            scores = sorted(_scores(monkey, guild_id, board), reverse=True)
            ranks = [1 + scores.index(score) for score in scores]
            expected = [
                (_MEDALS.get(rank, f"`{rank}`"), str(score))
                for rank, score in zip(ranks, scores, strict=True)
            ]
            if _LINE.findall(frame.text) != expected:
                yield Fault("wrong board", "as shown", f"{board}: {expected}, not\n{frame.text}")


def _daily_boards(monkey):
    """Return (score, played, wins) by server, board and person."""
    boards = defaultdict(lambda: (0, 0, 0))
    dailies = "kind IN ('daily', 'worldwide') AND stage = 'finished' AND NOT voided"
    for table in monkey.stored.tables(dailies):
        won = table.match.winners is Seat.SOUTH.team
        points = _daily_points(table.match)
        points += _WIN_BONUS * won if table.match.winners else _DRAW_BONUS
        for board in _boards_of(date.fromisoformat(table.day)).values():
            score, played, wins = boards[key := (table.guild_id, board, table.host)]
            boards[key] = score + points, played + 1, wins + won
    return boards


def _daily_points(match):
    """Return South's team's points or, where contracts are bid for, its share of them all."""
    ours, theirs = (match.sheet.total[seat.team] for seat in (Seat.SOUTH, Seat.EAST))
    return round(_SHARE_OUT_OF * ours / (ours + theirs)) if match.rules.deal_limit else ours


def _boards_of(day):
    return {
        "today": f"day {day}",
        "week": f"week {day - timedelta(day.weekday())}",
        "month": f"month {day.replace(day=1)}",
        "all-time": "all",
    }


def _board_of(monkey, frame, guild_id):
    """Return the name of the board on a page. A dated one needs a typed command and a known day."""
    [(closed,)] = monkey.stored.sql("SELECT count(*) FROM seasons WHERE guild_id = ?", guild_id)
    boards = {"all-time": "all", "rating": "rating", "season": f"season {closed + 1}"}
    now = monkey.env.now().timestamp()
    days = monkey.stored.sql(
        "SELECT day FROM days WHERE guild_id = ? AND ends_at > ?", guild_id, now
    )
    if days and monkey.requests[0].control is None:
        today = date.fromisoformat(min(days)[0])
        boards |= _boards_of(today) | {"yesterday": f"day {today - timedelta(1)}"}
        boards["last-week"] = _boards_of(today - timedelta(7))["week"]
        boards["last-month"] = _boards_of(today - timedelta(today.day))["month"]
    return next((boards[one] for one in frame.chosen if one in boards), None)


def _scores(monkey, guild_id, board):
    if board == "rating":
        query = "SELECT user_id, mu FROM careers WHERE guild_id = ? AND mu IS NOT NULL"
        scores = {user_id: round(40 * mu) for user_id, mu in monkey.stored.sql(query, guild_id)}
    elif board.startswith("season"):
        # `seasons.py` holds these to the placings.
        query = "SELECT user_id, score FROM standings WHERE guild_id = ? AND board = ?"
        scores = dict(monkey.stored.sql(query, guild_id, board))
    else:
        lines = _daily_boards(monkey).items()
        scores = {key[2]: line[0] for key, line in lines if key[:2] == (guild_id, board)}
        query = "SELECT user_id, score FROM standings WHERE (guild_id, board) = (?, ?)"
        scores |= dict(monkey.stored.sql(f"{query} AND user_id < 0", guild_id, board))
    return [
        score for one, score in scores.items() if not is_under(monkey, "removal", guild_id, one)
    ]
