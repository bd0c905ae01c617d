## Se faire oublier

button-erase = Effacer mes données
button-keep = Les garder

forget-question =
    ### Effacer tes données ?
    Tes défis, problèmes, séries, stats, cotes, préférences et parties en solo seront effacés, **sur tous les serveurs et en dehors**. C’est définitif.
    - Tu quittes la ligue et toute partie inachevée. En partie classée, c’est un forfait.
    - Tes parties avec d’autres, tes scores en duel, en ligue et en concours, et tes places aux classements datés restent, sous « Ancien joueur ».
    - Cela ne redonne pas d’essai sur des donnes encore ouvertes, et ne lève ni une exclusion ni un retrait des classements : j’en garde une trace codée.
    - Les messages déjà publiés sur Discord y restent, avec ton nom.
forget-done = Tes données ont été effacées.
forget-kept = Rien n’a été effacé.
