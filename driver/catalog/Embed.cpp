// Build tool: `whittle-embed CATALOG CACHE OUT.cpp` compiles a catalog into C++ tables.
#include "catalog/Pdll.h"
#include "support/Files.h"

#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace whittle;

static void printEntry(raw_ostream &out, StringRef name, StringRef text) {
  out << "    {\"";
  out.write_escaped(name) << "\", {\"";
  out.write_escaped(text) << "\", " << text.size() << "}},\n";
}

int main(int argc, char **argv) {
  ExitOnError check("whittle-embed: ");
  if (argc != 4)
    check(makeError("expected CATALOG CACHE OUT.cpp"));
  Catalog catalog({});
  check(catalog.overlay(argv[1]));
  PdllReader reader(catalog);
  PdllCompiler compiler({}, argv[2]);

  std::string code;
  raw_string_ostream out(code);
  out << "#include \"catalog/Catalog.h\"\nusing whittle::EmbeddedText;\n"
      << "static constexpr EmbeddedText files[] = {\n";
  for (const SourceFile *file : catalog.list("", ""))
    printEntry(out, file->path, file->text);
  out << "};\nstatic constexpr EmbeddedText pdl[] = {\n";
  for (const SourceFile *file : catalog.list("rewrites/", ".pdll")) {
    if (patternNames(*file).empty())
      continue;
    PdllUnits units = check(reader.gatherUnits(*file));
    printEntry(out, units.key, check(compiler.compile(units)));
  }
  out << "};\nllvm::ArrayRef<EmbeddedText> whittle::builtInFiles() { return files; }\n"
      << "llvm::ArrayRef<EmbeddedText> whittle::builtInPdl() { return pdl; }\n";

  // This runs on every build, so it leaves an unchanged file alone.
  auto previous = MemoryBuffer::getFile(argv[3]);
  if (!previous || (*previous)->getBuffer() != code)
    check(writeFile(argv[3], code));
  return 0;
}
