"""A tournament's values as rows, and back."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from pydantic import TypeAdapter

from bot.features.tournaments.model.tournament import (
    FORGOTTEN,
    Announcement,
    EarlyEnd,
    Edit,
    Entrant,
    Plan,
    Presence,
    Round,
    RoundTable,
    Status,
    Tournament,
    Withheld,
)
from bot.store.database import Statement
from bot.store.rows import Row, insert, moment, update
from bot.table.people import Person
from bot.table.terms import Venue
from engine.game.seats import Points
from engine.game.seed import Seed
from engine.tournament.seating import RoundSeating
from engine.tournament.standings import Moves, TableResult

ORGANISER = 0
"""The organiser's number among a tournament's people."""

_PLAN, _EDIT, _ANNOUNCEMENT = TypeAdapter(Plan), TypeAdapter(Edit), TypeAdapter(Announcement)

Stored = Mapping[str, Any]


def tournament_row(tournament: Tournament) -> Row:
    plan, usual = tournament.plan, tournament.usual_start
    edit, announcement = tournament.last_edit, tournament.announcement
    return {
        "guild_id": tournament.scope,
        "venue_guild_id": tournament.venue.guild_id,
        "channel_id": tournament.venue.channel_id,
        "locale": tournament.venue.locale,
        "status": tournament.status,
        "name": plan.name,
        "starts_at": _seconds(plan.starts_at),
        "plan": _PLAN.dump_json(plan, exclude={"name", "starts_at"}).decode(),
        "created_at": _seconds(tournament.created_at),
        "next_round_at": _seconds(tournament.next_round_at),
        "ended_at": _seconds(tournament.ended_at),
        "early_end": tournament.early_end,
        "postponed": tournament.postponed,
        "previous_id": tournament.previous_id,
        "usual_start": usual and usual.isoformat(),
        "empty_weeks": tournament.empty_weeks,
        "series_id": tournament.series_id,
        "paused": tournament.paused,
        "last_edit": edit and _EDIT.dump_json(edit).decode(),
        "announcement": announcement and _ANNOUNCEMENT.dump_json(announcement).decode(),
    }


def person_row(tournament_id: int, number: int, person: Person) -> Row:
    names = {"user_id": person.id, "name": person.name, "username": person.username}
    return {"tournament_id": tournament_id, "entrant": number, **names}


def changes(before: Tournament, after: Tournament) -> Iterator[Statement]:
    """Yield what stores a step. Only what differs is written, and never a `voided` mark."""
    if (row := tournament_row(after)) != tournament_row(before):
        yield update("tournaments", row, "id = :id", {"id": after.id})
    if after.organiser != before.organiser and not after.organiser.forgotten:
        yield insert(
            "tournament_people", person_row(after.id, ORGANISER, after.organiser), "REPLACE"
        )
    if after.prize_withheld and after.prize_withheld != before.prize_withheld:
        yield Statement(
            "REPLACE INTO withheld_prizes VALUES (?, ?)", (after.id, after.prize_withheld)
        )
    elif before.prize_withheld and not after.prize_withheld:
        yield Statement("DELETE FROM withheld_prizes WHERE tournament_id = ?", (after.id,))
    yield from _entrant_changes(before, after)
    for round_ in after.rounds:
        old = before.rounds[round_.number - 1] if round_.number <= len(before.rounds) else None
        if round_ != old:
            yield from _round_changes(after.id, old, round_)


def read_tournament(
    row: Stored, people: Sequence[Stored], entrants: Sequence[Stored], rounds: tuple[Round, ...]
) -> Tournament:
    known = {one["entrant"]: Person(one["user_id"], one["name"], one["username"]) for one in people}
    plan = _PLAN.validate_json(row["plan"])
    return Tournament(
        id=row["id"],
        scope=row["guild_id"],
        venue=Venue(row["venue_guild_id"], row["channel_id"], row["locale"]),
        organiser=known.get(ORGANISER, FORGOTTEN),
        plan=replace(plan, name=row["name"], starts_at=_moment(row["starts_at"])),
        created_at=moment(row["created_at"]),
        status=Status(row["status"]),
        entrants={one["entrant"]: _read_entrant(one, known) for one in entrants},
        rounds=rounds,
        next_round_at=_moment(row["next_round_at"]),
        ended_at=_moment(row["ended_at"]),
        early_end=EarlyEnd(row["early_end"]) if row["early_end"] else None,
        postponed=bool(row["postponed"]),
        previous_id=row["previous_id"],
        usual_start=datetime.fromisoformat(row["usual_start"]) if row["usual_start"] else None,
        empty_weeks=row["empty_weeks"],
        series_id=row["series_id"],
        days_taken=frozenset(map(date.fromisoformat, json.loads(row["days_taken"]))),
        regulars=_read_regulars(row["regulars"]),
        paused=bool(row["paused"]),
        last_edit=row["last_edit"] and _EDIT.validate_json(row["last_edit"]),
        announcement=row["announcement"] and _ANNOUNCEMENT.validate_json(row["announcement"]),
        voided=bool(row["voided"]),
        prize_withheld=Withheld(row["why"]) if row["why"] else None,
        unranked=frozenset(one["entrant"] for one in people if one["unranked"]),
    )


def read_rounds(rounds: Sequence[Stored], tables: Sequence[Stored]) -> tuple[Round, ...]:
    by_round = defaultdict(list)
    for row in tables:
        by_round[row["round"]].append(_read_table(row))
    return tuple(
        Round(
            number=row["round"],
            seed=Seed(bytes.fromhex(row["seed"])),
            tables=tuple(by_round[row["round"]]),
            started_at=moment(row["started_at"]),
            ends_at=moment(row["ends_at"]),
            overtime_at=_moment(row["overtime_at"]),
            ended_at=_moment(row["ended_at"]),
        )
        for row in rounds
    )


def _entrant_changes(before: Tournament, after: Tournament) -> Iterator[Statement]:
    where = "tournament_id = :tournament_id AND entrant = :entrant"
    for number in before.entrants.keys() | after.entrants.keys():
        old, new = before.entrants.get(number), after.entrants.get(number)
        key: Row = {"tournament_id": after.id, "entrant": number}
        if new is None:
            yield Statement(f"DELETE FROM tournament_entrants WHERE {where}", key)
            yield Statement(f"DELETE FROM tournament_people WHERE {where}", key)
        elif new != old:
            row = key | {
                "presence": new.presence,
                "partner": new.partner,
                "invites": new.invites,
                "first_round": new.first_round,
                "reassigned": new.reassigned,
            }
            yield insert("tournament_entrants", row, "REPLACE")
            if old is None or new.person != old.person:
                person = person_row(after.id, number, new.person)
                yield insert("tournament_people", person, "REPLACE")


def _round_changes(tournament_id: int, old: Round | None, new: Round) -> Iterator[Statement]:
    key: Row = {"tournament_id": tournament_id, "round": new.number}
    times = {
        "started_at": _seconds(new.started_at),
        "ends_at": _seconds(new.ends_at),
        "overtime_at": _seconds(new.overtime_at),
        "ended_at": _seconds(new.ended_at),
    }
    yield insert("tournament_rounds", {**key, "seed": new.seed.secret, **times}, "REPLACE")
    where = "tournament_id = :tournament_id AND round = :round AND number = :number"
    for table in new.tables:
        if old is None:
            yield insert("tournament_tables", key | _table_row(table))
        elif table != old.table(table.number):
            yield update("tournament_tables", _table_row(table), where, key)


def _table_row(table: RoundTable) -> Row:
    return {
        "number": table.number,
        "seating": json.dumps(table.seating),
        "table_id": table.table_id,
        "result": table.result and _result_text(table.result),
        "cut_short": table.cut_short,
    }


def _result_text(result: TableResult) -> str:
    deals = [(deal.ns, deal.ew) for deal in result.deals]
    return json.dumps({"deals": deals, "moves": dict(result.moves)})


def _read_table(row: Stored) -> RoundTable:
    seating, result = RoundSeating(*map(tuple, json.loads(row["seating"]))), None
    if row["result"]:
        stored = json.loads(row["result"])
        moves = {int(number): Moves(*counts) for number, counts in stored["moves"].items()}
        result = TableResult(seating, tuple(Points(*deal) for deal in stored["deals"]), moves)
    return RoundTable(
        row["number"], seating, row["table_id"], result, bool(row["cut_short"]), bool(row["voided"])
    )


def _read_entrant(row: Stored, known: Mapping[int, Person]) -> Entrant:
    person = known.get(row["entrant"], FORGOTTEN)
    # Someone who is forgotten after the end keeps their rank, so that nobody else is promoted.
    out = person.forgotten and not row["counted"]
    presence = Presence.REMOVED if out else Presence(row["presence"])
    rest = row["partner"], row["invites"], row["first_round"], bool(row["reassigned"])
    return Entrant(row["entrant"], person, presence, *rest)


def _read_regulars(text: str) -> tuple[tuple[Person, Person], ...]:
    """Keep each person's latest pair, unless their partner has had a later one."""
    pairs, seen = [], set[int]()
    for *_, one, other in sorted(json.loads(text), reverse=True):
        if seen.isdisjoint((one[0], other[0])):
            pairs.append((Person(*one), Person(*other)))
        seen |= {one[0], other[0]}
    return tuple(pairs)


def _seconds(when: datetime | None) -> float | None:
    return when.timestamp() if when else None


def _moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else moment(seconds)
