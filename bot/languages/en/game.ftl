## Cards

suit-S = spades
suit-H = hearts
suit-D = diamonds
suit-C = clubs
rank-7 = the seven
rank-8 = the eight
rank-9 = the nine
rank-T = the ten
rank-J = the jack
rank-Q = the queen
rank-K = the king
rank-A = the ace
index-7 = 7
index-8 = 8
index-9 = 9
index-T = 10
index-J = J
index-Q = Q
index-K = K
index-A = A
card = { $rank } of { $suit }

## Seats and names

seat-N = North
seat-E = East
seat-S = South
seat-W = West
name-computer-N = Marius
name-computer-E = Fanny
name-computer-S = César
name-computer-W = Honorine
name-spare-1 = Panisse
name-spare-2 = Félicie
name-spare-3 = Césariot
name-computer = 🤖 { $name }
name-computer-plain = { $name } (computer)
name-forgotten = Former player
name-pair = { $first } and { $second }
name-us = Us
name-them = Them

## Announcements

call-belote = belote
call-rebelote = rebelote
call-tierce = tierce
call-quarte = quarte
call-quinte = quinte
call-carre = carré
call-of = { $name }’s { $call }
say-belote = **“Belote!”**
say-rebelote = **“Rebelote!”**
say-tierce = **“Tierce!”**
say-quarte = **“Quarte!”**
say-quinte = **“Quinte!”**
say-carre = **“Carré!”**

## What just happened

news-dealt = { $name } deals and turns up { $card }.
news-pass = { $name } passes.
news-take = { $name } takes in { $suit }.
news-card = { $name } plays { $card }.
news-stand-in-pass = The computer passes for { $name }.
news-stand-in-take = The computer takes in { $suit } for { $name }.
news-stand-in-card = The computer plays { $card } for { $name }.
news-beaten =
    { $number ->
        [one] { $calls } is beaten by a stronger declaration, and doesn’t count.
       *[other] { $calls } are beaten by a stronger declaration, and don’t count.
    }
news-cancelled = The two teams’ best declarations are equal, so { $calls } don’t count.
news-trick = { $name } wins the trick.
news-shown = { $name } shows a { $call }: { $cards }.

turn-other = Over to { $name }.
turn-yours = 👉 **Your turn.**
turn-first-round = 👉 **Do you take in { $suit }?**
turn-second-round = 👉 **Do you take in another suit?**
turn-counting = The deal is over.
turn-clock = { $turn } ⏱️ { $countdown }

stand-in-you-missed = ⏱️ You ran out of time, so the computer played. One more miss, and it takes over your seat.
stand-in-missed = ⏱️ { $name } ran out of time, so the computer played. One more miss, and it takes over the seat.
stand-in-away = The computer is standing in for { $name }.

contract = Trumps: { $suit }, taken by { $name }
contract-none = Turned up: { $card }

## The count

count-passed = Nobody takes: the cards are dealt again.
count-made = { $name } makes the contract.
count-dedans = { $name } is dedans.
count-litige = Litige for { $name }.
count-why-ahead = The takers have { $takers } against { $defenders }.
count-why-reached = The takers have { $takers }, and needed { $needed }.
count-why-short = The takers have only { $takers }, and needed { $needed }.
count-why-behind = The takers have only { $takers } against { $defenders }, and needed more than the defenders.
count-why-level = The totals are level at { $takers }, and the takers needed more than the defenders.
count-why-litige = The totals are level at { $takers }, so the takers’ points are held.
count-why-capot = Capot for { $team }: all eight tricks, worth { $points }!
count-team = { $team }: { $items } → { $score }
count-team-nothing = { $team }: nothing → { $score }
count-score = scores { $points }
count-nothing = nothing
count-item-cards = { $points } in cards
count-item-last-trick = { $points } for the last trick
count-item-belote = { $points } for belote
count-item-declaration = { $points } for a { $call }
count-item-dedans =
    { $way ->
        [lost] { $points } to the defenders
       *[won] { $points } from the takers
    }
count-item-capot = { $points } for the capot
count-item-declarations-taken =
    { $way ->
        [lost] { $points } in declarations lost
       *[won] { $points } in declarations taken
    }
count-item-belote-taken =
    { $way ->
        [lost] { $points } for the belote lost
       *[won] { $points } for the belote taken
    }
count-item-held = { $points } held over
count-item-released = { $points } from the litige
count-item-old-rules = { $points } under the rules of the time
count-changes-sides =
    { $number ->
        [one] { $calls } changes sides, and goes to
       *[other] { $calls } change sides, and go to
    } { $outcome ->
        [dedans] the defenders.
       *[made] the takers.
    }
count-held = { $points } points wait for the winners of the next deal.
count-lapsed = The match is over, so nobody gets the { $points } points held.

match-won = { $names } win, { $won } to { $lost }!
match-came-in = { $name } took over from { $computer } at deal { $deal }.
match-sheet = Score sheet ({ $teams }): { $scores }
match-next-deal = The next deal is coming…
match-aside = 💤 This table has been put aside. It is kept as it is, for its players to resume.
match-stopped = 🛑 This match was stopped.

## Alt text

alt-score = Belote, deal { $deal }. Score: { $score }, playing to { $target }.
alt-hand = Your cards: { $cards }.
alt-trick = On the table: { $plays }.
alt-last-trick = Last trick, won by { $name }: { $plays }.
alt-stand-in = the computer for { $name }
alt-said = { $name } said { $call }.
alt-open-hand = { $name } holds { $cards }.
alt-seats = Dealer: { $dealer }. Cards left: { $left }.
