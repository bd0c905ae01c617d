command-watch = regarder
command-watch-about = Regarder quatre ordinateurs jouer cartes sur table, et comprendre leurs coups
option-north-south = nord-sud
option-north-south-in-watch = Le niveau de Nord et de Sud (Difficile par défaut)
option-east-west = est-ouest
option-east-west-in-watch = Le niveau d’Est et d’Ouest (Difficile par défaut)
option-rules-in-watch = { option-rules-in-start }
option-target-in-watch = Les points à atteindre pour gagner la partie
option-declarations-in-watch = Compter tierce, quarte, quinte et carré
option-undertrump-in-watch = { option-undertrump-in-start }

button-next-move = Suivant
button-play = Lecture
button-pause = Pause
button-stop = Arrêter
button-speed = ×{ $speed }

watch-start = Chaque ordinateur ne voit que ses cartes. « Suivant » joue un coup, et dit pourquoi.
watch-reason = 💬 { $reason }
watch-opened = Les ordinateurs jouent dans { $channel }.

refuse-not-driver = Cette partie a été lancée par { $host } : c’est à cette personne, ou à un modérateur, de la mener.

## Ce qu’une personne, un serveur et tout le monde peuvent demander au bot

refuse-own-watched = Tu regardes déjà { $most } parties. Arrêtes-en une avec `/belote arrêter`, puis réessaie.
refuse-server-watched = Ce serveur a déjà { $most } parties d’ordinateurs en cours. Réessaie quand l’une d’elles sera finie.
refuse-all-watched = Il y a trop de parties d’ordinateurs en ce moment. Réessaie dans quelques minutes.
