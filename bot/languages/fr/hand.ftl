## La ligne entre l’image d’une main et ses boutons. Elle tient sur un téléphone, sans retour.

cue-clock = ⏱️ { $countdown }
cue-passed = Personne ne prend.
cue-only-you = On n’attend plus que toi.
cue-when-ready = On continue quand tu veux.
cue-reading = On attend { $count ->
        [one] { $name }
       *[other] { $count } joueurs
    }…
cue-call = 👉 **{ $question ->
       *[opening] À toi de parler : quel atout ?
        [overcall] Tu montes sur { $bid } ?
        [raise] Tu montes sur votre { $bid } ?
        [double] Tu { $game ->
            [coinche] coinches
           *[contree] contres
        } le { $bid } ?
        [redouble] { $game ->
            [coinche] Coinché ! Tu surcoinches
           *[contree] Contré ! Tu surcontres
        } ?
        [partner-doubled] Tu ne peux que passer.
        [partner-capot] Tu ne peux que passer.
    }**

## Texte alternatif

alt-last-deal = Donne précédente : { $outcome }
