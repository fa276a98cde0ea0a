# RUN: %python %s
"""Codes of 5 and 7 bits are widened by one shuffle and two shifts."""

from support.kernels import PLAIN_CPU, check, scaled

kernels = [scaled(codes, k=32) for codes in ("u5", "i5", "u7", "i7")]
for cpu in ("haswell", "native"):
    check(*kernels, cpu=cpu, fires="WidenStraddlingCodes" * (cpu == "haswell"))
check(scaled("u6", k=32), cpu=PLAIN_CPU, declines="WidenStraddlingCodes")
