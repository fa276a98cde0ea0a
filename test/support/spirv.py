"""Reads a SPIR-V module of graphs back into expressions, by the numbers in SPIR-V's specification."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from .elements import dtype_of


@dataclass(frozen=True)
class Data:
    """A constant, as its type's name and raw bits."""

    type: str
    bits: bytes


@dataclass(frozen=True)
class Input:
    type: str
    number: int


@dataclass(frozen=True)
class Instruction:
    type: str
    opcode: int
    arguments: tuple["Data | Input | Instruction", ...]


Node = Data | Input | Instruction


@dataclass
class Module:
    capabilities: set[int] = field(default_factory=set)
    imports: list[str] = field(default_factory=list)  # Extensions and instruction sets.
    interfaces: dict[str, list[tuple[int, int, str]]] = field(default_factory=dict)
    outputs: dict[str, list[Node]] = field(default_factory=dict)


def text_of(words: list[int]) -> str:
    return np.array(words, "<u4").tobytes().split(b"\0")[0].decode()


def read(binary: bytes, supplied: Mapping[int, np.ndarray] = {}) -> Module:
    """An interface lists the set, the binding and the type of each variable."""
    words = np.frombuffer(binary, "<u4").tolist()
    assert words[0] == 0x07230203
    module, at, graph = Module(), 5, ""
    types: dict[int, str] = {}
    nodes: dict[int, Node] = {}
    decorations: dict[tuple[int, int], int] = {}
    names: dict[int, str] = {}

    def bits(identifier: int) -> bytes:
        node = nodes[identifier]
        assert isinstance(node, Data)
        return node.bits

    while at < len(words):
        count, opcode = words[at] >> 16, words[at] & 0xFFFF
        x, at = words[at + 1 : at + count], at + count
        match opcode:
            case 17:  # Capability
                module.capabilities.add(x[0])
            case 10 | 11:  # Extension, ExtInstImport
                module.imports.append(text_of(x[opcode - 10 :]))
            case 71:  # Decorate
                decorations[x[0], x[1]] = x[2]
            case 20 | 28:  # TypeBool, TypeArray
                types[x[0]] = "i1" if opcode == 20 else "array"
            case 21:  # TypeInt
                types[x[0]] = f"i{x[1]}"
            case 22:  # TypeFloat
                types[x[0]] = f"{'b' * len(x[2:])}f{x[1]}"
            case 4163:  # TypeTensorARM
                sizes = np.frombuffer(bits(x[3]), "<u4")
                types[x[0]] = "".join(f"{size}x" for size in sizes) + types[x[1]]
            case 32 | 59:  # TypePointer, Variable
                types[x[opcode == 59]] = types[x[2 if opcode == 32 else 0]]
            case 41 | 42:  # ConstantTrue, ConstantFalse
                nodes[x[1]] = Data("i1", bytes([opcode == 41]))
            case 43:  # Constant, whose high bits must be zero
                size = dtype_of(types[x[0]]).itemsize
                nodes[x[1]] = Data(types[x[0]], x[2].to_bytes(size, "little"))
            case 44:  # ConstantComposite
                nodes[x[1]] = Data(types[x[0]], b"".join(map(bits, x[2:])))
            case 4181:  # GraphConstantARM
                nodes[x[1]] = Data(types[x[0]], supplied[x[2]].tobytes())
            case 4182:  # GraphEntryPointARM
                name = names[x[0]] = text_of(x[1:])
                variables = x[2 + len(name.encode()) // 4 :]
                module.interfaces[name] = [
                    (decorations[v, 34], decorations[v, 33], types[v]) for v in variables
                ]
            case 4183:  # GraphARM
                graph = names[x[1]]
                module.outputs[graph] = []
            case 4184:  # GraphInputARM
                nodes[x[1]] = Input(types[x[0]], int.from_bytes(bits(x[2]), "little"))
            case 12:  # ExtInst
                nodes[x[1]] = Instruction(types[x[0]], x[3], tuple(nodes[i] for i in x[4:]))
            case 4185:  # GraphSetOutputARM
                assert int.from_bytes(bits(x[1]), "little") == len(module.outputs[graph])
                module.outputs[graph].append(nodes[x[0]])
    assert max([*types, *nodes]) < words[3], "an ID is past the header's bound"
    return module
