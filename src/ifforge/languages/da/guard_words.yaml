grammar: >
  en et den det de denne dette disse min mit mine din dit dine sin sit sine hans hendes dens dets vores jeres deres
  jeg du han hun vi i mig dig sig ham hende os jer dem man der her som hvem hvad hvor hvornår hvordan hvorfor hvilken
  hvilket hvilke af til på ved for med fra om over under mellem gennem efter før mod uden hos ind ud op ned end at og
  eller men så hvis fordi mens når da selv også ikke er var være været bliver blev blive har havde have kan kunne vil
  ville skal skulle må bør får gør alle alt al nogle noget nogen hver hvert mere mest meget mange få kun jo nu lige
  anden andet andre samme
articles: en et denne disse min mit mine din dit dine sin sit sine vores
never_after_article: >
  en et den det de denne dette disse min mit mine din dit dine sin sit sine vores jeg du han hun vi på for med fra om
  at og men hvis er var har kan skal
hollow: >
  ok okay selvfølgelig naturligvis gerne klart fint hej tak venligst beklager undskyld håber hjælper hjælpe forstået
  nej noteret svar svaret tekst teksten ord ordet sætning sætninger afsnit linje linjer titel overskrift sektion del dele
  punkt punkter liste note efterskrift pladsholder fremhævet nøgleord fyld fyldtekst eksempel indhold ting intet bla
  osv lorem ipsum
  alfa beta gamma delta version indledning konklusion test værdi nøgle navn null json første tredje sidste næste
  nummer slut indsæt todo answer response text word words title item filler highlight placeholder name
fillers: >
  text answer response ok okay selvfølgelig naturligvis gerne klart forstået noteret svar svaret tekst test todo bla
  fyldtekst pladsholder
courtesies: hej tak venligst beklager undskyld håber hjælper hjælpe her fint
alternatives: eller mellem blandt
numerals: to tre fire fem seks syv otte ni ti
verdicts: "ja nej jo måske sandt falsk sand ingen"
other_language: >
  oversæt oversætte oversat oversættelse sprog sproget fremmedsprog engelsk engelske fransk tysk spansk italiensk
  portugisisk hollandsk svensk norsk finsk islandsk polsk russisk ukrainsk græsk tyrkisk arabisk hebraisk persisk
  hindi kinesisk japansk koreansk vietnamesisk thai latin
asks_for_little:
  - (?:med (?:et|ét|to|tre) (?:tillægsord|adjektiv|emoji)\w*|står for)
  - (?:navne?|kælenavn) til
  - (?:et andet ord for|med (?:kun )?(?:ét|et enkelt) ord)
  - (?:synonym|antonym|næste tal|ja eller nej|sandt eller falsk|hvad er jeg|udfyld det tomme felt)
asks_for_a_choice:
  - (?:^(?:vurd[eé]r|bedøm|angiv|undersøg|kontroll[eé]r) om)
  - (?:klassific[eé]r|kategoris[eé]r|verific[eé]r|hvorvidt|(?:sig|sig mig|fortæl mig|tjek|registrere?) om|hvilke[nt]|stemningen)
  - (?:vælg|udvælg|udtræk|uddrag|identific[eé]r|find|afgør|forudsig|bestem|cit[eé]r|kopi[eé]r|tæl|return[eé]r|output)
  - ^(?:\w+ ){1,6}(?:med|på) (?:to|tre|fire|fem|få|et par) (?:ord|tillægsord|adjektiver)
  - hvad står (?:\w+ ){1,3}for
  - (?:hvor (?:mange|meget|gammel|lang)|løs|beregn|udregn|omregn|konvert[eé]r|sort[eé]r|rang[eé]r|alfabetisk)
  - ^(?:hvem|hvornår|hvor|er (?:denne|dette)|hvad (?:hedder|er (?!(?:forskel|fordele|de[nt]? bedste|historien|meningen|formålet))))
  - (?:(?:besvar|svar på) (?:følgende )?spørgsmål\w*|(?:foreslå|giv|skriv|lav) (?:mig )?en (?:\w+ )?(?:titel|overskrift) til)
asks_for_a_correction:
  - (?:^ret|ret (?:\w*fejl\w*|sætningen|teksten|grammatikken|denne|følgende)|korrig[eé]r|korrekturlæs|erstat|fjern|anonymis[eé]r|bøj|sæt (?:komma|tegn)\w*)
  - (?:omskriv|omformul[eé]r|ændr|sæt|gør) (?:(?:denne|følgende) sætning|sætningen|til|i)
asks_for_a_shortening:
  - (?:opsumm[eé]r|sammenfat|forkort|forenkl|(?:skriv|lav|giv) (?:mig )?et (?:\w+ )?resum[eé]|gør (?:\w+ ){1,2}kortere)
asks_for_a_year:
  - hvilket år
lists_its_labels:
  - (?:klassific[eé]r|kategoris[eé]r) (?:\w+ ){0,6}som (?:\w+ ){1,8}eller
asks_for_a_copy:
  - ^(?:gentag|kopi[eé]r|afskriv)
asks_for_a_sign:
  - (?:\w*tegn|operator|emoji\w*|symbol\w*|json)
asks_for_a_courtesy:
  - (?:hils\w*|tak\w*|undskyld\w*|svarer|besvar|hvordan går|høflig\w*)
asks_for_a_translation:
  - (?:oversæt|oversætte|oversættelse|hvordan siger man)
asks_for_code:
  - (?:(?:skriv|lav|giv|implement[eé]r) (?:mig )?(?:en|et|noget) (?:\w+ )?\w*(?:funktion|program(?= (?:der|som|i))|script|kode|forespørgsel|kommando|formel))
  - (?:python|javascript|sql|bash|linux|git|terminal|html|css|regex|koden|hvilken kommando)
asks_for_items:
  - (?:liste|oplist|navne?|nævn|eksempler|hvilke|udtræk|rang[eé]r|sort[eé]r|tabel|kode|script|forespørgsel)
  - (?:hashtags|slogans?|giv mig|ingredienser|oversæt)
asks_for_prose:
  - (?:forklar|beskriv|opsumm[eé]r|uddyb|diskut[eé]r|argument[eé]r)
asks_for_a_phrase:
  - (?:konsekvenser\w*|udfordringer\w*|fordelene|ulemper\w*|din (?:mening|holdning)|på hvilken måde|fortæl (?:mig )?om)
  - (?:skriv|lav|udarbejd) (?:en|et|to|om)
  - forestil dig
  - (?:fordele|forskel(?:len|le)?|virkninger|trin|måder|metoder|råd|tips|id[eé]er)
  - (?:hvorfor|hvordan|omskriv)
genres:
  - (?:digt|haiku|sang|historie|essay|artikel|blogindlæg|e ?mail|brev|vittighed(?:er)?|gåde|en tale|dialog|cv)
  - (?:resum[eé]|reklame|rejseplan)
  - (?:rapport|anmeldelse|\w*opslag|guide|biografi|\w*beskrivelse)
at_hand:
  - (?:hvilke[nt]|denne|dette|disse|den|det|min|mit|følgende|(?:til|af|fra|her er|fået|har) e[nt])(?:[ ]\w+)?$
small_things:
  - (?:tonen|stemningen|følelsen)
  - (?:liste|\w*navne?|tabel|\w*kode|funktion|script|json|slogans?|motto|billedtekst|\w*titel|overskrift|emnelinje|etiket|knaptekst|søgning|kategori|hilsen|sætning|spørgsmål|ligning|udtryk|formel|regex|tal|dato|rim)
  - (?:hashtags?|emojis?|forkort\w+|akronym|initialer\w*|symbol\w*|hex\w*|genvej\w*|kalde[rs]?|hedder?|hvem)
asks_about_words:
  - (?:(?:et|ét|hvilket|første|sidste|manglende) ord|\w*bogstav(?:et)?|stav\w*|udtal(?:es|er)|modsatte?|flertal\w*|ental|\w*tid af|[dn][au]tid\w*|tillægsform|navnemåde|infinitiv|\w*bøj\w*)
  - (?:verb(?:um|et)|(?:udsagns|navne|tillægs|bi|sted|forholds|binde|kende)ord\w*|adjektiv|pronomen\w*|præposition\w*|anagram|vokal\w*|udfyld)
background:
  - jeg (?:skriver|arbejder på|læser|er ved at)
blanks:
  - ^(?:indsæt|skriv|tilføj|beskriv|forklar|udfyld|angiv|fortsæt|todo|pladsholder)
  - (?:her|udfyldes)$
  - ^(?:(?:din|dit|min|mit|første|andet) )*(?:svar|tekst|indhold|brødtekst|afsnit|detaljer|beskrivelse|forklaring)
refusals:
  - (?:jeg kan|kan jeg) (?:\w+ )?ikke (?:hjælpe (?:dig )?med|svare på|besvare|opfylde|efterkomme|udføre) (?:denne|den|din|dit|dette|det) (?:anmodning|forespørgsel|opgave|spørgsmål)
  - jeg må (?:\w+ )?(?:afslå|afvise) (?:denne|din) (?:anmodning|forespørgsel)
  - (?:imod|mod|i strid med) mine retningslinjer
excuses:
  - (?:jeg (?:kan|vil|må)|(?:kan|vil|må) jeg) (?:\w+ )?ikke (?:hjælpe|assistere|svare|besvare|give|levere|opfylde|efterkomme|skrive|udføre|generere|lave|gøre (?:det|dette)|gøre$)
  - ^(?:(?:beklager|nej|desværre|undskyld|men|det) )*(?:jeg kan|kan jeg) (?:desværre )?ikke$
  - (?:jeg er|er jeg) (?:\w+ )?(?:ikke i stand|ude af stand) til
  - jeg (?:må (?:\w+ )?(?:afslå|afvise)|nægter at (?:svare|hjælpe))
  - (?:jeg har|har jeg) (?:\w+ )?ikke (?:adgang til|mulighed for at (?:hjælpe|svare)|nok information)
  - ^(?:\w+ ){0,5}(?:jeg (?:ved|forstår|aner)|(?:ved|forstår|aner) jeg) (?:\w+ )?ikke(?:$| (?:svaret|hvad du|hvordan jeg (?:skal|kan) (?:svare|hjælpe)|(?:dit )?spørgsmål\w*|desværre))
  - som (?:en )?(?:ai|kunstig intelligens|sprogmodel) (?:kan|er) jeg (?:\w+ )?ikke
  - ^(?:\w+ ){0,5}kan du (?:venligst )?(?:præcisere|omformulere)
  - ikke noget jeg (?:kan|har mulighed)
  - uden for mine (?:evner|muligheder)
# A model that talks about itself. Such an answer is never taught.
disclaimers:
  - som (?:en )?(?:\w+ )?(?:ai|kunstig intelligens|sprogmodel)
  - jeg er designet til
declining:
  - (?:afsl[aå]|afvis|afbud|undskyld|beklag)\w*
  - (?:(?:sige?r?|takker?) nej|autosvar|(?:jeg|du) ikke kan)
