#include "verify/Search.h"

#include "llvm/ADT/SetVector.h"

#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>

using namespace whittle;
using namespace whittle::verifier;

namespace {
/// Runs a tape on many cases at once, which spreads the cost of deciding what each gate is.
class Batch {
public:
  static constexpr size_t size = 256;

  explicit Batch(const Tape &tape) : tape(tape), columns(tape.size() * size) {
    for (auto [index, node] : llvm::enumerate(tape)) {
      if (node.gate == Gate::Input)
        inputs.push_back(index);
      if (node.gate == Gate::Constant)
        compute(node, {}, column(index), size);
    }
  }

  uint64_t *column(size_t node) { return &columns[node * size]; }

  std::optional<Witness> run(size_t count = size) {
    for (auto [index, node] : llvm::enumerate(tape))
      if (node.arity > 0)
        compute(node, {column(node.in[0]), column(node.in[1]), column(node.in[2])}, column(index),
                count);
    const uint64_t *results = column(tape.size() - 1);
    size_t found = std::find(results, results + count, 1) - results;
    if (found == count)
      return std::nullopt;
    Witness witness;
    for (size_t input : inputs)
      witness.push_back(column(input)[found]);
    return witness;
  }

  std::vector<size_t> inputs;

private:
  const Tape &tape;
  std::vector<uint64_t> columns;
};
} // namespace

static uint64_t ones(unsigned count) { return llvm::maskTrailingOnes<uint64_t>(count); }

unsigned verifier::inputBits(const Tape &tape) {
  unsigned bits = 0;
  for (const Node &node : tape)
    bits += node.gate == Gate::Input ? node.width : 0;
  return bits;
}

bool verifier::confirms(const Tape &tape, const Witness &witness) {
  Batch batch(tape);
  for (auto [input, value] : llvm::zip(batch.inputs, witness))
    *batch.column(input) = value;
  return batch.run(1).has_value();
}

std::optional<Witness> verifier::sweep(const Tape &tape, unsigned threads,
                                       llvm::function_ref<void(double)> progress) {
  constexpr uint64_t share = 1 << 18;
  const uint64_t total = uint64_t(1) << inputBits(tape);
  std::atomic<uint64_t> next = 0;
  std::mutex guard;
  std::map<uint64_t, Witness> found; // By share, so that the threads' race does not pick it.
  auto work = [&](bool reports) {
    Batch batch(tape);
    for (uint64_t start; (start = next.fetch_add(share)) < total;) {
      for (uint64_t at = start; at < std::min(total, start + share); at += Batch::size) {
        unsigned shift = 0;
        for (size_t input : batch.inputs) {
          uint64_t *column = batch.column(input), mask = ones(tape[input].width);
          for (size_t i = 0; i < Batch::size; ++i)
            column[i] = (at + i) >> shift & mask;
          shift += tape[input].width;
        }
        if (std::optional<Witness> witness = batch.run(std::min<uint64_t>(total, Batch::size))) {
          std::scoped_lock lock(guard);
          found[start] = *witness;
          next = total;
          return;
        }
      }
      if (reports && progress)
        progress(double(start + share) / double(total));
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (unsigned helper = 1; helper < threads; ++helper)
      helpers.emplace_back(work, false);
    work(true);
  }
  return found.empty() ? std::nullopt : std::optional(found.begin()->second);
}

std::vector<uint64_t> verifier::cornersOf(unsigned width,
                                          const std::optional<FloatFormat> &format) {
  llvm::SetVector<uint64_t, std::vector<uint64_t>> corners;
  if (!format) {
    uint64_t sign = uint64_t(1) << (width - 1), root = uint64_t(1) << width / 2;
    for (uint64_t value :
         std::initializer_list<uint64_t>{0, 1, ~uint64_t(0), 2, 3, sign, sign - 1, sign + 1,
                                         ~uint64_t(1), width - 1, width, root, root - 1, sign / 2})
      corners.insert(value & ones(width));
    return corners.takeVector();
  }
  uint64_t one = format->encode(1), normal = uint64_t(1) << format->mantissaBits;
  for (uint64_t code : {one, uint64_t(0), format->encode(3), format->encode(0.1), one + 1, one - 1,
                        format->encode(1.5), format->encode(2.5), format->encode(0.5),
                        format->largest, uint64_t(1), normal - 1, normal, format->infinity(),
                        format->nan(), format->largest + 2, ones(width) & ~format->signBit}) {
    corners.insert(code & ones(width));
    corners.insert((code ^ format->signBit) & ones(width));
  }
  return corners.takeVector();
}

uint64_t verifier::awkwardWord(unsigned width, const std::optional<FloatFormat> &format,
                               std::mt19937_64 &random) {
  uint64_t word = random();
  unsigned digits = format ? format->mantissaBits : width;
  if (!format && random() % 2) {
    word = (word & ones(width)) >> random() % width;
    word = random() % 2 ? word : -word;
  }
  if (format && random() % 4) {
    // Narrower formats have their edges at these exponents.
    int reach = random() % 2 ? 26 : 152, exponent = int(random() % (2 * reach)) - reach;
    word =
        (word & (format->signBit | ones(digits))) |
        (format->encode(std::ldexp(1, exponent), llvm::RoundingMode::TowardZero) & ~ones(digits));
  }
  if (digits > 0 && random() % 2) {
    unsigned half = random() % digits;
    word = (word & ~ones(half + 1)) + (uint64_t(1) << half) + random() % 3 - 1;
  }
  return word & ones(width);
}

std::optional<Witness> verifier::sample(const Tape &tape, size_t count, bool tame) {
  Batch batch(tape);
  std::vector<std::optional<FloatFormat>> formats;
  std::vector<std::vector<uint64_t>> corners;
  std::vector<uint64_t> constants = {0};
  for (const Node &node : tape) {
    if (node.gate == Gate::Constant)
      constants.push_back(node.value);
    if (node.gate != Gate::Input)
      continue;
    formats.push_back(node.isFloat ? std::optional(layoutOf(node.format)) : std::nullopt);
    corners.push_back(cornersOf(node.width, formats.back()));
  }
  size_t combinations = 1;
  for (const auto &some : corners)
    combinations = std::min(combinations * some.size(), count / 2);

  std::mt19937_64 random(count);
  for (size_t start = 0; start < count; start += Batch::size) {
    for (size_t i = 0; i < Batch::size; ++i) {
      uint64_t digits = start + i, previous = 0;
      for (auto [input, format, some] : llvm::zip(batch.inputs, formats, corners)) {
        unsigned width = tape[input].width, kind = random() % 8;
        uint64_t word;
        if (tame && format) {
          double size = std::exp2(std::uniform_real_distribution(-3.0, 3.0)(random));
          word = random() % 64 ? format->encode(kind % 2 ? size : -size) : format->nan();
        } else if (start + i < combinations) {
          word = some[digits % some.size()];
          digits /= some.size();
        } else if (kind < 2) {
          word = some[random() % some.size()];
        } else if (kind == 2) {
          word = constants[random() % constants.size()] + random() % 3 - 1;
        } else if (kind == 3) {
          word = (previous ^ (random() % 2) << (width - 1)) + random() % 3 - 1;
        } else {
          word = awkwardWord(width, format, random);
        }
        batch.column(input)[i] = previous = word & ones(width);
      }
    }
    if (std::optional<Witness> witness = batch.run())
      return witness;
  }
  return std::nullopt;
}
