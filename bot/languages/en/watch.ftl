command-watch = watch
command-watch-about = Watch four computers play with their cards face up, and learn why
option-north-south = north-south
option-north-south-in-watch = How well North and South play (Hard by default)
option-east-west = east-west
option-east-west-in-watch = How well East and West play (Hard by default)
option-rules-in-watch = { option-rules-in-start }
option-target-in-watch = The points that win the match
option-declarations-in-watch = Count tierce, quarte, quinte and carré
option-undertrump-in-watch = { option-undertrump-in-start }

button-next-move = Next
button-play = Play
button-pause = Pause
button-stop = Stop
button-speed = ×{ $speed }

watch-start = Each computer sees only its own cards. “Next” plays one move, and tells why.
watch-reason = 💬 { $reason }
watch-opened = The computers are playing in { $channel }.

refuse-not-driver = Only { $host }, who started this game, or a moderator can drive it.

## Limits on what one person, one server and everybody can ask of the bot

refuse-own-watched = You already have { $most } games to watch. `/belote stop` one of them, then try again.
refuse-server-watched = This server already has { $most } games to watch. Try again when one ends.
refuse-all-watched = Too many games are being watched just now. Try again in a few minutes.
