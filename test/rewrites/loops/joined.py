# RUN: %python %s
"""What a sum precomputes lies in one allocation, and the sum is the same."""

from support.kernels import check, scaled

for mode in "relaxed", "int8":
    check(scaled("u4", n=9), scaled("i3", n=9, m=3), mode=mode, fires="JoinSmallBuffers")
check(scaled("u4", n=9), options=["--param=joined_bytes=0"], declines="JoinSmallBuffers")
