# The keys are explained in ../en/material.yaml.

task_kinds:
  yes_no: '(?:^|[.!] )(?!(?:que|qu|quel|quels|quelles?|qui|quoi|comment|pourquoi|combien|où|quand|lequel|laquelle|en|à|de|d|pour|par|avec|dans|sur|depuis|peux|pouvez|pourrais|pourriez|as|avez)\b)(?=[^.?!\n]{0,80}(?:est-ce qu|-(?:ils?|elles?|on|je|ce)\b))(?:(?!\b(?:ou|que|quel|quels|quelles?|comment|pourquoi|combien|où)\b(?<!est-ce que))[^.?!\n]){3,200}\?\Z'
  multiple_choice: '(?-i:(?<!\S)\(?A[).:] [\s\S]{1,400}?\s\(?B[).:] )'

answer_languages: [en, da]
common_letters: aeinorst
rare_letters: bfghv

openers: [Souvent, Parfois, Naturellement, Ensuite, Finalement, Pourtant, Ainsi, Franchement, Globalement, Bref]
start_phrases: [En bref, Pour commencer, Tout compte fait, En un mot, Avant tout, Au fond, Pour résumer, En somme,
  Tout d'abord, À vrai dire, En clair, Dans l'ensemble, En règle générale, Sans détour, Pour faire simple, À mon avis,
  Après réflexion, En quelques mots, De prime abord, Pour être clair, Tout bien pesé, Autant le dire, En substance,
  Sans plus attendre]
end_phrases:
  - Y a-t-il d'autres questions ?
  - Merci d'avoir lu.
  - C'est tout pour aujourd'hui.
  - Est-ce assez clair ?
  - Bonne continuation !
  - Voilà l'essentiel.
  - Affaire à suivre.
  - Bonne chance !
  - Voilà qui est dit.
  - À bientôt !
  - C'est tout pour le moment.
  - Des questions ?
  - Bonne journée !
  - Le reste est affaire de pratique.
  - Rien à ajouter.
  - Fin de la réponse.
  - À méditer.
  - Faut-il en dire plus ?
  - Et le tour est joué.
  - C'est aussi simple que cela.
  - À la prochaine !
  - Bien cordialement.
  - Affaire classée.
  - Est-ce utile ?
  - L'avenir le dira.
  - Bon courage !
  - C'est la version courte.
  - Merci pour la question.
  - Point final.
  - Bonne semaine !
  - Ainsi va la vie.
  - Cela mérite réflexion.
  - Tout est dit.
  - Bonne lecture !
  - Que dire de plus ?
  - Tel est mon avis.
  - Au plaisir !
  - La suite au prochain épisode.
  - Voilà pour le tour d'horizon.
  - Ai-je oublié quelque chose ?
postscript_markers: [P.S., P.-S., P.P.S, PS., P.P.S.]
section_markers: [Section, SECTION, Partie, Chapitre, PARTIE, Étape, Point, Volet, Thème, CHAPITRE]
headers: [Introduction, Contexte, Vue d'ensemble, Points principaux, Détails, Exemples, Bilan, Conclusion]
examples: {time: 14h30, phone: 01 99 00 12 34, second_person: vous, informal_address: toi}
signature: [Votre nom, Date, Ville, Téléphone, Organisation, Site web]

conjunction: et
links: [avec, pour, sans, comme, devant, malgré, sous]
nouns: [port, jardin, maison, pont, prairie, lanterne, fleuve, panier, verger, colline, bateau, table, soleil, montagne,
  sapin, bougie, village, caillou, moteur, tapis, miroir, cabane, voyage, route, cheval, tunnel, boussole, plume, tour,
  tonneau, gare, nuage, pierre, roue, champ, pain, musique, papier, hiver, moulin]

filler:
  - La nuit tombe.
  - Le vent souffle.
  - La soupe refroidit.
  - Le jour baisse.
  - La mer monte.
  - Rien ne presse.
  - La foule applaudit.
  - Le printemps arrive.
  - Le plan fonctionne.
  - Les oiseaux chantent.
  - Le feu brûle doucement.
  - Une porte s'ouvre.
  - Le lac est calme.
  - Les bons outils durent.
  - Les amis rentrent tard.
  - Une cloche sonne midi.
  - La glace a fondu.
  - Sa lettre arrive demain.
  - Les chevaux ont soif.
  - Son manteau est sec.
  - Le brouillard monte lentement.
  - La pluie a cessé.
  - Le magasin ferme ce soir.
  - Un renard traverse le chemin.
  - Le pain est encore chaud.
  - Elle trouve une place libre.
  - Ils repeignent la vieille barrière.
  - La lune éclaire les toits.
  - Il attend le dernier train.
  - Chaque petit pas compte vraiment.
  - Les enfants construisent un radeau.
  - Un orage approche du littoral.
  - Le toit perd ses tuiles.
  - La neige recouvre le sentier.
  - La chorale chante sans partition.
  - Son jardin sent la menthe.
  - Le bac part toutes les heures.
  - Un chat dort sous le lit.
  - La piscine reste ouverte le dimanche.
  - L'air chaud monte vers le plafond.
  - Il aiguise son couteau avec soin.
  - Le verger croule sous les fruits.
  - Deux hérons guettent dans les roseaux.
  - Elle prend ses notes au crayon.
  - La route contourne une petite colline.
  - Les graines ont besoin de soleil.
  - Une courte pause repose les yeux.
  - Le musée ouvre une nouvelle salle.
  - Leur barque glisse vers la rive.
  - La pendule du salon avance un peu.
  - Un voisin leur prête une longue échelle.
  - Le boulanger commence son travail avant l'aube.
  - Les oies sauvages partent vers le sud.
  - Le professeur dessine une carte au tableau.
  - Le sel permet de conserver le poisson.
  - Une brume fine flotte sur le marais.
  - Le vieux moulin est devenu une auberge.
  - Il a appris la nage en mer.
  - Le marché déborde de melons bien mûrs.
  - Elle accorde son violon avant le concert.
  - Des murs épais gardent la cave fraîche.
  - Une lampe brille au bout du couloir.
  - Les fermiers rentrent le foin avant l'averse.
  - Des panneaux clairs aident tous les voyageurs.
  - Le docteur passe voir chacun des malades.
  - Les abeilles regagnent la ruche le soir venu.
  - Le chemin du sommet est raide et glissant.
  - Une bonne question lance souvent une longue discussion.
  - Le menuisier mesure chaque planche avant de scier.
  - Plusieurs familles partagent le puits de la place.
  - L'équipe se réunit pour examiner ses premiers résultats.
  - Une chouette appelle quelque part dans les pins.
  - La recette demande du beurre et du sucre.
  - Des rafales violentes retardent le vol du matin.
  - Son oncle répare des vélos dans un hangar.
  - Le fleuve transporte du sable vers son embouchure.
  - Les candidats remplissent la cour pendant la pause.
  - Une passerelle en bois relie les deux quartiers.
  - Le tailleur choisit un tissu gris et souple.
  - Les tomates sont meilleures en plein mois d'août.
  - Le maire promet de remettre la fontaine en marche.
  - La mousse pousse surtout sur les pierres les plus humides.
  - Les marins recousent leurs filets au coucher du soleil.
  - Un lecteur attentif remarque vite le changement de style.
  - La salle se tait quand le rideau se lève.
  - Cette plaine dormait jadis sous une mer peu profonde.
  - Le facteur salue presque tous les chiens du bourg.
  - Elle plante des haricots le long du vieux mur.
  - Le moteur repart enfin au bout de trois essais.
  - Les visiteurs montent dans la tour par temps sec.
  - Une tasse de tisane attend sur la table basse.
  - Le juge entend les deux parties sans dire un mot.
  - De gros nuages noirs s'amassent au-dessus de la campagne.
  - Il range ses anciennes photos dans un coffre en fer.
  - Le potier tourne une grande cruche en argile rouge.
  - Avec de la pratique un geste difficile devient naturel.
  - Le phare se voit de loin par nuit claire.
  - Un troupeau de moutons bloque la seule route du hameau.
  - La libraire retrouve le volume manquant au fond du rayon.
  - Certaines plantes du désert survivent des années sans une goutte.
  - Les jumeaux passent leurs vacances à chercher un trésor enfoui.
  - Une erreur se pardonne plus facilement qu'un mensonge bien construit.
  - Le capitaine consulte ses cartes avant de changer de cap.
  - Les feuilles mortes finissent par nourrir les plus jeunes arbres.
  - Le peintre ajoute du bleu pour obtenir la teinte voulue.
  - Un escalier en pierre conduit de la cuisine au grenier.
  - Les habitants organisent un grand bal pour la fin des moissons.
  - Elle met un peu d'argent de côté pour son séjour.
  - Le pharmacien lui conseille de marcher plus et de mieux dormir.
  - Les astres brillent davantage loin des lampadaires de la ville.
  - L'atelier sent la colle et les copeaux de bois frais.
  - Un jardinier patient sait que les racines poussent avant les fleurs.
  - Le train de nuit traverse des villes endormies et des champs obscurs.
  - Sa tante sait nommer chaque oiseau qui se pose sur le balcon.
  - Les ouvriers doivent attendre que le sol redevienne dur et stable.
  - Un simple croquis en dit parfois plus long qu'une page de texte.
  - Le serveur porte six assiettes sans jamais en faire tomber une.
  - Les marchands faisaient autrefois boire leurs mules devant ce relais isolé.
  - Le jeune gardien sauve son camp dans les ultimes minutes du match.
  - Les courants marins apportent de la douceur aux rivages du nord.
  - La directrice demande une fin plus courte et un titre plus clair.
  - Quelqu'un a laissé un sac de prunes sur le seuil.
  - Les mineurs remontent au crépuscule avec le visage noir de poussière.
  - Un coup de vent fait rouler le chapeau sur le trottoir.
  - Le conseil veut planter davantage de tilleuls le long de la grande avenue.
  - Peu de gens ont vu les hirondelles revenir dans la grange.
  - La chercheuse recommence son calcul pour ne laisser aucune place au doute.
  - Un bol de chocolat chaud attend ceux qui rentrent du ski.
  - Les randonneurs remplissent leurs gourdes dans un torrent sous le col.
  - Chaque automne le ruisseau sort de son lit et inonde les cultures.
  - L'horloger se penche sur la montre et relance le minuscule ressort.
  - Il faut quatre personnes et beaucoup de patience pour monter le piano.
  - Une odeur de marrons chauds flotte dans les ruelles froides du centre.
  - Un bon chef consulte tout son personnel avant de modifier les horaires.
  - Le dernier bus est parti bien avant la fin du film.
  - Les petits qui entendent des contes le soir aiment souvent les livres plus tard.
  - Le grand noyer de la ferme a vu passer de nombreux occupants.
  - Aux premiers beaux jours toute la commune semble vivre en plein air.
