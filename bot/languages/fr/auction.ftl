## Atouts, enchères et contrats

trumps-N = sans atout
trumps-A = tout atout
trumps-sign-N = SA
trumps-sign-A = TA
picture-none = Sans atout
picture-all = Tout atout
bid-capot = capot
bid-offer = { $value } { $trumps }
bid-pass = passe
bid-double =
    { $game ->
        [coinche] coinche
       *[contree] contre
    }
bid-redouble =
    { $game ->
        [coinche] surcoinche
       *[contree] surcontre
    }
bid-doubled =
    { $game ->
        [coinche] coinché
       *[contree] contré
    }
bid-redoubled =
    { $game ->
        [coinche] surcoinché
       *[contree] surcontré
    }

## Refus

breach-must-take = Les autres ont passé deux fois : le donneur doit prendre.
breach-no-auction = À cette table, on n’annonce pas de points : prends ou passe.
breach-value-expected = Une enchère, c’est une valeur et un atout.
breach-bid-too-low = Tu dois monter sur la dernière enchère.
breach-bid-after-double = L’enchère est { $game ->
        [coinche] coinchée
       *[contree] contrée
    } : plus personne ne peut monter.
breach-suits-only = Ni sans atout ni tout atout à cette table : choisis une couleur.
breach-nothing-to-double = On ne { $game ->
        [coinche] coinche
       *[contree] contre
    } que l’enchère des adversaires, et une seule fois.
breach-nothing-to-redouble = On ne { $game ->
        [coinche] surcoinche
       *[contree] surcontre
    } que si l’enchère de son équipe est { $game ->
        [coinche] coinchée
       *[contree] contrée
    }.
