## Reading when a tournament starts

refuse-when-unreadable = Je ne comprends pas cette date. Essaie « 21h », « vendredi 20h30 », « le 3 janvier à 20h » ou « dans 30 minutes », à l’heure du serveur.
refuse-when-long = C’est trop long pour un jour et une heure : { $most } caractères au plus, comme « vendredi 20h30 ».
refuse-when-past = Cette heure est déjà passée : { $time }. Choisis-en une à venir, ou précise le jour, comme « demain 21h ».
refuse-when-bygone = Cette date est déjà passée. Choisis-en une à venir, comme « demain 21h ».
refuse-when-far = C’est trop loin : { $days } jours à l’avance au plus.
refuse-when-now = Pour jouer tout de suite, ne donne pas d’heure, et appuie sur **Commencer** quand tout le monde est inscrit.
refuse-when-every = Donne seulement la première date, comme « vendredi 21h », et active l’option `hebdomadaire` pour la répéter.
refuse-when-no-time = Il manque l’heure. Ajoute-la, comme dans « vendredi 21h ».
refuse-when-no-such-time = Cette heure n’existe pas. Écris par exemple « 21h » ou « 20h30 ».
refuse-when-no-such-day = Cette date n’existe pas dans le calendrier.
refuse-when-doubt =
    Cela peut se lire de plusieurs façons. Relance la commande, et choisis dans la liste que propose `quand` :
    { $choices }
refuse-when-day-part = Cette heure ne va pas avec ce moment de la journée. Écris par exemple « 21h » ou « 20h30 ».
refuse-when-two-days = Il y a là deux jours différents. N’en garde qu’un.
refuse-when-weekday = Le jour ne correspond pas à la date, qui tombe un { $weekday ->
        [0] lundi
        [1] mardi
        [2] mercredi
        [3] jeudi
        [4] vendredi
        [5] samedi
       *[6] dimanche
    }. Corrige l’un ou l’autre.
refuse-when-skipped = Cette heure n’existe pas : le passage à l’heure d’été la saute. Choisis-en une autre.
