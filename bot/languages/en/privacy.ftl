## Being forgotten

button-erase = Erase my data
button-keep = Keep it

forget-question =
    ### Erase your data?
    This erases your dailies, duels, puzzles, streaks, stats, ratings, preferences and solo matches, **on every server and outside them**. It can’t be undone.
    - Matches that you played with others stay, with “Former player” in your seat.
    - You leave any unfinished match, which forfeits a rated one.
    - It gives no second attempt at deals that are still open, and lifts no bar or removal from the boards: a scrambled mark of those stays.
    - Your places on the boards of a day, week, month or season stay, as “Former player”.
    - Your tournament, duel and league scores stay, with no name.
    - Messages already posted on Discord stay there.
forget-done = Your data has been erased.
forget-kept = Nothing has been erased.
