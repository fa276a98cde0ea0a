#include "Config.h"
#include "backend/Backend.h"
#include "support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace whittle;

namespace {

struct ScratchFile {
  Error create(StringRef extension) {
    if (std::error_code cause = sys::fs::createTemporaryFile("whittle", extension, path))
      return makeError("cannot create a temporary file: " + cause.message());
    remover.setFile(path);
    return Error::success();
  }

  SmallString<128> path;
  FileRemover remover;
};

} // namespace

Expected<std::string> whittle::linkSharedLibrary(Code object, const Target &target,
                                                 bool withOpenMP) {
  ScratchFile input, output, log;
  for (auto [file, extension] : {std::pair{&input, "o"}, {&output, "so"}, {&log, "txt"}})
    if (Error error = file->create(extension))
      return error;
  // The object is freed before the linker takes twice as much memory.
  if (Error error = writeFile(input.path, Code(std::move(object))))
    return error;

  std::string triple = "--target=" + target.triple;
  SmallVector<StringRef> command{WHITTLE_LLVM_BIN "/clang", triple, "-shared", "-fuse-ld=lld"};
  append_values(command, input.path, "-o", output.path);
  if (target.triple != sys::getProcessTriple()) {
    // Another architecture's libraries are not here; the program that loads this one brings them.
    command.push_back("-nostdlib");
  } else {
    append_values(command, "-static-libgcc", "-Wl,--no-undefined,--as-needed", "-lm");
    if (withOpenMP)
      append_values(command, WHITTLE_LLVM_LIB "/libomp.so", "-Wl,-rpath," WHITTLE_LLVM_LIB);
  }
  std::string problem;
  if (sys::ExecuteAndWait(command.front(), command, std::nullopt, {"", log.path, log.path}, 0, 0,
                          &problem)) {
    if (auto text = MemoryBuffer::getFile(log.path))
      problem += (*text)->getBuffer().rtrim();
    return makeError("cannot link the shared library with " + command.front() + ":\n" + problem);
  }
  auto library = readFile(output.path);
  if (!library)
    return library.takeError();
  return (*library)->getBuffer().str();
}
