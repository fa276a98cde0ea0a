"""Finds a checkpoint, on disk or on Hugging Face."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .errors import Error, explained, needing_extra
from .options import Name

_INDEX, _WEIGHTS = "model.safetensors.index.json", "model.safetensors"
# Asked for by name, as transformers does: a mirror need not list files, and the cache cannot.
_OPTIONAL = (
    *(_INDEX, "generation_config.json", "chat_template.jinja"),
    *("tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "added_tokens.json"),
    *("tokenizer.model", "vocab.json", "vocab.txt", "merges.txt"),
)


def _download(model: str) -> Path:
    with needing_extra():
        from huggingface_hub import hf_hub_download, try_to_load_from_cache
        from huggingface_hub.errors import EntryNotFoundError

    def fetch(name: str) -> None:
        try:
            # The cache also remembers which files a revision lacks.
            if name not in _OPTIONAL or try_to_load_from_cache(model, name) is None:
                hf_hub_download(model, name)
        except EntryNotFoundError:
            if name not in _OPTIONAL:
                raise

    with (
        explained(f"'{model}' is no folder, and cannot be downloaded"),
        ThreadPoolExecutor() as pool,
    ):
        folder = Path(hf_hub_download(model, "config.json")).parent
        list(pool.map(fetch, _OPTIONAL))
        shards = [_WEIGHTS]
        if (folder / _INDEX).exists():
            shards = sorted(set(json.loads((folder / _INDEX).read_bytes())["weight_map"].values()))
        list(pool.map(fetch, shards))
    return folder


def find_checkpoint(model: Name) -> Path:
    """A folder or a .gguf file as it is, or a download."""
    if os.path.isdir(model) or str(model).lower().endswith(".gguf"):
        return Path(model)
    if os.path.exists(model):
        raise Error(f"'{model}' is neither a .gguf file nor a folder of .safetensors files")
    return _download(str(model))
