#pragma once

#include "course/pages/frame.hpp"
#include "model/result.hpp"

namespace judge::course {

// A failed case's message and, if it has evidence, its input and answers side by side.
void add_explanation(Html& html, const CaseResult& test, Reader reader);

}  // namespace judge::course
