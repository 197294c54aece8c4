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
  false json first second third last next another number end
# Like digits, these can be the answer, but don't add up to content.
numerals: two three four five six seven eight nine ten
verdicts: "yes no maybe true false"
# A prompt with one of these may be asking for text in another language.
other_language: >
  translate translated translation translations translator language languages foreign french danish german spanish
  italian portuguese dutch swedish norwegian finnish polish russian ukrainian greek turkish arabic hebrew persian
  hindi chinese mandarin japanese korean vietnamese thai latin
# The rest are patterns over lower-cased words, joined by single spaces.
# Any word or name may be the whole answer.
asks_for_little:
  - (?:names?|nickname) (?:for|that)
  - (?:give it a name|name (?:a|an|exactly|one|two|three))
  - (?:another|one|single|a single) word (?:for|only|answer)
  - (?:in|with) (?:just |only )?(?:one|a single) word
  - (?:synonym|antonym|next number|yes or no|true or false|only the number|what am i|fill in the blank)
# A number, a yes or no, or words that the prompt offers may be the whole answer.
asks_for_a_choice:
  - (?:classify|whether|(?:tell|tell me|decide|detect|identify) if|multiple choice|(?:choose|select) (?:a|the)|which of)
  - (?:how many|what year|when (?:did|was)|solve|calculate|convert|sort the|largest|smallest)
# A bare list of words may be the answer, unless prose is asked for too.
asks_for_items:
  - (?:list|names?|examples|items|which|what are|extract|rank|sort|table|code|script|query|hashtags|slogans?)
  - (?:give me|brainstorm|ingredients|translate)
asks_for_prose:
  - (?:write|create|compose|draft|generate) (?:me )?(?:an?|two|some|about)(?! (?:\w+ ){0,2}(?:list|names?|table|code|function|script|query|json))
  - (?:advantages|benefits|pros and cons|differences?|effects|history|steps|ways|methods|advice|tips|ideas)
  - (?:imagine|explain|describe|summari[sz]e|rewrite|expand|elaborate|critique|why|how (?:do|does|can|to))
  - (?:poem|haiku|song|rap|limerick|story|essay|article|blog|e ?mail|(?:a|cover) letter|joke|riddle|speech|dialogue|resume)
  - (?:summary|descriptions|advertisement|proposal|pitch|itinerary)
# In brackets, these stand where the answer should be.
blanks:
  - ^(?:insert|write|add|put|enter|describe|explain|provide|include|fill|type|replace|continue|todo|tbd|placeholder)
  - (?:here|goes here|to be \w+)$
  - ^(?:(?:your|the|my|main|first|second|third) )*(?:answer|response|text|content|body|paragraph|details|description|explanation)
refusals:
  - i (?:am|m) (?:\w+ )?(?:unable|not able) to
  - i (?:cannot|can not|can t|won t|will not|could not|couldn t) (?:\w+ )?(?:help|assist|provide|fulfil+|comply|answer|do that|do this|complete|generate|create|write|continue|process|respond)(?! but)
  - i (?:must|have to) decline
  - i (?:do not|don t) (?:know|understand|have (?:the ability|access|enough information|an answer|that information))
  - i (?:am|m) not sure (?:what|how|i)
  - as an? (?:ai|artificial intelligence|(?:large )?language model)
  - (?:could|can) you (?:please )?(?:clarify|rephrase|provide more)
  - not something (?:that )?i (?:can|am able|m able)
  - (?:outside|beyond) (?:of )?(?:what i can|my (?:abilities|capabilities|scope))
