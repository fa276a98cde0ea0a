# RUN: %python %s
"""Only a relaxed sum may fuse its products, and only those that nothing else uses."""

from support.kernels import check, generic, product

check(product("k,k->", k=9), fires="PermitMultiplyAddInSum")
check(product("k,k->", k=9), mode="strict", declines="PermitMultiplyAddInSum")
TWICE = "%p = arith.mulf %x, %x : f32; %a = arith.addf %y, %p : f32; %b = arith.addf %a, %p : f32"
check(
    generic("x:f32:k y:f32:", TWICE, lambda x, y: y + 2 * x @ x, k=9),
    product("k,k->", "f16", k=9),
    product("k,k->k", k=9),
    declines="PermitMultiplyAddInSum",
)
