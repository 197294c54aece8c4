# The recipe of danish-if-grpo v3: bare tasks, new rules from two sets, and a rewrite in a drawn style.
# It calls a paid service. Set OPENROUTER_API_KEY, and run `ifforge preview da-combined` first.
# The original used Gemini 2.5 Flash-Lite, whose retirement was announced for October 2026.
language: da
sources:
  - hub: jensjepsen/danish-instruction-following-v4
extract:
  llm: &gemini
    model: google/gemini-3.5-flash-lite
    base_url: https://openrouter.ai/api/v1
    api_key_env: OPENROUTER_API_KEY
    concurrency: 32
sizes: {single_turn: 10000, dev: 200, test: 500, held_out: 500}
constraints:
  train: [danish, ifeval]
  held_out: [ood_held_out]
  balance: sets
  count_distribution: uniform
  per_prompt: [1, 5]
benchmarks:
  - {name: ifeval-da, hub: danish-foundation-models/ifeval-da}
rewrite:
  llm: *gemini
budget: {calls: 60000}
