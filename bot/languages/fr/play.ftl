button-tutor-locked = 🔒 Tuteur
tutor-locked = Cette partie est classée, car il y a des membres dans les deux équipes : personne n’a donc de tuteur. Pour l’avoir contre des amis, active l’option **tuteur** de `/belote jouer` : la partie sera amicale. En attendant, il y a `/belote règles` et `/belote apprendre`.
barred-plays-unrated = Un gestionnaire t’a interdit le jeu classé sur ce serveur : tes parties sont donc amicales, pour toute la table. Je ne dis pas pourquoi aux autres.

## Les enchères des ordinateurs

system-title = Les enchères des ordinateurs
system-count = **Compte** { $base }, plus { $trump } par atout, { $jack } de plus pour le valet, { $nine } pour le neuf et { $ace } par as à côté.
system-open = **Ouvre** dès un compte de { $least }, avec { $fewest } atouts dont le valet ou le neuf, ou { $long } quelconques. Dis ton compte moins { $reserve }, mais au moins { $opening } ({ $strong } avec valet et neuf). Un saut montre donc plus.
system-open-low = **Ouvre** dès un compte de { $least }, avec { $fewest } atouts dont le valet ou le neuf, ou { $long } quelconques. Ici l’enchère ne se marque pas : dis le moins possible, et jamais capot.
system-raise = **Soutiens** { $scored ->
        [yes] ton partenaire une fois. Ajoute
       *[no] seulement pour passer devant les adversaires. Compte alors
    } { $jack } pour le valet, { $nine } pour le neuf second, { $fit } pour { $fewest } atouts, { $ace } par as à côté.
system-belote = **La belote** compte { $belote }{ $declarations ->
        [on] , et les annonces { $share ->
            [2] la moitié
           *[other] 1/{ $share }
        } de leurs points, en dizaines entières
       *[off] {""}
    }.
system-tricks-only = **Ici, seuls les plis font le contrat :** ne compte ni belote ni annonces.
system-compete = **Remonte** de { $step } en { $step }, jusqu’à ton compte plus ce qu’a montré ton partenaire. Ne prends jamais l’atout adverse.
system-double = **{ $game ->
        [coinche] Coinche
       *[contree] Contre
    }** avec { $tricks } plis d’atout (valet, neuf second, as troisième), { $more } si le contrat est sous { $high }, un seul face à un capot. { $game ->
        [coinche] Surcoinche
       *[contree] Surcontre
    } avec { $surplus } de marge.
button-system-cases = Cas particuliers ›
button-system-basics = ‹ L’essentiel
system-cases-title = Enchères : cas particuliers
system-no-suit = **Sans atout :** compte { $base }, plus { $top } par as et { $second } par dix second. Il faut { $fewest } as, et pas plus de { $longest } cartes par couleur. Soutiens de { $top } par as, et { $game ->
        [coinche] coinche
       *[contree] contre
    } avec { $tricks } de ces cartes ({ $more } si le contrat est sous { $high }). **Tout atout :** de même avec valets et neuf.
system-declared-tricks = **En défense,** { $points } d’annonces valent { $tricks } plis.
system-high-bids = **Au-delà de { $usual },** n’ajoute que belote et annonces.
system-capot = **Capot :** sans perdante, ou avec une seule si ton partenaire a monté de { $raised }. Ton partenaire le tente aussi dès { $count } à deux, s’il voit les huit plis.
system-score = **En fin de partie,** ne dépasse pas l’enchère qui la gagne. Dernier à parler sur un contrat qui te la ferait perdre, surenchéris ou { $game ->
        [coinche] coinche
       *[contree] contre
    }.
system-levels = Le niveau Moyen enchérit ainsi. Ton partenaire, en jeu classique, peut s’en écarter de { $step } ou { $twice }, et davantage si la donne peut finir la partie. En jeu libre, il en juge lui-même, comme Difficile et Expert. Facile ignore tout cela.

## Le lexique. Vrai avec toutes les règles : ce qu’une option change est dit dans les règles.
## Un mot en gras est un mot expliqué : tests/bot/features/course/test_words.py y cherche ceux du tuteur.

button-glossary = Le sens des mots
button-glossary-play = Le jeu
button-glossary-tactics = La tactique
button-glossary-bidding = Les enchères
button-glossary-count = La marque
glossary-play =
    - **Donne** : huit plis, puis le décompte. Le **donneur** distribue.
    - **Pli** : une carte de chaque joueur. La plus forte remporte les quatre.
    - **Entame** : la première carte d’un pli. Qui **a la main** entame.
    - **Fournir** : jouer la **couleur demandée**, celle de l’entame.
    - **Atout** : la couleur qui bat les autres.
    - **Couper** : jouer atout faute de fournir.
    - **Monter** : jouer plus fort. **Surcouper** : couper plus fort qu’un autre.
    - **Sous-couper** (**pisser**) : couper d’un atout trop petit pour gagner.
    - **Se défausser** : ni fournir ni couper.
    - **Maître** : celui qui tient le pli. Une carte **maîtresse** est la plus forte qui reste dans sa couleur.
glossary-tactics =
    - **Charger** : mettre des points sur le pli de son partenaire.
    - **Tirer**, **encaisser** : jouer une carte maîtresse. Un **tour d’atout** fait **tomber** ceux des autres.
    - **Affranchir** : rendre une carte maîtresse, en faisant tomber les plus fortes.
    - **Sec**, **sèche** : seule de sa couleur en main. **Second**, **troisième** : avec une ou deux autres.
    - **Garde** : une petite carte qui en protège une grosse, ou qui évite le capot.
    - **À côté** : hors atout.
    - **Perdante** : elle ne fera pas de pli.
    - **Appel** : une petite défausse qui demande sa couleur (**direct**), ou l’autre rouge ou noire (**indirect**).
    - **Retour** : rejouer la couleur de son partenaire.
glossary-bidding =
    - **Prendre** : choisir l’atout, et ramasser la **retourne**, la carte visible. Sinon, on **passe**.
    - **Preneurs** : l’équipe qui a un **contrat** à remplir. L’autre est la **défense**.
    - **Contrée**, **coinche** : la belote aux enchères.
    - **Enchère** : un atout, et des points promis. **Ouvrir** : faire la première.
    - **Soutenir**, **relancer** : monter dans l’atout de son partenaire. **Saut** : une enchère plus haute qu’il ne faut.
    - **Contrer**, **coincher** : parier sur la chute, pour un enjeu plus gros. **Surcontrer**, **surcoincher** : l’augmenter encore.
    - **Sans atout** : personne ne coupe, les as sont maîtres. **Tout atout** : de même, avec les valets.
    - **Convention** : un usage entre partenaires.
glossary-count =
    - **Chuter**, être **dedans** : rater son contrat.
    - **Litige** : à égalité, les points des preneurs sont remis en jeu.
    - **Dix de der** : 10 points au dernier pli.
    - **Capot** : les huit plis à la même équipe.
    - **Belote**, **rebelote** : le roi et la dame d’atout.
    - **Annonce** : des cartes qui valent des points en main. **Tierce**, **quarte**, **quinte** : trois, quatre ou cinq à la suite dans une couleur. **Carré** : quatre de même hauteur.
    - **Points faits** : ceux des cartes. **Points annoncés** : ceux de l’enchère.
    - **Écart** : ton score moins le leur.
    - **Partie classée** : elle change ta **cote**, qui mesure ta force.

rules-title = Les règles

rules-bidding-title = La prise
rules-pack = Le jeu a 32 cartes, du 7 à l’as.
rules-clockwise = Deux équipes, partenaires face à face. On joue dans le sens des aiguilles d’une montre, en commençant après le donneur.
rules-anticlockwise = Deux équipes, partenaires face à face. On joue dans le sens inverse des aiguilles d’une montre, en commençant après le donneur.
rules-first-round = Chacun reçoit cinq cartes, et on en retourne une. À son tour, chacun passe ou prend : la couleur de cette retourne devient alors l’atout.
rules-second-round = Si tous passent, chacun peut choisir une autre couleur. Si tous passent encore, on redistribue.
rules-taker = Le preneur reçoit la retourne, et on complète les mains à huit cartes.

rules-play-title = Le jeu
rules-trick = Un pli, c’est une carte de chacun. Le plus gros atout le remporte, sinon la plus forte carte de la couleur demandée. Le gagnant entame le suivant.
rules-follow = Il faut fournir : jouer la couleur demandée. À l’atout, il faut monter si on le peut, même sur son partenaire.
rules-trump = Si tu ne peux pas fournir et qu’un adversaire est maître (il tient le pli), tu dois couper (jouer atout), et surcouper si tu le peux.
rules-spare-partner = Si tu ne peux pas fournir et que ton partenaire est maître, joue la carte que tu veux.
rules-trump-partner = Il en va de même quand ton partenaire est maître.
rules-undertrump = Si tu dois couper mais que tes atouts sont trop petits pour gagner, tu dois quand même en mettre un (« pisser »).
rules-no-undertrump = Si tu dois couper mais que tes atouts sont trop petits pour gagner, tu peux te défausser (« on ne pisse pas »).

rules-count-title = Le décompte
rules-points = Le dernier pli ajoute { $last } points (dix de der), soit { $total } en tout.
rules-belote = Le roi et la dame d’atout dans la même main valent { $points } points de plus. Belote et rebelote sont dites pour toi.
rules-contract-majority = Les preneurs réussissent leur contrat si leur total dépasse celui de la défense. Chaque équipe marque alors son total.
rules-contract-points = Les preneurs réussissent leur contrat à partir de { $points } points. Chaque équipe marque alors son total.
rules-level-dedans = À égalité, les preneurs chutent.
rules-litige = À égalité, il y a litige : la défense marque son total, et celui des preneurs ira aux gagnants de la prochaine donne jouée.
rules-dedans-safe = Les preneurs qui chutent sont dedans : la défense marque { $points }. La belote est imprenable.
rules-dedans-lost = Les preneurs qui chutent sont dedans : la défense marque { $points }, plus la belote, même celle des preneurs.
rules-capot = Faire les huit plis, c’est un capot, qui vaut { $points }. Il décide du contrat, quels que soient les totaux.
rules-target = La partie s’arrête quand une équipe a { $target } points à la fin d’une donne. Si les deux y sont, le plus haut total gagne ; à égalité, on continue.

rules-declarations-title = Les annonces
rules-no-declarations = Aucune à cette table, sauf la belote.
rules-runs = Une suite dans une couleur (7 8 9 10 V D R A) : trois cartes { $tierce } (tierce), quatre { $quarte } (quarte), cinq ou plus { $quinte } (quinte).
rules-fours = Un carré : de valets { $jacks }, de neuf { $nines } ; d’as, de dix, de rois ou de dames { $others }.
rules-strength = Une carte ne sert qu’une fois. Un carré bat toute suite ; ensuite comptent les points, la plus haute carte, puis l’atout.
rules-best-team-declares = Elles sont annoncées pour toi avec ta première carte. Après le premier pli, l’équipe qui a la plus forte montre et compte toutes les siennes. Si les deux meilleures se valent, aucune ne compte.
rules-everyone-declares = Dès que l’atout est fixé, chacun montre et compte sa plus forte annonce.
rules-capot-takes = Après une chute ou un capot, les gagnants de la donne marquent toutes les annonces comptées.
rules-capot-leaves = Après une chute, la défense marque toutes les annonces. Après un capot des preneurs, chaque équipe garde les siennes.

rules-deal-limit =
    La partie s’arrête après { $deal_limit ->
        [one] une donne jouée
       *[other] { $deal_limit } donnes jouées
    } : les donnes passées ne comptent pas. Le plus haut score gagne ; à égalité, c’est match nul.
rules-trick-to-win = Une équipe mise capot ne peut pas gagner la partie sur cette donne : on en joue une autre.
rules-rounding = La marque de chaque donne est arrondie à la dizaine, vers le haut à partir de 5. L’arrondi ne décide jamais d’un contrat.
rules-forced-take = Si tous passent, chacun peut choisir une autre couleur. Le donneur, dernier à parler, doit en choisir une (à la vache).
rules-sans-tout-atout = En plus des quatre couleurs, on peut demander sans atout ou tout atout.

## Boutons

button-partner = Partenaire
button-opponent = Adversaire
button-leave = Quitter
button-deal = Distribuer
button-rematch = Revanche
button-thread = Ouvrir un fil
button-seat = Jouer avec { $name }
button-my-seat = Ma place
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

thread-offer = Il y a déjà une table ici. Tu veux ouvrir la tienne dans un nouveau fil ?
thread-offer-own = Tu as déjà une place à la table de ce salon. Retrouve ta main, ou ouvre une autre table dans un fil.

## Allées et venues

hand-away = 🤖 Un ordinateur joue à ta place.
hand-rated = Partie classée : la quitter ou l’arrêter, c’est la perdre
left-aside = La table est mise de côté. `/belote main` la reprend.
left-forfeit = Cette partie est classée : elle compte comme une défaite pour toi.
stop-question = **Arrêter pour de bon cette partie classée ?**
stop-costs-you = Elle comptera comme une défaite pour toi, quel que soit le score.
stop-costs-both = Elle comptera comme une défaite pour toi **et pour { $names }**, quel que soit le score. Avec `/belote quitter`, la défaite ne compte que pour toi.
stop-costs-leavers = Elle comptera comme une défaite pour qui l’avait quittée ({ $names }), et pour personne d’autre.
stop-costs-nobody = Elle ne comptera pour personne.
stop-cancelled = Tu n’as pas arrêté la partie.

which-hand = Tu as plusieurs parties. Laquelle ?
which-leave = Quelle table veux-tu quitter ?
which-stop = Quelle table veux-tu arrêter pour de bon ?

join-which = Avec qui veux-tu faire équipe ?
join-asked = La demande est envoyée. Si l’hôte accepte, tes cartes s’afficheront ici à la prochaine donne.
join-waiting = **C’est d’accord !** Tes cartes s’afficheront ici à la prochaine donne.
join-too-late = La partie s’est terminée avant ta première donne. « Revanche » te garde ta place pour la suivante.
join-over = Cette partie est finie, et tu n’y as pas de place. `/belote jouer` ouvre une table.
join-aside = Cette table est mise de côté. Personne ne peut y entrer avant que ses joueurs la reprennent.
join-overtaken = La place que tu demandais n’est plus disponible.
join-refused = L’hôte a dit non cette fois. Tu pourras redemander à la prochaine donne.

## Refus

refuse-not-over = Cette partie n’est pas terminée.
refuse-rematch-dealt-room = La revanche a déjà commencé sans toi, dans { $channel }. Appuie là-bas sur « Prendre une place » pour entrer à la prochaine donne.
refuse-rematch-dealt = La revanche a déjà commencé sans toi, dans { $channel }. `/belote jouer` ouvre une autre table.
refuse-not-your-rematch = La revanche est pour les quatre joueurs de la partie. `/belote jouer` ouvre ta propre table.
refuse-nothing-played = Rien n’a été joué dans cette partie.
refuse-no-game = Tu n’as aucune partie en cours ici. `/belote jouer` en ouvre une.
refuse-attempt-waits = Pas besoin de quitter un défi, un duel ou une semaine de ligue : ta partie t’attend jusqu’à la clôture. `/belote main` te rend tes cartes.
refuse-no-table = Tu n’es à aucune table ici. `/belote jouer` en ouvre une.
refuse-target = L’objectif doit être compris entre { $least } et { $most }.

## Les invitations, et la partie amicale

thread-offer-guests = J’y inviterai { $names }.
invitation-declined = Tu as décliné l’invitation : ta place est libre pour quelqu’un d’autre.
lobby-declined = Ce sera sans { $names }.

refuse-invite-self = Tu as déjà ta place à ta propre table. Invite quelqu’un d’autre, ou personne.
refuse-invite-bot = { $name } est un bot : on ne peut pas l’inviter. Laisse la place libre, un ordinateur la prendra.
refuse-invite-twice = Tu as invité { $name } deux fois, et personne n’a deux places.
refuse-invite-outsider = { $name } n’est pas sur ce serveur : on ne peut pas l’inviter.
refuse-invite-unseen = { $name } ne voit pas ce salon. Ouvre la table dans un salon que vous avez en commun.
refuse-invite-busy = { $name } est en pleine partie avec d’autres joueurs. Attends la fin, ou commence sans l’inviter.
refuse-invite-in-dm = Personne d’autre ne voit cette conversation. Pour inviter { $name }, ouvre la table là où vous êtes ensemble.

## Les outils de l’hôte

button-host = Hôte…

lobby-teams = 👥 { $first } contre { $second }.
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

## Les tables en message privé, en groupe, et sur un serveur qui n’a pas ajouté le bot

lobby-you-deal-alone = **Tu as ta place.** Distribue pour jouer avec trois ordinateurs. Tes cartes s’afficheront ici.

## Les enchères

button-double =
    { $game ->
        [coinche] Coincher
       *[contree] Contrer
    }
button-redouble =
    { $game ->
        [coinche] Surcoincher
       *[contree] Surcontrer
    }
button-other-trumps = ‹ Retour

## A tournament's table

fixture-rules = **Donnes identiques :** toutes les tables jouent { $deals ->
        [one] la même donne
       *[other] les { $deals } mêmes donnes
    }, et l’écart de chaque donne est comparé à celui des autres tables. Une donne passée compte, pour 0–0, et rien n’est remis en jeu.

## La ligne entre l’image d’une main et ses boutons. Elle tient sur un téléphone, sans retour.

cue-clock = ⏱️ { $countdown }
cue-passed = Personne ne prend.
cue-only-you = On n’attend plus que toi.
cue-when-ready = On continue quand tu veux.
cue-reading = On attend { $count ->
        [one] { $name }
       *[other] { $count } joueurs
    }…
cue-call = 👉 **{ $question ->
       *[opening] À toi de parler : quel atout ?
        [overcall] Tu montes sur { $bid } ?
        [raise] Tu montes sur votre { $bid } ?
        [double] Tu { $game ->
            [coinche] coinches
           *[contree] contres
        } le { $bid } ?
        [redouble] { $game ->
            [coinche] Coinché ! Tu surcoinches
           *[contree] Contré ! Tu surcontres
        } ?
        [partner-doubled] Tu ne peux que passer.
        [partner-capot] Tu ne peux que passer.
    }**

## Ce qu’une personne, un serveur et tout le monde peuvent demander au bot

refuse-own-tables = Tu es déjà à { $most } tables. Termines-en une, ou quitte-la avec `/belote quitter`, puis réessaie.
refuse-server-tables = Ce serveur a déjà { $most ->
        [one] une table ouverte
       *[other] { $most } tables ouvertes
    }, c’est la limite. Prends-y une place, ou réessaie quand une partie sera finie.
refuse-rush = Beaucoup de tables s’ouvrent en même temps. Réessaie dans quelques secondes.
refuse-many-openings = Tu as ouvert beaucoup de tables en peu de temps. Réessaie dans une minute.
refuse-thread-opened = Ton fil a déjà été ouvert.

## Les règles maison, en options des commandes

refuse-deal-limit = Le nombre de donnes doit être compris entre { $least } et { $most }.
refuse-misfit = L’option **{ $option }** n’a pas de sens avec les règles **{ $rules }**. Retire-la, ou choisis d’autres règles.
refuse-idle-option = L’option **{ $option }** est sans effet avec **{ option-deal-limit }** : la partie s’arrête après ce nombre de donnes, quel que soit le score. Choisis l’une des deux.

## Le panneau de l’hôte

button-table-rules = Règles
button-read-rules = Lire les règles
button-reset-rules = Sans règles maison
button-save-rules = En faire les règles du serveur
button-other-target = Autre objectif…
button-suggested-target = Conseillé : { $target }

panel-title = Les règles de cette table
panel-how = Chaque changement s’affiche aussitôt sur la table. Il ne reste qu’à distribuer.
panel-rule-set = Règles du jeu
panel-about-classic = On retourne une carte : prends ou passe
panel-about-federation = La classique, avec litige, en 1000
panel-about-casual = Sens horaire, et 82 points à faire
panel-about-contree = Aux enchères, de 80 au capot
panel-about-coinche = Aux enchères, avec annonces, sans atout et tout atout
panel-about-both = On marque ses points, plus le contrat
panel-about-bid = Les gagnants ne marquent que le contrat
panel-about-made = On marque ses points, sans le contrat
panel-deal-worth =
    { $scoring ->
        [bid] Avec le seul contrat, une donne vaut trois fois moins
       *[made] Sans le contrat, une donne vaut un tiers de moins
    } : objectif conseillé, { $target }.
panel-target = Partie en { $target } points
panel-no-target = Jouer plutôt aux points…
panel-target-title = L’objectif
panel-target-label = Points à atteindre, de { $least } à { $most }
panel-deals =
    { $deals ->
        [0] Pas de nombre fixe de donnes
        [1] Partie en une donne
       *[other] Partie en { $deals } donnes
    }
panel-on = ✓ { $name }
panel-off = ✗ { $name }

switch-declarations = Annonces
switch-undertrump = Sous-coupe
switch-sans-tout-atout = Sans/tout atout
switch-forced-take = À la vache
switch-rounding = Arrondi
switch-trick-to-win = Pli pour gagner
switch-clockwise = Sens horaire
switch-trump-partner = Couper partenaire
switch-litige = Litige
switch-tricks-only = Plis seuls
switch-high-bids = Jusqu’à 240
refuse-target-not-a-number = L’objectif doit être un nombre entier de points, comme 1200.

## Donne suivante, et Tout à moi

# It shares a row with two buttons: a longer label would wrap on a phone.
button-next-deal = Continuer
button-all-mine = Tout à moi

## Les conventions

button-conventions = Les conventions de ton partenaire
conventions-title = Les conventions de ton partenaire
conventions-take = **Il prend** quand il a le jeu pour, et ne passe pas avec un gros jeu.
conventions-auction = **Ses enchères** suivent le système de club, et il lit les tiennes de même.
conventions-attack = **En attaque,** il tire l’atout par le haut, revient atout quand tu en as joué, et s’arrête quand la défense n’en a plus.
conventions-defence = **En défense,** il ne part pas atout tant qu’il a une autre couleur.
conventions-honours = **Il n’expose** ni un dix à l’as, ni le neuf d’atout au valet.
conventions-points = **Il ne charge** ton pli que s’il paraît sûr, et ne donne ni as ni dix aux adversaires.
conventions-trumping = **Il ne coupe pas** ton pli assuré, sauf si la règle l’y oblige.
conventions-calls = **Il n’appelle** que là où il est maître, et répond à ton appel, après ses cartes maîtresses et les atouts à tirer. Un as défaussé promet le dix.
conventions-ending = **En fin de donne,** il garde de quoi sauver le capot, et son atout maître pour le dix de der.
conventions-no-suit = **À sans atout et à tout atout,** il charge, appelle et se garde du capot de même. À tout atout, seuls le 7 et le 8 appellent.
conventions-exceptions = C’est le jeu classique d’un partenaire ordinateur. Il ne s’écarte d’une convention que s’il ne peut pas toutes les tenir, ou s’il y a nettement mieux. L’analyse donne ses raisons. En jeu libre, seul l’appel l’engage.

## La contrée et la coinche

button-bidding-system = Les enchères des ordinateurs

rules-auction-title = Les enchères
rules-bids = Chacun a huit cartes. À ton tour, passe, ou enchéris avec un atout et une valeur plus haute : de { $least } à { $most } par dizaines, ou capot (faire les huit plis, { $capot }). On peut reparler après avoir passé.
rules-double =
    { $game ->
        [coinche] À ton tour, tu peux coincher l’adversaire. Il ne peut plus que surcoincher ou passer.
       *[contree] À ton tour, tu peux contrer l’adversaire. Il ne peut plus que surcontrer ou passer.
    }
rules-auction-end =
    Après trois passes ou { $game ->
        [coinche] une surcoinche
       *[contree] un surcontre
    }, le contrat va à la dernière enchère, et le joueur placé après le donneur entame. Sans enchère, on redistribue.

rules-sans-tout-atout-title = Sans atout et tout atout
rules-nothing-trumps = On ne coupe pas : fournis, ou défausse-toi.
rules-sans-atout = Sans atout : { $order }. Pas de belote.
rules-tout-atout = Tout atout : { $order }. Il faut monter, même sur son partenaire. Une belote par couleur.
rules-sans-atout-fours = À sans atout : d’as { $aces }, de dix { $tens } ; de rois, dames, valets ou neuf { $others }.

rules-bid-made =
    Les preneurs réussissent si leur total atteint le contrat{ $game ->
        [coinche] {" "}et dépasse celui de la défense
       *[contree] {""}
    }.
rules-bid-made-in-tricks = Les preneurs réussissent si leurs plis seuls, avec le der, atteignent le contrat et { $least }.
rules-made-count =
    { $scoring ->
        [bid] Ils ne marquent que le contrat : ni la belote ni les annonces.
        [made] Chaque équipe marque son total, sans le contrat.
       *[both] Chaque équipe marque son total, et les preneurs y ajoutent le contrat.
    }
rules-bid-count =
    En cas de chute, c’est la défense qui marque le contrat. Il compte { $game ->
        [coinche] × { $doubled } coinché, × { $redoubled } surcoinché
       *[contree] × { $doubled } contré, × { $redoubled } surcontré
    }. Les perdants de la donne marquent toujours 0.
rules-points-count =
    En cas de chute ou de { $game ->
        [coinche] coinche, les gagnants marquent { $flat } (× { $doubled } coinché, × { $redoubled } surcoinché)
       *[contree] contre, les gagnants marquent { $flat } (× { $doubled } contré, × { $redoubled } surcontré)
    }{ $declarations ->
        [on] {" "}+ les annonces
       *[off] {""}
    } + { $game ->
        [coinche] leur belote. Les autres gardent leur belote
       *[contree] toute belote. Les autres marquent 0
    }.
rules-contree-count =
    En cas de chute ou de contre, les gagnants marquent { $flat } + le contrat (× { $doubled } contré, × { $redoubled } surcontré){ $declarations ->
        [on] {" "}+ les annonces
       *[off] {""}
    } + toute belote. Les autres marquent 0.
rules-coinche-count =
    En cas de chute ou de coinche, les gagnants marquent { $flat } + le contrat{ $declarations ->
        [on] {" "}+ les annonces
       *[off] {""}
    } + leur belote, le tout × { $doubled } si coinché, × { $redoubled } si surcoinché. Les autres gardent leur belote.
rules-bid-capot =
    Avec les huit plis (capot), les preneurs réussissent toujours et comptent { $rounded ->
        [on] { $points } (si { $game ->
            [coinche] coinché
           *[contree] contré
        }, { $instead } au lieu de { $flat })
       *[off] { $points } au lieu de { $flat }
    }. Sans aucun pli, ils chutent toujours.
rules-bid-capot-unscored = Avec les huit plis (capot), les preneurs réussissent toujours, sans marquer plus que leur contrat. Sans aucun pli, ils chutent toujours.

## Lobbies

lobby-let-back = L’hôte t’accepte de nouveau : tu peux reprendre une place à cette table.
refuse-rematch-unopened = Seuls les joueurs de la partie peuvent ouvrir la revanche. Tu pourras alors y prendre une place libre, ou ouvrir ta propre table avec `/belote jouer`.
