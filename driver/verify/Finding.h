// What checking a rule came to.
#pragma once

#include "values/Tensor.h"

#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/JSON.h"

namespace whittle::verifier {

enum class Verdict : uint8_t { Proved, Tested, Skipped, Unchecked, Refuted };
llvm::StringRef toString(Verdict verdict);

struct Finding {
  Verdict verdict = Verdict::Unchecked;
  std::string method = "none";
  std::vector<std::string> types;
  std::string reason; ///< Why it is neither proved nor tested.
  /// `types`, `program`, `inputs`, `before` and `after`; docs/verify.md has the details.
  llvm::json::Object counterexample;
  /// The arguments of `whittle run` that show the fault, if any do, and the program for them.
  std::vector<std::string> runArguments;
  std::string program;
  bool isByScript = false; ///< Whether those arguments' script applies the rule by itself.
};

/// A finding crosses from the process that made it as JSON.
llvm::json::Value toJSON(const Finding &finding);
bool fromJSON(const llvm::json::Value &value, Finding &finding, llvm::json::Path path);

/// JSON takes only UTF-8, and users' files may hold anything.
std::string asUtf8(llvm::StringRef text);

/// The `type`, `value` and `bits` of the first few elements, for a counterexample.
llvm::json::Object show(const ValueType &type, llvm::ArrayRef<uint64_t> codes);
/// All of them, in the form that `--input` and `--expect` take.
std::string inlineForm(const ValueType &type, llvm::ArrayRef<uint64_t> codes);

/// Holds diagnostics back while it lives, and keeps the first error.
class FirstError : mlir::ScopedDiagnosticHandler {
public:
  explicit FirstError(mlir::MLIRContext *context);
  std::string take() { return message.empty() ? "it fails" : std::exchange(message, ""); }

private:
  std::string message;
};

} // namespace whittle::verifier
