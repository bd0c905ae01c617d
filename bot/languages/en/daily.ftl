board-sum-of-dailies = Daily scores, added up

podium-week = Podium of the week
podium-month = Podium of the month
podium-lost-week = ⚠️ The podium of the week from { $date } couldn’t be posted.
podium-lost-month = ⚠️ The podium of the month ({ $month }) couldn’t be posted.
button-board-daily = Play today’s daily

settings-daily = Daily: **{ $value }**
daily-game-from = From { $date }, the daily is **{ $game }**.
stats-none-barred = You haven’t finished a match on this server yet. Open a table with `/belote start`.
daily-voided = 🚫 A manager has voided this attempt: it counts for no board and no streak.
daily-off-boards = No rank: a manager has removed you from the boards
stats-none-own = You haven’t finished a match on this server yet. Try the daily, or open a table with `/belote start`.
stats-none-spent = You have no stats on this server, and today’s attempt at the daily is spent. Open a table with `/belote start`.
stats-daily = 📅 Finished: **{ $count }** · best score: **{ $best }**
stats-streak = 🔥 Streak: **{ $streak }** · longest: **{ $best }**
stats-no-daily = 📅 None finished yet

## An attempt

button-daily = Play today’s daily
button-share = Share
button-shared = Shared
button-leaderboard = Leaderboard
button-week = The week

daily-title = Daily Belote
daily-intro = One attempt, the same deals for all. Score all you can: a win adds { $bonus }.
daily-score-won = 🏆 { $score } points
daily-score-drawn = 🤝 { $score } points
daily-score-lost = { $score } points
daily-detail-won = Won { $ours }–{ $theirs }, plus { $bonus } for the win
daily-detail-lost = Lost { $ours }–{ $theirs }
daily-share-won = Won { $ours }–{ $theirs }: your share of the points is { $points } out of { $whole }, plus { $bonus } for the win
daily-share-drawn = Drawn { $ours }–{ $theirs }: your share of the points is { $points } out of { $whole }, plus { $bonus } for the draw
daily-share-lost = Lost { $ours }–{ $theirs }: your share of the points is { $points } out of { $whole }
daily-rank = Rank **{ $rank }** of { $players }
daily-streak = 🔥 { $days ->
        [one] 1 day
       *[other] { $days } days
    } in a row
daily-par = 🤖 Par **{ $par }** · { $verdict }
daily-par-beaten = beaten by { $gap }!
daily-par-level = matched!
daily-par-missed = { $gap } short
daily-par-about = The computer’s score with your cards
daily-par-coming = 🤖 A computer is still playing your cards: its score, the par, will appear here.
daily-deals = Against the server’s average
daily-deals-alone = Your deals, won or lost
daily-deal = { $mark } Deal { $number }: **{ $points }** · average { $average } ({ $gap })
daily-deal-alone = { $mark } Deal { $number }: **{ $points }**
daily-first = Nobody else has finished yet. Type `/belote daily` later to see the averages.
daily-next = Next daily: { $countdown }
daily-counting = Working out your rank…
daily-unranked = ⌛ The day closed before this attempt was finished, so it doesn’t rank.
daily-lost = ⌛ Your attempt of { $date } wasn’t finished when that day closed, an hour after midnight, so it doesn’t rank.
daily-streak-kept = 🔥 That day couldn’t be played in full, so your streak of { $days } still stands.
daily-yesterdays = Here is yesterday’s attempt, which you can still finish: it closes { $countdown }. Today’s is ready when you are.
daily-finishers = { $count ->
        [0] Nobody has finished yet.
        [one] ✅ { $names } has played.
       *[other] ✅ { $count } have played: { $names }{ $more ->
            [0] .
           *[other] …
        }
    }
reminder-streak = 🔥 Your daily streak ends { $countdown }. To keep it, type `/belote daily` in { $place }.
reminder-streak-worldwide = 🔥 Your worldwide daily streak ends { $countdown }. To keep it, type `/belote daily` here.

share-score = { $name } scored **{ $score }**
share-par-beaten = 🤖 Beat the par
share-key = Each deal against the server’s average
share-key-alone = Each deal, won or lost: nobody else had finished

refuse-daily-spent = You have already had today’s attempt, and erasing your data doesn’t give another. See you tomorrow!
refuse-already-shared = You have already shared this result.
refuse-nothing-to-share = Only your own daily can be shared, once it is finished.

## Boards

board-since = Since { $date }
board-week-of = From { $first } to { $last }
board-past-week = The week
board-past-month = The month
board-all-time = Every daily, added up
board-rating = Matches with people on both teams
board-players = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
board-won = won
board-days = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
board-matches = { $count ->
        [one] 1 match
       *[other] { $count } matches
    }
board-empty = Nobody is on this board yet. Play today’s daily and take first place!
board-empty-yesterday = Nobody finished yesterday’s daily. Today’s is waiting for you!
board-empty-past = Nobody is on this board.
board-empty-rating = Nobody is rated yet. Open a table with `/belote start` and have a friend sit against you: with no tutor, a match to 501 or more (usually 1000 at contrée and coinche), or of 4 deals or more, is rated.
podium-empty = Nobody finished this one.
podium-new-day = New deals are on the table.

## A server's settings

button-post-podium = Post it now
settings-time-zone = Time zone: **{ $value }**
settings-local-time = Now there: { $time }
settings-channel = Results channel: { $value }
settings-no-channel = **none**
settings-day-ends = End of the daily of { $date }: { $countdown }.
settings-zone-next = This zone applies from the next one.

podium-channel-deleted = ⚠️ The results channel has been deleted, so no podium is posted. Choose another with `/belote settings`.
podium-channel-forbidden = ⚠️ I can’t post podiums in { $channel } without **{ $names }**. Grant that there, or choose another channel with `/belote settings`.
podium-lost = ⚠️ The podium of { $date } couldn’t be posted.

## What holds at a table

daily-usual-agreement = 🤝 The daily is the same for everyone, whatever your preferences: **{ $terms }**.

## The daily, the boards and the stats outside a server

worldwide-title = Worldwide Daily
worldwide-deals = Against the worldwide average
worldwide-share-key = Each deal against the worldwide average
worldwide-shared-alone = Only you can see it here. To show your friends, type `/belote daily` in your chat with them and press **Share** there.
worldwide-lost = ⌛ Your attempt of { $date } wasn’t finished when that day closed, at 1 a.m. in Paris, so it doesn’t rank.

worldwide-board = Worldwide
worldwide-about = Everyone who plays the daily outside a server, with no names. Days end at midnight in Paris.
worldwide-stats-rank = 🌍 All time: rank **{ $rank }** of { $players }
worldwide-stats-none = You haven’t finished a match outside a server yet. Try the worldwide daily, or open a table with `/belote start`.
worldwide-stats-spent = You have no stats outside a server, and today’s attempt at the worldwide daily is spent. Open a table with `/belote start`.
