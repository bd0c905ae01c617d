refuse-barred = Un gestionnaire t’a interdit le jeu classé sur ce serveur : défi du jour, duels, ligue, parties classées et concours. Tu peux toujours jouer des parties amicales.
stats-off-boards = 📈 Ne figure pas aux classements de ce serveur
stats-all-voided = { $name } n’a pas de stats sur ce serveur : un gestionnaire a annulé ses résultats.

stats-title = Stats · { $name }
stats-none = { $name } n’a encore fini aucune partie sur ce serveur.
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
stats-no-partner = 🤝 Pas encore de meilleur partenaire
stats-rating = 📈 Cote : **{ $rating }** ({ $change }) · rang { $rank }
stats-unrated = 📈 Aucune partie classée pour l’instant

## Le défi, les classements et les stats hors serveur

worldwide-stats-title = Tes stats hors serveur
worldwide-stats-about = Ces stats, visibles par toi seulement, comptent tes parties en messages privés et sur les serveurs qui ne m’ont pas ajouté.
refuse-worldwide-stats = Hors d’un serveur qui m’a ajouté, les stats de chacun sont privées. `/belote stats`, sans option, montre les tiennes.
