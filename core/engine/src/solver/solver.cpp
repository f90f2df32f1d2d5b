#include "solver.hpp"

#include "../evaluation.hpp"
#include "search.hpp"

namespace kalah::engine {
namespace {

template <int Width>
Row<Width> row_of(const Kalah& position, Seat seat) {
    Row<Width> row{};
    for (int pit = 0; pit < Width; ++pit) {
        row = row + Row<Width>::with(pit, position.stones_in(seat, pit + 1));
    }
    return row;
}

/// Searches in rounds, and between them grows the tables in step with the work done so far. So no position waits for
/// a table that it would not repay.
template <int Width>
class SolverOfWidth final : public Solver {
public:
    SolverOfWidth(const Kalah& example, std::size_t memory_bytes, int threads)
        : tables_{.sower = Sower<Width>{example},
                  .numbering{},
                  .endgames{tables_.sower, tables_.numbering, memory_bytes - transposition_bytes(memory_bytes),
                            threads},
                  .transpositions = Transpositions{transposition_bytes(memory_bytes)}},
          threads_{threads} {}

    [[nodiscard]] bool serves(const Kalah& position) const override { return tables_.sower.follows(position); }

    [[nodiscard]] Bounds known(const Kalah& position) const override {
        const Question question = question_of(position);
        return as_leads(position, question, known_share(question));
    }

    [[nodiscard]] Bounds test(const Kalah& position, int lead, Meter& meter) override {
        Question question = question_of(position);
        question.goal = (lead - as_leads(position, question, {}).at_least + 1) / 2;
        Share share = known_share(question);
        while (share.at_least < question.goal && question.goal <= share.at_most && !meter.exhausted()) {
            tend_tables(meter);
            if (const auto found = search_round(question, meter)) {
                (*found >= question.goal ? share.at_least : share.at_most) = *found;
            }
        }
        return as_leads(position, question, share);
    }

    [[nodiscard]] int endgame_stones() const override { return tables_.endgames.stones(); }

private:
    using Question = typename Search<Width>::Question;

    static constexpr std::uint64_t first_round = 2000;
    static constexpr std::uint64_t shortest_round = 500;
    /// This spends about as much time on the endgame table as on searching.
    static constexpr std::uint64_t endgames_per_position = 100;
    static constexpr std::uint64_t fillings_between_ageings = 8;

    static std::size_t transposition_bytes(std::size_t memory_bytes) { return std::bit_floor(memory_bytes / 6); }

    [[nodiscard]] Question question_of(const Kalah& position) const {
        const Seat mover = position.turn.value_or(Seat::south);
        const Board<Width> board{row_of<Width>(position, mover), row_of<Width>(position, opponent(mover))};
        return {board, tables_.numbering.number(board), board.own.total() + board.other.total(), 0};
    }

    [[nodiscard]] Share known_share(const Question& question) const {
        if (tables_.endgames.has(question.number)) {
            return {tables_.endgames.share(question.number), tables_.endgames.share(question.number)};
        }
        return tables_.transpositions.find(question.number, question.stones);
    }

    [[nodiscard]] static Bounds as_leads(const Kalah& position, const Question& question, Share share) {
        const int worst_lead = lead_of(position.turn.value_or(Seat::south), position.stores()) - question.stones;
        return {worst_lead + 2 * share.at_least, worst_lead + 2 * share.at_most};
    }

    void tend_tables(Meter& meter) {
        if (searched_ < next_tending_) {
            return;
        }
        tables_.endgames.grow_to(searched_ * endgames_per_position, meter);
        tables_.transpositions.grow_for(searched_ * 2);
        const std::uint64_t capacity = tables_.transpositions.capacity();
        if (!tables_.transpositions.can_grow() && searched_ - aged_at_ > fillings_between_ageings * capacity) {
            tables_.transpositions.age();
            aged_at_ = searched_;
        }
        // A growth that was interrupted is still due.
        if (!meter.stopped()) {
            next_tending_ = searched_ + std::min(searched_ / 2, fillings_between_ageings * capacity);
        }
    }

    /// All threads take up the same question, and the first to return calls the others off.
    std::optional<int> search_round(const Question& question, Meter& meter) {
        const int threads = searched_ < first_round ? 1 : threads_;
        std::vector<std::optional<int>> answers(static_cast<std::size_t>(threads));
        std::atomic<std::uint64_t> helped = 0;
        std::atomic<bool> called_off = false;
        const std::uint64_t count_before = meter.count();
        const auto search = [&](int thread) {
            const Budget no_deadline;
            Meter helpers_meter{no_deadline};
            try {
                answers[static_cast<std::size_t>(thread)] =
                    Search<Width>{tables_, thread == 0 ? meter : helpers_meter, called_off, threads == 1}.answer(
                        question);
            } catch (const std::bad_alloc&) {
                // The helpers have no deadline, so they must be called off before the caller waits for them.
                if (thread == 0) {
                    called_off = true;
                    throw;
                }
                return;
            }
            called_off = true;
            helped += helpers_meter.count();
        };
        const std::uint64_t until_tending = next_tending_ - std::min(next_tending_, searched_);
        meter.lend(std::max(until_tending / answers.size(), shortest_round), [&] { run_on_threads(threads, search); });
        meter.add(helped);
        // About a fifth of the helpers' work is wasted, and is no sign that larger tables would pay.
        searched_ += meter.count() - count_before - helped / 5;
        const auto found = std::ranges::find_if(answers, [](const auto& answer) { return answer.has_value(); });
        return found != answers.end() ? *found : std::nullopt;
    }

    Tables<Width> tables_;
    int threads_;
    std::uint64_t searched_ = 0;
    std::uint64_t next_tending_ = first_round;
    std::uint64_t aged_at_ = 0;
};

template <int Width>
std::unique_ptr<Solver> make_solver(const Kalah& example, std::size_t memory_bytes, int threads) {
    if constexpr (Width < max_pits) {
        if (example.width > Width) {
            return make_solver<Width + 1>(example, memory_bytes, threads);
        }
    }
    return std::make_unique<SolverOfWidth<Width>>(example, memory_bytes, threads);
}

} // namespace

std::unique_ptr<Solver> Solver::make(const Kalah& example, std::size_t memory_bytes, int threads) {
    return make_solver<1>(example, memory_bytes, std::max(threads, 1));
}

} // namespace kalah::engine
