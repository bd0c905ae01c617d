## Next deal, and All mine

button-next-deal = Next deal
next-deal-when-ready = The next deal waits for { $names }.
button-all-mine = All mine
next-deal-awaits = The next deal is coming, sooner if { $names } { $count ->
        [one] is
       *[other] are
    } ready too.
all-mine-yours = ✋ **The rest is yours.**
all-mine-theirs = ✋ **The rest goes to { $name }.**
refuse-not-all-mine = Your cards don’t prove that you win all the rest, so play on.

## A player's own pace

option-pace-in-preferences = How fast the game goes when you play alone
option-forced-cards = forced-cards
option-forced-cards-in-preferences = Have your card played for you when only one is legal
choice-server = The server’s
choice-quickest = Quickest

button-pace = Your pace and forced cards
button-forced-on = Play them for me
button-forced-off = Let me play them

pace-title = Your pace
preferences-pace = Pace when you play alone: **{ $value }**
preferences-forced-on = Forced cards: **played for you**
preferences-forced-off = Forced cards: **you play them**
pace-about = It holds in the daily too. At the quickest, the computers’ cards come together, and you still see every finished trick.
forced-about = That is when only one card is legal, or you can only pass. With other people at the table, a card played for you waits about as long as you usually think, so that it gives nothing away.
