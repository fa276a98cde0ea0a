"""Races whittle against its peers. docs/benchmarks.md has the method."""

import os

# Libraries read these as they load, so they are set before any is imported.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)
# NumPy asks for huge pages and the peers do not, which would favour whoever reads NumPy's arrays.
os.environ["NUMPY_MADVISE_HUGEPAGE"] = "0"
# Threads wait as their runtime has it by default. Waking one can take longer than a model's kernel.
os.environ.pop("OMP_WAIT_POLICY", None)
