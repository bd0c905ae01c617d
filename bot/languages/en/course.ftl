button-course-previous = ‹ Previous
button-course-next = Next ›
button-course-lessons = Lessons
button-course-again = Start again
button-course-end = On to a real game ›
button-course-play = Play belote with the tutor
button-course-coinche = Play coinche with the tutor

course-place = Lesson { $number }/{ $lessons }
course-lesson-tricks = Tricks
course-lesson-trumps = Trumps
course-lesson-partner = Your partner
course-lesson-taking = Taking
course-lesson-count = The count
course-lesson-coinche = Coinche
course-lesson-contracts = Other contracts
course-lesson-declarations = Declarations
course-lessons =
    ### Learn belote
    Eight short lessons, each a few hands to play: five for belote, and three more for coinche. Pick any of them.
course-end =
    ### You know enough to play!
    At the table, the tutor explains each turn and gives a hint when you ask. If a word puzzles you, it is under `/belote rules`.

## The steps. tests/bot/features/course/test_truth.py checks each against its position.

course-step-table =
    Belote is two against two, with 32 cards: eight each. Your partner is { $north }, opposite you.
    In turn, everyone plays one card. Those four cards are a **trick**, and the strongest wins it for its team: here, the ace.

course-step-follow = { $east } played first, or **led**, a spade. You must **follow suit**: play the same suit if you have it.
course-task-follow = Press your spade, below.
course-done-follow = The strongest card of the suit led wins. { $east } takes the trick with the ace, and so leads the next one.

course-step-lose = Tricks matter for their points: ace 11, ten 10, king 4, queen 3, jack 2, the rest nothing. You can’t beat this ace.
course-task-lose = Give away as little as you can.
course-done-lose = The 7 is worth nothing. { $east } wins the trick, but you keep your ten and your king.

course-step-win = From strongest to weakest: ace, **10**, king, queen, jack, 9, 8, 7.
course-task-win = Win this trick.
course-done-win = The 10 beats the king! The trick and its 17 points go to your team.

course-step-ruff = In each deal one suit, **trumps**, beats all the others: here, hearts. You have no spade and an opponent is winning, so you must play a trump.
course-task-ruff = Trump this trick.
course-done-ruff = Even the smallest trump beats the ace of another suit: 21 points for your team. With no trump either, you could have played any card.

course-step-go-higher = Now spades are trumps. Trumps have their own order: **jack, 9**, ace, 10, king, queen, 8, 7. When they are led, you must go higher if you can.
course-task-go-higher = Beat this ace.
course-done-go-higher = In trumps, the 9 beats the ace. It is worth more too: 14 points, and the jack 20. This trick brings you 28.

course-step-overtrump = { $west } has trumped with the 9. You have no diamond either, so you must **overtrump**: play a higher trump.
course-task-overtrump = Take the trick back.
course-done-overtrump = Nothing beats the jack of trumps: 49 points! With only lower trumps, you would still have had to play one.

course-step-add-points = Your partner’s tricks are yours too. { $north } is winning with the ace, and you play last, so the trick is safe.
course-task-add-points = Put the most points on it.
course-done-add-points = That is **loading** the trick. Your ten is safely home: 21 points for your team instead of 11.

course-step-discard = You have no spade, but { $north } is winning. On your partner’s trick you needn’t trump: you may **discard** from another suit.
course-task-discard = Add points, and keep your trumps.
course-done-discard = That makes 25 points for your team, and you still have both your trumps.

course-step-call = Your first low discard (7, 8 or 9) on your partner’s trick is a **call**: it asks them to lead that suit.
course-task-call = Call for the suit of your ace.
course-clue-call = You may, but to have your partner lead to your ace of clubs, throw your lowest club.
course-done-call = { $north } now knows that you have the best club. Read your partner’s calls in the same way.

course-step-take = Who picks trumps? With five cards each, one more is turned up. To **take** is to make its suit trumps, and promise that your team will win more points than the other.
course-task-take = Do you take in hearts?
course-clue-take = You may, but you hold the jack and the 9 of hearts, the two best trumps, and an ace. Try taking!
course-done-take = The jack, the 9 and an ace: a fine hand to take on. You get the turned card, and every hand is made up to eight.

course-step-decline = A new deal. Take on strong trumps, the jack and the 9 above all. Otherwise, **pass**.
course-task-decline = Do you take in hearts?
course-clue-decline = You may, but the only trump that you are sure of is the turned 8. Better to pass.
course-done-decline = With no heart in your hand, that was wise. All four have passed, so there is a second round.

course-step-second-round = In the second round, you may take in any other suit. If all pass again, the cards are dealt again.
course-task-second-round = Choose your trumps.
course-clue-second-round = You can do better: look for the suit in which you hold the jack and the 9.
course-done-second-round = Three spades, with the jack and the 9, and an ace beside them. The turned card still goes to you.

course-step-last-trick = You took in hearts, and two tricks are left. The last is worth 10 extra points: the **dix de der**. { $north } is winning this one.
course-task-last-trick = Keep what will win the last trick.
course-done-last-trick = { $north } won that trick and led a spade, and your trump took the last one. The dix de der is yours!

course-step-made = Each team adds up its tricks: there are 162 points in all. You took, so you needed more than they have. It is 82 to 80, and each team scores its own. A match goes to 501.
course-step-dedans = Had you spent your trump a trick earlier, it would be 67 to 95. Takers who fall short are **dedans**: they score nothing, and the others get all 162.

course-step-bonuses =
    The king and queen of trumps in one hand are a **belote**: 20 points, counted for you. Winning all eight tricks is a **capot**: 252 in place of 162.
    You can play now! The next lessons teach coinche.

course-step-auction =
    { "" }**Coinche** is belote with an auction. No card is turned: with all eight in hand, you **bid** trumps and the points that your team will make, from 80 up.
    The highest bid is the **contract**.

course-step-open = To **open** the bidding at 80, you need three trumps or more, with their jack or their 9. With both, bid 90.
course-task-open = Pick trumps, then the value.
course-clue-open = You hold three spades, with both the jack and the 9: that is 90 spades.
course-done-open = Three passes end the auction. Your team must make at least 90, and more than the other. If it does, it scores the 90 on top of its points.

course-step-jump = A better hand opens higher. Count 40, plus 10 a trump, 20 more for the jack, 10 for the 9, and 10 for each ace in another suit.
course-task-jump = Bid your count, less 20.
course-clue-jump = In spades: 40, plus 50 for five trumps, 30 for the jack and the 9, and 10 for the ace of hearts. Take off 20.
course-done-jump = Your hand counts 130, so you bid 110 spades. That **jump** shows { $north } a stronger hand.

course-step-support = { $north } bid 80 hearts. Add 20 for the jack of trumps, and 10 for each ace in another suit.
course-task-support = Raise your partner.
course-clue-support = Count it up, in hearts: 80, plus 20 for your jack, plus 10 for your ace of spades.
course-done-support = 80 + 20 + 10 = 110 hearts. Your bid tells { $north } what you bring.

course-step-doubling = { $east } bid 120 diamonds, but you hold the two best trumps. If you think that a bid will fail, **double** it.
course-task-doubling = What do you say?
course-clue-doubling = You may, but your jack and 9 of diamonds are two sure tricks against them. Try doubling!
course-done-doubling = Doubled, or “coinché”: the score of this deal’s winners is multiplied by 2, or by 4 if the takers **redouble**. So double only with tricks in hand.

course-step-keep-trumps = { $west } has trumped with the 9, and your trumps are too low. At coinche you needn’t **undertrump**: you may discard.
course-task-keep-trumps = Keep your trumps, and give nothing away.
course-clue-keep-trumps = You may, but this trick is lost. Outside trumps, you have a card that is worth nothing.
course-done-keep-trumps = You give no points away, and you still have both your trumps.

course-step-sans-atout = With aces, you may also bid **no trumps** (sans atout). Nobody can trump, and every suit runs ace, 10, king, queen, jack, 9, 8, 7.
course-task-sans-atout = Win this trick.
course-done-sans-atout = In no trumps, nothing beats an ace in its suit, and it is worth 19 points. This trick brings you 33.

course-step-tout-atout = In **all trumps** (tout atout), every suit runs as trumps do: jack, 9, ace, 10… Nobody can trump, but you must always go higher, even over your partner.
course-task-tout-atout = Beat this ace.
course-done-tout-atout = The 9 beats the ace. Here the jack is worth 13 points, the 9 is worth 9 and the ace 6. Bid all trumps on jacks.

course-step-capot = The highest bid is a **capot**: you promise all eight tricks. It takes a hand with no losing card.
course-task-capot = What do you say?
course-clue-capot = In hearts, your jack, 9 and ace draw the three other trumps, and all the rest are winners. Try a capot!
course-done-capot = That bid is worth 250. But one lost trick is enough to beat it.

course-step-declare = Some hands are worth points: those are **declarations**. Three cards in a row, like your jack, queen and king of clubs, are a **tierce**: 20 points.
course-task-declare = Follow suit: it will be said for you.
course-done-declare = Four in a row are worth 50, five 100, and a **carré** (four of a kind, from the 9 to the ace) at least 100. Only the team with the best declaration counts its own.

course-step-score =
    Declarations help to make the contract: 141 in tricks and 20 for the tierce, against a bid of 120. With the bid, that is 281, rounded to 280.
    A match goes to 1000, and can’t be won on a deal without a trick.

## A wrong choice

course-mistake = 🤔 **{ $move }?** { $why }
course-must-follow = You hold { $suit }, the suit led, so you must follow. Try a blue button.
course-must-trump = That isn’t a trump, and you have one to play. Try the blue button.
course-must-beat = It doesn’t beat { $best }. You have a trump that does, so you must play it.
course-too-low = It doesn’t beat { $best }. Another of your cards does.
course-gives-points = That would give them { $points } more points. You have a cheaper card.
course-adds-less =
    It adds { $points ->
        [0] no points
       *[other] only { $points } points
    }. Another card adds more.
course-wastes-trump = The trick is already your team’s. Keep that trump for another one.
