## Là où une table ne peut pas s’ouvrir

refuse-no-bot = Pour cela, il faut m’ajouter à ce serveur. Une personne qui le gère peut [le faire avec ce lien](<{ $link }>). En attendant, tu peux jouer avec `/belote jouer`.
refuse-private-thread = Je ne suis pas dans ce fil privé : je ne peux donc pas y afficher de table. Mentionne { $bot } dans un message ici pour m’y ajouter, puis réessaie.
refuse-one-table = Il y a déjà une table ici, et je ne peux pas ouvrir de fil pour une deuxième. Essaie un salon textuel.
refuse-many-threads = Ce serveur a atteint le nombre de fils actifs que Discord autorise. Essaie un autre salon, ou ferme un fil.
permission-connect = Se connecter

## Pourquoi une table a été mise de côté ou fermée

obstacle-gone = Le salon de la table a été supprimé, ou j’ai été retiré du serveur.
obstacle-no-access = J’ai perdu l’accès au salon de la table (dans un fil privé, mentionne-moi pour m’y rajouter). Une personne qui gère le serveur peut voir pourquoi avec `/belote vérifier`.
obstacle-no-permission = J’ai perdu une permission dans le salon de la table. Une personne qui gère le serveur peut voir laquelle avec `/belote vérifier`.
obstacle-locked = Le fil de la table a été verrouillé.

## Quand Discord juge un fichier invalide ou trop lourd

no-pictures-rejected = Pas d’images : Discord en a rejeté une. Je réessaierai plus tard.
refuse-download-rejected = Je ne peux pas envoyer le fichier : Discord le juge invalide ou trop lourd. Rien n’est perdu, réessaie plus tard.
