#pragma once

#include <cstddef>
#include <vector>

namespace kalah::engine {

/// A table with two signed indices, since pits and stones are counted in `int`.
template <class T, int Columns>
class Grid {
public:
    explicit Grid(int rows) : cells_(static_cast<std::size_t>(rows) * Columns) {}

    [[nodiscard]] T& operator()(int row, int column) { return cells_[index(row, column)]; }
    [[nodiscard]] const T& operator()(int row, int column) const { return cells_[index(row, column)]; }

private:
    static std::size_t index(int row, int column) {
        return static_cast<std::size_t>(row) * Columns + static_cast<std::size_t>(column);
    }

    std::vector<T> cells_;
};

} // namespace kalah::engine
