#pragma once

#include <memory>
#include <vector>

#include "api/http.hpp"
#include "simulation/world/fake_host.hpp"
#include "simulation/world/fake_link.hpp"
#include "simulation/world/fake_store.hpp"

namespace kalah::simulation {

using StoreFactory = std::function<std::unique_ptr<server::Store>(Environment&, ProcessId)>;

template <class StoreType>
std::unique_ptr<server::Store> make_store(Environment& environment, ProcessId process) {
    return std::make_unique<StoreType>(environment, process);
}

struct WorldOptions {
    std::size_t nodes = 1;
    std::uint64_t seed = 1;
    server::HubSettings settings{.limits = {.enforce_rates = false}};
    StoreFactory store = make_store<FakeStore>;
};

/// Real hubs in a fake world. Nothing happens until the timeline is run. The nodes are up once it is constructed.
class World : public Environment {
public:
    explicit World(WorldOptions options = {});
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    [[nodiscard]] std::size_t node_count() const { return nodes_.size(); }
    /// Does nothing to a node that is running. It takes connections once its first beat is over.
    void start(std::size_t node);
    /// Starts every node that is down, and runs until all take connections.
    void start_all();
    void crash(std::size_t node);
    /// Lets the node finish what it has begun, and then ends it.
    void shut_down(std::size_t node);
    void freeze(std::size_t node, Millis span);

    [[nodiscard]] std::shared_ptr<FakeLink> connect(std::size_t node, FakeLink::Receiver receiver);
    /// Runs until the HTTP API has answered.
    [[nodiscard]] server::HttpResponse get(const server::HttpRequest& request, std::size_t node = 0);

    void run_for(Millis span) { timeline.run_for(span); }
    /// Throws if `what` does not come about within `limit`.
    void run_until(const std::string& what, const std::function<bool()>& done, Millis limit = Millis{20'000});

private:
    struct Node;

    WorldOptions options_;
    std::vector<std::unique_ptr<Node>> nodes_;
    ProcessId last_process_ = outside;
};

} // namespace kalah::simulation
