## Se faire oublier

button-erase = Effacer mes données
button-keep = Les garder

forget-question =
    ### Effacer tes données ?
    Tes défis, duels, problèmes, séries, stats, cotes, préférences et parties en solo seront effacés, **sur tous les serveurs et en dehors**. C’est définitif.
    - Les parties jouées avec d’autres restent, avec « Ancien joueur » à ta place.
    - Tu quittes toute partie inachevée. En partie classée, c’est un forfait.
    - Cela ne redonne pas d’essai sur des donnes encore ouvertes, et ne lève ni une exclusion ni un retrait des classements : j’en garde une trace codée.
    - Tes places aux classements d’un jour, d’une semaine, d’un mois ou d’une saison restent, sous « Ancien joueur ».
    - Tes scores en concours, en duel et en ligue restent, sans nom.
    - Les messages déjà publiés sur Discord y restent.
forget-done = Tes données ont été effacées.
forget-kept = Rien n’a été effacé.
