choice-last-week = La semaine dernière
choice-last-month = Le mois dernier
board-sum-of-dailies = Somme des scores au défi du jour

podium-week = Podium de la semaine
podium-month = Podium du mois
podium-lost-week = ⚠️ Le podium de la semaine du { $date } n’a pas pu être publié.
podium-lost-month = ⚠️ Le podium du mois ({ $month }) n’a pas pu être publié.

button-post-board = Publier
button-export-board = Exporter
# Assez court pour tenir à côté des deux autres sur un téléphone.
button-board-daily = Défi du jour
board-taken = Situation au { $time } · publié par { $name }
board-export-cut = Un fichier contient les { $most } premières lignes. Ce classement en compte { $count }.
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

refuse-board-muted = Tu ne peux pas publier de classement dans un salon où tu ne peux pas écrire.
refuse-board-just-posted = Ce classement a été publié ici il y a moins d’une minute.
refuse-board-many-posts = Tu viens de publier plusieurs classements. Réessaie dans deux minutes.
refuse-board-many-exports = Tu viens d’exporter plusieurs classements. Réessaie dans trente secondes.
refuse-board-attach = Je ne peux pas envoyer le fichier sans la permission **Joindre des fichiers** dans ce salon. Un gestionnaire du serveur peut me l’accorder.
refuse-board-upload = Discord a refusé le fichier. Réessaie plus tard.
