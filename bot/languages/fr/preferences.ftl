command-preferences = préférences
command-preferences-about = Choisir ta langue et ton jeu de cartes
command-forget = oublier
command-forget-about = Effacer tout ce que le bot a enregistré sur toi

option-language-in-preferences = La langue des messages visibles de toi uniquement
option-four-colours = quatre-couleurs
option-four-colours-in-preferences = Une teinte différente pour pique, cœur, carreau et trèfle

## Les préférences d’un joueur

button-four-colours = Passer à quatre couleurs
button-two-colours = Revenir à deux couleurs

preferences-title = Tes préférences
preferences-deck = Cartes : **{ $value }**
preferences-four-colours = quatre couleurs
preferences-two-colours = rouges et noires
preferences-where = Elles valent pour les messages visibles de toi uniquement, sur tous les serveurs.

## Se faire oublier

button-erase = Effacer mes données
button-keep = Les garder

forget-question =
    ### Effacer tes données ?
    Tes scores au défi, séries, stats, cotes, préférences et parties en solo seront effacés, **sur tous les serveurs**. C’est définitif.
    - Les parties jouées avec d’autres restent, avec « Ancien joueur » à ta place.
    - Tu quittes toute partie en cours.
    - Cela ne redonne pas d’essai au défi du jour.
    - Les messages déjà publiés sur Discord y restent.
forget-done = Tes données ont été effacées.
forget-kept = Rien n’a été effacé.
