# Shown to small rewriters. Every call pays for these, so they are few and short.
first_turn:
  - task: Explain why the sea is salty.
    rules: [Do not use any commas., Your answer must have at least 40 words.]
    request: Explain why the sea is salty in at least 40 words, and don't use any commas.
  - task: Suggest a name for a bakery.
    rules: [Include the word "crust".]
    rules_first: true
    request: Making sure to include the word "crust", suggest a name for a bakery.
  - task: How do bees find flowers?
    rules: [Write in lowercase letters only., End with the exact phrase "That is all."]
    request: How do bees find flowers? Please stick to lowercase letters only and end with the exact phrase "That is all."
  - task: Write a note to a new neighbour.
    rules: [Give exactly 3 bullet points., Do not use the word "house".]
    rules_first: true
    request: Using exactly 3 bullet points and without the word "house", write a note to a new neighbour.
  - task: Describe a night train.
    rules: [Use fewer than 5 sentences., 'Add a title in double angular brackets, like <<title>>.', Add a postscript starting with "P.S."]
    keep: Use fewer than 5 sentences.
    request: Describe a night train in fewer than 5 sentences. I'd also like a title in double angular brackets, like <<title>>, and a postscript starting with "P.S."
  - task: What makes a good password?
    rules: [Wrap your whole answer in double quotation marks.]
    request: What makes a good password? Be sure to wrap your whole answer in double quotation marks.
later_turn:
  - rules: [Do not use any commas.]
    request: Now write it again without any commas, and keep the earlier rules.
  - rules: [Include the word "harbour".]
    request: Thanks. Same rules as before, but this time also include the word "harbour".
  - rules: [Use fewer than 5 sentences.]
    keep: Use fewer than 5 sentences.
    request: Could you redo that in fewer than 5 sentences? The previous rules still apply.
