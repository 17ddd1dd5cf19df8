#include "server/web/dispatch.hpp"

#include <chrono>
#include <cstdint>
#include <exception>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/log.hpp"
#include "base/stop.hpp"
#include "base/strings.hpp"
#include "server/web/identity.hpp"
#include "server/web/layout.hpp"
#include "server/web/routes.hpp"

namespace judge::server {
namespace {

// The offline views, which these pages share, size their boards and bars by style attributes.
constexpr const char* content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    "img-src 'self'; font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'";
// Many students may share one address.
constexpr int anonymous_share = 4;

bool fits_pattern(std::string_view pattern, Call& call) {
  std::vector<std::string_view> parts = split(pattern, '/');
  std::erase(parts, "");
  if (parts.size() != call.request.segments.size()) {
    return false;
  }
  call.names.clear();
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (parts[i].starts_with('{')) {
      call.names[std::string(parts[i].substr(1, parts[i].size() - 2))] = call.request.segments[i];
    } else if (parts[i] != call.request.segments[i]) {
      return false;
    }
  }
  return true;
}

const Route* find_route(Call& call) {
  const std::string method = call.request.method == "HEAD" ? "GET" : call.request.method;
  for (const Route& route : all_routes()) {
    if (route.method == method && fits_pattern(route.pattern, call)) {
      return &route;
    }
  }
  return nullptr;
}

bool has_access(const Call& call, Access access) {
  if (access == Access::anyone || call.user == nullptr) {
    return access == Access::anyone;
  }
  return access == Access::viewable || access == Access::member ||
         (access == Access::staff ? call.user->is_staff()
                                  : call.user->role == service::Role::teacher);
}

ByteSize body_limit(const Call& call, const Route* route) {
  if (route == nullptr || route->body == Body::form || !has_access(call, route->access)) {
    return kib(64);
  }
  // The limit is of the files, and a form wraps them.
  return route->body == Body::upload ? ByteSize{call.course->upload_limit.bytes + kib(256).bytes}
                                     : mib(128);
}

void take_students_view(Call& call, const std::string& id) {
  const service::Person* student = call.course->people.find(id);
  if (!call.user->is_staff() || student == nullptr || student->is_staff() ||
      !may_see_work_of(*call.user, *student)) {
    throw not_found();
  }
  call.viewer = call.user;
  call.user = call.student = student;
}

void resolve_names(Call& call) {
  const service::Course& course = *call.course;
  if (const auto id = call.names.find("student"); id != call.names.end()) {
    call.student = course.people.find(id->second);
  }
  if (const auto id = call.names.find("submission"); id != call.names.end()) {
    call.submission = find_submission(call.db(), parse_integer(id->second).value_or(0));
    call.student = call.submission ? course.people.find(call.submission->user) : nullptr;
    if (call.student == nullptr || call.student->id != call.submission->user) {
      throw not_found();
    }
    call.names["assignment"] = call.submission->assignment;
  }
  if (call.student == nullptr || !may_see_work_of(*call.user, *call.student)) {
    throw not_found();
  }
  if (const auto id = call.names.find("assignment"); id != call.names.end()) {
    const service::CourseAssignment* found = course.assignment(id->second);
    if (found == nullptr || (found->opens > call.request.arrived && !call.user->is_staff())) {
      throw not_found();
    }
    call.assignment = found;
  }
}

void require_whole_body(const Call& call, const Route& route) {
  switch (call.request.body) {
    case Request::Body::too_large:
      throw Refusal{
          413, Message::of("site_too_large",
                           {{"limit", route.body == Body::upload ? call.course->upload_limit
                                                                 : body_limit(call, &route)}})};
    case Request::Body::too_many_fields:
      if (route.body == Body::upload) {
        throw Refusal{413, Message::of("site_too_many_files", {{"limit", most_uploaded_files}})};
      }
      [[fallthrough]];
    case Request::Body::malformed:
      throw Refusal{400, Message::of("site_malformed")};
    case Request::Body::no_room:
      throw Refusal{503, Message::of("site_busy"), std::chrono::seconds(5)};
    case Request::Body::whole:
      break;
  }
}

void limit_rate(const Call& call) {
  const std::int64_t allowed = call.course->requests_per_minute;
  const auto wait = call.user != nullptr
                        ? call.site.requests.take("user " + call.user->id, allowed)
                        : call.site.requests.take(call.address, anonymous_share * allowed);
  if (wait.count() > 0) {
    throw Refusal{429, Message::of("site_too_many_requests"), wait};
  }
}

Response guarded_answer(Call& call) {
  identify(call);
  limit_rate(call);
  const Route* route = find_route(call);
  if (route == nullptr) {
    throw not_found();
  }
  if (route->access != Access::anyone && call.user == nullptr) {
    if (const std::string name = name_from_proxy(call); !name.empty()) {
      throw Refusal{403, Message::of("site_not_enrolled", {{"id", name}})};
    }
    if (route->method == "GET" && !wants_json(call.request)) {
      return redirect("/sign-in?next=" + report::escape_url(call.request.target));
    }
    throw Refusal{401, Message::of("site_not_signed_in")};
  }
  if (!has_access(call, route->access)) {
    throw Refusal{403, Message::of("site_forbidden")};
  }
  if (may_be_forged(call)) {
    throw Refusal{403, Message::of("site_cross_site")};
  }
  if (const std::string id = call.request.parameter("as");
      route->access == Access::viewable && !id.empty()) {
    take_students_view(call, id);
  }
  if (route->access != Access::anyone) {
    resolve_names(call);
  }
  require_whole_body(call, *route);
  return route->handle(call);
}

Response answer_or_refusal(Call& call) {
  try {
    return guarded_answer(call);
  } catch (const Refusal& refusal) {
    return refusal_response(call, refusal);
  } catch (const Cancelled&) {
    return refusal_response(call, {503, Message::of("site_busy"), std::chrono::seconds(5)});
  } catch (const std::exception& error) {
    const bool is_link = call.names.contains("secret");
    log::warning("{} {}: {}", call.request.method, is_link ? link_path("...") : call.request.target,
                 error.what());
    return refusal_response(call, is_disk_fault(error) ? Refusal{507, Message::of("site_disk_full")}
                                                       : Refusal{500, Message::of("site_failed")});
  }
}

}  // namespace

ByteSize largest_body(Site& site, const Request& request) {
  Call call{site, request, site.course.get()};
  const Route* route = request.method == "POST" ? find_route(call) : nullptr;
  if (route != nullptr && route->body != Body::form) {
    identify(call);
  }
  return body_limit(call, route);
}

Response answer(Site& site, const Request& request) {
  Call call{site, request, site.course.get()};
  Response response = answer_or_refusal(call);
  response.headers.insert({{"Cache-Control", "no-store"},
                           {"Content-Security-Policy", content_policy},
                           {"Cross-Origin-Resource-Policy", "same-origin"},
                           {"Referrer-Policy", "same-origin"},
                           {"X-Content-Type-Options", "nosniff"}});

  return response;
}

}  // namespace judge::server
