# RUN: %python %s
"""Attention runs a block of rows at a time in every mode, and only `fast` skips masked columns."""

import json
import re
from dataclasses import replace

import numpy as np

from support import assert_close, assert_same
from support.attention import Attention
from support.kernels import PLAIN_CPU
from support.tool import run_with_log, whittle

SMALL = ["blocked_scores_from=1", "attention_rows=8", "skipped_columns_from=1", "thread_work=1"]
BLOCKS = {"CopyMixtureByBlocks", "ComputeSliceInBlock"}
SKIPS = {"SinkPaddingBelowFunction", "SkipPaddedTerms", "ComputeSliceOfBlock"}


def run(program, inputs, *options, mode="fast"):
    flags = [f"--numerics={mode}", f"--cpu={PLAIN_CPU}", "--rule-stats", *options]
    results, log = run_with_log(program, *inputs, options=flags + [f"--param={p}" for p in SMALL])
    return results[0], set(re.findall(r"^(\w+): fired [1-9]", log, re.MULTILINE))


def check(attention, fires=frozenset(), declines=frozenset(), mode="fast", threads=1):
    case = attention.case()
    result, fired = run(case.program, case.inputs, f"--threads={threads}", mode=mode)
    assert np.array_equal(np.isnan(result), np.isnan(case.expected[0])), attention
    assert_close(np.nan_to_num(result), np.nan_to_num(case.expected[0]), 1e-5, str(attention))
    assert fires <= fired and not declines & fired, (attention, fires - fired, declines & fired)


causal = Attention(mask="causal")
torch = replace(causal, group=2, added=True, like_torch=True)
check(causal, BLOCKS | SKIPS | {"NarrowSelectedScores", "ShareForallAmongThreads"}, threads=2)
check(torch, BLOCKS | SKIPS | {"NarrowBiasedScores", "TestMaximumForMinusInfinity"})
check(replace(causal, mask="window", dynamic="qt", cache="f16", layout="thd"), BLOCKS | SKIPS)
# The first rows see nothing at all.
check(replace(causal, rows=40), SKIPS)
check(replace(torch, rows=40), SKIPS)
# A mask that is data, or a stricter mode, skips nothing. A few rows are not worth blocks.
check(replace(causal, mask="data"), BLOCKS, SKIPS)
check(causal, BLOCKS, SKIPS, mode="int8")
check(replace(causal, rows=2), declines=BLOCKS)

# Blocks change no bit. A NaN in the last value reaches the first row, unless its term is skipped.
case = torch.case()
reference, _ = run(case.program, case.inputs, "--disable=CopyMixtureByBlocks", mode="strict")
assert_same(run(case.program, case.inputs, mode="strict")[0], reference)
case.inputs[2][:, -1] = np.nan
assert np.isnan(run(case.program, case.inputs, mode="relaxed")[0]).all()
skipped, _ = run(case.program, case.inputs)
assert np.isfinite(skipped[:, :, 0]).all() and np.isnan(skipped[:, :, -1]).all()

# A large finite number is no mask: a row of nothing else attends to every column.
blind = replace(causal, rows=40)
case = blind.case()
finite = case.program.replace("%x0, %lowest", "%x0, %low").replace(
    "%true =", "%low = arith.constant -1.0e30 : f32\n  %true ="
)
result, fired = run(finite, case.inputs)
assert_close(result[:, 0, 0], case.inputs[2].astype(np.float64).mean(1), 1e-5, "an empty row")
assert not fired & SKIPS

# Scores that are also returned are computed once, and whole.
case = causal.case()
scores = "tensor<2x1x20x24xf32>"
both = re.sub(r"-> (tensor\S+) \{\n", rf"-> (\1, {scores}) {{\n", case.program, count=1)
both = re.sub(r"return %y : (\S+)", rf"return %y, %powers : \1, {scores}", both)
result, fired = run(both, case.inputs)
assert_close(result, case.expected[0], 1e-5, "with its scores")
assert not fired & SKIPS

# At full size the scores would take 33 MB.
full = Attention(heads=32, rows=512, columns=512, depth=128, mask="causal").program()
options = ["--numerics=fast", "--threads=1", "--json"]
report = json.loads(whittle("bench", "-", "--seconds=0", *options, stdin=full).stdout)
assert report["peak_allocated_bytes"] < 1e6, report

rng = np.random.default_rng(0)
for _ in range(8):
    heads, group, rows, columns, depth = map(int, rng.integers(1, [4, 4, 40, 70, 20]))
    flags = {name: bool(rng.integers(2)) for name in ("added", "bias", "cap", "like_torch")}
    variant = Attention(
        *(heads, group, rows, columns, depth),
        mask=str(rng.choice(["", "causal", "window", "data"])),
        cache=str(rng.choice(["f32", "f16", "bf16", "i8", "f8E4M3FN"])),
        layout=str(rng.choice(["htd", "thd"])),
        dynamic=str(rng.choice(["", "t", "qt"])),
        **flags,
    )
    check(
        variant, mode=str(rng.choice(["relaxed", "fast", "fast"])), threads=int(rng.integers(1, 3))
    )
