command-preferences = préférences
command-preferences-about = Choisir ta langue, tes cartes, ton rythme, ton appel, ton partenaire, ou jouer sans images
command-forget = oublier
command-forget-about = Effacer tout ce que le bot a enregistré sur toi

option-language-in-preferences = La langue des messages visibles de toi uniquement
option-four-colours = quatre-couleurs
option-four-colours-in-preferences = Une teinte différente pour pique, cœur, carreau et trèfle
option-pictures = images
option-pictures-in-preferences = À désactiver pour jouer en texte, avec un lecteur d’écran ou une connexion lente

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
preferences-where = Elles te suivent sur tous les serveurs. Langue, cartes et images ne changent que les messages visibles de toi uniquement.

## Se faire oublier

button-erase = Effacer mes données
button-keep = Les garder

forget-question =
    ### Effacer tes données ?
    Tes défis, séries, stats, cotes, préférences et parties en solo seront effacés, **sur tous les serveurs et en dehors**. C’est définitif.
    - Les parties jouées avec d’autres restent, avec « Ancien joueur » à ta place.
    - Tu quittes toute partie inachevée. En partie classée, c’est un forfait.
    - Cela ne redonne pas d’essai au défi du jour, et ne lève ni une exclusion ni un retrait des classements : j’en garde une trace codée.
    - Tes places aux classements d’un jour, d’une semaine, d’un mois ou d’une saison restent, sous « Ancien joueur ».
    - Tes scores en concours restent, sans nom.
    - Les messages déjà publiés sur Discord y restent.
forget-done = Tes données ont été effacées.
forget-kept = Rien n’a été effacé.
