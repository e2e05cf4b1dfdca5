import httpx
import psycopg
import pytest
from langgraph_sdk import get_sync_client
from serving import running

from finswarm import Desk
from finswarm.app.demo import FILINGS

TOKENS = {user: f"token-for-tests-of-{user}" for user in ("ann", "ann.b", "bo")}
SETTINGS = {
    "FINSWARM_TOKENS": ",".join(f"{user}:{token}" for user, token in TOKENS.items()),
    "LEASE_DURATION_SECONDS": "10",
    "HEARTBEAT_INTERVAL_SECONDS": "2",
    "REAPER_INTERVAL_SECONDS": "1",
}


class Team:
    """One home, database and queue, and the servers on them."""

    def __init__(self, home, addresses):
        Desk(home).ingest(FILINGS)
        self.home, self.env = home, SETTINGS | addresses

    def server(self, *flags):
        return running(self.home, *flags, env=self.env)

    def database(self, **options):
        return psycopg.connect(self.env["FINSWARM_POSTGRES"], **options)

    def rows(self, sql, *values):
        with self.database() as database:
            return database.execute(sql, values).fetchall()

    @staticmethod
    def client(server, user="ann"):
        return get_sync_client(url=server.url, api_key=TOKENS[user], timeout=180)

    @staticmethod
    def http(server, user="ann"):
        headers = {"x-api-key": TOKENS[user]} if user else {}
        return httpx.Client(base_url=server.url, headers=headers, timeout=180, trust_env=False)


@pytest.fixture(scope="module")
def team(databases, tmp_path_factory):
    return Team(tmp_path_factory.mktemp("team"), databases.fresh())
