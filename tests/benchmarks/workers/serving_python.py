"""The served models in eager PyTorch, with the weights and inputs that `export_models.py` saved."""

import sys
from pathlib import Path

import numpy
import timm
import torch
import transformers
from protocol import serve

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
transformers.logging.disable_progress_bar()


class Encoder(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.model = transformers.AutoModel.from_pretrained(MINILM)

    def forward(self, ids, mask):
        return self.model(ids, mask).last_hidden_state


def prepare(work):
    folder, name = Path(sys.argv[1]), work.split("_")[0]
    architectures = {"resnet": "resnet18", "vit": "vit_base_patch16_224"}
    model = (Encoder() if name == "minilm" else timm.create_model(architectures[name])).eval()
    model.load_state_dict(torch.export.load(folder / f"{name}.pt2").state_dict)
    inputs = [torch.from_numpy(array) for array in numpy.load(folder / f"{work}.npz").values()]
    step = torch.inference_mode()(lambda: model(*inputs))
    return step, step().abs().mean().item()


if __name__ == "__main__":
    serve(prepare)
