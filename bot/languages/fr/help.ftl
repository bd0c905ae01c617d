# Court, car un téléphone montre la fin d’un long message et non son début.
help =
    ### Belote
    Deux équipes de deux. Un joueur **prend** et fixe ainsi l’atout ; son équipe doit alors faire plus de points que l’autre.
    1. Tape `/belote jouer`.{ $place ->
        [dm] {""}
       *[shared] {" "}Tes amis appuient sur **Partenaire** ou **Adversaire**.
    }
    2. Appuie sur **Distribuer** (ou d’abord sur **Règles**, pour la coinche). Des ordinateurs prennent les places libres.
    3. Tes cartes s’affichent ici, en privé : joue avec les boutons sous l’image. Contre les ordinateurs, le **Tuteur** t’aide.
help-daily = **Chaque jour** `/belote défi` `/belote problème`
help-apart = **À ton heure** `/belote duel` `/belote ligue`
help-tournaments = **Concours** `/belote concours créer`
help-hand = **Main perdue ?** `/belote main`
help-commands =
    ### Commandes
    { "**" }Jouer**
    -# `/belote jouer` une table, niveau au choix
    -# `/belote tables` les places libres
    -# `/belote main` retrouve tes cartes
    -# `/belote quitter` un ordinateur te remplace
    -# `/belote arrêter` ferme la table pour de bon
    { "**" }Se mesurer**
    -# `/belote défi` les mêmes donnes pour tous
    -# `/belote duel` sur les mêmes cartes
    -# `/belote ligue` chaque semaine
    -# `/belote classement` les meilleurs
    -# `/belote stats` tes résultats
    -# `/belote concours liste` pour y jouer
    -# `/belote concours créer` pour en monter un
    { "**" }Apprendre**
    -# `/belote apprendre` un petit cours
    -# `/belote problème` la position du jour
    -# `/belote règles` et le sens des mots
    -# `/belote regarder` les ordinateurs jouer
    -# `/belote historique` revois tes parties
    { "**" }Toi**
    -# `/belote préférences` langue, partenaire
    -# `/belote oublier` efface tes données
    { "**" }Gérer le serveur**
    -# `/belote réglages` ceux du serveur
    -# `/belote vérifier` essaie ce salon
    -# `/belote modérer` résultats et exclusions
button-commands = Toutes les commandes

button-learn = 🎓 Apprendre à jouer
button-privacy = Confidentialité
button-report = Signaler un problème

# Un résumé de docs/privacy.md, à modifier avec lui.
privacy =
    ### Confidentialité
    { "**" }Ce que je garde**
    - Ton identifiant Discord, ton nom d’affichage et ton nom d’utilisateur.
    - Tes parties coup par coup, avec leur serveur et leur salon ; tes résultats, tes stats, ta cote et tes préférences.
    - Les concours que tu joues ou organises, et tes points de chaque saison. Tes duels, semaines de ligue et problèmes, et les rappels que tu as demandés.
    - Les décisions de modération que tu prends ou qui te concernent, avec leur motif.
    - Pour peu de temps, le jeton qui me permet de mettre ta main à jour, et ton avatar.

    Tout cela ne sert qu’au jeu, reste sur la machine de la personne qui m’héberge, et n’est envoyé qu’à Discord. Sur un serveur qui m’a ajouté, tout le monde peut voir tes stats, et voir et exporter ses classements. Ailleurs, tes stats sont privées, et le défi mondial ne montre aucun nom. Je ne peux pas lire ce que tu écris.

    { "**" }Pour l’effacer**
    - `/belote oublier` t’efface de partout, hors serveur compris. Les parties jouées avec d’autres restent, sans ton nom ni ton identifiant.
    - Je garde une trace codée d’un essai jusqu’à la clôture de ses donnes, et d’un problème ou d’un duel décliné pendant une semaine. De même pour une exclusion ou un retrait des classements, aussi longtemps que les données du serveur.
    - Les données d’un serveur sont effacées { $days } jours après mon retrait.
    - Ce qui est effacé reste une semaine au plus dans mes sauvegardes. Rien n’est effacé des autres copies de l’hébergeur, ni des messages déjà sur Discord.
privacy-link = La politique de confidentialité de l’hébergeur

report =
    ### Signaler un problème
    Si tes cartes sont bloquées ou ont disparu, `/belote main` les fait revenir. Si les tables s’affichent mal, une personne qui gère ce serveur peut savoir pourquoi avec `/belote vérifier`.
    Pour tout le reste, dis sur quoi tu as appuyé, ce que tu attendais, et quand. Une capture d’écran est utile.
contact = Pour joindre la personne qui m’héberge : { $contact }
contact-none = La personne qui m’héberge n’a pas laissé d’adresse. Demande à quelqu’un qui gère ce serveur de lui transmettre ton message.

## Les tables en message privé, en groupe, et sur un serveur qui n’a pas ajouté le bot

help-in-dm = **En solo ?** Je joue aussi en message privé.
help-anywhere = **Partout** [Ajoute-moi à ton compte](<{ $link }>) pour jouer dans n’importe quelle conversation ou sur tout serveur.
