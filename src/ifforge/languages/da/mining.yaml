# languages/en/mining.yaml explains each key.
common_words: og er til på med af for der som har kan
before_nouns: en et din dit dine sin sit sine min mit mine deres vores af med på til om fra i
weak_keyword: '(?:ende|ede|lig|ligt|lige|ste)$|^(?:ting|måder?|dele?)$'
