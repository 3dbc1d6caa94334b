"""Saves SmolLM2 in the given folder: as the example `chat` exports it, and for llama.cpp in three precisions."""

import runpy
import sys
from pathlib import Path

import gguf
import numpy
from served_models import story

FOLDER = Path(sys.argv[1])
KINDS = gguf.GGMLQuantizationType

sys.argv[1] = str(FOLDER / "smollm2.pt2")
model = runpy.run_path("examples/src/bin/chat/export.py")["model"]
numpy.savez(FOLDER / "smollm2_story.npz", story(model.name_or_path).numpy())
config, weights = model.config, model.state_dict()
del weights["lm_head.weight"]
names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)

for precision, kind in ("float32", KINDS.F32), ("bf16", KINDS.BF16), ("int8", KINDS.Q8_0):
    file = gguf.GGUFWriter(FOLDER / f"smollm2-{precision}.gguf", "llama")
    file.add_context_length(config.max_position_embeddings)
    file.add_embedding_length(config.hidden_size)
    file.add_feed_forward_length(config.intermediate_size)
    file.add_block_count(config.num_hidden_layers)
    file.add_head_count(config.num_attention_heads)
    file.add_head_count_kv(config.num_key_value_heads)
    file.add_layer_norm_rms_eps(config.rms_norm_eps)
    file.add_rope_freq_base(config.rope_parameters["rope_theta"])
    file.add_vocab_size(config.vocab_size)
    file.add_tokenizer_model("none")
    for key, weight in weights.items():
        # llama.cpp rotates neighbouring features, and transformers the two halves of a head.
        if "q_proj" in key or "k_proj" in key:
            halves = weight.unflatten(0, (-1, 2, config.head_dim // 2))
            weight = halves.transpose(1, 2).flatten(0, 2)
        stored = kind if weight.dim() == 2 else KINDS.F32
        name = names.get_name(key, try_suffixes=[".weight"])
        file.add_tensor(name, gguf.quantize(weight.numpy(), stored), raw_dtype=stored)
    file.write_header_to_file()
    file.write_kv_data_to_file()
    file.write_tensors_to_file()
    file.close()
