#pragma once

#include <string>
#include <vector>

#include "intake/cohort.hpp"
#include "model/submission.hpp"

namespace judge::intake {

struct Delivery {
  Submission submission;
  std::vector<std::string> concerns;  // those of its notes that the teacher should see
  // It could not be read through no fault of the student's, so it must get no grade.
  bool unreadable = false;
};

// Reads one student's files and gives them back the names that the student chose. `expected_files`
// is as in HandIn::file. Thread-safe. A bad hand-in is described rather than thrown.
Delivery open_parcel(const Parcel& parcel, const std::vector<std::string>& expected_files);

}  // namespace judge::intake
