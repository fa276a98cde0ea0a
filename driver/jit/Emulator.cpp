#include "jit/Emulator.h"

#include "jit/EmulatorHost.h"
#include "support/Files.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

#include <csignal>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace whittle;

static std::string qemuFor(const whittle::Target &target) {
  return ("qemu-" + Triple(target.triple).getArchName()).str();
}

Error Emulator::check(const whittle::Target &target) {
  if (!target.has("aarch64") && !target.has("x86_64"))
    return makeError("only AArch64 and x86-64 are emulated");
  for (const char *feature : {"avx512f", "avxvnni", "fma4"})
    if (target.has(feature))
      return makeError("qemu lacks " + Twine(feature));
  if (!sys::findProgramByName(qemuFor(target)))
    return makeError(qemuFor(target) + " is not on the PATH; Debian's qemu-user has it");
  return checkCanLinkProgram(target);
}

Expected<Emulator> Emulator::link(const Backend &backend, Translation &translation,
                                  const whittle::Target &target,
                                  std::vector<std::string> functions) {
  Module &module = *translation.module;
  SmallVector<Constant *> pointers;
  for (const std::string &name : functions)
    pointers.push_back(module.getFunction(name));
  auto *type = ArrayType::get(PointerType::getUnqual(module.getContext()), pointers.size());
  module.getOrInsertGlobal("whittle_functions", type)
      ->setInitializer(ConstantArray::get(type, pointers));
  backend.optimize(module);
  Expected<Code> object = emitObjectWithBlobs(backend, translation);
  if (!object)
    return object.takeError();

  Emulator emulator;
  emulator.qemu = *sys::findProgramByName(qemuFor(target));
  emulator.functions = std::move(functions);
  if (Error error =
          linkProgram(std::move(*object), emulatorHostSource, target).moveInto(emulator.program))
    return error;
  return emulator;
}

/// A file that has no name on any disk, and so is not left behind by a call that is stopped.
static std::string pathOf(int file) { return "/proc/self/fd/" + std::to_string(file); }

[[noreturn]] static void fail(const Twine &message) {
  WithColor::error(errs(), "whittle") << message << "\n";
  _exit(1);
}

int Emulator::call(StringRef function, ArrayRef<uint64_t> words, ArrayRef<Buffer> buffers) const {
  // A `Request`: its three fields, the words, and for each word its buffer's offset or 0.
  enum Field : uint8_t { Function, Status, Count, Words };
  std::vector<uint64_t> request = {uint64_t(find(functions, function) - functions.begin()), 0,
                                   words.size()};
  append_range(request, words);
  request.resize(Words + 2 * words.size());
  auto offsetOf = [&](const Buffer &buffer) -> uint64_t & {
    return request[Words + words.size() + buffer.word];
  };
  size_t size = request.size() * sizeof(uint64_t);
  for (const Buffer &buffer : buffers) {
    offsetOf(buffer) = alignTo(size, 64);
    size = offsetOf(buffer) + buffer.bytes.size();
  }

  int code = memfd_create("code", 0), data = memfd_create("data", 0);
  auto closeFiles = scope_exit([&] { close(code), close(data); });
  std::error_code problem = sys::fs::resize_file(data, size);
  sys::fs::mapped_file_region image;
  if (!problem)
    image = {data, sys::fs::mapped_file_region::readwrite, size, 0, problem};
  if (problem || code < 0)
    fail("cannot make the files for " + qemu + ": " + sys::StrError());
  raw_fd_ostream(code, /*shouldClose=*/false) << program;
  auto *fields = reinterpret_cast<uint64_t *>(image.data());
  copy(request, fields);
  for (const Buffer &buffer : buffers)
    copy(buffer.bytes, image.data() + offsetOf(buffer));

  sys::ProcessInfo child =
      sys::ExecuteNoWait(qemu, {qemu, "-cpu", "max", pathOf(code), pathOf(data)}, std::nullopt);
  int ended = 0;
  if (!child.Pid || sys::RetryAfterSignal(-1, waitpid, child.Pid, &ended, 0) < 0)
    fail("cannot start " + qemu);
  if (WIFSIGNALED(ended))
    (void)std::raise(WTERMSIG(ended));
  if (ended)
    _exit(WEXITSTATUS(ended));
  for (const Buffer &buffer : buffers)
    std::copy_n(image.data() + offsetOf(buffer), buffer.bytes.size(), buffer.bytes.begin());
  return int(fields[Status]);
}
