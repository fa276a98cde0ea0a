# RUN: %python %s
"""The channels stay last between convolutions, and no bit changes."""

import numpy as np

from support.images import Image
from support.kernels import SMALL_PANELS, check, reals

RULES = [f"KeepChannelsLastIn{op}" for op in ("Elementwise", "Pad", "Pooling", "Depthwise")]
STRICT = {"mode": "strict", "options": SMALL_PANELS}


def start(batch=1):
    return Image(reals(batch, 2, 9, 11)).convolve(reals(8, 2, 2, 2))


def layers(image, is_constant=True):
    image.clip(reals(8)).pad((2, 0), (1, 3), 0.5).pool("max", (3, 2), (2, 1), (1, 2))
    image.convolve(reals(8, 2, 3), (1, 2), (2, 1), is_constant, reals(8, 1, 1))
    return image.pool("sum", (1, 2))


fires = " ".join([*RULES, "ReadImageWhereItLies"])
check(layers(start(2)).pad().convolve(reals(8, 8, 2, 2)).kernel(), **STRICT, fires=fires)
check(layers(start()).kernel(), **STRICT, fires=" ".join(RULES), threads=2)

# No convolution has turned the image, or a later op wants its channels first.
near_misses = [layers(Image(reals(1, 8, 8, 10))), layers(start()).drop_first_row()]
check(*(each.kernel() for each in near_misses), **STRICT, declines=" ".join(RULES))
check(layers(start(), is_constant=False).kernel(), **STRICT, declines=" ".join(RULES))
check(start().kernel(), **STRICT, declines="ReadImageWhereItLies")

# Any order of these ops.
rng = np.random.default_rng(0)
networks = []
for _ in range(8):
    image = start(int(rng.integers(1, 3)))
    for step in rng.integers(0, 6, 5):
        size, low, high, strides = rng.integers(1, 3, (4, 2)).tolist()
        image.pad(low, [high[0] - 1, high[1]], float(step))
        if step == 0:
            image.convolve(reals(8, 8, *size), strides)
        elif step == 1:
            image.convolve(reals(8, *size), strides)
        elif step == 2:
            image.clip(reals(8))
        elif step < 5:
            image.pool("max" if step == 3 else "sum", size, strides)
        else:
            image.drop_first_row()
    networks.append(image.kernel())
check(*networks, **STRICT, fires=" ".join(RULES))
