// Every request that the server answers, and who may make it.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "server/http/request.hpp"
#include "server/web/call.hpp"

namespace judge::server {

// Each includes those after it.
enum class Access {
  anyone,
  viewable,  // for members, and staff may add ?as=ID to get it as that student does
  member,
  staff,
  teacher
};

// How large a request's body may be.
enum class Body {
  form,     // 64 KiB
  upload,   // the course's limit
  archive,  // 128 MiB, for a whole class
};

inline constexpr std::size_t most_uploaded_files = 1000;

struct Route {
  std::string_view method;
  // "{name}" takes one segment, as Call::names. The handler is called only if the user may see
  // what {assignment}, {submission} and {student} name.
  std::string_view pattern;
  Access access;
  Response (*handle)(Call& call);
  Body body = Body::form;
};

std::span<const Route> all_routes();

}  // namespace judge::server
