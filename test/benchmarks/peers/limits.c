// What the hardware allows one thread: reading memory, and multiplying and adding.
#include <stddef.h>
#include <stdint.h>

#if defined(__AVX512F__)
enum { VectorBytes = 64, Chains = 16 };
#elif defined(__AVX__)
enum { VectorBytes = 32, Chains = 12 };
#else
enum { VectorBytes = 16, Chains = 12 };
#endif
enum { LineBytes = 64 };

typedef uint64_t Words __attribute__((vector_size(VectorBytes)));
typedef float Floats __attribute__((vector_size(VectorBytes)));

// Without this, clang splits 512-bit vectors in two.
#define WIDEST __attribute__((min_vector_width(VectorBytes * 8)))

/// Sums the words of `streams` equal parts of `data` side by side, a cache line at a time, and
/// prefetches `ahead` bytes on, if that is not 0. Each part must be whole lines.
WIDEST uint64_t read_streams(const char *data, size_t size, size_t streams, size_t ahead) {
  Words sums = {0};
  size_t part = size / streams;
  for (size_t offset = 0; offset < part; offset += LineBytes)
    for (const char *line = data + offset; line < data + size; line += part) {
      if (ahead)
        __builtin_prefetch(line + ahead);
      for (int byte = 0; byte < LineBytes; byte += VectorBytes)
        sums += *(const Words *)(line + byte);
    }
  return __builtin_reduce_add(sums);
}

/// The multiply-adds in each of `multiply_add`'s steps.
int lanes_per_step(void) { return Chains * VectorBytes / sizeof(float); }

/// Takes `steps` steps of x = x * factor + 1 in enough independent chains to hide the latency.
WIDEST float multiply_add(size_t steps, float factor) {
  Floats chains[Chains];
  for (int chain = 0; chain < Chains; ++chain)
    for (size_t lane = 0; lane < VectorBytes / sizeof(float); ++lane)
      chains[chain][lane] = (float)(chain + lane * Chains);
  for (size_t step = 0; step < steps; ++step)
#pragma clang loop unroll(full)
    for (int chain = 0; chain < Chains; ++chain)
      chains[chain] = chains[chain] * factor + 1;
  float total = 0;
  for (int chain = 0; chain < Chains; ++chain)
    for (size_t lane = 0; lane < VectorBytes / sizeof(float); ++lane)
      total += chains[chain][lane];
  return total;
}

/// Calls a function of three buffers many times, where one call is too short to time from Python.
void repeat(int times, void (*function)(void *, void *, void *), void *a, void *b, void *c) {
  while (times--)
    function(a, b, c);
}
