"""Uses examples to choose a model's formats, and to prepare its weights for them."""

import glob
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import Module
from torch.utils import _pytree as trees

from . import fitting, measuring, recipes, rounding
from .checking import evaluating
from .errors import Error, explained
from .fitting import Feedback
from .options import Options
from .tool import announce
from .weights import Weights

# Choosing formats needs less exact figures than rounding does, so it takes only some examples.
_CHOOSING_RUNS = 4
_SAMPLED_ROWS = 32
# A text is read in at most this many windows, of this many tokens.
_MOST_WINDOWS, _WINDOW = 32, 512


@dataclass(frozen=True)
class Examples:
    runs: Sequence[measuring.Run]
    # A random function of a result, whose gradient's variance is the harm of an error in the result.
    loss: Callable[[Any, torch.Generator], Tensor]

    @property
    def some(self) -> Sequence[measuring.Run]:
        return self.runs[:: -(-len(self.runs) // _CHOOSING_RUNS)]


@dataclass
class _Matrix:
    """A weight, by rows of outputs, with the layers that multiply by it or look rows up in it."""

    stored: Tensor
    names: list[str]
    products: list[Module] = field(default_factory=list)
    tables: list[Module] = field(default_factory=list)

    @property
    def is_transposed(self) -> bool:
        return any(map(measuring.is_transposed, self.products))

    @property
    def rows(self) -> Tensor:
        return self.stored.T if self.is_transposed else self.stored

    def peak(self) -> float:
        low, high = self.stored.aminmax()
        if not (low.isfinite() and high.isfinite()):
            raise Error(f"cannot calibrate '{self.names[0]}', which holds a NaN or an infinity")
        return max(-float(low), float(high))


class Calibration:
    def __init__(
        self, model: Module, weights: Weights, examples: Examples, options: Options
    ) -> None:
        self.model, self.weights, self.examples, self.options = model, weights, examples, options
        self.matrices: dict[int, _Matrix] = {}
        for layer in model.modules():
            if measuring.is_product(layer) or isinstance(layer, torch.nn.Embedding):
                stored = measuring.stored_weight(layer)
                if not (names := weights.names_of(stored)):
                    continue
                matrix = self.matrices.setdefault(stored.data_ptr(), _Matrix(stored, names))
                (matrix.products if measuring.is_product(layer) else matrix.tables).append(layer)
        if not any(matrix.products for matrix in self.matrices.values()):
            raise Error("calibrate and best: need a model with torch.nn.Linear layers of floats")
        self._squares: dict[Module, Tensor] | None = None
        self._format = cache(lambda name: rounding.formats([name], options)[0])

    def _sensitivity(self, layers: Sequence[Module]) -> Tensor:
        """The harm of a squared error in each output of these layers."""
        if self._squares is None:
            announce("measuring how much each layer matters")
            random = torch.Generator().manual_seed(0)
            with explained("cannot take the model's gradients"):
                self._squares = measuring.output_sensitivities(
                    self.model,
                    self.examples.some,
                    lambda result: self.examples.loss(result, random),
                )
        return sum((self._squares.get(layer, 0) for layer in layers), torch.zeros(()))

    def _moments(
        self, doing: str, runs: Sequence[measuring.Run]
    ) -> Iterator[tuple[_Matrix, Tensor]]:
        """Each matrix that is used, with M such that an error e in one of its rows does the harm e M eᵀ."""
        left = dict(self.matrices)
        if any(matrix.tables for matrix in left.values()):
            self._sensitivity([])  # Gradients cannot be taken while layers are being skipped.
        with explained("cannot run the model on the calibration examples"):
            for layer, moments in measuring.input_moments(self.model, runs):
                if not (matrix := left.pop(measuring.stored_weight(layer).data_ptr(), None)):
                    continue
                if not moments.isfinite().all():
                    raise Error(f"the examples give '{matrix.names[0]}' inputs that are not finite")
                if matrix.tables and (outputs := self._sensitivity(matrix.products).sum()) > 0:
                    moments.diagonal().add_(self._sensitivity(matrix.tables) / outputs)
                done = len(self.matrices) - len(left)
                announce(f"{doing}, matrix {done} of {len(self.matrices)}")
                yield matrix, moments
        for matrix in left.values():
            if not matrix.products and (squares := self._sensitivity(matrix.tables)).ndim:
                yield matrix, squares.diag()

    @torch.no_grad()
    def choose(self) -> list[str]:
        """The items of `quantize`, with a `PATTERN=FORMAT` for each matrix in place of any `best:`."""
        budget, fixed = self.options.budget, self.options.formats
        if not budget:
            return fixed
        offered = rounding.formats(budget.formats, self.options)
        random, choices, count = torch.Generator().manual_seed(0), {}, 0
        kept: set[str] = set()
        for matrix, moments in self._moments("choosing formats", self.examples.some):
            given = recipes.format_of(matrix.names, fixed)[0]
            formats = [self._format(given)] if given else offered
            height, width = matrix.rows.shape
            # The rows that matter most are the likeliest to be tried.
            shares = self._sensitivity(matrix.products).expand(height)
            tried = torch.multinomial(shares + 1e-30, _SAMPLED_ROWS, True, generator=random)
            scale = float(shares.sum()) if matrix.products else 1
            usable, peak = [format_ for format_ in formats if format_.holds(width)], matrix.peak()
            feedbacks = {size: Feedback.of(moments, size) for size in {f.record for f in usable}}
            found = [
                recipes.Choice(
                    format_.name,
                    format_.bits_of(height, width),
                    scale
                    * fitting.estimate_harm(
                        matrix.rows[tried], feedbacks[format_.record], format_, peak
                    ),
                )
                for format_ in usable
            ]
            if found:
                choices[pattern := glob.escape(matrix.names[0])] = found
                count += height * width
                kept |= {pattern} if given else set()
        least = sum(min(choice.bits for choice in found) for found in choices.values())
        if least > budget.bits * count:
            raise Error(
                f"no mix fits {budget.bits:g} bits a weight; the smallest takes {least / count:.2f}"
            )
        chosen = recipes.choose(choices, budget.bits * count)
        return fixed + [f"{name}={chosen[name].format}" for name in sorted(chosen.keys() - kept)]

    @torch.no_grad()
    def write(self, items: Sequence[str], folder: Path) -> list[Path]:
        """The model's files of weights, and after them those to quantize in their place."""
        files = self.weights.write(folder)
        for matrix, moments in self._moments("calibrating", self.examples.runs):
            name, by_pattern = recipes.format_of(matrix.names, items)
            if not name or not (matrix.products or by_pattern):
                continue
            if (format_ := self._format(name)).holds(matrix.rows.shape[1]):
                feedback = Feedback.of(moments, format_.record)
                rows = fitting.fit(matrix.rows, feedback, format_, matrix.peak())
                files.append(folder / f"calibrated{len(files)}.safetensors")
                stored = (rows.T if matrix.is_transposed else rows).contiguous()
                with explained(f"cannot write '{files[-1]}'"):
                    save_file({matrix.names[0]: stored}, files[-1])
        announce("")
        return files


def for_text(model: Any, tokens: Sequence[int] | None) -> Examples:
    """Windows spread over a text or, without one, texts that the model writes itself."""
    config = model.config.get_text_config()
    length = min(_WINDOW, getattr(config, "max_position_embeddings", None) or _WINDOW)
    if tokens is None:
        announce("writing texts to calibrate on")
        with torch.random.fork_rng(), explained("the model cannot write a text to calibrate on"):
            torch.manual_seed(0)
            starts = torch.randint(config.vocab_size, (_MOST_WINDOWS, 1))
            size = length // 4
            settings = {"do_sample": True, "top_k": 0, "top_p": 1.0, "temperature": 1.0}
            windows = list(model.generate(starts, min_length=size, max_length=size, **settings))
    elif len(tokens) < 2:
        raise Error("the text to calibrate on must have at least 2 tokens")
    else:
        windows = list(torch.tensor(tokens).split(length))
        windows = windows[:: -(-len(windows) // _MOST_WINDOWS)]

    def surprise(logits: Tensor, random: torch.Generator) -> Tensor:
        """Of tokens that the model draws itself. Its gradient's variance is the Fisher information."""
        drawn = torch.multinomial(logits.detach().softmax(-1), 1, generator=random)
        return torch.nn.functional.cross_entropy(logits, drawn[:, 0], reduction="sum")

    def run(window: Tensor) -> measuring.Run:
        return lambda: model(window[None], use_cache=False).logits[0]

    return Examples([run(window) for window in windows], surprise)


def for_calls(module: Module, calls: Sequence[tuple[tuple[Any, ...], dict[str, Any]]]) -> Examples:
    """For any module, with the squared error of its float results as the harm."""

    def projection(result: Any, random: torch.Generator) -> Tensor:
        floats = [
            y for y in trees.tree_leaves(result) if torch.is_tensor(y) and y.is_floating_point()
        ]
        return sum(
            ((y * torch.randn(y.shape, generator=random)).sum() for y in floats), torch.zeros(())
        )

    def run(inputs: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        gradients = torch.is_grad_enabled()
        with evaluating(module), torch.set_grad_enabled(gradients):
            return module(*inputs, **keywords)

    if not calls:
        raise Error("calibrate needs at least one example")
    return Examples([partial(run, *call) for call in calls], projection)
