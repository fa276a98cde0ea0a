"""Loads a causal model with transformers, and shows that `Decoder` computes what it does."""

import copy
from pathlib import Path

import torch
import transformers
from safetensors import safe_open
from torch.nn.utils import parametrize

from . import packed
from .checking import require_close
from .decoder import Decoder
from .errors import Error, explained
from .stored import StandIns

# Settings that hide earlier tokens, and how short the check makes them.
_WINDOWS = ("sliding_window", "window_size", "attention_chunk_size", "sliding_window_size")
_SHORT_WINDOW = 12


def load(folder: Path) -> tuple[transformers.PreTrainedModel, StandIns]:
    """In the checkpoint's own types, so that its weights stay mapped."""
    transformers.logging.disable_progress_bar()
    with explained(f"cannot load '{folder}'"):
        config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
        if getattr(config, "quantization_config", None):
            return packed.load(folder, config)
        model, report = transformers.AutoModelForCausalLM.from_pretrained(
            folder,
            dtype=_stored_type(folder),
            attn_implementation="eager",
            output_loading_info=True,
            trust_remote_code=False,
        )
    if missing := sorted(report["missing_keys"]):
        raise Error(f"the checkpoint lacks {len(missing)} weights, such as '{missing[0]}'")
    return model.eval().requires_grad_(False), {}


def tokenizer(folder: Path) -> transformers.PreTrainedTokenizerFast | None:
    if not any(any(folder.glob(pattern)) for pattern in ("tokenizer*", "vocab.*", "*.model")):
        return None
    return transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)


def _stored_type(folder: Path) -> torch.dtype:
    """A configuration may name a narrower type than the files hold, and loading would round."""
    types = set()
    for file in folder.glob("*.safetensors"):
        with safe_open(file, "pt") as stored:
            types |= {stored.get_slice(key).get_dtype() for key in stored.keys()}  # noqa: SIM118
    floats = "+".join(types & {"BF16", "F16", "F32", "F64"})
    return {"BF16": torch.bfloat16, "F16": torch.float16}.get(floats, torch.float32)


def store_by_rows(model: torch.nn.Module) -> None:
    """GPT-2 holds its matrices by columns. `step` would turn them and `read` would not, so both
    copies would be stored."""
    for name, part in list(model.named_modules()):
        if isinstance(part, transformers.Conv1D):
            linear = torch.nn.Linear(*part.weight.shape, device="meta")
            linear.weight = torch.nn.Parameter(part.weight.T.contiguous(), requires_grad=False)
            linear.bias = part.bias
            model.set_submodule(name, linear)


class _Widen(torch.nn.Module):
    def forward(self, weight: torch.Tensor) -> torch.Tensor:
        return weight.float()


def compute_in_f32(model: torch.nn.Module) -> None:
    """Each narrow weight is widened where it is used, so no copy of the whole model is made."""
    for part in list(model.modules()):
        for name, weight in list(part.named_parameters(recurse=False)):
            if weight.is_floating_point() and weight.dtype != torch.float32:
                parametrize.register_parametrization(part, name, _Widen(), unsafe=True)


def _twin(model: transformers.PreTrainedModel, stand_ins: StandIns) -> transformers.PreTrainedModel:
    """The model in f32, with windows that a short text goes past.

    Only its structure matters, so one matrix serves for all of its shape. That saves widening them.
    """
    config = copy.deepcopy(model.config)
    text = config.get_text_config()
    for name in _WINDOWS:
        if isinstance(window := getattr(text, name, None), int) and window > _SHORT_WINDOW:
            setattr(text, name, _SHORT_WINDOW)
    with torch.device("meta"):
        twin = type(model)(config)
    wide: dict[object, torch.Tensor] = {}
    for ours, theirs in zip(twin.modules(), model.modules(), strict=True):
        for name, weight in theirs.named_parameters(recurse=False, remove_duplicate=False):
            if (key := weight.shape if weight.ndim > 1 else id(weight)) not in wide:
                stored = stand_ins.get(weight.data_ptr())
                values = stored.decode() if stored else weight
                wide[key] = values.float() if values.is_floating_point() else values
            ours._parameters[name] = wide[key]
        ours._buffers.update(theirs._buffers)
    return twin.eval()


def sample_text(model: transformers.PreTrainedModel, length: int) -> torch.Tensor:
    config = model.config.get_text_config()
    length = min(length, getattr(config, "max_position_embeddings", None) or length)
    return torch.randint(config.vocab_size, (length,), generator=torch.Generator().manual_seed(0))


def own_logits(model: transformers.PreTrainedModel, text: torch.Tensor) -> torch.Tensor:
    with explained("the model's own forward pass failed"), torch.no_grad():
        return model(text[None], use_cache=False).logits[0]


def check_decoder(model: transformers.PreTrainedModel, stand_ins: StandIns | None = None) -> None:
    """Reads a text in pieces, past any window, and names the likely cause of a mismatch."""
    with explained("the model cannot be run a piece at a time"), torch.no_grad():
        twin = _twin(model, stand_ins or {})
        decoder, text = Decoder(twin), sample_text(model, 3 * _SHORT_WINDOW)
        expected, past = own_logits(twin, text), torch.zeros(decoder.layout("f32").shape(0))
        for end, cause in (
            (4, "attention that is not causal, or that has a bias or mask of its own"),
            (5, "recurrent state beside attention, or positions not taken from position_ids"),
            (len(text), "a window that lives only in the attention mask"),
        ):
            start = past.shape[1]
            logits, new = decoder(text[None, start:end], torch.arange(start, end)[None], past)
            past = torch.cat([past, new], 1)
            problem = f"'{model.config.model_type}' would give wrong logits; unsupported: {cause}"
            require_close(logits, expected[start:end], 1e-4, problem)
