include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def AIEVec_Dialect : Dialect {
  let name = "aievec";
  let cppNamespace = "::whittle::aievec";
  let summary = "Elementwise vector instructions, after those of AMD's AIE2";
  let description = [{
    Integers are signed and wrap. rewrites/aie/expand.pdll gives each op's exact
    meaning.
  }];
}

class Lanes<int count, Type element> : FixedVectorOfRankAndType<[1], [element]> {
  let predicate = And<[FixedVectorOfRankAndType<[1], [element]>.predicate,
                       IsVectorOfLengthPred<[count]>]>;
  let summary = count # " x " # element.summary;
}

// Each row lists a type for each of the named values, and the op must fit one row.
class Takes<list<string> names, list<list<Type>> rows> : PredOpTrait<
    !interleave(names, " and ") # " must be one of: " #
        !interleave(!foreach(row, rows, !interleave(!foreach(t, row, t.summary), " and ")), "; "),
    Or<!foreach(row, rows, And<!foreach(i, !range(names), TypeIsPred<names[i], row[i]>)>)>>;

defvar I8ToI32 = [Lanes<32, I8>, Lanes<32, I32>];
defvar I16ToI32 = [Lanes<32, I16>, Lanes<32, I32>];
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

defvar Registers = [Lanes<64, I8>, Lanes<32, I16>, Lanes<16, I32>, Lanes<16, F32>];

def AddElemOp : Binary<"add_elem", "Sums", Registers # [Lanes<32, I32>]>;
def SubElemOp : Binary<"sub_elem", "Differences", Registers # [Lanes<32, I32>]>;
def MinOp : Binary<"min", "As arith.minsi or arith.minimumf", Registers # [Lanes<32, BF16>]>;
def MaxOp : Binary<"max", "As arith.maxsi or arith.maximumf", Registers # [Lanes<32, BF16>]>;

class Move<string mnemonic, string what, list<string> narrowThenWide>
    : AIEVec_Op<mnemonic, [Takes<narrowThenWide, Accumulators>]> {
  let summary = what;
  let arguments = (ins AnyType:$source);
  let assemblyFormat = "$source attr-dict `:` type($source) `,` type($result)";
}

def UpsOp : Move<"ups", "Widens a vector to its accumulator, exactly", ["source", "result"]>;
def SrsOp : Move<"srs", "Narrows an accumulator: floats round to nearest even, and integers wrap",
                 ["result", "source"]>;
