#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace damier {

/// A value that is made when it is first wanted, by whichever thread comes first. Only the code
/// that calls get() needs to know the type.
template <class Value> class Once {
public:
    Once() = default;
    /// A copy starts without the value, since what it is made from may then change.
    Once(const Once& /*other*/) {}
    Once& operator=(const Once&) = delete;

    template <class Make> const Value& get(Make make) const {
        if (const Value* ready = ready_.load(std::memory_order_acquire)) return *ready;
        const std::scoped_lock lock(mutex_);
        if (!value_) value_ = std::make_shared<const Value>(make());
        ready_.store(value_.get(), std::memory_order_release);
        return *value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const Value> value_;
    mutable std::atomic<const Value*> ready_ = nullptr; // Lets later calls skip the lock.
};

} // namespace damier
