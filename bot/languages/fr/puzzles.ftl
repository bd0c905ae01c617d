puzzle-today = 🧩 Le problème du jour
puzzle-title = 🧩 Problème n° { $id }
puzzle-asked = 🧩 { $name } demande : que ferais-tu ici ?
puzzle-asked-alone = Ici, mes messages ne sont visibles que par toi : personne d’autre ne peut répondre.
puzzle-turned = Retourne : { $card }
puzzle-takes = prend à { $suit }
puzzle-passes = passe
puzzle-which-card = 👉 **Quelle carte joues-tu ?**
puzzle-which-take = 👉 **Tu prends ?**
puzzle-which-bid = 👉 **Quelle enchère choisis-tu ?**
puzzle-lead = › marque la première carte du pli.

puzzle-right = ✅ **Bien vu : { $best }.**
puzzle-equal = ✅ **Bien vu : { $move }**, qui vaut autant que { $best }.
puzzle-wrong = ❌ **Il fallait { $kind ->
        [card] jouer { $best }
       *[bid] { $best }
    }.**
puzzle-open =
    ⚖️ **Ta réponse : { $move }.**
    Aucun coup ne bat nettement tous les autres : ici, pas de corrigé.
puzzle-cost = Ta réponse, { $move }, coûte environ { $points } points d’écart.
puzzle-first = Personne d’autre n’a encore répondu.
puzzle-others = { $count ->
        [one] Une autre personne a répondu :
       *[other] { $count } autres personnes ont répondu :
    }
puzzle-share = { $bar } { $percent } % · { $move }
puzzle-tried = Dans la vraie partie : { $move }
puzzle-rating = Ta cote aux problèmes : { $rating } ({ $change })
puzzle-not-counted = Tu avais déjà répondu à celui-ci : cette réponse ne compte pas.
button-puzzle-another = Un autre

retry-title = 🔁 Donne { $deal } rejouée, pour s’entraîner
retry-better = 📈 **{ $points ->
        [one] 1 point
       *[other] { $points } points
    } d’écart de mieux !**
retry-worse = 📉 **{ $points ->
        [one] 1 point
       *[other] { $points } points
    } d’écart de moins.**
retry-same = **Même écart que dans la vraie partie.**
retry-scores = { $new } cette fois, contre { $real } dans la vraie partie.
retry-free = Ton vrai score ne change pas.
button-retry-again = Recommencer
button-retry-review = Retour à l’analyse

refuse-puzzle-gone = Ce problème est clos. `/belote problème` te donne celui du jour.
refuse-puzzle-none-left = Tu as vu tous les problèmes qui sont prêts. D’autres sont en préparation : réessaie dans quelques secondes.
refuse-puzzle-secret = Ces cartes sont encore secrètes pour d’autres : on ne peut donc pas les publier.
refuse-puzzle-read-only = Tu ne peux pas écrire dans ce salon : je n’y publie donc rien pour toi.
refuse-puzzle-asked = Cette position a déjà été publiée dans ce salon.
refuse-puzzle-maybe-asked = La publication de cette position a été interrompue. Si elle n’est pas dans le salon, appuie de nouveau sur **Demander au salon**.
refuse-puzzle-just-asked = Tu viens de publier une position. Réessaie dans une minute.
refuse-puzzle-many-asked = Plusieurs positions viennent d’être publiées ici. Réessaie dans dix minutes.
refuse-retry-lost = Cette donne ne peut pas continuer d’ici. Appuie sur **Recommencer** pour la reprendre.
refuse-retry-long = Ces enchères sont trop longues pour être rejouées. Appuie sur **Recommencer** pour les reprendre.
