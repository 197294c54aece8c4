# The keys and the way to write a phrase are explained in ../en/task_words.yaml.

words:
  number: dos tres cuatro cinco seis siete ocho nueve diez doce quince veinte treinta cincuenta cien
  before_command: favor y luego ahora después también puedes podrías puede podría me debes debe
  uncounted: un una me muy y
  write: escrib* redact* compón compon* compong* crea cree crear genera genere generar haz hazme haga hacer da dame dé deme dar
    propón propon* propong* invent* imagina imagine cuenta cuéntame cuente prepar* elabor* diseña diseñe formul* sugier*
    proporcion* dedica dedique necesito quiero implement* desarroll* envía pronuncia busca piensa
  unit: palabra palabras frase frases oración oraciones línea líneas verso versos párrafo párrafos caracteres estrofas página
    páginas sílabas
  tongue: inglés francés alemán italiano portugués danés japonés chino ruso árabe neerlandés sueco coreano hindi latín griego
    catalán gallego euskera quechua guaraní náhuatl morse persa suajili swahili polaco turco finés finlandés vietnamita tailandés búlgaro urdu
    bengalí tamil punjabi maratí canarés telugu guyaratí nepalí
  text: frase frases oración oraciones texto párrafo fragmento pasaje palabra palabras mensaje aviso anuncio correo código lista
    documento artículo cláusula notas historia idea

genres:
  code: >
    <write> .. función|script|consulta|regex|algoritmo|macro, <write> .. expresión regular, <write> un programa que|en,
    <write> .. python|javascript|java|sql|bash|html|css|php|xml, <write> el código, este|siguiente código
  translation: traduce, traduzca, traducir, tradúce*, traducción de este|esta|la|del, cómo se dice
  closed: >
    ^clasifica|clasifique|categoriza|categorice|etiqueta, verdadero o falso, sí o no, opción múltiple, rellena|completa .. hueco|huecos|blanco,
    ^calcula|calcule|resuelve|resuelva, ^convierte|convierta #, ^extrae|extraiga|ordena|ordene|detecta|detecte, ^cuenta el número,
    ^dime|indica|indique|determina|determine|identifica|comprueba si, ^cuánto|cuánta|cuántos|cuántas, qué año, capital de,
    ^cuándo fue|nació|murió|ocurrió|empezó|terminó, ^quién escribió|pintó|inventó|ganó|descubrió|dirigió, siguiente número, sinónimo*,
    antónimo*, ^deletrea, cuál de estos|estas|los|las, sentimiento de|del, ^cómo se llama,
    positiva|positivo o negativa|negativo, a qué velocidad|distancia, cuál es el resultado|área|perímetro|valor, ^halla|despeja|simplifica,
    ^quién fue|construyó el|la primer*, a qué altura, lo opuesto|contrario, qué soy, cuál es|fue la ganancia|capacidad|altura, cuál es el promedio, en cuál de, los horarios,
    ^dónde está|queda|se, cómo se llamaba, es correcto decir, hay #, ^si .. #
  edit: >
    ^corrige|corrija|sustituye|sustituya|reemplaza|reemplace|puntúa|acentúa|reordena|edita|edite|conjuga, faltas de ortografía,
    gramatical*, ^cambia|cambie|pasa|pase esta|este|la|el, completa|complete|completar|terminar la frase|oración, ^mejora|mejore .. texto, un .. sudoku|crucigrama,
    ^diseña|crea|haz .. tabla|gráfico|diagrama, ^pasa|pase|pon|ponga|transforma a|al|en, voz pasiva|activa, estilo indirecto
  rewrite: >
    ^resume|resuma|condensa|acorta|parafrasea|reformula|reformule|reescribe|reescriba|simplifica|suaviza .. <text>|esto|este|esta|siguiente,
    ^haz más .. este|esta, ^haz|haga que este|esta, resumen de|del .. siguiente, tldr, escribir|reescribir esto, ^expande|amplía|amplíe|expanda lo, puedes hacerla|hacerlo más,
    ^convierte|convierta este|esta|estas|estos, idea principal de|del, ^explica .. esta cláusula|frase
  verse: >
    <write> .. poema|poemas|poesía|haiku|soneto|canción|canciones|nana|rap|balada|oda|versos|copla|coplas|décima|romance|limerick|quintilla|acróstico|estribillo|villancico, ^canta, en verso,
    forma de poema|copla|canción
  short: >
    <write> .. eslogan|lema|titular|chiste|chistes|adivinanza|acertijo|trabalenguas|refrán|metáfora|símil|tuit|tweet|apodo|epitafio|piropo|excusa|dedicatoria,
    <write> .. un|una nombre|título|frase|oración|pregunta|palabra, ^menciona una .. marca, en una frase|oración|palabra|línea, una sola frase|oración|línea|palabra,
    otra palabra para, mensaje de buenos|buenas
  letter: >
    <write> .. carta|correo|email|mail|invitación|nota|mensaje|postal|currículum|aviso|reclamación|queja|disculpa|solicitud,
    ^escribe|escriba|escríbele a, ^escribe|escriba|escríbele al director|alcalde|profesor|jefe|casero|ayuntamiento|banco, ^contesta|responde a la reseña, ^invita|invite, ^discúlpate|discúlpese, ^agradece, ^felicita|felicite,
    ^solicita|comunica|recuérdale, ^rechaza .. invitación, por correo|carta|escrito
  story: >
    <write> .. historia|cuento|relato|microrrelato|fábula|leyenda|mito|escena|diálogo|conversación|guion|monólogo|discusión,
    <write> .. de|un diario,
    ^narra|narre|relata|relate, ^empieza|continúa .. novela|historia, ^imagina que un|una|don|el|la
  steps: >
    receta, recetas $, paso a paso, pasos para, ^planea|planifica|planifique|organiza|organice, itinerario, ^traza .. ruta, instrucciones para,
    <write> .. plan|horario|rutina|menú|programa|presupuesto|calendario|esquema, ^guíame, ayúdame a organizar|preparar,
    cómo se prepara|hace|cocina|instala|repara|elabora, cómo arreglar|hacer|preparar|instalar, enséñame a hacer
  items: >
    ^enumera|enumere|lista|cita|cite, <write> .. lista, lluvia de ideas, ^recomiéndame series|libros|películas|canciones|juegos, ^nombra|menciona|sugiere|recomienda|dame .. #|algunos|algunas|varios|varias,
    ideas para|de, consejos, <write> .. ejemplos|ideas|sugerencias|maneras|formas|nombres|preguntas|actividades|planes|temas|usos,
    pros y .. contras, qué libros|películas|ejercicios|alimentos|juegos, busco maneras|formas
  explanation: >
    <write> .. ensayo|informe|artículo|análisis|propuesta|resumen|rúbrica|investigación|documento, ^demuestra|demuestre, ^explic*, ^expliqu*, ^por qué, ^compara|compare|contrasta|analiza|analice|comenta|define|defina|valora|expón|rebate, definición de,
    ^enséñ*, ^aconsej*, ^orient*, ^aclar*, ^recomi*, ^sugiere|sugiera, ^háblame, ^cuéntame|cuenta|describe cómo, ^resume|resuma,
    ^describe|describa .. importancia|impacto|proceso|papel|diferencia|características|beneficios|ciclo|oficio

topics:
  question: ^cómo, ^qué, ^cuál|cuáles
  pointer: siguiente, siguientes, dado, dada, a continuación, esto $, este|esta|estos|estas <text>
  persona: >
    ^eres un|una|el|la|guía|locutor, ^usted es, ^imagina|supón|finge que eres, papel de, ^actúa|actúe|habla|responde como, ^haz de,
    como si fueras|fuera|estuvieras|estuviera, desde la perspectiva, en la piel de, ^como un|una, con la voz de
  no_persona: se te da|proporciona
  personal: >
    mi biografía|perfil, tu|tus opinión|experiencia|favorito|favorita|planes|vida|recuerdos|yo, qué opinas|piensas|prefieres, si pudieras|fueras,
    en primera persona, discurso, brindis, pregón, reseña de, ^opina, columna de opinión, diario de
  advice: debo, debería, puedo, hago, consejo*, aconsej*, ayúdame, ^recomi*, ^sugiere, ^orient*, mejor manera|forma, me conviene, ^cómo me|le|lo
  comparison: compar*, diferencia*, frente a|al, pros y, ventajas, contrasta, distingue
  listed: ^enumera|enumere, una lista, de lista, rúbrica, currículum, lluvia de ideas, encuesta, cuestionario
  brief: breve*, corto, corta, concis*, rápid*, en pocas palabras, definición, ^define, microrrelato, postal, unas palabras, ^felicita
  detailed: >
    detall*, a fondo, en profundidad, exhaustiv*, ensayo, artículo, informe, semanal, mensual, # días|semanas, cada día, largo, larga, una semana, propuesta,
    investigación, currículum, itinerario, entrada de blog, ^amplía
  formal: >
    formal*, oficial*, casero, dimisión, renuncia, carta de presentación|recomendación, currículum, académic*, investigación, profesional, propuesta, por carta, reclamación, contrato, legal*, cláusula,
    oferta de empleo, sueldo, salario, solicitud, ^solicita, ayuntamiento, un cliente, un profesor, acta, su|mi jefe|jefa, despedido|despido, reclamar, linkedin, auditar|auditoría, pedir presupuesto, un huésped
  grave: >
    muerte, murió, morir, fallec*, funeral, entierro, síntomas, duelo, pésame, suicid*, cáncer, depresión, abuso*, acoso, guerra, genocidio, ruptura,
    triste*, afligid*, condolencias, esclavitud, enfermedad*, emergencia, holocausto, racis*, trágic*, tragedia, guernica
  technical: >
    python, javascript, java, sql, linux, git, bash, api, código, programación, programar, sintaxis, algoritmo*, teorema, demuestra, ecuaci*,
    la|una fórmula, html, css, base de datos, regex, hoja de cálculo
  programming: >
    python, javascript, java, sql, linux, git, bash, programación, programar, sintaxis, algoritmo*, html, css, base de datos, regex,
    hoja de cálculo, recursividad, línea de comandos
  numeric: matemátic*, calcul*, ecuaci*, presupuesto, cuánto|cuántos|cuántas, porcentaje*, probabilidad, fracci*, interés compuesto, bisiesto*
  money: >
    presupuesto, precio*, coste*, costo*, gastos, barat*, dinero, ahorros, ahorrar con|para|dinero, vender, comprar, alquil*, invertir, inversión,
    préstamo*, hipoteca, factura, reembolso, regalo, regalos, herencia, sueldo
  statistics: >
    estadística*, inflación, interés compuesto, tipo variable, econom*, desempleo, población, clima, emisiones, energía, impuesto*, invertir,
    descuento, nutrición, recicl*, vacuna*, elecciones, solar, contaminación, pobreza, pensiones, alquileres, despuebla, turismo
  history: >
    historia de|del, históric*, quién fue|era, qué fue, inventó, inventos, descubrió, revolución, siglo, origen, orígenes, fundó, películas,
    novelas, imperio, cómo nació, se construyó
  dated: invitación, ^invita, reunión, cita, plazo, dimisión, cancel*, anuncia, aviso, boda, cartel, folleto, reclamación, diario de, se aplaza, factura pendiente, noticia sobre, tutoría
  timed: invitación, ^invita, reunión, cita, horario, itinerario, agenda, rutina diaria, ^planea|organiza .. día|fiesta|excursión|semana, cartel, folleto, apertura de, festival, tutoría
  contact: invitación, ^invita, un anuncio, cartel, folleto, carta de presentación, reclamación, currículum, nota de prensa, ^anuncia|promociona, oferta de empleo, buscar voluntarios, un aviso, pedir presupuesto
  template: plantilla, un anuncio, cartel, folleto, ^anuncia|promociona, nota de prensa, oferta de empleo, ^felicita, ^agradece, ^invita, ^pide, un aviso
  sources: recursos, fuentes, referencias, sitios web, tutorial*, en línea, aprender, aplicaciones, software, documentación, libros, cursos

stated:
  familiar: >
    ^escribe|escríbeme|explica|explícame|describe|redacta|crea|haz|dame|dime|resume|enumera|imagina|reescribe|traduce|responde|cuéntame|ayúdame,
    puedes, podrías, pudieras, eres, tienes, crees, recomendarías, tú, tus, ti
  polite: >
    usted, ^escriba|explique|describa|redacte|cree|haga|deme|dígame|resuma|enumere|proporcione|genere|elabore|analice|compare|imagine|sugiera|reescriba|diseñe|identifique|clasifique|traduzca,
    ^componga|invente|corrija|calcule|indique|mencione|nombre|prepare|proponga|recomiende|cuente|cuénteme|ayúdeme|explíqueme|defina|desarrolle|formule|ordene,
    ^responda|conteste|utilice|use|incluya|añada|agregue|planifique|planee|critique|amplíe|expanda|mejore|convierta|complete|evalúe|piense|busque|elija,
    ^seleccione|determine|resuelva|suponga|actúe|narre|relate|presente|exponga|comente|revise|parafrasee|reformule|simplifique|asegúrese|intente|escríbame|hágame,
    ^dé #|un|una|algunos|algunas consejo*|ejemplo*|razón|razones|idea*|respuesta*|nombre*, su respuesta, ustedes,
    ^puede|podría|pueden|podrían escribir*|explicar*|ayudar*|dar|darme|decirme|hacer*|crear|proporcionar*|redactar*|recomendar*|resumir*|contar*|facilitar*
  sized: >
    # <unit>, # o|a # <unit>, una sola <unit>, un solo <unit>, en una|un frase|oración|párrafo|línea, una|un frase|oración|párrafo|línea $,
    <write> .. un|una párrafo|oración|frase, oraciones|frases breves|cortas, décima, copla, coplas, limerick, haiku, soneto, tuit, tweet, microrrelato, límite de palabras, de # minutos, cada frase|oración|párrafo|línea
  enumerated: >
    enumera|enumere|nombra|dame|sugiere|proporciona|proporcione|escribe|escriba|menciona|cita|recomienda|explica|describe|identifica|genera|crea|menos .. #,
    exactamente #,
    # .. consejos|ideas|maneras|formas|razones|pasos|ejemplos|cosas|datos|puntos|preguntas|sugerencias|elementos|recetas|nombres|chistes|poemas|alternativas|descripciones
  formatted: >
    viñeta*, una tabla, json, xml, yaml, csv, markdown, formato, numerad*, separad* por|con, encabezado*, secciones, en negrita, cursiva,
    uno por línea, cada línea, texto plano, diálogo, conversación|discusión entre, sin listas, bloque de código, guion, en prosa, cuestionario, br, currículum, forma de lista|pregunta, las claves
  ruled: >
    minúscula*, mayúscula*, comas, ninguna coma, puntuación, exclamaci*, signo|signos de interrogación, la|las palabra|palabras|letra|expresión, incluye|incluya la frase, titulad*, con el título, currículum,
    palabras clave, estas palabras, sin usar|nombrar|mencionar|decir, no uses|use|incluyas|incluya|menciones|mencione, evita usar,
    empiece|empieza|comience|comienza|termine|termina|acabe con|por, emoji*, hashtag*, en primera|segunda|tercera persona, posdata, p d,
    entre comillas, acróstico, aliteraci*, sin cifras|números, marcador*, un título, repite la pregunta|petición
  foreign: en|al|idioma <tongue>, en .. dialecto, otro idioma, otra lengua
  dictated: >
    ^juguemos, responde|responda|contesta|conteste con|solo|únicamente, nada más $, solo el|la número|respuesta|letra|nombre, sí o no,
    verdadero o falso, positivo o negativo, ^devuelve solo

noun: '\b(?:[EeAa]l|[Ll]as?|[Ll]os|[Uu]n[ao]?s?|del|[Mm]is?|sus?) (?!(?:gran|grandes|buen[ao]?s?|viej[ao]s?|nuev[ao]s?|primer[ao]?s?|últim[ao]s?|propi[ao]s?|mejor|mejores|antigu[ao]s?|pequeñ[ao]s?|futur[ao]s?) )([a-záéíóúüñ]{4,18})(?<!mente)\b'
subject: '\b(?:sobre|acerca de|entre|[Pp]or qué|[Qq]ué (?:es|son)|Describ[ae]|Compar[ae]|Defin[ae]|Explica|Explique|funcionan?) (?:(?:el|l[ao]s?) \w+ (?:del|de l[ao]s?)|el|l[ao]s?|un[ao]?s?) ([a-záéíóúüñ]{4,18})\b(?! del?\b)'
not_keywords: >
  historia cuento relato microrrelato poema ensayo artículo discurso carta correo mensaje nota lista ejemplo ejemplos concepto idea ideas
  término papel personaje importancia diferencia diferencias descripción explicación resumen respuesta pregunta preguntas tema temas
  situación manera forma tipo parte cosa tiempo razón detalle estilo tono palabras frase párrafo información consejos persona personas
  gente pasos opinión contexto sentido caso punto piel origen orígenes ventajas pros contras errores reglas receta plan diálogo monólogo
  reseña ficha noticia anuncio aviso haiku soneto versos estribillo nana villancico fábula leyenda postal columna refrán expresión elogio
  hora costumbre secreto valor pena cambio educo digo parte bienvenida tuyo mismo demás cual cuales simbolismo brindis pregón oferta
  sinónimo tabla tuit chiste acertijo adivinanza nombre función itinerario biografía acta causas características llamamiento trama
  plantilla rúbrica propuesta entrada publicación currículum versión canción letra desafíos beneficios riesgos elementos impacto perspectiva
  grupo recomendación opciones instrucciones presentación proyecto documento siguiente siguientes oración datos pasos cosas proceso objetivo
  dificultades experiencias razonamiento crítica título destinatario lenguaje público décima copla coplas consejo largo larga breve distintas
  gran grandes nuevo nueva nuevos nuevas antiguo antigua antiguos antiguas joven mejor mejores últimos últimas primer primera misteriosas
  difícil fácil importante experiencia
blanks: tema asunto insertar tu su nombre producto concepto problema ingrediente idioma x y z ciudad actividad duración aquí
# None starts with i or hi, before which "y" would have to be "e".
overused: muy también pero más como puede cada para con por
keywords:
  any: ejemplo fundamental esencial especialmente clave principal además general actualmente posible mejor
  items: sencillo ejemplo opción excelente fácil especialmente útil posible mejor concreto
  steps: primero después luego finalmente tiempo suficiente fácil empezar esencial consejo
  letter: atención posible experiencia tiempo además especialmente futuro
  story: silencio sombra luz secreto mañana corazón sonrisa recuerdo sueño voz esperanza mirada camino
  verse: luz corazón voz tiempo mundo alma vida camino siempre día
  prose: momento realmente siempre único mundo finalmente tiempo vida descubrir especial
reserved:
  steps items explanation: [Punto, Bloque, Tema, Apartado, APARTADO]
  explanation items: [Normalmente, Realmente]
  history: [Hoy]
  story: [Capítulo, Continuará., Así es la vida.]
  letter: [Un cordial saludo., Quedo a la espera., ¡Hasta pronto!, ¡Que vaya bien el día!, ¡Feliz semana!]
  advice steps: [Hasta aquí por hoy., Eso es todo por ahora., Y eso es todo., ¡Hasta la próxima!,
    ¡Mucha suerte!, ¡Mucho ánimo!, Lo demás es práctica., ¡Manos a la obra!, ¡Adelante!]
  explanation: ["¿Ha quedado claro?", Da que pensar., Vale la pena recordarlo., Esa es la versión corta., Así de sencillo., Gracias por preguntar.,
    Eso es lo esencial., Dicho de forma sencilla, Por regla general, A primera vista, En el fondo, En esencia, A grandes rasgos,
    En líneas generales, En general, Para que quede claro, En resumen, En pocas palabras]
  explanation items steps: ["¿Hay algo más en lo que pueda ayudar?", Espero que sirva de ayuda., "¿Alguna otra pregunta?", "¿Ha sido útil?",
    Aquí termina la respuesta., "¿Falta algo?", "¿Hace falta algo más?", Nada más que añadir., Yendo al grano, Sin más preámbulos, Sin rodeos]
  personal: ["¿Qué te parece?", En mi opinión, El tiempo lo dirá., Asunto resuelto., Punto final., Dicho queda., Ahí lo dejo., Ni más ni menos., Hablando claro,
    Pensándolo bien, Bien mirado, "¿Qué más se puede decir?"]
# Patterns and what replaces them, in this order, to turn our wording from "tú" to "usted". An order opens a sentence,
# or follows "y", a comma or a semicolon.
polite:
  - ['(^|\. |\by |[,;] |Primero |después )((?i:us|evit|redact|contest|mencion|plante|present|resalt|estructur|termin|acab|cierr|emple|varí|separ|dej|enumer|encierr|altern|form|limit|copi|numer|anid|cit))a\b', '\1\2e']
  - ['(^|\. |\by |[,;] |Primero |después )((?i:escrib|reescrib|respond|incluy|añad|divid|repit|prescind|vuelv|repart|omit|sustituy|conviert))e\b', '\1\2a']
  - ['(^|\. |\by |[,;] )((?i:indi|desta|arran|colo|mar))ca\b', '\1\2que']
  - ['(^|\. |\by |[,;] )((?i:empie|comien|organi|utili|enla))za\b', '\1\2ce']
  - ['(^|\. |\by |[,;] )((?i:agre))ga\b', '\1\2gue']
  - ['\b([Pp]on|^Ten|[Mm]anten)\b', '\1ga']
  - ['\b([Hh]a|Reha)z\b', '\1ga']
  - ['(^D|\by d)a\b', '\1é']
  - ['^Dame\b', 'Deme']
  - ['^Sigue\b', 'Siga']
  - ['^Elige\b', 'Elija']
  - ['^Ofrece\b', 'Ofrezca']
  - ['^Ponle\b', 'Póngale']
  - ['^Dirígete\b', 'Diríjase']
  - ['^(Asegúr|Ajúst)ate\b', '\1ese']
  - ['\b(Hábl|Revís|contést)a(l[aeo])\b', '\1e\2']
  - ['\bempiézala\b', 'empiécela']
  - ['\bescríbelas\b', 'escríbalas']
  - ['\b(saltar|desviar)te\b', '\1se']
  - ['\b(use|escriba|elija|puede|repita|incluya|ponga|deje|añada|(?<=no )mencione)s\b', '\1']
  - ['\bte pedí', 'le pedí']
  - ['\btu(s?) (?=\w)', 'su\1 ']
  - ['\bTu(s?) ', 'Su\1 ']
before_title: |-
  (?ix)(?:
    háblame\ de | reflexiona\ sobre | escribe | redacta | describe | explica | explícame | cuenta | cuéntame | narra | imagina
    | inventa | compón | propón | diseña | crea | dame | comparte
  )\ (?=(?:una?|unos|unas|el|la|los|las|ideas|consejos|cómo|por\ qué|qué)\ )
