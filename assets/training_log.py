"""A training's output as lines of the run's log, and its figures as observations, which Dagster plots."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import dagster as dg


class _ToDagster(logging.Handler):
    def __init__(self, context: dg.AssetExecutionContext) -> None:
        super().__init__()
        self._context = context

    def emit(self, record: logging.LogRecord) -> None:
        context, figures = self._context, getattr(record, "figures", None)
        if figures is None:
            context.log.log(record.levelno, record.getMessage())
            return
        # An observation that is logged through the context would wait for the step's end.
        seen = dg.AssetObservation(context.asset_key, partition=context.partition_key, metadata=figures)
        dg.DagsterEvent.asset_observation(context.get_step_execution_context(), seen)


@contextmanager
def streaming_training(context: dg.AssetExecutionContext) -> Iterator[None]:
    logger, handler = logging.getLogger("ifforge.training"), _ToDagster(context)
    logger.setLevel(logging.INFO)
    logger.propagate = False
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
