# RUN: rm -rf %t && mkdir -p %t && cd %t && env WHITTLE_CACHE=%t/cache %python %s
"""`LanguageModel`, `python -m whittle`, and a C program on the exported files."""

import contextlib
import io
import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import torch

import whittle
from support import ROOT, assert_close, raises, tiny
from whittle.__main__ import main
from whittle.sampling import Sampler

folder = Path("checkpoint")
theirs = tiny.causal("llama", folder, num_hidden_layers=1, num_key_value_heads=2)
tokenizer = tiny.add_tokenizer(folder)
PROMPT = "The history of computing begins with a café"
prompt = tokenizer(PROMPT).input_ids


def greedy(tokens, count):
    text = theirs.generate(torch.tensor([tokens]), max_new_tokens=count, do_sample=False)
    return [token for token in text[0, len(tokens) :].tolist() if token != 2]


model = whittle.LanguageModel(folder, cache="f32", context=80)
expected = greedy(prompt, 20)
assert len(expected) == 20 and len(set(expected)) > 4, "such a text would prove little"
assert list(model.generate_tokens(prompt, 20)) == expected
assert list(model.generate(PROMPT, 20)) == [tokenizer.decode(token) for token in expected]

chat = [{"role": "user", "content": "Who?"}]
rendered = tokenizer.apply_chat_template(chat, add_generation_prompt=True)["input_ids"]
assert model.tokenizer.encode(chat) == rendered
answer = "".join(model.generate(chat, 9))
assert answer == tokenizer.decode(greedy(rendered, 9))

# It stops at an end token.
end = next(n for n in range(3, 20) if expected[n] not in expected[:n])
model.end_tokens.append(expected[end])
assert list(model.generate_tokens(prompt, 20)) == expected[:end]
model.end_tokens.pop()

sampled = [list(model.generate_tokens(prompt, 20, temperature=1, seed=n)) for n in (1, 1, 2)]
assert sampled[0] == sampled[1] != sampled[2]
chances = np.array([0.15, 0.5, 0.05, 0.3])
for temperature, top_p, weights in ((1, 0.75, chances * [0, 1, 0, 1]), (0.5, 1, chances**2)):
    sample = Sampler(temperature, top_p, seed=0)
    counts = np.bincount([sample(np.log(chances)) for _ in range(4000)], minlength=4)
    assert_close(counts / 4000, weights / weights.sum(), 0.04)

# A refusal leaves what has been read as it was.
model.reset()
model.read(prompt)
for tokens, message in (([3] * 60, "context is full"), ([64], "outside the vocab"), ([], "no tok")):
    with raises(whittle.Error, message):
        model.read(tokens)
assert_close(model.read([5]), theirs(torch.tensor([[*prompt, 5]])).logits[0, -1], 1e-4)

shutil.copytree(folder, "cut")
(cut := Path("cut/model.safetensors")).write_bytes(cut.read_bytes()[:-100])
for name, keywords, message in (
    ("cut", {}, "cannot load 'cut'"),
    (".", {}, "holds no .safetensors"),
    (folder, {"quantize": "q44"}, "no format is named"),
    (folder, {"cache": "f8"}, "f32, f16 or bf16"),
    (folder, {"context": 0}, "at least 1"),
):
    with raises(whittle.Error, message):
        whittle.LanguageModel(name, **keywords)


def command(*words):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        main([str(word) for word in words])
    return printed.getvalue()


# A second start finds the model in the cache, and so has no need of PyTorch.
again = [sys.executable, "-X", "importtime", "-m", "whittle", "generate", folder, "--cache=f32"]
done = subprocess.run([*again, "--max-tokens=9", "Who?"], capture_output=True, text=True)
assert done.stdout == answer + "\n" and " torch\n" not in done.stderr, done

command("export", folder, "--cache=f32", "-o", "shipped")
assert list(whittle.LanguageModel("shipped").generate_tokens(prompt, 20)) == expected
source = ROOT / "docs/examples/generate.c"
subprocess.run(
    ["clang-22", "-Wall", "-Werror", source, "-Ishipped", "shipped/model.so"], check=True
)
words = ["20", *map(str, prompt)]
printed = subprocess.check_output(["./a.out", "shipped/model.weights", *words])
assert list(map(int, printed.split())) == expected
done = subprocess.run(["./a.out", "shipped/model.h", *words], capture_output=True, text=True)
assert done.returncode == 1 and "not a weights file" in done.stderr

Path("text.txt").write_bytes(b"\xef\xbb\xbf" + PROMPT.encode() + b"\r\nSo.")
outputs = ["--text=text.txt", "--json=rows.json", "--chart=chart.svg"]
table = command("compare", folder, "q4", "--cache=f32", *outputs)
assert [line.split()[0] for line in table.splitlines()] == ["format", "original", "q4"]
assert "KL divergence" in Path("chart.svg").read_text()
original, q4 = json.loads(Path("rows.json").read_text())
text = torch.tensor([tokenizer(PROMPT + "\nSo.").input_ids])
exact = theirs(text, labels=text)
assert_close(original["perplexity"], exact.loss.exp(), 1e-4)
quantized = whittle.LanguageModel(folder, "q4", cache="f32")
logits = torch.from_numpy(quantized.read(text[0, :-1].tolist(), all_logits=True))
pair = logits.log_softmax(-1), exact.logits[0, :-1].log_softmax(-1)
divergence = torch.nn.functional.kl_div(*pair, reduction="batchmean", log_target=True)
assert original["kl_divergence"] == 0 < divergence
assert_close(q4["kl_divergence"], divergence, 1e-2)
assert q4["megabytes"] == quantized.weight_bytes / 1e6 < original["megabytes"] / 3

# The examples: MLIR that holds its weights, and a comparison that finds its models in the cache.
sys.path.append(str(EXAMPLES := ROOT / "docs/examples"))
import export  # noqa: E402
from stepper import Stepper  # noqa: E402

export.save(export.decoder_step(decoder := export.Decoder(theirs)), Path("step.mlir"))
subprocess.run(["whittle", "compile", "step.mlir", "-o", "step.so"], check=True)
step = Stepper(Path("step.so"), decoder.entry, tiny.VOCABULARY, 80)
assert step.generate(prompt, 20) == prompt + expected
words = [folder, "q4", "--prompt", PROMPT, "--tokens=20", "--", "--numerics=fast"]
printed = subprocess.check_output([sys.executable, EXAMPLES / "generate.py", *words], text=True)
assert f"original: {PROMPT + tokenizer.decode(expected)!r}" in printed and "perplexity" in printed
