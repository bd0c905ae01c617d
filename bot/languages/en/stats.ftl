command-stats = stats
command-stats-about = Your matches, contracts, rating and streak, or someone else’s

option-member = member
option-member-in-stats = Whose stats (yours, unless you choose someone)

stats-title = { $name }’s stats
stats-none = { $name } hasn’t finished a match on this server yet.
stats-none-own = You haven’t finished a match on this server yet. Try the daily, or open a table with `/belote start`.
stats-none-spent = You have no stats on this server, and today’s attempt at the daily is spent. Open a table with `/belote start`.
stats-percent = { $percent }%
stats-matches = 🃏 Matches: **{ $matches }** · won: **{ $wins }** ({ $share })
stats-contracts = ✋ Contracts taken: **{ $taken }** · made: **{ $made }** ({ $share })
stats-draws = { $matches } · drawn: **{ $draws }**
stats-bids = At contrée and coinche: { $made } made of { $bids }
stats-best-bid = highest made: { $value }
stats-no-contract = ✋ No contract taken yet
stats-feats = 👑 Belotes: **{ $belotes }** · capots: **{ $capots }**
stats-partner = 🤝 Best partner: **{ $name }** ({ $wins } won of { $matches })
stats-no-partner = 🤝 No best partner: it takes a win beside a member
stats-rating = 📈 Rating: **{ $rating }** ({ $change }) · rank { $rank }
stats-unrated = 📈 No rated match yet
stats-daily = 📅 Finished: **{ $count }** · best score: **{ $best }**
stats-streak = 🔥 Streak: **{ $streak }** · longest: **{ $best }**
stats-no-daily = 📅 None finished yet

history-rated = { $company } · rating { $change }
history-drawn = 🤝 Drawn { $score }
rating-partial = The players themselves played only part of the match: it counts in proportion.
rating-newcomer = Against an opponent with few rated matches, it counts for less.

## A rated match that is aside

aside-both-teams = It is rated, so it resumes only when both teams are back.
aside-waiting = ⏳ **This rated match needs both teams.** { $names } called { $others }. It resumes if they come by { $time }; after that, press “Resume” again.
aside-stops = Unless resumed, it stops on { $date }. If a team is behind, it loses.
aside-settled = The ratings change when the match is finished or stopped, and on { $date } at the latest.
aside-forfeit = With no answer from { $names } by { $date }, their team forfeits.
notice-resume = { $names }, { $name } would like to resume your rated match.
nudge-aside = { $name }, your turn! The table is put aside { $countdown }.
match-not-back = 🏳️ { $names } didn’t answer the call to resume.

## Lobbies

lobby-let-back = The host has let you back: you can take a seat at this table again.
refuse-rematch-unopened = Only someone who played can open the rematch. You can then take a free seat, or open your own table with `/belote start`.
