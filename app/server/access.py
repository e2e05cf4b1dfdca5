"""Who may reach the server, as `FINSWARM_TOKENS`, `FINSWARM_HOSTS` and `FINSWARM_ORIGINS` say."""

import base64
import os
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address

from ...schemas.conversation import DEFAULT_USER
from ...schemas.errors import FinswarmError

SHORTEST_TOKEN = 16
USER = re.compile(r"[\w.@-]{1,64}", re.ASCII)
TOKEN = re.compile(rf"[!-~]{{{SHORTEST_TOKEN},}}")
HOST = re.compile(r"(?:\[(?P<address>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::\d{1,5})?")
ORIGIN = re.compile(rf"https?://{HOST.pattern}")


@dataclass(frozen=True)
class Access:
    users: Mapping[str, str] = field(default_factory=dict, repr=False)
    """By token. With none, the server is its own machine's alone."""
    hosts: frozenset[str] = frozenset()
    """The names that the server goes by, besides loopback and its own address."""
    origins: frozenset[str] = frozenset()
    """The other sites whose pages may call it."""

    @classmethod
    def from_environment(cls) -> "Access":
        return cls(_users(), frozenset(map(_host, _listed("HOSTS"))), frozenset(map(_origin, _listed("ORIGINS"))))

    def check_binding(self, host: str) -> None:
        """Any other name means that a proxy lets others in, though the socket is on loopback."""
        outside = [name for name in (host, *sorted(self.hosts)) if not is_loopback(name)]
        if outside and not self.users:
            raise FinswarmError(
                f"Serving on {outside[0] or 'every address'} needs a token. Set FINSWARM_TOKENS to NAME:TOKEN for "
                "each user, with commas between them."
            )

    def knows_host(self, header: str, own_address: str | None) -> bool:
        name = name_in(header)
        return name is not None and (is_loopback(name) or name in self.hosts or name == own_address)

    def knows_origin(self, origin: str, host_header: str) -> bool:
        return origin.lower() in (*self.origins, f"http://{host_header.lower()}", f"https://{host_header.lower()}")

    def user_of(self, headers: Mapping[str, str]) -> str | None:
        if not self.users:
            return DEFAULT_USER
        given = _token_in(headers).encode()
        return next((user for token, user in self.users.items() if secrets.compare_digest(token.encode(), given)), None)


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    return host.lower() == "localhost"


def name_in(host_header: str) -> str | None:
    found = HOST.fullmatch(host_header.lower())
    return found and (found["address"] or found["name"])


def _token_in(headers: Mapping[str, str]) -> str:
    """A browser sends it as the password of Basic authentication, and `langgraph_sdk` as its API key."""
    scheme, _, value = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return value.strip()
    if scheme.lower() == "basic":
        with suppress(ValueError):
            return base64.b64decode(value).decode().partition(":")[2]
    return headers.get("x-api-key", "")


def _listed(name: str) -> list[str]:
    return os.environ.get(f"FINSWARM_{name}", "").replace(",", " ").split()


def _users() -> dict[str, str]:
    """No message repeats an entry, since any part of it may be a token."""
    users: dict[str, str] = {}
    for number, entry in enumerate(_listed("TOKENS"), 1):
        user, token = entry.split(":", 1) if ":" in entry else (DEFAULT_USER, entry)
        if not USER.fullmatch(user) or not TOKEN.fullmatch(token):
            raise FinswarmError(
                f"Entry {number} of FINSWARM_TOKENS is not NAME:TOKEN with a token of at least {SHORTEST_TOKEN} "
                "ASCII characters. `openssl rand -hex 24` makes one."
            )
        if users.setdefault(token, user) != user:
            raise FinswarmError(f"Entry {number} of FINSWARM_TOKENS has another user's token.")
    return users


def _host(entry: str) -> str:
    if name := name_in(entry):
        return name
    raise FinswarmError(f"{entry!r} is not a host name, such as desk.example.com.")


def _origin(entry: str) -> str:
    if ORIGIN.fullmatch(origin := entry.lower().removesuffix("/")):
        return origin
    raise FinswarmError(f"{entry!r} is not an origin, such as https://smith.langchain.com.")
