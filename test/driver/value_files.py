# RUN: rm -rf %t && mkdir %t && cd %t && %python %s
"""Reads and writes .npy and .safetensors files, in the many forms that users have them."""

import json
import struct
from pathlib import Path

import ml_dtypes
import numpy as np

from support import whittle
from support.tool import WhittleError

rng = np.random.default_rng(0)


def echo(types, inputs, outputs):
    arguments = ", ".join(f"%a{n}: memref<{type_}>" for n, type_ in enumerate(types))
    options = [f"--input=@{path}" for path in inputs] + [f"--output=@{path}" for path in outputs]
    whittle("run", "-", *options, stdin=f"func.func @main({arguments}) {{ return }}")


cube = rng.standard_normal((2, 3, 4)).astype(np.float32)
brain = cube.astype(ml_dtypes.bfloat16)
e5m2 = cube.astype(ml_dtypes.float8_e5m2)
e2m3 = cube.astype(ml_dtypes.float6_e2m3fn)
codes = rng.integers(-8, 16, 37)
# The argument's type, the array given, and the array that is saved.
CASES = [
    ("2x3x4xf32", cube, cube),
    ("?x3x?xf32", np.asfortranarray(cube), cube),
    ("2x3x4xf32", cube.astype(">f4"), cube),
    ("2x3x4xf32", np.asfortranarray(cube.astype(">f8")), cube),
    ("2x3x4xf16", cube, cube.astype(np.float16)),
    ("2x3x4xf64", cube.astype(np.float16), cube.astype(np.float16).astype(np.float64)),
    ("2x3x4xbf16", cube, brain.view(np.uint16)),
    ("2x3x4xbf16", brain, brain.view(np.uint16)),
    ("2x3x4xbf16", brain.view(np.uint16).astype(">u2"), brain.view(np.uint16)),
    ("2x3x4xbf16", brain.byteswap().view(brain.dtype.newbyteorder(">")), brain.view(np.uint16)),
    ("2x3x4xf8E5M2", e5m2, e5m2.view(np.uint8)),
    ("2x3x4xf6E2M3FN", e2m3, e2m3.view(np.uint8)),
    ("2xtf32", np.float32([1.5, -2]), np.float32([1.5, -2]).view(np.uint32)),
    ("2xtf32", np.uint32([0x3FC00000, 0x2000]), np.uint32([0x3FC00000, 0x2000])),
    ("37xi4", codes, (codes & 15).astype(np.uint8)),
    ("3xi4", np.array([-8, -1, 7], ml_dtypes.int4), np.uint8([8, 15, 7])),
    ("3xi4", np.int8([-8, -1, 7]).view("V1"), np.uint8([8, 15, 7])),
    ("2xui4", np.array([15, 1], ml_dtypes.uint4), np.uint8([15, 1])),
    ("2xi2", np.array([-2, 1], ml_dtypes.int2), np.uint8([2, 1])),
    ("2xi2", np.array([3, 1], ml_dtypes.uint2), np.uint8([3, 1])),
    ("37xi5", codes.astype(">i2"), (codes & 31).astype(np.uint8)),
    ("37xi12", codes, (codes & 4095).astype(np.uint16)),
    ("37xi1", codes > 3, codes > 3),
    ("2xi8", np.uint8([255, 1]), np.int8([-1, 1])),
    ("2xui16", np.int64([65535, 1]), np.uint16([65535, 1])),
    ("2xi64", np.uint64([2**64 - 1, 1]), np.int64([-1, 1])),
    ("index", np.int8(-3), np.int64(-3)),
    ("0x3xf32", np.zeros((0, 3)), np.zeros((0, 3), np.float32)),
]
types = [type_ for type_, _, _ in CASES]
numbers = range(len(CASES))
for n, (_, given, _) in enumerate(CASES):
    with open(f"in{n}.npy", "wb") as file:
        np.lib.format.write_array(file, np.asarray(given), version=(1 + n % 3, 0))


def check_saved():
    for n, (type_, _, saved) in enumerate(CASES):
        got = np.load(f"out{n}.npy")
        assert (got.dtype, got.shape) == (saved.dtype, saved.shape), (type_, got.dtype, got.shape)
        assert np.array_equal(got, saved), (n, type_)
        Path(f"out{n}.npy").unlink()


inputs, outputs = [f"in{n}.npy" for n in numbers], [f"out{n}.npy" for n in numbers]
echo(types, inputs, outputs)
check_saved()

# Every type survives a .safetensors file, which is laid out as the format says.
entries = [f"all.safetensors:layer.{n}" for n in numbers]
echo(types, inputs, entries)
echo(types, entries, outputs)
check_saved()
contents = Path("all.safetensors").read_bytes()
[length] = struct.unpack_from("<Q", contents)
index, data = json.loads(contents[8 : 8 + length]), contents[8 + length :]
ranges = sorted(entry["data_offsets"] for entry in index.values())
assert [0] + [end for _, end in ranges] == [begin for begin, _ in ranges] + [len(data)]
for n, dtype, array in [(0, "F32", cube), (6, "BF16", brain), (10, "F8_E5M2", e5m2)]:
    entry = index[f"layer.{n}"]
    assert (entry["dtype"], entry["shape"]) == (dtype, [2, 3, 4])
    assert data[slice(*entry["data_offsets"])] == array.tobytes()

# Another program's file, with metadata and one tensor, needs no name, and its floats convert.
e4m3 = cube.astype(ml_dtypes.float8_e4m3fn)
entry = {"dtype": "F8_E4M3", "shape": [2, 3, 4], "data_offsets": [0, 24]}
header = json.dumps({"__metadata__": {"format": "pt"}, "w": entry}).encode()
Path("one.safetensors").write_bytes(struct.pack("<Q", len(header)) + header + e4m3.tobytes())
echo(["2x3x4xf32"], ["one.safetensors"], ["wide.npy"])
assert np.array_equal(np.load("wide.npy"), e4m3.astype(np.float32))

# Saving into that file adds to it, and loses nothing.
echo(["2x3x4xf32"], ["one.safetensors"], ["one.safetensors:wide"])
echo(["2x3x4xf32"] * 2, ["one.safetensors:w", "one.safetensors:wide"], ["a.npy", "b.npy"])
assert np.array_equal(np.load("a.npy"), np.load("wide.npy"))
assert np.array_equal(np.load("b.npy"), np.load("wide.npy"))
assert b'"__metadata__":{"format":"pt"}' in Path("one.safetensors").read_bytes()

# It keeps its mode too, and a type that whittle does not know stays aligned.
pair = {"dtype": "C64", "shape": [1], "data_offsets": [0, 8]}
header = json.dumps({"pair": pair}).encode()
private = Path("private.safetensors")
private.write_bytes(struct.pack("<Q", len(header)) + header + bytes(range(8)))
private.chmod(0o600)
np.save("odd.npy", np.int8([1, 2, 3]))
echo(["3xi8"], ["odd.npy"], ["private.safetensors:odd"])
assert private.stat().st_mode & 0o777 == 0o600
assert private.read_bytes().index(bytes(range(8))) % 8 == 0

# The index of a sharded checkpoint leads to the shard beside it.
Path("model").mkdir()
Path("one.safetensors").rename("model/part-2.safetensors")
shards = {"other": "part-1.safetensors", "w": "part-2.safetensors"}
Path("model/model.safetensors.index.json").write_text(json.dumps({"weight_map": shards}))
echo(["2x3x4xf32"], ["model/model.safetensors.index.json:w"], ["c.npy"])
assert np.array_equal(np.load("c.npy"), np.load("wide.npy"))
for name, output, message in [
    ("other", "c.npy", "cannot read 'model/part-1.safetensors'"),
    ("othr", "c.npy", "did you mean 'other'"),
    ("w", "index.json:w", "cannot add to the index"),
]:
    with np.testing.assert_raises_regex(WhittleError, message):
        echo(["2x3x4xf32"], [f"model/model.safetensors.index.json:{name}"], [output])
