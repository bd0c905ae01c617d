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
picture-rule-set =
    { $name ->
        [classic] Classic
        [federation] Federation
        [casual] Casual
       *[other] { $name }
    }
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
