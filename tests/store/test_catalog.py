import pytest

from ifforge.store.catalog import connect

PROMISED = {
    "rows": "row_id turn task_id split source task prompt instruction_id_list kwargs witness wording",
    "drops": "task_id task stage reason",
    "contamination": "task_id task benchmark benchmark_key score matched_text",
    "llm_calls": "row_id",
    "rollouts": "row_id",
    "verdicts": "row_id",
    "scores": "model benchmark rules metric value low high n",
    "stage_runs": "run_id stage reused seconds started_at",
}


@pytest.mark.parametrize("schema", ["main", "history"])
def test_an_empty_catalog_has_every_view_with_its_columns(home, schema):
    catalog = connect(home)
    for view, columns in PROMISED.items():
        records = catalog.sql(f"FROM {schema}.{view}")
        assert {"recipe", "build_id", *columns.split()} <= set(records.columns)
        assert records.fetchall() == []
