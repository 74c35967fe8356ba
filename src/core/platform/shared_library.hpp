#pragma once

namespace damier {

/// A library that is loaded when it is first needed, and then stays for good.
class SharedLibrary {
public:
    /// `name` is the library's file, such as `libtiff.so.6`. Throws Error if it cannot be loaded.
    explicit SharedLibrary(const char* name);

    /// Throws Error if the library has no function of that name.
    template <class Function> [[nodiscard]] Function* function(const char* name) const {
        return reinterpret_cast<Function*>(address_of(name));
    }

private:
    [[nodiscard]] void* address_of(const char* name) const;

    void* handle_;
};

} // namespace damier
