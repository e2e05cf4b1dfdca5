"""Settings, read from `FINSWARM_…` environment variables. A caller of a graph cannot set them."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="FINSWARM_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("finswarm", appauthor=False))
    """The store: tables, indexes, checkpoints and plan memory."""
    embeddings: str = "Xenova/all-MiniLM-L6-v2"
    """A Hugging Face model with ONNX weights, a folder that holds one, or `none`."""

    @field_validator("home")
    @classmethod
    def _expand(cls, home: Path) -> Path:
        return home.expanduser()
