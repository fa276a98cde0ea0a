"""Small random models of transformers' families."""

from pathlib import Path
from typing import Any

import tokenizers
import torch
import transformers

VOCABULARY = 64
SIZES: dict[str, Any] = {
    "vocab_size": VOCABULARY,
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "max_position_embeddings": 96,
    "pad_token_id": 0,
    "bos_token_id": 1,
    "eos_token_id": 2,
}


def shaken(model: Any, by: float = 0.2) -> Any:
    """New models start with biases of 0 and gains of 1, which would hide a lost operand."""
    for name, values in model.state_dict().items():
        if values.is_floating_point():
            noise = torch.randn_like(values) * by
            values += noise.abs() if name.endswith("running_var") else noise
    return model.eval().requires_grad_(False)


def causal(family: str, folder: Path, dtype: torch.dtype = torch.float32, **settings: Any) -> Any:
    """Saves a checkpoint in `dtype`, and returns the model with the same values in f32."""
    transformers.logging.disable_progress_bar()
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **SIZES | settings)
    model = shaken(transformers.AutoModelForCausalLM.from_config(config))
    for weight in model.parameters():
        weight.data = weight.data.to(dtype)
    model.save_pretrained(folder)
    return model.float()


def add_tokenizer(folder: Path) -> Any:
    """A token for each character, and a chat template."""
    characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ .,:?!\né-"
    names = ["<pad>", "<s>", "</s>", *characters]
    inner = tokenizers.Tokenizer(tokenizers.models.BPE({c: n for n, c in enumerate(names)}, []))
    inner.decoder = tokenizers.decoders.Fuse()
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=inner, bos_token="<s>", eos_token="</s>"
    )
    tokenizer.chat_template = (
        "{{ bos_token }}{% for m in messages %}{{ m.role[0] }}:{{ m.content }}{{ eos_token }}"
        "{% endfor %}{% if add_generation_prompt %}a:{% endif %}"
    )
    tokenizer.save_pretrained(folder)
    return tokenizer
