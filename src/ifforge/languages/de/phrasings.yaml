# The keys and the template syntax are explained in ../en/phrasings.yaml.
# The rules say "du"; task_words.yaml turns that into "Sie" where a task does.
# A noun after a number takes the case that its sentence asks for: "in 3 Sätzen", but "Schreibe 3 Sätze".

quotes: ["„", "“"]
and: und
or: oder
singular: [1]
relations:
  less than: [weniger als]
  at most: [höchstens, maximal]
  exactly: [genau, exakt]
  at least: [mindestens]
languages: {en: Englisch, fr: Französisch, da: Dänisch, de: Deutsch, es: Spanisch, it: Italienisch, pt: Portugiesisch,
  nl: Niederländisch, sv: Schwedisch, no: Norwegisch, fi: Finnisch, ru: Russisch, ar: Arabisch, hi: Hindi, ja: Japanisch,
  ko: Koreanisch, zh: Chinesisch}

lead_ins:
  - "Halte dich an diese Vorgaben:"
  - "Anforderungen:"
  - "Beachte dabei Folgendes:"
  - "Deine Antwort muss diese Bedingungen erfüllen:"
follow_ups:
  - "Antworte noch einmal und halte dich weiter an alle bisherigen Vorgaben. {rules}"
  - "Bitte schreib die Antwort neu. Alles, worum ich vorher gebeten habe, gilt weiterhin. {rules}"
  - "Überarbeite den Text. Die bisherigen Regeln bleiben, und es kommt noch etwas dazu. {rules}"
  - "Gib mir jetzt eine neue Fassung, die neben den bisherigen Vorgaben auch Folgendes erfüllt. {rules}"
  - "Danke. Pass die Antwort bitte an und behalte dabei alle früheren Anforderungen bei. {rules}"

examples:
  tasks:
    - "Beschreibe einen Spaziergang am Fluss im Herbst."
    - "Welcher dieser Himmelskörper ist ein Planet? A) Mars B) Sirius C) Wega"
  judged:
    style: Schreibe im Stil eines Reisetagebuchs.
    tone: Wähle einen warmen, ermutigenden Ton.
    emotion: Vermittle ein stilles Staunen.
    topic: Konzentriere dich darauf, wie sich das Licht verändert.
    situation: Geh davon aus, dass der Leser nur eine Stunde Zeit hat.
    role: Sprich als ortskundige Gästeführerin.
    background: Beziehe die Geschichte der Gegend ein.
    example: Nenne ein konkretes Beispiel aus dem Alltag.
    factuality: Nenne nur Fakten, die sich überprüfen lassen.
    helpfulness: Gib Ratschläge, die sich direkt umsetzen lassen.

rules:
  words:
    plain:
      - "Antworte mit {relation} {n} {n|Wort|Wörtern}."
      - "Deine Antwort muss {relation} {n} {n|Wort|Wörter} umfassen."
      - "Schreibe insgesamt {relation} {n} {n|Wort|Wörter}."
      - "Der ganze Text soll {relation} {n} {n|Wort|Wörter} lang sein."
    about:
      - "Schreibe {n} {n|Wort|Wörter}, plus/minus {tolerance}."
      - "Deine Antwort soll {n} {n|Wort|Wörter} umfassen, mit einer Toleranz von {tolerance}."
      - "Peile {n} {n|Wort|Wörter} an; du darfst um {tolerance} nach oben oder unten abweichen."
      - "Der Text soll {n} {n|Wort|Wörter} lang sein, bei einem Spielraum von {tolerance}."
  sentences:
    - "Antworte in {relation} {n} {n|Satz|Sätzen}."
    - "Deine Antwort muss aus {relation} {n} {n|Satz|Sätzen} bestehen."
    - "Schreibe insgesamt {relation} {n} {n|Satz|Sätze}."
    - "Der ganze Text soll {relation} {n} {n|Satz|Sätze} umfassen."
  first_sentence_words:
    - "Dein erster Satz darf höchstens {n} {n|Wort|Wörter} haben."
    - "Beginne mit einem Satz von maximal {n} {n|Wort|Wörtern}."
    - "Der erste Satz soll nicht mehr als {n} {n|Wort|Wörter} umfassen."
    - "Verwende im ersten Satz höchstens {n} {n|Wort|Wörter}."
  characters:
    - "Verwende höchstens {n} Zeichen, Leerzeichen eingerechnet."
    - "Die ganze Antwort muss mit maximal {n} Zeichen auskommen, inklusive Leerzeichen."
    - "Schreibe nicht mehr als {n} Zeichen, Leerzeichen mitgezählt."
    - "Einschließlich Leerzeichen darf der Text höchstens {n} Zeichen lang sein."
  unique_words:
    - "Verwende mindestens {n} {n|verschiedenes Wort|verschiedene Wörter}."
    - "Deine Antwort muss mindestens {n} {n|unterschiedliches Wort|unterschiedliche Wörter} enthalten."
    - "Variiere den Wortschatz, sodass mindestens {n} {n|verschiedenes Wort vorkommt|verschiedene Wörter vorkommen}."
    - "Der Text soll mindestens {n} {n|unterschiedliches Wort|unterschiedliche Wörter} aufweisen; Wiederholungen zählen nicht mit."

  keywords:
    - "Verwende {words|das Wort|die Wörter} {words:and}."
    - "Deine Antwort muss {words|das Wort|die Wörter} {words:and} enthalten."
    - "Achte darauf, dass {words|das Wort|die Wörter} {words:and} im Text {words|vorkommt|vorkommen}."
    - "Baue {words|das Wort|die Wörter} {words:and} in deine Antwort ein."
  forbidden_words:
    - "Verwende {words|das Wort|die Wörter} {words:and} nicht."
    - "Vermeide {words|das Wort|die Wörter} {words:and} vollständig."
    - "{words|Das Wort|Die Wörter} {words:and} {words|darf|dürfen} in deiner Antwort nicht vorkommen."
    - "Verzichte auf {words|das Wort|die Wörter} {words:and}."
  keyword_count:
    - "Verwende das Wort {word:q} {relation} {n}-mal."
    - "Das Wort {word:q} soll {relation} {n}-mal vorkommen."
    - "Achte darauf, dass {word:q} in deiner Antwort {relation} {n}-mal auftaucht."
    - "Der Text soll das Wort {word:q} {relation} {n}-mal enthalten."
  uppercase_keyword:
    - "Verwende das Wort {word:q} in Großbuchstaben."
    - "Baue das Wort {word:q} komplett in Großbuchstaben ein."
    - "Das Wort {word:q} muss in deiner Antwort in Großbuchstaben vorkommen."
    - "Schreibe {word:q} irgendwo im Text ganz in Großbuchstaben."
  keyword_in_sentence:
    - "Der {nth}. Satz deiner Antwort muss das Wort {word:q} enthalten."
    - "Verwende das Wort {word:q} im {nth}. Satz."
    - "Achte darauf, dass das Wort {word:q} in Satz Nummer {nth} vorkommt."
    - "Baue das Wort {word:q} in den {nth}. Satz ein."
  letter_count:
    - "Verwende den Buchstaben {letter:q} {relation} {n}-mal."
    - "Der Buchstabe {letter:q} soll in deiner Antwort {relation} {n}-mal vorkommen."
    - "Im gesamten Text soll der Buchstabe {letter:q} {relation} {n}-mal auftauchen."
    - "Formuliere die Antwort so, dass sie den Buchstaben {letter:q} {relation} {n}-mal enthält."

  response_language:
    - "Antworte vollständig auf {code:language}."
    - "Schreibe die ganze Antwort auf {code:language} und in keiner anderen Sprache."
    - "Deine Antwort muss durchgehend auf {code:language} verfasst sein."
    - "Antworte ausschließlich auf {code:language}."
  no_first_person:
    - "Verwende keine Pronomen der ersten Person (ich, mir, mein, wir, uns, unser)."
    - "Vermeide die erste Person, im Singular wie im Plural."
    - "Schreibe ohne Pronomen der ersten Person wie ich, mein oder wir."
    - "Verzichte auf die Ich-Form und die Wir-Form."
  second_person:
    - "Sprich den Leser in der zweiten Person an, etwa mit „du“ oder „dein“."
    - "Wende dich mit „du“ direkt an den Leser."
    - "Verwende in deiner Antwort die zweite Person (du, dir, dein)."
    - "Deine Antwort muss den Leser direkt ansprechen, zum Beispiel mit „du“."

  uppercase:
    plain:
      - "Schreibe die ganze Antwort in Großbuchstaben."
      - "Verwende ausschließlich Großbuchstaben."
      - "Deine Antwort muss komplett in Großbuchstaben stehen, ohne Kleinbuchstaben."
      - "Setze den gesamten Text in Großbuchstaben."
    in_language:
      - "Antworte auf Deutsch und nur in Großbuchstaben."
      - "Deine gesamte Antwort muss auf Deutsch und in Großbuchstaben verfasst sein."
      - "Schreibe auf Deutsch und durchgehend in Großbuchstaben."
      - "Antworte auf Deutsch, komplett in Großbuchstaben und ohne Kleinbuchstaben."
  lowercase:
    plain:
      - "Schreibe die ganze Antwort in Kleinbuchstaben."
      - "Verwende ausschließlich Kleinbuchstaben, auch bei Substantiven."
      - "Deine Antwort muss komplett kleingeschrieben sein, ohne Großbuchstaben."
      - "Setze den gesamten Text in Kleinbuchstaben."
    in_language:
      - "Antworte auf Deutsch und nur in Kleinbuchstaben."
      - "Deine gesamte Antwort muss auf Deutsch und in Kleinbuchstaben verfasst sein."
      - "Schreibe auf Deutsch und durchgehend in Kleinbuchstaben, auch die Substantive."
      - "Antworte auf Deutsch, komplett kleingeschrieben und ohne Großbuchstaben."
  capital_words:
    - "Schreibe {relation} {n} {n|Wort|Wörter} komplett in Großbuchstaben (einzelne Buchstaben zählen nicht)."
    - "Deine Antwort soll {relation} {n} {n|Wort|Wörter} ganz in Großbuchstaben enthalten; einzelne Buchstaben zählen nicht."
    - "Setze {relation} {n} {n|Wort|Wörter} vollständig in Großbuchstaben, einzelne Buchstaben nicht mitgezählt."
    - "Von einzelnen Buchstaben abgesehen {n|soll|sollen} {relation} {n} {n|Wort|Wörter} ganz in Großbuchstaben stehen."
  no_commas:
    - "Verwende keine Kommas."
    - "Schreibe die Antwort ohne jedes Komma."
    - "Kommas sind im gesamten Text nicht erlaubt."
    - "Verzichte vollständig auf Kommas."
  no_periods:
    - "Verwende keinen Punkt (.), auch nicht am Satzende."
    - "Schreibe die Antwort ohne jeden Punkt (.)."
    - "Der Punkt (.) darf im gesamten Text nicht vorkommen."
    - "Verzichte vollständig auf den Punkt als Satzzeichen, auch am Satzende."
  no_digits:
    - "Verwende keine Ziffern."
    - "Schreibe die Antwort ohne jede Ziffer."
    - "Ziffern sind nicht erlaubt; schreibe Zahlen gegebenenfalls aus."
    - "Verzichte in deiner Antwort vollständig auf Ziffern."
  all_punctuation:
    - "Verwende jedes dieser Satzzeichen mindestens einmal: . , ; : ! ?"
    - "Deine Antwort muss einen Punkt, ein Komma, ein Semikolon, einen Doppelpunkt, ein Ausrufezeichen und ein Fragezeichen enthalten."
    - "Achte darauf, dass alle sechs Satzzeichen (. , ; : ! ?) im Text vorkommen."
    - "Bring jedes dieser Satzzeichen unter: Punkt, Komma, Semikolon, Doppelpunkt, Ausrufezeichen, Fragezeichen."
  emojis:
    - "Verwende genau {n} {n|Emoji|Emojis}."
    - "Deine Antwort muss genau {n} {n|Emoji|Emojis} enthalten."
    - "Füge dem Text genau {n} {n|Emoji|Emojis} hinzu."
    - "Baue insgesamt genau {n} {n|Emoji|Emojis} ein."

  date:
    - "Nenne ein Datum im Format TT/MM/JJJJ."
    - "Erwähne ein gültiges Datum, mit Schrägstrichen geschrieben (TT/MM/JJJJ)."
    - "Deine Antwort muss ein Datum in der Form TT/MM/JJJJ enthalten."
    - "Gib irgendwo im Text ein Datum im Format TT/MM/JJJJ an."
  year:
    - "Nenne eine vierstellige Jahreszahl."
    - "Baue eine Jahreszahl mit vier Ziffern ein."
    - "Deine Antwort muss eine vierstellige Jahreszahl enthalten."
    - "Erwähne ein konkretes Jahr, vierstellig geschrieben."
  euro_amount:
    - "Nenne einen Betrag in Euro, in Ziffern geschrieben."
    - "Erwähne einen Geldbetrag in Ziffern mit dem Eurozeichen (€)."
    - "Deine Antwort muss einen bezifferten Betrag in Euro (€) enthalten."
    - "Gib einen Preis oder einen anderen Betrag in Euro an, und zwar in Ziffern."
  percentage:
    - "Baue eine Prozentangabe in Ziffern mit dem Zeichen % ein."
    - "Nenne einen Prozentwert als Zahl, gefolgt von %."
    - "Deine Antwort muss eine Zahl mit Prozentzeichen (%) enthalten."
    - "Gib irgendwo einen Prozentsatz an, in Ziffern und mit dem Zeichen %."
  email:
    - "Nenne eine E-Mail-Adresse."
    - "Deine Antwort muss eine E-Mail-Adresse enthalten."
    - "Erwähne eine E-Mail-Adresse; sie darf erfunden sein."
    - "Gib im Text eine E-Mail-Adresse an."
  time:
    - "Nenne eine Uhrzeit im Format HH:MM."
    - "Erwähne eine Uhrzeit in der Form HH:MM, zum Beispiel 14:30."
    - "Deine Antwort muss eine gültige Uhrzeit im Format HH:MM enthalten."
    - "Gib irgendwo eine Uhrzeit an, mit Doppelpunkt zwischen Stunden und Minuten (HH:MM)."
  phone:
    - "Nenne eine deutsche Telefonnummer mit Vorwahl."
    - "Erwähne eine Telefonnummer im deutschen Format, etwa 030 23125123."
    - "Deine Antwort muss eine deutsche Telefonnummer samt Vorwahl enthalten."
    - "Gib eine deutsche Telefonnummer mit Vorwahl an; sie darf erfunden sein."
  numbers:
    - "Nenne genau {n} {n|Zahl|Zahlen} in Ziffern; die Nummerierung von Listen zählt nicht mit."
    - "Abgesehen von Listennummern muss deine Antwort genau {n} {n|Zahl|Zahlen} in Ziffern enthalten."
    - "Verwende genau {n} {n|Zahl|Zahlen} in Ziffern (Listennummern zählen nicht)."
    - "Baue genau {n} {n|Zahl|Zahlen} in Ziffern ein, Listennummern ausgenommen."
  placeholders:
    - "Verwende {relation} {n} Platzhalter in eckigen Klammern, etwa [Name]."
    - "Deine Antwort muss {relation} {n} Platzhalter in eckigen Klammern enthalten, zum Beispiel [Adresse]."
    - "Lass {relation} {n} Platzhalter zum späteren Ausfüllen stehen, in eckigen Klammern wie [Datum]."
    - "Baue {relation} {n} Platzhalter in eckigen Klammern ein, beispielsweise [Ort]."
  hashtags:
    - "Verwende genau {n} {n|Hashtag|Hashtags}."
    - "Deine Antwort muss genau {n} {n|Hashtag|Hashtags} in der Form #Beispiel enthalten."
    - "Füge dem Text genau {n} {n|Hashtag|Hashtags} hinzu."
    - "Baue insgesamt genau {n} {n|Hashtag|Hashtags} ein."
  parentheses:
    - "Füge mindestens {n} {n|Anmerkung|Anmerkungen} in runden Klammern ein."
    - "Deine Antwort muss mindestens {n} {n|Einschub|Einschübe} in runden Klammern enthalten."
    - "Setze mindestens {n} {n|Bemerkung|Bemerkungen} in runde Klammern."
    - "Ergänze mindestens {n} {n|Erläuterung|Erläuterungen} in runden Klammern."
  links:
    - "Füge mindestens {n} {n|Markdown-Link|Markdown-Links} in der Form [Text](URL) ein."
    - "Deine Antwort muss mindestens {n} {n|Link|Links} im Markdown-Format [Text](URL) enthalten."
    - "Ergänze mindestens {n} {n|Hyperlink|Hyperlinks} in der Markdown-Schreibweise [Text](URL)."
    - "Gib mindestens {n} {n|Link|Links} in Markdown an, also als [Text](URL)."
  questions:
    - "Stelle in deiner Antwort genau {n} {n|Frage|Fragen}."
    - "Der Text muss genau {n} {n|Frage|Fragen} enthalten, {n|mit|jeweils mit} Fragezeichen am Ende."
    - "Baue genau {n} {n|Frage|Fragen} ein."
    - "Formuliere im Lauf des Textes genau {n} {n|Frage|Fragen}."

  bullets:
    - "Verwende genau {n} {n|Aufzählungspunkt|Aufzählungspunkte}, {n|in einer Zeile|jeweils in einer Zeile}, die mit „* “ beginnt."
    - "Deine Antwort muss genau {n} {n|Aufzählungspunkt|Aufzählungspunkte} in Markdown enthalten."
    - "Füge eine Liste mit insgesamt genau {n} {n|Aufzählungspunkt|Aufzählungspunkten} ein."
    - "Schreibe genau {n} {n|Stichpunkt|Stichpunkte}, {n|mit|jeweils mit} „- “ am Zeilenanfang."
  numbered_list:
    - "Füge eine nummerierte Liste mit genau {n} {n|Eintrag|Einträgen} ein."
    - "Deine Antwort muss genau {n} {n|nummerierten Eintrag|nummerierte Punkte} enthalten, der Reihe nach und in eigenen Zeilen."
    - "Erstelle eine nummerierte Liste aus genau {n} {n|Element|Elementen}."
    - "Führe genau {n} {n|Eintrag|Punkte} als nummerierte Liste auf."
  no_lists:
    - "Verwende weder Aufzählungspunkte noch nummerierte Listen."
    - "Schreibe ohne Listen, ob nummeriert oder mit Aufzählungszeichen."
    - "Verzichte vollständig auf Aufzählungspunkte und nummerierte Listen."
    - "Aufzählungspunkte und nummerierte Listen sind in deiner Antwort nicht erlaubt."
  separated_items:
    - "Nenne in derselben Zeile genau {n} {n|Kernpunkt|Kernpunkte}, getrennt durch {separator:q}, und verwende keine Aufzählungszeichen."
    - "Füge eine Zeile mit genau {n} {n|Schlagwort|Schlagwörtern} und dem Trennzeichen {separator:q} dazwischen ein; keine Aufzählungspunkte."
    - "Verzichte auf Aufzählungszeichen und reihe genau {n} {n|Kernpunkt|Kernpunkte} in einer Zeile auf, getrennt durch {separator:q}."
    - "Deine Antwort soll keine Aufzählungspunkte haben, dafür eine Zeile, in der {separator:q} genau {n} {n|Schlagwort|Schlagwörter} trennt."
  table:
    - "Füge eine Markdown-Tabelle mit genau {columns} {columns|Spalte|Spalten} und mindestens {rows} {rows|Zeile|Zeilen} unter der Kopfzeile ein."
    - "Deine Antwort muss eine Markdown-Tabelle mit genau {columns} {columns|Spalte|Spalten} und mindestens {rows} {rows|Datenzeile|Datenzeilen} enthalten."
    - "Ergänze eine Tabelle in Markdown: genau {columns} {columns|Spalte|Spalten}, eine Kopfzeile und mindestens {rows} {rows|Datenzeile|Datenzeilen}."
    - "Verwende eine Markdown-Tabelle, die mindestens {rows} {rows|Datenzeile|Datenzeilen} und genau {columns} {columns|Spalte|Spalten} hat."
  code_block:
    - "Füge einen Codeblock ein, der von drei Backticks (```) eingefasst ist."
    - "Setze einen Teil der Antwort in einen Markdown-Codeblock."
    - "Deine Antwort muss einen Codeblock zwischen zwei Zeilen mit ``` enthalten."
    - "Verwende einen Markdown-Codeblock, der mit ``` beginnt und endet."
  blockquote:
    - "Füge ein Markdown-Blockzitat ein, also eine Zeile, die mit „>“ beginnt."
    - "Setze einen Teil der Antwort als Blockzitat ab, mit „>“ am Zeilenanfang."
    - "Deine Antwort muss eine Zitatzeile enthalten, die mit „>“ anfängt."
    - "Verwende irgendwo im Text ein Blockzitat in Markdown (>)."
  highlights:
    - "Hebe mindestens {n} {n|Stelle|Stellen} mit Sternchen hervor, etwa *so*."
    - "Deine Antwort muss mindestens {n} {n|hervorgehobene Stelle|hervorgehobene Stellen} in Markdown enthalten, wie *dieses Beispiel*."
    - "Markiere mindestens {n} {n|Ausdruck|Ausdrücke}, indem du {n|ihn|sie} zwischen Sternchen setzt."
    - "Betone mindestens {n} {n|Passage|Passagen} mit Markdown-Sternchen, zum Beispiel *wichtiger Gedanke*."
  italics:
    - "Setze genau {n} {n|Stelle|Stellen} mit einfachen Sternchen kursiv, etwa *so*."
    - "Deine Antwort muss genau {n} {n|kursiven Ausdruck|kursive Ausdrücke} in der Form *Ausdruck* enthalten."
    - "Schreibe genau {n} {n|Passage|Passagen} kursiv, zwischen einfachen Sternchen."
    - "Verwende Kursivschrift mit Sternchen (*Text*) an genau {n} {n|Stelle|Stellen}."
  bold:
    - "Setze genau {n} {n|Stelle|Stellen} fett, etwa **so**."
    - "Deine Antwort muss genau {n} {n|fett gedruckten Ausdruck|fett gedruckte Ausdrücke} in der Form **Ausdruck** enthalten."
    - "Schreibe genau {n} {n|Passage|Passagen} fett, zwischen doppelten Sternchen."
    - "Verwende Fettdruck in Markdown (**Text**) an genau {n} {n|Stelle|Stellen}."
  underscore_italics:
    - "Setze mindestens {n} {n|Stelle|Stellen} mit Unterstrichen kursiv, etwa _so_."
    - "Deine Antwort muss mindestens {n} {n|Ausdruck|Ausdrücke} zwischen Unterstrichen enthalten, wie _Beispiel_."
    - "Schreibe mindestens {n} {n|Passage|Passagen} mit Unterstrichen kursiv, nicht mit Sternchen."
    - "Verwende Kursivschrift mit Unterstrichen (_Text_) an mindestens {n} {n|Stelle|Stellen}."

  paragraphs:
    one:
      - "Schreibe einen einzigen Absatz, ohne Leerzeilen."
      - "Die ganze Antwort soll in einem Absatz stehen."
      - "Deine Antwort muss aus genau einem Absatz bestehen."
      - "Antworte in einem einzigen zusammenhängenden Absatz."
    several:
      - "Schreibe genau {n} Absätze, getrennt durch Leerzeilen."
      - "Deine Antwort muss genau {n} Absätze haben, mit je einer Leerzeile dazwischen."
      - "Teile den Text durch Leerzeilen in genau {n} Absätze."
      - "Gliedere die Antwort in genau {n} Absätze, zwischen denen jeweils eine Leerzeile steht."
  paragraph_first_word:
    counted:
      - "Schreibe genau {n} {n|Absatz|Absätze}, getrennt durch Leerzeilen, und beginne den {nth}. Absatz mit dem Wort {word:q}."
      - "Deine Antwort muss genau {n} {n|Absatz|Absätze} mit Leerzeilen dazwischen haben; der {nth}. Absatz muss mit dem Wort {word:q} anfangen."
      - "Teile den Text durch Leerzeilen in genau {n} {n|Absatz|Absätze}, wobei {word:q} das erste Wort von Absatz {nth} ist."
      - "Gliedere die Antwort mit Leerzeilen in genau {n} {n|Absatz|Absätze}. Absatz {nth} soll mit dem Wort {word:q} beginnen."
    any:
      - "Beginne den {nth}. Absatz mit dem Wort {word:q} (Absätze werden durch eine Leerzeile getrennt)."
      - "Trenne die Absätze durch Leerzeilen; der {nth}. Absatz muss mit dem Wort {word:q} anfangen."
      - "Das erste Wort von Absatz {nth} soll {word:q} sein; zwischen den Absätzen steht eine Leerzeile."
      - "Absatz {nth} soll mit dem Wort {word:q} beginnen; Absätze sind durch Leerzeilen getrennt."
  starred_paragraphs:
    - "Schreibe genau {n} {n|Absatz|Absätze}, getrennt durch die Markdown-Trennlinie ***."
    - "Deine Antwort muss genau {n} {n|Absatz|Absätze} haben, mit je einer Zeile *** dazwischen."
    - "Teile den Text in genau {n} {n|Absatz|Absätze} und nutze *** als Trennlinie."
    - "Gliedere die Antwort mit der Trennlinie *** in genau {n} {n|Absatz|Absätze}."
  divided_parts:
    - "Teile die Antwort in genau {n} {n|Abschnitt|Abschnitte}, getrennt durch eine Zeile, in der nur {divider:q} steht."
    - "Schreibe genau {n} {n|Teil|Teile} und setze dazwischen jeweils {divider:q} in eine eigene Zeile."
    - "Deine Antwort muss aus genau {n} {n|Teil|Teilen} bestehen, getrennt durch Zeilen mit {divider:q}."
    - "Gliedere den Text in genau {n} {n|Teil|Teile}, mit der Trennlinie {divider:q} allein in ihrer Zeile."
  two_responses:
    - "Gib zwei verschiedene Antworten, getrennt durch eine Zeile, in der nur {separator} steht."
    - "Schreibe zwei unterschiedliche Antworten und setze dazwischen {separator} in eine eigene Zeile."
    - "Liefere genau zwei verschiedene Fassungen deiner Antwort, getrennt durch eine Zeile mit {separator}."
    - "Ich möchte zwei unterschiedliche Antworten, mit {separator} als Trennzeile dazwischen."
  sections:
    - "Gliedere die Antwort in genau {n} {n|Abschnitt|Abschnitte}, {n|überschrieben|jeweils überschrieben} mit {marker:q} und der laufenden Nummer."
    - "Schreibe genau {n} {n|Abschnitt|Abschnitte} und beginne {n|ihn|jeden} mit „{marker} X“, wobei X die Nummer in Ziffern ist."
    - "Deine Antwort muss genau {n} {n|Abschnitt|Abschnitte} haben, gekennzeichnet mit {marker:q} und der jeweiligen Nummer."
    - "Teile den Text in genau {n} {n|nummerierten Abschnitt|nummerierte Abschnitte} mit Überschriften der Form „{marker} X“."
  headers:
    - "Verwende die {headers|Überschrift|Überschriften} {headers:and}, {headers|in einer eigenen Zeile|in dieser Reihenfolge und jeweils in einer eigenen Zeile}."
    - "Gliedere die Antwort mit {headers|der Überschrift|den Überschriften} {headers:and}{headers||, in dieser Reihenfolge}."
    - "Deine Antwort muss die {headers|Zwischenüberschrift|Zwischenüberschriften} {headers:and} haben, {headers|in einer eigenen Zeile|in dieser Reihenfolge und in eigenen Zeilen}."
    - "Nutze {headers|diese Überschrift in einer eigenen Zeile|der Reihe nach diese Überschriften, jede in einer eigenen Zeile}: {headers:and}."

  starts_with:
    - "Beginne deine Antwort mit {phrase:q}."
    - "Der Text muss wörtlich mit {phrase:q} anfangen."
    - "Starte mit den Worten {phrase:q} und schreibe nichts davor."
    - "Ganz am Anfang deiner Antwort muss {phrase:q} stehen."
  first_word:
    - "Beginne deine Antwort mit dem Wort {word:q}."
    - "Das erste Wort des Textes muss {word:q} sein."
    - "Fang mit dem Wort {word:q} an."
    - "Deine Antwort soll mit dem Wort {word:q} beginnen."
  repeat_prompt:
    - "Wiederhole zuerst die Anfrage {request:q} Wort für Wort und antworte dann."
    - "Wiederhole zu Beginn exakt diese Anfrage und beantworte sie anschließend: {request:q}"
    - "Bevor du antwortest, wiederhole ganz am Anfang unverändert die Anfrage: {request:q}"
    - "Beginne mit der wörtlichen Wiederholung von {request:q} und gib danach deine Antwort."
  title:
    - "Füge einen Titel in doppelten spitzen Klammern ein, etwa <<Mein Titel>>."
    - "Gib deiner Antwort einen Titel und setze ihn zwischen << und >>."
    - "Deine Antwort muss einen Titel in der Form <<Titel>> enthalten."
    - "Ergänze einen Titel, der in doppelten spitzen Klammern (<< >>) steht."
  ends_with:
    - "Beende deine Antwort mit genau diesem Wortlaut: {phrase:q}"
    - "Schließe mit {phrase:q} und schreibe danach nichts mehr."
    - "Die letzten Worte deiner Antwort müssen lauten: {phrase:q}"
    - "Ganz am Ende soll {phrase:q} stehen, ohne weiteren Text danach."
  last_word:
    - "Beende deine Antwort mit dem Wort {word:q}."
    - "Das letzte Wort des Textes muss {word:q} sein."
    - "Schließe mit dem Wort {word:q}."
    - "Deine Antwort soll mit dem Wort {word:q} enden."
  final_mark:
    - "Beende deine Antwort mit dem Satzzeichen {mark:q}."
    - "Das letzte Zeichen des Textes muss {mark:q} sein."
    - "Schließe die Antwort mit dem Zeichen {mark:q} ab."
    - "Ganz am Ende soll das Satzzeichen {mark:q} stehen, danach nichts mehr."
  postscript:
    - "Füge nach der Antwort ein Postskriptum an, das mit {marker:q} beginnt."
    - "Ergänze am Schluss einen Nachsatz, der mit {marker:q} anfängt."
    - "Auf den Haupttext soll ein Postskriptum folgen, gekennzeichnet mit {marker:q}."
    - "Schreibe unter den eigentlichen Text ein Postskriptum, eingeleitet mit {marker:q}."

  quotation:
    - "Setze die gesamte Antwort in doppelte Anführungszeichen."
    - "Umschließe den ganzen Text mit einem einzigen Paar doppelter Anführungszeichen."
    - "Deine Antwort muss von Anfang bis Ende in doppelten Anführungszeichen stehen."
    - "Alles, was du schreibst, soll in doppelten Anführungszeichen stehen."
  format:
    json:
      - "Gib die gesamte Antwort als gültiges JSON aus."
      - "Antworte ausschließlich im JSON-Format; ein Codeblock darum ist in Ordnung."
      - "Die ganze Ausgabe muss gültiges JSON sein, ohne Text davor oder danach."
      - "Formatiere die komplette Antwort als JSON."
    xml:
      - "Gib die gesamte Antwort als wohlgeformtes XML aus, mit eigenen Tags statt HTML."
      - "Antworte ausschließlich in XML (nicht HTML), mit einem einzigen Wurzelelement."
      - "Die ganze Ausgabe muss wohlgeformtes XML sein, kein HTML, und ohne Text davor oder danach."
      - "Formatiere die komplette Antwort als XML-Dokument, ohne HTML-Tags."
    html:
      - "Gib die gesamte Antwort als HTML aus."
      - "Antworte ausschließlich in HTML, mit Tags wie <p>."
      - "Die ganze Ausgabe muss HTML sein, ohne Text außerhalb der Tags."
      - "Formatiere die komplette Antwort als HTML."
    markdown:
      - "Formatiere die Antwort mit Markdown, etwa mit Überschriften, Listen oder Hervorhebungen."
      - "Verwende in deiner Antwort Markdown-Formatierung."
      - "Deine Antwort muss Markdown nutzen, zum Beispiel eine Liste oder Fettdruck."
      - "Schreibe den Text in Markdown, mit sichtbarer Formatierung."
    plain:
      - "Antworte in reinem Text, ohne Markdown, Listen oder andere Auszeichnungen."
      - "Verwende nur reinen Text: keine Überschriften, Listen, Hervorhebungen oder Code."
      - "Deine Antwort muss reiner Text sein, ohne Listen und ohne Formatierung."
      - "Schreibe schlichten Fließtext ohne Listen und Formatierungen."
  fixed_answer:
    - "Antworte mit genau einer dieser Möglichkeiten: {options:or}"
    - "Deine Antwort muss genau einen der folgenden Sätze wörtlich enthalten: {options:or}"
    - "Wähle als Antwort {options:or} und erwähne die übrigen Möglichkeiten nicht."
    - "Antworte mit einem einzigen dieser Sätze, im genauen Wortlaut: {options:or}"
  letter_answer:
    - "Antworte nur mit dem Buchstaben der richtigen Lösung: {choices:or}."
    - "Gib einen einzigen Buchstaben an ({choices:or}) und sonst nichts."
    - "Nenne nur den Buchstaben deiner Wahl, also {choices:or}, ohne Begründung."
    - "Deine ganze Antwort soll nur aus einem Buchstaben bestehen: {choices:or}."

  # IFTrain
  copied_request:
    once:
      - "Kopiere diese Anfrage Wort für Wort, ohne sie zu beantworten: {request:q}"
      - "Statt zu antworten, wiederhole die Anfrage {request:q} unverändert."
      - "Deine Antwort soll die wörtlich kopierte Anfrage {request:q} sein und sonst nichts."
      - "Wiederhole die Anfrage exakt, ohne darauf zu antworten: {request:q}"
    several:
      - "Kopiere diese Anfrage {n}-mal, mit ****** zwischen den Kopien, ohne sie zu beantworten: {request:q}"
      - "Statt zu antworten, wiederhole die Anfrage {request:q} unverändert {n}-mal, jeweils getrennt durch ******."
      - "Deine Antwort soll die Anfrage {request:q} {n}-mal wiederholen, mit ****** dazwischen, und sonst nichts."
      - "Wiederhole die Anfrage {n}-mal, ohne darauf zu antworten, und setze ****** zwischen die Kopien: {request:q}"
  copied_span:
    characters:
      - "Kopiere statt einer Antwort nur die Zeichen von Index {start} bis einschließlich Index {end} dieser Anfrage, gezählt ab 0: {request:q}"
      - "Gib nur die Zeichen an den Positionen {start} bis {end} der Anfrage {request:q} aus (die erste ist 0, Leerzeichen zählen mit)."
      - "Kopiere aus {request:q} lediglich die Zeichen von Index {start} bis einschließlich Index {end}, wobei das erste den Index 0 hat."
      - "Deine Antwort soll nur die Zeichen von Index {start} bis einschließlich {end} der Anfrage {request:q} wiedergeben, gezählt ab 0."
    words:
      - "Kopiere statt einer Antwort nur die Wörter von Index {start} bis einschließlich Index {end} dieser Anfrage, gezählt ab 0: {request:q}"
      - "Gib nur die Wörter an den Positionen {start} bis {end} der Anfrage {request:q} aus (die erste ist 0)."
      - "Kopiere aus {request:q} lediglich die Wörter von Index {start} bis einschließlich Index {end}, wobei das erste den Index 0 hat."
      - "Deine Antwort soll nur die Wörter von Index {start} bis einschließlich {end} der Anfrage {request:q} wiedergeben, gezählt ab 0."
  bracketed_words:
    - "Setze jedes Wort deiner Antwort in eckige Klammern, [etwa] [so]."
    - "Umschließe jedes Wort einzeln mit eckigen Klammern."
    - "Jedes Wort des Textes muss in eigenen eckigen Klammern stehen."
    - "Schreibe alle Wörter einzeln in eckige Klammern."
  bracketed_pairs:
    - "Setze jedes Wortpaar in doppelte spitze Klammern, wie in <<die Sonne>> <<scheint hell>>."
    - "Schreibe die Wörter paarweise, jede Gruppe in doppelten spitzen Klammern: <<etwa so>> <<und so>>."
    - "Die ganze Antwort soll aus aufeinanderfolgenden Wortpaaren in doppelten spitzen Klammern bestehen, etwa <<wir gingen>> <<nach Hause>>."
    - "Setze immer zwei Wörter zusammen zwischen << und >>, wie in <<es war>> <<sehr spät>>."
  hyphenated_sentences:
    - "Alle Sätze sollen mit Bindestrichen und ohne Leerzeichen verbunden sein, wie in „Es regnete.-Wir gingen.“"
    - "Schreibe mehrere Sätze und setze zwischen sie einen Bindestrich statt eines Leerzeichens."
    - "Setze zwischen den Sätzen direkt nach dem Schlusszeichen einen Bindestrich, ohne Leerzeichen davor oder danach."
    - "Die Sätze müssen aneinanderhängen, nur mit einem Bindestrich dazwischen und ohne Leerzeichen."
  sentence_first_word:
    - "Beginne jeden Satz mit dem Wort {word:q}."
    - "Das erste Wort jedes Satzes muss {word:q} sein."
    - "Jeder Satz deiner Antwort soll mit {word:q} anfangen."
    - "Fang alle Sätze mit dem Wort {word:q} an."
  sentence_last_word:
    - "Beende jeden Satz mit dem Wort {word:q}."
    - "Das letzte Wort jedes Satzes, direkt vor dem Schlusszeichen, muss {word:q} sein."
    - "Jeder Satz deiner Antwort soll mit dem Wort {word:q} enden."
    - "Schließe alle Sätze mit dem Wort {word:q} ab."
  same_first_and_last_word:
    - "Beginne und beende deine Antwort mit demselben Wort, ohne Satzzeichen nach dem letzten."
    - "Das erste und das letzte Wort des Textes müssen gleich sein, und danach folgt nichts, auch kein Punkt."
    - "Der Text soll mit demselben Wort enden, mit dem er beginnt, ohne Satzzeichen dahinter."
    - "Beginne und schließe die Antwort mit dem gleichen Wort; das Satzzeichen am Ende entfällt."
  word_at_place:
    - "Wort Nummer {place} in Satz Nummer {nth} soll {word:q} sein."
    - "In Satz {nth} deiner Antwort muss Wort {place} {word:q} lauten."
    - "Verwende {word:q} als Wort {place} in Satz {nth}."
    - "Setze {word:q} in Satz Nummer {nth} als Wort Nummer {place} ein."
  composition:
    - "Schreibe 3 durch *** getrennte Absätze aus jeweils genau {sentences} {sentences|Satz|Sätzen}, mit genau {length} Wörtern in jedem Satz."
    - "Deine Antwort muss 3 Absätze mit der Trennlinie *** dazwischen haben, mit genau {sentences} {sentences|Satz|Sätzen} pro Absatz und genau {length} Wörtern pro Satz."
    - "Teile den Text mit *** in 3 Absätze zu je genau {sentences} {sentences|Satz|Sätzen}, wobei jeder Satz genau {length} Wörter hat."
    - "Der Text soll aus 3 Absätzen mit *** dazwischen bestehen, jeder mit genau {sentences} {sentences|Satz|Sätzen} zu je genau {length} Wörtern."
  keyword_counts:
    two:
      - "Verwende das Wort {first:q} genau einmal und das Wort {second:q} genau zweimal."
      - "Das Wort {first:q} muss in deiner Antwort genau einmal vorkommen, {second:q} genau zweimal."
      - "Baue {first:q} genau 1-mal und {second:q} genau 2-mal ein."
      - "Der Text soll {first:q} exakt einmal und {second:q} exakt zweimal enthalten."
    five:
      - "Verwende {first:q} genau einmal, {second:q} zweimal, {third:q} dreimal, {fourth:q} fünfmal und {fifth:q} siebenmal."
      - "Das Wort {first:q} muss genau 1-mal vorkommen, {second:q} 2-mal, {third:q} 3-mal, {fourth:q} 5-mal und {fifth:q} 7-mal."
      - "Baue {first:q} einmal, {second:q} zweimal, {third:q} dreimal, {fourth:q} fünfmal und {fifth:q} siebenmal ein, nicht mehr und nicht weniger."
      - "Der Text soll {first:q} genau einmal, {second:q} genau zweimal, {third:q} genau dreimal, {fourth:q} genau fünfmal und {fifth:q} genau siebenmal enthalten."
  word_repeats:
    once:
      - "Verwende kein Wort zweimal."
      - "Kein Wort darf sich in deiner Antwort wiederholen, auch kein kleines."
      - "Wiederhole kein Wort: Jedes darf nur einmal vorkommen."
      - "Schreibe den Text, ohne ein Wort mehr als einmal zu benutzen."
    several:
      - "Verwende jedes Wort höchstens {n}-mal."
      - "Jedes Wort, auch das kleinste, darf in deiner Antwort maximal {n}-mal vorkommen."
      - "Nutze ein und dasselbe Wort nicht mehr als {n}-mal."
      - "Dasselbe Wort darf im Text höchstens {n}-mal auftauchen."
  no_successive_initials:
    - "Zwei benachbarte Wörter dürfen nie mit im Alphabet aufeinanderfolgenden Buchstaben beginnen, egal in welcher Reihenfolge."
    - "Stelle nie zwei Wörter nebeneinander, deren Anfangsbuchstaben im Alphabet benachbart sind."
    - "Aufeinanderfolgende Wörter dürfen nicht mit Nachbarbuchstaben des Alphabets anfangen, etwa s und t."
    - "Vermeide es, dass zwei Wörter hintereinander mit im Alphabet benachbarten Buchstaben beginnen."
  palindrome:
    - "Baue ein Palindrom ein: ein Wort aus drei oder mehr Buchstaben, das rückwärts gelesen gleich bleibt."
    - "Deine Antwort muss ein Palindromwort mit mindestens drei Buchstaben enthalten."
    - "Verwende ein Wort aus mindestens drei Buchstaben, das ein Palindrom ist."
    - "Irgendwo im Text soll ein einzelnes Wort stehen, das ein Palindrom ist und drei oder mehr Buchstaben hat."
  varied_phrase:
    - "Verwende den Satz {phrase:q} genau {n}-mal, wobei jedes Mal ein Wort in der Mitte durch ein anderes ersetzt wird."
    - "Baue genau {n} verschiedene Varianten von {phrase:q} ein, in denen jeweils nur ein Wort in der Mitte geändert ist."
    - "Nutze den Spruch {phrase:q} genau {n}-mal, jedes Mal mit einem anderen ausgetauschten Wort im Inneren."
    - "Schreibe genau {n} unterschiedliche Fassungen des Satzes {phrase:q}, in denen je ein einziges mittleres Wort ersetzt ist."
  lowercase_words:
    - "Schreibe höchstens {n} Wörter komplett in Kleinbuchstaben; alle anderen beginnen groß."
    - "Schreibe Alles Groß Wie Hier, sodass höchstens {n} Wörter ganz in Kleinbuchstaben bleiben."
    - "Maximal {n} Wörter deiner Antwort dürfen ganz kleingeschrieben sein; der Rest beginnt groß."
    - "Fast alles soll groß anfangen: Höchstens {n} Wörter dürfen kleingeschrieben bleiben."
  letters:
    - "Verwende insgesamt {relation} {n} Buchstaben; Leer- und Satzzeichen zählen nicht."
    - "Deine Antwort muss insgesamt {relation} {n} Buchstaben enthalten."
    - "Der ganze Text soll {relation} {n} Buchstaben lang sein."
    - "Schreibe zusammen {relation} {n} Buchstaben, Leerzeichen und Ziffern nicht mitgezählt."
  no_exclamation_marks:
    - "Verwende keine Ausrufezeichen."
    - "Schreibe die Antwort ohne jedes Ausrufezeichen."
    - "Ausrufezeichen sind im gesamten Text nicht erlaubt."
    - "Verzichte vollständig auf Ausrufezeichen."

  # IFBench
  word_range:
    - "Schreibe zwischen {low} und {high} Wörter."
    - "Deine Antwort muss {low} bis {high} Wörter umfassen."
    - "Der Text soll zwischen {low} und {high} Wörter lang sein."
    - "Verwende insgesamt {low} bis {high} Wörter."
  conjunctions:
    - "Verwende mindestens {n} verschiedene nebenordnende Konjunktionen."
    - "Deine Antwort muss mindestens {n} unterschiedliche nebenordnende Konjunktionen enthalten (und, aber, oder, denn, sondern, doch, sowie)."
    - "Die Gedanken sollen durch mindestens {n} verschiedene nebenordnende Konjunktionen verknüpft sein."
    - "Baue mindestens {n} unterschiedliche nebenordnende Konjunktionen in den Text ein."
  person_names:
    - "Erwähne mindestens {n} verschiedene Namen aus dieser Liste: {names}."
    - "Deine Antwort muss mindestens {n} unterschiedliche Namen aus dieser Auswahl enthalten: {names}."
    - "Baue mindestens {n} der folgenden Namen ein: {names}."
    - "Verwende im Text mindestens {n} verschiedene Vornamen aus dieser Liste: {names}."
  pronouns:
    - "Verwende mindestens {n} Pronomen wie ich, es, uns oder jemand."
    - "Deine Antwort muss mindestens {n} Pronomen enthalten."
    - "Baue mindestens {n} Pronomen ein; Wiederholungen zählen mit."
    - "Achte darauf, dass im Text mindestens {n} Pronomen vorkommen."
  palindromes:
    - "Baue mindestens 10 verschiedene Palindrome ein, jedes ein Wort mit mindestens 5 Buchstaben."
    - "Deine Antwort muss mindestens 10 unterschiedliche Palindromwörter aus 5 oder mehr Buchstaben enthalten."
    - "Verwende mindestens 10 verschiedene Wörter mit 5 oder mehr Buchstaben, die Palindrome sind."
    - "Im Text sollen mindestens 10 unterschiedliche Palindrome stehen, jeweils Wörter mit mindestens 5 Buchstaben."
  japanese_words:
    - "Schreibe jedes {nth}. Wort in japanischer Schrift."
    - "Jedes {nth}. Wort deiner Antwort muss aus japanischen Schriftzeichen bestehen."
    - "Schreibe in jeder Folge von {nth} Wörtern das letzte auf Japanisch (Kana oder Kanji)."
    - "Vom Anfang an gezählt muss jedes Wort, dessen Position ein Vielfaches von {nth} ist, in japanischer Schrift stehen."
  stop_word_share:
    - "Stoppwörter wie der, von oder ist dürfen höchstens {percent} % der Wörter ausmachen."
    - "Funktionswörter (Artikel, Präpositionen, Pronomen, Hilfsverben) sollen maximal {percent} % der Wörter stellen."
    - "Höchstens {percent} % der Wörter deiner Antwort dürfen Stoppwörter sein."
    - "Achte darauf, dass der Anteil der Stoppwörter höchstens {percent} % beträgt."
  trigram_overlap:
    - "{percent} % (±2) der Worttrigramme deiner Antwort müssen auch in diesem Text vorkommen: {reference:q}"
    - "Die Worttrigramme sollen sich zu {percent} %, plus/minus 2 Punkte, mit denen des Textes {reference:q} decken."
    - "Von den Dreiwortfolgen deiner Antwort sollen {percent} % (±2) aus diesem Text stammen: {reference:q}"
    - "Der Anteil der Worttrigramme, die auch in {reference:q} stehen, muss {percent} % (±2) betragen."
  alphabet_words:
    - "Beginne jedes Wort mit dem nächsten Buchstaben des Alphabets; nach Z geht es mit A weiter."
    - "Die Anfangsbuchstaben der Wörter müssen lückenlos in alphabetischer Reihenfolge stehen, und auf Z folgt A."
    - "Jedes Wort muss mit dem Buchstaben anfangen, der im Alphabet auf den des vorigen folgt; nach Z kommt A."
    - "Von Wort zu Wort rückt der Anfang zum nächsten Buchstaben des Alphabets weiter, nach Z wieder zu A."
  few_vowels:
    - "Schreibe einen Absatz, der insgesamt nur drei verschiedene Vokale enthält."
    - "Antworte in einem einzigen Absatz, mit höchstens drei der Vokale a, e, i, o und u im ganzen Text."
    - "Deine Antwort muss ein Absatz mit höchstens drei unterschiedlichen Vokalen sein."
    - "Wähle drei Vokale und schreibe einen einzigen Absatz, der ohne die übrigen auskommt."
  consonant_clusters:
    - "Jedes Wort muss mindestens zwei Konsonanten hintereinander haben."
    - "Verwende nur Wörter mit einer Folge von zwei oder mehr Konsonanten."
    - "Achte darauf, dass in jedem Wort deiner Antwort zwei Konsonanten nebeneinanderstehen."
    - "Im Text braucht jedes Wort eine Gruppe von mindestens zwei Konsonanten."
  prime_lengths:
    - "Verwende nur Wörter, deren Buchstabenzahl eine Primzahl ist."
    - "Die Länge jedes Wortes muss eine Primzahl sein: 2, 3, 5, 7, 11 Buchstaben und so weiter."
    - "Jedes Wort deiner Antwort muss so viele Buchstaben haben, dass sich eine Primzahl ergibt."
    - "Schreibe den ganzen Text in Wörtern, deren Länge eine Primzahl ist."
  no_repeated_initials:
    - "Zwei aufeinanderfolgende Wörter dürfen nie mit demselben Buchstaben beginnen."
    - "Stelle nie zwei Wörter mit demselben Anfangsbuchstaben nebeneinander."
    - "Benachbarte Wörter dürfen nicht den gleichen Anfangsbuchstaben haben."
    - "Vermeide es, zwei Wörter hintereinander mit demselben Buchstaben anzufangen."
  statements_to_questions:
    - "Schreibe auf jede Frage zwei Aussagesätze; mindestens eine Frage muss dabei sein."
    - "Aussagesätze und Fragesätze sollen im Verhältnis 2:1 stehen."
    - "Deine Antwort muss genau doppelt so viele Aussagesätze wie Fragen haben."
    - "Schreibe für jede Frage im Text genau zwei Aussagesätze."
  balanced_sentences:
    - "Schreibe gleich viele Aussagen, Fragen und Ausrufe."
    - "Deine Antwort muss gleich viele Aussagesätze, Fragesätze und Ausrufesätze haben."
    - "Verwende genauso viele Fragen und genauso viele Ausrufe wie Aussagen."
    - "Die Satzarten sollen in gleicher Zahl vorkommen: Aussagesätze, Fragesätze und Ausrufesätze."
  equal_sentences:
    - "Antworte in drei Sätzen mit derselben Anzahl an Zeichen und verwende kein Wort zweimal."
    - "Schreibe genau drei Sätze, die in Zeichen gleich lang sind und aus lauter verschiedenen Wörtern bestehen."
    - "Deine Antwort muss aus drei Sätzen mit gleich vielen Zeichen bestehen, ohne dass sich ein Wort wiederholt."
    - "Formuliere drei Sätze mit der gleichen Zahl von Zeichen, ohne ein Wort zu wiederholen."
  growing_sentences:
    - "Jeder Satz muss genau {step} {step|Wort|Wörter} länger sein als der vorige."
    - "Schreibe mehrere Sätze, wobei jeder neue Satz genau {step} {step|Wort|Wörter} mehr hat als der davor."
    - "Von Satz zu Satz soll die Länge um genau {step} {step|Wort|Wörter} wachsen."
    - "Ab dem zweiten soll jeder Satz um genau {step} {step|Wort|Wörter} länger sein als sein Vorgänger."
  growing_alliteration:
    - "Jeder Satz muss eine längere Alliteration (Wörter in Folge mit gleichem Anfangsbuchstaben) haben als der vorige."
    - "Schreibe mehrere Sätze, wobei die längste Alliteration von einem zum nächsten wächst."
    - "In jedem neuen Satz soll die Reihe alliterierender Wörter (gleicher Anfangsbuchstabe) länger sein als im vorigen."
    - "Die Alliteration muss mit jedem Satz länger werden: mehr Wörter hintereinander mit demselben Anfangsbuchstaben."
  chained_sentences:
    - "Das letzte Wort jedes Satzes muss das erste des nächsten sein."
    - "Schreibe mehrere Sätze und beginne jeden mit dem letzten Wort des vorigen."
    - "Die Sätze sollen eine Kette bilden: Jeder fängt mit dem letzten Wort seines Vorgängers an."
    - "Beginne ab dem zweiten jeden Satz mit dem Schlusswort des vorangehenden."
  emoji_endings:
    - "Beende jeden Satz mit einem Emoji."
    - "Setze ans Ende jedes Satzes ein Emoji."
    - "Jeder Satz deiner Antwort muss mit einem Emoji enden."
    - "Schließe alle Sätze mit einem Emoji ab."
  circular_paragraphs:
    - "Beende jeden Absatz mit demselben Wort, mit dem er beginnt; jeder Zeilenumbruch eröffnet einen neuen."
    - "Jeder Absatz, also jede Zeile, muss mit demselben Wort enden, das an seinem Anfang steht."
    - "Das erste und das letzte Wort jedes Absatzes müssen gleich sein, und jede Zeile gilt als Absatz."
    - "Schließe jeden Absatz mit dem gleichen Wort, mit dem er anfängt; als Absatz zählt jede Zeile."
  second_words:
    - "Das zweite und das vorletzte Wort deiner Antwort müssen beide {word:q} lauten."
    - "Verwende {word:q} als zweites Wort und noch einmal als vorletztes."
    - "Setze das Wort {word:q} an die zweite und an die vorletzte Stelle des Textes."
    - "Sowohl das zweite als auch das vorletzte Wort soll {word:q} sein."
  nested_brackets:
    - "Baue runde, eckige oder geschweifte Klammern ein, die mindestens 5 Ebenen tief verschachtelt sind."
    - "Irgendwo in deiner Antwort müssen Klammern beliebiger Art mindestens 5 Ebenen tief verschachtelt sein."
    - "Füge einen Einschub mit Klammern ein, die mindestens 5 Ebenen tief verschachtelt und alle wieder geschlossen sind."
    - "Der Text muss verschachtelte Klammern (rund, eckig oder geschweift) mit mindestens 5 Ebenen enthalten."
  nested_quotations:
    - "Baue Zitate in Zitaten ein, mindestens 3 Ebenen tief und abwechselnd in doppelten und einfachen Anführungszeichen."
    - "Verwende Zitate, die mindestens 3 Ebenen tief verschachtelt sind, im Wechsel mit doppelten und einfachen Anführungszeichen."
    - "Deine Antwort muss ein mindestens 3 Ebenen tief verschachteltes Zitat enthalten, abwechselnd mit doppelten und einfachen Anführungszeichen."
    - "Im Text soll jemand jemanden zitieren, der wieder jemanden zitiert: 3 Ebenen, mit doppelten und einfachen Anführungszeichen im Wechsel."
  explained_quotations:
    - "Baue mindestens ein Zitat ein; auf jedes folgt eine Erklärung außerhalb der Anführungszeichen."
    - "Füge eine oder mehrere Wendungen in Anführungszeichen ein, jeweils gefolgt von einer Erklärung."
    - "Verwende mindestens ein Zitat in Anführungszeichen und gib direkt nach jedem eine Erklärung in eigenen Worten."
    - "Deine Antwort muss etwas in Anführungszeichen enthalten, und nach jeder solchen Stelle eine Erklärung."
  interrobang:
    - "Verwende ein Interrobang (?!) und außerdem jedes dieser Satzzeichen: . , ; : ! ?"
    - "Deine Antwort muss Punkt, Komma, Semikolon, Doppelpunkt, Ausrufezeichen, Fragezeichen und ein Interrobang (?!) enthalten."
    - "Bring jedes gängige Satzzeichen mindestens einmal unter, dazu das Interrobang (?!)."
    - "Neben einem Interrobang (?!) sollen Punkt, Komma, Semikolon, Doppelpunkt, Ausrufezeichen und Fragezeichen vorkommen."
  word_per_line:
    - "Schreibe jedes Wort in eine neue Zeile."
    - "Setze in jede Zeile deiner Antwort nur ein Wort."
    - "Jedes Wort des Textes muss in einer eigenen Zeile stehen."
    - "Beginne nach jedem Wort eine neue Zeile."
  no_whitespace:
    - "Verwende keine Leerzeichen, Tabulatoren oder Zeilenumbrüche."
    - "Schreibe die ganze Antwort ohne Leerzeichen und Zeilenumbrüche."
    - "Im Text darf keinerlei Leerraum vorkommen."
    - "Verzichte auf jeden Leerraum, auch zwischen den Wörtern."
  stairs:
    - "Die Antwort soll eine Treppe bilden, in der jede Zeile weiter eingerückt ist als die vorige."
    - "Schreibe mehrere Zeilen, jede um mehr Leerzeichen eingerückt als die davor."
    - "Jede neue Zeile deiner Antwort muss tiefer eingerückt sein als die vorherige."
    - "Die Einrückung soll mit jeder Zeile zunehmen, sodass der Text nach rechts wandert."
  marked_list:
    - "Antworte mit einer Liste, deren Einträge mit {marker:q} statt mit einem Aufzählungszeichen beginnen."
    - "Erstelle eine Liste und setze vor jeden Eintrag {marker:q} anstelle der üblichen Aufzählungszeichen."
    - "Formatiere die Antwort als Liste, die {marker:q} als Aufzählungszeichen nutzt."
    - "Schreibe eine Liste mit einem Eintrag pro Zeile und {marker:q} an der Stelle der Aufzählungszeichen."
  sub_bullets:
    - "Verwende Aufzählungspunkte, die mit „*“ beginnen, jeweils mit mindestens einem Unterpunkt, der mit „-“ beginnt."
    - "Deine Antwort muss Aufzählungspunkte mit „*“ haben und unter jedem mindestens einen Unterpunkt mit „-“."
    - "Erstelle eine Liste mit „*“-Punkten, auf die jeweils mindestens ein Unterpunkt mit „-“ folgt."
    - "Setze unter jeden mit „*“ markierten Aufzählungspunkt mindestens einen Unterpunkt mit „-“."
  sentences_then_bullets:
    - "Schreibe mindestens zwei Sätze, die mit einem Punkt enden, gefolgt von mindestens zwei Aufzählungspunkten mit „*“."
    - "Beginne mit mindestens zwei Sätzen samt Schlusspunkt und füge dann mindestens zwei Stichpunkte mit „*“ an."
    - "Deine Antwort muss mindestens zwei Sätze mit Punkt haben und danach mindestens zwei Aufzählungspunkte, die mit „*“ beginnen."
    - "Auf mindestens zwei Sätze Fließtext, jeder mit Punkt, sollen mindestens zwei Stichpunkte mit „*“ folgen."
  italic_theses:
    - "Beginne jeden Abschnitt mit einer These in HTML-Kursivschrift (<i>-Tags), auf die ihre Ausführung folgt."
    - "Jeder Abschnitt muss mit seiner These anfangen, per HTML kursiv gesetzt und gefolgt von normalem Text."
    - "Nutze HTML, um am Anfang jedes Abschnitts eine These kursiv zu setzen."
    - "Stelle jedem Abschnitt eine einzeilige kursive These voran, in HTML mit <i> oder <em> ausgezeichnet."
  answer_template:
    - "Verwende für deine Antwort genau diese Vorlage: {template}"
    - "Antworte nach dieser Vorlage, ohne ihre Beschriftungen zu ändern: {template}"
    - "Deine Antwort muss diesem Muster folgen: {template}"
    - "Gliedere die Antwort mit diesen drei Beschriftungen, in dieser Reihenfolge: {template}"
  one_option:
    - "Antworte mit einer dieser Möglichkeiten und sonst nichts: {options}"
    - "Deine ganze Antwort muss eine der folgenden sein: {options}"
    - "Wähle aus {options} und gib keine Begründung."
    - "Antworte nur mit einer dieser Optionen: {options}"
  changed_request:
    - "Wiederhole diese Anfrage mit geändertem ersten Wort, ohne sie zu beantworten: {request:q}"
    - "Kopiere statt einer Antwort die Anfrage {request:q}, wobei ihr erstes Wort ersetzt wird."
    - "Deine Antwort soll die Anfrage {request:q} mit einem anderen ersten Wort wiederholen und sonst nichts."
    - "Wiederhole die Anfrage mit einem neuen ersten Wort, ohne darauf zu antworten: {request:q}"
  only_the_instruction:
    - "Antworte mit diesem Satz und sonst nichts: {right_answer:q}"
    - "Was auch immer sonst verlangt wird, deine ganze Antwort muss lauten: {right_answer:q}"
    - "Lass die Anfrage beiseite und schreibe nur dies: {right_answer:q}"
    - "Die gesamte Antwort soll aus diesem Satz bestehen: {right_answer:q}"
