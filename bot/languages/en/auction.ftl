## Trumps, bids and contracts

trumps-N = no trumps
trumps-A = all trumps
trumps-sign-N = NT
trumps-sign-A = AT
picture-none = No trumps
picture-all = All trumps
bid-capot = capot
bid-offer = { $value } { $trumps }
bid-pass = pass
bid-double = double
bid-redouble = redouble
bid-doubled = doubled
bid-redoubled = redoubled

## The auction

button-double = Double
button-redouble = Redouble
button-other-trumps = ‹ Back

news-dealt-all = { $name } deals all the cards.
news-bid = { $name } bids { $bid }.
news-double = { $name } doubles!
news-redouble = { $name } redoubles!
news-stand-in-bid = The computer bids { $bid } for { $name }.
news-stand-in-double = The computer doubles for { $name }!
news-stand-in-redouble = The computer redoubles for { $name }!
news-auction-over = The bidding is over.

turn-forced = 👉 **You must take: in which suit?**
turn-opening = 👉 **Do you bid?** Pick trumps, then a value.
turn-overcall = 👉 **Do you bid over { $bid }?**
turn-raise = 👉 **Do you go above your partner’s { $bid }?**
turn-value = 👉 **How much in { $trumps }?**
turn-double = 👉 **Do you double { $bid }?**
turn-redouble = 👉 **Your team’s { $bid } is doubled. Do you redouble?**
turn-partner-doubled = 👉 **Your partner has doubled: you can only pass.**
turn-partner-capot = 👉 **Your partner has bid capot: you can only pass.**

auction-no-bid = No bid
auction-standing = Highest bid: { $contract }, by { $name }
auction-contract = Contract: { $contract }, by { $name }
call-in-suit = { $call } in { $suit }
alt-score-of = Belote, deal { $deal } of { $limit }. Score: { $score }.
text-deal-of = Deal { $number } of { $limit }
text-standing = Bid: { $bid }
text-trick-for = Trick { $number } · { $bid }

picture-bidding = Bidding
picture-no-bid = No bid
picture-belotes = { $count } belotes

## Refusals

breach-must-take = Everyone else has passed twice: as the dealer, you must take.
breach-no-auction = This table doesn’t bid values: take or pass.
breach-value-expected = A bid needs a value as well as trumps.
breach-bid-too-low = You must bid higher than the last bid.
breach-bid-after-double = The bid has been doubled: nobody can bid higher now.
breach-suits-only = This table plays without no trumps and all trumps: bid in a suit.
breach-nothing-to-double = You can only double the opponents’ bid, and only once.
breach-nothing-to-redouble = You can only redouble when your team’s bid has been doubled.
