command-stats = stats
command-stats-about = Tes parties, tes contrats, ta cote et ta série, ou ceux d’un autre membre

option-member = membre
option-member-in-stats = Le membre dont tu veux voir les stats (toi, sauf autre choix)

stats-title = Stats · { $name }
stats-none = { $name } n’a encore fini aucune partie sur ce serveur.
stats-none-own = Tu n’as encore fini aucune partie sur ce serveur. Essaie le défi du jour, ou ouvre une table avec `/belote jouer`.
stats-none-spent = Tu n’as pas de stats sur ce serveur, et ton essai au défi du jour est déjà utilisé. Ouvre une table avec `/belote jouer`.
stats-percent = { $percent } %
stats-matches = 🃏 Parties : **{ $matches }** · gagnées : **{ $wins }** ({ $share })
stats-contracts = ✋ Prises : **{ $taken }** · réussies : **{ $made }** ({ $share })
stats-draws = { $matches } · nulles : **{ $draws }**
stats-bids = À la contrée et à la coinche : { $made } sur { $bids }
stats-best-bid = plus haut contrat réussi : { $value }
stats-no-contract = ✋ Aucune prise pour l’instant
stats-feats = 👑 Belotes : **{ $belotes }** · capots : **{ $capots }**
stats-partner = 🤝 Meilleur partenaire : **{ $name }** ({ $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } sur { $matches })
stats-no-partner = 🤝 Pas de meilleur partenaire : il faut une victoire aux côtés d’un membre
stats-rating = 📈 Cote : **{ $rating }** ({ $change }) · rang { $rank }
stats-unrated = 📈 Aucune partie classée pour l’instant
stats-daily = 📅 Terminés : **{ $count }** · meilleur score : **{ $best }**
stats-streak = 🔥 Série : **{ $streak }** · record : **{ $best }**
stats-no-daily = 📅 Aucun terminé pour l’instant

history-rated = { $company } · cote { $change }
history-drawn = 🤝 Match nul, { $score }
rating-partial = Les joueurs n’ont pas joué toute la partie eux-mêmes : le résultat compte en proportion.
rating-newcomer = Contre un adversaire qui a peu de parties classées, le résultat compte moins.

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

## Lobbies

lobby-let-back = L’hôte t’accepte de nouveau : tu peux reprendre une place à cette table.
refuse-rematch-unopened = Seuls les joueurs de la partie peuvent ouvrir la revanche. Tu pourras alors y prendre une place libre, ou ouvrir ta propre table avec `/belote jouer`.
