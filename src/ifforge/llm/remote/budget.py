"""What a run has spent at endpoints, shared by all its stages and processes."""

from ifforge.errors import UserError
from ifforge.llm.database import Database
from ifforge.llm.request import Reply
from ifforge.recipes.llm import Budget


class BudgetSpent(UserError):
    """No new call may start. Those in flight still end, and are cached."""


class Ledger:
    def __init__(self, database: Database, budget: Budget, run_id: str) -> None:
        self._database, self.budget, self._run_id = database, budget, run_id
        database.write("INSERT OR IGNORE INTO spending VALUES (?, 0, 0, 0)", (run_id,))

    def start_call(self) -> None:
        """Checks and counts in one statement, so that two processes can't both take the last call."""
        counted = self._database.write(
            """UPDATE spending SET calls = calls + 1 WHERE run_id = :run_id
               AND (:calls IS NULL OR calls < :calls)
               AND (:tokens IS NULL OR tokens < :tokens)
               AND (:cost IS NULL OR cost < :cost)""",
            {"run_id": self._run_id, **dict(self.budget)},
        )
        if not counted:
            raise BudgetSpent(self._account())

    def charge(self, reply: Reply) -> None:
        self._database.write(
            "UPDATE spending SET tokens = tokens + ?, cost = cost + ? WHERE run_id = ?",
            (reply.prompt_tokens + reply.completion_tokens, reply.cost, self._run_id),
        )

    def _account(self) -> str:
        query = "SELECT calls, tokens, cost FROM spending WHERE run_id = ?"
        calls, tokens, cost = self._database.row(query, (self._run_id,), (int, int, float)) or (0, 0, 0)
        limits = ", ".join(f"{name}: {limit:,}" for name, limit in self.budget if limit is not None)
        return (
            f"The run's budget ({limits}) is spent: {calls:,} calls, {tokens:,} tokens, "
            f"cost {cost:.4f}. Every reply is cached. Run again to go on from here, or raise `budget`."
        )
