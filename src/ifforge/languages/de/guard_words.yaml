# The keys are explained in ../en/guard_words.yaml. Words are compared case-folded, so ß is written ss.
grammar: >
  der die das den dem des ein eine einen einem einer eines dieser diese dieses diesen diesem mein meine meinen dein deine
  sein seine seinen seiner ihr ihre ihren ihrer unser unsere ich du er sie es wir man mich dich sich mir dir ihm ihn uns
  euch ihnen wer was wo wann warum wie welche welcher welches da hier dort von vom zu zum zur in im ins an am auf aus bei
  beim mit nach für ohne um über unter vor hinter zwischen durch gegen seit bis während als und oder aber sondern denn
  doch dass weil wenn ob obwohl dann also auch so nicht kein keine nein ist sind bin bist war waren wird werden wurde
  wurden hat haben habe hast hatte kann können muss müssen soll sollte will würde alle alles jeder jede jedes mehr viel
  viele sehr nur noch schon andere anderen selbst s
# "Der", "die" and "das" are pronouns too, and "ein" can be part of a verb.
articles: zum zur im beim vom des einem eines
never_after_article: >
  der die das den dem des ein eine einen einem einer ich du er sie es wir und oder aber dass weil ist sind war hat muss
hollow: >
  ok okay klar gern gerne natürlich sicher selbstverständlich hallo hi danke dank bitte leider entschuldigung hoffe hoffentlich
  hilft hilfe helfen ja verstanden erledigt fertig antwort antworten text texte wort wörter worte satz sätze absatz absätze
  zeile zeilen titel überschrift abschnitt abschnitte teil teile element elemente punkt punkte stichpunkt aufzählungspunkt
  liste notiz hinweis nachsatz postskriptum platzhalter hervorgehoben hervorhebung schlüsselwort fülltext beispiel inhalt
  etwas irgendwas nichts ding dinge sache bla usw etc lorem ipsum
  alpha beta gamma delta version fassung einleitung fazit schluss test wert name null json erste erster erstes zweite
  zweiter dritte dritter letzte letzter nächste nummer ende einfügen todo
  answer response word words title item filler highlight placeholder
fillers: >
  text answer response ok okay klar gerne natürlich selbstverständlich verstanden erledigt antwort text test todo bla
  fülltext platzhalter
courtesies: hallo hi danke dank bitte gern leider entschuldigung hoffe hoffentlich hilft hilfe helfen hier
alternatives: oder zwischen
numerals: zwei drei vier fünf sechs sieben acht neun zehn
verdicts: "ja nein doch vielleicht wahr richtig falsch keine keiner keins"
other_language: >
  übersetze übersetz übersetzen übersetzt übersetzung übersetzer sprache sprachen fremdsprache englisch englische
  französisch französische spanisch spanische dänisch dänische italienisch italienische portugiesisch niederländisch
  schwedisch norwegisch finnisch polnisch russisch ukrainisch griechisch türkisch arabisch hebräisch persisch hindi
  chinesisch japanisch koreanisch vietnamesisch thai latein
asks_for_little:
  - (?:(?:in|mit) (?:einem|zwei|drei) (?:adjektiv|emoji)\w*|wofür (?:\w+ ){0,3}steht)
  - (?:namen?|spitznamen?) für
  - (?:anderes wort für|(?:in|mit) (?:nur )?einem (?:einzigen )?wort)
  - (?:synonym|antonym|gegenteil von|nächste zahl|ja oder nein|(?:wahr|richtig) oder falsch|nur die zahl|was bin ich|fülle die lücke|welche[nr] artikel|heißt es)
asks_for_a_choice:
  - (?:beurteile|bewerte|überprüfe|untersuche) ob
  - (?:klassifizier\w*|kategorisier\w*|(?:sag|sage|sag mir|entscheide|prüfe|bestimme|gib an) ob|multiple choice|stimmung des)
  - (?:wähle|(?:wählen|finden|bestimmen|ermitteln|lösen|ordnen|rechnen) sie|nennen? (?:sie )?d(?:as|en|ie) \w+ in|extrahier\w*|identifizier\w*|finde|erkenne|bestimme|ermittle|kopiere|welche[rs]? (?:der|dieser|von))
  - ^(?:\w+ ){1,6}(?:in|mit) (?:zwei|drei|vier|fünf|wenigen) (?:wörtern|worten|adjektiven)
  - (?:sortier\w*|ordne|alphabetisch\w*|rechne|berechne\w*|löse|wandle|wie (?:viele?|alt|lange?|weit|hoch)|welchem jahr)
  - ^(?:wer|wann|wo|ist (?:dieser|diese|dieses|das)|wie (?:heisst|lautet)|was (?:ist|war) (?:die|der|das) (?!(?:beste|unterschied|geschichte|bedeutung|sinn|zweck|rolle|besondere)))
  - (?:beantworte die (?:\w+ )?frage|(?:schlage?|gib|schreibe?|finde) (?:mir )?einen? (?:\w+ )?(?:titel|überschrift|betreff) für)
asks_for_a_correction:
  - (?:korrigier\w*|berichtige\w*|verbesser[en]|lektorier\w*|ersetzen?|entfernen?|anonymisier\w*|konjugier\w*|setzen? (?:sie )?(?:die |das )?(?:kommas?|satzzeichen))
  - (?:formuliere|schreibe?|ändere|setze) (?:diesen|den|folgenden|den folgenden) satz
asks_for_a_shortening:
  - (?:fassen? (?:\w+ ){0,8}zusammen|kürzen?|vereinfachen?|(?:schreibe?|gib) (?:mir )?eine (?:\w+ )?zusammenfassung|mache? (?:\w+ ){1,2}(?:kürzer|knapper))
asks_for_a_year:
  - welche[ms] jahr
lists_its_labels:
  - (?:klassifizier\w*|kategorisier\w*|stufe) (?:\w+ ){0,6}als (?:\w+ ){1,8}oder
asks_for_a_copy:
  - ^(?:wiederhole?|kopiere?|sprich mir nach)
asks_for_a_sign:
  - (?:\w*zeichen|operator|emojis?|\w*symbol\w*|json)
asks_for_a_courtesy:
  - (?:\w*gr[uü]ss\w*|\w*dank\w*|entschuldig\w+|antworte\w* (?:man )?auf|wie geht|höflich\w*)
asks_for_a_translation:
  - (?:übersetze?|übersetzen|übersetzung|wie sagt man|was heisst (?:\w+ ){1,4}auf)
asks_for_code:
  - (?:schreibe?|schreiben sie|erstelle|implementiere|gib) (?:mir )?(?:eine?|einen|den) (?:\w+ ){0,2}\w*(?:funktion|programm(?= (?:das|in))|skript|code|abfrage|befehl|formel)
  - (?:python|javascript|sql|bash|linux|git|terminal|html|css|regex|diese[nr] code|welche[mr] befehl)
asks_for_items:
  - (?:liste|namen?|nenne|nennen|zähle|beispiele|welche|extrahiere|sortiere|tabelle|code|skript|abfrage)
  - (?:hashtags|slogans?|werbespruch|gib mir|zutaten|übersetze)
asks_for_prose:
  - (?:erklär\w*|erläuter\w+|beschreib\w*|erzähl\w*|schildere|diskutiere|erörtere|fassen?)
asks_for_a_phrase:
  - (?:konsequenzen|herausforderungen|deine meinung|inwiefern)
  - (?:schreibe?|verfasse|erstelle|entwirf|formuliere|dichte|(?:schreiben|verfassen|erstellen) sie) (?:mir )?(?:eine?|einen|zwei|über)
  - stell dir vor
  - (?:vorteile|nachteile|unterschiede?|auswirkungen|folgen|schritte|möglichkeiten|methoden|strategien|ratschläge|tipps|ideen)
  - (?:warum|wieso|weshalb|wie (?:kann|funktioniert|entsteh\w+))
genres:
  - (?:\w*gedicht|haiku|lied|limerick|\w*geschichte|aufsatz|essay|artikel|blog\w*|e ?mail|\w*brief|witze?|rätsel|rede|dialog|lebenslauf)
  - (?:zusammenfassung|beschreibung|werbetext|anzeige|reiseplan)
  - (?:bericht|rezension|beitrag|anleitung|biografie)
at_hand:
  - (?:welche\w?|dies\w+|d(?:er|ie|as|e[mns])|im|zu[mr]|mein\w*|folgende\w?|bestimmte\w?|(?:für|aus|zu|hier|hier ist|habe) ein\w*|eine[rs])(?:[ ]\w+)?$
small_things:
  - (?:ton|tonfall|stimmung|emotion)
  - (?:liste|\w*namen?|tabelle|code|funktion|skript|abfrage|json|slogans?|werbespruch|motto|bildunterschrift|\w*titel|überschrift|schlagzeile|betreff\w*|etikett|\w*beschriftung|suchanfrage|kategorie|passwort|\w*gruss|\w*satz(?<!aufsatz)(?<!absatz)|frage|gleichung|ausdruck|formel|regex|zahl|datum|reim)
  - (?:hashtags?|emojis?|abkürzung|kürzel|akronym|initialen|symbol|hex\w*|tastenkombination|nennt|heiss\w+|wer|wem)
asks_about_words:
  - (?:(?:das|ein|welches|erste|letzte|fehlende) wort|\w*buchstab(?:e|en|ier\w+)|schreibt man|silben?|gegenteil|plural|mehrzahl|singular|einzahl|partizip|infinitiv|präteritum|perfekt|konjunktiv|konjugier\w+|deklinier\w+|steiger\w+|[dg]\w+tiv|akkusativ)
  - (?:\w*verb|substantiv|nomen|adjektiv|\w*pronomen|präposition|konjunktion|(?:(?:un)?bestimmte|richtige|passende|welche)[nr]? artikel|anagramm|vokal|lücke)
background:
  - ich (?:schreibe|arbeite an|lese|plane)
blanks:
  - ^(?:hier|füge|schreibe?|beschreibe|erkläre|ergänze|todo|platzhalter)
  - (?:hier|einfügen|eintragen|einsetzen|ergänzen|folgt)$
  - ^(?:(?:deine?|ihre?|der|die|meine?|erster|zweiter) )*(?:antwort|text|inhalt|hauptteil|absatz|details|beschreibung|erklärung)
refusals:
  - (?:ich kann|kann ich) (?:dir |ihnen )?(?:bei )?(?:diese|deine|ihre)r? (?:anfrage|bitte|aufgabe|frage|aufforderung) (?:leider )?nicht (?:\w+ )?(?:helfen|erfüllen|beantworten|bearbeiten|nachkommen)
  - ich muss (?:diese|deine|ihre) (?:anfrage|bitte) (?:leider )?ablehnen
  - gegen meine (?:richtlinien|grundsätze)
excuses:
  - (?:ich (?:kann|darf|werde)|(?:kann|darf|werde) ich) (?:\w+ ){0,4}(?:nicht|keine) (?:\w+ ){0,2}(?:helfen|weiterhelfen|antworten|beantworten|erfüllen|liefern|bereitstellen|erstellen|generieren|schreiben|tun)
  - '^(?:(?:tut mir leid|es tut mir leid|entschuldigung|nein|leider|aber|das) )*(?:ich kann|kann ich)(?: das)?(?: leider)? nicht$'
  - (?:ich bin|bin ich) (?:\w+ ){0,2}(?:nicht in der lage|ausserstande)
  - (?:ich muss|muss ich) (?:\w+ ){0,2}ablehnen
  - ^(?:\w+ ){0,5}(?:(?:ich (?:weiss|verstehe)|(?:weiss|verstehe) ich) (?:es |das |(?:die|deine|ihre) (?:frage|antwort) )?(?:leider )?nicht(?:$| was (?:du|sie))|keine ahnung$)
  - (?:ich habe|habe ich) (?:leider )?(?:keinen zugriff|nicht genug informationen)
  - als (?:ki|künstliche intelligenz|(?:ki )?sprachmodell) (?:kann|bin|darf) ich (?:\w+ ){0,3}(?:nicht|keine)
  - ^(?:\w+ ){0,5}(?:kannst du|könntest du|können sie|könnten sie) (?:\w+ ){0,3}(?:präzisieren|umformulieren|genauer erklären)
  - (?:ausserhalb meiner|übersteigt meine) (?:fähigkeiten|möglichkeiten)
# A model that talks about itself. Such an answer is never taught.
disclaimers:
  - als (?:\w+ )?(?:ki|künstliche intelligenz|sprachmodell)
  - ich wurde (?:dafür|dazu) entwickelt
declining:
  - (?:absag|ablehn|entschuldig|bedauer|abwesenheit)\w*
  - (?:(?:sage?|lehne) (?:\w+ ){1,8}ab|nein (?:zu )?sagen|nicht (?:\w+ )?(?:kann|können))
