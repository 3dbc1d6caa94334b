"""SmolLM2 in llama.cpp: `serving_llama.py FOLDER (float32 | bf16 | int8)`. `serving.rs` says what the works are."""

import os
import sys

import llama_cpp as llama
import numpy
from protocol import serve

PROMPT = [100 + 37 * n for n in range(128)]

quiet = llama.llama_log_callback(lambda *_: None)
llama.llama_log_set(quiet, None)
llama.llama_backend_init()
file = f"{sys.argv[1]}/smollm2-{sys.argv[2]}.gguf".encode()
model = llama.llama_model_load_from_file(file, llama.llama_model_default_params())
settings = llama.llama_context_default_params()
settings.n_ctx = 1024
settings.n_threads = settings.n_threads_batch = int(os.environ["OMP_NUM_THREADS"])
vocabulary = llama.llama_vocab_n_tokens(llama.llama_model_get_vocab(model))


def decoding(context, tokens, first):
    """A step that gives the logits of all these tokens, which start at the position `first`."""
    batch = llama.llama_batch_init(len(tokens), 0, 1)
    batch.n_tokens = len(tokens)
    for n, token in enumerate(tokens):
        batch.token[n], batch.pos[n], batch.logits[n] = token, first + n, True
        batch.n_seq_id[n], batch.seq_id[n][0] = 1, 0

    def step():
        llama.llama_memory_seq_rm(llama.llama_get_memory(context), 0, first, -1)
        assert llama.llama_decode(context, batch) == 0
        return numpy.ctypeslib.as_array(llama.llama_get_logits(context), [len(tokens), vocabulary])

    return step


def prepare(work):
    context = llama.llama_init_from_model(model, settings)
    step = decoding(context, PROMPT, 0)
    if work == "smollm2_token":
        step()
        step = decoding(context, PROMPT[:1], len(PROMPT))
    return step, numpy.abs(step()).mean()


serve(prepare)
