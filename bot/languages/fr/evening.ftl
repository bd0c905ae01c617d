command-tournament = concours
command-tournament-about = Les concours du serveur
command-tournament-create = créer
command-tournament-create-about = Ouvrir les inscriptions d’un concours dans ce salon
command-tournament-list = liste
command-tournament-list-about = Retrouver les concours du serveur, et ta table

option-name = nom
option-name-in-tournament-create = Le nom du concours
option-when = quand
option-when-in-tournament-create = « 21h », « vendredi 20h30 »… Sinon, tu appuies sur Commencer
option-format = formule
option-format-in-tournament-create = En équipes (par défaut), ou un nouveau partenaire à chaque manche
option-rounds = manches
option-rounds-in-tournament-create = Le nombre de manches (3 par défaut)
option-deals = donnes
option-deals-in-tournament-create = Les donnes par manche (6 par défaut)
option-rules-in-tournament-create = Les règles (celles du serveur par défaut)
option-duplicate = donnes-identiques
option-duplicate-in-tournament-create = Les mêmes cartes à toutes les tables
option-ranking = classement
option-ranking-in-tournament-create = Aux points (par défaut), ou aux victoires
option-weekly = hebdomadaire
option-weekly-in-tournament-create = Le refaire chaque semaine
option-role = rôle
option-role-in-tournament-create = Un rôle pour les vainqueurs
choice-concours = Concours en équipes
choice-melee = À la mêlée
choice-points = Aux points
choice-wins = Aux victoires

evening-button-join = S’inscrire
evening-button-leave = Se retirer
evening-button-back = Revenir
evening-button-start = Commencer
evening-button-organise = Organiser
evening-button-table = Ma table
evening-button-watch = Regarder
evening-button-standings = Classement
evening-button-deals = Mes donnes
evening-button-export = Exporter
evening-button-part = Défaire l’équipe
evening-button-withdraw = Retirer l’invitation
evening-button-cancel = Annuler…
evening-button-cancel-yes = Annuler le concours
evening-button-cancel-week = Annuler celui-ci
evening-button-cancel-series = Annuler la série
evening-button-end-series = Arrêter la série
evening-button-remove = Retirer
evening-button-no = Retour

evening-concours = 👥 En équipes : choisis ton partenaire, ou on t’en trouve un.
evening-melee = 🔀 À la mêlée : un nouveau partenaire à chaque manche, et chacun ses points.
evening-duplicate = 🃏 En donnes identiques : les mêmes cartes à toutes les tables.
evening-duplicate-ranks = -# En donnes identiques, on classe au pourcentage : l’option **classement** est sans effet.
evening-default-zone = -# Le fuseau horaire du serveur est { $zone }. `/belote réglages` le change.
evening-prize = 🎖️ Les vainqueurs reçoivent le rôle { $role }.
evening-length =
    { $rounds ->
        [one] 1 manche
       *[other] { $rounds } manches
    } de { $deals ->
        [one] 1 donne
       *[other] { $deals } donnes
    }
evening-by-points = classement aux points
evening-by-wins = classement aux victoires, puis à l’écart
evening-by-percentage = classement au pourcentage de donnes gagnées à cartes égales
evening-weekly = chaque semaine
evening-organised-by = organisé par { $name }
evening-starts-at = 🗓️ { $time }
evening-starts-by-hand = Il débute quand l’organisateur appuie sur **Commencer**.
evening-postponed = -# Reporté, car j’étais hors service à l’heure prévue.
evening-signed-up =
    { "**" }{ $count ->
        [one] { $count } inscrit
       *[other] { $count } inscrits
    }**
evening-fewest = Il en faut { $count } pour commencer. Des ordinateurs complètent la dernière table.
evening-full = C’est complet.
evening-invitation = ✉️ { $name } invite { $other }, qui répond avec **S’inscrire**.
evening-more =
    et { $count ->
        [one] 1 autre
       *[other] { $count } autres
    }
evening-computer = Ordinateur
evening-computers =
    🤖 { $count ->
        [one] Ordinateur
       *[other] Ordinateurs
    }

evening-round-name = Manche { $round }
evening-round = **Manche { $round } sur { $rounds }**
evening-round-over = **La manche { $round } sur { $rounds } est terminée.**
evening-next = La suivante commence { $time }.
evening-deserted = Il n’y a plus personne. Si nul ne revient, le concours s’arrête { $time }.
evening-overtime = Le temps est écoulé : les ordinateurs finissent les donnes.
evening-limit = Heure limite : { $time }.
evening-secret = Les cartes sont les mêmes partout : les scores attendent la dernière table.
evening-table = Table { $table }
evening-table-waiting = on s’installe
evening-table-deal = donne { $deal } sur { $deals }
evening-table-done = ✓ terminée
evening-table-voided = résultat annulé
evening-tables-done = Tables terminées : { $done } sur { $count }
evening-hash = Empreinte de la manche { $round } : { $hash }
evening-seed = Graine de la manche { $round } : { $seed }
evening-finished = **Le concours est terminé.**
evening-cancelled = **Le concours est annulé.**
evening-voided = **Un gestionnaire a annulé les résultats de ce concours.**
evening-ended-organiser = Un organisateur y a mis fin.
evening-ended-too-few = Il n’y avait pas assez d’inscrits.
evening-ended-nobody-came = Personne n’est venu jouer.
evening-ended-everybody-gone = Il ne restait personne pour les dernières manches.
evening-ended-place-lost = Je n’avais plus accès à son salon.

evening-standings = **Classement**
evening-no-standings = Il n’y a pas de classement : aucun résultat ne compte pour l’instant.
evening-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
evening-percentage = { $share } %
evening-away = 💤 Un remplaçant a fait la plupart de leurs choix : ils passent après ceux qui ont joué.
evening-made-up = ✳️ Leur manche annulée vaut leur moyenne dans les autres.
evening-all-voided = ✳️ Sans rang : tout ce qu’ils ont joué a été annulé.
evening-no-result = sans résultat
column-voided = manches annulées
evening-withdrawn = 🚪 A quitté le concours avant la fin.
evening-voided-tables = Résultat annulé : { $tables }
evening-round-table = manche { $round }, table { $table }
evening-provisional = Provisoire : cette manche ne compte que pour les tables qui ont fini.
evening-unranked = 🤖 Ordinateurs, hors classement : { $scores }
evening-podium-alt = Le podium de « { $name } ».

evening-call-soon = 🏆 **{ $name }** commence { $time }.
evening-call-round = 🏆 **{ $name }** : la manche { $round } a commencé. Appuie sur **Ma table** !

evening-you-are-in = ✅ **Ton inscription est faite.**
evening-you-will-be-called = Je te mentionne au début de chaque manche : appuie alors sur **Ma table**.
evening-name-a-partner = Tu as un partenaire en tête ? Choisis-le. Sinon, tu en auras un au départ.
evening-choose-partner = Choisir un partenaire
evening-you-invited = Tu as invité **{ $name }**. Dis-lui d’appuyer sur **S’inscrire**, puis **Accepter**.
evening-invited-by = ✉️ **{ $name }** te propose de faire équipe.
evening-your-partner = 👥 Tu fais équipe avec **{ $name }**.
evening-you-are-out = Tu ne participes pas à ce concours.
evening-come-late = Tu peux prendre la place d’un ordinateur dès la prochaine manche.
evening-no-room = Il n’y a pas de place à prendre.
evening-you-dropped = Tu n’as plus de table : tu as manqué une manche entière, ou tu jouais un autre concours.
evening-you-left = Tu as quitté ce concours.
evening-you-barred = Ton exclusion du jeu classé par un gestionnaire t’a fait sortir du concours.
evening-you-removed = Un organisateur a retiré ton inscription à ce concours.
evening-your-table = Tu joues à la **table { $table }**.
evening-your-table-done = Ta table a fini, et d’autres jouent encore.
evening-you-play-next = Tu joues la manche { $round }. Je te mentionne dès qu’elle commence.

evening-watch = Quelle table veux-tu suivre ? Tu ne verras aucune main.
evening-watch-none = Aucune table ne joue en ce moment.
evening-watch-duplicate = On ne regarde pas un concours en donnes identiques : toutes les tables ont les mêmes cartes.
evening-choose-table = Choisir une table
evening-no-round-over = Aucune manche n’est encore terminée.
evening-not-in-round = Tu n’avais pas de table dans cette manche.
evening-list = ### Les concours
evening-link = son message
evening-choose-tournament = Ouvrir un concours

evening-shown-in = Son message est dans { $channel }.
evening-unreachable = ⚠️ Je ne peux pas écrire dans { $channel }. Permets-moi de le voir et d’y envoyer des messages, puis appuies-y sur un bouton du concours. En attendant, les joueurs ont `/belote concours liste`.
evening-is-weekly = Les inscriptions de la semaine suivante s’ouvrent à la fin de celui-ci.
evening-series-goes-on = Celui de la semaine suivante a ses propres inscriptions : voir `/belote concours liste`.
evening-organiser-joins = Pour jouer, un organisateur appuie sur **S’inscrire**, comme tout le monde.
evening-choose-removal = Retirer quelqu’un
evening-already-started = Le concours a déjà commencé.
evening-ask-start = Commencer maintenant, avant l’heure, avec ces { $count } inscrits ?
evening-ask-cancel = Annuler ce concours ? C’est définitif.
evening-ask-cancel-playing = Annuler ce concours ? Ses tables s’arrêtent, et il n’y a pas de podium. C’est définitif.
evening-ask-cancel-weekly = Les inscriptions de la semaine suivante s’ouvrent, sauf si tu annules la série.
evening-ask-last = Arrêter la série hebdomadaire ? Ce concours a bien lieu, et c’est le dernier.
evening-ask-remove = Retirer **{ $name }** ? Cette personne ne pourra plus s’inscrire à ce concours.
evening-ask-remove-playing = Retirer **{ $name }** pour de bon ? Un ordinateur prend sa place, et son nom sort du classement.

evening-refuse-create = Pour créer un concours, il faut la permission Gérer le serveur ou Gérer les événements.
evening-refuse-not-organiser = C’est réservé à l’organisateur, ou à qui a la permission Gérer le serveur ou Gérer les événements.
evening-refuse-none = Ce serveur n’a pas encore de concours. Avec la permission Gérer le serveur ou Gérer les événements, on en ouvre un par `/belote concours créer`.
evening-refuse-not-member = Choisis un membre de ce serveur.
evening-refuse-bot = Un bot ne peut pas être ton partenaire. Sans partenaire, tu en auras un au départ.
