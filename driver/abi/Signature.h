// A function as the C ABI sees it.
#pragma once

#include "values/Tensor.h"

#include "mlir/IR/BuiltinOps.h"

namespace whittle {

/// What a compiled function returns. The nth assertion of a program is `FirstAssertion + n`.
enum Status : int8_t {
  OtherWeights = -7,
  WeightsCut,
  WeightsOfOtherVersion,
  NotWeights,
  WeightsUnreadable,
  WeightsNotLoaded,
  WrongCpu,
  Success,
  BadSizes,
  OutOfMemory,
  FirstAssertion
};

/// After the prefix, the C functions of a library whose weights are in a file.
constexpr llvm::StringLiteral loadWeightsName = "load_weights",
                              statusMessageName = "status_message";
/// Likewise for a library that was built for several CPUs.
constexpr llvm::StringLiteral chosenCpuName = "chosen_cpu";

struct Assertion {
  std::string place; ///< As `describeLocation` gives it.
  std::string message;
};

/// `file:line:column`, or nothing.
std::string describeLocation(mlir::Location location);

/// What a status means, and for an assertion where it failed.
std::string describeStatus(int status, llvm::ArrayRef<Assertion> assertions);

/// All that a library can return.
std::vector<int> listStatuses(llvm::ArrayRef<Assertion> assertions, bool loadsWeights);

struct Parameter {
  enum class Kind : uint8_t { Scalar, Vector, Tensor, MemRef };

  Kind kind;
  ValueType type;

  unsigned numDynamicSizes() const;
};

struct Signature {
  /// Reports an error at the function if the ABI cannot pass one of its types.
  static std::optional<Signature> get(mlir::Operation *function);

  std::string name;
  mlir::Location location;
  std::vector<Parameter> arguments;
  std::vector<Parameter> results;

  unsigned numDynamicResultSizes() const;
  /// Of the function that takes the same arguments and gives those sizes.
  Signature shapes() const;
  /// The C function's name.
  std::string symbol(llvm::StringRef prefix) const;
};

/// The public functions that have a body. Reports an error if there is none.
std::optional<std::vector<Signature>> findExports(mlir::ModuleOp program);

/// The function called `name`; for an empty name, `main` or the only public function.
std::optional<Signature> findEntry(mlir::ModuleOp program, llvm::StringRef name);

/// The exports, and then the `_shapes` functions of those that have one.
std::vector<Signature> withShapeFunctions(llvm::ArrayRef<Signature> exports);

} // namespace whittle
