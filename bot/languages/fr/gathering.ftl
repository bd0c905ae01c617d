## Les invitations, et la partie amicale

option-partner-in-start = Inviter ton partenaire : sa place est gardée
option-opponent = adversaire
option-opponent-in-start = Inviter un adversaire
option-other-opponent = autre-adversaire
option-other-opponent-in-start = Inviter un second adversaire
option-friendly = amicale
option-friendly-in-start = Une partie amicale, sans effet sur les cotes

terms-friendly = partie amicale
thread-offer-guests = J’y inviterai { $names }.
notice-invitation = { $names }, { $count ->
        [one] { $host } t’a proposé une place à cette table de belote ! Sauf refus, elle est gardée
       *[other] { $host } vous a proposé des places à cette table de belote ! Sauf refus, elles sont gardées
    } jusqu’à la donne.
notice-invitation-lapsed = Cette invitation n’est plus valable : la table ne garde plus de place.
invitation-declined = Tu as décliné l’invitation : ta place est libre pour quelqu’un d’autre.
lobby-declined = Ce sera sans { $names }.

refuse-invite-self = Tu as déjà ta place à ta propre table. Invite quelqu’un d’autre, ou personne.
refuse-invite-bot = { $name } est un bot : on ne peut pas l’inviter. Laisse la place libre, un ordinateur la prendra.
refuse-invite-twice = Tu as invité { $name } deux fois, et personne n’a deux places.
refuse-invite-outsider = { $name } n’est pas sur ce serveur : on ne peut pas l’inviter.
refuse-invite-unseen = { $name } ne voit pas ce salon. Ouvre la table dans un salon que vous avez en commun.
refuse-invite-busy = { $name } est en pleine partie avec d’autres joueurs. Attends la fin, ou commence sans l’inviter.
refuse-invite-in-dm = Personne d’autre ne voit cette conversation. Pour inviter { $name }, ouvre la table là où vous êtes ensemble.
refuse-not-invited = Aucune place n’est gardée pour toi ici. S’il en reste une, appuie sur « Partenaire » ou « Adversaire ».
refuse-decline-seated = Tu as déjà ta place. « Quitter » la libère.
refuse-invitation-dealt = La partie a commencé sans toi. Appuie sur « Prendre une place », à la table, pour entrer à la prochaine donne.
refuse-seat-invited = Cette place est gardée pour une personne invitée. L’hôte, { $host }, peut la libérer.

## Les outils de l’hôte

button-host = Hôte…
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

lobby-teams = 🎲 { $first } contre { $second }.
lobby-computer = un ordinateur
lobby-computers = deux ordinateurs
lobby-drawn = 🎲 Les équipes ont été tirées au sort{ $count ->
        [one] .
       *[other] , { $count } fois.
    }
lobby-anyone-deals = 💤 { $name } ne répond plus : **tout joueur assis peut distribuer.**
lobby-waits = Cette table attend jusqu’à { $time }.
lobby-calls-back = Ses joueurs seront rappelés quand elle sera complète.
lobby-you-may-deal = **Tu as ta place.** { $name } ne répond plus : tu peux distribuer. Tes cartes s’afficheront ici.
lobby-removed = L’hôte t’a retiré ta place à cette table. `/belote jouer` ouvre la tienne.

refuse-host-tools = Ces outils sont ceux de l’hôte, { $host }.
refuse-removed = L’hôte t’a retiré ta place à cette table. `/belote jouer` ouvre la tienne.
refuse-not-in-lobby = Cette personne n’est plus à la table.
refuse-draw-alone = Il n’y a que toi à table : rien à tirer au sort.

## Les appels

option-call-role = rôle-à-appeler
option-call-role-in-settings = Le rôle qu’une table peut appeler
settings-call-role = Rôle des appels aux joueurs : { $value }
settings-no-role = **aucun**
call-role-name = Joueurs de belote
button-create-call-role = 🔔 Créer un rôle à appeler
button-no-call-role = Supprimer les appels
button-player-calls = 🔔 Notifications
button-calls-on = 🔔 M’appeler pour jouer
button-calls-off = 🔕 Ne plus m’appeler
button-here = Je suis là

notice-call = { $role }, cette table de belote cherche des joueurs !
notice-call-over = Cette table ne cherche plus de joueurs. `/belote tables` montre les places libres.
notice-full = { $names }, la table est complète ! { $count ->
        [one] Reviens prendre tes cartes.
       *[other] Revenez prendre vos cartes.
    }
calls-on = 🔔 Tu as le rôle { $role } : tu reçois une mention quand une table cherche des joueurs.
calls-off = 🔕 Tu ne reçois pas de mention quand une table cherche des joueurs. Le rôle { $role } sert à cela.

refuse-call-no-room = Toutes les places sont prises ou gardées : il n’y a personne à appeler.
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

command-tables = tables
command-tables-about = Trouver une place libre sur ce serveur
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
