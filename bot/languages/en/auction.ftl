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

## Refusals

breach-must-take = Everyone else has passed twice: as the dealer, you must take.
breach-no-auction = This table doesn’t bid values: take or pass.
breach-value-expected = A bid needs a value as well as trumps.
breach-bid-too-low = You must bid higher than the last bid.
breach-bid-after-double = The bid has been doubled: nobody can bid higher now.
breach-suits-only = This table plays without no trumps and all trumps: bid in a suit.
breach-nothing-to-double = You can only double the opponents’ bid, and only once.
breach-nothing-to-redouble = You can only redouble when your team’s bid has been doubled.
