refuse-barred = A manager has barred you from ranked play on this server: the daily, duels, the league, rated matches and tournaments. You can still play unrated matches.
stats-off-boards = 📈 Not on this server’s boards
stats-all-voided = { $name } has no stats on this server: a manager has voided their results.

stats-title = { $name }’s stats
stats-none = { $name } hasn’t finished a match on this server yet.
stats-percent = { $percent }%
stats-matches = 🃏 Matches: **{ $matches }** · won: **{ $wins }** ({ $share })
stats-contracts = ✋ Contracts taken: **{ $taken }** · made: **{ $made }** ({ $share })
stats-draws = { $matches } · drawn: **{ $draws }**
stats-bids = At contrée and coinche: { $made } made of { $bids }
stats-best-bid = highest made: { $value }
stats-no-contract = ✋ No contract taken yet
stats-feats = 👑 Belotes: **{ $belotes }** · capots: **{ $capots }**
stats-partner = 🤝 Best partner: **{ $name }** ({ $wins } won of { $matches })
stats-no-partner = 🤝 No best partner yet
stats-rating = 📈 Rating: **{ $rating }** ({ $change }) · rank { $rank }
stats-unrated = 📈 No rated match yet

## The daily, the boards and the stats outside a server

worldwide-stats-title = Your stats outside servers
worldwide-stats-about = These stats, which only you can see, count your games in DMs and in servers that haven’t added me.
refuse-worldwide-stats = Outside a server that has added me, each person’s stats are private. `/belote stats` alone shows yours.
