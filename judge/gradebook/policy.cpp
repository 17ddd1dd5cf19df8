#include "gradebook/policy.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "gradebook/words.hpp"
#include "gradebook/zones.hpp"
#include "yaml/field.hpp"

namespace judge::gradebook {
namespace {

using yaml::Field;

// A key whose entries were all deleted or commented out says nothing, and so does such a file.
Field unless_blank(const Field& field) {
  return field.is_null() || (field && field.node().kind == yaml::TreeNode::Kind::empty) ? Field()
                                                                                        : field;
}

std::string read_zone(const Field& field) {
  const auto text = field.word();
  if (!text) {
    return "";
  }
  const std::vector<std::string> names = zone_names();
  const std::string typed = ascii_lower(replace_all(*text, " ", "_"));
  if (const auto found = std::ranges::find(names, typed, ascii_lower); found != names.end()) {
    return *found;
  }
  const auto city = std::ranges::find_if(
      names, [&](const std::string& name) { return ascii_lower(name).ends_with("/" + typed); });
  const auto close = city != names.end() ? std::optional(*city) : closest_match(*text, names);
  field.error(fmt::format("there is no time zone '{}'", *text),
              close && contains(*close, "/")
                  ? fmt::format("Did you mean '{}'?", *close)
                  : "Name it after a city, as in Europe/Prague or America/New_York.");
  return "";
}

report::Locale read_locale(const Field& field) {
  const auto name = field.word();
  const auto locale = report::Locale::find(name.value_or("en"));
  if (name && !locale) {
    field.error(fmt::format("there is no locale '{}'", *name), report::Locale::cure_for(*name));
  }
  return locale.value_or(report::Locale());
}

std::optional<Moment> read_deadline(const Field& field, DateOrder order,
                                    const char* other_cure = "") {
  const auto text = field.word();
  try {
    return text ? std::optional(parse_moment(*text, order, {}).last_second()) : std::nullopt;
  } catch (const InputError& error) {
    field.error(error.diagnostics()[0].message, error.diagnostics()[0].cure + other_cure);
    return std::nullopt;
  }
}

std::optional<Seconds> read_span(const Field& field) {
  const auto text = field.word();
  const auto span = text == "0" ? Seconds(0) : parse_span(text.value_or(""));
  if (text && !span) {
    field.mismatch("a length of time", "Write it with a unit, as in 15 min, 1 hour or 2 days.");
  }
  return span;
}

std::optional<Deduction> read_deduction(const Field& field) {
  const auto text = field.word();
  if (!text) {
    return std::nullopt;
  }
  const std::size_t end = std::min(text->find_first_not_of("0123456789.,"), text->size());
  const auto amount = parse_decimal(text->substr(0, end));
  const bool is_percent = text->ends_with('%') ? key_of(text->substr(end)).empty()
                                               : is_one_of(text->substr(end), " percent ");
  // A bare 10 or 0.1 is refused: it could be points or a share.
  if (!amount ||
      (is_percent ? *amount > 100
                  : *amount > 1e6 || !is_one_of(text->substr(end), " point points pt pts p "))) {
    field.mismatch("a percentage or a number of points", "Write it as 10% or as 2 points.");
    return std::nullopt;
  }
  return Deduction{*amount, is_percent};
}

void read_late(const Field& field, Policy& policy) {
  const Field late =
      field.with_keys({"penalty", "per", "at_most", "of"}, {{"max", "at_most"}, {"every", "per"}});
  if (!late) {
    return;
  }
  policy.penalty = read_deduction(late.required("penalty"));
  policy.per = read_span(late["per"]);
  if (policy.per == Seconds(0)) {
    late["per"].error("'per' cannot be zero", "Leave it out to take the penalty once.");
  }
  policy.at_most = read_deduction(late["at_most"]);
  policy.of_maximum = late["of"].choice({"score", "maximum"}) == 1U;
}

}  // namespace

Policy read_policy(const Field& top, const Place& place) {
  Policy policy{.place = top["deadline"] ? top["deadline"].place() : place};
  if (const auto order = top["date_order"].choice({"day-first", "month-first"})) {
    policy.date_order = *order == 0 ? DateOrder::day_first : DateOrder::month_first;
  }
  policy.deadline = read_deadline(top["deadline"], policy.date_order);
  policy.timezone =
      top["timezone"] || !policy.deadline ? read_zone(top["timezone"]) : policy.deadline->zone;
  policy.counts =
      static_cast<Counts>(top["counts"].choice({"last", "first", "best", "combined"}).value_or(0));
  policy.grace = read_span(top["grace"]).value_or(Seconds(0));
  read_late(unless_blank(top["late"]), policy);
  for (const Field& field : unless_blank(top["extensions"]).entries()) {
    const auto by = field.is_scalar() ? parse_span(field.node().text) : std::nullopt;
    policy.extensions.push_back(
        {std::string(field.key()),
         by ? std::nullopt
            : read_deadline(field, policy.date_order, " Or write a length, as in 3 days."),
         by.value_or(Seconds(0)), field.place()});
  }
  policy.absent_is_zero = top["absent"].choice({"zero", "empty"}) != 1U;
  policy.rescale = top["rescale"].boolean().value_or(true);
  policy.locale = read_locale(top["locale"]);
  return policy;
}

Policy parse_policy(std::string_view bytes, const std::string& file, const std::string& encoding) {
  yaml::Findings findings;
  const yaml::Document document(file, bytes, findings, encoding);
  const Field top = unless_blank(document.root())
                        .with_keys({"deadline", "timezone", "grace", "late", "extensions", "counts",
                                    "date_order", "absent", "rescale", "locale"},
                                   {{"due", "deadline"},
                                    {"penalty", "late"},
                                    {"late_penalty", "late"},
                                    {"language", "locale"},
                                    {"lang", "locale"},
                                    {"zone", "timezone"},
                                    {"tz", "timezone"},
                                    {"attempt", "counts"},
                                    {"attempts", "counts"},
                                    {"version", "counts"}});
  Policy policy = read_policy(top, {file});
  findings.throw_if_errors();
  return policy;
}

}  // namespace judge::gradebook
