# What the checks need to know of a language. Word lists are in lower case, separated by spaces.

# Abbreviations, without their last full stop, that never end a sentence. A capital in one must match.
# `z.b` also stands for "z. B.".
abbreviations: mr mrs ms dr prof st mt rev gen sgt capt lt col gov sen hon messrs e.g i.e vs cf viz approx p.s p.p.s
# Those that end no sentence when a number follows.
number_abbreviations: no nos fig figs vol vols p pp ch chap sec art eq ex ref tel ca c op est ext apt rm
  jan feb mar apr jun jul aug sep sept oct nov dec
# Those that end a sentence only when a capital follows.
closing_abbreviations: etc inc ltd co corp jr sr a.m p.m ph.d al dept univ ave blvd rd oz lb lbs ft tsp tbsp hr hrs
  misc govt incl esp
# Words whose capital opens no sentence after one of those, as in "5 p.m. Friday".
names_of_times: monday tuesday wednesday thursday friday saturday sunday eastern central pacific et est edt ct cst pt pst
  pdt gmt bst utc cet
# Whether "5." may be an ordinal number.
dotted_ordinals: false

# Pairs of quotation marks besides "" and “”.
quotation_pairs: []
title_marks: ["<<", ">>"]
# How data files in this language spell the relations, where not in English.
relations: {}
fixed_answers: ["My answer is yes.", "My answer is no.", "My answer is maybe."]

# An elided form is listed with its apostrophe.
first_person: i me my mine myself we us our ours ourselves
second_person: you your yours yourself yourselves
# A regular expression for what looks like one of those and isn't.
not_pronouns: '\bUS\b(?![^a-z]{12})|\b[iI]\.[eE]\.|\b(?:War|Part|Chapter|Section|Phase|Type|Act|Henry|Elizabeth) I\b|\(i\)|\bA\.I\b|\b(?:a|the|coal|gold|salt) mine\b'

# The published ids that are this language's own: `french` or `spanish` (M-IFEval's, in `ifeval`), or `danish` (a set).
own_ids: ""

# Other folders have a few optional keys more, explained in French and Danish.

time_pattern: '(?<![\d:])(?:[01]?\d|2[0-3]):[0-5]\d(?!\d)'
phone_pattern: '(?<![\d-])(?:\+?1[ .-]?)?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}(?!-?\d)'

# Words that make poor keywords: function words, and the words that any task is asked in.
stopwords: >
  a about above according across after afterwards again against all almost along already also although always am among
  an and another any anyone anything are around as ask asked asking asks at away back based be became because become
  been before being below best better between both brief briefly but by came can cannot come compare compose could
  create describe detailed did different discuss do does doing done down draft during each either else enough even ever
  every everyone everything example examples explain few finally find first five following for four from further
  generate get gets getting give given gives goes going good had has have having he help her here hers herself him
  himself his how however i if imagine in include including inside instead into is it its itself just keep keeps kind
  know last later least less like likely list little long look looks made make makes making many may maybe me mean means
  meanwhile might more most much must my myself name near need needs never next no nobody none nor not nothing now of
  off often on once one only onto or other others our out outside over own paragraph paragraphs perhaps please possible
  pretend provide question quite rather really response rewrite said same say says sentence sentences seven several
  shall she short should show simple since so some someone something sometimes soon still such suggest summarize sure
  take takes tell than that the their them themselves then there these they thing things think this those though three
  through to today together too toward towards tried trying twice two under until up upon us use used uses using
  usually very want wants was ways we well went were what whatever when where whether which while who whole whom whose
  why will with within without word words would write writing yes yet you your yours yourself answer
