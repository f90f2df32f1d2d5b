#pragma once

#include <string>
#include <vector>

#include "hub/host.hpp"
#include "store/store.hpp"

// What the server's command line does to a database, with or without a server running on it.
namespace kalah::server {

struct ClassSummary {
    std::string id;
    std::string title;
    std::string code;
    std::size_t pupils = 0;
    std::string last_used; ///< A day, such as 2026-03-14.
};

/// Most recently used first.
void list_classes(Store& store, Store::Done<std::vector<ClassSummary>> done);

/// `name` is a class's id or its join code. Gives the part of the link that follows the page's address:
/// "/#/teacher/CLASS/SECRET".
void issue_teacher_link(Store& store, Host& host, const std::string& name, Store::Done<std::string> done);

} // namespace kalah::server
