include "mlir/IR/OpBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def TMTensor_Dialect : Dialect {
  let name = "tm_tensor";
  let cppNamespace = "::whittle::tm_tensor";
  let summary = "Ops that torch-mlir leaves among linalg's. Rules turn them into loops";
}

class TMTensor_Op<string mnemonic, list<Trait> traits = []> : Op<TMTensor_Dialect, mnemonic, traits>;

def ScanOp : TMTensor_Op<"scan", [RecursiveMemoryEffects, SingleBlock,
                                  AllTypesMatch<["output", "result"]>,
                                  AllTypesMatch<["accumulator", "total"]>]> {
  let summary = "Running totals along one axis";
  let arguments = (ins AnyRankedTensor:$input, AnyRankedTensor:$output,
                       AnyRankedTensor:$accumulator, I64Attr:$dimension, BoolAttr:$inclusive);
  let results = (outs AnyRankedTensor:$result, AnyRankedTensor:$total);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = [{
    `dimension` `(` $dimension `)` `inclusive` `(` $inclusive `)` attr-dict
    `ins` `(` $input `:` type($input) `)`
    `outs` `(` $output `,` $accumulator `:` type($output) `,` type($accumulator) `)`
    $body `->` type($result) `,` type($total)
  }];
}

def ScatterOp : TMTensor_Op<"scatter", [RecursiveMemoryEffects, SingleBlock,
                                        AllTypesMatch<["original", "result"]>]> {
  let summary = "Combines slices into a tensor, at positions that another tensor lists";
  let arguments = (ins AnyRankedTensor:$updates, RankedTensorOf<[AnySignlessInteger]>:$indices,
                       AnyRankedTensor:$original, DenseI64ArrayAttr:$dimension_map,
                       BoolAttr:$unique_indices);
  let results = (outs AnyRankedTensor:$result);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = [{
    attr-dict `unique_indices` `(` $unique_indices `)`
    `ins` `(` $updates `,` $indices `:` type($updates) `,` type($indices) `)`
    `outs` `(` $original `:` type($original) `)` $body `->` type($result)
  }];
}

def YieldOp : TMTensor_Op<"yield", [Pure, Terminator, ReturnLike,
                                    ParentOneOf<["ScanOp", "ScatterOp"]>]> {
  let summary = "Ends a region of this dialect";
  let arguments = (ins AnyType:$value);
  let assemblyFormat = "attr-dict $value `:` type($value)";
}
