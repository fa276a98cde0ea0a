#include "abi/Lower.h"

#include "abi/Runtime.h"
#include "session/Session.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;
using namespace whittle;

/// An op that has no translation to LLVM IR. A cast is only the symptom of another, so comes last.
static Operation *findUnlowered(ModuleOp program) {
  Operation *found = nullptr;
  program.getBody()->walk([&](Operation *op) {
    StringRef dialect = op->getName().getDialectNamespace();
    if (dialect == "llvm" || dialect == "omp")
      return WalkResult::advance();
    bool isCast = isa<UnrealizedConversionCastOp>(op);
    if (!found || !isCast)
      found = op;
    return isCast ? WalkResult::advance() : WalkResult::interrupt();
  });
  return found;
}

/// Whether the script tried to convert a function's signature and could not, which no other can
/// mend.
static bool hasStuckFunction(ModuleOp program) {
  return llvm::any_of(program.getOps<func::FuncOp>(), [](func::FuncOp function) {
    return llvm::any_of(function, [](Block &block) {
      return block.getTerminator()->getName().getStringRef() == "llvm.return";
    });
  });
}

/// Moves the ops of a lowered module into another, which may declare the same C functions.
static void mergeInto(ModuleOp program, ModuleOp part) {
  SymbolTable known(program), own(part);
  for (auto symbol : llvm::make_early_inc_range(part.getOps<SymbolOpInterface>())) {
    if (!known.lookup(symbol.getName()))
      continue;
    if (auto function = dyn_cast<FunctionOpInterface>(*symbol); function && function.isExternal())
      own.erase(symbol);
    else
      (void)own.renameToUnique(symbol, {&known});
  }
  program.getBody()->getOperations().splice(program.getBody()->end(),
                                            part.getBody()->getOperations());
}

LogicalResult whittle::lowerProgram(Session &session, ModuleOp program, ArrayRef<Signature> exports,
                                    StringRef script) {
  std::vector<Signature> functions = exports;
  for (const Signature &signature : exports) {
    if (!signature.numDynamicResultSizes())
      continue;
    if (failed(addShapesFunction(session, program, signature)))
      return failure();
    functions.push_back(signature.shapes());
  }
  exportFunctions(program, functions);

  constexpr StringLiteral plainScript = "reference";
  // A script's matches must find only the functions that its author wrote.
  OwningOpRef<ModuleOp> shapes = program.cloneWithoutRegions();
  Block &body = shapes->getBodyRegion().emplaceBlock();
  for (const Signature &signature : ArrayRef(functions).drop_front(exports.size()))
    program.lookupSymbol(getBodyName(signature.name))->moveBefore(&body, body.end());
  if (failed(session.runScript(program, script)) ||
      (!body.empty() && failed(session.runScript(*shapes, plainScript))))
    return failure();
  if (script != plainScript && findUnlowered(program) && !hasStuckFunction(program) &&
      failed(session.runScript(program, plainScript)))
    return failure();
  mergeInto(program, *shapes);
  Operation *left = findUnlowered(program);
  if (!left)
    return success();
  InFlightDiagnostic error = emitError(left->getLoc());
  if (isa<UnrealizedConversionCastOp>(left))
    return error << "cannot lower a value of type " << left->getOperandTypes() << " to "
                 << left->getResultTypes();
  if (auto function = dyn_cast<func::FuncOp>(left))
    return error << "cannot lower a function of type " << function.getFunctionType();
  return error << "cannot lower '" << left->getName() << "' to LLVM";
}
