#include "Config.h"
#include "backend/Backend.h"
#include "support/Files.h"

#include "llvm/Support/Program.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace whittle;

static Expected<std::string> linkIn(const std::string &folder, Code &object, const Target &target,
                                    bool withOpenMP) {
  std::string input = folder + "in.o", output = folder + "out.so", log = folder + "log";
  // The object is freed before the linker takes twice as much memory.
  if (Error error = writeFile(input, Code(std::move(object))))
    return error;

  std::string triple = "--target=" + target.triple;
  SmallVector<StringRef> command{WHITTLE_LLVM_BIN "/clang", triple, "-shared", "-fuse-ld=lld"};
  append_values(command, input, "-o", output);
  if (target.triple != sys::getProcessTriple()) {
    // Another architecture's libraries are not here; the program that loads this one brings them.
    command.push_back("-nostdlib");
  } else {
    append_values(command, "-static-libgcc", "-Wl,--no-undefined,--as-needed", "-lm");
    if (withOpenMP)
      append_values(command, "-L" WHITTLE_LLVM_LIB, "-l:libomp.so.5",
                    "-Wl,-rpath," WHITTLE_LLVM_LIB);
  }
  std::string problem;
  if (sys::ExecuteAndWait(command.front(), command, std::nullopt, {"", log, log}, 0, 0, &problem)) {
    if (auto text = MemoryBuffer::getFile(log))
      problem += (*text)->getBuffer().rtrim();
    return makeError("cannot link the shared library with " + command.front() + ":\n" + problem);
  }
  auto library = readFile(output);
  if (!library)
    return library.takeError();
  return (*library)->getBuffer().str();
}

Expected<std::string> whittle::linkSharedLibrary(Code object, const Target &target,
                                                 bool withOpenMP) {
  return withTemporaryFolder(
      [&](const std::string &folder) { return linkIn(folder, object, target, withOpenMP); });
}
