#include "core/platform/child_process.hpp"

#include "core/platform/files.hpp"
#include "core/platform/machine.hpp"
#include "core/platform/process.hpp"
#include "core/translate.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <optional>
#include <span>

namespace damier {
namespace {

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    [[nodiscard]] int number() const { return number_; }
    void close() {
        if (number_ >= 0) ::close(std::exchange(number_, -1));
    }

private:
    int number_;
};

struct Pipe {
    Descriptor reading;
    Descriptor writing;

    static Pipe open(const std::string& program) {
        std::array<int, 2> ends{};
        if (::pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_run(program, errno);
        return {Descriptor(ends[0]), Descriptor(ends[1])};
    }

    /// Takes some of what is waiting, which poll() must have announced, and closes at the end.
    std::string_view read(std::span<char> buffer) {
        const ssize_t count = ::read(reading.number(), buffer.data(), buffer.size());
        if (count == 0 || (count < 0 && errno != EINTR)) reading.close();
        return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
    }
};

/// A process in a session of its own, so that it cannot reach the terminal, and so that one signal
/// ends all that it started.
class ChildProcess {
public:
    ChildProcess(ProgramCall call, std::array<int, 3> streams) : program_(call.words.at(0)) {
        // Where this signal is ignored, as a parent may have left it, no status can be waited for.
        std::signal(SIGCHLD, SIG_DFL);
        std::vector<char*> words(call.words.size() + 1);
        std::ranges::transform(call.words, words.begin(),
                               [](std::string& word) { return word.data(); });
        posix_spawn_file_actions_t actions;
        ::posix_spawn_file_actions_init(&actions);
        for (int own = 0; const int stream : streams)
            ::posix_spawn_file_actions_adddup2(&actions, stream, own++);
        // A child that kept one of this process's files open could keep its lock too.
        ::posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
        ::posix_spawn_file_actions_addchdir_np(&actions, call.folder.c_str());
        posix_spawnattr_t attributes;
        ::posix_spawnattr_init(&attributes);
        sigset_t signals;
        ::sigemptyset(&signals);
        ::posix_spawnattr_setsigmask(&attributes, &signals);
        ::sigfillset(&signals);
        ::posix_spawnattr_setsigdefault(&attributes, &signals);
        ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK |
                                                    POSIX_SPAWN_SETSIGDEF);
        const int error =
            ::posix_spawnp(&id_, words[0], &actions, &attributes, words.data(), environ);
        ::posix_spawnattr_destroy(&attributes);
        ::posix_spawn_file_actions_destroy(&actions);
        if (error != 0) fail_to_run(call.words[0], error);
    }

    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    ~ChildProcess() {
        if (!is_left_alone_) ::kill(-id_, SIGKILL);
        while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
    }

    /// An ended process stays unreaped until the destructor, so that its group's number stays its
    /// own.
    [[nodiscard]] std::optional<siginfo_t> end() const {
        siginfo_t news{};
        if (::waitid(P_PID, static_cast<id_t>(id_), &news, WEXITED | WNOHANG | WNOWAIT) != 0)
            fail_to_run(program_, errno);
        return news.si_pid != 0 ? std::optional(news) : std::nullopt;
    }

    /// Whatever it started, such as a viewer, may then go on running.
    void leave_alone() { is_left_alone_ = true; }

private:
    std::string program_;
    pid_t id_ = 0;
    bool is_left_alone_ = false;
};

} // namespace

ProgramOutcome run_program(const ProgramCall& call, const std::function<bool()>& carry_on) {
    constexpr int milliseconds_between_looks = 10;
    constexpr std::size_t most_kept_errors = 1 << 14;
    const std::string& program = call.words.at(0);
    // The input is a file in memory, so that a program may read it late, in part or not at all.
    const Descriptor input(::memfd_create("input", MFD_CLOEXEC));
    if (input.number() < 0) fail_to_run(program, errno);
    File::writing_to(input.number(), program).write(call.input);
    ::lseek(input.number(), 0, SEEK_SET);
    Pipe output = Pipe::open(program);
    Pipe errors = Pipe::open(program);
    ChildProcess child(call, {input.number(), output.writing.number(), errors.writing.number()});
    output.writing.close();
    errors.writing.close();

    ProgramOutcome outcome;
    std::vector<char> buffer(1 << 16);
    // What it left running may keep the pipes open, so the end is its own exit and then a silence.
    for (bool is_over = false; !is_over;) {
        if (!carry_on()) return {ProgramOutcome::End::stopped};
        const bool has_ended = child.end().has_value();
        std::array<pollfd, 2> ready{
            {{output.reading.number(), POLLIN, 0}, {errors.reading.number(), POLLIN, 0}}};
        is_over =
            ::poll(ready.data(), ready.size(), has_ended ? 0 : milliseconds_between_looks) == 0 &&
            has_ended;
        if (ready[0].revents != 0) outcome.output.append(output.read(buffer));
        if (ready[1].revents != 0) outcome.errors += errors.read(buffer);
        outcome.errors.erase(0, outcome.errors.size() -
                                    std::min(outcome.errors.size(), most_kept_errors));
        check_memory(translatable("its output"), static_cast<double>(outcome.output.size()),
                     call.most_output);
    }
    const siginfo_t end = child.end().value();
    child.leave_alone();
    outcome.end =
        end.si_code == CLD_EXITED ? ProgramOutcome::End::exited : ProgramOutcome::End::killed;
    outcome.code = end.si_status;
    return outcome;
}

} // namespace damier
