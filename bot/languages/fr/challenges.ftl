## Un essai

challenge-intro = Un seul essai, mêmes cartes pour tous. Chaque donne compte à part : gagne-la largement, ou limite la casse.
challenge-own-deals = Tes points moins ceux des adversaires :
challenge-closes = Clôture { $countdown }
challenge-standing = { $rank } { $name } · **{ $points }** ({ $margin })
challenge-own-deal = **{ $number }.** { $summary } · **{ $margin }**
challenge-unfinished = ⌛ { $count ->
        [one] Une donne n’était pas finie à la clôture.
       *[other] { $count } donnes n’étaient pas finies à la clôture.
    }
challenge-summary = { $taker ->
        [own] contrat { $contract }
        [partner] { $contract } du partenaire
       *[other] { $contract } adverse
    }, { $outcome ->
        [made] réussi
        [litige] litige
       *[dedans] dedans
    }
challenge-set-aside = 🚫 Un gestionnaire a écarté ton résultat : il n’est pas classé.

refuse-no-such-challenge = Ce duel ou cette semaine de ligue n’existe pas ici.
refuse-challenge-closed = Il est trop tard pour jouer ces donnes. `/belote duel` en lance de nouvelles.
refuse-attempt-spent = Tu as déjà eu ton essai sur ces donnes, et effacer tes données n’en redonne pas.

## Comparer

parting-title = Donne { $deal } sur { $deals } : toi et { $name }
parting-choose = Comparer avec…
parting-bidding = aux enchères
parting-trick = au pli { $number }
parting-moves =
    Première différence, { $where }.
    Toi : **{ $own }** · { $name } : **{ $other }**
parting-computer = Un ordinateur n’a pas joué pareil aux deux tables, { $where } : le bot a été mis à jour entre vos essais.
parting-none = Vous avez joué cette donne exactement de la même façon.
parting-close = D’après ce que vous pouviez savoir, aucun des deux choix n’est nettement meilleur.
parting-you = Toi
parting-score = { $name } : **{ $margin }** · { $summary }
parting-gap = { $way ->
        [won] 🟩 Avantage à toi : **+{ $points }**
        [lost] 🟥 Avantage à { $name } : **+{ $points }**
       *[level] 🟨 Égalité sur cette donne.
    }
refuse-compare-forgotten = Ton adversaire a effacé ses données : il n’y a plus rien à comparer.
refuse-compare-early = Finis d’abord tes donnes : tu pourras ensuite les comparer.
refuse-compare-stranger = Il faut avoir joué ces donnes pour les comparer.
refuse-compare-alone = Il faut que deux personnes aient fini une même donne pour la comparer.

## Les rappels

button-reminders = 🔔 Rappels
button-reminders-and-duels = Rappels et duels
button-reminders-on = M’écrire en privé
button-reminders-off = Arrêter les rappels
button-duels-on = Accepter les duels
button-duels-off = Refuser tous les duels

reminders-title = Rappels et duels
reminders-on = Rappels en message privé : **activés**
reminders-off = Rappels en message privé : **désactivés**
reminders-refused = ⚠️ Discord a refusé mon dernier rappel, je les ai donc arrêtés. Autorise les messages privés d’un serveur où je suis, puis réactive-les.
reminders-about = Un seul rappel à chaque fois : quand un duel t’attend, et quelques heures avant de perdre ta série ou de manquer ta semaine de ligue.
duels-accepted = Les autres **peuvent** te défier en duel.
duels-refused = **Personne** ne peut te défier en duel.

## Dans les stats

stats-challenges-title = Duels et ligue
stats-challenges = { $kind ->
        [duel] ⚔️ Duels
       *[league] 🏅 Semaines de ligue
    } : **{ $played }** · victoires : **{ $wins }**
stats-challenge-draws = { $record } · nuls : **{ $draws }**

level-title = Niveau
level = 📈 **{ $level }** par donne face à l’ordinateur, sur { $deals ->
        [one] une donne
       *[other] { $deals } donnes
    }
level-costliest = 🎯 Point faible : **{ $slip }**, qui coûte environ { $points ->
        [one] { $points } point
       *[other] { $points } points
    } par donne
level-about = Les points gagnés ou perdus par rapport à l’ordinateur avec les mêmes cartes, au défi, en duel et en ligue. À 0, on joue aussi bien que lui.
level-provisional = Provisoire : sur si peu de donnes, la chance compte encore. À 0, on joue aussi bien que l’ordinateur avec les mêmes cartes.
level-pending = J’analyse encore des donnes : redemande dans un instant.
level-chart = Tendance, en moyenne sur { $deals } donnes
level-trend = Tendance : de { $first } à { $last }, en moyenne sur { $deals } donnes.
slip-timid = passer avec un bon jeu
slip-bold = prendre ou monter trop haut
slip-wrong-bid = le choix de l’enchère
slip-lead = le choix de l’entame
slip-follow = le choix de la carte à fournir
slip-ruff = le choix des coupes
slip-discard = le choix des défausses
