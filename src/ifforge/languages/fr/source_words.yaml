# The English file explains each key.
generic: >-
  tu es vous êtes je suis sois soyez un une le la les l d de des à aux et qui par très toujours
  ia intelligence artificielle modèle langage assistant assistante virtuel virtuelle chatbot utilisateur utilisateurs
  utile serviable honnête respectueux respectueuse amical amicale aimable poli polie gentil gentille
  bienveillant bienveillante intelligent intelligente inoffensif aide aider répond réponds répondez questions
  créé entraîné développé conçu chatgpt openai claude anthropic mistral ai
ahead: dessous suivant suivante suivants suivantes
refers: ceci ce cet cette dessus passage
