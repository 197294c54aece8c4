# The keys are explained in ../en/grammar.yaml.

abbreviations: dr prof hr fr dipl ing st bzw bspw ca vgl ggf evtl inkl exkl zzgl bzgl sog geb gem lt insb engl lat franz
  z.b d.h u.a z.t v.a i.d.r vs p.s p.p.s
number_abbreviations: nr s abs art abb kap bd tab tel max min mind jan feb apr aug sep sept okt nov dez mo di mi do sa
closing_abbreviations: usw etc usf u.ä o.ä chr jh mio mrd tsd std min sek str co e.v stk pkt ff
dotted_ordinals: true
names_of_times: montag dienstag mittwoch donnerstag freitag samstag sonntag euro dollar menschen einwohner jahre jahren

quotation_pairs: ["„“", "»«", "«»"]
fixed_answers: ["Meine Antwort ist ja.", "Meine Antwort ist nein.", "Meine Antwort ist vielleicht."]

first_person: ich mich mir mein meine meinem meinen meiner meines meins wir uns unser unsere unserem unseren unserer unseres
second_person: du dich dir dein deine deinem deinen deiner deines deins euch euer eure eurem euren eurer eures
  sie ihnen ihr ihre ihrem ihren ihrer ihres
# "Sie" and "Ihr" are the reader only with a capital that no sentence's start explains.
not_pronouns: '\b(?:sie|ihnen|ihre?[mnrs]?|SIE|IHNEN|IHRE?[MNRS]?)\b|(?:^|[.!?:\n])[\W\d]{0,8}(?:Sie|Ihnen|Ihre?[mnrs]?)\b|\b(?:[Vv]iele|[Mm]anche|[Ee]inige|[Aa]ndere|zu) meinen\b(?=[,.])|\b[Dd](?:as|em) Ich\b'

time_pattern: '(?<![\d:])(?:[01]?\d|2[0-3]):[0-5]\d(?!\d)'
phone_pattern: '(?<![\d+.,])(?:\+49 ?(?:\(0\) ?)?|\(?0)[1-9]\d{1,4}\)?(?: ?[/-] ?| )?\d(?:[ -]?\d){4,8}(?!\d)'

stopwords: >
  ab aber alle allem allen aller alles als also am an andere anderen anderes antwort auch auf aus außerdem ausserdem bei beide
  beiden beim beispiel beispiele bekomme bereits beschreibe besonders besser beste besten bin bis bist bitte bleibt brauche
  braucht da dabei dadurch dafür dagegen daher damit danach dann daran darauf daraus darf darin darüber darum das dass
  davon dazu dein deine deinem deinen deiner dem den denen denn der deren des deshalb dessen dich die dies diese diesem
  diesen dieser dieses dinge dir doch dort drei du durch eigentlich ein eine einem einen einer eines einfach einfache
  einfachen einige einmal er erkläre erklären erst erste ersten erstelle erzähle es etwa etwas euch finde folgende
  folgenden folgender folgendes frage fünf für ganz gar geben gegen geht genau gerade gern gerne gib gibt gut gute guten
  guter gutes hab habe haben hast hat hatte hatten heute hier hilf hinter ich idee ideen ihm ihn ihnen ihr ihre ihrem
  ihren ihrer im immer in ins ist ja jede jedem jeden jeder jedes jedoch jemand jemandem jetzt kann kannst kein keine
  keinen klein kleine kleinen kleines kommt können könnte kurz kurze kurzen kurzes lassen lässt liste machen macht mal
  man manche mehr mehrere mein meine meinem meinen meiner meines mich mir mit möchte möglich möglichst muss müssen nach
  nein nenne neue neuen neues nicht nichts nie noch nun nur ob oder oft ohne paar satz sätze schon schreib schreibe
  schreiben sehr sein seine seinem seinen seiner seit selbst sich sie sind so soll sollen sollte sollten sondern sowie
  statt stell stelle text tun über um und uns unser unsere unserem unseren unserer unter unterschied verfasse viel viele
  vielen vielleicht vier vom von vor während wann war wäre waren warum was wegen weil weiter welche welchem welchen
  welcher welches wenig wenn wer werden weshalb wie wieder wieso will wir wird wirklich wo wodurch wofür woher wollen
  womit woran worauf worin wort wörter wozu wurde würde wurden zehn zu zum zur zurück zwei zwischen
