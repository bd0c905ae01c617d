"""The buttons that several of a tournament's messages have."""

from bot.features.tournaments.model.tournament import Tournament
from bot.messages.ids import button_id
from bot.messages.message import Button, Tone
from render.style import Say


def join_button(say: Say, tournament: Tournament, tone: Tone = Tone.GO) -> Button:
    return Button(say("evening-button-join"), button_id("tournament-join", tournament.id), tone)


def back_button(say: Say, tournament: Tournament, tone: Tone = Tone.GO) -> Button:
    return Button(say("evening-button-back"), button_id("tournament-join", tournament.id), tone)


def leave_button(say: Say, tournament: Tournament) -> Button:
    return Button(say("evening-button-leave"), button_id("tournament-leave", tournament.id))


def table_button(say: Say, tournament: Tournament) -> Button:
    custom_id = button_id("tournament-table", tournament.id)
    return Button(say("evening-button-table"), custom_id, Tone.GO)


def standings_button(say: Say, tournament: Tournament) -> Button | None:
    custom_id = button_id("tournament-standings", tournament.id)
    return Button(say("evening-button-standings"), custom_id) if tournament.standings else None


def deals_button(say: Say, tournament: Tournament) -> Button | None:
    custom_id = button_id("tournament-deals", tournament.id)
    played = any(one.over for one in tournament.rounds)
    return Button(say("evening-button-deals"), custom_id) if played else None


def export_button(say: Say, tournament: Tournament) -> Button | None:
    custom_id = button_id("tournament-export", tournament.id)
    return Button(say("evening-button-export"), custom_id) if tournament.standings else None


def organise_button(say: Say, tournament: Tournament) -> Button:
    return Button(say("evening-button-organise"), button_id("tournament-organise", tournament.id))
