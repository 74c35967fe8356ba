#include "core/platform/shared_library.hpp"

#include <damier/error.hpp>

#include <dlfcn.h>

namespace damier {
namespace {

void* loaded(void* address) {
    if (address == nullptr) throw Error(Error::Kind::unsupported, ::dlerror());
    return address;
}

} // namespace

SharedLibrary::SharedLibrary(const char* name) : handle_(loaded(::dlopen(name, RTLD_NOW))) {}

void* SharedLibrary::address_of(const char* name) const { return loaded(::dlsym(handle_, name)); }

} // namespace damier
