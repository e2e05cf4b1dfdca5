"""A pytest plugin: every server that a test starts runs on Postgres and Redis, with a database for each home."""

import os
from contextlib import ExitStack
from functools import cache

import pytest
import serving
from team.databases import running_databases

LOCAL_ONLY = {
    "test_with_no_tokens_a_run_may_name_its_user_and_take_up": "the command line's threads are not in Postgres",
    "test_a_conversation_of_the_command_line_cannot": "the command line's threads are not in Postgres",
    "test_a_run_is_cancelled_while_it_waits_for_the_model[rollback]": "Aegra has no rollback",
    "test_a_waiting_run_is_cancelled": "Aegra has no after_seconds",
    "test_anothers_run_cannot_be_cancelled": "Aegra has no after_seconds",
    "test_a_new_threads_first_steps": "Aegra has no supersteps",
    "test_the_threads_are_listed_as_they_stood": "Aegra lists threads without their values",
    "test_it_binds_to_loopback": "it starts the local server",
    "test_it_answers_from_the_home_behind": "it starts `langgraph dev`",
    "test_only_so_many_uploads": "each worker counts its own",
    "test_a_busy_port": "it starts the local server",
    "test_a_damaged_store": "it starts the local server",
}
"""Tests of tests/server, by the start of their names."""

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


serving.running = _on_aegra  # before a conftest imports it


def pytest_configure(config):
    os.environ["no_proxy"] = "127.0.0.1"
    config.add_cleanup(_stack.close)


@pytest.fixture(scope="session")
def databases():
    return _databases()


def pytest_collection_modifyitems(items):
    for item in items:
        for start, reason in LOCAL_ONLY.items():
            if item.name.startswith(start):
                item.add_marker(pytest.mark.skip(reason))
