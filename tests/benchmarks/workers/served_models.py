"""The served models. Each function gives a model, which sizes of its inputs vary, and its works.

A work is a list of requests, and a request a tuple of tensors.
"""

import itertools

import timm
import torch
import torch.nn.functional as F
import transformers
from torch import nn, randn
from torch.export import Dim

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
WORDS = "A lamp on the wall lights the stairs, and the cat that sleeps below never minds it. Ships leave the harbour at dawn with salt, timber and letters for the islands."
STORY = f"{WORDS} By noon the market is loud, and the baker has sold all but the burnt loaves. A teacher who came to the town last winter writes down the names of the birds, because nobody else remembers them. In 1854 the river broke its banks and carried off the bridge; the new one, built of iron, took eleven years and cost more than the church. When it rains, the children wait under the arches and count the carts. Their parents say that the summers used to be longer, although the records of the weather station show nothing of the kind."
BATCH, BOTH = {0: Dim.AUTO}, {0: Dim.AUTO, 1: Dim.AUTO}
transformers.logging.disable_progress_bar()


def perceptron(*widths):
    layers = [(nn.Linear(*pair), nn.ReLU()) for pair in itertools.pairwise(widths)]
    return nn.Sequential(*itertools.chain(*layers))[:-1]


def tiny():
    works = {"512": [(randn(512, 32),)], "1": [(randn(1, 32),)]}
    return perceptron(32, 64, 64, 8), [BATCH], works


def wide():
    return perceptron(256, 1024, 256), [BATCH], {"512": [(randn(512, 256),)]}


class Chain(nn.Module):
    def forward(self, x, y):
        gate = torch.sigmoid(x * 1.5 + y)
        mixed = gate * torch.tanh(x - 0.25 * y) + (1 - gate) * y
        return torch.sqrt(mixed.abs() + 1)


def chain():
    return Chain(), [BATCH] * 2, {"1024": [(randn(1024, 1024), randn(1024, 1024))]}


class Encoder(nn.Module):
    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, *inputs):
        return self.model(*inputs).last_hidden_state


def minilm():
    tokenizer, words = transformers.AutoTokenizer.from_pretrained(MINILM), WORDS.split() * 12

    def request(counts, length):
        texts = [" ".join(words[4 * n :][:count]) for n, count in enumerate(counts)]
        batch = tokenizer(texts, max_length=length, padding="max_length", truncation=True)
        return torch.tensor(batch["input_ids"]), torch.tensor(batch["attention_mask"])

    works = {
        "8": [request(range(120, 56, -8), 128)],
        "1": [request([16], 16)],
        "varied": [request([length], length) for length in (5, 37, 11, 203, 64, 23, 90, 141)],
    }
    return Encoder(transformers.AutoModel.from_pretrained(MINILM)), [BOTH] * 2, works


def pictures(architecture, *batches, **options):
    works = {str(batch): [(randn(batch, 3, 224, 224),)] for batch in batches}
    return timm.create_model(architecture, **options), [BATCH], works


def resnet():
    return pictures("resnet18.a1_in1k", 16, 1, pretrained=True)


def mobilenet():
    model, *rest = pictures("mobilenetv3_large_100", 1)
    # With new statistics, its activations would vanish.
    for norm in filter(lambda it: isinstance(it, nn.BatchNorm2d), model.modules()):
        norm.momentum = 1.0
    model(randn(4, 3, 224, 224))
    return model, *rest


def convnext():
    return pictures("convnext_atto", 1, ls_init_value=0.5)


def vit():
    return pictures("vit_base_patch16_224", 1)


def whisper():
    model = transformers.AutoModel.from_pretrained("openai/whisper-tiny").encoder
    return Encoder(model), None, {"1": [(randn(1, 80, 3000),)]}


def encoder():
    layer = nn.TransformerEncoderLayer(256, 4, 1024, batch_first=True)
    return nn.TransformerEncoder(layer, 4), [BATCH], {"4": [(randn(4, 64, 256),)]}


class Tagger(nn.Module):
    def __init__(self, layer):
        super().__init__()
        self.layer, self.head = layer, nn.Linear(256, 32)

    def forward(self, x):
        return self.head(self.layer(x)[0])


def lstm():
    return Tagger(nn.LSTM(128, 256, 2, batch_first=True)), None, {"1": [(randn(1, 100, 128),)]}


def gru():
    layer = nn.GRU(64, 128, batch_first=True, bidirectional=True)
    return Tagger(layer), None, {"16": [(randn(16, 50, 64),)]}


class UNet(nn.Module):
    def __init__(self, widths=(3, 32, 64, 128)):
        super().__init__()

        def block(inputs, outputs):
            half = lambda it: (
                nn.Conv2d(it, outputs, 3, padding="same"),
                nn.GroupNorm(8, outputs),
                nn.SiLU(),
            )
            return nn.Sequential(*half(inputs), *half(outputs))

        self.down = nn.ModuleList(block(*pair) for pair in itertools.pairwise(widths))
        rising = list(itertools.pairwise(widths[:0:-1]))
        self.up = nn.ModuleList(nn.ConvTranspose2d(*pair, 2, stride=2) for pair in rising)
        self.mix = nn.ModuleList(block(*pair) for pair in rising)
        self.head = nn.Conv2d(widths[1], 2, 1)

    def forward(self, x):
        skipped = []
        for down in self.down[:-1]:
            skipped.append(down(x))
            x = F.max_pool2d(skipped[-1], 2)
        x = self.down[-1](x)
        for up, mix in zip(self.up, self.mix, strict=True):
            x = mix(torch.cat([up(x), skipped.pop()], 1))
        return self.head(x)


def unet():
    return UNet(), None, {"1": [(randn(1, 3, 128, 128),)]}


class Vocoder(nn.Module):
    def __init__(self, widths=(256, 128, 64)):
        super().__init__()
        self.first, self.last = nn.Conv1d(80, widths[0], 7, padding=3), nn.Conv1d(widths[-1], 1, 7)
        pairs = itertools.pairwise(widths)
        self.up = nn.ModuleList(nn.ConvTranspose1d(*it, 8, stride=4, padding=2) for it in pairs)
        self.blocks = nn.ModuleList(
            nn.ModuleList(nn.Conv1d(it, it, 3, padding="same", dilation=step) for step in (1, 3, 9))
            for it in widths[1:]
        )

    def forward(self, x):
        x = self.first(x)
        for up, block in zip(self.up, self.blocks, strict=True):
            x = up(F.leaky_relu(x, 0.1))
            for layer in block:
                x = x + layer(F.leaky_relu(x, 0.1))
        return self.last(x).tanh()


def vocoder():
    return Vocoder(), [{2: Dim.AUTO}], {"varied": [(randn(1, 80, it),) for it in (200, 57, 131)]}


class Growing(nn.Module):
    """A step of a decoder that takes and returns its cache."""

    def __init__(self):
        super().__init__()
        self.model = transformers.AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2")

    def forward(self, tokens, *past):
        cache = transformers.DynamicCache()
        for layer, pair in enumerate(zip(past[::2], past[1::2], strict=True)):
            cache.update(*pair, layer)
        logits = self.model(tokens, past_key_values=cache).logits
        return logits, *(it for layer in cache.layers for it in (layer.keys, layer.values))


def story(model):
    return torch.tensor([transformers.AutoTokenizer.from_pretrained(model).encode(STORY)[:128]])


def distilgpt2():
    def request(length):
        return torch.tensor([[262]]), *(randn(1, 12, length, 64) for _ in range(12))

    varying = [None, ({2: Dim("past", max=1000)},) * 12]
    works = {"varied": [request(it) for it in (32, 97, 250)]}
    return Growing(), varying, works | {"story": [(story("distilbert/distilgpt2"),)]}


MODELS = [tiny, wide, chain, minilm, resnet, mobilenet, convnext, vit, whisper, lstm, gru, unet]
MODELS = {it.__name__: it for it in [*MODELS, encoder, vocoder, distilgpt2]}


def make(name):
    torch.manual_seed(0)
    model, varying, works = MODELS[name]()
    return model.eval(), varying, works
