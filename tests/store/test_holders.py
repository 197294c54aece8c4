import os

import pytest
from support.mined import ANSWERED

from ifforge.errors import UserError
from ifforge.pipeline.runner import build
from ifforge.store.lineage import trace
from ifforge.store.records import read_records


def test_a_source_s_own_answer_is_traced_beside_a_damaged_build(home, make_recipe, tmp_path):
    (tmp_path / "own.jsonl").write_text("\n".join(ANSWERED.read_text().splitlines()[:8]))
    settings = {"sources": [{"path": tmp_path / "own.jsonl"}], "sizes": {"single_turn": 3}}
    whole = build(make_recipe(**settings, fit={}), home, "fitted_answers")
    later = build(make_recipe(**settings, fit={"rows_per_answer": 1}), home, "fitted_answers")
    os.truncate(later.artifacts["fitted_answers"] / "fitted.parquet", 100)
    row = next(read_records(whole.artifacts["fitted_answers"] / "fitted.parquet"))
    found = trace(home, row["row_id"])
    assert (found.kind, found.build_id, found.other_builds) == ("fitted row", whole.build_id, [])
    (bare,) = (section.records for section in found.sections if section.title == "Bare answer")
    assert bare == [{"author": "the source, own.jsonl", "answer": row["answer"]}]
    with pytest.raises(UserError, match="builds a damaged file again"):
        trace(home, row["task_id"])
