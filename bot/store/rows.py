"""Converting a table's state to rows, and rebuilding it and its match from them."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property

from pydantic import TypeAdapter

from bot.store.database import Statement
from bot.table.people import NO_GATHERING, Gathering, Onlooker, Person, RatingChange, Sitter
from bot.table.policy import Policy
from bot.table.state import Entry, Setup, TableState, Transient
from bot.table.terms import NO_SERVER, Author, Stage, Venue
from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.declarations import Declaration
from engine.game.match import Match
from engine.game.moves import Breach, IllegalMove, Move, parse_card, parse_move
from engine.game.rules import Rules
from engine.game.scoring import Count
from engine.game.seats import Seat, Team
from engine.game.seed import Seed
from engine.game.sheet import Sheet
from engine.game.trick import Play
from engine.players import DEFAULT, Agreement, Choice, Convention, Level, Reason

Row = dict[str, object]

_RULES = TypeAdapter(Rules)
_AGREEMENT = TypeAdapter(Agreement)
_COUNT = TypeAdapter(Count)
_GATHERING = TypeAdapter(Gathering)


def moment(seconds: float) -> datetime:
    """Read a stored time."""
    return datetime.fromtimestamp(seconds, UTC)


def insert(table: str, row: Row, verb: str = "INSERT") -> Statement:
    marks = ", ".join(f":{column}" for column in row)
    return Statement(f"{verb} INTO {table} ({', '.join(row)}) VALUES ({marks})", row)


def update(table: str, row: Row, where: str, keys: Row) -> Statement:
    columns = ", ".join(f"{column} = :{column}" for column in row)
    return Statement(f"UPDATE {table} SET {columns} WHERE {where}", row | keys)


def fixed_row(state: TableState) -> Row:
    """Return the columns that are written once, when a table is opened."""
    return {
        "kind": state.policy.kind,
        "public": state.policy.public,
        "scheduled": state.policy.scheduled,
        "sealed": state.policy.visibility.sealed,
        "guild_id": state.scope,
        "venue_guild_id": state.venue.guild_id,
        "locale": state.venue.locale,
        "opened_at": state.setup.opened_at.timestamp(),
        "level_ns": state.setup.levels[Team.NS],
        "level_ew": state.setup.levels[Team.EW],
        "seed": state.match.seed.secret,
        "tutor": state.setup.tutor,
        "rematch_of": state.setup.rematch_of,
        "closes_at": state.closes_at and state.closes_at.timestamp(),
        **state.policy.columns(),
    }


def changing_row(state: TableState) -> Row:
    """Return the columns that change as a table goes on."""
    return {
        "stage": state.stage,
        "channel_id": state.venue.channel_id,
        "host": state.host,
        "rules": _RULES.dump_json(state.match.rules, exclude={"version"}).decode(),
        "rules_version": state.match.rules.version,
        "deal": state.match.number,
        "agreement_ns": _agreement_json(state.agreements[Team.NS]),
        "agreement_ew": _agreement_json(state.agreements[Team.EW]),
        "rated": state.rated,
        "friendly": state.friendly,
        "gathering": _gathering_json(state.gathering),
        "stopped_by": state.stopped_by,
        "walked_out": "".join(sorted(state.walked_out)),
    }


def sitter_row(table_id: int, seat: Seat, sitter: Sitter) -> Row:
    return {
        "table_id": table_id,
        "seat": seat,
        **person_row(sitter.person),
        "first_deal": sitter.first_deal,
        "away": sitter.away,
        "missed": sitter.missed,
        "has_left": sitter.left,
        "tutor": sitter.tutor,
    }


def request_row(table_id: int, onlooker: Onlooker) -> Row:
    return {
        "table_id": table_id,
        **person_row(onlooker.person),
        "seat": onlooker.seat,
        "deal": onlooker.deal,
        "number": onlooker.number,
        "accepted": onlooker.accepted,
    }


def read_request(row: sqlite3.Row) -> Onlooker:
    accepted = None if row["accepted"] is None else bool(row["accepted"])
    return Onlooker(read_person(row), Seat(row["seat"]), row["deal"], row["number"], accepted)


def person_row(person: Person) -> Row:
    return {"user_id": person.id, "name": person.name, "username": person.username}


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
        "why": entry.choice and _choice_json(entry.choice),
        "agreement": _agreement_json(entry.agreement),
        "level": entry.level,
        "had_choice": entry.had_choice,
    }


def count_row(state: TableState, count: Count) -> Row:
    text = _COUNT.dump_json(count).decode()
    return {"table_id": state.id, "deal": state.match.number, "count": text}


def read_count(row: sqlite3.Row) -> Count:
    return _COUNT.validate_json(row["count"])


def read_entry(row: sqlite3.Row) -> Entry:
    move, choice = parse_move(row["move"]), None
    if row["why"]:
        reason, cards, overruled, gain, *broken_convention = json.loads(row["why"])
        # A move whose stored reason is unknown to this release loses only its explanation.
        if reason in Reason.__members__:
            choice = Choice(
                move=move,
                reason=Reason[reason],
                cards=tuple(map(parse_card, cards.split())),
                overruled=parse_move(overruled) if overruled else None,
                gain=gain,
                breaks=Convention.__members__.get(broken_convention[0])
                if broken_convention
                else None,
            )
    return Entry(
        Seat(row["seat"]),
        move,
        moment(row["at"]),
        Author(row["author"]),
        choice,
        _read_agreement(row["agreement"]),
        Level(row["level"]) if row["level"] else None,
        bool(row["had_choice"]),
    )


def read_state(
    row: sqlite3.Row,
    policy: Policy,
    sitters: Sequence[sqlite3.Row],
    counts: Sequence[Count],
    entries: Sequence[Entry],
    now: datetime,
) -> TableState:
    """Rebuild a table from its earlier counts, replaying only the deal that is on it."""
    rules = replace(_RULES.validate_json(row["rules"]), version=row["rules_version"])
    moves, ended = [entry.move for entry in entries], Stage(row["stage"]).ended
    match = _rebuild_match(rules, Seed(row["seed"]), row["deal"], counts, moves, ended=ended)
    return TableState(
        id=row["id"],
        policy=policy,
        scope=row["guild_id"],
        venue=Venue(
            row["venue_guild_id"], row["channel_id"], row["locale"], row["guild_id"] == NO_SERVER
        ),
        setup=Setup(
            moment(row["opened_at"]),
            {Team.NS: Level(row["level_ns"]), Team.EW: Level(row["level_ew"])},
            bool(row["tutor"]),
            row["rematch_of"],
        ),
        stage=Stage(row["stage"]),
        host=row["host"],
        match=match,
        entries=tuple(entries),
        agreements={
            Team.NS: _read_agreement(row["agreement_ns"]),
            Team.EW: _read_agreement(row["agreement_ew"]),
        },
        sitters={Seat(one["seat"]): _read_sitter(one) for one in sitters},
        gathering=_GATHERING.validate_json(row["gathering"] or "{}"),
        friendly=bool(row["friendly"]),
        rated=bool(row["rated"]),
        stopped_by=row["stopped_by"],
        walked_out=frozenset(map(Seat, row["walked_out"])),
        transient=Transient(now, counted=match.deal.over),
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


def _choice_json(choice: Choice) -> str:
    cards, overruled = " ".join(map(str, choice.cards)), str(choice.overruled or "")
    broken_convention = [] if choice.breaks is None else [choice.breaks.name]
    return json.dumps(
        [choice.reason.name, cards, overruled, round(choice.gain, 1), *broken_convention]
    )


def _gathering_json(gathering: Gathering) -> str | None:
    if gathering == NO_GATHERING:
        return None
    return _GATHERING.dump_json(gathering, exclude_defaults=True).decode()


def _agreement_json(agreement: Agreement) -> str | None:
    return None if agreement == DEFAULT else _AGREEMENT.dump_json(agreement).decode()


def _read_agreement(text: str | None) -> Agreement:
    return _AGREEMENT.validate_json(text) if text else DEFAULT


@dataclass(frozen=True)
class _RecordedDeal(Deal):
    """A deal that is shown as it was stored, and that today's code doesn't judge again."""

    stored_count: Count | None = None

    @cached_property
    def count(self) -> Count | None:
        return self.stored_count

    @cached_property
    def shown(self) -> tuple[Declaration, ...]:
        return self.stored_count.declarations if self.stored_count else ()


def _rebuild_match(
    rules: Rules,
    seed: Seed,
    number: int,
    counts: Sequence[Count],
    moves: Sequence[Move],
    *,
    ended: bool,
) -> Match:
    """Take every finished deal from its count, and replay only the one on the table."""
    match = Match.start(rules, seed, Sheet(tuple(counts[: number - 1])))
    stored_count = counts[number - 1] if len(counts) >= number else None
    if not (ended or stored_count):
        return replace(match, deal=match.deal.replay(moves))
    with suppress(IllegalMove):
        if (deal := match.deal.replay(moves)).count == stored_count:
            return replace(match, deal=deal)
    deal = match.deal
    for move in moves:
        deal = _play_unchecked(deal, move)
    if deal.over != (stored_count is not None):
        raise ValueError("a deal's moves and its count disagree on whether it is over")
    recorded = _RecordedDeal(
        stored_count,
        rules=rules,
        deck=deal.deck,
        auction=deal.auction,
        tricks=deal.tricks,
        trick=deal.trick,
    )
    return replace(match, deal=recorded)


def _play_unchecked(deal: Deal, move: Move) -> Deal:
    """Make a move without asking whether the rules allow it. A card must still be in the hand."""
    seat, contract = deal.turn, deal.contract
    if seat is None:
        raise IllegalMove(move, Breach.DEAL_OVER)
    if contract is None and not isinstance(move, Card):
        return replace(deal, auction=replace(deal.auction, bids=(*deal.auction.bids, move)))
    if contract is None or not isinstance(move, Card) or move not in deal.hand(seat):
        raise IllegalMove(move, Breach.NOT_IN_HAND)
    trick = deal.trick_with(Play(seat, move))
    if trick.complete:
        return replace(deal, tricks=(*deal.tricks, trick), trick=None)
    return replace(deal, trick=trick)
