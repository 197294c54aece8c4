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
  dernier dernière numéro fin insérer insérez todo
  answer response text word words title filler highlight name
fillers: >
  text answer response ok okay accord sûr entendu certainement absolument compris noté volontiers voici voilà réponse
  texte test todo bla blabla remplissage
courtesies: bonjour salut merci plaît désolé désolée espère aide aider
alternatives: ou entre parmi
numerals: deux trois quatre cinq six sept huit neuf dix
verdicts: "oui non si vrai faux aucun aucune"
other_language: >
  traduis traduisez traduire traduit traduction traducteur langue langues étrangère anglais anglaise danois allemand
  espagnol italien portugais néerlandais suédois norvégien finnois polonais russe ukrainien grec turc arabe hébreu
  persan hindi chinois mandarin japonais coréen vietnamien thaï latin
asks_for_little:
  - (?:d|en|avec|par) (?:un|deux|trois) (?:seul )?(?:adjectif|[ée]moji)s?
  - (?:noms?|surnom) pour
  - (?:un autre mot|en un (?:seul )?mot|par un seul mot)
  - (?:synonyme|antonyme|nombre suivant|oui ou non|vrai ou faux|qui suis je)
asks_for_a_choice:
  - (?:évaluez?|jugez?|précisez?|décidez?) si
  - (?:classez?|classifiez?|catégorisez?|vérifiez?|(?:dis moi|dites moi|dis|dites|indiquez?|vérifiez?) si|choix multiples?|lequel|laquelle|sentiment)
  - (?:choisis(?:sez)?|sélectionnez?|extrais|extrayez|identifiez?|trouvez?|relève|relevez|repère|repérez|détectez?|déterminez?|recopiez?|comptez?)
  - ^(?:\w+ ){1,6}(?:en|avec) (?:deux|trois|quatre|cinq|quelques) (?:mots|adjectifs)
  - comment (?:s appelle|appelle t on)
  - que (?:signifie|veut dire) (?:\w+ ){0,2}\w+$
  - (?:combien|quelle année|résous|résolvez|calculez?|convertis(?:sez)?|triez?|rangez?|ordonnez?|alphabétique|inversez?)
  - ^(?:qui|quand|où|quel(?:le)? (?:est|était) (?:le|la|l) (?!(?:meilleure?|différence|histoire|sens|rôle|impact)))
  - (?:réponds|répondez) à la question
  - (?:proposez?|donnez?|écris|écrivez|suggère|suggérez) (?:moi )?un titre (?:pour|à)
asks_for_a_correction:
  - (?:corrigez?|relis(?:ez)?|ponctuez?|remplacez?|supprimez?|anonymisez?|conjuguez?|accordez?|remets|remettez)
  - (?:réécris|réécrivez|reformulez?|transformez?|mets|mettez) (?:(?:cette|la|ces|les) phrases?|au|à la|en)
asks_for_a_shortening:
  - (?:résumez?|raccourcis(?:sez)?|condensez?|simplifiez?|synthétisez?|(?:fais|faites|écris|écrivez|rédigez?) (?:moi )?un (?:\w+ )?résumé|rends (?:\w+ ){1,2}plus (?:courte?|concise?))
asks_for_a_year:
  - quelle année
lists_its_labels:
  - (?:classez?|classifiez?|catégorisez?) (?:\w+ ){0,6}(?:comme|en) (?:\w+ ){1,8}ou
asks_for_a_copy:
  - ^(?:répète|répétez|recopiez?|copiez?)
asks_for_a_sign:
  - (?:ponctuation|signe|caractère|opérateur|[ée]mojis?|symboles?|json)
asks_for_a_courtesy:
  - (?:salu\w+|remerci\w+|merci|excus\w+|pardon|répond\w+ à|comment (?:vas|allez|ça va)|poli\w*)
asks_for_a_translation:
  - (?:traduis(?:ez)?|traduire|traduction|comment (?:dit on|dire|se dit))
asks_for_code:
  - (?:(?:écris|écrivez|rédigez?|créez?|donnez?|implémentez?) (?:moi )?(?:une?|le|la|du) (?:\w+ )?(?:fonction|programme(?= (?:qui|en|python))|script|code|requête|commande|formule|expression régulière))
  - (?:python|javascript|sql|bash|linux|git|terminal|html|css|regex|(?:ce|le) code|quelle commande)
asks_for_items:
  - (?:listez?|noms?|nommez?|citez?|énumère|énumérez|exemples|quel(?:le)?s sont|extrais|extrayez|classez?|triez?)
  - (?:tableau|code|script|requête|hashtags|slogans?|donnez? moi|ingrédients|traduis(?:ez)?)
asks_for_prose:
  - (?:expliquez?|décris|décrivez|racontez?|résumez?|discutez?|argumentez?|présentez|concevez|conçois)
asks_for_a_phrase:
  - (?:conséquences|défis|enjeux|bénéfices|atouts|approches|(?:ton|votre) (?:avis|opinion)|en quoi|détaillez?|partagez|formulez|parlez? moi de)
  - (?:écris|écrivez|rédigez?|créez?|composez?|proposez?) (?:moi )?(?:une?|deux|des)
  - (?:imaginez?|envisagez?)
  - (?:avantages|bienfaits|différences?|effets|impacts?|étapes|manières|façons|moyens|méthodes|stratégies|conseils|idées)
  - (?:pourquoi|comment|réécris|réécrivez|reformulez?)
genres:
  - (?:poème|haïku|chanson|histoire|récit|essai|article|blog|e ?mail|courriel|une lettre|blagues?|devinette|discours|dialogue)
  - (?:résumé|publicité|itinéraire)
  - (?:rapport|billet|guide|biographie|description)
at_hand:
  - (?:quel(?:le)?|ce|cet|cette|ces|le|la|l|du|au|mon|ma|de|d|(?:pour|d|à|voici|reçu|ai) une?)$
small_things:
  - (?:(?:le|du) ton|sentiment|émotion)
  - (?:liste|noms?|prénoms?|tableau|code|fonction|script|requête|json|slogans?|devise|pseudo|surnom|légende pour|titres?|objet|étiquette|libellé|recherche|catégorie|mot de passe|salutation|phrase|question|équation|expression|formule|regex|nombre|date|rime)
  - (?:hashtags?|[ée]mojis?|abr[éè]ge[rz]?|abréviation|sigle|acronyme|initiales|symbole|hexadécimal|raccourci|veut dire|appel\w+|nomme\w*|de qui)
asks_about_words:
  - (?:(?:le|un|quel|premier|dernier) mot|(?:quelle|première|dernière) lettre|épel\w+|(?:s )?écrit|orthograph\w+|prononc\w+|syllabes?|contraire|pluriel|singulier|féminin|masculin|participe|infinitif|imparfait|futur|subjonctif|conjug\w+)
  - (?:verbe|adjectif|adverbe|pronom|préposition|conjonction|déterminant|article (?:in)?défini|auxiliaire|possessif|homophone|anagramme|voyelle|trou)
background:
  - (?:j écris|je (?:rédige|travaille sur|lis|prépare))
blanks:
  - ^(?:ins[éè]re[rz]?|écri(?:s|re|vez)|rédige[rz]?|ajoute[rz]?|mett(?:re|ez)|décri(?:s|re|vez)|explique[rz]?|compl[éè]te[rz]?|indique[rz]?|todo)
  - (?:ici|à (?:compléter|remplir|rédiger|venir))$
  - ^(?:(?:votre|ton|ta|le|la|mon|ma|premier|deuxième) )*(?:réponse|texte|contenu|corps|paragraphe|détails|description|explication)
refusals:
  - je ne (?:peux (?:\w+ )?pas|suis (?:\w+ )?pas en mesure d?e?) (?:vous |t |te )?(?:aider (?:avec|pour|dans)|répondre à|satisfaire|traiter|accéder à|donner suite à) (?:cette|votre|ta|une telle) (?:demande|requête|question|tâche)
  - je dois (?:refuser|décliner) (?:cette|votre|ta) (?:demande|requête)
  - (?:contraire à|à l encontre de) mes (?:directives|consignes)
excuses:
  - je ne (?:peux|pourrai|vais|puis|souhaite) (?:\w+ )?pas (?:vous |t |te |y |le )?(?:aider|assister|répondre|fournir|faire (?:cela|ça|ce)|faire$|traiter|accéder|générer|écrire|rédiger|créer|satisfaire|donner)
  - ^(?:(?:désolée?|non|malheureusement|je suis désolée?|mais) )*je (?:ne peux pas|refuse)$
  - je (?:ne suis (?:\w+ )?pas (?:en mesure|capable|autorisée?)|suis incapable|dois (?:refuser|décliner)|refuse de (?:répondre|faire|vous aider)|préfère ne pas (?:y )?répondre)
  - il m est impossible d?e?
  - ^(?:\w+ ){0,5}je (?:ne (?:sais|comprends|connais) pas|n en sais rien|n ai aucune idée)(?:$| (?:la réponse|ce que (?:vous|tu)|(?:comment|quoi) (?:y |vous )?(?:répondre|aider)|(?:votre|ta|la|cette) (?:question|demande)|désolée?))
  - je n ai pas (?:accès|assez d informations|la capacité)
  - en tant que? (?:ia|intelligence artificielle|modèle de langage) je ne (?:peux|suis)
  - ^(?:\w+ ){0,5}(?:pouvez vous|peux tu|pourriez vous) (?:préciser|reformuler|clarifier)
  - pas (?:quelque|une) chose que je (?:peux|puisse)
  - (?:dépasse|au delà de|hors de) mes (?:capacités|compétences)
# A model that talks about itself. Such an answer is never taught.
disclaimers:
  - en tant qu?e? (?:\w+ ){0,2}(?:ia|intelligence artificielle|modèle de langage)
  - je suis conçue? pour
declining:
  - (?:déclin|refus|rejet|excus|regret)\w*
  - (?:dire non|absence|(?:je|tu|vous) ne (?:peux|pouvez|pourrai))
