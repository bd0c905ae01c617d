season-title = Saison { $number }
season-played = { $count } concours
season-so-far = { $count ->
        [0] Pas encore de concours
       *[other] Après { $count } concours
    }
season-final = Classement final, après { $count } concours
season-scale = 1 point par concours joué, plus 1 par joueur devancé (hors ordinateurs et absents)
season-empty = Personne n’est encore classé cette saison. Joue un concours pour entrer au classement !
season-podium = Podium de la saison { $number }

## La clôture

button-close-season = Clore la saison
button-keep-season = La laisser ouverte
button-season-podium = Publier son podium
season-ask = **Clore la saison { $number } ?**
season-ask-effects = Son podium sera publié dans { $channel } et inscrit au palmarès, et la saison { $following } partira de zéro. C’est définitif.
season-ask-playing = { $count ->
        [one] ⚠️ Un concours est en cours. S’il finit après la clôture, il comptera pour la saison { $following }.
       *[other] ⚠️ { $count } concours sont en cours. Ceux qui finiront après la clôture compteront pour la saison { $following }.
    }
season-changed = ⚠️ Les résultats de la saison ont changé entre-temps : elle reste donc ouverte.
season-closed = 🏆 La saison { $number } est close, et la suivante a commencé.
season-posted = Son podium est dans { $channel }.
season-posting = Son podium sera publié dans { $channel } dès que Discord répondra.
season-lost = ⚠️ Son podium n’a pas pu être publié.
season-already-closed = La saison { $number } est déjà close.
refuse-season-empty = Personne n’est classé dans la saison { $number } : il n’y a rien à clore.
refuse-season-not-manager = Il faut la permission Gérer le serveur pour clore une saison.

## Le palmarès

button-hall = Palmarès
hall-title = 🏆 Palmarès
hall-empty = Aucune saison n’a encore été close.
hall-closed = close le { $date }
hall-choose = Voir une saison
