# languages/en/mining.yaml explains each key.
common_words: que en y para con es por se su como más
before_nouns: el la los las un una unos unas del al su sus tu tus mi mis este esta estos estas cada
noun_first: true
weak_keyword: '(?:mente|ando|iendo)$|^(?:cosas?|formas?|maneras?|gran|grandes?|buena?s?|buenos|mejor|mejores)$'
