button-duel-play = Jouer
button-duel-decline = Décliner
button-revenge = Revanche

duel-title = Duel
duel-revenge = Revanche
duel-invitation = { $rival }, { $name } te défie ! Mêmes cartes, à jouer quand tu veux.
duel-open = Qui fera mieux ? Mêmes cartes pour tout le monde, à jouer quand tu veux.
duel-progress = { $mark } { $name } { $stage ->
        [ended] a fini
        [begun] a commencé
       *[awaited] n’a pas encore joué
    }
duel-more = et { $count } de plus
duel-sent = Tu as défié { $name }. À toi de commencer !
duel-sent-to-all = Duel ouvert à tout le salon. À toi de commencer !
duel-already-open = Tu as déjà un duel en cours avec { $name } : le voici.
duel-unseen = ⚠️ Ce serveur cache mes messages aux autres : personne ne verra ce duel. Lance plutôt les suivants dans un groupe privé.
duel-you-declined = Duel décliné : tu ne perds rien. Cette personne ne pourra plus te défier pendant { $days } jours, sauf si tu la défies.
duel-so-far = **Pour l’instant**
duel-wait = Je te préviendrai ici dès que le résultat sera connu.
duel-wait-for-click = Le résultat s’affichera sur le message du duel : appuie sur son bouton **Actualiser**.

duel-won = 🏆 { $name } gagne { $won } à { $lost }
duel-won-narrowly = 🏆 { $name } gagne au départage, { $won } à { $lost }
duel-won-by-one = 🏆 { $name } remporte le duel
duel-drawn = 🤝 Égalité, { $points } partout
duel-shared = 🏆 Victoire partagée : { $names }
duel-declined = { $name } a décliné ce duel.
duel-no-contest = Faute d’adversaire, personne ne gagne ni ne perd.
duel-voided = Un gestionnaire a écarté un résultat : ce duel ne compte pas.
duel-deal = Donne { $number } : { $first } contre { $second }
duel-record = { $first } contre { $second }, en tout : **{ $record }**
duel-tally = { $first } – { $second }{ $draws ->
        [0] {""}
        [one] , et un nul
       *[other] , et { $draws } nuls
    }
duel-told =
    { $names } ⚔️ [Le duel](<{ $link }>) est terminé.
    { $verdict }
picture-duel-taker = { $taker ->
        [own] prend et
        [partner] partenaire
       *[other] adversaire
    }
picture-duel-outcome = { $outcome ->
        [made] réussit
        [litige] fait litige
       *[dedans] chute
    } { $value }
picture-duel-record = Duels gagnés : { $record }
picture-duel-margin = écart { $margin }
picture-duel-unfinished = pas finie
reminder-duel = ⚔️ Un duel t’attend. Il se termine { $countdown } : { $place }

refuse-duel-alone = Personne d’autre ne verrait ce duel ici. Lance-le sur un serveur, ou dans une conversation à plusieurs.
refuse-duel-self = Choisis quelqu’un d’autre que toi, ou personne pour défier tout le salon.
refuse-duel-bot = Un bot ne relève pas de duel. Pour affronter les ordinateurs : `/belote jouer`.
refuse-duel-unseen = { $name } ne voit pas ce salon. Lance le duel dans un salon que vous partagez.
refuse-duel-unwanted = { $name } n’accepte pas les duels.
refuse-duel-declined = { $name } a décliné ton dernier duel. Tu pourras en relancer un { $countdown }.
refuse-own-duels = Tu as déjà { $most } duels ouverts. Attends que l’un se termine, ou déclines-en un.
refuse-their-duels = { $name } a déjà { $most } duels ouverts. Réessaie quand l’un sera terminé.
refuse-duel-private = Ce duel se joue entre deux autres personnes. Lance le tien avec `/belote duel`.
refuse-duel-not-invited = Seule la personne défiée peut décliner ce duel.
refuse-duel-begun = Tu as déjà commencé ce duel. **Jouer** te rend tes cartes.
refuse-revenge-stranger = Il faut avoir joué ce duel pour demander la revanche. Lance le tien avec `/belote duel`.
refuse-revenge-early = Ce duel n’est pas encore terminé.
refuse-revenge-forgotten = Ton adversaire a effacé ses données. Lance un nouveau duel avec `/belote duel`.
