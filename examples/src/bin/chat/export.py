"""Exports SmolLM2 from Hugging Face, with its cache in buffers: python export.py smollm2.pt2"""

import sys

import torch
import transformers
from torch.export import Dim

NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"
# The most tokens of a conversation.
LENGTH = 1024

model = transformers.AutoModelForCausalLM.from_pretrained(NAME, dtype=torch.float32).eval()
model.generation_config = transformers.GenerationConfig(
    use_cache=True,
    cache_implementation="static",
    cache_config={"batch_size": 1, "max_cache_len": LENGTH},
)
example = {"input_ids": torch.ones(1, 3, dtype=torch.int64), "cache_position": torch.arange(3)}
tokens = Dim("tokens", max=LENGTH)
program = torch.export.export(
    transformers.TorchExportableModuleWithStaticCache(model),
    (),
    example,
    dynamic_shapes={"input_ids": {1: tokens}, "cache_position": {0: tokens}},
)
torch.export.save(program, sys.argv[1])
