rules-alt = Les cartes de la plus forte à la plus faible, avec leurs points. À l’atout : { $trumps }. Autres couleurs : { $plain }.

## Cartes

suit-S = pique
suit-H = cœur
suit-D = carreau
suit-C = trèfle
rank-7 = le sept
rank-8 = le huit
rank-9 = le neuf
rank-T = le dix
rank-J = le valet
rank-Q = la dame
rank-K = le roi
rank-A = l’as
index-7 = 7
index-8 = 8
index-9 = 9
index-T = 10
index-J = V
index-Q = D
index-K = R
index-A = A
card = { $rank } de { $suit }

## Places et noms

seat-N = Nord
seat-E = Est
seat-S = Sud
seat-W = Ouest
name-computer-N = Marius
name-computer-E = Fanny
name-computer-S = César
name-computer-W = Honorine
name-spare-1 = Panisse
name-spare-2 = Félicie
name-spare-3 = Césariot
name-computer = 🤖 { $name }
name-computer-plain = { $name } (ordinateur)
name-forgotten = Ancien joueur
name-pair = { $first } et { $second }
name-us = Nous
name-them = Eux

## Annonces

call-belote = belote
call-rebelote = rebelote
call-tierce = tierce
call-quarte = quarte
call-quinte = quinte
call-carre = carré
call-of =
    { $kind ->
        [carre] le
       *[other] la
    } { $call } { $initial ->
        [vowel] d’{ $name }
       *[other] de { $name }
    }
say-belote = **« Belote ! »**
say-rebelote = **« Rebelote ! »**
say-tierce = **« Tierce ! »**
say-quarte = **« Quarte ! »**
say-quinte = **« Quinte ! »**
say-carre = **« Carré ! »**

## Ce qui vient de se passer

news-dealt = { $name } distribue et retourne { $card }.
news-pass = { $name } passe.
news-take = { $name } prend à { $suit }.
news-card = { $name } joue { $card }.
news-stand-in-pass = L’ordinateur passe pour { $name }.
news-stand-in-take = L’ordinateur prend à { $suit } pour { $name }.
news-stand-in-card = L’ordinateur joue { $card } pour { $name }.
news-beaten =
    { $number ->
        [one] Face à une annonce plus forte, { $calls } ne compte pas.
       *[other] Face à une annonce plus forte, { $calls } ne comptent pas.
    }
news-cancelled = Les meilleures annonces des deux équipes se valent : { $calls } ne comptent pas.
news-trick = { $name } remporte le pli.
news-shown = { $name } montre son annonce ({ $call }) : { $cards }.

turn-other = C’est à { $name }.
turn-warming = ⏳ Les ordinateurs s’échauffent. La partie reprendra toute seule.
turn-yours = 👉 **À toi de jouer.**
turn-first-round = 👉 **Tu prends à { $suit } ?**
turn-second-round = 👉 **Tu prends une autre couleur ?**
turn-counting = La donne est finie.
turn-clock = { $turn } ⏱️ { $countdown }

stand-in-you-missed = ⏱️ Temps écoulé : l’ordinateur a joué pour toi. Encore un tour manqué, et il prend ta place.
stand-in-missed = ⏱️ Temps écoulé pour { $name } : l’ordinateur a joué. Encore un tour manqué, et il prend sa place.
stand-in-away = L’ordinateur remplace { $name }.

contract = Atout { $suit }, pris par { $name }
contract-none = Retourne : { $card }

## Le décompte

count-passed = Personne ne prend : on redistribue.
count-made = { $name } réussit son contrat.
count-dedans = { $name } est dedans.
count-litige = Litige pour { $name }.
count-why-ahead = Les preneurs font { $takers } contre { $defenders }.
count-why-reached = Les preneurs font { $takers }, il leur fallait { $needed }.
count-why-short = Les preneurs ne font que { $takers }, il leur fallait { $needed }.
count-why-behind = Les preneurs ne font que { $takers } contre { $defenders } : il fallait dépasser la défense.
count-why-level = { $takers } partout : l’égalité ne suffit pas, il fallait dépasser la défense.
count-why-litige = { $takers } partout : les points des preneurs sont remis en jeu.
count-why-capot = Capot pour { $team } : les huit plis, qui valent { $points } !
count-team = { $team } : { $items } → { $score }
count-team-nothing = { $team } : { $score }
count-score = { $points } à la marque
count-nothing = rien
count-item-cards = { $points } aux cartes
count-item-last-trick = { $points } de der
count-item-belote = { $points } de belote
count-item-declaration = { $points } de { $call }
count-item-dedans =
    { $way ->
        [lost] { $points } pour la défense
       *[won] { $points } des preneurs
    }
count-item-capot = { $points } de capot
count-item-declarations-taken =
    { $way ->
        [lost] { $points } d’annonces perdues
       *[won] { $points } d’annonces reprises
    }
count-item-belote-taken =
    { $way ->
        [lost] { $points } de belote perdue
       *[won] { $points } de belote reprise
    }
count-item-held = { $points } en litige
count-item-released = { $points } du litige
count-item-old-rules = { $points } selon la règle d’alors
count-changes-sides =
    { $outcome ->
        [dedans] La défense reprend
       *[made] Les preneurs reprennent
    } { $calls }.
count-held = { $points } points iront aux gagnants de la prochaine donne.
count-lapsed = La partie est finie : personne n’aura les { $points } points en litige.

match-won = { $names } gagnent, { $won } à { $lost } !
match-came-in = { $name } a remplacé { $computer } à la donne { $deal }.
match-sheet = Feuille de marque ({ $teams }) : { $scores }
match-next-deal = La donne suivante arrive…
match-aside = 💤 Cette table est mise de côté. Elle reste telle quelle, et ses joueurs peuvent la reprendre.

## Texte alternatif

alt-score = Belote, donne { $deal }. Score : { $score }, en { $target } points.
alt-hand = Tes cartes : { $cards }.
alt-trick = Sur le tapis : { $plays }.
alt-last-trick = Dernier pli, pour { $name } : { $plays }.
alt-stand-in = l’ordinateur pour { $name }
alt-said = { $name } a dit { $call }.
alt-open-hand = { $name } a { $cards }.
alt-seats = Donneur : { $dealer }. Cartes en main : { $left }.

alt-last-deal = Donne précédente : { $outcome }

## Atouts, enchères et contrats

trumps-N = sans atout
trumps-A = tout atout
trumps-sign-N = SA
trumps-sign-A = TA
bid-capot = capot
bid-offer = { $value } { $trumps }
bid-pass = passe
bid-double =
    { $game ->
        [coinche] coinche
       *[contree] contre
    }
bid-redouble =
    { $game ->
        [coinche] surcoinche
       *[contree] surcontre
    }
bid-doubled =
    { $game ->
        [coinche] coinché
       *[contree] contré
    }
bid-redoubled =
    { $game ->
        [coinche] surcoinché
       *[contree] surcontré
    }

## Les enchères

news-dealt-all = { $name } distribue toutes les cartes.
news-bid = { $name } dit { $bid }.
news-double = { $name } { $game ->
        [coinche] coinche
       *[contree] contre
    } !
news-redouble = { $name } { $game ->
        [coinche] surcoinche
       *[contree] surcontre
    } !
news-stand-in-bid = L’ordinateur dit { $bid } pour { $name }.
news-stand-in-double = L’ordinateur { $game ->
        [coinche] coinche
       *[contree] contre
    } pour { $name } !
news-stand-in-redouble = L’ordinateur { $game ->
        [coinche] surcoinche
       *[contree] surcontre
    } pour { $name } !
news-auction-over = Les enchères sont finies.

turn-forced = 👉 **Tu dois prendre : quel atout ?**
turn-opening = 👉 **À toi de parler.** Choisis l’atout, puis la valeur.
turn-overcall = 👉 **Tu montes sur { $bid } ?**
turn-raise = 👉 **Tu montes sur le { $bid } de ton partenaire ?**
turn-value = 👉 **Combien à { $trumps } ?**
turn-double = 👉 **Tu { $game ->
        [coinche] coinches
       *[contree] contres
    } le { $bid } ?**
turn-redouble = 👉 **Votre { $bid } est { $game ->
        [coinche] coinché. Tu surcoinches
       *[contree] contré. Tu surcontres
    } ?**
turn-partner-doubled = 👉 **Ton partenaire a { $game ->
        [coinche] coinché
       *[contree] contré
    } : tu ne peux que passer.**
turn-partner-capot = 👉 **Ton partenaire a dit capot : tu ne peux que passer.**

auction-no-bid = Aucune enchère
auction-standing = Enchère : { $contract }, par { $name }
auction-contract = Contrat : { $contract }, par { $name }
call-in-suit = { $call } à { $suit }
alt-score-of = Belote, donne { $deal } sur { $limit }. Score : { $score }.
text-deal-of = Donne { $number } sur { $limit }
text-standing = Enchère : { $bid }
text-trick-for = Pli { $number } · { $bid }

## Refus

breach-must-take = Les autres ont passé deux fois : le donneur doit prendre.
breach-no-auction = À cette table, on ne joue pas aux enchères : prends ou passe.
breach-value-expected = Une enchère, c’est une valeur et un atout.
breach-bid-too-low = Tu dois monter sur la dernière enchère.
breach-bid-too-high = À cette table, seul le capot se demande au-delà de 160.
breach-bid-after-double = L’enchère est { $game ->
        [coinche] coinchée
       *[contree] contrée
    } : plus personne ne peut monter.
breach-suits-only = Ni sans atout ni tout atout à cette table : choisis une couleur.
breach-nothing-to-double = On ne { $game ->
        [coinche] coinche
       *[contree] contre
    } que l’enchère des adversaires, et une seule fois.
breach-nothing-to-redouble = On ne { $game ->
        [coinche] surcoinche
       *[contree] surcontre
    } que si l’enchère de son équipe est { $game ->
        [coinche] coinchée
       *[contree] contrée
    }.

## Le décompte d’un contrat aux enchères

count-bid-made = { $name } réussit son { $contract }.
count-bid-dedans = { $name } chute son { $contract }.
count-why-bid-reached = Les preneurs font { $takers }, pour { $needed } demandés.
count-why-bid-ahead = Les preneurs font { $takers } contre { $defenders }, pour { $needed } demandés.
count-why-bid-not-ahead = Les preneurs ont leurs points, mais ne font pas plus que la défense : { $takers } contre { $defenders }.
count-why-bid-short = Les preneurs ne font que { $takers }, pour { $needed } demandés.
count-why-tricks-reached = Les preneurs font { $takers } avec leurs seuls plis, il en fallait { $needed }.
count-why-tricks-short = Les preneurs ne font que { $takers } aux plis : il en fallait { $needed }, sans belote ni annonces.
count-why-tricks-minority = Les preneurs font { $takers } aux plis : même à 80, il en fallait { $needed }.
count-why-all-tricks = Capot pour { $team } : les huit plis !
count-why-no-trick = Les preneurs ne font aucun pli : les huit vont à { $team }.
count-why-trick-lost = Il fallait les huit plis, et la défense en a fait au moins un.
count-takers-had = Les preneurs avaient { $total } : { $items }.
count-belotes = { $points } pour { $belotes } belotes
count-belotes-taken = { $points } pour { $belotes } belotes reprises
calls-of =
    les { $number } { $call }s { $initial ->
        [vowel] d’{ $name }
       *[other] de { $name }
    }
count-item-flat = { $points } pour toute la donne
count-scoring =
    { $scoring ->
        [bid] Aux points annoncés, seul le contrat se marque.
       *[made] Aux points faits, le contrat ne se marque pas.
    }
count-item-bid = { $points } de contrat
count-item-multiplier =
    { $points } de { $times ->
        [2] {""}
       *[other] sur
    }{ $game ->
        [coinche] coinche
       *[contree] contre
    } ({ $what ->
        [all] le tout, { $multiplied }, compte
        [tricks] les { $multiplied } des plis comptent
       *[bid] le contrat compte
    } ×{ $times })
count-item-rounding = { $points } d’arrondi

## La longueur d’une partie, et sa fin

game-of-deals =
    { $game } en { $deals ->
        [one] 1 donne
       *[other] { $deals } donnes
    }
count-no-trick-no-win = { $team } ont atteint { $target }, mais on ne gagne pas la partie en étant capot : on joue une autre donne.
count-level-no-win = { $points } partout : on joue une autre donne.
match-drawn = Match nul, { $points } partout !

## Les règles maison, dans la ligne d’une table

terms-deal-limit =
    { $deal_limit ->
        [one] en une donne
       *[other] en { $deal_limit } donnes
    }
terms-sans-tout-atout = sans atout et tout atout permis
terms-no-sans-tout-atout = ni sans atout ni tout atout
terms-forced-take = à la vache
terms-no-forced-take = le donneur peut passer
terms-rounding = marque arrondie
terms-no-rounding = marque exacte
terms-trick-to-win = pas de victoire sans pli
terms-no-trick-to-win = on peut gagner sans pli
terms-clockwise = sens horaire
terms-no-clockwise = sens antihoraire
terms-trump-partner = on coupe même son partenaire
terms-no-trump-partner = pas obligé de couper son partenaire
terms-litige = avec litige
terms-no-litige = sans litige
terms-scoring =
    { $scoring ->
        [bid] points annoncés
        [made] points faits
       *[both] points faits et annoncés
    }
terms-tricks-only = seuls les plis font le contrat
terms-no-tricks-only = belote et annonces aident à faire le contrat
terms-high-bids = enchères jusqu’à 240
terms-no-high-bids = enchères jusqu’à 160

house-line = Règles maison : **{ $terms }**

## Le panneau de l’hôte

panel-unfitting = Sans effet dans ce jeu, mais conservé pour les autres : { $terms }

refuse-host-sets-rules = C’est à l’hôte, { $host }, de changer les règles.

## Pourquoi un message n’a pas d’image

no-pictures-chosen = Sans images · `/belote préférences`
no-pictures-forbidden = Pas d’images : il me manque la permission Joindre des fichiers dans ce salon.
no-pictures-limited = Pas d’images : Discord refuse les fichiers sur ce serveur. Je réessaierai plus tard.
no-pictures-filtered = Pas d’images : le filtre de Discord en a bloqué une. Je réessaierai plus tard.

refuse-download-forbidden = Je ne peux pas envoyer le fichier sans la permission **Joindre des fichiers** dans ce salon. Un gestionnaire du serveur peut me l’accorder. La partie est conservée : tu pourras alors la télécharger.
refuse-download-limited = Je ne peux pas envoyer le fichier : Discord les refuse sur ce serveur. La partie est conservée, réessaie plus tard.
refuse-download-filtered = Je ne peux pas envoyer le fichier : le filtre de Discord l’a bloqué. La partie est conservée, réessaie plus tard.

## La table en toutes lettres. Une ligne de téléphone tient environ 35 caractères.

text-rank =
    { $letter ->
        [T] 10
        [J] valet
        [Q] dame
        [K] roi
        [A] as
       *[other] { $letter }
    }
text-deal = Donne { $number }, en { $target }
text-dealer = Donneur : { $name }
text-taker = Pris par { $name }
text-partner = Tu joues avec { $name }
text-held = { $points } points en litige
text-you = Toi
text-your-turn = *c’est ton tour*
text-their-turn = *réfléchit…*
text-seat = { $name } : { $what }

text-first-round = Premier tour
text-second-round = Second tour
text-passes = passe

text-trick = Pli { $number } · Atout { $trumps }
text-previous = Pli précédent, pour { $name } : { $plays }

text-your-cards = **Tes cartes**
text-suit-held = { $suit } : **{ $ranks }**
text-trumps-held = { $suit } (atout) : **{ $ranks }**

text-team-NS = **Nord–Sud :** { $names }
text-team-EW = **Est–Ouest :** { $names }
text-free-seat = *place libre*

text-worth = { $rank } ({ $points })
text-card-order =
    { "**" }Les cartes, de la plus forte à la plus faible, et leurs points**
    - À l’atout : { $trumps }
    - Hors atout : { $plain }

text-margin = Écart attendu à ce stade : { $margin }
