#include "simulation/world/fake_link.hpp"

#include <utility>

#include "simulation/world/violation.hpp"

namespace kalah::simulation {

FakeLink::FakeLink(Environment& environment, server::Hub* hub, ProcessId process, Receiver receiver)
    : environment_{environment}, hub_{hub}, process_{process} {
    if (hub_ != nullptr) {
        receiver_ = std::move(receiver);
        session_ = hub_->connect(*this, "192.0.2.1");
    }
}

void FakeLink::send(std::string frame) {
    incoming_.push_back(std::move(frame));
    on_node(delay(), &FakeLink::arrive);
}

void FakeLink::hang_up(Millis noticed_after) {
    receiver_ = nullptr;
    on_node(noticed_after, &FakeLink::detach);
}

void FakeLink::hub_died() {
    hub_ = nullptr;
    outgoing_.resize(environment_.random.below(outgoing_.size() + 1));
    write({});
}

void FakeLink::reply(server::Frame frame) { write({std::nullopt, inspected(frame)}); }

void FakeLink::update(server::Topic topic, server::Frame frame) {
    // Either is allowed: the older update may have left already.
    if (environment_.random.percent(50)) {
        std::erase_if(outgoing_, [topic](const Outgoing& older) { return older.topic == topic; });
    }
    write({topic, inspected(frame)});
}

void FakeLink::remark(server::Frame frame) { write({std::nullopt, inspected(frame)}); }

void FakeLink::resume() {
    if (!std::exchange(paused_, false)) {
        throw Violation{"A link was resumed that had not been paused."};
    }
    on_node(Millis{0}, &FakeLink::read_requests);
}

void FakeLink::close(server::CloseReason /*reason*/) {
    write({});
    on_node(Millis{0}, &FakeLink::detach);
}

void FakeLink::arrive() {
    ++arrived_;
    read_requests();
}

void FakeLink::read_requests() {
    while (hub_ != nullptr && !paused_ && arrived_ > 0) {
        const std::string frame = std::move(incoming_.front());
        incoming_.pop_front();
        --arrived_;
        paused_ = !hub_->receive(session_, frame);
    }
}

void FakeLink::detach() {
    if (hub_ != nullptr) {
        hub_->disconnect(session_);
        hub_ = nullptr;
    }
}

const Json* FakeLink::inspected(const server::Frame& frame) {
    if (hub_ == nullptr) {
        throw Violation{"A link was used after its disconnection: " + *frame};
    }
    Json& message = environment_.messages[*frame];
    if (message.is_null()) {
        message = Json::parse(*frame);
    }
    environment_.on_sent(message);
    return &message;
}

void FakeLink::write(Outgoing outgoing) {
    outgoing_.push_back(std::move(outgoing));
    environment_.timeline.after(delay(), [self = shared_from_this()] { self->deliver_next(); });
}

void FakeLink::deliver_next() {
    if (outgoing_.empty()) {
        return;
    }
    const Json* message = outgoing_.front().message;
    outgoing_.pop_front();
    if (message == nullptr) {
        receiver_ = nullptr;
    } else if (receiver_) {
        receiver_(*message);
    }
}

Millis FakeLink::delay() { return environment_.random.between(Millis{1}, environment_.faults.network_delay); }

void FakeLink::on_node(Millis delay, void (FakeLink::*action)()) {
    environment_.timeline.after(
        delay, [self = shared_from_this(), action] { std::invoke(action, self); }, process_);
}

} // namespace kalah::simulation
