"""The tensors that an exported program names, and the .safetensors files that hold them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import save_file

from . import cache


def bytes_of(tensor: torch.Tensor) -> memoryview:
    return tensor.detach().contiguous().reshape(-1).view(torch.uint8).numpy().data


def _place(tensor: torch.Tensor) -> tuple[object, ...]:
    return tensor.data_ptr(), tensor.dtype, tensor.shape, tensor.stride()


class Weights:
    def __init__(self) -> None:
        self.tensors: dict[str, torch.Tensor] = {}
        self._names: dict[tuple[object, ...], str] = {}
        self._files: list[Path] = []
        self._adopted: set[str] = set()

    def name(self, tensor: torch.Tensor, wanted: str) -> str:
        """Tied weights get the one name that was first asked for."""
        if _place(tensor) not in self._names:
            while wanted in self.tensors:
                wanted += "_"
            self._names[_place(tensor)], self.tensors[wanted] = wanted, tensor.detach()
        return self._names[_place(tensor)]

    def identity(self) -> str:
        return cache.digest(bytes_of(tensor) for tensor in self.tensors.values())

    def adopt(self, model: torch.nn.Module, files: Sequence[Path]) -> None:
        """Names the weights that a checkpoint holds as it does, so that they need no copy."""
        own = model.state_dict()
        for file in files:
            with safe_open(file, "pt") as stored:
                for key in stored.keys():  # noqa: SIM118
                    tensor = own.get(key, own.get(f"{model.base_model_prefix}.{key}"))
                    theirs = stored.get_tensor(key)
                    same = (
                        tensor is not None and tensor.dtype == theirs.dtype and tensor.equal(theirs)
                    )
                    if same and self.name(tensor, key) == key:
                        self._adopted.add(key)
        self._files = list(files)

    def write(self, folder: Path) -> list[Path]:
        """All the files that hold the weights, of which later ones win."""
        files = list(self._files)
        for number, shard in enumerate(self._shards()):
            files.append(folder / f"{number}.safetensors")
            # safetensors refuses tensors that share memory.
            save_file({name: self.tensors[name].clone().contiguous() for name in shard}, files[-1])
        return files

    def _shards(self) -> Iterator[list[str]]:
        """Each is copied to be written, so they are kept small."""
        shard: list[str] = []
        size = 0
        for name in sorted(self.tensors.keys() - self._adopted):
            shard.append(name)
            if (size := size + self.tensors[name].nbytes) > 1 << 28:
                yield shard
                shard, size = [], 0
        yield shard
