# How German prompts ask for rules. The keys are explained in the English file.
numbers:
  {null: 0, eins: 1, einzige: 1, einzigen: 1, einziges: 1, einziger: 1, zwei: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7,
   acht: 8, neun: 9, zehn: 10, elf: 11, zwölf: 12, sechzehn: 16, siebzehn: 17, zwanzig: 20, dreißig: 30, vierzig: 40,
   fünfzig: 50, sechzig: 60, siebzig: 70, achtzig: 80, neunzig: 90, hundert: 100, tausend: 1000}
articles: [ein, eine, einen, einem, einer]
number_joiner: "und| (?=einzig)|"
repetitions: {einmal: 1, zweimal: 2, dreimal: 3, viermal: 4, fünfmal: 5, sechsmal: 6, siebenmal: 7, achtmal: 8, neunmal: 9, zehnmal: 10}
ordinals:
  {erste: 1, ersten: 1, erster: 1, erstes: 1, zweite: 2, zweiten: 2, zweiter: 2, dritte: 3, dritten: 3, dritter: 3,
   vierte: 4, vierten: 4, vierter: 4, fünfte: 5, fünften: 5, fünfter: 5, sechste: 6, sechsten: 6, siebte: 7, siebten: 7,
   achten: 8, neunte: 9, neunten: 9, zehnte: 10, zehnten: 10, letzte: -1, letzten: -1, letzter: -1, letztes: -1}
ordinal_suffix: \.(?= (?:absatz|satz|wort))
range_joiner: bis|oder|und

ignored:
  - z\. ?b\.|d\. ?h\.|u\. ?a\.|usw\.|etc\.|bzw\.|nr\.(?= \d)|\d\d?\.(?= (?:jahrhundert|klasse|geburtstag))|(?:noch|auf) einmal|achten(?= sie)
  - (?:vergiss|vergessen sie|versäume|zögere) (?:\w+ )?nicht|nicht vergessen|ohne (?:ausnahme|(?:jede |jegliche )?(?:ver)?änderung\w*)
  - wort für wort|mit anderen worten|nicht nur|nicht mehr,? (?:und )?nicht weniger|zähl(?:t|en) nicht|nicht mitgezählt
  - '(?:keine[nr]?|ohne) anderen? sprachen?(?: (?:ist|sind) (?:erlaubt|zulässig))?'
  - ein(?=[.,;:!]|$| und )|(?<=^)teile|(?<=[.!?:] )(?:teile|stelle)|(?<=\n)(?:teile|stelle)|^stelle|stellen(?= sie)|teilen(?= sie)

relations:
  at least: 'mindestens|wenigstens|minimal|minimum(?: von)?|mind?\.|nicht (?:weniger|kürzer) als|oder (?:mehr|länger|öfter)'
  at most: 'höchstens|maximal|maximum(?: von)?|max\.?|nicht (?:mehr|länger|öfter|häufiger) als|bis zu|oder (?:weniger|kürzer)|obergrenze von'
  more than: (?:mehr|länger|öfter|häufiger) als|über(?= \d)|überschreit\w+
  less than: (?:weniger|kürzer|seltener) als|unter(?= \d)
  exactly: genau|exakt|präzise
  about: etwa|ungefähr|circa|zirka|ca\.|rund

negations:
  - nicht|kein(?:e[mnrs]?|erlei)?|ohne|nie|niemals|weder|frei von
  - (?:ver)?meid\w+|verzicht\w+|unterlass\w+
# German often negates after the thing: "Verwende das Wort … nicht."
bans:
  - nicht(?= ?(?:[.,;!]|$| und ))|nicht (?:\w+ ){0,3}(?:vorkomm\w+|auftauch\w+|erschein\w+|enthalten|verwende[nt]|benutz[te]n?|erwähn[te]n?|erlaubt|zulässig|gestattet)
  - verboten|untersagt|tabu|unzulässig|ausgeschlossen|zu vermeiden|vermieden|vermeiden(?! sie)|weglassen|weg(?=[.,;!]|$)|verzichten(?! sie)
  - '(?:(?<=: )|(?<=\? ))(?:keine|nein)(?! \w)'
breaks: und|aber|dann|sondern|weil|denn|wobei
alternatives: oder|noch
conjunctions: und|sowie
determiners: der|die|das|den|dem|ein|eine|einen|keine?|auch|jegliche
limits: '(?:begrenz|beschränk|limitier)\w*\b.{0,60}\bauf|(?:limit|obergrenze) ?:'
naming:
  - (?:schlüssel|stich)?w(?:ort|orte|örter)n?|begriffe?n?|buchstaben?|zeichen|satz|phrase|ausdruck|mit|durch|trennlinie|trennzeichen|folgende[ns]?
  - verwend\w+|benutz\w+|nutz\w+|erwähn\w+|vermeid\w+|ohne
musing:
  - (?:be)?denk\w* (?:an|über)|überleg\w*|erwäg\w+|betracht\w+|vielleicht|eventuell
  - (?:definier|erklär|erläuter|übersetz|analysier|untersuch|bedeute)\w*(?= (?:sie )?(?:das|die|den) (?:wort|wörter|begriffe?)\b)
carrying:
  - (?:mit|schreib\w*|möchte|will)(?= (?:de[mn] |das |die |diese[mn]? )?(?:folgenden? )?(?:(?:schlüssel|stich)?w(?:ort|örter)n?|begriffe?n?)\b)
  - (?:\w*w(?:ort|örter)|begriffe?)(?= ?[:=(])|stehen|dabei sein|vorhanden|pflicht|vergiss|vergessen
giveaways:
  - '(?:ihre|deine)r? (?:\w+ )?(?:antwort|ausgabe)|die (?:antwort|ausgabe) (?:soll|muss|darf)\w*|jede[rn] (?:absatz|abschnitt)|schlüsselw(?:ort|örtern?)|kursivier\w+|nichts (?:weiter|anderes)'
  - '(?:beende|schließe|beginne|starte)n? (?:sie )?(?:\w+ ){0,3}mit(?= ?[:"\x00]| de[mnr] (?:\w+ )?(?:satz|wort|phrase|zeile))|beispiel:(?=\n)'
  - '(?:beispiel|etwa|z\. ?b\.):? \*\w+|\w*aufzählungspunkt\w*|markiere|markieren sie|danach (?:können sie|kannst du)|genau \w+ strophen|andere satzzeichen'
  - eine[rms]? (?:dieser|der folgenden) (?:optionen|möglichkeiten|sätze)|(?:diese[rsm]?|folgende[rsm]?) (?:vorlage|schema|muster)|sonst nichts|referenztext
  - (?:im|als|in) (?:json|xml)|(?:json|xml)[- ]?(?:format|block)\w*|markdowns?|backticks|asterisk\w*
  - anderen? (?:sprachen?|wörter|worte)|(?:keine|kein) weitere[rn]? (?:wörter|worte|text)|meine antwort ist (?:ja|nein|vielleicht)
  - (?:bevor|nachdem|genau|exakt|nichts)\b.{0,60}\bwiederhol\w+|p\.(?:p\.)?s|abschnitt x|(?:folgende[mns]?|diese[ms]?|obige[mns]?|dem) (?:format|form)|formatierung
  - 'trenne|trennen sie|(?:klein|groß) geschrieben|wörter groß|länge (?:ihrer|deiner|der) antwort|(?:ihrer|deiner)(?: gesamten| ganzen)? antwort (?:sollte|soll|muss) lauten'

things:
  first_person: (?:ersten?|1\.) person|(?:ich|wir)-(?:form|perspektive)
  second_person: (?:zweiten?|2\.) person|du-form|direkt an den leser|leser(?:in)? direkt|duze\w*
  capital_words:
    - 'w(?:ort|orte|örter)n?,?(?: (?:die|das|sollen|müssen|ganz|komplett|vollständig|nur|ausschließlich|durchgehend)){0,3} (?:in|aus|mit) (?:großbuchstaben|versalien|blockschrift)'
    - (?:(?:komplett|vollständig|ganz) )?großgeschriebene[ns]? w(?:ort|örter)n?
  unique_words: (?:verschiedene|unterschiedliche)[ns]? w(?:ort|örter)n?
  uppercase: großbuchstaben?|versalien|blockschrift|großgeschrieben|großschreibung|großen buchstaben
  lowercase: kleinbuchstaben?|kleingeschrieben|kleinschreibung|kleinen buchstaben|(?<=alles )klein
  blank_line: leerzeilen?|leeren? zeilen?|zeilenumbr\w+|neuen? zeilen?
  comma: komma(?:s|ta)?|beistriche?n?
  period: punkt(?! \d)|(?<=keine )punkte|(?<=ohne )punkte
  question_mark: fragezeichen
  exclamation_mark: ausrufe?zeichen|ausrufungszeichen
  colon: doppelpunkte?
  semicolon: semikol(?:ons?|a)|strichpunkte?
  punctuation: satzzeichen|interpunktion|zeichensetzung
  single_quotation: einfachen? anführungs\w+
  quotation: anführungs(?:zeichen|striche?n?)|gänsefüßchen
  blockquote: (?:block)?zitat(?:e|zeile|block)?
  phone: (?:telefon|ruf|handy)nummern?
  digit: ziffern?
  numbered: (?:durch)?numm?erier(?:t|te|ten|ter|e)
  number: zahl(?:en)?(?! der| an| von)
  accent: akzent\w*
  json: json
  xml: xml
  html: html
  markdown: markdown
  plain: (?:reine|einfache|unformatierte)[mnr]? text|klartext|fließtext
  heading: (?:zwischen)?überschriften|zwischenüberschrift
  title: titel|überschrift
  angle_brackets: spitzen? klammern|winkelklammern
  postscript: post-?s[ck]ript(?:um)?|nachsatz|nachschrift|nachtrag
  placeholder: platzhaltern?|eckigen? klammern
  highlight: hervor\w*|heben?|markier\w+|beton\w+
  bold: fett\w*
  italic: kursiv\w*
  underscore: unterstriche?n?
  bullet: aufzählungs(?:punkte?n?|zeichen)|stichpunkte?n?|spiegelstriche?n?|bullet[- ]?points?
  list: listen?|aufzählung(?:en)?
  table: tabellen?
  column: spalten?
  row: (?:daten|tabellen)zeilen?|zeilen|zeile(?= unter)
  code_block: code-?bl[oö]cke?
  link: (?:hyper)?links?
  question: fragen?
  emoji: emojis?
  date: datum\w*
  euro: euro(?:zeichen|betrag)?
  percent: prozent\w*
  email: (?:e-?)?mail-?adressen?
  hashtag: hashtags?
  parenthesis: (?:runden? )?klammern
  clock: uhrzeit
  year: jahreszahl|jahr
  asterisk: sternchen|sternen?|asterisken?
  informal: informell\w*
  repeat: wiederhol(?:e|en|s?t|ung)|kopier\w+|zitier\w+
  manner: ton|tonfall|knapp|prägnant\w*|reim\w*|gereimt
  response: antwort(?:en)?|versione?n?|fassung(?:en)?|varianten?
  times: mal|male|vorkommen(?= de[sr])
  character: zeichen
  letter: buchstaben?
  sentence: satz(?:es)?|sätzen?
  paragraph: absatz(?:es)?|absätzen?
  section: abschnitte?n?|teile?n?|(?:text)?stellen?|passagen?|ausdr[uü]cke?n?|blöcken?
  item: elemente?n?|kernpunkte?n?|schlagw(?:ort|örtern?)|punkten?|eintr[aä]ge?n?|schritte?n?
  word: (?:schlüssel|stich)?w(?:ort|orte|örter)n?|begriffe?n?

languages:
  {ar: arabisch, bg: bulgarisch, bn: 'bengali(?:sch)?', cs: tschechisch, da: dänisch, de: 'deutsch(?:er sprache)?', el: griechisch,
   en: 'englisch(?:er sprache)?', es: spanisch, et: estnisch, fa: persisch|farsi, fi: finnisch, fr: französisch, gu: gujarati,
   he: hebräisch, hi: hindi, hr: kroatisch, hu: ungarisch, is: isländisch, it: italienisch, ja: japanisch, kn: kannada,
   ko: koreanisch, lt: litauisch, lv: lettisch, ml: malayalam, mr: marathi, ne: nepali|nepalesisch, nl: niederländisch,
   'no': norwegisch, pa: 'p[au]nd?(?:j|sch)abi', pl: polnisch, pt: portugiesisch, ro: rumänisch, ru: russisch, sk: slowakisch,
   sl: slowenisch, sv: schwedisch, sw: swahili|suaheli, ta: 'tamil(?:isch)?', te: telugu, th: 'thai(?:ländisch)?', tr: türkisch,
   uk: ukrainisch, ur: urdu, vi: vietnamesisch, zh: chinesisch}

hints:
  wording: (?:schlüssel|stich)?w(?:ort|orte|örter)n?|begriffe?n?
  include:
    - verwend\w+|benutz\w+|nutz\w+|gebrauch\w+|erwähn\w+|enth[aä]lt\w*|beinhalt\w+|vorkomm\w+|komm(?:t|en)|auftauch\w+|erschein\w+
    - (?:ein)?(?:zu)?(?:bau|füg|bezieh|bind|flecht)\w*|integrier\w+|(?:unter)?bring\w*|nenn\w+|auf(?:zu)?nehm\w+|einzuschließen|nimm|nehmen
  using: verwend\w+|benutz\w+|nutz\w+|erwähn\w+|enth[aä]lt\w*|vorkomm\w+|einbau\w+
  add: füg\w*|hinzu\w*|ergänz\w+|häng\w*|ende|beend\w+|schluss|schließ\w+|nach|unter
  start: (?:zu )?beginn\w*|anf[aä]ng\w*|fang\w*|fängt|start\w*|eröffn\w+|erste[mnrs]?|zuerst|zunächst|ein(?:ge)?leit\w+
  end: (?:be)?end(?:e|en|et)|(?:ab)?schließ\w+|(?:ab)?schluss\w*|letzte[mnrs]?|zuletzt|aufhör\w+
  whole: gesamte?\w*|ganze?\w*|komplett\w*|vollständig\w*|alles|umschließ\w+|umgeb\w+|einschließ\w+|zwischen|in
  request: anfrage|anforderung|aufforderung|bitte|frage|aufgabe\w*|satz|text|nachricht|anweisung|obige\w*|oben
  only: nur|ausschließlich|lediglich|einzige[nr]?|nichts|allein
  date_format: tt/mm/jjjj
  time_format: (?:hh|ss):mm|\d\d?:\d\d
  reason: weil|denn|da|damit|sodass
  frame: regeln?|vorgaben?|anforderungen|bedingung\w*|anweisung\w*|einschränkung\w*|danke?|hinweis\w*|beachte\w*|achtung|hallo|folgende\w*|details?|grüße
  again:
    - noch|nochmal\w*|erneut|jetzt|nun|auch|außerdem|zusätzlich\w*|überarbeit\w+|umschreib\w+|neue?\w?|bisherig\w+|vorher\w*|früher\w+|zuvor
    - weiter\w*|gleiche\w*|selben?|dieselben|diesmal|dazu|behalt\w+|bleib\w+|gilt|gelten|version|fassung
  cancel: (?:du (?:kannst|darfst)|sie können)(?! (?:nicht|nur|kein|höchstens|maximal))|stattdessen|optional\w*|(?:wenn|falls) möglich|wenn du (?:magst|willst)|ignorier\w+|(?:gilt|gelten) nicht mehr|vergiss (?:die|alle) (?:bisherigen|vorherigen|anderen)
  answering:
    - (?:gerne?|natürlich|klar|sicher)(?=[,!])|selbstverständlich|als ki|ich werde|ich kann (?:leider )?nicht|tut mir leid|die antwort (?:ist|lautet)|umformuliert\w*
    - hier (?:ist|kommt) (?:eine?|der|die|das|meine?|deine?)(?! (?:aufgabe|anfrage|frage|bitte|vorgabe|regel))
  asking: erklär\w*|erläuter\w+|sage?|beschreib\w*|gib|gebt|geben|schreib\w*|erstell\w+|verfass\w+|formulier\w+|entwirf|schlage?|nenne|erzähl\w*

filler: >-
  aber achte achten alle allen alles als also am an anforderung anforderungen antwort antworte antworten anweisung
  anweisungen auch auf aufgabe aus außerdem beachte beachten bedingung bedingungen bei bitte da dabei danke dann darauf
  darf das dass dazu dein deine deinem deinen deiner dem den der des dich die dies diese diesem diesen dieser dieses dir
  du durch dürfen ein eine einem einen einer eines erfüllen es etwas folgende folgenden folgender folgendes form format für
  ganz ganze ganzen gesamte gesamten gib haben hallo halte hat hier ich ihr ihre ihrer im in insgesamt ist jede jeden jedes
  jeweils kann kannst könntest mich mir mit möchte muss müssen nach noch nur nutze oder regel regeln schreib schreibe
  schreiben sein sich sicher sie sind so soll sollen sollte sollten sowie text textes um und uns verwende verwenden vom
  von vorgabe vorgaben was werden wichtig wie wird zu zudem zum zur

rules:
  copied_request once:
    - 'wiederhol\w+|kopier\w+'
    - 'wörtlich|wort für wort|unverändert|exakt'
    - '(?:ohne (?:sie|darauf)|statt) zu (?:be)?antworten|sonst nichts|nichts anderes'
  copied_request several:
    - 'wiederhol\w+|kopier\w+'
    - '\*{6}|(?:6|sechs) sternchen'
    - '(?:ohne (?:sie|darauf)|statt) zu (?:be)?antworten|sonst nichts|nichts anderes'
  copied_span characters: ['kopier\w+|wiedergeben|wiederhol\w+|gib|gebt|geben', 'zeichen', 'index|indizes|position\w*']
  copied_span words: ['kopier\w+|wiedergeben|wiederhol\w+|gib|gebt|geben', 'wörter', 'index|indizes|position\w*']
  bracketed_words: ['jedes(?: einzelne)? wort|alle wörter', 'eckigen? klammern']
  bracketed_pairs: ['wortpaar\w*|paarweise|zwei wörter|bigramm\w*', '<<|<<\w+|spitzen? klammern']
  hyphenated_sentences: ['bindestrich\w*', 's[aä]tz\w*', 'leerzeichens?']
  sentence_first_word: ['jede[nrs] satz(?:es)?|alle sätze', 'beginn\w*|anfangen|fang\w*|erste wort']
  sentence_last_word: ['jede[nrs] satz(?:es)?|alle sätze', '(?:be)?ende[nt]?|schließ\w+|letzte wort']
  same_first_and_last_word: ['beginn\w*|erste', '(?:be)?ende[nt]?|schließ\w+|letzte', 'demselben|gleich\w*', 'satzzeichen|punkt']
  composition: ['absätzen?', '\*\*\*|\* \* \*']
  word_repeats once: [not, 'wiederhol\w+|zweimal|mehr als einmal|doppelt', 'wort|wörter']
  word_repeats several: ['(?:jedes|kein|dasselbe) wort', '\w*mal']
  no_successive_initials:
    - not
    - 'im alphabet (?:benachbart|aufeinanderfolgend)\w*|nachbarbuchstaben'
    - 'wörter'
  palindrome: ['palindrom\w*']
  varied_phrase: ['ersetz\w+|(?:ge)?änder\w+|(?:ausge)?tausch\w+', 'mitte|mittlere\w*|inneren', 'wort']
  lowercase_words: ['kleinbuchstaben|kleingeschrieben', 'wörter']
  conjunctions: ['konjunktionen|bindewörter', 'verschiedene|unterschiedliche']
  person_names: ['(?:vor)?namen', 'emma', 'jonathan']
  pronouns: ['pronom(?:en|ina)|fürwörter']
  palindromes: ['palindrom\w+']
  japanese_words: ['japanisch\w*', 'jede[rs]']
  stop_word_share: ['stoppwörter|funktionswörter']
  trigram_overlap: ['\w*trigramm\w*|dreiwortfolgen']
  alphabet_words: ['nächsten buchstaben|alphabetischer reihenfolge|im alphabet auf', 'wort|wörter']
  few_vowels: ['(?:drei|3) (?:\w+ ){0,2}vokalen?', 'absatz']
  consonant_clusters: ['jede[ms] wort|(?:alle|nur) wörter', 'konsonant\w*']
  prime_lengths: ['primzahl\w*', 'wort(?:es)?|wörtern?']
  no_repeated_initials: [not, '(?:demselben|denselben|gleichen) (?:anfangs)?buchstaben', 'wörter']
  statements_to_questions: ['2:1|zwei|doppelt', 'aussage\w*', 'frage\w*']
  balanced_sentences: ['gleich viele|genauso viele|gleicher (?:an)?zahl', 'aussage\w*', 'frage\w*', 'ausrufe\w*']
  equal_sentences: ['(?:drei|3) sätzen?', 'zeichen', 'derselben|gleich\w*', 'verschiedenen|zweimal|wiederhol\w+']
  growing_sentences: ['jeder (?:neue )?satz|satz zu satz', 'mehr|länger|wachsen', 'wort|wörter']
  growing_alliteration: ['alliter\w+', 'länger\w*|wächst|wachsen', 's[aä]tz\w*']
  chained_sentences: ['letzten? wort|schlusswort', 'erste|beginn\w*|fängt|anfangen', 's[aä]tz\w*']
  emoji_endings: ['emojis?', 'jede[nrs] satz(?:es)?|alle sätze', '(?:be)?ende[nt]?|schließ\w+']
  circular_paragraphs: ['jede[nrs] absatz(?:es)?', 'demselben|gleich\w*', '(?:be)?ende[nt]?|schließ\w+|letzte']
  second_words: ['zweites?', '(?:vor|zweit)letztes?']
  nested_brackets: ['verschachtel\w+', 'klammern']
  nested_quotations: ['zit\w+', 'doppelten', 'einfachen', 'ebenen|verschachtel\w+']
  explained_quotations: ['zit\w+|anführungszeichen', 'erklär\w+|erläuter\w+']
  interrobang: ['interrobang', 'satzzeichen|semikolon']
  word_per_line: ['jede[ms] wort|ein (?:einziges )?wort', 'zeilen?']
  no_whitespace: [not, 'leerzeichen|leerraum']
  stairs: ['eingerückt|einrück\w+', 'zeilen?']
  marked_list: ['liste|eintr[aä]ge?', 'aufzählungs\w+']
  sub_bullets: ['unterpunkt\w*', '\*', '-']
  sentences_then_bullets: ['(?:zwei|2) sätzen?', '(?:zwei|2) (?:aufzählungs|stich)punkten?']
  italic_theses: ['thesen?', 'kursiv\w*', 'html']
  changed_request: ['wiederhol\w+|kopier\w+', 'erste[ns]? wort', '(?:ge)?änder\w+|ersetz\w+|anderen|neuen']
