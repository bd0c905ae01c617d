## Boutons

button-partner = Partenaire
button-opponent = Adversaire
button-leave = Quitter
button-deal = Distribuer
button-pass = Passer
button-hand = Ma main
button-refresh = Actualiser
button-back = Je suis de retour
button-resume = Reprendre
button-rematch = Revanche
button-download = Télécharger
button-thread = Ouvrir un fil
button-join = Prendre une place
button-seat = Jouer avec { $name }
button-accept = Accepter
button-decline = Refuser
button-my-seat = Ma place
button-free-seats = Libérer les places
button-stop-match = Arrêter la partie
button-play-on = Continuer

## Avant la première donne

lobby-title = { $name } propose une belote
lobby-rematch = La revanche !
lobby-host = C’est { $name } qui distribue.
lobby-invitation = Prends place ! Des ordinateurs compléteront la table.
lobby-may-be-rated = En l’état, la partie peut être classée : la quitter ou l’arrêter, ce serait alors la perdre
lobby-full = La table est complète : l’hôte peut distribuer.
lobby-missing = ⏳ On attend encore { $names }. { $count ->
        [one] Sa place est gardée
       *[other] Leurs places sont gardées
    } jusqu’à la donne.
lobby-alt = Une table de belote attend ses joueurs : { $seats }.
lobby-free = libre
lobby-held = gardée pour { $name }
lobby-you-deal = **Tu as ta place.** Distribue quand tes amis sont là, ou tout de suite pour jouer avec des ordinateurs. Tes cartes s’afficheront ici.
lobby-wait = **Tu as ta place.** Tes cartes s’afficheront ici quand { $name } distribuera.
lobby-seated = À table : { $names }
lobby-left = Tu as quitté la table.
lobby-closed = Cette table a fermé avant la première donne. `/belote jouer` en ouvre une autre.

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

thread-offer = Il y a déjà une table ici. Tu veux ouvrir la tienne dans un nouveau fil ?
thread-name = Belote · { $name }

## Allées et venues

hand-last-deal = Donne précédente
hand-away = 🤖 Un ordinateur joue à ta place.
hand-rated = Partie classée : la quitter ou l’arrêter, c’est la perdre
hand-no-seat = Tu n’as pas de place à cette table.
hand-dormant = 💤 Discord ne me laisse plus mettre ce message à jour. « Actualiser » montre où en est la table.
nudge = { $name }, à toi de jouer ! L’ordinateur jouera pour toi { $countdown }.
notice-dealt = { $name }, les cartes sont distribuées !
notice-host = { $name }, tu es maintenant l’hôte : appuie sur « Distribuer » quand tout le monde est là.
host-now = 👑 { $name } est maintenant l’hôte.
left-match = Un ordinateur garde ta place. `/belote main` te la rend.
left-aside = La table est mise de côté. `/belote main` la reprend.
left-forfeit = Cette partie est classée : elle compte comme une défaite pour toi.
stopped = La table est arrêtée.
stop-question = **Arrêter pour de bon cette partie classée ?**
stop-costs-you = Elle comptera comme une défaite pour toi, quel que soit le score.
stop-costs-both = Elle comptera comme une défaite pour toi **et pour { $names }**, quel que soit le score. Avec `/belote quitter`, la défaite ne compte que pour toi.
stop-costs-leavers = Elle comptera comme une défaite pour qui l’avait quittée ({ $names }), et pour personne d’autre.
stop-costs-nobody = Elle ne comptera pour personne.
stop-cancelled = Tu n’as pas arrêté la partie.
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

which-hand = Tu as plusieurs parties. Laquelle ?
which-leave = Quelle table veux-tu quitter ?
which-stop = Quelle table veux-tu arrêter pour de bon ?
choice-lobby = En attente
choice-playing = En cours
choice-aside = De côté
choice-daily = Défi du jour
choice-watch = Partie d’ordinateurs

join-which = Avec qui veux-tu faire équipe ?
join-request = { $host }, { $name } aimerait remplacer { $computer } à la prochaine donne.
join-asked = La demande est envoyée. Si l’hôte accepte, tes cartes s’afficheront ici à la prochaine donne.
join-waiting = **C’est d’accord !** Tes cartes s’afficheront ici à la prochaine donne.
join-too-late = La partie s’est terminée avant ta première donne. « Revanche » te garde ta place pour la suivante.
join-over = Cette partie est finie, et tu n’y as pas de place. `/belote jouer` ouvre une table.
join-aside = Cette table est mise de côté. Personne ne peut y entrer avant que ses joueurs la reprennent.
join-overtaken = La place que tu demandais n’est plus disponible.
join-refused = L’hôte a dit non cette fois. Tu pourras redemander à la prochaine donne.
join-accepted = ✅ { $name } a obtenu une place.
join-declined = { $name } n’a pas obtenu la place demandée.
join-lapsed = Cette demande de place n’est plus valable.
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
refuse-not-over = Cette partie n’est pas terminée.
refuse-rematch-dealt-room = La revanche a déjà commencé sans toi, dans { $channel }. Appuie là-bas sur « Prendre une place » pour entrer à la prochaine donne.
refuse-rematch-dealt = La revanche a déjà commencé sans toi, dans { $channel }. `/belote jouer` ouvre une autre table.
refuse-not-your-rematch = La revanche est pour les quatre joueurs de la partie. `/belote jouer` ouvre ta propre table.
refuse-nothing-played = Rien n’a été joué dans cette partie.
refuse-still-secret = Ces donnes restent secrètes jusqu’à la clôture du défi pour tout le monde, { $countdown }.
refuse-stale = Le jeu a avancé entre-temps : ce clic n’a rien changé.
refuse-out-of-turn = Ce n’est pas encore ton tour.
refuse-no-tutor = Pas de tuteur dans le défi du jour, ni dans une partie classée.
refuse-no-game = Tu n’as aucune partie en cours ici. `/belote jouer` en ouvre une.
refuse-no-table = Tu n’es à aucune table ici. `/belote jouer` en ouvre une.
refuse-no-such-table = Cette table n’existe plus. `/belote jouer` en ouvre une autre.
refuse-damaged = Cette partie est illisible, et a été mise de côté. Préviens la personne qui héberge le bot.
refuse-channel-taken = Une autre table vient de s’ouvrir ici. Réessaie : je te proposerai un fil.
refuse-no-thread = Je ne peux pas ouvrir de fil ici. Essaie dans un autre salon textuel.
refuse-locked = Ce fil est verrouillé. Essaie dans un autre salon.
refuse-target = L’objectif doit être compris entre { $least } et { $most }.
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
       *[other] annonce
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
