board-sum-of-dailies = Somme des scores au défi du jour

podium-week = Podium de la semaine
podium-month = Podium du mois
podium-lost-week = ⚠️ Le podium de la semaine du { $date } n’a pas pu être publié.
podium-lost-month = ⚠️ Le podium du mois ({ $month }) n’a pas pu être publié.
# Assez court pour tenir à côté des deux autres sur un téléphone.
button-board-daily = Défi du jour

settings-daily = Défi du jour : **{ $value }**
daily-game-from = Jeu du défi à partir du { $date } : **{ $game }**.
stats-none-barred = Tu n’as encore fini aucune partie sur ce serveur. Ouvre une table avec `/belote jouer`.
daily-voided = 🚫 Un gestionnaire a annulé cet essai : il ne compte ni aux classements ni pour ta série.
daily-off-boards = Sans rang : un gestionnaire a retiré ton nom des classements
stats-none-own = Tu n’as encore fini aucune partie sur ce serveur. Essaie le défi du jour, ou ouvre une table avec `/belote jouer`.
stats-none-spent = Tu n’as pas de stats sur ce serveur, et ton essai au défi du jour est déjà utilisé. Ouvre une table avec `/belote jouer`.
stats-daily = 📅 Joués : **{ $count }** · meilleur score : **{ $best }**
stats-streak = 🔥 Série : **{ $streak }** · record : **{ $best }**
stats-no-daily = 📅 Aucun défi terminé pour l’instant

## Un essai

button-daily = Jouer le défi du jour
button-share = Partager
button-shared = Partagé
button-leaderboard = Classement
button-week = La semaine

daily-title = Défi du jour
daily-intro = Un seul essai, mêmes donnes pour tous. Marque un maximum : gagner vaut { $bonus } de bonus.
daily-score-won = 🏆 { $score } points
daily-score-drawn = 🤝 { $score } points
daily-score-lost = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
daily-detail-won = Gagné { $ours } à { $theirs }, plus { $bonus } de bonus
daily-detail-lost = Perdu { $ours } à { $theirs }
daily-share-won = Gagné { $ours } à { $theirs } : ta part des points est de { $points } sur { $whole }, plus { $bonus } de bonus
daily-share-drawn = Match nul, { $ours } à { $theirs } : ta part des points est de { $points } sur { $whole }, plus { $bonus } de bonus
daily-share-lost = Perdu { $ours } à { $theirs } : ta part des points est de { $points } sur { $whole }
daily-rank = Rang **{ $rank }** sur { $players }
daily-streak = 🔥 { $days ->
        [one] Série d’un jour
       *[other] Série de { $days } jours
    }
daily-par = 🤖 Référence : **{ $par }** · { $verdict }
daily-par-beaten = battue de { $gap } !
daily-par-level = égalée !
daily-par-missed = manquée de { $gap }
daily-par-about = Le score de l’ordinateur avec tes cartes
daily-par-coming = 🤖 Un ordinateur joue encore tes cartes : son score de référence s’affichera ici.
daily-deals = Face à la moyenne du serveur
daily-deals-alone = Tes donnes, gagnées ou perdues
daily-deal = { $mark } Donne { $number } : **{ $points }** · moyenne { $average } ({ $gap })
daily-deal-alone = { $mark } Donne { $number } : **{ $points }**
daily-first = Personne d’autre n’a fini. Retape `/belote défi` plus tard pour voir les moyennes.
daily-next = Défi suivant : { $countdown }
daily-counting = Calcul de ton rang…
daily-unranked = ⌛ Le défi a été clos avant la fin de cet essai, qui n’est donc pas classé.
daily-lost = ⌛ Ton essai du { $date } n’était pas fini à la clôture, une heure après minuit : il n’est donc pas classé.
daily-streak-kept = 🔥 Ce défi-là n’a pas pu être joué en entier : ta série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } tient toujours.
daily-yesterdays = Voici ton essai d’hier, que tu peux encore finir : il sera clos { $countdown }. Le défi d’aujourd’hui t’attend aussi.
daily-finishers = { $count ->
        [0] Personne n’a encore fini.
        [one] ✅ { $names } a joué.
       *[other] ✅ { $count } personnes ont joué : { $names }{ $more ->
            [0] .
           *[other] …
        }
    }
reminder-streak = 🔥 Ta série au défi du jour s’arrête { $countdown }. Pour la garder, tape `/belote défi` dans { $place }.
reminder-streak-worldwide = 🔥 Ta série au défi mondial s’arrête { $countdown }. Pour la garder, tape `/belote défi` ici.

share-score = { $name } a marqué **{ $score }** { $score ->
        [one] point
       *[other] points
    }
share-par-beaten = 🤖 Mieux que l’ordinateur
share-key = Chaque donne face à la moyenne du serveur
share-key-alone = Chaque donne, gagnée ou perdue : personne d’autre n’avait fini

refuse-daily-spent = Tu as déjà eu ton essai aujourd’hui, et effacer tes données n’en redonne pas. À demain !
refuse-already-shared = Tu as déjà partagé ce résultat.
refuse-nothing-to-share = Tu ne peux partager que ton propre défi, une fois terminé.

## Classements

board-since = Depuis le { $date }
board-week-of = Du { $first } au { $last }
board-past-week = La semaine
board-past-month = Le mois
board-all-time = Tous les défis, additionnés
board-rating = Parties entre membres
board-players = { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
board-won = gagné
board-days = { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
board-matches = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
board-empty = Personne n’est encore classé. Joue le défi du jour et prends la première place !
board-empty-yesterday = Personne n’a fini le défi d’hier. Celui d’aujourd’hui t’attend !
board-empty-past = Personne ne figure à ce classement.
board-empty-rating = Personne n’a encore de cote. Ouvre une table avec `/belote jouer` et invite quelqu’un à t’affronter : sans tuteur, une partie est classée à partir de 501 points (en général 1000 à la contrée et à la coinche) ou de 4 donnes.
podium-empty = Personne n’a fini ce défi.
podium-new-day = De nouvelles donnes sont sur le tapis.

## Les réglages d’un serveur

button-post-podium = Le publier
settings-time-zone = Fuseau horaire : **{ $value }**
settings-local-time = Heure locale : { $time }
settings-channel = Salon des résultats : { $value }
settings-no-channel = **aucun**
settings-day-ends = Fin du défi du { $date } : { $countdown }.
settings-zone-next = Ce fuseau vaudra à partir du suivant.

podium-channel-deleted = ⚠️ Le salon des résultats a été supprimé : le podium n’est plus publié. Choisis-en un autre avec `/belote réglages`.
podium-channel-forbidden = ⚠️ Je ne peux pas publier le podium dans { $channel } sans **{ $names }**. Donne-moi ce qui manque, ou choisis un autre salon avec `/belote réglages`.
podium-lost = ⚠️ Le podium du { $date } n’a pas pu être publié.

## Ce qui vaut à une table

daily-usual-agreement = 🤝 Le défi est le même pour tous, quelles que soient tes préférences : **{ $terms }**.

## Le défi, les classements et les stats hors serveur

worldwide-title = Défi mondial
worldwide-deals = Face à la moyenne mondiale
worldwide-share-key = Chaque donne face à la moyenne mondiale
worldwide-shared-alone = Personne d’autre ne le voit ici. Pour le montrer à tes amis, tape `/belote défi` dans votre conversation et appuie sur **Partager**.
worldwide-lost = ⌛ Ton essai du { $date } n’était pas fini à la clôture, à 1 h, heure de Paris : il n’est donc pas classé.

worldwide-board = Mondial
worldwide-about = Tous ceux qui jouent le défi hors serveur, sans leurs noms. La journée finit à minuit, heure de Paris.
worldwide-stats-rank = 🌍 Depuis toujours : rang **{ $rank }** sur { $players }
worldwide-stats-none = Tu n’as encore fini aucune partie hors serveur. Essaie le défi mondial, ou ouvre une table avec `/belote jouer`.
worldwide-stats-spent = Tu n’as pas de stats hors serveur, et ton essai au défi mondial est déjà utilisé. Ouvre une table avec `/belote jouer`.
