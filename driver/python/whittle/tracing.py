"""From a PyTorch module to a function of linalg on tensors, with torch.export and torch-mlir."""

import json
from collections.abc import Callable
from typing import Any

import torch
from torch._subclasses import FakeTensorMode
from torch.export.graph_signature import InputKind, OutputKind
from torch.fx.experimental.proxy_tensor import make_fx
from torch.fx.experimental.symbolic_shapes import DimDynamic, ShapeEnv, StatelessSymbolicContext
from torch_mlir import fx, ir
from torch_mlir.compiler_utils import TorchMlirCompilerError
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.extras.fx_as_strided import rewrite_as_strided
from torch_mlir.extras.fx_decomp_util import get_decomposition_table
from torch_mlir.extras.fx_importer import FxImporter

from . import views
from .errors import Error, explained
from .weights import Weights, bytes_of

# By the name of its placeholder, each parameter, buffer or constant, with its own name.
Frozen = dict[str, tuple[str, torch.Tensor]]

# Smaller constants are written in the program, where rules can see their values.
_SMALLEST_NAMED = 65


def trace(
    module: torch.nn.Module, inputs: tuple[Any, ...], keywords: dict[str, Any], dynamic_shapes: Any
) -> torch.export.ExportedProgram:
    with explained("PyTorch cannot export the model"), torch.no_grad():
        program = torch.export.export(module, inputs, keywords, dynamic_shapes=dynamic_shapes)
        program = program.run_decompositions(get_decomposition_table())
    for output in program.graph_signature.output_specs:
        if output.kind != OutputKind.USER_OUTPUT:
            raise Error(f"the model changes '{output.target}' in place, which is not supported")
    if any(node.op == "call_function" and _is_random(node) for node in program.graph.nodes):
        raise Error("the model draws random numbers, which is not supported; is it in eval() mode?")
    return program


def trace_quickly(
    module: torch.nn.Module, inputs: tuple[torch.Tensor, ...]
) -> tuple[torch.fx.GraphModule, Frozen]:
    """For a module of tensors in which only the last input's second size varies, and that no data
    steers. It runs the module once where `trace` takes three passes."""
    mode = FakeTensorMode(shape_env=ShapeEnv(), allow_non_fake_inputs=True, static_shapes=True)
    sizes = [DimDynamic.STATIC] * inputs[-1].ndim
    sizes[1] = DimDynamic.DYNAMIC
    varying = StatelessSymbolicContext(dynamic_sizes=sizes)
    fakes = [*map(mode.from_tensor, inputs[:-1])]
    fakes.append(mode.from_tensor(inputs[-1], static_shapes=False, symbolic_context=varying))
    table = get_decomposition_table()
    with explained("PyTorch cannot trace the model"), torch.no_grad(), mode:
        traced = make_fx(lambda *values: module(*values), table)(*fakes)
        if any(
            getattr(getattr(n.target, "_schema", None), "is_mutable", False)
            for n in traced.graph.nodes
        ):
            traced = make_fx(torch.func.functionalize(traced), table)(*fakes)
    graph = traced.graph
    graph.eliminate_dead_code()
    frozen = _freeze_attributes(traced, mode.from_tensor)
    for node in graph.find_nodes(op="call_function", target=torch.ops.aten.lift_fresh_copy.default):
        node.target = torch.ops.aten.clone.default
    return traced, frozen


def _freeze_attributes(
    module: torch.fx.GraphModule, describe: Callable[[torch.Tensor], torch.Tensor]
) -> Frozen:
    """Makes an argument of each tensor that the graph reads from its module."""
    graph = module.graph
    frozen: Frozen = {}
    for node in graph.find_nodes(op="get_attr"):
        tensor = getattr(module, node.target)
        if not isinstance(tensor, torch.Tensor):
            continue
        with graph.inserting_before(next(iter(graph.nodes))):
            argument = graph.placeholder(f"frozen{len(frozen)}")
        argument.meta["val"], frozen[argument.name] = describe(tensor), (node.target, tensor)
        node.replace_all_uses_with(argument)
        graph.erase_node(node)
    return frozen


def _is_random(node: torch.fx.Node) -> bool:
    return torch.Tag.nondeterministic_seeded in getattr(node.target, "tags", ())


def frozen_inputs(program: torch.export.ExportedProgram) -> Frozen:
    known = program.state_dict | program.constants
    specs = program.graph_signature.input_specs
    return {
        s.arg.name: (s.target, known[s.target]) for s in specs if s.kind != InputKind.USER_INPUT
    }


def _constant(name: str, tensor: torch.Tensor, weights: Weights) -> str:
    if tensor.numel() >= _SMALLEST_NAMED:
        return f"dense_resource<{json.dumps(weights.name(tensor, name), ensure_ascii=False)}>"
    if tensor.numel() == 0:
        return "dense<>"
    if tensor.dtype == torch.bool:
        return f"dense<{json.dumps(tensor.tolist())}>"
    return f'dense<"0x{bytes_of(tensor).hex()}">'


def _to_linalg(graph: torch.fx.GraphModule, name: str) -> ir.Module:
    context, causes = ir.Context(), []
    torch_dialect.register_dialect(context)
    context.enable_multithreading(False)  # The handler needs the GIL.

    def keep(diagnostic: ir.Diagnostic) -> bool:
        if diagnostic.severity == ir.DiagnosticSeverity.ERROR:
            causes.append(diagnostic.message)
        return True

    with explained("torch-mlir cannot convert the model"), context.attach_diagnostic_handler(keep):
        views.spell_out(graph.graph)
        try:
            return fx.stateless_fx_import(
                graph,
                output_type="linalg-on-tensors",
                fx_importer=FxImporter(context=context),
                model_name=name,
                backend_legal_ops=views.KEPT,
            )
        except TorchMlirCompilerError as problem:
            cause = causes[0] if causes else problem
            raise Error(f"torch-mlir cannot convert the model: {cause}") from problem


def to_function(
    graph: torch.fx.GraphModule,
    frozen: Frozen,
    name: str,
    weights: Weights,
    private: bool = False,
) -> str:
    """The text of a function of the graph's other inputs. It adds those that it names to `weights`.

    torch-mlir sees the weights as arguments, and so never holds their data.
    """
    # torch-mlir would keep the indices that it gathers by where the text does not show them.
    with explained("torch-mlir cannot convert the model"):
        rewrite_as_strided(graph.graph)
    frozen = frozen | _freeze_attributes(graph, FakeTensorMode().from_tensor)
    inputs = [node for node in graph.graph.nodes if node.op == "placeholder"]
    module = _to_linalg(graph, name)
    function = ir.SymbolTable(module.operation)[name]
    body = function.regions[0].blocks[0]
    constants: dict[str, ir.Value] = {}
    with module.context, ir.Location.unknown():
        for number, node in reversed(list(enumerate(inputs))):
            if node.name not in frozen:
                continue
            argument = body.arguments[number]
            if any(True for _ in argument.uses):
                own_name, tensor = frozen[node.name]
                if getter := weights.getter(tensor):
                    op, key, text = "func.call", "callee", f"@{getter}"
                else:
                    op, key = "arith.constant", "value"
                    text = f"{_constant(own_name, tensor, weights)} : {argument.type}"
                # A name that was parsed twice would become two names.
                if text not in constants:
                    constants[text] = ir.Operation.create(
                        op,
                        results=[argument.type],
                        attributes={key: ir.Attribute.parse(text)},
                        ip=ir.InsertionPoint.at_block_begin(body),
                    ).result
                argument.replace_all_uses_with(constants[text])
            body.erase_argument(number)
        type_ = ir.FunctionType.get([each.type for each in body.arguments], function.type.results)
        function.attributes["function_type"] = ir.TypeAttr.get(type_)
        if private:
            function.attributes["sym_visibility"] = ir.StringAttr.get("private")
    return function.operation.get_asm(use_local_scope=True, assume_verified=True) + "\n"
