## Buttons

button-partner = Partner
button-opponent = Opponent
button-leave = Leave
button-deal = Deal
button-pass = Pass
button-hand = My hand
button-refresh = Refresh
button-back = I’m back
button-resume = Resume
button-rematch = Rematch
button-download = Download
button-thread = Open a thread
button-join = Take a seat
button-seat = Play with { $name }
button-accept = Accept
button-decline = Decline
button-my-seat = My old seat
button-free-seats = Free the seats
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

terms-target = to { $target }
terms-declarations = with declarations
terms-no-declarations = no declarations
terms-undertrump = must undertrump
terms-no-undertrump = no need to undertrump
terms-level = computers: { $level }
terms-rated = rated
terms-unrated = unrated
fair-hash = Hash of the shuffle: { $hash }
fair-seed = Seed: { $seed }

thread-offer = There is already a table here. Open yours in a new thread?
thread-name = Belote · { $name }

## Coming and going

hand-last-deal = Last deal
hand-away = 🤖 A computer is playing for you.
hand-rated = Rated match: leaving or stopping it is a loss
hand-no-seat = You have no seat at this table.
hand-dormant = 💤 Discord no longer lets me update this message. “Refresh” shows where the table stands.
nudge = { $name }, your turn! The computer plays for you { $countdown }.
notice-dealt = { $name }, your cards have been dealt!
notice-host = { $name }, you are now the host: press “Deal” when everyone is here.
host-now = 👑 { $name } is now the host.
left-match = A computer is keeping your seat. `/belote hand` takes it back.
left-aside = The table has been put aside. `/belote hand` resumes it.
left-forfeit = This match is rated, so it counts as a loss for you.
stopped = The table has been stopped.
stop-question = **Stop this rated match for good?**
stop-costs-you = It counts as a loss for you, whatever the score.
stop-costs-both = It counts as a loss for you **and for { $names }**, whatever the score. `/belote leave` costs only you.
stop-costs-leavers = It counts as a loss for those who had left ({ $names }), and for nobody else.
stop-costs-nobody = It won’t count for anyone.
stop-cancelled = You didn’t stop the match.
match-left = 🏳️ { $names } left during the match, and { $count ->
        [one] forfeits
       *[other] forfeit
    } it.
match-given-up = 🏳️ { $name } gave the match up.
match-won-by-forfeit = { $names } win by forfeit, whatever the score.
match-earn-the-win = No deal was played, so the win counts only once the match is played to its end, and only in the stats.
match-earned-so-far = Only the deals played before the forfeit earn rating.
match-won-ahead = The match was not resumed, so { $names } win on the score.
refuse-forfeited = You have forfeited this match: only the other team can resume it.
match-rating = { $name }: rating **{ $rating }** ({ $change })
rating-repeat = Same result against the same opponent within 24 hours: it counts for less.
rating-away = Away when the match was stopped: no gain.
rating-stand-in = The computer made most of their moves: no gain.
rating-unplayed = No deal was played out against an opponent in person, so this win doesn’t count.

which-hand = You have several games. Which one?
which-leave = Which table do you want to leave?
which-stop = Which table do you want to stop for good?
choice-lobby = Not dealt yet
choice-playing = In play
choice-aside = Put aside
choice-daily = Daily
choice-watch = Watched game

join-which = Who would you like as your partner?
join-request = { $host }, { $name } would like to take over from { $computer } at the next deal.
join-asked = The host has been asked. If they agree, your cards will appear here at the next deal.
join-waiting = **You’re in!** Your cards will appear here at the next deal.
join-too-late = The match ended before your first deal. “Rematch” keeps your seat for the next one.
join-over = This match is over, and you have no seat in it. `/belote start` opens a table.
join-aside = This table has been put aside. Nobody can join until its players resume it.
join-overtaken = The seat that you asked for is no longer available.
join-refused = The host said no this time. You can ask again at the next deal.
join-accepted = ✅ { $name } was given a seat.
join-declined = This request from { $name } was declined.
join-lapsed = This request for a seat has lapsed.
join-coming = { $name } takes over from { $computer } at the next deal.

download = The match, one deal a line. `belote analyse` reads this file, and `belote verify` checks its deals.

## Refusals

refuse-stranger = You have no seat at this table. Take one if there is room, or open your own with `/belote start`.
refuse-table-full = Every seat at this table is taken. `/belote start` opens another.
refuse-side-full = That side is full: try the other one.
refuse-seat-held = That seat is held for a player of the last match. The host, { $host }, can free it.
refuse-seat-taken = Someone else has just taken that seat.
refuse-no-newcomers = This match takes no new players. `/belote start` opens another table.
refuse-rated-seats = This match is rated, so nobody joins it on the way. `/belote start` opens another table.
refuse-one-seat = You already have a seat in this match. “My hand” shows your cards.
refuse-already-asked = You have already asked. You can ask again at the next deal.
refuse-request-gone = That request is no longer open.
refuse-host-seated = You are the host, and already seated. Press “Deal” when everyone is here.
refuse-host-deals = Only the host, { $host }, can deal.
refuse-host-frees = Only the host, { $host }, can free the held seats.
refuse-host-stops = Only the host, { $host }, or a moderator can stop this table.
refuse-host-admits = Only the host, { $host }, can answer that.
refuse-already-dealt = The cards have already been dealt.
refuse-not-dealt = The cards haven’t been dealt yet.
refuse-ended = This table is over. `/belote start` opens another.
refuse-aside = This table has been put aside. Press “Resume” to carry on.
refuse-nobody-playing = Your seat begins at the next deal, and this one’s players have left. Wait for them to resume, or give it up with `/belote leave`.
refuse-expired = That day’s challenge has closed. `/belote daily` starts today’s.
refuse-not-over = This match isn’t over yet.
refuse-rematch-dealt-room = The rematch has already been dealt without you, in { $channel }. Press “Take a seat” there to come in at the next deal.
refuse-rematch-dealt = The rematch has already been dealt without you, in { $channel }. `/belote start` opens another table.
refuse-not-your-rematch = The rematch is for the four who played. `/belote start` opens a table of your own.
refuse-nothing-played = Nothing was played in this match.
refuse-still-secret = These deals stay secret until the day has closed for everyone, { $countdown }.
refuse-stale = The game had moved on, so that click changed nothing.
refuse-out-of-turn = It isn’t your turn yet.
refuse-no-tutor = There is no tutor in the daily or in a rated match.
refuse-no-game = You have no game going here. `/belote start` opens one.
refuse-no-table = You aren’t at a table here. `/belote start` opens one.
refuse-no-such-table = That table no longer exists. `/belote start` opens another.
refuse-damaged = That match can’t be read back, so it has been put aside. Please tell whoever hosts the bot.
refuse-channel-taken = Another table has just opened here. Try again, and you’ll get a thread.
refuse-no-thread = I can’t open a thread here. Try another text channel.
refuse-locked = This thread is locked. Try another channel.
refuse-target = The target must be between { $least } and { $most }.
refuse-permissions = I’m missing { $count ->
        [one] a permission
       *[other] some permissions
    } in this channel: **{ $names }**. Someone who manages the server can grant { $count ->
        [one] it
       *[other] them
    }.
refuse-dm = That needs a server: use it in one that has me, or [add me to yours](<{ $link }>). Here, you can play with `/belote start`.
refuse-unknown-button = That button doesn’t work any more. `/belote hand` brings your game back.
refuse-database = That couldn’t be saved, so nothing has changed. Try again in a moment.
refuse-discord = Discord didn’t answer properly. Try again, or use `/belote hand`.
refuse-fault = Something went wrong on my side. Your game is safe: try again, or use `/belote hand`.

breach-deal-over = This deal is over.
breach-bid-expected = The bidding isn’t over: { $game ->
        [turned-card] take
       *[other] bid
    } or pass.
breach-card-expected = The bidding is over: play a card.
breach-turned-suit-only = In the first round, you can only take in the turned suit.
breach-another-suit-only = In the second round, you must name another suit.
breach-not-in-hand = That card isn’t in your hand.
breach-must-follow = You must follow suit.
breach-must-raise = Trumps were led: you must play a higher one.
breach-must-trump = You can’t follow suit, so you must trump.
breach-must-overtrump = The trick has been trumped: you must play a higher trump.
breach-must-undertrump = You must play a trump, even one too low to win.

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads
