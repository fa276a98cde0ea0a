"""Kernels of one vector op each, for the rules that select instructions or stand in for them."""

from pathlib import Path

import numpy as np

from .kernels import Kernel, numbers, tensor


def _kernel(op: str, element: str, answer: np.ndarray, **inputs: tuple[str, np.ndarray]) -> Kernel:
    """`op` makes the vector `%z` of vectors that have the inputs' names."""
    parameters = {f"all_{name}": tensor(*typed) for name, typed in inputs.items()}
    lines = ["%first = arith.constant 0 : index"]
    for name, (own, _) in inputs.items():
        type_ = parameters[f"all_{name}"][0]
        lines += [
            f"%pad_{name} = ub.poison : {own}",
            f"%{name} = vector.transfer_read %all_{name}[%first], %pad_{name} {{in_bounds = [true]}}"
            f" : {type_}, {type_.replace('tensor', 'vector')}",
        ]
    shape = f"<{len(answer)}x{element}>"
    lines += [
        op,
        f"%empty = tensor.empty() : tensor{shape}",
        f"%result = vector.transfer_write %z, %empty[%first] : vector{shape}, tensor{shape}",
    ]
    return Kernel(parameters, "\n".join(lines), f"tensor{shape}", answer)


def dot(size: int, run: int, largest: int, element: str = "i32") -> Kernel:
    """Its first two runs are the most negative and the most positive that there are."""
    codes, values = numbers("u8", size) % (largest + 1), numbers("i8", size)
    codes[: 2 * run], values[:run], values[run : 2 * run] = largest, -128, 127
    answer = (codes * values).reshape(-1, run).sum(1).astype(f"int{element[1:]}")
    op = f"%z = whittle.dot %q, %x largest {largest} : vector<{size}xi8> -> vector<{size // run}x{element}>"
    return _kernel(op, element, answer, q=("i8", codes), x=("i8", values))


def signed_dot(size: int, run: int, largest: int) -> Kernel:
    """Its first run is the most positive that there is."""
    codes, values = numbers("i8", 2, size)
    codes = np.maximum(codes, -largest)
    codes[:run], values[:run] = -largest, -128
    op = f"%z = whittle.signed_dot %q, %x largest {largest} : vector<{size}xi8> -> vector<{size // run}xi32>"
    answer = (codes * values).reshape(-1, run).sum(1)
    return _kernel(op, "i32", answer, q=("i8", codes), x=("i8", values))


def pair_fma(size: int) -> Kernel:
    """Its first lane has a subnormal factor, which counts as zero."""
    (a, b), start = numbers("bf16", 2, 2 * size), numbers("f32", size)
    words = f"vector<{size}xi32>"
    op = "".join(
        f"%{name}_words = vector.bitcast %{name} : vector<{2 * size}xbf16> to {words}\n"
        for name in "ab"
    )
    op += f"%z = whittle.pair_fma %a_words, %b_words, %c : {words}, vector<{size}xf32>"
    a[0], b[0] = 0, 2.0**127
    answer = start + (a * b).reshape(-1, 2).sum(1)
    a[0] = 2.0**-127
    return _kernel(op, "f32", answer, a=("bf16", a), b=("bf16", b), c=("f32", start))


def dot_tree(size: int) -> Kernel:
    """(a + b) + (c + d), each a dot of four that starts with the most negative run there is."""
    codes, values = numbers("u8", 2, size), numbers("i8", 2, size)
    codes[:, :4], values[:, :4] = 255, -128
    words = f"vector<{size // 4}xi32>"
    op = "".join(
        f"%{q}{x} = whittle.dot %{q}, %{x} largest 255 : vector<{size}xi8> -> {words}\n"
        for q in "qr"
        for x in "xy"
    )
    op += f"""%left = arith.addi %qx, %qy : {words}
    %right = arith.addi %rx, %ry : {words}
    %z = arith.addi %left, %right : {words}"""
    answer = (codes.sum(0) * values.sum(0)).reshape(-1, 4).sum(1)
    inputs = zip("qrxy", [*codes, *values], strict=True)
    return _kernel(op, "i32", answer, **{name: ("i8", each) for name, each in inputs})


def pairs(size: int, largest: int) -> Kernel:
    """The sum of two `add_pairs`, which reach their bound together."""
    a, b = numbers("i8", 2, size)
    a[:2] = b[:2] = largest
    types = f"vector<{size}xi16> -> vector<{size // 2}xi32>"
    op = f"""%left = whittle.add_pairs %a largest {largest} : {types}
    %right = whittle.add_pairs %b largest {largest} : {types}
    %z = arith.addi %left, %right : vector<{size // 2}xi32>"""
    return _kernel(op, "i32", (a + b).reshape(-1, 2).sum(1), a=("i16", a), b=("i16", b))


def neighbours(size: int, largest: int, step: int = 1) -> Kernel:
    """Each even word of an `add_pairs` plus the one `step` after it. The first reach the bound."""
    halves = numbers("i8", size * 4)
    halves[:4] = largest
    even, other = (list(range(first, first + size * 2, 2)) for first in (0, step))
    wide = f"vector<{size * 2}xi32>"
    op = f"""%words = whittle.add_pairs %a largest {largest} : vector<{size * 4}xi16> -> {wide}
    %even = vector.shuffle %words, %words {even} : {wide}, {wide}
    %other = vector.shuffle %words, %words {other} : {wide}, {wide}
    %z = arith.addi %even, %other : vector<{size}xi32>"""
    words = np.tile(halves.reshape(-1, 2).sum(1), 2)
    return _kernel(op, "i32", words[even] + words[other], a=("i16", halves))


def lookup(entries: int, size: int, element: str) -> Kernel:
    """Its codes take any value, and so wrap around the table."""
    table, codes = np.arange(entries) * 3 - 50, numbers("u8", size)
    types = f"(vector<{entries}x{element}>, vector<{size}xi8>) -> vector<{size}x{element}>"
    op = f"%z = whittle.lookup %table[%q] : {types}"
    return _kernel(op, element, table[codes % entries], table=(element, table), q=("i8", codes))


def reversed_lookup(size: int) -> Kernel:
    """Floats with bits in all their bytes, whose only use is a shuffle."""
    table, codes = np.arange(16) * 65793 + 257, numbers("u4", size)
    floats, mask = f"vector<{size}xf32>", list(range(size))[::-1]
    op = f"""%all = whittle.lookup %table[%q] : (vector<16xf32>, vector<{size}xi8>) -> {floats}
    %z = vector.shuffle %all, %all {mask} : {floats}, {floats}"""
    return _kernel(op, "f32", table[codes][mask], table=("f32", table), q=("i8", codes))


def shuffle(size: int, mask: list[int]) -> Kernel:
    values = np.arange(size) + 10
    op = f"%z = vector.shuffle %x, %x {mask} : vector<{size}xi8>, vector<{size}xi8>"
    return _kernel(op, "i8", values[mask], x=("i8", values))


def host_has(flag: str) -> bool:
    return flag in Path("/proc/cpuinfo").read_text().split()
