# The keys are explained in ../en/grammar.yaml.

abbreviations: f.eks fx bl.a dvs d.v.s hr frk dr prof skt sct ca evt pga iflg jf jvf inkl ekskl hhv vedr ang ift ifm
  mht mhp pr vs kl nr tlf p.s p.p.s
number_abbreviations: s kap fig stk d pkt bd maks max min tab jan feb mar apr jun jul aug sep sept okt nov dec man tir
  ons tor fre lør søn
closing_abbreviations: osv o.s.v m.m mm m.fl mfl m.v mv o.l o.lign etc kr mio mia pct stk spsk tsk f.kr e.kr f.v.t
  e.v.t årh alm adm afd att dir eks el ell gl sek tdl vha jan feb apr aug sep sept okt nov dec maks mdr th tv cand
  min ml
dotted_ordinals: true

quotation_pairs: ["»«", "„“", "””"]
fixed_answers: ["Mit svar er ja.", "Mit svar er nej.", "Mit svar er måske."]

first_person: jeg mig min mit mine vi os vores vor vort vore
second_person: du dig din dit dine jer jeres
not_pronouns: '\d ?min\b|\bmin\. ?\d'

own_ids: danish

time_pattern: '(?<![\d:])(?:[01]?\d|2[0-3]):[0-5]\d(?!\d)'
phone_pattern: '(?<![\d+])(?:\+45 ?)?[2-9]\d(?: ?\d\d){3}(?!\d)'

# Languages too close for the detector, words that only they spell so, and words that only Danish does;
# then regular expressions for more such words.
neighbours: [no, nn]
neighbour_words: >
  å av opp ut uten inn etter etterpå hva mye noe noen meg deg seg dere oss ble blitt bli blir gjør gjøre
  hadde litt mer veldig kanskje alltid aldri sånn slik mellom gjennom igjen tilbake ennå enn nei hjelp hjelpe viktig
  viktige viktigste bruk bruke bruker brukes kjøpe kjøpte kjøre kjører vann mat bok boken bøker uke uka uken
  sier si gi gir ta tar fikk gikk fått vært høy høyt liten lite mitt ditt sitt våre vårt annen annet skjer
  trenger finnes finne fortsatt gjerne kveld kvelden penger spørsmål språk løpet sto mot vet nytt
  utenfor innen utvikling informasjon mulig muligheter forskjellige hverandre venn venner jente gutt
  lese leser legge sette setter vanlig begynne begynte blant sju tjue ein eit ikkje kva
  frå mykje berre korleis kvar leker leke ute hage hagen barna sjø sjøen hit noko nokon dei vere
neighbour_letters: 'sjon|øy|[^t]het(?:en|er|ene)?$|[gk]j[øe]'
telltale_letters: 'tion|øj|.hed(?:en|er|erne)?$'
telltale_words: >
  af op ud uden ind efter bagefter hvad noget nogen nogle mig dig sig jer os nu blev blevet blive bliver gør gøre
  havde lidt mere måske altid aldrig sådan mellem gennem igen tilbage endnu end nej hjælp hjælpe vigtig vigtigt vigtige
  brug bruge bruger bruges købe købte køre kører vand mad bog bogen bøger uge ugen siger sige giv give giver tage tager
  fik gik fået været høj højt mit dit sit vores anden andet sker findes finde gerne penge spørgsmål sprog løbet mod
  udvikling muligt muligheder forskellige hinanden læse læser lægge sætte hvornår hende hendes vælge række

stopwords: >
  af aldrig alle allerede alt altid anden andet andre at bagefter bare bedre bedst bedste begge beskriv beskrive blandt
  blev blevet blive bliver brug bruge bruger bruges burde bør både da de dem den denne dens der derefter deres derfor
  det dets dette dig din dine disse dit dog du efter eksempel eksempler eller ellers en end endnu er et fem fik find
  finde findes fire flere fleste for foran fordi foreslå forklar forklare forskellige fortæl fortælle fra frem følgende
  før først første få får fået gang gange gennem gerne giv give giver gjorde gode godt gør gøre går ham han hans har
  havde have hedder hele helt hende hendes her hinanden hjælp hjælpe hos hun hvad hvem hver hvert hvilke hvilken hvilket
  hvis hvor hvordan hvorfor hvornår i ifølge igen ikke imod ind inden ingen intet ja jeg jer jeres kan kom komme kommer
  kort korte kun kunne lang lav lave laver lidt lige lille liste man mange med meget mellem men mens mere mest mig min
  mindre mindst mine mit mod muligt må måde måske ned nej nemlig noget nogen nogle nu når næste næsten ofte og også om
  omkring op ord os over på samme sammen samt selv selvom siden sig sige siger sin sine sit skal skriv skrive skulle som
  spørgsmål stadig svar sætning sætninger så sådan tage tager til tilbage ting to tre ud uden under var ved venligst vi
  vil ville virkelig vores være været
