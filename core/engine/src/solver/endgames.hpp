#pragma once

#include <atomic>

#include "../meter.hpp"
#include "endgame_builder.hpp"
#include "platform.hpp"

namespace kalah::engine {

/// The mover's exact share on every board with few stones, by board number. It grows a split at a time.
template <int Width>
class Endgames {
public:
    Endgames(const Sower<Width>& sower, const Numbering<Width>& numbering, std::size_t most_bytes, int threads)
        : sower_{sower}, numbering_{numbering}, threads_{threads} {
        while (!memory_allows([&] { make_room(most_bytes); })) {
            most_bytes /= 2;
        }
    }

    /// Every board with this many stones is in the table.
    [[nodiscard]] int stones() const { return std::max(unbuilt_.stones() - 1, 0); }
    [[nodiscard]] bool has(std::uint64_t number) const { return number < boards_; }

    [[nodiscard]] int share(std::uint64_t number) const {
        return words_[number / shares_per_word] >> number % shares_per_word * bits_per_share & largest_share;
    }
    [[nodiscard]] const void* place_of(std::uint64_t number) const { return words_.data() + number / shares_per_word; }

    /// Adds splits up to this many boards in all, unless the budget or the memory ends. No search may be running.
    void grow_to(std::uint64_t boards, Meter& meter) {
        const bool fitted = memory_allows([&] {
            while (fits(unbuilt_, boards) && !meter.stopped()) {
                build_within_layer(boards, meter);
            }
        });
        if (!fitted) {
            most_boards_ = boards_;
        }
    }

private:
    using Builder = EndgameBuilder<Width>;

    /// This takes only address space, because no page is touched until it is needed.
    void make_room(std::size_t most_bytes) {
        const auto builders = static_cast<std::uint64_t>(threads_);
        most_boards_ = scratch_words_ = 0;
        for (Split split; split.stones() <= largest_share; split = split.next()) {
            const std::uint64_t boards = numbering_.first_of(split.next());
            const std::uint64_t scratch = std::max(scratch_words_, Builder::scratch_words(numbering_, split));
            const std::uint64_t working = Builder::working_bytes(numbering_, split);
            if ((boards / shares_per_word + builders * scratch) * sizeof(Word) + builders * working > most_bytes) {
                break;
            }
            most_boards_ = boards;
            scratch_words_ = scratch;
        }
        words_.resize(most_boards_ / shares_per_word + builders * scratch_words_);
    }

    [[nodiscard]] std::span<Word> scratch_of(int thread) {
        return std::span{words_}.last(static_cast<std::size_t>(thread + 1) * scratch_words_).first(scratch_words_);
    }

    [[nodiscard]] bool fits(Split split, std::uint64_t boards) const {
        return numbering_.first_of(split) < most_boards_ &&
               numbering_.first_of(split.next()) <= std::min(boards, most_boards_);
    }

    /// Splits with the same number of stones do not depend on each other, so threads share them out.
    void build_within_layer(std::uint64_t boards, Meter& meter) {
        std::vector<Split> splits;
        for (Split split = unbuilt_; split.stones() == unbuilt_.stones() && fits(split, boards); split = split.next()) {
            splits.push_back(split);
        }
        std::atomic<std::size_t> taken = 0;
        std::atomic<bool> stopped = false;
        run_on_threads(std::min(threads_, static_cast<int>(splits.size())), [&](int thread) {
            Builder builder{sower_, numbering_, words_, scratch_of(thread)};
            for (std::size_t index = 0; !stopped && (index = taken++) < splits.size();) {
                builder.fill(splits[index]);
                if (thread == 0 && meter.poll()) {
                    stopped = true;
                }
            }
        });
        unbuilt_ = splits[std::min(taken.load(), splits.size()) - 1].next();
        boards_ = numbering_.first_of(unbuilt_);
    }

    const Sower<Width>& sower_;
    const Numbering<Width>& numbering_;
    int threads_;
    BigVector<Word> words_; ///< The table, and after it each thread's scratch.
    std::uint64_t scratch_words_ = 0;
    Split unbuilt_;
    std::uint64_t boards_ = 0;
    std::uint64_t most_boards_ = 0;
};

} // namespace kalah::engine
