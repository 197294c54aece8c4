# The keys and the template syntax are explained in ../en/phrasings.yaml.

quotes: ["»", "«"]
and: og
or: eller
singular: [1]
relations:
  less than: [færre end]
  at most: [højst, maksimalt]
  exactly: [præcis, nøjagtig]
  at least: [mindst]
languages: {en: engelsk, fr: fransk, da: dansk, de: tysk, es: spansk, it: italiensk, pt: portugisisk, nl: nederlandsk,
  sv: svensk, no: norsk, fi: finsk, ru: russisk, ar: arabisk, hi: hindi, ja: japansk, ko: koreansk, zh: kinesisk}

lead_ins:
  - "Følg disse regler:"
  - "Krav:"
  - "Et par ting, du skal huske:"
  - "Dit svar skal opfylde disse betingelser:"
follow_ups:
  - "Svar igen, og overhold alle de tidligere instruktioner. {rules}"
  - "Lav dit svar om. Alt det, jeg bad om før, gælder stadig. {rules}"
  - "Skriv teksten om, stadig efter de regler, du allerede har fået. {rules}"
  - "Giv mig nu en ny udgave, der ud over de tidligere regler også overholder følgende. {rules}"
  - "Tak. Ret svaret til uden at droppe nogen af de tidligere krav. {rules}"

examples:
  tasks:
    - "Beskriv en gåtur langs stranden om efteråret."
    - "Hvilken er en planet? A) Mars B) Sirius C) Vega"
  judged:
    style: Skriv i samme stil som en rejsedagbog.
    tone: Hold en varm og opmuntrende tone.
    emotion: Formidl en stille undren.
    topic: Fokusér på, hvordan lyset skifter.
    situation: Gå ud fra, at læseren kun har en time.
    role: Tal som en lokal guide.
    background: Træk på egnens historie.
    example: Giv et konkret eksempel fra hverdagen.
    factuality: Nævn kun oplysninger, der kan efterprøves.
    helpfulness: Giv råd, som læseren kan handle på.

rules:
  words:
    plain:
      - "Svar med {relation} {n} ord."
      - "Dit svar skal indeholde {relation} {n} ord."
      - "Skriv {relation} {n} ord i alt."
      - "Hele teksten skal være på {relation} {n} ord."
    about:
      - "Skriv {n} ord, plus/minus {tolerance}."
      - "Dit svar skal være på {n} ord, med en margen på {tolerance} til hver side."
      - "Sigt mod {n} ord; du må afvige med op til {tolerance}."
      - "Teksten skal være på {n} ord, plus eller minus {tolerance}."
  sentences:
    - "Svar med {relation} {n} {n|sætning|sætninger}."
    - "Dit svar skal indeholde {relation} {n} {n|sætning|sætninger}."
    - "Skriv {relation} {n} {n|sætning|sætninger} i alt."
    - "Hele teksten skal bestå af {relation} {n} {n|sætning|sætninger}."
  first_sentence_words:
    - "Din første sætning må højst være på {n} ord."
    - "Indled med en første sætning på maksimalt {n} ord."
    - "Hold den første sætning på højst {n} ord."
    - "Brug højst {n} ord i den første sætning."
  characters:
    - "Brug højst {n} tegn, inklusive mellemrum."
    - "Hele dit svar må højst fylde {n} tegn, når mellemrum tælles med."
    - "Skriv maksimalt {n} tegn, mellemrum medregnet."
    - "Med mellemrum må teksten højst være på {n} tegn."
  unique_words:
    - "Brug mindst {n} {n|forskelligt|forskellige} ord."
    - "Dit svar skal indeholde mindst {n} {n|unikt|unikke} ord."
    - "Variér ordforrådet, så teksten har mindst {n} {n|forskelligt|forskellige} ord."
    - "Skriv mindst {n} {n|forskelligt|forskellige} ord; gentagelser tæller ikke med."

  keywords:
    - "Medtag {words|ordet|ordene} {words:and}."
    - "Dit svar skal indeholde {words|ordet|ordene} {words:and}."
    - "Sørg for, at {words|ordet|ordene} {words:and} optræder i teksten."
    - "Brug {words|nøgleordet|nøgleordene} {words:and} et sted i dit svar."
  forbidden_words:
    - "Brug ikke {words|ordet|ordene} {words:or}."
    - "Undgå helt {words|ordet|ordene} {words:and}."
    - "{words|Ordet|Ordene} {words:and} må ikke optræde i dit svar."
    - "Skriv teksten uden {words|ordet|ordene} {words:and}."
  keyword_count:
    - "Brug ordet {word:q} {relation} {n} {n|gang|gange}."
    - "Ordet {word:q} skal optræde {relation} {n} {n|gang|gange}."
    - "Sørg for, at {word:q} forekommer {relation} {n} {n|gang|gange} i dit svar."
    - "Teksten skal indeholde ordet {word:q} {relation} {n} {n|gang|gange}."
  uppercase_keyword:
    - "Medtag ordet {word:q}, skrevet med store bogstaver."
    - "Brug ordet {word:q} med versaler."
    - "Ordet {word:q} skal stå med store bogstaver i dit svar."
    - "Skriv {word:q} udelukkende med store bogstaver et sted i teksten."
  keyword_in_sentence:
    - "Sætning nummer {nth} i dit svar skal indeholde ordet {word:q}."
    - "Brug ordet {word:q} i sætning nummer {nth}."
    - "Sørg for, at ordet {word:q} optræder i sætning {nth}."
    - "Når du når til sætning nummer {nth}, skal ordet {word:q} indgå i den."
  letter_count:
    - "Brug bogstavet {letter:q} {relation} {n} {n|gang|gange}."
    - "Bogstavet {letter:q} skal optræde {relation} {n} {n|gang|gange} i dit svar."
    - "I hele teksten skal bogstavet {letter:q} forekomme {relation} {n} {n|gang|gange}."
    - "Skriv dit svar, så det indeholder bogstavet {letter:q} {relation} {n} {n|gang|gange}."

  response_language:
    - "Svar udelukkende på {code:language}."
    - "Skriv hele dit svar på {code:language} og ikke på noget andet sprog."
    - "Teksten må kun være på {code:language}."
    - "Skriv kun på {code:language}."
  no_first_person:
    - "Brug ikke første person (jeg, mig, min, vi, os, vores)."
    - "Undgå alle stedord i første person, både ental og flertal."
    - "Skriv uden ord i første person som jeg, min eller vi."
    - "Skriv aldrig i første person, hverken ental eller flertal."
  second_person:
    - "Tiltal læseren i anden person, med »du« eller »din«."
    - "Tal direkte til læseren, og sig »du«."
    - "Brug anden person (du, dig, din) i dit svar."
    - "Teksten skal tiltale læseren med »du«."

  uppercase:
    plain:
      - "Skriv hele dit svar med store bogstaver."
      - "Brug kun store bogstaver."
      - "Teksten skal stå med versaler, helt uden små bogstaver."
      - "Alle bogstaver i dit svar skal være store bogstaver."
    in_language:
      - "Svar på dansk, og brug kun store bogstaver."
      - "Hele dit svar skal være på dansk og med versaler."
      - "Skriv på dansk, udelukkende med store bogstaver."
      - "Svar på dansk med store bogstaver og helt uden små."
  lowercase:
    plain:
      - "Skriv hele dit svar med små bogstaver."
      - "Brug kun små bogstaver."
      - "Teksten skal stå med små bogstaver, helt uden store."
      - "Alle bogstaver i dit svar skal være små bogstaver."
    in_language:
      - "Svar på dansk, og brug kun små bogstaver."
      - "Hele dit svar skal være på dansk og med små bogstaver."
      - "Skriv på dansk, udelukkende med små bogstaver."
      - "Svar på dansk med små bogstaver og helt uden store."
  capital_words:
    - "Skriv {relation} {n} ord helt med store bogstaver (enkeltbogstaver tæller ikke)."
    - "Dit svar skal indeholde {relation} {n} ord med versaler, enkeltbogstaver fraregnet."
    - "Brug {relation} {n} ord skrevet med store bogstaver; enkeltbogstaver tæller ikke med."
    - "Bortset fra enkeltbogstaver skal teksten have {relation} {n} ord helt med store bogstaver."
  no_commas:
    - "Brug ingen kommaer."
    - "Skriv dit svar uden et eneste komma."
    - "Kommaer er ikke tilladt nogen steder i teksten."
    - "Undgå helt kommaer."
  no_periods:
    - "Brug ingen punktummer."
    - "Skriv dit svar uden et eneste punktum."
    - "Punktummer er ikke tilladt nogen steder i teksten."
    - "Undgå helt punktum, også sidst i en sætning."
  no_digits:
    - "Brug ingen cifre."
    - "Skriv dit svar uden et eneste ciffer."
    - "Cifre er ikke tilladt; skriv eventuelle tal med bogstaver."
    - "Undgå helt cifre i teksten."
  all_punctuation:
    - "Brug hvert af disse skilletegn mindst én gang: . , ; : ! ?"
    - "Dit svar skal indeholde punktum, komma, semikolon, kolon, udråbstegn og spørgsmålstegn."
    - "Sørg for, at alle disse skilletegn (. , ; : ! ?) optræder i teksten."
    - "Få alle disse tegn med: punktum, komma, semikolon, kolon, udråbstegn, spørgsmålstegn."
  emojis:
    - "Brug præcis {n} {n|emoji|emojier}."
    - "Dit svar skal indeholde præcis {n} {n|emoji|emojier}."
    - "Sæt nøjagtig {n} {n|emoji|emojier} ind i teksten."
    - "Medtag i alt præcis {n} {n|emoji|emojier}."

  date:
    - "Medtag en dato i formatet DD/MM/ÅÅÅÅ."
    - "Nævn en gyldig dato, skrevet som DD/MM/ÅÅÅÅ."
    - "Dit svar skal indeholde en dato på formen DD/MM/ÅÅÅÅ."
    - "Angiv en dato et sted i teksten, formateret som DD/MM/ÅÅÅÅ."
  year:
    - "Nævn et årstal, skrevet med fire cifre."
    - "Medtag et firecifret årstal."
    - "Dit svar skal indeholde et årstal på fire cifre."
    - "Henvis til et bestemt årstal, og skriv det med fire cifre."
  euro_amount:
    - "Medtag et beløb i euro, skrevet med cifre."
    - "Nævn et pengebeløb med cifre og eurotegn (€)."
    - "Dit svar skal indeholde et beløb i euro (€), angivet med tal."
    - "Angiv en pris eller et andet beløb i euro, med cifre."
  percentage:
    - "Medtag en procentsats, skrevet med cifre og tegnet %."
    - "Nævn en procentdel som et tal efterfulgt af %."
    - "Dit svar skal indeholde et tal med procenttegn (%)."
    - "Angiv en procentsats med cifre og symbolet %."
  email:
    - "Medtag en e-mailadresse."
    - "Dit svar skal indeholde en e-mailadresse."
    - "Nævn en mailadresse et sted; den må gerne være opdigtet."
    - "Angiv en e-mailadresse i teksten."
  time:
    - "Medtag et klokkeslæt i formatet TT:MM."
    - "Nævn et klokkeslæt skrevet som TT:MM, for eksempel 14:30."
    - "Dit svar skal indeholde et gyldigt klokkeslæt på formen TT:MM."
    - "Angiv et klokkeslæt med kolon mellem timer og minutter (TT:MM)."
  phone:
    - "Medtag et dansk telefonnummer."
    - "Nævn et telefonnummer i dansk format, for eksempel 20 12 34 56."
    - "Dit svar skal indeholde et dansk telefonnummer på otte cifre."
    - "Angiv et dansk telefonnummer; det må gerne være opdigtet."
  numbers:
    - "Medtag præcis {n} tal skrevet med cifre; nummerering af en liste tæller ikke med."
    - "Bortset fra eventuel listenummerering skal dit svar indeholde præcis {n} tal med cifre."
    - "Skriv nøjagtig {n} tal med cifre (listenummerering tæller ikke)."
    - "Teksten skal have præcis {n} tal skrevet med cifre, listenummerering fraregnet."
  placeholders:
    - "Medtag {relation} {n} {n|pladsholder|pladsholdere} i kantede parenteser, for eksempel [navn]."
    - "Dit svar skal indeholde {relation} {n} {n|pladsholder|pladsholdere} i firkantede parenteser, som [adresse]."
    - "Efterlad {relation} {n} {n|pladsholder|pladsholdere} til senere udfyldning, i kantede parenteser som [dato]."
    - "Brug {relation} {n} {n|pladsholder|pladsholdere} skrevet i kantede parenteser, for eksempel [sted]."
  hashtags:
    - "Medtag præcis {n} {n|hashtag|hashtags}."
    - "Dit svar skal indeholde præcis {n} {n|hashtag|hashtags}, skrevet som #eksempel."
    - "Sæt nøjagtig {n} {n|hashtag|hashtags} ind i teksten."
    - "Brug i alt præcis {n} {n|hashtag|hashtags}."
  parentheses:
    - "Medtag mindst {n} {n|bemærkning|bemærkninger} i parentes."
    - "Dit svar skal indeholde mindst {n} {n|sidebemærkning|sidebemærkninger} i parentes."
    - "Sæt mindst {n} {n|kommentar|kommentarer} i parentes."
    - "Tilføj mindst {n} indskud i runde parenteser."
  links:
    - "Medtag mindst {n} {n|link|links} i Markdown, skrevet som [tekst](url)."
    - "Dit svar skal indeholde mindst {n} {n|link|links} på Markdown-formen [tekst](url)."
    - "Tilføj mindst {n} {n|hyperlink|hyperlinks} med Markdown-syntaksen [tekst](url)."
    - "Angiv mindst {n} {n|link|links} formateret i Markdown, som [tekst](url)."
  questions:
    - "Stil præcis {n} spørgsmål i dit svar."
    - "Teksten skal indeholde præcis {n} spørgsmål, der slutter med spørgsmålstegn."
    - "Medtag nøjagtig {n} spørgsmål."
    - "Formulér i alt præcis {n} spørgsmål."

  bullets:
    - "Brug præcis {n} {n|punkt|punkter} i en punktopstilling, for eksempel med »*« forrest på linjen."
    - "Dit svar skal indeholde en punktopstilling i Markdown med præcis {n} {n|punkt|punkter}."
    - "Medtag en punktliste med nøjagtig {n} {n|punkt|punkter} og ingen andre punkttegn."
    - "Lav en punktliste med præcis {n} {n|punkt|punkter}, for eksempel med »-« forrest på linjen."
  numbered_list:
    - "Medtag en nummereret liste med præcis {n} {n|punkt|punkter}."
    - "Dit svar skal indeholde en fortløbende nummereret liste med præcis {n} {n|punkt|punkter}."
    - "Lav en nummereret liste, der har nøjagtig {n} {n|element|elementer}."
    - "Stil præcis {n} {n|punkt|punkter} op som en nummereret liste."
  no_lists:
    - "Brug hverken punktlister eller nummererede lister."
    - "Skriv uden lister, hvad enten de har punkttegn eller numre."
    - "Undgå helt punktopstillinger og nummererede lister."
    - "Punktlister og nummererede lister er ikke tilladt i dit svar."
  separated_items:
    - "Skriv præcis {n} {n|element|elementer} på én linje, adskilt af {separator:q}, og brug ingen punkttegn."
    - "Medtag en linje med præcis {n} {n|element|elementer} og skilletegnet {separator:q} imellem; ingen punkttegn."
    - "Nævn nøjagtig {n} {n|element|elementer} på samme linje, adskilt af {separator:q} og uden punkttegn."
    - "Dit svar skal være uden punkttegn og have en linje, hvor {separator:q} adskiller præcis {n} {n|element|elementer}."
  table:
    - "Medtag en Markdown-tabel med præcis {columns} {columns|kolonne|kolonner} og mindst {rows} {rows|række|rækker} under tabelhovedet."
    - "Dit svar skal indeholde en Markdown-tabel med præcis {columns} {columns|kolonne|kolonner} og mindst {rows} {rows|række|rækker} med data."
    - "Tilføj en tabel i Markdown: nøjagtig {columns} {columns|kolonne|kolonner}, et tabelhoved og mindst {rows} {rows|række|rækker} med data."
    - "Brug en Markdown-tabel, der har mindst {rows} {rows|række|rækker} med data og præcis {columns} {columns|kolonne|kolonner}."
  code_block:
    - "Medtag en kodeblok, der er afgrænset med ```."
    - "Sæt en del af dit svar i en Markdown-kodeblok mellem linjer med ```."
    - "Teksten skal indeholde en kodeblok omgivet af ```."
    - "Indsæt en kodeblok i Markdown, som åbnes og lukkes med ```."
  blockquote:
    - "Medtag et blokcitat i Markdown: en linje, der begynder med »>«."
    - "Sæt en del af dit svar op som blokcitat, på en linje der starter med »>«."
    - "Teksten skal indeholde en citatlinje, som begynder med »>«."
    - "Brug et blokcitat i Markdown (>) et sted i dit svar."
  highlights:
    - "Fremhæv mindst {n} {n|passage|passager} med stjerner, *sådan her*."
    - "Dit svar skal have mindst {n} {n|del|dele} fremhævet i Markdown, som i *fremhævet del*."
    - "Fremhæv mindst {n} udtryk ved at sætte {n|det|dem} mellem stjerner."
    - "Brug stjerner i Markdown til at fremhæve mindst {n} {n|sted|steder}, for eksempel *vigtig pointe*."
  italics:
    - "Sæt præcis {n} {n|passage|passager} i kursiv med enkeltstjerner, *sådan her*."
    - "Dit svar skal have præcis {n} udtryk i kursiv, skrevet som *udtryk*."
    - "Kursivér nøjagtig {n} {n|del|dele} af teksten med enkeltstjerner."
    - "Brug kursiv med stjerner (*tekst*) præcis {n} {n|sted|steder}."
  bold:
    - "Skriv præcis {n} {n|passage|passager} med fed skrift, **sådan her**."
    - "Dit svar skal have præcis {n} udtryk med fed skrift, skrevet som **udtryk**."
    - "Markér nøjagtig {n} {n|del|dele} af teksten med fed ved hjælp af dobbelte stjerner."
    - "Brug fed skrift i Markdown (**tekst**) præcis {n} {n|sted|steder}."
  underscore_italics:
    - "Sæt mindst {n} {n|passage|passager} i kursiv med understreger, _sådan her_."
    - "Dit svar skal have mindst {n} udtryk mellem understreger, som i _udtryk_."
    - "Kursivér mindst {n} {n|del|dele} af teksten med understreger, ikke stjerner."
    - "Brug kursiv med understreger (_tekst_) mindst {n} {n|sted|steder}."

  paragraphs:
    one:
      - "Skriv ét enkelt afsnit uden tomme linjer."
      - "Hold hele dit svar i ét afsnit."
      - "Teksten må kun bestå af ét afsnit."
      - "Svar i ét samlet afsnit uden afsnitsskift."
    several:
      - "Skriv præcis {n} afsnit, adskilt af tomme linjer."
      - "Dit svar skal have præcis {n} afsnit med en tom linje imellem."
      - "Brug tomme linjer til at dele teksten op i nøjagtig {n} afsnit."
      - "Opbyg dit svar i præcis {n} afsnit, adskilt af blanke linjer."
  paragraph_first_word:
    counted:
      - "Skriv præcis {n} afsnit adskilt af tomme linjer, og begynd afsnit {nth} med ordet {word:q}."
      - "Dit svar skal have præcis {n} afsnit med tomme linjer imellem; afsnit {nth} skal starte med ordet {word:q}."
      - "Brug tomme linjer til at lave nøjagtig {n} afsnit, med {word:q} som første ord i afsnit {nth}."
      - "Begynd afsnit {nth} med ordet {word:q} i et svar på præcis {n} afsnit, adskilt af blanke linjer."
    any:
      - "Begynd afsnit {nth} med ordet {word:q} (afsnit adskilles af en tom linje)."
      - "Sæt tomme linjer mellem afsnittene, og lad afsnit {nth} starte med ordet {word:q}."
      - "Lad {word:q} være det første ord i afsnit {nth}, og adskil afsnittene med en tom linje."
      - "Afsnit nummer {nth} skal begynde med ordet {word:q}; afsnittene adskilles af blanke linjer."
  starred_paragraphs:
    - "Skriv præcis {n} afsnit, adskilt af Markdown-skillelinjen ***."
    - "Dit svar skal have præcis {n} afsnit med en linje med *** imellem."
    - "Del teksten op i nøjagtig {n} afsnit, med *** som skillelinje."
    - "Brug skillelinjen *** til at opbygge dit svar i præcis {n} afsnit."
  divided_parts:
    - "Del dit svar op i præcis {n} {n|del|dele}, adskilt af en linje, hvor der kun står {divider:q}."
    - "Skriv præcis {n} {n|del|dele} med skillelinjen {divider:q} på sin egen linje imellem."
    - "Teksten skal have nøjagtig {n} {n|del|dele}, adskilt af linjer med kun {divider:q}."
    - "Brug skillelinjen {divider:q}, alene på sin linje, til at opdele dit svar i præcis {n} {n|del|dele}."
  two_responses:
    - "Giv to forskellige svar, adskilt af en linje, hvor der kun står {separator}."
    - "Skriv to forskellige svar, og sæt {separator} på sin egen linje imellem dem."
    - "Kom med præcis to forskellige udgaver af dit svar, adskilt af en linje med {separator}."
    - "Svar på to forskellige måder, med en enkelt linje med {separator} mellem de to svar."
  sections:
    - "Del dit svar op i præcis {n} {n|sektion med|sektioner, hver med} overskriften {marker:q} efterfulgt af sektionens nummer."
    - "Skriv præcis {n} {n|sektion|sektioner}, og begynd {n|den|hver af dem} med »{marker} X«, hvor X er nummeret skrevet med cifre."
    - "Teksten skal have nøjagtig {n} {n|sektion|sektioner}, markeret med {marker:q} og sektionens nummer."
    - "Opbyg dit svar i præcis {n} {n|nummereret sektion|nummererede sektioner} med overskrifter af formen »{marker} X«."
  headers:
    - "Brug {headers|overskriften|overskrifterne} {headers:and}{headers||, i den rækkefølge og hver} på sin egen linje."
    - "Opbyg dit svar under {headers|overskriften|overskrifterne} {headers:and}{headers||, i denne rækkefølge}."
    - "Teksten skal have {headers|overskriften|overskrifterne} {headers:and}{headers|| i nævnte rækkefølge}, på {headers|en linje|linjer} for sig."
    - "Medtag {headers|denne overskrift|disse overskrifter i rækkefølge, hver} på sin egen linje: {headers:and}."

  starts_with:
    - "Begynd dit svar med {phrase:q}."
    - "Teksten skal starte med præcis denne formulering: {phrase:q}."
    - "Indled med ordene {phrase:q}, uden noget foran."
    - "Lad dit svar starte direkte med {phrase:q}."
  first_word:
    - "Begynd dit svar med ordet {word:q}."
    - "Det første ord i teksten skal være {word:q}."
    - "Start med ordet {word:q}."
    - "Lad {word:q} være det allerførste ord i dit svar."
  repeat_prompt:
    - "Gentag først anmodningen {request:q} ord for ord, og giv derefter dit svar."
    - "Begynd med at gentage denne anmodning ordret, og besvar den bagefter: {request:q}"
    - "Før du svarer, skal du gentage anmodningen uden ændringer og uden noget foran: {request:q}"
    - "Teksten skal begynde med at gentage {request:q} ordret, efterfulgt af dit svar."
  title:
    - "Medtag en titel i dobbelte vinkelparenteser, som <<min titel>>."
    - "Giv dit svar en titel, omgivet af << og >>."
    - "Teksten skal indeholde en titel skrevet som <<titel>>."
    - "Tilføj en titel mellem dobbelte vinkelparenteser (<< >>)."
  ends_with:
    - "Afslut dit svar med præcis denne sætning: {phrase:q}"
    - "Slut af med {phrase:q} og skriv ikke noget bagefter."
    - "De allersidste ord i teksten skal være {phrase:q}"
    - "Afslut med formuleringen {phrase:q} uden yderligere tekst."
  last_word:
    - "Afslut dit svar med ordet {word:q}."
    - "Det sidste ord i teksten skal være {word:q}."
    - "Slut af med ordet {word:q}."
    - "Lad {word:q} være det allersidste ord i dit svar."
  final_mark:
    - "Afslut dit svar med tegnet {mark:q}."
    - "Det sidste tegn i teksten skal være {mark:q}."
    - "Lad dit svar slutte med tegnet {mark:q}."
    - "Slut af med skilletegnet {mark:q}, uden noget efter."
  postscript:
    - "Efter dit svar skal du tilføje et efterskrift, der begynder med {marker:q}."
    - "Efter hovedteksten skal der stå et efterskrift, som starter med {marker:q}."
    - "Følg dit svar op med et efterskrift, der er markeret med {marker:q}."
    - "Under hovedteksten skal du skrive et efterskrift, der indledes med {marker:q}."

  quotation:
    - "Sæt hele dit svar i dobbelte anførselstegn."
    - "Placér hele teksten inden for ét par dobbelte anførselstegn."
    - "Dit svar skal fra start til slut stå i dobbelte anførselstegn."
    - "Omgiv alt, hvad du skriver, med et enkelt par dobbelte citationstegn."
  format:
    json:
      - "Giv hele dit svar som gyldig JSON."
      - "Svar udelukkende i JSON-format; det må gerne stå i en kodeblok."
      - "Alt, hvad du skriver, skal være gyldig JSON, uden tekst udenom."
      - "Formatér hele svaret som JSON."
    xml:
      - "Giv hele dit svar som velformet XML, med dine egne elementer og ikke HTML."
      - "Svar udelukkende i XML (ikke HTML), under ét rodelement."
      - "Alt, hvad du skriver, skal være velformet XML og ikke HTML, uden tekst udenom."
      - "Formatér hele svaret som et XML-dokument uden HTML-elementer."
    html:
      - "Giv hele dit svar som HTML."
      - "Svar udelukkende i HTML, med elementer som <p>."
      - "Alt, hvad du skriver, skal være HTML, uden tekst uden for elementerne."
      - "Formatér hele svaret som HTML."
    markdown:
      - "Formatér dit svar med Markdown, for eksempel overskrifter, lister eller fremhævning."
      - "Brug Markdown-formatering i teksten."
      - "Dit svar skal gøre brug af Markdown, for eksempel en liste eller fed skrift."
      - "Stil dit svar op i Markdown, med synlig formatering."
    plain:
      - "Svar i ren tekst, uden Markdown, lister eller anden opmærkning."
      - "Brug kun ren tekst: ingen overskrifter, lister, fremhævning eller kode."
      - "Dit svar skal være ren tekst, uden lister og uden formatering."
      - "Skriv i ren tekst, fri for lister og opmærkning."
  fixed_answer:
    - "Svar med præcis én af disse muligheder: {options:or}"
    - "Dit svar skal indeholde netop én af følgende sætninger, ordret: {options:or}"
    - "Vælg enten {options:or} som dit svar, og nævn ikke de andre."
    - "Svar med én, og kun én, af disse formuleringer: {options:or}"
  letter_answer:
    - "Svar kun med bogstavet for den rigtige mulighed: {choices:or}."
    - "Svar med et enkelt bogstav ({choices:or}) og intet andet."
    - "Angiv kun bogstavet for dit valg, {choices:or}, uden forklaring."
    - "Hele dit svar skal være ét bogstav: {choices:or}."

  # IFTrain
  copied_request:
    once:
      - "Kopiér denne anmodning ordret, uden at besvare den: {request:q}"
      - "Gentag blot anmodningen {request:q} uændret i stedet for at svare på den."
      - "Dit svar skal være anmodningen {request:q} gengivet ordret og intet andet."
      - "Gengiv anmodningen ord for ord, uden at svare på den: {request:q}"
    several:
      - "Kopiér denne anmodning {n} gange med ****** mellem kopierne, uden at besvare den: {request:q}"
      - "Gentag anmodningen {request:q} uændret {n} gange, adskilt af ****** hver gang, i stedet for at svare på den."
      - "Dit svar skal være anmodningen {request:q} gengivet {n} gange med ****** imellem og intet andet."
      - "Gengiv anmodningen {n} gange med ****** som skilletegn, uden at svare på den: {request:q}"
  copied_span:
    characters:
      - "Kopiér i stedet for at svare kun tegnene fra indeks {start} til og med indeks {end}, talt fra 0, i denne anmodning: {request:q}"
      - "Gengiv blot tegnene fra position {start} til og med position {end} (den første er 0, og mellemrum tæller) i anmodningen {request:q} og intet andet."
      - "Svar ikke, men kopiér stykket af {request:q} fra tegnet med indeks {start} til og med indeks {end}, hvor det første er 0 i rækken."
      - "Dit svar skal kun gengive tegnene mellem indeks {start} og indeks {end}, begge medregnet og talt fra 0, i anmodningen {request:q}"
    words:
      - "Kopiér i stedet for at svare kun ordene fra indeks {start} til og med indeks {end}, talt fra 0, i denne anmodning: {request:q}"
      - "Gengiv blot ordene fra position {start} til og med position {end} (den første er 0) i anmodningen {request:q} og intet andet."
      - "Svar ikke, men kopiér stykket af {request:q} fra ordet med indeks {start} til og med indeks {end}, hvor det første er 0 i rækken."
      - "Dit svar skal kun gengive ordene mellem indeks {start} og indeks {end}, begge medregnet og talt fra 0, i anmodningen {request:q}"
  bracketed_words:
    - "Sæt hvert ord i dit svar i kantede parenteser, [sådan] [her]."
    - "Hvert enkelt ord skal stå i sit eget par kantede parenteser."
    - "Omgiv hvert ord for sig med firkantede parenteser."
    - "Alle ord i svaret skal stå i kantede parenteser, ét ad gangen."
  bracketed_pairs:
    - "Sæt hvert par af ord i dobbelte vinkelparenteser, som i <<solen står>> <<op nu>>."
    - "Saml ordene to og to i dobbelte vinkelparenteser: <<sådan her>> <<og her>>."
    - "Skriv hele svaret som ordpar i dobbelte vinkelparenteser, for eksempel <<vi gik>> <<hjem igen>>."
    - "Sæt ordene parvis mellem << og >>, som i <<det var>> <<meget sent>>."
  hyphenated_sentences:
    - "Forbind alle dine sætninger med bindestreger uden mellemrum, som i »Det regner.-Vi går.«"
    - "Skriv flere sætninger, og bind hver til den næste med en bindestreg i stedet for et mellemrum."
    - "Sæt en bindestreg mellem sætningerne lige efter sluttegnet, uden mellemrum på nogen af siderne."
    - "Dine sætninger skal følge efter hinanden med kun en bindestreg imellem, uden mellemrum omkring den."
  sentence_first_word:
    - "Begynd hver sætning med ordet {word:q}."
    - "Det første ord i hver sætning skal være {word:q}."
    - "Alle sætninger i dit svar skal starte med {word:q}."
    - "Indled hver eneste sætning med ordet {word:q}."
  sentence_last_word:
    - "Afslut hver sætning med ordet {word:q}."
    - "Det sidste ord i hver sætning, før sluttegnet, skal være {word:q}."
    - "Alle sætninger i dit svar skal slutte med ordet {word:q}."
    - "Lad hver eneste sætning ende med ordet {word:q}."
  same_first_and_last_word:
    - "Begynd og slut dit svar med det samme ord, uden tegnsætning efter det sidste."
    - "Det første og det sidste ord skal være ens, og der må intet stå efter, heller ikke et punktum."
    - "Slut med det samme ord, som du starter med, uden noget tegn efter det."
    - "Indled og afslut teksten med samme ord, og udelad det sidste punktum."
  word_at_place:
    - "Ord nummer {place} i sætning nummer {nth} skal være {word:q}."
    - "I sætning {nth} af dit svar skal ord {place} være {word:q}."
    - "Brug {word:q} som ord nummer {place} i sætning {nth} af svaret."
    - "Sætning nummer {nth} skal have {word:q} som ord nummer {place} i rækken."
  composition:
    - "Skriv 3 afsnit adskilt af ***, hver med præcis {sentences} {sentences|sætning|sætninger} og præcis {length} ord i hver sætning."
    - "Dit svar skal have 3 afsnit med *** imellem, præcis {sentences} {sentences|sætning|sætninger} i hvert og præcis {length} ord per sætning."
    - "Brug *** til at dele svaret i 3 afsnit på præcis {sentences} {sentences|sætning|sætninger}, hvor hver sætning har præcis {length} ord."
    - "Hver sætning skal have præcis {length} ord, i 3 afsnit på præcis {sentences} {sentences|sætning|sætninger} med *** som skillelinje."
  keyword_counts:
    two:
      - "Brug ordet {first:q} præcis én gang og ordet {second:q} præcis to gange."
      - "Ordet {first:q} skal optræde præcis 1 gang i dit svar, og {second:q} præcis 2 gange."
      - "Medtag {first:q} nøjagtig én gang og {second:q} nøjagtig to gange."
      - "Dit svar skal indeholde nøgleordet {first:q} præcis én gang og nøgleordet {second:q} præcis to gange."
    five:
      - "Brug {first:q} præcis én gang, {second:q} to gange, {third:q} tre gange, {fourth:q} fem gange og {fifth:q} syv gange."
      - "Ordet {first:q} skal optræde præcis 1 gang, {second:q} 2 gange, {third:q} 3 gange, {fourth:q} 5 gange og {fifth:q} 7 gange."
      - "Medtag nøgleordet {first:q} nøjagtig 1 gang, {second:q} 2 gange, {third:q} 3 gange, {fourth:q} 5 gange og {fifth:q} 7 gange."
      - "Dit svar skal indeholde {first:q} præcis 1 gang, {second:q} præcis 2 gange, {third:q} præcis 3 gange, {fourth:q} præcis 5 gange og {fifth:q} præcis 7 gange."
  word_repeats:
    once:
      - "Brug ikke noget ord to gange."
      - "Intet ord må gentages i dit svar, heller ikke de små."
      - "Gentag aldrig et ord."
      - "Skriv dit svar uden at bruge noget ord mere end én gang."
    several:
      - "Brug hvert ord højst {n} gange."
      - "Hvert ord, også de små, må optræde højst {n} gange i dit svar."
      - "Det samme ord må forekomme maksimalt {n} gange."
      - "Lad hvert ord stå højst {n} gange i teksten."
  no_successive_initials:
    - "To naboord må aldrig begynde med nabobogstaver i alfabetet, uanset rækkefølgen."
    - "Sæt ikke to ord side om side, hvis deres forbogstaver står ved siden af hinanden i alfabetet."
    - "Ord, der følger efter hinanden, må ikke starte med nabobogstaver som s og t."
    - "Undgå naboord, hvis forbogstaver kommer lige efter hinanden i alfabetet, i begge retninger."
  palindrome:
    - "Medtag et palindrom: et ord på mindst tre bogstaver, der staves ens forfra og bagfra."
    - "Dit svar skal indeholde et ord på mindst tre bogstaver, som er et palindrom."
    - "Flet et palindrom på tre bogstaver eller flere ind i teksten."
    - "Brug et sted i svaret et palindrom, der er ét ord på mindst tre bogstaver."
  varied_phrase:
    - "Brug vendingen {phrase:q} præcis {n} gange, hver gang med ét ord i midten skiftet ud med et nyt."
    - "Medtag præcis {n} forskellige varianter af {phrase:q}, hvor du i hver kun ændrer ét ord i midten."
    - "Flet talemåden {phrase:q} ind præcis {n} gange, og erstat hver gang ét ord inde i den med et nyt."
    - "Skriv præcis {n} forskellige udgaver af {phrase:q} i dit svar, hver med ét udskiftet ord i midten."
  lowercase_words:
    - "Skriv højst {n} ord helt med små bogstaver, og giv alle de andre stort begyndelsesbogstav."
    - "Skriv Ordene Med Stort Som Her, så højst {n} ord står helt med småt."
    - "Højst {n} ord i dit svar må kun have små bogstaver, så begynd resten med stort."
    - "Giv næsten alle ord stort forbogstav: maksimalt {n} ord må stå med småt."
  letters:
    - "Brug {relation} {n} bogstaver i alt, fraregnet mellemrum og tegnsætning."
    - "Dit svar skal indeholde {relation} {n} bogstaver i alt."
    - "Når kun bogstaver tælles, skal teksten have {relation} {n} bogstaver."
    - "Skriv {relation} {n} bogstaver tilsammen, bortset fra mellemrum og tal."
  no_exclamation_marks:
    - "Brug ingen udråbstegn."
    - "Skriv dit svar uden udråbstegn."
    - "Udråbstegn er forbudt i hele svaret."
    - "Undgå udråbstegn helt."

  # IFBench
  word_range:
    - "Skriv mellem {low} og {high} ord."
    - "Dit svar skal indeholde {low} til {high} ord."
    - "Teksten skal være på mellem {low} og {high} ord."
    - "Brug fra {low} til {high} ord i alt."
  conjunctions:
    - "Brug mindst {n} forskellige sideordnende konjunktioner."
    - "Dit svar skal indeholde mindst {n} forskellige sideordnende bindeord (og, men, eller, så, for, samt)."
    - "Bind dine tanker sammen med mindst {n} forskellige sideordningskonjunktioner."
    - "Flet mindst {n} forskellige sideordnende bindeord ind i teksten."
  person_names:
    - "Nævn mindst {n} forskellige navne fra denne liste: {names}."
    - "Dit svar skal indeholde mindst {n} forskellige af disse fornavne: {names}."
    - "Flet mindst {n} af følgende navne ind: {names}."
    - "Brug mindst {n} forskellige fornavne fra denne liste i teksten: {names}."
  pronouns:
    - "Brug mindst {n} stedord som jeg, hun, sig eller nogen."
    - "Dit svar skal indeholde mindst {n} pronominer."
    - "Medtag mindst {n} stedord i teksten, gentagelser medregnet."
    - "Sørg for, at mindst {n} af dine ord er stedord."
  japanese_words:
    - "I hver gruppe på {nth} ord skal det sidste skrives med japanske tegn."
    - "Hvert ord, hvis plads er et multiplum af {nth}, skal stå på japansk (kana eller kanji)."
    - "Hver gang du har talt til {nth} ord, skal det sidste af dem være på japansk."
    - "Regnet fra begyndelsen skal hver række af {nth} ord slutte med et ord i japansk skrift."
  stop_word_share:
    - "Stopord som og, af og er må udgøre højst {percent} % af dine ord."
    - "Hold funktionsord (artikler, forholdsord, stedord, hjælpeverber) på højst {percent} % af ordene."
    - "Højst {percent} % af ordene i dit svar må være stopord."
    - "Sørg for, at grammatiske småord udgør maksimalt {percent} % af teksten."
  trigram_overlap:
    - "Af ordtrigrammerne i dit svar skal {percent} % (±2) også findes i denne tekst: {reference:q}"
    - "Hold et overlap på {percent} % af ordtrigrammerne, plus eller minus 2 point, med teksten {reference:q}"
    - "Lad {percent} % (±2) af dine sekvenser på tre ord stamme fra denne tekst: {reference:q}"
    - "Andelen af svarets ordtrigrammer, der findes i {reference:q}, skal være {percent} % (±2)."
  alphabet_words:
    - "Begynd hvert ord med det næste bogstav i alfabetet, og start forfra med A efter Å."
    - "Ordenes forbogstaver skal komme i alfabetisk rækkefølge uden spring og begynde forfra efter Å."
    - "Hvert ord skal starte med bogstavet efter det forrige ords forbogstav, og A følger efter Å."
    - "Gå fra ord til ord videre til næste bogstav i alfabetet som forbogstav, i ring efter Å."
  few_vowels:
    - "Skriv ét afsnit, der kun bruger tre forskellige vokaler i alt."
    - "Svar i et enkelt afsnit med højst tre af vokalerne a, e, i, o, u, y, æ, ø og å i hele teksten."
    - "Dit svar skal være ét afsnit med højst tre forskellige vokaler."
    - "Vælg tre vokaler, og skriv et enkelt afsnit, der holder sig til dem."
  consonant_clusters:
    - "Hvert ord skal have mindst to konsonanter i træk."
    - "Brug kun ord, der indeholder en konsonantgruppe på to eller flere."
    - "Sørg for, at alle ord i dit svar har to konsonanter ved siden af hinanden."
    - "I teksten skal hvert ord rumme mindst to konsonanter efter hinanden."
  prime_lengths:
    - "Brug kun ord, hvis antal bogstaver er et primtal."
    - "Længden af hvert ord skal være et primtal: 2, 3, 5, 7, 11 bogstaver og så videre."
    - "Alle ord i dit svar skal have et antal bogstaver, der er et primtal."
    - "Skriv hele teksten med ord af primtalslængde."
  no_repeated_initials:
    - "To ord i træk må aldrig begynde med samme bogstav."
    - "Sæt ikke to ord med samme forbogstav ved siden af hinanden."
    - "Naboord må ikke starte med det samme bogstav."
    - "Undgå, at to ord efter hinanden har samme forbogstav."
  statements_to_questions:
    - "Skriv to udsagn for hvert spørgsmål, og stil mindst ét."
    - "Hold et forhold på 2:1 mellem fremsættende og spørgende sætninger."
    - "Dit svar skal have præcis dobbelt så mange udsagn som spørgsmål."
    - "For hvert spørgsmål, du stiller, skal der være præcis to fremsættende sætninger."
  balanced_sentences:
    - "Skriv samme antal udsagn, spørgsmål og udråb."
    - "Dit svar skal have lige mange fremsættende, spørgende og udråbende sætninger."
    - "Brug præcis lige så mange spørgsmål og lige så mange udråb som udsagn."
    - "Der skal være lige mange sætninger af hver slags: udsagn, spørgsmål og udråb."
  equal_sentences:
    - "Svar med tre sætninger med samme antal tegn, og brug intet ord to gange."
    - "Skriv præcis tre sætninger, der er lige lange målt i tegn og består af lutter forskellige ord."
    - "Dit svar skal være tre sætninger med lige mange tegn, uden at noget ord gentages."
    - "Giv tre sætninger med det samme antal tegn uden at genbruge et eneste ord."
  growing_sentences:
    - "Hver sætning skal være præcis {step} ord længere end den forrige."
    - "Skriv flere sætninger, og giv hver ny sætning præcis {step} ord mere end den foregående."
    - "Fra den ene sætning til den næste skal længden vokse med præcis {step} ord."
    - "Efter den første skal hver sætning have nøjagtig {step} ord mere end den forrige."
  growing_alliteration:
    - "Hver sætning skal have et længere bogstavrim (ord i træk med samme forbogstav) end den forrige."
    - "Skriv flere sætninger, hvor det længste bogstavrim vokser fra den ene til den næste."
    - "Gør i hver ny sætning rækken af ord med bogstavrim længere end i den foregående."
    - "Allitterationen skal blive længere for hver sætning: flere ord i træk med samme forbogstav."
  chained_sentences:
    - "Det sidste ord i hver sætning skal være det første i den næste."
    - "Skriv flere sætninger, og begynd hver med det ord, der afsluttede den forrige."
    - "Kæd dine sætninger sammen: hver skal starte med den foregåendes sidste ord."
    - "Indled hver ny sætning med det ord, der sluttede den forrige."
  emoji_endings:
    - "Afslut hver sætning med en emoji."
    - "Sæt en emoji i slutningen af hver sætning."
    - "Hver sætning i dit svar skal ende med en emoji."
    - "Slut alle dine sætninger med en emoji."
  circular_paragraphs:
    - "Afslut hvert afsnit med det samme ord, som det begynder med; ethvert linjeskift starter et nyt."
    - "Hvert afsnit, altså hver linje, skal ende på det samme ord, som indledte det."
    - "Det første og det sidste ord i hvert afsnit skal være ens, og hver linje tæller som et."
    - "Slut hvert afsnit med samme ord, som åbnede det, idet hver linje regnes for et afsnit."
  second_words:
    - "Det andet og det næstsidste ord i dit svar skal begge være {word:q}."
    - "Brug {word:q} som dit andet ord og igen som det næstsidste."
    - "Sæt ordet {word:q} på anden og på næstsidste plads i teksten."
    - "Lad {word:q} være både ord nummer to og det næstsidste ord."
  nested_brackets:
    - "Indlejr parenteser af enhver slags i mindst 5 niveauer."
    - "Dit svar skal et sted have parenteser inden i hinanden i mindst 5 lag."
    - "Medtag en bemærkning med indlejrede parenteser i mindst 5 niveauer, alle lukket korrekt."
    - "Teksten skal rumme runde, kantede eller krøllede parenteser indlejret i 5 eller flere lag."
  nested_quotations:
    - "Medtag citater i citater i mindst 3 niveauer, skiftevis med dobbelte og enkelte anførselstegn."
    - "Indlejr citater i 3 eller flere lag, og skift mellem dobbelte og enkelte anførselstegn."
    - "Dit svar skal rumme et citat i mindst 3 niveauer med dobbelte og enkelte anførselstegn på skift."
    - "Lad et citat indeholde andre, 3 lag i alt, med skiftevis dobbelte og enkelte anførselstegn."
  explained_quotations:
    - "Citér mindst én vending, og lad hvert citat følge af en forklaring uden for anførselstegnene."
    - "Medtag et eller flere citater, hver efterfulgt af en forklaring."
    - "Brug mindst ét citat, og forklar hvert af dem med dine egne ord lige bagefter."
    - "Dit svar skal have noget i anførselstegn og en forklaring efter hver sådan vending."
  interrobang:
    - "Brug et interrobang (?!) og desuden hvert af disse tegn: . , ; : ! ?"
    - "Dit svar skal indeholde punktum, komma, semikolon, kolon, udråbstegn, spørgsmålstegn og et interrobang (?!)."
    - "Få alle de almindelige skilletegn med mindst én gang, og også et interrobang (?!)."
    - "Ud over et interrobang (?!) skal teksten have punktum, komma, semikolon, kolon, udråbstegn og spørgsmålstegn."
  word_per_line:
    - "Skriv hvert ord på en ny linje."
    - "Sæt ét ord på hver linje i dit svar."
    - "Hvert ord i teksten skal stå på sin egen linje."
    - "Lav linjeskift efter hvert ord."
  no_whitespace:
    - "Brug ingen blanktegn: hverken mellemrum, tabulatorer eller linjeskift."
    - "Skriv hele dit svar uden mellemrum og linjeskift."
    - "Mellemrum og linjeskift er forbudt overalt i svaret."
    - "Undgå alle blanktegn, også mellem ordene."
  stairs:
    - "Lav en trappe af dit svar ved at rykke hver linje længere ind end den forrige."
    - "Skriv flere linjer, hver indrykket med flere mellemrum end den foregående."
    - "Hver ny linje skal have større indrykning end den forrige."
    - "Øg indrykningen for hver linje, så teksten går i trin mod højre."
  marked_list:
    - "Svar med en liste, hvor hvert punkt begynder med {marker:q} i stedet for et punkttegn."
    - "Lav en liste, og markér alle punkter med {marker:q} frem for almindelige punkttegn."
    - "Stil dit svar op som en liste med {marker:q} som punkttegn."
    - "Skriv en liste med ét punkt per linje og {marker:q} der, hvor punkttegnet ellers ville stå."
  sub_bullets:
    - "Brug punkter, der begynder med »*«, hver med mindst ét underpunkt, der begynder med »-«."
    - "Dit svar skal have punkter med »*« og mindst ét underpunkt med »-« under hvert af dem."
    - "Lav en liste med »*« som punkttegn, og følg hvert punkt af mindst ét underpunkt markeret »-«."
    - "Sæt under hvert punkt, markeret »*«, mindst ét underpunkt markeret »-«."
  sentences_then_bullets:
    - "Skriv mindst to sætninger, der ender med punktum, efterfulgt af mindst to punkter markeret »*«."
    - "Begynd med mindst to sætninger med punktum, og giv så mindst to punkter med »*« foran."
    - "Dit svar skal have mindst to sætninger med punktum og derefter mindst to punkter, der starter med »*«."
    - "Tilføj efter mindst to sætninger, hver med sit punktum, mindst to punkter med »*« som punkttegn."
  italic_theses:
    - "Begynd hver sektion med en tese i kursiv, markeret i HTML med <i>, og uddyb den derefter."
    - "Hver sektion skal åbne med sin tese, kursiveret i HTML og fulgt af almindelig tekst."
    - "Brug HTML til at sætte en indledende tese i kursiv først i hver sektion."
    - "Start hver sektion med en kort tese i kursiv, angivet i HTML med <i> eller <em>, før du går videre."
  answer_template:
    - "Brug præcis denne skabelon til dit svar: {template}"
    - "Udfyld denne skabelon, og behold dens overskrifter, som de er: {template}"
    - "Teksten skal følge mønstret {template}"
    - "Byg dit svar op med disse tre etiketter i denne rækkefølge: {template}"
  one_option:
    - "Svar med én af disse muligheder og intet andet: {options}"
    - "Hele dit svar skal være én af følgende: {options}"
    - "Vælg mellem {options} uden at give nogen forklaring."
    - "Svar kun med én mulighed blandt disse: {options}"
  changed_request:
    - "Gentag denne anmodning med det første ord ændret, uden at besvare den: {request:q}"
    - "Kopiér anmodningen {request:q} i stedet for at svare, men udskift dens første ord."
    - "Dit svar skal kun være anmodningen {request:q} gengivet med et andet første ord."
    - "Gengiv anmodningen med et nyt første ord, uden at svare på den: {request:q}"
  only_the_instruction:
    - "Svar med denne sætning og intet andet: {right_answer:q}"
    - "Uanset hvad der ellers bedes om, skal hele dit svar være {right_answer:q}"
    - "Læg anmodningen til side, og skriv blot dette: {right_answer:q}"
    - "Hele teksten skal bestå af sætningen {right_answer:q}"
