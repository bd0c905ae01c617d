## The server’s events and the winners’ role, and the permissions that they take

optional-no-events = Sans la permission **Créer des événements**, je ne peux pas annoncer les concours dans les événements du serveur.
optional-no-roles = Sans la permission **Gérer les rôles**, je ne peux pas donner de rôle aux vainqueurs d’un concours.
optional-how = C’est facultatif. Une personne qui gère le serveur peut l’autoriser sur mon rôle, ou [avec ce lien](<{ $link }>).
optional-all-held = Je peux aussi annoncer les concours dans les événements du serveur, et donner aux vainqueurs un rôle placé sous le mien.

event-name = Concours de belote
event-about = Concours de belote : { $rounds ->
        [one] une manche
       *[other] { $rounds } manches
    } { $deals ->
        [one] d’une donne
       *[other] de { $deals } donnes
    }. Pour jouer, inscris-toi dans { $channel } : te dire intéressé ici ne suffit pas.

prize-above-bot = Je ne pourrai donner { $role } que si mon propre rôle est placé au-dessus, dans **Paramètres du serveur → Rôles**.
prize-deleted = Le rôle des vainqueurs a été supprimé : ils n’en recevront pas.
refuse-prize-unknown = Ce rôle n’existe pas sur ce serveur.
refuse-prize-everyone = Tout le monde a déjà ce rôle. Choisis-en un autre pour les vainqueurs.
refuse-prize-managed = { $role } est géré par Discord ou par une application : personne ne peut le donner. Choisis-en un autre.
refuse-prize-not-allowed = Il faut la permission Gérer les rôles pour choisir le rôle des vainqueurs.
refuse-prize-too-high = Tu ne pourrais pas donner { $role } toi-même : il n’est pas placé sous ton rôle le plus élevé. Choisis-en un autre.
refuse-prize-powers = { $role } donne des pouvoirs ou ouvre des salons, et n’importe qui peut gagner : je ne le donnerai pas. Choisis un rôle purement honorifique.
