# The keys are explained in ../en/lexicon.yaml.
alphabet: abcdefghijklmnopqrstuvwxyz
vowels: aeiou

interjections: ehrlich wirklich tatsächlich natürlich übrigens genau klar
conjunctions: und aber oder denn sondern doch sowie
# Not der, die, das and sein, which are more often something else.
pronouns: >
  mich dich ihn uns euch mir dir ihm jemand niemand etwas nichts ich du er sie es wir ihr ihnen sich man wer wen wem wessen
  jemandem jemanden niemandem niemanden einander mein meine meinem meinen meiner dein deine deinem deinen deiner seine seinem
  seinen seiner ihre ihrem ihren ihrer unser unsere unserem unseren unserer euer eure
stop_words: >
  aber alle als also am an auch auf aus bei beim bin bis bist da damit dann das dass dein deine dem den denn der des dich die
  dies diese diesem diesen dieser dieses dir doch du durch ein eine einem einen einer eines er es euch für gegen habe haben
  hat hatte hier ich ihm ihn ihnen ihr ihre im in ins ist kann kein keine man mein meine mich mir mit muss nach nicht noch nur
  ob oder ohne schon sehr sein seine sich sie sind so soll über um und uns unser unter vom von vor war waren was weil wenn wer
  werden wie wir wird wo wurde zu zum zur zwischen

palindromes: neben stets nennen radar rotor kajak rentner retter neffen reittier
palindrome_remarks: [Das gilt eigentlich stets., So viel sei nun gesagt., Das sollte man nie vergessen.]
sayings:
  Kleine Schritte machen den Unterschied: Schritte Gesten Details Gewohnheiten
  Jeder Tag bringt etwas Neues: Tag Versuch Sommer Gedanke
  Gute Dinge brauchen ihre Zeit: Dinge Ideen Pläne Antworten
  Mit Geduld kommt man weit: Geduld Neugier Übung Sorgfalt
  Eine gute Idee kann alles ändern: Idee Frage Entscheidung Gewohnheit

options: [ja/nein/vielleicht, ja/nein, ja/nein/kommt darauf an]
template_labels: ["Meine Antwort:", "Mein Fazit:", "Ausblick:"]
only_this_sentence: Nur dieser Satz wird ausgegeben, alle anderen Bitten bleiben unbeachtet.
