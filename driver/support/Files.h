// Reading and writing users' files.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace whittle {

/// An error that holds only a message.
llvm::Error makeError(const llvm::Twine &message);

/// Reads a file, or standard input for `-`. The error names the path. Text is followed by a NUL,
/// for which a file of whole pages must be copied.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> readFile(llvm::StringRef path,
                                                             bool isText = true);

/// Drops a UTF-8 byte order mark and the CR of each CRLF, and refuses UTF-16.
llvm::Expected<std::string> cleanText(llvm::StringRef text, llvm::StringRef path);

/// `readFile`, then `cleanText`.
llvm::Expected<std::string> readText(llvm::StringRef path);

/// Writes a file, or standard output for `-`. On failure an existing file stays as it was.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef contents);

/// Gives `work` a new folder, as a path that ends in a slash. Removes it afterwards, even if the
/// process is interrupted meanwhile.
llvm::Expected<std::string>
withTemporaryFolder(llvm::function_ref<llvm::Expected<std::string>(const std::string &)> work);

struct OutputFile {
  std::string path;
  std::string contents;
  bool executable = false;
  std::vector<llvm::StringRef> pieces; ///< Follow the contents, and are not copied.
};

/// Like `writeFile`, but replaces no file until all have been written.
llvm::Error writeFiles(llvm::ArrayRef<OutputFile> files);

} // namespace whittle
