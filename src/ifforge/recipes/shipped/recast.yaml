# RECAST at the paper's scale: 30,000 prompts with up to 20 mined constraints, SFT, then GRPO on rule and
# judge verdicts. It needs several GPUs and calls a paid service, and has run only on stand-ins.
# Set OPENROUTER_API_KEY, check the models and their prices, and run `ifforge preview recast` first.
language: en
sources:
  - hub: allenai/tulu-3-sft-personas-instruction-following
  # Persona IF has only about 30,000 prompts, and sizes are exact, so this makes up for the tasks that are
  # dropped. Check the filter against the dataset's card; or remove it, and lower `single_turn`.
  - hub: allenai/tulu-3-sft-mixture
    filter: {source: ai2-adapt-dev/oasst1_converted}
sizes: {single_turn: 30000, dev: 200, test: 500, held_out: 200}
constraints:
  method: mine
  per_prompt: [5, 20]
  count_distribution: uniform
  levels: [5, 10, 15]
  max_answer_words: 800
benchmarks:
  - {name: ifeval, hub: google/IFEval}
judge:
  llm: &first
    model: openai/gpt-4o-mini
    base_url: https://openrouter.ai/api/v1
    api_key_env: OPENROUTER_API_KEY
instructions: &panel
  llms:
    - *first
    - {<<: *first, model: google/gemini-3.5-flash-lite}
    - {<<: *first, model: deepseek/deepseek-v4-flash, extra_body: {reasoning: {effort: none}}}
responses: *panel
budget: {calls: 1500000}
train:
  model: Qwen/Qwen2.5-7B-Instruct
  lora_rank: 0
  activation_checkpointing: true
  save_every: 50
  launch: {strategy: fsdp, processes: 8}
  sft: {epochs: 2, rows_per_step: 128}
  grpo: {steps: 300, prompts_per_step: 32, group_size: 8, beta: 0.001, vllm: {}, trl: {adam_beta1: 0.9}}
