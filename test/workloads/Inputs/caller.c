// Calls a compiled workload. Each argument names a file, whose bytes are one of its buffers.
// BUFFERS is the call's argument list, such as `buffers[0], buffers[1]`.
#include "workload.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

int main(int argc, char **argv) {
  void *buffers[8];
  for (int i = 1; i < argc; ++i) {
    int file = open(argv[i], O_RDWR);
    off_t size = lseek(file, 0, SEEK_END);
    buffers[i - 1] = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (buffers[i - 1] == MAP_FAILED) {
      perror(argv[i]);
      return 1;
    }
  }
  return whittle_main(BUFFERS);
}
