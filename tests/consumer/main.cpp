#include <iostream>

#include <kalah/core/game.hpp>
#include <kalah/protocol/text.hpp>

int main() {
    std::cout << kalah::protocol::clean_name("  Ada ").value() << " has " << kalah::Game::start({}).legal_moves().size()
              << " moves\n";
}
