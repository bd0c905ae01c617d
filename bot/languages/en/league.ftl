button-league-play = { $stage ->
        [ended] My deals
        [begun] Resume
       *[awaited] Play the { $deals } deals
    }
button-league-table = Standings
button-league-leave = Leave the league
button-league-stay = Stay
button-division-up = ▲ Division { $number }
button-division-down = ▼ Division { $number }
button-champions = League champions
button-league-week = { $way ->
        [before] ‹ Week { $number }
       *[after] Week { $number } ›
    }
button-league-champions = Champions

league-title = League
league-week = League, week { $number }
league-division = Division { $number }
league-welcome = You’re in the league! Each week, play { $deals } deals whenever you like, with the same cards as the others. Miss { $missed } weeks in a row, and you go on the bench.
league-how = The same cards for all, whenever you like. Playing is all it takes to join.
league-hidden = ✅ has played · 🃏 has begun · ⏳ is to play. You will see the scores after your deals.
league-scale = Each deal earns 1 for each rival beaten and ½ for a tie. The total margin, in brackets, breaks a tie.
league-first = Points will come once two people in the division have finished.
league-stakes = A division’s top { $moved } go up, and its bottom { $moved } go down. That varies when the divisions have to be evened out.
league-stakes-alone = The week’s winner goes in the hall of fame.
league-more = { $count ->
        [one] And one more division, under **Standings**.
       *[other] And { $count } more divisions, under **Standings**.
    }
league-champion = 🏆 Last week’s title: **{ $names }**
league-moved = { $way ->
        [up] 🔼 Up
        [down] 🔽 Down
       *[bench] 💤 On the bench
    }: { $names }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
league-leave-question = Leave the league? You give up your place: if you come back, you start in the last division.
league-left = You have left the league. An attempt that you have begun still counts this week. `/belote league` brings you back whenever you like.
league-off = A manager has switched the league off.
champions-title = 🏆 League champions
reminder-week = 🏅 Your league week ends { $countdown }, and you have deals left: { $place }

refuse-league-off = The league is switched off on this server. A manager can switch it on with `/belote settings`.
refuse-league-week-over = That week is over. `/belote league` shows the present one.
