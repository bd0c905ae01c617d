## Le décompte d’un contrat aux enchères

count-bid-made = { $name } réussit son { $contract }.
count-bid-dedans = { $name } chute son { $contract }.
count-why-bid-reached = Les preneurs font { $takers }, pour { $needed } demandés.
count-why-bid-ahead = Les preneurs font { $takers } contre { $defenders }, pour { $needed } demandés.
count-why-bid-not-ahead = Les preneurs ont leurs points, mais ne font pas plus que la défense : { $takers } contre { $defenders }.
count-why-bid-short = Les preneurs ne font que { $takers }, pour { $needed } demandés.
count-why-all-tricks = Capot pour { $team } : les huit plis !
count-why-no-trick = Les preneurs ne font aucun pli : les huit vont à { $team }.
count-why-trick-lost = Il fallait les huit plis, et la défense en a fait au moins un.
count-takers-had = Les preneurs avaient { $total } : { $items }.
count-belotes = { $points } pour { $belotes } belotes
count-belotes-taken = { $points } pour { $belotes } belotes reprises
calls-of =
    les { $number } { $call }s { $initial ->
        [vowel] d’{ $name }
       *[other] de { $name }
    }
count-item-flat = { $points } pour toute la donne
count-item-bid = { $points } de contrat
count-item-multiplier =
    { $points } de { $times ->
        [2] {""}
       *[other] sur
    }{ $game ->
        [coinche] coinche (le tout, { $multiplied },
       *[contree] contre (le contrat
    } compte ×{ $times })
count-item-rounding = { $points } d’arrondi

log-two-lines =
    { "" }**{ $deal }.** { $outcome }
    { $score } → **{ $total }**
log-auction = Enchères · { $time }
log-contract = Contrat : **{ $contract }**, par { $name }
log-stand-in-move = 🤖 signale un coup joué par l’ordinateur à la place de quelqu’un.

picture-bid = a demandé
picture-why-bid-reached = Les preneurs font { $takers } pour { $needed } demandés
picture-why-bid-ahead = { $takers } contre { $defenders }, pour { $needed } demandés
picture-why-bid-not-ahead = { $takers } contre { $defenders } : il fallait dépasser la défense
picture-why-bid-short = Seulement { $takers } pour { $needed } demandés
picture-why-trick-lost = Il fallait les huit plis
picture-item-tricks = Plis
picture-item-declarations = Annonces
picture-item-flat = Toute la donne
picture-item-bid = Contrat
picture-item-multiplier =
    { $game ->
        [coinche] Le tout
       *[contree] Le contrat
    } ×{ $times }
picture-item-rounding = Arrondi
picture-several = { $number } { $call }s
picture-made-of = Preneurs : { $items }
picture-part-cards = { $points } aux cartes
picture-part-last-trick = { $points } de der
picture-part-belote = { $points } de belote
picture-part-declaration = { $points } d’annonces

## La longueur d’une partie, et sa fin

game-of-deals =
    { $game } en { $deals ->
        [one] 1 donne
       *[other] { $deals } donnes
    }
count-no-trick-no-win = { $team } ont atteint { $target }, mais on ne gagne pas la partie en étant capot : on joue une autre donne.
count-level-no-win = { $points } partout : on joue une autre donne.
match-drawn = Match nul, { $points } partout !

picture-of-deals = sur { $deals }
picture-drawn = Match nul
picture-drawn-at = { $points } partout
picture-no-trick-no-win = Sans pli, pas de victoire : on continue
picture-level-no-win = Égalité : on joue une autre donne
