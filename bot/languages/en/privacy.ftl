## Being forgotten

button-erase = Erase my data
button-keep = Keep it

forget-question =
    ### Erase your data?
    This erases your dailies, puzzles, streaks, stats, ratings, preferences and solo matches, **on every server and outside them**. It can’t be undone.
    - You leave the league and any unfinished match, which forfeits a rated one.
    - Your matches with others, your duel, league and tournament scores, and your places on dated boards stay, as “Former player”.
    - It gives no second attempt at deals that are still open, and lifts no bar or removal from the boards: a scrambled mark of those stays.
    - Messages already posted on Discord stay there, with your name.
forget-done = Your data has been erased.
forget-kept = Nothing has been erased.
