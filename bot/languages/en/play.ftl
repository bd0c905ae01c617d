button-tutor-locked = 🔒 Tutor
tutor-locked = This match is rated, because people play on both teams, so nobody has the tutor. To have it against friends, turn on the **tutor** option of `/belote start`: that match isn’t rated. Meanwhile, there are `/belote rules` and `/belote learn`.
barred-plays-unrated = A manager has barred you from ranked play on this server, so your matches are unrated, for everyone at the table. The others aren’t told why.

## How the computers bid

system-title = How the computers bid
system-count = **Count** { $base }, plus { $trump } a trump, { $jack } more for the jack, { $nine } for the nine, and { $ace } a side ace.
system-open = **Open** from a count of { $least }, with { $fewest } trumps and their jack or nine, or any { $long }. Bid your count less { $reserve }, but at least { $opening } ({ $strong } with jack and nine). So a jump shows more.
system-open-low = **Open** from a count of { $least }, with { $fewest } trumps and their jack or nine, or any { $long }. Here the bid doesn’t score, so bid as little as you can, and never a capot.
system-raise = **Raise** { $scored ->
        [yes] your partner once. Add
       *[no] only to outbid the opponents. Then count
    } { $jack } for the jack, { $nine } for a guarded nine, { $fit } for { $fewest } trumps, { $ace } a side ace.
system-belote = **Belote** counts { $belote }{ $declarations ->
        [on] , and declarations { $share ->
            [2] half
           *[other] 1/{ $share }
        } of their points, in whole tens
       *[off] {""}
    }.
system-tricks-only = **Here tricks alone make a bid,** so count nothing for belote or declarations.
system-compete = **Bid again** by { $step }, up to your count plus what your partner has shown. Never bid the opponents’ trumps.
system-double = **Double** with { $tricks } trump tricks (the jack, a guarded nine, the ace with two more), { $more } if the bid is under { $high }, and one against a capot. Redouble with { $surplus } to spare.
button-system-cases = Special cases ›
button-system-basics = ‹ The basics
system-cases-title = Bidding: special cases
system-no-suit = **No trumps:** count { $base }, plus { $top } an ace and { $second } a guarded ten. It takes { $fewest } aces, and no suit longer than { $longest }. Raise { $top } an ace, and double with { $tricks } of those cards ({ $more } if the bid is under { $high }). **All trumps:** likewise with jacks and nines.
system-declared-tricks = **In defence,** { $points } of declarations count as { $tricks } tricks.
system-high-bids = **Past { $usual },** add only belote and declarations.
system-capot = **Capot:** with no loser, or with one once your partner has raised by { $raised }. Your partner also tries one from { $count } between you, if it expects all eight tricks.
system-score = **Near the end,** bid no more than wins the match. With the last word against a contract that would lose it for you, outbid or double.
system-levels = Medium bids this way. Your partner, by the book, may differ by { $step } or { $twice }, and by more when the deal can end the match. Playing freely, it judges for itself, as Hard and Expert do. Easy ignores all this.

## The glossary. True under every rule set: what an option changes is left to the rules.
## A word in bold is a word explained: tests/bot/features/course/test_words.py looks for the tutor's.

button-glossary = What the words mean
button-glossary-play = Playing
button-glossary-tactics = Tactics
button-glossary-bidding = Bidding
button-glossary-count = Scoring
glossary-play =
    - **Deal** (donne): eight tricks, then a count. The **dealer** gives out the cards.
    - **Trick** (pli): one card from each player. The strongest wins all four.
    - **Lead** (entame): a trick’s first card.
    - **Follow** (fournir): play the suit led.
    - **Trumps** (atout): the suit that beats the others.
    - **Trump**, or **ruff** (couper): play a trump when you can’t follow.
    - **Overtrump** (surcouper): ruff higher than an earlier ruff.
    - **Undertrump** (pisser): ruff too low to win.
    - **Discard** (se défausser): neither follow nor trump. The card is **off suit**.
    - **Master** (maître): whoever is winning the trick; also the best card left in a suit.
glossary-tactics =
    - **Load** (charger): put points on your partner’s trick.
    - **Cash**: lead a master, or **winner**. A **loser** will win no trick.
    - **Draw** trumps: lead them, so that the others must play theirs.
    - **Drive out** (affranchir): force a higher card to be played, so that yours is master.
    - **Bare** (sec): alone in its suit.
    - **Guard** (garde): a low card that protects a high one, or a card kept against a capot.
    - **Side** ace: one outside trumps.
    - **Call** (appel): a low discard that asks for its suit (**direct**), or for the other of its colour (**indirect**).
    - **Return**: lead your partner’s suit back.
    - **Convention**: a habit that partners share.
glossary-bidding =
    - **Take** (prendre): choose trumps, and pick up the **turned card**. Or else **pass**.
    - **Takers**: the team that has a **contract** to make. The others are the **defenders**.
    - **Contrée**, **coinche**: belote with an **auction**.
    - **Bid** (enchère): trumps, and the points that you promise. To **open** is to bid first.
    - **Raise**, or **support**: bid higher in your partner’s trumps. A **jump** goes higher than it has to.
    - **Double** (contrer, coincher): bet that a bid fails, for higher **stakes**. The takers may **redouble**.
    - **No trumps** (sans atout): nobody ruffs, and aces are masters. **All trumps** (tout atout): likewise, with jacks.
glossary-count =
    - **Dedans**, or **going down** (chuter): the takers fail.
    - **Litige**: a tie, which holds the takers’ points over.
    - **Dix de der**: 10 points for the last trick.
    - **Capot**: all eight tricks to one team.
    - **Belote**, **rebelote**: the king and queen of trumps.
    - **Declaration** (annonce): cards that score for being in one hand. **Tierce**, **quarte**, **quinte**: three, four or five in a row in one suit. **Carré**: four of a kind.
    - **Margin**: your score less theirs.
    - A **rated** match changes your **rating**, which measures your strength.

rules-title = The rules

rules-bidding-title = Taking
rules-pack = The pack has 32 cards: 7 to ace in four suits.
rules-clockwise = Two teams, partners face to face. Play goes clockwise, starting after the dealer.
rules-anticlockwise = Two teams, partners face to face. Play goes anticlockwise, starting after the dealer.
rules-first-round = Everyone gets five cards, and one is turned up. In turn, each player takes that suit as trumps, or passes.
rules-second-round = If all pass, each may name another suit. If all pass again, the cards are dealt again.
rules-taker = The taker gets the turned card, and every hand is made up to eight.

rules-play-title = Playing
rules-trick = A trick is one card from each player. The highest trump wins it, or else the highest card of the suit led. The winner leads next.
rules-follow = Follow suit: play the suit led. When trumps are led, play a higher one if you can, even over your partner’s.
rules-trump = If you can’t follow and an opponent is winning, you must trump, and overtrump if you can.
rules-spare-partner = If you can’t follow and your partner is winning, play any card.
rules-trump-partner = The same goes when your partner is winning.
rules-undertrump = If you have to trump but your trumps are too low to win, you must still play one.
rules-no-undertrump = If you have to trump but your trumps are too low to win, you may play any card instead.

rules-count-title = Counting
rules-points = The last trick adds { $last } points (dix de der), which makes { $total } in all.
rules-belote = The king and queen of trumps in one hand add { $points }. “Belote” and “rebelote” are said for you.
rules-contract-majority = The takers succeed with a higher total than the defenders’. Each team then scores its total.
rules-contract-points = The takers succeed with a total of { $points } or more. Each team then scores its total.
rules-level-dedans = If the totals are level, the takers fail.
rules-litige = Level totals are a litige: the defenders score theirs, and the takers’ goes to the winners of the next deal played.
rules-dedans-safe = Takers who fail are dedans: the defenders score { $points }. A belote stays with its team.
rules-dedans-lost = Takers who fail are dedans: the defenders score { $points }, and the belote, whoever held it.
rules-capot = All eight tricks are a capot, worth { $points }. It decides the contract, whatever the totals.
rules-target = The match ends when a team has { $target } after a deal. If both have, the higher wins; if they are level, play on.

rules-declarations-title = Declarations
rules-no-declarations = None at this table, apart from belote.
rules-runs = A run in one suit (7 8 9 10 J Q K A): three cards { $tierce } (tierce), four { $quarte } (quarte), five or more { $quinte } (quinte).
rules-fours = Four of a kind (carré): jacks { $jacks }, nines { $nines }; aces, tens, kings or queens { $others }.
rules-strength = A card serves only once. A carré beats any run; then come the points, the top card, and trumps.
rules-best-team-declares = They are announced for you with your first card. After the first trick, the team with the strongest shows and counts all of its own. If the best two are equal, none counts.
rules-everyone-declares = As soon as trumps are set, each player shows and counts their strongest.
rules-capot-takes = After a dedans or a capot, the deal’s winners score all the counted declarations.
rules-capot-leaves = After a dedans, the defenders score all the declarations. After the takers’ capot, each team keeps its own.

rules-deal-limit =
    The match ends after { $deal_limit ->
        [one] one played deal
       *[other] { $deal_limit } played deals
    }: passed deals don’t count. The higher score wins, and level scores are a draw.
rules-trick-to-win = A team that took no trick in a deal can’t win the match on it: another deal is played.
rules-rounding = Each team’s score for a deal goes to the nearest ten, five upwards. That never decides a contract.
rules-forced-take = If all pass, each may name another suit. The dealer, who speaks last, must name one (à la vache).
rules-sans-tout-atout = Besides the four suits, you may bid no trumps (sans atout) or all trumps (tout atout).

## Buttons

button-partner = Partner
button-opponent = Opponent
button-leave = Leave
button-deal = Deal
button-rematch = Rematch
button-thread = Open a thread
button-seat = Play with { $name }
button-my-seat = My old seat
button-stop-match = Stop the match
button-play-on = Play on

## The lobby

lobby-title = { $name } is hosting a belote table
lobby-rematch = Rematch!
lobby-host = { $name } is the host, and deals.
lobby-invitation = Take a seat! Computers will fill the empty ones.
lobby-may-be-rated = As it stands, this match can be rated: leaving or stopping it would then be a loss
lobby-full = Every seat is taken: the host can deal.
lobby-missing = ⏳ Still waiting for { $names }. { $count ->
        [one] Their seat is
       *[other] Their seats are
    } held until the deal.
lobby-alt = A belote table waiting for its players: { $seats }.
lobby-free = free
lobby-held = held for { $name }
lobby-you-deal = **You have your seat.** Deal when your friends are seated, or now to play with computers. Your cards will appear here.
lobby-wait = **You have your seat.** Your cards will appear here as soon as { $name } deals.
lobby-seated = At the table: { $names }
lobby-left = You have left the table.
lobby-closed = This table closed before its first deal. `/belote start` opens another.

thread-offer = There is already a table here. Open yours in a new thread?
thread-offer-own = You already have a seat at this channel’s table. Go back to your hand, or open another table in a thread.

## Coming and going

hand-away = 🤖 A computer is playing for you.
hand-rated = Rated match: leaving or stopping it is a loss
left-aside = The table has been put aside. `/belote hand` resumes it.
left-forfeit = This match is rated, so it counts as a loss for you.
stop-question = **Stop this rated match for good?**
stop-costs-you = It counts as a loss for you, whatever the score.
stop-costs-both = It counts as a loss for you **and for { $names }**, whatever the score. `/belote leave` costs only you.
stop-costs-leavers = It counts as a loss for those who had left ({ $names }), and for nobody else.
stop-costs-nobody = It won’t count for anyone.
stop-cancelled = You didn’t stop the match.

which-hand = You have several games. Which one?
which-leave = Which table do you want to leave?
which-stop = Which table do you want to stop for good?

join-which = Who would you like as your partner?
join-asked = The host has been asked. If they agree, your cards will appear here at the next deal.
join-waiting = **You’re in!** Your cards will appear here at the next deal.
join-too-late = The match ended before your first deal. “Rematch” keeps your seat for the next one.
join-over = This match is over, and you have no seat in it. `/belote start` opens a table.
join-aside = This table has been put aside. Nobody can join until its players resume it.
join-overtaken = The seat that you asked for is no longer available.
join-refused = The host said no this time. You can ask again at the next deal.

## Refusals

refuse-not-over = This match isn’t over yet.
refuse-rematch-dealt-room = The rematch has already been dealt without you, in { $channel }. Press “Take a seat” there to come in at the next deal.
refuse-rematch-dealt = The rematch has already been dealt without you, in { $channel }. `/belote start` opens another table.
refuse-not-your-rematch = The rematch is for the four who played. `/belote start` opens a table of your own.
refuse-nothing-played = Nothing was played in this match.
refuse-no-game = You have no game going here. `/belote start` opens one.
refuse-attempt-waits = There is no need to leave a daily, a duel or a league week: it waits for you until it closes. `/belote hand` gives you your cards back.
refuse-no-table = You aren’t at a table here. `/belote start` opens one.
refuse-target = The target must be between { $least } and { $most }.

## Invitations, and a friendly match

thread-offer-guests = I’ll invite { $names } there.
invitation-declined = You have declined, and your seat is free for someone else.
lobby-declined = { $names } can’t come.

refuse-invite-self = You already have a seat at your own table. Invite someone else, or nobody.
refuse-invite-bot = { $name } is a bot, and can’t be invited. Leave the seat empty, and a computer takes it.
refuse-invite-twice = You invited { $name } twice, and nobody has two seats.
refuse-invite-outsider = { $name } isn’t on this server, so can’t be invited.
refuse-invite-unseen = { $name } can’t see this channel. Open the table in one that you share.
refuse-invite-busy = { $name } is in the middle of a match with other people. Invite them when it ends, or start without them.
refuse-invite-in-dm = Nobody else can see this conversation. To invite { $name }, open the table in one that you share.

## The host’s tools

button-host = Host…

lobby-teams = 👥 { $first } against { $second }.
lobby-computer = a computer
lobby-computers = two computers
lobby-drawn = 🎲 The teams were drawn by lot{ $count ->
        [one] .
       *[other] , { $count } times.
    }
lobby-anyone-deals = 💤 { $name } has gone quiet: **anyone seated can deal.**
lobby-waits = This table waits until { $time }.
lobby-calls-back = Its players are called back when it fills.
lobby-you-may-deal = **You have your seat.** { $name } has gone quiet, so you can deal. Your cards will appear here.
lobby-removed = The host has removed you from this table. `/belote start` opens your own.

## Tables in direct messages, in groups, and on servers that haven't added the bot

lobby-you-deal-alone = **You have your seat.** Deal to play with three computers. Your cards will appear here.

## The auction

button-double = Double
button-redouble = Redouble
button-other-trumps = ‹ Back

## A tournament's table

fixture-rules = **Duplicate:** every table plays the same { $deals ->
        [one] deal
       *[other] { $deals } deals
    }, and each deal’s margin is compared with the other tables’. A passed deal counts, as 0–0, and nothing is held over.

## The line between a hand's picture and its buttons. It fits a phone without wrapping.

cue-clock = ⏱️ { $countdown }
cue-passed = Nobody takes.
cue-only-you = The others are ready.
cue-when-ready = Go on when you are ready.
cue-reading = Waiting for { $count ->
        [one] { $name }
       *[other] { $count } players
    }…
cue-call = 👉 **{ $question ->
       *[opening] Do you bid? Pick trumps.
        [overcall] Do you bid over { $bid }?
        [raise] Do you raise partner’s { $bid }?
        [double] Do you double { $bid }?
        [redouble] Doubled! Do you redouble?
        [partner-doubled] You can only pass.
        [partner-capot] You can only pass.
    }**

## Limits on what one person, one server and everybody can ask of the bot

refuse-own-tables = You are already at { $most } tables. Finish one, or `/belote leave` it, then try again.
refuse-server-tables = This server already has { $most ->
        [one] a table
       *[other] { $most } tables
    } open, which is the limit. Take a seat at one, or try again when one ends.
refuse-rush = A lot of tables are opening at once. Try again in a few seconds.
refuse-many-openings = You have opened a lot of tables in a short time. Try again in a minute.
refuse-thread-opened = Your thread has already been opened.

## The house rules, as options of the commands

refuse-deal-limit = The number of deals must be between { $least } and { $most }.
refuse-misfit = The option **{ $option }** has no meaning with the **{ $rules }** rules. Leave it out, or choose other rules.
refuse-idle-option = The option **{ $option }** has no effect together with **{ option-deal-limit }**: the match ends after that many deals, whatever the score. Choose one of the two.

## The lobby’s panel

button-table-rules = Rules
button-read-rules = Read the rules
button-reset-rules = No house rules
button-save-rules = Save as the server’s default
button-other-target = Another target…
button-suggested-target = Suggested: { $target }

panel-title = This table’s rules
panel-how = Each change shows in the lobby at once. Deal when you are ready.
panel-rule-set = Rule set
panel-about-classic = A card is turned up: take it or pass
panel-about-federation = Classic, with litige, to 1000
panel-about-casual = Clockwise, and the takers need 82
panel-about-contree = Bid for the contract, from 80 to capot
panel-about-coinche = Bid, with declarations, no trumps and all trumps
panel-about-both = Score what you win in play, plus the bid
panel-about-bid = The deal’s winners score just the bid
panel-about-made = Score what you win in play, not the bid
panel-deal-worth =
    { $scoring ->
        [bid] With only the bid, a deal scores a third as much
       *[made] Without the bid, a deal scores a third less
    }: a target of { $target } suits.
panel-target = Play to { $target } points
panel-no-target = Play to a target instead…
panel-target-title = The target
panel-target-label = Points to win, from { $least } to { $most }
panel-deals =
    { $deals ->
        [0] No fixed number of deals
        [1] Play one deal
       *[other] Play { $deals } deals
    }
panel-on = ✓ { $name }
panel-off = ✗ { $name }

switch-declarations = Declarations
switch-undertrump = Must undertrump
switch-sans-tout-atout = No/all trumps
switch-forced-take = Dealer must take
switch-rounding = Round to tens
switch-trick-to-win = No win if capot
switch-clockwise = Clockwise
switch-trump-partner = Trump partner
switch-litige = Litige
switch-tricks-only = Tricks only
switch-high-bids = Bids up to 240
refuse-target-not-a-number = The target must be a whole number of points, such as 1200.

## Next deal, and All mine

button-next-deal = Next deal
button-all-mine = All mine

## The conventions

button-conventions = Your partner’s conventions
conventions-title = What your partner keeps to
conventions-take = **It takes** on a hand that is worth it, and doesn’t pass a strong one.
conventions-auction = **Its bids** mean what the club system says, and it reads yours so.
conventions-attack = **When your side has taken,** it leads trumps from the top, returns your trump lead, and stops once the defenders have none.
conventions-defence = **In defence,** it leads no trump while it has another suit.
conventions-honours = **It exposes** no ten to the ace, nor the nine of trumps to the jack.
conventions-points = **It puts points** on your trick only when that looks safe, and gives the opponents no ace or ten.
conventions-trumping = **It doesn’t trump** your safe trick unless the rules make it.
conventions-calls = **It calls** only for a suit where it has a master, and answers your call, after its own winners and any trumps to draw. A discarded ace promises the ten.
conventions-ending = **At the end,** it keeps a guard against a capot, and its master trump for the last trick.
conventions-no-suit = **In no trumps and all trumps,** what is said of points, calls and capots holds too. In all trumps, only a 7 or an 8 calls.
conventions-exceptions = That is a computer partner who plays by the book. It leaves a convention only when it can’t keep them all, or when that is plainly right. The review gives its reasons. If it plays freely, only the call binds it.

## Contrée and coinche

button-bidding-system = How the computers bid

rules-auction-title = The auction
rules-bids = Everyone gets eight cards. In turn, pass, or bid trumps and a higher value than the last: { $least } to { $most } in tens, or capot (all eight tricks, worth { $capot }). You may bid after passing.
rules-double =
    On your turn you may double ({ $game ->
        [coinche] coincher
       *[contree] contrer
    }) the opponents’ bid. No bid may follow, but they may redouble.
rules-auction-end = Three passes or a redouble end it: the last bidder takes, and the player after the dealer leads. If nobody bids, the cards are dealt again.

rules-sans-tout-atout-title = No trumps and all trumps
rules-nothing-trumps = No suit beats another. Follow suit, or else play any card.
rules-sans-atout = No trumps: { $order }. There is no belote.
rules-tout-atout = All trumps: { $order }. Beat the best card if you can, even your partner’s. Each suit has its belote.
rules-sans-atout-fours = In no trumps: aces { $aces }, tens { $tens }; kings, queens, jacks or nines { $others }.

rules-bid-made =
    The takers succeed with a total of at least their bid{ $game ->
        [coinche] , and higher than the defenders’
       *[contree] {""}
    }.
rules-bid-made-in-tricks = The takers succeed if their tricks alone, with the last trick’s ten, reach their bid and { $least }.
rules-made-count =
    { $scoring ->
        [bid] They then score only the bid: belote and declarations score nothing.
        [made] Each team then scores its total, without the bid.
       *[both] Each team then scores its total, and the takers add the bid.
    }
rules-bid-count = If they fail (dedans), the defenders score the bid. It counts × { $doubled } doubled and × { $redoubled } redoubled. The deal’s losers always score 0.
rules-points-count =
    If they fail (dedans) or are doubled, the deal’s winners score { $flat } (× { $doubled } doubled, × { $redoubled } redoubled){ $declarations ->
        [on] {" "}+ the declarations
       *[off] {""}
    } + { $game ->
        [coinche] their belote. The others keep only their belote
       *[contree] any belote. The others score 0
    }.
rules-contree-count =
    If they fail (dedans) or are doubled, the deal’s winners score { $flat } + the bid (× { $doubled } doubled, × { $redoubled } redoubled){ $declarations ->
        [on] {" "}+ the declarations
       *[off] {""}
    } + any belote. The others score 0.
rules-coinche-count =
    If they fail (dedans) or are doubled, the deal’s winners score { $flat } + the bid{ $declarations ->
        [on] {" "}+ the declarations
       *[off] {""}
    } + their belote, all × { $doubled } if doubled or × { $redoubled } if redoubled. The others keep only their belote.
rules-bid-capot =
    Takers with every trick (capot) always succeed, and count { $rounded ->
        [on] { $points } (if doubled, { $instead } in place of { $flat })
       *[off] { $points } in place of { $flat }
    }. With no trick, they always fail.
rules-bid-capot-unscored = Takers with every trick (capot) always succeed, but score no more than they bid. With no trick, they always fail.

## Lobbies

lobby-let-back = The host has let you back: you can take a seat at this table again.
refuse-rematch-unopened = Only someone who played can open the rematch. You can then take a free seat, or open your own table with `/belote start`.
