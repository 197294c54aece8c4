# Shown to small rewriters. Every call pays for these, so they are few and short.
first_turn:
  - task: Explique pourquoi la mer est salée.
    rules: [N'utilise aucune virgule., Ta réponse doit compter au moins 40 mots.]
    request: Explique pourquoi la mer est salée en au moins 40 mots, et n'utilise aucune virgule.
  - task: Propose un nom de boulangerie.
    rules: [Inclus le mot « croûte ».]
    rules_first: true
    request: En veillant à inclure le mot « croûte », propose un nom de boulangerie.
  - task: Comment les abeilles trouvent-elles les fleurs ?
    rules: [Écris uniquement en minuscules., Termine par la phrase « C'est tout. »]
    request: Comment les abeilles trouvent-elles les fleurs ? Merci d'écrire uniquement en minuscules et de terminer par la phrase « C'est tout. »
  - task: Écris un mot à un nouveau voisin.
    rules: [Donne exactement 3 puces., N'utilise pas le mot « maison ».]
    rules_first: true
    request: Avec exactement 3 puces et sans le mot « maison », écris un mot à un nouveau voisin.
  - task: Décris un train de nuit.
    rules: [Utilise moins de 5 phrases., Ajoute un post-scriptum qui commence par « P.S. »]
    keep: Utilise moins de 5 phrases.
    request: Décris un train de nuit en moins de 5 phrases. J'aimerais aussi un post-scriptum qui commence par « P.S. »
later_turn:
  - rules: [N'utilise aucune virgule.]
    request: Réécris maintenant ta réponse sans aucune virgule, en gardant les consignes précédentes.
  - rules: [Inclus le mot « port ».]
    request: Merci. Mêmes consignes qu'avant, mais inclus aussi le mot « port ».
  - rules: [Utilise moins de 5 phrases.]
    keep: Utilise moins de 5 phrases.
    request: Peux-tu recommencer en moins de 5 phrases ? Les consignes précédentes restent valables.
