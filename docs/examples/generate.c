/* Continues a text with a model that `python -m whittle export MODEL -o model` wrote.
 *
 *   cc generate.c -I model model/model.so -o generate
 *   ./generate model/model.weights COUNT TOKEN...
 *
 * It prints the COUNT likeliest tokens to follow, one after another.
 */
#include "model.h"

#include <stdio.h>
#include <stdlib.h>

static void check(int status) {
  if (status) {
    fprintf(stderr, "generate: %s\n", whittle_status_message(status));
    exit(1);
  }
}

static int64_t likeliest(const float *logits) {
  int64_t best = 0;
  for (int64_t token = 1; token < WHITTLE_VOCABULARY; ++token)
    if (logits[token] > logits[best])
      best = token;
  return best;
}

int main(int argc, char **argv) {
  if (argc < 4 || atoi(argv[2]) < 1) {
    fprintf(stderr, "usage: generate WEIGHTS COUNT TOKEN...\n");
    return 2;
  }
  check(whittle_load_weights(argv[1]));

  char **prompt = argv + 3;
  int64_t length = argc - 3, capacity = length + atoi(argv[2]);
  void *cache = calloc(capacity, WHITTLE_CACHE_BYTES_PER_TOKEN);
  float *logits = calloc(WHITTLE_VOCABULARY, sizeof(float));
  if (!cache || !logits) {
    perror("generate");
    return 1;
  }

  int64_t position = 0;
  while (position < length) {
    int64_t batch[WHITTLE_BATCH], size = 0;
    for (; size < WHITTLE_BATCH && position + size < length; ++size)
      batch[size] = atoll(prompt[position + size]);
    check(whittle_read(batch, size, position, cache, capacity, logits, position + size == length));
    position += size;
  }
  int64_t token = likeliest(logits);
  for (; position < capacity; ++position) {
    printf("%lld\n", (long long)token);
    check(whittle_step(token, position, cache, capacity, logits));
    token = likeliest(logits);
  }
  free(logits);
  free(cache);
}
