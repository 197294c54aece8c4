# How English prompts ask for rules. A cue is a regular expression or a list of them,
# matched on whole words in lower case.
numbers:
  {zero: 0, one: 1, single: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
   eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
   nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
   hundred: 100, thousand: 1000}
articles: [a, an]
number_joiner: "[- ]|(?<=hundred) and |(?<=thousand) and "
repetitions: {once: 1, twice: 2, thrice: 3}
ordinals:
  {first: 1, opening: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9,
   tenth: 10, last: -1, final: -1}
ordinal_suffix: -?(?:st|nd|rd|th)
range_joiner: to|or|and

ignored:
  - i\.e\.?|e\.g\.?|etc\.|vs\.|no\.(?= \d)
  - (?:do not|don't|never|without) (?:forget(?:ting)?|fail|hesitate|neglect|omit|miss)
  - word[- ](?:for|by)[- ]word|in other words|not only|no matter|make sense
  - no more(?:,| and) no (?:less|fewer)|no (?:less|fewer)(?:,| and) no more|neither more nor (?:less|fewer)
  - '(?:no|without(?: using)?(?: any)?) other languages?|without (?:any )?(?:chang\w+|exception|fail)'

relations:
  at least:
    - 'at (?:the very )?least|(?:at )?(?:a )?minimum(?: of)?|min\.?|(?:no|not) (?:less|fewer|shorter) than'
    - or (?:more|longer|above|over)|upwards of
  at most:
    - 'at (?:the )?(?:very )?most|(?:at )?(?:a )?maximum(?: of)?|max\.?|(?:no|not) (?:more|longer) than|up to'
    - or (?:less|fewer|under|shorter|below)|within|tops|(?:a )?(?:limit|cap|ceiling) of|capped at
  more than: (?:more|longer|greater) than|(?:go(?:es|ing)? )?(?:over|above|beyond|past)|exceed(?:s|ing)?|in excess of
  less than: (?:less|fewer|shorter) than(?:[ ]a total of)?|under|below
  exactly: exactly|precisely
  about: about|around|roughly|approximately

negations:
  - no|not|never|none|nor|neither|without|cannot|\w+n't|zero(?! times)|free of|free from
  - avoid\w*|refrain\w*|exclud\w+|omit\w*|skip|drop|ban|shun|abstain|steer clear|stay away|(?:leave|keep) out
bans:
  - (?:not|never|cannot|\w+n't) (?:be|appear|occur|show up|feature|allowed|permitted|to be|to appear)
  - forbidden|prohibited|banned|disallowed|off[- ]limits|(?:be|are|is) (?:avoided|excluded|omitted|absent|left out)
  - '(?:(?<=: )|(?<=\? ))(?:none|no)(?! \w)|out of (?:it|(?:your|the) \w+)|out(?=[.!;]|$)|(?<=-)free'
breaks: and|but|then|while|so|because|plus
alternatives: or|nor
conjunctions: and|as well as|plus
determiners: the|a|an|any|all|both|either|also|even
# Says that a number with no relation before it is an upper bound.
limits: '(?:limit|restrict|cap|keep|hold|confine)\w*\b.{0,60}\b(?:to|at)|limit(?: is|:)'
# What stands right before a keyword or phrase that has no quotation marks.
naming:
  - (?:key)?words?|terms?|letters?|characters?|phrase|marker|label|with|by|separator|divider
  - includ\w+|mention\w*|us(?:e|ing)|say(?:ing)?|avoid\w*|contain\w*|without
# Verbs that bring up what follows them, and don't ask for it.
musing:
  - consider(?:ing)?|ponder|contemplate|(?:think|reflect|dwell|muse|meditate)(?:ing)? (?:about|of|on|upon|over)|mull over
  - look (?:at|up)|perhaps|maybe|you might (?:want|like) to|you might
  - (?:define|explain|discuss|translate|analy[sz]e|examine|study|notice|about|meaning of)(?= the (?:(?:key)?words?|terms?)\b)
# Ask for a keyword without a verb of `include` below: "with the word ...", "Keywords: ...".
carrying:
  - (?:with|ha(?:ve|s|ving)|write|want|see|throw in|sprinkle in|drop in)(?= (?:the |these |both |all )*(?:following )?(?:(?:key)?words?|terms?)\b)
  - (?:(?:key)?words?|terms?)(?= ?[:=(])|(?:must|should|shall|has to|have to) be|present|mandatory|forget|omit|there
# What only a rule, or a remark on one, would say. `extract` leaves no sentence with one of these in a task.
giveaways:
  - one of (?:these|the following) (?:options|choices|phrases)|be one of the following|(?:this|exact) template|nothing else|ignore all other|reference text
  - (?:in|as|into) (?:a |an |the |valid )?(?:json|xml)|valid json|(?:json|xml)[- ](?:format|block)\w*|ticks|backticks|(?:use|using|in) markdowns?
  - no other (?:words?|languages?|text)|other languages? (?:is|are) (?:not )?allowed|nothing (?:should|must|may) follow|my answer is (?:yes|no|maybe)
  - (?:before|after) (?:you )?repeat\w*|repeat (?:it|them)|p\.(?:p\.)?s|section x|(?:following|this|exact|above) (?:format|form)|separate (?:the|your|each|them)

# Earlier entries win where two match at one place.
things:
  first_person: first[- ]person
  second_person: second[- ]person|address\w* (?:the reader|me) (?:directly|as)|directly to the reader
  capital_words:
    - 'words?(?: (?:that|which|must|should|are|is|be|written|spelled|typed|set|entirely|fully|wholly|completely|in|with|all|only)){1,6}[- ](?:caps|capitals|capital letters|capitali[sz]ed|upper[- ]?case(?: letters)?)'
    - (?:(?:all|fully)[- ])?(?:caps|capitals?|capitali[sz]ed|upper[- ]?case) words?
  unique_words: (?:different|distinct|unique) words
  uppercase: '(?:all[- ])?caps|capital letters?|capitals|capitali[sz]\w+|upper[- ]?cases?(?: letters?)?'
  lowercase: 'lower[- ]?case[sd]?(?: letters?)?|small letters?'
  blank_line: (?:new|blank|empty) ?lines?|line ?breaks?
  comma: commas?
  period: periods?|full stops?
  question_mark: question marks?
  exclamation_mark: exclamation (?:marks?|points?)
  colon: colons?
  semicolon: semi-?colons?
  punctuation: 'punctuation(?: marks?)?'
  single_quotation: 'single quot\w+(?: marks?)?'
  quotation: quot(?:ation|e) marks?|(?:double )?quotes|inverted commas|speech marks
  blockquote: block ?quot\w+|quoted? (?:line|block)|quotation
  phone: '(?:tele)?phone(?: numbers?)?'
  digit: digits?|numerals?|figures
  numbered: numbered|ordered list|number (?:them|the|each)
  number: numbers|number(?! of| \d)
  accent: accent\w*|diacritic\w*
  json: json
  xml: xml
  html: html
  markdown: markdown
  plain: plain (?:text|prose)
  title: titles?|headline
  angle_brackets: angle(?:d)? brackets|angular brackets|chevrons
  heading: head(?:ing|er)s?
  postscript: post[- ]?script
  placeholder: place ?holders?|square brackets?
  highlight: highlight\w*|emphasi[sz]\w+
  bold: bold\w*
  italic: italic\w*
  underscore: underscores?
  bullet: bullet(?:ed)?(?:[- ]points?)?|bullets
  list: lists?
  table: tables?
  column: columns?
  row: rows?
  code_block: code[- ](?:blocks?|fences?)|fenced|block of code
  link: (?:hyper)?links?
  question: (?:of your sentences (?:a )?)?questions?
  emoji: emojis?
  date: dates?
  euro: euros?
  percent: per ?cent\w*
  email: e-?mail address(?:es)?
  hashtag: hash ?tags?
  parenthesis: parenthe\w+|round brackets
  clock: time of day|clock time|(?<=a )time|(?<=valid )time|24-hour
  year: year
  asterisk: asterisks?|stars
  informal: informal\w*
  repeat: repeat\w*|restat\w+|cop(?:y|ying)|echo\w*|reproduc\w+
  manner: tone|concise\w*|brief\w*|rhym\w+
  response: responses?|answers?|repl(?:y|ies)|versions?
  times: times?|occurrences?|instances?|mentions|uses|appearances?
  character: char(?:acter)?s?
  letter: letters?
  sentence: sentences?
  paragraph: paragraphs?
  section: sections?|parts?|blocks?|passages?|spans?|segments?|places|spots
  item: items?|points?|entries|entry|elements?|steps?
  word: (?:key)?words?|terms?

languages:
  {ar: arabic, bg: bulgarian, bn: bengali, cs: czech, da: danish, de: german, el: greek, en: english, es: spanish,
   et: estonian, fa: persian|farsi, fi: finnish, fr: french, gu: gujarati, he: hebrew, hi: hindi, hr: croatian,
   hu: hungarian, is: icelandic, it: italian, ja: japanese, kn: kannada, ko: korean, lt: lithuanian, lv: latvian,
   ml: malayalam, mr: marathi, ne: nepali, nl: dutch, 'no': norwegian, pa: punjabi, pl: polish, pt: portuguese,
   ro: romanian, ru: russian, sk: slovak, sl: slovenian, sv: swedish, sw: swahili, ta: tamil, te: telugu, th: thai,
   tr: turkish, uk: ukrainian, ur: urdu, vi: vietnamese, zh: chinese}

# Looked for within one sentence.
hints:
  wording: (?:key)?words?|terms?
  include:
    - includ\w+|us(?:e|es|ed|ing)|mention\w*|contain\w*|appear\w*|incorporat\w+|featur\w+
    - work\w*|weave|put|add|insert|say|fit|slip|occur\w*|show up|need\w*|require\w*
  using: includ\w+|us(?:e|ing)|mention\w*|contain\w*|appear\w*|incorporat\w+
  add: add\w*|end\w*|finish\w*|includ\w+|append\w*|clos\w+|after|below
  start: start\w*|begin\w*|open\w*|first|lead\w*|kick off
  end: end(?:s|ing)?|finish\w*|clos(?:e|es|ing)|conclud\w+|last|final\w*|sign off|wrap up
  whole: entire\w*|whole|wrap\w*|enclos\w+|surround\w*|around|inside|within|between|everything|all|in|start\w*|begin\w*
  request: request|prompt|question|task|sentence|line|text|instruction|above|below|message|it
  only: only|just|single|one|nothing|alone
  date_format: dd/mm/yyyy
  time_format: hh:mm|\d\d?:\d\d
  reason: because|since|so that|as (?:it|this|i)
  frame: rules?|requirements?|constraints?|conditions?|guidelines?|instructions?|thanks?|note|reminder|remember|hello|hi|hey|following|heads[- ]up|catch|in mind|details|appreciated?|cheers
  again:
    - again|now|also|too|rewrite|redo|revis\w+|rework|previous\w*|earlier|before|still|same|another|additional\w*|further
    - add\w*|more|time|keep\w*|so far|last|new|try|remain\w*|update|version|top
  cancel: you (?:can|may|could)(?! ?(?:not|only|never|'t))\b(?! (?:use|write|have) (?:at most|no more|up to|fewer|only))|feel free to|instead(?! of)|optional\w*|if possible|if you (?:like|want|wish)|ignor\w+|disregard\w*|no longer|forget (?:about )?(?:the|all|my|every\w*) (?:earlier|previous|other)
  answering:
    - 'sure(?=[,!])|certainly|of course|as an ai|i(?: will|''ll| cannot| can''t)|i(?:''m| am) sorry|i''d like to (?:answer|add|write|use)|the answer is|rewritten'
    - 'here(?: is|''s) (?:a|an|the|my|your)(?! (?:task|request|question|list of r|few|set|catch|deal|thing))'
  asking:
    - explain|tell|describe|give|write|create|compose|draft|make|provide|produce|generate|craft|share|offer|say
    - prepare|come up|suggest|propose

# Words that carry no content of their own, in a task or around its rules.
filler: >-
  a about above additionally adhere after all also an and answer any anywhere apply are as at be been before below both
  but by can comply condition conditions constraint constraints could do does each ensure entire entirely every few finally
  follow following follows for format formatting from furthermore give guideline guidelines has have hello here hereby hey hi
  however i if important in include instruction instructions into is it its just keep kindly let like make may me mind
  moreover much must my need needs note observe of oh okay on only or other our output please provide reply request
  requirement requirements respect response rule rules shall should so some stick such sure task text than thank thanks
  that the their them then there these they thing things this those throughout to too us use using want was way we were
  what which while whole will with would write writing written you your

# Rules that no one thing gives away. A sentence states one, or its variant, if it has all of these cues. It must
# have a negation if `not` is among them, and otherwise none that leads up to the first cue.
rules:
  copied_request once:
    - 'repeat\w*|cop(?:y|ied)|reproduce'
    - 'verbatim|word for word|without (?:any )?change|unchanged|exactly'
    - '(?:do not|don''t|without|instead of|rather than) (?:answer|follow|carry|giv)\w*|nothing (?:else|but)'
  copied_request several:
    - 'repeat\w*|cop(?:y|ied)|reproduce'
    - '\*{6}|(?:6|six) asterisks?'
    - '(?:do not|don''t|without|instead of|rather than) (?:answer|follow|carry|giv)\w*|nothing (?:else|but)'
  copied_span characters: ['cop(?:y|ied)|repeat|reproduce|output', 'characters?', 'index|indices|positions?']
  copied_span words: ['cop(?:y|ied)|repeat|reproduce|output', 'words?', 'index|indices|positions?']
  bracketed_words: ['(?:every|each|all(?: the)?)(?: single)? words?', 'square brackets?']
  bracketed_pairs: ['bigrams?|pairs?|two by two|two words', '<<|<<\w+|double ang\w+ brackets']
  hyphenated_sentences: ['hyphens?', 'sentences?', 'spaces?']
  sentence_first_word: ['(?:every|each|all(?: of)?(?: your| the)?) sentences?', 'start\w*|begin\w*|open\w*|first word']
  sentence_last_word:
    - '(?:every|each|all(?: of)?(?: your| the)?) sentences?'
    - 'ends?|ending|finish\w*|clos\w+|(?:last|final) word'
  same_first_and_last_word:
    - 'start\w*|begin\w*|open\w*|first'
    - 'ends?|finish\w*|clos\w+|last'
    - 'same(?: word)?'
    - 'punctuation|full stop|period'
  composition: ['paragraphs', '\*\*\*|\* \* \*']
  word_repeats once: [not, 'repeat\w*|twice|more than once|reus\w+', 'words?']
  word_repeats several: ['(?:any|each|every|no|same) word', 'times?|twice']
  no_successive_initials:
    - not
    - '(?:consecutive|successive|neighbou?ring|adjacent) letters|next to each other in the alphabet'
    - 'words'
  palindrome: ['palindrom\w+|same backwards?']
  varied_phrase: ['replac\w+|chang\w+|swap\w*', 'middle|cent(?:er|re)|inner', 'word']
  lowercase_words: ['lower[- ]?case', 'words?']
  conjunctions: ['conjunctions', 'different|distinct']
  person_names: ['names', 'emma', 'jonathan']
  pronouns: ['pronouns']
  palindromes: ['palindrom\w+']
  japanese_words: ['japanese', 'every|each']
  stop_word_share: ['stop ?words?|function words?']
  trigram_overlap: ['trigrams?|three-word']
  opening_verb: ['start\w*|begin\w*|open\w*|first word', 'verb']
  alphabet_words: ['next letter|letter (?:that comes )?after|alphabetical order', 'words?']
  few_vowels: ['(?:three|3) (?:\w+ ){0,2}vowels', 'paragraph']
  consonant_clusters: ['(?:each|every|only) words?', 'consonants?']
  prime_lengths: ['prime', 'words?']
  alternating_syllables: ['odd', 'even', 'syllables?']
  no_repeated_initials: [not, 'same (?:first )?(?:letter|initial)', 'words']
  title_case: ['title[- ]case']
  statements_to_questions: ['2:1|two|twice', 'declarative|statements?', 'interrogative|questions?']
  balanced_sentences:
    - 'balanced|equal\w*|same number|as many'
    - 'declarative|statements?'
    - 'interrogative|questions?'
    - 'exclamat\w+'
  equal_sentences: ['(?:three|3) sentences', 'characters', 'same|equal\w*', 'different words|twice|repeat\w*|reus\w+']
  growing_sentences: ['(?:each|every) (?:new )?sentence|sentence to the next', 'more|longer|grow', 'words?']
  growing_alliteration: ['alliterat\w+', 'longer|grow\w*', 'sentences?']
  chained_sentences: ['last word|word that (?:ended|closed)', 'first word|start\w*|begin\w*|open\w*', 'sentences?']
  emoji_endings: ['emojis?', '(?:each|every|all(?: your)?) sentences?', 'end\w*|clos\w+|finish\w*']
  circular_paragraphs: ['(?:each|every) paragraph', 'same(?: word)?', 'end\w*|clos\w+|finish\w*|last']
  second_words: ['second', 'second[- ](?:to[- ])?last|next[- ]to[- ]last|penultimate|last but one']
  nested_brackets: ['nest\w*', 'parenthes\w+|brackets']
  nested_quotations: ['quot\w+', 'double', 'single', 'deep|levels?|nest\w*']
  explained_quotations: ['quot\w+', 'expla\w+']
  interrobang: ['interrobang', 'punctuation|semi-?colons?']
  word_per_line: ['(?:each|every|one|a single) word', 'lines?']
  no_whitespace: [not, 'white ?spaces?|spaces']
  stairs: ['indent\w*', 'lines?']
  marked_list: ['list|items?', 'bullets?']
  sub_bullets: ['sub-?(?:bullet|point)s?', '\*', '-']
  sentences_then_bullets: ['(?:two|2)(?: or more)? sentences', '(?:two|2) (?:\S+ )?bullets?']
  italic_theses: ['thesis', 'italic\w*', 'html']
  changed_request: ['repeat\w*|cop(?:y|ied)|reproduce', 'first word', 'chang\w+|replac\w+|different|another']
