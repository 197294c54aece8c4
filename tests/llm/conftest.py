import asyncio

import pytest

from ifforge.llm.client import open_llm
from ifforge.llm.request import Request, chat
from ifforge.recipes.llm import LlmSettings


@pytest.fixture
def ask(tmp_path):
    def ask(endpoint, texts, budget=None, run_id="run", decoding=None, **settings):
        async def gather():
            llm_settings = LlmSettings(**endpoint.settings(**settings))
            async with open_llm(llm_settings, tmp_path, budget, run_id) as llm:
                return await llm.complete_all(Request(chat(text), **decoding or {}) for text in texts)

        return asyncio.run(gather())

    return ask
