"""A pytest plugin: every server that a test starts runs on Postgres and Redis, with a database for each home."""

import os
from contextlib import ExitStack
from functools import cache

import pytest
import serving
from team.databases import running_databases

_stack = ExitStack()
_running = serving.running


@cache
def _databases():
    return _stack.enter_context(running_databases())


@cache
def _addresses(home):
    return _databases().fresh()


def _on_aegra(home, *flags, env=None, **options):
    env = env or {}
    return _running(home, *flags, env=env if "FINSWARM_POSTGRES" in env else _addresses(home) | env, **options)


def pytest_configure(config):
    os.environ["no_proxy"] = "127.0.0.1"
    serving.running = _on_aegra
    config.add_cleanup(_stack.close)


@pytest.fixture(scope="session")
def databases():
    return _databases()
