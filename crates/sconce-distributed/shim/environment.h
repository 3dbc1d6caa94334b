// Adds to the environment of a process whose other threads may be reading it.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <string>

extern "C" char** environ;

namespace sconce {

// Sets a variable unless it is set. `setenv` may free the array that another thread's `getenv` is
// walking. This publishes a new array in one store, and frees nothing.
inline void default_variable(const std::string& name, const std::string& value) {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (std::getenv(name.c_str())) return;
  size_t count = 0;
  while (environ && environ[count]) ++count;
  char** longer = new char*[count + 2]();
  std::copy_n(environ, count, longer);
  longer[count] = (new std::string(name + '=' + value))->data();
  __atomic_store_n(&environ, longer, __ATOMIC_RELEASE);
}

}  // namespace sconce
