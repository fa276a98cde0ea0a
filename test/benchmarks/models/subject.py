"""A language model, the text that all decoders read, and the files made from the model."""

import copy
import hashlib
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from support import ROOT

from ..peers.install import CACHE, VERSIONS, require
from ..race import Unavailable
from . import EXAMPLES

PROMPT = "The history of computing begins with"
LENGTH = 64

# Gives the logits after a token at a position. Position 0 starts a new text.
Step = Callable[[int, int], np.ndarray]


def peer_file(name: str, file: str, make: Callable[[Path], object], source: bytes = b"") -> Path:
    """A file that `make` writes once for each version of the peers, and of any other source."""
    versions = source + repr(sorted(VERSIONS.items())).encode()
    path = CACHE / "models" / hashlib.sha256(versions).hexdigest()[:12] / name / file
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        print(f"  making {path}", flush=True)
        unfinished = path.with_stem("unfinished")
        make(unfinished)
        unfinished.rename(path)
    return path


class Subject:
    def __init__(self, name: str) -> None:
        require("torch", "torch-mlir", "transformers")
        import export
        import torch
        from transformers import AutoModelForCausalLM, AutoTokenizer, logging

        logging.disable_progress_bar()
        self.name = name
        try:
            self.model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32).eval()
            self.prompt = AutoTokenizer.from_pretrained(name)(PROMPT).input_ids
        except OSError as problem:
            raise Unavailable(f"{name}: {problem}") from problem
        self.decoder = export.Decoder(self.model)
        self.vocabulary = self.model.config.vocab_size

        step, self.text, logits = self.pytorch(threads=1), list(self.prompt), []
        for position in range(LENGTH):
            logits.append(step(self.text[position], position))
            if position + 1 == len(self.text):
                self.text.append(int(logits[-1].argmax()))
        self.logits = np.stack(logits)

    def file(self, name: str, make: Callable[[Path], object]) -> Path:
        """A file that depends on the exporter too."""
        exporter = [EXAMPLES / "export.py", *sorted((ROOT / "driver/python/whittle").glob("*.py"))]
        return peer_file(self.name, name, make, b"".join(map(Path.read_bytes, exporter)))

    @cached_property
    def program(self) -> Path:
        import export

        return self.file("step.mlir", lambda to: export.save(export.decoder_step(self.decoder), to))

    @cached_property
    def q4_logits(self) -> np.ndarray:
        """PyTorch's logits once the weights of each product are rounded as q4 rounds them."""
        import torch

        model = copy.deepcopy(self.model)
        with torch.no_grad():
            for layer in model.modules():
                if (kind := type(layer).__name__) in ("Linear", "Conv1D"):
                    rows = layer.weight.T if kind == "Conv1D" else layer.weight
                    groups = rows.reshape(-1, 32)
                    high, low = groups.amax(1, keepdim=True), groups.amin(1, keepdim=True)
                    scales = (high.where(high > -low, low) / -8).half().float()
                    codes = (groups / scales).nan_to_num().clamp(-8, 7).round()
                    rows.copy_((codes * scales).reshape(rows.shape))
            return model(torch.tensor([self.text[:LENGTH]])).logits[0].numpy()

    def read(self, step: Step) -> np.ndarray:
        return np.stack([step(self.text[position], position) for position in range(LENGTH)])

    def pytorch(self, threads: int) -> Step:
        """The model as it comes, in f32, with its own attention and cache."""
        import torch

        cache: Any = None

        def step(token: int, position: int) -> np.ndarray:
            nonlocal cache
            if position == 0:
                cache = None
                torch.set_num_threads(threads)
            with torch.inference_mode():
                output = self.model(torch.tensor([[token]]), cache=cache, use_cache=True)
            cache = output.cache
            return output.logits[0, 0].numpy()

        return step
