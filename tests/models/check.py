"""Runs the examples in the given folder, and compares them with `timm` and `transformers`.

Each example runs once before Python loads its model, so with an empty cache it is the one that
downloads.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import timm
import torch
import transformers
from PIL import Image, ImageDraw


def run(name, *args, **options):
    command = [Path(sys.argv[1], name), *map(str, args)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def check_cnn(folder):
    whole = run("cnn", "--epochs", 3, "--checkpoint", folder / "whole.pt").splitlines()
    first = run("cnn", "--epochs", 1, "--checkpoint", folder / "parts.pt").splitlines()
    rest = run("cnn", "--epochs", 3, "--checkpoint", folder / "parts.pt").splitlines()
    assert first + rest == [whole[0], "resuming after epoch 1", *whole[1:]], (first, rest, whole)
    models = [torch.load(folder / name)["model"] for name in ("whole.pt", "parts.pt")]
    torch.testing.assert_close(*models, rtol=0, atol=0)
    assert float(whole[-1].split()[-1]) > 0.9, whole
    print(f"cnn: {whole[-1]}; the same weights after a resume")


def check_resnet(folder):
    Image.new("L", (1, 1)).save(folder / "dot.png")
    assert len(run("resnet", folder / "dot.png").splitlines()) == 5
    model = timm.create_model("resnet18.a1_in1k", pretrained=True).eval()
    transform = timm.data.create_transform(**timm.data.resolve_data_config(model=model))
    for size in [(400, 300), (150, 211)]:
        image = Image.merge("RGB", [Image.linear_gradient("L").rotate(90 * k) for k in range(3)])
        image = image.resize(size)
        ImageDraw.Draw(image).ellipse((30, 40, 130, 140), "orange", "black", 3)
        image.save(folder / "image.png")

        printed = run("resnet", folder / "image.png", "--save", folder / "resnet.pt")
        saved = torch.load(folder / "resnet.pt")
        # Pillow's resizing and libtorch's may round a pixel differently, by two levels of 255.
        torch.testing.assert_close(saved["input"][0], transform(image), rtol=0, atol=2.01 / 57)
        expected = model(saved["input"])
        torch.testing.assert_close(saved["logits"], expected, rtol=0, atol=1e-4)
        classes = [int(line.split()[1]) for line in printed.splitlines()]
        assert classes == expected[0].topk(5).indices.tolist(), printed
        print(f"resnet: {size}, logits differ by {(saved['logits'] - expected).abs().max():.1e}")


def check_finetune(folder):
    for kind, count in ("ellipse", 30), ("line", 18):
        (folder / "pictures" / kind).mkdir(parents=True)
        for n in range(count):
            image = Image.new("RGB", (80 + n, 70), (200, 5 * n, 90))
            getattr(ImageDraw.Draw(image), kind)((10 + n % 7, 8, 60, 62 - n % 5), "black", width=4)
            image.save(folder / "pictures" / kind / f"{n}.{'png' if n % 2 else 'JPG'}")

    def train(name, *more):
        options = "--side", 64, "--epochs", 4, "--checkpoint", folder / name
        return run("finetune", folder / "pictures", *options, *more)

    whole = train("tuned.pt")
    assert train("resumed.pt", "--stop-after", 2) + train("resumed.pt") == whole
    assert float(whole.split()[-1]) > 0.9, whole
    tuned, resumed = (torch.load(folder / name)["model"] for name in ("tuned.pt", "resumed.pt"))
    torch.testing.assert_close(tuned, resumed, rtol=0, atol=0)
    backbone = timm.create_model("resnet18.a1_in1k", pretrained=True, num_classes=0).state_dict()
    torch.testing.assert_close({key: tuned[key] for key in backbone}, backbone, rtol=0, atol=0)
    print(f"finetune: {whole.splitlines()[-1]}; the same weights after a resume")


def check_gpt2(folder):
    assert run("gpt2", "A", "--tokens", 1).startswith("A")
    tokenizer = transformers.AutoTokenizer.from_pretrained("openai-community/gpt2")
    model = transformers.GPT2LMHeadModel.from_pretrained("openai-community/gpt2")
    for prompt in ["The lamp on the wall", "Café ☕ isn't 東京, but"]:
        printed = run("gpt2", prompt, "--tokens", 30, "--save", folder / "tokens.pt")
        inputs = tokenizer(prompt, return_tensors="pt")
        expected = model.generate(**inputs, max_new_tokens=30, do_sample=False)[0].tolist()
        assert torch.load(folder / "tokens.pt") == expected, printed
        text = tokenizer.decode(expected, skip_special_tokens=True)
        assert printed == text.rstrip("\ufffd") + "\n", (printed, text)
        print(f"gpt2: the same {len(expected)} tokens for {prompt!r}")


def check_search(folder):
    script = Path(__file__).parents[2] / "examples/src/bin/search/export.py"
    subprocess.run([sys.executable, script, folder / "minilm.pt2"], check=True)
    texts = ["A lamp lights the stairs.", "Ships leave at dawn with salt and timber.", "Bread"]
    queries = ["boats in the morning", "What is there to eat?", ""]
    (folder / "texts.txt").write_text("\n".join(texts))
    name = "sentence-transformers/all-MiniLM-L6-v2"
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModel.from_pretrained(name)
    means = [model(**tokenizer(it, return_tensors="pt"))[0].mean(1) for it in texts + queries]
    vectors = torch.nn.functional.normalize(torch.cat(means))
    cosines, best = (vectors[3:] @ vectors[:3].T).max(1)
    for flags, tolerance in ([], 2e-4), (["--int8"], 0.05):
        files = folder / "minilm.pt2", folder / "texts.txt"
        printed = run("search", *files, *flags, input="\n".join(queries) + "\n")
        found, answers = zip(*(line.split("  ") for line in printed.splitlines()), strict=True)
        assert answers[:2] == tuple(texts[n] for n in best[:2]), printed
        found = torch.tensor([float(it) for it in found])
        torch.testing.assert_close(found, cosines, rtol=0, atol=tolerance)
        print(f"search {flags}: cosines differ by {(found - cosines).abs().max():.1e}")


def check_chat(folder):
    script = Path(__file__).parents[2] / "examples/src/bin/chat/export.py"
    subprocess.run([sys.executable, script, folder / "smollm2.pt2"], check=True)
    conversations = {
        folder / "ada.txt": ["My name is Ada. What is the capital of France?", "What is my name?"],
        folder / "ben.txt": ["I am Ben, and I like ships ⛵.", "What is 2 + 2?", "What do I like?"],
    }
    for file, lines in conversations.items():
        file.write_text("\n".join(lines))
    print(run("chat", folder / "smollm2.pt2", *conversations, "--save", folder / "chat.pt"))
    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    for lines, found in zip(conversations.values(), torch.load(folder / "chat.pt"), strict=True):
        messages = [{"role": "system", "content": "You answer in one short sentence."}]
        for line in lines:
            messages.append({"role": "user", "content": line})
            inputs = tokenizer.apply_chat_template(
                messages, add_generation_prompt=True, return_tensors="pt"
            )
            expected = model.generate(**inputs, max_new_tokens=60, do_sample=False)[0].tolist()
            assert found[: len(expected)] == expected, (found, expected)
            answer = expected[inputs["input_ids"].shape[1] :]
            text = tokenizer.decode(answer, skip_special_tokens=True)
            messages.append({"role": "assistant", "content": text})
        print(f"chat: the same {len(expected)} tokens in {len(lines)} turns")


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    with tempfile.TemporaryDirectory() as scratch, torch.no_grad():
        checks = [check_cnn, check_resnet, check_finetune, check_gpt2, check_search]
        for check in checks + [check_chat] * ("SCONCE_TEST_CHAT" in os.environ):
            check(Path(scratch))
