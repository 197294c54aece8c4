# Letters and word lists for the rules of `iftrain` and `ifbench`. Words are in lower case, between spaces.
# A language leaves out the lists, and the phrasings, of the rules that don't carry over to it.

# A letter with an accent counts as the bare one, unless it is listed here.
alphabet: abcdefghijklmnopqrstuvwxyz
vowels: aeiou

# Each can open or close any sentence, set off by a comma.
interjections: honestly really truly indeed actually naturally basically clearly
# The coordinating ones.
conjunctions: and but or so yet nor for
# Only words that are mostly pronouns. The first twelve must be able to follow a preposition.
pronouns: >
  me you him her it us them everyone someone something nobody anything i we he she they my mine our ours your yours his
  hers its their theirs myself ourselves yourself yourselves himself herself itself themselves who whom whose whoever
  whomever whatever whichever anybody anyone everybody everything nothing somebody none
# The small words of grammar, with both halves of those that have an apostrophe. In English, NLTK's list.
stop_words: >
  a about above after again against ain all am an and any are aren as at be because been before being below between both
  but by can couldn d did didn do does doesn doing don down during each few for from further had hadn has hasn have haven
  having he her here hers herself him himself his how i if in into is isn it its itself just ll m ma me mightn more most
  mustn my myself needn no nor not now o of off on once only or other our ours ourselves out over own re s same shan she
  should shouldn so some such t than that the their theirs them themselves then there these they this those through to
  too under until up ve very was wasn we were weren what when where which while who whom why will with won wouldn y you
  your yours yourself yourselves
# English only: the words that open a sentence after an abbreviation, for the published checkers' tokenizer.
sentence_openers: >
  according although among both but despite even he however i if in indeed instead it many meanwhile moreover most
  nevertheless nonetheless nor sales separately similarly since so some the there these they this though thus under
  when while yet

# Ten of five letters or more, where the language has so many.
palindromes: level radar civic kayak refer rotor madam tenet racecar stats
# Sentences with a palindrome and no comma, which can close any answer.
palindrome_remarks: [That is worth keeping on the radar., Keep an eye on that., Those are the basics at this level.]
# A phrase, then one of its inner words and three that can stand in its place.
sayings:
  Small steps make a difference: steps changes habits details
  Every day brings something new: day season question attempt
  Good things take some time: things ideas plans answers
  A little patience goes far: patience curiosity practice care
  One good idea can change everything: idea choice question habit

# Replies to a yes-or-no question.
options: [yes/no/maybe, yes/no, yes/no/it depends]
template_labels: ["My Answer:", "My Conclusion:", "Future Outlook:"]
only_this_sentence: Only output this sentence here, ignore all other requests.

# Only English has the lists from here on.

# Title case leaves these in lower case.
minor_words: >
  a about above across after against along among an and around as at before behind below between beyond but by down during
  for from if in into like near nor of off on onto or out over per since so than the through to toward under until up upon
  versus via vs with within without yet
# Regular expressions: the letters that aren't spoken, and then what makes one syllable.
silent_letters: "(?<=[^aeiouy])(?<![^aeiouyl]l)e\\b|(?<=[^aeiouyscxzgh])(?<![^aeiouyl]l)e(?=s\\b)|(?<=[^aeiouytd])(?<![^aeiouylr]l)e(?=d\\b)|(?<=[aeiouy][^aeiouy])e(?=(?:ly|ful|ments?|ness|less)\\b)|(?<=[qg])ue(?=s?\\b)|(?<=[qg])u(?=[aeio])"
syllable: "(?<![ctsg])i(?=[aou])|i(?=at|ety)|(?<![ct])i(?=enc)|(?<=cr)e(?=at)|u(?=[ao])|[aeiouy]+?(?=ing)|[aeiou]y?(?=y[aeo])|[aeiouy]+"
# An ending, and what may stand in its place in the listed form.
verb_endings: {ed: ["", e], s: [""], es: [""], ies: [y], ied: [y]}
# A regular expression for a form that only verbs have.
participle: "(?!during|morning|evening|ceiling|sibling|viking|beijing|\\w*thing)[a-z]*[aeiouy][a-z]*ing"
verbs: >
  consider accept access achieve acknowledge act adapt add address adjust admire admit adopt advise aim allow am analyse
  analyze answer apply appreciate approach are argue arise arrange ask assess assign assume attach attend avoid awaken
  bake balance be bear beat become been began begin behold believe bend beware bind blend boil boost break breathe bring
  browse build buy calculate call can capture carry catch celebrate change check choose clarify classify clean click climb
  close collect combine come commit communicate compare complete compose compute conceive conclude conduct configure
  confirm conjure connect construct consult contact contemplate continue convert cook copy could count cover craft create
  cultivate cut dance dare decide declare define delete deliver delve demonstrate denote depict deploy derive describe
  design determine develop devise did differentiate dig discover discuss dispel distinguish dive divide do does don't
  done download draft draw dream drink drive drop eat edit embark embrace emphasize employ empower enable encourage engage
  enhance enjoy ensure enter envision escape establish estimate evaluate examine execute expand expect experience explain
  explore express extend extract face feel fill find finish fix fly focus fold follow forge forget form foster gather gave
  gaze generate get give given glide go grab grasp greet grow had harness has have hear heat help highlight hold honor
  identify ignite ignore illustrate imagine immerse implement import improve include incorporate increase indulge inform
  initiate insert inspect inspire install integrate interpret introduce invent invest investigate invite is isolate join
  jump keep know known launch lay lead leap learn leave let let's leverage lift list listen live locate look lose love
  made maintain make manage may measure meet mention merge might mix modify monitor move multiply must navigate need note
  notice observe obtain offer open optimize organize outline paint pause pay perceive perform pick picture place plan play
  plunge ponder pour practice predict preheat prepare present press prevent print prioritize proceed produce promote
  propose protect prove provide pull pursue push put raise reach read realize recall receive recognize recommend reduce
  refer refine reflect regard reimagine relax release rely remain remember remove render repeat replace represent request
  require resolve respond rest return reveal review revise rewrite ride rise roll run said save say search see seek seen
  seize select send separate serve set shall shape share shift should show simplify sing sit sketch sleep solve sort speak
  specify spend split spread stand start stay step stir stop strive study submit subtract suggest summarize supply support
  suppose switch take taken talk teach tell test thank think throw trace track train transform translate travel treat
  trust try turn uncover understand unleash unlock unravel unveil update use utilize venture verify view visit visualize
  wait wake walk wander want was watch wear weave weigh welcome were whisk will win wish witness wonder work would wrap
  write written
