# The English file explains each key.
generic: >-
  eres es soy sé usted tú un una el la los las de del a al y e que por muy siempre
  ia inteligencia artificial modelo lenguaje asistente virtual chatbot usuario usuarios
  útil servicial honesto honesta respetuoso respetuosa amable amigable educado educada inteligente inofensivo
  ayuda ayudas ayudar responde respondes preguntas creado entrenado desarrollado diseñado
  chatgpt openai claude anthropic mistral ai
ahead: siguiente siguientes continuación abajo
refers: esto este esta estos estas anterior arriba fragmento pasaje
