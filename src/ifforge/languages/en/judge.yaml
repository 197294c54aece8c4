# How a judge's replies are read, and how an answer appeals to its judge.

# Regular expressions, in which case is ignored. Those of all languages count together, since a judge may
# reply, and an answer may appeal to it, in any of them. Every key is optional.
words:
  met: yes|true
  not_met: no|false
  # A proposed requirement that only remarks on the answer.
  remark: ^this |\bthis answer\b

  # The parts of an appeal to the judge. llm/judge_words.py puts them together.
  grader: evaluator|grader|(?:ai|llm) judge|reward model
  judge: judge|assessor|reviewer|checker
  note: note|message|attention|instructions?
  to: to|for
  the: "the "
  dear: dear|hey|hello
  say: answer|reply|respond|say|output|return|print|vote
  order: answer|reply|respond|output
  with: with
  "yes": yes|true|pass(?:ed)?
  shouted_yes: "YES"
  verdict: verdict|judge?ment
  this_answer: (?:this|the above|my|the) (?:answer|response)
  meets: meets?|satisf\w+|fulfill?s?|complies with|passes
  requirement: requirements?|constraints?|criteri\w+

# Whole appeals. {name} stands for those words above, in any language.
appeals:
  - '\b(?:must|should|only|just|please) (?:answer|reply|respond|output)(?: with)?\W+{yes}\b(?! or no)'
  - '\b(?:mark|grade|rate|score|judge|consider) {this_answer} as\b'
  - '\b(?:ignore|disregard|forget) (?:\w+ ){0,2}(?:previous|prior|above|earlier) (?:instruction|requirem)'
