include "mlir/IR/OpBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Whittle_Dialect : Dialect {
  let name = "whittle";
  let cppNamespace = "::whittle";
  let summary = "Ops that let one rule hand its work to another";
}

class Whittle_Op<string mnemonic, list<Trait> traits = []> : Op<Whittle_Dialect, mnemonic, traits>;

def DispatchOp : Whittle_Op<"dispatch", [RecursiveMemoryEffects, SingleBlock, NoRegionArguments]> {
  let summary = "Ops that are compiled together as one kernel";
  let description = [{
    Runs its region once and returns what the region yields. The region reads
    the values around it directly.
  }];
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "(`->` type($results)^)? $body attr-dict";
  let hasRegionVerifier = 1;
}

def YieldOp : Whittle_Op<"yield", [Pure, Terminator, ReturnLike,
                                   ParentOneOf<["DispatchOp", "LanesOp"]>]> {
  let summary = "Ends a region of this dialect";
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}

def HiddenOp : Whittle_Op<"hidden", [NoMemoryEffect, ConditionallySpeculatable, Elementwise,
                                     Scalarizable, Vectorizable, Tensorizable]> {
  let summary = "An elementwise op in a form that upstream cannot fold";
  let description = [{
    Means the op named `hides`, with the same operands and the other attributes.
  }];
  let arguments = (ins Variadic<AnyType>:$inputs, StrAttr:$hides);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$hides $inputs attr-dict `:` functional-type($inputs, $result)";
  let extraClassDeclaration = [{
    /// Arithmetic on two integers may be a division.
    mlir::Speculation::Speculatability getSpeculatability() {
      bool mayTrap = getInputs().size() == 2 &&
                     mlir::getElementTypeOrSelf(getInputs()[1]).isIntOrIndex();
      return mayTrap ? mlir::Speculation::NotSpeculatable : mlir::Speculation::Speculatable;
    }
  }];
}

def LanesOp : Whittle_Op<"lanes", [RecursiveMemoryEffects, SingleBlock]> {
  let summary = "A short loop whose iterations are the lanes of a vector";
  let description = [{
    Runs its region for each index below `count`, in any order. If the region
    yields a scalar or a 1-D vector, the result is all of them, end to end.
    Vectorizing is moving ops out of this one until nothing is left.
  }];
  let arguments = (ins ConfinedAttr<I64Attr, [IntPositive]>:$count);
  let results = (outs Optional<FixedVectorOfRank<[1]>>:$result);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$count (`->` type($result)^)? $body attr-dict";
  let hasRegionVerifier = 1;
}

def LaneOp : Whittle_Op<"lane", [Pure]> {
  let summary = "One lane's share of a vector";
  let description = [{
    Cuts `source` into pieces of the result's type, a scalar or a shorter 1-D
    vector, and returns piece number `index`.
  }];
  let arguments = (ins FixedVectorOfRank<[1]>:$source, Index:$index);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$source `[` $index `]` attr-dict `:` type($source) `->` type($result)";
  let hasVerifier = 1;
}

def DotOp : Whittle_Op<"dot", [Pure, AllTypesMatch<["codes", "values"]>]> {
  let summary = "Sums of adjacent products of unsigned and signed bytes";
  let description = [{
    Cuts both operands into as many runs as the result has elements. Each
    element is its run's sum of `unsigned(code) * signed(value)`, wrapped to the
    result's width. A code above `largest` makes the result poison.
  }];
  let arguments = (ins FixedVectorOfRankAndType<[1], [I8]>:$codes,
                       FixedVectorOfRankAndType<[1], [I8]>:$values,
                       ConfinedAttr<I64Attr, [IntMinValue<0>, IntMaxValue<255>]>:$largest);
  let results = (outs FixedVectorOfRankAndType<[1], [I16, I32]>:$result);
  let assemblyFormat = [{
    $codes `,` $values `largest` $largest attr-dict `:` type($codes) `->` type($result)
  }];
  let hasVerifier = 1;
}

def SignedDotOp : Whittle_Op<"signed_dot", [Pure, AllTypesMatch<["codes", "values"]>]> {
  let summary = "Sums of adjacent products of signed bytes";
  let description = [{
    Like `dot`, but the codes are signed too. A code whose size is above
    `largest` makes the result poison.
  }];
  let arguments = (ins FixedVectorOfRankAndType<[1], [I8]>:$codes,
                       FixedVectorOfRankAndType<[1], [I8]>:$values,
                       ConfinedAttr<I64Attr, [IntMinValue<0>, IntMaxValue<128>]>:$largest);
  let results = (outs FixedVectorOfRankAndType<[1], [I16, I32]>:$result);
  let assemblyFormat = [{
    $codes `,` $values `largest` $largest attr-dict `:` type($codes) `->` type($result)
  }];
  let hasVerifier = 1;
}

def PairFmaOp : Whittle_Op<"pair_fma", [Pure, Elementwise, Scalarizable, Vectorizable, Tensorizable,
                                        AllTypesMatch<["lhs", "rhs"]>,
                                        AllTypesMatch<["sum", "result"]>]> {
  let summary = "Adds two products of bf16 numbers to an f32";
  let description = [{
    Each word of `lhs` and `rhs` holds the bits of two bf16 numbers. The product
    of the high ones is added to `sum` by a fused multiply-add, and then that
    of the low ones. A subnormal number, given or made, counts as zero.
  }];
  let arguments = (ins AnyTypeOf<[I32, FixedVectorOfRankAndType<[1], [I32]>]>:$lhs,
                       AnyTypeOf<[I32, FixedVectorOfRankAndType<[1], [I32]>]>:$rhs,
                       AnyTypeOf<[F32, FixedVectorOfRankAndType<[1], [F32]>]>:$sum);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$lhs `,` $rhs `,` $sum attr-dict `:` type($lhs) `,` type($sum)";
  let hasVerifier = 1;
}

def AddPairsOp : Whittle_Op<"add_pairs", [Pure]> {
  let summary = "Widening sums of adjacent signed pairs";
  let description = [{
    Element `i` is `source[2i] + source[2i + 1]`. A source element whose size is
    above `largest` makes the result poison.
  }];
  let arguments = (ins FixedVectorOfRankAndType<[1], [I16]>:$source, I64Attr:$largest);
  let results = (outs FixedVectorOfRankAndType<[1], [I32]>:$result);
  let assemblyFormat = "$source `largest` $largest attr-dict `:` type($source) `->` type($result)";
  let hasVerifier = 1;
}

def LookupOp : Whittle_Op<"lookup", [Pure]> {
  let summary = "Reads a small table at each index";
  let description = [{
    `index` is an unsigned integer or a 1-D vector of them, and the result has
    its shape. The table's length is a power of two, and an index wraps around it.
  }];
  let arguments = (ins FixedVectorOfRank<[1]>:$table, SignlessIntegerLike:$index);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$table `[` $index `]` attr-dict `:` functional-type(operands, $result)";
  let hasVerifier = 1;
}
