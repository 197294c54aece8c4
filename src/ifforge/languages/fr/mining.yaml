# languages/en/mining.yaml explains each key.
common_words: et pour est en dans que qui sur avec par plus
before_nouns: le la les un une des du au aux son sa ses leur leurs votre vos ton ta tes mon ma mes notre nos cette ces
noun_first: true
weak_keyword: '(?:amment|emment|ant|ez|ons|aient)$|^(?:choses?|façons?|autres?|grande?s?|petite?s?|bonnes?|bons|meilleure?s?)$'
