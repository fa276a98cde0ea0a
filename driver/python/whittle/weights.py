"""The tensors that an exported program names, and the .safetensors files that hold them."""

import itertools
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import save_file

from . import cache
from .errors import explained
from .stored import StandIns, tensor_type


def bytes_of(tensor: torch.Tensor) -> memoryview:
    return tensor.detach().contiguous().reshape(-1).view(torch.uint8).numpy().data


def _place(tensor: torch.Tensor) -> tuple[object, ...]:
    return tensor.data_ptr(), tensor.dtype, tensor.shape, tensor.stride()


def _same(ours: torch.Tensor, theirs: torch.Tensor) -> bool:
    alike = (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape)
    return alike and np.array_equal(bytes_of(ours), bytes_of(theirs))


class Weights:
    def __init__(self, model: torch.nn.Module, stand_ins: StandIns | None = None) -> None:
        self._stand_ins = stand_ins or {}
        self._getters: dict[int, str] = {}
        self._own_names: dict[tuple[object, ...], list[str]] = {}
        for name, tensor in model.named_parameters(remove_duplicate=False):
            self._own_names.setdefault(_place(tensor), []).append(name)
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

    def names_of(self, tensor: torch.Tensor) -> list[str]:
        """The names by which `--quantize` knows a parameter. None, if the program does not name it."""
        if _place(tensor) not in self._names:
            return []
        names = [self._names[_place(tensor)], *self._own_names.get(_place(tensor), [])]
        return list(dict.fromkeys(names))

    def identity(self) -> str:
        return cache.digest(bytes_of(tensor) for tensor in self.tensors.values())

    def adopt(self, model: torch.nn.Module, files: Sequence[Path]) -> None:
        """Names the weights that a checkpoint holds as it does, so that they need no copy."""
        own = model.state_dict()
        for file in files:
            with safe_open(file, "pt") as stored:
                for key in stored.keys():  # noqa: SIM118
                    tensor = own.get(key, own.get(f"{model.base_model_prefix}.{key}"))
                    if tensor is None or not _same(tensor, stored.get_tensor(key)):
                        continue
                    if self.name(tensor, key) == key:
                        self._adopted.add(key)
        self._files = list(files)

    def getter(self, stand_in: torch.Tensor) -> str | None:
        """The name of the function that gives a quantized weight, if this stands for one."""
        if stand_in.data_ptr() not in self._stand_ins:
            return None
        return self._getters.setdefault(stand_in.data_ptr(), f"stored_{len(self._getters)}")

    def complete(self, functions: str) -> str:
        """Adds the getters, and gives each constant all its names, for `--quantize` to match."""
        used = {name: self._stand_ins[address] for address, name in self._getters.items()}
        for name, weight in used.items():
            type_ = tensor_type(weight.shape, "f32")
            functions += f"func.func private @{name}() -> {type_} {{\n{weight.ops}\n"
            functions += f"return %weights : {type_}\n}}\n"
        functions += "\n".join(sorted({weight.declaration for weight in used.values()}))

        def with_aliases(line: re.Match[str]) -> str:
            tensor = self.tensors.get(line[1])
            names = [] if tensor is None else self._own_names.get(_place(tensor), [])
            aliases = [name for name in names if name != line[1]]
            return (
                f"{line[0]} loc(fused{json.dumps(aliases, ensure_ascii=False)})"
                if aliases
                else line[0]
            )

        return re.sub(r'dense_resource<"?(.*?)"?> : .*', with_aliases, functions)

    def write(self, folder: Path) -> list[Path]:
        """All the files that hold the weights, of which later ones win."""
        files = list(self._files)
        for number, shard in enumerate(self._shards()):
            files.append(folder / f"{number}.safetensors")
            with explained(f"cannot write '{files[-1]}'"):
                save_file(shard, files[-1])
        return files

    def _shards(self) -> Iterator[dict[str, torch.Tensor]]:
        """Each is a copy, since safetensors refuses tensors that share memory, and so is small."""
        plain = ((name, self.tensors[name]) for name in sorted(self.tensors.keys() - self._adopted))
        parts = (self._stand_ins[address].parts for address in self._getters)
        made = ((name, make()) for each in parts for name, make in each.items())
        shard: dict[str, torch.Tensor] = {}
        for name, tensor in itertools.chain(plain, made):
            shard[name] = tensor.clone(memory_format=torch.contiguous_format)
            if sum(each.nbytes for each in shard.values()) > 1 << 28:
                yield shard
                shard = {}
        yield shard
