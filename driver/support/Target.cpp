#include "support/Target.h"

#include "support/Files.h"
#include "support/Suggest.h"

#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/Threading.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/SubtargetFeature.h"

#include <unistd.h>

using namespace llvm;

bool whittle::requestTiles() {
  return Triple(sys::getProcessTriple()).isX86() &&
         syscall(archPrctl, requestState, tileState) == 0;
}

/// The host's, and those that `--cpu` can name a CPU of.
static std::vector<std::string> triples() {
  return {sys::getProcessTriple(), "x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu",
          "riscv64-unknown-linux-gnu"};
}

StringSet<> whittle::Target::knownFeatures() {
  StringSet<> names;
  for (const std::string &name : triples()) {
    Triple triple(name);
    names.insert(triple.getArchName());
    std::string ignored;
    if (const llvm::Target *backend = TargetRegistry::lookupTarget(triple, ignored)) {
      std::unique_ptr<MCSubtargetInfo> info(backend->createMCSubtargetInfo(triple, "", ""));
      for (const SubtargetFeatureKV &feature : info->getAllProcessorFeatures())
        names.insert(feature.Key);
    }
  }
  return names;
}

Expected<whittle::Target> whittle::Target::create(StringRef cpu, unsigned threads) {
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();

  Target target;
  target.threads = threads ? threads : hardware_concurrency().compute_thread_count();
  target.cpu = cpu;
  if (cpu.empty() || cpu == "native") {
    target.cpu = sys::getHostCPUName();
    SubtargetFeatures features;
    StringMap<bool> host = sys::getHostCPUFeatures();
    bool hasTiles = host.lookup("amx-tile") && requestTiles();
    for (const auto &[name, isPresent] : host)
      features.AddFeature(name, isPresent && (hasTiles || !name.starts_with("amx")));
    target.features = features.getString();
  }

  std::vector<std::string> known;
  for (const std::string &name : triples()) {
    Triple triple(name);
    std::string ignored;
    const llvm::Target *backend = TargetRegistry::lookupTarget(triple, ignored);
    if (!backend)
      continue;
    std::unique_ptr<MCSubtargetInfo> info(backend->createMCSubtargetInfo(triple, "", ""));
    for (const SubtargetSubTypeKV &processor : info->getAllProcessorDescriptions())
      known.emplace_back(processor.Key);
    if (!info->isCPUStringValid(target.cpu))
      continue;
    info.reset(backend->createMCSubtargetInfo(triple, target.cpu, target.features));
    for (const SubtargetFeatureKV &feature : info->getEnabledProcessorFeatures())
      target.enabled.insert(feature.Key);
    if (!triple.isAArch64() && !target.has("64bit") && target.cpu != "generic")
      return makeError("'" + cpu + "' is not a 64-bit CPU");
    target.enabled.insert(triple.getArchName());
    target.triple = name;
    return target;
  }
  return makeError("unknown CPU '" + cpu + "'" + suggest(cpu, known));
}
