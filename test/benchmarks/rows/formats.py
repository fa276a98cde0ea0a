"""Matrix-vector products in other formats, forms and sizes than the workloads'."""

from support.formats import Product

from ..peers import ort
from ..row import Contest, Row

_E8M0 = "f8E8M0FNU"
_PRODUCTS = {
    "s4_g64_f32": Product(signed=True, group=64, groups=64, scale="f32"),
    "s4_g16": Product(signed=True, group=16, groups=256),
    "s4_g256_e8m0": Product(signed=True, group=256, groups=8, scale=_E8M0, n=14336),
    "s4_row": Product(signed=True, group=4096, groups=1, scale="f32"),
    "u4_g128_zero_point": Product(zero_point=True, group=128, groups=86),
    "u4_minimum": Product(minimum=True),
    "u4_swapped": Product(offset=8, form="swapped", groups=96, n=8192),
    "u4_matmul": Product(offset=8, form="matmul"),
    "u4_transposed": Product(offset=8, form="transposed", group=64, groups=80, n=5120),
    "u4_bias_relu": Product(offset=8, bias=True, relu=True),
    "u4_ragged": Product(offset=8, groups=131, n=5003),
    "u4_dynamic": Product(offset=8, dynamic=True),
    "u3_g64": Product(bits=3, offset=4, group=64, groups=64),
    "u2_g64_zero_point": Product(bits=2, zero_point=True, group=64, groups=64, n=8192),
    "s2": Product(bits=2, signed=True, n=8192),
    "table_constant_g64": Product(table="constant", group=64, groups=64, scale="f32"),
    "table_argument": Product(table="argument"),
    "u6": Product(bits=6, offset=32),
    "u8_g128_zero_point": Product(bits=8, zero_point=True, group=128, groups=32),
    "u4_columns": Product(offset=8, form="columns"),
    "u4_columns_128_rows": Product(offset=8, form="columns", m=128),
    "s8_128_rows": Product(bits=8, signed=True, m=128),
    "u4_dynamic_32_rows": Product(offset=8, dynamic=True, m=32),
}


def _row(product: Product) -> Contest:
    # Larger groups make onnxruntime faster too, so it gets the nearest size that it has.
    group = min(product.group, 256)
    goal = None
    if product.bits <= 4:
        goal = 0.6 if product.table else 1.2
    return Contest(
        product.case,
        {"onnxruntime int8": lambda _: ort.product("int8", product.m, product.n, product.k, group)},
        [("whittle int8", "onnxruntime int8", goal), ("whittle", "onnxruntime int8", None)],
    )


ROWS: dict[str, Row] = {f"format_{name}": _row(product) for name, product in _PRODUCTS.items()}
