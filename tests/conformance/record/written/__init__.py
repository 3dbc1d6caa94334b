"""Calls of the overloads that OpInfo does not reach, and that have no sibling it does."""

from . import (  # noqa: F401
    gradients,
    layers,
    misc,
    nested,
    options,
    quantized,
    refusals,
    sparse,
)
from .stage import SCENES, play

__all__ = ["SCENES", "play"]
