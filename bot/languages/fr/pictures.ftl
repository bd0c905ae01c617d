# Every word drawn in a picture. Room is tight: keep them short.

picture-jack = V
picture-queen = D
picture-king = R
picture-ace = A
picture-spades = Pique
picture-hearts = Cœur
picture-diamonds = Carreau
picture-clubs = Trèfle

picture-title = Belote
picture-goal = { $points } points
picture-declarations = Annonces
picture-free = Place libre
picture-player = Joueur
picture-us = Nous
picture-them = Eux
picture-deal = Donne { $number }
picture-target = en { $points }
picture-dealer = D
picture-taker = A pris
picture-away = Absent
picture-your-turn = À toi !
picture-trumps = Atout
picture-by = par
picture-first-round = 1er tour
picture-second-round = 2e tour
picture-pass = Passe
picture-pass-again = Deux
picture-take = Prend
picture-previous-trick = Pli précédent
picture-turned = Retourne
picture-trick-won = Pli pour
picture-last-deal = Dernière donne
picture-held-points = { $points } en litige

picture-said = { $call } !
picture-belote = Belote
picture-rebelote = Rebelote
picture-tierce = Tierce
picture-quarte = Quarte
picture-quinte = Quinte
picture-carre = Carré
picture-beaten = Annonce battue
picture-cancelled = Annonce annulée

picture-made = Contrat réussi
picture-dedans = Dedans !
picture-litige = Litige
picture-passed = Personne ne prend
picture-redeal = On redonne
picture-capot = Capot !
picture-capot-dedans = Dedans et capot !
picture-dedans-short = dedans
picture-litige-short = litige
picture-passed-short = passée
picture-capot-short = capot
picture-took = a pris à
picture-why-capot = Les huit plis pour { $team }
picture-why-level = { $takers } partout : il fallait faire plus
picture-why-behind = Les preneurs font { $takers }, il fallait { $needed }
picture-why-short = Les preneurs font { $takers }, il fallait { $needed }
picture-why-reached = Les preneurs font { $takers }, il fallait { $needed }
picture-why-litige = { $takers } partout : les points des preneurs attendent
picture-item-cards = Cartes
picture-item-last-trick = Dix de der
picture-item-belote = Belote
picture-item-dedans = Dedans
picture-item-capot = Prime de capot
picture-item-declarations-taken = Annonces reprises
picture-item-belote-taken = Belote reprise
picture-item-held = En litige
picture-item-released = Litige gagné
picture-item-old-rules = Ancienne règle
picture-total = Total
picture-score = Score
picture-winners = Vainqueurs
picture-winners-by-forfeit = Vainqueurs par forfait
picture-came-in = { $name } entre à la donne { $deal }
picture-sheet = Feuille de marque

picture-card-order = Ordre et valeur des cartes
picture-in-trumps = À l’atout
picture-in-plain = Hors atout
picture-strongest-first = de la plus forte à la plus faible
picture-capot-bonus = Capot
picture-four = Carré : { $ranks }

picture-board-empty = Personne pour l’instant
picture-board-invite = Joue et prends la première place !
picture-podium-more = +{ $count } ex æquo

picture-chart = Écart attendu
picture-chart-costly = choix coûteux

## Atouts, enchères et contrats

picture-none = Sans atout
picture-all = Tout atout

## Les enchères

picture-bidding = Enchères
picture-no-bid = Aucune enchère
picture-belotes = { $count } belotes

## Le décompte d’un contrat aux enchères

picture-bid = a demandé
picture-why-bid-reached = Les preneurs font { $takers } pour { $needed } demandés
picture-why-bid-ahead = { $takers } contre { $defenders }, pour { $needed } demandés
picture-why-bid-not-ahead = { $takers } contre { $defenders } : il fallait dépasser la défense
picture-why-bid-short = Seulement { $takers } pour { $needed } demandés
picture-why-tricks-reached = { $takers } aux plis seuls, il fallait { $needed }
picture-why-tricks-short = { $takers } aux plis seuls, il fallait { $needed }
picture-why-tricks-minority = { $takers } aux plis : même à 80, il fallait { $needed }
picture-why-trick-lost = Il fallait les huit plis
picture-item-tricks = Plis
picture-item-declarations = Annonces
picture-item-flat = Toute la donne
picture-scoring =
    { $scoring ->
        [bid] Seul le contrat se marque
       *[made] Le contrat ne se marque pas
    }
picture-item-bid = Contrat
picture-item-multiplier =
    { $what ->
        [all] Le tout
        [tricks] Les plis
       *[bid] Le contrat
    } ×{ $times }
picture-item-rounding = Arrondi
picture-several = { $number } { $call }s
picture-made-of = Preneurs : { $items }
picture-part-cards = { $points } aux cartes
picture-part-last-trick = { $points } de der
picture-part-belote = { $points } de belote
picture-part-declaration = { $points } d’annonces

## La longueur d’une partie, et sa fin

picture-of-deals = sur { $deals }
picture-drawn = Match nul
picture-drawn-at = { $points } partout
picture-no-trick-no-win = Sans pli, pas de victoire : on continue
picture-level-no-win = Égalité : on joue une autre donne

## Les règles maison, dans la ligne d’une table

picture-deals =
    { $deals ->
        [one] 1 donne
       *[other] { $deals } donnes
    }

## La contrée et la coinche

picture-in-sans-atout = Sans atout (SA)
picture-in-tout-atout = Tout atout (TA)
picture-sans-atout-four = Carré à SA : { $ranks }
