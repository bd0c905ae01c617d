"""Steps that change who takes part: joining, leaving, being removed, and choosing a partner."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.errors import Refusal
from bot.features.tournaments.model.tournament import Entrant, Format, Presence, Status, Tournament
from bot.table.people import Person


def join(tournament: Tournament, person: Person) -> Tournament:
    """Sign a person up, from the next round if they are late, or bring someone back."""
    tournament.require_unended()
    entrant = tournament.entrant_of(person.id)
    if entrant and entrant.presence is Presence.IN:
        return tournament
    if entrant and entrant.presence is Presence.REMOVED:
        raise Refusal("refuse-tournament-removed")
    if not (entrant and tournament.rounds and tournament.may_rejoin(entrant)):
        _require_vacancy(tournament)
    if entrant:
        return tournament.with_entrant(entrant.number, person=person, presence=Presence.IN)
    return with_newcomer(tournament, person, Presence.IN)


def with_newcomer(tournament: Tournament, person: Person, presence: Presence) -> Tournament:
    number = max(tournament.entrants, default=0) + 1
    entrant = Entrant(number, person, presence, first_round=len(tournament.rounds) + 1)
    return replace(tournament, entrants={**tournament.entrants, number: entrant})


def leave(tournament: Tournament, user_id: int) -> Tournament:
    """Take a person off the list or, once it has started, out of the rounds to come."""
    tournament.require_unended()
    entrant = tournament.entrant_of(user_id)
    if entrant is None and (regular := tournament.awaited(user_id)):
        return with_newcomer(tournament, regular, Presence.LEFT)
    if entrant is None or entrant.presence in (Presence.INVITED, Presence.REMOVED):
        raise Refusal("refuse-tournament-not-entered")
    gone = exclude(tournament, [entrant.number], Presence.LEFT)
    if tournament.status is Status.SIGN_UP and tournament.usual_partner(user_id):
        # Noted, so that their usual partner can't sign them up again.
        return with_newcomer(gone, entrant.person, Presence.LEFT)
    return gone


def remove(tournament: Tournament, user_id: int) -> Tournament:
    """Take a person out for good. They get no rank in the standings."""
    tournament.require_unended()
    entrant = tournament.entrant_of(user_id)
    if entrant is None or entrant.presence is Presence.INVITED:
        raise Refusal("refuse-tournament-no-such-entrant", person=f"<@{user_id}>")
    return pruned(tournament.with_entrant(entrant.number, presence=Presence.REMOVED))


def renamed(tournament: Tournament, people: Iterable[Person]) -> Tournament:
    for person in people:
        if entrant := tournament.entrant_of(person.id):
            tournament = tournament.with_entrant(entrant.number, person=person)
    return tournament


def exclude(tournament: Tournament, numbers: Collection[int], why: Presence) -> Tournament:
    """Leave entrants out of the pairings. Before the start, they simply come off the list."""
    if tournament.status is Status.SIGN_UP:
        remaining = {key: one for key, one in tournament.entrants.items() if key not in numbers}
        return pruned(replace(tournament, entrants=remaining))
    for number in numbers:
        tournament = tournament.with_entrant(number, presence=why)
    return tournament


def pruned(tournament: Tournament) -> Tournament:
    """Drop partnerships and invitations with anyone who has gone, then the uninvited invitees."""
    signing_up, entrants = tournament.status is Status.SIGN_UP, tournament.entrants
    not_removed = {key for key, one in entrants.items() if one.presence is not Presence.REMOVED}
    updated = [
        replace(
            one,
            partner=one.partner if {one.number, one.partner} <= not_removed else None,
            invites=one.invites
            if signing_up and {one.number, one.invites} <= not_removed
            else None,
            reassigned=one.reassigned and (not one.partner or one.partner in not_removed),
        )
        for one in entrants.values()
        if not (signing_up and one.person.forgotten)
    ]
    invited = {one.invites for one in updated}
    remaining = (
        one for one in updated if one.presence is not Presence.INVITED or one.number in invited
    )
    return replace(tournament, entrants={one.number: one for one in remaining})


def invite(tournament: Tournament, person: Person, partner: Person) -> Tournament:
    """Sign a person up, and invite a partner, replacing any earlier invitation.

    Two people who invite each other become partners.
    """
    tournament.require_sign_up()
    if tournament.plan.format is not Format.CONCOURS:
        raise Refusal("refuse-partner-in-melee")
    if partner.id == person.id:
        raise Refusal("refuse-partner-self")
    tournament = join(tournament, person)
    if tournament.entrant_of(partner.id) is None:
        tournament = with_newcomer(tournament, partner, Presence.INVITED)
    own, other = _entrant(tournament, person.id), _entrant(tournament, partner.id)
    if own.partner == other.number:
        return tournament
    _require_no_partner(tournament, own)
    if other.presence is Presence.REMOVED:
        raise Refusal("refuse-partner-unavailable", partner=f"<@{partner.id}>")
    if other.partner:
        raise Refusal("refuse-partner-taken", partner=f"<@{partner.id}>")
    if other.invites == own.number:
        return _paired(tournament, own.number, other.number)
    return pruned(tournament.with_entrant(own.number, invites=other.number))


def accept(tournament: Tournament, person: Person, inviter_id: int) -> Tournament:
    """Sign a person up as the partner of someone who named them."""
    tournament.require_sign_up()
    own, inviter = _entrant(tournament, person.id), _entrant(tournament, inviter_id)
    if own.partner == inviter.number:
        return tournament
    _require_no_partner(tournament, own)
    if inviter.invites != own.number:
        raise Refusal("refuse-partner-no-invitation")
    return _paired(join(tournament, person), own.number, inviter.number)


def decline(tournament: Tournament, user_id: int, inviter_id: int) -> Tournament:
    """Turn an invitation down. The inviter stays signed up, alone."""
    tournament.require_sign_up()
    own, inviter = _entrant(tournament, user_id), _entrant(tournament, inviter_id)
    if inviter.invites != own.number:
        raise Refusal("refuse-partner-no-invitation")
    return pruned(tournament.with_entrant(inviter.number, invites=None))


def drop_partner(tournament: Tournament, user_id: int) -> Tournament:
    """Withdraw a person's invitation, or part from their partner. Both stay signed up."""
    tournament.require_sign_up()
    if (own := tournament.entrant_of(user_id)) is None:
        raise Refusal("refuse-tournament-not-entered")
    if own.partner:
        tournament = tournament.with_entrant(own.partner, partner=None, reassigned=False)
    return pruned(tournament.with_entrant(own.number, partner=None, invites=None, reassigned=False))


def join_again(tournament: Tournament, person: Person) -> Tournament:
    """Sign up a person and their usual partner, as a pair."""
    tournament.require_sign_up()
    if (partner := tournament.usual_partner(person.id)) is None:
        raise Refusal("refuse-partner-no-usual")
    other = tournament.entrant_of(partner.id)
    if other and other.presence is Presence.LEFT:
        raise Refusal("refuse-partner-not-coming", partner=f"<@{partner.id}>")
    tournament = invite(tournament, person, partner)
    other = _entrant(tournament, partner.id)
    if other.partner:
        return tournament
    if other.invites:
        raise Refusal("refuse-partner-taken", partner=f"<@{partner.id}>")
    if other.presence is not Presence.IN and tournament.full:
        raise Refusal("refuse-tournament-one-place")
    return accept(tournament, other.person, person.id).with_entrant(other.number, reassigned=True)


def pair_by_hand(tournament: Tournament, first_id: int, second_id: int) -> Tournament:
    """Make two entrants partners from the next round, parting them from any others."""
    tournament.require_unended()
    if tournament.plan.format is not Format.CONCOURS:
        raise Refusal("refuse-partner-in-melee")
    if not tournament.has_next_round:
        raise Refusal("refuse-tournament-no-more-rounds")
    first, second = (require_playing(tournament, one) for one in (first_id, second_id))
    if first == second:
        raise Refusal("refuse-pair-same", person=f"<@{first_id}>")
    if first.partner == second.number:
        return tournament
    for number in filter(None, (first.partner, second.partner)):
        tournament = tournament.with_entrant(number, partner=None, reassigned=True)
    for number in _drawn_partners(tournament, {first.number, second.number}):
        tournament = tournament.with_entrant(number, reassigned=True)
    return _paired(tournament, first.number, second.number, reassigned=True)


def partner_of(tournament: Tournament, entrant: Entrant) -> int | None:
    """Return an entrant's partner in a concours, whether chosen or drawn by lot."""
    if entrant.partner or entrant.reassigned or tournament.plan.format is not Format.CONCOURS:
        return entrant.partner
    drawn = _drawn_partners(tournament, {entrant.number})
    return next((one for one in drawn if one != entrant.number), None)


def _drawn_partners(tournament: Tournament, numbers: set[int]) -> list[int]:
    """Return who has no chosen partner, and was seated with one of these in the latest round."""
    tables = tournament.round.tables if tournament.round else ()
    teams = (team for table in tables for team in table.seating if numbers.intersection(team))
    seated = {one for team in teams for one in team}
    return [one.number for one in tournament.playing if one.number in seated and not one.partner]


def require_playing(tournament: Tournament, user_id: int) -> Entrant:
    entrant = tournament.entrant_of(user_id)
    if entrant is None or entrant.presence is not Presence.IN:
        raise Refusal("refuse-tournament-no-such-entrant", person=f"<@{user_id}>")
    return entrant


def _paired(tournament: Tournament, one: int, other: int, reassigned: bool = False) -> Tournament:
    for entrant in tournament.entrants.values():
        if entrant.invites in (one, other):
            tournament = tournament.with_entrant(entrant.number, invites=None)
    tournament = tournament.with_entrant(one, partner=other, invites=None, reassigned=reassigned)
    return pruned(tournament.with_entrant(other, partner=one, invites=None, reassigned=reassigned))


def _entrant(tournament: Tournament, user_id: int) -> Entrant:
    if (entrant := tournament.entrant_of(user_id)) is None:
        raise Refusal("refuse-partner-no-invitation")
    return entrant


def _require_no_partner(tournament: Tournament, entrant: Entrant) -> None:
    if entrant.partner:
        partner = tournament.entrants[entrant.partner].person
        raise Refusal("refuse-partner-already", partner=f"<@{partner.id}>")


def _require_vacancy(tournament: Tournament) -> None:
    if not tournament.has_next_round:
        raise Refusal("refuse-tournament-last-round")
    if tournament.full:
        raise Refusal("refuse-tournament-full", most=tournament.plan.most_people)
