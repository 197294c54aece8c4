# Shown to small rewriters. Every call pays for these, so they are few and short.
first_turn:
  - task: Erkläre, warum das Meer salzig ist.
    rules: [Verwende keine Kommas., Deine Antwort muss mindestens 40 Wörter umfassen.]
    request: Erkläre in mindestens 40 Wörtern, warum das Meer salzig ist, und verwende keine Kommas.
  - task: Schlage einen Namen für eine Bäckerei vor.
    rules: [Verwende das Wort „Kruste“.]
    rules_first: true
    request: Verwende das Wort „Kruste“ und schlage einen Namen für eine Bäckerei vor.
  - task: Wie finden Bienen Blüten?
    rules: [Schreibe nur in Kleinbuchstaben., Schließe mit dem Satz „Das ist alles.“]
    request: Wie finden Bienen Blüten? Bitte schreibe nur in Kleinbuchstaben und schließe mit dem Satz „Das ist alles.“
  - task: Schreibe eine Nachricht an einen neuen Nachbarn.
    rules: [Verwende genau 3 Aufzählungspunkte., Verwende das Wort „Haus“ nicht.]
    rules_first: true
    request: Schreibe mit genau 3 Aufzählungspunkten und ohne das Wort „Haus“ eine Nachricht an einen neuen Nachbarn.
  - task: Beschreibe einen Nachtzug.
    rules: [Schreibe weniger als 5 Sätze., Ergänze ein Postskriptum mit „P.S.“ am Anfang.]
    keep: Schreibe weniger als 5 Sätze.
    request: Beschreibe einen Nachtzug in weniger als 5 Sätzen. Ergänze außerdem ein Postskriptum mit „P.S.“ am Anfang.
later_turn:
  - rules: [Verwende keine Kommas.]
    request: Schreibe es jetzt noch einmal ohne Kommas und behalte die bisherigen Vorgaben bei.
  - rules: [Verwende das Wort „Hafen“.]
    request: Danke. Dieselben Regeln wie vorher, aber verwende diesmal auch das Wort „Hafen“.
  - rules: [Schreibe weniger als 5 Sätze.]
    keep: Schreibe weniger als 5 Sätze.
    request: Kannst du das in weniger als 5 Sätzen neu schreiben? Die bisherigen Regeln gelten weiter.
