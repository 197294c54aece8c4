# The keys and the way to write a phrase are explained in ../en/task_words.yaml.

words:
  number: deux trois quatre cinq six sept huit dix douze quinze vingt trente cinquante cent
  before_command: tu vous me m de d à et puis ensuite moi dois devez
  write: écri* rédig* compos* crée créez créer génèr* fais faites faire donn* propos* invent* imagin* racont* prépar* trouv* fourni*
    conçois concevez élabor* formul* établi* suggèr* cherche cherchez envoie envoyez contez forgez dédiez implément*
  unit: mot mots phrase phrases ligne lignes vers paragraphe paragraphes caractère caractères strophes page pages syllabes
  tongue: anglais espagnol allemand italien danois japonais chinois portugais russe arabe néerlandais latin occitan breton
    basque corse picard provençal alsacien créole catalan wolof ch chti patois dialecte verlan argot morse québécois
    flamand wallon normand gascon savoyard lingala tahitien langue
  text: phrase phrases texte paragraphe passage mot mots message avis remarque extrait code liste document article
  works: films livres albums romans ouvrages œuvres oeuvres lectures auteurs autrices artistes séries chansons recueils
    classiques références podcasts documentaires bandes morceaux groupes musiques pièces jeux

genres:
  code: >
    <write> .. fonction|script|requête|regex|algorithme|macro, <write> .. expression régulière, <write> un programme informatique,
    <write> .. python|javascript|java|sql|bash|html|css|php, <write> du|le code, ce code
  translation: tradui*, une traduction de ce|cette, comment dit on, comment se dit, comment dire .. en <tongue>
  closed: >
    ^classe|classez ce|cet|cette|ces|le|la|les, ^classifie|classifiez|catégorise|catégorisez, vrai ou faux, oui ou non, ^calcule|calculez, ^résous|résolvez,
    ^convertis|convertissez, ^extrais|extrayez, ^trie|triez, ^compte|comptez, ^combien, quelle année, la capitale, synonyme*, antonyme*,
    ^qui a écrit|peint|gagné|inventé|découvert|réalisé, qui suis je, ^conjugue|conjuguez, ^indique|indiquez|dis|dites|détermine|déterminez .. si
  edit: >
    ^corrige|corrigez, ^remplace|remplacez, ^relis|relisez, ^ponctue|ponctuez, ^complète|complétez la phrase, mots croisés, sudoku
  rewrite: >
    ^résum*|reformul*|réécri*|synthétis*|condens*|simplifi*|adouci*|raccourci*|paraphras* ce|cet|cette|ces|plus|ceci,
    ^résum*|reformul*|réécri*|simplifi* le|la <text>, idée principale
  verse: >
    <write> .. poème|poèmes|haïku|sonnet|chanson|berceuse|comptine|rap|quatrain|ode|slam|acrostiche, <write> une poésie,
    ^chante|chantez, en vers|rimes|alexandrins
  short: >
    <write> .. slogan|devise|blague|devinette|proverbe|métaphore|tweet|compliment|excuse|surnom|calembour, <write> .. un nom|titre,
    une devinette|charade, ^légendez, en une phrase|ligne, une seule phrase, en un mot, ^grave|gravez une phrase, <write> une phrase
  letter: >
    <write> .. lettre|courriel|mail|courrier|message|invitation|convocation|attestation|cv|faire|carte|réclamation|candidature,
    ^écris|écrivez à un|une|des|l|mon|ma|mes|ton|ta|tes|son|sa|votre|vos, ^invite|invitez, ^remercie|remerciez, ^résilie|résiliez, ^sollicite|sollicitez, ^décline|déclinez, lettre de motivation,
    ^informez, ^souhaitez
  story: >
    <write> .. histoire|conte|fable|légende|nouvelle|récit|aventure|dialogue|scène|saynète|conversation|monologue,
    ^raconte|racontez|contez .. histoire|aventure|nuit|jour|journée|souvenir|vie|rencontre, un récit, en scène, journal de bord
  steps: >
    recette, étape par étape, étapes pour, un déroulé, itinéraire, ^planifie|planifiez, ^guide|guidez moi,
    <write> .. plan|programme|planning|menu|séance|routine|budget|entraînement|plat, quel programme, un programme,
    comment cuisiner|réaliser|installer|réparer, comment préparer un|une|du|des|le|la, pour préparer un|une, façon de préparer un|une
  items: >
    ^liste|listez|énumère|énumérez, ^cite|citez|nomme|nommez .. des|#|quelques, une liste, <write> .. idées|noms|suggestions|pistes|astuces|recettes,
    recommand*|suggér*|propos*|conseill* .. <works>, quel* .. <works>|aliments|exercices|conseils, quel* sont .. <works>, des recettes,
    avantages et inconvénients|limites
  explanation: >
    expliqu*, anecdote, ^pourquoi, ^compare|comparez, ^analyse|analysez, ^définis|définissez, ^discute|discutez, ^démystifi*, ^enseign*, conseill*,
    recommand*, ^résum*, ^reformul*, ^expose|exposez, ^parle|parlez moi, ^décri* le|la concept|notion|fonctionnement|processus, ^aide|aidez moi

topics:
  question: ^comment, ^quel*, ^que, ^qu est
  pointer: suivant*, ci dessous, voici, ce|cet|cette|ces <text>, donné, donnée
  persona: >
    ^tu es, ^vous êtes|tenez, en tant que, ^joue|jouez, ^incarne|incarnez, si tu étais, si vous étiez, ^imagine|imaginez que tu|vous,
    dans la peau, ^fais|faites parler, votre voix, ^réponds|répondez comme
  no_persona: tu es chargé, vous êtes chargé
  personal: >
    ton|votre avis|opinion|expérience, penses tu, pensez vous, es tu, êtes vous, première personne, discours, toast, souvenir, journal de bord
  advice: dois|devrais|puis je, que faire, conseil*, astuce*, aide|aidez moi, m aider, recommand*, meilleure façon|méthode|approche, je, j
  comparison: compar*, différence*, avantages, inconvénients, le pour et, vaut il mieux, oppose, opposez, bénéfices, quels critères, quels .. impacts
  listed: ^liste|listez|énumère|énumérez, une liste, glossaire, questionnaire
  brief: recommand* un|une, court, courte, bref, brève, brièvement, concis*, en quelques mots, rapidement, définition, anecdote, que signifie, que veut dire
  detailed: >
    détaill*, approfondi*, complet, complète, dissertation, article, rapport, # .. jours|semaines|mois, pour la semaine, glossaire, statuts, dossier,
    semi marathon, marathon
  formal: >
    formel*, officiel*, employeur, propriétaire, démission, lettre de motivation, réclamation, contrat, attestation, statuts, préfecture,
    résili*, devis, facture $, une facture, permis de séjour, mise en demeure
  grave: >
    mort, décès, deuil, obsèques, condoléances, suicid*, cancer, dépression, harcèlement, harcelé*, guerre*, génocide, esclavage, maladie,
    racis*, secours, triste, épidémie*
  technical: python, javascript, java, sql, linux, git, bash, api, syntaxe, théorème, équation*, html, regex
  programming: >
    python, javascript, java, sql, linux, git, bash, syntaxe, un algorithme, html, regex, tableur, excel, récursivité, base de données,
    ligne de commande, deep learning, réseau de neurones, coder, programmation, informatique
  numeric: math*, calcule*, équation*, budget, combien, pourcent*, probabilité*, fraction*
  money: >
    budget*, prix $, le prix, coût, coûts, coûte*, pas cher, argent, économiser, épargne*, vendre, acheter, loyer, investi*, financer, emprunt*, facture, devis,
    rembours*, cadeau*, taxer, salaire, courses, plan de repas, banque*, frais $, les frais, rentable, assurance
  statistics: >
    statisti*, inflation, taux, économi*, chômage, population, climat*, émissions, énergies, énergie renouvelable|solaire|nucléaire, énergétique*, impôt*, taxer, investi*, nutrition*,
    protéine*, recycl*, vaccin*, élection*, pollution, épargne*, pauvreté, inégalité*, emplois, environnementa*, écologique*, marché du travail
  history: l histoire de|du|des, historique*, qui était, inventé, révolution, siècle, origine*, films, albums, romans, ouvrages, œuvres, classiques, recueils, livres, film, empire, d où vient la tradition
  dated: invitation, ^invite|invitez, convocation, réunion, rendez vous, délai, démission, résili*, retraite, attestation, affiche, facture, certificat, journal de bord, préavis
  timed: invitation, ^invite|invitez, convocation, réunion, rendez vous, emploi du temps, planning, itinéraire, déroulé, une journée, affiche, plan de repas, répondeur
  contact: invitation, ^invite|invitez, convocation, annonce, affiche, lettre de motivation, réclamation, cv, répondeur, communiqué, devis, candidature, ^sollicitez, ^informez, certificat, facture $, une facture
  template: un discours, modèle de, annonce, affiche, communiqué, statuts, compte rendu, procès verbal
  sources: ressources, sources, références, sites, tutoriel*, en ligne, apprendre, applications, logiciel*, documentation, livres, ouvrages, quelles démarches

stated:
  sized: >
    # <unit>, # à|ou # <unit>, en un|une <unit>, un|une seul|seule <unit>, haïku, sonnet, quatrain, tweet, d une minute, de # minutes $,
    chaque phrase|paragraphe|ligne|vers
  enumerated: >
    list*|cit*|donn*|propos*|suggèr*|suggér*|trouv*|invent*|énumèr*|nomm*|recommand* .. #,
    # .. idées|conseils|raisons|étapes|exemples|pistes|noms|points|questions|suggestions|façons|astuces|arguments|<works>
  formatted: >
    puces, tableau, json, xml, yaml, csv, markdown, format, numérot*, séparé* par, sections, en gras, italique, sous forme, texte brut,
    dialogue, saynète, conversation entre, questionnaire, sans liste*, chaque phrase|paragraphe|ligne, glossaire
  ruled: >
    minuscule* $, en minuscules, majuscule*, capitales, virgule*, ponctuation, point d exclamation|interrogation, le mot, les mots, la lettre e|a|i|o|u,
    sans utiliser|employer|nommer|dire, n utilise*|emploie*|employez, commenc*|termin*|fini* .. par, émoji*, hashtag*, première|deuxième|troisième personne,
    post scriptum, guillemets, acrostiche, sans chiffre*|accent*, un titre, chaque phrase|paragraphe, tutoie*, vouvoie*, à la fin $
  foreign: en|in <tongue>, en français suisse|belge|québécois|canadien|ivoirien, ce dialecte, langue régionale, une traduction
  dictated: ^jouons, réponds|répondez par|uniquement|seulement, rien d autre, oui ou non, vrai ou faux, uniquement le|la nombre|réponse|lettre
  # A task that says "tu" before any "vous" gets its rules in that form.
  familiar: >
    tu, toi, te, ta, tes, ton avis|domaine|texte|histoire, t appuyant,
    ^écris|rédige|compose|crée|génère|fais|donne|propose|invente|imagine|raconte|prépare|trouve|explique|décris|résume|reformule|traduis|corrige,
    ^aide|dis|cite|suggère|recommande|compare|analyse|réponds|sois|indique|démystifie|présente|conçois|élabore|fournis|parle|joue|montre|détaille|définis|calcule,
    ^choisis|utilise|ajoute|insère|inclus|évite|termine|commence|assure|essaie|essaye|prends|mets|réécris|améliore|complète|continue|développe|énumère|établis,
    ^formule|identifie|incarne|nomme|organise|planifie|précise|rends|résous|simplifie|synthétise|transforme|vérifie|convertis|classe|conseille|construis|dresse,
    ^adapte|agis|apprends|argumente|cherche|chante|commente|considère|démontre|discute|enseigne|envoie|évalue|expose|illustre|justifie|lis|relis|pense,
    ^produis|réalise|refais|remplace|reprends|suppose|trie|extrais|devine|conjugue|réfléchis|remercie|invite|inspire|vulgarise, ^*e|*s moi,
    ^liste|guide|critique|corrige|défends un|une|le|la|les|l|des|ce|cette|#
  polite: ^vous, *ez vous, ^*dez|*nez|*lez|*tez|*vez|*sez|*rez|*uez|*iez|*yez|*gez moi|nous, êtes|faites|dites vous|moi, votre, vos, ^*ez un|une|le|la|les|l|des|ce|cette

noun: '\b(?:(?:[Ll]es?|[Ll]a|[Uu]ne?|[Dd]es|du|[Mm]on|[Mm]a|[Mm]es|son|sa|ses|aux?) (?:(?:petit|grand|jeune|ancien|nouve|meilleur|vie[iu]|bon|beau|bel|premi|derni|court|seul|autre|propre|même|très|plus)\w* )*+|[Ll]'')([a-zà-ÿœ]{4,18})(?<!er)(?<!ir)(?![\w''-])'
not_keywords: >
  histoire conte poème récit légende nouvelle texte article discours lettre message liste exemple exemples concept notion idée idées terme
  termes rôle personnage importance différence description explication résumé réponse question questions sujet thème thèmes situation façon
  manière méthode approche type sorte partie chose temps fois raison raisons détail détails style mots phrase paragraphe informations
  conseils personne personnes gens étapes avis contexte cadre domaine analogies éléments cours sens moyens mise place suite travers
  haïku anecdote minute public étudiant élève focus traduction expression recherche plan plat dialogue aventure lequel laquelle avoir être faire rendre prendre mettre suivre lire vendre comprendre plupart base aide fonction
blanks: sujet ce thème concept problème ingrédient langue x y z ville activité durée cible produit nom pays région objectif matériel équipement accessoire genre métier
overused: très aussi mais plus important également donc comme bien cela peut être tout avec permet
keywords:
  any: exemple simple raison résultat souvent essentiel pratique concret équilibre plutôt notamment nécessaire différence
    général surtout utile réalité détail intérêt véritable précis progressivement
  items: préféré simple classique variété populaire choix plaisir idéal facile original découvrir remarquable intérêt véritable
  steps: préparer simple soigneusement prêt progressivement enfin minutes facile vérifier commencer essentiel patience résultat idéal
  letter: reconnaissant rapidement disposition attention souhaite espère occasion compréhension précision sincèrement nécessaire
  story: &told silence ombre soudain lumière secret mémoire matin murmure étrange cœur voyage promesse sourire lointain
    courage lentement instant rêve voix espoir mystère
  verse: *told
  prose: instant souvenir vraiment toujours ensemble rare calme simple monde cœur enfin esprit véritable lumière précieux
reserved:
  explanation items: [Souvent, Parfois, Globalement, Bref, Franchement]
  steps: [Étape, Et le tour est joué., Le reste est affaire de pratique.]
  story: [Chapitre, CHAPITRE, La suite au prochain épisode., Ainsi va la vie.]
  letter: [Bien cordialement.]
  advice steps: [Bonne chance !, Bon courage !, Bonne continuation !]
  sources: [Bonne lecture !]
  explanation: [Est-ce assez clair ?, À méditer., Cela mérite réflexion., C'est la version courte., Merci pour la question., Affaire à suivre.,
    En clair, En règle générale, De prime abord, Au fond, En substance]
  personal: [Tel est mon avis., L'avenir le dira., Affaire classée., Point final., C'est aussi simple que cela., En un mot, Autant le dire]
# Patterns and what replaces them, in this order, to turn our wording from "vous" to "tu".
familiar:
  - ['\b([Vv])ous pouvez', '\1ous peux']
  - ['\b([Vv])ous devez', '\1ous dois']
  - ['\b([Vv])ous avez', '\1ous as']
  - ['\b([Vv])ous (voulez|faites|dites)', '\1ous \2§']
  - ['(?:voulez§)', 'veux']
  - ['\b(fai|di)tes§', '\1s']
  - ['\b([Vv])ous écrivez', '\1ous écris']
  - ['\b([Vv])ous (\w+e)z\b', '\1ous \2s']
  - ['\b((?:[Rr]e)?[Ff]ai|[Dd]i)tes\b', '\1s']
  - ['\b(\w*[Éé]cri)vez\b', '\1s']
  - ['\b([Rr]épond|[Rr]end|[Pp]erd|[Aa]ttend|\w*[Mm]et|[Rr]omp)t?ez\b', '\1s']
  - ['\b(\w*[Pp]ren)ez\b', '\1ds']
  - ['\b(\w*[Tt])enez\b', '\1iens']
  - ['\b([Cc]hoisi|[Ff]ini|[Ff]ourni|[Rr]éparti|[Bb]anni|[Rr]empli|[Dd]éfini|[Rr]éuni|[Bb]âti|[Ss]ui|[Cc]onstrui|[Ii]ntrodui|[Pp]rodui|[Rr]eprodui|[Tt]radui|[Rr]édui|[Ii]nscri|[Pp]roscri|[Pp]oursui)(?:ss|s|v)ez\b', '\1s']
  - ['\b([Ii]nclu|[Cc]onclu|[Ee]xclu)ez\b', '\1s']
  - ['\b([Ss])ervez\b', '\1ers']
  - ['\b([Ss])oyez\b', '\1ois']
  - ['\b([Rr]ép|[Ii]ns|[Ii]nt|[Cc]ompl|[Pp]réf|[Ss]ugg|[Pp]roc|[Pp]réc|[Éé]num|[Cc]onsid|[Gg]én)é(t|r|gr|d)ez\b', '\1è\2e']
  - ['\b([Aa]ch|[Ee]nl|[Pp]ars|[Aa]m)e(v|m|n)ez\b', '\1è\2e']
  - ['([ou])yez\b', '\1ie']
  - ['\b(?!(?:[Aa]ss|[Cc]h|[Nn])ez\b)(\w+e)z\b', '\1']
  - ['-vous\b', '-toi']
  - ['\b(en|[Nn]e) vous (?=[aeiouéh])', '\1 t''']
  - ['\b(en|[Nn]e) vous\b', '\1 te']
  - ['\b(à|de|pour|par) vous\b(?! \w+r\b)', '\1 toi']
  - ['\bvous\b', 'tu']
  - ['\bVous\b', 'Tu']
  - ['\bvotre (?=réponse|première|dernière|phrase|liste|propre|version|conclusion)', 'ta ']
  - ['\bVotre (?=réponse|première|dernière|phrase|liste|propre|version|conclusion)', 'Ta ']
  - ['\bvotre\b', 'ton']
  - ['\bVotre\b', 'Ton']
  - ['\bvos\b', 'tes']
  - ['\bVos\b', 'Tes']
before_title: |-
  (?ix)(?:
    (?:écri[sv]|rédig|décri[sv]|dépei(?:ns|gn)|expliqu|expos|racont|imagin|invent|compos|propos|présent|partag|donn|cré)(?:ez?)?
  )(?:-moi)?\ (?=(?:une?|les?|la|des|comment|pourquoi)\ |l['’])
