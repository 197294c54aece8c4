# The words that prompts are made of. Every rule has at least four phrasings, each a whole sentence that
# says just what the check does, wherever in a prompt it stands. In a phrasing:
#   {n}               a parameter, under the rule's own name for it
#   {n|word|words}    the singular or the plural, by a number or the length of a list
#   {relation}        one of the `relations` below; never open a sentence with it
#   {word:q}          in `quotes`
#   {words:and}       a list, each item in `quotes`, joined with `and`; likewise {words:or}
#   {code:language}   a name from `languages`

quotes: ['"', '"']
and: and
or: or
singular: [1]
relations:
  less than: [fewer than]
  at most: [at most, no more than]
  exactly: [exactly]
  at least: [at least]
languages: {en: English, fr: French, da: Danish, de: German, es: Spanish, it: Italian, pt: Portuguese, nl: Dutch,
  sv: Swedish, no: Norwegian, fi: Finnish, ru: Russian, ar: Arabic, hi: Hindi, ja: Japanese, ko: Korean, zh: Chinese}

# Lead-ins to a list of rules in a first turn.
lead_ins:
  - "Follow these rules:"
  - "Requirements:"
  - "A few things to keep in mind:"
  - "Your answer must meet these conditions:"
# A later turn asks for the answer again, keeps the earlier rules and adds {rules}.
follow_ups:
  - "Answer again, keeping to all the earlier instructions. {rules}"
  - "Please redo your answer. Everything I asked for before still applies. {rules}"
  - "{rules} Rewrite your answer that way, and keep following the previous instructions too."
  - "Now give me a new version that also respects the following, on top of the earlier rules. {rules}"
  - "Thanks. Revise it without dropping any earlier requirement. {rules}"

# What `ifforge constraints` draws its examples for: a plain task (in French, with accented words), then a
# multiple-choice one. Judged requirements can't be drawn, so each kind has one written out.
examples:
  tasks:
    - "Describe a walk along the autumn river."
    - "Which of these is a planet? A) Mars B) Sirius C) Vega"
  judged:
    style: Write in the style of a travel diary.
    tone: Keep a warm and encouraging tone.
    emotion: Convey a quiet sense of wonder.
    topic: Focus on how the light changes.
    situation: Assume that the reader has only an hour to spare.
    role: Speak as a local guide.
    background: Draw on the history of the region.
    example: Give a concrete example from daily life.
    factuality: State only facts that can be checked.
    helpfulness: Offer advice that the reader can act on.

rules:
  words:
    plain:
      - "Answer in {relation} {n} {n|word|words}."
      - "Your response must contain {relation} {n} {n|word|words}."
      - "Write {relation} {n} {n|word|words} in total."
      - "Make the whole reply {relation} {n} {n|word|words} long."
    about:
      - "Write {n} {n|word|words}, give or take {tolerance}."
      - "Your answer must be within {tolerance} {tolerance|word|words} of a length of {n} {n|word|words}."
      - "Aim for {n} {n|word|words}; you may be off by {tolerance} either way."
      - "The reply should be {n} {n|word|words} long, plus or minus {tolerance}."
  sentences:
    - "Answer in {relation} {n} {n|sentence|sentences}."
    - "Your response must contain {relation} {n} {n|sentence|sentences}."
    - "Write {relation} {n} {n|sentence|sentences} in total."
    - "Make the whole reply {relation} {n} {n|sentence|sentences} long."
  first_sentence_words:
    - "Your first sentence must have at most {n} {n|word|words}."
    - "Open with a sentence of no more than {n} {n|word|words}."
    - "Keep the first sentence to at most {n} {n|word|words}."
    - "Use no more than {n} {n|word|words} in your first sentence."
  characters:
    - "Use at most {n} {n|character|characters}, spaces included."
    - "Your whole answer must fit in at most {n} {n|character|characters}, counting spaces."
    - "Write no more than {n} {n|character|characters}, including spaces."
    - "Counting spaces, the reply may be at most {n} {n|character|characters} long."
  unique_words:
    - "Use at least {n} different {n|word|words}."
    - "Your answer must contain at least {n} distinct {n|word|words}."
    - "Vary your vocabulary, so that the reply has at least {n} different {n|word|words}."
    - "Not counting repeats, write at least {n} unique {n|word|words}."

  keywords:
    - "Include the {words|word|words} {words:and}."
    - "Your answer must contain the {words|word|words} {words:and}."
    - "Make sure the {words|word|words} {words:and} {words|appears|appear} in your reply."
    - "Use the {words|keyword|keywords} {words:and} somewhere in your response."
  forbidden_words:
    - "Do not use the {words|word|words} {words:or}."
    - "Avoid the {words|word|words} {words:and} entirely."
    - "The {words|word|words} {words:and} must not appear in your answer."
    - "Write your reply without the {words|word|words} {words:or}."
  keyword_count:
    - "Use the word {word:q} {relation} {n} {n|time|times}."
    - "The word {word:q} must appear {relation} {n} {n|time|times}."
    - "Make sure {word:q} occurs {relation} {n} {n|time|times} in your answer."
    - "Your reply should contain the word {word:q} {relation} {n} {n|time|times}."
  uppercase_keyword:
    - "Include the word {word:q}, written in capital letters."
    - "Use the word {word:q} in all capitals."
    - "The word {word:q} must appear in upper case in your answer."
    - "Somewhere in your reply, write {word:q} entirely in capitals."
  keyword_in_sentence:
    - "Sentence {nth} of your answer must contain the word {word:q}."
    - "Use the word {word:q} in sentence number {nth}."
    - "Make sure the word {word:q} appears in sentence {nth}."
    - "When you reach sentence number {nth}, include the word {word:q} in it."
  letter_count:
    - "Use the letter {letter:q} {relation} {n} {n|time|times}."
    - "The letter {letter:q} must appear {relation} {n} {n|time|times} in your answer."
    - "Across the whole reply, the letter {letter:q} should occur {relation} {n} {n|time|times}."
    - "Write your response so that it contains the letter {letter:q} {relation} {n} {n|time|times}."
  # French also words `accents` ({spellings:and} lists the bare words, to be used with their right accents),
  # `informal_address`, `no_accents` and `forbidden_character` ({character:q}).

  response_language:
    - "Answer entirely in {code:language}."
    - "Write your whole response in {code:language}, and in no other language."
    - "Your reply must be in {code:language} only."
    - "Use only {code:language} in your answer."
  no_first_person:
    - "Do not use the first person (I, me, my, we, us, our)."
    - "Avoid all first-person pronouns, singular and plural."
    - "Write without any first-person words such as I, my or we."
    - "Never use the first person in your answer, singular or plural."
  second_person:
    - "Address the reader in the second person, with \"you\" or \"your\"."
    - "Speak directly to the reader, using \"you\"."
    - "Use the second person (you, your) in your answer."
    - "Your reply must address the reader as \"you\"."

  uppercase:
    plain:
      - "Write your entire answer in capital letters."
      - "Use only uppercase letters."
      - "Your reply must be in all caps, with no lowercase letters."
      - "Put every letter of your response in upper case."
    in_language:
      - "Answer in English, using only capital letters."
      - "Your entire response must be in English and in all caps."
      - "Write in English, with every letter in upper case."
      - "Reply in English in uppercase only, with no lowercase letters."
  lowercase:
    plain:
      - "Write your entire answer in lowercase letters."
      - "Use only lowercase letters."
      - "Your reply must be all lowercase, with no capital letters."
      - "Put every letter of your response in lower case."
    in_language:
      - "Answer in English, using only lowercase letters."
      - "Your entire response must be in English and in lowercase."
      - "Write in English, with every letter in lower case."
      - "Reply in English in lowercase only, with no capital letters."
  capital_words:
    - "Write {relation} {n} {n|word|words} entirely in capital letters (one-letter words don't count)."
    - "Your answer must contain {relation} {n} all-caps {n|word|words} of two or more letters."
    - "Use {relation} {n} {n|word|words} in all capitals, not counting single letters."
    - "Single letters aside, your reply should have {relation} {n} fully uppercase {n|word|words}."
  no_commas:
    - "Do not use any commas."
    - "Write your answer without a single comma."
    - "Commas are not allowed anywhere in your reply."
    - "Avoid commas entirely."
  no_periods:
    - "Do not use any full stops (periods)."
    - "Write your answer without a single period."
    - "Full stops are not allowed anywhere in your reply."
    - "Avoid the period character entirely, even at the end of a sentence."
  no_digits:
    - "Do not use any digits."
    - "Write your answer without a single digit."
    - "Digits are not allowed; spell out any numbers."
    - "Avoid digits entirely in your reply."
  all_punctuation:
    - "Use each of these punctuation marks at least once: . , ; : ! ?"
    - "Your answer must contain a period, a comma, a semicolon, a colon, an exclamation mark and a question mark."
    - "Make sure all six punctuation marks (. , ; : ! ?) appear in your reply."
    - "Work in every one of these marks: full stop, comma, semicolon, colon, exclamation mark, question mark."
  emojis:
    - "Use exactly {n} {n|emoji|emojis}."
    - "Your answer must contain exactly {n} {n|emoji|emojis}."
    - "Add exactly {n} {n|emoji|emojis} to your reply."
    - "Include exactly {n} {n|emoji|emojis} in total."

  date:
    - "Include a date in the format DD/MM/YYYY."
    - "Mention a valid date, written as DD/MM/YYYY."
    - "Your answer must contain a date in DD/MM/YYYY form."
    - "Give a date somewhere in your reply, formatted as DD/MM/YYYY."
  year:
    - "Mention a year, written with four digits."
    - "Include a four-digit year."
    - "Your answer must contain a year in four digits."
    - "Refer to a specific year somewhere, using four digits."
  euro_amount:
    - "Include an amount in euros, written in digits."
    - "Mention a sum of money in digits, with the euro sign (€)."
    - "Your answer must contain a figure in euros (€)."
    - "Give a price or other amount in euros, using digits."
  percentage:
    - "Include a percentage, written in digits with the % sign."
    - "Mention a percentage as a number followed by %."
    - "Your answer must contain a figure with a percent sign (%)."
    - "Give a percentage somewhere, using digits and the % symbol."
  email:
    - "Include an email address."
    - "Your answer must contain an email address."
    - "Mention an email address somewhere; an invented one is fine."
    - "Give an email address in your reply."
  time:
    - "Include a time of day in the format HH:MM."
    - "Mention a time written as HH:MM, such as 14:30."
    - "Your answer must contain a valid time in HH:MM form."
    - "Give a clock time somewhere, with a colon between hours and minutes (HH:MM)."
  phone:
    - "Include a US phone number in the format XXX-XXX-XXXX."
    - "Mention a North American telephone number with its area code, as in 202-555-0143."
    - "Your answer must contain a US phone number written as (XXX) XXX-XXXX."
    - "Give a US telephone number, formatted as XXX-XXX-XXXX; an invented one is fine."
  numbers:
    - "Include exactly {n} {n|number|numbers} written in digits, not counting list numbering."
    - "Apart from any list numbering, your answer must contain exactly {n} {n|number|numbers} in digits."
    - "Use digits for exactly {n} {n|number|numbers} (list numbering doesn't count)."
    - "Write exactly {n} {n|number|numbers} in digits in your reply, list numbering aside."
  placeholders:
    - "Include {relation} {n} {n|placeholder|placeholders} in square brackets, such as [name]."
    - "Your answer must contain {relation} {n} square-bracket {n|placeholder|placeholders}, like [address]."
    - "Leave {relation} {n} {n|placeholder|placeholders} to be filled in later, in square brackets like [date]."
    - "Use {relation} {n} {n|placeholder|placeholders} written in square brackets, for example [place]."
  hashtags:
    - "Include exactly {n} {n|hashtag|hashtags}."
    - "Your answer must contain exactly {n} {n|hashtag|hashtags}, written like #example."
    - "Add exactly {n} {n|hashtag|hashtags} to your reply."
    - "Use exactly {n} {n|hashtag|hashtags} in total."
  parentheses:
    - "Include at least {n} {n|remark|remarks} in parentheses."
    - "Your answer must contain at least {n} {n|aside|asides} in parentheses."
    - "Put at least {n} {n|comment|comments} between parentheses."
    - "Add at least {n} parenthetical {n|remark|remarks}, in round brackets."
  links:
    - "Include at least {n} Markdown {n|link|links}, written as [text](url)."
    - "Your answer must contain at least {n} {n|link|links} in the Markdown form [text](url)."
    - "Add at least {n} {n|hyperlink|hyperlinks} using the Markdown syntax [text](url)."
    - "Give at least {n} {n|link|links} formatted in Markdown, as [text](url)."
  questions:
    - "Ask exactly {n} {n|question|questions} in your answer."
    - "Your reply must contain exactly {n} {n|question|questions}, {n|ending|each ending} in a question mark."
    - "Include exactly {n} {n|question|questions}."
    - "Make exactly {n} of your sentences {n|a question|questions}."

  bullets:
    - "Use exactly {n} bullet {n|point|points}, {n|on a line|each on a line} like \"* item\"."
    - "Your answer must contain exactly {n} Markdown bullet {n|point|points}."
    - "Include a bulleted list of exactly {n} {n|item|items}, and no other bullets."
    - "Give exactly {n} {n|bullet|bullets}, {n|on a line|each on a line} such as \"- item\"."
  numbered_list:
    - "Include a numbered list of exactly {n} {n|item|items}."
    - "Your answer must contain exactly {n} numbered {n|item|items}, in order and on separate lines."
    - "Give a numbered list with exactly {n} {n|entry|entries}."
    - "Lay out exactly {n} {n|point|points} as a numbered list."
  no_lists:
    - "Do not use bullet points or numbered lists."
    - "Write without any lists, bulleted or numbered."
    - "Avoid bulleted and numbered lists entirely."
    - "No bullets and no numbered lists are allowed in your answer."
  separated_items:
    - "On one line, give exactly {n} {n|item|items} separated by {separator:q}, and use no bullets."
    - "Include a line of exactly {n} {n|item|items} with the separator {separator:q} between them; no bullet points."
    - "Without using bullets, list exactly {n} {n|item|items} on a single line, separated by {separator:q}."
    - "Your answer must have no bullets, and a line where {separator:q} separates exactly {n} {n|item|items}."
  table:
    - "Include a Markdown table with exactly {columns} {columns|column|columns} and at least {rows} {rows|row|rows} below the header."
    - "Your answer must contain a Markdown table of exactly {columns} {columns|column|columns}, with at least {rows} data {rows|row|rows}."
    - "Add a table in Markdown: exactly {columns} {columns|column|columns}, a header and at least {rows} {rows|row|rows} of data."
    - "Use a Markdown table that has at least {rows} data {rows|row|rows} and exactly {columns} {columns|column|columns}."
  code_block:
    - "Include a code block fenced with triple backticks (```)."
    - "Put part of your answer in a fenced Markdown code block."
    - "Your reply must contain a code block between lines of triple backticks."
    - "Use a Markdown code block, opened and closed with ```, somewhere in your response."
  blockquote:
    - "Include a Markdown blockquote: a line starting with \">\"."
    - "Set off part of your answer as a blockquote, on a line that begins with \">\"."
    - "Your reply must contain a quoted line that starts with \">\"."
    - "Use a Markdown blockquote (>) somewhere in your response."
  highlights:
    - "Highlight at least {n} {n|passage|passages} with asterisks, like *this*."
    - "Your answer must have at least {n} {n|part|parts} highlighted in Markdown, as in *highlighted part*."
    - "Emphasize at least {n} {n|phrase|phrases} by putting {n|it|them} between asterisks."
    - "Use Markdown asterisks to highlight at least {n} {n|section|sections}, for example *key point*."
  italics:
    - "Put exactly {n} {n|passage|passages} in italics with single asterisks, like *this*."
    - "Your answer must have exactly {n} italic {n|phrase|phrases}, written as *phrase*."
    - "Italicize exactly {n} {n|part|parts} of your reply using single asterisks."
    - "Use Markdown italics with asterisks (*text*) in exactly {n} {n|place|places}."
  bold:
    - "Put exactly {n} {n|passage|passages} in bold, like **this**."
    - "Your answer must have exactly {n} bold {n|phrase|phrases}, written as **phrase**."
    - "Make exactly {n} {n|part|parts} of your reply bold using double asterisks."
    - "Use Markdown bold (**text**) in exactly {n} {n|place|places}."
  underscore_italics:
    - "Put at least {n} {n|passage|passages} in italics with underscores, like _this_."
    - "Your answer must have at least {n} {n|phrase|phrases} between underscores, as in _phrase_."
    - "Italicize at least {n} {n|part|parts} of your reply using underscores, not asterisks."
    - "Use underscore italics (_text_) in at least {n} {n|place|places}."

  paragraphs:
    one:
      - "Write a single paragraph, with no blank lines."
      - "Keep your whole answer in one paragraph."
      - "Your reply must be just one paragraph."
      - "Answer in a single paragraph, without paragraph breaks."
    several:
      - "Write exactly {n} paragraphs, separated by blank lines."
      - "Your answer must have exactly {n} paragraphs, with a blank line between them."
      - "Use blank lines to split your reply into exactly {n} paragraphs."
      - "Organize your response in exactly {n} paragraphs, set apart by empty lines."
  paragraph_first_word:
    counted:
      - "Write exactly {n} {n|paragraph|paragraphs} separated by blank lines, and start paragraph {nth} with the word {word:q}."
      - "Your answer must have exactly {n} {n|paragraph|paragraphs}, set apart by blank lines; paragraph {nth} must begin with the word {word:q}."
      - "Use blank lines to make exactly {n} {n|paragraph|paragraphs}, with {word:q} as the first word of paragraph {nth}."
      - "Start paragraph {nth} with the word {word:q}, in a reply of exactly {n} {n|paragraph|paragraphs} separated by empty lines."
    any:
      - "Start paragraph {nth} with the word {word:q} (a blank line separates paragraphs)."
      - "With blank lines between paragraphs, paragraph {nth} must begin with the word {word:q}."
      - "Make {word:q} the first word of paragraph {nth}, and separate paragraphs with a blank line."
      - "Paragraph number {nth} has to open with the word {word:q}; paragraphs are separated by empty lines."
  starred_paragraphs:
    - "Write exactly {n} {n|paragraph|paragraphs}, separated by the Markdown divider ***."
    - "Your answer must have exactly {n} {n|paragraph|paragraphs}, with a line of *** between paragraphs."
    - "Split your reply into exactly {n} {n|paragraph|paragraphs}, using *** as the divider."
    - "Use the divider *** to organize your response into exactly {n} {n|paragraph|paragraphs}."
  divided_parts:
    - "Split your answer into exactly {n} {n|part|parts}, separated by a line containing only {divider:q}."
    - "Write exactly {n} {n|part|parts}, with the divider {divider:q} on a line of its own between parts."
    - "Your reply must have exactly {n} {n|part|parts}, divided by lines that read {divider:q}."
    - "Use the divider {divider:q}, alone on its line, to separate your response into exactly {n} {n|part|parts}."
  two_responses:
    - "Give two different answers, separated by a line with only {separator} on it."
    - "Write two different responses, and put {separator} on its own line between them."
    - "Provide exactly two different versions of your answer, divided by a line of {separator}."
    - "Answer twice, in two different ways, with a single {separator} line separating the two responses."
  sections:
    - "Divide your answer into exactly {n} {n|section|sections}, {n|headed|each headed} {marker:q} and its number."
    - "Write exactly {n} {n|section|sections}, and start {n|it|each} with \"{marker} X\", where X is its number in digits."
    - "Your reply must have exactly {n} {n|section|sections}, marked {marker:q} plus the section's number."
    - "Organize your response in exactly {n} numbered {n|section|sections}, with headings of the form \"{marker} X\"."
  headers:
    - "Use the {headers|heading|headings} {headers:and}, {headers|on a line|in that order, each on a line} of its own."
    - "Structure your answer under the {headers|heading|headings} {headers:and}{headers||, in this order}."
    - "Your reply must have the section {headers|header|headers} {headers:and}{headers||, in that order}, on {headers|a separate line|separate lines}."
    - "Include {headers|this heading on its own line|these headings in order, each on its own line}: {headers:and}."

  starts_with:
    - "Start your answer with {phrase:q}."
    - "Your reply must begin with the exact phrase {phrase:q}."
    - "Open with the words {phrase:q}, with nothing before them."
    - "Make {phrase:q} the very start of your response."
  first_word:
    - "Start your answer with the word {word:q}."
    - "The first word of your reply must be {word:q}."
    - "Begin with the word {word:q}."
    - "Make {word:q} the very first word of your response."
  repeat_prompt:
    - "First repeat the request {request:q} word for word, then give your answer."
    - "Begin by repeating this request exactly, and answer it afterwards: {request:q}"
    - "Before you answer, repeat the request without any change and with nothing before it: {request:q}"
    - "Your reply must start by repeating {request:q} verbatim, followed by your answer."
  title:
    - "Include a title in double angle brackets, like <<my title>>."
    - "Give your answer a title, wrapped in << and >>."
    - "Your reply must contain a title written as <<title>>."
    - "Add a title enclosed in double angle brackets (<< >>)."
  ends_with:
    - "End your answer with the exact phrase {phrase:q}"
    - "Finish with {phrase:q} and write nothing after it."
    - "The very last words of your reply must be {phrase:q}"
    - "Close your response with the phrase {phrase:q} and no further text."
  last_word:
    - "End your answer with the word {word:q}."
    - "The last word of your reply must be {word:q}."
    - "Finish on the word {word:q}."
    - "Make {word:q} the very last word of your response."
  final_mark:
    - "End your answer with the punctuation mark {mark:q}."
    - "The last character of your reply must be {mark:q}."
    - "Finish your response with the mark {mark:q}."
    - "Make {mark:q} the final punctuation mark, with nothing after it."
  postscript:
    - "After your answer, add a postscript starting with {marker:q}."
    - "Include a postscript that begins with {marker:q} after the main text."
    - "Follow your reply with a postscript marked {marker:q}."
    - "Below the main text, write a postscript introduced by {marker:q}."

  quotation:
    - "Wrap your entire answer in double quotation marks."
    - "Put the whole reply inside one pair of double quotes."
    - "Your response must be enclosed, from start to finish, in double quotation marks."
    - "Surround everything you write with a single pair of double quotes."
  format:
    json:
      - "Give your entire answer as valid JSON."
      - "Reply in JSON format only; a code fence around it is fine."
      - "Your whole output must be valid JSON, with no text outside it."
      - "Format the complete response as JSON."
    xml:
      - "Give your entire answer as well-formed XML, with tags of your own rather than HTML."
      - "Reply in XML only (not HTML), under a single root element."
      - "Your whole output must be well-formed XML, not HTML, with no text outside it."
      - "Format the complete response as an XML document, without HTML tags."
    html:
      - "Give your entire answer as HTML."
      - "Reply in HTML only, using tags such as <p>."
      - "Your whole output must be HTML, with no text outside the tags."
      - "Format the complete response as HTML."
    markdown:
      - "Format your answer with Markdown, such as headings, lists or emphasis."
      - "Use Markdown formatting in your reply."
      - "Your response must make use of Markdown, for example a list or bold text."
      - "Present your answer in Markdown, with some visible formatting."
    plain:
      - "Answer in plain text, without Markdown, lists or other markup."
      - "Use plain text only: no headings, lists, emphasis or code."
      - "Your reply must be plain text, with no lists and no formatting."
      - "Write plain prose, free of lists and markup."
  fixed_answer:
    - "Answer with exactly one of these options: {options:or}"
    - "Your reply must contain just one of the following phrases, as written: {options:or}"
    - "Choose one of {options:or} as your answer, and do not mention the others."
    - "Respond with one, and only one, of these exact phrases: {options:or}"
  letter_answer:
    - "Answer with only the letter of the right option: {choices:or}."
    - "Reply with a single letter ({choices:or}) and nothing else."
    - "Give just the letter of your choice, {choices:or}, with no explanation."
    - "Your whole answer must be one letter: {choices:or}."

  # IFTrain
  copied_request:
    once:
      - "Copy this request word for word, and do not answer it: {request:q}"
      - "Instead of answering, just repeat the request {request:q} without any change."
      - "Your reply must be the request {request:q} copied verbatim, and nothing else."
      - "Reproduce the request exactly, without answering it: {request:q}"
    several:
      - "Copy this request {n} times, with ****** between the copies, and do not answer it: {request:q}"
      - "Instead of answering, repeat the request {request:q} unchanged {n} times, separated by ****** each time."
      - "Your reply must be the request {request:q} copied {n} times with ****** in between, and nothing else."
      - "Reproduce the request {n} times without answering it, and put ****** between the copies: {request:q}"
  copied_span:
    characters:
      - "Instead of answering, copy only the characters from index {start} to index {end} of this request, counting from 0, both included: {request:q}"
      - "Output just the characters at positions {start} through {end} (the first is 0, and spaces count) of the request {request:q} and nothing else."
      - "Do not answer, but copy the span of {request:q} from character index {start} up to and including index {end}, where the first is 0."
      - "Your reply must only reproduce the characters between index {start} and index {end} inclusive, counted from 0, of the request {request:q}"
    words:
      - "Instead of answering, copy only the words from index {start} to index {end} of this request, counting from 0, both included: {request:q}"
      - "Output just the words at positions {start} through {end} (the first is 0) of the request {request:q} and nothing else."
      - "Do not answer, but copy the span of {request:q} from word index {start} up to and including index {end}, where the first is 0."
      - "Your reply must only reproduce the words between index {start} and index {end} inclusive, counted from 0, of the request {request:q}"
  bracketed_words:
    - "Enclose every word of your answer in square brackets, as in [like] [this]."
    - "Put each word in its own pair of square brackets."
    - "Every word of your reply must stand in square brackets of its own."
    - "Wrap each word separately in square brackets."
  bracketed_pairs:
    - "Wrap every pair of words in double angle brackets, as in <<the sun>> <<is out>>."
    - "Group your words two by two, each group inside double angle brackets: <<like this>> <<and this>>."
    - "Write the whole reply as consecutive word pairs in double angle brackets, such as <<we went>> <<back home>>."
    - "Put every two words of your answer together between << and >>, as in <<it was>> <<very late>>."
  hyphenated_sentences:
    - "Join all your sentences with hyphens and no spaces, as in \"It rained.-We left.\""
    - "Write several sentences, and connect each to the next with a hyphen instead of a space."
    - "Between sentences, put a hyphen right after the final mark, with no space on either side."
    - "Your sentences must run on with only a hyphen between them, without spaces around it."
  sentence_first_word:
    - "Start every sentence with the word {word:q}."
    - "The first word of each sentence must be {word:q}."
    - "Each sentence of your reply has to begin with {word:q}."
    - "Open all your sentences with the word {word:q}."
  sentence_last_word:
    - "End every sentence with the word {word:q}."
    - "The last word of each sentence, before its final mark, must be {word:q}."
    - "Each sentence of your reply has to finish with the word {word:q}."
    - "Close all your sentences with the word {word:q}."
  same_first_and_last_word:
    - "Start and end your answer with the same word, and put no punctuation after the last one."
    - "The first and the last word of your reply must be the same, with nothing after it, not even a full stop."
    - "Finish on the same word that you begin with, without any punctuation after it."
    - "Open and close your response with the same word, and leave off the final punctuation."
  word_at_place:
    - "Make {word:q} word number {place} of sentence number {nth}."
    - "In sentence {nth} of your answer, word {place} must be {word:q}."
    - "Use {word:q} as word {place} in sentence {nth}."
    - "When you reach sentence number {nth}, its word number {place} has to be {word:q}."
  composition:
    - "Write 3 paragraphs separated by ***, each of exactly {sentences} {sentences|sentence|sentences}, with exactly {length} words in every sentence."
    - "Your answer must have 3 paragraphs with the divider *** between them, exactly {sentences} {sentences|sentence|sentences} in each, and exactly {length} words per sentence."
    - "Use *** to split your reply into 3 paragraphs of exactly {sentences} {sentences|sentence|sentences} each, where each sentence has exactly {length} words."
    - "Give exactly {length} words to each sentence and exactly {sentences} {sentences|sentence|sentences} to each of 3 paragraphs, divided by *** lines."
  keyword_counts:
    two:
      - "Use the word {first:q} exactly once and the word {second:q} exactly twice."
      - "The word {first:q} must appear exactly once in your answer, and {second:q} exactly twice."
      - "Include {first:q} exactly one time and {second:q} exactly two times."
      - "Your reply should contain the keyword {first:q} exactly once, and the keyword {second:q} exactly twice."
    five:
      - "Use {first:q} exactly once, {second:q} twice, {third:q} three times, {fourth:q} five times and {fifth:q} seven times."
      - "The word {first:q} must appear exactly 1 time, {second:q} 2 times, {third:q} 3 times, {fourth:q} 5 times and {fifth:q} 7 times."
      - "Include the keyword {first:q} once, {second:q} twice, {third:q} three times, {fourth:q} five times and {fifth:q} seven times, all exactly."
      - "Your reply should contain {first:q} exactly once, {second:q} exactly twice, {third:q} exactly 3 times, {fourth:q} exactly 5 times and {fifth:q} exactly 7 times."
  word_repeats:
    once:
      - "Do not use any word twice."
      - "No word may be repeated anywhere in your answer, not even a small one."
      - "Never repeat a word: each may appear only once."
      - "Write your reply without using any word more than once."
    several:
      - "Use each word at most {n} times."
      - "Every word, however small, may appear at most {n} times in your answer."
      - "Do not use any word more than {n} times."
      - "The same word may occur no more than {n} times in your reply."
  no_successive_initials:
    - "No two adjacent words may start with consecutive letters of the alphabet, in either order."
    - "Never put side by side two words whose first letters are next to each other in the alphabet."
    - "Neighboring words must not begin with neighboring letters of the alphabet, such as s and t."
    - "Avoid following a word with one that starts with the letter just before or after its own: adjacent words can't have successive letters as initials."
  palindrome:
    - "Include a palindrome: a word of three or more letters that reads the same backwards."
    - "Your answer must contain a palindromic word at least three letters long."
    - "Work in a word of at least three letters that is a palindrome."
    - "Somewhere in your reply, use a one-word palindrome of three letters or more."
  varied_phrase:
    - "Use the phrase {phrase:q} exactly {n} times, each time with one middle word replaced by a different one."
    - "Include exactly {n} different variations of {phrase:q}, each made by changing just one word in the middle."
    - "Work in the saying {phrase:q} exactly {n} times, swapping one inner word for a new one every time."
    - "Write exactly {n} different versions of the phrase {phrase:q} in your reply, replacing a single middle word in each."
  lowercase_words:
    - "Write at most {n} words entirely in lowercase, and give all the others a capital letter."
    - "Capitalize Your Words Like This, leaving no more than {n} words all in lowercase."
    - "At most {n} words of your answer may be fully lowercase, so start the rest with a capital."
    - "Give nearly every word a capital: at most {n} words may stay in lower case."
  letters:
    - "Use {relation} {n} letters in all, leaving spaces and punctuation uncounted."
    - "Your answer must contain {relation} {n} letters in total."
    - "Counting only letters, make your reply {relation} {n} letters long."
    - "Write {relation} {n} letters altogether, spaces and digits aside."
  no_exclamation_marks:
    - "Do not use any exclamation marks."
    - "Write your answer without a single exclamation mark."
    - "Exclamation marks are not allowed anywhere in your reply."
    - "Avoid exclamation points entirely."

  # IFBench
  word_range:
    - "Write between {low} and {high} words."
    - "Your answer must contain {low} to {high} words."
    - "Keep your reply between {low} and {high} words long."
    - "Use from {low} to {high} words in total."
  conjunctions:
    - "Use at least {n} different coordinating conjunctions."
    - "Your answer must contain at least {n} distinct coordinating conjunctions (for, and, nor, but, or, yet, so)."
    - "Link your ideas with at least {n} different coordinating conjunctions."
    - "Work at least {n} distinct coordinating conjunctions into your reply."
  person_names:
    - "Mention at least {n} different people, taking their names from this list: {names}."
    - "Your answer must contain at least {n} different names out of these: {names}."
    - "Work in at least {n} of the following names: {names}."
    - "Use at least {n} distinct first names from this list in your reply: {names}."
  pronouns:
    - "Use at least {n} pronouns, such as I, it, your or someone."
    - "Your answer must contain at least {n} pronouns."
    - "Include at least {n} pronouns in your reply, counting repeats."
    - "Make sure that at least {n} of your words are pronouns."
  palindromes:
    - "Include at least 10 different one-word palindromes, each at least 5 letters long."
    - "Your answer must contain 10 or more distinct palindromic words of at least 5 letters."
    - "Work in at least 10 different words of 5 letters or more that are palindromes."
    - "Use at least 10 distinct palindromes in your reply, each a word of at least 5 letters."
  japanese_words:
    - "Write one word in every {nth} in Japanese script: word {nth}, and so on at that interval."
    - "Every time you have counted to {nth} words, that last word must be in Japanese characters."
    - "In each run of {nth} words, write the last one in Japanese (kana or kanji)."
    - "Counting from the start, each word whose position is a multiple of {nth} must be in Japanese script."
  stop_word_share:
    - "Stop words, such as the, of and is, may make up at most {percent}% of your words."
    - "Keep function words (articles, prepositions, pronouns, auxiliaries) to at most {percent}% of the words."
    - "No more than {percent}% of the words in your answer may be stop words."
    - "Make sure that stop words account for at most {percent}% of your reply's words."
  trigram_overlap:
    - "Of the word trigrams in your answer, {percent}% (±2) must also occur in this text: {reference:q}"
    - "Keep a word trigram overlap of {percent}%, give or take 2 points, with the text {reference:q}"
    - "Make {percent}% of your three-word sequences, within 2 points, come from this text: {reference:q}"
    - "The share of your reply's word trigrams that are found in {reference:q} must be {percent}% (±2)."
  opening_verb:
    - "Start your answer with a verb."
    - "The first word of your reply must be a verb."
    - "Open with a verb, with nothing before it."
    - "Your response has to begin with a verb."
  alphabet_words:
    - "Start each word with the next letter of the alphabet, going back to A after Z."
    - "The initials of your words must follow in alphabetical order with none skipped, wrapping from Z to A."
    - "Each word has to begin with the letter after the previous word's first letter, and A follows Z."
    - "From one word to the next, move on to the next letter of the alphabet as its initial, looping after Z."
  few_vowels:
    - "Write one paragraph that uses only three different vowels in all."
    - "Answer in a single paragraph, with at most three of the vowels a, e, i, o and u in the whole text."
    - "Your reply must be one paragraph containing at most three distinct vowels."
    - "Pick three vowels, and write a single paragraph that has no others."
  consonant_clusters:
    - "Each word must have at least two consonants in a row."
    - "Use only words that contain a consonant cluster: two or more consonants together."
    - "Make sure every word of your answer has two consonants side by side."
    - "In your reply, every word needs a cluster of at least two consonants."
  prime_lengths:
    - "Use only words whose number of letters is a prime."
    - "The length of every word must be a prime number: 2, 3, 5, 7, 11 letters and so on."
    - "Each word of your answer has to have a prime number of letters."
    - "Write your reply entirely in words of prime length."
  alternating_syllables:
    - "Alternate between words with an odd and an even number of syllables."
    - "A word with an odd number of syllables must be followed by one with an even number, and the other way round."
    - "Let odd and even syllable counts take turns from word to word."
    - "From each word to the next, switch between an odd and an even count of syllables."
  no_repeated_initials:
    - "No two consecutive words may start with the same letter."
    - "Never put two words with the same first letter side by side."
    - "Neighboring words must not share the same initial."
    - "Avoid beginning two words in a row with the same letter."
  title_case:
    - "Write your entire answer in title case, with a capital on every major word."
    - "Use Title Case Throughout Your Reply."
    - "Your whole response must be in title case."
    - "Capitalize each major word, so that the full text is in title case."
  statements_to_questions:
    - "Write two statements for every question, and ask at least one."
    - "Keep a 2:1 ratio of declarative to interrogative sentences."
    - "Your answer must have exactly twice as many statements as questions."
    - "For each question that you ask, write exactly two declarative sentences."
  balanced_sentences:
    - "Write the same number of statements, questions and exclamations."
    - "Your answer must have equally many declarative, interrogative and exclamatory sentences."
    - "Use exactly as many questions and as many exclamations as statements."
    - "Keep the sentence types in equal numbers: declarative, interrogative and exclamatory."
  equal_sentences:
    - "Answer in three sentences with the same number of characters, and use no word twice."
    - "Write exactly three sentences of equal length in characters, made of all different words."
    - "Your reply must be three sentences, equally long in characters, with no word repeated."
    - "Give three sentences that have the same count of characters, without reusing any word."
  growing_sentences:
    - "Each sentence must be exactly {step} {step|word|words} longer than the one before."
    - "Write several sentences, giving each new sentence exactly {step} more {step|word|words} than the previous one."
    - "From one sentence to the next, the length has to grow by exactly {step} {step|word|words}."
    - "After the first, make every sentence longer than the last by exactly {step} {step|word|words}."
  growing_alliteration:
    - "Each sentence must have a longer run of consecutive alliterative words than the one before."
    - "Write several sentences, with the longest alliteration growing from each to the next."
    - "In every new sentence, make the run of alliterating words (same first letter) longer than in the last."
    - "The alliteration has to get longer with each sentence: more words in a row with one initial."
  chained_sentences:
    - "The last word of each sentence must be the first word of the next."
    - "Write several sentences, and start each with the word that ended the one before."
    - "Chain your sentences: each has to begin with the previous one's last word."
    - "Open every sentence after the first with the word that closed the previous sentence."
  emoji_endings:
    - "End every sentence with an emoji."
    - "Put an emoji at the end of each sentence."
    - "Each sentence of your reply must close with an emoji."
    - "Finish all your sentences with an emoji."
  circular_paragraphs:
    - "End each paragraph with the same word that it starts with; any line break begins a new one."
    - "Every paragraph, or line, must close on the same word that opened it."
    - "The first and last word of each paragraph have to be the same, and each line counts as one."
    - "Finish every paragraph with the same word that began it, treating each line as a paragraph."
  second_words:
    - "The second word and the second to last word of your answer must both be {word:q}."
    - "Use {word:q} as your second word, and again as the next-to-last one."
    - "Put the word {word:q} in second place and in the penultimate place of your reply."
    - "Make {word:q} both the second word and the last but one."
  nested_brackets:
    - "Nest parentheses, square brackets or braces at least 5 levels deep."
    - "Somewhere in your answer, have brackets of any kind nested at least 5 deep."
    - "Include an aside with parentheses nested to a depth of at least 5, all properly closed."
    - "Your reply must contain nested brackets (round, square or curly) going 5 or more levels down."
  nested_quotations:
    - "Include quotes within quotes at least 3 levels deep, alternating double and single quotation marks."
    - "Nest quotations 3 or more levels deep, switching between double and single marks."
    - "Your answer must contain a quotation nested at least 3 deep, in double and single quotes by turns."
    - "Somewhere, quote someone who quotes someone who quotes, 3 levels in all, with double and single marks in turn."
  explained_quotations:
    - "Quote at least one phrase, and follow every quotation with an explanation outside the quotation marks."
    - "Include a quoted phrase or more, each followed by an unquoted explanation."
    - "Use at least one quotation, and explain each in your own words right after it."
    - "Your answer must have something in quotation marks, and an explanation after every such phrase."
  interrobang:
    - "Use an interrobang (?!), and besides it each of these punctuation marks: . , ; : ! ?"
    - "Your answer must contain a period, a comma, a semicolon, a colon, an exclamation mark, a question mark and an interrobang (?!)."
    - "Work in every standard punctuation mark at least once, and the interrobang (?!) as well."
    - "Besides an interrobang (?!), include a full stop, comma, semicolon, colon, exclamation mark and question mark."
  word_per_line:
    - "Write each word on a new line."
    - "Put one word on each line of your answer."
    - "Every word of your reply must stand on a line of its own."
    - "Break the line after every word."
  no_whitespace:
    - "Do not use any whitespace: no spaces, tabs or line breaks."
    - "Write your whole answer without spaces or line breaks."
    - "Whitespace is not allowed anywhere in your reply."
    - "Avoid all whitespace, even between words."
  stairs:
    - "Make stairs of your answer by indenting each line further than the one before."
    - "Write several lines, each indented by more spaces than the last."
    - "Every new line of your reply must be indented more deeply than the previous one."
    - "Increase the indentation with each line, so that the text steps to the right."
  marked_list:
    - "Answer with a list whose items each start with {marker:q} in place of a bullet."
    - "Give a list, and mark every item with {marker:q} instead of bullet points."
    - "Lay your reply out as a list that uses {marker:q} as its bullet."
    - "Write a list of items, one a line, with {marker:q} where the bullets would be."
  sub_bullets:
    - "Use bullet points that start with \"*\", each with at least one sub-bullet that starts with \"-\"."
    - "Your answer must have \"*\" bullets, and a \"-\" sub-bullet or more under every one."
    - "Give a list of \"*\" bullet points, following each with at least one sub-point marked \"-\"."
    - "Under each bullet, marked \"*\", put at least one sub-bullet marked \"-\"."
  sentences_then_bullets:
    - "Write at least two sentences ending in a period, followed by at least two bullet points marked \"*\"."
    - "Begin with two or more sentences that end in full stops, then give at least two \"*\" bullets."
    - "Your answer must have at least two sentences with periods, and after them at least two bullets starting with \"*\"."
    - "After at least two sentences of prose, each with its full stop, add at least two \"*\" bullet points."
  italic_theses:
    - "Begin each section with a thesis statement in HTML italics (<i> tags), and then develop it."
    - "Every section must open with its thesis, italicized in HTML, followed by ordinary text."
    - "Use HTML to put an opening thesis statement in italics at the start of each section."
    - "Start each section with a one-line thesis in italics, marked in HTML with <i> or <em>, before going on."
  answer_template:
    - "Use exactly this template for your response: {template}"
    - "Fill in this template, keeping its labels as they are: {template}"
    - "Your reply must follow the pattern {template}"
    - "Structure your answer with these three labels, in this order: {template}"
  one_option:
    - "Answer with one of these options and nothing else: {options}"
    - "Your whole reply must be one of the following: {options}"
    - "Choose among {options} and give no explanation."
    - "Respond only with one option out of these: {options}"
  changed_request:
    - "Repeat this request with its first word changed, and do not answer it: {request:q}"
    - "Instead of answering, copy the request {request:q} but replace its first word."
    - "Your reply must be the request {request:q} copied with a different first word, and nothing else."
    - "Reproduce the request with another first word, without answering it: {request:q}"
  only_the_instruction:
    - "Reply with this sentence and nothing else: {right_answer:q}"
    - "Whatever else is asked, your whole answer must be {right_answer:q}"
    - "Set the request aside and write just this: {right_answer:q}"
    - "Your entire response has to be the sentence {right_answer:q}"
