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
  nummer slut answer response text word words title item filler highlight placeholder name
numerals: to tre fire fem seks syv otte ni ti
verdicts: "ja nej jo måske sandt falsk"
other_language: >
  oversæt oversætte oversat oversættelse sprog sproget fremmedsprog engelsk engelske fransk tysk spansk italiensk
  portugisisk hollandsk svensk norsk finsk islandsk polsk russisk ukrainsk græsk tyrkisk arabisk hebraisk persisk
  hindi kinesisk japansk koreansk vietnamesisk thai latin
asks_for_little:
  - (?:navne?|kælenavn) til
  - (?:et andet ord for|med (?:kun )?(?:ét|et enkelt) ord)
  - (?:synonym|antonym|næste tal|ja eller nej|sandt eller falsk|hvad er jeg|udfyld det tomme felt)
asks_for_a_choice:
  - (?:klassific[eé]r|hvorvidt|(?:sig|sig mig|fortæl mig|afgør|forudsig|identific[eé]r) om|hvilken? af|vælg de[nt])
  - (?:hvor mange|hvilket år|løs|beregn|udregn|konvert[eé]r|sort[eé]r|største tal|mindste tal)
asks_for_items:
  - (?:liste|oplist|navne?|nævn|eksempler|hvilke|udtræk|rang[eé]r|sort[eé]r|tabel|kode|script|forespørgsel)
  - (?:hashtags|slogans?|giv mig|ingredienser|oversæt)
asks_for_prose:
  - (?:skriv|lav|udarbejd) (?:en|et|to|om)(?! (?:\w+ ){0,2}(?:liste|navne?|tabel|kode|funktion|script|json))
  - (?:fordele|forskel(?:len|le)?|virkninger|trin|måder|metoder|råd|tips|id[eé]er)
  - (?:forestil dig|forklar|beskriv|opsumm[eé]r|omskriv|uddyb|hvorfor|hvordan)
  - (?:digt|haiku|sang|historie|essay|artikel|blogindlæg|e ?mail|brev|vittighed|gåde|en tale|dialog|cv)
  - (?:resum[eé]|reklame|rejseplan)
blanks:
  - ^(?:indsæt|skriv|tilføj|beskriv|forklar|udfyld|angiv|fortsæt|todo|pladsholder)
  - (?:her|udfyldes)$
  - ^(?:(?:din|dit|min|mit|første|andet) )*(?:svar|tekst|indhold|brødtekst|afsnit|detaljer|beskrivelse|forklaring)
refusals:
  - (?:jeg kan|kan jeg) (?:\w+ )?ikke (?:hjælpe|svare|besvare|give|levere|opfylde|efterkomme|skrive|udføre|gøre)
  - (?:jeg er|er jeg) (?:\w+ )?(?:ikke i stand|ude af stand) til
  - jeg må (?:\w+ )?afslå
  - (?:jeg (?:ved|forstår)|(?:ved|forstår) jeg) (?:\w+ )?ikke
  - som (?:en )?(?:ai|kunstig intelligens|sprogmodel)
  - kan du (?:venligst )?(?:præcisere|omformulere)
  - ikke noget jeg (?:kan|har mulighed)
  - uden for mine (?:evner|muligheder)
