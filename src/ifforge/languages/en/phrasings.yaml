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
    - "Describe a walk along the river in autumn."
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
    - "Use exactly {n} bullet {n|point|points}, {n|on a line|each on a line} starting with \"* \"."
    - "Your answer must contain exactly {n} Markdown bullet {n|point|points}."
    - "Include a bulleted list of exactly {n} {n|item|items}, and no other bullets."
    - "Give exactly {n} {n|bullet|bullets}, {n|on a line|each on a line} that starts with \"- \"."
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
