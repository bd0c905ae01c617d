## An attempt

challenge-intro = One attempt, the same cards for all. Each deal counts alone: win it big, or lose it small.
challenge-own-deals = Your points less the opponents’:
challenge-closes = Closes { $countdown }
challenge-standing = { $rank } { $name } · **{ $points }** ({ $margin })
challenge-own-deal = **{ $number }.** { $summary } · **{ $margin }**
challenge-unfinished = ⌛ { $count ->
        [one] One deal was unfinished at the close.
       *[other] { $count } deals were unfinished at the close.
    }
challenge-summary = { $taker ->
        [own] own
        [partner] partner’s
       *[other] opponents’
    } { $contract }, { $outcome ->
        [made] made
        [litige] litige
       *[dedans] dedans
    }
challenge-set-aside = 🚫 A manager has set your result aside: it is not ranked.

refuse-no-such-challenge = That duel or league week doesn’t exist here.
refuse-challenge-closed = It is too late to play these deals. `/belote challenge` starts new ones.
refuse-attempt-spent = You have already had your attempt at these deals, and erasing your data gives no new one.

## Compare

parting-title = Deal { $deal } of { $deals }: you and { $name }
parting-choose = Compare with…
parting-bidding = in the bidding
parting-trick = at trick { $number }
parting-moves =
    Your play parted { $where }.
    You: **{ $own }** · { $name }: **{ $other }**
parting-computer = A computer played differently at the two tables, { $where }: the bot was upgraded between your attempts.
parting-none = You played this deal in exactly the same way.
parting-close = On what could be known then, neither is clearly better.
parting-you = You
parting-score = { $name }: **{ $margin }** · { $summary }
parting-gap = { $way ->
        [won] 🟩 You did **{ $points }** better on the deal.
        [lost] 🟥 { $name } did **{ $points }** better on the deal.
       *[level] 🟨 The same margin on the deal.
    }
refuse-compare-forgotten = Your opponent has erased their data, so there is nothing left to compare.
refuse-compare-early = Finish your deals first, and then you can compare them.
refuse-compare-stranger = Only those who played these deals can compare them.
refuse-compare-alone = Two people must have finished the same deal for it to be compared.

## Reminders

button-reminders = 🔔 Reminders
button-reminders-and-duels = Reminders and duels
button-reminders-on = Remind me by DM
button-reminders-off = Stop the reminders
button-duels-on = Accept duels
button-duels-off = Refuse all duels

reminders-title = Reminders and duels
reminders-on = Reminders by direct message: **on**
reminders-off = Reminders by direct message: **off**
reminders-refused = ⚠️ Discord refused my last reminder, so I stopped them. Allow direct messages from a server that I am in, then turn them on again.
reminders-about = One message each time: when it is your turn in a duel, and a few hours before your streak or your league week runs out.
duels-accepted = Others **can** challenge you to a duel.
duels-refused = **Nobody** can challenge you to a duel.

## In the stats

stats-challenges-title = Duels and league
stats-challenges = { $kind ->
        [duel] ⚔️ Duels
       *[league] 🏅 League weeks
    }: **{ $played }** · won: **{ $wins }**
stats-challenge-draws = { $record } · drawn: **{ $draws }**

level-title = Level
level = 📈 **{ $level }** a deal against par, over { $deals ->
        [one] one deal
       *[other] { $deals } deals
    }
level-costliest = 🎯 What costs most: **{ $slip }**, about { $points } a deal
level-about = Points won or lost against the computer with the same cards, in dailies, duels and the league. 0 is as good as it plays.
level-provisional = Provisional: over so few deals, luck still counts. 0 is as good as the computer plays the same cards.
level-pending = I am still analysing some deals: ask again in a moment.
level-chart = Trend, averaged over { $deals } deals
level-trend = Trend: from { $first } to { $last }, averaged over { $deals } deals.
slip-timid = passing with a good hand
slip-bold = taking or bidding too high
slip-wrong-bid = the choice of bid
slip-lead = the choice of lead
slip-follow = following suit
slip-ruff = trumping
slip-discard = discards
