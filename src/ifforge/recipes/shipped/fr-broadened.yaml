# Luth-2's broadened French set. It needs the Hugging Face hub and a GPU, and has been validated but never run.
# Unconfirmed, so check them on the hub first: the mixture's `source` column, the layout of LuthBench-fr
# and the model's exact name.
language: fr
sources:
  - hub: kurakurai/luth-2-mixture
    filter:
      source: [dolci_precise_if, smoltalk2, persona_instruct, multi_turn_if_fr_gemma4]
sizes: {single_turn: 25000, multi_turn: 25000, dev: 200, test: 500, multi_turn_test: 200, held_out: 500}
constraints:
  train: [ifeval, ood_train]
  held_out: [ood_held_out]
  per_prompt: [1, 5]
  max_answer_words: 400
benchmarks:
  - {name: ifeval-fr, hub: kurakurai/IFEval-FR}
  - {name: luthbench-fr, hub: kurakurai/LuthBench-fr}
  - {name: multi-if-fr, hub: facebook/Multi-IF, filter: {language: French}, licence: CC BY-NC}
train:
  model: kurakurai/Luth-2-0.8B
  lora_rank: 0
  grpo: {steps: 1000, prompts_per_step: 48, group_size: 8}
evaluate:
  protocol: sampled
