history-voided = 🚫 Voided, { $score }

history-rated = { $company } · rating { $change }
history-drawn = 🤝 Drawn { $score }

## Refusals

refuse-no-tutor = There is no tutor in the daily, a duel, the league, a tournament or a rated match.

## The count of a contract that was bid for

log-two-lines =
    { "" }**{ $deal }.** { $outcome }
    { $score } → **{ $total }**
log-auction = Auction · { $time }
log-contract = Contract: **{ $contract }**, by { $name }
log-stand-in-move = 🤖 marks a call or a card that the computer chose for a person.

### Tutor

button-tutor = Tutor
button-tutor-off = Tutor off
button-hint = 💡 Hint
refuse-tutor-off = Switch the tutor on first, with “Tutor” under your cards.

## What a move does. None of these gives a motive: that would take the player's cards.

tutor-move = { $name }: { $deed }
tutor-bid = { $name } { $deed }
tutor-trick = ➜ { $name } wins the trick: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
tutor-last-trick = ➜ { $name } wins the trick: { $points }, and { $bonus } more as it is the last.

deed-pass-turned = passes on { $suit }.
deed-pass-others = passes again.
deed-take-turned = **takes in { $suit }**, now trumps, and picks up the { $card }.
deed-take-other = **takes in { $suit }**, now trumps, and still picks up the { $card }.
deed-take-forced = may not pass, **takes in { $suit }**, now trumps, and picks up the { $card }.
deed-lead-top-trump = { $card } leads the best trump left.
deed-lead-trump = { $card } leads trumps.
deed-lead-master = { $card } leads a master, the best left in its suit.
deed-lead-plain = { $card } leads { $suit }.
deed-head = { $card } beats the { $against }.
deed-overtake = { $card } takes over from { $partner }’s { $against }.
deed-ruff-partner = { $card } trumps { $partner }’s { $against }, which was winning.
deed-raise-partner =
    { $trumps ->
        [A] { $card } tops { $partner }’s { $against }: in all trumps, whoever can go higher must.
       *[other] { $card } tops { $partner }’s { $against }: in trumps, whoever can go higher must.
    }
deed-ruff = { $card } trumps: any trump beats the { $against }.
deed-overruff = { $card } overtrumps the { $against }.
deed-undertrump = { $card } is a trump, but lower than the { $against }.
deed-follow-under = { $card } follows suit, below the { $against }.
deed-follow-ruffed = { $card } follows suit, and can’t beat a trump.
deed-discard = { $card } is a discard.
deed-load = { $card } adds { $points } points while { $partner } is winning.
deed-leave = { $card } leaves { $partner } winning.

shows-void = *No { $suit } left.*
shows-call = *A first low discard can be a call: “lead { $suit }”.*
shows-ten = *A discarded ace can mean “I have the ten”.*
shows-no-trumps = *No trumps left.*
shows-void-no-trumps = *No { $suit } left, and no trumps.*
shows-no-higher-trump =
    { $trumps ->
        [A] *Nothing higher in that suit.*
       *[other] *No higher trump.*
    }

## What the rules ask

duty-first-round = To take is to pick up the { $card }, make { $suit } trumps, and promise { $contract }.
duty-second-round = Nobody wanted { $suit }. You may name another suit as trumps; you still pick up the { $card }, and promise { $contract }.
duty-last-word = If you pass too, the cards are dealt again.
duty-forced-take = As the dealer, you may not pass.
duty-promise-majority = that your team will win more points than the other
duty-promise-points = that your team will reach { $points } points
duty-lead = You lead: play any card. The others must follow its suit if they can.
duty-follow =
    { $trumps ->
        [A] The lead is in { $suit }: you must follow suit, though none of yours beats the { $card }.
       *[other] The lead is in { $suit }, and you have some: you must follow suit.
    }
duty-follow-trumps = Trumps were led: you must play one, though none of yours beats the { $card }.
duty-raise =
    { $trumps ->
        [A] The lead is in { $suit }. In all trumps you must beat the { $card } if you can, even when it is your partner’s.
       *[other] Trumps were led: you must beat the { $card } if you can, even when it is your partner’s.
    }
duty-trump = You have no { $suit }, so you must play a trump.
duty-overtrump = You have no { $suit } and the trick has been trumped: you must beat the { $card }.
duty-undertrump = You have no { $suit }: you must play a trump, though none of yours beats the { $card }.
duty-free-no-trumps =
    { $trumps ->
        [N] You have no { $suit }: play any card. Only the suit led can win.
        [A] You have no { $suit }: play any card. Even in all trumps, only the suit led can win.
       *[other] You have no { $suit } and no trumps: play any card. It can’t win.
    }
duty-free-trumps-led = You have no trumps: play any card. It can’t win.
duty-free-partner-wins = You have no { $suit }, but your partner is winning: you needn’t trump. Play any card.
duty-free-trumps-too-low = You have no { $suit }, and no trump above the { $card }: play any card.

barred-suit = Not allowed (play { $suit }): { $cards }
barred-plain = Not allowed (play a trump): { $cards }
barred-low = Not allowed (too low): { $cards }

tutor-partner = Your partner: { $name }
tutor-thumb = Rule of thumb, with the turned card: count 3 for the jack of trumps, 2 for the nine, and 1 for each other trump, side ace or belote. Take with 6, and usually with 5; 4 is a close call.
tutor-trump-order =
    { $kinds ->
        [six] Trumps, and all trumps: { $ranks }
       *[other] Trumps, best first: { $ranks }
    }
tutor-plain-order =
    { $kinds ->
        [six] Other suits, and no trumps: { $ranks }
       *[other] Other suits: { $ranks }
    }
tutor-only-order =
    { $trumps ->
        [A] In every suit: { $ranks } (jack 13 points, nine 9)
       *[N] In every suit: { $ranks } (ace 19 points)
    }
tutor-trumps-out = { $count ->
        [0] The others have no trumps left
        [one] 1 trump left in the other hands
       *[other] { $count } trumps left in the other hands
    }
tutor-made = The takers needed { $needed } points and have them, so each team scores what it won.
tutor-dedans = The takers needed { $needed } points and fell short, so the defenders get all 162 of the tricks.
tutor-capot = Winning all eight tricks is a capot, worth { $points } in place of 162.

## Asking about a move

tutor-ask-card = What if I play…?
tutor-ask-bid = What if I take or pass?
tutor-ask-take = What if I take in…?
tutor-answer = 🔎 { $text }

outlook-sure = The trick is your team’s for sure
outlook-unless-trumped = Your team wins, unless it is trumped
outlook-unless-overtrumped = Your team wins, unless it is overtrumped
outlook-at-risk = The opponents may still take the trick
outlook-up-to-partner = The opponents win, unless your partner beats them
outlook-lost = The trick goes to the opponents

prospect-stake = { $outlook } ({ $points ->
        [one] { $points } point
       *[other] { $points } points
    } on the table).
prospect-higher = Risk: an opponent still to play may have { $cards }.
prospect-ruffer = Risk: { $name } has no { $suit } left, and may trump.
prospect-suit-short = { $count ->
        [one] The other players have only 1 card in { $suit }: the risk is high.
       *[other] The other players have only { $count } cards in { $suit }: the risk is high.
    }
prospect-suit-long = The other players still have { $count } cards in { $suit }: the more there are, the smaller the risk.
prospect-gives = This card hands them { $points } points.
prospect-may-give = If they win, this card hands them { $points } points.
prospect-gives-nothing = This card hands them no points.
prospect-spends-master = You give up the best card left in its suit.
prospect-only-card = It is the only card that you may play.
prospect-call = It is also a call: it asks your partner for { $suit }.
prospect-false-call = Your partner would take it as a call for { $suit }, where you have no master.
prospect-ten = It also tells your partner that you have the { $card }.
prospect-false-ten = Your partner would take it to promise the { $card }, which you don’t have.
prospect-no-way-round = But any card that avoids this is one worth keeping.
prospect-bares =
    { $trumps ->
        [A] It leaves your { $card } alone, and it may fall under the jack.
       *[other] It leaves your { $card } alone, and it may fall under the ace.
    }
prospect-take-label = Take in { $suit }
prospect-take = In { $suit }, your trumps would be { $cards }, with two unknown cards to come.
prospect-take-none = In { $suit }, you would have no trump yet, with two unknown cards to come.
prospect-take-aces = Aces in other suits: { $cards }.
prospect-take-belote = The king and queen are a belote: { $points } more points.
prospect-take-missing = Of the two best trumps, you lack { $cards }.
prospect-take-best = You have the two best trumps.
prospect-take-risk = Risk: if your team falls short, it is dedans, and the opponents score at least { $points }.
prospect-pass = Passing promises nothing. Risk: an opponent may take instead, and choose trumps.
prospect-pass-forces = Passing promises nothing. The dealer, an opponent, then has to take.
prospect-pass-last = Everyone else has passed twice: nobody scores, and the cards are dealt again.

hint-card = 💡 **Play { $card }.** { $reason }
hint-take = 💡 **Take in { $suit }.** { $reason }
hint-pass = 💡 **Pass.** { $reason }
thumb-count =
    By the rule of thumb, you count { $count }: { $verdict ->
        [take] usually enough to take
        [close] a close call
       *[pass] usually too little
    }.

### Tutor in an auction

## What a call does, and what it usually shows. Only the calls before it say that, never the hand.

deed-pass = passes.
deed-bid = bids **{ $bid }**.
deed-double = **doubles**: nobody may bid again.
deed-redouble = **redoubles**.
tutor-contract = ➜ Contract: **{ $contract }**, by { $name }.
verb-double = double
verb-redouble = redouble
review-auction = Auction, round { $number }

shows-meaning = *Usually { $meaning }.*
meaning-one-honour = three trumps or more with the jack or the nine, or five without
meaning-both-honours = three trumps or more with the jack and the nine, or else a strong hand
meaning-aces = two aces or more
meaning-jacks = two jacks or more
meaning-own-suit = three trumps or more with the jack or the nine, or five without, and a hand worth that bid
meaning-support = support, as much as the raise is worth
meaning-more = strength that the earlier bid didn’t show
meaning-jump = a strong hand, worth some 20 more than the bid
meaning-capot = nothing but winners, or one loser that a raise should cover
meaning-tricks = enough tricks in hand to beat the contract
meaning-last-chance = nothing to lose, as this contract could end the match
meaning-surplus = far more than the contract needs
meaning-no-opening = too weak a hand to open
meaning-no-support = too little to raise with

## What may be said

duty-open =
    A bid names trumps, and promises that your team will make that many points{ $goal ->
        [ahead] , and more than the other team
        [tricks] {" "}in tricks alone, and 82 at least
       *[total] {""}
    }. For 80 in a suit, look for three trumps with the jack or the nine, or five without, and some strength. { $scoring ->
        [made] Here the bid scores nothing, so bid as little as you can.
       *[other] With jack and nine, say 90, and more with a stronger hand.
    }
duty-raise-partner = Raise if you have help that you haven’t shown yet; otherwise pass.
duty-leave-partner = Here a higher bid scores no more, so leave your partner’s unless you have better trumps.
duty-enough = If it is made, your partner’s bid already reaches the match’s target: there is no need to raise.
duty-outbid = To take the contract from the opponents, you must promise more.
duty-double = To double is to bet that they fail, for higher stakes.
duty-redouble = Your team was doubled, so nobody may bid again. Pass, or redouble to raise the stakes once more.
duty-only-pass = Nothing more may be bid, and you can’t double: you can only pass.
duty-last-call = If you pass, the auction ends.

## Asking about a call

tutor-ask-call = What if I say…?
prospect-call-summary = At least { $wins } to win, { $loses } to lose
prospect-bid = **{ $bid }** promises { $value } points{ $goal ->
        [ahead] , and more than the opponents
        [tricks] {" "}in tricks alone
       *[total] {""}
    }.
prospect-bid-capot = **{ $bid }** promises all eight tricks.
prospect-trumps = In { $suit }, you hold { $cards }.
prospect-trumps-none = You hold no { $suit }.
prospect-tops =
    { $trumps ->
        [A] Jacks are best in all trumps: you hold { $cards }.
       *[N] Aces are best in no trumps: you hold { $cards }.
    }
prospect-tops-none =
    { $trumps ->
        [A] Jacks are best in all trumps, and you have none.
       *[N] Aces are best in no trumps, and you have none.
    }
prospect-belotes =
    { $count ->
        [one] Your belote counts { $points } towards it.
       *[other] Your { $count } belotes count { $points } towards it.
    }
prospect-stakes = Made, it scores at least { $made }. Risk: if it fails, the opponents score at least { $failed }.
prospect-double = **Doubling** bets that { $bid } fails: your team would then score at least { $failed }, up from { $was_failed }. Risk: if they make it, they score at least { $made }, up from { $was_made }, and they may redouble first.
prospect-redouble = **Redoubling** ends the auction. If { $bid } is made, your team scores at least { $made }, up from { $was_made }. Risk: if it fails, the opponents score at least { $failed }, up from { $was_failed }.
prospect-reads = Your partner would usually understand: { $meaning }.
prospect-pass-open = Passing promises nothing, and you may still bid if your turn comes again.
prospect-pass-fourth = Everyone else has passed: nobody scores, and the cards are dealt again.
prospect-pass-standing = If nobody says more, the contract is **{ $contract }**, by { $name }.
prospect-pass-ends = Passing ends the auction: the contract is **{ $contract }**, by { $name }.
prospect-makes = That makes the contract safe.
prospect-breaks = That beats the contract.

hint-bid = 💡 **Bid { $bid }.** { $reason } Tap “{ $trumps }”, then “{ $value }”.
hint-bid-value = 💡 **Bid { $bid }.** { $reason } Tap “{ $value }”.
hint-call = 💡 **{ $call }.** { $reason }

## The contract in play. $side is "us" if the reader's team took.

progress-open =
    { $side ->
        [us] Your team has
       *[them] The takers have
    } { $has } of the { $value } needed{ $goal ->
        [ahead] , and must beat the defenders ({ $against })
        [tricks] {" "}in tricks
       *[total] {""}
    } · { $left } still in play
progress-capot =
    { $side ->
        [us] Capot: your team needs every trick
       *[them] Capot: one trick for your team beats it
    }
progress-made =
    { $side ->
        [us] Your contract is safe
       *[them] Their contract is safe
    }
progress-failed =
    { $side ->
        [us] Your contract can no longer be made
       *[them] Their contract can no longer be made
    }

tutor-bid-made = A contract that is made scores its bid, { $value }, on top of the points won. The defenders keep theirs.
tutor-bid-capot = Winning all eight tricks is a capot, worth { $points } in place of 162. The bid, { $value }, comes on top.
tutor-bid-failed = When a contract fails, however narrowly, the defenders score { $tricks } for the tricks, plus the { $value } of the bid.
tutor-bid-made-doubled = When a doubled contract is made, the takers score { $tricks } for the tricks, plus the { $value } of the bid.
tutor-bid-only = The team that wins the deal scores { $value }, and the other nothing.
tutor-points-only = When the contract is made, each team scores what it won.
tutor-points-flat = When a contract fails or is doubled, the winners score { $tricks } for the tricks.
tutor-bid-multiplied =
    { $what ->
        [all] All that they score is multiplied by { $times }.
        [tricks] The tricks count { $times } times.
       *[bid] The bid counts { $times } times.
    }

### Reasons

# What is said for a chosen move. Each phrase is a claim in engine/coaching, and is said only when
# that claim holds. It serves as a hint and as a commentary, so none says "you" or "it":
# $partner is "your partner", "their partner" or a name. $points are the card's own.

partner-own = your partner
partner-other = their partner
side-own = your side
side-other = their side

reason-only-card = The only card that the rules allow.
reason-whim = At random (Easy level).
reason-keep-guard = The team has no trick yet: keeping { $cards } guards against a capot, the loss of all eight.
reason-keep-last-trump = To keep the { $cards }, a sure winner, for the last trick, which is worth 10 more.

## Leads

reason-draw-trumps = A master trump, to draw any that the defenders hold before they can trump an ace or a ten.
reason-return-trumps = { $partner } led trumps: this plays them again, to draw any that the defenders still hold.
reason-trumps-for-partner = { $partner } chose these trumps: this helps to draw any that the defenders hold.
reason-only-trumps = There are only trumps left in the hand.
reason-force-out-trump = A trump, to drive out what the opponents may have above it: { $cards }.
reason-master-trump = A sure trick: the opponents have no higher trump.
reason-answer-call = To answer { $partner }, whose discard asked for this suit.
reason-lead-master =
    { $trumps ->
        [N] A sure trick: the opponents have nothing higher in this suit.
        [A] A sure trick: the opponents have nothing higher in this suit.
       *[other] A sure trick: the opponents have nothing higher in this suit, and can’t trump it.
    }
reason-cash-master = The opponents have nothing higher in this suit, and neither has shown that they can trump it: the time to cash it.
reason-master-of-short-suit = The opponents have nothing higher, but few cards of this suit are left: it wins, or costs them a trump.
reason-master-into-ruff = The opponents have nothing higher, but one of them has none of this suit: it wins, or costs them a trump.
reason-force-ruff = The taker has none of this suit, and would have to spend a trump to beat this cheap card.
reason-give-ruff = { $partner } has none of this suit, and may be able to trump it.
reason-lead-singleton = The hand’s only card of this suit: once it has gone, the suit can be trumped.
reason-lead-bid-suit = { $partner } bid this suit, and may well be strong in it.
reason-return-lead = Back to the suit that { $partner } opened.
reason-establish-suit = To drive out { $cards }: the best card kept in this suit would then be master.
reason-lead-low = A waiting lead: the hand’s lowest card of this suit, which risks { $points ->
        [0] no points
       *[other] only { $points } points
    }.
reason-lead-under = Tries this suit, though the opponents may have { $cards }.

## Cards that go ahead

reason-forced-over-partner = The rules leave no way to stay under { $partner }’s { $cards }: this is the lowest card that they allow.
reason-protect-trick = { $partner }’s { $cards } could still be beaten: this card is harder to beat.
reason-win-and-bank = Wins the trick, and brings home { $points } points that could later fall to { $cards }.
reason-take-over = Goes over { $partner }’s { $cards }, so as to have the next lead.
reason-ruff-low = Trumps with the lowest that will do, and keeps the better ones.
reason-ruff-high = Trumps high: a lower trump would be easier to overtrump.
reason-win-cheaply = Makes sure of the trick, with the lowest card that does.
reason-win-surely = Makes sure of the trick: no opponent can beat it now.
reason-ruff = Trumps to go ahead, though an opponent may overtrump.
reason-win-unless-trumped = Goes ahead: only a trump can now give the opponents this trick.
reason-go-high = Goes high: a lower card would be easier to beat.
reason-try-to-win = Tries for the trick with the lowest card that goes ahead, though an opponent may beat it.
reason-go-ahead = Goes ahead, though an opponent may still beat it.

## Cards that leave partner ahead

reason-unmeant-call = This isn’t meant as a call, though { $partner } may take it for one.
reason-call-suit = A call: this low discard asks { $partner } for { $suit }, where the { $cards } is master.
reason-call-other-suit = An indirect call: this low discard asks { $partner } for the other suit of its colour, { $suit }, where the { $cards } is master.
reason-show-ten = Adds 11 points, and tells { $partner } something: a discarded ace promises the { $cards }.
reason-load-partner = { $partner } is winning, and the opponents can’t take the trick: the time to add { $points } points.
reason-load-unless-trumped = { $partner } is winning, and only a trump can take the trick away: this adds { $points } points.
reason-avoid-false-call = Throwing { $cards } would ask { $partner } for a suit in which the hand has no master.
reason-partner-unsafe = { $partner } is winning, but may still be beaten: this risks as few points as possible.
reason-leave-to-partner = Leaves the trick to { $partner }, and parts with a card that is worth no points.
reason-load-at-risk = Bets { $points } points on { $partner }’s card, though an opponent may still beat it.

## Cards that leave the opponents ahead

reason-hold-back = Stays under: { $cards } would go ahead, but could then be beaten.
reason-duck = Stays under, to keep { $cards } for a later trick.
reason-give-nothing = No card beats the opponents’, so this one gives them { $points ->
        [0] no points
       *[other] as few points as possible
    }.
reason-keep-second-guarded = No card beats the opponents’, and a cheaper one would leave { $cards } unguarded.
reason-shed-suit = No card beats the opponents’. This is the hand’s last of its suit, which can then be trumped.
reason-bet-on-partner = No card beats the opponents’: this bets { $points } points on { $partner }, who has yet to play.
reason-give-up = No card beats the opponents’: this gives them { $points } points, and keeps { $cards }.

## Takes and bids. With a turned card, the hand includes it.

reason-only-pass = The only call that the rules allow.
reason-take-forced = The dealer may not pass, and takes with these trumps: { $cards }.
reason-bid-capot = Goes for all eight tricks, on the strength of { $cards }.
reason-compete = Bids the same trumps again, not to leave the contract to the opponents: { $cards }.
reason-raise-partner = Supports { $partner }’s bid, with { $cards }.
reason-raise-on-trust =
    { $trumps ->
        [N] Supports { $partner }’s bid, though with no ace.
        [A] Supports { $partner }’s bid, though with no jack.
       *[other] Supports { $partner }’s bid, though with no trump.
    }
reason-open-both-honours = With the jack and the nine, and three trumps or more, the opening is 90: { $cards }.
reason-open-one-honour = An opening of 80 shows the jack or the nine, and three trumps or more: { $cards }.
reason-jump = Higher than it need be, to show the hand’s strength at once: { $cards }.
reason-bid-on-top-cards =
    { $trumps ->
        [A] In all trumps, nothing beats a jack in its suit: { $cards }.
       *[N] In no trumps, nothing beats an ace in its suit: { $cards }.
    }
reason-name-both-honours = { $cards } for trumps, with the two best: the jack and the nine.
reason-name-jack = { $cards } for trumps, with the best of all: the jack.
reason-name-nine = { $cards } for trumps: no jack, but the nine, which comes next.
reason-name-no-honour = Neither the jack nor the nine, but these trumps: { $cards }.
reason-name-blind =
    { $trumps ->
        [N] A gamble, with no ace in hand.
        [A] A gamble, with no jack in hand.
       *[other] A gamble, with no trump in hand.
    }
reason-side-aces = On the side: { $cards }.
reason-belote = The belote is worth 20 more.
reason-declaration = There is also a declaration: { $cards }.
reason-outbid-for-match = If it is made, their { $value } reaches the match’s target, so it can’t be left to them.
reason-longest-suit = No suit in the hand is longer than { $cards }.

## Doubles. $value is the bid that stands.

reason-double-capot = A single trick is enough to beat a capot.
reason-double-for-match = If it is made, their { $value } reaches the match’s target anyway: there is little to lose.
reason-double = Bets that the opponents won’t make their { $value }.
reason-against-trumps = Against that contract, the hand has { $cards }.
reason-redouble = Bets that the contract will be made, double or not.
reason-for-trumps = For that contract, the hand has { $cards }.

## Passes

reason-pass-no-redouble = The stakes are high enough: if the contract failed, it would cost even more.
reason-pass-enough = If it is made, { $partner }’s { $value } reaches the match’s target: a higher bid would only add risk.
reason-pass-scores-no-more = { $partner }’s bid stands, and here a higher one would score no more.
reason-pass-already-bid = The team holds the contract, and this hand has already bid on { $cards }.
reason-pass-nothing-to-add =
    { $trumps ->
        [N] { $partner }’s bid stands, and the hand has no ace to add to it.
        [A] { $partner }’s bid stands, and the hand has no jack to add to it.
       *[other] { $partner }’s bid stands, and the hand has no jack or nine of trumps, nor a side ace, to add to it.
    }
reason-leave-partners-bid = { $partner }’s { $value } stands, and the hand adds too little to promise more.
reason-pass-on-capot = No bid beats a capot, and a double would pay the opponents more if they made it.
reason-pass-no-suit = Nothing to bid on: no suit of three cards or more with its jack or its nine.
reason-pass-too-weak = The best suit is { $cards }: with the rest of this hand, too little to open.
reason-pass-too-high = The best suit is { $cards }: too little to bid over their { $value }.
reason-pass-little-support = To support { $partner } over their { $value }, the hand has only { $cards }.
reason-pass-their-suit = The best suit, { $cards }, is the opponents’ trumps: it will serve in defence.
reason-pass-no-trump = Not a single trump to take with.
reason-pass-few-trumps = Few trumps: only { $cards }.
reason-pass-no-jack = The trumps would be { $cards }, without the jack, which beats them all.
reason-pass-no-ace = The trumps would be { $cards }, but with no ace on the side.
reason-pass-safe = { $cards } could do for trumps, but takers who fail lose all their tricks’ points: passing is the careful choice.
reason-no-ace = No ace, either.

### Gains

# What the better of two moves gains. A phrase's first letter is made a capital when it is said.
# $often, $versus and $rarely are estimates, from the deals that the mover can imagine.

named-card = the { $card }
named-take = taking in { $suit }
named-bid = bidding { $bid }
named-double = doubling
named-redouble = redoubling
named-pass = passing
with-card = with { $card }
with-take = after a take in { $suit }
with-bid = after { $bid }
with-double = after a double
with-redouble = after a redouble
with-pass = after a pass
odds-always = nearly every time
odds-about = { $count ->
        [0] less than once in 10
        [one] about once in 10
       *[other] about { $count } times in 10
    }
odds-against = { $count ->
        [0] and hardly ever
       *[other] against { $count } in 10
    }

## Cards

gain-loads = { $better } puts { $points } points on a safe trick, where { $other } puts { $fewer ->
        [0] none
       *[other] only { $fewer }
    }.
gain-loads-in-time = { $better } puts { $points } points on a safe trick, where { $other } puts { $fewer ->
        [0] none
       *[other] only { $fewer }
    }. Kept back, they are lost { $often }.
gain-loads-likely = { $better } puts { $points } points on a trick that { $side } wins { $often }, where { $other } puts { $fewer ->
        [0] none
       *[other] only { $fewer }
    }.
gain-gives = { $other } hands the opponents { $points } points. Kept, it comes home { $often }.
gain-gives-likely = played now, { $other } goes to the opponents { $often }. Kept, it is lost { $rarely }.
gain-exposes = played now, { $other } falls to { $which } { $often }. Kept, it is lost { $rarely }.
gain-exposes-to-ruff = played now, { $other } is trumped { $often }. Kept, it is lost { $rarely }.
gain-takes-trick = { $better } wins this trick{ $points ->
        [0] {""}
       *[other] , worth at least { $points } points
    }; { $other } leaves it to the opponents.
gain-wins-trick = { $side } wins this trick { $often }, { $versus } { $with_other }.
gain-partner-ruffs = { $partner } wins this trick with a ruff { $often }, { $versus } { $with_other }.
gain-forces-ruff = an opponent spends a trump on this trick { $often }, { $versus } { $with_other }.
gain-cashes = played now, { $better } comes home { $often }, { $versus } if { $other } goes first.
gain-saves = { $side } saves { $which } { $often }, { $versus } { $with_other }.
gain-guards = { $other } would leave { $which } bare. Guarded, it comes home { $often }, { $versus } when bare.
gain-keeps-winner = { $other } would be wasted here. Kept, it wins a later trick { $often }.
gain-draws-trumps = { $with_other }, the opponents get a ruff { $often }, { $versus } if { $better } draws trumps first.
gain-avoids-ruff = { $with_other }, the opponents get a ruff { $often }, { $versus } { $with_better }.
gain-ruffs-later = { $side } gets a ruff { $often }, { $versus } { $with_other }.
gain-last-trick = { $side } wins the last trick, with its 10 points, { $often }, { $versus } { $with_other }.
gain-more-tricks = { $side } wins at least { $points ->
        [one] one more trick
       *[other] { $points } more tricks
    } { $often }, { $versus } { $with_other }.
gain-more-points = { $side } wins about { $points } more points in tricks than { $with_other }.

gain-makes = the contract is made { $often }, { $versus } { $with_other }.
gain-risks-contract = { $with_other }, the contract goes down { $often }, { $versus } { $with_better }.
gain-beats = the contract goes down { $often }, { $versus } { $with_other }.
gain-makes-capot = { $side } wins every trick (capot) { $often }, { $versus } { $with_other }.
gain-avoids-capot = { $with_other }, { $side } loses every trick (capot) { $often }, { $versus } { $with_better }.

gain-gives-call = { $better } shows { $partner } which suit to lead, and { $other } doesn’t.
gain-avoids-false-call = { $other } would be a false call: { $partner } would count on a master that isn’t there.
gain-answers-call = { $other } would leave { $partner }’s call unanswered.
gain-keeps-convention = { $other } would go against convention: { $rule }.

## Bids

gain-bid-made = { $with_better }, { $side } makes its contract { $often }.
gain-bid-safer = { $side } makes its contract { $often }, { $versus } { $with_other }.
gain-bid-sacrifice = the contract goes down { $often }, but that costs less than { $other }.
gain-bid-falls = { $with_other }, { $side } goes down { $often }.
gain-bid-costs = { $with_other }, { $side } goes down { $often }, and going down costs more than making it pays.
gain-bid-pays-more = when it is made, { $side } ends about { $points } points ahead on the deal, against { $fewer } { $with_other }.
gain-shuts-out = { $with_other }, the opponents get a contract and make it { $often }{ $game ->
        [turned-card] {""}
       *[other] , { $versus } { $with_better }
    }.
gain-lets-them-fall = { $with_better }, the opponents get the contract and go down { $often }{ $game ->
        [turned-card] {""}
       *[other] , { $versus } { $with_other }
    }.
gain-keeps-deal = { $with_other }, nobody takes { $often }, and the hand is wasted.
gain-still-ours = { $with_better }, { $side } still gets a contract and makes it { $often }.
gain-avoids-double = { $with_other }, { $side } is doubled and goes down { $often }, { $versus } { $with_better }.
gain-double-wins = the contract goes down { $often }, and a double makes that pay more.
gain-double-loses = the opponents make their contract { $often }, and a double would pay them more for it.
gain-redouble-wins = the contract is made { $often }, and a redouble makes that pay more.
gain-redouble-loses = the contract goes down { $often }, and a redouble would make that cost more.

## Either

gain-for-the-match = at this score, that matters more than the deal’s points.
gain-same = { $other } should come to the same.
gain-close = { $other } would be about as good a choice.
gain-close-bid = it is close: { $with_better }, { $side } makes its contract { $often }.
gain-unlikely-bid = { $with_other }, the contract would go down { $often }.
gain-playable = { $other } is a fair choice too.

## A computer that leaves the usual move

departs-usual = Why not the usual choice, { $usual }?
departs-convention = By convention, { $rule }. Here another card does better.
departs-convention-narrowly = By convention, { $rule }: the usual card was { $usual }.
convention-draw-trumps = a taker draws trumps, starting with the master if it is in hand
convention-return-trumps = a partner’s trump lead is returned
convention-stop-drawing = trumps aren’t led once the defenders have none
convention-no-trump-lead = defenders don’t lead trumps
convention-protect-honour = a suit’s second-best card isn’t risked while the best is out
convention-give-nothing = a card of ten points or more isn’t put on a trick that the opponents may win
convention-spare-partner = a partner’s trick isn’t trumped
convention-give-call = a discard calls for the suit that holds a master
convention-true-call = a call promises a master
convention-answer-call = a partner’s call is answered
convention-keep-guard = a guard is kept against a capot
convention-keep-last-trump = the master trump is kept for the last trick

### Review

## The log

button-log = Log
button-deal-before = ‹ Deal { $deal }
button-deal-after = Deal { $deal } ›
log-sheet = Score sheet
log-no-deal-yet = No deal has been counted yet.
log-line = **{ $deal }.** { $outcome } · { $score } → **{ $total }**
log-passed = all passed
log-made = { $name } { $suit } made
log-dedans = { $name } { $suit } dedans
log-litige = { $name } { $suit } litige
log-capot = { $outcome }, capot
log-capot-against = { $outcome }, defenders’ capot
log-released = { $outcome }, with { $points } from the litige
log-held = { $points } points are held for the winners of the next deal.
log-deal = Deal { $deal }
deal-label-passed = { $number } (passed)
log-trick = Trick { $number } · { $time } · { $name }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
log-dix-de-der = { $trick } + { $points } for the last trick (dix de der)
log-stand-in = 🤖 marks a card that the computer played for a person.
log-open-trick = Trick { $number } · { $time }
log-last-trick-only = As at a real table, only the last trick can be seen until the deal is over.
log-unplayable = This deal was played under another version of the rules, so it can’t be replayed. Its score stands.

## The review

button-review = Review
button-review-back = Back
button-review-on = Next ›
button-review-costly = ⚠️
button-review-match = Match
button-review-retry = Retry
button-review-ask = Ask the channel
button-review-open = No. { $number }

review-first-round = Bidding
review-second-round = Bidding, second round
review-trick = Trick { $number }
review-count = The count
review-title = Deal { $deal } · { $step }
review-go-to = { $step } · Go to…
review-stand-in = { $name } (by the computer)
review-move = { $name }: { $move }. { $reason }
review-takes = **takes in { $suit }**
review-passes = passes
review-costly = ⚠️ **Better: { $better }.**
    -# { $reason }
review-cost = It cost about { $unit ->
        [tricks] { $points ->
            [one] 1 point
           *[other] { $points } points
        } in tricks.
       *[margin] { $points } points of margin.
    }
review-margin = The margin is your team’s score minus the other team’s.
review-gift = 💡 Your card put { $points } points on the opponents’ trick, where { $cheaper } would have put { $fewer ->
        [0] none
       *[other] only { $fewer }
    }.
review-sound = ✅ Not a costly choice, going by what you could know.
review-sight-better = 👁️ With every hand seen and perfect play all round, { $card } adds { $points } to your team’s margin.
review-sight-same = 👁️ With every hand seen and perfect play all round, no card does better than yours.
review-sight-lucky = 👁️ With every hand seen and perfect play all round, your card was as good as any: the cards lay kindly.
review-tally = { $count ->
        [0] You made no costly choice in this deal.
        [one] You made 1 costly choice in this deal.
       *[other] You made { $count } costly choices in this deal.
    }
review-chart = The expected margin is the lead that { $name } could expect over the other team in this deal.
review-chart-own = The expected margin is the lead that your team could expect in it, from what you knew.
review-alt-chart = Expected margin at each step: { $margins }.

review-match-title = Review of the match
review-costliest = Your costliest choices
review-decision = **{ $number }.** Deal { $deal } · { $step }: { $played } cost about { $points } { $points ->
        [one] point
       *[other] points
    } { $unit ->
        [tricks] in tricks
       *[margin] of margin
    }. Better: **{ $better }**.
review-flawless = ✅ No costly choice in this match, going by what you could know.
review-onlooker = Choose a deal to step through it with all four hands face up.
review-latest-only = This covers the last { $count } deals. The log leads to the others.
review-choose-deal = Review a deal…
review-working = Going through { $count } deals…

## The history

command-history = history
command-history-about = Your past matches here, to review
history-title = Your matches
history-none = You haven’t finished a match here yet. `/belote start` opens one.
history-line = **{ $number }.** { $result } · { $date }
history-won = 🏆 Won { $score }
history-lost = Lost { $score }
history-won-by-forfeit = 🏆 Won by forfeit, at { $score }
history-lost-by-forfeit = Lost by forfeit, at { $score }
history-stopped = Stopped at { $score }
history-finished = Ended at { $score }
history-awaited = ⏳ Result to come, margin { $margin }
history-unranked = Unranked, margin { $margin }
history-placed = { $rank ->
        [1] 🏆 Rank
       *[other] Rank
    } { $rank } of { $players }
history-secret = 🔒 Hidden until you have played
history-secret-voided = 🚫 Voided
history-daily = Daily
history-company = with { $partner }, against { $opponents }
history-choose = Review a match…
button-newer = ‹ Newer
button-older = Older ›

refuse-deal-live = A deal can be reviewed once it is over.
refuse-no-such-deal = This match has no such deal.
refuse-attempt-live = You can review these deals once your attempt is over.
refuse-review-yours = Your last review is still being prepared. Try again in a moment.
refuse-review-busy = Many reviews are being prepared, and games in play come first. Try again in a minute.
refuse-review-spent = You have had many deals analysed this hour. You can review new ones { $countdown }.
