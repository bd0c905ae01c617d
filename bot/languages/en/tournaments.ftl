evening-button-join = Join
evening-button-leave = Leave
evening-button-back = Come back
evening-button-start = Start
evening-button-organise = Organise
evening-button-table = My table
evening-button-watch = Watch
evening-button-standings = Standings
evening-button-deals = My deals
evening-button-export = Export
evening-button-part = Split up
evening-button-withdraw = Withdraw the invitation
evening-button-cancel = Cancel…
evening-button-cancel-yes = Cancel the tournament
evening-button-cancel-week = Cancel this one
evening-button-cancel-series = Cancel the series
evening-button-end-series = End the series
evening-button-change = Change…
evening-button-announce = 📣 Announce
evening-button-pair = Make a pair…
evening-button-pause = ⏸️ Pause
evening-button-resume = Resume
evening-button-time = Day and time…
evening-button-no-time = No set time
evening-button-keep-time = Keep this time every week
evening-button-name = Name…
evening-button-rules = House rules…
evening-button-dates = More dates…
evening-button-again = Same pair
evening-button-remove = Remove
evening-button-no = Back

evening-concours = 👥 In pairs: name a partner, or come alone and be given one.
evening-melee = 🔀 Mêlée: a new partner each round, and your own score.
evening-duplicate = 🃏 Duplicate: every table gets the same cards.
evening-duplicate-ranks = -# A duplicate is ranked by percentage, so **ranking** has no effect.
evening-default-zone = -# This server’s time zone is { $zone }. `/belote settings` changes it.
evening-friendly = 🤝 Friendly: up to { $most } players, with no season’s points and no prize.
evening-regulars = Usual pairs, whom **Same pair** signs up again: { $pairs }
evening-prize = 🎖️ The winners get { $role }.
evening-length =
    { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } of { $deals ->
        [one] 1 deal
       *[other] { $deals } deals
    }
evening-by-points = ranked by points
evening-by-wins = ranked by wins, then margin
evening-by-percentage = ranked by share of deals won on the same cards
evening-weekly = every week
evening-organised-by = organised by { $name }
evening-starts-at = 🗓️ { $time }
evening-starts-by-hand = It begins when the organiser presses **Start**.
evening-postponed = -# Put off, because I was out of service when it was due.
evening-signed-up =
    { "**" }{ $count ->
        [one] 1 player
       *[other] { $count } players
    }**
evening-still-in = **{ $count } still in**
evening-fewest = It takes { $count } to start. Computers fill the last table.
evening-full = It is full.
evening-invitation = ✉️ { $name } invites { $other }.
evening-more = and { $count } more
evening-computer = Computer
evening-computers =
    🤖 { $count ->
        [one] Computer
       *[other] Computers
    }

evening-round-name = Round { $round }
evening-round = **Round { $round } of { $rounds }**
evening-round-over = **Round { $round } of { $rounds } is over.**
evening-next = The next starts { $time }.
evening-pause-follows = ⏸️ A pause follows this round.
evening-paused = ⏸️ Paused. Players are mentioned when the organiser starts the next round.
evening-lapses = Otherwise it ends by itself { $time }.
evening-deserted = Nobody is left to play. Unless someone comes back, it ends { $time }.
evening-overtime = Time is up: computers are finishing the deals.
evening-limit = Time limit: { $time }.
evening-secret = Everyone has the same cards, so scores wait for the last table.
evening-table = Table { $table }
evening-table-waiting = sitting down
evening-table-deal = deal { $deal } of { $deals }
evening-table-done = ✓ finished
evening-table-voided = result voided
evening-tables-done = Tables finished: { $done } of { $count }
evening-hash = Hash of round { $round }: { $hash }
evening-seed = Seed of round { $round }: { $seed }
evening-finished = **The tournament is over.**
evening-cancelled = **The tournament is cancelled.**
evening-voided = **A manager has voided this tournament.**
evening-ended-organiser = An organiser called it off.
evening-ended-too-few = Too few people had signed up.
evening-ended-nobody-came = Nobody came to play.
evening-ended-everybody-gone = Nobody was left to play its last rounds.
evening-ended-lapsed = It had waited too long for its organiser.
evening-ended-place-lost = I had lost its channel.

evening-standings = **Standings**
evening-leaders = top { $shown } of { $count }
evening-no-standings = There are no standings: no result counts so far.
evening-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
evening-percentage = { $share }%
evening-away = 💤 A stand-in made most of their choices, so they rank below all who played.
evening-made-up = ✳️ Their voided round counts as their average in the others.
evening-all-voided = ✳️ No rank: all that they played was voided.
evening-no-result = no result
evening-withdrawn = 🚪 Withdrew before the end.
evening-voided-tables = Voided: { $tables }
evening-round-table = round { $round }, table { $table }
evening-provisional = Provisional: this round counts only for the tables that have finished.
evening-unranked = 🤖 Computers, unranked: { $scores }
evening-podium-alt = The podium of { $name }.

evening-call-soon = 🏆 **{ $name }** starts { $time }.
evening-announcement = 🏆 { $role }, sign-up is open for **{ $name }**!
evening-edited = ✏️ **{ $name }** has changed: { $what }. You are still signed up.
evening-edited-time = time
evening-edited-name = name
evening-edited-rounds = rounds
evening-edited-deals = deals
evening-edited-rules = rules
evening-ping-invited = ✉️ **{ $inviter }** would like you as a partner in **{ $name }**.
evening-ping-paired = 👥 **{ $pair }** are signed up as a pair in **{ $name }**.
evening-ping-parted = 👥 **{ $name }**: the organiser has paired your partner with someone else. You will be given another.
evening-call-round = 🏆 **{ $name }**: round { $round } has begun. Press **My table**!

evening-you-are-in = ✅ **You are signed up.**
evening-you-will-be-called = I’ll mention you as each round starts: press **My table** then.
evening-name-a-partner = Have a partner in mind? Name them. Otherwise you get one at the start.
evening-choose-partner = Name a partner
evening-you-invited = You have invited **{ $name }**, and I have mentioned them.
evening-invited-by = ✉️ **{ $name }** would like you as a partner.
evening-your-partner = 👥 You play with **{ $name }**.
evening-your-usual-partner = You usually play with **{ $name }**.
evening-you-are-out = You aren’t signed up.
evening-come-late = You can play from the next round: in a computer’s place, or else at a new table with computers.
evening-no-room = There is no place to take.
evening-you-dropped = You aren’t being seated: you missed a whole round, or were in another tournament.
evening-you-left = You have left this tournament.
evening-you-barred = You were taken out of the rounds when a manager barred you from ranked play.
evening-you-removed = An organiser has removed you from this tournament.
evening-your-table = You play at **table { $table }**.
evening-your-table-done = Your table has finished, and others are still playing.
evening-you-play-next = You play in round { $round }. I’ll mention you when it starts.

evening-watch = Which table would you like to follow? You see no hand.
evening-watch-none = No table is playing just now.
evening-watch-duplicate = Nobody can watch a duplicate: every table has the same cards.
evening-choose-table = Choose a table
evening-no-round-over = No round is over yet.
evening-not-in-round = You had no table in this round.
evening-list = ### Tournaments
evening-link = its message
evening-choose-tournament = Open a tournament

evening-shown-in = The tournament is posted in { $channel }.
evening-unreachable = ⚠️ I can’t write in { $channel }. Let me view it and send messages, then press any button of the tournament there. Meanwhile, players have `/belote tournament list`.
evening-is-weekly = Next week’s sign-up opens when this one ends.
evening-series-goes-on = Next week’s is in `/belote tournament list`.
evening-organiser-joins = To play as well, press **Join** on its message.
evening-choose-removal = Remove someone
evening-announced = ✅ Announced to { $role }.
evening-ask-first = **Who is the first of the pair?**
evening-ask-second = **Who plays with { $name }?**
evening-pair-how = If either has a partner already, that partner is freed. All are told.
evening-pair-playing = They play together from the next round. Whoever changes partner is then ranked alone.
evening-choose-entrant = Choose a player
evening-with = with { $name }
evening-paired = ✅ { $one } and { $other } are a pair.
evening-change-how = Those signed up keep their place, and are told of changes.
evening-rules-title = This tournament’s rules
evening-moved-once = Only this week is moved.
evening-count-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
evening-count-deals =
    { $count ->
        [one] 1 deal
       *[other] { $count } deals
    } a round
evening-form-name = Rename the tournament
evening-form-name-label = Its name
evening-form-time = Move the tournament
evening-form-time-label = Day and time, in the server’s zone
evening-form-dates = Publish more dates
evening-form-dates-label = One date per line, one tournament per date
evening-form-example = Friday 8:30pm
evening-published =
    ✅ { $count ->
        [one] 1 more date is
       *[other] { $count } more dates are
    } published: see `/belote tournament list`.
evening-already-started = The tournament has already started.
evening-ask-start = Start now, ahead of time, with these { $count } players?
evening-ask-cancel = Cancel this tournament? That can’t be undone.
evening-ask-cancel-playing = Cancel this tournament? Its tables stop, and there is no podium. That can’t be undone.
evening-ask-cancel-weekly = Next week’s sign-up opens unless you cancel the series.
evening-ask-last = End the weekly series? This tournament goes ahead, and is the last.
evening-ask-remove = Remove **{ $name }**? They can’t join this tournament again.
evening-ask-remove-playing = Remove **{ $name }** for good? A computer takes over, and they leave the standings.

evening-refuse-create = It takes the Manage Server or Manage Events permission to create a tournament that counts for the season. Anyone can create a friendly one.
evening-refuse-not-organiser = That is for the organiser, or someone with Manage Server or Manage Events.
evening-refuse-none = This server has no tournament yet. Open one with `/belote tournament create`.
evening-refuse-not-member = Choose a member of this server.
evening-refuse-bot = A bot can’t be your partner. Come alone, and you will be given one.
refuse-tournament-unknown = That tournament no longer exists.
refuse-tournament-cancelled = This tournament was cancelled.
refuse-tournament-finished = This tournament is over.
refuse-tournament-started = This tournament has started, so partners can’t be chosen any more.
refuse-tournament-too-many = A server can’t have more than { $most } tournaments open. Let one end, or cancel one, first.
refuse-tournament-too-few = It takes at least { $fewest } players to start.
refuse-tournament-too-few-free = A tournament needs at least { $fewest } people who are signed up and not playing in another one.
refuse-tournament-full = This tournament is full: it takes { $most } people.
refuse-tournament-last-round = This is the last round, so there is none left to join.
refuse-tournament-elsewhere = You are playing in another tournament on this server. Finish or leave that one first.
refuse-tournament-removed = The organiser has removed you from this tournament.
refuse-tournament-not-entered = You aren’t signed up for this tournament.
refuse-tournament-no-such-entrant = { $person } isn’t signed up for this tournament.
refuse-tournament-series-moved = This tournament has ended. If it is still weekly, end the series from next week’s sign-up.
refuse-tournament-plan-fixed = This tournament has started, so its time, name, length and rules can’t be changed any more.
refuse-tournament-not-started = This tournament hasn’t started. To put it off, change its time.
refuse-tournament-no-more-rounds = This is the last round: none follows it.
refuse-tournament-blank-name = That name is blank. Type at least one visible character.
refuse-tournament-rounds = A tournament has 1 to { $most } rounds, not { $count }.
refuse-tournament-deals = A round has 1 to { $most } deals, not { $count }.
refuse-tournament-option = **{ $option }** has no effect in this tournament.
refuse-tournament-no-dates = I see no date. Type one per line, like “Friday 8:30pm”.
refuse-tournament-date-taken = { $time } is already published. No date was added.
refuse-tournament-one-place = There is only one place left, and a pair needs two.
refuse-announce-elsewhere = Announce it from its own channel, { $channel }.
refuse-friendly-prize = A friendly tournament has no prize, so its winners can’t get { $role }. Leave `role` out.
refuse-friendly-announce = A friendly tournament isn’t announced to a role.
refuse-friendly-weekly = A weekly tournament takes the Manage Server or Manage Events permission. Leave `weekly` out.
refuse-friendly-own = You already have a friendly tournament open. Let it end, or cancel it: see `/belote tournament list`.
refuse-friendly-far = A friendly tournament can be set { $days } days ahead at most. This is too far: { $time }.
refuse-friendly-too-many = This server already has { $most } friendly tournaments open. Join one with `/belote tournament list`, or ask a manager to cancel one.
refuse-pair-same = { $person } was chosen twice. A pair takes two people.
refuse-partner-no-usual = You had no chosen partner in the last tournaments of this series. Press **Join**, then name one.
refuse-partner-not-coming = { $partner } has withdrawn from this one. Press **Join** to come alone, or to name someone else.
refuse-partner-in-melee = A mêlée gives you a new partner each round, so there is none to name.
refuse-partner-self = Name someone other than yourself.
refuse-partner-taken = { $partner } already has a partner.
refuse-partner-already = You are already playing with { $partner }.
refuse-partner-unavailable = { $partner } can’t play in this tournament.
refuse-partner-no-invitation = No such invitation is waiting for you: it was for someone else, or it has been answered or withdrawn.

refuse-prize-at-stake = That can decide who wins { $role }, so it is for someone who could give that role: it takes Manage Roles, and a role above it.
prize-withheld = 🎖️ **{ $name }**: I can’t pass { $role } on yet, and will try again every hour.
prize-withheld-no-permission = I lack the **Manage Roles** permission.
prize-withheld-above-bot = My own role must be above it, in **Server Settings → Roles**.
prize-withheld-powers = It now grants powers or opens channels, and a prize must be only for show.
prize-withheld-organiser = The organiser who chose it no longer has the right to give it. Someone who has can give it by hand.
prize-withheld-two-factor = This server requires two-factor authentication to manage roles. Whoever hosts me must turn it on for the Discord account that owns the bot.
prize-withheld-refused = Discord refused the change. Whoever hosts me will find the reason in my log.
prize-taken-over = 🎖️ Its organiser can no longer give { $role }, so you are now the organiser, and I give it on your behalf.
prize-reason-given = Won the tournament “{ $name }”
prize-reason-taken = No longer a winner of the last tournament played for this role

## The count

match-stopped = 🛑 This match was stopped.

## A tournament's table

fixture-choice = Tournament
fixture-unnamed = Belote tournament
fixture-place = Round { $round } of { $rounds } · Table { $table }
fixture-duplicate = duplicate
fixture-company = You play with **{ $partner }**, against **{ $opponents }**.
fixture-waiting =
    ⏳ Waiting for { $names }.
    Your cards come here once the table is full, or { $countdown } at the latest.
fixture-stood-down = 🤖 A computer will play for you until you come back.
fixture-time-limit = Computers finish any deals still unplayed at { $time }.
fixture-overtime = ⌛ The round’s time is up: computers are finishing the deals.
fixture-ran-out = ⌛ The round ran out of time, and computers finished the deals.
fixture-left = 🤖 You have left the tournament, so a computer is playing for you. To come back, join again from the tournament’s message.
fixture-removed = The organiser has removed you from this tournament.
fixture-out-left = You have left the tournament. To come back, join again from its message.
fixture-out-dropped = You missed a whole round, so you are out of the next ones. To come back, press **My table** on the tournament’s message.
fixture-out-barred = You are barred from ranked play on this server, so you are out of the next rounds.
fixture-cancelled = 🛑 This tournament has been cancelled.
fixture-finished = 🏁 The tournament is over.
fixture-rank = { "**" }{ $rank ->
        [1] You have won it!
       *[other] You are ranked no. { $rank }.
    }**
fixture-last = That was your last round. The final standings come when every table has finished.
fixture-next-waits = Round { $round } starts shortly after the last table finishes, and you will be mentioned.
fixture-paused = ⏸️ There is a pause before round { $round }. You will be mentioned when it starts.
fixture-next-at = Round { $round } starts { $countdown }.
fixture-next-begun = **Round { $round } has started.**
fixture-next-table = Next table
fixture-standings = Standings
fixture-sealed = 🤫 Other tables are playing the same cards: keep them to yourself. The review and the comparison open when the round ends.
fixture-secret = Every table is playing the same cards, so they stay secret until the round ends.
fixture-seat-left = A computer plays this round for you, and `/belote hand` gives you your seat back. You are still in the tournament: to withdraw, open it in `/belote tournament list` and press **Leave**.
fixture-no-stop = A tournament’s table can’t be stopped, as the round needs its result. `/belote leave` gives your seat to a computer, and the organiser can cancel the tournament.
history-occasion = 🏆 { $name } · round { $round }

## Following one

follow-stop = Stop watching
follow-waiting = This table is waiting for its players. It starts { $countdown } at the latest.
follow-until = Live until { $time }. **Refresh** extends it.
follow-stopped = You are no longer watching this table.
follow-again = Watch again
follow-refuse-playing = Your own table is in play: `/belote hand` shows it. You can watch another once it has finished.
follow-refuse-table-full = This table already has its { $most } spectators. Try another.
follow-refuse-full = Too many people are watching tables just now. Try again in a few minutes.

## Comparing a duplicate round's tables

button-compare = Compare
compare-title = Deal { $deal } of { $deals }, at every table
compare-hands = The hands at table { $table }. Each player’s last three cards depend on who took.
compare-yours = **With your side’s cards** ({ $tables ->
        [one] one table
       *[other] { $tables } tables
    })
compare-north-south = **With North–South’s cards** ({ $tables ->
        [one] one table
       *[other] { $tables } tables
    })
compare-line = **{ $percent }%** · { $score } · { $pair }
compare-table = Table { $table }
compare-lead = lead { $card }
compare-open = Open a table’s log and review…
compare-better = ▲ Higher
compare-worse = ▼ Lower
compare-refuse-unplayed = No table has a result for this deal.

## The server's events and the winners' role, and the permissions that they take

event-name = Belote tournament
event-paused = ⏸️ Paused between two rounds.
event-about = A belote tournament: { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    } of { $deals ->
        [one] one deal
       *[other] { $deals } deals
    }. To play, sign up in { $channel }: marking yourself as interested here is not enough.

prize-above-bot = I can’t give { $role } until my own role is above it, in **Server Settings → Roles**.
prize-deleted = The winners’ role has been deleted, so they will get none.
refuse-prize-unknown = That role doesn’t exist on this server.
refuse-prize-everyone = Everyone has that role already. Choose another for the winners.
refuse-prize-managed = { $role } is managed by Discord or by an app, so nobody can give it. Choose another.
refuse-prize-not-allowed = Only someone with the Manage Roles permission can choose a role for the winners.
refuse-prize-too-high = You couldn’t give { $role } yourself: it isn’t below your own highest role. Choose another.
refuse-prize-powers = { $role } grants powers or opens channels, and anybody can win, so I won’t give it. Choose a role that is only for show.

## Reading when a tournament starts

refuse-when-unreadable = I can’t read that as a day and a time. Try “9pm”, “Friday 20:30”, “3 January 8pm” or “in 30 minutes”, in this server’s time zone.
refuse-when-long = That is too long for a day and a time: { $most } characters at most, like “Friday 8.30pm”.
refuse-when-past = That time is already past: { $time }. Give a later one, or add the day, like “tomorrow 9pm”.
refuse-when-bygone = That is in the past. Give a time to come, like “tomorrow 9pm”.
refuse-when-far = That is too far ahead: { $days } days at most.
refuse-when-now = To play right away, leave the time out, and press **Start** once everyone has joined.
refuse-when-every = Give the first date alone, like “Friday 9pm”, and turn on the `weekly` option to repeat it.
refuse-when-no-time = The time of day is missing. Add it, like “Friday 9pm”.
refuse-when-no-such-time = There is no such time of day. Write it like “9pm” or “21:00”.
refuse-when-no-such-day = There is no such date in the calendar.
refuse-when-doubt =
    That can be read in more than one way. Send the command again, and pick from the list that `when` offers:
    { $choices }
refuse-date =
    Nothing was changed, because of “{ $text }”.
    { $why }
refuse-date-doubt =
    That can be read in more than one way. Type it again, more precisely:
    { $choices }
refuse-when-day-part = That hour isn’t in that part of the day. Write it like “9pm” or “21:00”.
refuse-when-two-days = That names two different days. Keep only one.
refuse-when-weekday = The weekday doesn’t match the date, which is a { $weekday ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    }. Correct one or the other.
refuse-when-skipped = That time doesn’t exist: the clocks go forward that night and skip it. Choose another.
