# RUN: rm -rf %t && mkdir -p %t && cd %t && env WHITTLE_CACHE=%t/cache %python %s
"""Calibration lowers a format's error, and `best:` spends bits where they matter."""

import itertools
import json
import random
from pathlib import Path

import numpy as np
import torch

import whittle
from support import ROOT, raises, tiny
from whittle import comparing, fitting, measuring, recipes, rounding
from whittle.options import Options

torch.manual_seed(0)
torch.set_num_threads(1)
mixing = torch.randn(64, 64) * torch.logspace(0, -1.5, 64)[:, None] / 4


def inputs(count, width=64):
    """Rows whose elements are correlated, as a model's are."""
    return (torch.randn(count, 64) @ mixing).repeat(1, 5)[:, :width]


# Each kind of format: one level, two, a number for the whole matrix, no groups, and a user's.
q4, q4_k, nvfp4, bf16 = rounding.formats(["q4", "q4_k", "nvfp4", "bf16"], Options())
assert [(f.bits, f.group, f.record) for f in (q4, q4_k)] == [(4.5, 32, 32), (4.5, 32, 256)]
Path("mine.mlir").write_text((ROOT / "rewrites/formats/nf4.mlir").read_text())
(mine,) = rounding.formats(["mine.mlir"], Options())
for format_, width in ((q4, 72), (q4_k, 256), (nvfp4, 64), (bf16, 40), (mine, 64)):
    weights, x = torch.randn(19, width), inputs(2000, width)
    peak = float(weights.abs().max())

    def harm(stored, format_=format_, weights=weights, x=x, peak=peak):
        padded = torch.nn.functional.pad(stored, (0, -x.shape[1] % format_.record))
        rounded = format_.round(padded.reshape(-1, format_.record), peak).view_as(padded)
        return float((x @ (rounded[:, : x.shape[1]] - weights).T).square().mean())

    moments = x.T @ x / len(x)
    searched, fed = (
        fitting.fit(weights, fitting.Feedback.of(given, format_.record), format_, peak)
        for given in (moments.diag().diag(), moments)
    )
    assert fed.abs().max() == peak
    assert harm(fed) < 0.5 * harm(weights), format_
    assert format_ is bf16 or harm(searched) < 0.95 * harm(weights), format_

# The choice is within the budget, and near the best of all mixes.
draw = random.Random(0)
for _ in range(20):
    choices = {
        str(name): [recipes.Choice(str(bits), bits, scale * 4.0**-bits) for bits in (2, 3, 4, 5)]
        for name in range(5)
        for scale in [draw.lognormvariate(0, 2)]
    }
    budget = draw.randint(10, 25)
    mixes = [
        mix for mix in itertools.product(*choices.values()) if sum(c.bits for c in mix) <= budget
    ]
    chosen = tuple(recipes.choose(choices, budget).values())
    assert chosen == min(mixes, key=lambda mix: sum(choice.harm for choice in mix))


class Branches(torch.nn.Module):
    """An error in `loud` does ten thousand times the harm of one in `quiet`."""

    def __init__(self):
        super().__init__()
        self.loud, self.quiet = torch.nn.Linear(64, 8), torch.nn.Linear(64, 8)

    def forward(self, x):
        return self.loud(x) + self.quiet(x) / 100


module, unseen, examples = Branches().requires_grad_(False), inputs(50), [inputs(500), inputs(500)]


def error(**options):
    compiled = whittle.compile(module, unseen, check=False, **options)
    return float((compiled(unseen) - module(unseen)).square().mean()), compiled


before = module.loud.weight.clone()
plain, calibrated = error(quantize="q4")[0], error(quantize="q4", calibrate=examples)[0]
assert calibrated < 0.5 * plain and module.loud.weight.equal(before)
mixed, compiled = error(quantize="best:6.5:q4+q8", calibrate=examples)
assert (
    compiled.options.quantize == ["loud.weight=q8", "quiet.weight=q4"] and mixed < calibrated / 50
)
for options, message in (
    ({"quantize": "best:4:q4+q8"}, "the smallest takes 4.50"),
    ({"quantize": "best:many"}, "a number of bits"),
    ({"quantize": ["best:5", "q4"]}, "chooses the format of every weight"),
    ({"quantize": "best:5:q4+q9"}, "no format is named 'q9'"),
    ({"calibrate": examples}, "needs quantize"),
    ({"quantize": "q4", "calibrate": "a text"}, "a list of inputs"),
    ({"quantize": "q4", "calibrate": [unseen * torch.nan]}, "not finite"),
    ({"quantize": "q4", "calibrate": [inputs(5, 9)]}, "cannot run the model"),
    ({"quantize": "missing.json"}, "cannot read the recipe"),
):
    with raises(whittle.Error, message):
        error(**options)

# Going a block at a time measures what one whole pass does.
folder = Path("checkpoint")
theirs = tiny.causal("gpt2", folder)
tiny.add_tokenizer(folder)
texts = torch.randint(tiny.VOCABULARY, (2, 1, 40))
runs = [lambda text=text: theirs(text, use_cache=False) for text in texts]
assert len(measuring.chain_of_blocks(theirs, runs[0])) == 2
seen = []
for layer in (theirs.transformer.h[1].mlp.c_proj, theirs.lm_head):
    with layer.register_forward_pre_hook(lambda _, given: seen.append(given[0][0])):
        for run in runs:
            run()
    squares = torch.cat(seen[-2:]).square().mean(0)
    assert torch.allclose(dict(measuring.input_moments(theirs, runs))[layer].diag(), squares)

# A language model with transposed and tied weights. The recipe gives the same model again.
words = draw.choices(["the", "history", "of", "Computing", "begins,", "with", "a", "café."], k=400)
text, other = " ".join(words[:380]), " ".join(words[380:])
best = whittle.LanguageModel(folder, "best:4.5:q4", text, numerics="relaxed")
best.save("saved")
assert json.loads(Path("saved/recipe.json").read_text()) == {"version": 1, "quantize": best.recipe}
assert len(best.recipe) >= 9
rounded = whittle.LanguageModel(folder, "saved/recipe.json", numerics="relaxed")
assert rounded.weight_bytes == best.weight_bytes
tokens = best.tokenizer.encode(other)[:90]
exact = theirs(torch.tensor([tokens])).logits[0].numpy()
ours, nearest = (
    comparing.divergence(np.array(model.read(tokens, all_logits=True)), exact)
    for model in (best, rounded)
)
assert ours < 0.8 * nearest, (ours, nearest)
