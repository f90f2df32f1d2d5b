#include "display/board.hpp"

#include <fmt/core.h>

#include "words.hpp"

namespace kalah::cli {
namespace {

enum class Mark : std::uint8_t { none, played, gained, taken };

struct Cell {
    std::string content;
    Mark mark = Mark::none;
};

/// One player's half of any board, in the order that they see it.
struct Half {
    std::string caption;
    std::vector<int> numbers;
    std::vector<Cell> cells;
    Cell store;
};

template <class T>
bool holds(const std::vector<T>& items, const T& wanted) {
    return std::find(items.begin(), items.end(), wanted) != items.end();
}

Mark mark_for(bool played, bool taken, bool gained) {
    if (taken) {
        return Mark::taken;
    }
    return played ? Mark::played : gained ? Mark::gained : Mark::none;
}

Half half_of(const Kalah& board, const KalahReport& last, Seat seat, const Style& /*style*/) {
    Half half;
    for (std::uint8_t pit = 1; pit <= board.width; ++pit) {
        const Place place{seat, pit};
        half.numbers.push_back(pit);
        half.cells.push_back(
            {std::to_string(board.stones_in(seat, pit)),
             mark_for(last.seat == seat && last.move.pit == pit, holds(last.taken, place), holds(last.path, place))});
    }
    const bool scored = holds(last.path, Place{seat, 0}) || (last.seat == seat && last.captured > 0);
    half.store = {std::to_string(board.stores()[seat]), mark_for(false, false, scored)};
    return half;
}

std::string repeated(std::string_view piece, std::size_t times) {
    std::string text;
    for (std::size_t i = 0; i < times; ++i) {
        text += piece;
    }
    return text;
}

Half half_of(const Lily& pond, const LilyReport& last, Seat seat, const Style& style) {
    using Stones = BySeat<std::string_view>;
    const Stones stones = style.unicode ? Stones{"●", "△"} : Stones{"S", "N"};
    constexpr int side = Lily::pad_count / 2;
    Half half{.caption = fmt::format(": {}, {} in supply", stones[seat], pond.supply[seat])};
    for (int place = 1; place <= side; ++place) {
        const int number = seat == Seat::south ? place : side + place;
        const Lily::Pad pad = pond.pads.at(static_cast<std::size_t>(number - 1));
        bool gained = false;
        bool taken = holds(last.taken, number);
        for (const LilyReport::Drop& drop : last.drops) {
            gained = gained || drop.pad == number;
            taken = taken || (drop.pad == number && drop.five);
        }
        half.numbers.push_back(number);
        half.cells.push_back({repeated(stones.south, pad.south) + repeated(stones.north, pad.north),
                              mark_for(last.move.pit == number, taken, gained)});
    }
    half.store = {std::to_string(pond.stores()[seat])};
    return half;
}

class Drawing {
public:
    Drawing(const Style& style, std::size_t pits, std::size_t cell_width)
        : style_{style}, pits_{pits}, width_{cell_width} {}

    [[nodiscard]] std::string of(const Half& near, Half far) const {
        std::reverse(far.numbers.begin(), far.numbers.end());
        std::reverse(far.cells.begin(), far.cells.end());
        return caption(far) + '\n' + numbers(far, Ink::dim) + '\n' + edge("┌", "┬", "┐") + '\n' + row(far) + '\n' +
               middle(far.store, near.store) + '\n' + row(near) + '\n' + edge("└", "┴", "┘") + '\n' +
               numbers(near, Ink::cyan) + '\n' + caption(near);
    }

private:
    [[nodiscard]] std::string joint(std::string_view piece) const { return std::string{style_.unicode ? piece : "+"}; }
    [[nodiscard]] std::string wall() const { return style_.unicode ? "│" : "|"; }
    [[nodiscard]] std::string floor() const { return repeated(style_.unicode ? "─" : "-", width_); }

    [[nodiscard]] std::string centred(const std::string& text) const {
        const std::size_t spare = width_ - std::min(width_, columns_of(text));
        return std::string(spare / 2, ' ') + text + std::string(spare - spare / 2, ' ');
    }

    [[nodiscard]] std::string cell(const Cell& shown) const {
        switch (shown.mark) {
        case Mark::played:
            return style_.paint(Ink::yellow, centred('(' + shown.content + ')'));
        case Mark::gained:
            return style_.paint(Ink::green, centred(' ' + shown.content + '+'));
        case Mark::taken:
            return style_.paint(Ink::red, centred(' ' + shown.content + 'x'));
        case Mark::none:
            break;
        }
        return centred(shown.content);
    }

    [[nodiscard]] std::string caption(const Half& half) const { return std::string(width_ + 3, ' ') + half.caption; }

    [[nodiscard]] std::string numbers(const Half& half, Ink ink) const {
        std::string text(width_ + 2, ' ');
        for (const int number : half.numbers) {
            text += ' ' + centred(std::to_string(number));
        }
        return style_.paint(ink, text.substr(0, text.find_last_not_of(' ') + 1));
    }

    [[nodiscard]] std::string edge(std::string_view left, std::string_view inner, std::string_view right) const {
        return ' ' + joint(left) + repeated(floor() + joint(inner), pits_ + 1) + floor() + joint(right);
    }

    [[nodiscard]] std::string row(const Half& half) const {
        std::string text = ' ' + wall() + cell({}) + wall();
        for (const Cell& pit : half.cells) {
            text += cell(pit) + wall();
        }
        return text + cell({}) + wall();
    }

    [[nodiscard]] std::string middle(const Cell& left, const Cell& right) const {
        return ' ' + wall() + cell(left) + joint("├") + repeated(floor() + joint("┼"), pits_ - 1) + floor() +
               joint("┤") + cell(right) + wall();
    }

    Style style_;
    std::size_t pits_;
    std::size_t width_;
};

} // namespace

std::string draw_board(const Game& game, const std::optional<MoveReport>& last, const Cast& cast, const Style& style) {
    const auto half = [&](Seat seat) {
        Half drawn = std::visit(
            [&]<class P>(const P& position) {
                const auto* report = last ? std::get_if<typename P::Report>(&*last) : nullptr;
                return half_of(position, report != nullptr ? *report : typename P::Report{}, seat, style);
            },
            game.position());
        const std::string name = cast.name(seat) + (seat == cast.you && cast.name(seat) != "You" ? " (you)" : "");
        drawn.caption.insert(0, game.turn() == seat ? style.paint(Ink::bold, name) : name);
        return drawn;
    };
    const Seat reader = cast.you.value_or(Seat::south);
    const Half near = half(reader);
    const std::size_t cell_width = std::holds_alternative<Lily>(game.position()) ? 6 : 5;
    return Drawing{style, near.cells.size(), cell_width}.of(near, half(opponent(reader)));
}

} // namespace kalah::cli
