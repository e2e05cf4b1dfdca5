"""For each judgement, what a model is told and what its verdict must pass. The prompts lie beside the agents."""

from ...prompts import Prompt, load_prompt


def prompt_of(name: str) -> Prompt:
    return load_prompt(__name__.rpartition(".")[0], name)
