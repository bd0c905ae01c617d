rules-alt = The cards from strongest to weakest, with their points. Trumps: { $trumps }. Other suits: { $plain }.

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
turn-warming = ⏳ The computers are warming up. Play will go on by itself.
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

## Alt text

alt-score = Belote, deal { $deal }. Score: { $score }, playing to { $target }.
alt-hand = Your cards: { $cards }.
alt-trick = On the table: { $plays }.
alt-last-trick = Last trick, won by { $name }: { $plays }.
alt-stand-in = the computer for { $name }
alt-said = { $name } said { $call }.
alt-open-hand = { $name } holds { $cards }.
alt-seats = Dealer: { $dealer }. Cards left: { $left }.

alt-last-deal = Last deal: { $outcome }

## Trumps, bids and contracts

trumps-N = no trumps
trumps-A = all trumps
trumps-sign-N = NT
trumps-sign-A = AT
bid-capot = capot
bid-offer = { $value } { $trumps }
bid-pass = pass
bid-double = double
bid-redouble = redouble
bid-doubled = doubled
bid-redoubled = redoubled

## The auction

news-dealt-all = { $name } deals all the cards.
news-bid = { $name } bids { $bid }.
news-double = { $name } doubles!
news-redouble = { $name } redoubles!
news-stand-in-bid = The computer bids { $bid } for { $name }.
news-stand-in-double = The computer doubles for { $name }!
news-stand-in-redouble = The computer redoubles for { $name }!
news-auction-over = The bidding is over.

turn-forced = 👉 **You must take: in which suit?**
turn-opening = 👉 **Do you bid?** Pick trumps, then a value.
turn-overcall = 👉 **Do you bid over { $bid }?**
turn-raise = 👉 **Do you go above your partner’s { $bid }?**
turn-value = 👉 **How much in { $trumps }?**
turn-double = 👉 **Do you double { $bid }?**
turn-redouble = 👉 **Your team’s { $bid } is doubled. Do you redouble?**
turn-partner-doubled = 👉 **Your partner has doubled: you can only pass.**
turn-partner-capot = 👉 **Your partner has bid capot: you can only pass.**

auction-no-bid = No bid
auction-standing = Highest bid: { $contract }, by { $name }
auction-contract = Contract: { $contract }, by { $name }
call-in-suit = { $call } in { $suit }
alt-score-of = Belote, deal { $deal } of { $limit }. Score: { $score }.
text-deal-of = Deal { $number } of { $limit }
text-standing = Bid: { $bid }
text-trick-for = Trick { $number } · { $bid }

## Refusals

breach-must-take = Everyone else has passed twice: as the dealer, you must take.
breach-no-auction = This table doesn’t bid values: take or pass.
breach-value-expected = A bid needs a value as well as trumps.
breach-bid-too-low = You must bid higher than the last bid.
breach-bid-too-high = At this table, only a capot can be bid over 160.
breach-bid-after-double = The bid has been doubled: nobody can bid higher now.
breach-suits-only = This table plays without no trumps and all trumps: bid in a suit.
breach-nothing-to-double = You can only double the opponents’ bid, and only once.
breach-nothing-to-redouble = You can only redouble when your team’s bid has been doubled.

## The count of a contract that was bid for

count-bid-made = { $name } makes { $contract }.
count-bid-dedans = { $name } is dedans in { $contract }.
count-why-bid-reached = The takers have { $takers }, for a bid of { $needed }.
count-why-bid-ahead = The takers have { $takers } against { $defenders }, for a bid of { $needed }.
count-why-bid-not-ahead = The takers reach their bid, but with { $takers } against { $defenders } they needed more than the defenders.
count-why-bid-short = The takers have only { $takers }, short of their bid of { $needed }.
count-why-tricks-reached = The takers have { $takers } in tricks alone, and needed { $needed }.
count-why-tricks-short = The takers have only { $takers } in tricks, and needed { $needed } without belote or declarations.
count-why-tricks-minority = The takers have { $takers } in tricks, but even a bid of 80 needs { $needed }.
count-why-all-tricks = Capot for { $team }: all eight tricks!
count-why-no-trick = The takers have no trick: { $team } took all eight.
count-why-trick-lost = A capot needs all eight tricks, and the defenders took at least one.
count-takers-had = The takers’ { $total }: { $items }.
count-belotes = { $points } for { $belotes } belotes
count-belotes-taken = { $points } for { $belotes } belotes taken
calls-of = { $name }’s { $number } { $call }s
count-item-flat = { $points } for the whole deal
count-scoring =
    { $scoring ->
        [bid] Here only the bid scores.
       *[made] Here the bid doesn’t score.
    }
count-item-bid = { $points } for the bid
count-item-multiplier =
    { $points } for the { $times ->
        [2] double
       *[other] redouble
    } ({ $what ->
        [all] all { $multiplied } counts
        [tricks] the tricks’ { $multiplied } count
       *[bid] the bid counts
    } ×{ $times })
count-item-rounding = { $points } in rounding

## The length of a match, and its end

game-of-deals =
    { $game } in { $deals ->
        [one] 1 deal
       *[other] { $deals } deals
    }
count-no-trick-no-win = { $team } have reached { $target }, but can’t win on a deal in which they took no trick: another is played.
count-level-no-win = The teams are level at { $points }, so another deal is played.
match-drawn = A draw, { $points } all!

## The house rules, in a table’s line of terms

terms-deal-limit =
    { $deal_limit ->
        [one] one deal
       *[other] { $deal_limit } deals
    }
terms-sans-tout-atout = with no trumps and all trumps
terms-no-sans-tout-atout = bids in suits only
terms-forced-take = dealer must take
terms-no-forced-take = dealer may pass
terms-rounding = rounded scores
terms-no-rounding = exact scores
terms-trick-to-win = a trick needed to win
terms-no-trick-to-win = no trick needed to win
terms-clockwise = clockwise
terms-no-clockwise = anticlockwise
terms-trump-partner = must trump over partner
terms-no-trump-partner = no need to trump over partner
terms-litige = with litige
terms-no-litige = no litige
terms-scoring =
    { $scoring ->
        [bid] only the bid scores
        [made] only points made score
       *[both] points made and the bid score
    }
terms-tricks-only = tricks alone make the bid
terms-no-tricks-only = belote and declarations help to make the bid
terms-high-bids = bids up to 240
terms-no-high-bids = bids up to 160

house-line = House rules: **{ $terms }**

## The lobby’s panel

panel-unfitting = Not in this game, and kept in case you go back: { $terms }

refuse-host-sets-rules = Only the host, { $host }, can change the rules.

## Why a message has no picture

no-pictures-chosen = Pictures off · `/belote preferences`
no-pictures-forbidden = No pictures: I lack the Attach Files permission in this channel.
no-pictures-limited = No pictures: Discord is refusing uploads on this server. I’ll try again later.
no-pictures-filtered = No pictures: Discord’s content filter blocked one. I’ll try again later.

refuse-download-forbidden = I can’t send the file without the **Attach Files** permission in this channel. A server manager can grant it. The match is kept, so you can download it then.
refuse-download-limited = I can’t send the file: Discord is refusing uploads on this server. The match is kept, so try again later.
refuse-download-filtered = I can’t send the file: Discord’s content filter blocked it. The match is kept, so try again later.

## The table in words. A phone holds about 35 characters to a line.

text-rank =
    { $letter ->
        [T] 10
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $letter }
    }
text-deal = Deal { $number }, to { $target }
text-dealer = Dealer: { $name }
text-taker = Taken by { $name }
text-partner = Your partner: { $name }
text-held = { $points } points held by a litige
text-you = You
text-your-turn = *your turn*
text-their-turn = *thinking…*
text-seat = { $name }: { $what }

text-first-round = First round
text-second-round = Second round
text-passes = pass

text-trick = Trick { $number } · Trumps: { $trumps }
text-previous = Previous trick, won by { $name }: { $plays }

text-your-cards = **Your cards**
text-suit-held = { $suit }: **{ $ranks }**
text-trumps-held = { $suit } (trumps): **{ $ranks }**

text-team-NS = **North–South:** { $names }
text-team-EW = **East–West:** { $names }
text-free-seat = *free seat*

text-worth = { $rank } ({ $points })
text-card-order =
    { "**" }The cards, strongest first, with their points**
    - In trumps: { $trumps }
    - In the other suits: { $plain }

text-margin = Expected margin at this point: { $margin }
