// Calls the functions of abi.mlir through the generated header.
#undef NDEBUG
#include "abi.h"

#include <assert.h>
#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define HOLDS(array, type, ...)                                                                    \
  assert(memcmp(array, (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__})) == 0)

static void checkTensors(void) {
  // Aligned to an element only.
  _Alignas(64) float in[] = {0, 1, 2, 3, 4}, out[] = {7, 7, 7, 7, 7, 7};
  int64_t rows = 0, second = 0, third = 0;
  assert(k_scale_shapes(NULL, 2, 0, &rows) == 0 && rows == 2);
  assert(k_scale(in + 1, 2, 2, out + 1) == 0);
  HOLDS(out, float, 7, 2, 4, 6, 8, 7);
  assert(k_scale(NULL, 0, 2, NULL) == 0);
  assert(k_scale(in, -1, 2, out) == 1);
  assert(k_scale(in, INT64_MAX, 2, out) == 1);

  float a[2], b[2], c[2];
  assert(k_aliases_shapes(NULL, 5, &rows, &second, &third) == 0 && rows + second + third == 15);
  assert(k_aliases(in + 1, 1, a, b, c) == 0);
  HOLDS(a, float, 3, 6);
  HOLDS(b, float, 3, 6);
  HOLDS(c, float, 1, 2);

  static const int32_t readOnly[] = {1, 2, 3};
  int32_t poked[3];
  assert(k_poke(readOnly, 1, poked) == 0);
  HOLDS(poked, int32_t, 1, 9, 3);

  int64_t counted[3];
  assert(k_count_shapes(3, &rows) == 0 && rows == 3);
  assert(k_count(3, counted) == 0);
  HOLDS(counted, int64_t, 0, 1, 2);
  assert(k_count(-3, counted) == 1);
}

static void checkOtherKinds(void) {
  int32_t wide;
  int16_t bits;
  double twice;
  uint8_t flag;
  assert(k_scalars(1, -5, 0x3C01, 0.1, &wide, &bits, &twice, &flag) == 0);
  assert(wide == -5 && bits == 0x3C01 && twice == 0.2 && flag == 1);

  float picked[4];
  uint8_t positive[4];
  assert(k_vectors((float[]){1, 2, -3, 4}, (uint8_t[]){1, 0, 1, 1}, picked, positive) == 0);
  HOLDS(picked, float, 1, 0, -3, 4);
  HOLDS(positive, uint8_t, 1, 0, 0, 1);

  int32_t state[] = {1, 2}, old[2];
  assert(k_swap(state, 2, 5, old) == 0);
  HOLDS(state, int32_t, 5, 5);
  HOLDS(old, int32_t, 1, 2);
  assert(k_odd_name() == 0);
}

static void *failAndSucceed(void *unused) {
  for (int round = 0; round < 200; ++round) {
    int32_t sum = 0;
    assert(k_exp(4, 100, 0, &sum) >= 3);
    assert(k_exp(4, INT64_MAX / 2, 1, &sum) == 2);
    assert(k_exp(4, 100, 1, &sum) == 0 && sum == 10);
  }
  return unused;
}

static void checkFailures(void) {
  failAndSucceed(NULL);
  size_t before = mallinfo2().uordblks;
  failAndSucceed(NULL);
  assert(mallinfo2().uordblks == before);

  pthread_t other;
  assert(pthread_create(&other, NULL, failAndSucceed, NULL) == 0);
  failAndSucceed(NULL);
  pthread_join(other, NULL);
}

int main(void) {
  checkTensors();
  checkOtherKinds();
  checkFailures();
  puts("all passed");
}
