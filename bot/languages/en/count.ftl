## The count of a contract that was bid for

count-bid-made = { $name } makes { $contract }.
count-bid-dedans = { $name } is dedans in { $contract }.
count-why-bid-reached = The takers have { $takers }, for a bid of { $needed }.
count-why-bid-ahead = The takers have { $takers } against { $defenders }, for a bid of { $needed }.
count-why-bid-not-ahead = The takers reach their bid, but with { $takers } against { $defenders } they needed more than the defenders.
count-why-bid-short = The takers have only { $takers }, short of their bid of { $needed }.
count-why-all-tricks = Capot for { $team }: all eight tricks!
count-why-no-trick = The takers have no trick: { $team } took all eight.
count-why-trick-lost = A capot needs all eight tricks, and the defenders took at least one.
count-takers-had = The takers’ { $total }: { $items }.
count-belotes = { $points } for { $belotes } belotes
count-belotes-taken = { $points } for { $belotes } belotes taken
calls-of = { $name }’s { $number } { $call }s
count-item-flat = { $points } for the whole deal
count-item-bid = { $points } for the bid
count-item-multiplier =
    { $points } for the { $times ->
        [2] double
       *[other] redouble
    } ({ $game ->
        [coinche] all { $multiplied }
       *[contree] the bid
    } counts ×{ $times })
count-item-rounding = { $points } in rounding

log-two-lines =
    { "" }**{ $deal }.** { $outcome }
    { $score } → **{ $total }**
log-auction = Auction · { $time }
log-contract = Contract: **{ $contract }**, by { $name }
log-stand-in-move = 🤖 marks a call or a card that the computer chose for a person.

picture-bid = bid
picture-why-bid-reached = Takers: { $takers }, for a bid of { $needed }
picture-why-bid-ahead = Takers: { $takers } to { $defenders }, for a bid of { $needed }
picture-why-bid-not-ahead = Bid reached, but not ahead: { $takers } to { $defenders }
picture-why-bid-short = Takers: only { $takers }, for a bid of { $needed }
picture-why-trick-lost = A capot needs all eight tricks
picture-item-tricks = Tricks
picture-item-declarations = Declarations
picture-item-flat = Whole deal
picture-item-bid = Bid
picture-item-multiplier =
    { $game ->
        [coinche] All
       *[contree] Bid
    } counts ×{ $times }
picture-item-rounding = Rounding
picture-several = { $number } { $call }s
picture-made-of = Takers: { $items }
picture-part-cards = { $points } in cards
picture-part-last-trick = { $points } last trick
picture-part-belote = { $points } belote
picture-part-declaration = { $points } declared

## The length of a match, and its end

game-of-deals =
    { $game } in { $deals ->
        [one] 1 deal
       *[other] { $deals } deals
    }
count-no-trick-no-win = { $team } have reached { $target }, but can’t win on a deal in which they took no trick: another is played.
count-level-no-win = The teams are level at { $points }, so another deal is played.
match-drawn = A draw, { $points } all!

picture-of-deals = of { $deals }
picture-drawn = A draw
picture-drawn-at = { $points } all
picture-no-trick-no-win = No trick, so no win yet: one more deal
picture-level-no-win = The teams are level: one more deal
