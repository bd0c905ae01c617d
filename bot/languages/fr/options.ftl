## Les règles maison, en options des commandes

option-deal-limit = donnes
option-deal-limit-in-start = Jouer ce nombre de donnes, au lieu de viser un objectif
option-deal-limit-in-watch = { option-deal-limit-in-start }
option-sans-tout-atout = sans-tout-atout
option-sans-tout-atout-in-start = Contrée et coinche : permettre sans atout et tout atout
option-sans-tout-atout-in-watch = { option-sans-tout-atout-in-start }
option-forced-take = à-la-vache
option-forced-take-in-start = Avec retourne : le donneur doit prendre si personne n’a pris
option-forced-take-in-watch = { option-forced-take-in-start }
option-rounding = arrondi
option-rounding-in-start = Arrondir la marque de chaque donne à la dizaine
option-rounding-in-watch = { option-rounding-in-start }
option-trick-to-win = pli-pour-gagner
option-trick-to-win-in-start = On ne gagne pas la partie sur une donne où l’on est capot
option-trick-to-win-in-watch = { option-trick-to-win-in-start }
option-clockwise = sens-horaire
option-clockwise-in-start = Jouer dans le sens des aiguilles d’une montre
option-clockwise-in-watch = { option-clockwise-in-start }
option-trump-partner = couper-partenaire
option-trump-partner-in-start = Faut-il couper même quand son partenaire est maître ?
option-trump-partner-in-watch = { option-trump-partner-in-start }
option-litige = litige
option-litige-in-start = Avec retourne : à égalité, les points des preneurs sont remis en jeu
option-litige-in-watch = { option-litige-in-start }

choice-contree = Contrée
choice-coinche = Coinche

refuse-deal-limit = Le nombre de donnes doit être compris entre { $least } et { $most }.
refuse-misfit = L’option **{ $option }** n’a pas de sens avec les règles **{ $rules }**. Retire-la, ou choisis d’autres règles.
refuse-idle-option = L’option **{ $option }** est sans effet avec **{ option-deal-limit }** : la partie s’arrête après ce nombre de donnes, quel que soit le score. Choisis l’une des deux.

## Les règles maison, dans la ligne d’une table

terms-deal-limit =
    { $deal_limit ->
        [one] en une donne
       *[other] en { $deal_limit } donnes
    }
terms-sans-tout-atout = sans atout et tout atout permis
terms-no-sans-tout-atout = ni sans atout ni tout atout
terms-forced-take = à la vache
terms-no-forced-take = le donneur peut passer
terms-rounding = marque arrondie
terms-no-rounding = marque exacte
terms-trick-to-win = un pli exigé pour gagner
terms-no-trick-to-win = on peut gagner sans pli
terms-clockwise = sens horaire
terms-no-clockwise = sens antihoraire
terms-trump-partner = on coupe sur son partenaire
terms-no-trump-partner = défausse permise sur son partenaire
terms-litige = avec litige
terms-no-litige = sans litige

picture-deals =
    { $deals ->
        [one] 1 donne
       *[other] { $deals } donnes
    }
