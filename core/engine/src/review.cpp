#include <kalah/engine/review.hpp>

#include <algorithm>

#include "lookahead.hpp"
#include "pie.hpp"

namespace kalah::engine {
namespace {

constexpr std::size_t max_mistakes = 3;

/// What is known so far about one position of a game.
template <GamePosition P>
struct Frame {
    P position;
    std::optional<Move> played;
    Estimate value;
    /// The value of the move played, seen from as far off as `value`, so that the two compare fairly.
    Estimate played_value;
    int depth = 0;
};

template <GamePosition P>
std::vector<Frame<P>> frames_of(const P& start, const Match& match) {
    std::vector<Frame<P>> frames{{start}};
    for (const Ply& ply : match.plies()) {
        const P position = frames.back().position;
        const Move* move = std::get_if<Move>(&ply.action);
        frames.back().played = move != nullptr ? std::optional{*move} : std::nullopt;
        frames.push_back({move != nullptr ? position.after(*move) : position});
    }
    return frames;
}

template <GamePosition P>
void look_deeper(Frame<P>& frame, Lookahead<P>& lookahead, Meter& meter) {
    const int depth = frame.depth + 1;
    const auto value = lookahead.estimate(frame.position, depth, meter);
    auto played_value = value;
    if (value && frame.played && frame.played != value->best) {
        const P next = frame.position.after(*frame.played);
        played_value = lookahead.estimate(next, lookahead.depth_after(frame.position, next, depth), meter);
    }
    if (value && played_value) {
        frame = {frame.position, frame.played, *value, *played_value, depth};
    }
}

/// Looks one step deeper at each of the open positions seen least deeply. False when none is open.
template <GamePosition P>
bool deepen_estimates(std::vector<Frame<P>>& frames, Lookahead<P>& lookahead, Meter& meter) {
    int shallowest = Lookahead<P>::max_depth;
    for (const Frame<P>& frame : frames) {
        shallowest = frame.value.proven ? shallowest : std::min(shallowest, frame.depth);
    }
    if (shallowest == Lookahead<P>::max_depth) {
        return false;
    }
    // From the end, so that what is found late in the game informs the positions before it.
    for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
        if (!frame->value.proven && frame->depth == shallowest) {
            look_deeper(*frame, lookahead, meter);
        }
    }
    return true;
}

template <GamePosition P>
std::vector<Review::Mistake> costliest_moves(const std::vector<Frame<P>>& frames, const Match& match) {
    std::vector<Review::Mistake> mistakes;
    // Under the pie rule a modest first turn is the right one, so it is not judged.
    for (std::size_t index = plies_before_swap_offer(match); index + 1 < frames.size(); ++index) {
        const Frame<P>& frame = frames[index];
        const Seat seat = match.plies()[index].seat;
        const bool proven = frame.value.proven && frames[index + 1].value.proven;
        const int drop = frame.value.score - (proven ? frames[index + 1].value : frame.played_value).score;
        const int cost = to_stones(seat == Seat::south ? drop : -drop);
        if (frame.played && frame.value.best && frame.played != frame.value.best && cost > 0) {
            mistakes.push_back({index, seat, *frame.played, *frame.value.best, cost, proven});
        }
    }
    std::ranges::stable_sort(mistakes, std::greater{}, &Review::Mistake::cost);
    mistakes.resize(std::min(mistakes.size(), max_mistakes));
    return mistakes;
}

template <GamePosition P>
Review review_from(const P& start, const Match& match, const Budget& budget) {
    std::vector<Frame<P>> frames = frames_of(start, match);
    Lookahead<P> lookahead{budget.memory_bytes / 4};
    Meter meter{budget};
    while (deepen_estimates(frames, lookahead, meter) && !meter.stopped()) {
    }
    Review result{.mistakes = costliest_moves(frames, match)};
    for (const Frame<P>& frame : frames) {
        result.positions.push_back({to_stones(frame.value.score), frame.value.proven, frame.value.best});
    }
    return result;
}

} // namespace

Review review(const Match& match, const Budget& budget) {
    return std::visit([&](const auto& start) { return review_from(start, match, budget); },
                      match.setup().start.position());
}

} // namespace kalah::engine
