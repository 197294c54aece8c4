# The keys are explained in ../en/material.yaml. Nouns keep their capitals, and no filler opens with one.

task_kinds:
  yes_no: '(?:^|[.!] )(?:ist|sind|war|waren|hat|haben|gibt|kann|können|darf|dürfen|muss|müssen|soll|sollte|sollten|wird|werden|lohnt|stimmt|braucht|brauchen|hilft|schadet|macht|lässt) (?!(?:du|(?-i:Sie))\b)(?:(?!\b(?:oder|warum|wie)\b)[^.?!\n]){3,200}\?\Z'
  multiple_choice: '(?-i:(?<!\S)\(?A[).:] [\s\S]{1,400}?\s\(?B[).:] )'

answer_languages: [en, fr, es]
common_letters: aeinrst
rare_letters: bkpvz

openers: [Oft, Manchmal, Natürlich, Wenn, Vielleicht, Heute, Tatsächlich, Meistens, Außerdem, Deshalb, Doch]
start_phrases: [Kurz gesagt, Um es vorwegzunehmen, Einfach ausgedrückt, Alles in allem, Auf den ersten Blick,
  Ganz allgemein, In aller Kürze, Ehrlich gesagt, Zunächst einmal, Im Grunde, Grob gesagt, Ohne Umschweife,
  Meiner Ansicht nach, Genau genommen, Im Großen und Ganzen, Gleich vorweg, Bei näherem Hinsehen, Offen gestanden,
  Kurz und knapp, Zum Einstieg, Nach einigem Überlegen, Mit einfachen Worten, Vor allem, Also gut]
end_phrases:
  - Kann ich sonst noch helfen?
  - Hoffentlich hilft das weiter.
  - Das ist vorerst alles.
  - Danke fürs Lesen.
  - Was meinst du?
  - Viel Erfolg!
  - So einfach ist das.
  - Bis bald!
  - Gibt es noch Fragen?
  - Ist das verständlich?
  - Einen schönen Tag noch!
  - Der Rest ist Übung.
  - Dem ist nichts hinzuzufügen.
  - Das war die Kurzfassung.
  - Hier endet die Antwort.
  - Stoff zum Nachdenken.
  - Bis zum nächsten Mal!
  - Herzliche Grüße!
  - Damit wäre das geklärt.
  - War das hilfreich?
  - Die Zeit wird es zeigen.
  - Gutes Gelingen!
  - Danke für die Frage.
  - So viel dazu.
  - Eine gute Woche!
  - So ist das Leben.
  - Das sollte man sich merken.
  - Mehr gibt es nicht zu sagen.
  - Was will man mehr?
  - Alles Gute!
  - Fortsetzung folgt.
  - Fehlt noch etwas?
  - Schluss für heute.
  - An die Arbeit!
  - Das ist das Wichtigste.
  - Rückfragen sind willkommen.
  - Viel Spaß dabei!
  - Soll ich weitermachen?
  - Nicht mehr und nicht weniger.
  - Dabei belasse ich es.
postscript_markers: [P.S., PS]
section_markers: [Abschnitt, ABSCHNITT, Teil, Kapitel, TEIL, Punkt, Thema, Block, KAPITEL]
headers: [Einleitung, Hintergrund, Überblick, Kernpunkte, Einzelheiten, Beispiele, Zusammenfassung, Fazit]
examples: {time: "14:30", phone: 030 23125123, second_person: dir}
signature: [Dein Name, Datum, Ort, Telefonnummer, Organisation, Webseite]

conjunction: und
links: [mit, ohne, für, wie, neben, nach, samt]
nouns: [Hafen, Garten, Fenster, Brücke, Wiese, Laterne, Fluss, Korb, Acker, Tal, Markt, Kessel, Leiter, Insel, Wald, Kerze,
  Dorf, Kiesel, Motor, Decke, Spiegel, Hütte, Reise, Rätsel, Sattel, Tunnel, Kompass, Feder, Burg, Fass, Bahnhof, Wolke,
  Stein, Rad, Feld, Turm, Brot, Musik, Papier, Winter]

filler:
  - Der Regen endet.
  - Das Tor knarrt.
  - Die Nacht kommt.
  - Die Suppe dampft.
  - Alle waren bereit.
  - Die Flut steigt.
  - Nichts ging verloren.
  - Die Menge jubelt.
  - Der Frühling naht.
  - Der Plan gelingt.
  - Das Feuer brennt leise.
  - Eine Tür geht auf.
  - Der See liegt still.
  - Gutes Werkzeug hält lange.
  - Die Gäste kamen spät.
  - Eine Glocke läutet zweimal.
  - Das Eis ist geschmolzen.
  - Sein Brief kam heute.
  - Die Pferde haben Durst.
  - Sein Mantel war nass.
  - Der Nebel hebt sich.
  - Alte Gewohnheiten sitzen tief.
  - Der Laden schließt am Mittag.
  - Ein Fuchs quert den Weg.
  - Das Brot ist noch warm.
  - Er fand einen freien Platz.
  - Der Zaun wird grün gestrichen.
  - Der Mond bescheint die Dächer.
  - Er verpasst den letzten Zug.
  - Kleine Schritte führen zum Ziel.
  - Die Kinder bauen ein Floß.
  - Ein Gewitter zieht nach Osten.
  - Das Dach braucht neue Ziegel.
  - Frischer Schnee bedeckt den Pfad.
  - Der Chor singt ohne Noten.
  - Im Hof duftet die Minze.
  - Die Fähre legt jede Stunde ab.
  - Eine Katze schläft unter der Treppe.
  - Das Freibad hat auch sonntags geöffnet.
  - Warme Luft steigt stets nach oben.
  - Der Koch schleift sein bestes Messer.
  - Die Apfelbäume hängen voller reifer Früchte.
  - Zwei Reiher lauern im flachen Wasser.
  - Die Studentin schreibt alles mit Bleistift.
  - Die Straße führt um einen Hügel.
  - Fast jeder Samen braucht viel Licht.
  - Eine kurze Pause entspannt die Augen.
  - Das Museum eröffnet einen neuen Saal.
  - Der Kahn treibt langsam ans Ufer.
  - Die Uhr im Flur geht etwas vor.
  - Ein Nachbar verleiht gern seine alte Schubkarre.
  - Der Bäcker beginnt lange vor dem Morgengrauen.
  - Im Herbst fliegen die Wildgänse nach Süden.
  - Die Lehrerin zeichnet eine Karte frei Hand.
  - Mit Salz bleibt der Fisch länger haltbar.
  - Ein feiner Dunst liegt über dem Moor.
  - Die alte Mühle ist jetzt eine Schule.
  - Der Junge lernte im Weiher das Schwimmen.
  - An den Ständen türmen sich süße Melonen.
  - Die Geigerin stimmt vor dem Konzert nach.
  - Dicke Mauern halten den Keller angenehm kühl.
  - Am Ende des Ganges leuchtet eine Lampe.
  - Die Bauern holen das Heu rechtzeitig ein.
  - Klare Schilder helfen allen Reisenden beim Umsteigen.
  - Der Pfleger sieht früh nach jedem Patienten.
  - Am Abend kehren die Bienen zum Stock zurück.
  - Der Aufstieg zum Gipfel ist ziemlich steil.
  - Eine gute Frage eröffnet oft ein langes Gespräch.
  - Der Tischler misst jedes Brett vor dem Sägen.
  - Mehrere Familien teilen sich den Brunnen am Anger.
  - Das Team bespricht am Morgen die ersten Ergebnisse.
  - Irgendwo in den Kiefern ruft eine Eule.
  - In den Teig gehören Butter und brauner Zucker.
  - Starke Böen verzögern den Abflug um eine Stunde.
  - Sein Onkel repariert Fahrräder in einem winzigen Schuppen.
  - Die Strömung trägt feinen Sand bis zur Mündung.
  - Nach der Prüfung füllt sich der Innenhof schnell.
  - Ein hölzerner Steg verbindet die beiden Stadtteile.
  - Der Schneider wählt einen weichen grauen Stoff.
  - Reife Tomaten schmecken direkt vom Strauch am besten.
  - Die Bürgermeisterin verspricht neue Bänke für den Park.
  - Auf der schattigen Seite der Felsen wächst dichtes Moos.
  - Bei Sonnenuntergang flicken die Fischer geduldig die Netze.
  - Ein aufmerksamer Leser bemerkt den anderen Tonfall sofort.
  - Beim Öffnen des Vorhangs wird das Theater ganz still.
  - Vor langer Zeit lag diese Ebene unter einem Meer.
  - Der Briefträger kennt fast jeden Hund auf seiner Runde.
  - Entlang der Mauer setzt die Gärtnerin eine Reihe Bohnen.
  - Beim dritten Versuch springt der Lieferwagen endlich an.
  - Bei trockenem Wetter dürfen Besucher auf den Kirchturm steigen.
  - Auf dem Küchentisch wartet schon eine Kanne Tee.
  - Die Richterin hört beide Seiten ohne ein Wort an.
  - Über der Heide ballen sich am Nachmittag dunkle Wolken.
  - Der Großvater verwahrt seine Fotos in einer Blechdose.
  - Die Töpferin formt einen hohen Krug aus rotem Ton.
  - Mit etwas Übung wird jeder schwere Handgriff ganz selbstverständlich.
  - In klaren Nächten ist der Leuchtturm schon von Weitem sichtbar.
  - Eine Schafherde versperrt die einzige Zufahrt zu dem kleinen Weiler.
  - Die Buchhändlerin entdeckt den fehlenden Band hinter einem staubigen Regal.
  - Manche Wüstenpflanzen überstehen viele Jahre ohne einen einzigen Tropfen.
  - Die Zwillinge suchen den ganzen Sommer nach einem vergrabenen Schatz.
  - Ein ehrlicher Irrtum wird leichter verziehen als eine Lüge.
  - Vor dem Kurswechsel studiert der Kapitän gründlich seine Seekarten.
  - Aus welkem Laub wird allmählich guter Boden für junge Eichen.
  - Die Malerin mischt Blau und Gelb bis zur richtigen Farbe.
  - Eine schmale Stiege führt von der Küche auf den Speicher.
  - Nach der Weinlese feiert der ganze Ort ein großes Fest.
  - Jeden Monat legt die Familie etwas Geld für Urlaub beiseite.
  - Der Apotheker rät zu mehr Bewegung und deutlich weniger Sorgen.
  - Fern von den Lichtern der Stadt funkeln die Sterne heller.
  - In der Werkstatt riecht es nach Leim und frischen Spänen.
  - Bei den meisten Stauden wachsen die Wurzeln lange vor den Blüten.
  - Der Nachtzug rollt durch schlafende Städte und über dunkle leere Fluren.
  - Seine Tante erkennt jeden Vogel auf dem Balkon schon am Gesang.
  - Die Maurer mussten nach dem Frost auf festen Untergrund warten.
  - Eine einfache Skizze erklärt manchmal mehr als ein ganzes Buch.
  - Der Kellner balanciert sechs Teller auf einmal sicher durch das Lokal.
  - Früher tränkten die Fuhrleute vor diesem einsamen Gasthof die müden Tiere.
  - In der letzten Minute hält die junge Torhüterin den Sieg fest.
  - Warme Meeresströmungen bewahren viele Küsten im Norden vor dem Zufrieren.
  - Die Lektorin wünscht sich ein kürzeres Ende und einen schlichteren Umschlag.
  - Jemand hat einen Sack voller Pflaumen vor die Haustür gestellt.
  - Erst in der Dämmerung fahren die Bergleute mit schwarzen Gesichtern aus.
  - Ein plötzlicher Windstoß treibt den Hut quer über den belebten Gehweg.
  - Der Gemeinderat will zu beiden Seiten der Allee weitere Linden pflanzen lassen.
  - Nur wenige Leute haben die Rückkehr der ersten Schwalben bemerkt.
  - Die Forscherin wiederholt den Versuch bis zum Schwinden aller Zweifel.
  - Nach dem Schneeschippen gibt es zur Belohnung eine Tasse heißen Kakao.
  - An einer Quelle unterhalb des Grats füllen die Wanderer die Flaschen.
  - In jedem Frühjahr tritt der Bach über die Ufer und flutet die Auen.
  - Der Uhrmacher beugt sich über den Tisch und richtet ein winziges Zahnrad.
  - Für den Transport des Klaviers brauchte es vier Leute und viel Geduld.
  - Durch die kalten Gassen der Altstadt zieht der Duft gerösteter Maronen.
  - Eine kluge Chefin fragt vor jedem neuen Dienstplan die gesamte Belegschaft.
  - Der letzte Bus war lange vor dem Abspann des Films abgefahren.
  - Aus abendlichen Märchen am Bett entsteht oft eine lebenslange Liebe zu Büchern.
  - Der mächtige Nussbaum hinter der Scheune hat schon viele Besitzer überlebt.
  - An den ersten milden Tagen scheint die halbe Gegend im Freien zu wohnen.
