# The keys and the way to write a phrase are explained in ../en/task_words.yaml.

words:
  number: zwei drei vier fünf sechs sieben acht neun zehn zwölf fünfzehn zwanzig dreißig fünfzig hundert
  before_command: bitte und dann nun jetzt auch
  uncounted: sie du mir uns sich dir bitte ein eine einen sehr und meinem meiner ihrem ihrer
  write: schreib* verfass* erstell* erzeug* generier* entwirf entwerfe* formulier* dichte dichten texte reime widme erfind* erzähl*
    gib geben mach mache machen schlag* denk denke entwickl* entwickel* implementier* brauche möchte finde sammle halte setze stelle stellen finden sammeln halten denken überleg*
    können könnten kannst könntest
  unit: wort wörter wörtern worten satz sätze sätzen zeile zeilen vers verse versen absatz absätze absätzen zeichen strophen seite
    seiten silben
  tongue: englisch* französisch* spanisch* italienisch* portugiesisch* dänisch* japanisch* chinesisch* russisch* arabisch*
    niederländisch* schwedisch* koreanisch* polnisch* türkisch* griechisch* hindi latein plattdeutsch bairisch schweizerdeutsch morsecode
    persisch* ungarisch* finnisch* norwegisch* vietnamesisch* thai* bulgarisch* tamil* urdu suaheli swahili bengali* punjabi marathi
    kannada telugu gujarati nepali*
  text: satz sätze text absatz abschnitt passage wort wörter nachricht mitteilung anzeige mail code liste dokument artikel notizen
    geschichte gedanken amtssatz aussage

genres:
  code: >
    <write> .. funktion|skript|abfrage|regex|algorithmus|makro, <write> .. regulären ausdruck, <write> .. ein programm $,
    <write> .. python|javascript|java|sql|bash|html|css|php|xml, <write> .. code, diesen|folgenden|diesem|folgendem code
  translation: übersetze, übersetz, übersetzen, übersetzung von|des|dieses, wie sagt man, was heißt .. auf
  closed: >
    ^klassifizier*, ^kategorisier*, wahr|richtig oder falsch, ja oder nein, multiple choice, lückentext, ^fülle|füllen .. lücke|lücken,
    ^berechne*, ^rechne*, ^löse|lösen, ^extrahier*, ^sortier*, ^ordne|ordnen, ^sag|sage|entscheide|prüfe|bestimme .. $ ob, ^wie viele|alt|hoch|weit,
    welchem|welches jahr, hauptstadt von, ^wann wurde|war|starb|begann|endete, ^wer schrieb|malte|erfand|gewann|entdeckte, nächste zahl,
    synonym*, antonym*, ^buchstabier*, welche|welcher|welches der|dieser|von, ^wie heißt|lautet,
    positiv oder negativ, ^wie schnell|schwer|groß|lang ist|war, anderes wort für, gegenteil von, ^vereinfache .. term|bruch,
    ^wer hat|ist .. erste|ersten, name des|der, wie hoch|groß|alt|schwer, ^wenn a|x, was bin ich, was war das .. ergebnis, welche farbe, ^wo liegt|ist|befindet,
    ^mitteilen $ wann, fahrplan|abfahrtszeit*|uhrzeit
  edit: >
    ^korrigier*, ^berichtig*, ^ersetze*, ^lektorier*, ^bearbeite*, ^konjugier*, rechtschreibfehler, grammatikfehler, grammatisch*, grammatikalisch*, ^verbesser* .. folgenden|diesen, satz|sätze beenden|ergänzen|vervollständigen,
    ^ändere|ändern|wandle|wandeln, ^vervollständig* .. satz, ein .. sudoku|kreuzworträtsel, ^erstell*|entwirf|mach|mache .. tabelle|diagramm,
    ins passiv|aktiv|präteritum|perfekt|futur, indirekte rede, in den plural|singular|konjunktiv
  rewrite: >
    ^fasse|fassen|kürze|kürzen|paraphrasier*|formuliere|formulieren|vereinfach*|gestalte .. diese|diesen|dieses|folgende|folgenden,
    ^schreib* .. diesen|folgenden <text>, ^mach aus diesen|diesem|dieser, ^erkläre diesen <text>, kernaussage de*,
    zusammenfassung de* folgenden, tldr, tl dr, umschreiben, umzuschreiben, umformulieren, umzuformulieren, stil|ton|weise|art um $, ^formuliere|formulieren .. antwort|aussage so, sie dies auf|in, ^erweiter* .. folgende*,
    sie ihn|es .. gestalten|machen
  verse: >
    <write> .. *gedicht|*gedichte|haiku*|sonett*|limerick*|*lied|liedtext*|*song|songs|songtext*|rap|ballade|ode|verse|akrostichon|refrain, ^dichte, ^reime, ^singe,
    *es gedicht, rap stil, in versen|reimen, ein paar verse, form eines gedichts|liedes|lieds, als gedicht|lied|rap, gedichtform
  short: >
    <write> .. slogan|werbespruch|motto|schlagzeile|*witz|*witze|wortspiel|rätsel|sprichwort|metapher|tweet|spitznamen|inschrift|kompliment|ausrede,
    <write> .. ein|eine|einen .. namen|titel|satz|frage|wort|überschrift, in einem satz|wort, einzigen|einziges satz|wort,
    # namen|titel|wörter, # *e|*en namen, liste mit|von .. namen
  letter: >
    eine .. e mail, <write> .. *brief|*mail|einladung|nachricht|postkarte|*lebenslauf|aushang|reklamation|beschwerde|entschuldigung|bewerbung|anschreiben|kündigung,
    ^schreib* an|meiner|meinem, ^antworte auf, ^lade|laden, ^entschuldige, ^bedanke, ^gratulier*, ^beantrag*, ^erinnere, ^teile .. mit,
    ^sage eine einladung, per e mail, schriftlich, ein zeugnis
  story: >
    <write> .. *geschichte|erzählung|märchen|fabel|sage|legende|szene|dialog|gespräch|drehbuch|*eintrag|monolog|*krimi,
    *e|*en geschichte über|darüber|für, ^beginne einen roman, ^erzähle $ wie, aus der sicht, ^stell dir vor $ mozart|ein|eine|der|die, miteinander streiten
  steps: >
    *rezept, rezepte $, schritt für schritt, schritte zum|zur|für|sind, liste mit anweisungen, ^plane|planen|organisiere, reiseplan, reiseroute, *anleitung,
    <write> .. *plan|konzept|routine|*menü|*training|budget|checkliste|gliederung|*tour, zu organisieren, ^bring mir bei,
    wie man .. kocht|backt|installiert|baut|wechselt|entlüftet, wie gelingen|gelingt, wie koche|backe|installiere|baue|mache ich
  items: >
    ^liste|listen|zähle|zählen, <write> .. *liste, brainstorming, ^nenne|nenn|nennen, ^empfiehl mir serien|bücher|filme|lieder|spiele, ^empfiehl|gib|geben .. #|einige|mehrere, *ideen, tipps, anregungen,
    <write> .. beispiele|vorschläge|möglichkeiten|namen|fragen|spiele|themen|unternehmungen|verwendungen, vor und nachteile,
    welche bücher|filme|übungen|lebensmittel|spiele|pflanzen, suche wege
  explanation: >
    <write> .. essay|*aufsatz|*bericht|*artikel|analyse|arbeit|vorschlag|*antrag|zusammenfassung|rubrik|dokument, ^beweise|beweisen, ^erklär*, ^erläuter*, ^warum|wieso|weshalb, ^vergleich*, ^analysier*, ^erörter*, ^diskutier*, ^definier*, definition von, ^deute, ^beurteile,
    ^widerlege, ^veranschauliche, ^berate, ^empfiehl, ^zeig, ^bring, ^berichte, ^erzähl mir, ^fasse|fassen, ^beschreib* $ wie|warum,
    ^beschreib* .. bedeutung|auswirkungen|ablauf|rolle|unterschied|merkmale|vorteile|weg|beruf, einander gegenüber

topics:
  question: ^wie, ^was, ^welche*
  pointer: folgende*, gegebene*, unten, dies $, diese|diesen|dieser|dieses|diesem <text>
  persona: >
    als ob|wären|wärst|würden sie|du, aus der perspektive, ^du bist|führst|betreibst|moderierst|arbeitest, ^sie sind, ^stell dir vor $ du, ^stellen sie sich vor $ sie, rolle des|der|eines|einer $, rollenspiel,
    ^sprich|antworte|agiere als, ^spiel|spiele, ^sei ein|eine|mein|meine, ^als ein|eine, ^versetz*, ^tu so
  no_persona: du erhältst|bekommst
  personal: >
    mein .. profil, deine|deiner meinung|ansicht|erfahrung|pläne, dein leben|lieblings*, was denkst|meinst|hältst du, wenn du .. könntest|wärst, ich form, *rede,
    grußwort, plädoyer, kritik über, leserbrief, glosse, tagebuch*, ^denk über
  advice: soll|sollte|kann ich, ^wie .. ich, rat, rätst, ratschläge, tipps, hilf mir, was hilft, ^empfiehl, ^berate, ^schlage, am besten
  comparison: vergleich*, unterschied*, unterscheiden, gegenüber, vor und nachteile, vorteile, besser zu
  listed: ^liste|listen|zähle, eine|einer *liste, listenform, rubrik, bewertungsskala, *quiz, pitch deck, lebenslauf, brainstorming, umfrage, fragebogen
  brief: kurz, kurze*, knapp*, prägnant*, in wenigen|paar worten, definition, ^definier*, postkarte, kleinanzeige, ^gratulier*, aushang
  detailed: >
    ausführlich*, detail*, gründlich*, umfassend*, *aufsatz, essay, *artikel, *bericht, *wöchentlich*, einwöchig*, *tägige|*tägigen, eine woche, # tage|wochen,
    lange|langen|langes, wissenschaftliche arbeit, forschungs*, pitch deck, lebenslauf, reiseplan, blogbeitrag, jeden tag
  formal: >
    formell*, förmlich*, offiziell*, arbeitgeber*, vermieter*, kündigung, anschreiben, zeugnis, reklamation, beschwerde, *vertrag, rechtlich*,
    stellenanzeige, gehalt, professor*, bewerbung, ^beantrag*, kunden, kundin, amtssatz, einem angebot, eines gastes,
    protokoll, chef, lebenslauf, akademisch*, wissenschaftlich*, forschungs*, professionell*, gekündigt, linkedin, *audit
  grave: >
    tod, todes*, gestorben, sterben, beerdigung, trauer*, beileid*, suizid*, *krebs, ertrunken, starb, sklaverei, behinderung, überschwemmung, depress*, missbrauch*, mobbing, krieg, kriege*, kriegs*, *krieg|*kriegs|*krieges, symptome, völkermord, trennung,
    traurig*, krankheit*, notfall, holocaust, hitler, nationalsozial*, rassis*, tragisch*, tragödie, weimarer, pflegt
  technical: >
    python, javascript, java, sql, linux, git, bash, api, code, programmier*, syntax, algorithm*, theorem, beweis*, gleichung*, formel, formeln, html, css,
    datenbank*, regex, tabellenkalkul*
  programming: >
    python, javascript, java, sql, linux, git, bash, programmier*, syntax, algorithm*, html, css, datenbank*, regex, tabellenkalkul*, rekursion, kommandozeile
  numeric: mathe*, berechn*, kalkulier*, gleichung*, budget, haushaltsbuch, wie viel|viele, prozent*, wahrscheinlich*, dreisatz, zinseszins
  money: >
    budget, preis, preise, kosten, günstig*, billig*, geld, *geld, erspartes, bauspar*, verkauf*, kauf, kaufen, miete, mieten, investier*, kredit*, hypothek,
    rechnung, stromrechnung, erstattung, geschenk*, erbe, gehalt, haushaltsbuch, kleinanzeige, zinseszins
  statistics: >
    statisti*, inflation, zins*, wirtschaft*, arbeitslos*, bevölkerung, klima*, emission*, energie*, steuer, steuern, rabatt, ernährung, recycl*,
    impf*, wahlen, solar*, armut, rente, mieten, fachkräfte*, gletscher, wärmepumpe, tempolimit
  history: >
    geschichte der|des|von, historisch*, wer war, was war, erfunden, erfindungen, entdeckt, revolution, jahrhundert*, ursprung, gegründet, filme, romane,
    epoche, berliner mauer, republik, hanse, römer, buchdruck
  dated: protokoll, einladung, ^lade, besprechung, termin, frist, kündigung, ^kündige .. an, aushang, hochzeit, plakat, flyer, reklamation, tagebuch*, verschoben, offene rechnung, eröffnung, zeitungsmeldung
  timed: einladung, ^lade, besprechung, termin, zeitplan, stundenplan, reiseplan, tagesordnung, tagesablauf, ^plane|organisiere .. *tag|feier|wochenende, plakat, flyer, aushang, eröffnung, ^wirb
  contact: einladung, ^lade, werbung, *anzeige, plakat, flyer, anschreiben, reklamation, lebenslauf, pressemitteilung, aufruf, aushang, ^wirb, eröffnung, einem angebot, webseite
  template: vorlage, *anzeige, plakat, flyer, aushang, pressemitteilung, aufruf, ^gratulier*, ^bedanke, ^lade, ^wirb, eröffnung
  sources: quellen, quelle, literatur, webseiten, tutorial*, online*, lernen, lernmethoden, apps, software, dokumentation, bücher, kurse

stated:
  familiar: >
    du, dir, dich, dein*, ^schreibe|schreib|erkläre|erklär|beschreibe|erstelle|verfasse|nenne|gib|mach|erzähl|erzähle|hilf|sag|zeig|fasse|denke
  # A "sie" that means "they" does no harm in a task that addresses nobody.
  polite: '*en sie, *ern sie, *eln sie, sind|seien sie, ^sie sind|haben|müssen|können|sollen|arbeiten, dass|wie|ob|für|bevor sie, ihnen, ihre|ihrer antwort|hilfe|meinung'
  plural: euch, euer, eure*, könnt|könntet|habt|seid|würdet|wisst|kennt ihr, ^schreibt|erklärt|gebt|nennt|helft|erzählt mir|uns|ein|eine|einen
  sized: >
    # <unit>, # oder|bis # <unit>, einzigen|einziges <unit>, in einem satz|absatz|wort, <write> .. einen .. satz|absatz, haiku*, limerick*, sonett, tweet, *zeiler, *zeilige*, kurze sätze,
    wortzahl, wortlimit, # minuten rede|vortrag, jeder|jeden|jede satz|absatz|zeile
  enumerated: >
    liste|listen|nenne|nennen|gib|geben|schlage|schreibe|schreiben|empfiehl|erkläre|beschreibe|finde|erstelle|erstellen|zähle|mindestens .. #, genau #,
    # .. tipps|ideen|möglichkeiten|gründe|schritte|beispiele|dinge|fakten|punkte|fragen|vorschläge|ratschläge|filme|bücher|namen|witze|gedichte
  formatted: >
    aufzählungs*, stichpunkt*, eine|einer tabelle, json, xml, yaml, csv, markdown, format, formatier*, nummeriert*, getrennt durch, überschriften,
    abschnitte*, fett gedruckt*, fettdruck, kursiv*, pro zeile, reiner|reinem text, dialog, gespräch zwischen, keine listen, codeblock, drehbuch,
    fließtext, fragebogen, listenform, form einer liste|qa, br, pitch deck, lebenslauf, die schlüssel
  ruled: >
    kleinbuchstaben, großbuchstaben, kleingeschrieben, großgeschrieben, komma|kommas|kommata, satzzeichen, ausrufezeichen, fragezeichen, das|dem wort, die|diese wörter,
    den|der buchstabe*, die zeile, mit dem titel, lebenslauf, beginnen sie mit, zeichensetzung*, schlüsselw*, ohne .. zu verwenden|nennen|erwähnen, verwende|verwenden .. keine|nicht, beginne|beginnen|ende|enden|beende mit,
    mit .. beginnt|endet, emoji*, hashtag*, ersten|zweiten|dritten person, postskriptum, p s, anführungszeichen, akrostichon, alliteration*,
    keine ziffern|zahlen, platzhalter*, einen titel, wiederhole die frage|anfrage
  foreign: auf|ins|in .. <tongue>, <tongue> gedicht|namen|lied|sprache|haiku, im .. dialekt, anderen|andere sprache
  dictated: >
    ^lass uns .. spielen, antworte|antworten .. nur|ausschließlich, ^antworte mit, sonst nichts, nur die|den zahl|antwort|buchstaben|namen, ja oder nein,
    wahr|richtig oder falsch, positiv oder negativ

# A capital after an article, a preposition or an adjective. A genitive is left out, as nobody would ask for that form.
noun: '(?<!\bdes)(?<!\beines)(?<!\bmeines)(?<=[a-zäöüß]) ([A-ZÄÖÜ][a-zäöüß]{3,19})(?![\w-])(?<!ern)(?<![egkt]s)(?! [A-ZÄÖÜ])'
subject: '\b(?:über|zwischen|Thema|[Ww]arum|[Ww]as (?:ist|sind)|(?:Beschreib|Vergleich|Analysier|Definier)(?:e|en Sie)|funktioniert|entsteh(?:t|en)) (?:[a-zäöüß]+ ){0,3}([A-ZÄÖÜ][a-zäöüß]{3,19})(?![\w-])(?<!ern)(?! [A-ZÄÖÜ]| (?:de[rs]|eine[rs]|von) )'
not_keywords: >
  geschichte kurzgeschichte märchen gedicht aufsatz artikel rede tischrede brief nachricht liste beispiel beispiele begriff idee ideen rolle
  figur bedeutung unterschied beschreibung erklärung zusammenfassung antwort frage fragen thema themen situation weise teil ding dinge zeit
  grund stil worte worten wörter satz absatz informationen tipps person menschen leute schritt schritte meinung sicht fall folgen aufgaben
  vorteile nachteile fehler rezept plan konzept dialog kritik glosse leserbrief aushang anzeige haiku limerick verse refrain ballade fabel
  sage postkarte grußwort plädoyer aufruf anschreiben wege weg griff gefühl verwendungen vorschläge anregungen behauptung sprichwort
  redewendung geheimnis wert spuren kurzkrimi tagebucheintrag produkttext zeitungsmeldung schlaflied lied anfänger wahl ihre ihrer ihren ihnen
  tabelle checkliste essay tweet rätsel lösung namen sätzen tage jahr reiseplan protokoll merkmale ursachen handlung produktbeschreibung bitte
  zeile vorlage rubrik vorschlag blogbeitrag beitrag rezension lebenslauf arbeit form bereich zusammenhang perspektive gruppe anweisungen
  komponenten empfehlung empfehlungen möglichkeiten handlung parodie witz witze pitch werbetext anzeigentext liedtext dokument bewertung
  erklärungen überlegungen auswirkungen gründe hilfe name zielgruppe sprache vorgang titel nachrichtenartikel stil reihe anzeichen
  typen personen fakten mann boden neuigkeiten erlebnis problem unternehmungen
blanks: thema einfügen dein ihr name produkt begriff problem zutat sprache x y z stadt aktivität dauer hier
overused: sehr auch aber oder kann mit für sich
keywords:
  any: Beispiel einfach oft wichtig deutlich besonders entscheidend tatsächlich außerdem deshalb jedoch möglich
  items: einfach Beispiel besonders ideal leicht möglich praktisch oft konkret passend
  steps: zuerst danach anschließend einfach schließlich wichtig Zeit genug Tipp Vorbereitung
  letter: bald gern besonders möglich Zeit Erfahrung wichtig außerdem
  story: Stille plötzlich Licht Erinnerung Morgen seltsam Herz Lächeln Mut langsam Augenblick Stimme Hoffnung endlich leise
  verse: Herz Zeit Welt Nacht immer Leben Tag Weg wieder Glück
  prose: wirklich immer gemeinsam einfach Welt endlich besonders Zeit heute Alltag
reserved:
  steps items explanation: [Punkt, Block, Thema]
  explanation items: [Oft, Manchmal, Meistens]
  history: [Heute]
  story: [Kapitel, KAPITEL, Fortsetzung folgt., So ist das Leben.]
  letter: [Herzliche Grüße!, Bis bald!, Alles Gute!, Einen schönen Tag noch!, Eine gute Woche!]
  advice steps: [Bis zum nächsten Mal!, Das ist vorerst alles., Viel Erfolg!, Gutes Gelingen!, Der Rest ist Übung., An die Arbeit!, Viel Spaß dabei!]
  explanation: ["Ist das verständlich?", Stoff zum Nachdenken., Das sollte man sich merken., Das war die Kurzfassung., So einfach ist das.,
    Danke für die Frage., Das ist das Wichtigste., Damit wäre das geklärt., Einfach ausgedrückt, Auf den ersten Blick, Ganz allgemein,
    Im Grunde, Grob gesagt, Genau genommen, Mit einfachen Worten, Bei näherem Hinsehen, Im Großen und Ganzen, Kurz gesagt, Alles in allem]
  explanation items steps: ["Kann ich sonst noch helfen?", Hoffentlich hilft das weiter., "Gibt es noch Fragen?", "War das hilfreich?",
    Hier endet die Antwort., "Fehlt noch etwas?", "Soll ich weitermachen?", Rückfragen sind willkommen., Dem ist nichts hinzuzufügen.,
    So viel dazu., Kurz und knapp, In aller Kürze, Ohne Umschweife, Zum Einstieg]
  personal: ["Was meinst du?", Meiner Ansicht nach, Die Zeit wird es zeigen., Dabei belasse ich es., Nicht mehr und nicht weniger., "Was will man mehr?",
    Offen gestanden, Ehrlich gesagt, Nach einigem Überlegen, Mehr gibt es nicht zu sagen., Schluss für heute.]
# Patterns and what replaces them, in this order, to turn our wording from "du" to "Sie". With its capital, an order
# opens a sentence: elsewhere that is a noun, as in "2 Teile".
polite:
  - ['(^|\. )(Antwort|Schreib|Verwend|Beginn|Variier|Acht|Bau|Vermeid|Verzicht|Formulier|Wend|Setz|Füg|Nenn|Erwähn|Ergänz|Stell|Erstell|Führ|Heb|Markier|Beton|Teil|Trenn|Nutz|Start|Wiederhol|Beend|Schließ|Umschließ|Formatier|Wähl|Halt|Beacht|Überarbeit|Peil|Lass|Bring|Fang|Pass|Kopier|Ordn)e?\b(?! (?:des|der)\b)', '\1\2en Sie']
  - ['\b(antwort|beantwort|schreib|verwend|beginn|setz|nutz|reih|erwähn|halt|behalt|wiederhol|trenn|füg|beend|schließ)e\b', '\1en Sie']
  - ['\bschreib\b', 'schreiben Sie']
  - ['\b(Glieder|Liefer|Nummerier|[Ww]echsel)e\b', '\1n Sie']
  - ['\b([Gg])ib\b', '\1eben Sie']
  - ['^Sprich\b', 'Sprechen Sie']
  - ['\bdu darfst\b', 'Sie dürfen']
  - ['\bdu antwortest\b', 'Sie antworten']
  - ['\bdu schreibst\b', 'Sie schreiben']
  - ['\bdu (\{n\|ihn\|sie\} zwischen Sternchen) setzt\b', 'Sie \1 setzen']
  - ['\bdich\b', 'sich']
  - ['\b[Dd]ein(e[mnrs]?)? (?=\w)', 'Ihr\1 ']
# The same from "du" to "ihr".
plural:
  - ['(^|\. )(Antwort|Verwend|Acht|Vermeid|Verzicht|Wend|Start|Beend|Halt|Beacht|Überarbeit|Ordn)e\b(?! (?:des|der)\b)', '\1\2et']
  - ['(^|\. )(Schreib|Beginn|Variier|Bau|Formulier|Setz|Füg|Nenn|Erwähn|Ergänz|Stell|Erstell|Führ|Heb|Markier|Beton|Teil|Trenn|Nutz|Wiederhol|Schließ|Umschließ|Formatier|Wähl|Peil|Lass|Bring|Fang|Pass|Kopier|Glieder|Liefer|Nummerier|Wechsel)e?\b(?! (?:des|der)\b)', '\1\2t']
  - ['\b(antwort|beantwort|verwend|halt|behalt|beend)e\b', '\1et']
  - ['\b(schreib|beginn|setz|nutz|reih|erwähn|wiederhol|trenn|füg|schließ|wechsel)e?\b', '\1t']
  - ['\b([Gg])ib\b', '\1ebt']
  - ['^Sprich\b', 'Sprecht']
  - ['\bdu darfst\b', 'ihr dürft']
  - ['\bdu (antworte|schreib)st\b', 'ihr \1t']
  - ['\bdu (?=\{n\|ihn)', 'ihr ']
  - ['\bdich\b', 'euch']
  - ['\bdein(e[mnrs]?) (?=\w)', 'eur\1 ']
  - ['\bDein(e[mnrs]?) ', 'Eur\1 ']
  - ['\bDein ', 'Euer ']
before_title: |-
  (?ix)(?:
    schreib | verfass | beschreib | schilder | erklär | erläuter | erzähl | erfind | dicht | entwirf | entwickl | formulier
  )e?(?:\ mir)?,?\ (?=(?:eine?|die|das|wie|warum|was)\ )
