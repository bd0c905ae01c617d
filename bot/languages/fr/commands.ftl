# `command-NOM` et `option-NOM` sont des noms sur Discord : en minuscules, sans espace.

command-about = Jouer à la belote
command-start = jouer
command-start-about = Ouvrir une table ici. Des ordinateurs prennent les places libres.
command-hand = main
command-hand-about = Retrouver ta main, ou reprendre une partie
command-leave = quitter
command-leave-about = Quitter ta table : un ordinateur garde ta place. En partie classée, c’est un forfait.
command-stop = arrêter
command-stop-about = Arrêter une table pour de bon (hôte ou modérateur). En partie classée, c’est un forfait.
command-help = aide
command-help-about = Comment jouer ici
command-rules = règles
command-rules-about = Les règles de ta table, et la valeur des cartes

option-level = niveau
option-level-in-start = Le niveau des ordinateurs adverses (celui du serveur par défaut)
option-rules = règles
option-rules-in-start = Les règles du jeu (celles du serveur par défaut)
option-target = objectif
option-target-in-start = Les points à atteindre pour gagner la partie
option-declarations = annonces
option-declarations-in-start = Compter tierce, quarte, quinte et carré
option-undertrump = sous-coupe
option-undertrump-in-start = Faut-il sous-couper (« pisser ») quand on ne peut pas surcouper ?
option-tutor = tuteur
option-tutor-in-start = Expliquer les règles et les coups pendant la partie

choice-easy = Facile
choice-medium = Moyen
choice-hard = Difficile
choice-expert = Expert
choice-classic = Classique
choice-federation = Fédération
choice-casual = Détente
command-tournament = concours
command-tournament-about = Les concours du serveur
command-tournament-create = créer
command-tournament-create-about = Ouvrir les inscriptions d’un concours dans ce salon
command-tournament-list = liste
command-tournament-list-about = Retrouver les concours du serveur, et ta table

option-name = nom
option-name-in-tournament-create = Le nom du concours
option-when = quand
option-when-in-tournament-create = Le départ : « 21h », « vendredi 20h30 »… Sans heure, tu le lances toi-même
option-format = formule
option-format-in-tournament-create = En équipes (par défaut), ou un nouveau partenaire à chaque manche
option-rounds = manches
option-rounds-in-tournament-create = Le nombre de manches (3 par défaut)
option-deals = donnes
option-deals-in-tournament-create = Les donnes par manche (6 par défaut)
option-rules-in-tournament-create = Les règles (celles du serveur par défaut)
option-duplicate = donnes-identiques
option-duplicate-in-tournament-create = Les mêmes cartes à toutes les tables
option-ranking = classement
option-ranking-in-tournament-create = Aux points (par défaut), ou aux victoires
option-weekly = hebdomadaire
option-weekly-in-tournament-create = Le refaire chaque semaine
option-role = rôle
option-role-in-tournament-create = Un rôle pour les vainqueurs
option-friendly-in-tournament-create = Formule amicale, que tout membre peut créer : 16 joueurs au plus, sans prix ni points de saison
choice-concours = Concours en équipes
choice-melee = À la mêlée
choice-points = Aux points
choice-wins = Aux victoires
choice-last-week = La semaine dernière
choice-last-month = Le mois dernier
command-check = vérifier
command-check-about = Essayer dans ce salon tout ce qu’il faut pour une partie (Gérer le serveur)
command-puzzle = problème
command-puzzle-about = Trouver le bon coup dans la position du jour
command-learn = apprendre
command-learn-about = Apprendre la belote en quelques minutes, cartes en main et en privé
command-daily = défi
command-daily-about = Jouer le défi du jour : les mêmes donnes pour tout le monde
command-challenge = duel
command-challenge-about = Défier quelqu’un sur les mêmes cartes, chacun à son heure
option-member-in-challenge = Qui défier (tout le salon par défaut)
option-rules-in-challenge = Le jeu (celui du serveur par défaut)
option-deals-in-challenge = Le nombre de donnes (4 par défaut)
command-league = ligue
command-league-about = Entrer dans la ligue de la semaine, ou voir ta division
option-league = ligue
option-league-in-settings = Activer ou désactiver la ligue
command-leaderboard = classement
command-leaderboard-about = Les classements du défi, des cotes et de la saison de concours

option-period = période
option-period-in-leaderboard = Le classement à afficher (celui du jour par défaut)
option-daily = défi
option-daily-in-settings = Le jeu du défi du jour, à partir du lendemain

choice-today = Aujourd’hui
choice-yesterday = Hier
choice-week = Cette semaine
choice-month = Ce mois-ci
choice-all-time = Depuis toujours
choice-rating = Cote

command-moderate = modérer
command-moderate-about = Annuler un résultat, retirer ou exclure un membre, remettre les cotes à zéro (Gérer le serveur)
option-member-in-moderate = Le membre concerné (sans membre : le journal de modération)
choice-season = Cette saison
command-settings = réglages
command-settings-about = Voir ou changer les réglages du serveur (Gérer le serveur)

option-language = langue
option-language-in-settings = La langue des messages publics
option-time-zone = fuseau
option-time-zone-in-settings = L’heure du défi et des concours : un pays, une grande ville, ou un décalage comme UTC+2
option-results-channel = salon-des-résultats
option-results-channel-in-settings = Le salon où publier les podiums et la ligue
option-rules-in-settings = Les règles des nouvelles tables
option-level-in-settings = Le niveau des ordinateurs adverses aux nouvelles tables
option-turn-clock = temps-par-coup
option-turn-clock-in-settings = Les secondes accordées pour jouer, quand d’autres attendent
option-pace = rythme
option-pace-in-settings = La vitesse à laquelle jouent les ordinateurs

choice-automatic = Comme dans Discord
choice-en = English
choice-fr = Français
choice-quick = Rapide
choice-normal = Normal
choice-slow = Lent
command-preferences = préférences
command-preferences-about = Choisir ta langue, tes cartes, ton rythme, ton appel, ton partenaire, ou jouer sans images
command-forget = oublier
command-forget-about = Effacer tout ce que le bot a enregistré sur toi

option-language-in-preferences = La langue des messages que personne d’autre ne voit
option-four-colours = quatre-couleurs
option-four-colours-in-preferences = Une teinte différente pour pique, cœur, carreau et trèfle
option-pictures = images
option-pictures-in-preferences = À désactiver pour jouer en texte, avec un lecteur d’écran ou une connexion lente
command-stats = stats
command-stats-about = Tes parties, tes contrats, ta cote et ta série, ou ceux d’un autre membre

option-member = membre
option-member-in-stats = Le membre dont tu veux voir les stats (toi par défaut)

## Allées et venues

choice-lobby = En attente
choice-playing = En cours
choice-aside = De côté
choice-daily = Défi du jour
choice-watch = Partie d’ordinateurs

## Les invitations, et la partie amicale

option-partner-in-start = Inviter ton partenaire : sa place est gardée
option-opponent = adversaire
option-opponent-in-start = Inviter un adversaire
option-other-opponent = autre-adversaire
option-other-opponent-in-start = Inviter un second adversaire
option-friendly = amicale
option-friendly-in-start = Une partie amicale, sans effet sur les cotes

## Les appels

option-call-role = rôle-à-appeler
option-call-role-in-settings = Le rôle mentionné pour chercher des joueurs ou annoncer un concours

## Les places libres

command-tables = tables
command-tables-about = Trouver une place libre sur ce serveur

## Les règles maison, en options des commandes

option-deal-limit = donnes
option-deal-limit-in-start = Jouer ce nombre de donnes, au lieu de viser un objectif
option-deal-limit-in-watch = { option-deal-limit-in-start }
option-sans-tout-atout = sans-tout-atout
option-sans-tout-atout-in-start = Contrée et coinche : permettre sans atout et tout atout
option-sans-tout-atout-in-watch = { option-sans-tout-atout-in-start }
option-forced-take = à-la-vache
option-forced-take-in-start = Belote à la retourne : le donneur doit prendre si personne n’a pris
option-forced-take-in-watch = { option-forced-take-in-start }
option-rounding = arrondi
option-rounding-in-start = Arrondir la marque de chaque donne à la dizaine
option-rounding-in-watch = { option-rounding-in-start }
option-trick-to-win = pli-pour-gagner
option-trick-to-win-in-start = On ne gagne pas la partie sur une donne où l’on est capot
option-trick-to-win-in-watch = { option-trick-to-win-in-start }
option-clockwise = sens-horaire
option-clockwise-in-start = Jouer dans le sens des aiguilles d’une montre
option-clockwise-in-watch = { option-clockwise-in-start }
option-trump-partner = couper-partenaire
option-trump-partner-in-start = Faut-il couper même quand son partenaire est maître ?
option-trump-partner-in-watch = { option-trump-partner-in-start }
option-litige = litige
option-litige-in-start = Belote à la retourne : à égalité, les points des preneurs sont remis en jeu
option-litige-in-watch = { option-litige-in-start }
option-scoring = marque
option-scoring-in-start = Contrée et coinche : ce que l’on marque
option-scoring-in-watch = { option-scoring-in-start }
option-tricks-only = plis-seuls
option-tricks-only-in-start = Belote et annonces n’aident pas à faire le contrat
option-tricks-only-in-watch = { option-tricks-only-in-start }
option-high-bids = enchères-hautes
option-high-bids-in-start = Permettre d’enchérir de 170 à 240
option-high-bids-in-watch = { option-high-bids-in-start }

choice-contree = Contrée
choice-coinche = Coinche
choice-both = Points faits et annoncés
choice-bid = Points annoncés
choice-made = Points faits

## Le rythme d’un joueur

option-pace-in-preferences = La vitesse du jeu quand tu joues en solo
option-forced-cards = cartes-forcées
option-forced-cards-in-preferences = Faire jouer ta carte à ta place quand une seule est permise
choice-server = Celui du serveur
choice-quickest = Très rapide

## L’appel, et le jeu du partenaire

option-call = appel
option-call-in-preferences = Ce que demande ta première petite défausse sur un pli de ton partenaire
option-partner = partenaire
option-partner-in-preferences = Ton partenaire ordinateur suit les conventions de club, ou joue librement
choice-direct = Direct
choice-indirect = Indirect
choice-none = Sans appel
choice-by-the-book = Classique
choice-freely = Libre
