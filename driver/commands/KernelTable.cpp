#include "commands/KernelTable.h"

#include "jit/Executable.h"
#include "rules/Engine.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace whittle;

std::map<size_t, json::Object> whittle::describeKernels(Session &session) {
  std::map<size_t, json::Object> kernels;
  for (auto [index, report] : enumerate(session.rules().kernels)) {
    // The others have become part of another kernel.
    if (!report.facts.contains("stores"))
      continue;
    auto words = [&facts = report.facts](const char *field) {
      SetVector<StringRef> found;
      for (mlir::Attribute value : facts[field])
        found.insert(nameIn(value).value_or("?"));
      return found.takeVector();
    };
    auto total = [&facts = report.facts](const char *field, auto combine) {
      int64_t all = 0;
      for (mlir::Attribute value : facts[field])
        if (auto number = dyn_cast<mlir::IntegerAttr>(value))
          all = combine(all, number.getInt());
      return all;
    };
    auto most = [](int64_t a, int64_t b) { return std::max(a, b); };
    json::Array shapes;
    for (mlir::Type type : report.operands)
      if (auto shaped = dyn_cast<mlir::ShapedType>(type)) {
        std::string text;
        raw_string_ostream out(text);
        for (int64_t size : shaped.getShape())
          out << (size < 0 ? "?" : itostr(size)) << "x";
        out << shaped.getElementType();
        shapes.push_back(text);
      }
    std::string place = describeLocation(report.location);
    kernels[index + 1] = json::Object{
        {"location", json::isUTF8(place) ? place : json::fixUTF8(place)},
        {"op", report.op},
        {"shapes", std::move(shapes)},
        {"kind", join(words(words("kind").empty() ? "form" : "kind"), "+")},
        {"vectorized", total("vector_bits", most) > 0},
        {"vector_bits", total("vector_bits", most)},
        {"int8", total("int8", most) > 0},
        {"instructions", json::Array(words("instructions"))},
        {"threads", std::max<int64_t>(total("threads", most), 1)},
        {"scratch_bytes", total("scratch_bytes", std::plus())},
        {"reasons", json::Array(words("reasons"))},
    };
  }
  return kernels;
}

std::string whittle::titleOf(const json::Object &kernel) {
  auto shapes = map_range(*kernel.getArray("shapes"),
                          [](const json::Value &shape) { return *shape.getAsString(); });
  return (*kernel.getString("location") + ": " + *kernel.getString("op") + " of " +
          join(shapes, ", "))
      .str();
}
