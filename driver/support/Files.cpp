#include "support/Files.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

#include <atomic>
#include <csignal>
#include <mutex>

using namespace llvm;

Error whittle::makeError(const Twine &message) { return createStringError(message); }

Expected<std::unique_ptr<MemoryBuffer>> whittle::readFile(StringRef path, bool isText) {
  // A device such as /dev/zero never ends.
  if (sys::fs::get_file_type(path) == sys::fs::file_type::character_file && path != "/dev/null" &&
      path != "/dev/stdin")
    return makeError("cannot read '" + path + "': it is a device, not a file");
  auto buffer =
      MemoryBuffer::getFileOrSTDIN(path, /*IsText=*/false, /*RequiresNullTerminator=*/isText);
  if (!buffer)
    return makeError("cannot read '" + path + "': " + buffer.getError().message());
  return std::move(*buffer);
}

Expected<std::string> whittle::cleanText(StringRef text, StringRef path) {
  if (hasUTF16ByteOrderMark({text.data(), text.size()}))
    return makeError("'" + path + "' is UTF-16; save it as UTF-8");
  text.consume_front("\xEF\xBB\xBF");
  std::string clean;
  clean.reserve(text.size());
  for (size_t end = 0; (end = text.find("\r\n")) != StringRef::npos;
       text = text.drop_front(end + 1))
    clean += text.take_front(end);
  clean += text;
  return clean;
}

Expected<std::string> whittle::readText(StringRef path) {
  auto buffer = readFile(path);
  if (!buffer)
    return buffer.takeError();
  return cleanText((*buffer)->getBuffer(), path);
}

namespace {
/// While one of these lives, a signal that would end the process waits, so that temporary files can
/// be removed first. The same signal again does not wait.
class DeferredSignals {
public:
  DeferredSignals() {
    std::scoped_lock lock(mutex);
    if (holders++)
      return;
    struct sigaction defer = {};
    defer.sa_handler = [](int number) { pending = number; };
    defer.sa_flags = int(SA_RESETHAND);
    for (auto &[number, old] : saved)
      if (!sigaction(number, nullptr, &old) && old.sa_handler != SIG_IGN)
        sigaction(number, &defer, nullptr);
  }

  ~DeferredSignals() {
    std::scoped_lock lock(mutex);
    if (--holders)
      return;
    for (auto &[number, old] : saved)
      sigaction(number, &old, nullptr);
    if (int number = pending.exchange(0))
      (void)std::raise(number);
  }

private:
  static inline std::mutex mutex;
  static inline unsigned holders = 0;
  static inline std::atomic<int> pending = 0;
  static inline std::pair<int, struct sigaction> saved[] = {
      {SIGHUP, {}}, {SIGINT, {}}, {SIGQUIT, {}}, {SIGTERM, {}}, {SIGXFSZ, {}}};
};
} // namespace

Expected<std::string>
whittle::withTemporaryFolder(function_ref<Expected<std::string>(const std::string &)> work) {
  DeferredSignals deferred;
  SmallString<128> folder;
  if (std::error_code cause = sys::fs::createUniqueDirectory("whittle", folder))
    return makeError("cannot make a temporary folder: " + cause.message());
  scope_exit cleanUp([&] { (void)sys::fs::remove_directories(folder); });
  return work((folder + "/").str());
}

static Error cannotWrite(StringRef path, std::error_code cause) {
  return cause ? whittle::makeError("cannot write '" + path + "': " + cause.message())
               : Error::success();
}

static std::error_code writeAll(raw_fd_ostream &out, StringRef contents,
                                ArrayRef<StringRef> pieces) {
  out << contents;
  for (StringRef piece : pieces)
    out << piece;
  out.flush();
  std::error_code cause = out.error();
  out.clear_error();
  return cause;
}

/// A pipe or a device cannot be replaced by renaming.
static bool isStream(StringRef path) {
  bool special = false;
  return path == "-" || (!sys::fs::is_other(path, special) && special);
}

namespace {
/// An `OutputFile` whose contents, which may be large, are not copied.
struct OutputView {
  StringRef path, contents;
  bool executable;
  ArrayRef<StringRef> pieces;
};
} // namespace

static Error writeViews(ArrayRef<OutputView> files) {
  std::optional<DeferredSignals> deferred;
  std::vector<std::pair<std::string, std::string>> staged;
  scope_exit discard([&] {
    for (auto &[temporary, target] : staged)
      (void)sys::fs::remove(temporary);
  });
  for (const OutputView &file : files) {
    if (isStream(file.path))
      continue;
    if (sys::fs::is_directory(file.path))
      return cannotWrite(file.path, std::make_error_code(std::errc::is_a_directory));
    SmallString<128> target;
    if (sys::fs::real_path(file.path, target))
      target = file.path;
    // LLVM's temporary files would also replace each % in the folder's name.
    std::string temporary = (target + "." + Twine(sys::Process::GetRandomNumber()) + ".tmp").str();
    if (!deferred)
      deferred.emplace();
    // A file that is replaced keeps its mode, so a private one stays private.
    ErrorOr<sys::fs::perms> old = sys::fs::getPermissions(target);
    unsigned mode = old ? *old & 0777 : 0666;
    mode |= file.executable ? (mode & 0444) >> 2 : 0;
    int descriptor;
    if (std::error_code cause = sys::fs::openFileForWrite(
            temporary, descriptor, sys::fs::CD_CreateNew, sys::fs::OF_None, mode))
      return cannotWrite(file.path, cause);
    raw_fd_ostream out(descriptor, /*shouldClose=*/true);
    if (old)
      (void)sys::fs::setPermissions(descriptor, sys::fs::perms(mode));
    staged.emplace_back(temporary, target.str());
    if (std::error_code cause = writeAll(out, file.contents, file.pieces))
      return cannotWrite(file.path, cause);
  }
  for (const OutputView &file : files) {
    if (!isStream(file.path))
      continue;
    outs().flush();
    std::error_code cause;
    raw_fd_ostream out(file.path, cause);
    if (Error error =
            cannotWrite(file.path, cause ? cause : writeAll(out, file.contents, file.pieces)))
      return error;
  }
  for (auto &[temporary, target] : staged)
    if (std::error_code cause = sys::fs::rename(temporary, target))
      return cannotWrite(target, cause);
  return Error::success();
}

Error whittle::writeFiles(ArrayRef<OutputFile> files) {
  return writeViews(map_to_vector(files, [](const OutputFile &file) {
    return OutputView{file.path, file.contents, file.executable, file.pieces};
  }));
}

Error whittle::writeFile(StringRef path, StringRef contents) {
  return writeViews(OutputView{path, contents, /*executable=*/false});
}
