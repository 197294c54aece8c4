# The keys are explained in ../en/grammar.yaml.

abbreviations: sr sra srta sres sras dr dra dres prof profa lic ing arq dña sto sta gral excmo excma ilmo av avda ej p.ej
  vs cf aprox ee p.d p.p.d p.s
number_abbreviations: p pp pág págs núm nro no art cap fig vol tel ed máx mín ene feb abr jun jul ago sept oct nov dic
closing_abbreviations: etc uu ee.uu ud uds vd vds a.m p.m a.c d.c s.a s.l cía dpto depto admón dcha izq izda min cda cdta

quotation_pairs: ["«»"]
relations: {at most: como máximo, at least: al menos, less than: menos de, exactly: exactamente}
fixed_answers: ["Sí.", "No.", "Quizás."]

# A verb's ending can also show the person. Only pronouns and possessives are checked, and the phrasings say so.
first_person: yo me mí mi mis mío mía míos mías conmigo nosotros nosotras nos nuestro nuestra nuestros nuestras
second_person: tú te ti tu tus tuyo tuya tuyos tuyas contigo vos usted ustedes vosotros vosotras os vuestro vuestra
  vuestros vuestras
not_pronouns: '\b(?:OS|TI)\b(?![^a-z]{12})|\b(?:[Dd]el|[Ee]l) yo\b|\b[Rr]e,? mi\b'

own_ids: spanish

time_pattern: '(?<![\d:])(?:[01]?\d|2[0-3]):[0-5]\d(?!\d)'
phone_pattern: '(?<![\d+])(?:\+34 ?)?[6-9](?:[ .-]?\d){8}(?![.-]?\d)'

neighbours: [pt, gl]
neighbour_words: >
  não non é um uma unha uns umas unhas do da das na nas ao aos à às em com sem mais máis muito moito muita moita também
  tamén você isso isto ou pelo pela polo pola seu sua súa seus suas meu minha miña eu ele ela eles elas foi são tem têm
  fazer facer pode podem poden quando onde há já xa depois despois então entón qual escreva hoje hoxe bom boa
  bem até tudo quer quero vai vou tenho dois duas
neighbour_letters: '[ãõçâêô]|nh[ao]s?$|lh[aeo]|ss|eir[ao]s?$|dade$'
telltale_words: >
  y el la los las del al es una unos unas muy también pero hay yo él ella ellos su sus mi le les lo fue tiene tienen hacer
  puede pueden cuando donde ya después entonces cuál qué cómo hoy bueno buena sin esto eso
telltale_letters: 'ciones$|ll[aeo]|ue[rvlnsg]|ie[nrm]|dad$'

stopwords: >
  a acerca actúa además ahora al algo alguien algún alguna algunas alguno algunos allí ante antes aquel aquella aquí
  así aún aunque ayuda ayúdame bajo bastante bien breve brevemente buen buena buenas bueno buenos cada casi cinco como
  cómo compara con conmigo contra conviene corta corto cosa cosas crea crear cual cuál cuales cuáles cualquier cuando
  cuándo cuánta cuántas cuánto cuántos cuatro cuenta cuéntame da dame dar de debe debería debo decir del demasiado dentro
  describe describir desde después di dice diez diferencia diferencias diferentes dime donde dónde dos durante e ejemplo
  ejemplos el él ella ellas ellos en entonces entre era eres es esa esas escribe escribir ese eso esos esta está estaba
  estamos están estar estas estás este esto estos estoy explica explícale explícame explicar favor forma formas frase
  frases fue fuera fueron gran ha haber había hace hacen hacer hacia hago han hasta hay haya haz he hecho hoy idea ideas
  imagina incluso la las le les lista lo los luego manera maneras más me mediante mejor mejores menos mi mí mientras mis
  misma mismo mucha muchas mucho muchos muy nada nadie necesita necesito ni ningún ninguna no nos nosotros nuestra
  nuestras nuestro nuestros nueva nuevo nunca o otra otras otro otros palabra palabras para párrafo pero poco pocos
  podemos poder podría podrías por porque posible pregunta primer primera primero principales propón pueda puede pueden
  puedes puedo pues que qué quien quién quienes quiere quiero redacta respuesta resume saber se sea según ser sería si sí
  sido siempre siguiente siguientes sin sino sirve sobre solo somos son soy su suele sugiere sus tal también tampoco tan
  tanta tanto te tener tenga tengo texto ti tiene tienen tienes tipo toda todas todavía todo todos tras tres tu tú tus
  u un una unas uno unos usa usar usted va vamos van varias varios veces vez voy y ya yo
