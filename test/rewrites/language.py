# RUN: %python %s
"""The catalog is standard PDLL, and keeps to the conventions of docs/rules.md."""

import re
import subprocess
from pathlib import Path

from support import ROOT

RULES = ROOT / "rewrites"
texts = {
    path.relative_to(RULES): re.sub(r"//.*", "", path.read_text()) for path in RULES.rglob("*.pdll")
}
assert len(texts) > 100

# An editor's language server runs the stock compiler on the file as it is.
headers = subprocess.check_output(["llvm-config-22", "--includedir"], text=True).strip()
for path in texts:
    command = ["mlir-pdll", "-x=mlir", "-I", RULES, "-I", headers, RULES / path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, f"{path}: {done.stderr}"

# A user's file may include any dialect's definitions beside the library.
shared = "".join(text for path, text in texts.items() if path.parts[0] == "lib")
declared = set(re.findall(r"^(?:Constraint|Rewrite) (\w+)", shared, re.MULTILINE))
for path in Path(headers, "mlir").rglob("*.td"):
    clashes = declared & set(re.findall(r"^\s*def (\w+)", path.read_text(), re.MULTILINE))
    assert not clashes, f"{path} defines {clashes} too"

# A folder takes predicates only from itself and from lib/, so there is no cycle among folders.
homes = {
    name: path.parts[0]
    for path, text in texts.items()
    for name in re.findall(r"^Pattern (\w+)", text, re.MULTILINE)
}
retired = re.findall(r"^(?:Constraint|Rewrite) (\w+)", texts[Path("aliases/natives.pdll")], re.M)
faults = []
for path, text in texts.items():
    folder = path.parts[0]
    for name in re.findall(r"@([A-Z]\w+)", text):
        if homes[name] not in (folder, "lib") and folder != "explain":
            faults.append(f"{path} takes {name} from {homes[name]}/")
    if folder not in ("lib", "aliases"):
        for name in re.findall(r"^(?:Constraint|Rewrite) (\w+)\([^{=;]*\)[^{=;]*;", text, re.M):
            faults.append(f"{path} declares the native {name}, which belongs in lib/")
    if folder != "aliases":
        faults += [f"{path} calls {name}" for name in retired if re.search(rf"\b{name}\(", text)]
    # Only the plan itself may ask what a kernel is not.
    negation = r"\bnot (KernelIs|ArithmeticIs|\w+\(.*@(few|panel|IsLanesOfPanel|IsFewRows)\b)"
    if path.name not in ("plan.pdll", "plans.pdll") and (line := re.search(negation, text)):
        faults.append(f"{path} excludes a kind of kernel: {line[0]}")
# A formula is shown alone, in `whittle list` and on the catalog's page.
for path in texts:
    leaning = r"(?<!\S)\n/// (Likewise|So (do|does|is|are)|The same)\b.*\n(///.*\n)*Pattern (\w+)"
    for found in re.finditer(leaning, "\n" + (RULES / path).read_text()):
        faults.append(f"{path}: the summary of {found[4]} leans on the rule before it")
assert not faults, "\n".join(faults)
