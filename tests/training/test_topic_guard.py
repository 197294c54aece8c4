import pytest

from ifforge.constraints.catalog import parse_constraints
from ifforge.errors import UserError
from ifforge.training.grpo.topic_guard import TopicGuard, is_refusal

TASK = "Describe the sea"
SUBJECTS = [["sea", "waves", "salt", "harbour"], ["tax", "forms", "refund"]]


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    """A model without layers that puts each word on its subject's axis, and other words nowhere."""
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    folder = tmp_path_factory.mktemp("encoder")
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *SUBJECTS[0], *SUBJECTS[1]]
    config = transformers.BertConfig(
        vocab_size=len(words), hidden_size=4, num_hidden_layers=0, num_attention_heads=1
    )
    model = transformers.BertModel(config)
    with torch.no_grad():
        for table in model.embeddings.children():
            if isinstance(table, torch.nn.Embedding):
                table.weight.zero_()
        for subject, axis in zip(SUBJECTS, ([1.0, -1, 0, 0], [0, 0, 1.0, -1]), strict=True):
            model.embeddings.word_embeddings.weight[list(map(words.index, subject))] = torch.tensor(axis)
    model.save_pretrained(folder)
    transformers.BertTokenizer(vocab={word: index for index, word in enumerate(words)}).save_pretrained(
        folder
    )
    return str(folder)


def test_only_answers_to_the_task_pass(encoder):
    answers = [
        "Waves throw salt at us.",
        "File the tax forms early.",
        "Sorry, I can't help with the sea.",
        "",
    ]
    reasons = TopicGuard(encoder).reasons([TASK] * 4, answers, [[]] * 4)
    assert reasons == [None, "off_topic", "refusal", "off_topic"]


def test_a_dictated_keyword_does_not_make_an_answer_topical(encoder):
    keyword = parse_constraints(["keywords:existence"], [{"keywords": ["harbour"]}])
    answers = ["Harbour, file the tax early."] * 2
    assert TopicGuard(encoder).reasons([TASK] * 2, answers, [[], keyword]) == [None, "off_topic"]


def test_shared_words_save_an_answer_that_the_encoder_cannot_place(encoder):
    task, answer = (
        "Explain quorum leases within the Paxos protocol",
        "A Paxos quorum grants leases by protocol.",
    )
    assert TopicGuard(encoder).reasons([task], [answer], [[]]) == [None]


def test_an_answer_that_was_asked_to_be_tiny_needs_no_model():
    fixed = parse_constraints(["detectable_format:constrained_response"], [{}])
    assert TopicGuard("no-such-model").reasons([TASK], ["My answer is yes."], [fixed]) == [None]


def test_a_model_that_cannot_be_loaded_is_named(encoder, tmp_path):
    with pytest.raises(UserError, match="topic guard can't load"):
        TopicGuard(str(tmp_path)).reasons([TASK], ["Waves throw salt at us."], [[]])


@pytest.mark.parametrize(
    ("answer", "refuses"),
    [
        ("I’m sorry, but I can’t assist with that.", True),
        ("Désolé, je ne peux pas vous aider.", True),
        ("Det kan jeg desværre ikke hjælpe med.", True),
        ("I can't help but love the sea.", False),
        ("As an AI I have never seen it, " + "but sailors say that it is wide and grey. " * 10, False),
    ],
)
def test_stock_refusals(answer, refuses):
    assert is_refusal(answer) is refuses
