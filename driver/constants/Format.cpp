#include "constants/Format.h"

#include "catalog/Catalog.h"
#include "support/Progress.h"
#include "support/Suggest.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace whittle;

constexpr StringLiteral formatsFolder = "rewrites/formats/";

static const SourceFile *findFormat(Session &session, StringRef format, Location where) {
  if (format.ends_with(".mlir") || format.contains('/')) {
    llvm::Expected<const SourceFile *> file = session.catalog().open(format);
    if (!file)
      return emitError(where) << llvm::toString(file.takeError()), nullptr;
    return *file;
  }
  if (const SourceFile *file = session.catalog().find((formatsFolder + format + ".mlir").str()))
    return file;
  std::vector<std::string> known;
  for (const SourceFile *file : session.catalog().list(formatsFolder, ".mlir"))
    if (format.equals_insensitive(known.emplace_back(llvm::sys::path::stem(file->path))))
      return file;
  InFlightDiagnostic error = emitError(where)
                             << "no format is named '" << format << "'" << suggest(format, known);
  error.attachNote() << "the formats are " << llvm::join(known, ", ");
  return nullptr;
}

/// What can be told without a weight. A rule's call reports arguments of the wrong types.
static LogicalResult checkFunctions(SymbolTable &format, Location file) {
  auto quantize = format.lookup<func::FuncOp>("quantize");
  auto dequantize = format.lookup<func::FuncOp>("dequantize");
  auto measure = format.lookup<func::FuncOp>("measure");
  if (!quantize || !dequantize)
    return emitError(file) << "a format needs a function @" << (quantize ? "de" : "") << "quantize";
  for (func::FuncOp function : format.getOp()->getRegion(0).getOps<func::FuncOp>())
    if (!function.getBody().hasOneBlock())
      return emitError(function.getLoc()) << "a format's function needs a body of one block";
  if (quantize.getNumResults() != 1)
    return emitError(quantize.getLoc()) << "@quantize must return one code";
  if (dequantize.getNumResults() != 1 || !dequantize.getResultTypes()[0].isF32())
    return emitError(dequantize.getLoc()) << "@dequantize must return one f32";
  if (measure &&
      (measure.getNumArguments() == 0 || !isa<VectorType>(measure.getArgumentTypes()[0])))
    return emitError(measure.getLoc()) << "@measure must take a group, such as a vector<32xf32>";
  if (!format.lookup("share") != !format.lookup("fit") || (format.lookup("share") && !measure))
    return emitError(file) << "a format with two levels needs @measure, @share and @fit";
  for (StringRef name : {"share", "unpack"})
    if (auto function = format.lookup<func::FuncOp>(name))
      if (!measure || function.getNumArguments() == 0 ||
          !isa<VectorType>(function.getArgumentTypes()[0]))
        return emitError(function.getLoc())
               << "@" << name << " must take a vector, and needs @measure";
  return success();
}

LogicalResult whittle::checkFormatName(Session &session, StringRef format) {
  return success(findFormat(session, format, UnknownLoc::get(&session.context())) != nullptr);
}

static OwningOpRef<ModuleOp> loadFormat(Session &session, StringRef format, Location where) {
  const SourceFile *file = findFormat(session, format, where);
  OwningOpRef<ModuleOp> library =
      file ? session.parseProgram(llvm::MemoryBuffer::getMemBufferCopy(file->text, file->origin))
           : nullptr;
  if (!library)
    return nullptr;
  SymbolTable functions(*library);
  if (failed(
          checkFunctions(functions, FileLineColLoc::get(&session.context(), file->origin, 1, 1))))
    return nullptr;
  return library;
}

static FormatSizes sizesOf(StringRef name, ModuleOp format) {
  auto length = [&](StringRef name) {
    auto function = format.lookupSymbol<func::FuncOp>(name);
    return function ? cast<VectorType>(function.getArgumentTypes()[0]).getNumElements() : 1;
  };
  auto resultBits = [&](StringRef name) {
    int64_t bits = 0;
    if (auto function = format.lookupSymbol<func::FuncOp>(name))
      for (Type type : function.getResultTypes())
        bits += type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : 64;
    return bits;
  };
  int64_t groups = length("share"), record = groups * length("measure");
  int64_t apart = record * resultBits("quantize") + resultBits("share") +
                  groups * resultBits(format.lookupSymbol("fit") ? "fit" : "measure");
  return {name.str(), length("measure"), record,
          format.lookupSymbol("unpack") ? 8 * length("unpack") : apart};
}

std::optional<std::vector<FormatSizes>> whittle::sizesOfFormats(Session &session,
                                                                std::vector<std::string> formats) {
  if (formats.empty())
    for (const SourceFile *file : session.catalog().list(formatsFolder, ".mlir"))
      formats.emplace_back(llvm::sys::path::stem(file->path));
  std::vector<FormatSizes> sizes;
  for (StringRef name : formats) {
    OwningOpRef<ModuleOp> format = loadFormat(session, name, UnknownLoc::get(&session.context()));
    if (!format)
      return std::nullopt;
    sizes.push_back(sizesOf(name, *format));
  }
  return sizes;
}

/// Runs a script with the format's functions in the program, as `@format.NAME`.
static LogicalResult runWithFormat(Session &session, ModuleOp program, StringRef script,
                                   StringRef format, Location where) {
  OwningOpRef<ModuleOp> library = loadFormat(session, format, where);
  if (!library)
    return failure();
  SymbolTable theirs(*library), ours(program);

  SmallVector<StringAttr> linked;
  auto symbols = llvm::to_vector(library->getOps<SymbolOpInterface>());
  for (SymbolOpInterface symbol : symbols) {
    std::string name = ("format." + symbol.getName()).str();
    if (Operation *taken = ours.lookup(name))
      return emitError(taken->getLoc()) << "a format needs the name @" << name;
    if (failed(theirs.rename(symbol, name)))
      return failure();
    linked.push_back(symbol.getNameAttr());
  }
  for (SymbolOpInterface symbol : symbols) {
    symbol->moveBefore(program.getBody(), program.getBody()->end());
    // Or the inliner would drop it before any rule has called it.
    symbol.setPublic();
  }
  if (failed(session.runScript(program, script)))
    return failure();
  for (StringAttr name : linked)
    if (auto symbol = program.lookupSymbol<SymbolOpInterface>(name)) {
      symbol.setPrivate();
      if (symbol.symbolKnownUseEmpty(program))
        symbol.erase();
    }
  return success();
}

LogicalResult whittle::quantizeWeights(Session &session, ModuleOp program, StringRef format) {
  Progress progress(session.context(), session.options());
  return runWithFormat(session, program, "quantize", format, UnknownLoc::get(program.getContext()));
}

LogicalResult whittle::decodeRecords(Session &session, ModuleOp program) {
  auto formatOf = [](func::FuncOp function) {
    return function && function.isExternal() ? function->getAttrOfType<StringAttr>("whittle.format")
                                             : nullptr;
  };
  llvm::MapVector<StringAttr, Location> formats;
  for (auto function : program.getOps<func::FuncOp>())
    if (formatOf(function))
      formats.insert({formatOf(function), function.getLoc()});
  for (auto [format, where] : formats) {
    SymbolTable symbols(program);
    program.walk([&](func::CallOp call) {
      if (formatOf(symbols.lookup<func::FuncOp>(call.getCallee())) == format)
        call->setAttr("whittle.decode", UnitAttr::get(program.getContext()));
    });
    if (failed(runWithFormat(session, program, "decode", format, where)))
      return failure();
  }
  for (auto function : llvm::make_early_inc_range(program.getOps<func::FuncOp>()))
    if (formatOf(function) && function.symbolKnownUseEmpty(program))
      function.erase();
  return success();
}
