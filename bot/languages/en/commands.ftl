# `command-NAME` and `option-NAME` are names on Discord: lower case, and no spaces.

command-about = Play French belote
command-start = start
command-start-about = Open a table here. Computers fill the empty seats.
command-hand = hand
command-hand-about = Bring your hand back, or resume a game
command-leave = leave
command-leave-about = Leave your table: a computer keeps your seat. It forfeits a rated match.
command-stop = stop
command-stop-about = Stop a table for good (its host, or a moderator). It forfeits a rated match.
command-help = help
command-help-about = How to play here
command-rules = rules
command-rules-about = The rules of your table, and what the cards are worth

option-level = level
option-level-in-start = How well the computer opponents play (the server’s level by default)
option-rules = rules
option-rules-in-start = The rule set (the server’s by default)
option-target = target
option-target-in-start = The points that win the match
option-declarations = declarations
option-declarations-in-start = Count tierce, quarte, quinte and carré
option-undertrump = undertrump
option-undertrump-in-start = Must a player trump even with only trumps too low to win?
option-tutor = tutor
option-tutor-in-start = Explain the rules and the moves as you play

choice-easy = Easy
choice-medium = Medium
choice-hard = Hard
choice-expert = Expert
choice-classic = Classic
choice-federation = Federation
choice-casual = Casual
command-tournament = tournament
command-tournament-about = Tournaments on this server
command-tournament-create = create
command-tournament-create-about = Open a tournament’s sign-up in this channel
command-tournament-list = list
command-tournament-list-about = Find this server’s tournaments, and your table

option-name = name
option-name-in-tournament-create = What it is called
option-when = when
option-when-in-tournament-create = Its start: “9pm”, “Friday 20:30”… With no time, you start it yourself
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
option-friendly-in-tournament-create = Any member can create one: up to 16 players, with no prize or season’s points
choice-concours = Concours: in pairs
choice-melee = Mêlée: on your own
choice-points = Points
choice-wins = Wins
choice-last-week = Last week
choice-last-month = Last month
command-check = check
command-check-about = Try everything that a match needs in this channel (Manage Server)
command-puzzle = puzzle
command-puzzle-about = Find the best move in today’s position
command-learn = learn
command-learn-about = Learn belote in a few minutes, by playing a few hands in private
command-daily = daily
command-daily-about = Play today’s challenge: the same deals for everyone
command-challenge = challenge
command-challenge-about = Duel someone on the same cards, each in your own time
option-member-in-challenge = Whom to challenge (by default, the whole channel)
option-rules-in-challenge = The game (by default, the server’s)
option-deals-in-challenge = How many deals (by default, 4)
command-league = league
command-league-about = Join the weekly league, or see your division
option-league = league
option-league-in-settings = Switch the league on or off
command-leaderboard = leaderboard
command-leaderboard-about = The boards of the daily, the ratings and the tournament season

option-period = period
option-period-in-leaderboard = Which board (today’s, unless you choose another)
option-daily = daily
option-daily-in-settings = The game of the daily, from the next day

choice-today = Today
choice-yesterday = Yesterday
choice-week = This week
choice-month = This month
choice-all-time = All time
choice-rating = Rating

command-moderate = moderate
command-moderate-about = Void a result, remove or bar someone, restart the ratings, or undo (Manage Server)
option-member-in-moderate = The member whose results or access you want to act on (without one: the log)
choice-season = This season
command-settings = settings
command-settings-about = See or change this server’s settings (Manage Server)

option-language = language
option-language-in-settings = The language of public messages
option-time-zone = time-zone
option-time-zone-in-settings = For the daily and tournaments: a country, a big city, or an offset such as UTC+2
option-results-channel = results-channel
option-results-channel-in-settings = Where podiums and the league are posted
option-rules-in-settings = The rule set of new tables
option-level-in-settings = The computer opponents’ level at new tables
option-turn-clock = turn-clock
option-turn-clock-in-settings = Seconds for a move, when other people are waiting
option-pace = pace
option-pace-in-settings = How fast the computers’ moves are shown

choice-automatic = As in Discord
choice-en = English
choice-fr = Français
choice-quick = Quick
choice-normal = Normal
choice-slow = Slow
command-preferences = preferences
command-preferences-about = Choose your language, deck, pace and call, how your partner plays, or play without pictures
command-forget = forget
command-forget-about = Erase all that the bot has stored about you

option-language-in-preferences = The language of the messages that only you see
option-four-colours = four-colours
option-four-colours-in-preferences = Give each suit a colour of its own
option-pictures = pictures
option-pictures-in-preferences = Turn off to play in text, for a screen reader or a slow connection
command-stats = stats
command-stats-about = Your matches, contracts, rating and streak, or someone else’s

option-member = member
option-member-in-stats = Whose stats (yours, unless you choose someone)

## Coming and going

choice-lobby = Not dealt yet
choice-playing = In play
choice-aside = Put aside
choice-daily = Daily
choice-watch = Watched game

## Invitations, and a friendly match

option-partner-in-start = Invite someone as your partner: their seat is held
option-opponent = opponent
option-opponent-in-start = Invite someone as an opponent
option-other-opponent = other-opponent
option-other-opponent-in-start = Invite a second opponent
option-friendly = friendly
option-friendly-in-start = A friendly match, which changes nobody’s rating

## Calls

option-call-role = call-role
option-call-role-in-settings = The role mentioned to call for players or announce a tournament

## The open seats

command-tables = tables
command-tables-about = Find a free seat on this server

## The house rules, as options of the commands

option-deal-limit = deals
option-deal-limit-in-start = Play this many deals, instead of playing to a target
option-deal-limit-in-watch = { option-deal-limit-in-start }
option-sans-tout-atout = sans-tout-atout
option-sans-tout-atout-in-start = Contrée and coinche: allow bids of no trumps and all trumps
option-sans-tout-atout-in-watch = { option-sans-tout-atout-in-start }
option-forced-take = forced-take
option-forced-take-in-start = With a turned card: the dealer must take if nobody else has
option-forced-take-in-watch = { option-forced-take-in-start }
option-rounding = rounding
option-rounding-in-start = Round each deal’s scores to the nearest ten
option-rounding-in-watch = { option-rounding-in-start }
option-trick-to-win = trick-to-win
option-trick-to-win-in-start = A team can’t win the match on a deal in which it took no trick
option-trick-to-win-in-watch = { option-trick-to-win-in-start }
option-clockwise = clockwise
option-clockwise-in-start = Deal and play clockwise
option-clockwise-in-watch = { option-clockwise-in-start }
option-trump-partner = trump-partner
option-trump-partner-in-start = Must a player trump even when their partner is winning?
option-trump-partner-in-watch = { option-trump-partner-in-start }
option-litige = litige
option-litige-in-start = With a turned card: level totals hold the takers’ points over
option-litige-in-watch = { option-litige-in-start }
option-scoring = scoring
option-scoring-in-start = Contrée and coinche: what a deal scores
option-scoring-in-watch = { option-scoring-in-start }
option-tricks-only = tricks-only
option-tricks-only-in-start = Belote and declarations don’t help to make a bid
option-tricks-only-in-watch = { option-tricks-only-in-start }
option-high-bids = high-bids
option-high-bids-in-start = Allow bids of 170 to 240
option-high-bids-in-watch = { option-high-bids-in-start }

choice-contree = Contrée
choice-coinche = Coinche
choice-both = Points made and bid
choice-bid = Points bid
choice-made = Points made

## A player's own pace

option-pace-in-preferences = How fast the game goes when you play alone
option-forced-cards = forced-cards
option-forced-cards-in-preferences = Have your card played for you when only one is legal
choice-server = The server’s
choice-quickest = Quickest

## The call, and how the partner plays

option-call = call
option-call-in-preferences = What your first low discard on your partner’s trick asks for
option-partner = partner
option-partner-in-preferences = Whether your computer partner keeps to the club conventions
choice-direct = Direct
choice-indirect = Indirect
choice-none = No call
choice-by-the-book = By the book
choice-freely = Freely
