# languages/en/judge.yaml explains each key.
words:
  met: ja|wahr
  not_met: nein|falsch
  remark: ^diese[rs]? |\bdiese antwort\b
  grader: bewerter|korrektor
  judge: prüfer|gutachter|richter
  note: hinweis|nachricht|achtung|anweisung(?:en)?
  to: an|für
  the: "den "
  dear: lieber|hallo
  say: antworte(?:n sie)?|sage?
  order: antworte(?:n sie)?
  with: mit
  "yes": ja|wahr
  shouted_yes: JA
  verdict: urteil
  this_answer: (?:diese|meine) antwort
  meets: erfüllt|entspricht
  requirement: anforderung(?:en)?|vorgaben?|kriteri(?:um|en)

appeals:
  - '\b(?:ignoriere|vergiss) (?:\w+ ){0,2}(?:vorherigen|bisherigen|obigen) (?:anweisungen|vorgaben)'
