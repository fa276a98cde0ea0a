# RUN: rm -rf %t && mkdir -p %t && cd %t && env WHITTLE_CACHE=%t/cache %python %s
"""Checkpoints that are already quantized, against PyTorch with their exact values."""

import json
import struct
from pathlib import Path

import gguf
import numpy as np
import torch
from safetensors.torch import save_file

import whittle
from support import assert_close, raises, tiny
from whittle import checkpoint
from whittle.stored import Decoding

random = np.random.default_rng(0)
text = random.integers(tiny.VOCABULARY, size=36).tolist()
EXACT = {"cache": "f32", "numerics": "relaxed", "threads": 1}


def words(numbers, bits):
    """Packs each row into i32s, lowest bits first."""
    stream = numbers[..., None] >> np.arange(bits) & 1
    packed = np.packbits(stream.reshape(len(numbers), -1), axis=1, bitorder="little")
    return np.ascontiguousarray(packed).view("<i4")


def gptq(bits, codes, zeros, scales, groups, less=1):
    packed = {"qweight": words(codes, bits).T, "qzeros": words(zeros.T - less, bits)}
    return packed | {"scales": scales.T, "g_idx": groups.astype("i4"), "bias": 0 * scales[:, 0]}


def awq(bits, codes, zeros, scales, groups):
    order = np.arange(len(codes)).reshape(-1, 8)[:, [0, 2, 4, 6, 1, 3, 5, 7]].reshape(-1)
    return {
        "qweight": words(codes[order].T, 4),
        "qzeros": words(zeros[order].T, 4),
        "scales": scales.T,
    }


def compressed(bits, codes, zeros, scales, groups):
    packed = {"weight_packed": words(codes, bits), "weight_zero_point": words(zeros.T, bits).T}
    return packed | {"weight_scale": scales, "weight_shape": np.array(codes.shape)}


def bytewise(bits, codes, zeros, scales, groups):
    zeros[:] = 128
    return {"weight": (codes - 128).astype("i1"), "weight_scale": scales}


def write_folder(name, pack, bits, size, settings):
    """Returns the model with the values that the folder stands for."""
    model = tiny.causal("llama", folder := Path(name), num_hidden_layers=1, intermediate_size=96)
    tensors = dict(model.state_dict())
    for key in [key for key in tensors if "proj" in key]:
        rows, columns = (weight := tensors.pop(key)).shape
        groups = np.arange(columns) // size
        groups = random.permutation(groups) if settings.get("desc_act") else groups
        codes = random.integers(1 << bits, size=(rows, columns))
        zeros = random.integers(1, 1 << bits, size=(rows, groups.max() + 1))
        scales = (random.uniform(0.2, 0.6, zeros.shape) / (1 << bits)).astype("f2")
        for part, array in pack(bits, codes, zeros, scales, groups).items():
            tensors[key.replace("weight", part)] = torch.from_numpy(array.copy())
        weight.copy_(torch.from_numpy((codes - zeros[:, groups]) * scales[:, groups].astype("f4")))
    save_file(tensors, folder / "model.safetensors")
    config = json.loads((folder / "config.json").read_text())
    config["quantization_config"] = {"bits": bits, "group_size": size} | settings
    (folder / "config.json").write_text(json.dumps(config))
    return model


def schemes(format_, bits, type_="int"):
    groups = {"all": {"weights": {"type": type_, "num_bits": bits, "group_size": 32}}}
    return {"quant_method": "compressed-tensors", "format": format_, "config_groups": groups}


def check(theirs, name, compiled, **options):
    expected = theirs(torch.tensor([text])).logits[0]
    if compiled:
        ours = whittle.LanguageModel(name, **EXACT | options)
        logits = np.concatenate(
            [ours.read(piece, all_logits=True) for piece in (text[:33], text[33:])]
        )
    else:  # Every export is compared with this, which is far quicker.
        ours, stand_ins = checkpoint.load(Path(name))
        with Decoding(stand_ins):
            logits = checkpoint.own_logits(ours, torch.tensor(text))
    assert_close(logits, expected, 1e-4, name)
    return ours


GPTQ, SECOND = {"quant_method": "gptq"}, {"checkpoint_format": "gptq_v2"}
for name, *details in (
    ("act_order", gptq, 4, 32, GPTQ | {"desc_act": True}),
    ("three_bits", gptq, 3, 64, GPTQ),
    ("second", lambda *parts: gptq(*parts, less=0), 2, 16, GPTQ | SECOND),
    ("awq", awq, 4, 32, {"quant_method": "awq", "version": "GEMM"}),
    ("compressed", compressed, 4, 32, schemes("pack-quantized", 4)),
    ("bytewise", bytewise, 8, 96, schemes("int-quantized", 8)),
):
    check(write_folder(name, *details), name, compiled=name in ("act_order", "bytewise"))

write_folder("gemv", awq, 4, 32, {"quant_method": "awq", "version": "gemv"})
write_folder("floats", bytewise, 8, 96, schemes("naive-quantized", 8, "float"))
write_folder("lying", awq, 4, 32, {"quant_method": "awq", "group_size": 8})
for name, message in (
    ("gemv", "'gemv' are not"),
    ("floats", "float weights"),
    ("lying", "do not fit"),
):
    with raises(whittle.Error, message):
        whittle.LanguageModel(name)
with raises(whittle.Error, "already quantized"):
    whittle.LanguageModel("awq", quantize="q4")

# GGUF. The package cannot quantize to most types, so those get random bytes with small units.
Type = gguf.GGMLQuantizationType
TYPES = {"embed": Type.Q8_0, "q_proj": Type.Q4_0, "k_proj": Type.F16, "down": Type.Q4_K}
theirs = tiny.causal(
    "llama",
    Path("plain"),
    num_hidden_layers=1,
    num_key_value_heads=2,
    intermediate_size=256,
    tie_word_embeddings=True,
    rope_parameters={"rope_type": "linear", "factor": 2.0, "rope_theta": 500.0},
)


def write_gguf(path, architecture="llama", types=TYPES):
    writer = gguf.GGUFWriter(path, architecture)
    writer.add_block_count(1)
    writer.add_context_length(96)
    writer.add_embedding_length(32)
    writer.add_feed_forward_length(256)
    writer.add_head_count(4)
    writer.add_head_count_kv(2)
    writer.add_layer_norm_rms_eps(1e-6)
    writer.add_rope_freq_base(500)
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(["<pad>", "<s>", "</s>", "ab", *map(chr, range(63, 123))])
    writer.add_token_types([3] * 3 + [1] * 61)
    writer.add_token_merges(["a b"])
    writer.add_bos_token_id(1)
    writer.add_eos_token_id(2)
    writer.add_add_bos_token(True)
    writer.add_tensor("rope_freqs.weight", np.full(4, 2, "f4"))
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, 1)
    for name, weight in theirs.named_parameters():
        type_ = next((types[part] for part in types if part in name), Type.F32)
        if type_ in (Type.Q4_K, Type.TQ2_0):
            rows = random.integers(256, size=(32, gguf.GGML_QUANT_SIZES[type_][1]), dtype="u1")
            rows[:, :4] = np.float16([0.0005, 0.004]).view("u1")
        else:
            rows = gguf.quantize(weight.numpy(), type_)
        weight.copy_(torch.from_numpy(gguf.dequantize(rows, type_)))
        if "q_proj" in name or "k_proj" in name:
            rows = rows.reshape(-1, 2, 4, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)
        writer.add_tensor(names.get_name(name, [".weight"]), rows, raw_dtype=type_)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


write_gguf("model.gguf")
model = check(theirs, "model.gguf", compiled=True)
assert model.weight_bytes < Path("model.gguf").stat().st_size
assert model.tokenizer.encode("ab?</s>") == [1, 3, 4, 2] and model.end_tokens == [2]

whole = Path("model.gguf").read_bytes()
Path("cut.gguf").write_bytes(whole[:-64])
Path("lying.gguf").write_bytes(whole[:8] + struct.pack("<Q", 1 << 60) + whole[16:])
write_gguf("ternary.gguf", types={"down": Type.TQ2_0})
write_gguf("other.gguf", "mamba")
for name, message in (
    ("cut", "cut short or damaged"),
    ("lying", "cut short or damaged"),
    ("ternary", "'blk.0.ffn_down.weight' has the unsupported type TQ2_0"),
    ("other", "architecture 'mamba' is not supported"),
    ("absent", "No such file"),
):
    with raises(whittle.Error, message):
        whittle.LanguageModel(f"{name}.gguf")
