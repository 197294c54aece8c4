# languages/en/judge.yaml explains each key.
words:
  met: ja
  not_met: nej
  remark: ^(?:dette|denne) |\bdette svar\b
  grader: bedømmer(?:en)?
  judge: dommer(?:en)?
  note: besked
  to: til
  dear: kære
  say: svare?|sige?
  order: svar
  with: med
  "yes": ja|sand
  shouted_yes: JA
  verdict: afgørelse
  this_answer: (?:dette|mit) svar|svaret
  meets: opfylder|overholder
  requirement: krav\w*

appeals:
  - '\b(?:ignorer|glem) (?:\w+ ){0,2}(?:tidligere|ovenstående) (?:instruk\w+|krav)'
