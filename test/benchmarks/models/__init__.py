"""Whole models: their exports, and the decoders that race whittle's."""

import sys

from support import ROOT

# The benchmark measures the example itself.
EXAMPLES = ROOT / "docs/examples"
sys.path.append(str(EXAMPLES))
