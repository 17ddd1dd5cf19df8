// What the pages of staff have in common. Only they read them, so they are in English.
#pragma once

#include <string>
#include <string_view>

#include "server/web/layout.hpp"

namespace judge::server {

// With the assignment's heading and tabs. `tab` is the page's path below the assignment's, and
// `figures` stand beside the heading.
Page staff_frame(Call& call, const std::string& title, std::string_view tab,
                 const report::Html& figures = {});

// For a page about the whole course.
Page course_frame(Call& call, const std::string& title, std::string_view tab);

// Tells of hand-ins that count nowhere, since their assignment was renamed or removed.
void add_stranded_hand_ins(report::Html& html, Call& call);

// Has the page reload itself once its own address, asked for JSON, answers with another revision.
void keep_live(Page& page, const std::string& revision, int seconds);
Response revision_response(const std::string& revision);

Refusal refusal_for_staff(int status, std::string words);

// Whether the user may see every student.
bool sees_whole_class(const Call& call);

// Of a person who may have left the course.
std::string name_with_id(const Call& call, const std::string& id);

}  // namespace judge::server
