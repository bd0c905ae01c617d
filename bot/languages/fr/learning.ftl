history-voided = 🚫 Annulée, { $score }

history-rated = { $company } · cote { $change }
history-drawn = 🤝 Match nul, { $score }

## Refus

refuse-no-tutor = Pas de tuteur dans le défi du jour, les duels, la ligue, les concours et les parties classées.

## Le décompte d’un contrat aux enchères

log-two-lines =
    { "" }**{ $deal }.** { $outcome }
    { $score } → **{ $total }**
log-auction = Enchères · { $time }
log-contract = Contrat : **{ $contract }**, par { $name }
log-stand-in-move = 🤖 signale un coup joué par l’ordinateur à la place de quelqu’un.

### Tutor

button-tutor = Tuteur
button-tutor-off = Sans tuteur
button-hint = 💡 Conseil
refuse-tutor-off = Active d’abord le tuteur, avec « Tuteur » sous tes cartes.

## Ce que fait un coup. Aucune phrase ne prête d’intention : il faudrait voir les cartes du joueur.

tutor-move = { $name } : { $deed }
tutor-bid = { $name } { $deed }
tutor-trick = ➜ Pli pour { $name } : { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
tutor-last-trick = ➜ Dernier pli pour { $name } : { $points }, plus { $bonus } (le « dix de der »).

deed-pass-turned = ne veut pas de { $suit }, et passe.
deed-pass-others = passe aussi au second tour.
deed-take-turned = **prend à { $suit }**, qui devient l’atout, et ramasse la retourne ({ $card }).
deed-take-other = **prend à { $suit }**, qui devient l’atout, et ramasse quand même la retourne ({ $card }).
deed-take-forced = ne peut pas passer, **prend à { $suit }**, qui devient l’atout, et ramasse la retourne ({ $card }).
deed-lead-top-trump = { $card }, atout maître.
deed-lead-trump = { $card }, un tour d’atout.
deed-lead-master = { $card }, la plus forte carte qui reste à { $suit }.
deed-lead-plain = { $card }, une entame à { $suit }.
deed-head = { $card } monte sur { $against }.
deed-overtake = { $card } monte sur { $partner } ({ $against }).
deed-ruff-partner = { $card } coupe sur { $partner }, qui était maître ({ $against }).
deed-raise-partner =
    { $trumps ->
        [A] { $card } monte sur { $against } : à tout atout, c’est obligatoire, même sur { $partner }.
       *[other] { $card } monte sur { $against } : à l’atout, c’est obligatoire, même sur { $partner }.
    }
deed-ruff = { $card } coupe : n’importe quel atout bat { $against }.
deed-overruff = { $card } surcoupe { $against }.
deed-undertrump = { $card } sous-coupe : cet atout ne bat pas { $against }.
deed-follow-under = { $card } fournit, sous { $against }.
deed-follow-ruffed = { $card } fournit, sur un pli déjà coupé.
deed-discard = { $card }, une défausse.
deed-load = { $card } charge { $points } points pour { $partner }, qui est maître.
deed-leave = { $card } laisse { $partner } maître.

shows-void = *N’a plus de { $suit }.*
shows-call = *Une première petite défausse peut être un appel à { $suit }.*
shows-ten = *Un as défaussé peut vouloir dire « j’ai le dix ».*
shows-no-trumps = *N’a plus d’atout.*
shows-void-no-trumps = *N’a plus ni { $suit } ni atout.*
shows-no-higher-trump =
    { $trumps ->
        [A] *N’a pas plus fort dans cette couleur.*
       *[other] *N’a pas d’atout plus fort.*
    }

## Ce que demande la règle

duty-first-round = Prendre, c’est ramasser la retourne ({ $card }), choisir { $suit } comme atout et promettre { $contract }.
duty-second-round = Personne n’a voulu de { $suit }. Tu peux choisir un autre atout : tu ramasses quand même la retourne ({ $card }), et tu promets { $contract }.
duty-last-word = Si tu passes aussi, on redistribue.
duty-forced-take = Tu as donné : tu ne peux pas passer.
duty-promise-majority = que ton équipe fera plus de points que l’autre
duty-promise-points = que ton équipe fera { $points } points
duty-lead = Tu entames, de la carte que tu veux. Les autres devront fournir, s’ils le peuvent.
duty-follow =
    { $trumps ->
        [A] On demande { $suit } : tu dois fournir, même si tu ne peux pas monter sur { $card }.
       *[other] On demande { $suit }, et tu en as : tu dois fournir.
    }
duty-follow-trumps = On joue atout : tu dois en fournir, même si aucun des tiens ne bat { $card }.
duty-raise =
    { $trumps ->
        [A] On demande { $suit }. À tout atout, tu dois monter sur { $card }, que la carte soit à un adversaire ou à ton partenaire.
       *[other] On joue atout : tu dois monter sur { $card }, que la carte soit à un adversaire ou à ton partenaire.
    }
duty-trump = Tu n’as pas de { $suit } : tu dois couper, c’est-à-dire jouer un atout.
duty-overtrump = Tu n’as pas de { $suit } et le pli est coupé : tu dois surcouper, avec plus fort que { $card }.
duty-undertrump = Tu n’as pas de { $suit } : tu dois mettre un atout, même si aucun des tiens ne bat { $card }.
duty-free-no-trumps =
    { $trumps ->
        [N] Tu n’as pas de { $suit } : joue la carte que tu veux. Seule la couleur demandée peut gagner.
        [A] Tu n’as pas de { $suit } : joue la carte que tu veux. Même à tout atout, seule la couleur demandée peut gagner.
       *[other] Tu n’as ni { $suit } ni atout : joue la carte que tu veux. Elle ne gagnera pas.
    }
duty-free-trumps-led = Tu n’as pas d’atout : joue la carte que tu veux. Elle ne gagnera pas.
duty-free-partner-wins = Tu n’as pas de { $suit }, mais ton partenaire est maître : rien ne t’oblige à couper. Joue ce que tu veux.
duty-free-trumps-too-low = Tu n’as ni { $suit }, ni atout plus fort que { $card } : joue la carte que tu veux.

barred-suit = Interdit (il faut du { $suit }) : { $cards }
barred-plain = Interdit (il faut de l’atout) : { $cards }
barred-low =
    { $trumps ->
        [A] Interdit (il faut monter) : { $cards }
       *[other] Interdit (atout trop petit) : { $cards }
    }

tutor-partner = Tu fais équipe avec { $name }
tutor-thumb = Pour t’aider, compte avec la retourne : 3 pour le valet d’atout, 2 pour le neuf, 1 par autre atout, as à côté ou belote. À 6, prends ; à 5, le plus souvent ; à 4, c’est limite.
tutor-trump-order =
    { $kinds ->
        [six] À l’atout, et à tout atout : { $ranks }
       *[other] Ordre à l’atout : { $ranks }
    }
tutor-plain-order =
    { $kinds ->
        [six] Hors atout, et à sans atout : { $ranks }
       *[other] Ordre hors atout : { $ranks }
    }
tutor-only-order =
    { $trumps ->
        [A] Dans chaque couleur : { $ranks } (valet 13 points, neuf 9)
       *[N] Dans chaque couleur : { $ranks } (as 19 points)
    }
tutor-trumps-out = { $count ->
        [0] Les autres n’ont plus d’atout
        [one] Encore 1 atout dans les autres mains
       *[other] Encore { $count } atouts dans les autres mains
    }
tutor-made = Il fallait { $needed } points aux preneurs, et ils les ont : chaque équipe marque ce qu’elle a fait.
tutor-dedans = Il fallait { $needed } points aux preneurs, et ils ne les ont pas : les 162 points des plis vont à la défense.
tutor-capot = Faire les huit plis, c’est un capot, qui vaut { $points } au lieu de 162.

## Interroger un coup

tutor-ask-card = Et si je joue… ?
tutor-ask-bid = Et si je prends, ou si je passe ?
tutor-ask-take = Et si je prends à… ?
tutor-answer = 🔎 { $text }

outlook-sure = Le pli est pour ton équipe, à coup sûr
outlook-unless-trumped = Le pli est pour ton équipe, sauf coupe
outlook-unless-overtrumped = Le pli est pour ton équipe, sauf surcoupe
outlook-at-risk = Les adversaires peuvent encore prendre le pli
outlook-up-to-partner = Le pli va aux adversaires, sauf si ton partenaire le prend
outlook-lost = Le pli va aux adversaires

prospect-stake = { $outlook } ({ $points ->
        [one] { $points } point
       *[other] { $points } points
    } sur le tapis).
prospect-higher = Risque : un adversaire qui joue après toi peut avoir { $cards }.
prospect-ruffer = Risque : { $name } n’a plus de { $suit }, et peut couper.
prospect-suit-short = { $count ->
        [one] Les autres n’ont plus qu’un { $suit } : le risque est grand.
       *[other] Les autres n’ont plus que { $count } cartes à { $suit } : le risque est grand.
    }
prospect-suit-long = Les autres ont encore { $count } cartes à { $suit } : plus il en reste, moins tu risques.
prospect-gives = Cette carte leur donne { $points } points.
prospect-may-give = Cette carte risque de leur donner { $points } points.
prospect-gives-nothing = Cette carte ne leur donne aucun point.
prospect-spends-master = Tu lâches la plus forte carte qui reste dans sa couleur.
prospect-only-card = C’est ta seule carte permise.
prospect-call = C’est aussi un appel : tu demandes { $suit } à ton partenaire.
prospect-false-call = Ton partenaire y verrait un appel à { $suit }, où tu n’as pas de carte maîtresse.
prospect-ten = Tu dis aussi à ton partenaire que tu as le { $card }.
prospect-false-ten = Ton partenaire te croirait le { $card }, que tu n’as pas.
prospect-no-way-round = Mais pour l’éviter, il faudrait lâcher une carte utile.
prospect-bares =
    { $trumps ->
        [A] Ton { $card } resterait sec, et pourrait tomber sous le valet.
       *[other] Ton { $card } resterait sec, et pourrait tomber sous l’as.
    }
prospect-take-label = Prendre à { $suit }
prospect-take = À { $suit }, tes atouts seraient { $cards }, avec deux cartes inconnues à venir.
prospect-take-none = À { $suit }, tu n’aurais encore aucun atout, avec deux cartes inconnues à venir.
prospect-take-aces = As dans les autres couleurs : { $cards }.
prospect-take-belote = Le roi et la dame font la belote : { $points } points de plus.
prospect-take-missing = Des deux meilleurs atouts, il te manque { $cards }.
prospect-take-best = Tu as les deux meilleurs atouts.
prospect-take-risk = Risque : si ton équipe chute, elle est « dedans », et les adversaires marquent au moins { $points }.
prospect-pass = Passer n’engage à rien. Risque : un adversaire peut prendre, et choisir l’atout.
prospect-pass-forces = Passer n’engage à rien. Le donneur, un adversaire, devra alors prendre.
prospect-pass-last = Les autres ont passé deux fois : personne ne marque, et on redistribue.

hint-card = 💡 **Joue { named-card }.** { $reason }
hint-take = 💡 **Prends à { $suit }.** { $reason }
hint-pass = 💡 **Passe.** { $reason }
thumb-count =
    Ton jeu compte { $count } : { $verdict ->
        [take] en général de quoi prendre
        [close] c’est limite
       *[pass] en général trop peu pour prendre
    }.

### Tutor in an auction

## Ce que fait une enchère, et ce qu’elle montre en principe : d’après les précédentes, jamais d’après la main.

deed-pass = passe.
deed-bid = dit **{ $bid }**.
deed-double = **{ bid-double }** : plus personne ne peut monter.
deed-redouble = **{ bid-redouble }**.
tutor-contract = ➜ Contrat : **{ $contract }**, par { $name }.
verb-double =
    { $game ->
        [coinche] coincher
       *[contree] contrer
    }
verb-redouble =
    { $game ->
        [coinche] surcoincher
       *[contree] surcontrer
    }
review-auction = Enchères, tour { $number }

shows-meaning = *En principe, { $meaning }.*
meaning-one-honour = au moins trois atouts avec le valet ou le neuf, ou cinq sans eux
meaning-both-honours = au moins trois atouts avec le valet et le neuf, ou sinon un beau jeu
meaning-aces = au moins deux as
meaning-jacks = au moins deux valets
meaning-own-suit = au moins trois atouts avec le valet ou le neuf, ou cinq sans eux, et une main qui vaut l’enchère
meaning-support = du soutien, à la hauteur de la relance
meaning-more = du jeu que la première enchère ne montrait pas
meaning-jump = un beau jeu, qui vaut environ 20 de plus que l’enchère
meaning-capot = rien que des cartes maîtresses, sauf une peut-être après un bon soutien
meaning-tricks = assez de plis en main pour faire chuter
meaning-last-chance = rien à perdre, car ce contrat peut finir la partie
meaning-surplus = bien plus qu’il n’en faut pour le contrat
meaning-no-opening = pas de quoi ouvrir
meaning-no-support = pas de quoi soutenir

## Ce qu’on peut dire

duty-open =
    Enchérir, c’est choisir l’atout et promettre tant de points pour ton équipe{ $goal ->
        [ahead] , et plus que l’autre
        [tricks] , avec les plis seuls, et 82 au moins
       *[total] {""}
    }. Pour 80 à la couleur, il faut trois atouts avec le valet ou le neuf, ou cinq sans eux, et un peu de jeu. { $scoring ->
        [made] Ici l’enchère ne se marque pas : dis le moins possible.
       *[other] Avec valet et neuf, dis 90, et davantage avec un plus beau jeu.
    }
duty-raise-partner = Monte si tu as du soutien que tu n’as pas encore montré ; sinon, passe.
duty-leave-partner = Aux points faits, monter ne rapporte rien de plus. Laisse l’enchère de ton partenaire, sauf si tu as un meilleur atout.
duty-enough = Réussie, l’enchère de ton partenaire suffit déjà à atteindre les points de la partie : inutile de monter.
duty-outbid = Pour prendre le contrat aux adversaires, il faut promettre plus.
duty-double = { $game ->
        [coinche] Coincher
       *[contree] Contrer
    }, c’est parier sur leur chute, pour un plus gros enjeu.
duty-redouble = Ton équipe est { $game ->
        [coinche] coinchée
       *[contree] contrée
    } : plus personne ne peut monter. Passe, ou { bid-redouble } pour augmenter encore l’enjeu.
duty-only-pass = Tu ne peux ni monter ni { verb-double } : il ne te reste qu’à passer.
duty-last-call = Si tu passes, les enchères sont closes.

## Interroger une enchère

tutor-ask-call = Et si je dis… ?
prospect-call-summary = Au moins { $wins } à gagner, { $loses } à perdre
prospect-bid = **{ $bid }** promet { $value } points{ $goal ->
        [ahead] , et plus que les adversaires
        [tricks] {" "}avec les plis seuls
       *[total] {""}
    }.
prospect-bid-capot = **{ $bid }** promet les huit plis.
prospect-trumps = À { $suit }, tu as { $cards }.
prospect-trumps-none = Tu n’as pas de { $suit }.
prospect-tops =
    { $trumps ->
        [A] À tout atout, les valets sont maîtres : tu as { $cards }.
       *[N] À sans atout, les as sont maîtres : tu as { $cards }.
    }
prospect-tops-none =
    { $trumps ->
        [A] À tout atout, les valets sont maîtres, et tu n’en as aucun.
       *[N] À sans atout, les as sont maîtres, et tu n’en as aucun.
    }
prospect-belotes =
    { $count ->
        [one] Ta belote compte pour { $points } dans le contrat.
       *[other] Tes { $count } belotes comptent pour { $points } dans le contrat.
    }
prospect-stakes = Réussi, le contrat rapporte au moins { $made }. Risque : s’il chute, les adversaires marquent au moins { $failed }.
prospect-double = **{ $game ->
        [coinche] Coincher
       *[contree] Contrer
    }**, c’est parier que { $bid } chute : ton équipe marquerait alors au moins { $failed }, au lieu de { $was_failed }. Risque : s’ils réussissent, ils marquent au moins { $made }, au lieu de { $was_made }, et ils peuvent d’abord { verb-redouble }.
prospect-redouble = **{ $game ->
        [coinche] Surcoincher
       *[contree] Surcontrer
    }** clôt les enchères. Si { $bid } réussit, ton équipe marque au moins { $made }, au lieu de { $was_made }. Risque : en cas de chute, les adversaires marquent au moins { $failed }, au lieu de { $was_failed }.
prospect-reads = En principe, ton partenaire comprendra : { $meaning }.
prospect-pass-open = Passer n’engage à rien, et tu pourras encore enchérir si la parole te revient.
prospect-pass-fourth = Les autres ont passé : personne ne marque, et on redistribue.
prospect-pass-standing = Si personne ne dit plus rien, le contrat sera **{ $contract }**, par { $name }.
prospect-pass-ends = Passer clôt les enchères : le contrat sera **{ $contract }**, par { $name }.
prospect-makes = Avec ce pli, le contrat est assuré.
prospect-breaks = Avec ce pli, le contrat chute.

hint-bid = 💡 **Dis { $bid }.** { $reason } Touche « { $trumps } », puis « { $value } ».
hint-bid-value = 💡 **Dis { $bid }.** { $reason } Touche « { $value } ».
hint-call = 💡 **{ $call }.** { $reason }

## Le contrat en cours. $side vaut « us » si l’équipe du lecteur a pris.

progress-open =
    { $side ->
        [us] Ton équipe a
       *[them] Les preneurs ont
    } { $has } sur les { $value } demandés{ $goal ->
        [ahead] , et il faut dépasser la défense ({ $against })
        [tricks] {" "}dans les plis
       *[total] {""}
    } · { $left } encore en jeu
progress-capot =
    { $side ->
        [us] Capot : il faut tous les plis à ton équipe
       *[them] Capot : un seul pli de ton équipe le fait chuter
    }
progress-made =
    { $side ->
        [us] Ton contrat est assuré
       *[them] Leur contrat est assuré
    }
progress-failed =
    { $side ->
        [us] Ton contrat ne peut plus réussir
       *[them] Leur contrat ne peut plus réussir
    }

tutor-bid-made = Un contrat réussi rapporte son enchère, { $value }, en plus des points faits. La défense garde les siens.
tutor-bid-capot = Faire les huit plis, c’est un capot, qui vaut { $points } au lieu de 162. L’enchère, { $value }, s’y ajoute.
tutor-bid-failed = Quand un contrat chute, même de peu, la défense marque { $tricks } pour les plis, plus les { $value } de l’enchère.
tutor-bid-made-doubled = Quand un contrat { bid-doubled } réussit, les preneurs marquent { $tricks } pour les plis, plus les { $value } de l’enchère.
tutor-bid-only = L’équipe qui gagne la donne marque { $value }, et l’autre rien.
tutor-points-only = Quand le contrat réussit, chaque équipe marque ce qu’elle a fait.
tutor-points-flat = Quand un contrat chute ou qu’il est { bid-doubled }, les gagnants marquent { $tricks } pour les plis.
tutor-bid-multiplied =
    { $what ->
        [all] Le tout est multiplié par { $times }.
        [tricks] Les plis comptent { $times } fois.
       *[bid] L’enchère compte { $times } fois.
    }

### Reasons

# Ce qu’on dit d’un coup choisi. Chaque phrase est une affirmation de engine/coaching, dite seulement
# si elle est vraie. Elle sert de conseil comme de commentaire, sans « tu » ni « il » :
# $partner vaut « ton partenaire » ou « son partenaire ». $points, ce sont ceux de la carte.

partner-own = ton partenaire
partner-other = son partenaire
side-own = ton équipe
side-other = son équipe

reason-only-card = C’est la seule carte permise.
reason-whim = Au hasard (niveau Facile).
reason-keep-guard = L’équipe n’a pas encore fait de pli : garder { $cards } peut sauver du capot.
reason-keep-last-trump = Pour garder { $cards }, atout maître, et faire le dix de der.

## Entames

reason-draw-trumps = Atout maître : s’il en reste à la défense, il faut les faire tomber avant qu’elle ne coupe un as ou un dix.
reason-return-trumps = { $partner } a joué atout : on en rejoue, pour faire tomber ceux que la défense aurait encore.
reason-trumps-for-partner = { $partner } a choisi l’atout : on lui en joue, pour faire tomber ceux que la défense aurait.
reason-only-trumps = Il ne reste que de l’atout en main.
reason-force-out-trump = Un tour d’atout, pour faire tomber ce que les adversaires peuvent avoir au-dessus : { $cards }.
reason-master-trump = Un pli sûr : les adversaires n’ont pas d’atout plus fort.
reason-answer-call = { $partner } a fait un appel dans cette couleur : on y répond.
reason-lead-master =
    { $trumps ->
        [N] Un pli sûr : les adversaires n’ont pas mieux dans la couleur.
        [A] Un pli sûr : les adversaires n’ont pas mieux dans la couleur.
       *[other] Un pli sûr : les adversaires n’ont pas mieux dans la couleur, et ne peuvent pas couper.
    }
reason-cash-master = Les adversaires n’ont pas mieux dans la couleur, et rien ne dit encore qu’ils la coupent : c’est le moment de la tirer.
reason-master-of-short-suit = Les adversaires n’ont pas mieux, mais il reste peu de cartes dans la couleur : celle-ci passe, ou leur coûte un atout.
reason-master-into-ruff = Les adversaires n’ont pas mieux, mais l’un d’eux n’a plus de cette couleur : la carte passe, ou leur coûte un atout.
reason-force-ruff = Pour faire couper le preneur, qui n’a plus de cette couleur : battre cette petite carte lui coûterait un atout.
reason-give-ruff = { $partner } n’a plus de cette couleur, et pourra peut-être couper.
reason-lead-singleton = Une carte sèche : une fois partie, on pourra couper la couleur.
reason-lead-bid-suit = { $partner } a enchéri dans cette couleur, et devrait y être fort.
reason-return-lead = Retour dans la couleur ouverte par { $partner }.
reason-establish-suit = Pour faire tomber { $cards }, et affranchir la meilleure carte gardée dans la couleur.
reason-lead-low = Un coup d’attente : la plus petite carte en main dans la couleur, qui { $points ->
        [0] ne vaut aucun point
       *[other] ne vaut que { $points } points
    }.
reason-lead-under = Pour tenter cette couleur, même si les adversaires peuvent avoir { $cards }.

## Cartes qui prennent le dessus

reason-forced-over-partner = La règle oblige à passer devant { $partner } ({ $cards }) : autant le faire au plus juste.
reason-protect-trick = { $partner } ({ $cards }) pouvait encore perdre le pli : cette carte tient mieux.
reason-win-and-bank = Pour faire le pli en sauvant { $points } points, qui pourraient tomber plus tard sous { $cards }.
reason-take-over = Pour passer devant { $partner } ({ $cards }), et prendre la main.
reason-ruff-low = Le plus petit atout qui prend le dessus : les plus gros serviront plus tard.
reason-ruff-high = Une grosse coupe : un atout plus petit serait plus facile à surcouper.
reason-win-cheaply = La plus petite carte qui assure le pli.
reason-win-surely = Pour assurer le pli : aucun adversaire ne peut plus le prendre.
reason-ruff = Une coupe pour tenter le pli, même si un adversaire peut surcouper.
reason-win-unless-trumped = Pour prendre le pli : les adversaires ne l’auront qu’en coupant.
reason-go-high = Pour monter fort : une carte plus petite serait plus facile à battre.
reason-try-to-win = Pour tenter le pli au plus juste, même si un adversaire peut encore le prendre.
reason-go-ahead = Pour tenter le pli, même si un adversaire peut encore le prendre.

## Cartes qui laissent le partenaire maître

reason-unmeant-call = Ce n’est pas un appel, même si { $partner } peut s’y tromper.
reason-call-suit = Un appel : cette petite défausse demande { $suit } à { $partner }, avec une carte maîtresse derrière ({ $cards }).
reason-call-other-suit = Un appel indirect : cette petite défausse demande { $suit } à { $partner }, avec une carte maîtresse à y faire ({ $cards }).
reason-show-ten = 11 points de plus, et un appel pour { $partner } : un as défaussé promet le { $cards }.
reason-load-partner = { $partner } est maître, et le pli ne peut plus aller aux adversaires : c’est le moment de charger ({ $points } points).
reason-load-unless-trumped = { $partner } est maître, et seul un atout peut lui prendre le pli : on charge ({ $points } points).
reason-avoid-false-call = Jeter { $cards } serait un faux appel : { $partner } croirait à une carte maîtresse.
reason-partner-unsafe = { $partner } est maître, mais le pli peut encore lui échapper : autant y mettre le moins de points possible.
reason-leave-to-partner = Pour laisser le pli à { $partner }, en lâchant une carte qui ne vaut aucun point.
reason-load-at-risk = { $partner } est maître, mais un adversaire peut encore passer devant : c’est un pari de { $points } points.

## Cartes qui laissent les adversaires maîtres

reason-hold-back = Pour ne pas exposer { $cards } : un adversaire pourrait encore passer devant.
reason-duck = Pour laisser passer, et garder { $cards } pour un autre pli.
reason-give-nothing = Impossible de battre les adversaires : autant { $points ->
        [0] ne leur donner aucun point
       *[other] leur donner le moins de points possible
    }.
reason-keep-second-guarded = Impossible de battre les adversaires, et une carte moins chère laisserait { $cards } sans garde.
reason-shed-suit = Impossible de battre les adversaires : lâcher sa dernière carte d’une couleur permet ensuite de la couper.
reason-bet-on-partner = Impossible de battre les adversaires : c’est un pari de { $points } points sur { $partner }, qui n’a pas encore joué.
reason-give-up = Impossible de battre les adversaires : cette carte leur donne { $points } points, pour garder { $cards }.

## Prises et enchères. La retourne compte dans la main.

reason-only-pass = La règle ne permet rien d’autre.
reason-take-forced = Le donneur n’a pas le droit de passer, et prend avec ces atouts : { $cards }.
reason-bid-capot = Pour tenter les huit plis, avec { $cards }.
reason-compete = Pour ne pas laisser le contrat aux adversaires, en insistant avec { $cards }.
reason-raise-partner = Pour soutenir { $partner }, avec { $cards }.
reason-raise-on-trust =
    { $trumps ->
        [N] Pour soutenir { $partner }, même sans as.
        [A] Pour soutenir { $partner }, même sans valet.
       *[other] Pour soutenir { $partner }, même sans un seul atout.
    }
reason-open-both-honours = Avec le valet et le neuf, et au moins trois atouts, on ouvre à 90 : { $cards }.
reason-open-one-honour = Ouvrir à 80 montre le valet ou le neuf, et au moins trois atouts : { $cards }.
reason-jump = Plus haut que le minimum, pour montrer d’un coup la force du jeu : { $cards }.
reason-bid-on-top-cards =
    { $trumps ->
        [A] À tout atout, les valets sont maîtres : { $cards }.
       *[N] À sans atout, les as sont maîtres : { $cards }.
    }
reason-name-both-honours = { $cards } à l’atout, dont les deux meilleurs : le valet et le neuf.
reason-name-jack = { $cards } à l’atout, dont le meilleur : le valet.
reason-name-nine = { $cards } à l’atout : pas de valet, mais le neuf, qui vient juste après.
reason-name-no-honour = Ni valet ni neuf, mais ces atouts : { $cards }.
reason-name-blind =
    { $trumps ->
        [N] Un pari, sans un seul as en main.
        [A] Un pari, sans un seul valet en main.
       *[other] Un pari, sans un seul atout en main.
    }
reason-side-aces = À côté : { $cards }.
reason-belote = La belote vaut 20 de plus.
reason-declaration = Il y a aussi une annonce : { $cards }.
reason-outbid-for-match = Réussi, leur contrat à { $value } leur donne les points de la partie : on ne peut pas le leur laisser.
reason-longest-suit = Aucune couleur n’est plus longue que celle-ci : { $cards }.

## Contres. $value, c’est l’enchère en cours.

reason-double-capot = Un seul pli suffit à faire chuter un capot.
reason-double-for-match = Réussi, leur contrat à { $value } leur donne de toute façon les points de la partie : il n’y a presque rien à perdre.
reason-double = C’est parier que les adversaires ne feront pas leurs { $value }.
reason-against-trumps = En défense : { $cards }.
reason-redouble = C’est parier que le contrat passera quand même.
reason-for-trumps = En main pour ce contrat : { $cards }.

## Passes

reason-pass-no-redouble = L’enjeu est assez gros : une chute coûterait encore plus cher.
reason-pass-enough = Réussi, le contrat à { $value } donne déjà les points de la partie : monter n’ajouterait que du risque.
reason-pass-scores-no-more = { $partner } tient le contrat, et ici, monter ne rapporte rien de plus.
reason-pass-already-bid = L’équipe tient le contrat, et ce jeu a déjà parlé avec { $cards }.
reason-pass-nothing-to-add =
    { $trumps ->
        [N] { $partner } tient le contrat, et il n’y a pas d’as à lui apporter.
        [A] { $partner } tient le contrat, et il n’y a pas de valet à lui apporter.
       *[other] { $partner } tient le contrat, et il n’y a rien à lui apporter : ni valet ni neuf d’atout, ni as à côté.
    }
reason-leave-partners-bid = { $partner } tient le contrat à { $value }, et ce jeu apporte trop peu pour promettre davantage.
reason-pass-on-capot = On ne monte pas sur un capot, et le { verb-double } rapporterait plus aux adversaires s’il passe.
reason-pass-no-suit = Pas de quoi parler : ni valet ni neuf dans une couleur d’au moins trois cartes.
reason-pass-too-weak = La meilleure couleur, { $cards }, ne suffit pas pour ouvrir avec le reste de ce jeu.
reason-pass-too-high = La meilleure couleur, { $cards }, ne suffit pas pour monter sur leur { $value }.
reason-pass-little-support = Trop peu pour soutenir { $partner } au-dessus de leur { $value } : { $cards }.
reason-pass-their-suit = La meilleure couleur, { $cards }, est l’atout des adversaires : elle servira en défense.
reason-pass-no-trump = Pas un seul atout pour prendre.
reason-pass-few-trumps = Peu d’atouts : seulement { $cards }.
reason-pass-no-jack = { $cards } à l’atout, mais sans le valet, qui les bat tous.
reason-pass-no-ace = { $cards } à l’atout, mais pas d’as à côté.
reason-pass-safe = { $cards } à l’atout, c’est jouable, mais une chute coûte tous les points des plis : passer est plus prudent.
reason-no-ace = Et pas un as.

### Gains

# Ce que gagne le meilleur de deux coups. La première lettre d'une phrase passe en majuscule.
# $often, $versus et $rarely sont des estimations, tirées des donnes que le joueur peut imaginer.

named-card = { $rank ->
        [A] l’{ $card }
        [Q] la { $card }
       *[other] le { $card }
    }
named-take = prendre à { $suit }
named-bid = dire { $bid }
named-double = { verb-double }
named-redouble = { verb-redouble }
named-pass = passer
with-card = avec { $card }
with-take = en prenant à { $suit }
with-bid = en disant { $bid }
with-double = { $game ->
        [coinche] en coinchant
       *[contree] en contrant
    }
with-redouble = { $game ->
        [coinche] en surcoinchant
       *[contree] en surcontrant
    }
with-pass = en passant
odds-always = presque à tous les coups
odds-about = { $count ->
        [0] moins d’une fois sur 10
        [1] environ une fois sur 10
       *[other] environ { $count } fois sur 10
    }
odds-against = { $count ->
        [0] et presque jamais
        [1] contre une fois sur 10
       *[other] contre { $count } fois sur 10
    }

## Les cartes

gain-loads = { $better } met { $points } points dans un pli assuré, alors que { $other } { $fewer ->
        [0] n’en met aucun
       *[other] n’en met que { $fewer }
    }.
gain-loads-in-time = { $better } met { $points } points dans un pli assuré, alors que { $other } { $fewer ->
        [0] n’en met aucun
       *[other] n’en met que { $fewer }
    }. Gardés en main, ces points se perdent { $often }.
gain-loads-likely = { $better } met { $points } points dans un pli que { $side } fait { $often }, alors que { $other } { $fewer ->
        [0] n’en met aucun
       *[other] n’en met que { $fewer }
    }.
gain-gives = { $other } donne { $points } points aux adversaires. En gardant cette carte, { $side } la sauve { $often }.
gain-gives-likely = sur ce pli, { $other } part chez les adversaires { $often }. Gardée, cette carte se perd { $rarely }.
gain-exposes = sur ce pli, { $other } se fait prendre par { $which } { $often }. Gardée, cette carte se perd { $rarely }.
gain-exposes-to-ruff = sur ce pli, { $other } se fait couper { $often }. Gardée, cette carte se perd { $rarely }.
gain-takes-trick = { $better } assure ce pli{ $points ->
        [0] {""}
       *[other] , qui vaut au moins { $points } points
    } ; { $other } le laisse aux adversaires.
gain-wins-trick = { $side } fait ce pli { $often }, { $versus } { $with_other }.
gain-partner-ruffs = { $partner } coupe et fait ce pli { $often }, { $versus } { $with_other }.
gain-forces-ruff = ce pli coûte un atout aux adversaires { $often }, { $versus } { $with_other }.
gain-cashes = en jouant { $better } tout de suite, { $side } l’encaisse { $often }, { $versus } en jouant d’abord { $other }.
gain-saves = { $side } sauve { $which } { $often }, { $versus } { $with_other }.
gain-guards = jouer { $other } sèche { $which }. Avec sa garde, cette carte est sauvée { $often }, { $versus } sans elle.
gain-keeps-winner = inutile de lâcher { $other } ici : cette carte fait un pli plus tard { $often }.
gain-draws-trumps = { $with_other }, les adversaires font une coupe { $often }, { $versus } si { $better } tire d’abord atout.
gain-avoids-ruff = { $with_other }, les adversaires font une coupe { $often }, { $versus } { $with_better }.
gain-ruffs-later = { $side } fait une coupe { $often }, { $versus } { $with_other }.
gain-last-trick = { $side } fait le dix de der { $often }, { $versus } { $with_other }.
gain-more-tricks = { $side } fait encore au moins { $points ->
        [one] un pli
       *[other] { $points } plis
    } { $often }, { $versus } { $with_other }.
gain-more-points = { $side } ramasse en moyenne { $points } points de plus dans les plis qu’{ $with_other }.

gain-makes = le contrat passe { $often }, { $versus } { $with_other }.
gain-risks-contract = { $with_other }, le contrat chute { $often }, { $versus } { $with_better }.
gain-beats = le contrat chute { $often }, { $versus } { $with_other }.
gain-makes-capot = { $side } met les adversaires capot { $often }, { $versus } { $with_other }.
gain-avoids-capot = { $with_other }, { $side } finit capot { $often }, { $versus } { $with_better }.

gain-gives-call = { $better } montre à { $partner } quelle couleur jouer, ce que ne fait pas { $other }.
gain-avoids-false-call = { $other } serait un faux appel : { $partner } compterait sur une carte maîtresse qui n’y est pas.
gain-answers-call = { $partner } a fait un appel, que { $other } laisserait sans réponse.
gain-keeps-convention = { $other } irait contre l’usage : { $rule }.

## Les enchères

gain-bid-made = { $with_better }, { $side } fait son contrat { $often }.
gain-bid-safer = { $side } fait son contrat { $often }, { $versus } { $with_other }.
gain-bid-sacrifice = le contrat chute { $often }, mais { $other } coûte encore plus cher.
gain-bid-falls = { $with_other }, { $side } chute { $often }.
gain-bid-costs = { $with_other }, { $side } chute { $often }, et une chute coûte plus que ne rapporte un contrat réussi.
gain-bid-pays-more = quand le contrat passe, { $side } gagne la donne d’environ { $points } points, contre { $fewer } { $with_other }.
gain-shuts-out = { $with_other }, on laisse les adversaires prendre et réussir { $often }{ $game ->
        [turned-card] {""}
       *[other] , { $versus } { $with_better }
    }.
gain-lets-them-fall = { $with_better }, on laisse les adversaires prendre et chuter { $often }{ $game ->
        [turned-card] {""}
       *[other] , { $versus } { $with_other }
    }.
gain-keeps-deal = { $with_other }, { $often }, personne ne prend et cette main ne sert à rien.
gain-still-ours = même { $with_better }, { $side } finit par prendre et réussir { $often }.
gain-avoids-double = { $side } se fait { verb-double } et chute { $often } { $with_other }, { $versus } { $with_better }.
gain-double-wins = le contrat chute { $often }, et { verb-double } fait payer cette chute plus cher.
gain-double-loses = les adversaires font leur contrat { $often } : { verb-double } leur rapporterait alors davantage.
gain-redouble-wins = le contrat passe { $often }, et { verb-redouble } le fait rapporter davantage.
gain-redouble-loses = le contrat chute { $often } : { verb-redouble } alourdirait la note.

## Les deux

gain-for-the-match = vu le score, cela compte plus que les points de la donne.
gain-same = { $other } devrait revenir au même.
gain-close = { $other } serait un choix à peu près aussi bon.
gain-close-bid = c’est serré : { $with_better }, { $side } fait son contrat { $often }.
gain-unlikely-bid = { $with_other }, le contrat chute { $often }.
gain-playable = { $other } se défend aussi.

## Un ordinateur qui s'écarte du coup habituel

departs-usual = Pourquoi pas le choix habituel, { $usual } ?
departs-convention = Par convention, { $rule }. Ici, il y a mieux à faire.
departs-convention-narrowly = Par convention, { $rule } : la carte habituelle était { $usual }.
convention-draw-trumps = en attaque, on tire atout, en commençant par le maître si on l’a
convention-return-trumps = on rejoue atout quand son partenaire en a joué
convention-stop-drawing = on ne tire plus atout quand la défense n’en a plus
convention-no-trump-lead = la défense ne joue pas atout
convention-protect-honour = on n’expose pas la deuxième carte d’une couleur tant que la première n’est pas tombée
convention-give-nothing = on ne met pas une carte de dix points ou plus sur un pli que les adversaires peuvent faire
convention-spare-partner = on ne coupe pas son partenaire maître
convention-give-call = on appelle dans la couleur où l’on est maître
convention-true-call = un appel promet une carte maîtresse
convention-answer-call = on répond à l’appel de son partenaire
convention-keep-guard = on conserve une garde contre le capot
convention-keep-last-trump = on garde l’atout maître pour le dix de der

### Review

## Le journal

button-log = Journal
button-deal-before = ‹ Donne { $deal }
button-deal-after = Donne { $deal } ›
log-sheet = Feuille de marque
log-no-deal-yet = Aucune donne n’est encore comptée.
log-line = **{ $deal }.** { $outcome } · { $score } → **{ $total }**
log-passed = tous passent
log-made = { $name } { $suit } réussi
log-dedans = { $name } { $suit } dedans
log-litige = { $name } { $suit } litige
log-capot = { $outcome }, capot
log-capot-against = { $outcome }, capot de la défense
log-released = { $outcome }, avec les { $points } du litige
log-held = { $points } points attendent les gagnants de la prochaine donne.
log-deal = Donne { $deal }
deal-label-passed = { $number } (passée)
log-trick = Pli { $number } · { $time } · { $name }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
log-dix-de-der = { $trick } + { $points } de der
log-stand-in = 🤖 signale une carte jouée par l’ordinateur à la place de quelqu’un.
log-open-trick = Pli { $number } · { $time }
log-last-trick-only = Comme à une vraie table, on ne revoit que le dernier pli tant que la donne dure.
log-unplayable = Cette donne a été jouée avec une autre version des règles : on ne peut plus la rejouer. Son score reste acquis.

## L’analyse

button-review = Analyse
button-review-back = Retour
button-review-on = Suite ›
button-review-costly = ⚠️
button-review-match = Partie
button-review-retry = Rejouer d’ici
button-review-ask = Demander au salon
button-review-open = N° { $number }

review-first-round = La prise
review-second-round = La prise, second tour
review-trick = Pli { $number }
review-count = Le décompte
review-title = Donne { $deal } · { $step }
review-go-to = { $step } · Aller à…
review-stand-in = { $name } (par l’ordinateur)
review-move = { $name } : { $move }. { $reason }
review-takes = **prend à { $suit }**
review-passes = passe
review-costly = ⚠️ **Il valait mieux { $kind ->
        [card] jouer { $better }
       *[bid] { $better }
    }.**
    -# { $reason }
review-cost = Coût moyen : { $unit ->
        [tricks] { $points ->
            [one] 1 point
           *[other] { $points } points
        } dans les plis.
       *[margin] { $points } points d’écart.
    }
review-margin = L’écart, c’est le score de ton équipe moins celui des adversaires.
review-gift = 💡 Ta carte met { $points } points sur le pli des adversaires, alors que { $cheaper } { $fewer ->
        [0] n’en mettait aucun
       *[other] n’en mettait que { $fewer }
    }.
review-sound = ✅ Pas d’erreur coûteuse ici, d’après ce que tu pouvais savoir.
review-sight-better = 👁️ À cartes ouvertes, si chacun joue parfaitement, { $card } rapporte { $points } { $points ->
        [one] point
       *[other] points
    } d’écart en plus.
review-sight-same = 👁️ À cartes ouvertes, si chacun joue parfaitement, aucune carte ne fait mieux que la tienne.
review-sight-lucky = 👁️ À cartes ouvertes, si chacun joue parfaitement, ta carte ne coûtait rien : la répartition t’a souri.
review-tally = { $count ->
        [0] Tu n’as fait aucun choix coûteux dans cette donne.
        [one] Tu as fait 1 choix coûteux dans cette donne.
       *[other] Tu as fait { $count } choix coûteux dans cette donne.
    }
review-chart = L’écart attendu est l’avance que pouvait espérer { $name } sur l’autre équipe dans cette donne.
review-chart-own = L’écart attendu est l’avance que ton équipe pouvait y espérer, d’après ce que tu savais.
review-alt-chart = Écart attendu à chaque étape : { $margins }.

review-match-title = Analyse de la partie
review-costliest = Tes choix les plus coûteux
review-decision = **{ $number }.** Donne { $deal } · { $step } : { $played } coûte environ { $points } { $points ->
        [one] point
       *[other] points
    } { $unit ->
        [tricks] dans les plis
       *[margin] d’écart
    }. Il valait mieux { $kind ->
        [card] jouer **{ $better }**
       *[bid] **{ $better }**
    }.
review-flawless = ✅ Aucun choix coûteux dans cette partie, d’après ce que tu pouvais savoir.
review-onlooker = Choisis une donne pour la parcourir, les quatre jeux sur la table.
review-latest-only = Seules les { $count } dernières donnes sont prises en compte. Le journal mène aux autres.
review-choose-deal = Revoir une donne…
review-working = Analyse de { $count } donnes en cours…

## L’historique

command-history = historique
command-history-about = Tes parties passées ici, à analyser
history-title = Tes parties
history-none = Tu n’as encore fini aucune partie ici. `/belote jouer` en ouvre une.
history-line = **{ $number }.** { $result } · { $date }
history-won = 🏆 Gagnée { $score }
history-lost = Perdue { $score }
history-won-by-forfeit = 🏆 Gagnée par forfait, à { $score }
history-lost-by-forfeit = Perdue par forfait, à { $score }
history-stopped = Arrêtée à { $score }
history-finished = Terminée à { $score }
history-awaited = ⏳ Résultat à venir, écart { $margin }
history-unranked = Non classée, écart { $margin }
history-placed = { $rank ->
        [1] 🏆 Rang
       *[other] Rang
    } { $rank } sur { $players }
history-secret = 🔒 Cachée tant que tu n’as pas joué
history-secret-voided = 🚫 Annulée
history-daily = Défi du jour
history-company = avec { $partner }, contre { $opponents }
history-choose = Analyser une partie…
button-newer = ‹ Plus récentes
button-older = Plus anciennes ›

refuse-deal-live = On analyse une donne une fois qu’elle est finie.
refuse-no-such-deal = Cette donne n’existe pas dans cette partie.
refuse-attempt-live = Tu pourras analyser ces donnes une fois ton essai terminé.
refuse-review-yours = Ta dernière analyse est encore en préparation. Réessaie dans un instant.
refuse-review-busy = Beaucoup d’analyses sont en préparation, et les parties en cours passent d’abord. Réessaie dans une minute.
refuse-review-spent = Tu as fait analyser beaucoup de donnes en une heure. Tu pourras en analyser d’autres { $countdown }.
