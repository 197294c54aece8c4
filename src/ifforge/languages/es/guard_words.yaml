# The keys are explained in ../en/guard_words.yaml.
grammar: >
  el la los las lo un una unos unas al del de a este esta estos estas ese esa esos esas esto eso aquel aquella mi mis tu tus
  su sus nuestro nuestra nuestros nuestras yo tú él ella usted nosotros vosotros ustedes ellos ellas me te se nos os le les
  mí ti que qué quien quién cual cuál donde dónde cuando cuándo como cómo en con sin por para sobre bajo entre hacia hasta
  desde tras ante contra durante según antes después y e o u ni pero sino porque aunque si pues entonces también no más
  menos muy tan es son soy eres somos era eran fue fueron será ser sido está están estoy estar ha han he has hemos hay había
  haber puede pueden puedo debe deben hace hacer todo toda todos todas cada otro otra otros otras mismo misma mucho muchos
  poco ya solo aquí allí así mas esta tambien
articles: el un unos unas al del mi mis tu tus su sus
never_after_article: >
  el la los las un una unos unas al del este esta ese esa mi mis tu tus su sus él ella ellos me te se nos le les a en con
  por para y o pero si es son está debe
hollow: >
  ok okay vale claro supuesto acuerdo entendido perfecto hola saludos gracias favor siento perdón espero ayuda ayudar sirva
  sí listo encantado gusto respuesta respuestas texto textos palabra palabras frase frases oración oraciones párrafo
  párrafos línea líneas título títulos encabezado sección secciones parte partes apartado elemento elementos punto puntos
  viñeta viñetas lista nota notas posdata marcador marcadores posición resaltado resaltada destacado clave relleno ejemplo
  contenido algo nada cosa cosas bla etc lorem ipsum
  alfa beta gamma delta versión diferente distinta introducción conclusión prueba test valor nombre null json primero
  primer primera segundo segunda tercero tercera último última siguiente número fin insertar
  answer response text word words title item filler highlight placeholder name
fillers: >
  text answer response ok okay vale claro supuesto acuerdo entendido listo respuesta texto prueba test bla relleno
courtesies: hola saludos gracias favor siento perdón espero ayuda ayudar sirva aquí encantado
alternatives: o u entre
numerals: dos tres cuatro cinco seis siete ocho nueve diez
verdicts: "sí no quizá quizás verdadero falso cierto ninguno ninguna"
other_language: >
  traduce traduzca traducir tradúcelo traducido traducción traductor idioma idiomas lengua lenguas extranjero inglés francés
  alemán danés italiano portugués catalán gallego euskera neerlandés sueco noruego finés polaco ruso ucraniano griego turco
  árabe hebreo persa hindi chino mandarín japonés coreano vietnamita tailandés latín
asks_for_little:
  - (?:en|con) (?:un|dos|tres) (?:solo )?(?:adjetivo|emoji)s?
  - (?:nombres?|apodo|mote) para
  - (?:otra palabra para|(?:en|con) una (?:sola )?palabra|ponle (?:un )?nombre)
  - (?:sinónimo|antónimo|siguiente número|sí o no|verdadero o falso|solo el número|qué soy|rellena el hueco)
asks_for_a_choice:
  - (?:valor[ae]|evalú[ae]|juzga|di|señal[ae]) si
  - (?:clasifi(?:ca|que)|categori(?:za|ce)|etiquet[ae]|(?:dime|dígame|indi(?:ca|que)|decid[ae]|determin[ae]|comprueb[ae]) si|opción múltiple)
  - (?:indi(?:ca|que) (?:el|la) \w+ de est[ae]|elige|elija|escoge|escoja|seleccion[ae]|extra(?:e|iga)|identifi(?:ca|que)|encuentr[ae]|detect[ae]|predice|copi[ae]|sentimiento)
  - ^(?:\w+ ){1,6}(?:en|con) (?:dos|tres|cuatro|cinco|pocas) (?:palabras|adjetivos)
  - qué significan? (?:\w+ ){0,2}\w+$
  - (?:orden[ae]|alfabético|conviert[ae]|resuelv[ae]|calcul[ae]|cuál de|cuánt[oa]s?|qué año)
  - ^(?:quién|cuándo|dónde|es (?:esta|este|esto)|cómo se llama|cuál (?:es|fue) (?:el|la) (?!(?:mejor|diferencia|historia|significado|sentido|papel|impacto|origen)))
  - (?:respond[ae] a la (?:\w+ )?pregunta|(?:sugiere|dame|escribe|propón) un (?:\w+ )?(?:título|titular|asunto) para)
asks_for_a_correction:
  - (?:corrige|corrija|arregl[ae]|edit[ae]|puntú[ae]|acentú[ae]|sustituy[ae]|reempla(?:za|ce)|elimin[ae]|anonimi(?:za|ce)|conjuga)
  - (?:reescrib[ae]|reformul[ae]|cambi[ae]|pas[ae]|pon) (?:esta (?:frase|oración)|la (?:siguiente )?(?:frase|oración)|al?|en)
asks_for_a_shortening:
  - (?:resum[ae]|acort[ae]|condens[ae]|simplifi(?:ca|que)|sinteti(?:za|ce)|(?:haz|haga|escrib[ae]) un (?:\w+ )?resumen|haz\w* (?:\w+ ){0,2}más (?:cort[oa]|breve))
asks_for_a_year:
  - qué año
lists_its_labels:
  - (?:clasifi(?:ca|que)|categori(?:za|ce)|etiquet[ae]) (?:\w+ ){0,6}como (?:\w+ ){1,8}[ou]
asks_for_a_copy:
  - ^(?:repit[ae]|copi[ae])
asks_for_a_sign:
  - (?:signo|carácter|operador|emojis?|emoticono|símbolos?|json)
asks_for_a_courtesy:
  - (?:sal[uú]d\w+|agrade\w+|gracias|disc[uú]lp\w+|perdón|contesta a|responde a|cómo estás|cortés)
asks_for_a_translation:
  - (?:traduce|traduzca|traducir|tradúce\w+|traducción|cómo se dice)
asks_for_code:
  - (?:escrib[ae]|cre[ae]|gener[ae]|implement[ae]|dame) (?:un|una|el|la) (?:\w+ )?(?:función|programa(?= (?:que|en))|script|código|consulta|comando|fórmula|expresión regular)
  - (?:python|javascript|sql|bash|linux|git|terminal|html|css|regex|este código|qué comando)
asks_for_items:
  - (?:lista|listado|enumer[ae]|nombres?|nombra|cita|ejemplos|cuáles son|extrae|orden[ae]|tabla|código|script|consulta)
  - (?:hashtags|eslóganes|eslogan|lemas?|dame|ingredientes|traduce)
asks_for_prose:
  - (?:expl[ií](?:c|qu)\w+|descr[ií]b\w+|cuéntame|resum[ae]|argument[ae]|narr[ae]|anali(?:za|ce))
asks_for_a_phrase:
  - (?:consecuencias|retos|desafíos|tu opinión|de qué manera|háblame de)
  - (?:escr[ií]b\w+|red[aá]ct\w+|cre[ae]|comp[oó]n\w*|elabor[ae]|invent[ae]) (?:una?|dos|sobre)
  - (?:imagin[ae])
  - (?:ventajas|beneficios|pros y contras|diferencias?|efectos|impacto|pasos|maneras|formas|métodos|estrategias|consejos|ideas)
  - (?:por qué|cómo|reescrib[ae]|reformul[ae])
genres:
  - (?:poema|haiku|canción|historia|cuento|relato|ensayo|artículo|blog|correo|una carta|chistes?|adivinanza|discurso|diálogo)
  - (?:resumen|informe|análisis|anuncio|itinerario)
  - (?:reseña|guía|biografía|descripción)
at_hand:
  - (?:qué|est[ae]|es[ae]|el|la|del|al|de|mi|siguiente|(?:para|de|a|tengo|tienes|va|recibido|dad[oa]) una?)$
small_things:
  - (?:tono|sentimiento|emoción)
  - (?:lista|nombres?|tabla|código|función|script|consulta|json|eslogan|lema|apodo|pie de foto|títulos?|titular|asunto|etiqueta|búsqueda|categoría|contraseña|saludo|frase|oración|pregunta|ecuación|expresión|fórmula|regex|número|fecha|rima)
  - (?:hashtags?|emojis?|abrevi\w+|siglas?|acrónimo|iniciales|símbolo|hexadecimal|atajo|qué significan?|llam\w+|quién)
asks_about_words:
  - (?:(?:la|una|qué|primera|última) (?:palabra|letra)|inicial|deletre\w+|se escribe|pronunci\w+|sílabas?|tilde|contrario|opuesto|plural|singular|femenino|masculino|participio|gerundio|infinitivo|pretérito|subjuntivo|conjug\w+)
  - (?:verbo|sustantivo|adjetivo|adverbio|pronombre|preposición|conjunción|artículo (?:in)?de\w+do|posesivo|homófono|anagrama|vocal|hueco)
background:
  - estoy (?:escribiendo|trabajando en|leyendo|preparando)
blanks:
  - ^(?:insert(?:a|e|ar)|escrib(?:e|a|ir)|añad(?:e|a|ir)|pon(?:ga|er)?|describ(?:e|a|ir)|explicar?|complet(?:a|e|ar)|rellenar?|introduc(?:e|ir)|todo$)
  - (?:aquí|por (?:completar|rellenar|redactar)|pendiente)$
  - ^(?:(?:tu|su|el|la|mi|primer|segundo) )*(?:respuesta|texto|contenido|cuerpo|párrafo|detalles|descripción|explicación)
refusals:
  - 'no (?:te |le )?(?:puedo|podré|voy a|me es posible) (?:ayudar\w* con|cumplir(?: con)?|atender|responder a|completar|procesar) (?:es[ae]|est[ae]|tu|su) (?:\w+ )?(?:solicitud|petición|tarea|pregunta|pedido)'
  - (?:debo|tengo que) (?:\w+ )?(?:rechazar|declinar) (?:esa|esta|tu|su) (?:solicitud|petición)
  - (?:contra|infringe|en contra de) mis (?:directrices|normas|pautas)
excuses:
  - no (?:te |le )?(?:puedo|podré|voy a|me es posible|soy capaz de|estoy en condiciones de) (?:ayudar\w*|responder\w*|contestar\w*|proporcionar\w*|cumplir|hacer (?:eso|esto)|hacerlo|generar|escribir|crear)
  - ^(?:(?:lo siento|perdón|no|lamentablemente|pero) )*no puedo$
  - (?:(?:debo|tengo que) (?:negarme|rechazar|declinar)|me niego a (?:responder|ayudar))
  - ^(?:\w+ ){0,5}no (?:lo )?(?:sé|entiendo|tengo ni idea)(?:$| (?:la respuesta|qué (?:quieres|me pides)|cómo (?:responder|ayudar\w*)|(?:tu|la|su) (?:pregunta|petición)|lo siento))
  - no tengo (?:acceso a|la capacidad|suficiente información|información suficiente)
  - como (?:una? )?(?:ia|inteligencia artificial|modelo de lenguaje)(?:[ ]\w+){0,4} no (?:puedo|soy capaz)
  - ^(?:\w+ ){0,5}(?:puedes|podrías|podría) (?:aclarar|reformular|precisar)
  - no es algo (?:que|con lo que|en lo que) (?:yo )?pueda
  - (?:fuera de|más allá de) mis (?:capacidades|posibilidades)
# A model that talks about itself. Such an answer is never taught.
disclaimers:
  - como (?:una? )?(?:\w+ )?(?:ia|inteligencia artificial|modelo de lenguaje)
  - estoy diseñad[oa] para
declining:
  - (?:recha[zc]|declin|disc[uú]lp|lament|excus)\w*
  - (?:(?:decir\w*|di|dile) que no|fuera de la oficina|no (?:puedo|podré|podemos|puedes))
