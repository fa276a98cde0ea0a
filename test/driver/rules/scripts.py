"""The transform.whittle ops, parameters, and mistakes in scripts."""
# RUN: rm -rf %t && mkdir %t && cd %t && %python %s

import subprocess
from pathlib import Path

PROGRAM = """func.func @main(%x: tensor<12xi32>) -> tensor<12xi32> {
  %y = linalg.mul ins(%x, %x : tensor<12xi32>, tensor<12xi32>) outs(%x : tensor<12xi32>) -> tensor<12xi32>
  return %y : tensor<12xi32>
}"""
ANY = "!transform.any_op"
TILE = f"""%op = transform.whittle.find ["IsTensorKernel"] in %module
  %tiled, %loop = transform.structured.tile_using_for %op tile_sizes [%size]
      : ({ANY}, !transform.param<i64>) -> ({ANY}, {ANY})"""


def check(body, status, text, *options):
    Path("script.mlir").write_text(f"""module attributes {{transform.with_named_sequence}} {{
transform.named_sequence @__transform_main(%module: {ANY} {{transform.readonly}}) {{
  {body}
  transform.yield
}}
}}""")
    command = ["whittle", "opt", "-", "--script=script.mlir", *options]
    done = subprocess.run(command, input=PROGRAM, capture_output=True, text=True)
    assert done.returncode == status and text in done.stdout + done.stderr, (body, text, done)


READ = f'%size = transform.whittle.param "tile" : !transform.param<i64>\n{TILE}'
DEFINED = f"""transform.whittle.when ["int8"] {{ transform.whittle.define "tile" = 2 }}
  transform.whittle.when ["!relaxed"] {{ transform.whittle.define "tile" = 6 }}
  transform.whittle.define "tile" = 4 candidates [2, 4]
  {READ}"""
check(DEFINED, 0, "step %c4")
check(DEFINED, 0, "step %c2", "--numerics=int8")
check(DEFINED, 0, "step %c2", "--numerics=fast")
check(DEFINED.replace("int8", "fast"), 0, "step %c2", "--numerics=fast")
check(DEFINED.replace("int8", "fast"), 0, "step %c4", "--numerics=int8")
check(DEFINED, 0, "step %c6", "--numerics=strict")
check(DEFINED, 0, "step %c3", "--param", "tile=3")
check(DEFINED, 1, "did you mean 'tile'", "--param=tilee=3")
check(DEFINED, 2, "tile", "--param=tile")
check(DEFINED, 2, "many", "--param=tile=many")
check(READ, 1, "script.mlir:3:11: error: no parameter is named 'tile'")

KNOB = f'%size = transform.tune.knob<"tile"> options = [4, 6] -> !transform.param<i64>\n{TILE}'
check(KNOB, 0, "step %c4")
check(KNOB, 0, "step %c6", "--param=tile=6")
check(KNOB, 1, "options", "--param=tile=5")

FEATURE = """transform.whittle.when ["avx2"] { transform.whittle.define "tile" = 2 }
  transform.whittle.define "tile" = 4\n"""
check(FEATURE + READ, 0, "step %c2", "--cpu=haswell")
check(FEATURE + READ, 0, "step %c4", "--cpu=x86-64")

check('transform.whittle.passes ["linalg-generalize-named-ops"] on %module', 0, "linalg.generic")
check('transform.whittle.passes ["canonicalise"] on %module', 1, "bad pass pipeline 'canonicalise'")
check('transform.whittle.apply ["dispatch"] to %module', 0, "whittle.dispatch")
check('transform.whittle.apply ["dispach"] to %module', 1, "did you mean 'dispatch'")
check('transform.whittle.require_none ["IsDequantization"] in %module, "is left"', 0, "linalg.mul")
check(
    'transform.whittle.require_none ["IsTensorKernel"] in %module, "is left"',
    1,
    "<stdin>:2:8: error: 'linalg.mul' of",
)
INCLUDE = f"transform.include @NAME failures(propagate) (%module) : ({ANY}) -> ()"
check(INCLUDE.replace("NAME", "form_dispatches"), 0, "whittle.dispatch")
check(INCLUDE.replace("NAME", "form_dispatchs"), 1, "did you mean 'form_dispatches'")
check(INCLUDE.replace("NAME", "__transform_main"), 1, "recursion")
check(
    f'%op = transform.structured.match ops{{["linalg.matmull"]}} in %module : ({ANY}) -> {ANY}',
    1,
    "script.mlir:3:9: error: unknown op 'linalg.matmull'; did you mean 'linalg.matmul'",
)
check("transform.whittle.aply [] to %module", 1, "script.mlir:3:3: error:")
