# Pourquoi un ordinateur a choisi un coup. Chaque phrase sert de conseil comme de commentaire :
# aucune ne dit « tu » ni « il ». $cards désigne les cartes dont parle la raison.

reason-only-card = La seule carte que la règle permet.
reason-whim = Jouée au hasard, comme souvent au niveau Facile.
reason-take-on-trumps = Les atouts semblent suffire : { $cards }.
reason-pass-few-trumps = Trop peu de bons atouts pour prendre.
reason-take-strong-hand = Avec la retourne, assez d’atouts et d’as pour réussir le contrat : { $cards }.
reason-take-with-declaration = La main serait trop faible sans son annonce : { $cards }.
reason-pass-weak-hand = Trop peu de gros atouts et d’as pour promettre le contrat.
reason-take-forced = Le donneur ne peut pas passer, et c’est la meilleure couleur de la main.
reason-only-pass = La règle ne permet rien d’autre.
reason-bid-on-top-cards = Les cartes maîtresses semblent suffire : { $cards }.
reason-leave-partners-bid = L’équipe tient déjà l’enchère.
reason-open-one-honour = Ouvrir à 80 montre le valet ou le neuf, et au moins trois atouts. La main compte { $cards }.
reason-open-both-honours = Ouvrir à 90 montre le valet et le neuf, et au moins trois atouts. La main compte { $cards }.
reason-open-sans-atout = Sans atout demande au moins deux as, que rien ne peut battre. La main compte { $cards }.
reason-open-tout-atout = Tout atout demande au moins deux valets, que rien ne peut battre. La main compte { $cards }.
reason-overcall = Dans un autre contrat, la main vaut plus que la dernière enchère : { $cards }.
reason-raise-partner = Ajoute à l’enchère du partenaire ce que la main lui apporte : { $cards }.
reason-compete = Juste au-dessus de la dernière enchère, avec du jeu pas encore montré. La main compte { $cards }.
reason-bid-capot = Chaque carte devrait faire un pli : { $cards }.
reason-double-on-tricks = Assez de plis probables pour faire chuter ce contrat : { $cards }.
reason-redouble-on-surplus = L’équipe compte bien plus que son enchère. La main apporte { $cards }.
reason-pass-no-opening = Pas assez de jeu pour enchérir, et aucune enchère du partenaire à soutenir.
reason-pass-too-high = L’enchère adverse atteint déjà tout ce que l’équipe est sûre de valoir.
reason-pass-nothing-to-add = Le partenaire tient l’enchère, et la main n’a rien à y ajouter.
reason-pass-no-redouble = Pas assez de marge pour { verb-redouble }.
reason-draw-trumps = Pour faire tomber les atouts de la défense, qui ne pourra plus couper les as et les dix des preneurs.
reason-trumps-for-partner = Pour aider le partenaire, qui doit avoir les gros atouts, à faire tomber ceux de la défense.
reason-force-out-trump = Un petit atout, pour faire sortir les plus gros : { $cards }.
reason-answer-call = Pour répondre à l’appel du partenaire, qui a demandé cette couleur en se défaussant.
reason-cash-master = Les adversaires n’ont pas mieux dans cette couleur : autant l’encaisser avant qu’ils puissent couper.
reason-run-master = Un pli assuré : les adversaires n’ont ni plus fort, ni atout.
reason-lead-master = Un pli assuré : les adversaires n’ont pas plus fort dans cette couleur.
reason-establish-suit = Pour faire tomber les plus grosses cartes de la couleur ({ $cards }), et affranchir celles de la main.
reason-lead-bid-suit = Le partenaire a nommé cette couleur aux enchères : il devrait y être fort.
reason-force-ruff = Le preneur n’a plus de cette couleur : une petite carte devrait lui coûter un atout.
reason-give-ruff = Le partenaire n’a plus de cette couleur, et pourra peut-être couper.
reason-lead-singleton = La seule carte de la main dans cette couleur : ensuite, on pourra la couper.
reason-keep-last-trump = Pour garder { $cards } jusqu’au dernier pli, qui vaut 10 de plus.
reason-lead-low = Faute de meilleure entame, la plus petite carte de la couleur qui s’y prête le mieux.
reason-only-trumps = Il ne reste que des atouts en main.
reason-win-cheaply = Vise le pli, sans mettre plus haut qu’il n’est utile.
reason-win-and-bank = Gagne le pli en mettant à l’abri une carte à points, qui pourrait se faire prendre plus tard.
reason-try-to-win = Tente le pli à peu de frais, même si un adversaire risque de monter.
reason-ruff-low = Coupe du plus petit atout qui suffit, sans gâcher mieux.
reason-ruff-high = Coupe haut, de peur que le joueur suivant ne surcoupe.
reason-protect-trick = La carte du partenaire ({ $cards }) risque d’être battue : celle-ci est plus sûre.
reason-load-partner = Le partenaire devrait gagner ce pli : c’est le moment d’y mettre des points.
reason-leave-to-partner = Le partenaire devrait gagner ce pli, mais il n’y a pas de points à lui donner sans regret.
reason-partner-unsafe = Le partenaire tient le pli, mais peut le perdre : autant risquer le moins possible.
reason-call-suit = Un appel : cette petite défausse demande au partenaire de jouer la couleur, où { $cards } est maître.
reason-show-ten = Donne 11 points au partenaire, et un signal : un as défaussé promet le { $cards }.
reason-give-nothing = Aucune carte ne bat celle des adversaires : autant lâcher celle qui manquera le moins.
reason-hold-back = Monter exposerait { $cards } : mieux vaut garder cette carte pour plus tard.
reason-keep-guard = L’équipe n’a aucun pli : garder { $cards } protège du capot, la perte des huit plis.
reason-search-points = Le choix habituel serait { $usual }, mais vu les répartitions possibles des cartes cachées, celui-ci devrait rapporter { $gain ->
        [0] un peu plus
        [one] environ 1 point de plus
       *[other] environ { $gain } points de plus
    }.
reason-search-match = Le choix habituel serait { $usual }. Celui-ci ne rapporte pas plus sur la donne, mais vaut mieux vu le score de la partie.

move-pass = de passer
move-bid = d’annoncer { $bid }
move-call = de { $call }
move-take = de prendre à { $suit }
