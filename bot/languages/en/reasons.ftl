# Why a computer chose a move. Each sentence serves both as a hint and as a commentary,
# so none says "you" or "it". $cards are those that the reason speaks of.

reason-only-card = The only card that the rules allow.
reason-whim = Played at random, as Easy often does.
reason-take-on-trumps = The trumps look good enough: { $cards }.
reason-pass-few-trumps = Too few good trumps to take.
reason-take-strong-hand = With the turned card, enough trumps and aces to make the contract: { $cards }.
reason-take-with-declaration = The hand would be too weak, but for its declaration: { $cards }.
reason-pass-weak-hand = Too few high trumps and aces to promise the contract.
reason-take-forced = The dealer may not pass, and this is the hand’s best suit.
reason-only-pass = The only call that the rules allow.
reason-bid-on-top-cards = The top cards look good enough: { $cards }.
reason-leave-partners-bid = The team holds the bid already.
reason-open-one-honour = An opening of 80 shows the jack or the nine, and three trumps or more. The hand counts { $cards }.
reason-open-both-honours = An opening of 90 shows the jack and the nine, and three trumps or more. The hand counts { $cards }.
reason-open-sans-atout = No trumps takes two aces or more, as nothing can beat them. The hand counts { $cards }.
reason-open-tout-atout = All trumps takes two jacks or more, as nothing can beat them. The hand counts { $cards }.
reason-overcall = The hand is worth more than the last bid, in trumps of its own: { $cards }.
reason-raise-partner = Adds to partner’s bid what the hand brings to it: { $cards }.
reason-compete = Just over the last bid, with strength that wasn’t shown yet. The hand counts { $cards }.
reason-bid-capot = Every card should win a trick: { $cards }.
reason-double-on-tricks = Enough likely tricks to beat this contract: { $cards }.
reason-redouble-on-surplus = The team counts far more than it bid. The hand brings { $cards }.
reason-pass-no-opening = Too weak a hand for a bid of its own, and no bid of partner’s to raise.
reason-pass-too-high = The opponents’ bid is already as high as the team is known to be worth.
reason-pass-nothing-to-add = Partner’s bid stands, and the hand has nothing to add to it.
reason-pass-no-redouble = Not enough to spare for a redouble.
reason-draw-trumps = To draw the defenders’ trumps, so that they can’t trump the takers’ aces and tens later.
reason-trumps-for-partner = To help partner, who should have the best trumps, draw those of the defenders.
reason-force-out-trump = A small trump, to drive out the better ones: { $cards }.
reason-answer-call = To answer partner, who asked for this suit with a discard.
reason-cash-master = The opponents have nothing higher in this suit: best to cash it before they can trump it.
reason-run-master = A sure winner: the opponents have nothing higher, and no trumps.
reason-lead-master = A sure winner: the opponents have nothing higher in this suit.
reason-establish-suit = To drive out the better cards of this suit ({ $cards }), so that the hand’s own become masters.
reason-lead-bid-suit = Partner bid this suit, and should be strong in it.
reason-force-ruff = The taker has none of this suit: a cheap card should cost them a trump.
reason-give-ruff = Partner has none of this suit, and may be able to trump it.
reason-lead-singleton = The hand’s only card of this suit: once it has gone, the suit can be trumped.
reason-keep-last-trump = To keep the { $cards } for the last trick, which is worth 10 more.
reason-lead-low = With no better lead, the lowest card of the suit that looks best.
reason-only-trumps = There are only trumps left in the hand.
reason-win-cheaply = Goes for the trick, with no higher a card than is useful.
reason-win-and-bank = Wins the trick and brings home a card worth points, which might be captured later.
reason-try-to-win = A cheap try for the trick, though an opponent may well go higher.
reason-ruff-low = Trumps with the lowest that will do, keeping any better ones.
reason-ruff-high = Trumps high, for fear that the next player overtrumps.
reason-protect-trick = Partner’s { $cards } may well be beaten: this card is safer.
reason-load-partner = Partner should win this trick: the time to put points on it.
reason-leave-to-partner = Partner should win this trick, but there are no points to spare for it.
reason-partner-unsafe = Partner is winning but may well be beaten: best to risk as little as possible.
reason-call-suit = A call: this low discard asks partner to lead the suit, where the { $cards } is master.
reason-show-ten = Gives partner 11 points, and a signal: a discarded ace promises the { $cards }.
reason-give-nothing = No card can beat the opponents’, so give up the one that will be least missed.
reason-hold-back = Going higher would put the { $cards } at risk: better to keep it for later.
reason-keep-guard = The team has no trick yet: keeping { $cards } guards against a capot, the loss of all eight.
reason-search-points = The usual choice is { $usual }, but given the ways the unseen cards may lie, this one should gain { $gain ->
        [0] a little more
        [one] about 1 point more
       *[other] about { $gain } points more
    }.
reason-search-match = The usual choice is { $usual }. This one gains no more in this deal, but does better given the score of the match.

move-pass = to pass
move-bid = to bid { $bid }
move-call = to { $call }
move-take = to take in { $suit }
