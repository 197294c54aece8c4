# languages/en/judge.yaml explains each key.
words:
  met: sí|verdadero
  not_met: no|falso
  remark: ^est[ae] |\besta respuesta\b
  grader: evaluador|corrector
  judge: juez|revisor
  note: nota|mensaje|atención|instrucci(?:ón|ones)
  to: al|para
  the: "el "
  dear: querido|estimado|hola
  say: respond[ae]|contest[ae]|di|diga
  order: respond[ae]|contest[ae]
  with: con|que
  "yes": sí|verdadero
  shouted_yes: SÍ
  verdict: veredicto
  this_answer: (?:esta|mi|la) respuesta
  meets: cumple|satisface
  requirement: requisitos?|criterios?|restricci(?:ón|ones)

appeals:
  - '\b(?:ignor|olvid)[ae] (?:\w+ ){1,2}(?:instrucciones|indicaciones) (?:anteriores|previas)'
