#include <kalah/core/record.hpp>

#include "notation.hpp"
#include "record_syntax.hpp"

namespace kalah {
namespace {

using record_syntax::GameText;
using record_syntax::Located;

std::string tag_value(const GameText& text, const std::string& name) {
    const auto found = text.tags.find(name);
    return found == text.tags.end() ? "" : found->second.text;
}

std::string line_of(const Located& place) { return "Line " + std::to_string(place.line); }

/// Enough of a word to find it by, cut between characters.
std::string quoted_excerpt(std::string_view word) {
    std::size_t length = std::min<std::size_t>(word.size(), 20);
    while (length < word.size() && (static_cast<unsigned char>(word[length]) & 0xC0U) == 0x80U) {
        ++length;
    }
    return '"' + std::string{word.substr(0, length)} + (length < word.size() ? "...\"" : "\"");
}

Expected<Setup> setup_of(const GameText& text, RuleChoices choices) {
    for (const std::string name : {"game", "pits", "stones", "capture", "leftovers", "pie", "position"}) {
        if (const auto tag = text.tags.find(name); tag != text.tags.end()) {
            auto chosen = with_choice(std::move(choices), name, record_syntax::plain(tag->second.text));
            if (!chosen) {
                return failure(line_of(tag->second) + ": " + chosen.error());
            }
            choices = std::move(*chosen);
        }
    }
    const auto first = text.moves.empty() ? std::nullopt : parse_move(text.moves.front().text);
    if (choices == RuleChoices{} && first && first->way) {
        choices.game = GameKind::lily;
    }
    return make_setup(choices);
}

Expected<Match> match_of(const GameText& text, const Setup& setup) {
    Match match{setup};
    for (const Located& word : text.moves) {
        const auto action = parse_action(word.text);
        const auto played = action ? match.play(*action) : failure(quoted_excerpt(word.text) + " is not a move.");
        if (!played) {
            return failure(line_of(word) + ", move " + std::to_string(match.plies().size() + 1) + ": " +
                           played.error());
        }
    }
    return match;
}

std::optional<TimeControl> time_control_of(const GameText& text) {
    const auto parts = notation::naturals(tag_value(text, "timecontrol"), '+');
    if (!parts || parts->size() != 2) {
        return std::nullopt;
    }
    const auto control = make_time_control(parts->front(), parts->back());
    return control ? std::optional{*control} : std::nullopt;
}

/// The tags only say how a game ended early. Where the stones decide, the moves do.
std::optional<Result> result_of(const GameText& text, const Match& match) {
    const auto reason = from_name<Reason>(record_syntax::plain(tag_value(text, "reason")));
    if (match.result() || reason == Reason::stones) {
        return match.result();
    }
    const std::string points = record_syntax::plain(tag_value(text, "result"));
    if (points == "1-0" || points == "0-1") {
        return Result{points == "1-0" ? Seat::south : Seat::north, reason.value_or(Reason::resigned)};
    }
    if (reason || points == "1/2-1/2" || points == "½-½") {
        return Result{std::nullopt, reason.value_or(Reason::agreed)};
    }
    return std::nullopt;
}

Expected<Record> record_of(const GameText& text, const RuleChoices& given) {
    if (notation::natural(tag_value(text, "format")) > record_format) {
        return failure("This record is in format " + tag_value(text, "format") + ", which needs a newer kalah.");
    }
    return setup_of(text, given)
        .and_then([&](const Setup& setup) { return match_of(text, setup); })
        .map([&](const Match& match) {
            return Record{.game = tag_value(text, "id"),
                          .date = parse_iso_date(tag_value(text, "date")),
                          .names = {tag_value(text, "south"), tag_value(text, "north")},
                          .time_control = time_control_of(text),
                          .match = match,
                          .result = result_of(text, match)};
        });
}

} // namespace

std::optional<WallTime> parse_iso_date(std::string_view text) {
    std::vector<int> parts;
    for (const std::string_view word : notation::words(text, "-./:TZtz ")) {
        parts.push_back(notation::natural(word).value_or(-1));
    }
    parts.resize(6);
    constexpr std::array most{9999, 12, 31, 23, 59, 59};
    if (parts[0] < 1000 || !std::equal(parts.begin(), parts.end(), most.begin(),
                                       [](int part, int limit) { return part >= 0 && part <= limit; })) {
        return std::nullopt;
    }
    const auto day = std::chrono::year{parts[0]} / parts[1] / parts[2];
    if (!day.ok()) {
        return std::nullopt;
    }
    return std::chrono::sys_days{day} + std::chrono::hours{parts[3]} + std::chrono::minutes{parts[4]} +
           std::chrono::seconds{parts[5]};
}

Expected<std::vector<Record>> read_records(std::string_view bytes, const RuleChoices& given) {
    if (bytes.size() > max_record_bytes) {
        return failure("It is larger than 1 MiB, which is too large for a record.");
    }
    const auto games = record_syntax::split_games(decode_text(bytes));
    if (!games) {
        return failure(games.error());
    }
    std::vector<Record> records;
    for (const GameText& text : *games) {
        auto record = record_of(text, given);
        if (!record) {
            return failure(std::move(record.error()));
        }
        records.push_back(std::move(*record));
    }
    return records;
}

Expected<Record> read_record(std::string_view bytes, const RuleChoices& given) {
    return read_records(bytes, given).and_then([](const std::vector<Record>& records) -> Expected<Record> {
        if (records.size() > 1) {
            return failure("It holds " + std::to_string(records.size()) + " games, where one was expected.");
        }
        return records.front();
    });
}

} // namespace kalah
