## Les appels

settings-call-role = Rôle des appels aux joueurs : { $value }
settings-no-role = **aucun**

## Les réglages d’un serveur

button-no-podium = Ne plus publier les podiums

settings-title = Réglages du serveur
settings-saved = ✅ C’est enregistré.
settings-language = Langue : **{ $value }**
settings-rules = Règles : **{ $value }**
settings-level = Ordinateurs adverses : **{ $value }**
settings-clock = Temps par coup : **{ $value } s**
settings-pace = Rythme : **{ $value }**
settings-league-on = Ligue : **activée**
settings-league-off = Ligue : **désactivée**
settings-how = Pour changer un réglage, ajoute-le en option de `/belote réglages`.
refuse-time-zone = Je ne connais pas le fuseau « { $text } », rien n’a donc changé. Tape ton pays, une grande ville proche, ou un décalage entre `UTC-12` et `UTC+14`.
refuse-misspelt-zone =
    Je ne connais pas le fuseau « { $text } », rien n’a donc changé. Tu voulais peut-être dire :
    { $choices }
refuse-several-zones =
    Ce pays a plusieurs fuseaux, rien n’a donc changé. Choisis celui qui est à ton heure :
    { $choices }
refuse-turn-clock = Le temps par coup doit être compris entre { $least } et { $most } secondes, rien n’a donc changé.

## Le rythme d’un joueur

button-pace = Ton rythme et tes cartes forcées
button-forced-on = Les jouer pour moi
button-forced-off = Me laisser les jouer

pace-title = Ton rythme
preferences-pace = Rythme en solo : **{ $value }**
preferences-forced-on = Cartes forcées : **jouées pour toi**
preferences-forced-off = Cartes forcées : **tu les joues**
pace-about = Il vaut aussi pour le défi du jour. En très rapide, les cartes des ordinateurs tombent ensemble, et tu vois quand même chaque pli terminé.
forced-about = C’est quand une seule carte est permise, ou que tu ne peux que passer. S’il y a d’autres personnes à table, la carte jouée pour toi attend à peu près ton temps de réflexion habituel, pour ne rien trahir.

## L’appel, et le jeu du partenaire

button-other-preferences = Autres préférences

preferences-call = Appel : **{ $call ->
       *[direct] direct
        [indirect] indirect
        [none] aucun
    }**
preferences-by-the-book = Jeu de ton partenaire : **classique**
preferences-freely = Jeu de ton partenaire : **libre**

partner-title = Toi et ton partenaire
partner-calls = **Ton appel.** Ta première défausse sur un pli de ton partenaire, si c’est un 7, un 8 ou un 9, peut demander une couleur. Il appelle de la même façon.
    - **Direct :** la couleur jetée. Le 7 de carreau demande carreau.
    - **Indirect :** l’autre rouge, ou l’autre noire. Le 7 de carreau demande cœur, sauf si c’est l’atout ou la couleur jouée.
    - **Sans appel :** une défausse ne dit rien.
partner-styles = **Le jeu de ton partenaire ordinateur**
    - **Classique :** il suit les conventions de club, aux enchères comme à la carte, sauf s’il y a nettement mieux.
    - **Libre :** il respecte ton appel, et pour le reste cherche les points, quitte à te surprendre.
partner-limits =
    Un changement vaut dès ta prochaine donne.
    Deux personnes en équipe jouent sans appel si elles n’ont pas choisi le même.
    Le défi du jour est le même pour tous : tes choix n’y changent rien.

## Les préférences d’un joueur

button-four-colours = Passer à quatre couleurs
button-two-colours = Revenir à deux couleurs
button-pictures-off = Jouer sans images
button-pictures-on = Afficher les images

preferences-title = Tes préférences
preferences-deck = Cartes : **{ $value }**
preferences-four-colours = quatre couleurs
preferences-two-colours = rouges et noires
preferences-pictures-on = Images : **affichées**
preferences-pictures-off = Images : **désactivées**, tout est en texte
preferences-where = Tes préférences te suivent sur tous les serveurs. Langue, cartes et images ne changent que les messages que personne d’autre ne voit.
