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
evening-button-change = Modifier…
evening-button-announce = 📣 Annoncer
evening-button-pair = Former une équipe…
evening-button-pause = ⏸️ Faire une pause
evening-button-resume = Reprendre
evening-button-time = Jour et heure…
evening-button-no-time = Sans heure fixe
evening-button-keep-time = Garder cet horaire chaque semaine
evening-button-name = Nom…
evening-button-rules = Règles maison…
evening-button-dates = Autres dates…
evening-button-again = Même équipe
evening-button-remove = Retirer
evening-button-no = Retour

evening-concours = 👥 En équipes : choisis ton partenaire, ou on t’en trouve un.
evening-melee = 🔀 À la mêlée : un nouveau partenaire à chaque manche, et chacun ses points.
evening-duplicate = 🃏 En donnes identiques : les mêmes cartes à toutes les tables.
evening-duplicate-ranks = -# En donnes identiques, on classe au pourcentage : l’option **classement** est sans effet.
evening-default-zone = -# Le fuseau horaire du serveur est { $zone }. `/belote réglages` le change.
evening-friendly = 🤝 Amical : { $most } joueurs au plus, sans points de saison ni prix.
evening-regulars = Les habitués, à réinscrire avec **Même équipe** : { $pairs }
evening-prize = 🎖️ Les vainqueurs reçoivent le rôle { $role }.
evening-length =
    { $rounds ->
        [one] 1 manche
       *[other] { $rounds } manches
    } { $deals ->
        [one] d’une donne
       *[other] de { $deals } donnes
    }
evening-by-points = classement aux points
evening-by-wins = classement aux victoires, puis à l’écart
evening-by-percentage = classement au pourcentage de donnes gagnées à cartes égales
evening-weekly = chaque semaine
evening-organised-by = organisé par { $name }
evening-starts-at = 🗓️ { $time }
evening-starts-by-hand = Départ quand l’organisateur appuie sur **Commencer**.
evening-postponed = -# Reporté, car j’étais hors service à l’heure prévue.
evening-signed-up =
    { "**" }{ $count ->
        [one] { $count } inscrit
       *[other] { $count } inscrits
    }**
evening-still-in = **{ $count } en lice**
evening-fewest = Il en faut { $count } pour commencer. Des ordinateurs complètent la dernière table.
evening-full = C’est complet.
evening-invitation = ✉️ { $name } invite { $other }.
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
evening-pause-follows = ⏸️ Une pause suit cette manche.
evening-paused = ⏸️ En pause. Les joueurs seront mentionnés quand l’organisateur lancera la suivante.
evening-lapses = Sinon, le concours prend fin { $time }.
evening-deserted = Il ne reste aucun joueur. Si personne ne revient, le concours s’arrête { $time }.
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
evening-ended-lapsed = Il attendait son organisateur depuis trop longtemps.
evening-ended-place-lost = Je n’avais plus accès à son salon.

evening-standings = **Classement**
evening-leaders = les { $shown } premiers sur { $count }
evening-no-standings = Il n’y a pas de classement : aucun résultat ne compte pour l’instant.
evening-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
evening-percentage = { $share } %
evening-away = 💤 Absence : un ordinateur a fait la plupart des choix, d’où un rang après les présents.
evening-made-up = ✳️ Manche annulée, remplacée par la moyenne des autres.
evening-all-voided = ✳️ Sans rang : toutes les manches jouées ont été annulées.
evening-no-result = sans résultat
evening-withdrawn = 🚪 A quitté le concours avant la fin.
evening-voided-tables = Résultat annulé : { $tables }
evening-round-table = manche { $round }, table { $table }
evening-provisional = Provisoire : dans cette manche, seules comptent les tables qui ont fini.
evening-unranked = 🤖 Ordinateurs, hors classement : { $scores }
evening-podium-alt = Le podium de « { $name } ».

evening-call-soon = 🏆 **{ $name }** commence { $time }.
evening-announcement = 🏆 { $role }, les inscriptions sont ouvertes pour **{ $name }** !
evening-edited = ✏️ Du changement pour **{ $name }** : { $what }. Ton inscription tient toujours.
evening-edited-time = l’horaire
evening-edited-name = le nom
evening-edited-rounds = le nombre de manches
evening-edited-deals = le nombre de donnes
evening-edited-rules = les règles
evening-ping-invited = ✉️ **{ $inviter }** te propose de faire équipe pour **{ $name }**.
evening-ping-paired = 👥 **{ $pair }** font équipe pour **{ $name }**.
evening-ping-parted = 👥 **{ $name }** : l’organisateur a mis ton partenaire dans une autre équipe. Je t’en trouverai un autre.
evening-call-round = 🏆 **{ $name }** : la manche { $round } a commencé. Appuie sur **Ma table** !

evening-you-are-in = ✅ **Ton inscription est faite.**
evening-you-will-be-called = Je te mentionne au début de chaque manche : appuie alors sur **Ma table**.
evening-name-a-partner = Tu as un partenaire en tête ? Choisis-le. Sinon, tu en auras un au départ.
evening-choose-partner = Choisir un partenaire
evening-you-invited = Tu as invité **{ $name }**, qui a reçu une mention.
evening-invited-by = ✉️ **{ $name }** te propose de faire équipe.
evening-your-partner = 👥 Tu fais équipe avec **{ $name }**.
evening-your-usual-partner = D’habitude, tu fais équipe avec **{ $name }**.
evening-you-are-out = Tu ne participes pas à ce concours.
evening-come-late = Tu peux jouer dès la prochaine manche : à la place d’un ordinateur, ou sinon à une nouvelle table avec des ordinateurs.
evening-no-room = Il n’y a pas de place à prendre.
evening-you-dropped = Tu n’as plus de table : tu as manqué une manche entière, ou tu jouais un autre concours.
evening-you-left = Tu as quitté ce concours.
evening-you-barred = Tu ne participes plus à ce concours : un gestionnaire t’a interdit le jeu classé.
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

evening-shown-in = Le concours est affiché dans { $channel }.
evening-unreachable = ⚠️ Je ne peux pas écrire dans { $channel }. Permets-moi de voir ce salon et d’y envoyer des messages, puis appuie là-bas sur un bouton du concours. En attendant, les joueurs ont `/belote concours liste`.
evening-is-weekly = Dès qu’il se termine, les inscriptions s’ouvrent pour la semaine suivante.
evening-series-goes-on = Pour celui de la semaine suivante, voir `/belote concours liste`.
evening-organiser-joins = Pour jouer aussi, appuie sur **S’inscrire** dans son message.
evening-choose-removal = Retirer quelqu’un
evening-announced = ✅ Annoncé à { $role }.
evening-ask-first = **Qui est le premier joueur de l’équipe ?**
evening-ask-second = **Qui fait équipe avec { $name } ?**
evening-pair-how = Si l’un des deux a déjà un partenaire, celui-ci redevient libre. Tous sont prévenus.
evening-pair-playing = L’équipe joue dès la prochaine manche. Quiconque change de partenaire est ensuite classé seul.
evening-choose-entrant = Choisir un joueur
evening-with = avec { $name }
evening-paired = ✅ { $one } et { $other } font équipe.
evening-change-how = Les inscrits gardent leur place, et sont prévenus des changements.
evening-rules-title = Les règles de ce concours
evening-moved-once = L’horaire ne change que pour cette semaine.
evening-count-rounds =
    { $count ->
        [one] 1 manche
       *[other] { $count } manches
    }
evening-count-deals =
    { $count ->
        [one] 1 donne
       *[other] { $count } donnes
    } par manche
evening-form-name = Renommer le concours
evening-form-name-label = Son nom
evening-form-time = Déplacer le concours
evening-form-time-label = Jour et heure (fuseau du serveur)
evening-form-dates = Publier d’autres dates
evening-form-dates-label = Une date par ligne, un concours par date
evening-form-example = vendredi 20h30
evening-published =
    ✅ { $count ->
        [one] 1 autre date est publiée
       *[other] { $count } autres dates sont publiées
    } : voir `/belote concours liste`.
evening-already-started = Le concours a déjà commencé.
evening-ask-start = Commencer maintenant, avant l’heure, avec ces { $count } inscrits ?
evening-ask-cancel = Annuler ce concours ? C’est définitif.
evening-ask-cancel-playing = Annuler ce concours ? Ses tables s’arrêtent, et il n’y a pas de podium. C’est définitif.
evening-ask-cancel-weekly = Les inscriptions de la semaine suivante s’ouvrent, sauf si tu annules la série.
evening-ask-last = Arrêter la série hebdomadaire ? Ce concours a bien lieu, et c’est le dernier.
evening-ask-remove = Retirer **{ $name }** ? Cette personne ne pourra plus s’inscrire à ce concours.
evening-ask-remove-playing = Retirer **{ $name }** pour de bon ? Un ordinateur prend sa place, et son nom sort du classement.

evening-refuse-create = Pour créer un concours qui compte pour la saison, il faut la permission Gérer le serveur ou Gérer les événements. Tout le monde peut en créer un amical.
evening-refuse-not-organiser = C’est réservé à l’organisateur, ou à qui a la permission Gérer le serveur ou Gérer les événements.
evening-refuse-none = Ce serveur n’a pas encore de concours. Ouvres-en un avec `/belote concours créer`.
evening-refuse-not-member = Choisis un membre de ce serveur.
evening-refuse-bot = Un bot ne peut pas être ton partenaire. Sans partenaire, tu en auras un au départ.
refuse-tournament-unknown = Ce concours n’existe plus.
refuse-tournament-cancelled = Ce concours a été annulé.
refuse-tournament-finished = Ce concours est terminé.
refuse-tournament-started = Ce concours a commencé : on ne choisit plus son partenaire.
refuse-tournament-too-many = Un serveur ne peut pas avoir plus de { $most } concours ouverts. Attends la fin de l’un d’eux, ou annules-en un.
refuse-tournament-too-few = Il faut au moins { $fewest } inscrits pour commencer.
refuse-tournament-too-few-free = Il faut au moins { $fewest } inscrits qui ne jouent pas déjà dans un autre concours.
refuse-tournament-full = Ce concours est complet : il compte { $most } places.
refuse-tournament-last-round = C’est la dernière manche : il n’en reste aucune à rejoindre.
refuse-tournament-elsewhere = Tu joues déjà dans un autre concours de ce serveur. Termine-le ou quitte-le d’abord.
refuse-tournament-removed = L’organisateur a retiré ton inscription à ce concours.
refuse-tournament-not-entered = Tu ne participes pas à ce concours.
refuse-tournament-no-such-entrant = { $person } ne participe pas à ce concours.
refuse-tournament-series-moved = Ce concours a pris fin. S’il est toujours hebdomadaire, arrête la série depuis les inscriptions de la semaine prochaine.
refuse-tournament-plan-fixed = Ce concours a commencé : son horaire, son nom, sa durée et ses règles ne changent plus.
refuse-tournament-not-started = Ce concours n’a pas commencé. Pour le retarder, change son horaire.
refuse-tournament-no-more-rounds = C’est la dernière manche : aucune ne la suit.
refuse-tournament-blank-name = Ce nom est vide. Écris au moins un caractère visible.
refuse-tournament-rounds = Un concours compte de 1 à { $most } manches, pas { $count }.
refuse-tournament-deals = Une manche compte de 1 à { $most } donnes, pas { $count }.
refuse-tournament-option = **{ $option }** est sans effet dans ce concours.
refuse-tournament-no-dates = Je ne vois aucune date. Écris-en une par ligne, comme « vendredi 20h30 ».
refuse-tournament-date-taken = Cette date est déjà publiée : { $time }. Aucune n’a été ajoutée.
refuse-tournament-one-place = Il ne reste qu’une place : pas assez pour une équipe.
refuse-announce-elsewhere = Annonce-le depuis son propre salon, { $channel }.
refuse-friendly-prize = Un concours amical n’a pas de prix : ses vainqueurs ne peuvent pas recevoir { $role }. Enlève l’option `rôle`.
refuse-friendly-announce = Un concours amical ne s’annonce pas à un rôle.
refuse-friendly-weekly = Pour un concours hebdomadaire, il faut la permission Gérer le serveur ou Gérer les événements. Enlève l’option `hebdomadaire`.
refuse-friendly-own = Tu as déjà un concours amical ouvert. Attends sa fin, ou annule-le : voir `/belote concours liste`.
refuse-friendly-far = Un concours amical se fixe { $days } jours à l’avance au plus. Cette date est trop loin : { $time }.
refuse-friendly-too-many = Ce serveur a déjà { $most } concours amicaux ouverts. Rejoins-en un avec `/belote concours liste`, ou demande à un gestionnaire d’en annuler un.
refuse-pair-same = Tu as choisi { $person } deux fois. Il faut deux personnes pour une équipe.
refuse-partner-no-usual = Tu n’avais pas de partenaire choisi aux derniers concours de cette série. Appuie sur **S’inscrire**, puis choisis-en un.
refuse-partner-not-coming = { $partner } ne vient pas cette fois. Appuie sur **S’inscrire** pour venir sans partenaire, ou en choisir un autre.
refuse-partner-in-melee = À la mêlée, on change de partenaire à chaque manche : tu n’en choisis pas.
refuse-partner-self = Choisis quelqu’un d’autre que toi.
refuse-partner-taken = { $partner } a déjà un partenaire.
refuse-partner-already = Tu fais déjà équipe avec { $partner }.
refuse-partner-unavailable = { $partner } ne peut pas jouer dans ce concours.
refuse-partner-no-invitation = Cette invitation ne t’attend pas : elle était pour quelqu’un d’autre, a déjà reçu sa réponse ou a été retirée.

refuse-prize-at-stake = Cela peut décider qui gagne { $role } : il faut donc pouvoir donner ce rôle soi-même, avec la permission Gérer les rôles et un rôle placé au-dessus.
prize-withheld = 🎖️ **{ $name }** : je ne peux pas encore transmettre { $role }. Je réessaie toutes les heures.
prize-withheld-no-permission = Il me manque la permission **Gérer les rôles**.
prize-withheld-above-bot = Mon propre rôle doit être placé au-dessus, dans **Paramètres du serveur → Rôles**.
prize-withheld-powers = Il donne désormais des pouvoirs ou ouvre des salons, or un prix doit être purement honorifique.
prize-withheld-organiser = L’organisateur qui l’a choisi n’a plus le droit de le donner. Quelqu’un qui a ce droit peut le remettre à la main.
prize-withheld-two-factor = Ce serveur exige la double authentification pour gérer les rôles. La personne qui m’héberge doit l’activer sur le compte Discord propriétaire du bot.
prize-withheld-refused = Discord a refusé le changement. La personne qui m’héberge en trouvera la raison dans mon journal.
prize-taken-over = 🎖️ Son organisateur ne peut plus donner { $role } : tu prends sa place, et je remettrai ce rôle en ton nom.
prize-reason-given = A gagné le concours « { $name } »
prize-reason-taken = N’est plus vainqueur du dernier concours où ce rôle était en jeu

## Le décompte

match-stopped = 🛑 Cette partie a été arrêtée.

## A tournament's table

fixture-choice = Concours
fixture-unnamed = Concours de belote
fixture-place = Manche { $round } sur { $rounds } · Table { $table }
fixture-duplicate = en donnes identiques
fixture-company = Tu joues avec **{ $partner }**, contre **{ $opponents }**.
fixture-waiting =
    ⏳ On attend { $names }.
    Tes cartes s’afficheront ici dès que la table sera complète, au plus tard { $countdown }.
fixture-stood-down = 🤖 Un ordinateur jouera à ta place jusqu’à ton retour.
fixture-time-limit = À { $time }, les ordinateurs finissent les donnes qui restent.
fixture-overtime = ⌛ Le temps de la manche est écoulé : les ordinateurs finissent les donnes.
fixture-ran-out = ⌛ Le temps de la manche était écoulé : les ordinateurs ont fini les donnes.
fixture-left = 🤖 Tu as quitté le concours : un ordinateur joue à ta place. Pour revenir, réinscris-toi depuis le message du concours.
fixture-removed = L’organisateur a retiré ton nom de ce concours.
fixture-out-left = Tu as quitté le concours. Pour revenir, réinscris-toi depuis son message.
fixture-out-dropped = Tu as manqué toute une manche : tu n’as plus de table. Pour revenir, appuie sur **Ma table** dans le message du concours.
fixture-out-barred = Le jeu classé t’est interdit sur ce serveur : tu ne joues pas les manches suivantes.
fixture-cancelled = 🛑 Le concours a été annulé.
fixture-finished = 🏁 Le concours est terminé.
fixture-rank = { "**" }{ $rank ->
        [1] Tu l’as gagné !
       *[other] Tu finis à la { $rank }e place.
    }**
fixture-last = C’était ta dernière manche. Le classement final tombe quand toutes les tables ont fini.
fixture-next-waits = La manche { $round } commence peu après la fin de la dernière table : tu recevras une mention.
fixture-paused = ⏸️ Il y a une pause avant la manche { $round } : tu recevras une mention à la reprise.
fixture-next-at = La manche { $round } commence { $countdown }.
fixture-next-begun = **La manche { $round } a commencé.**
fixture-next-table = Table suivante
fixture-standings = Classement
fixture-sealed = 🤫 D’autres tables jouent les mêmes cartes : garde-les pour toi. L’analyse et la comparaison s’ouvrent à la fin de la manche.
fixture-secret = Toutes les tables jouent les mêmes cartes : elles restent secrètes jusqu’à la fin de la manche.
fixture-seat-left = Un ordinateur joue cette manche à ta place, et `/belote main` te la rend. Tu restes dans le concours : pour en sortir, ouvre-le dans `/belote concours liste` et appuie sur **Se retirer**.
fixture-no-stop = Une table de concours ne s’arrête pas : la manche attend son résultat. `/belote quitter` laisse ta place à un ordinateur, et l’organisateur peut annuler le concours.
history-occasion = 🏆 { $name } · manche { $round }

## Following one

follow-stop = Ne plus suivre
follow-waiting = Cette table attend ses joueurs. Elle commence au plus tard { $countdown }.
follow-until = En direct jusqu’à { $time }. **Actualiser** prolonge.
follow-stopped = Tu ne suis plus cette table.
follow-again = Suivre à nouveau
follow-refuse-playing = Ta propre table est en cours : `/belote main` l’affiche. Tu pourras en suivre une autre quand elle aura fini.
follow-refuse-table-full = Cette table a déjà ses { $most } spectateurs. Essaie une autre table.
follow-refuse-full = Trop de monde suit des tables en ce moment. Réessaie dans quelques minutes.

## Comparing a duplicate round's tables

button-compare = Comparer
compare-title = Donne { $deal } sur { $deals }, à chaque table
compare-hands = Les jeux de la table { $table }. Les trois dernières cartes de chacun dépendent du preneur.
compare-yours = **Avec les cartes de ton camp** ({ $tables ->
        [one] une table
       *[other] { $tables } tables
    })
compare-north-south = **Avec les cartes de Nord–Sud** ({ $tables ->
        [one] une table
       *[other] { $tables } tables
    })
compare-line = **{ $percent } %** · { $score } · { $pair }
compare-table = Table { $table }
compare-lead = entame { $card }
compare-open = Journal et analyse d’une table…
compare-better = ▲ Plus haut
compare-worse = ▼ Plus bas
compare-refuse-unplayed = Aucune table n’a de résultat pour cette donne.

## The server’s events and the winners’ role, and the permissions that they take

event-name = Concours de belote
event-paused = ⏸️ En pause entre deux manches.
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

## Reading when a tournament starts

refuse-when-unreadable = Je ne comprends pas cette date. Essaie « 21h », « vendredi 20h30 », « le 3 janvier à 20h » ou « dans 30 minutes », à l’heure du serveur.
refuse-when-long = C’est trop long pour un jour et une heure : { $most } caractères au plus, comme « vendredi 20h30 ».
refuse-when-past = Cette heure est déjà passée : { $time }. Choisis-en une à venir, ou précise le jour, comme « demain 21h ».
refuse-when-bygone = Cette date est déjà passée. Choisis-en une à venir, comme « demain 21h ».
refuse-when-far = C’est trop loin : { $days } jours à l’avance au plus.
refuse-when-now = Pour jouer tout de suite, ne donne pas d’heure, et appuie sur **Commencer** quand tout le monde est inscrit.
refuse-when-every = Donne seulement la première date, comme « vendredi 21h », et active l’option `hebdomadaire` pour la répéter.
refuse-when-no-time = Il manque l’heure. Ajoute-la, comme dans « vendredi 21h ».
refuse-when-no-such-time = Cette heure n’existe pas. Écris par exemple « 21h » ou « 20h30 ».
refuse-when-no-such-day = Cette date n’existe pas dans le calendrier.
refuse-when-doubt =
    Cela peut se lire de plusieurs façons. Relance la commande, et choisis dans la liste que propose `quand` :
    { $choices }
refuse-date =
    Rien n’a changé, à cause de « { $text } ».
    { $why }
refuse-date-doubt =
    Cela peut se lire de plusieurs façons. Écris-le de nouveau, plus précisément :
    { $choices }
refuse-when-day-part = Cette heure ne va pas avec ce moment de la journée. Écris par exemple « 21h » ou « 20h30 ».
refuse-when-two-days = Il y a là deux jours différents. N’en garde qu’un.
refuse-when-weekday = Le jour ne correspond pas à la date, qui tombe un { $weekday ->
        [0] lundi
        [1] mardi
        [2] mercredi
        [3] jeudi
        [4] vendredi
        [5] samedi
       *[6] dimanche
    }. Corrige l’un ou l’autre.
refuse-when-skipped = Cette heure n’existe pas : le passage à l’heure d’été la saute. Choisis-en une autre.
