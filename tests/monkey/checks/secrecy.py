"""No frame tells its reader of a card that they can't know, and no log line names any card."""

import re

from engine import Card, Rank, Suit
from tests.monkey.checks.errors import listen_to_logs
from tests.monkey.internals import LANGUAGES
from tests.monkey.parts import Fault, Part

part = Part()

SIGNS = dict(zip("SHDC", "♠♥♦♣", strict=True))
_PACK = [str(Card(suit, rank)) for suit in Suit for rank in Rank]


def spellings(card):
    """Yield a card as each language writes it: in words, with a sign, and without pictures."""
    rank, suit = card
    for say in LANGUAGES:
        yield say("card", rank=say(f"rank-{rank}"), suit=say(f"suit-{suit}"))
        yield say(f"index-{rank}") + SIGNS[suit]
        held = say("text-suit-held", suit=say(f"suit-{suit}"), ranks=say("text-rank", letter=rank))
        yield f"{SIGNS[suit]} {held}"


# French contracts its articles, so a name is known without its own.
_SPELLED = {
    re.sub("^(the |le |la |l’)", "", one).lower(): card for card in _PACK for one in spellings(card)
}
_NAME = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, _SPELLED))})")
_RANKS = {say("text-rank", letter=rank): rank for say in LANGUAGES for rank in "789TJQKA"}
_RANK = rf"\b(?:{'|'.join(_RANKS)})\b(?![♠♥♦♣])"
# Without pictures, ranks follow their suit: `♣ 7 of clubs`, `♣ Clubs (trumps): 9, queen`.
_LISTED = re.compile(rf"(?<!\w)([♠♥♦♣])\W?\s(?:\w+(?: \(\w+\))?\s?: )?({_RANK}(?:,? {_RANK})*)")
_NOTATION = re.compile(r"\b[789TJQKA][SHDC]\b")
_EMOJI = re.compile(r"<:belote_([shdc])\w+:\d+>")
_LOG_HEADING = re.compile(r"^### \D*(\d+)(?: \(\w+\))?$", re.MULTILINE)
_CHOICE = re.compile(r"^\*\*\d\.\*\* (?:Deal|Donne) (\d+)\b.*(?:\n-# .*)?", re.MULTILINE)
# The tutor's answers and hints name cards that are still out, which the reader could work out.
_TUTOR = ("🔎", "💡")


def cards_in(text):
    signed = _EMOJI.sub(lambda found: SIGNS[found[1].upper()], text).replace("*", "")
    suits = {sign: suit for suit, sign in SIGNS.items()}
    return {
        *(_SPELLED[one] for one in _NAME.findall(signed.lower())),
        *(
            _RANKS[rank] + suits[sign]
            for sign, ranks in _LISTED.findall(signed.lower())
            for rank in re.findall(_RANK, ranks)
        ),
        *_NOTATION.findall(text),
    }


@part.setup
def watch_frames_and_logs(monkey):
    last_deals, seats = {}, {}

    def watch(frame):
        monkey.stored.refresh()
        table = monkey.stored.table(frame.table) if frame.table else None
        if table is None or table.kind == "watch":
            return
        # A frame is drawn a moment before it is sent, so the first after a deal may be older.
        maybe_older = last_deals.get(frame.id, 1) != table.deal
        last_deals[frame.id] = table.deal
        number = _stated_deal(frame) or (None if maybe_older else table.deal)
        # Someone who is forgotten during a deal still knows the cards that they held.
        for seat, row in table.sitters.items():
            seats[table.id, table.deal, row["user_id"]] = seat
        seat = seats.get((table.id, table.deal, frame.reader))
        for fault in _leaks(frame, table, seat, number, monkey.env.now().timestamp()):
            monkey.fail(fault)

    def listen(record, text):
        if cards_in(text) or re.search(r"Card\(|<Rank\.|[0-9a-f]{64}", text):
            monkey.fail(Fault("hidden card", "in the log", text))

    monkey.servers.watchers.append(watch)
    listen_to_logs(monkey, listen)


def _leaks(frame, table, seat, number, now):
    day_is_open = table.closes_at is not None and now < table.closes_at
    seed_is_secret = day_is_open if table.closes_at else table.sealed or not table.ended
    seed = table.seed.hex()
    if seed_is_secret and (seed in frame.text or any(seed.encode() in one for one in frame.files)):
        yield Fault("hidden card", "the seed", f"{table}: {frame}")
    if (day_is_open or table.sealed) and seat is None:
        known = set()
    elif seed_is_secret and not table.ended and number == table.deal and not table.match.deal.over:
        known = _known(table, seat)
    else:
        return
    # A match's review goes back over its earlier deals.
    lines = _CHOICE.sub(lambda one: one[0] * (int(one[1]) >= table.deal), frame.text).splitlines()
    if seat in table.sitters and table.sitters[seat]["tutor"]:
        lines = [line for line in lines if not line.startswith(_TUTOR)]
    places = {
        "text": cards_in("\n".join(lines)),
        "alt text": cards_in(frame.alt),
        "labels": cards_in(frame.labels),
        "ids": set(_NOTATION.findall(" ".join(frame.ids))),
        "picture": set(frame.caption.get("cards", ())),
    }
    for place, named in places.items():
        if hidden := sorted(named - known):
            detail = f"{table}: {seat or 'an onlooker'} learns of {hidden}:\n{frame.text}"
            yield Fault("hidden card", f"in the {place}", detail)


def _known(table, seat):
    deal = table.match.deal
    known = [deal.auction.turned, *(play.card for play in deal.plays)]
    known += (card for declaration in deal.shown for card in declaration.cards)
    if seat in table.sitters and table.sitters[seat]["first_deal"] <= table.deal:
        known += deal.hand(seat)
    return set(map(str, known))


def _stated_deal(frame):
    """Return the deal that a frame shows, if its picture, its buttons or its heading tell."""
    numbers = [
        frame.caption.get("deal"),
        *(one.arguments[1] for one in frame.offers("move", "review-go", "retry", "retry-move")),
        *_LOG_HEADING.findall(frame.text),
    ]
    return next((int(one) for one in numbers if one), None)
