# Words that mining needs, to read rules off a real answer. Each key is optional.

# Words that most answers use, the commonest first. Forbidding one of them changes how an answer is written.
common_words: and to of in with that for is as it this are on by from
# Words that open a noun phrase. Its noun makes a good keyword.
before_nouns: the a an its their your our my his her these those each every of with about into from through
# Whether the noun stands before its adjectives.
noun_first: false
# Forms that make poor keywords, such as participles and adverbs.
weak_keyword: '(?:ed|ing|ly|est|ful|ous|able|ible|ive)$|^(?:things?|ways?|ones?|kinds?|parts?|others?|rest|lots?)$'
