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

using Words = std::vector<std::string>;

/// Runs a tool with its output in `folder`, and returns what it printed.
static Expected<std::string> runTool(const Words &words, const std::string &folder) {
  SmallVector<StringRef> command(words.begin(), words.end());
  std::string log = folder + "log", said;
  int status =
      sys::ExecuteAndWait(command.front(), command, std::nullopt, {"", log, log}, 0, 0, &said);
  if (auto text = MemoryBuffer::getFile(log))
    said += (*text)->getBuffer().rtrim();
  if (status)
    return makeError("cannot link with " + command.front() + ":\n" + said);
  return said;
}

static Words clangFor(const whittle::Target &target) {
  return {toolchainPath(ToolchainFolder::Bin, "clang"), "--target=" + target.triple,
          "-fuse-ld=lld"};
}

/// Where clang finds one of the target's libraries. Empty if it does not.
static std::string findLibrary(const whittle::Target &target, const std::string &name) {
  Words command = clangFor(target);
  command.push_back("-print-file-name=" + name);
  std::string path = expectedToOptional(withTemporaryFolder([&](const std::string &folder) {
                       return runTool(command, folder);
                     })).value_or(name);
  // For a library that the target lacks, clang may offer the host's.
  return StringRef(path).contains(Triple(target.triple).getArchName()) ? path : "";
}

/// A bundle runs lld itself, as its machine may have neither a C compiler nor libc's link files.
static Words linkForHost(const whittle::Target &target, bool withOpenMP,
                         const std::string &folder) {
  bool direct = isToolchainBundled();
  Words command = direct ? Words{toolchainPath(ToolchainFolder::Bin, "ld.lld"), "--eh-frame-hdr"}
                         : clangFor(target);
  std::string toLinker = direct ? "" : "-Wl,", libraries = toolchainPath(ToolchainFolder::Lib);
  append_values(command, "-shared", folder + "in.o", toLinker + "--no-undefined",
                toLinker + "--as-needed");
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

/// Another architecture's libraries need not be here. Empty ones of the same names tell the linker
/// all that the loader needs to know.
static Expected<Words> linkForOther(const whittle::Target &target, bool withOpenMP,
                                    const std::string &folder) {
  Triple triple(target.triple);
  const Words lld = {toolchainPath(ToolchainFolder::Bin, "ld.lld"), "-shared", "-m",
                     triple.isAArch64() ? "aarch64linux"
                     : triple.isX86()   ? "elf_x86_64"
                                        : "elf64lriscv"};
  Words command = lld, needed = {"libm.so.6", "libc.so.6"};
  append_values(command, "--eh-frame-hdr", folder + "in.o");
  if (withOpenMP) {
    needed.emplace_back("libomp.so.5");
    command.emplace_back("-rpath=$ORIGIN");
  }
  for (const std::string &name : needed) {
    Words empty = lld;
    append_values(empty, "/dev/null", "-soname", name, "-o", folder + name);
    if (Error error = runTool(empty, folder).takeError())
      return error;
    command.push_back(folder + name);
  }
  if (std::string helpers = findLibrary(target, "libgcc.a"); !helpers.empty())
    command.push_back(helpers);
  return command;
}

/// Runs a command that reads the object as `folder/in.o`, and returns the file that it makes.
static Expected<std::string> link(Words command, Code &object, const std::string &folder) {
  // The object is freed before the linker takes twice as much memory.
  if (Error error = writeFile(folder + "in.o", Code(std::move(object))))
    return error;
  append_values(command, "-o", folder + "out");
  if (Error error = runTool(command, folder).takeError())
    return error;
  auto linked = readFile(folder + "out");
  if (!linked)
    return linked.takeError();
  return (*linked)->getBuffer().str();
}

Expected<std::string> whittle::linkSharedLibrary(Code object, const Target &target,
                                                 bool withOpenMP) {
  return withTemporaryFolder([&](const std::string &folder) -> Expected<std::string> {
    Expected<Words> command = target.triple == sys::getProcessTriple()
                                  ? linkForHost(target, withOpenMP, folder)
                                  : linkForOther(target, withOpenMP, folder);
    if (!command)
      return command.takeError();
    return link(std::move(*command), object, folder);
  });
}

Error whittle::checkCanLinkProgram(const Target &target) {
  for (const char *name : {"libc.a", "libgcc.a"})
    if (findLibrary(target, name).empty())
      return makeError("clang finds no " + Twine(name) + " for " + target.triple +
                       "; Debian has it in a package named lib*-dev-*-cross");
  return Error::success();
}

Expected<std::string> whittle::linkProgram(Code object, StringRef source, const Target &target) {
  return withTemporaryFolder([&](const std::string &folder) -> Expected<std::string> {
    if (Error error = writeFile(folder + "main.c", source))
      return error;
    Words command = clangFor(target);
    append_values(command, "-static", "-s", "-pthread", folder + "main.c", folder + "in.o", "-lm");
    return link(std::move(command), object, folder);
  });
}
