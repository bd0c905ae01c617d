## Donne suivante, et Tout à moi

# It shares a row with two buttons: a longer label would wrap on a phone.
button-next-deal = Continuer
next-deal-when-ready = La donne suivante attend { $names }.
button-all-mine = Tout à moi
next-deal-awaits = La donne suivante arrive, plus tôt si { $names } { $count ->
        [one] la demande
       *[other] la demandent
    } aussi.
all-mine-yours = ✋ **Le reste est à toi.**
all-mine-theirs = ✋ **Le reste est pour { $name }.**
refuse-not-all-mine = Tes cartes ne prouvent pas que tu fais tous les plis restants : continue à jouer.

## Le rythme d’un joueur

option-pace-in-preferences = La vitesse du jeu quand tu joues en solo
option-forced-cards = cartes-forcées
option-forced-cards-in-preferences = Faire jouer ta carte à ta place quand une seule est permise
choice-server = Celui du serveur
choice-quickest = Très rapide

button-pace = Ton rythme et tes cartes forcées
button-forced-on = Les jouer pour moi
button-forced-off = Me laisser les jouer

pace-title = Ton rythme
preferences-pace = Rythme en solo : **{ $value }**
preferences-forced-on = Cartes forcées : **jouées pour toi**
preferences-forced-off = Cartes forcées : **tu les joues**
pace-about = Il vaut aussi pour le défi du jour. En très rapide, les cartes des ordinateurs tombent ensemble, et tu vois quand même chaque pli terminé.
forced-about = C’est quand une seule carte est permise, ou que tu ne peux que passer. S’il y a d’autres personnes à table, la carte jouée pour toi attend à peu près ton temps de réflexion habituel, pour ne rien trahir.
