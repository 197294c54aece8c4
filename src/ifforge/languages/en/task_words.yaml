# The words by which a task is read, to draw only rules that suit it.
#
# A list is phrases between commas. Case, accents, hyphens and apostrophes don't matter: "what's" is `what s`.
#   a|b   either word       <name>  any word of that entry under `words`    #   any number
#   a*    starts with a     *a      ends with a                             ..  up to three words
#   ^     opens a clause, or follows one of `before_command`                $   the clause ends
# The three words of `..` leave out those that a language lists as `uncounted`, such as the German "Sie mir bitte".

words:
  number: two three four five six seven eight nine ten twelve fifteen twenty thirty fifty hundred
  before_command: please to you should must and then now me also
  write: write compose create generate make draft produce give craft tell provide invent prepare design pen send
    suggest propose offer share need want come think devise writing implement develop build
  unit: word words sentence sentences line lines paragraph paragraphs character characters syllables verses
    stanzas page pages
  tongue: french spanish german italian danish japanese chinese portuguese russian arabic dutch swedish korean
    hindi latin english polish greek turkish morse
  text: sentence sentences text paragraph passage word words phrase statement email message code list document

# What it asks for. The first that matches is its genre. With none, a question wants an explanation, work on a
# given text is an edit, and the rest is prose.
genres:
  code: >
    <write> .. function|regex|query|snippet|algorithm|formula|oneliner, <write> .. regular expression,
    <write> .. python|javascript|typescript|java|sql|bash|html|css|shell|rust|php|latex|json|yaml,
    <write> a|some program|code, <write> a script that|to, complete|completion|fix|debug|refactor|implement .. code|function,
    the|this|following|given code|function $, in|into the|this|given|following code, into .. formula|query|sql|code
  translation: >
    translate, translating, translation of|into, how do|would you|i say, <tongue> word for, in a second language
  closed: >
    classify, categorize, categorise, ^label, true or false, yes or no, multiple choice, fill in the blank|blanks,
    ^solve .. equation*|problem|system, ^solve for, ^calculate, ^compute, ^convert|converting #, math problem|question $,
    ^extract, ^sort, ^count, ^detect, ^rank, ^tell me if|whether, ^determine|identify|check|predict|say if|whether,
    ^how many, ^how old|tall|far|high is|was|are, what|which year|date, capital of, ^when did|was, ^who wrote|painted|invented|won|discovered|directed,
    ^what is|s #, the next number, synonym*, antonym*, spelling of, ^spell, what am i $, which of, sentiment of
  edit: >
    ^correct, ^fix, ^proofread, ^replace, ^redact, ^punctuate, ^reorder, ^unscramble, misspel*, grammatical*, ^edit,
    ^convert|turn|change it|this|the|these, ^complete the sentence, ^add comments, parsing, ^parse, a .. sudoku|crossword,
    ascii art, ^design|create|make .. puzzle|table|chart|diagram
  rewrite: >
    ^summarize|summarise|condense|shorten|paraphrase|rephrase|rewrite|reword|simplify|soften|retell .. <text>|this|following|given|article|review|it,
    summarization, sum up this, ^make this, ^complete|continue the paragraph|text, main point|idea of this|the
  verse: >
    <write> .. poem|poems|haiku|sonnet|limerick|song|lyrics|lullaby|rap|ballad|ode|verse|rhyme|acrostic, ^sing, in verse|rhyme
  short: >
    <write> .. slogan|tagline|motto|headline|caption|joke|pun|riddle|proverb|metaphor|simile|tweet|nickname|inscription|epitaph|greeting|compliment|excuse,
    <write> up .. slogan|tagline|motto|joke|pun|riddle|proverb|metaphor|name|flavor|flavour,
    <write> .. a|an name|title|sentence|question|phrase|word|blessing, <write> me a sentence|phrase, in a|one sentence|word|line,
    one|single sentence|line|word, ^name a|an|my, ^caption, knock knock
  letter: >
    <write> .. letter|email|mail|memo|invitation|note|message|postcard|resume|cv|notice|complaint|apology|application,
    sending an email, ^write to, ^reply to, ^email, ^invite, ^apologize|apologise to, ^thank my|a|the, cover letter, out of office
  story: >
    <write> .. story|tale|fable|legend|myth|scene|dialogue|conversation|screenplay|diary|fairytale|monologue,
    <write> up .. story|tale|fable|legend|myth, ^narrate, ^recount, ^imagine a conversation|dialogue|story,
    into .. story, into a .. story, bedtime story
  steps: >
    recipe, recipes $, step by step, steps to|for, ^plan a|an|my|the, itinerary, syllabus, agenda for, instructions for|on,
    <write> .. plan|schedule|routine|menu|program|programme|budget|workout|checklist|timetable|outline,
    ^guide|walk me through, give directions, how do i|you make|cook|bake|install|build|change
  items: >
    ^list, <write> .. list, ^brainstorm, ^name #|some, ^suggest|recommend|give .. some|several|#, ideas for|to, tips,
    <write> .. examples|ideas|suggestions|ways|names|questions, what are some, pros and cons, ^think of some,
    which|what books|films|movies|albums|exercises|foods|games
  explanation: >
    ^explain, ^why, ^compare, ^analyze|analyse, ^discuss, ^define, definition of, ^teach, ^advise, advice, ^recommend,
    ^suggest, ^tell me about|how|why, ^describe how|why, ^summarize|summarise, ^talk about,
    ^describe the significance|impact|importance|process|role|difference|characteristics|benefits

# What it is about, and how it speaks. These are looked for in the instruction.
topics:
  question: ^how, ^what, ^which
  # It hands over something to work on, after a colon or on another line.
  pointer: >
    given, following, below, provided, this $, this|these|the <text>, the facts|information|paper|article|question|statement
  persona: >
    ^you are|re a|an|the, ^imagine|pretend|suppose you|that|yourself, ^pretend, role of, roleplay, role play, ^act|speak|answer as,
    ^play a|an|the, ^be a|an, ^as a|an|the, ^as .. s, shoes of, in character, in the voice of, ^you are, ^step into, ^channel
  no_persona: you are|re given|provided|presented|shown
  personal: >
    your opinion|view|thoughts|feelings|experience|favorite|favourite|plans|life|day, yourself, would|do you think|feel|like|prefer,
    ^are|have you, if you could|were, in .. first person, my profile|bio, speech, toast, interview*, review of
  advice: should i, can i, do i, advice, advise, tips, help me, ^recommend, ^suggest, best way
  comparison: compar*, differen*, versus, vs, pros and cons, advantages, contrast
  listed: ^list, a|the list, ^brainstorm, checklist, survey, questionnaire
  brief: ^recommend a|an, what does .. mean, brief*, short, concise*, succinct*, quick, quickly, in a few words, in a nutshell, definition, ^define
  detailed: >
    detail*, in depth, thorough*, comprehensive, essay, article, report, weekly, monthly, # days|weeks, each day, long, ^expand
  formal: >
    formal*, official*, employer, landlord, resign*, cover letter, recommendation letter, complaint, contract, legal, job offer,
    salary, professor for, application
  grave: >
    death, died, dying, funeral, grief, griev*, condolence*, eulogy, suicid*, cancer, depress*, abuse*, bullied, bullying, war, genocide,
    broke up, sad, illness, emergency, holocaust, hitler, racis*, tragic, tragedy
  technical: >
    python, javascript, java, sql, linux, git, bash, powershell, api, code, coding, syntax, algorithm*, theorem, proof, prove, equation*,
    formula*, html, database*, regex
  programming: >
    python, javascript, java, sql, linux, git, bash, powershell, coding, syntax, algorithm*, html, database*, regex, spreadsheet,
    recursion, programming, command line, for loop
  numeric: math*, calculat*, equation*, budget, how many|much, percent*, convert*, probability, fraction*
  money: >
    budget*, price*, cost*, cheap*, afford*, money, saving*, sell, selling, buy, buying, rent, renting, invest*, loan*, mortgage,
    invoice, refund, gift, gifts, grocer*, inheritance, bill $
  statistics: >
    statistic*, inflation, interest rate*, econom*, unemployment, population, climate, emissions, energy, tax, taxes, invest*, discount,
    nutrition*, protein, recycl*, survey results, vaccin*, election*, solar, efficien*, pollution, saving*, poverty
  history: >
    history, historic*, who was|were, invented, invention of, discovered, revolution, century, origin*, founded, films, movies, albums,
    novels, classics, film, movie
  dated: invitation, ^invite, meeting, appointment, deadline, resign*, cancel*, announce*, notice, wedding, poster, flyer, out of office, complaint, diary
  timed: invitation, ^invite, meeting, appointment, schedule, timetable, itinerary, agenda, daily|morning|evening routine, ^plan .. day|party|evening, poster, flyer
  contact: invitation, ^invite, advert*, an ad, poster, flyer, cover letter, out of office, complaint, resume, cv, voicemail, press release, selling my, announce*, job posting
  template: template, a toast, wedding|retirement|farewell speech, advert*, an ad, poster, flyer, announce*, press release, selling my, job posting, ^congratulate, ^thank, ^invite, ^ask a|my
  sources: >
    resources, sources, references, websites, tutorial*, online, learn, apps, software, documentation, books, courses

# What it already says of its answer. These are looked for in the whole task.
stated:
  sized: >
    # <unit>, # or|to # <unit>, one|single <unit>, a sentence|paragraph|line $, haiku, limerick, sonnet, tweet, word count|limit,
    # minute speech|talk|dialogue, each sentence|paragraph|line
  enumerated: >
    list|name|give|suggest|offer|provide|write|share|top|describe|recommend|explain|discuss|identify|with|outline|find|generate|create|least .. #,
    # .. tips|ideas|ways|reasons|steps|examples|things|facts|points|questions|suggestions|items|pieces
  formatted: >
    bullet, bullets, bulleted, a table, table format, json, xml, yaml, csv, markdown, format, formatted, numbered, separated by, separate .. by|with,
    heading*, sections, in bold, italic*, highlight .. words, one per line, each line, plain text, dialogue, conversation between|based,
    separate paragraphs, no list|lists, code block, screenplay, in prose, survey that, questionnaire, q a, question answer
  ruled: >
    lowercase, lower|upper case, uppercase, capital letters, all caps, capitalize*, commas, a|any|no comma, punctuation, exclamation, question mark*,
    the word|words|letter|phrase|keyword|keywords, given words|keywords, these words, without using|naming|mentioning|saying, do not use|include|mention,
    don t use|include|mention, never use, avoid using, start|begin|starts|begins|end|ends|ending|starting|finish .. with, emoji*, hashtag*,
    in .. first|second|third person, postscript, p s, quotation marks, in quotes, acrostic, alliterat*, no digits|numbers, placeholder*, a title,
    repeat the|this request|question|prompt
  foreign: in|into <tongue>, in .. dialect, another language
  # It settles the whole answer, so that no rule can be added.
  dictated: >
    ^let s play, can we play, ^output, outpus, answer|respond|reply with|only|just, answer|respond|reply .. only, you can answer, nothing else, only the number|answer|letter|name,
    the final answer $, yes or no, true or false, ^return only, ^select a $

# Finds nouns, as its one group. They are the keywords that a rule may count or forbid.
noun: '\b(?:[Tt]he|[Aa]n?|[Mm]y|our|his|her|their|of|about|on|for|in|with) (?:(?!to |you |we |i |it |they )[a-z]+ )?([a-z]{4,18})(?<!ly)(?<!ed)(?<!ing)(?<!ful)(?<!ous)(?<!ble)(?=[.,?!;:]|$| (?:of|in|on|and|or|for|to|with|that|who|which|from|at|is|are|was|about|by|as|along|through|into|between|without)\b)'
# A language may add `subject`, a stricter pattern for the nouns of a task: those after its word for "about".
not_keywords: >
  story tale poem essay article speech letter email message note post list example examples concept idea ideas term terms role
  character perspective importance significance difference differences description explanation summary answer response question
  questions topic subject situation scenario way ways kind type sort part thing things time times reason reasons detail details
  style manner voice tone words sentence paragraph facts information advice tips thoughts person people someone expert shoes
  work works happen mean means form change help look feel come exist matter make grow move live stay best good first last next
  other same most least use uses process steps approach view opinion experience feelings following given means front case
  overview analysis comparison joke recipe dialogue conversation audience characteristics benefits ability group famous young little great able many much long high real sure such order
# A task with only these words in square brackets was never filled in.
blanks: topic subject insert your name product concept problem ingredient language x y z city activity duration theme here
# Words that an answer is tempted to use, to be forbidden.
overused: very also really just important but however often because more many like good every their which
# Words that nearly any answer of a genre can work in.
keywords:
  any: example simple reason result often important practice clear likely instead usually careful detail essential
    difference common especially balance key useful matter consider overall typical
  items: favorite simple classic variety popular choice enjoy ideal worth easy original option discover perfect
  steps: prepare simple carefully ready gradually finally minutes enough easy check start essential patience result
  letter: grateful appreciate soon forward hope kindly opportunity pleased attention consider understand glad
  story: &told silence shadow suddenly light secret memory morning whisper strange heart journey promise smile distant
    courage slowly moment dream voice hope
  verse: *told
  prose: moment remember truly always together imagine rare quiet simple world heart finally spirit beyond
# Phrases of material.yaml that are drawn only for these kinds of task.
reserved:
  explanation items: [Sometimes, Often, Usually, Today, Overall]
  steps: [Step, Block]
  story: [Chapter, CHAPTER]
  advice steps: [Let me know how it goes., Good luck!, The rest is practice., Keep it in mind., Now it is your turn.]
  explanation: [Does that make sense?, Hope that clears it up., Is that clear enough?, Food for thought., Worth remembering.,
    That is the short version., Simple as that., In simple terms, Put plainly, As a rule, Generally speaking, At first glance]
  personal: [That is my take., In my view, Time will tell., Case closed., So it goes., Peace!, Believe it or not, As it happens, To sum up]
# The opening of an order whose rest can stand as the title of a fitted answer.
before_title: |-
  (?ix)(?:please\ )?(?:
    (?:tell|teach|write|talk)(?:\ me)?\ about | (?:walk|guide|take|talk)\ me\ through | (?:speak|write)\ as
    | (?:(?:imagine|pretend)(?:\ that)?\ )?you(?:\ are|'re) | (?:make|dream|think|sum)\ up | (?:lay|set)\ out | come\ up\ with
    | (?:write|tell|give|show|teach)(?:\ me)? | describe | explain | discuss | compose | draft | create | invent | imagine
    | suggest | recommend | share | offer | outline | sketch | design | plan | pitch | propose | list | name | narrate | review
  )\ (?=(?:an?|the|my|some|how|why|what|whether|two|three|four|five)\ )
