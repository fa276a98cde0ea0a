# RUN: %python %s %S/Inputs
"""With no examples, false rules are refuted by small witnesses and true ones are bounded."""

import json
import re
import subprocess
import sys
from pathlib import Path


def verify(name):
    file = Path(sys.argv[1], name)
    done = subprocess.run(["whittle", "verify", "--json", file], capture_output=True, text=True)
    rules = {rule["name"]: rule for rule in json.loads(done.stdout)}
    assert list(rules) == re.findall(r"^Pattern (\w+)", file.read_text(), re.M), done.stderr
    return rules


false = verify("false.pdll") | verify("subtle.pdll") | verify("overlooked.pdll")
assert not {name: rule["verdict"] for name, rule in false.items() if rule["verdict"] != "refuted"}


def inputs(name):
    return false[name]["counterexample"]["inputs"]


# A witness has the least size that shows the fault, and no more numbers than it needs.
assert re.search(r"\b128x", inputs("SizeFitsAByte")[0]["type"])
assert re.search(r"\b65536x", inputs("SizeFitsSixteenBits")[0]["type"])
assert false["TransposeAsCast"]["counterexample"]["at"].startswith("result 0 [")
numbers = " ".join(value["value"] for value in inputs("TransposeAsCast")).split()
assert sum(number not in ("0", "...") for number in numbers) == 1, numbers

true = verify("true.pdll")
assert not {name: rule["verdict"] for name, rule in true.items() if rule["verdict"] != "bounded"}
covers = true["CastTwice"]["covers"]
assert all(cover["program"].count("tensor.cast") == 2 for cover in covers)
assert any(size.startswith("0x") for cover in covers for size in cover["sizes"])
