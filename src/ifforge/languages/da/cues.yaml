# How Danish prompts ask for rules. The keys are explained in the English file.
numbers:
  {nul: 0, én: 1, ét: 1, enkelt: 1, eneste: 1, to: 2, tre: 3, fire: 4, fem: 5, seks: 6, syv: 7, otte: 8, ni: 9, ti: 10,
   elleve: 11, tolv: 12, tretten: 13, fjorten: 14, femten: 15, seksten: 16, sytten: 17, atten: 18, nitten: 19,
   tyve: 20, tredive: 30, fyrre: 40, halvtreds: 50, tres: 60, halvfjerds: 70, firs: 80, halvfems: 90,
   hundred: 100, hundrede: 100, tusind: 1000, tusinde: 1000}
articles: [en, et]
number_joiner: "og|(?<=hundrede) ?og ?|(?<=tusind) og | |(?=hundred|tusind)"
ordinals:
  {første: 1, andet: 2, anden: 2, tredje: 3, fjerde: 4, femte: 5, sjette: 6, syvende: 7, ottende: 8, niende: 9,
   tiende: 10, sidste: -1}
ordinal_suffix: \.(?= (?:afsnit|sætning|paragraf))
range_joiner: til|eller|og

ignored:
  - f\. ?eks\.?|fx\.|dvs\.|osv\.|bl\.a\.|inkl\.|nr\.
  - glem (?:nu |endelig )?ikke|ikke glemme|ord for ord|med andre ord|ikke (?:kun|blot|bare)
  - hverken (?:mere|flere) eller (?:mindre|færre)|(?:intet andet|ingen andre) sprog|uden (?:nogen )?(?:ændring\w*|undtagelse)

relations:
  at least: 'mindst|(?:som )?minimum(?: på)?|min\.|ikke (?:færre|mindre|kortere) end|ikke under|eller (?:mere|flere|derover|længere)'
  at most:
    - 'højst|højest|ma(?:ks|x)(?:imalt|imum(?: på)?|\.)?|ikke (?:mere|flere|længere) end|ikke over|op til|inden for'
    - eller (?:mindre|færre|derunder|kortere)
  more than: (?:mere|flere|længere) end|over|overstig\w+|overskrid\w*
  less than: (?:færre|mindre|kortere) end|under
  exactly: præcist?|nøjagtigt?|netop|eksakt
  about: cirka|ca\.|omkring|omtrent

negations:
  - ikke|ingen|intet|aldrig|uden|hverken|nul(?! gange)|lad (?:venligst )?være|fri for|frit for
  - undgå|undlad\w*|udelad|udeluk|drop|afstå|hold dig fra|afhold
bans:
  - (?:ikke|aldrig) (?:\w+ )?(?:optræde\w*|forekomme\w*|indgå\w*|bruges|anvendes|benyttes|nævnes|vises|være|tilladte?|stå|fremgå)
  - (?:optræder|forekommer|indgår|bruges) (?:ikke|aldrig)|forbudte?|bandlyste?|undgås|udelades|ude af|må du (?:ikke|aldrig) \w+(?=[.!;]|$)
  - '(?:(?<=: )|(?<=\? ))(?:ingen|nej)(?! \w)'
breaks: og|men|så|derefter|fordi|samt
alternatives: eller
conjunctions: og|samt
determiners: en|et|nogen|nogle|noget|både|også|heller
limits: (?:begræns|hold)\w*\b.{0,60}\b(?:til|på)|grænse(?:n er|:)
naming:
  - (?:nøgle)?ord(?:et|ene)?|bogstavet|tegnet|sætningen|frasen|udtrykket|med|af
  - inklud\w+|medtag\w*|brug\w*|nævn\w*|undgå|indehold\w+|uden|ikke
musing:
  - overvej(?:e|er)?|betragte?|(?:tænke?|reflekt[eé]re?|fundere?|grunde?) (?:over|på|om)|(?:se|kig) på|måske|eventuelt
  - (?:defin[eé]r|forklar|oversæt|analys[eé]r|undersøg|diskut[eé]r|om|betydningen af)(?= (?:nøgle)?ord(?:et|ene)\b)
carrying:
  - (?:have|har|skrive?)(?= (?:nøgle)?ord(?:et|ene)\b)
  - (?:nøgle)?ord(?:et|ene)?(?= ?[:=(])|skal (?:være|stå|findes|fremgå)|obligatorisk\w*|påkræve\w+|glem\w*|husk
giveaways:
  - (?:en|én) af (?:disse|følgende) (?:muligheder|sætninger|svar)|denne skabelon|(?:intet|ikke) andet|referencetekst\w*
  - (?:i|som) (?:json|xml)|(?:json|xml)[- ]?(?:format|blok)\w*|markdown\w*|backticks
  - (?:ingen|ikke) andre (?:ord|sprog)|(?:intet|ikke) andet sprog|mit svar er (?:ja|nej|måske)
  - (?:før|efter) (?:at )?du (?:har )?gentag\w+|gentag den|p\.(?:p\.)?s|(?:sektion|afsnit) x|(?:følgende|dette|ovenstående) format|adskil

things:
  first_person: (?:første|1\.) ?person\w*|jeg-form\w*
  second_person: (?:anden|2\.) ?person\w*|du-form\w*|direkte til læseren|læseren direkte|tiltal\w* læseren
  capital_words:
    - 'ord(?:ene)?,?(?: (?:der|som|skal|er|være|stå|står|skrevet|skrives|helt|kun|udelukkende|med|i)){1,6} (?:store bogstaver|versaler|blokbogstaver|caps)'
    - versalord
  unique_words: (?:forskellige|unikke) ord
  uppercase: store bogstaver|bogstaver (?:er|skal være) store|stort bogstav|versal\w*|blokbogstaver|majuskler|caps|med stort
  lowercase: små bogstaver|bogstaver (?:er|skal være) små|lille bogstav|minuskler|med småt
  blank_line: linjeskift|(?:nye?|tom|tomme|blank|blanke) linjer?
  comma: komma(?:er|erne|et|tegn|tering)?
  period: punktum(?:mer|met)?
  question_mark: spørgsmålstegn
  exclamation_mark: udråbstegn
  colon: kolon
  semicolon: semikolon
  punctuation: tegnsætning\w*|skilletegn
  single_quotation: enkelte (?:anførsels|citations)tegn
  quotation: (?:anførsels|citations)tegn\w*|gåseøjne
  blockquote: (?:blok)?citat\w*
  phone: telefonn\w+
  digit: cif(?:fer|re)\w*
  numbered: nummer(?:er|é)\w+
  number: tal
  accent: accent\w*
  json: json
  xml: xml
  html: html
  markdown: markdown
  plain: (?:ren|almindelig) (?:tekst|prosa)
  title: tit(?:el|len)
  angle_brackets: (?:dobbelt)?vink\w+ ?parentes\w*
  heading: \w*overskrift\w*
  postscript: efterskrift\w*|post[- ]?script\w*
  placeholder: pladsholder\w*|(?:fir)?kantede? parentes\w*
  highlight: fremhæv\w*
  bold: fede?|fedt
  italic: kursiv\w*
  underscore: understreg\w*|bundstreg\w*
  bullet: punkt(?:opstil|list|form|tegn)\w*|punkt(?:er|erne)?|bullet\w*
  list: liste(?:r|n|form\w*)?
  table: tabel\w*
  column: kolonner?|søjler?
  row: (?:data)?rækker?
  code_block: kodeblok\w*
  link: (?:hyper)?links?
  question: spørgsmål
  emoji: emoji\w*
  date: dato\w*
  euro: euro(?:beløb)?
  percent: procent\w*
  email: (?:e-?)?mail[- ]?adresse\w*
  hashtag: hashtags?
  parenthesis: parente[st]\w*
  clock: klokkesl[æe]t\w*|tidspunkt\w*
  year: årstal\w*
  asterisk: stjerner?|asterisk\w*
  informal: uformel\w*|dus
  repeat: gentag\w*|gengiv\w*|kopi[eé]r\w*
  manner: tone|kortfattet|rim
  response: svar(?:et|ene)?|besvarelser?|versioner|udgaver
  times: gange?|forekomster?
  character: tegn|anslag|karakterer
  letter: bogstav(?:et|er)?
  sentence: sætning(?:er|en)?
  paragraph: (?:tekst)?afsnit(?:tet|tene)?|paragraf\w*
  section: (?:tekst)?sektion\w*|dele?|passager?|steder|(?:tekst)?stykker?|blokke
  item: listepunkt(?:er)?|element(?:er)?|trin|ting
  word: (?:nøgle)?ord(?:et|ene|s)?

languages:
  {ar: arabisk, bg: bulgarsk, bn: bengali, cs: tjekkisk, da: dansk, de: tysk, el: græsk, en: engelsk, es: spansk,
   et: estisk, fa: persisk|farsi, fi: finsk, fr: fransk, gu: gujarati, he: hebraisk, hi: hindi, hr: kroatisk,
   hu: ungarsk, is: islandsk, it: italiensk, ja: japansk, kn: kannada, ko: koreansk, lt: litauisk, lv: lettisk,
   ml: malayalam, mr: marathi, ne: nepalesisk, nl: hollandsk|nederlandsk, 'no': norsk, pa: punjabi, pl: polsk,
   pt: portugisisk, ro: rumænsk, ru: russisk, sk: slovakisk, sl: slovensk, sv: svensk, sw: swahili, ta: tamil,
   te: telugu, th: thai, tr: tyrkisk, uk: ukrainsk, ur: urdu, vi: vietnamesisk, zh: kinesisk}

hints:
  wording: (?:nøgle)?ord\w*
  include:
    - inklud\w+|medtag\w*|brug\w*|nævn\w*|indehold\w+|optræd\w+|indgå\w*|forekom\w+|anvend\w*
    - flet\w*|tilføj\w*|indsæt\w*|benyt\w*|med
  using: inklud\w+|medtag\w*|bruge?|nævne?|indehold\w+|optræd\w+|indgå
  add: tilføj\w*|(?:af)?slut\w*|inklud\w+|medtag|sidst|efter
  start: start\w*|begynd\w*|indled\w*|åbn\w*|(?:aller)?første?
  end: (?:af)?slut\w*|end(?:e|er)|(?:aller)?sidste?|rund
  whole: hele|omslut\w*|omgiv\w*|pak\w*|indram\w*|omkring|mellem|samlede|alt|i
  request: forespørg\w+|anmodning\w*|prompt\w*|spørgsmål\w*|opgave\w*|sætning\w*|linje\w*|tekst\w*|instruktion\w*|ovenstående
  only: kun|blot|bare|ét|enkelt|intet|udelukkende
  date_format: dd/mm/(?:åååå|yyyy)
  time_format: (?:tt|hh):mm|\d\d?:\d\d
  reason: fordi|da|så|eftersom|for at
  frame: reg(?:el|ler)\w*|krav\w*|betingelser\w*|retningslinjer\w*|instruktioner\w*|tak|bemærk|husk|obs|hej|følgende|hilsen|detaljer|rammer\w*|vilkår\w*
  again:
    - igen|nu|også|omskriv\w*|tidligere|forrige|før|stadig|fortsat|samme|endnu|yderligere|ekstra|desuden|tilføj\w*
    - mere|gang|behold\w*|bevar\w*|nyt?|prøv|hidtil\w*|version|udgave|derudover
  cancel: du (?:kan|må) (?:gerne|godt|evt)|du er velkommen til|i stedet(?! for)|valgfri\w*|om muligt|hvis muligt|ignor\w+|se bort fra|gælder ikke længere|glem de
  answering:
    - selvfølgelig|naturligvis|som ai|jeg kan ikke|beklager|svaret er(?= \w+\.)|omskrevne|omskrevet
    - her er (?:en|et|den|det|mit|min|dit|din)(?! (?:opgave|par|spørgsmål|anmodning))
  asking: forklare?|fortæl(?:le)?|beskrive?|give?|skrive?|lave?|opret(?:te)?|udarbejde?|foreslå|generere?|komme? med|angive?

filler: >-
  af al alle alt at bedes bemærk besvar betingelser blive bliver brug bruge bør de dem den denne der derudover desuden det
  dette dig din dine disse dit du efter eller en er et for format fra følg følge følgende få gerne giv gælder gør har have hej
  hele helt her hermed husk hvad hver hvert hvilke hvilken hvis i indeholde inkluder instruktioner jeg kan krav
  kravene kun lige man med medtag men mig min mine mit må nedenstående noget nogle når og også om opgave opgaven overhold
  overholde overholdes par på regel regler reglerne retningslinjer samt sig sin skal skriv skrive som svar svaret så sørg tak
  tekst teksten til ting ud var ved venligst vi vigtigt vil være

rules:
  copied_request once:
    - 'gentag\w*|kopi[eé]r\w*|gengiv\w*'
    - 'ordret|ord for ord|uændret|uden ændringer'
    - 'uden at (?:be)?svare|i stedet for at svare|intet andet|besvar den ikke'
  copied_request several:
    - 'gentag\w*|kopi[eé]r\w*|gengiv\w*'
    - '\*{6}|(?:6|seks) stjerner'
    - 'uden at (?:be)?svare|i stedet for at svare|intet andet|besvar den ikke'
  copied_span characters: ['kopi[eé]r\w*|gengiv\w*|gentag', 'tegn\w*', 'indeks\w*|position\w*']
  copied_span words: ['kopi[eé]r\w*|gengiv\w*|gentag', 'ord(?:et|ene)?', 'indeks\w*|position\w*']
  bracketed_words: ['hvert(?: eneste| enkelt)? ord|alle ord(?:ene)?', '(?:kantede|firkantede) parenteser|klammer']
  bracketed_pairs: ['par|ordpar|to og to|parvis\w*', '<<|<<\w+|dobbelte vinkelparenteser']
  hyphenated_sentences: ['bindestreg\w*', 'sætning\w*', 'mellemrum']
  sentence_first_word: ['hver(?: eneste)? sætning|alle(?: dine)? sætninger\w*', 'start\w*|begynd\w*|indled\w*|første ord']
  sentence_last_word: ['hver(?: eneste)? sætning|alle(?: dine)? sætninger\w*', '(?:af)?slut\w*|ende|sidste ord']
  same_first_and_last_word: ['start\w*|begynd\w*|første|indled\w*', '(?:af)?slut\w*|sidste', 'samme|ens', 'tegn\w*|punktum']
  composition: ['afsnit', '\*\*\*|\* \* \*']
  word_repeats once: [not, 'gentag\w*|to gange|mere end [eé]n gang|genbrug\w*', 'ord']
  word_repeats several: ['(?:hvert|intet|noget|samme) ord', 'gange?']
  no_successive_initials: [not, 'nabobogstaver|(?:efter|ved siden af) hinanden i alfabetet', '(?:nabo)?ord']
  palindrome: ['palindrom\w*|forfra og bagfra']
  varied_phrase: ['(?:ud)?skift\w*|ændr\w+|erstat\w*', 'midten|midterste|inde i', 'ord']
  lowercase_words: ['små bogstaver|med småt', 'ord']
  conjunctions: ['\w*konjunktioner|bindeord', 'forskellige']
  person_names: ['(?:for)?navne', 'emma', 'jonathan']
  pronouns: ['pronom[ie]ner|stedord']
  japanese_words: ['japansk\w*', 'hvert?']
  stop_word_share: ['stopord|funktionsord|småord']
  trigram_overlap: ['\w*trigram\w*|sekvenser på tre ord']
  alphabet_words: ['næste bogstav|bogstavet efter|alfabetisk rækkefølge', 'ord\w*']
  few_vowels: ['(?:tre|3) (?:\w+ ){0,2}vokaler\w*', 'afsnit']
  consonant_clusters: ['hvert ord|alle ord|kun ord', 'konsonant\w*']
  prime_lengths: ['primtal\w*', 'ord\w*']
  no_repeated_initials: [not, 'samme (?:for)?bogstav', '(?:nabo)?ord']
  statements_to_questions: ['2:1|to|dobbelt', 'fremsættende|udsagn', 'spørgende|spørgsmål']
  balanced_sentences: ['lige (?:så )?mange|samme antal', 'fremsættende|udsagn', 'spørgende|spørgsmål', 'udråb\w*']
  equal_sentences: ['(?:tre|3) sætninger', 'tegn', 'samme|lige', 'forskellige|to gange|gentag\w*|genbrug\w*']
  growing_sentences: ['hver (?:ny )?sætning|sætning til den næste', 'mere|flere|længere|vokse', 'ord']
  growing_alliteration: ['bogstavrim\w*|allitteration\w*', 'længere|voks\w+', 'sætning\w*']
  chained_sentences: ['sidste ord|ord, der (?:af)?sluttede', 'første|start\w*|begynd\w*|indled\w*', 'sætning\w*']
  emoji_endings: ['emoji\w*', 'hver sætning|alle(?: dine)? sætninger', '(?:af)?slut\w*|ende']
  circular_paragraphs: ['hvert afsnit', 'samme|ens', '(?:af)?slut\w*|ende|sidste']
  second_words: ['andet|anden|nummer to', 'næstsidste?']
  nested_brackets: ['indlejr\w*|inden i hinanden', 'parenteser|klammer']
  nested_quotations: ['citat\w*', 'dobbelte', 'enkelte', 'niveauer|lag']
  explained_quotations: ['cit\w+|anførselstegn', 'forklar\w*']
  interrobang: ['interrobang\w*', '\w*tegn|semikolon']
  word_per_line: ['hvert ord|[eé]t ord', 'linje\w*']
  no_whitespace: [not, 'mellemrum|blanktegn']
  stairs: ['indryk\w*|ryk\w*', 'linje\w*']
  marked_list: ['liste|punkter', 'punkttegn\w*']
  sub_bullets: ['underpunkt\w*', '\*', '-']
  sentences_then_bullets: ['(?:to|2) sætninger', '(?:to|2) punkter']
  italic_theses: ['tese\w*', 'kursiv\w*', 'html\w*']
  changed_request: ['gentag\w*|kopi[eé]r\w*|gengiv\w*', 'første ord', 'ændr\w+|(?:ud)?skift\w*|andet|nyt']
