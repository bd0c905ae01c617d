"""The ways into a tournament's tables: those in play to watch, those of past rounds to review."""

from bot.features.tournaments.model.tournament import Round, Tournament
from bot.features.tournaments.public_message import watchable
from bot.features.tournaments.wording import EntrantNames, fairness, heading
from bot.messages.ids import button_id
from bot.messages.message import Button, Menu, Message, Option, Tone, lines, message, row, small
from engine.game.seats import Team
from render.style import Say

LAST_ROUND = 0

_MENU_HOLDS, _DETAIL_LENGTH = 25, 50


def watch_message(say: Say, tournament: Tournament) -> Message:
    names, options = EntrantNames(say, tournament), []
    for table in watchable(tournament):
        teams = " – ".join(" & ".join(map(names.plain, pair)) for pair in table.seating)
        detail = teams if len(teams) <= _DETAIL_LENGTH else f"{teams[: _DETAIL_LENGTH - 1]}…"
        options.append(
            Option(say("evening-table", table=table.number), str(table.table_id), detail)
        )
    menus = (
        Menu(
            say("evening-choose-table"),
            button_id("tournament-follow", tournament.id, first),
            tuple(options[first : first + _MENU_HOLDS]),
        )
        for first in range(0, len(options), _MENU_HOLDS)
    )
    none = say("evening-watch-duplicate" if tournament.plan.duplicate else "evening-watch-none")
    return message(
        lines(heading(say, tournament), say("evening-watch") if options else none), *menus
    )


def rounds_message(say: Say, tournament: Tournament, user_id: int, number: int) -> Message:
    """Show one of the rounds that are over, with the reader's table."""
    over = [one for one in tournament.rounds if one.over]
    if not over:
        return message(lines(heading(say, tournament), say("evening-no-round-over")))
    played = next((one for one in over if one.number == number), over[-1])
    entrant = tournament.entrant_of(user_id)
    table = played.table_of(entrant.number) if entrant else None
    told, review = None if table else say("evening-not-in-round"), None
    if table and table.table_id and table.result and table.result.deals:
        names, total = EntrantNames(say, tournament), table.result.total
        told = lines(
            *(f"{names.team(table.seating.pair(team))} · **{total[team]}**" for team in Team),
            small(say("evening-table-voided")) if table.voided else None,
        )
        review = Button(say("button-review"), button_id("review", table.table_id, 0), Tone.MAIN)
    compare = Button(say("button-compare"), button_id("compare", tournament.id, played.number))
    options = tuple(Option(_name(say, one), str(one.number), chosen=one is played) for one in over)
    menu = Menu(_name(say, played), button_id("tournament-round", tournament.id), options)
    comparable = tournament.plan.duplicate and all(one.result for one in played.tables)
    return message(
        lines(heading(say, tournament), f"**{_name(say, played)}**", told),
        row(review, compare if comparable else None),
        menu if len(over) > 1 else None,
        fairness(say, tournament, played),
    )


def _name(say: Say, played: Round) -> str:
    return say("evening-round-name", round=played.number)
