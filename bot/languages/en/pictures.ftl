# Every word drawn in a picture. Room is tight: keep them short.

picture-jack = J
picture-queen = Q
picture-king = K
picture-ace = A
picture-spades = Spades
picture-hearts = Hearts
picture-diamonds = Diamonds
picture-clubs = Clubs

picture-title = Belote
picture-goal = { $points } points
picture-declarations = Declarations
picture-free = Free seat
picture-player = Player
picture-us = Us
picture-them = Them
picture-deal = Deal { $number }
picture-target = to { $points }
picture-dealer = D
picture-taker = Took
picture-away = Away
picture-your-turn = Your turn
picture-trumps = Trumps
picture-by = by
picture-first-round = 1st round
picture-second-round = 2nd round
picture-pass = Pass
picture-pass-again = Pass
picture-take = Take
picture-previous-trick = Previous trick
picture-turned = Turned card
picture-trick-won = Trick won by
picture-last-deal = Last deal
picture-held-points = { $points } held

picture-said = { $call }!
picture-belote = Belote
picture-rebelote = Rebelote
picture-tierce = Tierce
picture-quarte = Quarte
picture-quinte = Quinte
picture-carre = Carré
picture-beaten = Declaration beaten
picture-cancelled = Declaration tied

picture-made = Contract made
picture-dedans = Dedans!
picture-litige = Litige
picture-passed = All passed
picture-redeal = Dealing again
picture-capot = Capot!
picture-capot-dedans = Dedans and capot!
picture-dedans-short = dedans
picture-litige-short = litige
picture-passed-short = passed
picture-capot-short = capot
picture-took = took with
picture-why-capot = All eight tricks for { $team }
picture-why-level = { $takers } all: the takers needed more
picture-why-behind = Takers: { $takers } of the { $needed } needed
picture-why-short = Takers: { $takers } of the { $needed } needed
picture-why-reached = Takers: { $takers }, with { $needed } needed
picture-why-litige = { $takers } all: the takers’ points are held
picture-item-cards = Cards
picture-item-last-trick = Last trick
picture-item-belote = Belote
picture-item-dedans = Dedans
picture-item-capot = Capot bonus
picture-item-declarations-taken = Declarations taken
picture-item-belote-taken = Belote taken
picture-item-held = Held over
picture-item-released = Litige won
picture-item-old-rules = Old rules
picture-total = Total
picture-score = Score
picture-winners = Winners
picture-winners-by-forfeit = Winners by forfeit
picture-came-in = { $name } came in at deal { $deal }
picture-sheet = Score sheet

picture-card-order = Card order and points
picture-in-trumps = In trumps
picture-in-plain = In the other suits
picture-strongest-first = strongest first
picture-capot-bonus = Capot
picture-four = Carré: { $ranks }

picture-board-empty = Nobody here yet
picture-board-invite = Play, and take first place!
picture-podium-more = +{ $count } tied

picture-chart = Expected margin
picture-chart-costly = costly choice

## Trumps, bids and contracts

picture-none = No trumps
picture-all = All trumps

## The auction

picture-bidding = Bidding
picture-no-bid = No bid
picture-belotes = { $count } belotes

## The count of a contract that was bid for

picture-bid = bid
picture-why-bid-reached = Takers: { $takers }, for a bid of { $needed }
picture-why-bid-ahead = Takers: { $takers } to { $defenders }, for a bid of { $needed }
picture-why-bid-not-ahead = Bid reached, but not ahead: { $takers } to { $defenders }
picture-why-bid-short = Takers: only { $takers }, for a bid of { $needed }
picture-why-tricks-reached = { $takers } in tricks alone, with { $needed } needed
picture-why-tricks-short = Only { $takers } in tricks alone, with { $needed } needed
picture-why-tricks-minority = { $takers } in tricks: even 80 needs { $needed }
picture-why-trick-lost = A capot needs all eight tricks
picture-item-tricks = Tricks
picture-item-declarations = Declarations
picture-item-flat = Whole deal
picture-scoring =
    { $scoring ->
        [bid] Only the bid scores
       *[made] The bid doesn’t score
    }
picture-item-bid = Bid
picture-item-multiplier =
    { $what ->
        [all] All counts
        [tricks] Tricks count
       *[bid] Bid counts
    } ×{ $times }
picture-item-rounding = Rounding
picture-several = { $number } { $call }s
picture-made-of = Takers: { $items }
picture-part-cards = { $points } in cards
picture-part-last-trick = { $points } last trick
picture-part-belote = { $points } belote
picture-part-declaration = { $points } declared

## The length of a match, and its end

picture-of-deals = of { $deals }
picture-drawn = A draw
picture-drawn-at = { $points } all
picture-no-trick-no-win = No trick, so no win yet: one more deal
picture-level-no-win = The teams are level: one more deal

## The house rules, in a table’s line of terms

picture-deals =
    { $deals ->
        [one] 1 deal
       *[other] { $deals } deals
    }

## Contrée and coinche

picture-in-sans-atout = In no trumps (NT)
picture-in-tout-atout = In all trumps (AT)
picture-sans-atout-four = Carré in NT: { $ranks }
