#include "analysis/analysis.hpp"

#include "unit/checks.hpp"

namespace kalah::review_test {

TEST_CASE("a review's number is read exactly, or the review is refused") {
    const auto with_lead = [](const std::string& number) {
        return cli::review_from_json(
            R"({"mistakes": [], "positions": [{"proven": true, "best": null, "lead": )" + number + "}]}", Match{});
    };
    CHECK(with_lead("-8").value().positions.at(0).lead == -8);
    for (const char* number : {"8.5", "1e300", "4294967304"}) {
        CAPTURE(number);
        CHECK(with_lead(number).error() == "A number is not whole, or is too large.");
    }
}

} // namespace kalah::review_test
