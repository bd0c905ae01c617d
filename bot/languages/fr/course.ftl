button-course-previous = ‹ Précédent
button-course-next = Suite ›
button-course-lessons = Leçons
button-course-again = Recommencer
button-course-end = Vers une vraie partie ›
button-course-play = Une belote avec le tuteur
button-course-coinche = Une coinche avec le tuteur

course-place = Leçon { $number }/{ $lessons }
course-lesson-tricks = Les plis
course-lesson-trumps = L’atout
course-lesson-partner = Ton partenaire
course-lesson-taking = La prise
course-lesson-count = Le décompte
course-lesson-coinche = La coinche
course-lesson-contracts = Autres contrats
course-lesson-declarations = Les annonces
course-lessons =
    ### Apprendre la belote
    Huit petites leçons, cartes en main : cinq pour la belote, et trois de plus pour la coinche. Choisis celle que tu veux.
course-end =
    ### Tu en sais assez pour jouer !
    À table, le tuteur t’explique chaque tour, et te conseille si tu le demandes. Si un mot t’échappe, tu le trouveras dans `/belote règles`.

## Les étapes. tests/bot/features/course/test_truth.py vérifie chacune sur sa position.

course-step-table =
    La belote se joue à deux contre deux, avec 32 cartes : huit chacun. Tu fais équipe avec { $north }, en face.
    À son tour, chacun pose une carte. Ces quatre cartes font un **pli**, et la plus forte le remporte : ici, l’as.

course-step-follow = { $east } **entame** (joue la première carte) à pique. Tu dois **fournir** : jouer la même couleur si tu en as.
course-task-follow = Appuie sur ton pique, ci-dessous.
course-done-follow = La plus forte carte de la couleur demandée l’emporte. { $east } fait le pli avec l’as, et entame donc le suivant.

course-step-lose = Un pli vaut ce que valent ses cartes : as 11, dix 10, roi 4, dame 3, valet 2, les autres rien. Tu ne peux pas battre cet as.
course-task-lose = Donne le moins de points possible.
course-done-lose = Le 7 ne vaut rien. { $east } fait le pli, mais tu gardes ton dix et ton roi.

course-step-win = De la plus forte à la plus faible : as, **10**, roi, dame, valet, 9, 8, 7.
course-task-win = Remporte ce pli.
course-done-win = Le 10 bat le roi ! Le pli et ses 17 points sont pour ton équipe.

course-step-ruff = À chaque donne, une couleur bat les autres : c’est l’**atout**, ici cœur. Tu n’as pas de pique et un adversaire tient le pli : tu dois **couper**, en jouant atout.
course-task-ruff = Coupe ce pli.
course-done-ruff = Le plus petit atout bat l’as d’une autre couleur : 21 points pour ton équipe. Si tu n’en avais pas eu, tu aurais joué la carte de ton choix.

course-step-go-higher = Cette fois, atout pique. L’atout a son ordre à lui : **valet, 9**, as, 10, roi, dame, 8, 7. Quand on joue atout, tu dois **monter** si tu peux.
course-task-go-higher = Monte sur cet as.
course-done-go-higher = À l’atout, le 9 bat l’as. Il rapporte aussi davantage : 14 points, et le valet 20. Ce pli en vaut 28.

course-step-overtrump = { $west } a coupé du 9. Tu n’as pas de carreau non plus : tu dois **surcouper**, avec un atout plus fort.
course-task-overtrump = Reprends ce pli.
course-done-overtrump = Rien ne bat le valet d’atout : 49 points ! Avec seulement des atouts trop petits, il aurait quand même fallu en mettre un.

course-step-add-points = Les plis de ton partenaire sont aussi les tiens. { $north } est **maître** : son as tient le pli, et personne ne joue après toi.
course-task-add-points = Mets-y le plus de points possible.
course-done-add-points = C’est **charger** le pli. Ton dix est à l’abri : 21 points pour ton équipe au lieu de 11.

course-step-discard = Tu n’as pas de pique, mais { $north } est maître. Rien ne t’oblige alors à couper : tu peux te **défausser**, dans une autre couleur.
course-task-discard = Mets des points, garde tes atouts.
course-done-discard = Cela fait 25 points pour ton équipe, et tu as toujours tes deux atouts.

course-step-call = Ta première petite défausse (7, 8 ou 9) sur un pli de ton partenaire est un **appel** : elle lui demande de jouer cette couleur.
course-task-call = Appelle dans la couleur de ton as.
course-clue-call = C’est permis, mais pour que ton partenaire joue vers ton as de trèfle, jette ton petit trèfle.
course-done-call = { $north } sait maintenant que tu es maître à trèfle. Ses appels se lisent de la même façon.

course-step-take = Qui choisit l’atout ? Chacun a cinq cartes, et on en retourne une. **Prendre**, c’est faire de sa couleur l’atout, et s’engager à faire plus de points que les adversaires.
course-task-take = Tu prends à cœur ?
course-clue-take = C’est permis, mais tu as le valet et le 9 de cœur, les deux meilleurs atouts, et un as. Ose prendre !
course-done-take = Le valet, le 9 et un as : une belle prise. Tu ramasses la carte retournée, et on complète les mains à huit cartes.

course-step-decline = Nouvelle donne. On prend avec de gros atouts, surtout le valet et le 9. Sinon, on **passe**.
course-task-decline = Tu prends à cœur ?
course-clue-decline = C’est permis, mais tu n’aurais qu’un atout sûr, le 8 retourné. Mieux vaut passer.
course-done-decline = Sans un cœur en main, c’est plus sage. Tout le monde a passé : on fait un second tour.

course-step-second-round = Au second tour, tu peux prendre dans une autre couleur. Si tout le monde passe encore, on redistribue.
course-task-second-round = Choisis ton atout.
course-clue-second-round = Tu as mieux à faire : cherche la couleur où tu as le valet et le 9.
course-done-second-round = Trois piques, dont le valet et le 9, et un as à côté. La carte retournée te revient quand même.

course-step-last-trick = Tu as pris à cœur, et il reste deux plis. Le dernier vaut 10 points de plus : le **dix de der**. Sur celui-ci, { $north } est maître.
course-task-last-trick = Garde de quoi faire le dernier pli.
course-done-last-trick = { $north } a fait le pli et rejoué pique, et tu as coupé le dernier. À toi le dix de der !

course-step-made = Chaque équipe compte les points de ses plis : il y a 162 points en tout. Tu as pris, il fallait donc faire plus que les adversaires. C’est réussi, 82 à 80, et chacun marque ses points. La partie se joue en 501.
course-step-dedans = En coupant un pli plus tôt, tu faisais 67 contre 95. Les preneurs qui **chutent** ainsi sont **dedans** : ils ne marquent rien, et les autres marquent les 162.

course-step-bonuses =
    Le roi et la dame d’atout dans la même main, c’est la **belote** : 20 points, comptés pour toi. Faire les huit plis, c’est un **capot** : 252 au lieu de 162.
    Tu peux déjà jouer ! La suite t’apprend la coinche.

course-step-auction =
    La **coinche**, c’est la belote aux enchères. On ne retourne rien : tes huit cartes en main, tu choisis un atout et promets des points, à partir de 80. C’est une **enchère**.
    La plus haute devient le **contrat**.

course-step-open = Pour **ouvrir** les enchères à 80, il faut au moins trois atouts, dont le valet ou le 9. Avec les deux, dis 90.
course-task-open = Choisis l’atout, puis la valeur.
course-clue-open = Tu as trois piques, avec le valet et le 9 : cela vaut 90 pique.
course-done-open = Trois passes ferment les enchères. Ton équipe doit faire au moins 90, et plus que l’autre. Elle marque alors les 90 en plus de ses points.

course-step-jump = Un plus beau jeu ouvre plus haut. Compte 40, plus 10 par atout, 20 de plus pour le valet, 10 pour le 9, et 10 par as à côté.
course-task-jump = Dis ton compte, moins 20.
course-clue-jump = À pique : 40, plus 50 pour cinq atouts, 30 pour le valet et le 9, et 10 pour l’as de cœur. Retire 20.
course-done-jump = Ton jeu compte 130, tu dis donc 110 pique. Ce **saut** montre à { $north } un jeu plus fort.

course-step-support = { $north } dit 80 cœur. Ajoute 20 pour le valet d’atout, et 10 par as dans une autre couleur.
course-task-support = Soutiens ton partenaire.
course-clue-support = Compte, à cœur : 80, plus 20 pour ton valet, plus 10 pour ton as de pique.
course-done-support = 80 + 20 + 10 = 110 cœur. Ton enchère dit à { $north } ce que tu lui apportes.

course-step-doubling = { $east } dit 120 carreau, mais tu as les deux meilleurs atouts. Pour parier sur sa chute, tu peux **coincher**.
course-task-doubling = Que dis-tu ?
course-clue-doubling = C’est permis, mais ton valet et ton 9 de carreau font deux plis sûrs en défense. Ose coincher !
course-done-doubling = Coinché ! La marque de l’équipe qui gagne cette donne est multipliée par 2, et par 4 si les preneurs **surcoinchent**. Ne coinche donc qu’avec des plis en main.

course-step-keep-trumps = { $west } a coupé du 9, et tes atouts sont trop petits. À la coinche, tu n’as pas à **sous-couper** : tu peux te défausser.
course-task-keep-trumps = Garde tes atouts, et ne donne rien.
course-clue-keep-trumps = C’est permis, mais ce pli est perdu. Hors atout, tu as une carte qui ne vaut rien.
course-done-keep-trumps = Tu ne donnes aucun point, et tu as toujours tes deux atouts.

course-step-sans-atout = On peut aussi enchérir à **sans atout** (SA), avec des as. Personne ne coupe, et l’ordre est partout : as, 10, roi, dame, valet, 9, 8, 7.
course-task-sans-atout = Remporte ce pli.
course-done-sans-atout = À sans atout, rien ne bat un as dans sa couleur, et il vaut 19 points. Ce pli t’en rapporte 33.

course-step-tout-atout = À **tout atout** (TA), chaque couleur a l’ordre de l’atout : valet, 9, as, 10… Personne ne coupe, mais il faut toujours monter, même sur son partenaire.
course-task-tout-atout = Monte sur cet as.
course-done-tout-atout = Le 9 bat l’as. Ici, le valet vaut 13 points, le 9 en vaut 9 et l’as 6. On demande tout atout avec des valets.

course-step-capot = L’enchère la plus haute est le **capot** : tu promets les huit plis. Il faut un jeu sans carte perdante.
course-task-capot = Que dis-tu ?
course-clue-capot = À cœur, ton valet, ton 9 et ton as font tomber les trois autres atouts, et tout le reste est maître. Ose le capot !
course-done-capot = Cette enchère vaut 250. Mais un seul pli perdu la fait chuter.

course-step-declare = Certaines mains valent des points : ce sont les **annonces**. Trois cartes qui se suivent, comme ton valet, ta dame et ton roi de trèfle, font une **tierce** : 20 points.
course-task-declare = Fournis : elle sera dite pour toi.
course-done-declare = Quatre à la suite valent 50, et cinq 100. Un **carré** (quatre cartes de même hauteur, du 9 à l’as) vaut au moins 100. Seule l’équipe qui a la meilleure annonce compte les siennes.

course-step-score =
    Tes annonces aident à faire le contrat : 141 aux plis et 20 de tierce, pour 120 promis. Avec l’enchère, cela fait 281, arrondi à 280.
    La partie se joue en 1000, et ne se gagne pas sur une donne sans pli.

## Un mauvais choix

course-mistake = 🤔 **{ $move } ?** { $why }
course-must-follow = On demande { $suit } et tu en as : il faut fournir. Essaie un bouton bleu.
course-must-trump = Ce n’est pas un atout, et tu en as un pour couper. Essaie le bouton bleu.
course-must-beat = Cette carte ne bat pas { $best }. Tu as un atout plus fort : il faut le mettre.
course-too-low = Cette carte ne bat pas { $best }. Tu en as une plus forte.
course-gives-points = Tu leur donnerais { $points } points de plus. Tu as une carte moins chère.
course-adds-less =
    Cette carte { $points ->
        [0] n’ajoute aucun point
       *[other] n’ajoute que { $points } points
    }. Une autre rapporte plus.
course-wastes-trump = Le pli est déjà à ton équipe. Garde cet atout pour un autre.
