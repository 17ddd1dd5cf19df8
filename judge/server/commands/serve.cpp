#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <chrono>
#include <memory>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "base/fd.hpp"
#include "base/log.hpp"
#include "base/stop.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "cli/invocation.hpp"
#include "cli/server_commands.hpp"
#include "server/commands/commands.hpp"
#include "server/http/listener.hpp"
#include "server/http/socket.hpp"
#include "server/site.hpp"
#include "server/store/credentials.hpp"
#include "server/web/call.hpp"
#include "server/web/dispatch.hpp"

namespace judge::server {
namespace {

// Two servers would both grade what is in the queue.
Fd lock_data_folder(const Path& folder) {
  // An existing database is not migrated under the server that holds the lock.
  if (!exists(Database::file_in(folder))) {
    const Database made(folder);
  }
  Fd lock(checked(::open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600),
                  "open the data folder's lock"));
  if (::flock(lock.get(), LOCK_EX | LOCK_NB) < 0) {
    throw InputError({folder}, "another server is using this folder",
                     "Stop it, or name another folder with --data.");
  }
  return lock;
}

std::string greeting(Site& site, const std::string& authority, bool is_data_new) {
  const auto course = site.course.get();
  std::string text = fmt::format("Serving {} at {}\n", course->title, site.options.url);
  text += fmt::format("Listening on {}, with {} data in {}\n", authority,
                      is_data_new ? "new, empty" : "the", site.options.data_folder.string());
  const Database::Lease db = site.database.connect();
  try {
    db->run(
        "REPLACE INTO settings SELECT 'url', ?1 WHERE NOT EXISTS (SELECT 1 FROM settings WHERE "
        "name = 'url' AND value = ?1)",
        site.options.url);
    for (const service::Person& person : course->people.all()) {
      if (person.role == service::Role::teacher && site.options.user_header.empty() &&
          !password_hash_of(*db, person.id)) {
        text += fmt::format("Sign in as {}: {}{}\n", person.id, site.options.url,
                            link_path(issue_credential(*db, Credential::link, person.id)));
      }
    }
  } catch (const SQLite::Exception& error) {
    log::warning("nothing can be handed in: {}", error.what());
  }
  return printable(text);
}

class Serve : public cli::ServeCommand {
 public:
  cli::ExitCode run(cli::Invocation& invocation) override {
    service::Judge& judge = invocation.judge();
    if (judge.config().sandbox == "none") {
      throw InputError({}, "the server never runs students' code without a sandbox",
                       "Leave out --sandbox none. 'judge doctor' tells what this machine lacks.");
    }
    SiteOptions options = read_options();
    options.cluster = read_cluster(invocation, options.data_folder);
    service::read_course(options.course_file, judge.config().encoding);  // before a folder is made
    judge.context({}, invocation.stop());  // It throws if there is no sandbox.
    const bool is_data_new = !exists(Database::file_in(options.data_folder));
    const Fd lock = lock_data_folder(options.data_folder);
    remove_all(Site::scratch_folder_in(options.data_folder));  // A killed server leaves it behind.
    std::error_code full;                                      // The pages are still served then.
    create_directory(Site::scratch_folder_in(options.data_folder), full);
    ListeningSocket socket = listen_on(listen_);
    if (!socket.is_loopback && !options.url.starts_with("https:")) {
      log::warning(
          "passwords and hand-ins cross the network unencrypted; docs/hosting.md shows how to put "
          "a proxy with TLS in front");
    }
    options.url = options.url.empty() ? "http://" + socket.authority : options.url;
    Site site(judge, std::move(options), invocation.stop());
    const std::string text = greeting(site, socket.authority, is_data_new);
    const Listener listener(
        std::move(socket.fd),
        {[&site](const Request& request) { return largest_body(site, request); },
         [&site](const Request& request) { return answer(site, request); }});
    cli::print(text);
    try {
      for (;;) {
        sleep_for(std::chrono::hours(1), invocation.stop());
      }
    } catch (const Cancelled&) {
      return cli::ExitCode::success;
    }
  }

 private:
  std::optional<service::Cluster> read_cluster(cli::Invocation& invocation,
                                               const Path& data_folder) const {
    if (!slurm_.is_asked_for()) {
      if (!slurm_folder_.empty()) {
        throw InputError({}, "an option for Slurm is given, but not --slurm", "Add --slurm N.");
      }
      return std::nullopt;
    }
    return service::Cluster{
        absolute(slurm_folder_.empty() ? Site::scratch_folder_in(data_folder)
                                       : Path(slurm_folder_) / "judge-regrades"),
        [this, common = invocation.common_options()](std::string problem, std::string source,
                                                     std::string out) {
          std::vector<cli::Option> forwarded{
              {"PROBLEM", &problem}, {"CLASS", &source}, {"--out", &out}};
          forwarded.insert(forwarded.end(), common.begin(), common.end());
          return slurm_.cluster(forwarded);
        }};
  }

  SiteOptions read_options() const {
    SiteOptions options{.course_file = service::course_file(course_),
                        .url = url_,
                        .user_header = ascii_lower(user_header_)};
    options.data_folder = data_folder_of(options.course_file, data_);
    if (options.url.ends_with('/')) {
      options.url.pop_back();
    }
    const std::size_t host = options.url.find("://") + 3;
    if (!url_.empty() && (!(url_.starts_with("http://") || url_.starts_with("https://")) ||
                          host >= options.url.size() ||
                          options.url.find_first_of("/?# ", host) != std::string::npos)) {
      throw InputError({}, fmt::format("--url '{}' is not the address of a whole site", url_),
                       "Write it like https://judge.example.org, without a path.");
    }
    for (const std::string& proxy : proxies_) {
      const auto address = parse_address(proxy);
      if (!address) {
        throw InputError({}, fmt::format("--proxy '{}' is no IP address", proxy),
                         "Write it like 127.0.0.1.");
      }
      options.proxies.push_back(*address);
    }
    if (!user_header_.empty() && proxies_.empty()) {
      throw InputError({}, "anybody could send --user-header",
                       "Name the proxy that sets it with --proxy.");
    }
    return options;
  }
};

}  // namespace

std::unique_ptr<cli::Command> make_serve_command() {
  return std::make_unique<Serve>();
}

}  // namespace judge::server
