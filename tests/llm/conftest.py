import asyncio

import pytest

from ifforge.llm.client import open_llm
from ifforge.llm.gathering import gather
from ifforge.llm.request import Request, chat
from ifforge.recipes.llm import LlmSettings


@pytest.fixture
def ask(tmp_path):
    def ask(endpoint, texts, budget=None, run_id="run", decoding=None, **settings):
        async def ask_all():
            llm_settings = LlmSettings(**endpoint.settings(**settings))
            async with open_llm(llm_settings, tmp_path, budget, run_id) as llm:
                return await gather(llm.complete(Request(chat(text), **decoding or {})) for text in texts)

        return asyncio.run(ask_all())

    return ask
