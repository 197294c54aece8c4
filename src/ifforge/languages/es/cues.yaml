# How Spanish prompts ask for rules. The keys are explained in the English file.
numbers:
  {cero: 0, uno: 1, solo: 1, sola: 1, único: 1, única: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8,
   nueve: 9, diez: 10, once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16, diecisiete: 17, dieciocho: 18,
   diecinueve: 19, veinte: 20, veinticinco: 25, treinta: 30, cuarenta: 40, cincuenta: 50, sesenta: 60, setenta: 70,
   ochenta: 80, noventa: 90, cien: 100, ciento: 100, doscientas: 200, doscientos: 200, trescientas: 300, trescientos: 300,
   cuatrocientas: 400, cuatrocientos: 400, quinientas: 500, quinientos: 500, seiscientas: 600, seiscientos: 600,
   setecientas: 700, setecientos: 700, ochocientas: 800, ochocientos: 800, novecientas: 900, novecientos: 900, mil: 1000}
articles: [un, una]
number_joiner: "(?<=nta) y | "
ordinals:
  {primer: 1, primero: 1, primera: 1, segundo: 2, segunda: 2, tercer: 3, tercero: 3, tercera: 3, cuarto: 4, cuarta: 4,
   quinto: 5, quinta: 5, sexto: 6, sexta: 6, séptimo: 7, séptima: 7, octavo: 8, octava: 8, noveno: 9, novena: 9,
   décimo: 10, décima: 10, último: -1, última: -1}
ordinal_suffix: \.?(?:º|ª|er)
range_joiner: a|o|u|y

ignored:
  - p\. ?ej?\.|etc\.|(?<=[^\W\d] )(?<!un )(?<!una )sólo|(?<!un )(?<!ni un )solo(?! \d| un)
  - no (?:te )?(?:olvides?|dejes?|dudes?)|sin (?:olvidar|falta|excepción|modifica\w+|cambios?|contar)|no cuentan?
  - palabra por palabra|no s[oó]lo|ni (?:una? )?más,? ni (?:una? )?menos|en (?:algún|cualquier) punto|punto de vista|cada un[oa]
  - '(?:sin(?: \w+)?|no se (?:permite|admite)|ni) (?:ningún )?otro idioma|ninguna otra (?:lengua|palabra)|ningún otro idioma'

relations:
  at least:
    - 'al menos|(?:por lo|cuando) menos|como (?:mínimo|poco)|(?:un )?mínimo(?: de)?|mín\.?|no (?:\w+ ){0,2}menos de|o más'
  at most:
    - 'como (?:máximo|mucho)|a lo (?:sumo|más)|(?:un )?máximo(?: de)?|máx\.?|no (?:\w+ ){0,2}más de|o menos|hasta|(?:un )?límite de'
  more than: 'más de|(?:super|exced|sobrepas|rebas)\w+(?: de| l[ao]s)?|pas(?:e|es|ar|arte) de(?: l[ao]s)?|por encima de(?: l[ao]s)?|superior a'
  less than: 'menos de|por debajo de(?: l[ao]s)?|inferior a'
  exactly: exactamente|justo
  about: aproximadamente|alrededor de|en torno a|cerca de|un[ao]s(?= \d)

negations:
  - no|sin|ningún|ningun[oa]|nunca|jamás|ni|nada de|cero(?! veces)|libre de
  - ev[ií]t\w+|exclu(?:ye|ya|yas|yendo|ir)|om[ií]t\w+|abst[eé]n\w+|prescind\w+|renuncia a
bans:
  - no (?:(?:debe|puede)n? |han? de )?(?:aparecer|aparezcan?|aparecen?|figurar|figuren?|usarse|utilizarse|estar presentes?)
  - no (?:est[aá]n? permitid[ao]s?|se (?:permiten?|admiten?))|prohibid[ao]s?|vetad[ao]s?|excluid[ao]s?|quedan? fuera
  - '(?:(?<=: )|(?<=\? ))(?:ningun[oa]|no)(?! \w)'
breaks: y|e|pero|luego|después|mientras|porque|sino
alternatives: o|u|ni
conjunctions: y|e|así como
determiners: el|la|los|las|un|una|ningún|ninguna|tampoco|también
limits: '(?:l[ií]m[ií]t|restr[ií]n|c[ií]ñ|reduc)\w*\b.{0,60}\ba|límite ?:'
naming:
  - 'palabras?(?: claves?)?|términos?|letras?|carácter|caracteres|frase|expresión|marcador|con|por|separador|divisor|siguientes?'
  - inclu\w+|us[ae]\w*|utili[zc]\w+|emple\w+|mencion\w+|evit\w+|sin
musing:
  - consider(?:a|e|ar)|reflexion(?:a|e|ar)|medit(?:a|e|ar)|(?:piensa|piense|pensar) (?:en|sobre)|fíjate en|quizás?|tal vez
  - (?:defin\w+|expli[cq]\w+|tradu\w+|anali[zc]\w+|examin\w+|estudi\w+|significado de)(?= (?:las?|el|los) (?:palabras?|términos?)\b)
carrying:
  - (?:con|teng\w+|tener|llev\w+|escrib\w+|quiero|ver|haya)(?= (?:las? |el |los |estas? |estos )?(?:siguientes )?(?:palabras?|términos?)\b)
  - '(?:palabras?(?: claves?)?|términos?|siguientes?)(?= ?[:=(])|(?:debe|tiene)n? (?:que )?estar|presentes?|obligatori[ao]s?|olvid\w+'
giveaways:
  - una de (?:estas|las siguientes) (?:opciones|frases)|esta plantilla|nada más|texto de referencia
  - '(?:en|como|formato|bloque)(?: de código)? (?:json|xml)|markdown|marcas de verificación|acentos graves|asteriscos?'
  - otr[oa]s? (?:idiomas?|palabras? (?:después|tras)|palabras? \w+ (?:seguir|después))|mi respuesta es (?:sí|no|tal vez|quizás?)|palabras? después de
  - (?:antes|después) de repetir\w*|rep[ií]t[ae]l[ao]|repetirl[ao]|p\.(?:p\.)?[sd]|sección x|(?:finali[zc]|termin)\w+ exactamente|(?:siguiente|este) formato|separ[ae] (?:l[ao]s|cada|tus?|sus?)
  - (?:extensión|longitud) de (?:tu|su|la) respuesta

things:
  first_person: (?:pronombres? (?:y|o|ni) posesivos? de )?primera persona
  second_person: segunda persona|directamente al lector|dir[ií]g\w+ (?:directamente|al lector)|tut[eé]\w+
  capital_words:
    - 'palabras?(?: (?:que|deben?|estén?|estar|ir|vayan?|escritas?|enteras?|completas?|todas?|\w+mente)){0,4} (?:en|con)(?: todas (?:las|sus))? (?:letras )?(?:en )?mayúsculas?'
  unique_words: palabras? (?:distintas?|diferentes?|únicas)
  words_with_letter: 'palabras?(?= (?:con|incluyendo|que (?:lleve|(?:con)?t(?:enga|iene)|incluya)n?) (?:la )?(?:letra )?[\x00ñü])'
  accented_words: 'palabras? (?:(?:con|que (?:lleve|tenga)n?) (?:tildes?|acentos?(?: gráfico)?)|acentuadas?)'
  uppercase: (?:letras? )?(?:en )?mayúsculas?
  lowercase: (?:letras? )?(?:en )?minúsculas?
  blank_line: (?:saltos?|retornos?) de línea|líneas? (?:en blanco|vacías?)
  semicolon: puntos? y coma
  colon: (?<!exactamente )(?<!menos )(?<!con )(?<!en )dos puntos(?! \w)
  comma: comas?
  question_mark: signos? de interrogación
  exclamation_mark: signos? de (?:exclamación|admiración)
  exclamation: exclamaci(?:ón|ones)|(?:oración|frase) exclamativa
  period: puntos? (?:final(?:es)?|y (?:seguido|aparte))|punto(?! \d| de | numerado)|(?<=uses )puntos|(?<=sin )puntos
  punctuation: (?:signos? de )?puntuación
  single_quotation: comillas simples
  quotation: comillas|entrecomill\w+
  blockquote: (?:bloque|línea) de cita|(?<=una )cita|(?<=como )cita|citas
  phone: (?:número de )?teléfono
  digit: dígitos?|cifras?
  numbered: numerad[ao]s?|numér[ae]l[ao]s
  number: números|número(?! de| \d)
  accent: acentos?(?! graves)|tildes?
  json: json
  xml: xml
  html: html
  markdown: markdown
  plain: texto (?:plano|sin formato|simple)|prosa
  heading: encabezados?|epígrafes?|subtítulos?|títulos
  title: título|titular
  angle_brackets: (?:corchetes|comillas|paréntesis|signos) angulares
  postscript: post?-?data|post ?scriptum
  placeholder: 'marcador(?:es)?(?: de posición)?|(?:campos?|espacios?) (?:por|para|a) (?:rellenar|completar)|huecos?|corchetes'
  highlight: res[aá]lt\w+|dest[aá](?:c|qu)\w+|enfati[zc]\w+
  bold: negritas?
  italic: cursivas?|itálicas?
  underscore: gui(?:on|ón|ones) bajos?|barras? bajas?
  bullet: 'viñetas?|puntos? de (?:lista|viñeta)|bullets?(?: points?)?'
  list: listas?|listados?
  table: tablas?
  column: columnas?
  row: filas?
  code_block: bloques? de código
  link: (?:hiper)?(?:enlaces?|vínculos?)
  question: preguntas?
  emoji: emojis?|emoticonos?
  date: fechas?
  euro: euros?
  percent: porcentajes?|por ciento
  email: 'direcci(?:ón|ones) de (?:correo(?: electrónico)?|e-?mail)'
  hashtag: hashtags?
  parenthesis: paréntesis
  clock: hora
  year: año
  asterisk: asteriscos?
  informal: informal\w*
  repeat: rep[ií]t\w+|repetir|copi(?:a|e|ar|ando)|reprodu\w+
  manner: tono|concis[ao]\w*|brevemente|rim(?:as?|ad[ao]s?)
  response: respuestas?|versi(?:ón|ones)|contestaci(?:ón|ones)
  times: vez|veces|ocasiones|apariciones
  character: carácter|caracteres
  letter: letras?
  sentence: oraci(?:ón|ones)|frases?
  paragraph: párrafos?
  section: secci(?:ón|ones)|partes?|apartados?|bloques?|fragmentos?|pasajes?|expresi(?:ón|ones)
  item: elementos?|(?:idea|concepto)s? clave|puntos?|entradas?|ítems?|pasos?
  word: 'palabras?(?: claves?)?|términos?|vocablos?'

languages:
  {ar: árabe, bg: búlgaro, bn: bengalí, cs: checo, da: danés, de: alemán, el: griego, en: inglés, es: español|castellano,
   et: estonio, fa: persa|farsi, fi: finés|finlandés, fr: francés, gu: 'gu[jy]arat[ií]', he: hebreo, hi: hindi, hr: croata,
   hu: húngaro, is: islandés, it: italiano, ja: japonés, kn: canarés|kannada, ko: coreano, lt: lituano, lv: letón,
   ml: malayalam, mr: 'marath?[ií]', ne: nepalí|nepalés, nl: neerlandés|holandés, 'no': noruego, pa: 'p[au]n[yj]ab[ií]',
   pl: polaco, pt: portugués, ro: rumano, ru: ruso, sk: eslovaco, sl: esloveno, sv: sueco, sw: suajili|swahili, ta: tamil,
   te: 't[eé]lug[uú]', th: tailandés, tr: turco, uk: ucraniano, ur: urdu, vi: vietnamita, zh: chino, ca: catalán,
   gl: gallego, eu: euskera|vasco}

hints:
  wording: palabras?|términos?
  include:
    - inclu\w+|us(?:a|as|e|es|en|ar|ando|arse)|utili[zc]\w+|emple\w+|menci[oó]n\w+|cont(?:en|ien)\w+|apare[zc]\w+|incorpor\w+
    - figur\w+|integr\w+|añad\w+|agreg\w+|insert\w+|introdu\w+|mete|pon|ponga
  using: inclu\w+|us(?:a|e|ar|ando)|utili[zc]\w+|emple\w+|mencion\w+|cont(?:en|ien)\w+|apare[zc]\w+|incorpor\w+
  add: añad\w+|agreg\w+|termin\w+|acab\w+|final\w*|inclu\w+|después|tras|debajo
  start: emp(?:ie|e)[zc]\w+|empié[zc]\w+|com(?:ie|e)n[zc]\w+|inici\w+|arran[cq]\w+|abr[ae]|primer[oa]?|principio
  end: termin\w+|acab\w+|fin|final\w*|conclu\w+|cierr[ae]|cerrar|últim[oa]s?|desp[ií]d\w+
  whole: entre|enter[oa]\w*|íntegr\w+|complet[oa]|tod[oa]|totalidad|enc(?:ie|e)rr\w+|env(?:ue|o)lv\w+|envuelt[oa]|rode\w+|dentro|entrecomill\w+
  request: petición|solicitud|pregunta|consulta|enunciado|frase|oración|texto|tarea|mensaje|instrucción|anterior
  only: s[oó]l[oa]|solamente|únic[oa]|únicamente|nada|una
  date_format: dd/mm/aaaa
  time_format: hh:mm|\d\d?:\d\d
  reason: porque|ya que|puesto que|para que|pues
  frame: reglas?|normas?|indicaci\w+|requisitos?|restricci\w+|condici\w+|instrucci\w+|pautas?|gracias|nota|recuerda|ojo|hola|siguientes?|cuenta|detalles?|saludos?
  again:
    - nuev\w+|ahora|también|además|reescr\w+|rehaz\w*|rehacer\w*|vuelve|rev[ií]s\w+|reform\w+|anterior\w*|antes|previ[ao]s?
    - sigue\w*|mism[ao]s?|otr[ao]|adicional\w*|añad\w+|más|vez|mant[eé]n\w*|conserv\w+|todavía|vigentes?|pie|ya|versión|cambio
  cancel: (?<!no )(?:puedes|podrías)(?! (?:usar|escribir) (?:como máximo|hasta|solo))(?![^.?!]{0,200}\?)|siéntete libre|en su lugar|opcional\w*|si es posible|si quieres|ignor\w+|ya no (?:hace falta|se aplican?|valen?)|olvida (?:las|lo) (?:reglas|indicaciones|anterior)
  answering:
    - claro(?=[,!])|por supuesto|desde luego|como (?:una )?ia|voy a|no puedo|lo siento|la respuesta es|reescrit[oa]
    - aquí (?:tienes|está|va) (?:un|una|el|la|mi|tu)(?! (?:tarea|petición|pregunta|condición|regla))
  asking: expl[ií](?:c|qu)\w+|di|dime|descr[ií]b\w+|da|dame|escr[ií]b\w+|cre[ae]r?|comp[oó]n\w*|red[aá]ct\w+|prop[oó]n\w*|sugi[eé]r\w+|proporcion\w+|cu[eé]nta\w*|haz\w*|elabor\w+

filler: >-
  a además al algo algún alguna asegúrate asegúrese así aquí bien cada como completa completo con condición condiciones
  continuación cuenta cumpla cumple cumplir cumpliendo da dame de debe deben debes del dentro e el ella ello en entera entero
  es esa ese eso esta está estar estas este esté esto estos escribe escriba escribir favor forma formato gracias ha haber han
  hay haya haz hola importante incluye incluya incluir indicación indicaciones instrucción instrucciones la las le les lo
  los manera me mi mis modo muchas necesito nos nota o otra otro para pero podrías por puede puedes que qué quiero redacta
  regla reglas requisito requisitos respeta respetando responde responda respuesta se sea ser si sigue siguiendo siguiente
  siguientes sobre son su sus también tarea te ten tener tenga texto tiene tienen tienes toda todas todo todos total tu
  tus u un una unas unos usa usar usando use utiliza utilizando vez y ya

rules:
  copied_request once:
    - 'rep[ií]t\w+|copi\w+|reprodu\w+'
    - 'literal\w*|palabra por palabra|sin (?:ningún )?cambios?|tal cual|exactamente'
    - '(?:sin|en (?:lugar|vez) de|no (?:la )?) ?(?:respond|contest)\w+|nada más'
  copied_request several:
    - 'rep[ií]t\w+|copi\w+|reprodu\w+'
    - '\*{6}|(?:6|seis) asteriscos'
    - '(?:sin|en (?:lugar|vez) de|no (?:la )?) ?(?:respond|contest)\w+|nada más'
  copied_span characters: ['copi\w+|reprodu\w+|repit[ae]|escrib[ae]', 'carácter|caracteres', 'índices?|posici\w+']
  copied_span words: ['copi\w+|reprodu\w+|repit[ae]|escrib[ae]', 'palabras?', 'índices?|posici\w+']
  bracketed_words: ['cada palabra|todas las palabras', 'corchetes(?! angulares)']
  bracketed_pairs: ['par|pares|parejas?|de dos en dos|bigramas?', '<<|<<\w+|corchetes angulares']
  hyphenated_sentences: ['gui[oó]n\w*', 'oraci\w+|frases?', 'espacios?']
  sentence_first_word: ['cada (?:oración|frase)|todas las (?:oraciones|frases)', 'empie[zc]\w+|empezar|com(?:ie|e)n[zc]\w+|primera palabra']
  sentence_last_word: ['cada (?:oración|frase)|todas las (?:oraciones|frases)', 'termin\w+|acab\w+|cierr[ae]|última palabra']
  same_first_and_last_word: ['empie[zc]\w+|comien[zc]\w+|primera', 'termin\w+|acab\w+|cierr[ae]|última', 'misma', 'puntuación|punto']
  composition: ['párrafos', '\*\*\*|\* \* \*']
  word_repeats once: [not, 'rep[ei]t\w+|dos veces|más de una vez', 'palabras?']
  word_repeats several: ['(?:cada|ninguna|misma) palabra', 'vez|veces']
  no_successive_initials: [not, 'letras (?:consecutivas|contiguas|sucesivas|vecinas)', 'palabras']
  palindrome: ['pal[ií]ndrom\w+|igual al revés']
  varied_phrase: ['sustitu\w+|cambi\w+|reempla\w+', 'intermedia|interior|medio|central', 'palabra']
  lowercase_words: ['minúsculas?', 'palabras?']
  conjunctions: ['conjunciones', 'distintas|diferentes']
  person_names: ['nombres', 'emma', 'jonathan']
  pronouns: ['pronombres']
  palindromes: ['pal[ií]ndrom\w+']
  japanese_words: ['japon[eé]s\w*', 'cada']
  stop_word_share: ['palabras (?:vacías|gramaticales|funcionales)']
  trigram_overlap: ['trigramas?|secuencias de tres palabras']
  alphabet_words: ['siguiente letra|letra (?:siguiente|que sigue)|orden alfabético', 'palabras?']
  few_vowels: ['(?:tres|3) (?:\w+ ){0,2}vocales', 'párrafo']
  consonant_clusters: ['cada palabra|(?:todas las|solo) palabras', 'conson[aá]nt\w+']
  prime_lengths: ['prim[oa]', 'palabras?']
  no_repeated_initials: [not, 'misma (?:letra|inicial)', 'palabras']
  statements_to_questions: ['2:1|dos|doble', 'enunciativas|declarativas|afirmaciones', 'interrogativas|preguntas?']
  balanced_sentences:
    - 'mismo número|igual\w*|tantas'
    - 'enunciativas|declarativas|afirmaciones'
    - 'interrogativas|preguntas'
    - 'exclama\w+'
  equal_sentences: ['(?:tres|3) (?:oraciones|frases)', 'caracteres', 'mism[oa]|igual\w*', 'distintas|dos veces|repeti\w+']
  growing_sentences: ['cada (?:nueva )?(?:oración|frase)|(?:oración|frase) a la siguiente', 'más|crec\w+', 'palabras?']
  growing_alliteration: ['alitera\w+', 'más larga|cre[cz]\w+', 'oraci\w+|frases?']
  chained_sentences: ['última palabra|palabra que (?:cerró|terminó)', 'primera|empie[zc]\w+|com(?:ie|e)n[zc]\w+', 'oraci\w+|frases?']
  emoji_endings: ['emojis?', 'cada (?:oración|frase)|todas las (?:oraciones|frases)', 'termin\w+|acab\w+|cierr[ae]|final']
  circular_paragraphs: ['cada párrafo', 'misma', 'termin\w+|acab\w+|cierr[ae]|última']
  second_words: ['segund[ao]', 'penúltim[ao]']
  nested_brackets: ['anid\w+', 'paréntesis|corchetes']
  nested_quotations: ['cit\w+|comillas', 'dobles', 'simples', 'niveles|anid\w+']
  explained_quotations: ['cit[ae]s?|comillas|entrecomill\w+', 'expli\w+']
  interrobang: ['interrobang', 'puntuación|punto y coma']
  word_per_line: ['cada palabra|una (?:sola )?palabra', 'líneas?']
  no_whitespace: [not, 'espacios']
  stairs: ['sangr\w+|indent\w+', 'líneas?']
  marked_list: ['lista|elementos?', 'viñetas?']
  sub_bullets: ['sub(?:viñeta|punto)s?', '\*', '-']
  sentences_then_bullets: ['(?:dos|2) (?:oraciones|frases)', '(?:dos|2) viñetas']
  italic_theses: ['tesis', 'cursivas?', 'html']
  changed_request: ['rep[ií]t\w+|copi\w+|reprodu\w+', 'primera palabra', 'cambi\w+|sustitu\w+|distinta|otra']
