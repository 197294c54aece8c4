import pytest
from support.timing import within_cpu_seconds

import ifforge
from ifforge.constraints.reasoning import find_answer

TRACE = 'The user wants "no commas", so, a plan: use a ` mark and say "done"'
ANSWERS = ["Bread goes stale.", '"Warm loaves."', '{"a": 1}', "all in lower case", "```json\n{}\n```"]
DIALECTS = [
    "<think>\n{trace}\n</think>\n\n{answer}",
    "<Thinking>{trace}</Thinking>{answer}",
    "<reasoning>{trace}</reasoning> {answer}",
    "<seed:think>{trace}</seed:think>{answer}<seed:eos>",
    "[THINK]{trace}[/THINK]{answer}</s>",
    "<|channel>thought\n{trace}<channel|>{answer}<turn|>",
    "<|channel|>analysis<|message|>{trace}<|end|><|start|>assistant<|channel|>final<|message|>{answer}<|return|>",
    "<|start|>assistant<|channel|>analysis<|message|>{trace}<|end|>"
    "<|start|>assistant<|channel|>final <|constrain|>json<|message|>{answer}",
    "analysis{trace}assistantfinal{answer}",
    "analysis we plan.assistantcommentary{trace}\nassistantfinal{answer}",
    "<think>{trace}</think>\n<answer>\n{answer}\n</answer><|im_end|>\n<|endoftext|>",
    "<think>{trace}</think><answer>{answer}",
    "<think>Close with </think> later. {trace}\n</think>{answer}",
    "{trace}\n</think>\n{answer}<｜end▁of▁sentence｜>",
    "{trace}[/THINK]{answer}",
    "{trace}<channel|>{answer}<end_of_turn>",
]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_answer_is_found_in_each_dialect(dialect):
    for answer in ANSWERS:
        assert find_answer(dialect.format(trace=TRACE, answer=answer))[:3] == (answer, True, False)
    assert find_answer(dialect.format(trace=TRACE, answer="")).text == ""


@pytest.mark.parametrize(
    "reply",
    [
        "<|channel|>final<|message|>It rains.<|return|>",
        "finalIt rains.",
        "<think>\n\n</think>\n\nIt rains.",
        "<answer>It rains.</answer>",
        "It rains.</answer>",
        "It rains.<|eot_id|><pad><pad>\n",
    ],
)
def test_tokens_without_a_trace_are_not_counted_as_one(reply):
    assert find_answer(reply)[:3] == ("It rains.", False, False)


@pytest.mark.parametrize(
    "opening",
    [
        "<think>",
        "[THINK]",
        "<seed:think>",
        "<|channel>thought\n",
        "<|channel|>analysis<|message|>",
        "analysis",
    ],
)
def test_a_trace_that_never_closes_leaves_no_answer(opening):
    assert find_answer(opening + TRACE)[:3] == ("", True, True)
    assert (
        ifforge.reward(
            "Write about bread.", opening + TRACE, ["keywords:existence"], [{"keywords": ["plan"]}]
        )
        == 0
    )


@pytest.mark.parametrize(
    "answer",
    [
        "analysis of the soil shows clay.\n",
        "analysis: the final word is yours",
        "Analysis\n\nSales rose. Final figures follow.",
        "analysisResult = run(data)",
        "finally, it rains",
        "Strip `<think>` and `</think>` first.",
        "Like so:\n```xml\n<think>plan</think>\n<think>\n```\nThat is all.",
        "Models write a <think> tag first, and end with </think>.",
        "Two tags matter:\n- <think>: opens the block\n- **</think>** closes it",
        "Wrap it in <think>...</think> tags.",
        "Split the text at assistantfinal and keep the rest.",
        '{"open": "<think>", "close": "</think>"}',
        "I [think](https://example.org) so.",
        "<question>Why?</question><answer>Because.</answer>",
        "<answer>One.</answer>\n<answer>Two.</answer>",
        "The price was <s>ten</s>",
        "The token `<|im_end|>` ends a turn.",
    ],
)
def test_an_answer_that_only_mentions_a_tag_stays_whole(answer):
    assert find_answer(answer)[:3] == (answer, False, False)
    assert find_answer(f"<think>{TRACE}</think>{answer}").text == answer.strip()


@pytest.mark.parametrize(
    "unit", ["<think>", "</think>", "<think></think>", "`", "```a\n", " ", "<pad> ", "<answer>"]
)
def test_time_is_linear(unit):
    with within_cpu_seconds(1):
        find_answer(unit * (100_000 // len(unit)) + "<b")
        find_answer("<b" + unit * (100_000 // len(unit)))
