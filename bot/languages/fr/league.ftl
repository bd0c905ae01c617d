button-league-play = { $stage ->
        [ended] Mes donnes
        [begun] Reprendre
       *[awaited] Jouer les { $deals } donnes
    }
button-league-table = Classement
button-league-leave = Quitter la ligue
button-league-stay = Rester
button-division-up = ▲ Division { $number }
button-division-down = ▼ Division { $number }
button-champions = Champions de la ligue
button-league-week = { $way ->
        [before] ‹ Semaine { $number }
       *[after] Semaine { $number } ›
    }
button-league-champions = Champions

league-title = Ligue
league-week = Ligue, semaine { $number }
league-division = Division { $number }
league-welcome = Te voilà dans la ligue ! Chaque semaine, joue { $deals } donnes quand tu veux, avec les mêmes cartes que les autres. Si tu manques { $missed } semaines de suite, tu passes sur le banc.
league-how = Mêmes cartes pour tous, à jouer quand tu veux. Il suffit de jouer pour entrer dans la ligue.
league-hidden = ✅ a fini · 🃏 a commencé · ⏳ à jouer. Tu verras les scores après tes donnes.
league-scale = À chaque donne, 1 point par personne battue et ½ par égalité. L’écart total, entre parenthèses, départage.
league-first = Les points viendront quand deux personnes de la division auront fini.
league-stakes = Dans chaque division, les { $moved } premiers montent et les { $moved } derniers descendent, sauf s’il faut rééquilibrer les divisions.
league-stakes-alone = Qui gagne la semaine entre au palmarès.
league-more = { $count ->
        [one] Et une autre division, sous **Classement**.
       *[other] Et { $count } autres divisions, sous **Classement**.
    }
league-champion = 🏆 En tête la semaine dernière : **{ $names }**
league-moved = { $way ->
        [up] 🔼 Montée
        [down] 🔽 Descente
       *[bench] 💤 Sur le banc
    } : { $names }{ $more ->
        [0] {""}
       *[other] {" "}et { $more } de plus
    }
league-leave-question = Quitter la ligue ? Tu y perds ta place : si tu reviens, tu repars de la dernière division.
league-left = Tu quittes la ligue. Un essai déjà commencé compte encore cette semaine. `/belote ligue` t’y ramène quand tu veux.
league-off = Un gestionnaire a désactivé la ligue.
champions-title = 🏆 Champions de la ligue
reminder-week = 🏅 Ta semaine de ligue se termine { $countdown }, et il te reste des donnes : { $place }

refuse-league-off = La ligue est désactivée sur ce serveur. Un gestionnaire peut l’activer avec `/belote réglages`.
refuse-league-week-over = Cette semaine est terminée. `/belote ligue` montre celle en cours.
