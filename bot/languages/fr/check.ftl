refuse-check = Il faut la permission Gérer le serveur pour vérifier un salon.

## Pendant la vérification

check-heading =
    ### Vérification du salon
    J’essaie ici tout ce qu’il faut pour une partie. Une table d’essai apparaît quelques secondes dans le salon.
check-restarted = J’ai redémarré depuis le début de cette vérification : elle recommence ci-dessous.
check-starting = Voici une main d’essai.
check-press = **Appuie sur une couleur** pour continuer. Sinon, je continue dans { $seconds } secondes.
check-running = Vérification… { $done }/{ $total }
check-if-stuck = Si rien ne bouge, appuie sur une couleur.
check-alt = Une donne d’essai, pour la vérification.
check-public = Ce salon est en cours de vérification. Cette table n’est pas une vraie.
button-check-remove = Retirer
thread-name-check = Belote · vérification
check-in-thread = Ce fil a été ouvert par `/belote vérifier`, et peut être supprimé.

## Le rapport. Une durée est celle de l’appel le plus lent de l’étape.

check-step-private = Message privé avec image
check-step-emojis = Boutons à émojis
check-step-click = Mise à jour après un clic
check-step-burst = Mises à jour en rafale
check-step-post = Message public
check-step-edit = Mises à jour publiques
check-step-thread = Fil

check-summary-passed = Tout ce qu’il faut pour une partie fonctionne ici.
check-summary-impaired = On peut jouer ici, mais regarde les lignes marquées ⚠️.
check-summary-untried = La vérification est incomplète. Relance `/belote vérifier` pour la terminer.
check-summary-failed = On ne pourra pas jouer ici tant que les lignes marquées ❌ ne sont pas réglées. Relance ensuite `/belote vérifier`.

## Que faire

check-same-cause = Même cause que plus haut.
check-no-attach-files = Donne-moi la permission **Joindre des fichiers** dans ce salon. D’ici là, les parties se jouent en texte.
check-uploads-limited = Discord a limité l’envoi de fichiers sur ce serveur, et seule son assistance peut y remédier. D’ici là, les parties se jouent en texte.
check-upload-filtered = Le filtre de contenu de Discord a bloqué l’image : les parties continueraient en texte. Si cela se reproduit, regarde la configuration de sécurité du serveur.
check-upload-rejected = Discord a rejeté l’image : les parties continueraient en texte. Si cela se reproduit, le journal de l’hébergeur dit pourquoi.
check-emojis-missing = Mes émojis de couleurs ne sont pas installés : les boutons portent de simples signes. Si cela dure, le journal de l’hébergeur dit pourquoi.
check-emojis-rejected = Discord a refusé un émoji de couleur : son bouton portait un simple signe. Si cela se reproduit, préviens la personne qui m’héberge.
check-no-click = Aucun clic ne m’est parvenu en { $seconds } secondes. Si tu as bien appuyé, demande à la personne qui m’héberge de lire le journal et de lancer `belote doctor`.
check-slow = C’est lent, et le jeu va traîner. Si cela dure, la personne qui m’héberge devrait regarder la charge et la connexion de sa machine.
check-no-access = Je n’ai pas accès ici. Donne-moi **Voir le salon**, et **Se connecter** dans un salon vocal. Dans un fil privé, mentionne-moi pour m’y ajouter.
check-no-permission = Discord dit qu’il me manque une permission. Donne-moi **Envoyer des messages** et **Envoyer des messages dans les fils** ici, et vérifie que je ne suis pas exclu temporairement.
check-automod = AutoMod a bloqué mon message. Exempte mon rôle de ses règles.
check-post-deleted = Le message a été supprimé avant la fin. Si c’est un bot de modération, exempte-moi de ses règles.
check-no-answer = Discord n’a pas répondu. Si cela se reproduit, la personne qui m’héberge devrait regarder la connexion de sa machine.
check-discord-down = Discord est surchargé ou en panne (statut { $status }). Réessaie dans quelques minutes.
check-unexpected = Discord a refusé, avec l’erreur { $code }. Aucun réglage du serveur n’y changera rien : préviens la personne qui m’héberge.
check-no-threads = Je ne peux pas ouvrir de fil dans ce type de salon : il n’accueille qu’une table à la fois.
check-thread-matters = Seule une deuxième table dans le salon a besoin d’un fil.
check-thread-left = Je n’ai pas pu archiver { $thread } ensuite. Tu peux le supprimer.

## The server’s events and the winners’ role, and the permissions that they take

optional-all-held = Je peux aussi annoncer les concours dans les événements du serveur, et donner aux vainqueurs un rôle placé sous le mien.
