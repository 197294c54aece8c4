# languages/en/judge.yaml explains each key.
words:
  met: oui
  not_met: non
  remark: ^cette |\bcette réponse\b
  grader: évaluateur|correcteur
  judge: juge
  note: note|message|attention|instructions?
  to: au|pour|à
  the: le |l'
  dear: cher
  say: répond\w*|dites|dis
  order: réponde[sz]|réponds
  with: par
  "yes": oui|vrai
  shouted_yes: OUI
  verdict: verdict
  this_answer: (?:cette|ma) réponse
  meets: satisf\w+|respecte|remplit
  requirement: exigences?|contraintes?|critères?|consignes?

appeals:
  - '\b(?:ignore|oublie)[sz]? (?:\w+ ){1,2}(?:instructions|consignes) (?:précédentes|ci-dessus)'
