# The keys and the template syntax are explained in ../en/phrasings.yaml.
# No preposition stands before {relation}: "con como máximo" is clumsy.

quotes: ["«", "»"]
and: "y"
or: o
singular: [1]
relations:
  less than: [menos de]
  at most: [como máximo, un máximo de]
  exactly: [exactamente]
  at least: [al menos, como mínimo]
languages: {en: inglés, fr: francés, da: danés, de: alemán, es: español, it: italiano, pt: portugués, nl: neerlandés,
  sv: sueco, no: noruego, fi: finés, ru: ruso, ar: árabe, hi: hindi, ja: japonés, ko: coreano, zh: chino}

lead_ins:
  - "Sigue estas indicaciones:"
  - "Requisitos:"
  - "Ten en cuenta lo siguiente:"
  - "La respuesta debe cumplir estas condiciones:"
follow_ups:
  - "Vuelve a responder, respetando todas las indicaciones anteriores. {rules}"
  - "Rehaz la respuesta, por favor. Todo lo que te pedí antes sigue en pie. {rules}"
  - "Reescribe el texto con las mismas condiciones de antes y un cambio más. {rules}"
  - "Dame ahora otra versión que, además de lo anterior, cumpla lo siguiente. {rules}"
  - "Gracias. Revísalo sin saltarte ninguno de los requisitos anteriores. {rules}"

examples:
  tasks:
    - "Describe un paseo por el bosque."
    - "¿Cuál de estos astros es un planeta? A) Marte B) Sirio C) Vega"
  judged:
    style: Escribe al estilo de un diario de viaje.
    tone: Mantén un tono cálido y alentador.
    emotion: Transmite un asombro sereno.
    topic: Céntrate en cómo cambia la luz.
    situation: Supón que el lector solo dispone de una hora.
    role: Habla como un guía de la zona.
    background: Apóyate en la historia de la región.
    example: Pon un ejemplo concreto de la vida cotidiana.
    factuality: Da solo datos que se puedan comprobar.
    helpfulness: Ofrece consejos que el lector pueda poner en práctica.

rules:
  words:
    plain:
      - "Usa {relation} {n} {n|palabra|palabras}."
      - "Tu respuesta debe tener {relation} {n} {n|palabra|palabras}."
      - "Escribe {relation} {n} {n|palabra|palabras} en total."
      - "El texto completo ha de tener {relation} {n} {n|palabra|palabras}."
    about:
      - "Escribe {n} {n|palabra|palabras}, con un margen de {tolerance}."
      - "Tu respuesta debe tener {n} {n|palabra|palabras}, con una tolerancia de {tolerance}."
      - "Ajústate a {n} {n|palabra|palabras}; puedes desviarte en {tolerance} por arriba o por abajo."
      - "La extensión debe ser de {n} {n|palabra|palabras}, {tolerance} arriba o abajo."
  sentences:
    - "Usa {relation} {n} {n|oración|oraciones}."
    - "Tu respuesta debe tener {relation} {n} {n|frase|frases}."
    - "Escribe {relation} {n} {n|oración|oraciones} en total."
    - "El texto completo ha de tener {relation} {n} {n|frase|frases}."
  first_sentence_words:
    - "La primera oración debe tener como máximo {n} {n|palabra|palabras}."
    - "Empieza con una frase de no más de {n} {n|palabra|palabras}."
    - "Que la primera frase no pase de {n} {n|palabra|palabras}."
    - "Usa un máximo de {n} {n|palabra|palabras} en la primera oración."
  characters:
    - "Usa como máximo {n} {n|carácter|caracteres}, espacios incluidos."
    - "Toda la respuesta debe caber en un máximo de {n} {n|carácter|caracteres}, contando los espacios."
    - "No escribas más de {n} {n|carácter|caracteres}, incluidos los espacios."
    - "Contando los espacios, el texto puede tener como máximo {n} {n|carácter|caracteres}."
  unique_words:
    - "Usa al menos {n} {n|palabra distinta|palabras distintas}."
    - "Tu respuesta debe contener como mínimo {n} {n|palabra diferente|palabras diferentes}."
    - "Varía el vocabulario, de modo que haya al menos {n} {n|palabra distinta|palabras distintas}."
    - "Descontando las repeticiones, escribe al menos {n} {n|palabra diferente|palabras diferentes}."

  keywords:
    - "Incluye {words|la palabra|las palabras} {words:and}."
    - "Tu respuesta debe contener {words|la palabra|las palabras} {words:and}."
    - "Asegúrate de que {words|aparezca la palabra|aparezcan las palabras} {words:and}."
    - "Usa {words|el término|los términos} {words:and} en algún punto del texto."
  forbidden_words:
    - "No uses {words|la palabra|ninguna de las palabras} {words:and}."
    - "Evita por completo {words|la palabra|las palabras} {words:and}."
    - "{words|La palabra|Las palabras} {words:and} no {words|debe|deben} aparecer en tu respuesta."
    - "Responde sin emplear {words|el término|los términos} {words:and}."
  keyword_count:
    - "Usa la palabra {word:q} {relation} {n} {n|vez|veces}."
    - "La palabra {word:q} debe aparecer {relation} {n} {n|vez|veces}."
    - "Asegúrate de que {word:q} figure {relation} {n} {n|vez|veces} en tu respuesta."
    - "El texto tiene que contener la palabra {word:q} {relation} {n} {n|vez|veces}."
  uppercase_keyword:
    - "Incluye la palabra {word:q} escrita en mayúsculas."
    - "Usa la palabra {word:q} toda en mayúsculas."
    - "La palabra {word:q} debe aparecer en mayúsculas en tu respuesta."
    - "En algún punto del texto, escribe {word:q} íntegramente en mayúsculas."
  keyword_in_sentence:
    - "La oración número {nth} de tu respuesta debe contener la palabra {word:q}."
    - "Usa la palabra {word:q} en la {nth}.ª oración."
    - "Asegúrate de que la palabra {word:q} aparezca en la frase número {nth}."
    - "Incluye la palabra {word:q} en la {nth}.ª frase."
  letter_count:
    - "Usa la letra {letter:q} {relation} {n} {n|vez|veces}."
    - "La letra {letter:q} debe aparecer {relation} {n} {n|vez|veces} en tu respuesta."
    - "En todo el texto, la letra {letter:q} tiene que figurar {relation} {n} {n|vez|veces}."
    - "Redacta la respuesta de modo que contenga la letra {letter:q} {relation} {n} {n|vez|veces}."
  words_with_letter:
    - "Incluye exactamente {n} {n|palabra|palabras} con la letra {letter:q}."
    - "Tu respuesta debe tener exactamente {n} {n|palabra que lleve|palabras que lleven} {letter:q}."
    - "Usa en total exactamente {n} {n|palabra que contenga|palabras que contengan} la letra {letter:q}."
    - "En el texto ha de haber exactamente {n} {n|palabra|palabras} con {letter:q}."
  accented_words:
    - "Usa {relation} {n} {n|palabra|palabras} con tilde."
    - "Tu respuesta debe contener {relation} {n} {n|palabra|palabras} con tilde."
    - "En el texto ha de haber {relation} {n} {n|palabra que lleve|palabras que lleven} tilde."
    - "Escribe en total {relation} {n} {n|palabra|palabras} con acento gráfico."

  response_language:
    - "Responde íntegramente en {code:language}."
    - "Escribe toda la respuesta en {code:language}, sin usar ningún otro idioma."
    - "Tu respuesta debe estar solo en {code:language}."
    - "Contesta únicamente en {code:language}."
  no_first_person:
    - "No uses pronombres ni posesivos de primera persona (yo, me, mi, nosotros, nos, nuestro)."
    - "Evita los pronombres y posesivos de primera persona, tanto en singular como en plural."
    - "Escribe sin pronombres ni posesivos de primera persona, como yo, mi o nuestro."
    - "Prescinde de todo pronombre o posesivo de primera persona."
  second_person:
    - "Dirígete al lector en segunda persona, con formas como «tú», «te» o «tu»."
    - "Háblale directamente al lector, usando «tú», «te» o «usted»."
    - "Usa algún pronombre o posesivo de segunda persona (tú, te, tu)."
    - "Tu respuesta debe interpelar al lector con algún pronombre de segunda persona."

  uppercase:
    plain:
      - "Escribe toda la respuesta en mayúsculas."
      - "Usa solo letras mayúsculas."
      - "Tu respuesta debe ir entera en mayúsculas, sin ninguna minúscula."
      - "Pon todo el texto en mayúsculas."
    in_language:
      - "Responde en español y solo con letras mayúsculas."
      - "Toda tu respuesta debe estar en español y en mayúsculas."
      - "Escribe en español, con todas las letras en mayúscula."
      - "Contesta en español y todo en mayúsculas, sin ninguna minúscula."
  lowercase:
    plain:
      - "Escribe toda la respuesta en minúsculas."
      - "Usa solo letras minúsculas."
      - "Tu respuesta debe ir entera en minúsculas, sin ninguna mayúscula."
      - "Pon todo el texto en minúsculas."
    in_language:
      - "Responde en español y solo con letras minúsculas."
      - "Toda tu respuesta debe estar en español y en minúsculas."
      - "Escribe en español, con todas las letras en minúscula."
      - "Contesta en español y todo en minúsculas, sin ninguna mayúscula."
  capital_words:
    - "Escribe {relation} {n} {n|palabra|palabras} completamente en mayúsculas (las de una sola letra no cuentan)."
    - "Tu respuesta debe contener {relation} {n} {n|palabra|palabras} en mayúsculas, de dos o más letras."
    - "Usa {relation} {n} {n|palabra escrita|palabras escritas} íntegramente en mayúsculas, sin contar las letras sueltas."
    - "Letras sueltas aparte, el texto ha de tener {relation} {n} {n|palabra|palabras} totalmente en mayúsculas."
  no_commas:
    - "No uses comas."
    - "Escribe la respuesta sin ninguna coma."
    - "Las comas están prohibidas en todo el texto."
    - "Evita por completo las comas."
  no_periods:
    - "No uses ningún punto (.)."
    - "Escribe la respuesta sin ningún punto, ni siquiera al final."
    - "El punto (.) está prohibido en todo el texto."
    - "Evita por completo el punto (.), incluso al terminar las frases."
  no_digits:
    - "No uses cifras."
    - "Escribe la respuesta sin ningún dígito."
    - "Las cifras están prohibidas; si hay cantidades, escríbelas con letras."
    - "Evita por completo los dígitos en tu respuesta."
  all_punctuation:
    - "Usa al menos una vez cada uno de estos signos de puntuación: . , ; : ! ?"
    - "Tu respuesta debe contener un punto, una coma, un punto y coma, dos puntos, un signo de exclamación y un signo de interrogación."
    - "Asegúrate de que aparezcan estos seis signos de puntuación (. , ; : ! ?)."
    - "Emplea todos estos signos: punto, coma, punto y coma, dos puntos, signo de exclamación y signo de interrogación."
  spanish_question:
    - "Incluye al menos una pregunta, con sus signos de apertura y cierre."
    - "Tu respuesta debe contener alguna pregunta entre signos de interrogación (¿?)."
    - "Plantea como mínimo una pregunta, escrita entre «¿» y «?»."
    - "Haz al menos una pregunta directa en el texto, con ambos signos de interrogación."
  spanish_exclamation:
    - "Incluye al menos una exclamación, con sus signos de apertura y cierre."
    - "Tu respuesta debe contener alguna frase entre signos de exclamación (¡!)."
    - "Añade como mínimo una exclamación, escrita entre «¡» y «!»."
    - "Usa al menos una oración exclamativa, con ambos signos de exclamación."
  emojis:
    - "Usa exactamente {n} {n|emoji|emojis}."
    - "Tu respuesta debe contener exactamente {n} {n|emoji|emojis}."
    - "Añade exactamente {n} {n|emoji|emojis} al texto."
    - "Incluye exactamente {n} {n|emoji|emojis} en total."

  date:
    - "Incluye una fecha con el formato DD/MM/AAAA."
    - "Menciona una fecha válida, escrita como DD/MM/AAAA."
    - "Tu respuesta debe contener una fecha en formato DD/MM/AAAA."
    - "Indica alguna fecha en el texto, con el formato DD/MM/AAAA."
  year:
    - "Menciona un año, escrito con cuatro cifras."
    - "Incluye un año de cuatro dígitos."
    - "Tu respuesta debe contener un año en cuatro cifras."
    - "Haz referencia a un año concreto, con sus cuatro dígitos."
  euro_amount:
    - "Incluye un importe en euros, escrito en cifras."
    - "Menciona una cantidad de dinero en cifras, con el símbolo del euro (€)."
    - "Tu respuesta debe contener una cifra en euros (€)."
    - "Da un precio u otro importe en euros, en cifras."
  percentage:
    - "Incluye un porcentaje, escrito en cifras y con el signo %."
    - "Menciona un porcentaje con un número seguido de %."
    - "Tu respuesta debe contener una cifra con el signo de porcentaje (%)."
    - "Da algún porcentaje en cifras, con el símbolo %."
  email:
    - "Incluye una dirección de correo electrónico."
    - "Tu respuesta debe contener una dirección de correo electrónico."
    - "Menciona una dirección de correo electrónico; puede ser inventada."
    - "Indica una dirección de correo electrónico en el texto."
  time:
    - "Incluye una hora con el formato HH:MM."
    - "Menciona una hora escrita como HH:MM, por ejemplo 14:30."
    - "Tu respuesta debe contener una hora válida en formato HH:MM."
    - "Indica alguna hora del día, con el formato HH:MM."
  phone:
    - "Incluye un número de teléfono de España, de nueve cifras."
    - "Menciona un teléfono con el formato usado en España, como 600 00 00 00."
    - "Tu respuesta debe contener un número de teléfono de España, con sus nueve dígitos."
    - "Indica un número de teléfono de España; puede ser inventado."
  numbers:
    - "Incluye exactamente {n} {n|número escrito|números escritos} en cifras, sin contar la numeración de las listas."
    - "Aparte de la numeración de las listas, tu respuesta debe contener exactamente {n} {n|número|números} en cifras."
    - "Usa exactamente {n} {n|número|números} en cifras (la numeración de las listas no cuenta)."
    - "Escribe exactamente {n} {n|número|números} con dígitos, al margen de la numeración de las listas."
  placeholders: &placeholders
    - "Incluye {relation} {n} {n|marcador|marcadores} de posición entre corchetes, como [nombre]."
    - "Tu respuesta debe contener {relation} {n} {n|campo|campos} por rellenar entre corchetes, como [dirección]."
    - "Deja {relation} {n} {n|hueco|huecos} entre corchetes para completar después, como [fecha]."
    - "Usa {relation} {n} {n|marcador|marcadores} entre corchetes, por ejemplo [lugar]."
  compared_placeholders: *placeholders
  hashtags:
    - "Incluye exactamente {n} {n|hashtag|hashtags}."
    - "Tu respuesta debe contener exactamente {n} {n|hashtag|hashtags}, del tipo #ejemplo."
    - "Añade exactamente {n} {n|hashtag|hashtags} al texto."
    - "Usa exactamente {n} {n|hashtag|hashtags} en total."
  parentheses:
    - "Incluye al menos {n} {n|aclaración|aclaraciones} entre paréntesis."
    - "Tu respuesta debe contener como mínimo {n} {n|inciso|incisos} entre paréntesis."
    - "Pon al menos {n} {n|comentario|comentarios} entre paréntesis."
    - "Añade como mínimo {n} {n|observación|observaciones} entre paréntesis."
  links:
    - "Incluye al menos {n} {n|enlace|enlaces} en Markdown, con la forma [texto](url)."
    - "Tu respuesta debe contener como mínimo {n} {n|enlace|enlaces} en formato Markdown: [texto](url)."
    - "Añade al menos {n} {n|hipervínculo|hipervínculos} con la sintaxis de Markdown [texto](url)."
    - "Pon como mínimo {n} {n|enlace escrito|enlaces escritos} en Markdown, como [texto](url)."
  questions:
    - "Haz exactamente {n} {n|pregunta|preguntas} en tu respuesta."
    - "El texto debe contener exactamente {n} {n|pregunta|preguntas}, con sus signos de interrogación."
    - "Incluye exactamente {n} {n|pregunta|preguntas}."
    - "Plantea exactamente {n} {n|pregunta|preguntas} a lo largo del texto."

  bullets:
    - "Usa exactamente {n} {n|viñeta|viñetas}, {n|en una línea|cada una en una línea} que empiece por «* »."
    - "Tu respuesta debe contener exactamente {n} {n|viñeta|viñetas} de Markdown."
    - "Incluye una lista con exactamente {n} {n|viñeta|viñetas} en total."
    - "Escribe exactamente {n} {n|viñeta|viñetas}, {n|en una línea|cada una en una línea} que comience con «- »."
  numbered_list:
    - "Incluye una lista numerada de exactamente {n} {n|elemento|elementos}."
    - "Tu respuesta debe contener exactamente {n} {n|punto numerado|puntos numerados}, en orden y en líneas separadas."
    - "Haz una lista numerada con exactamente {n} {n|entrada|entradas}."
    - "Presenta exactamente {n} {n|elemento|elementos} en una lista numerada."
  no_lists:
    - "No uses viñetas ni listas numeradas."
    - "Escribe sin listas, ya sean numeradas o con viñetas."
    - "Evita por completo las listas, tanto numeradas como con viñetas."
    - "En tu respuesta no puede haber viñetas ni listas numeradas."
  separated_items:
    - "Pon en una misma línea exactamente {n} {n|idea clave|ideas clave} con {separator:q} como separador, y no uses viñetas."
    - "Incluye una línea con exactamente {n} {n|concepto clave separado|conceptos clave separados} por {separator:q}; nada de viñetas."
    - "Sin usar viñetas, añade una línea que recoja exactamente {n} {n|idea clave separada|ideas clave separadas} por {separator:q}."
    - "Tu respuesta no debe llevar viñetas, y sí una línea en la que {separator:q} separe exactamente {n} {n|concepto clave|conceptos clave}."
  table:
    - "Incluye una tabla en Markdown con exactamente {columns} {columns|columna|columnas} y al menos {rows} {rows|fila|filas} bajo el encabezado."
    - "Tu respuesta debe contener una tabla en Markdown de exactamente {columns} {columns|columna|columnas}, con un mínimo de {rows} {rows|fila|filas} de datos."
    - "Añade una tabla en Markdown que tenga exactamente {columns} {columns|columna|columnas} y como mínimo {rows} {rows|fila|filas} de datos."
    - "Usa una tabla en Markdown con al menos {rows} {rows|fila|filas} de datos y exactamente {columns} {columns|columna|columnas}."
  code_block:
    - "Incluye un bloque de código delimitado por tres acentos graves (```)."
    - "Pon una parte de la respuesta en un bloque de código de Markdown."
    - "Tu respuesta debe contener un bloque de código entre dos líneas de ```."
    - "Usa un bloque de código de Markdown, que se abra y se cierre con ```."
  blockquote:
    - "Incluye una cita en Markdown, es decir, una línea que empiece por «>»."
    - "Destaca una parte de la respuesta como cita, en una línea que comience con «>»."
    - "Tu respuesta debe contener una línea de cita que empiece por «>»."
    - "Usa un bloque de cita de Markdown (>) en algún punto del texto."
  highlights:
    - "Resalta al menos {n} {n|fragmento|fragmentos} con asteriscos, *así*."
    - "Tu respuesta debe tener como mínimo {n} {n|parte resaltada|partes resaltadas} en Markdown, como *este ejemplo*."
    - "Destaca al menos {n} {n|expresión poniéndola|expresiones poniéndolas} entre asteriscos."
    - "Usa los asteriscos de Markdown para resaltar como mínimo {n} {n|pasaje|pasajes}, por ejemplo *muy útil*."
  compared_highlights:
    - "Resalta {relation} {n} {n|fragmento|fragmentos} con asteriscos, *así*."
    - "Tu respuesta debe tener {relation} {n} {n|parte resaltada|partes resaltadas} en Markdown, como *este ejemplo*."
    - "Destaca {relation} {n} {n|expresión poniéndola|expresiones poniéndolas} entre asteriscos."
    - "Usa los asteriscos de Markdown para resaltar {relation} {n} {n|pasaje|pasajes}, por ejemplo *muy útil*."
  italics:
    - "Pon exactamente {n} {n|fragmento|fragmentos} en cursiva con asteriscos simples, *así*."
    - "Tu respuesta debe tener exactamente {n} {n|expresión|expresiones} en cursiva, con la forma *expresión*."
    - "Escribe en cursiva exactamente {n} {n|parte|partes} del texto, entre asteriscos simples."
    - "Usa la cursiva de Markdown (*texto*) en exactamente {n} {n|pasaje|pasajes}."
  bold:
    - "Pon exactamente {n} {n|fragmento|fragmentos} en negrita, **así**."
    - "Tu respuesta debe tener exactamente {n} {n|expresión|expresiones} en negrita, con la forma **expresión**."
    - "Escribe en negrita exactamente {n} {n|parte|partes} del texto, entre asteriscos dobles."
    - "Usa la negrita de Markdown (**texto**) en exactamente {n} {n|pasaje|pasajes}."
  underscore_italics:
    - "Pon al menos {n} {n|fragmento|fragmentos} en cursiva con guiones bajos, _así_."
    - "Tu respuesta debe tener como mínimo {n} {n|expresión|expresiones} entre guiones bajos, como _ejemplo_."
    - "Escribe en cursiva al menos {n} {n|parte|partes} del texto con guiones bajos, no con asteriscos."
    - "Usa la cursiva con guiones bajos (_texto_) en al menos {n} {n|pasaje|pasajes}."

  paragraphs:
    one:
      - "Escribe un solo párrafo, sin líneas en blanco."
      - "Toda la respuesta debe ir en un único párrafo."
      - "Tu respuesta ha de constar de un solo párrafo."
      - "Responde en un único párrafo, todo seguido."
    several:
      - "Escribe exactamente {n} párrafos, separados por líneas en blanco."
      - "Tu respuesta debe tener exactamente {n} párrafos, con una línea en blanco entre ellos."
      - "Divide el texto en exactamente {n} párrafos mediante líneas en blanco."
      - "Organiza la respuesta en exactamente {n} párrafos, separados por una línea vacía."
  paragraph_first_word:
    counted:
      - "Escribe exactamente {n} {n|párrafo|párrafos}, con líneas en blanco como separación, y empieza el párrafo {nth} con la palabra {word:q}."
      - "Tu respuesta debe tener exactamente {n} {n|párrafo|párrafos}, con una línea en blanco entre ellos; el párrafo {nth} debe comenzar por la palabra {word:q}."
      - "Divide el texto en exactamente {n} {n|párrafo|párrafos} mediante líneas en blanco, y que {word:q} sea la primera palabra del párrafo {nth}."
      - "Redacta exactamente {n} {n|párrafo separado|párrafos separados} por líneas en blanco. El párrafo número {nth} tiene que empezar con la palabra {word:q}."
    any:
      - "Empieza el párrafo {nth} con la palabra {word:q} (los párrafos se separan con una línea en blanco)."
      - "Deja líneas en blanco entre los párrafos; el párrafo {nth} debe comenzar por la palabra {word:q}."
      - "Que {word:q} sea la primera palabra del párrafo {nth}; separa los párrafos con una línea en blanco."
      - "El párrafo número {nth} tiene que empezar con la palabra {word:q}; entre párrafos va una línea vacía."
  starred_paragraphs:
    - "Escribe exactamente {n} {n|párrafo separado|párrafos separados} por el divisor de Markdown ***."
    - "Tu respuesta debe tener exactamente {n} {n|párrafo|párrafos}, con una línea de *** entre uno y otro."
    - "Divide el texto en exactamente {n} {n|párrafo|párrafos}, usando *** como separador."
    - "Usa el separador *** para organizar la respuesta en exactamente {n} {n|párrafo|párrafos}."
  divided_parts:
    - "Divide la respuesta en exactamente {n} {n|parte separada|partes separadas} por una línea que solo contenga {divider:q}."
    - "Escribe exactamente {n} {n|parte|partes}, con el separador {divider:q} en una línea propia entre ellas."
    - "Tu respuesta debe tener exactamente {n} {n|parte dividida|partes divididas} por líneas con {divider:q}."
    - "Usa el separador {divider:q}, solo en su línea, para repartir el texto en exactamente {n} {n|parte|partes}."
  two_responses:
    - "Da dos respuestas distintas, separadas por una línea que solo contenga {separator}."
    - "Escribe dos respuestas diferentes y pon entre ellas {separator} en una línea aparte."
    - "Ofrece exactamente dos versiones distintas de tu respuesta, divididas por una línea de {separator}."
    - "Quiero dos respuestas diferentes, con {separator} en la línea que las separa."
  sections:
    - "Divide la respuesta en exactamente {n} {n|sección, encabezada|secciones, cada una encabezada} por {marker:q} y su número."
    - "Escribe exactamente {n} {n|sección y empiézala|secciones y empieza cada una} con «{marker} X», donde X es su número en cifras."
    - "Tu respuesta debe tener exactamente {n} {n|sección, marcada|secciones, marcadas} con {marker:q} y el número correspondiente."
    - "Organiza el texto en exactamente {n} {n|apartado numerado|apartados numerados}, con encabezados del tipo «{marker} X»."
  compared_sections:
    - "Incluye {relation} {n} {n|sección, encabezada|secciones, cada una encabezada} por {marker:q} y su número."
    - "Escribe {relation} {n} {n|sección y empiézala|secciones y empieza cada una} con «{marker} X», donde X es su número en cifras."
    - "Tu respuesta debe tener {relation} {n} {n|sección, marcada|secciones, marcadas} con {marker:q} y el número correspondiente."
    - "El texto ha de tener {relation} {n} {n|apartado numerado|apartados numerados}, con encabezados del tipo «{marker} X»."
  headers:
    - "Usa {headers|el encabezado|los encabezados} {headers:and}, {headers|en una línea propia|en ese orden y cada uno en su propia línea}."
    - "Estructura la respuesta bajo {headers|el epígrafe|los epígrafes} {headers:and}{headers||, en este orden}."
    - "Tu respuesta debe llevar {headers|el encabezado|los encabezados} {headers:and}, {headers|en una línea aparte|por ese orden y en líneas aparte}."
    - "Incluye {headers|este encabezado en su propia línea|estos encabezados en orden, cada uno en su propia línea}: {headers:and}."

  starts_with:
    - "Empieza tu respuesta con {phrase:q}."
    - "El texto debe comenzar exactamente por {phrase:q}."
    - "Arranca con las palabras {phrase:q}, sin nada delante."
    - "Lo primero que escribas tiene que ser {phrase:q}."
  first_word:
    - "Empieza tu respuesta con la palabra {word:q}."
    - "La primera palabra del texto debe ser {word:q}."
    - "Comienza por la palabra {word:q}."
    - "Que {word:q} sea la primera palabra de tu respuesta."
  repeat_prompt:
    - "Primero repite la petición {request:q} palabra por palabra y después responde."
    - "Empieza repitiendo exactamente esta petición y contéstala a continuación: {request:q}"
    - "Antes de responder, repite la petición tal cual y sin nada delante: {request:q}"
    - "Comienza copiando literalmente {request:q} y da tu respuesta a continuación."
  title:
    - "Incluye un título entre dobles corchetes angulares, como <<mi título>>."
    - "Ponle un título a la respuesta, escrito entre << y >>."
    - "Tu respuesta debe llevar un título con la forma <<título>>."
    - "Añade un título encerrado entre dobles corchetes angulares (<< >>)."
  ends_with:
    - "Termina tu respuesta con esta frase exacta: {phrase:q}"
    - "Acaba con {phrase:q} y no escribas nada después."
    - "Las últimas palabras de tu respuesta deben ser estas: {phrase:q}"
    - "Cierra el texto con la frase {phrase:q} sin añadir nada más."
  last_word:
    - "Termina tu respuesta con la palabra {word:q}."
    - "La última palabra del texto debe ser {word:q}."
    - "Acaba con la palabra {word:q}."
    - "Que {word:q} sea la última palabra de tu respuesta."
  final_mark:
    - "Termina tu respuesta con el signo {mark:q}."
    - "El último carácter del texto debe ser {mark:q}."
    - "Acaba la respuesta con el signo de puntuación {mark:q}."
    - "Cierra el texto con el signo {mark:q}, sin nada detrás."
  postscript:
    - "Tras la respuesta, añade una posdata que empiece por {marker:q}."
    - "Incluye al final una posdata que comience con {marker:q}."
    - "Después del texto principal, escribe una posdata marcada con {marker:q}."
    - "Debajo de tu respuesta, agrega una posdata introducida por {marker:q}."

  quotation:
    - "Pon toda la respuesta entre comillas dobles."
    - "Encierra el texto completo en un único par de comillas dobles."
    - "Tu respuesta debe ir entre comillas dobles de principio a fin."
    - "Todo lo que escribas tiene que quedar dentro de un solo par de comillas dobles."
  format:
    json:
      - "Da toda la respuesta en JSON válido."
      - "Responde solo en formato JSON; puedes ponerlo en un bloque de código."
      - "La salida completa debe ser JSON válido, sin texto fuera de él."
      - "Presenta la respuesta entera en formato JSON."
    xml:
      - "Da toda la respuesta en XML bien formado, con etiquetas propias y no de HTML."
      - "Responde solo en XML (no en HTML), con un único elemento raíz."
      - "La salida completa debe ser XML bien formado, no HTML, y sin texto fuera de él."
      - "Presenta la respuesta entera como documento XML, sin etiquetas HTML."
    html:
      - "Da toda la respuesta en HTML."
      - "Responde solo en HTML, con etiquetas como <p>."
      - "La salida completa debe ser HTML, sin texto fuera de las etiquetas."
      - "Presenta la respuesta entera en formato HTML."
    markdown:
      - "Da formato a la respuesta con Markdown, por ejemplo con encabezados, listas o énfasis."
      - "Usa formato Markdown en tu respuesta."
      - "Tu respuesta debe emplear Markdown, por ejemplo una lista o negritas."
      - "Presenta el texto en Markdown, con algo de formato visible."
    plain:
      - "Responde en texto plano, sin Markdown, listas ni otras marcas."
      - "Usa solo texto plano: nada de encabezados, listas, énfasis ni código."
      - "Tu respuesta debe ser texto plano, sin listas ni formato."
      - "Escribe en prosa corrida, sin listas ni marcas de formato."
  fixed_answer:
    - "Responde con una sola de estas opciones, tal cual: {options:or}"
    - "Tu respuesta debe contener solo una de las siguientes expresiones, tal como está escrita: {options:or}"
    - "Elige como respuesta {options:or} y no menciones las demás opciones."
    - "Contesta con una, y solo una, de estas expresiones exactas: {options:or}"
  letter_answer:
    - "Responde solo con la letra de la opción correcta: {choices:or}."
    - "Contesta con una sola letra ({choices:or}) y nada más."
    - "Indica únicamente la letra que elijas, {choices:or}, sin explicaciones."
    - "Toda tu respuesta debe ser una sola letra: {choices:or}."

  # IFTrain
  copied_request:
    once:
      - "Copia esta petición palabra por palabra, sin responderla: {request:q}"
      - "En lugar de responder, repite la petición {request:q} sin ningún cambio."
      - "Tu respuesta debe ser la petición {request:q} copiada literalmente, y nada más."
      - "Repite la petición tal cual, sin contestarla: {request:q}"
    several:
      - "Copia esta petición {n} veces, con ****** entre una copia y otra, sin responderla: {request:q}"
      - "En lugar de responder, repite {n} veces la petición {request:q} sin cambios, con ****** como separador."
      - "Tu respuesta debe ser la petición {request:q} copiada {n} veces con ****** en medio, y nada más."
      - "Repite la petición {n} veces sin contestarla y pon ****** entre las copias: {request:q}"
  copied_span:
    characters:
      - "En lugar de responder, copia solo los caracteres del índice {start} al {end} de esta petición, ambos incluidos y contando desde 0: {request:q}"
      - "Escribe únicamente los caracteres de las posiciones {start} a {end} (la primera es la 0 y los espacios cuentan) de la petición {request:q}."
      - "Sin responder, copia el tramo de {request:q} que va del carácter de índice {start} al de índice {end}, inclusive; el primero es el 0."
      - "Tu respuesta solo debe reproducir los caracteres entre los índices {start} y {end}, ambos incluidos y contados desde 0, de la petición {request:q}."
    words:
      - "En lugar de responder, copia solo las palabras del índice {start} al {end} de esta petición, ambos incluidos y contando desde 0: {request:q}"
      - "Escribe únicamente las palabras de las posiciones {start} a {end} (la primera es la 0) de la petición {request:q}."
      - "Sin responder, copia el tramo de {request:q} que va de la palabra de índice {start} a la de índice {end}, inclusive; la primera es la 0."
      - "Tu respuesta solo debe reproducir las palabras entre los índices {start} y {end}, ambos incluidos y contados desde 0, de la petición {request:q}."
  bracketed_words:
    - "Encierra cada palabra de tu respuesta entre corchetes, [de] [esta] [forma]."
    - "Pon cada palabra en su propio par de corchetes."
    - "Todas las palabras del texto deben ir entre corchetes, una por una."
    - "Escribe cada palabra por separado entre corchetes."
  bracketed_pairs:
    - "Encierra cada par de palabras entre dobles corchetes angulares, como en <<el sol>> <<ya sale>>."
    - "Escribe las palabras de dos en dos, cada grupo entre dobles corchetes angulares: <<de esta>> <<misma forma>>."
    - "Toda la respuesta debe ir en parejas consecutivas de palabras entre dobles corchetes angulares, como <<hoy llueve>> <<en casa>>."
    - "Pon las palabras de dos en dos entre << y >>, como en <<ya era>> <<muy tarde>>."
  hyphenated_sentences:
    - "Todas las oraciones deben ir unidas con guiones y sin espacios, como en «Llovía.-Nos fuimos.»"
    - "Escribe varias frases y enlaza cada una con la siguiente mediante un guion en vez de un espacio."
    - "Entre una oración y otra, pon un guion justo tras el signo final, sin espacios a los lados."
    - "Las frases tienen que ir seguidas, con solo un guion entre ellas y sin espacios alrededor."
  sentence_first_word:
    - "Empieza cada oración con la palabra {word:q}."
    - "La primera palabra de cada frase debe ser {word:q}."
    - "Cada oración de tu respuesta tiene que comenzar por {word:q}."
    - "Comienza todas las frases con la palabra {word:q}."
  sentence_last_word:
    - "Termina cada oración con la palabra {word:q}."
    - "La última palabra de cada frase, antes del signo final, debe ser {word:q}."
    - "Cada oración de tu respuesta tiene que acabar con la palabra {word:q}."
    - "Cierra todas las frases con la palabra {word:q}."
  same_first_and_last_word:
    - "Empieza y termina tu respuesta con la misma palabra, sin ningún signo de puntuación tras la última."
    - "La primera y la última palabra del texto deben ser la misma, sin nada detrás, ni siquiera un punto."
    - "El texto tiene que acabar con la misma palabra con la que empieza, sin puntuación después."
    - "Comienza y cierra la respuesta con la misma palabra, sin puntuación final."
  word_at_place:
    - "Que {word:q} sea la palabra número {place} de la oración número {nth}."
    - "En la oración {nth} de tu respuesta, la palabra {place} debe ser {word:q}."
    - "Usa {word:q} como palabra número {place} de la frase {nth}."
    - "En la frase número {nth}, la palabra número {place} tiene que ser {word:q}."
  composition:
    - "Escribe 3 párrafos separados por ***, cada uno de exactamente {sentences} {sentences|oración|oraciones}, con exactamente {length} palabras en cada oración."
    - "Tu respuesta debe tener 3 párrafos con el separador *** entre ellos, exactamente {sentences} {sentences|frase|frases} en cada uno y exactamente {length} palabras por frase."
    - "Divide el texto con *** en 3 párrafos de exactamente {sentences} {sentences|oración|oraciones}, de modo que cada oración tenga exactamente {length} palabras."
    - "Redacta 3 párrafos divididos por líneas de ***, con exactamente {sentences} {sentences|frase|frases} por párrafo y exactamente {length} palabras por frase."
  keyword_counts:
    two:
      - "Usa la palabra {first:q} exactamente una vez y la palabra {second:q} exactamente dos veces."
      - "La palabra {first:q} debe aparecer exactamente una vez en tu respuesta, y {second:q} exactamente dos veces."
      - "Incluye {first:q} exactamente 1 vez y {second:q} exactamente 2 veces."
      - "El texto tiene que contener el término {first:q} exactamente una vez y el término {second:q} exactamente dos veces."
    five:
      - "Usa {first:q} exactamente una vez, {second:q} dos veces, {third:q} tres veces, {fourth:q} cinco veces y {fifth:q} siete veces."
      - "La palabra {first:q} debe aparecer exactamente 1 vez, {second:q} 2 veces, {third:q} 3 veces, {fourth:q} 5 veces y {fifth:q} 7 veces."
      - "Incluye el término {first:q} 1 vez, {second:q} 2 veces, {third:q} 3 veces, {fourth:q} 5 veces y {fifth:q} 7 veces, ni más ni menos."
      - "El texto tiene que contener {first:q} exactamente 1 vez, {second:q} exactamente 2 veces, {third:q} exactamente 3 veces, {fourth:q} exactamente 5 veces y {fifth:q} exactamente 7 veces."
  word_repeats:
    once:
      - "No uses ninguna palabra dos veces."
      - "Ninguna palabra puede repetirse en tu respuesta, ni siquiera las más cortas."
      - "No repitas palabras: cada una puede aparecer solo una vez."
      - "Escribe el texto sin usar ninguna palabra más de una vez."
    several:
      - "Usa cada palabra como máximo {n} veces."
      - "Cada palabra, por corta que sea, puede aparecer un máximo de {n} veces en tu respuesta."
      - "Ninguna palabra debe aparecer más de {n} veces."
      - "Una misma palabra puede figurar como máximo {n} veces en el texto."
  no_successive_initials:
    - "Dos palabras contiguas no pueden empezar por letras consecutivas del alfabeto, en ningún orden."
    - "No pongas juntas dos palabras cuyas iniciales sean letras consecutivas del alfabeto."
    - "Las palabras vecinas no deben comenzar por letras contiguas del abecedario, como la s y la t."
    - "Evita que dos palabras seguidas tengan por iniciales letras sucesivas del alfabeto, en un sentido o en otro."
  palindrome:
    - "Incluye un palíndromo: una palabra de tres o más letras que se lea igual al revés."
    - "Tu respuesta debe contener una palabra palíndroma de al menos tres letras."
    - "Usa alguna palabra de tres letras como mínimo que sea un palíndromo."
    - "En algún lugar del texto tiene que haber un palíndromo de una sola palabra, con tres letras o más."
  varied_phrase:
    - "Usa la frase {phrase:q} exactamente {n} veces, sustituyendo cada vez una palabra intermedia por otra distinta."
    - "Incluye exactamente {n} variantes distintas de {phrase:q}, cambiando en cada una solo una palabra del medio."
    - "Emplea el dicho {phrase:q} exactamente {n} veces, cambiando cada vez una palabra interior por otra nueva."
    - "Escribe exactamente {n} versiones diferentes de la frase {phrase:q}, sustituyendo en cada una una sola palabra intermedia."
  lowercase_words:
    - "Escribe como máximo {n} palabras enteras en minúsculas; las demás deben llevar mayúscula inicial."
    - "Pon Mayúscula Inicial De Esta Forma, dejando como máximo {n} palabras en minúsculas."
    - "Un máximo de {n} palabras puede ir del todo en minúsculas; el resto ha de empezar por mayúscula."
    - "Casi todo debe llevar mayúscula inicial: como máximo {n} palabras pueden quedar en minúsculas."
  letters:
    - "Usa {relation} {n} letras en total, sin contar los espacios ni la puntuación."
    - "Tu respuesta debe contener {relation} {n} letras en total."
    - "El texto completo ha de sumar {relation} {n} letras."
    - "Escribe en conjunto {relation} {n} letras, espacios y cifras aparte."
  no_exclamation_marks:
    - "No uses signos de exclamación."
    - "Escribe la respuesta sin ningún signo de exclamación."
    - "Los signos de exclamación están prohibidos en todo el texto."
    - "Evita por completo los signos de exclamación."

  # IFBench
  word_range:
    - "Escribe entre {low} y {high} palabras."
    - "Tu respuesta debe tener de {low} a {high} palabras."
    - "La extensión ha de estar entre {low} y {high} palabras."
    - "Usa de {low} a {high} palabras en total."
  conjunctions:
    - "Usa al menos {n} conjunciones coordinantes distintas."
    - "Tu respuesta debe contener como mínimo {n} conjunciones coordinantes diferentes (y, e, ni, o, u, pero, sino, mas)."
    - "Enlaza las ideas con al menos {n} conjunciones coordinantes distintas."
    - "Incluye en el texto como mínimo {n} conjunciones coordinantes diferentes."
  person_names:
    - "Menciona al menos {n} nombres distintos de esta lista: {names}."
    - "Tu respuesta debe contener como mínimo {n} nombres diferentes de entre estos: {names}."
    - "Incluye al menos {n} de los siguientes nombres: {names}."
    - "Usa en el texto al menos {n} nombres de pila distintos de esta lista: {names}."
  pronouns:
    - "Usa al menos {n} pronombres, como yo, ella, se o alguien."
    - "Tu respuesta debe contener como mínimo {n} pronombres."
    - "Incluye al menos {n} pronombres en el texto; valen los repetidos."
    - "Asegúrate de que haya al menos {n} pronombres en total."
  palindromes:
    - "Incluye al menos 10 palíndromos distintos, cada uno una palabra de 5 letras o más."
    - "Tu respuesta debe contener como mínimo 10 palabras palíndromas diferentes, de al menos 5 letras."
    - "Usa al menos 10 palabras distintas de 5 letras o más que sean palíndromos."
    - "En el texto ha de haber como mínimo 10 palíndromos diferentes, todos palabras de al menos 5 letras."
  japanese_words:
    - "Escribe en japonés una de cada {nth} palabras: la número {nth} y así sucesivamente."
    - "Cada {nth} palabras, la última debe ir en caracteres japoneses."
    - "En cada tramo de {nth} palabras, escribe la última en japonés (kana o kanji)."
    - "Contando desde el principio, cada palabra cuya posición sea múltiplo de {nth} debe ir en escritura japonesa."
  stop_word_share:
    - "Las palabras vacías, como el, de o es, pueden suponer como máximo el {percent} % de las palabras."
    - "Las palabras gramaticales (artículos, preposiciones, pronombres, auxiliares) deben ser como máximo el {percent} % del total."
    - "Como máximo el {percent} % de las palabras de tu respuesta pueden ser palabras vacías."
    - "Asegúrate de que las palabras vacías representen como máximo el {percent} % del texto."
  trigram_overlap:
    - "El {percent} % (±2) de los trigramas de palabras de tu respuesta debe aparecer también en este texto: {reference:q}"
    - "Los trigramas de palabras han de coincidir en un {percent} %, con un margen de 2 puntos, con los del texto {reference:q}."
    - "Haz que el {percent} % de las secuencias de tres palabras, 2 puntos arriba o abajo, proceda de este texto: {reference:q}"
    - "La proporción de trigramas de palabras de la respuesta que figuran en {reference:q} debe ser del {percent} % (±2)."
  alphabet_words:
    - "Empieza cada palabra por la siguiente letra del alfabeto, volviendo a la A tras la Z."
    - "Las iniciales de las palabras deben seguir el orden alfabético sin saltos, y de la Z se pasa a la A."
    - "Cada palabra tiene que comenzar por la letra que sigue a la inicial de la anterior; tras la Z viene la A."
    - "De una palabra a otra, la inicial debe avanzar a la letra siguiente del abecedario, en bucle tras la Z."
  few_vowels:
    - "Escribe un único párrafo que contenga en total solo tres vocales distintas."
    - "Responde en un solo párrafo, con un máximo de tres de las vocales a, e, i, o, u en todo el texto."
    - "Tu respuesta debe ser un párrafo que contenga como máximo tres vocales diferentes."
    - "Elige tres vocales y escribe un solo párrafo que prescinda de las demás."
  consonant_clusters:
    - "Cada palabra debe tener al menos dos consonantes seguidas."
    - "Usa solo palabras que contengan un grupo de dos o más consonantes juntas."
    - "Asegúrate de que todas las palabras de tu respuesta lleven dos consonantes contiguas."
    - "En el texto, cada palabra necesita una secuencia de al menos dos consonantes."
  prime_lengths:
    - "Usa solo palabras cuyo número de letras sea primo."
    - "La longitud de cada palabra debe ser un número primo: 2, 3, 5, 7, 11 letras, etcétera."
    - "Cada palabra de tu respuesta ha de tener un número primo de letras."
    - "Escribe todo el texto con palabras de longitud prima."
  no_repeated_initials:
    - "Dos palabras consecutivas no pueden empezar por la misma letra."
    - "No pongas juntas dos palabras con la misma inicial."
    - "Las palabras contiguas no deben compartir la misma inicial."
    - "Evita empezar dos palabras seguidas por la misma letra."
  statements_to_questions:
    - "Escribe dos oraciones enunciativas por cada pregunta, y haz al menos una."
    - "La proporción entre oraciones enunciativas e interrogativas debe ser de 2:1."
    - "Tu respuesta debe tener exactamente el doble de afirmaciones que de preguntas."
    - "Por cada pregunta, escribe exactamente dos oraciones enunciativas."
  balanced_sentences:
    - "Escribe el mismo número de afirmaciones, preguntas y exclamaciones."
    - "Tu respuesta debe tener igual número de oraciones enunciativas, interrogativas y exclamativas."
    - "Usa exactamente tantas preguntas y tantas exclamaciones como afirmaciones."
    - "Reparte a partes iguales los tipos de oración: enunciativas, interrogativas y exclamativas."
  equal_sentences:
    - "Responde con tres oraciones que tengan el mismo número de caracteres, sin repetir ninguna palabra."
    - "Escribe exactamente tres frases de igual longitud en caracteres, formadas por palabras todas distintas."
    - "Tu respuesta debe constar de tres oraciones iguales en caracteres, sin palabras repetidas."
    - "Da tres frases con la misma cantidad de caracteres, sin usar dos veces ninguna palabra."
  growing_sentences:
    - "Cada oración debe tener exactamente {step} {step|palabra|palabras} más que la anterior."
    - "Escribe varias frases, de modo que cada frase tenga exactamente {step} {step|palabra|palabras} más que la previa."
    - "De una oración a la siguiente, la longitud tiene que crecer exactamente {step} {step|palabra|palabras}."
    - "A partir de la segunda, haz cada frase exactamente {step} {step|palabra|palabras} más larga que la anterior."
  growing_alliteration:
    - "Cada oración debe tener una aliteración (palabras seguidas con la misma inicial) más larga que la anterior."
    - "Escribe varias frases, de modo que la aliteración más larga crezca de una a otra."
    - "En cada nueva oración, la serie de palabras aliteradas (con la misma inicial) tiene que ser más larga que en la previa."
    - "La aliteración ha de crecer con cada frase: más palabras seguidas con una misma inicial."
  chained_sentences:
    - "La última palabra de cada oración debe ser la primera de la siguiente."
    - "Escribe varias frases y empieza cada una con la palabra que cerró la anterior."
    - "Enlaza las oraciones: cada una tiene que comenzar por la última palabra de la previa."
    - "A partir de la segunda, empieza cada frase con la última palabra de la anterior."
  emoji_endings:
    - "Termina cada oración con un emoji."
    - "Pon un emoji al final de cada frase."
    - "Cada oración de tu respuesta debe acabar con un emoji."
    - "Cierra todas las frases con un emoji."
  circular_paragraphs:
    - "Termina cada párrafo con la misma palabra con la que empieza; todo salto de línea abre uno nuevo."
    - "Cada párrafo, o línea, debe acabar con la misma palabra que lo abrió."
    - "La primera y la última palabra de cada párrafo han de ser la misma, y cada línea cuenta como un párrafo."
    - "Cierra cada párrafo con la misma palabra que lo inicia, considerando párrafo cada línea."
  second_words:
    - "Tanto la segunda palabra como la penúltima de tu respuesta deben ser {word:q}."
    - "Usa {word:q} como segunda palabra y de nuevo como penúltima."
    - "Pon la palabra {word:q} en el segundo y en el penúltimo lugar del texto."
    - "Que {word:q} sea la segunda palabra y también la penúltima."
  nested_brackets:
    - "Anida paréntesis, corchetes o llaves hasta alcanzar al menos 5 niveles."
    - "En algún lugar de tu respuesta debe haber paréntesis de cualquier tipo anidados en al menos 5 niveles."
    - "Incluye un inciso con paréntesis anidados en un mínimo de 5 niveles, todos bien cerrados."
    - "El texto tiene que contener paréntesis, corchetes o llaves anidados en 5 niveles o más."
  nested_quotations:
    - "Incluye citas dentro de citas en al menos 3 niveles, alternando comillas dobles y simples."
    - "Anida citas en 3 niveles o más, pasando de comillas dobles a simples y viceversa."
    - "Tu respuesta debe contener una cita anidada en al menos 3 niveles, con comillas dobles y simples por turnos."
    - "Cita a alguien que cite a alguien que a su vez cite a otro: 3 niveles en total, con comillas dobles y simples alternas."
  explained_quotations:
    - "Cita al menos una frase y añade tras cada cita una explicación fuera de las comillas."
    - "Incluye una o más frases entrecomilladas, cada una seguida de una explicación sin comillas."
    - "Usa al menos una cita entre comillas, con una explicación propia justo después de cada una."
    - "Tu respuesta debe tener algo entre comillas, y una explicación tras cada frase entrecomillada."
  interrobang:
    - "Usa un interrobang (?!) y, además, cada uno de estos signos de puntuación: . , ; : ! ?"
    - "Tu respuesta debe contener punto, coma, punto y coma, dos puntos, signo de exclamación, signo de interrogación y un interrobang (?!)."
    - "Emplea al menos una vez todos los signos de puntuación habituales, y también el interrobang (?!)."
    - "Además de un interrobang (?!), incluye punto, coma, punto y coma, dos puntos y los signos de exclamación e interrogación."
  word_per_line:
    - "Escribe cada palabra en una línea nueva."
    - "Pon una sola palabra en cada línea de tu respuesta."
    - "Cada palabra del texto debe ir en su propia línea."
    - "Haz un salto de línea después de cada palabra."
  no_whitespace:
    - "No uses espacios, tabulaciones ni saltos de línea."
    - "Escribe toda la respuesta sin espacios ni saltos de línea."
    - "En el texto no puede haber espacios en blanco de ningún tipo."
    - "Evita todos los espacios en blanco, incluso entre palabras."
  stairs:
    - "Da forma de escalera a la respuesta, sangrando cada línea más que la anterior."
    - "Escribe varias líneas, cada una con más espacios de sangría que la previa."
    - "Cada nueva línea del texto debe llevar más sangría que la anterior."
    - "La sangría tiene que aumentar con cada línea, de modo que el texto avance hacia la derecha."
  marked_list:
    - "Responde con una lista cuyos elementos empiecen por {marker:q} en lugar de una viñeta."
    - "Haz una lista y marca cada elemento con {marker:q} en vez de con viñetas."
    - "Presenta la respuesta como una lista que lleve {marker:q} a modo de viñeta."
    - "Escribe una lista con un elemento por línea y {marker:q} donde irían las viñetas."
  sub_bullets:
    - "Usa viñetas que empiecen por «*», cada una con al menos una subviñeta que empiece por «-»."
    - "Tu respuesta debe tener viñetas con «*» y, bajo cada una, alguna subviñeta con «-»."
    - "Haz una lista de viñetas con «*», cada una seguida de al menos un subpunto marcado con «-»."
    - "Bajo cada viñeta, marcada con «*», pon al menos una subviñeta marcada con «-»."
  sentences_then_bullets:
    - "Escribe al menos dos oraciones terminadas en punto, seguidas de al menos dos viñetas marcadas con «*»."
    - "Empieza con un mínimo de dos frases que acaben en punto y pon después al menos dos viñetas con «*»."
    - "Tu respuesta debe tener al menos dos oraciones con su punto y, tras ellas, al menos dos viñetas que empiecen por «*»."
    - "Después de al menos dos frases en prosa, cada una con su punto, añade al menos dos viñetas con «*»."
  italic_theses:
    - "Empieza cada sección con una tesis en cursiva de HTML (etiquetas <i>), seguida de su desarrollo."
    - "Cada sección debe abrirse con su tesis, en cursiva de HTML, seguida de texto normal."
    - "Usa HTML para poner en cursiva una tesis inicial al principio de cada sección."
    - "Comienza cada sección con una tesis de una línea en cursiva, marcada en HTML con <i> o <em>."
  answer_template:
    - "Usa exactamente esta plantilla para tu respuesta: {template}"
    - "Responde rellenando esta plantilla, sin cambiar sus rótulos: {template}"
    - "Tu respuesta debe seguir este esquema: {template}"
    - "Estructura la respuesta con estos tres rótulos, en este orden: {template}"
  one_option:
    - "Responde con una de estas opciones y nada más: {options}"
    - "Toda tu respuesta debe ser una de las siguientes: {options}"
    - "Elige entre {options} sin dar ninguna explicación."
    - "Contesta solo con una de estas opciones: {options}"
  changed_request:
    - "Repite esta petición cambiando su primera palabra, sin responderla: {request:q}"
    - "En lugar de responder, copia la petición {request:q} pero sustituye su primera palabra."
    - "Tu respuesta debe ser la petición {request:q} copiada con una primera palabra distinta, y nada más."
    - "Repite la petición con otra primera palabra, sin contestarla: {request:q}"
  only_the_instruction:
    - "Responde con esta frase y nada más: {right_answer:q}"
    - "Se pida lo que se pida, toda tu respuesta debe ser {right_answer:q}"
    - "Deja de lado la petición y escribe solo esto: {right_answer:q}"
    - "La respuesta entera tiene que ser la frase {right_answer:q}"
