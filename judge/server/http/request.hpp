// A request that has arrived whole, and its answer.
#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/blob.hpp"

namespace judge::server {

// One part of a form.
struct FormField {
  std::string name;
  std::optional<std::string> file_name;
  std::string value;
};

struct Request {
  enum class Body { whole, too_large, too_many_fields, malformed, no_room };
  using Values = std::map<std::string, std::string, std::less<>>;

  std::string method;
  std::string target;                 // the path and query, as they were sent
  std::vector<std::string> segments;  // of the path, decoded
  std::string peer;                   // an IP address
  Values headers;                     // by names in lower case; repeated ones are joined by commas
  Values cookies;
  Values parameters;  // of the query
  Body body = Body::whole;
  std::vector<FormField> form;
  std::chrono::sys_seconds arrived;  // its last byte

  // Each is empty if it was not sent.
  std::string header(std::string_view name) const;
  std::string cookie(std::string_view name) const;
  std::string parameter(std::string_view name) const;
  std::string field(std::string_view name) const;
};

struct Response {
  int status = 200;
  std::string type;
  Blob body;
  std::map<std::string, std::string> headers;
};

// 303, to a path of this site.
Response redirect(const std::string& path);
// A file that the browser saves and never shows.
Response download(const std::string& file_name, std::string type, Blob body);

}  // namespace judge::server
