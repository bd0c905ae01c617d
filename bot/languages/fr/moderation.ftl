refuse-mod-not-manager = Il faut la permission Gérer le serveur pour modérer les résultats.
refuse-mod-no-ratings = Personne n’a de cote sur ce serveur : il n’y a rien à remettre à zéro.
refuse-mod-result-gone = Ce résultat n’est plus parmi ceux de ce membre, qui a fait effacer ses données. Rien n’a changé.
refuse-mod-long-reason = Un motif tient en { $most } caractères au plus. Rien n’a changé.

mod-title = Modération
mod-how = Pour annuler un résultat, retirer quelqu’un des classements ou l’exclure, indique le **membre** dans `/belote modérer`.
mod-log-empty = Le journal est vide.
mod-no-results = Aucun résultat à montrer.
mod-is-bar = Exclusion du jeu classé
mod-is-removal = Retrait des classements
mod-choose-result = Annuler un résultat…
mod-choose-undo = Revenir sur une décision…
mod-whole-tournament = 🏆 Le concours entier
mod-tournament-of = Terminé le { $date }
mod-button-log = Journal
mod-button-member = Fiche du membre
mod-button-reset = Remettre les cotes à zéro
mod-button-impose-bar = Exclure du jeu classé
mod-button-impose-removal = Retirer des classements
mod-button-lift-bar = Lever l’exclusion
mod-button-lift-removal = Remettre aux classements
mod-button-confirm = Confirmer
mod-button-reason = Avec motif…
mod-button-back = Retour
mod-reason-title = Confirmer avec un motif
mod-reason-label = Motif (réservé aux gestionnaires)
mod-reason-example = A joué avec un second compte

mod-the-match = la partie du { $date } ({ $names })
mod-the-table = { $tournament }, { $table } : { $score }
mod-the-daily = le défi du { $date } ({ $names })
mod-the-tournament = le concours du { $date }
mod-the-named-tournament = « { $name } », { $date }
mod-someone-forgotten = une personne oubliée depuis
mod-erased = un résultat effacé depuis

mod-entry = { $title } : { $target }
mod-by = par { $name }
mod-undoes = revient sur le nº { $number }
mod-undone-by = ↩ sans effet depuis le nº { $number }
mod-done-result = Résultat annulé
mod-done-tournament = Résultats d’un concours annulés
mod-done-removal = Retrait des classements
mod-done-bar = Exclusion du jeu classé
mod-done-reset = Cotes remises à zéro
mod-undone-result = Annulation levée
mod-undone-tournament = Concours rétabli
mod-undone-removal = Retour aux classements
mod-undone-bar = Exclusion levée
mod-undone-reset = Remise à zéro annulée
mod-entrant-removed = Retrait d’un concours
mod-entrant-paired = Mise en équipe par un organisateur
mod-entrant-parted = Équipe défaite par un organisateur
mod-prize-given = Rôle des vainqueurs remis
mod-prize-taken = Rôle des vainqueurs repris
mod-prize-withheld = Rôle des vainqueurs en suspens
mod-acted = ✅ C’est fait, et noté au journal.
mod-overtaken = La question a déjà été réglée, comme ci-dessous. Ce clic n’a rien changé.

mod-ask-result = Annuler ce résultat ?
mod-ask-tournament = Annuler tous les résultats de ce concours ?
mod-ask-removal = Retirer des classements ?
mod-ask-bar = Exclure du jeu classé ?
mod-ask-reset = Remettre les cotes à zéro ?
mod-ask-undo-result = Rétablir ce résultat ?
mod-ask-undo-tournament = Rétablir ce concours ?
mod-ask-undo-removal = Remettre aux classements ?
mod-ask-undo-bar = Lever l’exclusion ?
mod-ask-undo-reset = Revenir sur la remise à zéro ?
mod-ask-recorded = Ce sera noté à ton nom au journal, où l’on peut revenir sur cette décision.
mod-ask-posted = Les classements déjà publiés restent tels quels, comme les podiums du défi et des saisons.
mod-ask-recorded-undo = Ce sera noté à ton nom au journal.

mod-stats-out = - Le résultat sort des stats de { $count ->
        [one] son joueur
       *[other] ses { $count } joueurs
    }, et figure comme annulé dans l’historique.
mod-stats-back = - Le résultat compte de nouveau dans les stats de { $count ->
        [one] son joueur.
       *[other] ses { $count } joueurs.
    }
mod-daily-out = - Ses points sortent de tous les classements du défi, et il ne compte plus ni pour la série ni dans les moyennes des donnes. Ce défi ne peut pas être rejoué.
mod-daily-back = - Ses points reviennent aux classements du défi, et il compte pour la série et dans les moyennes des donnes.
mod-table-out =
    - Le classement du concours et celui de sa saison sont refaits sans lui.
    - Ses joueurs reçoivent la moyenne de leurs autres manches, sauf si toute la manche est annulée.
    - Qui n’a pas d’autre manche figure sans rang, et garde son point de participation pour la saison.
mod-table-back = - Le classement du concours et celui de sa saison le comptent de nouveau.
mod-result-erased = - Il a été effacé depuis avec ses joueurs : ni les stats ni les cotes ne changent.
mod-result-with-tournament = - Tout son concours est annulé : il ne compte de toute façon pas tant que celui-ci n’est pas rétabli.
mod-tournament-out =
    - Son classement sort de la saison et du palmarès.
    - { $count ->
        [one] { $count } table sort
       *[other] { $count } tables sortent
    } des stats des joueurs.
mod-role-out = - Si ses vainqueurs ont reçu un rôle, il retourne aux vainqueurs précédents.
mod-tournament-back =
    - Son classement revient dans la saison et au palmarès.
    - { $count ->
        [one] { $count } table compte
       *[other] { $count } tables comptent
    } de nouveau dans les stats. Une table annulée à part le reste.
mod-role-back = - Ses vainqueurs retrouvent leur rôle, sauf si un concours plus récent l’a transmis.
mod-removal-out =
    - Ce membre quitte tous les classements : défi, cote, concours, saisons, podiums et exports. Les suivants remontent, et l’avoir devancé ne rapporte plus de point de saison.
    - Il peut toujours jouer, sauf en duel et en ligue, et ses résultats sont conservés. Il l’apprend en ouvrant un classement.
    - Effacer ses données n’y change rien.
mod-removal-back = - Ce membre retrouve tous les classements, avec tous les résultats qu’il a encore, même ceux obtenus entre-temps.
mod-bar-out =
    - Ce membre ne peut ni commencer le défi, un duel ou une semaine de ligue, ni s’inscrire à un concours. S’il essaie, je lui dis pourquoi.
    - Toute partie à laquelle il prend part est amicale. Je ne dis pas pourquoi aux autres.
    - Une partie ou un défi déjà commencés comptent. En concours, il finit sa table, puis sort.
    - Effacer ses données n’y change rien.
mod-bar-back = - Ce membre peut de nouveau jouer le défi, les duels, la ligue, les parties classées et les concours. Les parties lancées entre-temps restent amicales.
mod-reset-out =
    - Le classement des cotes est vidé, et chacun repart de 1000 à sa prochaine partie classée.
    - Les stats, les historiques, les défis et les saisons restent.
mod-reset-back = - Les cotes sont recalculées comme si cette remise à zéro n’avait pas eu lieu.
mod-ratings-cleared = - { $count ->
        [one] Un membre perd sa cote.
       *[other] { $count } membres perdent leur cote.
    }
mod-ratings-moved = - En l’état, { $count ->
        [one] une cote change
       *[other] { $count } cotes changent
    } :
mod-rating-move = { $name } : { $old } → **{ $new }**
mod-ratings-more = et { $count } de plus
mod-ratings-kept = - Aucune cote ne change.
mod-unrated = sans cote
