include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def SpvGraph_Dialect : Dialect {
  let name = "spv_graph";
  let cppNamespace = "::whittle::spv_graph";
  let summary = "The instructions that compute inside an SPV_ARM_graph module";
  let description = [{
    An op for each instruction of the extended set TOSA.001000.1, with its
    arguments in the order in which they are encoded. The ops take builtin
    tensors while they are selected, and SPIR-V's once they are in a graph.
    rewrites/graph/expand.pdll gives their meaning.
  }];
}

def T : ShapedContainerType<[AnyTypeOf<[I1, AnyI8, AnyI16, AnyI32, F16, BF16, F32]>],
    And<[CPred<"::llvm::isa<::mlir::RankedTensorType, ::mlir::spirv::TensorArmType>($_self)">,
         HasStaticShapePred]>,
    "static tensor", "::mlir::ShapedType">;

class List<int count> : ConfinedAttr<DenseI64ArrayAttr, [DenseArrayCount<count>]>;
class Choice<int last> : ConfinedAttr<I32Attr, [IntMinValue<1>, IntMaxValue<last>]>;
defvar NanMode = Choice<2>;      // Propagate, ignore.
defvar Accumulator = Choice<3>;  // i32, f16, f32.
defvar Rounding = Choice<3>;     // Single, inexact, double.
defvar ResizeMode = Choice<2>;   // Nearest, bilinear.
defvar Axis = ConfinedAttr<I32Attr, [IntNonNegative]>;
defvar Real = Attr<CPred<"::llvm::isa<::mlir::FloatAttr>($_self)">, "float attribute">;
defvar Number = AnyAttrOf<[I8Attr, I16Attr, I32Attr, Real]>;

class SpvGraph_Op<string mnemonic, int opcode, dag inputs>
    : Op<SpvGraph_Dialect, mnemonic, [Pure]> {
  let arguments = inputs;
  let results = (outs T:$result);
  let assemblyFormat = "operands attr-dict `:` functional-type(operands, results)";
  defvar layout = !foreach(i, !range(!size(inputs)),
      !if(!isa<Attr>(!getdagarg<Constraint>(inputs, i)), !getdagname(inputs, i), "_"));
  let extraClassDeclaration =
      "static constexpr Encoding encoding{" # opcode # ", \"" # !interleave(layout, " ") # "\"};";
}

def ConstantOp : SpvGraph_Op<"constant", -1, (ins ElementsAttr:$values)> {
  let summary = "A constant tensor, which is no instruction";
  let assemblyFormat = "attr-dict `:` type($result)";
  let hasVerifier = 1;
}

class Unary<string mnemonic, int opcode> : SpvGraph_Op<mnemonic, opcode, (ins T:$input)>;
class Binary<string mnemonic, int opcode> : SpvGraph_Op<mnemonic, opcode, (ins T:$lhs, T:$rhs)>;
class Extremum<string mnemonic, int opcode>
    : SpvGraph_Op<mnemonic, opcode, (ins NanMode:$nan_mode, T:$lhs, T:$rhs)>;
class AlongAxis<string mnemonic, int opcode>
    : SpvGraph_Op<mnemonic, opcode, (ins Axis:$axis, T:$input)>;
class ExtremumAlongAxis<string mnemonic, int opcode>
    : SpvGraph_Op<mnemonic, opcode, (ins Axis:$axis, NanMode:$nan_mode, T:$input)>;
class Filter<string mnemonic, int opcode, dag window> : SpvGraph_Op<mnemonic, opcode,
    !con(window, (ins Accumulator:$acc_type, DefaultValuedAttr<BoolAttr, "false">:$local_bound,
                      T:$input, T:$weight, T:$bias, T:$input_zp, T:$weight_zp))>;
class Convolution<string mnemonic, int opcode, int rank> : Filter<mnemonic, opcode,
    (ins List<!mul(rank, 2)>:$pad, List<rank>:$stride, List<rank>:$dilation)>;

def ArgMaxOp : ExtremumAlongAxis<"argmax", 0>;
def AvgPool2DOp : SpvGraph_Op<"avg_pool2d", 1, (ins List<2>:$kernel, List<2>:$stride, List<4>:$pad,
    Accumulator:$acc_type, T:$input, T:$input_zp, T:$output_zp)>;
def Conv2DOp : Convolution<"conv2d", 2, 2>;
def Conv3DOp : Convolution<"conv3d", 3, 3>;
def DepthwiseConv2DOp : Convolution<"depthwise_conv2d", 4, 2>;
def MatMulOp : SpvGraph_Op<"matmul", 6, (ins T:$lhs, T:$rhs, T:$lhs_zp, T:$rhs_zp)>;
def MaxPool2DOp : SpvGraph_Op<"max_pool2d", 7, (ins List<2>:$kernel, List<2>:$stride, List<4>:$pad,
    NanMode:$nan_mode, T:$input)>;
def TransposeConv2DOp : Filter<"transpose_conv2d", 9, (ins List<4>:$out_pad, List<2>:$stride)>;
def ClampOp : SpvGraph_Op<"clamp", 10,
    (ins Number:$min_val, Number:$max_val, NanMode:$nan_mode, T:$input)>;
def ErfOp : Unary<"erf", 11>;
def SigmoidOp : Unary<"sigmoid", 12>;
def TanhOp : Unary<"tanh", 13>;
def AddOp : Binary<"add", 14>;
def ArithmeticRightShiftOp
    : SpvGraph_Op<"arithmetic_right_shift", 15, (ins BoolAttr:$round, T:$lhs, T:$rhs)>;
def BitwiseAndOp : Binary<"bitwise_and", 16>;
def BitwiseOrOp : Binary<"bitwise_or", 17>;
def BitwiseXorOp : Binary<"bitwise_xor", 18>;
def IntDivOp : Binary<"intdiv", 19>;
def LogicalAndOp : Binary<"logical_and", 20>;
def LogicalLeftShiftOp : Binary<"logical_left_shift", 21>;
def LogicalRightShiftOp : Binary<"logical_right_shift", 22>;
def LogicalOrOp : Binary<"logical_or", 23>;
def LogicalXorOp : Binary<"logical_xor", 24>;
def MaximumOp : Extremum<"maximum", 25>;
def MinimumOp : Extremum<"minimum", 26>;
def MulOp : SpvGraph_Op<"mul", 27, (ins T:$lhs, T:$rhs, T:$shift)>;
def PowOp : Binary<"pow", 28>;
def SubOp : Binary<"sub", 29>;
def TableOp : SpvGraph_Op<"table", 30, (ins T:$input, T:$table)>;
def AbsOp : Unary<"abs", 31>;
def BitwiseNotOp : Unary<"bitwise_not", 32>;
def CeilOp : Unary<"ceil", 33>;
def ClzOp : Unary<"clz", 34>;
def CosOp : Unary<"cos", 35>;
def ExpOp : Unary<"exp", 36>;
def FloorOp : Unary<"floor", 37>;
def LogOp : Unary<"log", 38>;
def LogicalNotOp : Unary<"logical_not", 39>;
def NegateOp : SpvGraph_Op<"negate", 40, (ins T:$input, T:$input_zp, T:$output_zp)>;
def ReciprocalOp : Unary<"reciprocal", 41>;
def RsqrtOp : Unary<"rsqrt", 42>;
def SinOp : Unary<"sin", 43>;
def SelectOp : SpvGraph_Op<"select", 44, (ins T:$condition, T:$on_true, T:$on_false)>;
def EqualOp : Binary<"equal", 45>;
def GreaterOp : Binary<"greater", 46>;
def GreaterEqualOp : Binary<"greater_equal", 47>;
def ReduceAllOp : AlongAxis<"reduce_all", 48>;
def ReduceAnyOp : AlongAxis<"reduce_any", 49>;
def ReduceMaxOp : ExtremumAlongAxis<"reduce_max", 50>;
def ReduceMinOp : ExtremumAlongAxis<"reduce_min", 51>;
def ReduceProductOp : AlongAxis<"reduce_product", 52>;
def ReduceSumOp : AlongAxis<"reduce_sum", 53>;
def ConcatOp : SpvGraph_Op<"concat", 54, (ins Axis:$axis, Variadic<T>:$inputs)>;
def PadOp : SpvGraph_Op<"pad", 55, (ins T:$input, DenseI64ArrayAttr:$padding, T:$pad_const)>;
def ReshapeOp : SpvGraph_Op<"reshape", 56, (ins T:$input, DenseI64ArrayAttr:$shape)>;
def ReverseOp : AlongAxis<"reverse", 57>;
def SliceOp
    : SpvGraph_Op<"slice", 58, (ins T:$input, DenseI64ArrayAttr:$start, DenseI64ArrayAttr:$size)>;
def TileOp : SpvGraph_Op<"tile", 59, (ins T:$input, DenseI64ArrayAttr:$multiples)>;
def TransposeOp : SpvGraph_Op<"transpose", 60, (ins DenseI32ArrayAttr:$perms, T:$input)>;
def GatherOp : SpvGraph_Op<"gather", 61, (ins T:$values, T:$indices)>;
def ScatterOp : SpvGraph_Op<"scatter", 62, (ins T:$values, T:$indices, T:$input)>;
def ResizeOp : SpvGraph_Op<"resize", 63,
    (ins ResizeMode:$mode, T:$input, List<4>:$scale, List<2>:$offset, List<2>:$border)>;
def CastOp : Unary<"cast", 64>;
def RescaleOp : SpvGraph_Op<"rescale", 65, (ins BoolAttr:$scale32, Rounding:$rounding_mode,
    BoolAttr:$per_channel, BoolAttr:$input_unsigned, BoolAttr:$output_unsigned,
    T:$input, T:$multiplier, T:$shift, T:$input_zp, T:$output_zp)>;
