"""Steps that change a tournament's plan before it starts, or copy it to another date."""

from dataclasses import fields, replace
from datetime import datetime, timedelta, tzinfo

from bot.features.tournaments.model.progress import local_time, sequel
from bot.features.tournaments.model.tournament import Edit, Plan, Tournament
from bot.table.people import Person

EDITS_TOLD_TOGETHER = timedelta(minutes=5)
"""Edits within this time mention the entrants once, unless they move the start."""


def edit(tournament: Tournament, plan: Plan, zone: tzinfo, now: datetime) -> Tournament:
    """Change the plan and keep the entrants. A weekly one's later weeks keep their usual time."""
    old, last, people = tournament.plan, tournament.last_edit, len(tournament.playing)
    names = (one.name for one in fields(Plan) if one.name != "house_rules")
    changed = frozenset(name for name in names if getattr(plan, name) != getattr(old, name))
    edited, moved = replace(tournament, plan=plan), "starts_at" in changed
    if moved:
        edited = replace(edited, postponed=False)
        edited = edited if edited.usual_start else keep_time(edited, zone)
    if not changed:
        return edited
    told = Edit(last.number + 1 if last else 1, now, changed, people)
    if last and last.people == people and now - last.at < EDITS_TOLD_TOGETHER:
        told = replace(told if moved else last, fields=changed | last.fields)
    return replace(edited, last_edit=told)


def keep_time(tournament: Tournament, zone: tzinfo) -> Tournament:
    """Make a weekly one's day and time those of the weeks that follow."""
    tournament.require_sign_up("refuse-tournament-plan-fixed")
    plan = tournament.plan
    if not (plan.weekly and plan.starts_at):
        return tournament
    return replace(tournament, usual_start=local_time(plan.starts_at, zone))


def on_another_date(
    tournament: Tournament, starts_at: datetime, by: Person, zone: tzinfo, now: datetime
) -> Tournament:
    """Return one more sign-up of its series. It doesn't repeat, and a weekly one skips its day."""
    copy = sequel(tournament, local_time(starts_at, zone), zone, now)
    return replace(copy, organiser=by, plan=replace(copy.plan, starts_at=starts_at, weekly=False))
