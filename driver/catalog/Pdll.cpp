#include "catalog/Pdll.h"

#include "support/Files.h"
#include "support/Toolchain.h"

#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace whittle;
namespace fs = sys::fs;

constexpr unsigned timeLimitSeconds = 60;

static std::string replaceAll(StringRef text, StringRef from, StringRef to) {
  SmallVector<StringRef> parts;
  text.split(parts, from);
  return join(parts, to);
}

/// Puts each file's own name in place of its `unitName`.
static std::string restoreNames(std::string text, const PdllUnits &units) {
  for (auto [index, source] : enumerate(units.sources))
    text = replaceAll(text, unitName(index), source->origin);
  return text;
}

/// Every run loads the whole catalog, and bytecode is read several times as fast as text.
static Expected<std::string> asBytecode(StringRef pdl, const std::string &name) {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.loadDialect<mlir::pdl::PDLDialect>();
  std::string bytes, cause;
  mlir::ScopedDiagnosticHandler keep(&context, [&](mlir::Diagnostic &said) { cause = said.str(); });
  // The loader verifies it, and can then quote the rule's line.
  auto module = mlir::parseSourceString(pdl, mlir::ParserConfig(&context, false));
  raw_string_ostream out(bytes);
  if (!module || failed(mlir::writeBytecodeToFile(*module, out)))
    return makeError("cannot compile " + name + "\n" + cause);
  return bytes;
}

/// Drops the warning that an op's result types are unknown without its ODS: the engine infers
/// them. Anything else counts as failure, since a bad literal only prints and becomes a wildcard.
static std::string complaintsIn(StringRef log) {
  SmallVector<StringRef> lines, kept;
  log.split(lines, '\n', -1, /*KeepEmpty=*/false);
  for (size_t i = 0; i < lines.size(); ++i) {
    if (!lines[i].contains("warning: operation result types are marked to be inferred")) {
      kept.push_back(lines[i]);
      continue;
    }
    while (!kept.empty() && kept.back().starts_with("Included from"))
      kept.pop_back();
    i += 2; // The source line and the caret.
  }
  return join(kept, "\n");
}

static Expected<std::string> runCompilerIn(const std::string &prefix, const PdllUnits &units) {
  for (auto [index, text] : enumerate(units.texts)) {
    StringRef extension = StringRef(units.sources[index]->origin).ends_with(".td") ? ".td" : "";
    if (Error error = writeFile((prefix + unitName(index) + extension).str(), text))
      return error;
  }

  std::string tool = toolchainPath(ToolchainFolder::Bin, "mlir-pdll");
  std::string includes = toolchainPath(ToolchainFolder::Include);
  std::string input = prefix + unitName(0), output = prefix + "out", log = prefix + "log", trouble;
  int status = sys::ExecuteAndWait(
      tool, {tool, "-x=mlir", "-I", prefix, "-I", includes, input, "-o", output}, std::nullopt,
      {StringRef(), StringRef(), StringRef(log)}, timeLimitSeconds, 0, &trouble);
  const std::string &name = units.sources[0]->origin;
  if (status < 0)
    return makeError(name + ": " + tool + " failed: " + trouble);
  Expected<std::string> messages = readText(log);
  if (!messages)
    return messages.takeError();
  std::string complaints = complaintsIn(replaceAll(*messages, prefix, ""));
  if (status != 0 || !complaints.empty())
    return makeError("cannot compile " + name + "\n" + restoreNames(complaints, units));
  Expected<std::string> pdl = readText(output);
  if (!pdl)
    return pdl.takeError();
  return asBytecode(replaceAll(replaceAll(*pdl, prefix, ""), yieldedSuffix, ""), name);
}

static Expected<std::string> runCompiler(const PdllUnits &units) {
  return withTemporaryFolder(
      [&](const std::string &folder) { return runCompilerIn(folder, units); });
}

std::string PdllCompiler::defaultCacheFolder() {
  if (auto chosen = sys::Process::GetEnv("WHITTLE_CACHE"))
    return *chosen;
  // The XDG specification has an empty or relative path ignored, which LLVM does not do.
  if (auto cache = sys::Process::GetEnv("XDG_CACHE_HOME"); cache && sys::path::is_absolute(*cache))
    return *cache + "/whittle";
  SmallString<128> home;
  return sys::path::home_directory(home) && !home.empty() ? (home + "/.cache/whittle").str() : "";
}

Expected<std::string> PdllCompiler::compile(const PdllUnits &units) const {
  for (const EmbeddedText &entry : prebuilt)
    if (entry.name == units.key)
      return std::string(entry.text);
  if (cacheFolder.empty())
    return runCompiler(units);

  // An entry starts with a checksum, so that a damaged one is only a miss.
  std::string entry = cacheFolder + "/" + units.key + ".pdl";
  if (auto cached = MemoryBuffer::getFile(entry)) {
    auto [checksum, pdl] = (*cached)->getBuffer().split('\n');
    if (checksum == utohexstr(xxh3_64bits(pdl)))
      return pdl.str();
  }
  Expected<std::string> pdl = runCompiler(units);
  if (pdl && !fs::create_directories(cacheFolder))
    consumeError(writeFile(entry, utohexstr(xxh3_64bits(*pdl)) + "\n" + *pdl));
  return pdl;
}
