// The search behind `whittle tune`.
#pragma once

#include "abi/Signature.h"
#include "support/ParameterFile.h"

namespace whittle {

class Session;

struct SearchTask {
  mlir::ModuleOp program; ///< Left as it is.
  const Signature &signature;
  llvm::ArrayRef<Tensor> arguments;
  llvm::ArrayRef<std::string> rewrites;
  std::string script;
  bool cold;
  double budget; ///< In seconds.
};

/// Changes one parameter at a time, and keeps each change that is right and faster. Those that the
/// session's options set stay as they are. The session must not have applied any rule yet.
llvm::Expected<Parameters> searchParameters(Session &session, const SearchTask &task,
                                            llvm::raw_ostream &progress);

} // namespace whittle
