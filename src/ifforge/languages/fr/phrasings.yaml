# The keys and the template syntax are explained in ../en/phrasings.yaml.
# "de" never stands before {relation}, which may begin with a vowel.

quotes: ["« ", " »"]
and: et
or: ou
singular: [0, 1]
relations:
  less than: [moins de]
  at most: [au plus, au maximum]
  exactly: [exactement]
  at least: [au moins, au minimum]
languages: {en: anglais, fr: français, da: danois, de: allemand, es: espagnol, it: italien, pt: portugais,
  nl: néerlandais, sv: suédois, no: norvégien, fi: finnois, ru: russe, ar: arabe, hi: hindi, ja: japonais, ko: coréen,
  zh: chinois}

lead_ins:
  - "Respectez ces consignes :"
  - "Contraintes :"
  - "Quelques points à garder en tête :"
  - "La réponse doit remplir les conditions suivantes :"
follow_ups:
  - "Répondez à nouveau, en gardant toutes les consignes précédentes. {rules}"
  - "Refaites votre réponse. Tout ce que j'ai demandé avant reste valable. {rules}"
  - "Reprenez votre texte, toujours avec les consignes déjà données. {rules}"
  - "Donnez maintenant une nouvelle version qui respecte aussi ceci, en plus des règles précédentes. {rules}"
  - "Merci. Révisez votre réponse sans abandonner aucune des exigences précédentes. {rules}"

examples:
  tasks:
    - "Décrivez une promenade en forêt, le long de la rivière."
    - "Lequel est une planète ? A) Mars B) Sirius C) Véga"
  judged:
    style: Écrivez dans le style d'un carnet de voyage.
    tone: Gardez un ton chaleureux et encourageant.
    emotion: Faites sentir un émerveillement discret.
    topic: Concentrez-vous sur les changements de la lumière.
    situation: Supposez que le lecteur ne dispose que d'une heure.
    role: Parlez comme un guide de la région.
    background: Appuyez-vous sur l'histoire des lieux.
    example: Donnez un exemple concret, tiré du quotidien.
    factuality: N'avancez que des faits vérifiables.
    helpfulness: Donnez des conseils que le lecteur peut appliquer.

rules:
  words:
    plain:
      - "Rédigez une réponse comptant {relation} {n} {n|mot|mots}."
      - "Votre réponse doit contenir {relation} {n} {n|mot|mots}."
      - "Écrivez {relation} {n} {n|mot|mots} en tout."
      - "Le texte entier doit compter {relation} {n} {n|mot|mots}."
    about:
      - "Écrivez {n} {n|mot|mots}, à {tolerance} près."
      - "Votre réponse doit compter {n} {n|mot|mots}, avec une marge de {tolerance} dans chaque sens."
      - "Visez {n} {n|mot|mots} ; un écart de {tolerance} est toléré."
      - "Le texte doit faire {n} {n|mot|mots}, plus ou moins {tolerance}."
  sentences:
    - "Rédigez une réponse comptant {relation} {n} {n|phrase|phrases}."
    - "Votre réponse doit contenir {relation} {n} {n|phrase|phrases}."
    - "Écrivez {relation} {n} {n|phrase|phrases} en tout."
    - "Le texte entier doit compter {relation} {n} {n|phrase|phrases}."
  first_sentence_words:
    - "Votre première phrase doit compter au plus {n} {n|mot|mots}."
    - "Commencez par une première phrase de {n} {n|mot|mots} au maximum."
    - "Limitez la première phrase à {n} {n|mot|mots} au plus."
    - "Employez au maximum {n} {n|mot|mots} dans la première phrase."
  characters:
    - "Utilisez au plus {n} {n|caractère|caractères}, espaces comprises."
    - "Toute votre réponse doit tenir en {n} {n|caractère|caractères} au maximum, espaces comprises."
    - "Ne dépassez pas {n} {n|caractère|caractères}, en comptant les espaces."
    - "Espaces comprises, le texte peut compter au plus {n} {n|caractère|caractères}."
  unique_words:
    - "Utilisez au moins {n} {n|mot différent|mots différents}."
    - "Votre réponse doit contenir au moins {n} {n|mot distinct|mots distincts}."
    - "Variez le vocabulaire : il faut au moins {n} {n|mot différent|mots différents}."
    - "Sans compter les répétitions, écrivez au minimum {n} {n|mot distinct|mots distincts}."

  keywords:
    - "Incluez {words|le mot|les mots} {words:and}."
    - "Votre réponse doit contenir {words|le mot|les mots} {words:and}."
    - "Veillez à ce que {words|le mot|les mots} {words:and} {words|figure|figurent} dans votre texte."
    - "Employez quelque part {words|le terme|les termes} {words:and}."
  forbidden_words:
    - "N'utilisez pas {words|le mot|les mots} {words:or}."
    - "Évitez complètement {words|le mot|les mots} {words:and}."
    - "{words|Le mot|Les mots} {words:and} ne {words|doit|doivent} pas apparaître dans votre réponse."
    - "Rédigez votre texte sans employer {words|le terme|les termes} {words:or}."
  keyword_count:
    - "Utilisez le mot {word:q} {relation} {n} fois."
    - "Le mot {word:q} doit apparaître {relation} {n} fois."
    - "Veillez à ce que le terme {word:q} figure {relation} {n} fois dans votre réponse."
    - "Votre texte doit contenir {relation} {n} fois le mot {word:q}."
  uppercase_keyword:
    - "Incluez le mot {word:q}, écrit en majuscules."
    - "Employez le mot {word:q} tout en capitales."
    - "Le mot {word:q} doit apparaître en majuscules dans votre réponse."
    - "Quelque part dans votre texte, écrivez {word:q} entièrement en majuscules."
  keyword_in_sentence:
    - "La phrase numéro {nth} de votre réponse doit contenir le mot {word:q}."
    - "Utilisez le mot {word:q} dans la phrase numéro {nth}."
    - "Veillez à ce que le mot {word:q} figure dans la phrase {nth}."
    - "Dans la phrase numéro {nth}, placez le mot {word:q}."
  letter_count:
    - "Utilisez {relation} {n} fois la lettre {letter:q} (ses éventuelles variantes accentuées ne comptent pas)."
    - "La lettre {letter:q}, telle quelle, doit apparaître {relation} {n} fois dans votre réponse."
    - "Dans l'ensemble du texte, la lettre {letter:q} doit figurer telle quelle {relation} {n} fois."
    - "Votre réponse doit contenir {relation} {n} fois la lettre {letter:q}, prise telle quelle."
  accents:
    - "Employez {spellings|le mot|les mots} {spellings:and} en rétablissant les accents manquants."
    - "Il manque des accents à {spellings:and} : utilisez {spellings|ce mot, correctement accentué|ces mots, correctement accentués}."
    - "Votre réponse doit contenir {spellings|le mot|les mots} {spellings:and}, toujours avec les bons accents."
    - "Remettez les accents sur {spellings:and} et placez {spellings|ce mot|ces mots} dans votre texte."

  response_language:
    - "Répondez entièrement en {code:language}."
    - "Rédigez toute votre réponse en {code:language}, sans aucune autre langue."
    - "Votre texte doit être uniquement en {code:language}."
    - "Écrivez seulement en {code:language}."
  no_first_person:
    - "N'utilisez pas la première personne (je, moi, mon, nous, notre)."
    - "Évitez tout pronom ou possessif de la première personne, au singulier comme au pluriel."
    - "Écrivez sans aucun mot de la première personne, comme je, mon ou nous."
    - "N'employez jamais la première personne, ni au singulier ni au pluriel."
  second_person:
    - "Adressez-vous au lecteur à la deuxième personne, avec « tu » ou « vous »."
    - "Parlez directement au lecteur, en lui disant « tu » ou « vous »."
    - "Employez un pronom de la deuxième personne (tu, vous) dans votre réponse."
    - "Votre texte doit s'adresser au lecteur par « tu » ou par « vous »."
  informal_address:
    - "Tutoyez le lecteur, avec « tu », « te » ou « toi »."
    - "Utilisez le tutoiement (tu, te, toi) dans votre réponse."
    - "Adressez-vous au lecteur en lui disant « tu »."
    - "Votre texte doit tutoyer son destinataire, en employant « tu » ou « toi »."

  uppercase:
    plain:
      - "Écrivez toute votre réponse en majuscules."
      - "N'utilisez que des lettres majuscules."
      - "Votre texte doit être entièrement en capitales, sans aucune minuscule."
      - "Mettez toutes les lettres de votre réponse en majuscules."
    in_language:
      - "Répondez en français, uniquement en majuscules."
      - "Toute votre réponse doit être en français et en lettres capitales."
      - "Écrivez en français, avec toutes les lettres en majuscules."
      - "Rédigez en français et tout en majuscules, sans aucune minuscule."
  lowercase:
    plain:
      - "Écrivez toute votre réponse en minuscules."
      - "N'utilisez que des lettres minuscules."
      - "Votre texte doit être entièrement en minuscules, sans aucune majuscule."
      - "Mettez toutes les lettres de votre réponse en minuscules."
    in_language:
      - "Répondez en français, uniquement en minuscules."
      - "Toute votre réponse doit être en français et en lettres minuscules."
      - "Écrivez en français, avec toutes les lettres en minuscules."
      - "Rédigez en français et tout en minuscules, sans aucune majuscule."
  capital_words:
    - "Écrivez {relation} {n} {n|mot|mots} entièrement en majuscules (les lettres isolées ne comptent pas)."
    - "Votre réponse doit contenir {relation} {n} {n|mot|mots} tout en majuscules, hors lettres isolées."
    - "Mettez {relation} {n} {n|mot|mots} tout en capitales, sans compter les lettres isolées."
    - "Lettres isolées mises à part, votre texte doit compter {relation} {n} {n|mot|mots} en majuscules."
  no_commas:
    - "N'utilisez aucune virgule."
    - "Rédigez votre réponse sans la moindre virgule."
    - "Les virgules sont interdites dans tout le texte."
    - "Évitez complètement les virgules."
  no_periods:
    - "N'utilisez aucun point (le signe « . »)."
    - "Rédigez votre réponse sans le moindre point « . »."
    - "Le point « . » est interdit dans tout le texte."
    - "Évitez complètement le point « . », même en fin de phrase."
  no_digits:
    - "N'utilisez aucun chiffre."
    - "Rédigez votre réponse sans le moindre chiffre arabe."
    - "Les chiffres sont interdits : écrivez les nombres en toutes lettres."
    - "Évitez complètement les chiffres dans votre texte."
  no_accents:
    - "N'utilisez aucun accent, ni cédille ni tréma."
    - "Rédigez votre réponse sans aucune lettre accentuée, cédille et tréma compris."
    - "Les accents sont interdits, de même que la cédille et le tréma."
    - "Écrivez sans accents, sans cédille et sans tréma."
  forbidden_character:
    - "N'utilisez pas le caractère {character:q}."
    - "Rédigez votre réponse sans le caractère {character:q}."
    - "Le caractère {character:q} ne doit apparaître nulle part."
    - "Évitez complètement le caractère {character:q}."
  all_punctuation:
    - "Utilisez au moins une fois chacun de ces signes de ponctuation : . , ; : ! ?"
    - "Votre réponse doit contenir un point, une virgule, un point-virgule, un deux-points, un point d'exclamation et un point d'interrogation."
    - "Veillez à ce que tous ces signes de ponctuation (. , ; : ! ?) figurent dans votre texte."
    - "Placez chacun de ces signes : point, virgule, point-virgule, deux-points, point d'exclamation, point d'interrogation."
  emojis:
    - "Utilisez exactement {n} {n|émoji|émojis}."
    - "Votre réponse doit contenir exactement {n} {n|émoji|émojis}."
    - "Ajoutez exactement {n} {n|émoji|émojis} à votre texte."
    - "Incluez en tout exactement {n} {n|émoji|émojis}."

  date:
    - "Incluez une date au format JJ/MM/AAAA."
    - "Mentionnez une date valide, écrite sous la forme JJ/MM/AAAA."
    - "Votre réponse doit contenir une date au format JJ/MM/AAAA."
    - "Indiquez quelque part une date, présentée ainsi : JJ/MM/AAAA."
  year:
    - "Mentionnez une année, écrite avec quatre chiffres."
    - "Incluez une année à quatre chiffres."
    - "Votre réponse doit contenir une année en quatre chiffres."
    - "Citez quelque part une année précise, en quatre chiffres."
  euro_amount:
    - "Incluez un montant en euros, écrit en chiffres."
    - "Mentionnez une somme en chiffres, avec le symbole de l'euro (€)."
    - "Votre réponse doit contenir un montant chiffré en euros (€)."
    - "Indiquez un prix ou une autre somme en euros, en chiffres."
  percentage:
    - "Incluez un pourcentage, écrit en chiffres avec le signe %."
    - "Mentionnez un pourcentage sous la forme d'un nombre suivi de %."
    - "Votre réponse doit contenir un pourcentage chiffré, avec le symbole %."
    - "Indiquez quelque part un pourcentage, en chiffres et avec le signe %."
  email:
    - "Incluez une adresse e-mail."
    - "Votre réponse doit contenir une adresse électronique."
    - "Mentionnez quelque part une adresse e-mail, même inventée."
    - "Donnez une adresse de courriel dans votre texte."
  time:
    - "Incluez une heure avec ses minutes, au format 14h30."
    - "Mentionnez un horaire écrit sur le modèle de 14h30."
    - "Votre réponse doit contenir une heure valide, sous la forme 14h30."
    - "Indiquez une heure, avec un « h » entre les heures et les minutes, comme 14h30."
  phone:
    - "Incluez un numéro de téléphone français."
    - "Mentionnez un numéro de téléphone au format français, comme 01 99 00 12 34."
    - "Votre réponse doit contenir un numéro de téléphone français complet."
    - "Donnez un numéro de téléphone français, même inventé."
  numbers:
    - "Incluez exactement {n} {n|nombre écrit|nombres écrits} en chiffres, sans compter la numérotation d'une liste."
    - "Hors numérotation de liste, votre réponse doit contenir exactement {n} {n|nombre|nombres} en chiffres."
    - "Écrivez exactement {n} {n|nombre|nombres} en chiffres (la numérotation d'une liste ne compte pas)."
    - "Votre texte doit compter exactement {n} {n|nombre|nombres} en chiffres, numérotation de liste mise à part."
  placeholders:
    - "Incluez {relation} {n} {n|espace réservé|espaces réservés} entre crochets, comme [nom]."
    - "Votre réponse doit contenir {relation} {n} {n|champ|champs} à compléter entre crochets, comme [adresse]."
    - "Laissez {relation} {n} {n|élément|éléments} à remplir, entre crochets, par exemple [date]."
    - "Utilisez {relation} {n} {n|espace réservé|espaces réservés} entre crochets, sur le modèle de [lieu]."
  hashtags:
    - "Incluez exactement {n} {n|hashtag|hashtags}."
    - "Votre réponse doit contenir exactement {n} {n|hashtag|hashtags}, sur le modèle de #exemple."
    - "Ajoutez exactement {n} {n|hashtag|hashtags} à votre texte."
    - "Utilisez en tout exactement {n} {n|hashtag|hashtags}."
  parentheses:
    - "Incluez au moins {n} {n|remarque|remarques} entre parenthèses."
    - "Votre réponse doit contenir au moins {n} {n|aparté|apartés} entre parenthèses."
    - "Placez au moins {n} {n|commentaire|commentaires} entre parenthèses."
    - "Ajoutez au minimum {n} {n|précision|précisions} entre parenthèses."
  links:
    - "Incluez au moins {n} {n|lien|liens} Markdown, sous la forme [texte](url)."
    - "Votre réponse doit contenir au moins {n} {n|lien|liens} au format Markdown [texte](url)."
    - "Ajoutez au moins {n} {n|lien hypertexte|liens hypertextes} avec la syntaxe Markdown [texte](url)."
    - "Donnez au minimum {n} {n|lien|liens} en Markdown, sur le modèle [texte](url)."
  questions:
    - "Posez exactement {n} {n|question|questions} dans votre réponse."
    - "Votre texte doit contenir exactement {n} {n|question terminée|questions terminées} par un point d'interrogation."
    - "Incluez exactement {n} {n|question|questions}."
    - "Formulez en tout exactement {n} {n|question|questions}."

  bullets:
    - "Utilisez exactement {n} {n|puce|puces}, {n|sur une ligne|chacune sur une ligne} commençant par « * »."
    - "Votre réponse doit contenir exactement {n} {n|puce|puces} Markdown."
    - "Incluez une liste à puces comptant exactement {n} {n|élément|éléments}, et aucune autre puce."
    - "Donnez exactement {n} {n|puce|puces}, {n|sur une ligne|chacune sur une ligne} qui commence par « - »."
  numbered_list:
    - "Incluez une liste numérotée comptant exactement {n} {n|élément|éléments}."
    - "Votre réponse doit contenir une liste numérotée dans l'ordre, avec exactement {n} {n|point|points}."
    - "Donnez une liste numérotée qui comporte exactement {n} {n|entrée|entrées}."
    - "Présentez exactement {n} {n|point|points} sous forme de liste numérotée."
  no_lists:
    - "N'utilisez ni liste à puces ni liste numérotée."
    - "Écrivez sans aucune liste, à puces ou numérotée."
    - "Évitez complètement les listes à puces et les listes numérotées."
    - "Les puces et les listes numérotées sont interdites dans votre réponse."
  separated_items:
    - "Sur une seule ligne, donnez exactement {n} {n|élément séparé|éléments séparés} par {separator:q}, et n'utilisez aucune puce."
    - "Incluez une ligne comptant exactement {n} {n|élément|éléments}, avec le séparateur {separator:q} ; pas de puces."
    - "Sans utiliser de puces, énumérez sur une même ligne exactement {n} {n|élément séparé|éléments séparés} par {separator:q}."
    - "Votre réponse, sans puces, doit avoir une ligne où {separator:q} sépare exactement {n} {n|élément|éléments}."
  table:
    - "Incluez un tableau Markdown avec exactement {columns} {columns|colonne|colonnes} et au moins {rows} {rows|ligne|lignes} sous l'en-tête."
    - "Votre réponse doit contenir un tableau Markdown comptant exactement {columns} {columns|colonne|colonnes} et au moins {rows} {rows|ligne|lignes} de données."
    - "Ajoutez un tableau en Markdown : exactement {columns} {columns|colonne|colonnes}, un en-tête et au moins {rows} {rows|ligne|lignes} de données."
    - "Utilisez un tableau Markdown qui a au moins {rows} {rows|ligne|lignes} de données et exactement {columns} {columns|colonne|colonnes}."
  code_block:
    - "Incluez un bloc de code délimité par des triples accents graves (```)."
    - "Placez une partie de votre réponse dans un bloc de code Markdown, entre deux lignes de ```."
    - "Votre texte doit contenir un bloc de code encadré par ```."
    - "Utilisez quelque part un bloc de code Markdown, ouvert et fermé par ```."
  blockquote:
    - "Incluez une citation Markdown : une ligne qui commence par « > »."
    - "Mettez une partie de votre réponse en bloc de citation, sur une ligne débutant par « > »."
    - "Votre texte doit contenir une ligne de citation commençant par « > »."
    - "Utilisez quelque part un bloc de citation Markdown (>)."
  highlights:
    - "Mettez en évidence au moins {n} {n|passage|passages} avec des astérisques, comme *ceci*."
    - "Votre réponse doit comporter au moins {n} {n|partie mise|parties mises} en valeur en Markdown, comme *cette partie*."
    - "Faites ressortir au moins {n} {n|expression|expressions} en {n|la|les} plaçant entre astérisques."
    - "Utilisez des astérisques pour mettre en évidence au moins {n} {n|passage|passages}, par exemple *point clé*."
  italics:
    - "Mettez exactement {n} {n|passage|passages} en italique avec des astérisques simples, comme *ceci*."
    - "Votre réponse doit comporter exactement {n} {n|expression|expressions} en italique, sous la forme *expression*."
    - "Écrivez exactement {n} {n|partie|parties} de votre texte en italique, entre astérisques simples."
    - "Appliquez l'italique Markdown avec des astérisques (*texte*) sur exactement {n} {n|passage|passages}."
  bold:
    - "Mettez exactement {n} {n|passage|passages} en gras, comme **ceci**."
    - "Votre réponse doit comporter exactement {n} {n|expression|expressions} en gras, sous la forme **expression**."
    - "Écrivez exactement {n} {n|partie|parties} de votre texte en gras, entre doubles astérisques."
    - "Appliquez le gras Markdown (**texte**) sur exactement {n} {n|passage|passages}."
  underscore_italics:
    - "Mettez au moins {n} {n|passage|passages} en italique avec des tirets bas, comme _ceci_."
    - "Votre réponse doit comporter au moins {n} {n|expression|expressions} entre tirets bas, sous la forme _expression_."
    - "Écrivez au moins {n} {n|partie|parties} de votre texte en italique avec des tirets bas, et non des astérisques."
    - "Appliquez l'italique avec des tirets bas (_texte_) sur au moins {n} {n|passage|passages}."

  paragraphs:
    one:
      - "Écrivez un seul paragraphe, sans ligne vide."
      - "Faites tenir toute votre réponse en un seul paragraphe."
      - "Votre texte doit former un paragraphe unique."
      - "Répondez en un seul paragraphe, d'un bloc."
    several:
      - "Écrivez exactement {n} paragraphes, séparés par des lignes vides."
      - "Votre réponse doit compter exactement {n} paragraphes, avec une ligne vide entre eux."
      - "À l'aide de lignes vides, découpez votre texte en exactement {n} paragraphes."
      - "Organisez votre réponse en exactement {n} paragraphes, séparés par une ligne blanche."
  paragraph_first_word:
    counted:
      - "Écrivez exactement {n} {n|paragraphe séparé|paragraphes séparés} par des lignes vides, et commencez le paragraphe {nth} par le mot {word:q}."
      - "Votre réponse doit compter exactement {n} {n|paragraphe|paragraphes}, avec des lignes vides pour les séparer ; le paragraphe {nth} doit débuter par le mot {word:q}."
      - "À l'aide de lignes vides, formez exactement {n} {n|paragraphe|paragraphes}, avec {word:q} comme premier mot du paragraphe {nth}."
      - "Commencez le paragraphe {nth} par le mot {word:q}, dans un texte comptant exactement {n} {n|paragraphe séparé|paragraphes séparés} par des lignes vides."
    any:
      - "Commencez le paragraphe {nth} par le mot {word:q} (une ligne vide sépare les paragraphes)."
      - "Les paragraphes étant séparés par des lignes vides, le paragraphe {nth} doit débuter par le mot {word:q}."
      - "Faites de {word:q} le premier mot du paragraphe {nth}, et séparez les paragraphes par une ligne vide."
      - "Le paragraphe numéro {nth} doit commencer par le mot {word:q} ; laissez une ligne vide entre les paragraphes."
  starred_paragraphs:
    - "Écrivez exactement {n} {n|paragraphe délimité|paragraphes délimités} par le séparateur Markdown ***."
    - "Votre réponse doit compter exactement {n} {n|paragraphe|paragraphes}, avec une ligne *** entre les paragraphes."
    - "Découpez votre texte en exactement {n} {n|paragraphe|paragraphes}, avec *** comme séparateur."
    - "Utilisez le séparateur *** pour organiser votre réponse en exactement {n} {n|paragraphe|paragraphes}."
  divided_parts:
    - "Découpez votre réponse en exactement {n} {n|partie séparée|parties séparées} par une ligne ne contenant que {divider:q}."
    - "Écrivez exactement {n} {n|partie|parties}, avec le séparateur {divider:q} seul sur sa ligne entre les parties."
    - "Votre texte doit compter exactement {n} {n|partie délimitée|parties délimitées} par des lignes {divider:q}."
    - "Utilisez le séparateur {divider:q}, seul sur sa ligne, pour diviser votre réponse en exactement {n} {n|partie|parties}."
  two_responses:
    - "Donnez deux réponses différentes, séparées par une ligne ne contenant que {separator}."
    - "Rédigez deux réponses distinctes, et placez {separator} seul sur une ligne entre les deux."
    - "Proposez exactement deux versions différentes de votre réponse, séparées par une ligne {separator}."
    - "Répondez de deux manières différentes, avec une seule ligne {separator} entre les deux réponses."
  sections:
    - "Divisez votre réponse en exactement {n} {n|section, ouverte|sections, chacune ouverte} par {marker:q} suivi de son numéro."
    - "Écrivez exactement {n} {n|section|sections}, et commencez {n|celle-ci|chacune} par « {marker} X », où X est son numéro en chiffres."
    - "Votre texte doit compter exactement {n} {n|section marquée|sections marquées} {marker:q}, avec le numéro de la section."
    - "Organisez votre réponse en exactement {n} {n|section numérotée|sections numérotées}, avec des intitulés de la forme « {marker} X »."
  headers:
    - "Utilisez {headers|l'intertitre|les intertitres} {headers:and}, {headers|seul|dans cet ordre, chacun seul} sur sa ligne."
    - "Structurez votre réponse sous {headers|l'intertitre|les intertitres} {headers:and}{headers||, dans cet ordre}."
    - "Votre texte doit comporter {headers|le titre|les titres} de section {headers:and}{headers||, dans cet ordre}, sur {headers|une ligne|des lignes} à part."
    - "Incluez {headers|cet intertitre, seul|ces intertitres dans l'ordre, chacun seul} sur sa ligne : {headers:and}."

  starts_with:
    - "Commencez votre réponse par {phrase:q}."
    - "Votre texte doit débuter par l'expression exacte {phrase:q}."
    - "Commencez par les mots {phrase:q}, sans rien avant."
    - "Placez {phrase:q} au tout début de votre réponse."
  first_word:
    - "Commencez votre réponse par le mot {word:q}."
    - "Le premier mot de votre texte doit être {word:q}."
    - "Débutez par le mot {word:q}."
    - "Faites de {word:q} le tout premier mot de votre réponse."
  repeat_prompt:
    - "Répétez d'abord mot pour mot la demande {request:q}, puis donnez votre réponse."
    - "Commencez par répéter cette demande à l'identique, et répondez-y ensuite : {request:q}"
    - "Avant de répondre, répétez la demande sans rien changer ni rien mettre devant : {request:q}"
    - "Votre texte doit d'abord répéter mot pour mot {request:q}, avant d'en venir à la réponse."
  title:
    - "Incluez un titre entre doubles dièses, comme ##mon titre##."
    - "Donnez à votre réponse un titre, encadré par ## de chaque côté."
    - "Votre texte doit contenir un titre écrit sous la forme ##titre##."
    - "Ajoutez un titre placé entre doubles dièses (## avant et après)."
  ends_with:
    - "Terminez votre réponse par la phrase exacte {phrase:q}"
    - "Finissez par {phrase:q} et n'écrivez rien après."
    - "Les tout derniers mots de votre texte doivent être {phrase:q}"
    - "Concluez par la formule {phrase:q} sans rien ajouter ensuite."
  last_word:
    - "Terminez votre réponse par le mot {word:q}."
    - "Le dernier mot de votre texte doit être {word:q}."
    - "Finissez sur le mot {word:q}."
    - "Faites de {word:q} le tout dernier mot de votre réponse."
  final_mark:
    - "Terminez votre réponse par le signe de ponctuation {mark:q}."
    - "Le dernier caractère de votre texte doit être {mark:q}."
    - "Finissez votre réponse par le signe {mark:q}."
    - "Terminez par la ponctuation {mark:q}, sans rien après."
  postscript:
    - "Après votre réponse, ajoutez un post-scriptum commençant par {marker:q}."
    - "Incluez, après le texte principal, un post-scriptum qui débute par {marker:q}."
    - "Faites suivre votre réponse d'un post-scriptum marqué {marker:q}."
    - "Sous le texte principal, écrivez un post-scriptum introduit par {marker:q}."

  quotation:
    - "Mettez toute votre réponse entre guillemets."
    - "Placez le texte entier dans une seule paire de guillemets."
    - "Votre réponse doit être encadrée, du début à la fin, par des guillemets."
    - "Entourez tout ce que vous écrivez d'une seule paire de guillemets."
  format:
    json:
      - "Donnez toute votre réponse en JSON valide."
      - "Répondez uniquement au format JSON ; vous pouvez l'entourer d'un bloc de code."
      - "Tout ce que vous écrivez doit être du JSON valide, sans texte autour."
      - "Présentez la réponse complète au format JSON."
    xml:
      - "Donnez toute votre réponse en XML bien formé, avec vos propres balises et non celles du HTML."
      - "Répondez uniquement en XML (pas en HTML), sous un seul élément racine."
      - "Tout ce que vous écrivez doit être du XML bien formé, et non du HTML, sans texte autour."
      - "Présentez la réponse complète comme un document XML, sans balises HTML."
    html:
      - "Donnez toute votre réponse en HTML."
      - "Répondez uniquement en HTML, avec des balises comme <p>."
      - "Tout ce que vous écrivez doit être du HTML, sans texte hors des balises."
      - "Présentez la réponse complète au format HTML."
    markdown:
      - "Mettez votre réponse en forme avec du Markdown, par exemple des titres, des listes ou du gras."
      - "Utilisez la mise en forme Markdown dans votre texte."
      - "Votre réponse doit recourir au Markdown, par exemple avec une liste ou du gras."
      - "Présentez votre réponse en Markdown, avec une mise en forme visible."
    plain:
      - "Répondez en texte brut, sans Markdown, sans listes et sans balises."
      - "Utilisez uniquement du texte brut : ni titres, ni listes, ni gras, ni code."
      - "Votre réponse doit être en texte brut, sans listes ni mise en forme."
      - "Écrivez en texte brut, sans aucune liste ni aucun balisage."
  fixed_answer:
    - "Répondez par une seule de ces options : {options:or}"
    - "Votre réponse doit contenir une seule des formules suivantes, telle quelle : {options:or}"
    - "Choisissez comme réponse {options:or} sans mentionner les autres options."
    - "Répondez par une, et une seule, de ces formules exactes : {options:or}"
  letter_answer:
    - "Répondez uniquement par la lettre de la bonne option : {choices:or}."
    - "Répondez par une seule lettre ({choices:or}) et rien d'autre."
    - "Donnez seulement la lettre de votre choix, {choices:or}, sans explication."
    - "Toute votre réponse doit tenir en une lettre : {choices:or}."
