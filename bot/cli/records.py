"""`belote analyse` and `belote verify`: reading deal records, and wording what is wrong in them."""

import errno
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, cast

import typer
import webencodings

from bot import player_cache
from engine import search
from engine.game.deal import Deal
from engine.game.moves import Breach, Offer
from engine.game.rules import OPTIONS, RULE_SETS, RULES_VERSION, Option, Rules, Scoring
from engine.game.seats import Team
from engine.game.sheet import Sheet
from engine.game.view import view_of
from engine.players import Level, choose
from engine.records import read_record
from engine.records.audit import (
    MAX_BAD_LINES,
    MAX_LINES,
    Audit,
    Difference,
    Discrepancy,
    Halt,
    audit_match,
)
from engine.records.fields import MAX_BYTES, MAX_DEPTH
from engine.records.record import BadRecord, Fault, IllegalRecord, UnreadableRecord

app = typer.Typer()

STANDARD_INPUT = Path("-")


def record_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Yield each line that isn't blank, with its number, or exit if the file can't be read."""
    try:
        if path == STANDARD_INPUT:
            if sys.stdin is None:
                raise OSError(errno.EBADF, "standard input is closed")
            yield from _numbered(cast(io.BufferedIOBase, sys.stdin.buffer))
        else:
            with path.open("rb") as file:
                yield from _numbered(file)
    except OSError as error:
        typer.echo(f"Can't read {path}: {error.strerror}.", err=True)
        raise typer.Exit(2) from None


def _numbered(stream: io.BufferedIOBase) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(_lines(stream), 1):
        if len(line) > MAX_BYTES or line.strip():
            yield number, line


def _lines(stream: io.BufferedIOBase) -> Iterator[str]:
    """Yield each line as soon as it ends. One that is too long is cut, but stays too long."""
    # A byte-order mark decides: Windows PowerShell's `>` and Notepad's "Unicode" write UTF-16.
    pieces, _ = webencodings.iter_decode(iter(lambda: stream.read1(MAX_BYTES), b""), "utf-8")
    newlines, started = io.IncrementalNewlineDecoder(None, translate=True), ""
    for piece in pieces:
        *ended, started = (started[: MAX_BYTES + 1] + newlines.decode(piece)).split("\n")
        yield from ended
    yield started


# Fixed, so that a record always gets the same move.
_KEY = bytes(32)


@app.command()
def analyse(
    file: Annotated[
        Path, typer.Argument(help="Deal records, one a line.", show_default="standard input")
    ] = STANDARD_INPUT,
    level: Annotated[
        Level | None,
        typer.Option(case_sensitive=False, help="Add the move that this computer would choose."),
    ] = None,
    solve: Annotated[
        bool,
        typer.Option(
            "--solve",
            help="Add North-South's trick points after each legal card, under perfect play.",
        ),
    ] = False,
) -> None:
    """Give the legal moves or the score of each deal record, as a line of JSON."""
    if level:
        player_cache.require_weights()
    if level or solve:
        player_cache.mend()
    failed = False
    for _, line in record_lines(file):
        try:
            deal = read_record(line).replay()
        except (UnreadableRecord, IllegalRecord) as error:
            failed = True
            print(json.dumps({"error": describe(error)}), flush=True)
        else:
            print(json.dumps(_answer(deal, level, solve=solve)), flush=True)
    if failed:
        raise typer.Exit(1)


def _answer(deal: Deal, level: Level | None, *, solve: bool) -> dict[str, object]:
    if count := deal.count:
        score = {team: count.score[team] for team in Team}
        return {"outcome": count.outcome, "score": score, "held": count.held}
    answer: dict[str, object] = {"turn": deal.turn, "legal": sorted(map(str, deal.legal))}
    if level:
        answer["move"] = str(choose(level, view_of(deal, deal.turn), _KEY).move)
    if solve and deal.contract:
        values = search.solve(deal)
        answer["values"] = {str(card): values[card] for card in sorted(values, key=str)}
    return answer


MIN_HASH_DIGITS = 16
MAX_SHOWN = 100

_DIFFERENCES = {
    Difference.NOT_PUBLISHED: "Hash: the file's seed gives {found}, but the table showed "
    "{expected}. This is another match, or its seed was changed.",
    Difference.SEED: "its seed is not the match's.",
    Difference.HASH: "its hash is not that of the match's seed, {expected}.",
    Difference.LENGTH: "it counts {found} deals, but the match has {expected}.",
    Difference.RULES: "its rules, options or target are not those of the other deals.",
    Difference.DEALER: "the dealer is {found}, but the seed gives {expected}.",
    Difference.DECK: "the deck differs. Card {place} is {found}, but the seed gives {expected}.",
    Difference.UNFINISHED: "its moves stop before the end of the deal.",
    Difference.AFTER_THE_END: "the match was already over before it.",
    Difference.MISSING: "missing from the file.",
    Difference.REPEATED: "repeated; it is already on line {found}.",
    Difference.OUT_OF_ORDER: "out of order; it comes after deal {found}.",
}
_HALTS = {
    Halt.TOO_MANY_LINES: f"the file has more than {MAX_LINES} records, which no match has.",
    Halt.TOO_MANY_BAD_LINES: f"stopped after {MAX_BAD_LINES} lines that can't be read. "
    "Is this a downloaded match?",
    Halt.UNKNOWN_VERSION: "this release can't check a match played by later rules.",
}


def _published(text: str | None) -> str | None:
    if text is None:
        return None
    # Whatever comes along when a hash is copied out of a message.
    digits = re.sub(r"[\s`.…]", "", text).lower()
    if not re.fullmatch(f"[0-9a-f]{{{MIN_HASH_DIGITS},64}}", digits):
        raise typer.BadParameter(f"expected {MIN_HASH_DIGITS} to 64 hexadecimal digits")
    return digits


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(help="A downloaded match, or - for standard input.")],
    published: Annotated[
        str | None,
        typer.Option(
            "--hash",
            metavar="HASH",
            callback=_published,
            help="The hash that the table showed before the first card: "
            f"all of it, or at least its first {MIN_HASH_DIGITS} digits.",
        ),
    ] = None,
) -> None:
    """Deal a downloaded match again from its seed, and say which deals differ."""
    audit = audit_match(record_lines(file), published or "")
    encoding = sys.stdout.encoding
    for line in _report(audit, published):
        typer.echo(line.encode(encoding, "backslashreplace").decode(encoding))
    if audit.sheet is None:
        raise typer.Exit(1)


def _report(audit: Audit, published: str | None) -> Iterator[str]:
    yield from map(_finding, audit.findings[:MAX_SHOWN])
    if len(audit.findings) > MAX_SHOWN:
        yield f"Differences not shown: {len(audit.findings) - MAX_SHOWN}."
    if audit.halt:
        yield f"Not verified: {_HALTS[audit.halt]}"
        return
    if audit.seed is None or audit.rules is None:
        yield "Not verified: the file holds no deal of a downloaded match."
        return
    if audit.sheet is None:
        yield "Not verified: the file differs from the match as it was dealt."
        return
    deals = "the only deal comes" if audit.deals == 1 else f"all {audit.deals} deals come"
    yield f"Verified: {deals} from the seed, and every move is legal."
    yield f"Seed: {audit.seed.secret.hex()}"
    yield f"Hash: {audit.seed.hash}"
    if published:
        yield "That matches the hash you gave, so the decks were fixed when the table showed it."
    else:
        yield "Compare that with the hash the table showed before the first card, or use --hash."
        yield "Until you do, this shows only that the file agrees with itself."
    yield _result(audit.sheet, audit.rules)
    yield "The hash covers the decks, not the moves or the rules: check this score against yours."


def _finding(finding: Discrepancy) -> str:
    if finding.error:
        what = describe(finding.error)
    else:
        what = _DIFFERENCES[finding.difference].format(**finding._asdict())
    if finding.deal is None:
        return f"Line {finding.line}: {what}" if finding.line else what
    if finding.line:
        return f"Deal {finding.deal} (line {finding.line}): {what}"
    if finding.place > finding.deal:
        return f"Deals {finding.deal} to {finding.place}: {what}"
    return f"Deal {finding.deal}: {what}"


def _result(sheet: Sheet, rules: Rules) -> str:
    total, limit = sheet.total, rules.deal_limit
    length = f"{limit} {'deal' if limit == 1 else 'deals'}" if limit else f"to {rules.target}"
    length += f", scoring {rules.scoring}" if rules.scoring is not Scoring.BOTH else ""
    length += ", duplicate" if rules.duplicate else ""
    score = f"Score: North-South {total.ns}, East-West {total.ew} ({rules.name}, {length})."
    if sheet.winners(rules):
        return score
    if sheet.ends_match(rules):
        return f"{score}\nThe match was drawn."
    return f"{score}\nNobody has won: the match was stopped, or its end was cut from the file."


def _values_of(option: Option) -> str:
    if option.choices:
        return "one of " + ", ".join(option.choices)
    return (
        "a whole number from {} to {}".format(*option.limits) if option.limits else "true or false"
    )


_QUOTED_CHARACTERS = 24
_UNDECODED = "\N{REPLACEMENT CHARACTER}"
_CARD = "a rank (7 8 9 T J Q K A) then a suit (S H D C)"

_FAULTS = {
    Fault.TOO_LONG: f"record: the line is too long, over {MAX_BYTES // 1024} kB",
    Fault.TOO_DEEP: f"record: the JSON is nested too deeply, over {MAX_DEPTH} levels",
    Fault.NOT_JSON: "record: not valid JSON {where}; a record is one JSON object on one line",
    Fault.NOT_AN_OBJECT: "record: expected a JSON object, not {quoted}",
    Fault.MISSING: "{field}: missing; expected {expected}",
    Fault.GIVEN_TWICE: "{field}: given twice, with different values",
    Fault.BAD_VALUE: "{field}: expected {expected}, not {quoted}",
    Fault.NOT_AN_OPTION: "{field}: not an option of {value}",
    Fault.UNKNOWN_VERSION: "rules_version: {value} is from a later release; this one knows the "
    f"rules up to version {RULES_VERSION}, so upgrade belote",
    Fault.NOT_A_CARD: "deck: card {place}, {quoted}, is not a card; write " + _CARD,
    Fault.NOT_A_MOVE: "moves: move {place}, {quoted}, is not a move; write pass, a suit, a bid "
    "such as 90H, double, redouble, or " + _CARD,
    Fault.NOT_A_BID: "moves: move {place}, {quoted}, is not a bid; write a value (80 to 160 in "
    "tens, up to 240 with high_bids, or 250 for a capot) then trumps (S H D C, N for sans atout, "
    "A for tout atout)",
    Fault.CARD_TWICE: "deck: {value} is there twice, the second time as card {place}",
    Fault.CARDS_MISSING: "deck: expected 32 cards, not {place}; it lacks {value}",
}
_EXPECTED = {
    "rules": "one of " + ", ".join(RULE_SETS),
    "rules_version": "a whole number from 1",
    **{name: _values_of(one) for name, one in OPTIONS.items()},
    "dealer": "N, E, S or W",
    "deck": "the 32 cards in a string",
    "moves": "bids and cards in a string",
    "deal": "the deal's number in a downloaded match",
    "deals": "the number of deals in the match",
    "seed": "64 hexadecimal digits",
    "hash": "64 hexadecimal digits",
}
_BREACHES = {
    Breach.DEAL_OVER: "the deal is already over",
    Breach.BID_EXPECTED: "{seat} must bid or pass, as nobody has taken yet",
    Breach.CARD_EXPECTED: "{seat} must play a card, as the bidding is over",
    Breach.TURNED_SUIT_ONLY: "in the first round {seat} may take only the turned suit, {turned}",
    Breach.ANOTHER_SUIT_ONLY: "in the second round {seat} may not name the turned suit, {turned}",
    Breach.NOT_IN_HAND: "it is {seat}'s turn, and that card is not in {seat}'s hand",
    Breach.MUST_FOLLOW: "{seat} must follow suit",
    Breach.MUST_RAISE: "trumps were led, so {seat} must overtrump with a higher trump",
    Breach.MUST_TRUMP: "{seat} has none of the suit led, and must trump",
    Breach.MUST_OVERTRUMP: "{seat} has none of the suit led, and must overtrump",
    Breach.MUST_UNDERTRUMP: "{seat} has none of the suit led, and must undertrump",
    Breach.MUST_TAKE: "with forced_take, {seat} is the dealer and must take in the second round",
    Breach.NO_AUCTION: "{rules} has no auction of values or doubles, so {seat} must take or pass",
    Breach.VALUE_EXPECTED: "in {rules} a bid needs a value as well as trumps, as in 80{move}",
    Breach.BID_TOO_LOW: "{seat} must bid a higher value than the last bid, {last_bid}",
    Breach.BID_TOO_HIGH: "170 to 240 may be bid only with high_bids",
    Breach.BID_AFTER_DOUBLE: "{last_bid} has been doubled, and no bid may follow a double",
    Breach.SUITS_ONLY: "sans atout and tout atout may be bid only with sans_tout_atout",
    Breach.NOTHING_TO_DOUBLE: "{seat} may double only the opponents' bid, and only once",
    Breach.NOTHING_TO_REDOUBLE: "{seat} may redouble only when their team's bid has been doubled",
}
_AUCTION_BREACHES = {Breach.BID_EXPECTED: "{seat} must bid or pass, as the auction is not over"}


def describe(error: BadRecord) -> str:
    """Name the field at fault, or the move and the rule that it breaks."""
    return _illegal(error) if isinstance(error, IllegalRecord) else _unreadable(error)


def _illegal(error: IllegalRecord) -> str:
    deal, turned = error.deal, error.deal.auction.turned
    wording = _BREACHES if turned else _BREACHES | _AUCTION_BREACHES
    rule = wording[error.breach].format(
        seat=deal.turn.name.title() if deal.turn else "",
        turned=turned.suit.name.lower() if turned else "",
        rules=deal.rules.name,
        move=error.move,
        last_bid=next((bid for bid in reversed(deal.auction.bids) if isinstance(bid, Offer)), ""),
    )
    legal = f" (legal: {' '.join(sorted(map(str, deal.legal)))})" if deal.legal else ""
    return f"moves: move {len(deal.moves) + 1}, {error.move}, is illegal: {rule}{legal}"


def _unreadable(error: UnreadableRecord) -> str:
    quoted = _quote(error.value)
    if _UNDECODED in quoted:
        return "record: it holds bytes that are not text; save the file as UTF-8"
    return _FAULTS[error.fault].format(
        field=error.field,
        expected=_EXPECTED.get(error.field),
        value=error.value,
        quoted=quoted,
        place=error.place,
        where=f"at character {error.place}, {quoted}" if error.value else "at the end of the line",
    )


def _quote(value: object) -> str:
    if isinstance(value, list | tuple):
        return "a list" if isinstance(value, list) else "an object"
    text = value if isinstance(value, str) else json.dumps(value)
    if len(text) > _QUOTED_CHARACTERS:
        text = text[:_QUOTED_CHARACTERS] + "..."
    # repr escapes control characters, which a terminal would obey.
    return repr(text) if isinstance(value, str) else text
