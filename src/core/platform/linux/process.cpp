#include "core/platform/process.hpp"

#include "core/source_text.hpp"
#include "core/translate.hpp"

#include <damier/error.hpp>

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace damier {

std::filesystem::path executable_path() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error);
}

void fail_to_run(const std::string& program, int error) {
    throw Error(Error::Kind::storage, in_file(program),
                tr("cannot run: {}", std::generic_category().message(error)));
}

void replace_process(const std::filesystem::path& program, char** arguments) {
    ::execv(program.c_str(), arguments);
    fail_to_run(program.native(), errno);
}

void ignore_write_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void end_by_signal(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

bool is_terminal(StandardStream stream) {
    static_assert(static_cast<int>(StandardStream::error) == STDERR_FILENO);
    return ::isatty(static_cast<int>(stream)) != 0;
}

Size terminal_size(StandardStream stream) {
    winsize size{};
    const bool known = ::ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? Size{size.ws_col, size.ws_row} : Size{80, 24};
}

} // namespace damier
