#include "server/student/handing_in.hpp"

#include <nlohmann/json.hpp>

#include <chrono>
#include <cstddef>
#include <iterator>
#include <string>
#include <utility>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "server/student/standing.hpp"
#include "server/web/layout.hpp"
#include "server/web/routes.hpp"

namespace judge::server {
namespace {

constexpr std::size_t longest_file_name = 500;
// Of one person's submissions that are not graded yet.
constexpr std::size_t most_before_a_check = 5;
constexpr std::size_t most_before_a_hand_in = 100;

void add_file(Files& files, const std::string& name, Blob content) {
  if (name.size() > longest_file_name || name.find_first_not_of("./\\ ") == std::string::npos) {
    throw Refusal{400, Message::of("site_bad_file_name")};
  }
  if (!files.emplace(name, std::move(content)).second) {
    throw Refusal{400, Message::of("site_same_name", {{"file", name}})};
  }
}

}  // namespace

Files uploaded_files(const Call& call) {
  Files files;
  ByteSize size;
  for (const FormField& field : call.request.form) {
    // A browser sends a nameless, empty part if no file was chosen.
    if (field.name == "file" && !(field.file_name.value_or("").empty() && field.value.empty())) {
      add_file(files, field.file_name.value_or(""), field.value);
      size.bytes += std::ssize(field.value);
    } else if (field.name == "code" && !trim(field.value).empty()) {
      if (call.request.field("code_name").empty()) {
        throw Refusal{400, Message::of("site_no_code_name")};
      }
      // Browsers send every line end as CRLF.
      add_file(files, call.request.field("code_name"), unify_line_ends(field.value));
      size.bytes += std::ssize(field.value);
    }
  }
  if (files.empty()) {
    throw Refusal{400, Message::of("site_no_files")};
  }
  if (files.size() > most_uploaded_files) {
    throw Refusal{413, Message::of("site_too_many_files", {{"limit", most_uploaded_files}})};
  }
  if (size > call.course->upload_limit) {
    throw Refusal{413, Message::of("site_too_large", {{"limit", call.course->upload_limit}})};
  }
  return files;
}

SubmissionRow accept_submission(Call& call, const Files& files, bool is_check) {
  SubmissionRow submission{.assignment = call.assignment->id,
                           .user = call.user->id,
                           .is_check = is_check,
                           .time = call.request.arrived};
  if (call.site.queue.count_of(submission.user) >=
      (is_check ? most_before_a_check : most_before_a_hand_in)) {
    throw Refusal{429, Message::of("site_too_many_waiting"), std::chrono::seconds(10)};
  }
  // In one transaction, so that two requests cannot both take the last attempt.
  call.db().transaction([&] {
    if (const Message obstacle = is_check ? Message() : obstacle_to_hand_in(call);
        !obstacle.empty()) {
      throw Refusal{403, obstacle};
    }
    if (const ByteSize limit = call.course->storage_limit;
        !is_check && size_handed_in(call.db(), submission.assignment, submission.user) >= limit) {
      throw Refusal{413, Message::of("site_storage_used", {{"limit", limit}})};
    }
    add_submission(call.db(), submission, files);
  });
  call.site.queue.add({submission.id, submission.user});
  return submission;
}

Response submit_form(Call& call) {
  const std::string kind = call.request.field("kind");
  if (kind != "check" && kind != "hand-in") {
    throw Refusal{400, Message::of("site_malformed")};
  }
  const std::string page = path_of(accept_submission(call, uploaded_files(call), kind == "check"));
  return wants_json(call.request) ? json_response({{"page", page}}, 201) : redirect(page);
}

Response hand_in_checked(Call& call) {
  if (call.student != call.user || !call.submission->is_check) {
    throw Refusal{403, Message::of("site_forbidden")};
  }
  return redirect(
      path_of(accept_submission(call, files_of(call.db(), call.submission->id), false)));
}

}  // namespace judge::server
