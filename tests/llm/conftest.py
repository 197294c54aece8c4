import asyncio

import pytest

from ifforge.llm.client import open_llm
from ifforge.llm.gathering import gather
from ifforge.llm.request import Request, chat
from ifforge.recipes.llm import LlmSettings


@pytest.fixture
def ask(tmp_path):
    """Each test is a run of its own: a later endpoint may get an earlier one's port."""

    def ask(endpoint, texts, budget=None, run_id=None, decoding=None, **settings):
        async def ask_all():
            llm_settings = LlmSettings(**endpoint.settings(**settings))
            async with open_llm(llm_settings, tmp_path, budget, run_id or str(tmp_path)) as llm:
                return await gather(llm.complete(Request(chat(text), **decoding or {})) for text in texts)

        return asyncio.run(ask_all())

    return ask
