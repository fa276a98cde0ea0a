# RUN: %python %s %t
"""The command's contract: JSON, exit statuses, broken files, sweeps and saved tests."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

folder = Path(sys.argv[1] + " it's 100%s")
shutil.rmtree(folder, ignore_errors=True)
(folder / "rewrites/mine").mkdir(parents=True)


def verify(*arguments, status):
    done = subprocess.run(
        ["whittle", "verify", "--json", *map(str, arguments)], capture_output=True, text=True
    )
    assert done.returncode == status, done.stdout + done.stderr
    return {rule["name"]: rule for rule in json.loads(done.stdout or "[]")}, done.stderr


def write(name, text):
    (folder / name).write_text('#include "prelude.pdll"\n' + text)
    return folder / name


true = write(
    "rewrites/mine/true.pdll",
    "Pattern Cancel => replace op<arith.subi>(op<arith.addi>(a: Value, b: Value), b) with a;",
)
rule = verify(true, status=0)[0]["Cancel"]
assert rule["verdict"] == "proved" and rule["file"] == str(true) and "solver" in rule["method"]
assert {"i1", "i32", "index"} <= set(rule["types"]) and "counterexample" not in rule

# Without the solver, only a sweep proves.
swept = write(
    "swept.pdll",
    'Pattern Swept => replace op<arith.subi>(op<arith.addi>(a: Value<type<"i13">>, b: Value), b)'
    " with a;",
)
assert verify(swept, "--solver-effort=0", status=0)[0]["Swept"]["verdict"] == "tested"
rules, progress = verify(swept, "--solver-effort=0", "--exhaustive", status=0)
assert rules["Swept"]["verdict"] == "proved" and "every input" in rules["Swept"]["method"]
assert "% of 2^26 inputs" in progress, progress

# A file that does not load is reported, and the others are still checked.
write("rewrites/mine/typo.pdll", "Pattern Misspelt => erase op<arith.adi>;")
write("rewrites/mine/syntax.pdll", "Pattern Unfinished {")
write(
    "rewrites/mine/misuse.pdll",
    'Pattern Misuse { let o = op<arith.addi>(a: Value, _: Value); HasTrait(o, attr<"@shiny">);'
    " replace o with a; }",
)
rules, _ = verify("--catalog", folder, "mine", status=1)
assert rules.pop("Cancel")["verdict"] == "proved"
assert {rule["verdict"] for rule in rules.values()} == {"unchecked"}
assert "arith.adi" in rules["Misspelt"]["reason"] and "shiny" in rules["Misuse"]["reason"]
assert "syntax.pdll" in rules["Unfinished"]["reason"]
assert "no rule, file or folder" in verify("Nothing", status=1)[1]
verify("--solver-effort=-1", status=2)

# A saved test fails with the rule and passes without, so compiled code agrees with the evaluator.
false = write(
    "false.pdll",
    """
Pattern A => replace op<arith.addf>(x: Value, op<arith.constant> {value = attr<"0.0 : bf16">}) with x;
Pattern B => replace op<arith.floordivsi>(a: Value, b: Value) with op<arith.divsi>(a, b);
Pattern C => replace op<arith.extf>(op<arith.truncf>(x: Value<t: Type>) -> (type<"f8E4M3FN">)) -> (t) with x;
Pattern D => replace op<arith.maxui>(x: Value<type<"vector<4xi8>">>, op<arith.constant>) with x;
Pattern E => replace op<math.round>(x: Value) with op<math.roundeven>(x);
""",
)
rules, _ = verify(false, "--save-tests", folder / "saved", status=1)
assert rules["A"]["counterexample"]["inputs"] == [{"type": "bf16", "value": "-0", "bits": "0x8000"}]
assert len(rules) == 5
for name in rules:
    test = folder / "saved" / f"{name}.mlir"
    lines = [line.partition(":")[2] for line in test.read_text().splitlines() if "RUN" in line]
    words = shlex.split(" ".join(line.rstrip("\\") for line in lines))
    command = [str(test) if word == "%s" else word.replace("%%", "%") for word in words]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1 and "expected" in done.stderr, (command, done.stderr)
    subprocess.run([word for word in command if not word.startswith("--rewrites")], check=True)
