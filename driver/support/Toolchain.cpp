#include "support/Toolchain.h"

#include "Config.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

/// The folder above the program's, if it is marked as a bundle.
static const std::string &bundle() {
  static const std::string folder = [] {
    std::string program = sys::fs::getMainExecutable("whittle", nullptr);
    std::string above = sys::path::parent_path(sys::path::parent_path(program)).str();
    return sys::fs::exists(above + "/whittle-bundle") ? above : "";
  }();
  return folder;
}

bool whittle::isToolchainBundled() { return !bundle().empty(); }

std::string whittle::toolchainPath(ToolchainFolder folder, StringRef file) {
  constexpr const char *own[] = {"/bin", "/lib", "/include"};
  constexpr const char *system[] = {WHITTLE_LLVM_BIN, WHITTLE_LLVM_LIB, WHITTLE_LLVM_INCLUDE};
  std::string path = isToolchainBundled() ? bundle() + own[int(folder)] : system[int(folder)];
  return file.empty() ? path : path + "/" + file.str();
}
