#include "records/splitter.hpp"

#include <algorithm>
#include <utility>

#include <boost/algorithm/string/replace.hpp>

#include <kalah/core/reasons.hpp>
#include <kalah/core/record.hpp>

#include "notation.hpp"
#include "records/headings.hpp"
#include "records/move_list.hpp"

namespace kalah::records {
namespace {

std::string_view without_leading(std::string_view text, std::string_view characters) {
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

/// Removes a tag's name, and returns it in lower case.
std::string take_name(std::string_view& rest) {
    const std::string_view name =
        rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"));
    rest = without_leading(rest.substr(name.size()), " \t");
    return plain_text(name);
}

/// Drops the quotes of any style, and the spaces of any width, from around a value.
std::string bare_value(std::string_view written, int line) {
    const Line value{line, std::string{written}};
    const std::string_view inside = notation::stripped(value.plain(), separators);
    return std::string{inside.empty() ? "" : value.as_written(inside)};
}

/// Removes a value in straight quotes, if its closing quote is there.
std::optional<std::string> take_quoted(std::string_view& rest) {
    std::string value;
    for (std::string_view left = rest.substr(rest.starts_with('"') ? 1 : rest.size()); !left.empty();) {
        if (left.front() == '"') {
            rest = left.substr(1);
            return value;
        }
        left.remove_prefix(left.starts_with("\\\"") || left.starts_with("\\\\") ? 1 : 0);
        value += left.front();
        left.remove_prefix(1);
    }
    return std::nullopt;
}

/// Removes a leading `[Name "value"]`.
std::optional<Statement> take_bracketed_tag(std::string_view& text, int line) {
    std::string_view rest = without_leading(text, separators);
    if (!rest.starts_with('[')) {
        return std::nullopt;
    }
    rest = without_leading(rest, "[ \t");
    std::string name = take_name(rest);
    if (name.empty()) {
        return std::nullopt;
    }
    rest = without_leading(rest, " \t:=,;");
    const auto quoted = take_quoted(rest);
    const std::string_view inside = rest.substr(0, rest.find(']'));
    // Moves after a tag that was never closed would be lost inside it.
    const bool is_closed = inside.size() < rest.size() && !has_any(inside, "[");
    if (!is_closed && notation::words(inside, separators).size() > (quoted ? 0U : 1U)) {
        refuse(line, reasons::record_tag_unclosed());
    }
    text = rest.substr(std::min(inside.size() + 1, rest.size()));
    return Statement{line, std::move(name), quoted ? *quoted : bare_value(inside, line)};
}

/// Reads a whole line such as `Stones: 5`.
std::optional<Statement> read_bare_tag(const Line& line, Alphabet alphabet) {
    std::string_view rest = without_leading(line.plain(), separators);
    const std::string name = take_name(rest);
    const bool has_colon = rest.starts_with(':') || rest.starts_with('=');
    const std::string_view rule = rule_named(name);
    if (rule.empty() && !(has_colon && is_among(name, "south north date result variant numbering"))) {
        return std::nullopt;
    }
    rest = notation::stripped(rest.substr(has_colon ? 1 : 0), separators);
    const std::string value{rest.empty() ? "" : line.as_written(rest)};
    // "Game: Ada against Kofi" and "Capture practice" are titles, and "South: 3-6" is a turn.
    const bool must_prove_itself = rule == "game" || (!rule.empty() && !has_colon);
    const bool is_title =
        must_prove_itself && (rule == "position" ? !has_any(rest, "/") : !with_choice({}, rule, value));
    if (is_title || (names_a_seat(name) && starts_with_move(Line{line.number(), value}, alphabet))) {
        return std::nullopt;
    }
    return Statement{line.number(), name, value};
}

/// A spreadsheet saves a line with quotes in it as a quoted cell.
std::string without_cell_quotes(std::string_view line) {
    return line.starts_with("\"[") ? boost::replace_all_copy(std::string{line}, "\"\"", "\"") : std::string{line};
}

/// A spreadsheet's #N/A stands where a move is missing, and "# |" heads a column, so neither starts a comment.
bool starts_comment(std::string_view rest) {
    const std::size_t marks = std::min(rest.find_first_not_of('#'), rest.size());
    const std::string_view after = rest.substr(marks);
    return marks > 0 && (after.empty() || (after.starts_with(' ') && !without_leading(after, " ").starts_with('|')));
}

/// Whether a line is blank, or only draws a rule, as Markdown does under a table's header.
bool is_decoration(const Line& line) {
    return std::ranges::all_of(line.plain(), [](char c) {
        return has_any(separators, {&c, 1}) || has_any("-=_*~+:", {&c, 1});
    });
}

class Splitter {
public:
    Splitter(Alphabet alphabet, const std::function<void(const GameText&)>& take) : alphabet_{alphabet}, take_{take} {}

    void read_line(std::string_view written) {
        ++line_;
        game_bytes_ += written.size() + 1;
        if (game_bytes_ > max_game_bytes) {
            refuse(line_, reasons::record_too_large(max_game_bytes >> 20U));
        }
        const std::string unquoted = without_cell_quotes(written);
        std::string_view rest = unquoted;
        while (auto tag = comment_line_ == 0 ? take_bracketed_tag(rest, line_) : std::nullopt) {
            add_tag(std::move(*tag));
        }
        // A name may hold { or #, so a player's tag is read before comments are taken out.
        const auto whole_tag =
            comment_line_ == 0 ? read_bare_tag(Line{line_, std::string{rest}}, alphabet_) : std::nullopt;
        if (whole_tag && names_a_seat(whole_tag->name)) {
            return add_tag(*whole_tag);
        }
        Line line{line_, without_comments(rest)};
        if (auto tag = read_bare_tag(line, alphabet_)) {
            add_tag(std::move(*tag));
        } else if (!is_decoration(line)) {
            game_.lines.push_back(std::move(line));
        }
    }

    void finish() {
        if (comment_line_ != 0) {
            refuse(comment_line_, reasons::record_comment_unclosed());
        }
        take_(game_);
    }

private:
    void add_tag(Statement tag) {
        if (tag.name == "moves" && starts_with_move(Line{line_, tag.value}, alphabet_)) {
            refuse(line_, reasons::record_moves_in_tag());
        }
        const bool is_first_of_export = tag.name == "format";
        if (game_.tags.contains(tag.name) || (is_first_of_export && latest_line_of_moves())) {
            start_next_game(!is_first_of_export);
        }
        // Enough zero bytes in a name would make the game look like UTF-16 once it is saved.
        std::ranges::replace(tag.value, '\0', ' ');
        const std::string name = tag.name;
        game_.tags[name] = std::move(tag);
    }

    [[nodiscard]] std::optional<int> latest_line_of_moves() const {
        const auto found = std::find_if(game_.lines.rbegin(), game_.lines.rend(),
                                        [&](const Line& line) { return !read_heading(line, alphabet_); });
        return found == game_.lines.rend() ? std::nullopt : std::optional{found->number()};
    }

    /// What stands between a game's last move and the repeated tag heads the next game, unless it is a result.
    void start_next_game(bool with_tags) {
        const int end = latest_line_of_moves().value_or(line_);
        GameText next;
        const auto heading = std::ranges::find_if(game_.lines, [&](const Line& line) { return line.number() > end; });
        next.lines.assign(heading, game_.lines.end());
        game_.lines.erase(heading, game_.lines.end());
        for (auto tag = game_.tags.begin(); tag != game_.tags.end();) {
            const auto present = tag++;
            if (with_tags && present->second.line > end && !is_among(present->first, "result reason stores")) {
                next.tags.insert(game_.tags.extract(present));
            }
        }
        take_(std::exchange(game_, std::move(next)));
        game_bytes_ = 0;
    }

    std::string without_comments(std::string_view text) {
        std::string kept;
        for (; !text.empty(); text.remove_prefix(1)) {
            const char c = text.front();
            if (comment_line_ != 0) {
                comment_line_ = c == '}' ? 0 : comment_line_;
            } else if (!kept.ends_with('#') && starts_comment(text)) {
                break;
            } else {
                comment_line_ = c == '{' ? line_ : 0;
                kept += c == '{' ? ' ' : c;
            }
        }
        return kept;
    }

    Alphabet alphabet_;
    const std::function<void(const GameText&)>& take_;
    GameText game_;
    std::size_t game_bytes_ = 0;
    int line_ = 0;
    int comment_line_ = 0; ///< Where the open comment began, if one is open.
};

} // namespace

void split_games(std::string_view text, Alphabet alphabet, const std::function<void(const GameText&)>& take) {
    Splitter splitter{alphabet, take};
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        splitter.read_line(line);
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    splitter.finish();
}

} // namespace kalah::records
