button-post-board = Publier
button-export-board = Exporter
board-taken = Situation au { $time } · publié par { $name }
board-export-cut = Un fichier contient les { $most } premières lignes. Ce classement en compte { $count }.

refuse-board-muted = Tu ne peux pas publier de classement dans un salon où tu ne peux pas écrire.
refuse-board-just-posted = Ce classement a été publié ici il y a moins d’une minute.
refuse-board-many-posts = Tu viens de publier plusieurs classements. Réessaie dans deux minutes.
refuse-board-many-exports = Tu viens d’exporter plusieurs classements. Réessaie dans trente secondes.
refuse-board-attach = Je ne peux pas envoyer le fichier sans la permission **Joindre des fichiers** dans ce salon. Un gestionnaire du serveur peut me l’accorder.
refuse-board-upload = Discord a refusé le fichier. Réessaie plus tard.

## Classements

button-my-page = Ma page

board-choose = Un autre classement
board-you = ← toi
board-alt = Classement : { $title }. { $lines }
board-alt-line = Rang { $rank }, { $name }, { $score }.

podium-more = et { $count } de plus, ex æquo

## Les réglages d’un serveur

refuse-results-channel = Je ne peux pas publier dans { $channel } sans **{ $names }**, rien n’a donc changé. Donne-moi ce qui manque, ou choisis un autre salon.

## Le défi, les classements et les stats hors serveur

worldwide-anonymous = Anonyme

refuse-worldwide-board = Les cotes et les saisons sont propres à chaque serveur qui m’a ajouté. Ici, `/belote classement` montre le défi mondial.
