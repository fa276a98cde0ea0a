// Keeps a program's big constants in a file that its library maps. docs/weights.md has the format.
#pragma once

#include "backend/Translate.h"
#include "support/Files.h"

namespace whittle {

/// Makes an optimised module read its blobs from a file, and adds the C functions that load that
/// file and describe a status. Returns the file, whose pieces point into the blobs.
llvm::Expected<OutputFile> moveBlobsToFile(Translation &translation,
                                           llvm::ArrayRef<Signature> exports,
                                           llvm::StringRef prefix, const Target &target);

} // namespace whittle
