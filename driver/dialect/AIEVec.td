include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def AIEVec_Dialect : Dialect {
  let name = "aievec";
  let cppNamespace = "::whittle::aievec";
  let summary = "Vector instructions, after those of AMD's AIE2";
  let description = [{
    Integers are signed, and wrap but in `srs`. rewrites/aie/expand.pdll gives each
    op's exact meaning.
  }];
}

class Lanes<int count, Type element> : FixedVectorOfRankAndType<[1], [element]> {
  let predicate = And<[FixedVectorOfRankAndType<[1], [element]>.predicate,
                       IsVectorOfLengthPred<[count]>]>;
  let summary = count # " x " # element.summary;
}

class Matrix<int rows, int columns, Type element> : Type<
    And<[FixedVectorOfRankAndType<[2], [element]>.predicate,
         CPred<"::llvm::cast<::mlir::VectorType>($_self).getShape().equals({" # rows # ", " #
               columns # "})">]>,
    rows # " x " # columns # " x " # element.summary>;

// Each row lists a type for each of the named values, and the op must fit one row.
class Takes<list<string> names, list<list<Type>> rows> : PredOpTrait<
    !interleave(names, " and ") # " must be one of: " #
        !interleave(!foreach(row, rows, !interleave(!foreach(t, row, t.summary), " and ")), "; "),
    Or<!foreach(row, rows, And<!foreach(i, !range(names), TypeIsPred<names[i], row[i]>)>)>>;

defvar I8ToI32 = [Lanes<32, I8>, Lanes<32, I32>];
defvar I16ToI32 = [Lanes<32, I16>, Lanes<32, I32>];
defvar I16ToI64 = [Lanes<16, I16>, Lanes<16, I64>];
defvar I32ToI64 = [Lanes<16, I32>, Lanes<16, I64>];
defvar BF16ToF32 = [Lanes<16, BF16>, Lanes<16, F32>];
defvar F32ToF32 = [Lanes<16, F32>, Lanes<16, F32>];
// Each vector type, and the accumulator type that holds its products.
defvar Accumulators = [I8ToI32, I16ToI32, I32ToI64, BF16ToF32];

class AIEVec_Op<string mnemonic, list<Trait> traits>
    : Op<AIEVec_Dialect, mnemonic, traits # [Pure]> {
  let results = (outs AnyFixedVectorOfNonZeroRank:$result);
}

def MulElemOp : AIEVec_Op<"mul_elem", [
    AllTypesMatch<["lhs", "rhs"]>, Takes<["lhs", "result"], Accumulators # [F32ToF32]>]> {
  let summary = "Products, in the accumulator's type";
  let arguments = (ins AnyType:$lhs, AnyType:$rhs);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `,` type($result)";
}

def MacElemOp : AIEVec_Op<"mac_elem", [
    AllTypesMatch<["lhs", "rhs"]>, AllTypesMatch<["acc", "result"]>,
    Takes<["lhs", "acc"], [I16ToI32, I32ToI64, BF16ToF32]>]> {
  let summary = "acc + lhs * rhs, or with fmsub acc - lhs * rhs, rounded once";
  let arguments = (ins AnyType:$lhs, AnyType:$rhs, AnyType:$acc, UnitAttr:$fmsub);
  let assemblyFormat = [{
    $lhs `,` $rhs `,` $acc attr-dict `:` type($lhs) `,` type($rhs) `,` type($acc)
  }];
}

class Binary<string mnemonic, string what, list<Type> types> : AIEVec_Op<mnemonic, [
    AllTypesMatch<["result", "lhs", "rhs"]>, Takes<["lhs"], !foreach(t, types, [t])>]> {
  let summary = what;
  let arguments = (ins AnyType:$lhs, AnyType:$rhs);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
}

defvar Integers = [Lanes<64, I8>, Lanes<32, I16>, Lanes<16, I32>];
defvar Registers = Integers # [Lanes<16, F32>];

def AddElemOp : Binary<"add_elem", "Sums", Registers # [Lanes<32, I32>]>;
def SubElemOp : Binary<"sub_elem", "Differences", Registers # [Lanes<32, I32>]>;
// AIE2 has neither for f32. That form is read, and never selected.
def MinOp : Binary<"min", "As arith.minsi or arith.minimumf", Registers # [Lanes<32, BF16>]>;
def MaxOp : Binary<"max", "As arith.maxsi or arith.maximumf", Registers # [Lanes<32, BF16>]>;

class Bitwise<string mnemonic, string what> : Binary<mnemonic, what, Integers> {
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `,` type($result)";
}

def BandOp : Bitwise<"band", "As arith.andi">;
def BorOp : Bitwise<"bor", "As arith.ori">;
def BxorOp : Bitwise<"bxor", "As arith.xori">;

def UpsOp : AIEVec_Op<"ups", [Takes<["source", "result"], Accumulators # [I16ToI64]>]> {
  let summary = "Widens a vector to its accumulator, and shifts integers left";
  let arguments = (ins AnyType:$source, OptionalAttr<I8Attr>:$shift);
  let assemblyFormat = "$source attr-dict `:` type($source) `,` type($result)";
  let hasVerifier = 1;
}

def SrsOp : AIEVec_Op<"srs", [Takes<["result", "source"], Accumulators # [I16ToI64]>]> {
  let summary = "Narrows an accumulator: shifts right, rounds and saturates";
  let description = [{
    Integers round down, and a shift of their width or more is poison. Floats
    round to nearest even, and ignore the shift.

    Without a shift, integers wrap. AIE2 lacks that form, which is read and
    never selected.
  }];
  let arguments = (ins AnyType:$source, Optional<I32>:$shift);
  let assemblyFormat = [{
    $source (`,` $shift^)? attr-dict `:` type($source) `,`
    custom<ShiftType>(ref($shift), type($shift)) `` type($result)
  }];
  let hasVerifier = 1;
}

class Convolution<string mnemonic, dag more, list<Trait> traits = []> : AIEVec_Op<mnemonic,
    traits # [AllTypesMatch<["lhs", "rhs"]>,
              Takes<["lhs", "result"], [[Lanes<64, I8>, Lanes<32, I32>],
                                        [Lanes<32, I16>, Lanes<16, I64>]]>,
              PredOpTrait<"M is the number of results, and N a quarter of it", CPred<
                  "getM() == getType().getNumElements() && getN() == getM() / 4">>]> {
  let arguments = !con((ins AnyType:$lhs, AnyType:$rhs, I32Attr:$M, I32Attr:$N), more);
}

def MulConvOp : Convolution<"mul_conv", (ins)> {
  let summary = "M outputs of a filter of N taps: result[i] is the sum of lhs[i + k] * rhs[k]";
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `,` type($result)";
}

def FmaConvOp : Convolution<"fma_conv", (ins AnyType:$acc, UnitAttr:$fmsub),
                            [AllTypesMatch<["acc", "result"]>]> {
  let summary = "acc + mul_conv(lhs, rhs), or with fmsub the difference";
  let assemblyFormat = [{
    $lhs `,` $rhs `,` $acc attr-dict `:` type($lhs) `,` type($rhs) `,` type($acc)
  }];
}

def FilterOp : AIEVec_Op<"filter", []> {
  let summary = "A filter of any size and width, on its way to mul_conv or fma_conv";
  let description = [{
    No instruction. It means what those mean, wrapped to the result's width.
  }];
  let arguments = (ins FixedVectorOfRankAndType<[1], [I8, I16]>:$signal,
                       FixedVectorOfRankAndType<[1], [I8, I16]>:$taps,
                       Optional<AnyType>:$acc, UnitAttr:$fmsub);
  let results = (outs FixedVectorOfRankAndType<[1], [I8, I16, I32, I64]>:$result);
  let assemblyFormat = "operands attr-dict `:` functional-type(operands, results)";
  let hasVerifier = 1;
}

def MatMulOp : AIEVec_Op<"matmul", [AllTypesMatch<["acc", "result"]>, Takes<["lhs", "rhs", "acc"], [
    [Matrix<4, 16, I8>, Matrix<16, 8, I<4>>, Matrix<4, 8, I32>],
    [Matrix<4, 8, I8>, Matrix<8, 8, I8>, Matrix<4, 8, I32>],
    [Matrix<4, 4, I16>, Matrix<4, 8, I8>, Matrix<4, 8, I32>],
    [Matrix<4, 2, I16>, Matrix<2, 8, I16>, Matrix<4, 8, I32>],
    [Matrix<4, 8, BF16>, Matrix<8, 4, BF16>, Matrix<4, 4, F32>]]>]> {
  let summary = "acc plus the product of two small matrices";
  let arguments = (ins AnyType:$lhs, AnyType:$rhs, AnyType:$acc);
  let assemblyFormat = [{
    $lhs `,` $rhs `,` $acc attr-dict `:` type($lhs) `,` type($rhs) `into` type($acc)
  }];
}
