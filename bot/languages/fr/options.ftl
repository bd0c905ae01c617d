## Les règles maison, en options des commandes

option-deal-limit = donnes
option-deal-limit-in-start = Jouer ce nombre de donnes, au lieu de viser un objectif
option-deal-limit-in-watch = { option-deal-limit-in-start }
option-sans-tout-atout = sans-tout-atout
option-sans-tout-atout-in-start = Contrée et coinche : permettre sans atout et tout atout
option-sans-tout-atout-in-watch = { option-sans-tout-atout-in-start }
option-forced-take = à-la-vache
option-forced-take-in-start = Belote à la retourne : le donneur doit prendre si personne n’a pris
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
option-litige-in-start = Belote à la retourne : à égalité, les points des preneurs sont remis en jeu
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
terms-trick-to-win = pas de victoire sans pli
terms-no-trick-to-win = on peut gagner sans pli
terms-clockwise = sens horaire
terms-no-clockwise = sens antihoraire
terms-trump-partner = on coupe même son partenaire
terms-no-trump-partner = pas obligé de couper son partenaire
terms-litige = avec litige
terms-no-litige = sans litige

picture-deals =
    { $deals ->
        [one] 1 donne
       *[other] { $deals } donnes
    }

house-line = Règles maison : **{ $terms }**

## Le panneau de l’hôte

button-table-rules = Règles
button-read-rules = Lire les règles
button-reset-rules = Sans règles maison
button-save-rules = En faire les règles du serveur
button-other-target = Autre objectif…

panel-title = Les règles de cette table
panel-how = Chaque changement s’affiche aussitôt sur la table. Il ne reste qu’à distribuer.
panel-unfitting = Sans effet dans ce jeu, mais conservé pour les autres : { $terms }
panel-rule-set = Règles du jeu
panel-about-classic = On retourne une carte : prends ou passe
panel-about-federation = La classique, avec litige, en 1000
panel-about-casual = Sens horaire, et 82 points à faire
panel-about-contree = Aux enchères, de 80 au capot
panel-about-coinche = Aux enchères, avec annonces, sans atout et tout atout
panel-target = Partie en { $target } points
panel-no-target = Jouer plutôt aux points…
panel-target-title = L’objectif
panel-target-label = Points à atteindre, de { $least } à { $most }
panel-deals =
    { $deals ->
        [0] Pas de nombre fixe de donnes
        [1] Partie en une donne
       *[other] Partie en { $deals } donnes
    }
panel-on = ✓ { $name }
panel-off = ✗ { $name }

switch-declarations = Annonces
switch-undertrump = Sous-coupe
switch-sans-tout-atout = Sans/tout atout
switch-forced-take = À la vache
switch-rounding = Arrondi
switch-trick-to-win = Pli pour gagner
switch-clockwise = Sens horaire
switch-trump-partner = Couper partenaire
switch-litige = Litige

refuse-host-sets-rules = C’est à l’hôte, { $host }, de changer les règles.
refuse-target-not-a-number = L’objectif doit être un nombre entier de points, comme 1200.
