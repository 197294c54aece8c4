# Shown to small rewriters. Every call pays for these, so they are few and short.
first_turn:
  - task: Forklar, hvorfor havet er salt.
    rules: [Brug ingen kommaer., Dit svar skal være på mindst 40 ord.]
    request: Forklar, hvorfor havet er salt. Brug mindst 40 ord, og undgå kommaer.
  - task: Foreslå et navn til et bageri.
    rules: [Medtag ordet "skorpe".]
    rules_first: true
    request: Husk at medtage ordet "skorpe". Foreslå et navn til et bageri.
  - task: Hvordan finder bier blomster?
    rules: [Skriv kun med små bogstaver., Afslut med sætningen "Det var det."]
    request: Hvordan finder bier blomster? Skriv venligst kun med små bogstaver, og afslut med sætningen "Det var det."
  - task: Skriv en hilsen til en ny nabo.
    rules: [Giv præcis 3 punkter i punktform., Brug ikke ordet "hus".]
    rules_first: true
    request: "Med præcis 3 punkter i punktform og uden ordet \"hus\": Skriv en hilsen til en ny nabo."
  - task: Beskriv et nattog.
    rules: [Brug færre end 5 sætninger., 'Tilføj et efterskrift, der starter med "P.S."']
    keep: Brug færre end 5 sætninger.
    request: Beskriv et nattog på færre end 5 sætninger. Jeg vil også gerne have et efterskrift, der starter med "P.S."
later_turn:
  - rules: [Brug ingen kommaer.]
    request: Skriv det nu igen uden kommaer, og overhold de tidligere regler.
  - rules: [Medtag ordet "havn".]
    request: Tak. Samme regler som før, men medtag også ordet "havn".
  - rules: [Brug færre end 5 sætninger.]
    keep: Brug færre end 5 sætninger.
    request: Kan du omskrive det til færre end 5 sætninger? De tidligere krav gælder stadig.
