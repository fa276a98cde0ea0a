// The program that calls compiled code inside the emulator, in C.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace whittle {

/// Its argument is a file to map, which starts with a `Request`: see Emulator.cpp.
///
/// No distribution packages another architecture's OpenMP runtime for cross-linking, so this has
/// the few calls that an `omp.parallel` makes, on POSIX threads.
constexpr llvm::StringLiteral emulatorHostSource = R"(
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { mostThreads = 1024, mostShared = 4 };
typedef void Region(int *thread, int *bound, void *, void *, void *, void *);
struct Team { Region *region; void *shared[mostShared]; };
static _Thread_local int nextSize = 1;

int omp_get_max_threads(void) {
  const char *asked = getenv("OMP_NUM_THREADS");
  long size = asked && atol(asked) > 0 ? atol(asked) : sysconf(_SC_NPROCESSORS_ONLN);
  return size < mostThreads ? size : mostThreads;
}
int omp_get_thread_num(void) { return 0; }
int kmp_get_blocktime(void) { return 0; }
void kmp_set_blocktime(int time) {}
int __kmpc_global_thread_num(void *place) { return 0; }
void __kmpc_push_num_threads(void *place, int thread, int size) {
  if (size > 0)
    nextSize = size;
}

static void *work(void *given) {
  struct Team *team = given;
  int none = 0;
  team->region(&none, &none, team->shared[0], team->shared[1], team->shared[2], team->shared[3]);
  return 0;
}

void __kmpc_fork_call(void *place, int count, Region *region, ...) {
  struct Team team = {region};
  pthread_t threads[mostThreads];
  int size = nextSize;
  if (count > mostShared || size > mostThreads)
    abort();
  va_list shared;
  va_start(shared, region);
  for (int i = 0; i < count; ++i)
    team.shared[i] = va_arg(shared, void *);
  va_end(shared);
  for (int i = 1; i < size; ++i)
    if (pthread_create(&threads[i], 0, work, &team))
      abort();
  work(&team);
  for (int i = 1; i < size; ++i)
    pthread_join(threads[i], 0);
}

struct Request { int64_t function, status, count; uint64_t words[]; };
extern int (*const whittle_functions[])(const uint64_t *words, uint64_t *peak);

int main(int count, char **arguments) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  int file = open(arguments[1], O_RDWR);
  struct Request *request =
      mmap(0, lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (request == MAP_FAILED)
    return 1;
  for (int64_t i = 0; i < request->count; ++i)
    if (request->words[request->count + i])
      request->words[i] = (uintptr_t)request + request->words[request->count + i];
  uint64_t peak;
  request->status = whittle_functions[request->function](request->words, &peak);
  return 0;
}
)";

} // namespace whittle
