## Un essai

challenge-intro = Un seul essai, sur les mêmes cartes que les autres. Chaque donne compte à part : fais-y le meilleur écart.
challenge-closes = Clôture { $countdown }
challenge-standing = { $rank } { $name } · **{ $points }** ({ $margin })
challenge-own-deal = Donne { $number } : **{ $margin }** · { $summary }
challenge-unfinished = ⌛ { $count ->
        [one] Une donne n’était pas finie à la clôture.
       *[other] { $count } donnes n’étaient pas finies à la clôture.
    }
challenge-taker = { $taker ->
        [own] contrat
        [partner] partenaire
       *[other] adversaires
    }
challenge-summary = { $taker ->
        [own] contrat { $contract }
        [partner] { $contract } partenaire
       *[other] { $contract } adverse
    } { $outcome }
challenge-set-aside = 🚫 Un gestionnaire a écarté ton résultat : il n’est pas classé.
challenge-outcome = { $outcome ->
        [made] réussi
        [litige] en litige
       *[dedans] dedans
    }

refuse-no-such-challenge = Ce duel ou cette semaine de ligue n’existe pas ici.
refuse-challenge-closed = Ces donnes sont closes. `/belote duel` en lance de nouvelles.
refuse-attempt-spent = Tu as déjà eu ton essai sur ces donnes, et effacer tes données n’en redonne pas.

## Comparer

parting-title = Donne { $deal } sur { $deals } : toi et { $name }
parting-choose = Comparer avec…
parting-bidding = Aux enchères
parting-trick = Au pli { $number }
parting-moves = **{ $where }**, vos jeux se séparent. Toi : **{ $own }**. { $name } : **{ $other }**.
parting-computer = **{ $where }**, un ordinateur n’a pas joué pareil aux deux tables : le bot a été mis à jour entre vos essais.
parting-none = Vous avez joué cette donne exactement de la même façon.
parting-close = Avec ce qu’on savait alors, aucun des deux n’est nettement meilleur.
parting-you = Toi
parting-score = { $name } : **{ $margin }** · { $summary }
parting-gap = { $way ->
        [won] 🟩 Tu fais **{ $points }** de mieux sur la donne.
        [lost] 🟥 { $name } fait **{ $points }** de mieux sur la donne.
       *[level] 🟨 Même écart sur la donne.
    }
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
reminders-about = Un seul message à chaque fois : quand c’est à toi dans un duel, et quelques heures avant la fin de ta série ou de ta semaine de ligue.
duels-accepted = Les autres **peuvent** te défier en duel.
duels-refused = **Personne** ne peut te défier en duel.

## Dans les stats

stats-challenges = { $kind ->
        [duel] ⚔️ Parties en duel
       *[league] 🏅 Semaines de ligue
    } : **{ $played }** · gagnées : **{ $wins }**

level-title = Niveau
level = 📈 **{ $level }** par donne face à l’ordinateur, sur { $deals ->
        [one] une donne
       *[other] { $deals } donnes
    }
level-costliest = 🎯 Ce qui coûte le plus : **{ $slip }**, environ { $points } par donne
level-about = L’écart obtenu aux défis, en duel et en ligue, moins celui de l’ordinateur partenaire avec les mêmes cartes. À 0, on joue aussi bien que lui.
level-provisional = Provisoire : sur si peu de donnes, la chance compte encore. À 0, on joue aussi bien que l’ordinateur partenaire avec les mêmes cartes.
level-pending = J’analyse encore des donnes : redemande dans un instant.
level-chart = Tendance, en moyenne sur { $deals } donnes
level-trend = Tendance : de { $first } à { $last }, en moyenne sur { $deals } donnes.
slip-timid = passer avec un bon jeu
slip-bold = prendre ou monter trop haut
slip-wrong-bid = le choix de l’enchère
slip-lead = le choix de l’entame
slip-follow = la carte fournie
slip-ruff = les coupes
slip-discard = les défausses
