# The keys are explained in ../en/material.yaml.

task_kinds:
  yes_no: '¿(?!(?:\w+ ){0,2}(?:qué|cuál|cuáles|quién|quiénes|cómo|cuándo|dónde|adónde|cuánt[oa]s?)\b|(?:me|nos|puedes|podrías|tienes|conoces|sabes|alguna?|algún|y)\b)(?:(?!\b(?:o|u|qué|cómo)\b)[^.?!\n]){3,200}\?\Z'
  multiple_choice: '(?-i:(?<!\S)\(?A[).:] [\s\S]{1,400}?\s\(?B[).:] )'

answer_languages: [en, fr, de]
common_letters: aeinorsl
rare_letters: bfghjvz

openers: [Normalmente, Quizá, Hoy, Realmente, Ahora, Cuando, Aunque, Además, Así, También]
start_phrases: [En resumen, Para empezar, En pocas palabras, A primera vista, Ante todo, En el fondo, En general,
  A decir verdad, Dicho de forma sencilla, En líneas generales, Sin rodeos, Por regla general, En mi opinión,
  Pensándolo bien, Antes de nada, Para que quede claro, A grandes rasgos, En esencia, De entrada, Sin más preámbulos,
  En primer lugar, Hablando claro, Bien mirado, Yendo al grano]
end_phrases:
  - ¿Hay algo más en lo que pueda ayudar?
  - Espero que sirva de ayuda.
  - Eso es todo por ahora.
  - Gracias por leer.
  - ¿Qué te parece?
  - ¡Mucha suerte!
  - Y eso es todo.
  - ¡Hasta pronto!
  - ¿Alguna otra pregunta?
  - ¿Ha quedado claro?
  - ¡Que vaya bien el día!
  - Lo demás es práctica.
  - Nada más que añadir.
  - Esa es la versión corta.
  - Aquí termina la respuesta.
  - Da que pensar.
  - ¡Hasta la próxima!
  - Un cordial saludo.
  - Asunto resuelto.
  - ¿Ha sido útil?
  - El tiempo lo dirá.
  - ¡Mucho ánimo!
  - Gracias por preguntar.
  - Punto final.
  - ¡Feliz semana!
  - Así es la vida.
  - Vale la pena recordarlo.
  - Dicho queda.
  - ¿Qué más se puede decir?
  - Así de sencillo.
  - Continuará.
  - ¿Falta algo?
  - Hasta aquí por hoy.
  - ¡Manos a la obra!
  - Eso es lo esencial.
  - Quedo a la espera.
  - ¡Adelante!
  - ¿Hace falta algo más?
  - Ni más ni menos.
  - Ahí lo dejo.
postscript_markers: [P.D., PD]
section_markers: [Sección, SECCIÓN, Parte, Capítulo, PARTE, Apartado, Punto, Bloque, Tema, APARTADO]
headers: [Introducción, Contexto, Visión general, Puntos principales, Detalles, Ejemplos, Resumen, Conclusión]
examples: {time: "14:30", phone: 600 00 00 00, second_person: usted}
signature: [Tu nombre, Fecha, Ciudad, Teléfono, Organización, Página web]

conjunction: mientras
links: [con, sin, para, como, tras, ante, sobre]
nouns: [puerto, jardín, ventana, puente, pradera, farol, río, cesta, huerto, valle, mercado, tetera, escalera, isla, bosque,
  vela, aldea, piedra, motor, manta, espejo, cabaña, viaje, camino, caballo, túnel, brújula, pluma, castillo, barril,
  estación, nube, rueda, campo, torre, pan, música, papel, invierno, montaña, leña, viñedo, pingüino, desagüe, paragüero,
  ungüento, azúcar, lápiz, café, árbol]

filler:
  - Cae la noche.
  - Sopla el viento.
  - La marea sube.
  - Nada corre prisa.
  - El público aplaude.
  - Llega la primavera.
  - El plan funciona.
  - Los gallos cantan.
  - La lluvia cesó.
  - Todos estaban listos.
  - El fuego arde despacio.
  - Una puerta se abre.
  - El lago está tranquilo.
  - Las buenas herramientas duran.
  - Los invitados llegan tarde.
  - Una campana suena lejos.
  - El hielo se derrite.
  - Su carta llegó hoy.
  - Los caballos tienen sed.
  - Su abrigo sigue mojado.
  - La niebla se levanta.
  - La sopa se enfría.
  - La tienda cierra muy pronto.
  - Un zorro cruza la senda.
  - El pan sigue bien caliente.
  - Ella encuentra un asiento libre.
  - Pintaron la valla de verde.
  - La luna ilumina los tejados.
  - Él espera el último tren.
  - Cada paso cuenta de verdad.
  - Los niños construyen una balsa.
  - Una tormenta avanza hacia levante.
  - El granero necesita tejas nuevas.
  - La nieve cubre el sendero.
  - El coro canta sin partitura.
  - Su patio huele a menta.
  - El barco sale a cada hora.
  - Un gato duerme bajo la cama.
  - La piscina abre todos los domingos.
  - El aire caliente tiende a subir.
  - El cocinero afila su mejor cuchillo.
  - Los naranjos rebosan de fruta madura.
  - Dos garzas acechan entre los juncos.
  - Ella toma sus apuntes a mano.
  - La carretera rodea una suave colina.
  - Las semillas necesitan agua y luz.
  - Una pausa breve descansa la vista.
  - El museo estrena una sala nueva.
  - La barca deriva hacia la orilla.
  - El reloj del comedor adelanta un poco.
  - Un vecino les presta su vieja carretilla.
  - El panadero empieza a trabajar de madrugada.
  - Los gansos salvajes vuelan hacia el sur.
  - La maestra dibuja un mapa de memoria.
  - La sal ayuda a conservar el pescado.
  - Una bruma fina flota sobre la marisma.
  - El antiguo molino es ahora una escuela.
  - Aquel chico aprendió a nadar en verano.
  - La plaza estaba llena de melones dulces.
  - Ella afina la guitarra antes del concierto.
  - Los muros gruesos mantienen fresca la bodega.
  - Una lámpara brilla al fondo del pasillo.
  - Los labradores recogen el heno a tiempo.
  - Unos carteles claros orientan a los viajeros.
  - La enfermera visita a cada paciente temprano.
  - Las abejas vuelven a la colmena al atardecer.
  - La subida a la cumbre es bastante dura.
  - Una buena pregunta suele abrir largas conversaciones familiares.
  - El carpintero mide cada tabla antes de cortarla.
  - Varias familias comparten el pozo de la ermita.
  - El equipo se reúne para revisar sus resultados.
  - Una lechuza llama desde lo alto del pinar.
  - La receta lleva mantequilla y un poco de canela.
  - Las fuertes rachas retrasaron el primer vuelo.
  - Su tío arregla bicicletas en un cobertizo diminuto.
  - La corriente arrastra arena hasta la desembocadura.
  - Los estudiantes llenan el claustro después del examen.
  - Una pasarela de madera une los dos barrios.
  - El sastre elige una tela gris y ligera.
  - Los tomates saben mejor en pleno agosto.
  - La alcaldesa promete reparar la fuente del parque.
  - El musgo crece en la cara norte de las rocas.
  - Los pescadores remiendan sus redes al ponerse el sol.
  - Un lector atento nota enseguida el cambio de estilo.
  - El teatro enmudece cuando se alza el telón.
  - Esta llanura estuvo cubierta por un mar poco profundo.
  - El cartero conoce a casi todos los perros del pueblo.
  - Ella siembra habas a lo largo de la tapia.
  - La furgoneta arranca por fin al tercer intento.
  - Los visitantes suben al campanario si no llueve.
  - Una taza de manzanilla espera sobre la mesa camilla.
  - La jueza escucha a ambas partes sin decir palabra.
  - Unos nubarrones oscuros se acumulan sobre la meseta.
  - El abuelo guarda sus fotos en una caja de lata.
  - El alfarero moldea un botijo de barro rojo.
  - Con la costumbre cualquier gesto complicado se vuelve natural.
  - El faro se divisa desde muy lejos en noches claras.
  - Un rebaño de ovejas corta la única salida del caserío.
  - La librera encuentra el tomo perdido tras un estante polvoriento.
  - Algunas plantas del desierto resisten meses enteros sin una gota.
  - Los gemelos pasan las vacaciones buscando un tesoro enterrado.
  - Un error sincero se perdona antes que una mentira.
  - El capitán estudia las cartas antes de cambiar de rumbo.
  - Las hojas secas acaban alimentando a los robles más jóvenes.
  - La pintora mezcla azul y amarillo hasta dar con el tono.
  - Unos peldaños estrechos llevan de la cocina al desván.
  - Los vecinos organizan una verbena al terminar la vendimia.
  - Ella ahorra algo de dinero cada mes para mudarse.
  - El farmacéutico le aconseja caminar a diario y dormir mejor.
  - Las estrellas lucen mucho mejor lejos de las farolas urbanas.
  - El taller huele a cola y a virutas de cedro.
  - Un jardinero paciente sabe que las raíces crecen antes que las flores.
  - El expreso nocturno atraviesa ciudades dormidas y campos a oscuras.
  - Su madrina reconoce a cada ave que se posa en la terraza.
  - Los obreros tuvieron que esperar a que el suelo se secara.
  - Un simple esquema aclara a veces lo que un libro entero oscurece.
  - El camarero lleva seis platos a la vez sin tirar ninguno.
  - Los arrieros daban de beber a sus mulas en esta venta.
  - La joven portera salva a los suyos en el minuto final.
  - Las corrientes marinas templan costas que de otro modo se helarían.
  - La editora pide un desenlace breve y una portada menos recargada.
  - Alguien ha dejado un saco de ciruelas en el portal.
  - Los mineros salen al anochecer con la cara negra de polvo.
  - Un golpe de aire manda el sombrero rodando por la acera.
  - El ayuntamiento quiere plantar nuevos tilos a ambos lados de la avenida.
  - Poca gente vio regresar a las primeras golondrinas al establo.
  - La investigadora repite el experimento hasta despejar cualquier sombra de duda.
  - Un chocolate con churros aguarda a quienes vuelven de la sierra.
  - Los excursionistas llenan sus cantimploras en un manantial junto al collado.
  - Cada otoño el arroyo se desborda e inunda los prados bajos.
  - El relojero se inclina sobre el banco y ajusta un muelle minúsculo.
  - Hicieron falta cuatro personas y mucha paciencia para subir el piano.
  - Un olor a castañas asadas recorre las callejuelas heladas del centro.
  - Una buena jefa consulta a toda la plantilla antes de tocar los horarios.
  - El último autobús se marchó mucho antes de que acabara la película.
  - Quienes oyen cuentos antes de dormir suelen aficionarse pronto a los libros.
  - El gran nogal de la finca ha sobrevivido a todos sus propietarios.
  - Con los primeros calores la comarca entera parece vivir al aire libre.
  - La cigüeña vuelve cada febrero al nido de la iglesia.
  - Un letrero bilingüe indica la entrada del refugio.
