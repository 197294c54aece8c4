# The keys and the way to write a phrase are explained in ../en/task_words.yaml.

words:
  number: to tre fire fem seks syv otte ni ti tolv femten tyve tredive halvtreds hundrede
  before_command: du skal at og så venligst derefter nu mig
  write: skriv skrive lav lave giv give opret oprette generér generere udarbejd udarbejde formuler forfat fortæl fortælle
    foreslå find finde kom digt opfind design sammensæt læg send udtænk skab implementér spind
  unit: ord sætning sætninger linje linjer afsnit tegn vers strofer side sider stavelser
  tongue: engelsk fransk spansk tysk italiensk japansk kinesisk svensk norsk russisk arabisk latin islandsk færøsk grønlandsk
    *jysk bornholmsk morsekode sprog dialekt
  text: sætning* tekst* afsnit* ord ordet besked* mail* kode* liste* dokument* artik* anmeldelse kritik udsagn*
  works: film bøger albums album romaner sange serier klassikere podcasts forfattere kunstnere spil

genres:
  code: >
    <write> .. *funktion|script|*forespørgsel|algoritme|formel|regex, <write> .. regulært udtryk, <write> et program til|der|som,
    <write> .. python|javascript|java|sql|bash|html|css|latex|json, <write> noget kode, koden, følgende|denne|givne .. kode|funktion, html dokument*
  translation: oversæt, oversætte, oversættelse af, hvordan siger man, hvad hedder|betyder .. på <tongue>, i morsekode
  closed: >
    klassificér*, kategorisér*, sandt eller falsk, ja eller nej, eller ej, ^udfyld, ^løs, ^beregn, ^udregn, ^konvertér, ^omregn, matematikopgave,
    matematikspørgsmål, ^udtræk, ^udvælg, ^sortér, ^rangér, ^tæl, ^afgør, ^registrér, ^forudsig, ^returnér, ^hvor mange|gammel|høj, hvilket år, hovedstad*,
    ^hvornår blev|var, ^hvem skrev|malede|vandt|opfandt, ^hvad hedder, synonym*, antonym*, hvad er jeg, hvilke|hvilken af, ^fortæl mig $ om, ^find de #
  edit: >
    ^ret, ^korrigér, ^erstat, stavefejl*, grammatisk, fuldende|færdiggør sætningen, ^tilføj kommentarer, afhængighedsanalyse, sudoku, kryds og tværs,
    skakopgave, ^konvertér|lav den|denne om
  rewrite: >
    ^opsummér|omskriv|omformulér|parafrasér|forkort|forenkl|blødgør|sammenfat|kog .. <text>|denne|dette|følgende, sammenfatning af, ^gør denne|dette,
    ^færdiggør afsnittet|teksten, hovedpointen, det vigtigste $
  verse: >
    <write> .. *digt|haiku|sonet|limerick|*sang|sangtekst|vuggevise|remse|rim|rap|vers|gækkebrev, ^syng, på vers|rim
  short: >
    <write> .. slogan|motto|*vittighed|joke|gåde|ordsprog|metafor|tweet|billedtekst|indskrift|kælenavn|undskyldning|overskrift|kompliment, vittighed $,
    et ordsprog|motto, <write> .. en|et sætning|titel|navn|spørgsmål, en gåde, i|på en sætning|linje, en enkelt sætning, med et ord
  letter: >
    <write> .. *brev|*mail|besked|invitation|indkaldelse|ansøgning|klage|opsigelse|cv|hilsen|*attest|postkort, ^skriv til, ^invitér, ^tak, ^opsig, ^meld afbud,
    ^søg en, skrive|skriver .. *brev
  story: >
    <write> .. *historie|eventyr|fabel|sagn|legende|novelle|fortælling|*scene|dialog|samtale|dagbog|monolog, ^begynd en *historie, <write> en .. historie
  steps: >
    *opskrift, opskriften, trin for trin, ^planlæg, ^tilrettelæg, ^arrangér, <write> .. *plan|*program|menu|budget|rutine|dagsorden|tjekliste|pensum,
    *træningsprogram, ^før mig gennem, hvordan laver|bager|installerer|tilbereder man|jeg
  items: >
    ^nævn, ^oplist, en liste, *liste over|til|af, <write> .. idéer|forslag|eksempler|navne|tips|nogle, tips, fordele og ulemper, bedste forslag,
    hvilke .. <works>|*øvelser|fødevarer, anbefal*|foreslå .. <works>|*øvelser, de klassikere
  explanation: >
    forklar*, ^hvorfor, ^sammenlign, ^analysér, ^definér, definition*, ^diskutér, ^gennemgå, ^undervis, ^rådgiv, anbefal*, ^foreslå, ^opsummér,
    ^omformulér, ^beskriv *processen|begrebet|hvordan, ^hjælp mig

topics:
  question: ^hvordan, ^hvad, ^hvilk*
  pointer: følgende, givne, givet, nedenfor, nedenstående, foregående, denne|dette|disse, sætningen, teksten, afsnittet, ordet, oplysningerne, beskrivelsen, spørgsmål*, artiklen
  persona: >
    ^du er, lad som om, forestil dig $ at du, som om du, spil rollen, ^spil en, agere som, ^antag, ^svar som, ^som .. $ hvad|hvordan|forklar|beskriv, giv stemme, rollespil
  no_persona: du er givet
  personal: >
    din mening|holdning|erfaring, dine planer, synes|tror|taler du, ^er du, hvis du kunne|var, første person, en tale, *samtale $, *minde, dagbog, anmeldelse
  advice: skal|bør|kan jeg, råd, tips, hjælp|hjælpe mig, anbefal*, bedste måde|tilgang, jeg
  comparison: sammenlign*, forskel*, fordele, ulemper, versus, kontra
  listed: ^oplist, en liste, *liste, spørgeskema
  brief: anbefal* en|et, en|et|forklar|beskriv|svar kort, korte, kortfattet, hurtig*, med få ord, definition*, ^definér, hvad .. betyder, hvad menes
  detailed: >
    detalje*, udførlig*, grundig*, dybdegående, essay, artikel, rapport, # dage|uger, ugen, ugentlig, ordliste, ^udvid, bevis, kompleks, referat*
  formal: >
    formel, formelt, officiel*, arbejdsgiver, udlejer, opsig*, ansøgning, klage, *kontrakt, lejemål*, faktura, referat*, *attest, jobsamtale, følgebrev
  grave: >
    død, døde, døden, begravelse, sorg, kondolence*, selvmord, kræft, depression, mobbe*, mobning, krig*, folkedrab, hitler, racis*, sygdom,
    ked af det, slået op, lider af
  technical: >
    python*, javascript, java, sql, linux, git, bash*, powershell, api, syntaks*, algoritme*, bevis, ligning*, html, regex, tekstfil, plotte
  programming: >
    python*, javascript, java, sql, linux, git, bash*, powershell, syntaks*, algoritme*, html, regex, regneark, excel, rekursion, database*, programmering*,
    plotte, lstm, deep learning
  numeric: matematik, matematisk*, beregn*, udregn*, ligning*, budget, hvor mange|meget|gammel, procent*, sandsynlighed, brøk*, bevis
  money: >
    budget*, pris, priser, koste*, billig*, penge, spare, opsparing, sælge, til salg, købe, husleje, investe*, lån, faktura, gave, gaver, værtindegave, julegave, indkøb*, madplan
  statistics: >
    statisti*, inflation, rente*, *økonomi, arbejdsløshed, befolkning*, klima*, udledning*, *energi, skat, investe*, ernæring, protein*, genbrug*, vaccin*,
    valg, forurening, opsparing, fattigdom, ulighed, velfærd*, kost, muskelmasse, lønseddel, kul
  history: historien om|bag, historisk*, hvem var, opfandt, opdagede, revolution*, århundrede, stammer, oprindelse*, film, albums, romaner, klassikere, grundloven, kommunisme, politiske system
  dated: invitation, ^invitér, indkaldelse, møde, frist, opsig*, *attest, faktura, opslag, dagbog, afbud, referat*
  timed: invitation, ^invitér, indkaldelse, møde, tidsplan, dagsorden, en god dag, åbningstider, opslag, madplan, telefonsvarer*, ^tilrettelæg, ^arrangér
  contact: invitation, ^invitér, indkaldelse, *annonce, opslag, ansøgning, klage, cv, telefonsvarer*, pressemeddelelse, ^efterlys, faktura, opsig*, *attest, ^søg en
  template: skabelon, *annonce, opslag, pressemeddelelse, ^efterlys, referat*, vedtægter
  sources: ressourcer, kilder, referencer, hjemmesider, online, at lære, apps, software, dokumentation, bøger, kurser, loven, git, linux

stated:
  sized: >
    # <unit>, # til|eller # <unit>, i|på|med en|et <unit>, en|et enkelt <unit>, haiku, limerick, sonet, tweet, hver sætning|linje, hvert afsnit
  enumerated: >
    nævn|giv|foreslå|skriv|lav|find|oplist|anbefal|mindst|følgende|med .. #,
    # .. idéer|råd|grunde|trin|eksempler|forslag|navne|punkter|spørgsmål|måder|tips|ting|<works>, hver af
  formatted: >
    punktform, punktopstilling*, tabel*, json, xml, yaml, csv, markdown, format*, nummerere*, adskilt, adskilles, adskil, overskrifter, med fed, kursiv, hver linje, ren tekst,
    dialog, en samtale baseret|mellem, spørgeskema, separate afsnit, uden liste*, ordliste, *notation, strukturen
  ruled: >
    små|store bogstaver, versaler, komma, kommaer, tegnsætning, udråbstegn, spørgsmålstegn, ordene, med ordet, bogstavet, uden at bruge|nævne, brug ikke,
    start*|begynd*|slut*|afslut* med, emoji*, hashtag*, første|anden|tredje person, efterskrift, anførselstegn, uden tal, en titel, til sidst, givne ord
  foreign: på|til <tongue>, en .. dialekt
  dictated: >
    kan vi spille, lad os spille, ^output, dit output, ^svar med|kun, intet andet, kun tallet|svaret|bogstavet, det endelige svar $, ja eller nej, sandt eller falsk, ^skriv #|ja|nej

noun: '\b(?:[Ee]n|[Ee]t|om|af|til|med|på|i|for|[Mm]in|[Mm]it|[Mm]ine) (?:(?!at |man |du |jeg |der |det |vi |og )[a-zæøå]+ )?([a-zæøå]{4,18})(?<!ig)(?<!igt)(?<!isk)(?<!ende)(?<!ede)(?<!eret)(?<!brev)(?=[.,?!;:]|$| (?:og|i|på|til|med|der|som|af|for|om|fra|eller|langs|ved|hos|gennem|mellem|uden)\b)'
not_keywords: >
  historie eventyr digt tekst artikel tale brev besked liste eksempel eksempler begreb begrebet idé idéer ideer rolle rollen person personer
  forskel forskellen beskrivelse forklaring svar spørgsmål spørgsmålet emne emnet situation måde måder tilgang slags ting gang grund detaljer
  stil sætning sætningen afsnit afsnittet fakta oplysninger oplysningerne information råd tips forslag hjælp baggrund angivelse stand form
  imorgen dagen ugen glad sent lært dialog vittighed anmeldelse skabelon opskrift åbningsscene vendinger analogier nogen noget sidst evigt hjemme derhjemme hinanden gode bedste givne
blanks: emne tema koncept problem ingrediens sprog x y z by aktivitet varighed målgruppe produkt navn tilbehør udstyr genre
overused: meget også men vigtigt derfor ofte fordi mere mange godt eller hvis være bare
keywords:
  any: eksempel enkel grund resultat ofte vigtigt praksis tydelig især typisk balance forskel nyttig konkret derfor
    afgørende sammenhæng faktisk naturligt overblik
  items: favorit enkel klassisk variation populær valg oplagt ideel værd nem original mulighed opdage perfekt
  steps: forbered enkel forsigtigt klar gradvist endelig minutter nem tjek begynd vigtigt tålmodighed resultat
  letter: taknemmelig snarest håber venligst mulighed glæder opmærksomhed forståelse gerne rådighed
  story: &told stilhed skygge pludselig lys hemmelighed minde morgen hvisken mærkelig hjerte rejse løfte smil fjern
    langsomt øjeblik drøm stemme håb
  verse: *told
  prose: øjeblik huske virkelig altid sammen sjælden stille enkel verden hjerte endelig særlig
reserved:
  explanation items: [Ofte, Normalt, Overordnet]
  steps: [Trin, Blok, Resten er øvelse.]
  story: [Kapitel, KAPITEL, Fortsættelse følger.]
  letter: [Med venlig hilsen.]
  advice steps: [Held og lykke!, God fornøjelse!, God arbejdslyst!, Pøj pøj!, Det kan betale sig.]
  sources: [Rigtig god læselyst!]
  explanation: [Giver det mening?, Er det tydeligt nok?, Stof til eftertanke., Værd at huske., Det var den korte udgave., Så enkelt er det.,
    Tak for spørgsmålet., Som hovedregel, Ved første øjekast, I bund og grund]
  personal: [Tiden vil vise det., Sagen er klar., Punktum., Så er det sagt., For at være ærlig, Med andre ord, Efter min mening]
before_title: |-
  (?ix)(?:
    fortæl(?:\ mig)?\ om | find\ på | giv\ mig | skriv | beskriv | skildr | forklar | fortæl | gennemgå | foreslå | lav | digt | del
  ),?\ (?=(?:en|et|den|det|de|nogle|hvordan|hvorfor|hvad)\ )
