#include "support/Files.h"

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

Error whittle::makeError(const Twine &message) { return createStringError(message); }

Expected<std::unique_ptr<MemoryBuffer>> whittle::readFile(StringRef path) {
  // A device such as /dev/zero never ends.
  if (sys::fs::get_file_type(path) == sys::fs::file_type::character_file && path != "/dev/null" &&
      path != "/dev/stdin")
    return makeError("cannot read '" + path + "': it is a device, not a file");
  auto buffer = MemoryBuffer::getFileOrSTDIN(path);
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

Error whittle::writeFile(StringRef path, StringRef contents) {
  auto fail = [&](std::error_code cause) {
    return makeError("cannot write '" + path + "': " + cause.message());
  };
  auto write = [&](raw_fd_ostream &out) {
    out << contents;
    out.flush();
    std::error_code cause = out.error();
    out.clear_error();
    return cause;
  };
  // A pipe or a device cannot be replaced by renaming.
  bool isSpecial = false;
  (void)sys::fs::is_other(path, isSpecial);
  if (path == "-" || isSpecial) {
    outs().flush();
    std::error_code cause;
    raw_fd_ostream out(path, cause);
    if (!cause)
      cause = write(out);
    return cause ? fail(cause) : Error::success();
  }

  SmallString<128> target;
  if (sys::fs::real_path(path, target))
    target = path;
  auto temporary = sys::fs::TempFile::create(target + ".%%%%%%.tmp");
  if (!temporary)
    return fail(errorToErrorCode(temporary.takeError()));
  raw_fd_ostream out(temporary->FD, /*shouldClose=*/false);
  if (std::error_code cause = write(out)) {
    consumeError(temporary->discard());
    return fail(cause);
  }
  if (Error error = temporary->keep(target))
    return fail(errorToErrorCode(std::move(error)));
  return Error::success();
}
