# Filler that is the same in most languages. The keys are explained in ../en/guard_words.yaml.
hollow: ok okay lorem ipsum bla blah text test todo null
fillers: ok okay
