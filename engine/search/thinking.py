"""Hard's search: imagine deals and try the moves in them, until one is clearly best."""

from engine.search.card_play import conventional_card
from engine.search.compiling import Numbers, compiled, entry
from engine.search.etiquette import CLEAR, frowned_on, lead_to_overrule
from engine.search.imagining import Imagination, imagine_auction, imagine_play
from engine.search.knowledge import Knowledge
from engine.search.playouts import Trial, try_bids, try_cards
from engine.search.position import Position
from engine.search.race import Race, judge

MOST_ROUNDS = 10


@compiled
def _set_bars(race: Race, position: Position, hand: int) -> None:
    bar = lead_to_overrule(conventional_card(position, hand)[1])
    breaches = frowned_on(position, hand)
    if breaches >> race.usual & 1:
        breaches = 0
    for card in range(32):
        race.bars[card] = max(bar, CLEAR) if breaches >> card & 1 else bar


@entry
def think(
    mind: Imagination, knowledge: Knowledge, trial: Trial, memory: Numbers, race: Race
) -> bool:
    """Run a race between the legal moves. Tell whether any deal fitted the view."""
    for _ in range(MOST_ROUNDS):
        if knowledge.bidding:
            imagine_auction(mind, knowledge)
            try_bids(mind, knowledge, trial, race)
        elif imagine_play(mind, knowledge):
            try_cards(mind, knowledge, trial, memory, race)
            _set_bars(race, mind.past[knowledge.played], knowledge.hand)
        else:
            return False
        if judge(race):
            break
    return True
