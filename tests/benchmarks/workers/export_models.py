"""Saves the served models in the given folder, for sconce and for ONNX Runtime, with their inputs."""

import itertools
import sys
from pathlib import Path

import numpy
import timm
import torch
import transformers
from onnxruntime.quantization import quantize_dynamic
from serving_python import MINILM, Encoder
from torch.export import Dim

FOLDER = Path(sys.argv[1])
WORDS = "A lamp on the wall lights the stairs, and the cat that sleeps below never minds it. Ships leave the harbour at dawn with salt, timber and letters for the islands."


def save(name, model, inputs, dynamic):
    program = torch.export.export(model.eval(), inputs, dynamic_shapes=dynamic)
    torch.export.save(program, FOLDER / f"{name}.pt2")
    torch.onnx.export(program, f=FOLDER / f"{name}.onnx", external_data=False, verbose=False)


def inputs(work, *tensors):
    numpy.savez(FOLDER / f"{work}.npz", *(tensor.numpy() for tensor in tensors))


torch.manual_seed(0)
words = WORDS.split()
texts = [" ".join((words[4 * n :] + words * 4)[: 120 - 8 * n]) for n in range(8)]
tokenizer = transformers.AutoTokenizer.from_pretrained(MINILM)
batch = tokenizer(texts, max_length=128, padding="max_length", truncation=True, return_tensors="pt")
tokens = batch["input_ids"], batch["attention_mask"]
save("minilm", Encoder(), tokens, [{0: Dim.AUTO, 1: Dim.AUTO}] * 2)
quantize_dynamic(FOLDER / "minilm.onnx", FOLDER / "minilm-int8.onnx", ["MatMul"])
inputs("minilm_8", *tokens)

for name, widths in ("tiny", [32, 64, 64, 32]), ("wide", [256, 1024, 256]):
    layers = [(torch.nn.Linear(*pair), torch.nn.ReLU()) for pair in itertools.pairwise(widths)]
    model, rows = torch.nn.Sequential(*itertools.chain(*layers)), torch.randn(512, widths[0])
    save(name, model, (rows[:4],), [{0: Dim.AUTO}])
    inputs(f"{name}_512", rows)

pictures = torch.randn(16, 3, 224, 224)
save("resnet", timm.create_model("resnet18.a1_in1k", pretrained=True), (pictures,), [{0: Dim.AUTO}])
inputs("resnet_1", pictures[:1])
inputs("resnet_16", pictures)

save("vit", timm.create_model("vit_base_patch16_224"), (pictures[:2],), [{0: Dim.AUTO}])
inputs("vit_1", pictures[:1])
