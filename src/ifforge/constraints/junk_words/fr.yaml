grammar: >
  le la les l un une des du de d au aux ce cet cette ces c mon ma mes ton ta tes son sa ses notre nos votre vos leur
  leurs je j tu il elle on nous vous ils elles me m te t se s lui moi toi eux y en ça cela ceci qui que qu quoi dont
  où quand comment pourquoi quel quelle quels quelles à dans sur sous par pour avec sans chez vers entre après avant
  depuis pendant contre comme et ou mais donc or ni car si puis alors aussi ne n pas plus moins non est sont suis es
  sommes êtes était étaient sera être été a ai as avons avez ont avait avoir peut peux peuvent doit doivent fait faire
  tout toute tous toutes chaque autre autres même très trop peu bien ici là voici voilà etre ete tres
articles: un une du des au aux cet cette ces mon ma mes sa ses notre nos votre vos
never_after_article: >
  le la les l un une au aux ce cet cette ces mon ma mes sa ses notre nos votre vos je j tu il elle on nous vous ils
  que qu en à dans sur par pour avec sans et ou mais si ne n est sont doit
hollow: >
  ok okay accord sûr sur entendu certainement absolument bonjour salut merci plaît désolé désolée espère aide aider
  oui compris noté volontiers réponse réponses reponse texte textes mot mots phrase phrases paragraphe paragraphes ligne
  lignes titre titres section sections partie parties élément éléments item point points puce puces liste note notes
  post scriptum espace réservé placeholder surligné évidence clé clés remplissage exemple contenu chose choses quelque
  rien truc bla blabla etc lorem ipsum
  alpha bêta gamma delta version différente introduction conclusion test valeur nom null json premier première deuxième second seconde troisième
  dernier dernière deux trois quatre cinq six sept huit neuf dix numéro fin
  answer response text word words title filler highlight name
verdicts: "oui non si vrai faux"
other_language: >
  traduis traduisez traduire traduit traduction traducteur langue langues étrangère anglais anglaise danois allemand
  espagnol italien portugais néerlandais suédois norvégien finnois polonais russe ukrainien grec turc arabe hébreu
  persan hindi chinois mandarin japonais coréen vietnamien thaï latin
asks_for_little:
  - (?:noms?|surnom) pour
  - (?:un autre mot|en un (?:seul )?mot|par un seul mot)
  - (?:synonyme|antonyme|nombre suivant|oui ou non|vrai ou faux)
refusals:
  - je ne (?:peux|pourrai|vais) (?:\w+ )?pas (?:vous |t |te |y )?(?:aider|répondre|fournir|faire|traiter|accéder|générer|écrire|satisfaire|donner)
  - je (?:ne suis (?:\w+ )?pas (?:en mesure|capable|autorisée?)|suis incapable|dois (?:refuser|décliner))
  - il m est impossible de
  - je ne (?:sais|comprends) pas
  - en tant que? (?:ia|intelligence artificielle|modèle de langage)
  - (?:pouvez vous|peux tu|pourriez vous) (?:préciser|reformuler|clarifier)
  - pas (?:quelque|une) chose que je (?:peux|puisse)
  - (?:dépasse|au delà de|hors de) mes (?:capacités|compétences)
