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
    - "Placez dans votre texte {spellings|le mot|les mots} {spellings:and}, en y mettant les accents qui manquent ici."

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
  # These address nobody, as "vous" would be at odds with what they ask for.
  informal_address:
    - "La réponse doit tutoyer le lecteur, avec « tu », « te » ou « toi »."
    - "Le tutoiement (tu, te, toi) est de rigueur dans la réponse."
    - "Il faut s'adresser au lecteur en le tutoyant."
    - "Le texte doit tutoyer son destinataire, en employant « tu » ou « toi »."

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
    - "Utilisez exactement {n} {n|puce|puces}, {n|sur une ligne|chacune sur une ligne} comme « * élément »."
    - "Votre réponse doit contenir exactement {n} {n|puce|puces} Markdown."
    - "Incluez une liste à puces comptant exactement {n} {n|élément|éléments}, et aucune autre puce."
    - "Donnez exactement {n} {n|puce|puces}, {n|sur une ligne|chacune sur une ligne} telle que « - élément »."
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

  # IFTrain
  copied_request:
    once:
      - "Il faut recopier cette demande mot pour mot, sans y répondre : {request:q}"
      - "La demande {request:q} est à répéter telle quelle, au lieu d'y répondre."
      - "La réponse doit être la demande {request:q} recopiée à l'identique, et rien d'autre."
      - "Merci de reproduire la demande à l'identique, sans y répondre : {request:q}"
    several:
      - "Il faut recopier cette demande {n} fois, avec ****** entre les copies, sans y répondre : {request:q}"
      - "La demande {request:q} est à répéter {n} fois, avec ****** comme séparateur, au lieu d'y répondre."
      - "La réponse doit être la demande {request:q} recopiée {n} fois avec ****** entre les copies, et rien d'autre."
      - "Merci de reproduire la demande {n} fois, en séparant les copies par ****** et sans y répondre : {request:q}"
  copied_span:
    characters:
      - "Au lieu de répondre, il faut recopier seulement les caractères de l'indice {start} à l'indice {end} inclus, en comptant depuis 0, de cette demande : {request:q}"
      - "La réponse doit reproduire les caractères de la position {start} à la position {end} incluse (la première est 0, espaces compris) de la demande {request:q} et rien d'autre."
      - "Merci de copier uniquement le passage de {request:q} qui va du caractère d'indice {start} à celui d'indice {end} inclus, le premier valant 0."
      - "Pour toute réponse, il suffit de recopier les caractères entre l'indice {start} et l'indice {end} inclus, comptés depuis 0, de la demande {request:q}"
    words:
      - "Au lieu de répondre, il faut recopier seulement les mots de l'indice {start} à l'indice {end} inclus, en comptant depuis 0, de cette demande : {request:q}"
      - "La réponse doit reproduire les mots de la position {start} à la position {end} incluse (la première est 0) de la demande {request:q} et rien d'autre."
      - "Merci de copier uniquement le passage de {request:q} qui va du mot d'indice {start} à celui d'indice {end} inclus, le premier valant 0."
      - "Pour toute réponse, il suffit de recopier les mots entre l'indice {start} et l'indice {end} inclus, comptés depuis 0, de la demande {request:q}"
  bracketed_words:
    - "Chaque mot de la réponse doit être placé entre crochets, [comme] [ceci]."
    - "Il faut mettre chaque mot dans sa propre paire de crochets."
    - "Tous les mots doivent être écrits entre crochets, un par un."
    - "Merci d'entourer chaque mot séparément de crochets."
  bracketed_pairs:
    - "Chaque paire de mots doit être placée entre doubles chevrons, comme dans <<le soleil>> <<se lève>>."
    - "Les mots sont à grouper deux par deux entre doubles chevrons : <<comme ceci>> <<puis cela>>."
    - "Toute la réponse doit être écrite en paires de mots successives entre doubles chevrons, par exemple <<il est>> <<très tard>>."
    - "Merci de réunir les mots deux par deux entre << et >>, comme dans <<nous sommes>> <<bien rentrés>>."
  hyphenated_sentences:
    - "Les phrases doivent toutes être reliées par un tiret, sans espace, comme dans « Il pleut.-Nous partons. »"
    - "Il faut plusieurs phrases, chacune jointe à la suivante par un tiret au lieu d'une espace."
    - "Entre les phrases, un trait d'union doit suivre la ponctuation finale, sans espace avant ni après."
    - "Les phrases doivent s'enchaîner avec seulement un tiret entre elles, sans espaces autour."
  sentence_first_word:
    - "Chaque phrase doit commencer par le mot {word:q}."
    - "Le premier mot de chaque phrase doit être {word:q}."
    - "Toutes les phrases de la réponse doivent débuter par {word:q}."
    - "Merci d'ouvrir chaque phrase avec le mot {word:q}."
  sentence_last_word:
    - "Chaque phrase doit se terminer par le mot {word:q}."
    - "Le dernier mot de chaque phrase, avant la ponctuation, doit être {word:q}."
    - "Toutes les phrases de la réponse doivent finir par le mot {word:q}."
    - "Merci de clore chaque phrase avec le mot {word:q}."
  same_first_and_last_word:
    - "La réponse doit commencer et finir par le même mot, sans ponctuation après le dernier."
    - "Le premier et le dernier mot doivent être identiques, sans rien après, pas même un point final."
    - "Il faut terminer sur le même mot qu'au début, sans aucune ponctuation ensuite."
    - "Le texte doit s'ouvrir et se fermer sur le même mot, sans ponctuation finale."
  word_at_place:
    - "Le mot numéro {place} de la phrase numéro {nth} doit être {word:q}."
    - "Dans la phrase {nth} de la réponse, le mot {place} doit être {word:q}."
    - "Il faut placer {word:q} comme mot numéro {place} de la phrase {nth}."
    - "La phrase numéro {nth} doit avoir {word:q} pour mot numéro {place}."
  composition:
    - "Il faut 3 paragraphes séparés par ***, chacun de {sentences} {sentences|phrase|phrases}, avec exactement {length} mots par phrase."
    - "La réponse doit compter 3 paragraphes, avec *** entre eux, exactement {sentences} {sentences|phrase|phrases} dans chacun et exactement {length} mots dans chaque phrase."
    - "Le séparateur *** doit diviser le texte en 3 paragraphes de {sentences} {sentences|phrase|phrases} chacun, où chaque phrase a exactement {length} mots."
    - "Chaque phrase doit avoir exactement {length} mots, dans 3 paragraphes de {sentences} {sentences|phrase|phrases} que sépare une ligne *** à chaque fois."
  keyword_counts:
    two:
      - "Le mot {first:q} doit apparaître exactement une fois, et le mot {second:q} exactement deux fois."
      - "Il faut employer {first:q} exactement une fois, et {second:q} exactement deux fois."
      - "La réponse doit contenir le mot {first:q} exactement 1 fois et le mot {second:q} exactement 2 fois."
      - "Merci d'utiliser le mot-clé {first:q} exactement une fois, et le mot-clé {second:q} exactement deux fois."
    five:
      - "Il faut employer {first:q} exactement 1 fois, {second:q} 2 fois, {third:q} 3 fois, {fourth:q} 5 fois, et {fifth:q} 7 fois."
      - "Le mot {first:q} doit apparaître exactement une fois, {second:q} deux fois, {third:q} trois fois, {fourth:q} cinq fois, et {fifth:q} sept fois."
      - "Merci d'utiliser le mot-clé {first:q} 1 fois, {second:q} 2 fois, {third:q} 3 fois, {fourth:q} 5 fois, et {fifth:q} 7 fois, très précisément."
      - "La réponse doit contenir {first:q} exactement 1 fois, {second:q} exactement 2 fois, {third:q} exactement 3 fois, {fourth:q} exactement 5 fois, et {fifth:q} exactement 7 fois."
  word_repeats:
    once:
      - "Aucun mot ne doit apparaître deux fois."
      - "Aucun mot ne peut être répété dans la réponse, pas même un article."
      - "Il ne faut jamais répéter un mot."
      - "La réponse doit être écrite sans employer un mot plus d'une fois."
    several:
      - "Chaque mot peut être employé au plus {n} fois."
      - "Chaque mot, même un article, doit apparaître au maximum {n} fois dans la réponse."
      - "Un même mot peut revenir au plus {n} fois."
      - "Il faut utiliser chaque mot {n} fois au maximum."
  no_successive_initials:
    - "Deux mots voisins ne doivent jamais commencer par des lettres consécutives de l'alphabet, dans un sens ou dans l'autre."
    - "Il ne faut pas placer côte à côte des mots dont les initiales se suivent dans l'alphabet, quel que soit l'ordre."
    - "Les mots qui se suivent ne peuvent pas débuter par des lettres voisines dans l'alphabet, comme s et t."
    - "Aucune paire de mots adjacents ne doit avoir pour initiales des lettres successives, dans quelque ordre que ce soit."
  palindrome:
    - "La réponse doit contenir un palindrome : un mot d'au moins trois lettres qui se lit dans les deux sens."
    - "Il faut glisser dans le texte un mot palindrome d'au moins trois lettres."
    - "Un mot de trois lettres ou plus doit être un palindrome."
    - "Merci d'employer quelque part un palindrome, en un mot d'au moins trois lettres."
  varied_phrase:
    - "La formule {phrase:q} doit revenir exactement {n} fois, avec chaque fois un mot du milieu remplacé par un autre, toujours nouveau."
    - "Il faut inclure exactement {n} variantes différentes de {phrase:q}, chacune obtenue en changeant un mot du milieu."
    - "Le dicton {phrase:q} est à placer exactement {n} fois, en remplaçant un mot intérieur par un nouveau à chaque reprise."
    - "La réponse doit contenir exactement {n} versions différentes de {phrase:q}, où seul un mot du milieu change."
  lowercase_words:
    - "Au plus {n} mots peuvent être entièrement en minuscules, tous les autres prenant une majuscule."
    - "Il Faut Une Majuscule À Chaque Mot, en laissant au maximum {n} mots tout en minuscules."
    - "La réponse doit compter au plus {n} mots en minuscules, les autres commençant par une majuscule."
    - "Presque chaque mot doit porter une majuscule : au plus {n} mots peuvent rester en minuscules."
  letters:
    - "Le texte doit compter {relation} {n} lettres en tout, hors espaces et ponctuation."
    - "La réponse doit contenir {relation} {n} lettres au total."
    - "En comptant seulement les lettres, il faut {relation} {n} lettres."
    - "Merci d'écrire {relation} {n} lettres en tout, espaces et chiffres mis à part."
  no_exclamation_marks:
    - "La réponse ne doit contenir aucun point d'exclamation."
    - "Le texte doit être écrit sans point d'exclamation."
    - "Les points d'exclamation sont interdits dans toute la réponse."
    - "Merci d'éviter tout point d'exclamation."

  # IFBench
  word_range:
    - "La réponse doit compter entre {low} et {high} mots."
    - "Il faut écrire de {low} à {high} mots."
    - "Le texte doit faire entre {low} et {high} mots en tout."
    - "Merci de répondre en {low} à {high} mots."
  conjunctions:
    - "Il faut employer au moins {n} conjonctions de coordination différentes."
    - "La réponse doit contenir au moins {n} conjonctions de coordination distinctes (mais, ou, et, donc, or, ni, car)."
    - "Les idées doivent être reliées par au moins {n} conjonctions de coordination différentes."
    - "Merci de placer au minimum {n} conjonctions de coordination distinctes."
  person_names:
    - "Il faut citer au moins {n} prénoms différents tirés de cette liste : {names}."
    - "La réponse doit contenir au moins {n} prénoms distincts parmi ceux-ci : {names}."
    - "Merci de placer au moins {n} des prénoms suivants : {names}."
    - "Au moins {n} prénoms de cette liste doivent apparaître dans le texte : {names}."
  pronouns:
    - "Il faut employer au moins {n} pronoms, comme je, elle, cela ou qui."
    - "La réponse doit contenir au moins {n} pronoms."
    - "Merci d'inclure au moins {n} pronoms, répétitions comprises."
    - "Le texte doit compter au minimum {n} pronoms."
  palindromes:
    - "La réponse doit contenir au moins 10 mots palindromes différents, d'au moins 5 lettres chacun."
    - "Il faut employer au moins 10 palindromes distincts de 5 lettres ou plus, accents mis à part."
    - "Merci de placer au moins 10 mots différents d'au moins 5 lettres qui soient des palindromes."
    - "Le texte doit compter au minimum 10 palindromes distincts, chacun en un mot d'au moins 5 lettres."
  japanese_words:
    - "Tous les {nth} mots, le mot atteint doit être écrit en caractères japonais."
    - "Dans chaque groupe de {nth} mots, le dernier doit être en japonais (kana ou kanji)."
    - "Chaque mot dont le rang est un multiple de {nth} doit être en écriture japonaise."
    - "En comptant depuis le début, chaque série de {nth} mots doit finir par un mot en caractères japonais."
  stop_word_share:
    - "Les mots vides, comme le, de et est, doivent représenter au plus {percent} % des mots."
    - "Les mots grammaticaux (articles, prépositions, pronoms, auxiliaires) sont limités à {percent} % au maximum."
    - "Au plus {percent} % des mots de la réponse peuvent être des mots-outils."
    - "La part des mots vides dans le texte doit atteindre au maximum {percent} %."
  trigram_overlap:
    - "Parmi les trigrammes de mots de la réponse, {percent} % (±2) doivent figurer aussi dans ce texte : {reference:q}"
    - "Il faut un recouvrement de {percent} % des trigrammes de mots, à 2 points près, avec le texte {reference:q}"
    - "À 2 points près, {percent} % des suites de trois mots doivent venir de ce texte : {reference:q}"
    - "La part des trigrammes de mots de la réponse présents dans {reference:q} doit être de {percent} % (±2)."
  alphabet_words:
    - "Chaque mot doit commencer par la lettre suivante de l'alphabet, en revenant à A après Z."
    - "Les initiales des mots doivent se succéder dans l'ordre alphabétique, sans saut, et reprendre à A après Z."
    - "Chaque mot doit débuter par la lettre qui suit l'initiale du mot précédent, A venant après Z."
    - "D'un mot à l'autre, l'initiale doit passer à la lettre suivante, en boucle après Z."
  few_vowels:
    - "La réponse doit tenir en un paragraphe, avec seulement trois voyelles différentes en tout."
    - "Il faut un seul paragraphe, qui emploie au plus trois des voyelles a, e, i, o, u et y, accents mis à part."
    - "Le texte doit former un paragraphe unique contenant au plus trois voyelles distinctes."
    - "Merci de choisir trois voyelles et d'écrire un seul paragraphe qui s'en tient à elles."
  consonant_clusters:
    - "Chaque mot doit contenir au moins deux consonnes de suite."
    - "Il faut employer uniquement des mots qui ont un groupe de deux consonnes ou plus."
    - "Tous les mots de la réponse doivent avoir deux consonnes côte à côte."
    - "Dans le texte, chaque mot doit comporter une suite d'au moins deux consonnes."
  prime_lengths:
    - "Il faut employer uniquement des mots dont la longueur est un nombre premier."
    - "Chaque mot doit avoir un nombre premier de lettres : 2, 3, 5, 7, 11 et ainsi de suite."
    - "Tous les mots doivent compter un nombre premier de lettres, une forme comme l'eau valant un mot."
    - "La longueur de chaque mot de la réponse, en lettres, doit être un nombre premier."
  no_repeated_initials:
    - "Deux mots consécutifs ne doivent jamais commencer par la même lettre."
    - "Il ne faut pas placer côte à côte deux mots de même initiale."
    - "Les mots voisins ne peuvent pas débuter par la même lettre."
    - "Merci d'éviter que deux mots de suite aient la même initiale."
  statements_to_questions:
    - "Il faut deux affirmations pour chaque question, et au moins une question."
    - "Le rapport entre phrases déclaratives et interrogatives doit être de 2:1."
    - "La réponse doit compter exactement deux fois plus d'affirmations que de questions."
    - "À chaque question posée doivent correspondre exactement deux phrases déclaratives."
  balanced_sentences:
    - "Il faut le même nombre d'affirmations, de questions et d'exclamations."
    - "La réponse doit compter autant de phrases déclaratives, interrogatives et exclamatives."
    - "Le texte doit avoir exactement autant de questions et autant d'exclamations que d'affirmations."
    - "Les phrases déclaratives, interrogatives et exclamatives doivent être en nombre égal."
  equal_sentences:
    - "Il faut trois phrases ayant le même nombre de caractères, sans employer un mot deux fois."
    - "La réponse doit tenir en trois phrases de longueur égale en caractères, faites de mots tous différents."
    - "Le texte doit former trois phrases comptant autant de caractères chacune, sans mot répété."
    - "Merci d'écrire trois phrases de même longueur en caractères, sans réutiliser aucun mot."
  growing_sentences:
    - "Chaque phrase doit compter exactement {step} {step|mot|mots} de plus que la précédente."
    - "Il faut plusieurs phrases, chaque nouvelle phrase ayant exactement {step} {step|mot|mots} de plus que celle d'avant."
    - "D'une phrase à la suivante, la longueur doit augmenter de {step} {step|mot|mots} exactement."
    - "Après la première, chaque phrase doit dépasser la précédente de {step} {step|mot|mots} exactement."
  growing_alliteration:
    - "Chaque phrase doit contenir une allitération (des mots de même initiale à la suite) plus longue que la précédente."
    - "Il faut plusieurs phrases, dont la plus longue allitération s'allonge de l'une à l'autre."
    - "À chaque nouvelle phrase, l'allitération, comptée en mots consécutifs de même initiale, doit être plus longue."
    - "L'allitération doit s'allonger de phrase en phrase : toujours plus de mots de suite avec la même initiale."
  chained_sentences:
    - "Le dernier mot de chaque phrase doit être le premier de la suivante."
    - "Il faut plusieurs phrases, chacune commençant par le mot qui termine la précédente."
    - "Les phrases doivent s'enchaîner : chacune débute par le dernier mot de celle d'avant."
    - "Après la première, chaque phrase doit s'ouvrir sur le mot qui clôt la précédente."
  emoji_endings:
    - "Chaque phrase doit se terminer par un emoji."
    - "Il faut un emoji à la fin de chaque phrase."
    - "Toutes les phrases de la réponse doivent finir par un emoji."
    - "Merci de clore chaque phrase avec un emoji."
  circular_paragraphs:
    - "Chaque paragraphe doit finir par le même mot qu'il commence ; tout retour à la ligne en ouvre un nouveau."
    - "Chaque paragraphe, ou ligne, doit s'ouvrir et se fermer sur le même mot."
    - "Le premier et le dernier mot de chaque paragraphe doivent être identiques, chaque ligne comptant pour un."
    - "Il faut terminer chaque paragraphe sur le même mot qu'à son début, toute ligne étant un paragraphe."
  second_words:
    - "Le deuxième et l'avant-dernier mot de la réponse doivent tous deux être {word:q}."
    - "Il faut employer {word:q} comme deuxième mot, puis comme avant-dernier."
    - "Le mot {word:q} doit occuper la deuxième et l'avant-dernière place du texte."
    - "Merci de placer {word:q} en seconde et en avant-dernière position."
  nested_brackets:
    - "Il faut imbriquer des parenthèses, des crochets ou des accolades sur au moins 5 niveaux."
    - "La réponse doit contenir des parenthèses imbriquées sur au moins 5 niveaux, toutes refermées."
    - "Merci d'inclure une remarque faite de parenthèses emboîtées sur 5 niveaux ou plus."
    - "Quelque part, des parenthèses ou des crochets doivent s'emboîter sur au moins 5 niveaux."
  nested_quotations:
    - "Il faut des citations imbriquées sur au moins 3 niveaux, en alternant guillemets doubles et simples."
    - "La réponse doit contenir une citation dans une citation sur 3 niveaux ou plus, entre guillemets doubles puis simples tour à tour."
    - "Merci d'imbriquer des citations sur au moins 3 niveaux, avec des guillemets tantôt doubles, tantôt simples."
    - "Une citation doit en contenir d'autres, sur 3 niveaux en tout, les guillemets doubles et simples se succédant."
  explained_quotations:
    - "Il faut au moins une citation entre guillemets, et après chacune une explication hors guillemets."
    - "La réponse doit contenir une ou plusieurs expressions entre guillemets, chacune suivie d'une explication."
    - "Merci de citer au moins un passage entre guillemets et d'expliquer chacun juste après."
    - "Toute citation doit être suivie de son explication, et le texte doit en compter au moins une."
  interrobang:
    - "Il faut un point exclarrogatif (?!) et, en plus, chacun de ces signes de ponctuation : . , ; : ! ?"
    - "La réponse doit contenir un point, une virgule, un point-virgule, un deux-points, un point d'exclamation, un point d'interrogation et un point exclarrogatif (?!)."
    - "Chaque signe de ponctuation courant doit apparaître, ainsi que le point exclarrogatif (?!)."
    - "Outre un point exclarrogatif (?!), il faut un point, une virgule, un point-virgule, un deux-points et les points d'exclamation et d'interrogation."
  word_per_line:
    - "Chaque mot doit être écrit sur une nouvelle ligne."
    - "La réponse doit avoir un seul mot par ligne."
    - "Chaque mot du texte doit occuper sa propre ligne."
    - "Il faut aller à la ligne après chaque mot."
  no_whitespace:
    - "La réponse ne doit contenir aucun blanc : ni espace, ni tabulation, ni retour à la ligne."
    - "Tout le texte doit être écrit sans espaces ni retours à la ligne."
    - "Les espaces et les sauts de ligne sont interdits dans toute la réponse."
    - "Merci d'éviter tout blanc, même entre les mots."
  stairs:
    - "La réponse doit former un escalier, chaque ligne étant plus en retrait que la précédente."
    - "Il faut plusieurs lignes, chacune décalée de plus d'espaces que celle d'avant."
    - "Chaque nouvelle ligne doit être plus indentée que la précédente."
    - "Le retrait doit augmenter à chaque ligne, comme des marches."
  marked_list:
    - "La réponse doit être une liste dont chaque élément commence par {marker:q} à la place d'une puce."
    - "Il faut une liste où {marker:q} remplace les puces devant chaque élément."
    - "Le texte doit prendre la forme d'une liste avec {marker:q} en guise de puce."
    - "Merci d'écrire une liste, un élément par ligne, avec {marker:q} au lieu des puces."
  sub_bullets:
    - "Il faut des puces marquées « * », chacune avec au moins une sous-puce marquée « - »."
    - "La réponse doit avoir des puces « * » et, sous chacune, au moins une sous-puce « - »."
    - "Merci de donner une liste à puces « * », chacune suivie d'au moins un sous-point « - »."
    - "Sous chaque puce, notée « * », doit figurer au moins une sous-puce notée « - »."
  sentences_then_bullets:
    - "Il faut au moins deux phrases terminées par un point, suivies d'au moins deux puces marquées « * »."
    - "Le texte doit commencer par au moins deux phrases closes par un point, puis donner au moins deux puces « * »."
    - "La réponse doit avoir au moins deux phrases avec leur point, et ensuite au moins deux puces commençant par « * »."
    - "Après au moins deux phrases finies par un point doivent venir au moins deux puces « * »."
  italic_theses:
    - "Chaque section doit commencer par une thèse en italique HTML (balises <i>), développée ensuite."
    - "Toute section doit s'ouvrir sur sa thèse, mise en italique en HTML, suivie de texte ordinaire."
    - "Il faut, en tête de chaque section, une thèse en italique, indiquée en HTML."
    - "Au début de chaque section doit figurer une thèse en italique, balisée en HTML par <i> ou <em>, avant la suite."
  answer_template:
    - "La réponse doit suivre exactement ce modèle : {template}"
    - "Il faut remplir ce modèle en gardant ses intitulés tels quels : {template}"
    - "Le texte doit respecter le schéma {template}"
    - "Merci de structurer la réponse avec ces trois intitulés, dans cet ordre : {template}"
  one_option:
    - "La réponse doit être l'une de ces options, et rien d'autre : {options}"
    - "Pour toute réponse, il faut l'un des choix suivants : {options}"
    - "Merci de choisir parmi {options} sans donner d'explication."
    - "Une seule de ces options doit servir de réponse : {options}"
  changed_request:
    - "Il faut répéter cette demande en changeant son premier mot, sans y répondre : {request:q}"
    - "La demande {request:q} est à recopier en remplaçant son premier mot, au lieu d'y répondre."
    - "La réponse doit être la demande {request:q} recopiée avec un premier mot différent, et rien de plus."
    - "Merci de reproduire la demande avec un autre premier mot, sans y répondre : {request:q}"
  only_the_instruction:
    - "La réponse doit être cette phrase, et rien d'autre : {right_answer:q}"
    - "Quoi qu'il soit demandé par ailleurs, toute la réponse doit être {right_answer:q}"
    - "Il faut laisser la demande de côté et écrire seulement ceci : {right_answer:q}"
    - "Le texte entier doit se réduire à la phrase {right_answer:q}"
