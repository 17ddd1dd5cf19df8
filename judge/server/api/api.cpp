#include "server/api/api.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

#include "base/strings.hpp"
#include "report/json.hpp"
#include "server/store/work.hpp"
#include "server/student/handing_in.hpp"
#include "server/student/standing.hpp"
#include "server/student/submission_page.hpp"
#include "server/web/layout.hpp"

namespace judge::server {
namespace {

constexpr std::int64_t longest_wait = 30;

report::Json receipt_json(Call& call, const SubmissionRow& submission) {
  const Message late =
      submission.is_check
          ? Message()
          : terms_of(call.db(), *call.assignment, submission.user).lateness_at(submission.time);
  return {{"id", submission.id},
          {"assignment", submission.assignment},
          {"user", submission.user},
          {"kind", submission.is_check ? "check" : "hand_in"},
          {"time", service::iso_time(submission.time)},
          {"digest", submission.digest},
          {"late", late.empty() ? report::Json() : report::Json(call.locale.word(late))}};
}

Response created(Call& call, bool is_check) {
  const SubmissionRow submission = accept_submission(call, uploaded_files(call), is_check);
  Response response = json_response(receipt_json(call, submission), 201);
  response.headers["Location"] = "/api/v1" + path_of(submission);
  return response;
}

}  // namespace

Response health(Call& call) {
  call.db().integer("SELECT count(*) FROM releases");
  return json_response({{"status", "ok"}});
}

Response api_hand_in(Call& call) {
  return created(call, false);
}

Response api_check(Call& call) {
  return created(call, true);
}

Response api_submission(Call& call) {
  wait_for_result(
      call, std::chrono::seconds(
                std::min(parse_integer(call.request.parameter("wait")).value_or(0), longest_wait)));
  const SubmissionRow& submission = *call.submission;
  report::Json json = receipt_json(call, submission);
  if (!submission.summary) {
    const std::size_t place = call.site.queue.place_of(submission.id).value_or(0);
    json["status"] = place == 0 ? "running" : "queued";
    json["place"] = place;
    return json_response(json);
  }
  const Standing standing(call, *call.assignment);
  json["status"] = "done";
  json["hidden_withheld"] = !submission.is_check && !standing.shows_hidden;
  json["counts"] = submission.id == standing.counted();
  json["report"] = report::to_json(
      visible_result(call, standing, result_of(call.db(), submission.id).result),
      report::Locale::find(call.request.parameter("locale")).value_or(report::Locale()));
  return json_response(json);
}

Response api_stored_result(Call& call) {
  if (!call.submission->summary) {
    throw not_found();
  }
  const Standing standing(call, *call.assignment);
  return {200, "application/octet-stream",
          report::to_bytes(
              {visible_result(call, standing, result_of(call.db(), call.submission->id).result)})};
}

Response api_grades(Call& call) {
  const service::Grades grades(*call.assignment,
                               work_seen_by(call.db(), *call.course, *call.assignment, *call.user));
  return download("grades.csv", "text/csv; charset=utf-8", grades.grades_csv());
}

}  // namespace judge::server
