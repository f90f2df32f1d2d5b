#include "display/class_view.hpp"

#include <fmt/core.h>

#include "display/narration.hpp"
#include "display/room_view.hpp"
#include "words.hpp"

namespace kalah::cli {
namespace {

using protocol::ClassDigest;

template <class Item, class Key>
const Item* find_same(const std::vector<Item>& items, const Item& like, Key Item::*key) {
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.*key == like.*key; });
    return found == items.end() ? nullptr : &*found;
}

std::string pairing_of(const protocol::State& game) {
    const Cast cast = cast_of(game);
    return cast.name(Seat::south) + " v " + cast.name(Seat::north);
}

std::string progress_of(const protocol::State& game) {
    const Cast cast = cast_of(game);
    const BySeat<int> stores = game.board.stores();
    if (game.result) {
        return describe_result(*game.result, stores, cast);
    }
    return fmt::format("{}-{}, {} to move", stores.south, stores.north,
                       cast.name(game.board.turn().value_or(Seat::south)));
}

std::string pupil_news(const ClassDigest& before, const ClassDigest& now) {
    std::string text;
    for (const ClassDigest::Pupil& pupil : now.pupils) {
        const auto* known = find_same(before.pupils, pupil, &ClassDigest::Pupil::name);
        if (known == nullptr) {
            text += pupil.name + " joined.\n";
        } else if (known->connected != pupil.connected) {
            text += pupil.name + (pupil.connected ? " is back.\n" : " is not connected.\n");
        }
    }
    return text;
}

std::string game_news(const ClassDigest& before, const ClassDigest& now) {
    if (now.round != before.round) {
        return game_table(now) + '\n';
    }
    std::string text;
    for (const protocol::State& game : now.games) {
        const auto* known = find_same(before.games, game, &protocol::State::room);
        if (known == nullptr || known->result != game.result) {
            text += pairing_of(game) + ": " + progress_of(game) + '\n';
        }
    }
    const bool round_ended = unfinished_games(before) > 0 && unfinished_games(now) == 0;
    return round_ended ? text + "Every game has ended.\n" + pupil_table(now) + '\n' : text;
}

} // namespace

std::string describe_for_pupil(const std::optional<ClassDigest>& before, const ClassDigest& now) {
    const ClassDigest::Pupil you = now.pupils.empty() ? ClassDigest::Pupil{} : now.pupils.front();
    std::string text;
    if (!before) {
        text = fmt::format("You are in {} as {}. Your games open here by themselves.\n", now.title, you.name);
    } else if (!before->pupils.empty() && before->pupils.front().points != you.points) {
        text = fmt::format("You have {} point{}.\n", points_of(you.points), you.points == 1 ? "" : "s");
    }
    if (now.round != (before ? before->round : 0)) {
        text += fmt::format("Round {}{}\n", now.round, now.bye ? ": you have a bye, which is worth a point." : ".");
    }
    return std::string{trimmed(text, "\n")};
}

std::string describe_for_teacher(const std::optional<ClassDigest>& before, const ClassDigest& now) {
    if (!before) {
        return fmt::format("{}{}. Type help for the commands.\n{}{}", now.title,
                           now.code ? ", join code " + now.code->text() : "", pupil_table(now),
                           now.games.empty() ? "" : "\n\n" + game_table(now));
    }
    std::string text = pupil_news(*before, now) + game_news(*before, now);
    if (now.paused != before->paused) {
        text += now.paused ? "Every game is paused." : "The games go on.";
    }
    return std::string{trimmed(text, "\n")};
}

std::string pupil_table(const ClassDigest& view) {
    std::vector<ClassDigest::Pupil> pupils = view.pupils;
    std::stable_sort(pupils.begin(), pupils.end(), [](const auto& a, const auto& b) { return a.points > b.points; });
    std::vector<std::vector<std::string>> rows{{"PUPIL", "POINTS"}};
    for (const ClassDigest::Pupil& pupil : pupils) {
        rows.push_back({pupil.name, points_of(pupil.points), pupil.connected ? "" : "not connected"});
    }
    return pupils.empty() ? "No pupils have joined yet." : tabulate(rows);
}

std::string game_table(const ClassDigest& view) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(view.games.size());
    for (const protocol::State& game : view.games) {
        rows.push_back({fmt::format("{:>3}", rows.size() + 1), game.room.text(), pairing_of(game), progress_of(game)});
    }
    for (const ClassDigest::Pupil& pupil : view.pupils) {
        if (pupil.bye) {
            rows.push_back({"", "", pupil.name, "has a bye"});
        }
    }
    return rows.empty() ? "There are no games yet." : fmt::format("Round {}:\n{}", view.round, tabulate(rows));
}

std::ptrdiff_t unfinished_games(const ClassDigest& view) {
    return std::count_if(view.games.begin(), view.games.end(),
                         [](const protocol::State& game) { return !game.result; });
}

} // namespace kalah::cli
