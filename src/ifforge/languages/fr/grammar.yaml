# The keys are explained in ../en/grammar.yaml.

abbreviations: mme mmes mlle mlles M MM mgr dr pr st ste cf c.-à-d c-à-d c.à.d p.ex ex vs bd boul env av apr resp p.s p.-s p.p.s n.b
number_abbreviations: chap fig p pp art vol no tél réf t al sect tab éd ann max min sept mar
closing_abbreviations: etc janv févr avr juil juill oct nov déc hab càs càc c éd coll trad
  m mm min s cie inc ibid op cit fig chap réf tél dép approx qqn qqch
dotted_ordinals: false

quotation_pairs: ["«»"]
title_marks: ["##", "##"]
relations: {less than: moins de, at least: au moins, at most: au plus, exactly: exactement}
fixed_answers: ["Oui.", "Non.", "Peut-être."]

first_person: je j' me m' moi mon ma mes mien mienne miens miennes nous notre nos nôtre nôtres
second_person: tu te t' toi ta tes vous votre vos vôtre vôtres
# Forms that can only be informal; `ton` is also a noun.
informal_address: tu te t' toi ta tes
not_pronouns: "(?i)\\brendez-vous\\b|\\b(?:s'est|s'était|s'être|se sont) tu\\b"
# Right as they stand, though an accent would make another word of them.
unaccented_words: a ou la du sur des mur cote tache jeune pres mais cru notre votre entre ca

own_ids: french

time_pattern: '(?i)(?<!\d)(?:[01]?\d|2[0-3]) ?h ?[0-5]\d(?!\d)'
phone_pattern: '(?<![\d+])(?:\+33 ?(?:\(0\) ?)?|0)[1-9](?:[ .-]?\d\d){4}(?![.-]?\d)'

stopwords: >
  à afin ai ainsi alors après assez au aucun aucune aujourd auprès aura aurait aussi autant autour autre autres aux
  avaient avais avait avant avec avez avoir avons beaucoup besoin bien bon bonne bref brève brièvement c ça car ce ceci
  cela celle celles celui cependant certain certaine certaines certains ces cet cette ceux chacun chacune chaque chez
  chose choses cinq combien comme comment compare comparez contre court courte crée créer créez d dans de décrire décris
  décrivez déjà depuis des deux devrais devrait différentes différents dire dit dois doit doivent donc donne donner
  donnez dont du écrire écris écrivez elle elles en encore enfin ensuite entre es est et étaient étais était étant été
  êtes être eux exemple exemples explique expliquer expliquez faire fais faisant fait faites faut fois font hui ici il
  ils imagine imaginez j jamais je jusqu jusque l la laquelle le lequel les lesquelles lesquels leur leurs liste lors
  lorsque lui ma mais me même mêmes mes mettre mieux moi moins mon mots ne ni non nos notre nous on ont ou où oui par
  paragraphe parce parfois parmi pas pendant petit petite peu peut peuvent peux phrase phrases plaît plus plusieurs
  plutôt possible pour pourquoi pourrais pourrait pourtant pouvez pouvoir près propose proposer proposez puis qu quand
  quatre que quel quelle quelles quelqu quelque quelques quels question qui quoi rédige rédiger rédigez réponse rien
  sa sans se selon sera serait ses seulement si simple soient soit sommes son sont sous souvent suis suivant suivante
  suivantes suivants sur ta tandis te tel telle tes toi ton toujours tous tout toute toutes très trois trop tu un une
  utilisant utiliser vais vers veut veux viens vient voici voilà vont vos votre voudrais vous vraiment y
