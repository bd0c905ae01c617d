"""Who comes and goes at a table, and what that does to the match."""

from collections.abc import Iterable, Iterator

from bot.messages.ids import button_id
from bot.messages.message import Button, Message, Tone, lines, message, row, small
from bot.messages.names import Names
from bot.features.play.questions import LABEL_LENGTH
from bot.table.view import TableView
from bot.table.terms import Stage
from render.style import Say


def onlooker_message(say: Say, table: TableView) -> Message:
    """Tell someone who has no cards in this deal where they stand, and offer what is left."""
    asked = table.request
    if table.promised and table.stage.ended:
        rematch = Button(say("button-rematch"), button_id("rematch", table.id), Tone.GO)
        return message(say("join-too-late"), row(rematch))
    if table.promised:
        refresh = Button(say("button-refresh"), button_id("refresh", table.id))
        return message(say("join-waiting"), row(refresh))
    if table.stage.ended:
        return message(say("join-over"))
    if table.asking:
        return message(say("join-asked"))
    if asked and asked.accepted is not None and asked.deal == table.position.deal:
        return message(say("hand-no-seat" if asked.accepted else "join-refused"))
    if table.stage is Stage.ASIDE:
        return message(say("join-aside"))
    overtaken = say("join-overtaken") if asked and asked.accepted is None else None
    if not table.open_seats:
        return message(overtaken or say("hand-no-seat"))
    names = Names(say, table, plain=True)
    labels = {at: say("button-seat", name=names.seat(at.partner)) for at in table.open_seats}
    return message(
        lines(overtaken, say("join-which")),
        *(
            row(Button(label[:LABEL_LENGTH], button_id("ask-seat", table.id, seat)))
            for seat, label in labels.items()
        ),
    )


def seating_text(names: Names, table: TableView) -> str:
    """Tell what has changed, or is about to, among the people at a table."""
    say = names.say
    told = [
        say("join-coming", name=names.person(one.person), computer=names.seat(seat))
        for seat, one in table.joining.items()
    ]
    if table.new_host:
        hosts = (seat for seat, one in table.sitters.items() if one.person.id == table.host)
        told += (say("host-now", name=names.seat(seat)) for seat in hosts)
    if table.stage is Stage.PLAYING:
        told += _forfeits(names, table)
    return lines(*map(small, told))


def verdict_text(names: Names, table: TableView) -> str:
    """Say what a match counts for beyond its score."""
    told = [obstacle_text(names.say, table), *_forfeits(names, table), *_ratings(names, table)]
    if table.view and table.forfeiters and table.stage is Stage.FINISHED:
        # The headline names the forfeit in place of the score.
        told.append(small(names.score(table.view.sheet.total)))
    return lines(*told)


def obstacle_text(say: Say, table: TableView) -> str | None:
    """Say why a table had to leave its channel, if it did."""
    return say(f"obstacle-{table.obstacle}") if table.obstacle else None


def listing(say: Say, names: Iterable[str]) -> str:
    """`Ada, Ben and Cleo`."""
    *first, last = names
    return say("name-pair", first=", ".join(first), second=last) if first else last


def _forfeits(names: Names, table: TableView) -> Iterator[str]:
    say = names.say
    if left := [names.seat(seat) for seat in table.forfeited if seat is not table.stopper]:
        yield say("match-left", names=listing(say, left), count=len(left))
    if table.stopper:
        yield say("match-given-up", name=names.seat(table.stopper))
    # A finished match says so in its headline.
    if table.forfeiters and table.stage is not Stage.FINISHED:
        yield say("match-won-by-forfeit", names=names.pair(table.forfeiters.other))
    if table.forfeiters and not table.stage.ended:
        yield say("match-earn-the-win")


def _ratings(names: Names, table: TableView) -> Iterator[str]:
    for seat, sitter in sorted(
        table.sitters.items(), key=lambda one: names.teams.index(one[0].team)
    ):
        if (rating := sitter.rating) and not sitter.person.forgotten:
            change = f"{rating.change:+}".replace("-", "−") if rating.change else "="
            yield names.say(
                "match-rating", name=names.seat(seat), rating=rating.after, change=change
            )
            if rating.reduction:
                yield small(names.say(f"rating-{rating.reduction}"))
