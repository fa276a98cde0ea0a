# RUN: rm -rf %t && env WHITTLE_CACHE=%t %python %s
"""Other families, exported live, against PyTorch on inputs that the export has not seen."""

import torch
import transformers
from torch.export import Dim

import whittle
from support import assert_close, tiny

torch.manual_seed(0)
SIZES = tiny.SIZES | {"num_hidden_layers": 1}


def tokens(*shape):
    return torch.randint(tiny.VOCABULARY, shape)


def check(model, example, *others, dynamic_shapes=None):
    compiled = whittle.compile(tiny.shaken(model), example, dynamic_shapes, threads=1)
    for inputs in others:
        ours, theirs = compiled(**inputs), model(**inputs)
        assert type(ours) is type(theirs) and ours.keys() == theirs.keys()
        for name in theirs:
            assert_close(ours[name], theirs[name], 1e-4, f"{type(model).__name__}, {name}")
    return compiled


def sentences(batch, length):
    mask = torch.arange(length) < torch.randint(1, length + 1, (batch, 1))
    return {"input_ids": tokens(batch, length), "attention_mask": mask.long()}


both = {0: Dim.DYNAMIC, 1: Dim.DYNAMIC}
bert = check(
    transformers.BertModel(transformers.BertConfig(**SIZES)),
    sentences(3, 5),
    *(sentences(*shape) for shape in ((1, 1), (1, 12), (4, 1), (5, 37))),
    dynamic_shapes={"input_ids": both, "attention_mask": both},
)
assert bert(**sentences(0, 9)).last_hidden_state.shape == (0, 9, 32)


def check_on_noise(model, name, *shape):
    check(model, {name: torch.randn(shape)}, {name: torch.randn(shape)})


vit = transformers.ViTConfig(image_size=16, patch_size=4, **SIZES)
check_on_noise(transformers.ViTModel(vit), "pixel_values", 2, 3, 16, 16)

resnet = transformers.ResNetConfig(embedding_size=8, hidden_sizes=[8, 16], depths=[1, 1])
check_on_noise(transformers.ResNetModel(resnet), "pixel_values", 1, 3, 32, 32)

whisper = transformers.WhisperConfig(
    d_model=32,
    encoder_layers=1,
    encoder_attention_heads=2,
    encoder_ffn_dim=64,
    num_mel_bins=8,
    max_source_positions=10,
)
encoder = transformers.models.whisper.modeling_whisper.WhisperEncoder(whisper)
check_on_noise(encoder, "input_features", 1, 8, 20)

t5 = transformers.T5Config(
    vocab_size=tiny.VOCABULARY, d_model=32, d_kv=8, d_ff=64, num_layers=1, num_heads=4
)
pairs = [sentences(2, 9) | {"decoder_input_ids": tokens(2, 4), "use_cache": False} for _ in "ab"]
check(transformers.T5ForConditionalGeneration(t5), *pairs)
