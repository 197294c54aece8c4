# The keys are explained in ../en/material.yaml.

task_kinds:
  yes_no: '(?:^|[.!] )(?:er|var|har|bør|skal|må|findes|bliver|kan|vil|ville|kunne|giver|ligger|hjælper|virker|koster) (?!du\b)(?:(?! eller )[^.?!\n]){3,200}\?\Z'
  multiple_choice: '(?-i:(?<!\S)\(?A[).:] [\s\S]{1,400}?\s\(?B[).:] )'

answer_languages: [en, fr]
common_letters: adeinrst
rare_letters: bjpuyæøå

openers: [Ofte, Måske, Naturligvis, Desuden, Derfor, Faktisk, Normalt, Heldigvis, Overordnet, Alligevel]
start_phrases: [Kort sagt, Til at begynde med, Alt i alt, Ved første øjekast, Først og fremmest, Helt enkelt,
  Med andre ord, I korte træk, Som hovedregel, For at være ærlig, I store træk, Efter min mening, Til en start,
  Kort fortalt, Uden omsvøb, Når alt kommer til alt, Helt overordnet, Efter lidt overvejelse, Sagt lige ud,
  I bund og grund, For det første, Som udgangspunkt, I al korthed, Lad os begynde]
end_phrases:
  - Er der flere spørgsmål?
  - Det var alt for nu.
  - Tak for opmærksomheden.
  - Giver det mening?
  - Hvad synes du?
  - Så enkelt er det.
  - God fornøjelse!
  - Held og lykke!
  - Det var det hele.
  - Vi ses!
  - Hav en god dag!
  - Var det til hjælp?
  - Resten er øvelse.
  - Mere er der ikke at sige.
  - Her slutter svaret.
  - Stof til eftertanke.
  - Skal der mere til?
  - Sagen er klar.
  - Det var den korte udgave.
  - Tak for spørgsmålet.
  - På gensyn!
  - Med venlig hilsen.
  - Tiden vil vise det.
  - God arbejdslyst!
  - Sådan er det.
  - Er det tydeligt nok?
  - Værd at huske.
  - Spørg endelig igen.
  - Punktum.
  - God weekend!
  - Så er det sagt.
  - Mangler der noget?
  - Fortsættelse følger.
  - Rigtig god læselyst!
  - Det var hovedsagen.
  - Tak for denne gang.
  - Slut for i dag.
  - Det kan betale sig.
  - Så langt så godt.
  - Pøj pøj!
postscript_markers: [P.S., P.P.S., PS., P.P.S]
section_markers: [Afsnit, AFSNIT, Del, Kapitel, DEL, Trin, Punkt, Emne, Blok, KAPITEL]
headers: [Indledning, Baggrund, Overblik, Hovedpunkter, Detaljer, Eksempler, Opsummering, Konklusion]
examples: {time: "14:30", phone: 20 12 34 56, second_person: dig}
signature: [Dit navn, Dato, By, Telefonnummer, Organisation, Hjemmeside]

conjunction: og
links: [med, ved, uden, efter, bag, under, som]
nouns: [havn, have, vindue, bro, eng, lygte, flod, kurv, frugt, dal, marked, kedel, stige, strand, skov, lys, landsby,
  sten, motor, tæppe, spejl, hytte, rejse, gåde, sadel, tunnel, kompas, fjer, slot, tønde, station, sky, hjul, mark,
  tårn, brød, musik, papir, vinter, mølle]

filler:
  - Regnen holdt op.
  - Lågen knirkede lidt.
  - Natten faldt på.
  - Suppen blev kold.
  - Alle var klar.
  - Vandet steg hurtigt.
  - Intet gik tabt.
  - Publikum klappede længe.
  - Foråret kom tidligt.
  - Planen virkede fint.
  - Ilden brændte langsomt ud.
  - En dør gik op.
  - Søen lå helt stille.
  - Godt værktøj holder længe.
  - Gæsterne kom for sent.
  - Klokken ringede to gange.
  - Isen er smeltet nu.
  - Hendes brev kom frem.
  - Hestene var blevet trætte.
  - Hans frakke blev våd.
  - Tågen lettede efter frokost.
  - Gamle vaner hænger ved.
  - Butikken lukker ved middagstid.
  - En ræv løb over vejen.
  - Brødet er stadig lidt varmt.
  - Hun fandt en ledig plads.
  - De malede hegnet helt grønt.
  - Månen stod op over byen.
  - Han missede det sidste tog.
  - Små skridt giver store fremskridt.
  - Børnene byggede en lille tømmerflåde.
  - Et uvejr trækker mod øst.
  - Taget trænger til nye tegl.
  - Sneen dækkede hele den smalle sti.
  - Koret sang til langt ud på aftenen.
  - Hendes have dufter af mynte.
  - Færgen sejler en gang i timen.
  - En kat sov inde under trappen.
  - Biblioteket holder åbent hele aftenen igennem.
  - Varm luft stiger op mod loftet.
  - Han sleb kniven med stor omhu.
  - Træerne var tunge af modne æbler.
  - To hejrer stod ude i vandet.
  - Hun skrev sine noter med blyant.
  - Vejen snor sig rundt om bakken.
  - De fleste frø har brug for vand.
  - Et kort hvil giver ny energi.
  - Museet har fået en ny fløj.
  - Deres båd drev ind mod sivene.
  - Uret i gangen går lidt for hurtigt.
  - En nabo lånte dem en lang stige.
  - Bageren møder på arbejde længe før daggry.
  - De vilde gæs flyver sydpå om efteråret.
  - Læreren tegnede et kort efter sin hukommelse.
  - Salt får fisk til at holde sig.
  - En tynd dis hang hen over mosen.
  - Den gamle mølle er blevet til skole.
  - Han lærte at svømme i en å.
  - Torvet var fyldt med boder og blomster.
  - Hun stemte sin violin lige inden koncerten.
  - Tykke mure holder kælderen kølig om sommeren.
  - En lampe lyste i det fjerneste vindue.
  - Bønderne fik høet ind i god tid.
  - Tydelige skilte gør en banegård mindre forvirrende.
  - Sygeplejersken så til hver patient efter maden.
  - Bierne vender hjem til stadet når lyset svinder.
  - Stien op til toppen er temmelig stejl her.
  - Et godt spørgsmål åbner tit en lang samtale.
  - Tømreren målte hvert bræt op før han savede.
  - Flere familier deles om brønden bag ved kirken.
  - Holdet mødtes tidligt for at gennemgå sine resultater.
  - En ugle tudede et sted inde mellem granerne.
  - Opskriften kræver både smør og lidt brun farin.
  - Kraftig blæst forsinkede flyet med en hel time.
  - Hendes onkel reparerer cykler i et lille skur.
  - Floden fører sand med sig ud til kysten.
  - Eleverne fyldte gården efter deres sidste store prøve.
  - En bro af træ forbinder de to øer.
  - Skrædderen valgte et blødt stof i lys grå.
  - Modne tomater smager bedst når de er nyplukkede.
  - Borgmesteren lovede at få det gamle springvand lavet.
  - Mosset gror tættest på den side der vender mod nord.
  - Fiskerne bødede deres garn mens solen langsomt gik ned.
  - En opmærksom læser vil lægge mærke til det nye tonefald.
  - Der blev helt tyst i salen da tæppet gik.
  - For længe siden lå denne dal under et hav.
  - Postbuddet kender næsten alle hundene på sin daglige rute.
  - Hun såede en række bønner langs den sydlige mur.
  - Motoren gik endelig i gang i det tredje forsøg.
  - Besøgende kan gå op i tårnet når det er tørvejr.
  - En kande te stod og ventede ude på bordet.
  - Dommeren lyttede til begge parter uden at sige noget.
  - Mørke skyer samlede sig over heden i løbet af dagen.
  - Han gemmer sine gamle billeder i en dåse af blik.
  - Pottemageren drejede en høj krukke af det røde ler.
  - Jævnlig øvelse får selv svære ting til at føles lette.
  - Fyret kan ses langt ude fra det åbne farvand.
  - En flok får spærrede den eneste vej ind til landsbyen.
  - Boghandleren fandt det manglende bind bag en støvet gammel reol.
  - Nogle planter i ørkenen kan klare sig i årevis uden regn.
  - Tvillingerne brugte hele ferien på at grave efter en skat.
  - En ærlig fejl er nemmere at tilgive end en løgn.
  - Kaptajnen studerede søkortet grundigt før han valgte en sikrere kurs.
  - Visne blade bliver med tiden til god muld for nye træer.
  - Maleren blandede blåt og gult indtil farven passede helt præcist.
  - En smal trappe fører fra køkkenet op til det øverste værelse.
  - Folk på egnen holder altid fest når høsten er i hus.
  - Hun lagde lidt penge til side hver måned til rejsen.
  - Lægen rådede ham til at gå mere og bekymre sig mindre.
  - Stjernerne ser klarere ud langt væk fra byens mange lamper.
  - Værkstedet lugtede af lim og af nyskårne planker af fyr.
  - En tålmodig gartner ved at rødderne vokser længe før blomsterne gør.
  - Nattoget rullede gennem sovende byer og hen over mørke tomme marker.
  - Hans bedstemor kendte navnet på hver eneste fugl der kom forbi.
  - Murerne måtte vente med arbejdet til jorden igen var blevet fast.
  - En enkel tegning kan forklare mere end en hel side tekst.
  - Tjeneren bar seks tallerkener ad gangen og tabte aldrig nogen af dem.
  - Før i tiden lod de rejsende deres dyr hvile ved kroen.
  - Den unge målmand lavede en flot redning kort før kampens slutning.
  - Havstrømme bringer varme til egne der ellers ville fryse helt til.
  - Redaktøren bad om en kortere afslutning og en mere tydelig titel.
  - Nogen havde stillet en kurv med blommer ude på det øverste trin.
  - Arbejderne kom op fra minen ved solnedgang med støv i ansigtet.
  - Et pludseligt vindstød sendte hatten trillende hen ad det travle fortov.
  - Byrådet blev enigt om at plante flere lindetræer langs den brede hovedgade.
  - Kun få opdagede at de første svaler var kommet tilbage til laden.
  - Forskeren gentog sin måling indtil der ikke længere var nogen tvivl.
  - En kop varm kakao var belønningen for at rydde indkørslen for sne.
  - Vandrerne fyldte deres flasker ved en kilde lige neden for skrænten.
  - Hvert forår går bækken over sine bredder og oversvømmer den nederste eng.
  - Urmageren bøjede sig over sit arbejde og satte det lille hjul i bevægelse.
  - Det tog flyttefolkene en halv dag at få klaveret op i lejligheden.
  - Duften af brændte mandler bredte sig gennem de kolde og snævre gyder.
  - En klog leder taler med alle sine ansatte før vagtplanen bliver ændret.
  - Den sidste bus var allerede kørt da filmen omsider var slut.
  - Børn der får læst højt ved sengetid bliver ofte glade for bøger senere.
  - Det store bøgetræ ved skellet har overlevet gårdens mange skiftende ejere.
  - Efter en lang vinter er det som om hele kvarteret flytter udenfor.
