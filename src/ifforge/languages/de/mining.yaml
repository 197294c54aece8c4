# languages/en/mining.yaml explains each key. German nouns are known by their capital.
common_words: und zu in ist mit für von es auf sich auch
weak_keyword: '(?:lich|ig|isch|end)(?:e[mnrs]?)?$|^(?:dinge?|art|weise|teile?)$'
