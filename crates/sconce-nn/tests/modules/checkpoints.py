"""Writes a model's checkpoint in both of PyTorch's spellings: `checkpoints.py FILE`.

Each has an input and its output in evaluation. parametrized.rs has the same model.
"""

import sys
import warnings
from collections import OrderedDict

import torch
from torch import nn

warnings.simplefilter("ignore")


def checkpoint(utils):
    # The positional convolution of wav2vec2's base model.
    positions = utils.weight_norm(nn.Conv1d(768, 768, 128, padding=64, groups=16), dim=2)
    head = nn.Sequential(nn.GELU(), utils.spectral_norm(nn.ConvTranspose1d(768, 5, 2)))
    model = nn.Sequential(OrderedDict(encoder=nn.Sequential(positions), head=head))
    x = torch.randn(1, 768, 6)
    with torch.no_grad():
        for parameter in model.parameters():
            parameter.mul_(torch.rand_like(parameter) + 0.5)
        model(x)
        y = model.eval()(x)
    return {"x": x, "y": y} | {f"state.{key}": it for key, it in model.state_dict().items()}


torch.manual_seed(0)
spellings = {"new": nn.utils.parametrizations, "old": nn.utils}
torch.save(
    {
        f"{name}.{key}": tensor
        for name, utils in spellings.items()
        for key, tensor in checkpoint(utils).items()
    },
    sys.argv[1],
)
