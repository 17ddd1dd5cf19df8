// The ways in which a class's top level is divided among students.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "intake/cohort.hpp"

namespace judge::intake {

// Nothing if the items are not named by Moodle or Canvas.
std::optional<Cohort> lms_cohort(const std::vector<Item>& items);

// `folder` is the name of the folder that holds the items.
Cohort plain_cohort(std::vector<Item> items, const std::string& folder);

// The sentence on a file that is no student's.
std::string stray_concern(const Item& item);

}  // namespace judge::intake
