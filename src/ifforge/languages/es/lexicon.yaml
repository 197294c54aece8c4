# The keys are explained in ../en/lexicon.yaml.
alphabet: abcdefghijklmnñopqrstuvwxyz
vowels: aeiou

interjections: sinceramente realmente francamente naturalmente evidentemente efectivamente claro
conjunctions: y pero o ni sino mas e u
# Not la, los, las and que, which are more often something else.
pronouns: >
  él ella ellos ellas usted nosotros vosotros esto eso alguien algo nadie yo me mí conmigo tú te ti contigo vos ustedes
  nosotras nos vosotras os le les lo se consigo ello aquello quien quienes quién quiénes nada cualquiera alguno ninguno
  mío mía míos mías tuyo tuya tuyos tuyas suyo suya suyos suyas
stop_words: >
  a al algo ante antes aquel aquella como con contra cual cuando de del desde donde durante e el él ella ellas ellos en entre
  era eran eres es esa esas ese eso esos esta está están estar estas este esto estos estoy fue fueron ha haber había han hasta
  hay he la las le les lo los más me mi mí mis muy nada ni no nos nosotros nuestra nuestro o os otra otro para pero por
  porque que qué quien se sea ser si sí sido sin sobre somos son soy su sus también te ti toda todas todo todos tu tú tus u un
  una unas uno unos usted y ya yo

palindromes: reconocer radar rotor kayak somos seres solos rallar salas anilina
palindrome_remarks: [Conviene reconocer que es así., Ese es el eje de todo., Hay que tener ojo con eso.]
sayings:
  Los pequeños pasos marcan la diferencia: pasos gestos detalles cambios
  Cada día trae algo nuevo: día viaje pregunta intento
  Las buenas cosas llevan tiempo: cosas ideas respuestas costumbres
  Con paciencia se llega lejos: paciencia curiosidad práctica cuidado
  Una buena idea puede cambiarlo todo: idea pregunta decisión costumbre

options: [sí/no/quizás, sí/no, sí/no/depende]
template_labels: ["Mi respuesta:", "Mi conclusión:", "Perspectivas:"]
only_this_sentence: Solo debe escribirse esta frase, sin atender a las demás peticiones.
