#include "simulation/chaos/cast.hpp"

#include "simulation/chaos/pupil.hpp"
#include "simulation/chaos/random_games.hpp"

namespace kalah::simulation {
namespace {

class Friend final : public Person {
public:
    /// `way_in` gives the request that admits them, or null while they do not know it yet.
    Friend(World& world, Ledger& ledger, std::string name, std::function<Json()> way_in)
        : Person{world, ledger, std::move(name)}, way_in_{std::move(way_in)} {}

private:
    void find_place() override {
        if (Json request = admission().is_null() ? way_in_() : Json{}; !request.is_null()) {
            ask(std::move(request));
        }
    }

    void act() override {
        if (admission().contains("you")) {
            play_in(admission()["room"]);
        }
    }

    std::function<Json()> way_in_;
};

} // namespace

void add_friends(Cast& cast, World& world, Ledger& ledger) {
    const auto add = [&](const char* role, std::function<Json()> way_in) -> const Person& {
        const std::string name = role + std::to_string(cast.size());
        return *cast.emplace_back(std::make_unique<Friend>(world, ledger, name, std::move(way_in)));
    };
    Json create = random_game(world.random);
    create.update({{"type", "create"}, {"key", "k"}, {"seat", "random"}, {"listed", world.random.percent(30)}});
    if (world.random.percent(25)) {
        create["bot"] = 1;
    }
    const Person& host = add("Host", [create] { return create; });
    const auto with_code = [&host](const char* type, const char* field, const char* code) {
        return [=, &host] {
            return host.admission().is_null() ? Json{} : Json{{"type", type}, {field, host.admission().at(code)}};
        };
    };
    if (!create.contains("bot")) {
        add("Guest", with_code("join", "code", "invite"));
    }
    add("Spectator", with_code("watch", "room", "room"));
}

void add_class(Cast& cast, World& world, Ledger& ledger) {
    std::vector<std::string> names{"Ada", "Kofi", "Lily", "Omar", "Zita"};
    names.resize(static_cast<std::size_t>(world.random.between(3, 5)));
    std::vector<std::string> list;
    if (world.random.percent(50)) {
        list = names;
        if (world.random.percent(40)) {
            list.emplace_back("Tabletless");
        }
    }
    auto owned = std::make_unique<Teacher>(world, ledger, std::move(list));
    const Teacher& teacher = *owned;
    cast.push_back(std::move(owned));
    for (const std::string& name : names) {
        cast.push_back(std::make_unique<Pupil>(world, ledger, name, teacher));
    }
}

} // namespace kalah::simulation
