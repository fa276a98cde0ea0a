"""A causal model of transformers as a pure function of some tokens and the cache before them."""

from contextvars import ContextVar
from typing import Any

import torch
from transformers import AttentionInterface, PreTrainedModel

from .entry_points import Layout
from .errors import Error

# The past, and the new keys and values so far. Not every model passes keywords on to its attention.
_STATE: ContextVar[tuple[torch.Tensor, list[torch.Tensor]]] = ContextVar("state")


def _attend(
    _layer: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    _mask: torch.Tensor | None,
    *,
    scaling: float | None = None,
    sliding_window: int | None = None,
    softcap: float | None = None,
    **others: Any,
) -> tuple[torch.Tensor, None]:
    """Attention of the new tokens to each other and to the past, which is read where it lies."""
    if others.get("s_aux") is not None:
        raise Error("attention sinks are not supported")
    past, new = _STATE.get()
    _, heads, count, size = key.shape
    if len(new) >= past.shape[0] or (heads, size) != past.shape[2:] or key.shape != value.shape:
        raise Error("keys and values of several shapes are not supported")
    keys, values = past[len(new)].float(), past[len(new) + 1].float()
    # The new entries are rounded first, so that a token is the same to all that follow it.
    key, value = key[0].to(past.dtype), value[0].to(past.dtype)
    new += [key.transpose(0, 1), value.transpose(0, 1)]

    query = query.reshape(heads, -1, size) * (size**-0.5 if scaling is None else scaling)
    own = query @ key.float().transpose(1, 2)
    earlier = torch.bmm(query, keys.permute(1, 2, 0))
    if softcap is not None:
        own, earlier = ((scores / softcap).tanh() * softcap for scores in (own, earlier))
    rows = torch.arange(query.shape[1])[:, None] % count
    if count > 1:
        ago = rows - torch.arange(count)
        own = own.masked_fill((ago < 0) | (ago >= (sliding_window or count)), -torch.inf)
    if sliding_window:
        ago = rows + torch.arange(past.shape[1], 0, -1)
        earlier = earlier.masked_fill(ago >= sliding_window, -torch.inf)

    # The softmax is spelt out, so that the new keys need not be joined to a copy of the rest.
    top = own.amax(-1, keepdim=True)
    if not isinstance(past.shape[1], int) or past.shape[1]:
        top = torch.maximum(top, earlier.amax(-1, keepdim=True))
    own, earlier = (own - top).exp(), (earlier - top).exp()
    mixed = own @ value.float() + torch.bmm(earlier, values.transpose(0, 1))
    mixed = mixed / (own.sum(-1, keepdim=True) + earlier.sum(-1, keepdim=True))
    return mixed.reshape(1, -1, count, size).transpose(1, 2).contiguous(), None


AttentionInterface.register("whittle", _attend)


class Decoder(torch.nn.Module):
    """(tokens, positions, the cache so far) -> (each token's logits, their entries for the cache).

    The cache's axes are the keys and values of each layer in turn, positions, heads, and a head's size.
    """

    def __init__(self, model: PreTrainedModel) -> None:
        super().__init__()
        self.model = model
        config = model.config.get_text_config()
        if not getattr(config, "num_attention_heads", None):
            raise Error("the model has no attention; recurrent state is not supported")
        heads = getattr(config, "num_key_value_heads", None) or config.num_attention_heads
        size = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        self.entry = (2 * config.num_hidden_layers, heads, size)

    def layout(self, cache: str, batch: int = Layout.batch) -> Layout:
        config = self.model.config.get_text_config()
        positions = getattr(config, "max_position_embeddings", None)
        batch = min(batch, positions or batch)
        return Layout(config.vocab_size, self.entry, cache, positions, batch=batch)

    def forward(
        self, tokens: torch.Tensor, positions: torch.Tensor, past: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        new: list[torch.Tensor] = []
        usual = self.model.config._attn_implementation
        self.model.config._attn_implementation = "whittle"
        earlier = _STATE.set((past, new))
        try:
            output = self.model(tokens, position_ids=positions, use_cache=False)
        finally:
            _STATE.reset(earlier)
            self.model.config._attn_implementation = usual
        if len(new) != self.entry[0]:
            raise Error(
                f"only {len(new) // 2} of {self.entry[0] // 2} layers use transformers' "
                "AttentionInterface; other attention and recurrent state are not supported"
            )
        return output.logits[0], torch.stack(new)
