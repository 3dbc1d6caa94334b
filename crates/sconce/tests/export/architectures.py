"""Published architectures with small random weights, each called at other sizes than its example's."""

import timm
import torch
import torchvision
import transformers as hf
from saving import Keywords, Lambda, save
from torch import nn, randn
from torch.export import Dim

hf.logging.set_verbosity_error()
torch.manual_seed(0)
AUTO = Dim.AUTO
BATCH, TOKENS, PICTURES = {0: AUTO}, {0: AUTO, 1: AUTO}, {0: AUTO, 2: AUTO, 3: AUTO}
SMALL = {
    "hidden_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "intermediate_size": 96,
}
TEXT = SMALL | {"vocab_size": 99, "bos_token_id": 1, "eos_token_id": 2, "pad_token_id": 0}
LAYERS = {
    "d_model": 64,
    "encoder_layers": 1,
    "decoder_layers": 1,
    "encoder_ffn_dim": 96,
    "decoder_ffn_dim": 96,
}
LAYERS |= {"encoder_attention_heads": 4, "decoder_attention_heads": 4}


def tokens(*shape):
    return torch.randint(3, 99, shape)


def masked(rows, length):
    mask = torch.ones(rows, length, dtype=torch.int64)
    mask[0, -2:] = 0
    return (Keywords(input_ids=tokens(rows, length), attention_mask=mask),)


def encoder(name, model, **options):
    shapes = {"input_ids": TOKENS, "attention_mask": TOKENS}
    save(name, model, masked(2, 7), shapes, [masked(3, 12), masked(1, 5)], **options)


encoder("bert", hf.BertModel(hf.BertConfig(**TEXT)), decomposed=True)
encoder("roberta", hf.RobertaForMaskedLM(hf.RobertaConfig(**TEXT)))
encoder("clip", hf.CLIPTextModel(hf.CLIPTextConfig(**TEXT)))


def step(self, ids, past):
    result = self.model(input_ids=ids, past_key_values=hf.DynamicCache(past), use_cache=True)
    return result.logits, [(layer.keys, layer.values) for layer in result.past_key_values.layers]


def decoder(name, model, heads):
    def call(rows, new, old):
        return tokens(rows, new), [
            (randn(rows, heads, old, 16), randn(rows, heads, old, 16)) for _ in "ab"
        ]

    shapes = [TOKENS, [({0: AUTO, 2: AUTO},) * 2] * 2]
    save(name, Lambda(step, model=model), call(2, 3, 5), shapes, [call(3, 4, 9), call(1, 1, 6)])


decoder("gpt2", hf.GPT2LMHeadModel(hf.GPT2Config(n_embd=64, n_layer=2, n_head=4, vocab_size=99)), 4)
decoder("llama", hf.LlamaForCausalLM(hf.LlamaConfig(**TEXT, num_key_value_heads=2)), 2)


llama = hf.LlamaForCausalLM(hf.LlamaConfig(**TEXT, num_key_value_heads=2))
cache = {"batch_size": 1, "max_cache_len": 12}
llama.generation_config = hf.GenerationConfig(
    use_cache=True, cache_implementation="static", cache_config=cache
)
example, *calls = (
    (Keywords(input_ids=tokens(1, len(at)), cache_position=torch.tensor(at)),)
    for at in ([0, 1], [0, 1, 2], [3], [4])
)
shapes = {"input_ids": {1: AUTO}, "cache_position": BATCH}
save("static-cache", hf.TorchExportableModuleWithStaticCache(llama), example, shapes, calls)


def seq2seq(self, source, target):
    return self.model(source, decoder_input_ids=target, use_cache=False).logits


t5 = hf.T5ForConditionalGeneration(
    hf.T5Config(vocab_size=99, d_model=64, d_kv=16, d_ff=96, num_layers=1, num_heads=4)
)
calls = [(tokens(3, 11), tokens(3, 6))]
save("t5", Lambda(seq2seq, model=t5), (tokens(2, 7), tokens(2, 4)), [TOKENS, TOKENS], calls)

special = {"pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2, "decoder_start_token_id": 1}
config = hf.WhisperConfig(
    vocab_size=99, num_mel_bins=8, max_source_positions=20, **LAYERS, **special
)
whisper = Lambda(seq2seq, model=hf.WhisperForConditionalGeneration(config))
calls = [(randn(3, 8, 40), tokens(3, 9))]
save("whisper", whisper, (randn(2, 8, 40), tokens(2, 4)), [BATCH, TOKENS], calls)

config = hf.Wav2Vec2Config(**TEXT, conv_dim=(16, 16), conv_stride=(5, 2), conv_kernel=(10, 3))
save("wav2vec2", hf.Wav2Vec2ForCTC(config), (randn(2, 400),), [TOKENS], [(randn(3, 731),)])


def vision(name, model, size=None, **options):
    for layer in model.modules():
        if isinstance(layer, nn.BatchNorm2d):
            for tensor in (layer.weight, layer.running_var):
                tensor.data.uniform_(0.7, 1.3)
            layer.running_mean.normal_(0, 0.1)
    example, other = [(size, size)] * 2 if size else [(96, 128), (128, 160)]
    calls = [(randn(3, 3, *other),), (randn(1, 3, *other),)]
    save(name, model, (randn(2, 3, *example),), [BATCH if size else PICTURES], calls, **options)


vision("vit", hf.ViTModel(hf.ViTConfig(**SMALL, image_size=32, patch_size=8)), 32)
config = hf.YolosConfig(**SMALL, image_size=[32, 32], patch_size=8, num_detection_tokens=5)
vision("yolos", hf.YolosForObjectDetection(config), 48)
vision("resnet", timm.create_model("test_resnet"), decomposed=True)
vision("efficientnet", timm.create_model("test_efficientnet"))
vision("convnext", timm.create_model("test_convnext"))
options = {"img_size": 32, "embed_dim": 16, "depths": (2, 1), "num_heads": (2, 4), "window_size": 4}
vision("swin", timm.models.SwinTransformer(**options, num_classes=7), 32)
vision("shufflenet", torchvision.models.ShuffleNetV2([2, 1, 1], [8, 16, 32, 64, 64], 7))
vision("squeezenet", torchvision.models.squeezenet1_1(num_classes=7), 64)


def recurrent(self, x):
    y, state = self.lstm(x)
    return self.gru(y), state


layers = {
    "lstm": nn.LSTM(5, 8, 2, batch_first=True, bidirectional=True),
    "gru": nn.GRU(16, 4, batch_first=True),
}
save("recurrent", Lambda(recurrent, **layers), (randn(2, 6, 5),), [BATCH], [(randn(4, 6, 5),)])
