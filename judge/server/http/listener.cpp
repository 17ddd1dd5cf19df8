#include "server/http/listener.hpp"

#include <microhttpd.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/log.hpp"
#include "base/strings.hpp"
#include "server/http/socket.hpp"

namespace judge::server {
namespace {

constexpr std::size_t most_held = std::size_t{256} << 20;
// So that one person's large uploads leave room for everybody's usual ones.
constexpr std::size_t always_held = 64 << 10;
// A client that is cut off while it sends never reads why, so this much is read and dropped first.
constexpr std::size_t most_dropped = std::size_t{256} << 20;
constexpr std::size_t most_form_fields = 2000;
constexpr unsigned idle_seconds = 60;
constexpr rlim_t most_connections = 2000;

// One request on its way in.
struct Exchange {
  Listener::Shared& shared;
  Request request;
  bool has_begun = false;
  std::size_t limit = 0;
  std::size_t received = 0;
  std::size_t held = 0;
  std::string body;

  void release() {
    shared.held -= std::exchange(held, 0);
    std::string().swap(body);
  }

  void receive(std::string_view bytes) {
    received += bytes.size();
    if (request.body != Request::Body::whole) {
      return;
    }
    held += bytes.size();
    const bool is_crowded = (shared.held += bytes.size()) > most_held && received > always_held;
    if (is_crowded || received > limit) {
      request.body = received > limit ? Request::Body::too_large : Request::Body::no_room;
      release();
    } else {
      body += bytes;
    }
  }
};

Request::Values values_of(MHD_Connection* connection, MHD_ValueKind kind) {
  Request::Values values;
  const auto add = [](void* all, MHD_ValueKind of, const char* key, const char* value) {
    const auto [entry, is_new] = static_cast<Request::Values*>(all)->try_emplace(
        of == MHD_HEADER_KIND ? ascii_lower(key) : key);
    if (is_new || of == MHD_HEADER_KIND) {
      entry->second.append(is_new ? "" : ", ").append(value != nullptr ? value : "");
    }
    return MHD_YES;
  };
  MHD_get_connection_values(connection, kind, add, &values);
  return values;
}

void read_head(MHD_Connection* connection, const char* method, Request& request) {
  request.method = method;
  const std::string_view path =
      std::string_view(request.target).substr(0, request.target.find('?'));
  for (const std::string_view part : split(path, '/')) {
    if (std::string segment(part); !segment.empty()) {
      segment.resize(MHD_http_unescape(segment.data()));
      request.segments.push_back(std::move(segment));
    }
  }
  request.peer = address_text(
      *MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
  request.headers = values_of(connection, MHD_HEADER_KIND);
  request.cookies = values_of(connection, MHD_COOKIE_KIND);
  request.parameters = values_of(connection, MHD_GET_ARGUMENT_KIND);
}

MHD_Result add_to_form(void* all, MHD_ValueKind /*kind*/, const char* key, const char* file_name,
                       const char* /*type*/, const char* /*encoding*/, const char* data,
                       std::uint64_t offset, std::size_t size) {
  auto& form = *static_cast<std::vector<FormField>*>(all);
  FormField part{key != nullptr ? key : "",
                 file_name != nullptr ? std::optional<std::string>(file_name) : std::nullopt};
  // A part may be announced by a call without data.
  if (form.empty() ||
      (offset == 0 && !(form.back().value.empty() && form.back().name == part.name &&
                        form.back().file_name == part.file_name))) {
    form.push_back(std::move(part));
  }
  form.back().value.append(std::string_view(data, size));
  return form.size() <= most_form_fields ? MHD_YES : MHD_NO;
}

bool read_form(MHD_Connection* connection, std::string_view body, Request& request) {
  constexpr std::size_t buffer_size = 32 << 10;
  MHD_PostProcessor* reader =
      MHD_create_post_processor(connection, buffer_size, add_to_form, &request.form);
  if (reader == nullptr) {
    return false;
  }
  const bool is_read = MHD_post_process(reader, body.data(), body.size()) == MHD_YES;
  // A multipart body that is cut short must not pass for a shorter file.
  const bool is_closed = !ascii_lower(request.header("content-type")).starts_with("multipart/") ||
                         trim_end(body).ends_with("--");
  return MHD_destroy_post_processor(reader) == MHD_YES && is_read && is_closed;
}

MHD_Result send_answer(MHD_Connection* connection, Exchange& exchange) {
  const Response response = exchange.shared.handlers.answer(exchange.request);
  MHD_Response* reply = MHD_create_response_from_buffer(
      response.body.size(), const_cast<char*>(response.body.view().data()), MHD_RESPMEM_MUST_COPY);
  if (reply == nullptr) {
    return MHD_NO;
  }
  if (!response.type.empty()) {
    MHD_add_response_header(reply, "Content-Type", response.type.c_str());
  }
  for (const auto& [name, value] : response.headers) {
    MHD_add_response_header(reply, name.c_str(), value.c_str());
  }
  const MHD_Result result =
      MHD_queue_response(connection, static_cast<unsigned>(response.status), reply);
  MHD_destroy_response(reply);
  return result;
}

MHD_Result advance(MHD_Connection* connection, const char* method, Exchange& exchange,
                   std::string_view bytes) {
  Request& request = exchange.request;
  request.arrived = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  if (!std::exchange(exchange.has_begun, true)) {
    read_head(connection, method, request);
    exchange.limit = static_cast<std::size_t>(exchange.shared.handlers.largest_body(request).bytes);
    const auto length =
        static_cast<std::size_t>(parse_integer(request.header("content-length")).value_or(0));
    request.body = length > exchange.limit ? Request::Body::too_large : Request::Body::whole;
    const bool is_not_sent =
        length > exchange.limit && (length > most_dropped || !request.header("expect").empty());
    return is_not_sent ? send_answer(connection, exchange) : MHD_YES;
  }
  if (!bytes.empty()) {
    exchange.receive(bytes);
    return exchange.received > most_dropped ? MHD_NO : MHD_YES;
  }
  if (!exchange.body.empty() && !read_form(connection, exchange.body, request)) {
    request.body = request.form.size() > most_form_fields ? Request::Body::too_many_fields
                                                          : Request::Body::malformed;
  }
  std::string().swap(exchange.body);
  return send_answer(connection, exchange);
}

MHD_Result on_request(void* /*unused*/, MHD_Connection* connection, const char* /*url*/,
                      const char* method, const char* /*version*/, const char* data,
                      std::size_t* size, void** exchange) {
  try {
    return advance(connection, method, *static_cast<Exchange*>(*exchange),
                   {data, std::exchange(*size, 0)});
  } catch (const std::exception& error) {
    log::warning("a request was dropped: {}", error.what());
    return MHD_NO;
  }
}

// Only this callback sees the path before "%2F" becomes a slash.
void* on_target(void* shared, const char* target, MHD_Connection* /*connection*/) {
  return new Exchange{*static_cast<Listener::Shared*>(shared), {.target = target}};
}

void on_completed(void* /*unused*/, MHD_Connection* /*connection*/, void** exchange,
                  MHD_RequestTerminationCode /*why*/) {
  if (auto* ended = static_cast<Exchange*>(std::exchange(*exchange, nullptr))) {
    ended->release();
    delete ended;
  }
}

// Most descriptors stay free for grading and the database.
unsigned connection_limit() {
  rlimit files{};
  checked(::getrlimit(RLIMIT_NOFILE, &files), "read the limit of open files");
  files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, 8 * most_connections));
  checked(::setrlimit(RLIMIT_NOFILE, &files), "raise the limit of open files");
  return static_cast<unsigned>(std::min(most_connections, files.rlim_cur / 2));
}

}  // namespace

Listener::Listener(Fd socket, Handlers handlers) : shared_{std::move(handlers)} {
  daemon_ = MHD_start_daemon(
      MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, nullptr,
      nullptr, on_request, nullptr, MHD_OPTION_LISTEN_SOCKET, socket.release(),
      MHD_OPTION_URI_LOG_CALLBACK, on_target, &shared_, MHD_OPTION_NOTIFY_COMPLETED, on_completed,
      nullptr, MHD_OPTION_CONNECTION_LIMIT, connection_limit(), MHD_OPTION_CONNECTION_TIMEOUT,
      idle_seconds, MHD_OPTION_END);
  if (daemon_ == nullptr) {
    throw JudgeError("cannot start the HTTP server");
  }
}

Listener::~Listener() {
  MHD_stop_daemon(daemon_);
}

}  // namespace judge::server
