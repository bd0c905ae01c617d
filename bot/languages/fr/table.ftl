column-voided = manches annulées
column-rank = rang
column-player = joueur
column-username = pseudo
column-points = points
column-rating = cote
column-played = joués
column-wins = victoires
column-margin = écart
column-rounds = manches
column-percentage = pourcentage
column-partner = partenaire
column-away = absent

# Le nom de cette langue pour Babel, qui fournit les noms des mois.
date-locale = fr
date-day = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
date-month = { $month } { $year }
date-time = { $hour } h { $minute }
board-removed = Un gestionnaire a retiré ton nom des classements de ce serveur. Tes résultats sont conservés, mais sans rang.
rating-voided = 🚫 Un gestionnaire a annulé cette partie : elle ne compte ni pour les cotes ni dans les stats.
demo-viewer = Tu es
demo-place = Salon ou fil
# Les phrases toutes faites. Chacune est un bouton et une bulle : courte, sans carte ni couleur.
remark-well-played = Bien joué !
remark-thanks = Merci
remark-sorry = Désolé
remark-said = { $name } dit « { $words } ».

refuse-remark-late = Les phrases se disent pendant le décompte de ta table : en cours de donne, elles pourraient passer pour un signe.
refuse-remark-enough = Tu as dit tes { $most } phrases pour ce décompte.
rating-partial = Les joueurs n’ont pas joué toute la partie eux-mêmes : le résultat compte en proportion.
rating-newcomer = Contre un adversaire qui a peu de parties classées, le résultat compte moins.

## Boutons

button-pass = Passer
button-hand = Ma main
button-refresh = Actualiser
button-back = Je suis de retour
button-resume = Reprendre
button-download = Télécharger
button-join = Prendre une place
button-accept = Accepter
button-decline = Refuser
button-free-seats = Libérer les places

## Avant la première donne

terms-target = en { $target }
terms-declarations = avec annonces
terms-no-declarations = sans annonces
terms-undertrump = sous-coupe obligatoire
terms-no-undertrump = sous-coupe facultative
terms-level = ordinateurs : { $level }
terms-rated = partie classée
terms-unrated = partie amicale
fair-hash = Empreinte du mélange : { $hash }
fair-seed = Graine : { $seed }
thread-name = Belote · { $name }

## Allées et venues

hand-last-deal = Donne précédente
hand-no-seat = Tu n’as pas de place à cette table.
hand-dormant = 💤 Discord ne me laisse plus mettre ce message à jour. « Actualiser » montre où en est la table.
nudge = { $name }, à toi de jouer ! L’ordinateur jouera pour toi { $countdown }.
notice-dealt = { $name }, les cartes sont distribuées !
notice-host = { $name }, tu es maintenant l’hôte : appuie sur « Distribuer » quand tout le monde est là.
host-now = 👑 { $name } est maintenant l’hôte.
left-match = Un ordinateur garde ta place. `/belote main` te la rend.
stopped = La table est arrêtée.
match-left = 🏳️ { $names } { $count ->
        [one] a quitté la partie, et la perd
       *[other] ont quitté la partie, et la perdent
    } par forfait.
match-given-up = 🏳️ { $name } a abandonné la partie.
match-won-by-forfeit = { $names } gagnent par forfait, quel que soit le score.
match-earn-the-win = Aucune donne n’a été jouée : il faut finir la partie pour que la victoire compte, et seulement dans les stats.
match-earned-so-far = Seules les donnes jouées avant ce forfait font monter la cote.
match-won-ahead = La partie n’a pas repris : { $names } gagnent au score.
refuse-forfeited = Tu as perdu cette partie par forfait : seule l’autre équipe peut la reprendre.
match-rating = { $name } : cote **{ $rating }** ({ $change })
rating-repeat = Même résultat contre le même adversaire en 24 h : il compte moins.
rating-away = Un ordinateur tenait sa place à l’arrêt de la partie : aucun gain.
rating-stand-in = L’ordinateur a joué la plupart de ses coups : aucun gain.
rating-unplayed = Aucune donne jouée en entier contre un adversaire présent : cette victoire ne compte pas.
join-request = { $host }, { $name } aimerait remplacer { $computer } à la prochaine donne.
join-accepted = ✅ { $name } a obtenu une place.
join-declined = { $name } n’a pas obtenu la place demandée.
join-coming = { $name } remplace { $computer } à la prochaine donne.

download = La partie, à raison d’une donne par ligne. `belote analyse` lit ce fichier, et `belote verify` en vérifie les donnes.

## Refus

refuse-stranger = Tu n’as pas de place à cette table. Prends-en une s’il en reste, ou ouvre ta table avec `/belote jouer`.
refuse-table-full = Toutes les places sont prises. `/belote jouer` ouvre une autre table.
refuse-side-full = Ce camp est complet : essaie l’autre.
refuse-seat-held = Cette place est gardée pour un joueur de la partie précédente. L’hôte, { $host }, peut la libérer.
refuse-seat-taken = Quelqu’un vient de prendre cette place.
refuse-no-newcomers = Cette partie n’accueille plus de nouveaux joueurs. `/belote jouer` ouvre une autre table.
refuse-rated-seats = Cette partie est classée : personne n’y entre en cours de route. `/belote jouer` ouvre une autre table.
refuse-one-seat = Tu as déjà une place dans cette partie. « Ma main » affiche tes cartes.
refuse-already-asked = Tu as déjà demandé. Tu pourras redemander à la prochaine donne.
refuse-request-gone = Cette demande n’est plus valable.
refuse-host-seated = Tu es l’hôte, et tu as déjà ta place. Appuie sur « Distribuer » quand tout le monde est là.
refuse-host-deals = C’est à l’hôte, { $host }, de distribuer.
refuse-host-frees = C’est à l’hôte, { $host }, de libérer les places gardées.
refuse-host-stops = Seuls l’hôte, { $host }, et les modérateurs peuvent arrêter cette table.
refuse-host-admits = C’est à l’hôte, { $host }, de répondre.
refuse-already-dealt = Les cartes sont déjà distribuées.
refuse-not-dealt = Les cartes ne sont pas encore distribuées.
refuse-ended = Cette table est fermée. `/belote jouer` en ouvre une autre.
refuse-aside = Cette table est mise de côté. Appuie sur « Reprendre » pour continuer.
refuse-nobody-playing = Tu entres à la prochaine donne, et les joueurs de celle-ci sont partis. Attends leur retour, ou libère la place avec `/belote quitter`.
refuse-expired = Ce défi est clos. `/belote défi` lance celui d’aujourd’hui.
refuse-still-secret = Ces donnes restent secrètes jusqu’à leur clôture pour tout le monde, { $countdown }.
refuse-stale = Le jeu a avancé entre-temps : ce clic n’a rien changé.
refuse-out-of-turn = Ce n’est pas encore ton tour.
refuse-no-such-table = Cette table n’existe plus. `/belote jouer` en ouvre une autre.
refuse-damaged = Cette partie est illisible, et a été mise de côté. Préviens la personne qui héberge le bot.
refuse-channel-taken = Une autre table vient de s’ouvrir ici. Réessaie : je te proposerai un fil.
refuse-no-thread = Je ne peux pas ouvrir de fil ici. Essaie dans un autre salon textuel.
refuse-locked = Ce fil est verrouillé. Essaie dans un autre salon.
refuse-permissions = Il me manque { $count ->
        [one] une permission
       *[other] des permissions
    } dans ce salon : **{ $names }**. Un gestionnaire du serveur peut me { $count ->
        [one] l’accorder
       *[other] les accorder
    }.
refuse-dm = Il faut un serveur pour cela : va sur un serveur où je suis, ou [ajoute-moi au tien](<{ $link }>). Ici, tu peux jouer avec `/belote jouer`.
refuse-unknown-button = Ce bouton ne fonctionne plus. `/belote main` te ramène à ta partie.
refuse-database = L’enregistrement a échoué, donc rien n’a changé. Réessaie dans un instant.
refuse-discord = Discord n’a pas bien répondu. Réessaie, ou utilise `/belote main`.
refuse-fault = J’ai eu un problème. Ta partie est intacte : réessaie, ou utilise `/belote main`.

breach-deal-over = Cette donne est finie.
breach-bid-expected = Les enchères ne sont pas finies : { $game ->
        [turned-card] prends
       *[other] enchéris
    } ou passe.
breach-card-expected = Les enchères sont finies : joue une carte.
breach-turned-suit-only = Au premier tour, on ne peut prendre que dans la couleur de la retourne.
breach-another-suit-only = Au second tour, il faut choisir une autre couleur.
breach-not-in-hand = Cette carte n’est pas dans ta main.
breach-must-follow = Tu dois fournir la couleur demandée.
breach-must-raise = On joue atout : tu dois monter.
breach-must-trump = Tu n’as pas la couleur demandée : tu dois couper.
breach-must-overtrump = Le pli est coupé : tu dois surcouper.
breach-must-undertrump = Tu dois mettre un atout, même trop petit pour gagner.

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-attach-files = Joindre des fichiers
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-create-public-threads = Créer des fils publics

## Classements

board-previous = Précédent
board-next = Suivant
board-page = Page { $page } sur { $pages }

## Les invitations, et la partie amicale

notice-invitation = { $names }, { $count ->
        [one] { $host } t’a proposé une place à cette table de belote ! Sauf refus, elle est gardée
       *[other] { $host } vous a proposé des places à cette table de belote ! Sauf refus, elles sont gardées
    } jusqu’à la donne.
notice-invitation-lapsed = Cette invitation n’est plus valable : la table ne garde plus de place.
refuse-not-invited = Aucune place n’est gardée pour toi ici. S’il en reste une, appuie sur « Partenaire » ou « Adversaire ».
refuse-decline-seated = Tu as déjà ta place. « Quitter » la libère.
refuse-invitation-dealt = La partie a commencé sans toi. Appuie sur « Prendre une place », à la table, pour entrer à la prochaine donne.
refuse-seat-invited = Cette place est gardée pour une personne invitée. L’hôte, { $host }, peut la libérer.

## Les outils de l’hôte

refuse-host-tools = Ces outils sont ceux de l’hôte, { $host }.
refuse-removed = L’hôte t’a retiré ta place à cette table. `/belote jouer` ouvre la tienne.
refuse-not-in-lobby = Cette personne n’est plus à la table.
refuse-draw-alone = Il n’y a que toi à table : rien à tirer au sort.

## Les appels

button-player-calls = 🔔 Notifications
button-here = Je suis là

notice-call = { $role }, cette table de belote cherche des joueurs !
notice-call-over = Cette table ne cherche plus de joueurs. `/belote tables` montre les places libres.
notice-full = { $names }, la table est complète ! { $count ->
        [one] Reviens prendre tes cartes.
       *[other] Revenez prendre vos cartes.
    }

refuse-call-no-room = Toutes les places sont prises ou gardées : il n’y a personne à appeler.

## Les réglages d’un serveur

refuse-not-manager = Il faut la permission Gérer le serveur pour cela. `/belote préférences` règle ta propre langue et ton jeu de cartes.

## Les tables en message privé, en groupe, et sur un serveur qui n’a pas ajouté le bot

button-show-table = Voir la table
table-here = Ici
table-followed = En direct jusqu’à { $time }. Un appui ici le prolonge.
table-resting = 💤 Discord ne me laisse plus mettre cette table à jour. « Voir la table » montre où elle en est.
table-hidden = Personne d’autre ne voit cette table, ni ne peut s’y asseoir : il te manque ici la permission Utiliser des applications externes.

## A tournament's table

fixture-agreement = 🤝 Ta table de concours, comme toutes les autres : **{ $terms }**.

## Ce qu’une personne, un serveur et tout le monde peuvent demander au bot

refuse-full-house = Toutes les tables de la maison sont prises. Les parties en cours continuent : réessaie dans quelques minutes.
refuse-warming-up = Les ordinateurs s’échauffent encore. Réessaie dans une minute.
refuse-too-fast = Doucement ! Laisse-moi quelques secondes, puis réessaie.

## The server’s events and the winners’ role, and the permissions that they take

optional-no-events = Sans la permission **Créer des événements**, je ne peux pas annoncer les concours dans les événements du serveur.
optional-no-roles = Sans la permission **Gérer les rôles**, je ne peux pas donner de rôle aux vainqueurs d’un concours.
optional-how = C’est facultatif. Une personne qui gère le serveur peut l’autoriser sur mon rôle, ou [avec ce lien](<{ $link }>).

## Donne suivante, et Tout à moi

next-deal-when-ready = La donne suivante attend { $names }.
next-deal-awaits = La donne suivante arrive, plus tôt si { $names } { $count ->
        [one] la demande
       *[other] la demandent
    } aussi.
all-mine-yours = ✋ **Le reste est à toi.**
all-mine-theirs = ✋ **Le reste est pour { $name }.**
refuse-not-all-mine = Tes cartes ne prouvent pas que tu fais tous les plis restants : continue à jouer.

## L’appel, et le jeu du partenaire

button-agreement = Ton appel et ton partenaire

## Ce qui vaut à une table

agreement-call = { $call ->
       *[direct] appel direct
        [indirect] appel indirect
        [none] sans appel
    }
agreement-book = { $call }, ton partenaire joue classique
agreement-free = { $call }, ton partenaire joue librement
agreement-reminder = 🤝 Cette donne : { $terms }
agreement-in-force = 🤝 { $channel }, donne { $deal } : **{ $terms }**.
agreement-for-all = 🤝 Ton défi, comme celui de tous : **{ $terms }**.
terms-opponents = adversaires : { $level }

## Là où une table ne peut pas s’ouvrir

refuse-no-bot = Pour cela, il faut m’ajouter à ce serveur. Une personne qui le gère peut [le faire avec ce lien](<{ $link }>). En attendant, tu peux jouer avec `/belote jouer`.
refuse-private-thread = Je ne suis pas dans ce fil privé : je ne peux donc pas y afficher de table. Mentionne { $bot } dans un message ici pour m’y ajouter, puis réessaie.
refuse-one-table = Il y a déjà une table ici, et je ne peux pas ouvrir de fil pour une deuxième. Essaie un salon textuel.
refuse-many-threads = Ce serveur a atteint le nombre de fils actifs que Discord autorise. Essaie un autre salon, ou ferme un fil.
permission-connect = Se connecter

## Pourquoi une table a été mise de côté ou fermée

obstacle-gone = Le salon de la table a été supprimé, ou j’ai été retiré du serveur.
obstacle-no-access = J’ai perdu l’accès au salon de la table (dans un fil privé, mentionne-moi pour m’y rajouter). Une personne qui gère le serveur peut voir pourquoi avec `/belote vérifier`.
obstacle-no-permission = J’ai perdu une permission dans le salon de la table. Une personne qui gère le serveur peut voir laquelle avec `/belote vérifier`.
obstacle-locked = Le fil de la table a été verrouillé.

## Quand Discord juge un fichier invalide ou trop lourd

no-pictures-rejected = Pas d’images : Discord en a rejeté une. Je réessaierai plus tard.
refuse-download-rejected = Je ne peux pas envoyer le fichier : Discord le juge invalide ou trop lourd. Rien n’est perdu, réessaie plus tard.

## A rated match that is aside

aside-both-teams = La partie est classée : elle ne reprend qu’au retour des deux équipes.
aside-waiting = ⏳ **Cette partie classée attend les deux équipes.** { $names } { $count ->
        [one] a
       *[other] ont
    } appelé { $others }. La partie reprend si l’autre équipe arrive avant le { $time } ; ensuite, appuie de nouveau sur « Reprendre ».
aside-stops = Sans reprise, la partie s’arrête le { $date }. Si une équipe est menée, elle perd.
aside-settled = Les cotes changeront dès que la partie sera finie ou arrêtée, et le { $date } au plus tard.
aside-forfeit = Sans réponse avant le { $date }, c’est un forfait pour { $names }.
notice-resume = { $names }, { $name } aimerait reprendre votre partie classée.
nudge-aside = { $name }, à toi de jouer ! La table sera mise de côté { $countdown }.
match-not-back = 🏳️ L’appel à reprendre la partie est resté sans réponse du côté de { $names }.
