#pragma once

#include "command.hpp"
#include "online/link.hpp"

namespace kalah::cli {

/// Joins by a class's code, or opens a pupil's or a teacher's private link, and stays.
void enter_class(const Arguments& arguments, const SharedLink& link);

} // namespace kalah::cli
