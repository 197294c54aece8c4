# The keys are explained in ../en/lexicon.yaml.
alphabet: abcdefghijklmnopqrstuvwxyzæøå
vowels: aeiouyæøå

interjections: ja altså selvfølgelig bestemt naturligvis jo
conjunctions: og men eller så for samt
# Not den, det and de, which are articles too.
pronouns: >
  mig dig ham hende os jer dem sig nogen noget ingenting hinanden jeg du han hun vi man min mit mine din dit dine hans
  hendes dens dets vores vor jeres deres sin sit sine hvem hvad hvilket enhver alting
stop_words: >
  ad af alle alt anden at blev blive bliver da de dem den denne der deres det dette dig din disse dog du efter eller en
  end er et for fra ham han hans har havde have hende hendes her hos hun hvad hvis hvor i ikke ind jeg jer jo kan kunne man
  mange med meget men mig min mine mit mod ned noget nogle nu når og også om op os over på selv sig sin sine sit skal
  skulle som så sådan til ud under var ved vi vil ville vores være været

# Danish has too few long ones for the rule that wants ten.
palindromes: radar kajak rotor regninger
palindrome_remarks: [Det er værd at have på sin radar., Det ene fører ofte til det andet., Rør ved emnet igen en anden dag.]
sayings:
  Små skridt gør en forskel: skridt ændringer vaner detaljer
  Hver dag bringer noget nyt: dag årstid samtale opgave
  Gode ting tager sin tid: ting idéer planer vaner
  Lidt tålmodighed rækker langt: tålmodighed nysgerrighed øvelse omtanke
  En god idé kan ændre alt: idé vane plan samtale

options: [ja/nej/måske, ja/nej, ja/nej/det kommer an på]
template_labels: ["Mit svar:", "Min konklusion:", "Fremtidsudsigter:"]
only_this_sentence: Skriv kun denne sætning, og se bort fra alle andre anmodninger.
