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
  dernier dernière numéro fin
  answer response text word words title filler highlight name
numerals: deux trois quatre cinq six sept huit neuf dix
verdicts: "oui non si vrai faux"
other_language: >
  traduis traduisez traduire traduit traduction traducteur langue langues étrangère anglais anglaise danois allemand
  espagnol italien portugais néerlandais suédois norvégien finnois polonais russe ukrainien grec turc arabe hébreu
  persan hindi chinois mandarin japonais coréen vietnamien thaï latin
asks_for_little:
  - (?:noms?|surnom) pour
  - (?:un autre mot|en un (?:seul )?mot|par un seul mot)
  - (?:synonyme|antonyme|nombre suivant|oui ou non|vrai ou faux|qui suis je)
asks_for_a_choice:
  - (?:classez?|classifiez?|(?:dis moi|dites moi|indiquez?|déterminez?) si|choix multiples?|lequel|laquelle)
  - (?:combien|quelle année|résous|résolvez|calculez?|convertis(?:sez)?|triez?)
asks_for_items:
  - (?:listez?|noms?|nommez?|citez?|énumère|énumérez|exemples|quel(?:le)?s sont|extrais|extrayez|classez?|triez?)
  - (?:tableau|code|script|requête|hashtags|slogans?|donnez? moi|ingrédients|traduis(?:ez)?)
asks_for_prose:
  - (?:écris|écrivez|rédigez?|créez?|composez?|proposez?) (?:moi )?(?:une?|deux|des)(?! (?:\w+ ){0,2}(?:liste|noms?|tableau|code|fonction|script|json))
  - (?:avantages|bienfaits|différences?|effets|impacts?|étapes|manières|façons|moyens|méthodes|stratégies|conseils|idées)
  - (?:expliquez?|décris|décrivez|racontez?|résumez?|réécris|réécrivez|reformulez?|imaginez?|pourquoi|comment)
  - (?:poème|haïku|chanson|histoire|récit|essai|article|blog|e ?mail|courriel|une lettre|blague|devinette|discours|dialogue)
  - (?:résumé|publicité|itinéraire)
blanks:
  - ^(?:ins[éè]re[rz]?|écri(?:s|re|vez)|rédige[rz]?|ajoute[rz]?|mett(?:re|ez)|décri(?:s|re|vez)|explique[rz]?|compl[éè]te[rz]?|indique[rz]?|todo)
  - (?:ici|à (?:compléter|remplir|rédiger|venir))$
  - ^(?:(?:votre|ton|ta|le|la|mon|ma|premier|deuxième) )*(?:réponse|texte|contenu|corps|paragraphe|détails|description|explication)
refusals:
  - je ne (?:peux|pourrai|vais) (?:\w+ )?pas (?:vous |t |te |y )?(?:aider|répondre|fournir|faire|traiter|accéder|générer|écrire|satisfaire|donner)
  - je (?:ne suis (?:\w+ )?pas (?:en mesure|capable|autorisée?)|suis incapable|dois (?:refuser|décliner))
  - il m est impossible de
  - je ne (?:sais|comprends) pas
  - en tant que? (?:ia|intelligence artificielle|modèle de langage)
  - (?:pouvez vous|peux tu|pourriez vous) (?:préciser|reformuler|clarifier)
  - pas (?:quelque|une) chose que je (?:peux|puisse)
  - (?:dépasse|au delà de|hors de) mes (?:capacités|compétences)
