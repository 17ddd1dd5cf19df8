#pragma once

#include <cstddef>
#include <string>

#include "course/pages/frame.hpp"
#include "course/standings.hpp"

namespace judge::course {

// For the student: nothing of a hidden case but its verdict, and nothing of anybody else.
Html feedback_page(const Standings& standings, std::size_t student);

// For the teacher: the same with hidden cases and concerns. `page` is its own file name.
Html review_page(const Standings& standings, std::size_t student, const std::string& page);

}  // namespace judge::course
