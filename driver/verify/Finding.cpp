#include "verify/Finding.h"

#include "values/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace whittle;
using namespace whittle::verifier;

constexpr size_t elementsShown = 16;

StringRef verifier::toString(Verdict verdict) {
  const StringRef names[] = {"proved", "bounded", "tested", "skipped", "unchecked", "refuted"};
  return names[int(verdict)];
}

std::string verifier::asUtf8(StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

void Finding::addType(const std::string &type) {
  if (!is_contained(types, type))
    types.push_back(type);
}

void Finding::absorb(const Finding &other) {
  if (verdict == Verdict::Refuted || (other.verdict == Verdict::Unchecked &&
                                      (verdict != Verdict::Unchecked || other.reason.empty())))
    return;
  if (verdict == Verdict::Unchecked || other.verdict == Verdict::Refuted)
    return void(*this = other);
  for (const std::string &type : other.types)
    addType(type);
  for (const auto &[name, sizes] : other.covers)
    for (const std::string &size : sizes)
      if (!is_contained(covers[name], size))
        covers[name].push_back(size);
  programs += other.programs;
  isOpen |= other.isOpen;
  regroups |= other.regroups;
}

json::Value verifier::toJSON(const Finding &finding) {
  json::Object covers;
  for (const auto &[name, sizes] : finding.covers)
    covers[asUtf8(name)] = sizes;
  return json::Object{{"verdict", int(finding.verdict)},
                      {"method", asUtf8(finding.method)},
                      {"types", finding.types},
                      {"reason", asUtf8(finding.reason)},
                      {"counterexample", json::Object(finding.counterexample)},
                      {"runArguments", finding.runArguments},
                      {"program", asUtf8(finding.program)},
                      {"warning", asUtf8(finding.warning)},
                      {"covers", std::move(covers)},
                      {"programs", finding.programs},
                      {"isOpen", finding.isOpen},
                      {"regroups", finding.regroups},
                      {"sketches", finding.sketches}};
}

bool verifier::fromJSON(const json::Value &value, Finding &finding, json::Path path) {
  json::ObjectMapper fields(value, path);
  int verdict;
  if (!fields || !fields.map("verdict", verdict) || !fields.map("method", finding.method) ||
      !fields.map("types", finding.types) || !fields.map("reason", finding.reason) ||
      !fields.map("runArguments", finding.runArguments) ||
      !fields.map("program", finding.program) || !fields.map("warning", finding.warning) ||
      !fields.map("covers", finding.covers) || !fields.map("programs", finding.programs) ||
      !fields.map("isOpen", finding.isOpen) || !fields.map("regroups", finding.regroups) ||
      !fields.map("sketches", finding.sketches))
    return false;
  finding.verdict = Verdict(verdict);
  finding.counterexample = *value.getAsObject()->getObject("counterexample");
  return true;
}

json::Object verifier::show(const ValueType &type, ArrayRef<uint64_t> codes) {
  std::vector<std::string> values, bits;
  for (uint64_t code : codes.take_front(elementsShown)) {
    values.push_back(formatElement(type.element, code));
    bits.push_back("0x" + utohexstr(code, /*LowerCase=*/false, (type.element.width + 3) / 4));
  }
  StringRef more = codes.size() > elementsShown ? " ..." : "";
  return json::Object{{"type", type.str()},
                      {"value", join(values, " ") + more.str()},
                      {"bits", join(bits, " ") + more.str()}};
}

std::string verifier::inlineForm(const ValueType &type, ArrayRef<uint64_t> codes) {
  auto spell = [&](uint64_t code) {
    // Only the bits tell one NaN from another.
    bool isNan = type.element.format && type.element.format->isNan(code);
    return isNan ? "0x" + utohexstr(code) : formatElement(type.element, code);
  };
  return type.str() + "=" + join(map_range(codes, spell), " ");
}

FirstError::FirstError(mlir::MLIRContext *context) : ScopedDiagnosticHandler(context) {
  setHandler([this](mlir::Diagnostic &problem) {
    if (!message.empty() || problem.getSeverity() != mlir::DiagnosticSeverity::Error)
      return;
    if (auto at = problem.getLocation()->findInstanceOf<mlir::FileLineColLoc>())
      message = formatv("{0}:{1}:{2}: ", at.getFilename().getValue(), at.getLine(), at.getColumn());
    message += problem.str();
  });
}
