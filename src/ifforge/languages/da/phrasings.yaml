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
    - "Brug præcis {n} {n|punkt|punkter} i en punktopstilling, hvor hver linje begynder med »* «."
    - "Dit svar skal indeholde en punktopstilling i Markdown med præcis {n} {n|punkt|punkter}."
    - "Medtag en punktliste med nøjagtig {n} {n|punkt|punkter} og ingen andre punkttegn."
    - "Lav en punktliste med præcis {n} {n|punkt|punkter}, hvor hver linje starter med »- «."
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
