# RUN: rm -rf %t && env WHITTLE_CACHE=%t/cache %python %s %t
"""Causal families, exported live, against their own forward passes."""

import sys
from pathlib import Path

import numpy as np
import torch

import whittle
from support import assert_close, raises, tiny

FAMILIES = {
    "llama": {"num_key_value_heads": 2, "tie_word_embeddings": True, "dtype": torch.bfloat16},
    "qwen3": {"num_key_value_heads": 2, "head_dim": 16, "dtype": torch.float16},
    "mistral": {"num_key_value_heads": 1, "sliding_window": 7},
    "gemma2": {"num_key_value_heads": 2, "head_dim": 8, "sliding_window": 20},
    "phi3": {},
    "gpt2": {},
}
text = np.random.default_rng(0).integers(tiny.VOCABULARY, size=70).tolist()

for family, settings in FAMILIES.items():
    folder = Path(sys.argv[1], family)
    theirs = tiny.causal(family, folder, **settings)
    theirs.set_attn_implementation("eager")  # The default leaves Gemma's scores uncapped.
    ours = whittle.LanguageModel(folder, cache="f32", numerics="relaxed", threads=1)
    # A full batch and a ragged one, single steps, and a batch after those.
    pieces = [ours.read(piece, all_logits=True) for piece in (text[:45], text[45:48], text[48:])]
    assert_close(np.concatenate(pieces), theirs(torch.tensor([text])).logits[0], 1e-4, family)

MAMBA = {"mamba_d_ssm": 32, "mamba_n_heads": 4, "mamba_d_head": 8, "mamba_d_state": 8}
MASKED = {"use_sliding_window": True, "sliding_window": 80, "max_window_layers": 2}
MASKED |= {"num_key_value_heads": 2, "mlp_only_layers": [0, 1]}
REFUSED = [
    ("mamba", {}, "recurrent state"),
    ("falcon_h1", {"num_key_value_heads": 2, "mamba_chunk_size": 8, **MAMBA}, "recurrent state"),
    ("qwen2_moe", MASKED, "a window that lives only in the attention mask"),
    ("roberta", {"is_decoder": True}, "position|not causal"),
]
for family, settings, cause in REFUSED:
    tiny.causal(family, folder := Path(sys.argv[1], family), **settings)
    with raises(whittle.Error, cause):
        whittle.LanguageModel(folder)
