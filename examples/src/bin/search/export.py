"""Exports MiniLM from Hugging Face for `main.rs`: python export.py minilm.pt2"""

import sys

import torch
import transformers
from torch.export import Dim


class Embedder(torch.nn.Module):  # type: ignore[misc]
    """One vector of length 1 for each text: the mean over its tokens."""

    def __init__(self) -> None:
        super().__init__()
        name = "sentence-transformers/all-MiniLM-L6-v2"
        self.encoder = transformers.AutoModel.from_pretrained(name)

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        tokens = self.encoder(ids, mask).last_hidden_state
        return torch.nn.functional.normalize((tokens * mask.unsqueeze(2)).sum(1))


example = torch.ones(2, 8, dtype=torch.int64), torch.ones(2, 8, dtype=torch.int64)
sizes = {0: Dim.DYNAMIC, 1: Dim.DYNAMIC}
program = torch.export.export(Embedder().eval(), example, dynamic_shapes=[sizes, sizes])
torch.export.save(program, sys.argv[1])
