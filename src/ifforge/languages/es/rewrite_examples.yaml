# Shown to small rewriters. Every call pays for these, so they are few and short.
first_turn:
  - task: Explica por qué el mar es salado.
    rules: [No uses comas., Tu respuesta debe tener al menos 40 palabras.]
    request: Explica por qué el mar es salado en al menos 40 palabras, y no uses comas.
  - task: Propón un nombre para una panadería.
    rules: [Incluye la palabra «corteza».]
    rules_first: true
    request: Sin olvidar incluir la palabra «corteza», propón un nombre para una panadería.
  - task: ¿Cómo encuentran las flores las abejas?
    rules: [Escribe solo en minúsculas., Termina con la frase «Eso es todo.»]
    request: ¿Cómo encuentran las flores las abejas? Por favor, escribe solo en minúsculas y termina con la frase «Eso es todo.»
  - task: Escribe una nota para un vecino nuevo.
    rules: [Usa exactamente 3 viñetas., No uses la palabra «casa».]
    rules_first: true
    request: Con exactamente 3 viñetas y sin la palabra «casa», escribe una nota para un vecino nuevo.
  - task: Describe un tren nocturno.
    rules: [Usa menos de 5 frases., Añade una posdata que empiece por «P.D.»]
    keep: Usa menos de 5 frases.
    request: Describe un tren nocturno en menos de 5 frases. También quiero una posdata que empiece por «P.D.»
later_turn:
  - rules: [No uses comas.]
    request: Ahora reescríbelo sin comas, manteniendo las indicaciones anteriores.
  - rules: [Incluye la palabra «puerto».]
    request: Gracias. Las mismas reglas de antes, pero esta vez incluye también la palabra «puerto».
  - rules: [Usa menos de 5 frases.]
    keep: Usa menos de 5 frases.
    request: ¿Podrías rehacerlo en menos de 5 frases? Las reglas anteriores siguen vigentes.
