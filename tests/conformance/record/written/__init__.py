"""Calls of the overloads that OpInfo does not reach, and that have no sibling it does."""

from . import gradients, layers, misc, nested, options, quantized, sparse  # noqa: F401
from .stage import SCENES, play

__all__ = ["SCENES", "play"]
