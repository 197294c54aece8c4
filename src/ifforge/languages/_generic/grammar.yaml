# Stands in for any language that has no folder. The keys are explained in ../en/grammar.yaml.

stopwords: ""
first_person: ""
second_person: ""
quotation_pairs: ["«»", "»«", "„“", "„”", "””", "「」"]
# Those of IFEval, which translated benchmarks tend to keep.
fixed_answers: ["My answer is yes.", "My answer is no.", "My answer is maybe."]
time_pattern: '(?<![\d:])(?:[01]?\d|2[0-3]):[0-5]\d(?!\d)'
phone_pattern: '(?<![\d+])\+?\d(?:[ .-]?\d){7,14}(?!\d)'
