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

choice-contree = Contrée
choice-coinche = Coinche

refuse-deal-limit = The number of deals must be between { $least } and { $most }.
refuse-misfit = The option **{ $option }** has no meaning with the **{ $rules }** rules. Leave it out, or choose other rules.
refuse-idle-option = The option **{ $option }** has no effect together with **{ option-deal-limit }**: the match ends after that many deals, whatever the score. Choose one of the two.

## The house rules, in a table’s line of terms

terms-deal-limit =
    { $deal_limit ->
        [one] one deal
       *[other] { $deal_limit } deals
    }
terms-sans-tout-atout = with no trumps and all trumps
terms-no-sans-tout-atout = bids in suits only
terms-forced-take = dealer must take
terms-no-forced-take = dealer may pass
terms-rounding = rounded scores
terms-no-rounding = exact scores
terms-trick-to-win = a trick needed to win
terms-no-trick-to-win = no trick needed to win
terms-clockwise = clockwise
terms-no-clockwise = anticlockwise
terms-trump-partner = must trump over partner
terms-no-trump-partner = no need to trump over partner
terms-litige = with litige
terms-no-litige = no litige

picture-deals =
    { $deals ->
        [one] 1 deal
       *[other] { $deals } deals
    }

house-line = House rules: **{ $terms }**

## The lobby’s panel

button-table-rules = Rules
button-read-rules = Read the rules
button-reset-rules = No house rules
button-save-rules = Save as the server’s default
button-other-target = Another target…

panel-title = This table’s rules
panel-how = Each change shows in the lobby at once. Deal when you are ready.
panel-unfitting = Not in this game, and kept in case you go back: { $terms }
panel-rule-set = Rule set
panel-about-classic = A card is turned up: take it or pass
panel-about-federation = Classic, with litige, to 1000
panel-about-casual = Clockwise, and the takers need 82
panel-about-contree = Bid for the contract, from 80 to capot
panel-about-coinche = Bid, with declarations, no trumps and all trumps
panel-target = Play to { $target } points
panel-no-target = Play to a target instead…
panel-target-title = The target
panel-target-label = Points to win, from { $least } to { $most }
panel-deals =
    { $deals ->
        [0] No fixed number of deals
        [1] Play one deal
       *[other] Play { $deals } deals
    }
panel-on = ✓ { $name }
panel-off = ✗ { $name }

switch-declarations = Declarations
switch-undertrump = Must undertrump
switch-sans-tout-atout = No/all trumps
switch-forced-take = Dealer must take
switch-rounding = Round to tens
switch-trick-to-win = No win if capot
switch-clockwise = Clockwise
switch-trump-partner = Trump partner
switch-litige = Litige

refuse-host-sets-rules = Only the host, { $host }, can change the rules.
refuse-target-not-a-number = The target must be a whole number of points, such as 1200.
