## Calls

settings-call-role = Role called for players: { $value }
settings-no-role = **none**

## A server's settings

button-no-podium = Stop posting podiums

settings-title = Server settings
settings-saved = ✅ Saved.
settings-language = Language: **{ $value }**
settings-rules = Rules: **{ $value }**
settings-level = Computer opponents: **{ $value }**
settings-clock = Turn clock: **{ $value } s**
settings-pace = Pace: **{ $value }**
settings-league-on = League: **on**
settings-league-off = League: **off**
settings-how = To change a setting, add it as an option of `/belote settings`.
refuse-time-zone = I don’t know the time zone “{ $text }”, so nothing has changed. Type your country, a big city near you, or an offset from `UTC-12` to `UTC+14`.
refuse-misspelt-zone =
    I don’t know the time zone “{ $text }”, so nothing has changed. Did you mean:
    { $choices }
refuse-several-zones =
    That country has several time zones, so nothing has changed. Choose the one with your time:
    { $choices }
refuse-turn-clock = The turn clock must be between { $least } and { $most } seconds, so nothing has changed.

## A player's own pace

button-pace = Your pace and forced cards
button-forced-on = Play them for me
button-forced-off = Let me play them

pace-title = Your pace
preferences-pace = Pace when you play alone: **{ $value }**
preferences-forced-on = Forced cards: **played for you**
preferences-forced-off = Forced cards: **you play them**
pace-about = It holds in the daily too. At the quickest, the computers’ cards come together, and you still see every finished trick.
forced-about = That is when only one card is legal, or you can only pass. With other people at the table, a card played for you waits about as long as you usually think, so that it gives nothing away.

## The call, and how the partner plays

button-other-preferences = Other preferences

preferences-call = Call: **{ $call ->
       *[direct] direct
        [indirect] indirect
        [none] none
    }**
preferences-by-the-book = Your partner plays: **by the book**
preferences-freely = Your partner plays: **freely**

partner-title = You and your partner
partner-calls = **Your call.** Your first discard on your partner’s trick, if a 7, 8 or 9, can ask for a suit. Your partner calls the same way.
    - **Direct:** the suit thrown. The 7 of diamonds asks for diamonds.
    - **Indirect:** the other suit of its colour. The 7 of diamonds asks for hearts, unless they are trumps or were led.
    - **No call:** a discard says nothing.
partner-styles = **Your computer partner plays**
    - **By the book:** it bids and plays by the club conventions, unless leaving one is plainly right.
    - **Freely:** it keeps to your call, and otherwise goes for points, even if that surprises you.
partner-limits =
    A change applies from your next deal.
    Two people who are partners have no call unless they chose the same.
    The daily is the same for everyone: your choices don’t apply to it.

## A player's preferences

button-four-colours = Use four colours
button-two-colours = Use two colours
button-pictures-off = Play without pictures
button-pictures-on = Show pictures

preferences-title = Your preferences
preferences-deck = Deck: **{ $value }**
preferences-four-colours = four colours
preferences-two-colours = red and black
preferences-pictures-on = Pictures: **on**
preferences-pictures-off = Pictures: **off**, everything is in text
preferences-where = They follow you to every server. Language, deck and pictures change only the messages that you alone see.
