# RUN: rm -rf %t && mkdir %t && cd %t && %python %s
"""A bad value is refused with its cause and exit status 1, and wrong usage with status 2."""

import random
import struct
import subprocess
from pathlib import Path

import numpy as np


def attempt(type_, *options):
    program = f"func.func @main(%a: memref<{type_}>) {{ return }}"
    command = ["whittle", "run", "-", "--script=reference", *options]
    return subprocess.run(command, input=program, capture_output=True, text=True, errors="replace")


def refused(type_, options, message, status=1):
    done = attempt(type_, *options)
    assert done.returncode == status and message in done.stderr, (options, done)


def npy(array):
    np.save("array.npy", array)
    return Path("array.npy").read_bytes()


def safetensors(index, data=b""):
    return struct.pack("<Q", len(index)) + index.encode() + data


for type_, value, message in [
    ("2xf32", "1 2", "write @FILE.npy or 2xf32=ELEMENTS"),
    ("2xf32", "3xf32=1", "expected 2xf32, not 3xf32"),
    ("2xf32", "2xi32=1", "expected 2xf32, not 2xi32"),
    ("?xf32", "?xf32=1", "needs a number for each size"),
    ("?xf32", "99999999999999999999xf32=1", "is not a shape and a type"),
    ("?x?xf32", "4000000000x4000000000xf32=1", "not a size that memory can hold"),
    ("?xf32", "1000000000000000xf32=1", "cannot allocate"),
    ("2xf32", "2xf32=1 2 3", "takes 2 values, or one for all, not 3"),
    ("2xf32", "2xf32=", "not 0"),
    ("2xf32", "2xf32=1 1e", "'1e' is not a number"),
    ("2xi4", "2xi4=16", "16 does not fit i4"),
    ("2xi4", "2xi4=-9", "-9 does not fit i4"),
    ("2xi4", "2xi4=1.5", "'1.5' is not an integer"),
    ("2xf32", "@missing.npy", "cannot read 'missing.npy'"),
    ("2xf32", "@.", "cannot read '.'"),
]:
    refused(type_, ["--input", value], message)

good = npy(np.float32([1, 2]))
entry = '{"dtype":"F32","shape":[2],"data_offsets":[0,8]}'
for type_, value, contents, message in [
    ("2xf32", "@x.npy", b"", "the file is empty"),
    ("2xf32", "@x.npy", b"1.0, 2.0\n", "not a .npy file"),
    ("2xf32", "@x.npy", b"PK\3\4", "such as .npz"),
    ("2xf32", "@x.npy", good[:40], "header is cut short"),
    ("2xf32", "@x.npy", good[:-1], "the data is cut short"),
    ("2xf32", "@x.npy", good + good, "the data is too long"),
    ("2xf32", "@x.npy", good.replace(b"(2,), ", b"(-2,),"), "impossible"),
    ("2xf32", "@x.npy", npy(np.float32([[1, 2]])), "shape (1, 2) does not have the shape of 2xf32"),
    ("2xf32", "@x.npy", npy(np.int32([1, 2])), "holds int32, but f32"),
    ("2xf16", "@x.npy", npy(np.uint16([1, 2])), "holds uint16, but f16"),
    ("2xbf16", "@x.npy", npy(np.uint8([1, 2])), "holds uint8, but bf16"),
    ("2xi32", "@x.npy", good, "holds float32, but i32"),
    ("2xf32", "@x.npy", npy(np.complex64([1, 2])), "holds complex64, but f32"),
    ("2xf32", "@x.npy", npy(np.array([None, 1])), "holds '|O', but f32"),
    ("2xf32", "@x.npy", npy(np.zeros(2, "f4,f4")), "holds records"),
    ("2xi8", "@x.npy", npy(np.int16([1, 256])), "value 256 at [1] does not fit i8"),
    ("2xi4", "@x.npy", npy(np.int8([-9, 0])), "value -9 at [0] does not fit i4"),
    ("2xf4E2M1FN", "@x.npy", npy(np.uint8([1, 16])), "0x10 at [1] does not fit f4E2M1FN"),
    ("2xf32", "2xf32=@x.bin", b"1234", "has 4 bytes, but 2xf32 takes 8"),
    ("2xi1", "2xi1=@x.bin", b"\1\2", "0x2 at [1] do not fit i1"),
    ("2xf32", "@x.safetensors", good, "not a .safetensors file"),
    ("2xf32", "@x.safetensors", safetensors("{" + '"a":[' * 99999), "nests more than"),
    ("2xf32", "@x.safetensors", safetensors('{"w":{}}'), "missing value at tensor.dtype"),
    ("2xf32", "@x.safetensors", safetensors(f'{{"w":{entry}}}', b"1234"), "data is cut short"),
    ("2xf32", "@x.safetensors", safetensors(f'{{"a":{entry},"b":{entry}}}'), "add a name"),
    ("2xf32", "@x.safetensors:bais", safetensors(f'{{"bias":{entry}}}'), "did you mean 'bias'"),
]:
    Path(value.split("@")[1].split(":")[0]).write_bytes(contents)
    refused(type_, ["--input", value], message)

given = ["--input", "f32=1"]
refused("f32", [], "takes 1 argument (f32), but got 0 --input")
refused("f32", given * 2, "but got 2 --input")
refused("f32", [*given, "--expect=f32=1", "--expect=f32=1"], "gives 1 result, but got 2 --expect")
refused("f32", [*given, "--output=@no/folder.npy"], "cannot write 'no/folder.npy'")
refused("f32", [*given, "--output=out.npy"], "write @PATH", status=2)
refused("f32", [*given, "--output=@a.npy", "--output=@a.npy"], "two outputs", status=2)
refused("f32", [*given, "--tolerance=-1"], "--tolerance", status=2)

# No damage to a header is a crash.
rng = random.Random(0)
for name, whole in [("x.npy", good), ("x.safetensors", safetensors(f'{{"w":{entry}}}', bytes(8)))]:
    for _ in range(10):
        damaged = bytearray(whole)
        damaged[rng.randrange(60)] = rng.randrange(256)
        Path(name).write_bytes(damaged)
        done = attempt("2xf32", "--input", f"@{name}")
        assert done.returncode in (0, 1) and "internal" not in done.stderr, (damaged, done)
