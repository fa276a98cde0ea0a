# RUN: %python %s
"""The sizes that the loop rules derive from the parameters. None of them changes a result."""

import re

from support.kernels import PLAIN_CPU
from support.tool import whittle


def rewritten(rules, program, **parameters):
    flags = [f"--param={name}={value}" for name, value in parameters.items()]
    options = [
        f"--rewrites={rules}",
        f"--cpu={PLAIN_CPU}",
        "--threads=1",
        "--mlir-print-local-scope",
    ]
    return whittle("opt", "-", *options, *flags, stdin=program).stdout


def nest(rows, lanes, depth, element, body, tags):
    """A sum in two loops. A size of None is known only at run time."""
    sizes = {"rows": rows, "lanes": lanes, "depth": depth}
    ends = {name: "%unknown" if size is None else f"%{name}" for name, size in sizes.items()}
    return f"""func.func @main(%x: memref<?x{element}>, %unknown: index, %first: {element}) {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      {" ".join(f"%{name} = arith.constant {size or 0} : index" for name, size in sizes.items())}
      scf.for %block = %c0 to %unknown step %c1 {{ scf.for %row = %c0 to {ends["rows"]} step %c1 {{
        scf.for %lane = %c0 to {ends["lanes"]} step %c1 {{
          %total = scf.for %k = %c0 to {ends["depth"]} step %c1 iter_args(%sum = %first) -> {element} {{
            {body}
            scf.yield %next : {element}
          }} {{{tags[0]}}}
          memref.store %total, %x[%lane] : memref<?x{element}>
        }} {{{tags[1]}}}
      }} {{{tags[2]}}} }}
      return
    }}"""


def planned(kind, tag):
    return ", ".join(filter(None, [f'kernel = "{kind}"', tag]))


def blocking(columns, depth, element="f32", tag="", **parameters):
    """A register tile's rows and lanes, and a block's lanes and depth."""
    body = f"%next = arith.{'muli' if element[0] == 'i' else 'mulf'} %sum, %first : {element}"
    program = nest(
        96, columns, depth, element, body, [planned("panel", tag), "parallel, panel", "parallel"]
    )
    text = rewritten("BlockProduct", program, **parameters)
    depth, tile_lanes, tile_rows = map(int, re.findall(r"(?:depth|tile) = (\d+)", text))
    return tile_rows, tile_lanes, int(re.search(r"memref<(\d+)x", text)[1]) // 96, depth


# A tile is 6 rows of 2 vectors, and 256 lanes of 256 terms fill the cache's 2^18 bytes.
assert blocking(512, 1024) == (6, 8, 256, 256)
assert blocking(512, 1024, lanes=32) == (6, 64, 256, 256)
assert blocking(512, 1024, "f64") == (6, 4, 256, 128)
# Blocks of 32 bytes take the sizes for dot products.
assert blocking(512, 1024, "i32", "block = 32") == (4, 4, 128, 64)
# Few lanes get a narrow tile, of a third more rows, and count as 128 in the cache.
assert blocking(4, 1024, tile_vectors=4) == (8, 4, 4, 512)
assert blocking(8, 1024, tile_vectors=4) == (8, 8, 8, 512)
assert blocking(None, 1024, tile_vectors=4)[:2] == (8, 8)
# An unknown depth counts as 4096, of which 256 lanes fill the packed bytes.
assert blocking(512, None)[2] == 256

# Packed rows lie 16 elements further apart than they are long, or at least 2 pieces.
for width, stride in (1, 64 + 16), (16, 64 + 2):
    body = f"""%term = vector.load %x[%k] : memref<?xf32>, vector<{width}xf32>
      %next = vector.reduction <add>, %term, %sum : vector<{width}xf32> into f32"""
    text = rewritten("PackRowOperand", nest(6, 8, 64, "f32", body, ["", "", "role = @tile_rows"]))
    assert f"arith.constant {6 * stride * width} : index" in text, text

# A pass takes whole vectors of columns: 4 of them, or one for each term of a block, up to 16.
body = """%at = affine.apply affine_map<(lane, k) -> (k * 256 + lane)>(%lane, %k)
  %term = memref.load %x[%at] : memref<?xf32>
  %next = arith.addf %sum, %term : f32"""
for tag, chunk in ("", 144), ("block = 8", 160), ("block = 32", 192):
    text = rewritten(
        "SumColumnsInSlabs",
        nest(1, 130, 128, "f32", body, [planned("columns", tag), "parallel", ""]),
    )
    assert f"memref<{chunk}xf32>" in text, text
