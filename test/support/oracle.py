"""What conversions must give, found by listing a format's values and comparing with them.

It shares nothing with the rules or the driver: even the layouts are written out here.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

MODES = ("to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away")


@dataclass(frozen=True)
class Format:
    name: str
    exponent_bits: int
    mantissa_bits: int
    bias: int
    kind: str  # "ieee", "fn", "fnuz", "finite" or "scale"

    @property
    def width(self) -> int:
        return self.exponent_bits + self.mantissa_bits + (self.kind != "scale")

    @property
    def codes(self) -> np.ndarray:
        return np.arange(1 << self.width)

    @cached_property
    def ladder(self) -> np.ndarray:
        """The finite sizes in order, and then the one that would come next."""
        count = 1 << self.exponent_bits + self.mantissa_bits
        count -= {"ieee": 1 << self.mantissa_bits, "fn": 1, "scale": 1}.get(self.kind, 0)
        field, fraction = np.divmod(np.arange(count + 1), 1 << self.mantissa_bits)
        if self.kind == "scale":
            return 2.0 ** (field - self.bias)
        significand = (field > 0) + fraction / (1 << self.mantissa_bits)
        return np.asarray(significand * 2.0 ** (np.maximum(field, 1) - self.bias))

    @cached_property
    def values(self) -> np.ndarray:
        """The value of every code, in f64."""
        sizes = np.full(1 << self.exponent_bits + self.mantissa_bits, np.nan)
        finite = len(self.ladder) - 1
        sizes[:finite] = self.ladder[:-1]
        if self.kind == "ieee":
            sizes[finite] = np.inf
        if self.kind == "scale":
            return sizes
        values = np.concatenate([sizes, -sizes])
        if self.kind == "fnuz":
            values[len(sizes)] = np.nan
        return values

    def round(self, numbers: ArrayLike, mode: str = "to_nearest_even") -> np.ndarray:
        """The values, in f64, that numbers narrow to."""
        with np.errstate(invalid="ignore"):
            x = np.asarray(numbers).astype(np.float64)
        ladder, past = self.ladder, len(self.ladder) - 1
        size, negative = np.abs(x), np.signbit(x)
        below = np.clip(np.searchsorted(ladder, size, side="right") - 1, 0, past - 1)
        middle = (ladder[below] + ladder[below + 1]) / 2
        if mode.startswith("to_nearest"):
            tie_goes_up = (below % 2 == 1) | (mode == "to_nearest_away") | (self.kind == "scale")
            up = (size > middle) | ((size == middle) & tie_goes_up)
        else:
            away = {"upward": ~negative, "downward": negative}.get(mode, False)
            up = (size > ladder[below]) & away
        step = np.where(np.isinf(x), past, below + up)
        beyond = {"ieee": np.inf, "finite": ladder[-2]}.get(self.kind, np.nan)
        result = np.where(step == past, beyond, ladder[step])
        result = np.where(np.isnan(x), 0 if self.kind == "finite" else np.nan, result)
        if self.kind == "scale":
            return np.where(x < 0, np.nan, result)
        keeps_sign = (result != 0) | (self.kind != "fnuz")
        return np.where(negative & keeps_sign, -result, result)

    def corners(self, dtype: type, most: int | None = None) -> np.ndarray:
        """Every value and tie with its neighbours in `dtype`, the extremes, and NaN patterns.

        With `most`, only both ends of the range and a seeded sample between them.
        """
        steps = np.arange(len(self.ladder) - 1)
        if most and len(steps) > most:
            sample = np.random.default_rng(0).choice(steps, most // 2)
            steps = np.concatenate([steps[: most // 4], sample, steps[-most // 4 :]])
        low, high = self.ladder[steps], self.ladder[steps + 1]
        limits: np.finfo[np.floating] = np.finfo(dtype)
        extremes = [0, limits.smallest_subnormal, limits.tiny, limits.max, np.inf]
        extremes += [low[0] / 2, low[0] * 0.75, high[0] / 4, high[-1], high[-1] * 2]
        with np.errstate(over="ignore"):
            points: np.ndarray = np.concatenate([low, (low + high) / 2, extremes]).astype(dtype)
            near = [np.nextafter(points, dtype(side)) for side in (0, np.inf)]
        unsigned = np.dtype(f"u{limits.bits // 8}")
        payloads = [1 << bit for bit in range(limits.nmant)] + [(1 << limits.nmant) - 1]
        nans = np.array(np.inf, dtype).view(unsigned) | np.array(payloads, unsigned)
        sizes = np.concatenate([points, *near, nans.view(dtype)])
        return np.concatenate([sizes, -sizes])

    def tuples(self, arity: int, most: int = 1 << 16) -> list[np.ndarray]:
        """Every tuple of codes or, past `most`, the tuples of extreme codes and a seeded sample."""
        if len(self.codes) ** arity <= most:
            return [axis.ravel() for axis in np.meshgrid(*[self.codes] * arity)]
        top, one = len(self.ladder) - 1, self.bias << self.mantissa_bits
        sizes = np.array([0, 1, 1 << self.mantissa_bits, one, top - 1, top, top + 1])
        extremes = np.r_[sizes, sizes + len(self.codes) // 2] % len(self.codes)
        rng = np.random.default_rng(arity)
        axes = np.meshgrid(*[extremes] * arity)
        return [np.r_[axis.ravel(), rng.choice(self.codes, most)] for axis in axes]

    def decode(self, stored: np.ndarray) -> np.ndarray:
        """The values of an array as the C ABI holds it."""
        codes = stored.view(f"u{stored.itemsize}")
        return self.values[codes >> 13 if self.name == "tf32" else codes]

    def store(self, codes: ArrayLike) -> np.ndarray:
        """Codes as raw bits of the C ABI."""
        if self.name == "tf32":
            return np.asarray(codes, np.uint32) << 13
        return np.asarray(codes).astype(np.uint16 if self.width > 8 else np.uint8)


FORMATS = {
    row[0]: Format(*row)
    for row in [
        ("tf32", 8, 10, 127, "ieee"),
        ("bf16", 8, 7, 127, "ieee"),
        ("f16", 5, 10, 15, "ieee"),
        ("f8E5M2", 5, 2, 15, "ieee"),
        ("f8E4M3", 4, 3, 7, "ieee"),
        ("f8E3M4", 3, 4, 3, "ieee"),
        ("f8E4M3FN", 4, 3, 7, "fn"),
        ("f8E5M2FNUZ", 5, 2, 16, "fnuz"),
        ("f8E4M3FNUZ", 4, 3, 8, "fnuz"),
        ("f8E4M3B11FNUZ", 4, 3, 11, "fnuz"),
        ("f8E8M0FNU", 8, 0, 127, "scale"),
        ("f6E2M3FN", 2, 3, 1, "finite"),
        ("f6E3M2FN", 3, 2, 3, "finite"),
        ("f4E2M1FN", 2, 1, 1, "finite"),
    ]
}


def values_of(stored: np.ndarray, element: str) -> np.ndarray:
    """An array of any element type as f64."""
    with np.errstate(invalid="ignore"):
        return FORMATS[element].decode(stored) if element in FORMATS else stored.astype(np.float64)


def round_to(element: str, numbers: np.ndarray, mode: str = "to_nearest_even") -> np.ndarray:
    """The values that f64 numbers convert to in any float type."""
    if element in FORMATS:
        return FORMATS[element].round(numbers, mode)
    if element == "f64":
        return numbers
    with np.errstate(over="ignore", invalid="ignore"):
        size = np.abs(numbers)
        nearest = size.astype(np.float32)
        low = np.where(nearest > size, np.nextafter(nearest, np.float32(0)), nearest)
        high = np.where(low < size, np.nextafter(low, np.float32(np.inf)), low)
        negative = np.signbit(numbers)
        chosen = {
            "to_nearest_even": nearest,
            "to_nearest_away": np.where(size == (low.astype(np.float64) + high) / 2, high, nearest),
            "toward_zero": low,
            "upward": np.where(negative, low, high),
            "downward": np.where(negative, high, low),
        }[mode]
        return np.asarray(np.copysign(chosen.astype(np.float64), numbers))


def stand_in(exact: Fraction | int) -> float:
    """An f64 that every narrow type rounds as it would `exact`: itself, or its odd neighbour."""
    nearest = float(exact)
    if nearest == exact or np.float64(nearest).view(np.uint64) % 2:
        return nearest
    return math.nextafter(nearest, math.inf if exact > nearest else -math.inf)
