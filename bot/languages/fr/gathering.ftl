## Les invitations, et la partie amicale

terms-friendly = partie amicale

## Les outils de l’hôte

button-draw = 🎲 Tirer les équipes
button-make-friendly = Rendre amicale
button-make-rated = Permettre de classer
button-wait = ⏳ Attendre 1 h
button-stop-waiting = Ne plus attendre
button-call-players = 📣 Lancer un appel

host-title = Ta table
host-friendly = Partie amicale : elle ne sera pas classée.
host-may-be-rated = Avec un joueur dans chaque camp, la partie peut être classée.
host-waits = La table attend des joueurs, et fermera { $countdown }.
host-closes = La table ferme s’il ne se passe rien pendant dix minutes.
host-called = L’appel aux joueurs est lancé.
host-remove = Retirer quelqu’un…
host-let-back = Laisser revenir quelqu’un…
host-note = Après deux minutes sans clic de ta part, tout joueur assis peut distribuer.
host-tools-over = Ce n’est plus à toi de préparer cette table.

## Les appels

call-role-name = Joueurs de belote
button-create-call-role = 🔔 Créer un rôle à appeler
button-no-call-role = Supprimer les appels
button-calls-on = 🔔 M’appeler pour jouer
button-calls-off = 🔕 Ne plus m’appeler
calls-on = 🔔 Tu as le rôle { $role } : tu reçois une mention quand une table cherche des joueurs.
calls-off = 🔕 Tu ne reçois pas de mention quand une table cherche des joueurs. Le rôle { $role } sert à cela.
refuse-call-too-soon = Les joueurs de ce serveur ont été appelés il y a peu. Le prochain appel sera possible { $countdown }.
refuse-call-private-thread = Je ne lance pas d’appel dans un fil privé : il y ferait entrer tout le monde.
refuse-no-call-role = Ce serveur n’a pas de rôle pour appeler des joueurs. Un gestionnaire peut en créer un dans `/belote réglages`.
refuse-call-role-deleted = Le rôle des appels aux joueurs a été supprimé. Un gestionnaire peut en choisir un autre avec `/belote réglages`.
refuse-call-role-everyone = Les appels ne s’adressent qu’aux volontaires. Choisis un rôle que les membres pourront prendre.
refuse-call-role-managed = { $role } est géré par Discord ou par une application : personne ne peut le prendre. Choisis-en un autre.
refuse-call-role-not-allowed = Il faut la permission Gérer les rôles pour choisir ou créer ce rôle.
refuse-call-role-too-high = Tu ne pourrais pas donner { $role } toi-même : il n’est pas placé sous ton rôle le plus élevé. Choisis-en un autre.
refuse-call-role-powers = { $role } accorde des permissions ou ouvre des salons : je ne le distribue donc pas. Un gestionnaire peut le donner à la main, ou me faire créer un rôle à appeler dans `/belote réglages`.
refuse-call-role-unproven = { $role } ouvre peut-être un salon que je ne vois pas : je ne le distribue donc pas. Un gestionnaire peut le donner à la main, ou me faire créer un rôle à appeler dans `/belote réglages`.
refuse-call-role-unmentionable = Je ne peux pas mentionner { $role }. Dans **Paramètres du serveur → Rôles**, un gestionnaire peut **permettre à tout le monde de mentionner ce rôle**.
refuse-call-role-permission = Sans la permission **Gérer les rôles**, je ne peux ni donner ni retirer { $role }. Un gestionnaire peut le faire à la main, ou m’y autoriser [avec ce lien](<{ $link }>).
refuse-call-role-above-bot = Je ne pourrai donner ou retirer { $role } que si mon propre rôle est placé au-dessus, dans **Paramètres du serveur → Rôles**.
refuse-call-role-create = Il me faut la permission **Gérer les rôles** pour créer un rôle. Accorde-la [avec ce lien](<{ $link }>).
refuse-call-role-too-many = Ce serveur a atteint le nombre de rôles permis par Discord. Supprimes-en un d’abord.
refuse-call-role-two-factor = Ce serveur exige la double authentification pour gérer les rôles, et le compte Discord de mon propriétaire ne l’a pas. Tant qu’il ne l’active pas, un gestionnaire doit s’occuper du rôle à la main.

## Les places libres

tables-title = Places libres
tables-none = Aucune table n’a de place pour toi en ce moment. `/belote jouer` en ouvre une.
tables-lobby = { $channel } · **{ $count ->
        [one] une place libre
       *[other] { $count } places libres
    }**
tables-playing = { $channel } · en cours, { $count ->
        [one] une place
       *[other] { $count } places
    } à demander
tables-more = Et { $count ->
        [one] une autre table.
       *[other] { $count } autres tables.
    }
