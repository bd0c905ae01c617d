command-preferences = preferences
command-preferences-about = Choose your language, deck, pace and call, how your partner plays, or play without pictures
command-forget = forget
command-forget-about = Erase all that the bot has stored about you

option-language-in-preferences = The language of the messages that only you see
option-four-colours = four-colours
option-four-colours-in-preferences = Give each suit a colour of its own
option-pictures = pictures
option-pictures-in-preferences = Turn off to play in text, for a screen reader or a slow connection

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

## Being forgotten

button-erase = Erase my data
button-keep = Keep it

forget-question =
    ### Erase your data?
    This erases your dailies, streaks, stats, ratings, preferences and solo matches, **on every server and outside them**. It can’t be undone.
    - Matches that you played with others stay, with “Former player” in your seat.
    - You leave any unfinished match, which forfeits a rated one.
    - It gives no second attempt at today’s daily, and lifts no bar or removal from the boards: a scrambled mark of those stays.
    - Your places on the boards of a day, week, month or season stay, as “Former player”.
    - Your tournament scores stay, with no name.
    - Messages already posted on Discord stay there.
forget-done = Your data has been erased.
forget-kept = Nothing has been erased.
