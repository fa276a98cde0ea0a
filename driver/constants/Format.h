// `--quantize`.
#pragma once

#include "session/Session.h"

namespace whittle {

/// Runs the script `quantize`, with the functions of a format's file in the program as
/// `@format.NAME`. `format` is a name in the catalog's `rewrites/formats`, or a path.
mlir::LogicalResult quantizeWeights(Session &session, mlir::ModuleOp program,
                                    llvm::StringRef format);

/// Reports a format that does not exist.
mlir::LogicalResult checkFormatName(Session &session, llvm::StringRef format);

/// What the signatures of a format's functions say about it.
struct FormatSizes {
  std::string name;
  int64_t group = 1, record = 1; ///< In weights.
  int64_t recordBits = 0;
};

/// Those of the named formats or, if none is named, of all in the catalog.
std::optional<std::vector<FormatSizes>> sizesOfFormats(Session &session,
                                                       std::vector<std::string> formats);

/// Replaces each call of a function that is only declared, with the attribute `whittle.format`, by
/// the decoding of that format's records.
mlir::LogicalResult decodeRecords(Session &session, mlir::ModuleOp program);

} // namespace whittle
