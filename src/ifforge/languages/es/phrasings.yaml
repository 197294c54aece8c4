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
    - "Describe un paseo otoñal junto al río."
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
    - "Pon en una misma línea exactamente {n} {n|elemento|elementos} con {separator:q} como separador, y no uses viñetas."
    - "Incluye una línea con exactamente {n} {n|elemento separado|elementos separados} por {separator:q}; nada de viñetas."
    - "Sin usar viñetas, enumera en la misma línea exactamente {n} {n|elemento separado|elementos separados} por {separator:q}."
    - "Tu respuesta no debe llevar viñetas, y sí una línea en la que {separator:q} separe exactamente {n} {n|elemento|elementos}."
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
    - "Usa los asteriscos de Markdown para resaltar como mínimo {n} {n|pasaje|pasajes}, por ejemplo *idea clave*."
  compared_highlights:
    - "Resalta {relation} {n} {n|fragmento|fragmentos} con asteriscos, *así*."
    - "Tu respuesta debe tener {relation} {n} {n|parte resaltada|partes resaltadas} en Markdown, como *este ejemplo*."
    - "Destaca {relation} {n} {n|expresión poniéndola|expresiones poniéndolas} entre asteriscos."
    - "Usa los asteriscos de Markdown para resaltar {relation} {n} {n|pasaje|pasajes}, por ejemplo *idea clave*."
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
