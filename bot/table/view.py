"""What one reader may know of a table. Messages are made from this, never from the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from bot.table.outcome import would_be_rated
from bot.table.people import Gathering, Onlooker, Person, Phrase, Sitter
from bot.table.play import bubbles, may_remark, remarks_left
from bot.table.policy import Policy, Secret
from bot.table.state import Pick, Progress, Question, Setup, TableState, Transient
from bot.table.terms import Author, Obstacle, Stage, Venue
from engine.game.cards import Trumps
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.rules import Rules
from engine.game.seats import Seat, Team
from engine.game.seed import SEED_BYTES, Seed
from engine.game.sheet import Sheet
from engine.game.view import View, open_view, view_of
from engine.players import Agreement, Choice, Level
from render.avatars import Avatar


@dataclass(frozen=True, kw_only=True)
class TableView:
    """A field with no description is that of the same name in `TableState` or its parts."""

    id: int
    policy: Policy
    now: datetime
    stage: Stage
    venue: Venue
    shared: bool = True
    """Others can see its public message, and so may come and sit."""
    askers: tuple[Onlooker, ...] = ()
    """Who is waiting for the host's answer, where no notice can say so. Oldest first."""
    host: int
    new_host: bool
    """Hosting has just passed on."""
    rules: Rules
    levels: Mapping[Team, Level]
    agreements: Mapping[Seat, Agreement]
    """What each seat has agreed with its partner for this deal. As at a club, it is no secret."""
    rated: bool
    rateable: bool
    """It is a lobby whose match may be rated, as it stands."""
    needs_both_teams: bool
    deserted: bool
    no_show_team: Team | None
    forfeited: tuple[Seat, ...]
    forfeiters: Team | None
    stopper: Seat | None
    sitters: Mapping[Seat, Sitter]
    """`TableState.playing`, not its `sitters`. Once it is dealt, computers have the other seats."""
    joining: Mapping[Seat, Sitter]
    """Onlookers who come in at the next deal."""
    awaited_guests: Mapping[Seat, Person]
    declined: tuple[Person, ...]
    """Who was invited to a lobby, and can't come."""
    removed: bool
    """The host took the reader out of the lobby."""
    let_back: bool
    """The reader was removed, and may sit again."""
    gathering: Gathering
    friendly: bool
    rematch_of: int | None
    rematch_onlooker: bool
    """The lobby is other people's rematch, so the reader can never deal it."""
    open_seats: tuple[Seat, ...]
    seat: Seat | None
    """The reader's seat, unless they are a spectator."""
    request: Onlooker | None
    """The reader's latest request for a seat."""
    asking: bool
    """The reader has asked for a seat, and the host has yet to answer."""
    promised: bool
    """The reader was given a seat from the next deal."""
    view: View | None
    """None until the cards are dealt."""
    position: Progress
    counted: bool
    still_reading: tuple[Seat, ...]
    count_waits: bool
    first_lead_delayed: bool = False
    """The cards of the first lead are disabled for a moment: see `pacing.first_lead_delayed`."""
    warming: bool = False
    """It is waiting for a computer that is still being compiled."""
    claimer: Seat | None
    timed: bool
    deadline: datetime | None
    hash: str
    seed: str | None
    """Known once the match has no secret left."""
    may_review: bool
    """No secrecy keeps the reader from reviewing its finished deals."""
    question: Question | None
    """The reader's own, about the move that they have to make."""
    picked: Trumps | None
    """The trumps of the bid that the reader is in the middle of making."""
    picked_high: bool
    """For that bid, they have asked for the values from 170 up."""
    authors: tuple[Author, ...]
    """Who made each of the deal's moves."""
    obstacle: Obstacle | None
    last_choice: Choice | None
    """Why the last move was made. Only where cards are face up: it would give them away."""
    last_view: View | None
    """What the player of that move knew before making it. Also only where cards are face up."""
    bubbles: Mapping[Seat, Phrase]
    remarks_left: int | None
    """How many ready phrases the reader may still say. None when it is no time for one."""
    avatars: Mapping[Seat, Avatar] = field(default_factory=dict)
    """Added by the table's screens, as they arrive."""

    @property
    def sitter(self) -> Sitter | None:
        """The reader, if they have a seat."""
        return self.sitters.get(self.seat) if self.seat else None

    @property
    def reader_is_host(self) -> bool:
        return self.sitter is not None and self.sitter.person.id == self.host

    @property
    def to_act(self) -> bool:
        """Whether the table is waiting for the reader's click."""
        if self.stage is not Stage.PLAYING or not self.view or not self.sitter or self.claimer:
            return False
        own_turn = self.view.turn is self.seat and not (self.sitter.away or self.first_lead_delayed)
        return own_turn and len(self.view.hand) > 1

    @property
    def changes_unprompted(self) -> bool:
        """Whether a computer, a timer or another person can change the table unprompted."""
        if self.stage is Stage.ASIDE or (self.stage is Stage.LOBBY and self.sitter is None):
            return False
        awaited = self.to_act or (self.count_waits and self.seat in self.still_reading)
        return not self.stage.ended and not (awaited and self.deadline is None)

    def agreement_of(self, seat: Seat) -> Agreement:
        return self.agreements[seat]


def view_for(
    state: TableState,
    user_id: int | None,
    now: datetime,
    deadline: datetime | None,
    first_lead_delayed: bool = False,
    warming: bool = False,
) -> TableView:
    """Return what a person, or anyone in the channel, may know."""
    playing, transient = state.playing, state.transient
    own = None if user_id is None else state.seat_of(user_id)
    seat = own if own in playing else None
    joining = {other: one for other, one in state.sitters.items() if other not in playing}
    onlooker = state.onlookers.get(user_id or 0)
    # Beside the last trick, the seed would give away the end before the count does.
    ending = state.stage is Stage.FINISHED and not transient.counted
    explained = state.entries and state.may_see(user_id, Secret.ALL_CARDS) and not warming
    pick = _pick(state, seat)
    return TableView(
        id=state.id,
        policy=state.policy,
        now=now,
        stage=state.stage,
        venue=state.venue,
        askers=_askers(state) if state.stage.open and not state.venue.can_post else (),
        host=state.host,
        new_host=transient.host_changed_in_deal == state.match.number and state.stage.open,
        rules=state.match.rules,
        levels=state.setup.levels,
        agreements={one: state.agreement_of(one) for one in Seat},
        rated=state.rated,
        rateable=state.stage is Stage.LOBBY and would_be_rated(state),
        needs_both_teams=state.needs_both_teams,
        deserted=state.deserted,
        no_show_team=state.no_show_team,
        forfeited=tuple(one for one in Seat if one in state.leavers or one is state.stopper),
        forfeiters=state.forfeiters,
        stopper=state.stopper,
        sitters=playing,
        joining={} if state.stage.ended else joining,
        awaited_guests=state.awaited_guests,
        declined=tuple(one.person for one in state.declined.values()),
        removed=user_id in state.removed,
        let_back=user_id in state.let_back,
        gathering=state.gathering,
        rematch_onlooker=state.is_rematch_onlooker(user_id),
        friendly=state.friendly,
        rematch_of=state.setup.rematch_of,
        open_seats=() if user_id in state.removed else state.open_seats,
        seat=seat,
        request=onlooker,
        asking=onlooker is not None and state.awaits_answer(onlooker),
        promised=own is not seat,
        view=_view(state, user_id, seat),
        position=state.position,
        counted=transient.counted,
        still_reading=state.still_reading,
        count_waits=state.count_waits,
        first_lead_delayed=first_lead_delayed,
        warming=warming,
        claimer=state.claimer,
        timed=state.timed,
        deadline=deadline,
        hash=state.match.seed.hash,
        seed=state.match.seed.secret.hex()
        if state.may_see(user_id, Secret.SEED, now) and not ending
        else None,
        may_review=state.may_see(user_id, Secret.REVIEW, now),
        question=_question(state, seat),
        picked=pick.trumps if pick else None,
        picked_high=bool(pick and pick.high),
        # Showing that a card was forced would give away the rest of that hand.
        authors=tuple(
            Author.PERSON if entry.author is Author.FORCED else entry.author
            for entry in state.entries
        ),
        obstacle=transient.obstacle,
        bubbles=bubbles(state),
        remarks_left=remarks_left(state, seat) if seat and may_remark(state, seat) else None,
        last_choice=state.entries[-1].choice if explained else None,
        last_view=_before_last_move(state) if explained else None,
    )


def mock_view(
    person: Person, seat: Seat, deal: Deal, now: datetime, earlier: Sheet | None = None
) -> TableView:
    """Seat a person among computers, at a table that exists only to be displayed."""
    state = TableState(
        policy=Policy(),
        scope=0,
        venue=Venue(0, 0, ""),
        setup=Setup(now, {}),
        stage=Stage.PLAYING,
        host=person.id,
        match=Match(Seed(bytes(SEED_BYTES)), earlier or Sheet(), deal),
        sitters={seat: Sitter(person)},
        transient=Transient(now),
    )
    return view_for(state, person.id, now, None)


def _askers(state: TableState) -> tuple[Onlooker, ...]:
    waiting = filter(state.awaits_answer, state.onlookers.values())
    return tuple(sorted(waiting, key=lambda one: one.number))


def _question(state: TableState, seat: Seat | None) -> Question | None:
    asked = state.transient.question
    current = asked and asked.position == state.position and seat is state.match.deal.turn
    return asked if current else None


def _pick(state: TableState, seat: Seat | None) -> Pick | None:
    pick = state.transient.pick
    bidding = state.stage is Stage.PLAYING and seat is state.match.deal.turn
    current = pick and pick.position == state.position and bidding and seat in state.present
    return pick if current else None


def _view(state: TableState, user_id: int | None, seat: Seat | None) -> View | None:
    if state.stage in (Stage.LOBBY, Stage.CLOSED):
        return None
    if not state.may_see(user_id, Secret.CURRENT_DEAL):
        return None
    if state.may_see(user_id, Secret.ALL_CARDS):
        return open_view(state.match.deal, None, state.match.earlier)
    return state.match.view(seat)


def _before_last_move(state: TableState) -> View:
    deal = state.match.deal
    before = Deal.start(deal.rules, deal.dealer, deal.deck).replay(deal.moves[:-1])
    return view_of(before, before.turn, state.match.earlier)
