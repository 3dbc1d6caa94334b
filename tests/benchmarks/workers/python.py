"""The benchmarks' work, done with PyTorch. The other workers do the same, op for op."""

import sys

import torch
from protocol import serve
from torch import nn
from torch.distributions import Bernoulli, Independent, Normal, kl_divergence
from torch.nn import functional as F

DEVICE = "cuda" if "cuda" in sys.argv else "cpu"
LARGE = 1 << 24
PROMPT, TOKENS, WIDTH, HEADS, LAYERS = 16, 16, 768, 12, 12


def random(*shape):
    return torch.randn(shape).to(DEVICE)


def total(tensor):
    return tensor.detach().abs().mean().item()


def checked(step, check=total):
    """Runs `step` twice, so that the check covers what the first run changed."""
    step()
    return step, check(step())


def seeded(model):
    """The same weights in every worker, whatever its layers start with."""
    torch.manual_seed(0)
    for name, parameter in sorted(model.named_parameters()):
        if parameter.dim() == 1:
            parameter.detach().fill_(name.endswith("weight"))
        else:
            parameter.detach().normal_(0, 0.02)
    model.to(DEVICE)
    return model.to(memory_format=torch.channels_last) if "channels-last" in sys.argv else model


def conv(inputs, outputs, size, stride):
    return nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)


class Residual(nn.Module):
    def __init__(self, inputs, outputs):
        super().__init__()
        stride = outputs // inputs
        self.conv1, self.bn1 = conv(inputs, outputs, 3, stride), nn.BatchNorm2d(outputs)
        self.conv2, self.bn2 = conv(outputs, outputs, 3, 1), nn.BatchNorm2d(outputs)
        self.downsample = None
        if stride > 1:
            self.downsample = nn.Sequential(conv(inputs, outputs, 1, 2), nn.BatchNorm2d(outputs))

    def forward(self, x):
        y = self.bn2(self.conv2(self.bn1(self.conv1(x)).relu()))
        return (y + (x if self.downsample is None else self.downsample(x))).relu()


class ResNet18(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv1, self.bn1 = conv(3, 64, 7, 2), nn.BatchNorm2d(64)
        self.layer1, self.layer2, self.layer3, self.layer4 = (
            nn.Sequential(Residual(max(width // 2, 64), width), Residual(width, width))
            for width in (64, 128, 256, 512)
        )
        self.fc = nn.Linear(512, 1000)

    def forward(self, images):
        x = F.max_pool2d(self.bn1(self.conv1(images)).relu(), 3, 2, 1)
        return self.fc(self.layer4(self.layer3(self.layer2(self.layer1(x)))).mean((2, 3)))


class Dense(nn.Module):
    def __init__(self, inputs, outputs):
        super().__init__()
        self.weight = nn.Parameter(torch.empty(inputs, outputs))
        self.bias = nn.Parameter(torch.empty(outputs))

    def forward(self, x):
        return self.bias.addmm(x, self.weight)


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.ln_1, self.ln_2 = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.attn_in, self.attn_out = Dense(WIDTH, 3 * WIDTH), Dense(WIDTH, WIDTH)
        self.mlp_in, self.mlp_out = Dense(WIDTH, 4 * WIDTH), Dense(4 * WIDTH, WIDTH)

    def forward(self, x, memory, mask):
        new = len(x)
        parts = self.attn_in(self.ln_1(x)).reshape(new, 3, HEADS, -1).permute(1, 2, 0, 3)
        memory.narrow(2, -new, new).copy_(parts[1:])
        mixed = F.scaled_dot_product_attention(parts[:1], memory[:1], memory[1:], mask)
        x = x + self.attn_out(mixed.transpose(1, 2).reshape(new, WIDTH))
        return x + self.mlp_out(F.gelu(self.mlp_in(self.ln_2(x)), approximate="tanh"))


class Gpt2(nn.Module):
    def __init__(self):
        super().__init__()
        self.wte, self.wpe = nn.Embedding(50257, WIDTH), nn.Embedding(1024, WIDTH)
        self.h, self.ln_f = nn.ModuleList(Block() for _ in range(LAYERS)), nn.LayerNorm(WIDTH)

    def forward(self, tokens, cache, end):
        positions = torch.arange(end - len(tokens), end, device=DEVICE)
        mask = torch.arange(end, device=DEVICE) <= positions.unsqueeze(1)
        x = self.wte(torch.tensor(tokens, device=DEVICE)) + self.wpe(positions)
        for block, memory in zip(self.h, cache.narrow(3, 0, end).unbind(0), strict=True):
            x = block(x, memory, mask)
        return self.wte.weight.mv(self.ln_f(x[-1]))

    @torch.inference_mode()
    def decode(self):
        cache = torch.empty(LAYERS, 2, HEADS, PROMPT + TOKENS, WIDTH // HEADS, device=DEVICE)
        logits = self(range(PROMPT), cache, PROMPT)
        for end in range(PROMPT + 1, PROMPT + TOKENS):
            logits = self([logits.argmax(0).item()], cache, end)
        return logits


def training(model, optimizer, batch):
    labels = (torch.arange(len(batch)) % 10).to(DEVICE)

    def step():
        optimizer.zero_grad()
        loss = F.cross_entropy(model(batch), labels)
        loss.backward()
        optimizer.step()
        return loss

    return checked(step)


def mlp():
    layers = nn.Linear(64, 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU()
    return seeded(nn.Sequential(*layers, nn.Linear(128, 10)))


def vae(batch, pixels, hidden, latent):
    """The check is the first layer's gradient, which depends on both terms of the loss."""
    encoder, decoder = (
        seeded(nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs)))
        for inputs, outputs in [(pixels, 2 * latent), (latent, pixels)]
    )
    fused = "fused" in sys.argv or None
    adamw = torch.optim.AdamW([*encoder.parameters(), *decoder.parameters()], fused=fused)
    first_weight = encoder[0].weight
    images = (random(batch, pixels) > 0).float()
    zeros = images.new_zeros(latent)
    prior = Independent(Normal(zeros, torch.ones_like(zeros)), 1)

    def step():
        adamw.zero_grad()
        loc, log_scale = encoder(images).chunk(2, -1)
        posterior = Independent(Normal(loc, log_scale.exp()), 1)
        likelihood = Independent(Bernoulli(logits=decoder(posterior.rsample())), 1)
        (kl_divergence(posterior, prior) - likelihood.log_prob(images)).mean().backward()
        adamw.step()
        return first_weight.grad

    return checked(step)


def model_work(name):
    fused = "fused" in sys.argv or None
    match name:
        case "resnet_inference":
            model, images = seeded(ResNet18()).eval(), random(16, 3, 224, 224)
            return checked(torch.inference_mode()(lambda: model(images)))
        case "resnet_training":
            model = seeded(ResNet18())
            sgd = torch.optim.SGD(model.parameters(), 0.001, 0.9, fused=fused)
            return training(model, sgd, random(16, 3, 224, 224))
        case "mlp_training":
            model = mlp()
            adamw = torch.optim.AdamW(model.parameters(), fused=fused)
            return training(model, adamw, random(32, 64))
        case "vae_training":
            return vae(32, 64, 128, 8)
        case "vae_mnist_training":
            return vae(128, 784, 400, 20)
        case "sample_gradients":
            model, batch = mlp(), (random(256, 64), (torch.arange(256) % 10).to(DEVICE))
            parameters = {key: it.detach() for key, it in model.named_parameters()}

            def loss(parameters, x, label):
                return F.cross_entropy(torch.func.functional_call(model, parameters, x), label)

            gradients = torch.func.vmap(torch.func.grad(loss), (None, 0, 0))
            return checked(lambda: gradients(parameters, *batch)["0.weight"])
        case "jacobian":
            jacobian, x = torch.func.jacrev(mlp()), random(16, 64)
            return checked(lambda: jacobian(x))
        case "autocast_forward" | "autocast_training":
            layer, start = seeded(nn.Linear(512, 512)), random(8, 512)

            def step():
                with torch.autocast(DEVICE, torch.bfloat16):
                    x = start
                    for _ in range(50):
                        x = layer(x).tanh() + start
                if name == "autocast_training":
                    x.sum().backward()
                return x

            return checked(step)
        case "minilm_training":
            sizes = {"dropout": 0, "activation": "gelu", "batch_first": True}
            layers = [nn.TransformerEncoderLayer(384, 12, 1536, **sizes) for _ in range(6)]
            ends = nn.Flatten(), nn.Linear(128 * 384, 10)
            model = seeded(nn.Sequential(nn.Embedding(30522, 384), *layers, *ends))
            adamw = torch.optim.AdamW(model.parameters(), 1e-6, fused=fused)
            return training(model, adamw, torch.arange(1024, device=DEVICE).view(8, 128))
        case "gpt2_decoding":
            return checked(seeded(Gpt2()).decode)
    raise ValueError(f"there is no work `{name}`")


def fails(a, b):
    try:
        a + b
    except RuntimeError:
        return True
    return False


def prepare(name):
    torch.manual_seed(0)
    a, b = random(4, 4), random(4, 4)
    match name:
        case "start":
            return lambda: None, total(a)
        case "add":
            return checked(lambda: a + b)
        case "mul_scalar":
            return checked(lambda: a * 2.0)
        case "add_":
            return lambda: a.add_(b), total(a.add_(b))
        case "view":
            return checked(lambda: a.view(16))
        case "matmul":
            return checked(lambda: a @ b)
        case "cat":
            parts = [a.clone() for _ in range(16)]
            return checked(lambda: torch.cat(parts, 0))
        case "unbind":
            return checked(lambda: a.unbind(0), lambda rows: total(rows[3]))
        case "shape":
            return checked(lambda: a.shape, lambda shape: shape[1])
        case "numel":
            return checked(a.numel, float)
        case "dtype":
            return checked(lambda: a.dtype, lambda dtype: dtype == torch.float32)
        case "failure":
            misfit = random(3, 3)
            return checked(lambda: fails(a, misfit), float)
        case "from_slice":
            values = torch.randn(LARGE).numpy()
            return checked(lambda: torch.tensor(values, device=DEVICE))
        case "to_vec":
            x = random(LARGE)
            copy = (lambda: x.numpy().copy()) if DEVICE == "cpu" else (lambda: x.cpu().numpy())
            return checked(copy, lambda values: values[9])
        case "chain":
            x, y = random(LARGE), random(LARGE)
            return checked(lambda: (x * y + x).relu() * 0.5 - y)
    return model_work(name)


if __name__ == "__main__":
    serve(prepare, torch.cuda.synchronize if DEVICE == "cuda" else lambda: None)
