#include "backend/Backend.h"
#include "support/Files.h"
#include "support/Toolchain.h"

#include "llvm/Support/Program.h"
#include "llvm/TargetParser/Host.h"

#include <dlfcn.h>
#include <link.h>

using namespace llvm;
using namespace whittle;

/// The file from which this process has loaded a library.
static std::string findLoaded(const char *name) {
  link_map *loaded = nullptr;
  void *handle = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
  return handle && !dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void *>(&loaded)) ? loaded->l_name
                                                                                  : name;
}

/// A bundle runs lld itself, as its machine may have neither a C compiler nor libc's link files.
static std::vector<std::string> linkCommand(const std::string &input, const std::string &output,
                                            const whittle::Target &target, bool withOpenMP) {
  bool direct = isToolchainBundled();
  std::vector<std::string> command;
  if (direct)
    command = {toolchainPath(ToolchainFolder::Bin, "ld.lld"), "--eh-frame-hdr"};
  else
    command = {toolchainPath(ToolchainFolder::Bin, "clang"), "--target=" + target.triple,
               "-fuse-ld=lld"};
  append_values(command, "-shared", input, "-o", output);
  // Another architecture's libraries are not here; the program that loads this one brings them.
  if (target.triple != sys::getProcessTriple()) {
    command.emplace_back("-nostdlib");
    return command;
  }
  std::string toLinker = direct ? "" : "-Wl,", libraries = toolchainPath(ToolchainFolder::Lib);
  append_values(command, toLinker + "--no-undefined", toLinker + "--as-needed");
  if (direct)
    append_values(command, libraries + "/libgcc.a", findLoaded("libm.so.6"),
                  findLoaded("libc.so.6"));
  else
    append_values(command, "-static-libgcc", "-lm");
  // A copy of the runtime may be shipped beside the library.
  if (withOpenMP)
    append_values(command, "-L" + libraries, "-l:libomp.so.5",
                  toLinker + "-rpath=" + libraries + ":$ORIGIN");
  return command;
}

static Expected<std::string> linkIn(const std::string &folder, Code &object, const Target &target,
                                    bool withOpenMP) {
  std::string input = folder + "in.o", output = folder + "out.so", log = folder + "log";
  // The object is freed before the linker takes twice as much memory.
  if (Error error = writeFile(input, Code(std::move(object))))
    return error;

  std::vector<std::string> words = linkCommand(input, output, target, withOpenMP);
  SmallVector<StringRef> command(words.begin(), words.end());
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
