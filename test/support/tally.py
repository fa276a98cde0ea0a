"""Prints the last line of `./dev test` from lit's JSON report."""

import json
import sys
from collections import Counter
from pathlib import Path

codes = Counter(test["code"] for test in json.loads(Path(sys.argv[1]).read_text())["tests"])
passed = codes["PASS"] + codes["XFAIL"]
skipped = codes["UNSUPPORTED"] + codes["SKIPPED"] + codes["EXCLUDED"]
print(f"{passed} passed, {codes.total() - passed - skipped} failed")
