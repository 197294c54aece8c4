# Words that hold a sentence together and say nothing alone.
grammar: >
  a an the this that these those my your his her its our their i you he she it we they me him us them
  who whom whose which what when where why how there here of to in on at by for with from into onto over under
  about above below between through during before after against without within upon as than like up down out off
  and or but nor so yet if because while although though whether then also not no is are was were be been being am
  do does did have has had will would can could shall should may might must s t m d ll re ve don doesn didn isn
  all any some each every both either more most much many few such very too just only other one own same
# After an article, these break the grammar.
articles: a an the my your its our their
never_after_article: >
  a an the my your its our their his this that these those i you he she it we they me them of to at for with from
  into by as and or but if is are was were be been has should
# Courtesies, and words about the answer itself. They aren't content.
hollow: >
  ok okay sure certainly course alright fine well hello hi hey thanks thank please sorry hope helps help glad happy
  yes yeah done got understood noted absolutely let know go goes
  answer answers response responses reply text texts word words sentence sentences paragraph paragraphs line lines
  title titles heading section sections part parts item items point points bullet bullets list note notes postscript
  placeholder placeholders highlight highlights highlighted keyword keywords filler dummy sample example content
  something anything nothing thing things stuff blah etc lorem ipsum
  alpha beta gamma delta version different introduction conclusion foo bar baz test value key name null none true
  false insert todo tbd json first second third last next another number end
# Words that answer no task, unless it holds them.
fillers: >
  ok okay sure certainly alright course absolutely done got understood noted answer response reply text test todo blah
  filler placeholder
# These do only where the task has a cue of `asks_for_a_courtesy`.
courtesies: hello hi hey thanks thank please sorry hope helps help glad here let fine
# The prompt offers answers to pick from.
alternatives: or
# Like digits, these can be the answer, but don't add up to content.
numerals: two three four five six seven eight nine ten
verdicts: "yes no maybe true false none"
# A prompt with one of these may be asking for text in another language.
other_language: >
  translate translated translation translations translator language languages foreign french danish german spanish
  italian portuguese dutch swedish norwegian finnish polish russian ukrainian greek turkish arabic hebrew persian
  hindi chinese mandarin japanese korean vietnamese thai latin
# The rest are patterns over lower-cased words, joined by single spaces.
# Any word or name may be the whole answer.
asks_for_little:
  - (?:(?:in|with|using) (?:just |only )?(?:an|one|two|three) (?:adjective|emoji)s?|stands? for)
  - (?:names?|nickname) (?:for|that)
  - (?:give it a name|name (?:a|an|exactly|one|two|three))
  - (?:another|one|single|a single) word (?:for|only|answer)
  - (?:in|with) (?:just |only )?(?:one|a single) word
  - (?:synonym|antonym|next number|yes or no|true or false|only the number|what am i|fill in the blank)
# Of the cues from here to `genres`, the first in the task decides.
# The answer may be a number, a yes or no, or words taken from the prompt.
asks_for_a_choice:
  - (?:assess|judge|evaluate|say|state|indicate) if
  - (?:classify|categori[sz]e|label|tag|verify|whether|(?:tell|tell me|decide|detect|identify|determine|check) if|multiple choice)
  - (?:choose|select|pick|extract|identify|find|detect|predict|determine|quote|copy|match|link|count|return|output|sentiment)
  - ^(?:\w+ ){1,6}(?:(?:in|with) (?:just |only )?(?:two|three|four|five|a few) (?:words|adjectives)|(?:two|three|four|five) word)
  - (?:sort|order|rank|arrange|alphabetical|reverse|convert|solve|calculate|compute|which|how (?:many|much|old|long|far)|what year)
  - ^(?:who|when|where|is (?:this|the)|does (?:this|the)|what (?:is|was) the (?!(?:best|difference|history|meaning|purpose|role|impact)))
  - (?:answer the (?:\w+ )?question|(?:suggest|give|write|generate) (?:me )?an? (?:\w+ ){0,2}(?:title|headline|subject line) for)
# The answer may be the given text with a few changes.
asks_for_a_correction:
  - (?:correct|fix|proofread|edit|punctuate|capitali[sz]e|replace|remove|redact|anonymi[sz]e|unscramble|rearrange|negate|add the missing)
  - (?:(?:rewrite|rephrase|turn|change|make|put) (?:this|these|it|(?:the )?(?:following|given|sentence)|in|into|to))(?! (?:\w+ ){0,3}(?:poem|story|essay|article|song|limerick))
# The answer may be some of the given text's words.
asks_for_a_shortening:
  - (?:summari[sz]e|sum up|shorten|condense|simplify|tl dr|(?:(?:write|give) (?:me )?an? (?:\w+ ){0,2})?summary|make (?:\w+ ){1,2}(?:shorter|more concise))
# A word that the prompt lacks answers neither of these two.
asks_for_a_year:
  - (?:what|which) year
lists_its_labels:
  - (?:classify|categori[sz]e|label) (?:\w+ ){0,6}(?:as|into) (?:\w+ ){1,8}or
# The answer may be the given line as it is.
asks_for_a_copy:
  - ^(?:repeat|copy|echo|say after me|type out)
# The answer may be a sign without a letter or digit.
asks_for_a_sign:
  - (?:punctuation|sign|operator|emojis?|emoticon|symbols?|json)
asks_for_a_courtesy:
  - (?:greet\w*|thank\w*|apolog\w+|sorry|welcome|repl(?:y|ies) to|respond to|how are you|polite\w*)
asks_for_a_translation:
  - (?:translate|translation|how (?:do|would) (?:you|i) say|(?:french|spanish|german|italian|danish|english) (?:word )?for)
asks_for_code:
  - (?:(?:write|create|generate|implement|give) (?:me )?(?:an? |the |some )?(?:\w+ ){0,2})?(?:function|program|script|code|query|regex|regular expression|command|one liner|snippet|formula|python|javascript|sql|bash|linux|git|terminal|html|css)(?! (?:of|for an? (?:\w+ )?(?:movie|film|video|play|scene|podcast)))
# A bare list of words may be the answer, unless prose is asked for too.
asks_for_items:
  - (?:list|names?|examples|items|which|what are|extract|rank|sort|table|code|script|query|hashtags|slogans?)
  - (?:give me|brainstorm|ingredients|translate)
asks_for_prose:
  - (?<!don t )(?<!not )(?:explain|describe|summari[sz]e|expand|elaborate|critique|discuss|argue|narrate)
# These cues for prose want more than one word, though a few may do.
asks_for_a_phrase:
  - (?:consequences|challenges|your (?:opinion|view|thoughts)|in what way|tell me about)
  - (?:write|create|compose|draft|generate) (?:me )?(?:an?|two|some|about)
  - imagine
  - (?:advantages|benefits|pros and cons|differences?|effects|history|steps|ways|methods|advice|tips|ideas)
  - (?:why|how (?:do|does|can|to)|rewrite)
# Kinds of prose. One that follows `at_hand` is only spoken of.
genres:
  - (?:poem|haiku|song|rap|limerick|story|essay|article|blog|e ?mail|(?:a|cover) letter|joke|riddle|speech|dialogue|resume)
  - (?:summary|descriptions|advertisement|proposal|pitch|itinerary)
  - (?:(?:report|review|post|guide)(?! (?:the|this|these))|jokes|poems|stories|biography|lyrics|overview)
at_hand:
  - (?:which|what|whose|this|that|these|the|my|following|given|of|(?:for|of|from|here s|here is|got|have|given) an?)(?:[ ]\w+)?$
# Before a cue for prose or just after it, these two cancel it: "Write a title", "a name for my blog".
small_things:
  - (?:tone|sentiment|emotion)
  - (?:list|names?|table|code|function|script|query|json|slogans?|taglines?|motto|username|nickname|caption|titles?|headline|subject line|label|category|password|greeting|who|sentence|phrase|question|equation|expression|formula|regex|number|date|rhyme)
  - (?:hashtags?|emojis?|abbreviat\w+|acronym|initials|symbol|hex|shortcut|call|called)
# The answer may also be a letter or a word of grammar.
asks_about_words:
  - (?:(?:the|a|one|which|what|missing|first|last) (?:word|letter)(?= (?:for|that|of|in|is|comes|meaning)\b|$)|spell\w*|pronounc\w+|syllables?|part of speech|opposite|plural|singular|tense|participle|infinitive|conjugat\w+|contract\w+)
  - (?:verb|noun|adjective|adverb|pronoun|preposition|conjunction|(?:in)?definite article|possessive|homophone|anagram|vowel|gap|blank)
# A clause that opens so asks for nothing.
background:
  - i (?:am|m) (?:writing|working on|reading|making)
# In brackets, these stand where the answer should be.
blanks:
  - ^(?:insert|write|add|put|enter|describe|explain|provide|include|fill|type|replace|continue|todo|tbd|placeholder)
  - (?:here|goes here|to be \w+)$
  - ^(?:(?:your|the|my|main|first|second|third) )*(?:answer|response|text|content|body|paragraph|details|description|explanation)
# An answer that opens with one of these is a refusal, however it goes on.
refusals:
  - i (?:cannot|can not|can t|won t|will not|(?:am|m) (?:\w+ )?(?:unable|not able|not allowed|not going) to) (?:\w+ )?(?:(?:help|assist) (?:you )?with|comply with|fulfil+|complete|answer|respond to|process|continue with) (?:that|this|your|such|the) (?:\w+ )?(?:request|prompt|task|question|instructions?)
  - i (?:cannot|can not|can t|(?:am|m) (?:unable|not able) to) assist with that
  - i (?:must|have to) (?:\w+ )?decline (?:this|that|your) request
  - (?:against|violates?) (?:my|our) (?:\w+ )?(?:guidelines|programming)
# These make a refusal of a short answer, unless the task has one of `declining`.
excuses:
  - i (?:cannot|can not|can t|won t|will not|(?:am|m) (?:\w+ )?(?:unable|not able|not allowed|not going) to|won t be able to|(?:would|d) (?:rather not|prefer not to)|refuse to) (?:\w+ )?(?:help|assist|provide|fulfil+|comply|answer|do (?:that|this|it|so)|complete|generate|create|write|discuss|share|give you|engage|process|respond)(?! (?:but|it|myself|\w+ing)\b)
  - ^(?:(?:sorry|no|unfortunately|i m sorry|i am sorry|but) )*i (?:cannot|can t|won t|refuse|am unable to|m unable to)$
  - i (?:must|have to) (?:\w+ )?(?:decline|refuse)
  - ^(?:\w+ ){0,5}i (?:(?:do not|don t) (?:know|understand)|have no idea|(?:am|m) not sure)(?:$| (?:the answer|what you|how to (?:answer|help|respond|do)|(?:your|the|this|that) (?:question|request)|enough|anything about|sorry))
  - i (?:do not|don t) (?:have (?:the ability|access to|enough information|an answer|that information)|feel comfortable)
  - i (?:am|m) not comfortable
  - as an? (?:ai|artificial intelligence|(?:large )?language model)(?:[ ]\w+){0,4} (?:cannot|can t|unable|not able)
  - ^(?:\w+ ){0,5}(?:could|can) you (?:please )?(?:clarify|rephrase|provide more)
  - not something (?:that )?i (?:can|am able|m able)
  - (?:outside|beyond) (?:of )?(?:what i can|my (?:abilities|capabilities|scope))
# A model that talks about itself. Such an answer is never taught.
disclaimers:
  - as an? (?:\w+ ){0,2}(?:ai|chatbot|language model)
  - i (?:am|m) (?:designed to|not (?:\w+ )?equipped|here to (?:help|assist))
  - my primary function
  - sorry for (?:the|any) (?:confusion|misunderstanding)
declining:
  - (?:declin|refus|reject|apolog|regret)\w*
  - (?:turn(?:s|ing)? down|say(?:s|ing)? no|out of office|(?:i|you|we) (?:can t|cannot|won t))
