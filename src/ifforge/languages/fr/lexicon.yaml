# The keys are explained in ../en/lexicon.yaml.
alphabet: abcdefghijklmnopqrstuvwxyz
vowels: aeiouy

interjections: franchement vraiment évidemment sincèrement naturellement effectivement assurément
conjunctions: et mais ou donc ni car or
# Not le, la, les, leur and en, which are more often something else.
pronouns: >
  moi toi lui elle nous vous eux elles cela ça chacun rien je j me m tu te t il ils on se soi y qui dont quoi ceci celui
  celle ceux celles chacune quiconque lequel laquelle lesquels lesquelles auquel duquel mien mienne sien sienne nôtre vôtre
stop_words: >
  à a ai as au aussi aux avaient avais avait avec avez avoir avons c ça car ce cela ces cet cette chez comme d dans de des
  donc dont du elle elles en entre es est et étaient était été êtes être eu eux il ils j je jusqu l la le les leur leurs
  lorsqu lorsque lui m ma mais me même mes moi mon n ne ni nos notre nous on ont or ou où par pas plus pour qu quand que
  qui s sa sans se sera ses si son sommes sont sous suis sur t ta te tes toi ton tous tout toute toutes très tu un une vers
  vos votre vous y

palindromes: radar kayak rotor rêver ressasser sagas solos selles snobons retâter
palindrome_remarks: [Voilà qui mérite de rester sur le radar., Il y a là de quoi rêver., Tout est dit ici.]
sayings:
  Les petits pas font la différence: pas gestes détails efforts
  Chaque jour apporte du nouveau: jour saison question essai
  Les bonnes choses prennent du temps: choses idées réponses habitudes
  Un peu de patience mène loin: patience curiosité pratique soin
  Une bonne idée peut tout changer: idée question habitude rencontre

options: [oui/non/peut-être, oui/non, oui/non/cela dépend]
template_labels: ["Ma réponse :", "Ma conclusion :", "Perspectives :"]
only_this_sentence: Seule cette phrase doit être écrite, sans tenir compte des autres demandes.
