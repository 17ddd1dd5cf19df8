#pragma once

#include <string>
#include <vector>

#include "course/attention.hpp"
#include "course/pages/frame.hpp"
#include "course/standings.hpp"

namespace judge::course {

// The teacher's overview. `pages` is from page_names.
Html index_page(const Standings& standings, const std::vector<Concern>& concerns,
                const std::vector<std::string>& pages);

}  // namespace judge::course
