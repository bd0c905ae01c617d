"""A downloaded match, dealt again from its seed and compared."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple, TypeVar

from engine.game.rules import Rules
from engine.game.seed import Seed
from engine.game.sheet import Sheet
from engine.records.fields import Fields
from engine.records.reading import record_in
from engine.records.record import BadRecord, Fault, IllegalRecord, Record, UnreadableRecord

MAX_DEALS = 1_000_000
MAX_LINES = 5000
"""Far more deals than any match has. Each line is kept until all have been read."""
MAX_BAD_LINES = 100

T = TypeVar("T")


class Difference(Enum):
    """A way in which a file is not the match that its seed deals."""

    BAD_RECORD = auto()
    NOT_PUBLISHED = auto()
    """The file's seed is not the one whose hash the table showed."""
    SEED = auto()
    HASH = auto()
    LENGTH = auto()
    """The line disagrees on how many deals the match had."""
    RULES = auto()
    DEALER = auto()
    DECK = auto()
    UNFINISHED = auto()
    AFTER_THE_END = auto()
    MISSING = auto()
    REPEATED = auto()
    OUT_OF_ORDER = auto()


class Halt(Enum):
    """Why a file was not read to its end."""

    TOO_MANY_LINES = auto()
    TOO_MANY_BAD_LINES = auto()
    UNKNOWN_VERSION = auto()


class Discrepancy(NamedTuple):
    difference: Difference
    deal: int | None = None
    line: int | None = None
    found: object = None
    expected: object = None
    place: int = 0
    """The first card that differs in a deck, or the last of several missing deals."""
    error: BadRecord | None = None


@dataclass(frozen=True, slots=True)
class Audit:
    """The result of checking a file. With no readable line, it has no seed and no rules."""

    findings: tuple[Discrepancy, ...]
    seed: Seed | None = None
    rules: Rules | None = None
    deals: int = 0
    sheet: Sheet | None = None
    """The finished deals, when nothing differs."""
    halt: Halt | None = None


class _Entry(NamedTuple):
    line: int
    deal: int
    deals: int
    seed: Seed
    hash: str
    record: Record

    def differs(
        self, difference: Difference, found: object = None, expected: object = None
    ) -> Discrepancy:
        return Discrepancy(difference, self.deal, self.line, found, expected)


def audit_match(lines: Iterable[tuple[int, str]], published: str = "") -> Audit:
    """Check a download's numbered lines, and its seed against the start of a published hash."""
    entries: list[_Entry] = []
    findings: list[Discrepancy] = []
    deals_by_line: list[tuple[int, int]] = []
    for read, (line, text) in enumerate(lines):
        if read == MAX_LINES:
            return Audit(tuple(findings), halt=Halt.TOO_MANY_LINES)
        if len(findings) == MAX_BAD_LINES:
            return Audit(tuple(findings), halt=Halt.TOO_MANY_BAD_LINES)
        deal = None
        try:
            fields = Fields(text)
            deal = fields.number("deal", 1, MAX_DEALS)
            deals_by_line.append((line, deal))
            entries.append(_entry(line, deal, fields))
        except UnreadableRecord as error:
            findings.append(Discrepancy(Difference.BAD_RECORD, deal, line, error=error))
            if error.fault is Fault.UNKNOWN_VERSION:
                return Audit(tuple(findings), halt=Halt.UNKNOWN_VERSION)
    if not entries:
        return Audit(tuple(findings))

    # Where lines disagree, the published hash decides, and failing that the majority.
    seeds = [entry.seed for entry in entries]
    matching = [seed for seed in seeds if seed.hash.startswith(published)]
    seed = _commonest(matching or seeds)
    rules, _ = _commonest(_with_name(entry.record.rules) for entry in entries)
    deals = _commonest(entry.deals for entry in entries)
    if not matching:
        findings.append(Discrepancy(Difference.NOT_PUBLISHED, found=seed.hash, expected=published))
    for entry in entries:
        findings += _compare(entry, seed, rules, deals)
    findings += _check_order(deals_by_line, deals)
    sheet, in_replay = _replay(entries, rules, deals, intact=not findings)
    findings = sorted(findings + in_replay, key=lambda finding: finding.deal or 0)
    return Audit(tuple(findings), seed, rules, deals, None if findings else sheet)


def _entry(line: int, deal: int, fields: Fields) -> _Entry:
    seed, seed_hash = Seed(bytes.fromhex(_digits(fields, "seed"))), _digits(fields, "hash")
    record = record_in(fields, download=True)
    fields.required("target")
    return _Entry(line, deal, fields.number("deals", 1, MAX_DEALS), seed, seed_hash, record)


def _digits(fields: Fields, field: str) -> str:
    text = fields.text(field)
    if not re.fullmatch("[0-9a-fA-F]{64}", text):
        raise UnreadableRecord(Fault.BAD_VALUE, field, text)
    return text.lower()


def _with_name(rules: Rules) -> tuple[Rules, str]:
    """Equal rules may have two names, but a match has one."""
    return rules, rules.name


def _commonest(values: Iterable[T]) -> T:
    return Counter(values).most_common(1)[0][0]


def _compare(entry: _Entry, seed: Seed, rules: Rules, deals: int) -> Iterator[Discrepancy]:
    record = entry.record
    for difference, found, expected in (
        (Difference.SEED, entry.seed, seed),
        (Difference.HASH, entry.hash, seed.hash),
        (Difference.LENGTH, max(entry.deal, entry.deals), deals),
        (Difference.RULES, _with_name(record.rules), _with_name(rules)),
        (Difference.DEALER, record.dealer, rules.after(seed.first_dealer, entry.deal - 1)),
    ):
        if found != expected:
            yield entry.differs(difference, found, expected)
    for place, (card, due) in enumerate(zip(record.deck, seed.deck(entry.deal), strict=True), 1):
        if card != due:
            yield Discrepancy(Difference.DECK, entry.deal, entry.line, card, due, place)
            break


def _check_order(deals_by_line: Sequence[tuple[int, int]], deals: int) -> Iterator[Discrepancy]:
    first_lines: dict[int, int] = {}
    previous = 0
    for line, deal in deals_by_line:
        if deal in first_lines:
            yield Discrepancy(Difference.REPEATED, deal, line, first_lines[deal])
            continue
        if deal < previous:
            yield Discrepancy(Difference.OUT_OF_ORDER, deal, line, previous)
        first_lines[deal], previous = line, deal
    present = sorted(deal for deal in first_lines if deal <= deals)
    for before, after in pairwise((0, *present, deals + 1)):
        if after > before + 1:
            yield Discrepancy(Difference.MISSING, before + 1, place=after - 1)


def _replay(
    entries: Sequence[_Entry], rules: Rules, deals: int, *, intact: bool
) -> tuple[Sheet, list[Discrepancy]]:
    sheet, findings = Sheet(), []
    for entry in entries:
        # A running score means nothing once a deal is out of place or can't be counted.
        if intact and sheet.ends_match(rules):
            findings.append(entry.differs(Difference.AFTER_THE_END))
        try:
            count = entry.record.replay().count
        except IllegalRecord as error:
            findings.append(Discrepancy(Difference.BAD_RECORD, entry.deal, entry.line, error=error))
            continue
        # A match that was stopped may end in mid-deal.
        if count is None and entry.deal < deals:
            findings.append(entry.differs(Difference.UNFINISHED))
        intact = intact and not findings
        if count and intact:
            sheet = sheet.add(count)
    return sheet, findings
