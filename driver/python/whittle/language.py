"""`whittle.LanguageModel`."""

import functools
import gc
import json
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path
from typing import Any

from . import cache as disk
from . import recipes
from .entry_points import Layout
from .errors import Error, explained, needing_extra
from .hub import find_checkpoint
from .options import Name, Options, listed
from .program import copy_files, files_to_ship
from .sampling import Sampler
from .stepping import Stepper
from .text import Messages, Tokenizer

_FACTS = "language.json"


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Importing and tracing make millions of objects that last, which each collection would walk."""
    usual = gc.get_threshold()
    gc.set_threshold(500_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def compile_checkpoint(source: Path, cache: str, options: Options) -> Path:
    """The compiled model's folder. Finding it in the cache imports neither PyTorch nor the model."""
    if cache not in ("f32", "f16", "bf16"):
        raise Error(f"the cache's type must be f32, f16 or bf16, not {cache!r}")
    if not isinstance(options.calibrate, str | bool | None):
        raise Error("a language model is calibrated on a text, given as a string")
    if source.is_dir() and not any(source.glob("*.safetensors")):
        raise Error(f"'{source}' holds no .safetensors file")
    with needing_extra():
        versions = [metadata.version(name) for name in ("torch", "torch-mlir", "transformers")]

    def export(folder: Path) -> None:
        with _collecting_seldom():
            with needing_extra():
                from . import exporting
            exporting.export(source, folder, cache, options)

    paths = sorted(filter(Path.is_file, source.iterdir())) if source.is_dir() else [source]
    files = [disk.stamp(path) for path in paths]
    code = disk.package_code()
    folder = disk.entry([cache, *versions, *files, *code, *options.identity()], export)
    if log := (folder / "model.log").read_text():
        warnings.warn(log, stacklevel=3)
    return folder


def save_compiled(source: Path, target: Path) -> list[Path]:
    files = files_to_ship(source / "model.so", target / "model.so")
    others = [
        name for name in (_FACTS, "tokenizer.json", "recipe.json") if (source / name).exists()
    ]
    return copy_files(files | {source / name: target / name for name in others})


class LanguageModel(Stepper):
    """A causal model from Hugging Face, a folder like one there, a .gguf file, or what `save` wrote.

    `context` is the most tokens that it holds, if the model allows so many, and `cache` the type in
    which it holds them. The other keywords are those of `whittle.compile`.
    """

    def __init__(
        self,
        model: Name,
        quantize: Name | Sequence[Name] | None = None,
        calibrate: str | bool | None = None,
        context: int = 4096,
        cache: str = "f16",
        numerics: str | None = "fast",
        **options: Any,
    ) -> None:
        given = {"quantize": quantize, "calibrate": calibrate, "numerics": numerics}
        chosen = Options.of(options | given)
        if not isinstance(context, int) or context < 1:
            raise Error(f"the context must be a number of tokens, at least 1, not {context!r}")
        self.folder = find_checkpoint(model)
        if not (self.folder / _FACTS).exists():
            self.folder = compile_checkpoint(self.folder, cache, chosen)
        elif listed(quantize) or options or (cache, numerics) != ("f16", "fast"):
            raise Error(f"'{model}' is already compiled, so only its context can be chosen")
        with explained(f"cannot read '{self.folder / _FACTS}'"):
            self._facts = json.loads((self.folder / _FACTS).read_text())
            layout = Layout(**self._facts["layout"])
            self.end_tokens: list[int] = self._facts["end_tokens"]
            self.parameters: int = self._facts["parameters"]
        super().__init__(self.folder / "model.so", layout, context)
        self.weight_bytes = (self.folder / "model.weights").stat().st_size

    @property
    def recipe(self) -> list[str] | None:
        """What `best:` chose, as a value for `quantize`."""
        path = self.folder / "recipe.json"
        return recipes.expand(str(path)) if path.exists() else None

    @functools.cached_property
    def tokenizer(self) -> Tokenizer:
        return Tokenizer(self.folder / "tokenizer.json", self._facts)

    def generate(
        self, prompt: str | Messages, max_tokens: int = 64, **sampling: Any
    ) -> Iterator[str]:
        """Yields the text that completes a string, or that answers a list of chat messages."""
        tokens = self.tokenizer.encode(prompt)
        return self.tokenizer.stream(tokens, self.generate_tokens(tokens, max_tokens, **sampling))

    def generate_tokens(
        self,
        prompt: Sequence[int],
        max_tokens: int = 64,
        *,
        temperature: float = 0,
        top_p: float = 1,
        seed: int | None = None,
    ) -> Iterator[int]:
        """Yields tokens, up to an end token. At temperature 0 each is the likeliest."""
        sample, unread = Sampler(temperature, top_p, seed), list(prompt)
        if max_tokens < 0:
            raise Error("max_tokens must be 0 or more")
        # A chat's next turn starts with all that has been read.
        if len(self.tokens) >= len(unread) or unread[: len(self.tokens)] != self.tokens:
            self.reset()
        unread = unread[len(self.tokens) :]
        for _ in range(max_tokens):
            if (token := sample(self.read(unread))) in self.end_tokens:
                return
            yield token
            unread = [token]

    def save(self, folder: Name) -> list[Path]:
        """Writes the library, its header and weights, the tokenizer, and any recipe that `best:` chose."""
        return save_compiled(self.folder, Path(folder))
