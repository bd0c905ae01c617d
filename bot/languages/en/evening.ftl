command-tournament = tournament
command-tournament-about = Tournaments on this server
command-tournament-create = create
command-tournament-create-about = Open a tournament’s sign-up in this channel
command-tournament-list = list
command-tournament-list-about = Find this server’s tournaments, and your table

option-name = name
option-name-in-tournament-create = What it is called
option-when = when
option-when-in-tournament-create = “9pm”, “Friday 20:30”… Without it, you press Start
option-format = format
option-format-in-tournament-create = In pairs (the default), or a new partner each round
option-rounds = rounds
option-rounds-in-tournament-create = How many rounds (3 by default)
option-deals = deals
option-deals-in-tournament-create = Deals in a round (6 by default)
option-rules-in-tournament-create = The rule set (the server’s by default)
option-duplicate = duplicate
option-duplicate-in-tournament-create = Every table gets the same cards
option-ranking = ranking
option-ranking-in-tournament-create = By total points (the default), or by wins
option-weekly = weekly
option-weekly-in-tournament-create = Hold it again every week
option-role = role
option-role-in-tournament-create = A role for the winners
choice-concours = Concours: in pairs
choice-melee = Mêlée: on your own
choice-points = Points
choice-wins = Wins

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
evening-button-remove = Remove
evening-button-no = Back

evening-concours = 👥 In pairs: name a partner, or come alone and be given one.
evening-melee = 🔀 Mêlée: a new partner each round, and your own score.
evening-duplicate = 🃏 Duplicate: every table gets the same cards.
evening-duplicate-ranks = -# A duplicate is ranked by percentage, so **ranking** has no effect.
evening-default-zone = -# This server’s time zone is { $zone }. `/belote settings` changes it.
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
evening-fewest = It takes { $count } to start. Computers fill the last table.
evening-full = It is full.
evening-invitation = ✉️ { $name } invites { $other }, who presses **Join** to answer.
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
evening-ended-place-lost = I had lost its channel.

evening-standings = **Standings**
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
column-voided = voided rounds
evening-withdrawn = 🚪 Withdrew before the end.
evening-voided-tables = Voided: { $tables }
evening-round-table = round { $round }, table { $table }
evening-provisional = Provisional: this round counts only for the tables that have finished.
evening-unranked = 🤖 Computers, unranked: { $scores }
evening-podium-alt = The podium of { $name }.

evening-call-soon = 🏆 **{ $name }** starts { $time }.
evening-call-round = 🏆 **{ $name }**: round { $round } has begun. Press **My table**!

evening-you-are-in = ✅ **You are signed up.**
evening-you-will-be-called = I’ll mention you as each round starts: press **My table** then.
evening-name-a-partner = Have a partner in mind? Name them. Otherwise you get one at the start.
evening-choose-partner = Name a partner
evening-you-invited = You have invited **{ $name }**. Tell them to press **Join**, then **Accept**.
evening-invited-by = ✉️ **{ $name }** would like you as a partner.
evening-your-partner = 👥 You play with **{ $name }**.
evening-you-are-out = You aren’t signed up.
evening-come-late = You can take a computer’s place from the next round.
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

evening-shown-in = Its message is in { $channel }.
evening-unreachable = ⚠️ I can’t write in { $channel }. Let me view it and send messages, then press any button of the tournament there. Meanwhile, players have `/belote tournament list`.
evening-is-weekly = Next week’s sign-up opens when this one ends.
evening-series-goes-on = Next week’s has been given its own sign-up: see `/belote tournament list`.
evening-organiser-joins = Organisers who play press **Join**, like everyone.
evening-choose-removal = Remove someone
evening-already-started = The tournament has already started.
evening-ask-start = Start now, ahead of time, with these { $count } players?
evening-ask-cancel = Cancel this tournament? That can’t be undone.
evening-ask-cancel-playing = Cancel this tournament? Its tables stop, and there is no podium. That can’t be undone.
evening-ask-cancel-weekly = Next week’s sign-up opens unless you cancel the series.
evening-ask-last = End the weekly series? This tournament goes ahead, and is the last.
evening-ask-remove = Remove **{ $name }**? They can’t join this tournament again.
evening-ask-remove-playing = Remove **{ $name }** for good? A computer takes over, and they leave the standings.

evening-refuse-create = It takes the Manage Server or Manage Events permission to create a tournament.
evening-refuse-not-organiser = That is for the organiser, or someone with Manage Server or Manage Events.
evening-refuse-none = This server has no tournament yet. Someone with Manage Server or Manage Events can open one with `/belote tournament create`.
evening-refuse-not-member = Choose a member of this server.
evening-refuse-bot = A bot can’t be your partner. Come alone, and you will be given one.
