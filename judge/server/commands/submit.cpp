#include <nlohmann/json.hpp>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/stop.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "base/workflow.hpp"
#include "cli/destination.hpp"
#include "cli/github_job.hpp"
#include "cli/invocation.hpp"
#include "cli/server_commands.hpp"
#include "report/formats.hpp"
#include "report/json.hpp"
#include "report/locale.hpp"
#include "report/stored_result.hpp"
#include "server/client/api_client.hpp"
#include "server/commands/commands.hpp"
#include "service/submission.hpp"

namespace judge::server {
namespace {

struct AssignmentAddress {
  std::string site;
  std::string path;  // "/assignments/ID"
};

AssignmentAddress read_assignment_address(const std::string& typed, report::Locale locale) {
  constexpr std::string_view marker = "/assignments/";
  const std::string url = typed.substr(0, typed.find_first_of("?#"));
  const std::size_t start = url.find(marker);
  if (!(url.starts_with("http://") || url.starts_with("https://")) || start == std::string::npos ||
      url.ends_with(marker)) {
    throw InputError({}, locale.phrase("error_no_assignment_page", {{"address", typed}}),
                     locale.phrase("cure_copy_address",
                                   {{"example", "https://judge.example.org/assignments/sum"}}));
  }
  return {url.substr(0, start), url.substr(start, url.find('/', start + marker.size()) - start)};
}

void tell_user(const std::string& line) {
  write_all(STDERR_FILENO, safe_for_job_log(printable_line(line)) + "\n");
}

std::string how_to_get_token(const std::string& site, report::Locale locale) {
  return locale.phrase("cure_make_token",
                       {{"page", site + "/account"}, {"variable", "JUDGE_TOKEN"}});
}

// The server's refusal is the user's mistake, and anything else is a fault.
Reply require_success(Reply reply, const std::string& site, report::Locale locale) {
  if (reply.status >= 200 && reply.status < 300) {
    return reply;
  }
  const report::Json json = report::Json::parse(reply.body, nullptr, false);
  const bool is_ours = json.is_object() && json.contains("error") && json["error"].is_string();
  const std::string reason =
      reply.status == 0
          ? locale.phrase("error_site_silent", {{"site", site}, {"words", reply.body}})
      : is_ours ? json["error"].get<std::string>()
                : locale.phrase("error_site_status", {{"site", site}, {"status", reply.status}});
  if (reply.status == 0 || reply.status >= 500) {
    throw JudgeError(reason);
  }
  throw InputError({}, reason,
                   reply.status == 401 ? how_to_get_token(site, locale)
                   : is_ours           ? ""
                                       : locale.phrase("cure_check_address"));
}

// A server that restarts meanwhile still has the submission.
Reply get_patiently(const ApiClient& client, const std::string& path, const std::stop_token& stop) {
  constexpr int most_tries = 60;
  Reply reply = client.get(path);
  for (int tries = 1;
       tries < most_tries && (reply.status == 0 || reply.status == 429 || reply.status >= 502);
       ++tries) {
    sleep_for(std::chrono::seconds(2), stop);
    reply = client.get(path);
  }
  return reply;
}

class Submit : public cli::SubmitCommand {
 public:
  cli::ExitCode run(cli::Invocation& invocation) override {
    const report::Locale locale = invocation.style(STDERR_FILENO).locale;
    const auto [site, assignment] = read_assignment_address(url_, locale);
    const ApiClient client(site, read_token(site, locale), locale.code(), invocation.stop());
    const std::vector<Path> paths(files_.begin(), files_.end());
    const std::vector<cli::ReportRequest> requests = reports_.requests();
    std::vector<cli::Destination> destinations;
    destinations.reserve(requests.size());
    for (const cli::ReportRequest& request : requests) {
      destinations.emplace_back(request.output, paths);
    }
    const Submission submission =
        service::read_submission(paths, invocation.judge().config().encoding);
    for (const Message& note : submission.notes) {
      tell_user(locale.word(note));
    }
    report::Json state = report::Json::parse(
        require_success(
            client.post("/api/v1" + assignment + (only_check_ ? "/checks" : "/submissions"),
                        submission.files),
            site, locale)
            .body);
    const std::string page = "/submissions/" + std::to_string(state.at("id").get<std::int64_t>());
    tell_user(only_check_ ? locale.phrase("site_only_checked")
                          : locale.phrase("site_submitted",
                                          {{"time", state.at("time").get<std::string>()},
                                           {"digest", state.at("digest").get<std::string>()}}));
    if (state["late"].is_string()) {
      tell_user(state["late"].get<std::string>());
    }
    tell_user(site + page);
    for (std::int64_t place = 0; state.value("status", "") != "done";) {
      state = report::Json::parse(
          require_success(get_patiently(client, "/api/v1" + page + "?wait=5", invocation.stop()),
                          site, locale)
              .body);
      if (const std::int64_t now = state.value("place", 0);
          std::exchange(place, now) != now && now > 0) {
        tell_user(locale.phrase("site_queued", {{"place", place}}));
      }
    }
    const SubmissionResult result =
        report::from_bytes(
            require_success(get_patiently(client, "/api/v1" + page + "/result", invocation.stop()),
                            site, locale)
                .body)
            .result;
    for (std::size_t i = 0; i < requests.size(); ++i) {
      const report::Setting setting{
          .style = invocation.style(requests[i].output.empty() ? STDOUT_FILENO : -1),
          .path_of =
              [&paths](const std::string& file) { return cli::repository_path(paths, file); },
          .visibility = reports_.visibility()};
      const report::Format& format = report::format_named(requests[i].format);
      destinations[i].write(format.write(result, setting));
      if (format.summary != nullptr) {
        cli::add_to_step_summary(format.summary(result, setting));
      }
    }
    if (state.value("hidden_withheld", false)) {
      tell_user(locale.phrase("site_hidden_until_release"));
    }
    return cli::exit_code_of(result);
  }

 private:
  std::string read_token(const std::string& site, report::Locale locale) const {
    std::string token(trim(token_.empty() ? environment("JUDGE_TOKEN") : token_));
    if (token.empty() || !std::ranges::all_of(token, [](char c) { return c > ' ' && c <= '~'; })) {
      throw InputError({}, locale.phrase("error_no_token"), how_to_get_token(site, locale));
    }
    return token;
  }
};

}  // namespace

std::unique_ptr<cli::Command> make_submit_command() {
  return std::make_unique<Submit>();
}

}  // namespace judge::server
