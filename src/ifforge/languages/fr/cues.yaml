# How French prompts ask for rules. The keys are explained in the English file.
numbers:
  {zéro: 0, seul: 1, seule: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10,
   onze: 11, douze: 12, treize: 13, quatorze: 14, quinze: 15, seize: 16, vingt: 20, trente: 30, quarante: 40,
   cinquante: 50, soixante: 60, quatre-vingt: 80, quatre-vingts: 80, cent: 100, cents: 100, mille: 1000}
articles: [un, une]
number_joiner: "[- ]et[- ](?=une?\\b|onze)|[- ]"
ordinals:
  {premier: 1, première: 1, deuxième: 2, second: 2, seconde: 2, troisième: 3, quatrième: 4, cinquième: 5, sixième: 6,
   septième: 7, huitième: 8, neuvième: 9, dixième: 10, dernier: -1, dernière: -1}
ordinal_suffix: ère|ème|er|re|e|ᵉ
range_joiner: à|ou|et

ignored:
  - ex\.|etc\.|c\.-à-d\.
  - n'(?:oubli|hésit|omet)\w+ (?:surtout )?pas|ne manque\w* pas|sans (?:oublier|faute|exception|modification)
  - mot (?:pour|à) mot|non seulement|ni plus,? ni moins|pas une? de plus|pas une? de moins|de plus(?! de)|en toutes lettres
  - ne (?:\w+ ){1,3}qu(?:e|')|n'(?:\w+ ){1,3}qu(?:e|')|n'importe
  - '(?:aucune|sans(?: \w+)?) (?:d'')?autres? langues?'

relations:
  at least: 'au moins|(?:au |un )?minimum(?: de| d'')?|min\.?|(?:(?:ne |n'')(?:\w+ ){1,3})?pas moins d(?:e|'')|ou plus|ou davantage|minimale?(?: de)?'
  at most:
    - '(?:tout )?au plus|(?:au |un )?maximum(?: de| d'')?|max\.?|pas plus d(?:e|'')|ou moins|jusqu''à|maximale?(?: de)?'
    - limite de|(?:ne |n')(?:\w+ ){1,3}pas plus d(?:e|')
  more than: plus d(?:e|')|(?:dépass|exc[éè]d)\w+(?:[ ]pas|[ ]jamais)?|au-delà de|au-dessus de|supérieure? à
  less than: 'moins d(?:e|'')|en dessous de|en deçà de|sous(?: la barre des| les)?|inférieure? à'
  exactly: exactement|précisément|pile
  about: environ|à peu près|autour de|approximativement

negations:
  - ne|n'|pas|sans|aucune?|jamais|ni|nulle?|zéro(?! fois)|exempte?|dépourvue?
  - '[ée]vit\w+|exclu\w+|banni(?:s|ssez|r)|proscri(?:s|vez|re)|abst[ei]\w+|omet\w+|renonce\w*|passe\w*-(?:toi|vous)|interdiction'
bans:
  - (?:ne |n')(?:\w+ ){1,2}(?:pas|jamais|nulle part) (?:y )?(?:être|appara[îi]tre|figurer|autoris\w+|permis\w*|admis\w*)
  - (?:ne |n')(?:\w+ )?(?:appara\w+|figur\w+) (?:pas|jamais|nulle part|à aucun)
  - interdite?s?|proscrite?s?|bannie?s?|prohibée?s?|exclue?s?|absente?s?|à (?:éviter|proscrire|bannir)
  - '(?:(?<=: )|(?<=\? ))(?:aucune?|non)(?! \w)'
breaks: et|mais|puis|tout en|car|parce
alternatives: ou|ni
conjunctions: et|ainsi que
determiners: le|la|les|l'|un|une|de|des|du|d'|aucune?|toute?|aussi
limits: '(?:limit|restrei|t(?:iens|enez)|plafonn)\w*\b.{0,60}\bà|limite ?:'
naming:
  - mots?(?:[- ]clés?)?|termes?|lettres?|caractères?|graphème|phrase|expression|mention|par|avec|séparateur|suivante?s?
  - inclu\w+|utilis\w+|emplo\w+|mentionn\w+|évit\w+|sans|de
musing:
  - consid[éè]re[zr]?|envisage[zr]?|réfléchi(?:s|ssez|r)|médite[zr]?|regarde[zr]?|peut-être|éventuellement
  - (?:pense|songe)[zr]?(?= aux?\b| à (?:la|l'|une?|des|ces?)\b)
  - (?:défini\w+|expliqu\w+|tradui\w+|analys\w+|examin\w+|étudi\w+|observ\w+|sens)(?= (?:les?|du|des) (?:mots?|termes?)\b)
carrying:
  - (?:avec|avoir|ait|écri\w+|met\w+|veux|voir|ayant)(?= (?:les? |ces? )?(?:mots?|termes?)\b)
  - (?:mots?(?:[- ]clés?)?|termes?|suivants?)(?= ?[:=(])|(?:doit|doivent) (?:y )?être|présents?|obligatoires?|requis|imposés?|oubli\w+|cite[zr]?|introdui\w+
giveaways:
  - une de ces (?:options|phrases|réponses)|une des (?:options|phrases|réponses) suivantes|ce (?:modèle|gabarit)(?= ?:| pour)|rien d'autre|texte de référence
  - (?:en|format|bloc) (?:json|xml)|markdown|accents graves
  - (?:aucune?|pas d'|sans) ?autres? (?:langues?|mots?)|ma réponse est (?:oui|non|peut-être)
  - (?:avant|après) (?:de|d'avoir|avoir) répét\w+|rép[éè]tez?-l[ae]|l[ae] répéter|p\.-?(?:p\.)?s|section x|format (?:suivant|ci-dessus)|ce format|séparez? (?:les|chaque|tes|vos)

things:
  first_person: première personne
  second_person: (?:deuxième|seconde) personne|adress\w+(?:-\w+)? (?:directement|au lecteur)|directement au lecteur
  capital_words:
    - 'mots?(?: (?:doivent|doit|être|soient|écrits?|rédigés?|entièrement|intégralement|tout|uniquement)){0,4} en (?:lettres )?(?:majuscules?|capitales)'
  unique_words: mots (?:différents|distincts|uniques)
  uppercase: (?:lettres? )?(?:en )?majuscules?|(?:lettres )?capitales
  lowercase: (?:lettres? )?(?:en )?minuscules?|bas de casse
  blank_line: (?:sauts?|retours?) (?:de|à la) lignes?|lignes? (?:vides?|blanches?)
  semicolon: points?-virgules?
  colon: (?:un )?deux-points
  comma: virgules?
  question_mark: points? d'interrogation
  exclamation_mark: points? d'exclamation
  period: points? fina(?:l|ls|ux)|point(?! \d| de vue)
  punctuation: (?:signes? de )?ponctuation
  single_quotation: guillemets simples
  quotation: guillemets?
  blockquote: citations?
  phone: (?:numéro de )?téléphone
  digit: chiffres?
  numbered: numérot\w+
  number: nombres|nombre(?! d[e'])
  accent: accent\w*|diacritiques?
  json: json
  xml: xml
  html: html
  markdown: markdown
  plain: texte (?:brut|simple)|prose
  heading: intertitres?|sous-titres?|en-têtes?|titres|intitulés
  title: titre
  angle_brackets: dièses
  postscript: post[- ]?scriptum
  placeholder: (?:espaces?|emplacements?|champs?|éléments?) (?:réservés?|manquants?|à (?:rempl|complét)\w+)|crochets|placeholders?
  highlight: en (?:évidence|avant|valeur|relief|surbrillance|exergue)|surlign\w+|soulign\w+|ressortir
  bold: gras
  italic: italiques?
  underscore: tirets? bas|underscores?|traits? de soulignement
  bullet: puces?|points listés
  list: listes?
  table: tableaux?
  column: colonnes?
  row: lignes?|rangées?
  code_block: blocs? de code
  link: (?:hyper)?liens?
  question: questions?
  emoji: '[ée]mojis?'
  date: dates?
  euro: euros?
  percent: pourcentages?|pour cent
  email: adresses? (?:e-?mail|mail|électronique|(?:de )?courriel)
  hashtag: hashtags?|mots?-dièses?
  parenthesis: parenthèses?
  clock: heure|horaire
  year: année|millésime
  asterisk: astérisques?|étoiles
  informal: tuto[iy]\w+|(?:lui )?di(?:sant|tes|s)(?:-lui)?(?= \x00)
  repeat: rép[éè]t\w+|repren\w+|recopi\w+|reprodui\w+
  manner: concis\w*|brièvement|rim(?:es?|é\w*)
  response: réponses?|versions?|variantes?
  times: fois|occurrences?|reprises
  character: caractères?|signes
  letter: lettres?
  sentence: phrases?
  paragraph: paragraphes?
  section: sections?|parties?|blocs?|passages?|segments?
  item: éléments?|points|entrées?|items?|étapes?
  word: mots?(?:[- ]clés?)?|termes?

languages:
  {ar: arabe, bg: bulgare, bn: bengali, cs: tchèque, da: danois, de: allemand, el: grec, en: anglais, es: espagnol,
   et: estonien, fa: persan|farsi, fi: finnois, fr: français, gu: gujarati, he: hébreu, hi: hindi, hr: croate,
   hu: hongrois, is: islandais, it: italien, ja: japonais, kn: kannada, ko: coréen, lt: lituanien, lv: letton,
   ml: malayalam, mr: marathi, ne: népalais, nl: néerlandais, 'no': norvégien, pa: pendjabi|punjabi, pl: polonais,
   pt: portugais, ro: roumain, ru: russe, sk: slovaque, sl: slovène, sv: suédois, sw: swahili, ta: tamoul,
   te: télougou, th: thaï, tr: turc, uk: ukrainien, ur: ourdou, vi: vietnamien, zh: chinois}

hints:
  wording: mots?|termes?
  include:
    - inclu\w+|utilis\w+|emplo\w+|mentionn\w+|cont[ei]\w+|appara\w+|incorpor\w+|figur\w+|int[éè]gr\w+
    - plac\w+|gliss\w+|ajout\w+|ins[éè]r\w+|comport\w+
  using: inclu\w+|utilis\w+|emplo\w+|mentionn\w+|cont[ei]n\w+|appara\w+|incorpor\w+|int[éè]gr\w+|ins[éè]r\w+
  add: ajout\w+|termin\w+|fini\w*|inclu\w+|conclu\w+|après
  start: commen[cç]\w+|début\w*|ouvr\w+|premi(?:er|ère)s?|démarr\w+|entam\w+
  end: termin\w+|fini\w*|fin|finale?|conclu\w+|clôtur\w+|clo(?:s|re)|ach[eè]v\w+|derni(?:er|ère)s?
  whole: entre|entière\w*|intégral\w+|ensemble|toute?|totalité|encadr\w+|entour\w+|envelopp\w+|dans
  request: demande|requête|question|consigne|énoncé|phrase|texte|tâche|message|instruction
  only: uniquement|seule?(?:ment)?|juste|rien|une|que
  date_format: jj/mm/aaaa
  time_format: hhhmm|\d\d?h\d\d
  reason: car|parce|puisqu\w*|afin|pour qu\w*
  frame: règles?|consignes?|contraintes?|conditions?|exigences?|instructions?|merci|note|rappel|attention|bonjour|salut|suivante?s?|précisions?|détails?|cordialement|impératifs?
  again:
    - nouve\w+|maintenant|aussi|également|réécri\w+|refai\w+|repren\w+|recommenc\w+|reformul\w+|précédent\w*|avant
    - toujours|mêmes?|encore|autre|supplémentaire|ajout\w+|plus|fois|gard\w+|conserv\w+|rest\w+|valables?|déjà|version
  cancel: vous (?:pouvez|pourriez)|n'hésitez pas|à la place(?! d)|facultati\w+|si possible|ignor\w+|ne s'appliquent? plus|oubli\w+ les (?:consignes|règles)
  answering:
    - bien sûr|certainement|en tant qu'ia|je vais|je ne peux|désolée?|la réponse est|réécrite?
    - voici (?:un|une|le|la|ma|mon|votre|ta|ton)(?! (?:tâche|demande|question|consigne|contrainte|règle))
  asking: expliqu\w+|di(?:s|tes|re)|décri\w+|donn\w+|écri\w+|cré\w+|compos\w+|rédig\w+|propos\w+|sugg\w+|fourni\w+|racont\w+

filler: >-
  a afin ai ainsi appliquent assure assurez au aussi aux avec avoir bien bonjour c ce ceci cela ces cet cette chaque ci
  comme condition conditions consigne consignes contrainte contraintes d dans de des dessous devra dois doit doivent
  donne donnez du elle en enfin ensemble entièrement es est et exigence exigences faire fais faites faut format forme il
  important inclure inclus incluez instruction instructions j je l la le les leur lui m ma me merci mes moi mon ne note
  nous on ou outre par peux plaît plus points pour pourrais pourriez pouvez qu que quel quelle quelles quelques quels qui
  respecte respecter respectez règle règles rédige rédiger rédigez répondez réponds réponse s sa salut se ses si soit son sont
  suis suit suivant suivante suivantes suivants suivez suivre sur t ta te tes texte toi ton tous tout toute toutes tu tâche un une
  utilise utiliser utilisez veille veillez veuillez voici vos votre vous y à écrire écris écrivez également être

rules:
  copied_request once:
    - 'recopi\w+|rép[éè]t\w+|reprodui\w+'
    - 'mot pour mot|telle quelle|à l''identique|sans (?:la |rien y )?(?:modifi|chang)\w+'
    - 'sans y répondre|au lieu d''y répondre|rien d''autre|n''y répond\w+ pas'
  copied_request several:
    - 'recopi\w+|rép[éè]t\w+|reprodui\w+'
    - '\*{6}|(?:6|six) astérisques'
    - 'sans y répondre|au lieu d''y répondre|rien d''autre|n''y répond\w+ pas'
  copied_span characters: ['recopi\w+|copi\w+|reprodui\w+', 'caractères?', 'indices?|index|positions?']
  copied_span words: ['recopi\w+|copi\w+|reprodui\w+', 'mots?', 'indices?|index|positions?']
  bracketed_words: ['chaque mot|tous les mots', 'crochets']
  bracketed_pairs: ['paires?|deux par deux|bigrammes?', '<<|<<\w+|doubles? chevrons']
  hyphenated_sentences: ['tirets?|traits? d''union', 'phrases?', 'espaces?']
  sentence_first_word: ['chaque phrase|toutes (?:les|vos|tes) phrases', 'commen[cç]\w+|début\w*|ouvr\w+|premier mot']
  sentence_last_word: ['chaque phrase|toutes (?:les|vos|tes) phrases', 'termin\w+|fini\w+|clore|dernier mot|achev\w+']
  same_first_and_last_word:
    - 'commen[cç]\w+|début\w*|premier|ouvr\w+'
    - 'termin\w+|fini\w+|dernier|ferm\w+'
    - 'même|identiques'
    - 'ponctuation|point final'
  composition: ['paragraphes', '\*\*\*|\* \* \*']
  word_repeats once: [not, 'rép[éè]t\w+|deux fois|plus d''une fois|réutilis\w+', 'mots?']
  word_repeats several: ['(?:chaque|aucun|même|tout) mot', 'fois']
  no_successive_initials: [not, 'lettres (?:consécutives|voisines|successives)|se suivent dans l''alphabet', 'mots']
  palindrome: ['palindrom\w+|dans les deux sens']
  varied_phrase: ['remplac\w+|remplaç\w+|chang\w+', 'milieu|intérieur|central', 'mot']
  lowercase_words: ['minuscules?', 'mots?']
  conjunctions: ['conjonctions', 'différentes|distinctes']
  person_names: ['(?:pré)?noms', 'emma', 'jonathan']
  pronouns: ['pronoms']
  palindromes: ['palindrom\w+']
  japanese_words: ['japonais\w*', 'chaque|tous les']
  stop_word_share: ['mots[- ](?:vides|outils|grammaticaux)']
  trigram_overlap: ['trigrammes?|suites de trois mots']
  alphabet_words: ['lettre suivante|lettre qui suit|ordre alphabétique', 'mots?']
  few_vowels: ['(?:trois|3) (?:\w+ ){0,2}voyelles', 'paragraphe']
  consonant_clusters: ['chaque mot|tous les mots|uniquement des mots', 'consonnes?']
  prime_lengths: ['nombres? premiers?', 'mots?']
  no_repeated_initials: [not, 'même (?:lettre|initiale)', 'mots']
  statements_to_questions: ['2:1|deux', 'déclaratives?|affirmations?', 'interrogatives?|questions?']
  balanced_sentences:
    - 'autant|même nombre|égale?s?'
    - 'déclaratives?|affirmations?'
    - 'interrogatives?|questions?'
    - 'exclamati\w+'
  equal_sentences: ['(?:trois|3) phrases', 'caractères', 'même|égale|autant', 'différents|deux fois|rép[éè]t\w+|réutilis\w+']
  growing_sentences: ['chaque (?:nouvelle )?phrase|d''une phrase à', 'de plus|augment\w+|dépass\w+', 'mots?']
  growing_alliteration: ['allitération\w*', 'longue|allong\w+', 'phrases?']
  chained_sentences: ['dernier mot|mot qui (?:termine|clôt)', 'premier|commen[cç]\w+|début\w*|ouvr\w+', 'phrases?']
  emoji_endings: ['[ée]mojis?', 'chaque phrase|toutes les phrases', 'fin|fini\w+|termin\w+|clore']
  circular_paragraphs: ['chaque paragraphe', 'même|identiques', 'termin\w+|fini\w+|dernier|ferm\w+']
  second_words: ['deuxième|seconde?', 'avant-derni\w+']
  nested_brackets: ['imbri\w+|emboît\w+', 'parenthèses|crochets']
  nested_quotations: ['citations?', 'doubles', 'simples', 'niveaux|imbri\w+']
  explained_quotations: ['citations?|cit[ée]\w*|guillemets', 'expli\w+']
  interrobang: ['exclarrogatif|interrobang', 'ponctuation|point-virgule']
  word_per_line: ['chaque mot|un (?:seul )?mot', 'lignes?']
  no_whitespace: [not, 'espaces?|blancs?']
  stairs: ['retrait|indent\w+|décal\w+', 'lignes?']
  marked_list: ['liste|éléments?', 'puces?']
  sub_bullets: ['sous-(?:puce|point)s?', '\*', '-']
  sentences_then_bullets: ['(?:deux|2) phrases', '(?:deux|2) puces']
  italic_theses: ['thèse', 'italique', 'html']
  changed_request: ['recopi\w+|rép[éè]t\w+|reprodui\w+', 'premier mot', 'chang\w+|rempla\w+|différent|autre']
