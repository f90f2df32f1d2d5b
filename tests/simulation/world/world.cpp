#include "simulation/world/world.hpp"

#include "api/api.hpp"
#include "simulation/world/violation.hpp"

namespace kalah::simulation {

struct World::Node {
    enum class Phase : std::uint8_t { starting, serving, draining };

    Node(Environment& environment, ProcessId id, const WorldOptions& options)
        : process{id}, host{environment, id}, store{options.store(environment, id)}, hub{*store, host,
                                                                                         options.settings} {}

    ProcessId process;
    Phase phase = Phase::starting;
    FakeHost host;
    std::unique_ptr<server::Store> store;
    std::vector<std::shared_ptr<FakeLink>> links;
    server::Hub hub;
};

World::World(WorldOptions options)
    : Environment{options.seed, options.nodes > 1}, options_{std::move(options)}, nodes_(options_.nodes) {
    start_all();
}

World::~World() {
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        crash(node);
    }
}

void World::start(std::size_t node) {
    if (!nodes_.at(node)) {
        nodes_[node] = std::make_unique<Node>(*this, ++last_process_, options_);
        nodes_[node]->hub.start([started = nodes_[node].get()] { started->phase = Node::Phase::serving; });
    }
}

void World::start_all() {
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        run_until("a node to start", [this, node] {
            start(node);
            return nodes_[node]->phase == Node::Phase::serving;
        });
    }
}

void World::crash(std::size_t node) {
    if (const auto dying = std::move(nodes_.at(node))) {
        timeline.cancel(dying->process);
        for (const auto& link : dying->links) {
            link->hub_died();
        }
    }
}

void World::shut_down(std::size_t node) {
    Node* const leaving = nodes_.at(node).get();
    if (leaving != nullptr && leaving->phase == Node::Phase::serving) {
        leaving->phase = Node::Phase::draining;
        leaving->hub.drain([this, node, leaving] { leaving->host.after(Millis{50}, [this, node] { crash(node); }); });
    }
}

void World::freeze(std::size_t node, Millis span) {
    if (nodes_.at(node)) {
        timeline.freeze(nodes_[node]->process, span);
    }
}

std::shared_ptr<FakeLink> World::connect(std::size_t node, FakeLink::Receiver receiver) {
    Node* const target = nodes_.at(node).get();
    if (target == nullptr || target->phase != Node::Phase::serving) {
        return std::make_shared<FakeLink>(*this, nullptr, outside, nullptr);
    }
    std::erase_if(target->links, [](const auto& link) { return !link->is_attached() && !link->is_open(); });
    return target->links.emplace_back(
        std::make_shared<FakeLink>(*this, &target->hub, target->process, std::move(receiver)));
}

server::HttpResponse World::get(const server::HttpRequest& request, std::size_t node) {
    const auto response = std::make_shared<std::optional<server::HttpResponse>>();
    serve_api(nodes_.at(node)->hub, request, [response](server::HttpResponse given) { *response = std::move(given); });
    run_until("an answer to " + request.path, [response] { return response->has_value(); });
    return **response;
}

void World::run_until(const std::string& what, const std::function<bool()>& done, Millis limit) {
    if (!timeline.run_until(done, limit)) {
        throw Violation{"Waited in vain for " + what + "."};
    }
}

} // namespace kalah::simulation
