// What checking a rule came to.
#pragma once

#include "values/Tensor.h"

#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/JSON.h"

namespace whittle::verifier {

enum class Verdict : uint8_t { Proved, Bounded, Tested, Skipped, Unchecked, Refuted };
llvm::StringRef toString(Verdict verdict);

struct Finding {
  Verdict verdict = Verdict::Unchecked;
  std::string method = "none";
  std::vector<std::string> types;
  std::string reason; ///< Why it has not passed.
  /// `types`, `program`, `inputs`, `before` and `after`; docs/verify.md has the details.
  llvm::json::Object counterexample;
  /// The arguments of `whittle run` that show the fault, if any do, and the program for them.
  std::vector<std::string> runArguments;
  std::string program;
  bool isByScript = false; ///< Whether those arguments' script applies the rule by itself.
  std::string warning;

  /// The programs on all of whose inputs the rule is true, each with the sizes at which it is.
  std::map<std::string, std::vector<std::string>> covers;
  int programs = 0;           ///< How many the interpreter has compared.
  bool isOpen = false;        ///< Whether a proof was tried and not found.
  bool regroups = false;      ///< Whether one took float sums for exact.
  std::string sketches;       ///< Programs from the match side, still to be judged.
  size_t caseNumber = 0;      ///< Of the inputs that refute it.
  bool isRelative = false;    ///< Whether they do only by an error above the mode's bound.
  bool cancelsWholly = false; ///< Whether that error is relative to nothing but zeros.

  /// Adds what another program showed. A refutation stands, and `unchecked` gives way.
  void absorb(const Finding &other);
  void addType(const std::string &type);
};

/// A finding crosses from the process that made it as JSON.
llvm::json::Value toJSON(const Finding &finding);
bool fromJSON(const llvm::json::Value &value, Finding &finding, llvm::json::Path path);

template <typename Printable>
std::string spell(Printable thing) {
  std::string text;
  llvm::raw_string_ostream(text) << thing;
  return text;
}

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
