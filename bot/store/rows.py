"""A table's values as rows, and back."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime

from pydantic import TypeAdapter

from bot.store.replay import rebuild_match
from bot.table.people import Onlooker, Person, RatingChange, Sitter
from bot.table.state import Entry, TableState
from bot.table.terms import Author, Kind, Stage
from engine.game.moves import parse_card, parse_move
from engine.game.rules import Rules
from engine.game.scoring import Count
from engine.game.seats import Seat, Team
from engine.game.seed import Seed
from engine.players import Choice, Level, Reason

Row = dict[str, object]

_RULES = TypeAdapter(Rules)
_COUNT = TypeAdapter(Count)


def moment(seconds: float) -> datetime:
    """Read a stored time."""
    return datetime.fromtimestamp(seconds, UTC)


def fixed_row(state: TableState) -> Row:
    """Return the columns that are written once, when a table is opened."""
    return {
        "kind": state.kind,
        "guild_id": state.guild_id,
        "locale": state.locale,
        "opened_at": state.opened_at.timestamp(),
        "rules": _RULES.dump_json(state.match.rules, exclude={"version"}).decode(),
        "rules_version": state.match.rules.version,
        "level_ns": state.levels[Team.NS],
        "level_ew": state.levels[Team.EW],
        "seed": state.match.seed.secret,
        "tutor": state.tutor,
        "rematch_of": state.rematch_of,
        "day": state.day and state.day.isoformat(),
        "closes_at": state.closes_at and state.closes_at.timestamp(),
    }


def changing_row(state: TableState) -> Row:
    """Return the columns that change as a table goes on."""
    return {
        "stage": state.stage,
        "channel_id": state.channel_id,
        "host": state.host,
        "deal": state.match.number,
        "rated": state.rated,
        "held": "".join(sorted(state.held)),
        "stopped_by": state.stopped_by,
        "walked_out": "".join(sorted(state.walked_out)),
    }


def sitter_row(table_id: int, seat: Seat, sitter: Sitter) -> Row:
    return {
        "table_id": table_id,
        "seat": seat,
        "user_id": sitter.person.id,
        "name": sitter.person.name,
        "username": sitter.person.username,
        "first_deal": sitter.first_deal,
        "away": sitter.away,
        "missed": sitter.missed,
        "has_left": sitter.left,
        "tutor": sitter.tutor,
    }


def request_row(table_id: int, onlooker: Onlooker) -> Row:
    return {
        "table_id": table_id,
        "user_id": onlooker.person.id,
        "name": onlooker.person.name,
        "username": onlooker.person.username,
        "seat": onlooker.seat,
        "deal": onlooker.deal,
        "number": onlooker.number,
        "accepted": onlooker.accepted,
    }


def read_request(row: sqlite3.Row) -> Onlooker:
    accepted = None if row["accepted"] is None else bool(row["accepted"])
    return Onlooker(read_person(row), Seat(row["seat"]), row["deal"], row["number"], accepted)


def read_person(row: sqlite3.Row) -> Person:
    return Person(row["user_id"], row["name"], row["username"])


def move_row(state: TableState, number: int) -> Row:
    entry = state.entries[number]
    return {
        "table_id": state.id,
        "deal": state.match.number,
        "number": number,
        "seat": entry.seat,
        "move": str(entry.move),
        "at": entry.at.timestamp(),
        "author": entry.author,
        "why": entry.choice and _why(entry.choice),
    }


def count_row(state: TableState, count: Count) -> Row:
    text = _COUNT.dump_json(count).decode()
    return {"table_id": state.id, "deal": state.match.number, "count": text}


def read_count(row: sqlite3.Row) -> Count:
    return _COUNT.validate_json(row["count"])


def read_entry(row: sqlite3.Row) -> Entry:
    move, choice = parse_move(row["move"]), None
    if row["why"]:
        reason, cards, overruled, gain = json.loads(row["why"])
        # A reason that a later release no longer gives costs only its explanation.
        if reason in Reason.__members__:
            choice = Choice(
                move=move,
                reason=Reason[reason],
                cards=tuple(map(parse_card, cards.split())),
                overruled=parse_move(overruled) if overruled else None,
                gain=gain,
            )
    return Entry(Seat(row["seat"]), move, moment(row["at"]), Author(row["author"]), choice)


def read_state(
    row: sqlite3.Row,
    sitters: Sequence[sqlite3.Row],
    counts: Sequence[Count],
    entries: Sequence[Entry],
    now: datetime,
) -> TableState:
    """Rebuild a table from its earlier counts, replaying only the deal that is on it."""
    rules = replace(_RULES.validate_json(row["rules"]), version=row["rules_version"])
    moves, ended = [entry.move for entry in entries], Stage(row["stage"]).ended
    match = rebuild_match(rules, Seed(row["seed"]), row["deal"], counts, moves, ended=ended)
    return TableState(
        id=row["id"],
        kind=Kind(row["kind"]),
        stage=Stage(row["stage"]),
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        host=row["host"],
        locale=row["locale"],
        opened_at=moment(row["opened_at"]),
        levels={Team.NS: Level(row["level_ns"]), Team.EW: Level(row["level_ew"])},
        match=match,
        entries=tuple(entries),
        sitters={Seat(one["seat"]): _read_sitter(one) for one in sitters},
        tutor=bool(row["tutor"]),
        rated=bool(row["rated"]),
        rematch_of=row["rematch_of"],
        stopped_by=row["stopped_by"],
        walked_out=frozenset(map(Seat, row["walked_out"])),
        day=row["day"] and date.fromisoformat(row["day"]),
        closes_at=row["closes_at"] and moment(row["closes_at"]),
        since=now,
        counted=match.deal.over,
    )


def _read_sitter(row: sqlite3.Row) -> Sitter:
    return Sitter(
        read_person(row),
        first_deal=row["first_deal"],
        away=bool(row["away"]),
        missed=row["missed"],
        left=bool(row["has_left"]),
        tutor=bool(row["tutor"]),
        rating=read_rating(row),
    )


def read_rating(row: sqlite3.Row) -> RatingChange | None:
    if row["rating"] is None:
        return None
    return RatingChange(row["rating"], row["rating_change"], row["rating_reason"])


def _why(choice: Choice) -> str:
    cards, overruled = " ".join(map(str, choice.cards)), str(choice.overruled or "")
    return json.dumps([choice.reason.name, cards, overruled, round(choice.gain, 1)])
