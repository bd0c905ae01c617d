column-voided = voided rounds
column-rank = rank
column-player = player
column-username = username
column-points = points
column-rating = rating
column-played = played
column-wins = wins
column-margin = margin
column-rounds = rounds
column-percentage = percentage
column-partner = partner
column-away = away

# Babel's name for this language, which gives the names of months.
date-locale = en
date-day = { $day } { $month } { $year }
date-month = { $month } { $year }
date-time = { $hour }:{ $minute }
board-removed = A manager has removed you from this server’s boards. Your results are kept, but not ranked.
rating-voided = 🚫 A manager has voided this match: it counts for no rating and no stats.
demo-viewer = Playing as
demo-place = Channel or thread
# Ready phrases. Each is a button and a bubble: keep them short, and never about a card or a suit.
remark-well-played = Well played!
remark-thanks = Thanks
remark-sorry = Sorry
remark-said = { $name } says “{ $words }”.

refuse-remark-late = Phrases are for your table’s count, while it is on show: during a deal, they could pass for a signal.
refuse-remark-enough = You have said your { $most } phrases for this count.
rating-partial = The players themselves played only part of the match: it counts in proportion.
rating-newcomer = Against an opponent with few rated matches, it counts for less.

## Buttons

button-pass = Pass
button-hand = My hand
button-refresh = Refresh
button-back = I’m back
button-resume = Resume
button-download = Download
button-join = Take a seat
button-accept = Accept
button-decline = Decline
button-free-seats = Free the seats

## The lobby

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
thread-name = Belote · { $name }

## Coming and going

hand-last-deal = Last deal
hand-no-seat = You have no seat at this table.
hand-dormant = 💤 Discord no longer lets me update this message. “Refresh” shows where the table stands.
nudge = { $name }, your turn! The computer plays for you { $countdown }.
notice-dealt = { $name }, your cards have been dealt!
notice-host = { $name }, you are now the host: press “Deal” when everyone is here.
host-now = 👑 { $name } is now the host.
left-match = A computer is keeping your seat. `/belote hand` takes it back.
stopped = The table has been stopped.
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
join-request = { $host }, { $name } would like to take over from { $computer } at the next deal.
join-accepted = ✅ { $name } was given a seat.
join-declined = This request from { $name } was declined.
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
refuse-still-secret = These deals stay secret until they close for everyone, { $countdown }.
refuse-stale = The game had moved on, so that click changed nothing.
refuse-out-of-turn = It isn’t your turn yet.
refuse-no-such-table = That table no longer exists. `/belote start` opens another.
refuse-damaged = That match can’t be read back, so it has been put aside. Please tell whoever hosts the bot.
refuse-channel-taken = Another table has just opened here. Try again, and you’ll get a thread.
refuse-no-thread = I can’t open a thread here. Try another text channel.
refuse-locked = This thread is locked. Try another channel.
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

## Boards

board-previous = Previous
board-next = Next
board-page = Page { $page } of { $pages }

## Invitations, and a friendly match

notice-invitation = { $names }, { $host } has invited you to this belote table! Unless you decline, { $count ->
        [one] your seat is
       *[other] your seats are
    } held until the deal.
notice-invitation-lapsed = This invitation has lapsed: the table is no longer holding seats.
refuse-not-invited = No seat is held for you here. If one is free, press “Partner” or “Opponent” on the table.
refuse-decline-seated = You already have your seat. “Leave” gives it up.
refuse-invitation-dealt = The cards were dealt without you. Press “Take a seat” on the table to come in at the next deal.
refuse-seat-invited = That seat is held for someone who was invited. The host, { $host }, can free it.

## The host’s tools

refuse-host-tools = These tools are for the host, { $host }.
refuse-removed = The host has removed you from this table. `/belote start` opens your own.
refuse-not-in-lobby = That person is no longer at the table.
refuse-draw-alone = You are alone at the table, so there is nothing to draw.

## Calls

button-player-calls = 🔔 Notifications
button-here = I’m here

notice-call = { $role }, this belote table is looking for players!
notice-call-over = This table is no longer looking for players. `/belote tables` lists the open seats.
notice-full = { $names }, the table is full! { $count ->
        [one] Come back for your cards.
       *[other] Come back for your cards, everyone.
    }

refuse-call-no-room = Every seat is taken or held, so there is nobody to call for.

## A server's settings

refuse-not-manager = Only someone with the Manage Server permission can use this. `/belote preferences` sets your own language and deck.

## Tables in direct messages, in groups, and on servers that haven't added the bot

button-show-table = Show the table
table-here = Here
table-followed = Live until { $time }. A button here extends it.
table-resting = 💤 Discord no longer lets me update this table. “Show the table” shows where it stands.
table-hidden = Only you see this table: you lack Use External Apps here, so nobody can join it.

## A tournament's table

fixture-agreement = 🤝 Your duplicate table, like every other: **{ $terms }**.

## Limits on what one person, one server and everybody can ask of the bot

refuse-full-house = Every table in the house is busy just now. The games in play go on: try again in a few minutes.
refuse-warming-up = The computers are still warming up. Try again in a minute.
refuse-too-fast = Not so fast! Give me a few seconds, then try again.

## The server's events and the winners' role, and the permissions that they take

optional-no-events = Without the **Create Events** permission, I can’t list tournaments among the server’s events.
optional-no-roles = Without the **Manage Roles** permission, I can’t give a tournament’s winners a role.
optional-how = That is optional. Someone who manages the server can allow it on my role, or [with this link](<{ $link }>).

## Next deal, and All mine

next-deal-when-ready = The next deal waits for { $names }.
next-deal-awaits = The next deal is coming, sooner if { $names } { $count ->
        [one] is
       *[other] are
    } ready too.
all-mine-yours = ✋ **The rest is yours.**
all-mine-theirs = ✋ **The rest goes to { $name }.**
refuse-not-all-mine = Your cards don’t prove that you win all the rest, so play on.

## The call, and how the partner plays

button-agreement = Your call and partner

## What holds at a table

agreement-call = { $call ->
       *[direct] direct call
        [indirect] indirect call
        [none] no call
    }
agreement-book = { $call }, partner plays by the book
agreement-free = { $call }, partner plays freely
agreement-reminder = 🤝 This deal: { $terms }
agreement-in-force = 🤝 { $channel }, deal { $deal }: **{ $terms }**.
agreement-for-all = 🤝 Your daily, like everyone’s: **{ $terms }**.
terms-opponents = opponents: { $level }

## Where a table can't be opened

refuse-no-bot = That needs me to be added to this server. Someone who manages it can [add me with this link](<{ $link }>). Until then, you can play with `/belote start`.
refuse-private-thread = I’m not in this private thread, so I can’t show a table here. Mention { $bot } in a message here to add me, then try again.
refuse-one-table = There is already a table here, and I can’t open a thread for a second one. Try a text channel.
refuse-many-threads = This server has as many active threads as Discord allows. Try another channel, or close a thread.
permission-connect = Connect

## Why a table was put aside or closed

obstacle-gone = The table’s channel was deleted, or I was removed from the server.
obstacle-no-access = I lost access to the table’s channel (in a private thread, mention me to add me again). Someone who manages the server can see why with `/belote check`.
obstacle-no-permission = I lost a permission in the table’s channel. Someone who manages the server can see which with `/belote check`.
obstacle-locked = The table’s thread was locked.

## When Discord finds a file invalid or too large

no-pictures-rejected = No pictures: Discord rejected one. I’ll try again later.
refuse-download-rejected = I can’t send the file: Discord found it invalid or too large. Nothing is lost, so try again later.

## A rated match that is aside

aside-both-teams = It is rated, so it resumes only when both teams are back.
aside-waiting = ⏳ **This rated match needs both teams.** { $names } called { $others }. It resumes if they come by { $time }; after that, press “Resume” again.
aside-stops = Unless resumed, it stops on { $date }. If a team is behind, it loses.
aside-settled = The ratings change when the match is finished or stopped, and on { $date } at the latest.
aside-forfeit = With no answer from { $names } by { $date }, their team forfeits.
notice-resume = { $names }, { $name } would like to resume your rated match.
nudge-aside = { $name }, your turn! The table is put aside { $countdown }.
match-not-back = 🏳️ { $names } didn’t answer the call to resume.
