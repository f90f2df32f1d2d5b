#pragma once

#include "online/table.hpp"

namespace kalah::cli {

/// A pupil's place in a class, which goes to each of their games by itself.
class PupilDesk final : public Activity {
public:
    PupilDesk(Session& session, std::string class_id);

    void hear(const Incoming& incoming) override;
    [[nodiscard]] bool has_begun() const override { return view_ && (!table_ || table_->has_begun()); }
    [[nodiscard]] bool is_early(const std::string& line, Millis waited) const override;
    void obey(const std::string& line) override;
    [[nodiscard]] std::string prompt() const override;
    [[nodiscard]] bool is_finished() const override;
    [[nodiscard]] bool only_watches() const override { return false; }

private:
    void hear_class(const protocol::ClassDigest& view);
    void follow();

    Session& session_;
    std::string class_id_;
    std::optional<protocol::ClassDigest> view_;
    std::optional<Table> table_;
};

/// A teacher's live view of a class.
class TeacherDesk final : public Activity {
public:
    TeacherDesk(Session& session, std::string class_id);

    void hear(const Incoming& incoming) override;
    [[nodiscard]] bool has_begun() const override { return view_.has_value(); }
    [[nodiscard]] bool is_early(const std::string& /*line*/, Millis /*waited*/) const override { return false; }
    void obey(const std::string& line) override;
    [[nodiscard]] std::string prompt() const override;
    [[nodiscard]] bool is_finished() const override { return false; }
    [[nodiscard]] bool only_watches() const override { return true; }

private:
    void show_game(std::string_view number);

    Session& session_;
    std::string class_id_;
    std::optional<protocol::ClassDigest> view_;
};

} // namespace kalah::cli
