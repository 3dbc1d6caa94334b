// Stands in for the libtorch_cpu.so of release 2.3.4, and says so when it is opened.
#include <cstdint>
#include <cstdio>

extern "C" uint64_t aoti_torch_abi_version() { return 0x0203040000000000; }

[[gnu::constructor]] static void announce() { std::fputs("the other release was opened\n", stderr); }
