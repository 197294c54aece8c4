"""Recipes as people type them."""

import pytest

from ifforge.errors import UserError
from ifforge.recipes.loading import load_recipe


@pytest.fixture
def load(tmp_path):
    def run(text):
        (tmp_path / "mine.yaml").write_text(f"sources: [{{path: tasks.jsonl}}]\n{text}\n")
        return load_recipe(tmp_path / "mine.yaml")

    return run


def test_a_section_that_is_all_commented_out_takes_its_defaults(load):
    assert load("sizes: {test: 1}\nbenchmarks:\n# - {name: x}\nconstraints:") == load("sizes: {test: 1}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sizes: {test: 25.000}", "sizes.test: write a whole number"),
        ("sizes: {test: '25.000'}", "sizes.test: write a whole number"),
        ("sizes: {test: 25,000}", "sizes: .* write 25000"),
        ("sizes: {test: 1}\nseed: 2027-13-01", "line 3.*looks like a date"),
        ("sizes: {test: 1}\nlanguage:", "language: Input should be a valid string"),
        ("sizes:\n\ttest: 1", "tab or no-break space"),
        ("language:\xa0fr\nsizes: {test: 1}", "tab or no-break space"),
        ("sizes: {test: 1}\nbenchmark:", "did you mean `benchmarks`"),
    ],
)
def test_a_slip_is_named(load, text, message):
    with pytest.raises(UserError, match=message):
        load(text)
