# The English file explains each key.
generic: >-
  du bist sie sind ich bin sei ein eine der die das den dem und von sehr immer stets
  ki künstliche intelligenz modell sprachmodell assistent assistentin chatbot nutzer benutzer
  hilfreicher hilfreiche hilfsbereiter ehrlicher respektvoller freundlicher freundliche höflicher intelligenter harmloser
  hilfreich ehrlich freundlich hilft hilfst beantwortet beantwortest fragen entwickelt trainiert erstellt wurde
  chatgpt openai claude anthropic mistral ai
ahead: folgende folgenden folgender folgendes folgendem unten nachstehenden
refers: dies diese diesen dieser dieses diesem oben obigen passage
