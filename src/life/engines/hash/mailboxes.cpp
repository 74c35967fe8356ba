#include "life/engines/hash/mailboxes.hpp"

#include "life/engines/hash/backoff.hpp"

namespace damier::life::hash {

void Mailboxes::reset(std::size_t workers) {
    if (boxes_.size() < workers) boxes_ = std::vector<Box>(workers);
    for (Box& box : boxes_) box.state = closed;
    open_count_ = 0;
}

void Mailboxes::open(std::size_t worker, int highest_level) {
    boxes_[worker].state = highest_level;
    ++open_count_;
}

const Task* Mailboxes::close(std::size_t worker) {
    Box& box = boxes_[worker];
    if (int state = box.state; state > closed && box.state.compare_exchange_strong(state, closed)) {
        --open_count_;
        return nullptr;
    }
    for (Backoff backoff; box.state != full;) backoff.wait();
    box.state = closed;
    return &box.task;
}

std::size_t Mailboxes::find_taker(std::size_t sender, int level) const {
    // Each sender starts from its own place, so that they seldom pick the same taker.
    for (std::size_t distance = 1; distance < boxes_.size(); ++distance) {
        const std::size_t worker = (sender + distance) % boxes_.size();
        if (boxes_[worker].state >= level) return worker;
    }
    return sender;
}

void Mailboxes::send(std::size_t taker, int level, std::span<const Id> squares) {
    Box& box = boxes_[taker];
    int state = box.state;
    if (state < level || !box.state.compare_exchange_strong(state, filling)) return;
    box.task.level = level;
    box.task.count = squares.size();
    std::ranges::copy(squares, box.task.squares.begin());
    box.state = full;
    --open_count_;
}

} // namespace damier::life::hash
