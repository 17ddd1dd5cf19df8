#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "gradebook/adjustments.hpp"
#include "gradebook/csv.hpp"
#include "gradebook/moment.hpp"
#include "report/wording.hpp"

namespace judge::gradebook {
namespace {

using namespace std::chrono_literals;
using Cells = std::vector<std::vector<std::string>>;

Cells cells_in(const Table& table) {
  Cells cells;
  for (const Row& row : table.rows) {
    cells.push_back(row.cells);
  }
  return cells;
}

rc::Gen<std::string> awkward_text() {
  return rc::gen::map(
      rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
          "a", "č", "1", " ", ",", ";", "\t", "\"", "\n", "\r", "\\", "=", "+", "-", "@", "|")),
      [](const std::vector<std::string>& parts) { return join(parts, ""); });
}

RC_GTEST_PROP(Csv, WhatIsWrittenReadsBack, (bool bom)) {
  const auto width = *rc::gen::inRange<std::size_t>(2, 5);
  const auto rows =
      *rc::gen::scale(0.2, rc::gen::container<Cells>(rc::gen::container<std::vector<std::string>>(
                               width, awkward_text())));
  Table table{.separator = *rc::gen::element(',', ';', '\t'),
              .bom = bom,
              .line_end = *rc::gen::element<std::string>("\n", "\r\n", "\r")};
  for (const auto& row : rows) {
    table.rows.push_back({row});
  }
  RC_ASSERT(cells_in(parse_table(to_csv(table), "t.csv", table.separator)) == rows);
}

RC_GTEST_PROP(Csv, TextNeverStartsAFormula, ()) {
  const std::string cell = text_cell(*awkward_text());
  for (const std::string_view part : split(cell, ';')) {
    RC_ASSERT(trim(part).find_first_of("=+-@") != 0U);
  }
  RC_ASSERT(cell.find_first_of("\t\r\n") == std::string::npos);
}

TEST(Csv, IsReadHoweverItWasSaved) {
  const Cells expected{{"id", "name", "points"}, {"1", "Křemelná, Žofie", "7,5"}};
  for (const std::string text : {"id,name,points\n1,\"Křemelná, Žofie\",\"7,5\"",
                                 "id;name;points\r\n1;Křemelná, Žofie;7,5\r\n",
                                 "id\tname\tpoints\r1\tKřemelná, Žofie\t7,5\r",
                                 "id;name;points\r\r\n1; \"Křemelná, Žofie\";7,5\r\r\n"}) {
    for (const char* encoding : {"UTF-8", "UTF-16", "WINDOWS-1250", "ISO-8859-2"}) {
      EXPECT_EQ(cells_in(parse_table(*convert_encoding(text, "UTF-8", encoding), "t")), expected)
          << encoding << text;
    }
  }
}

TEST(Csv, StrayQuotesStayInTheirCellAndRowsKnowTheirLines) {
  const Table table = parse_table("\"Bo\" Ek, 5\" \r\n\r\n \"a\r\nb\" ,\r\n\"c\",d\"", "t", ',');
  EXPECT_EQ(cells_in(table), (Cells{{"Bo Ek", " 5\" "}, {""}, {"a\r\nb ", ""}, {"c", "d\""}}));
  EXPECT_EQ(table.rows.back().line, 5);
}

TEST(Csv, AnUnclosedQuoteAndAWorkbookAreRefused) {
  EXPECT_THAT([] { parse_table("a,b\n\"x\ny\",1\n\"c,d\ne,f\n", "t.csv"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("t.csv:4")));
  EXPECT_THROW(parse_table("PK\3\4rest", "t.xlsx"), InputError);
}

TEST(Csv, TakesASpreadsheetsEmptyColumnsButNotEndlessOnes) {
  const auto with_commas = [](std::size_t count) {
    return "id,name\n1,Ada" + std::string(count, ',') + "5\" disk\n";
  };
  EXPECT_EQ(parse_table(with_commas(16'382), "t.csv").rows[1].cells.size(), 16'384);
  EXPECT_THAT([&] { parse_table(with_commas(30'000), "t.csv"); },
              testing::ThrowsMessage<InputError>(testing::ContainsRegex("t.csv:2.*20000 columns")));
}

TEST(Moment, IsReadInManySpellings) {
  const auto expected = std::chrono::local_days(2026y / 3 / 2) + 23h + 58min;
  for (const char* text :
       {"2026-03-02 23:58", "2026-03-02T23:58:00.000", "2026/3/2 23:58", "2.3.2026 23:58",
        "2. 3. 2026, 23.58", "02.03.26 23:58", "Monday, 2 March 2026, 11:58 PM",
        "March 2nd, 2026 at 11:58 p.m.", "02-Mar-2026 23:58", "Mon Mar 2 23:58:00 2026",
        "Montag, 2. März 2026, 23:58", "pondělí, 2. března 2026, 23.58", "lundi 2 mars 2026, 23h58",
        "lunes, 2 de marzo de 2026, 23:58", "2026年 03月 2日(月曜日) 23:58", "23:58 2.3.2026",
        "2026-03-02 - 23:58"}) {
    const Moment moment = parse_moment(text, DateOrder::unknown, {});
    EXPECT_EQ(moment.clock, expected) << text;
    EXPECT_FALSE(moment.offset) << text;
  }
  EXPECT_EQ(parse_moment("2026-03-02T23:58:00Z", {}, {}).offset, 0s);
  EXPECT_EQ(parse_moment("2026-03-02 23:58 -0330", {}, {}).offset, -210min);
  EXPECT_EQ(parse_moment("2026-03-02 23:58+01:00", {}, {}).offset, 1h);
  EXPECT_EQ(parse_moment("2 March 2026 12:05 am", {}, {}).clock, expected - 23h - 53min);
  EXPECT_EQ(parse_moment("2026-03-02", {}, {}).last_second().clock, expected + 119s);
}

TEST(Moment, NamesItsMonthInAnyLanguage) {
  for (const auto& [text, month] : {std::pair{"понедельник, 2 марта 2026, 23:58", 3},
                                    {"2. maaliskuuta 2026 klo 23.58", 3},
                                    {"2026. március 2., hétfő, 23:58", 3},
                                    {"2 Μαρτίου 2026 23:58", 3},
                                    {"Paz, 2 Ağu 2026 23:58", 8},
                                    {"mar, 2 dic 2026 23:58", 12},
                                    {"mar 2.6.2026 23:58", 6},
                                    {"Jum 2 Mar 2026 23:58", 3},
                                    {"2. Mrz 2026 23:58", 3},
                                    {"petak, 2. listopada 2026. 23:58", 10},
                                    {"poniedziałek, 2 listopada 2026, 23:58", 11}}) {
    EXPECT_EQ(parse_moment(text, {}, {}).clock,
              std::chrono::local_days(2026y / month / 2) + 23h + 58min)
        << text;
  }
  for (const char* text : {"2 listopada 2026", "Sun, 2 Mrach 2026", "2 March 10 11"}) {
    EXPECT_THROW(parse_moment(text, {}, {}), InputError) << text;
  }
}

TEST(Moment, MayNameItsZone) {
  for (const auto& [text, offset] : {std::pair{"2026-03-29 01:59 Europe/Prague", 1h},
                                     {"2026-03-29 03:00 Europe/Prague", 2h},
                                     {"2026-10-25 02:30 Europe/Prague", 1h},
                                     {"2026-10-25T02:30+02:00[Europe/Prague]", 2h},
                                     {"2 July 2026, 11:58 PM (America/New_York)", -4h},
                                     {"2026-07-02 23:58 CET", 1h}}) {
    EXPECT_EQ(parse_moment(text, {}, {}).offset, offset) << text;
  }
  EXPECT_THROW(parse_moment("2026-03-02 23:58 Europe/Prag", {}, {}), InputError);
}

TEST(Moment, IsNeverGuessed) {
  for (const char* text : {"03/02/2026", "2026-02-30", "2026-03-02 25:00", "2026-03-02 23:58 EST",
                           "46083.5", "March 2", "2026-03-02 23", "soon", ""}) {
    EXPECT_THROW(parse_moment(text, DateOrder::unknown, {}), InputError) << text;
  }
  EXPECT_EQ(parse_moment("03/02/2026", DateOrder::month_first, {}).clock,
            parse_moment("02/03/2026", DateOrder::day_first, {}).clock);
  EXPECT_EQ(evident_order("2/13/2026 9:00"), DateOrder::month_first);
}

TEST(Span, NeedsAUnit) {
  EXPECT_EQ(parse_span("day"), 24h);
  EXPECT_EQ(parse_span("+1,5 Days"), 36h);
  EXPECT_EQ(parse_span("1h 30min"), 90min);
  for (const char* text : {"", "2", "2026-03-02", "2 March"}) {
    EXPECT_FALSE(parse_span(text)) << text;
  }
  EXPECT_EQ(report::word(describe_span(26h + 5min)), "1 day 2 hours");
  EXPECT_EQ(report::word(describe_span(336h + 1s)), "2 weeks 1 second");
  EXPECT_EQ(report::word(describe_span(5min)), "5 minutes");
  EXPECT_EQ(report::word(describe_span(0s)), "0 seconds");
}

TEST(Span, TakesPunctuationAndEveryUnitOfATimeLimit) {
  EXPECT_EQ(parse_span("1 Day(s), 2\u00A0hrs."), 26h);
  EXPECT_EQ(parse_span("1,500 h"), 90min);
  EXPECT_EQ(parse_span("90000ms"), 90s);
  for (const char* text : {"-2 days", "1 2 days", "1-2 days", "99999 weeks"}) {
    EXPECT_FALSE(parse_span(text)) << text;
  }
}

TEST(Adjustments, AreReadAsSpreadsheetsDressThem) {
  for (const std::string points :
       {"(1.5)", "1,5-", "'-1.5", "\u2013 1.5", "-１．５", "-1.5 points"}) {
    const std::vector<Adjustment> rows = parse_adjustments(
        parse_table("```\nstudent;add\n;(points)\nada;" + points + "\nTotal;-1.5\n```\n", "a.csv"),
        {});
    ASSERT_EQ(rows.size(), 1U) << points;
    EXPECT_EQ(rows[0].add, Points::of(-1.5)) << points;
  }
}

TEST(Adjustments, MistakesNameTheirLine) {
  const auto parse = [](const std::string& text) {
    return parse_adjustments(parse_table(text, "a.csv"), {{"maze", Points::of(2000)}});
  };
  EXPECT_EQ(parse("Week 1\n\nStudent;Task;Add;Tutor\nada;MAZE;-1,5;Bo\n").at(0).add,
            Points::of(-1.5));
  for (const char* row :
       {"ada,mase,1,", "ada,,two,", "ada,,1.250,", "ada,,1,2", "ada,,,-1", "ada,,1,,5"}) {
    EXPECT_THAT([&] { parse(std::string("student,task,add,set\n") + row); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("a.csv:2")))
        << row;
  }
  EXPECT_THROW(parse("student,points\nada,1"), InputError);
}

}  // namespace
}  // namespace judge::gradebook
