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
