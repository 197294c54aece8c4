"""Replies by request."""

from ifforge.llm.database import Database
from ifforge.llm.request import Reply

_GET = """SELECT text, truncated, prompt_tokens, completion_tokens, cost, coalesce(notice, '')
          FROM replies LEFT JOIN notices USING (key) WHERE key = ?"""


class ReplyCache:
    """Reads one database. Its writes also reach `others`, whose older replies must not come back."""

    def __init__(self, database: Database, *others: Database) -> None:
        self._database, self._written = database, (*others, database)

    def get(self, key: str) -> Reply | None:
        found = self._database.row(_GET, (key,), (str, int, int, int, float, str))
        if found is None:
            return None
        text, truncated, prompt_tokens, completion_tokens, cost, notice = found
        return Reply(
            text, bool(truncated), prompt_tokens, completion_tokens, cost, cached=True, notice=notice
        )

    def forget(self, key: str) -> None:
        for database in self._written:
            database.write("DELETE FROM replies WHERE key = ?", (key,))

    def put(self, key: str, reply: Reply) -> None:
        record = (key, reply.text, reply.truncated, reply.prompt_tokens, reply.completion_tokens, reply.cost)
        for database in self._written:
            database.write("INSERT OR REPLACE INTO notices VALUES (?, ?)", (key, reply.notice))
            database.write("INSERT OR REPLACE INTO replies VALUES (?, ?, ?, ?, ?, ?)", record)
