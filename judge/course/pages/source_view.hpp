#pragma once

#include "course/pages/html.hpp"
#include "model/result.hpp"

namespace judge::course {

// The student's text files with line numbers, the graded ones first, up to a bounded size. Lines
// that the result blames are marked.
void add_sources(Html& html, const SubmissionResult& result, const Files& files);

}  // namespace judge::course
