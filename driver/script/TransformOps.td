include "mlir/Dialect/Transform/IR/TransformDialect.td"
include "mlir/Dialect/Transform/IR/TransformTypes.td"
include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

// docs/scripts.md is the manual of these ops.
class Script_Op<string mnemonic, list<Trait> traits = []>
    : Op<Transform_Dialect, "whittle." # mnemonic,
         traits # [DeclareOpInterfaceMethods<TransformOpInterface>,
                   DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let cppNamespace = "::whittle::script";
}

/// An op that reads the handle `target`, and changes or checks the program. An op that only read the
/// program would count as dead.
class Script_UpdateOp<string mnemonic, list<Trait> traits = []> : Script_Op<mnemonic, traits> {
  let extraClassDefinition = [{
    void $cppClass::getEffects(Effects &effects) {
      mlir::transform::onlyReadsHandle(getTargetMutable(), effects);
      mlir::transform::modifiesPayload(effects);
    }
  }];
}

def AnyOpHandle : Type<Transform_AnyOpType.predicate, "handle", "::mlir::transform::AnyOpType">,
                  BuildableType<"$_builder.getType<::mlir::transform::AnyOpType>()">;

def ApplyOp : Script_UpdateOp<"apply", [NoTerminator, NoRegionArguments]> {
  let summary = "Applies rules and trusted folds inside the targets, to a fixed point";
  let description = [{
    The region may hold `transform.apply_patterns.*` ops. Their patterns run too, but for the
    classes that `without` names.
  }];
  let arguments = (ins AnyOpHandle:$target, StrArrayAttr:$rules, UnitAttr:$canonicalize,
                       UnitAttr:$cse, OptionalAttr<StrArrayAttr>:$without);
  let regions = (region MaxSizedRegion<1>:$patterns);
  let assemblyFormat = [{
    $rules `to` $target (`with` $patterns^)? (`without` $without^)? attr-dict
  }];
  let hasVerifier = 1;
}

def TrustOp : Script_Op<"trust"> {
  let summary = "Lets some of upstream's folders or canonicalization patterns run, and says why";
  let arguments = (ins StrArrayAttr:$names, OptionalAttr<StrAttr>:$unless, StrAttr:$reason,
                       UnitAttr:$essential);
  let assemblyFormat = "$names (`unless` $unless^)? `because` $reason attr-dict";
}

def FindOp : Script_Op<"find"> {
  let summary = "The ops inside the targets that any of the rules matches";
  let arguments = (ins AnyOpHandle:$target, StrArrayAttr:$rules);
  let results = (outs AnyOpHandle:$found);
  let assemblyFormat = "$rules `in` $target attr-dict";
}

def RequireNoneOp : Script_UpdateOp<"require_none"> {
  let summary = "Reports the first op inside the targets that any of the rules matches";
  let arguments = (ins AnyOpHandle:$target, StrArrayAttr:$rules, StrAttr:$message);
  let assemblyFormat = "$rules `in` $target `,` $message attr-dict";
}

def WarnOp : Script_UpdateOp<"warn"> {
  let summary = "Prints a warning at each of the targets";
  let arguments = (ins AnyOpHandle:$target, StrAttr:$message);
  let assemblyFormat = "$target `,` $message attr-dict";
}

def PassesOp : Script_UpdateOp<"passes"> {
  let summary = "Runs a pipeline of upstream passes on the targets";
  let arguments = (ins AnyOpHandle:$target, StrArrayAttr:$pipeline);
  let assemblyFormat = "$pipeline `on` $target attr-dict";
}

def StageOp : Script_UpdateOp<"stage"> {
  let summary = "Runs one of the catalog's sequences, from a script that whittle did not link";
  let arguments = (ins AnyOpHandle:$target, StrAttr:$stage);
  let assemblyFormat = "$stage `on` $target attr-dict";
}

def RetypeOp : Script_Op<"retype"> {
  let summary = "Replaces float types by integers that hold their bits, everywhere in the targets";
  let arguments = (ins AnyOpHandle:$target, TypeArrayAttr:$from, TypeArrayAttr:$to,
                       OptionalAttr<StrArrayAttr>:$except, UnitAttr:$quantized,
                       UnitAttr:$one_memory);
  let assemblyFormat = "$from `as` $to `in` $target (`except` $except^)? attr-dict";
  let hasVerifier = 1;
}

def MakeGraphsOp : Script_UpdateOp<"make_graphs"> {
  let summary = "Turns functions of spv_graph ops into the entry points of a new SPIR-V module";
  let arguments = (ins AnyOpHandle:$target);
  let assemblyFormat = "$target attr-dict";
}

def DefineOp : Script_Op<"define"> {
  let summary = "Gives a parameter a value, unless it has one";
  let description = [{
    `within [least, most]` refuses a value from the command line that lies outside.
  }];
  let arguments = (ins StrAttr:$parameter, I64Attr:$value,
                       OptionalAttr<ConfinedAttr<DenseI64ArrayAttr, [DenseArrayCount<2>]>>:$within,
                       OptionalAttr<DenseI64ArrayAttr>:$candidates);
  let assemblyFormat = [{
    $parameter `=` $value (`within` $within^)? (`candidates` $candidates^)? attr-dict
  }];
}

def ParamOp : Script_Op<"param"> {
  let summary = "A parameter's value";
  let arguments = (ins StrAttr:$parameter);
  let results = (outs TransformParamTypeInterface:$value);
  let assemblyFormat = "$parameter attr-dict `:` type($value)";
}

class Script_RegionOp<string mnemonic>
    : Script_Op<mnemonic, [NoTerminator, SingleBlock, NoRegionArguments]> {
  let regions = (region SizedRegion<1>:$body);
  let hasVerifier = 1;
}

def WhenOp : Script_RegionOp<"when"> {
  let summary = "Runs its region if the target and the numerics mode are as asked";
  let arguments = (ins StrArrayAttr:$conditions);
  let assemblyFormat = "$conditions $body attr-dict";
}

def PlainlyOp : Script_RegionOp<"plainly"> {
  let summary = "Runs its region with no canonicalization, and only the essential folders";
  let assemblyFormat = "$body attr-dict";
}

def OptionalOp : Script_RegionOp<"optional"> {
  let summary = "Runs its region or, if that fails, puts the targets back as they were and warns";
  let arguments = (ins AnyOpHandle:$target);
  let assemblyFormat = "$target $body attr-dict";
}

def ReportOp : Script_Op<"report"> {
  let summary = "Ends a stage, for --print-stages and --time-stages";
  let arguments = (ins StrAttr:$stage);
  let assemblyFormat = "$stage attr-dict";
}

def EvaluateOp : Script_UpdateOp<"evaluate"> {
  let summary = "Computes ops that depend only on constants, compiled by a script, and uses the results";
  let arguments = (ins AnyOpHandle:$target, StrAttr:$script);
  let assemblyFormat = "$target `by` $script attr-dict";
}

def NameOp : Script_UpdateOp<"name"> {
  let summary = "Lets the ops that come of each target be traced to it, for plans and reports";
  let arguments = (ins AnyOpHandle:$target);
  let assemblyFormat = "$target attr-dict";
}

def PlanOp : Script_UpdateOp<"plan"> {
  let summary = "Asks for a kind of kernel, an arithmetic and sizes for these linalg ops alone";
  let arguments = (ins TransformHandleTypeInterface:$target, OptionalAttr<StrAttr>:$kind,
                       OptionalAttr<StrAttr>:$arithmetic, OptionalAttr<DictionaryAttr>:$sizes);
  let assemblyFormat = [{
    $target oilist(`kind` $kind | `arithmetic` $arithmetic | `sizes` $sizes) attr-dict `:` type($target)
  }];
}

def ObserveOp : Script_UpdateOp<"observe"> {
  let summary = "Tries the predicates of some files on every op, if a report is wanted";
  let arguments = (ins AnyOpHandle:$target, StrArrayAttr:$files);
  let assemblyFormat = "$files `in` $target attr-dict";
}

def DropMarksOp : Script_UpdateOp<"drop_marks"> {
  let summary = "Removes each attribute that rules would take for one of their marks";
  let arguments = (ins AnyOpHandle:$target);
  let assemblyFormat = "`in` $target attr-dict";
}

def EndStageOp : Script_UpdateOp<"end_stage"> {
  let summary = "Checks a stage's postcondition and the marks' types, and drops the marks that it ends";
  let arguments = (ins StrAttr:$stage, AnyOpHandle:$target, StrArrayAttr:$rules);
  let assemblyFormat = "$stage `leaves_no` $rules `in` $target attr-dict";
}
