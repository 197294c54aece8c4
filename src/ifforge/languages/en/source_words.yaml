# How a source's record is put together into a task. The file and each of its keys are optional.

# A system turn made of these words alone asks for nothing, and is left out of the task. In lower case.
generic: >-
  a an the and that who is are be you re your i am to of by as always very between
  ai artificial intelligence intelligent large language model assistant chatbot chat user users s human people
  helpful harmless honest respectful friendly kind polite useful smart knowledgeable curious unbiased uncensored
  help helps helping assist answer answers gives provides detailed accurate question questions find information
  named called created made trained developed built designed please
  chatgpt gpt openai claude anthropic qwen alibaba cloud llama meta mistral gemma gemini google deepseek
  dolphin hermes smollm hugging face

# Sentences that chat templates add, as regular expressions. They ask for nothing either.
stock_sentences:
  - 'Below is an instruction that describes a task(, paired with an input that provides further context)?\.'
  - 'Write a response that appropriately completes the request\.'
  - '(Cutting Knowledge Date|Today Date|Knowledge cutoff|Current date): [\w -]{1,20}'
  - 'Always answer as helpfully as possible, while being safe\.'

# A request with one of these words gets its passage after it.
ahead: below following

# Beside a `prompt` with one of these words, `text` is its passage and not its answer.
refers: this these above passage
