# RUN: %python %s
"""Joined fields, a ragged slice of padded rows and E2M3 codes take dot products, and match NumPy."""

import json

import ml_dtypes
import numpy as np

from support import ROOT, Library, assert_close, whittle

TEXT = (ROOT / "rewrites/quantized/examples/joins.mlir").read_text()
rng = np.random.default_rng(1)
bytes_ = rng.integers(0, 256, (9, 4, 16), np.uint8)
nibbles = rng.integers(-8, 8, (9, 4, 32), np.int8)
sixes = rng.integers(0, 64, (9, 4, 32), np.uint8).view(ml_dtypes.float6_e2m3fn)
scales, init = rng.standard_normal((9, 4)).astype(np.float32), np.ones(9, np.float32)
halves = [bytes_ & 15, bytes_ >> 4]
CASES = {
    "joined": (bytes_.view(np.int8), np.concatenate(halves, -1), 128),
    "interleaved": (bytes_.view(np.int8), np.stack(halves, -1).reshape(9, 4, 32), 128),
    "ragged": (nibbles, nibbles, 101),
    "six_bits": (sixes, sixes, 128),
}

for mode, tolerance in (("relaxed", 1e-5), ("int8", 2e-2)):
    library = Library(TEXT, [f"--numerics={mode}", "--require-stages"])
    for name, (stored, codes, k) in CASES.items():
        x = rng.standard_normal(k).astype(np.float32)
        weights = (codes.astype(float) * scales[..., None]).reshape(9, -1)[:, :k]
        (y,) = library(x, stored, scales, init, function=name)
        assert_close(y, 1 + weights @ x, tolerance, f"{name}, {mode}")


def dot_products(text):
    report = whittle("explain", "-", "--json", "--numerics=int8", "--cpu=haswell", stdin=text)
    return sum(kernel["int8"] for kernel in json.loads(report.stdout))


assert dot_products(TEXT) == 4
# Pieces that overlap, a slice that starts later, and codes too wide for a byte are left as they are.
misses = TEXT.replace("%even[0, 0, 1]", "%even[0, 0, 0]").replace("%w[0, 0]", "%w[0, 1]")
log = whittle(
    "opt",
    "-",
    "--script=cpu",
    "--numerics=int8",
    "--rule-stats",
    stdin=misses.replace("E2M3", "E3M2"),
).stderr
for rule in ("PickFromInterleavedFields", "SliceWholeGroupsApart", "CountEighthsOfE2M3"):
    assert f"{rule}: fired 0" in log, rule
