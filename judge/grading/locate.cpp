#include "grading/locate.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

#include "base/file.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "grading/expected_files.hpp"
#include "grading/kinds/task_kind.hpp"
#include "grading/project_files.hpp"
#include "grading/source_clues.hpp"
#include "model/causes.hpp"
#include "syntax/notebook.hpp"

namespace judge::grading {
namespace {

using language::Language;

// "Dáma-Max" and "dama_max" are the same name to a student.
std::string loose_name(std::string_view name) {
  std::string loose = fold_case_and_accents(name);
  std::erase_if(loose, [](char c) { return contains(" -_.", {&c, 1}); });
  return loose;
}

bool has_supplied_main(const Task& task) {
  return std::ranges::any_of(task.supplies, [](const Supply& one) { return !one.main.empty(); });
}

// How a file's name relates to the one asked for, best first.
enum class NameFit { exact, loose, partial, none };

// To weigh a file is to hold it against every other, and a hand-in may bring a whole library.
constexpr std::size_t most_weighed = 100;
constexpr std::size_t most_named = 10;

struct Choice {
  std::vector<Located> best;  // several, if files that differ are equally good
  std::string unweighed;      // a file that may be as good, if there were too many to weigh
};

class Search {
 public:
  Search(const language::Languages& known, const Assignment& assignment,
         const ExpectedFile& expected_file, const Files& texts)
      : known_(known),
        expected_file_(expected_file),
        tasks_(tasks_of(assignment, expected_file)),
        languages_(languages_for(known, assignment, expected_file)),
        has_extension_(known_.of_file(expected_file.file) != nullptr ||
                       known_.of_header(expected_file.file) != nullptr),
        stem_(has_extension_ || syntax::is_notebook(expected_file.file)
                  ? Path(expected_file.file).stem()
                  : Path(expected_file.file).filename()) {
    for (const Task* task : tasks_) {
      std::ranges::copy(kind_of(*task)->required_names(), std::back_inserter(names_));
    }
    const auto has_source_in = [&](const Language* language) {
      return std::ranges::any_of(
          texts, [&](const auto& text) { return known_.of_file(text.first) == language; });
    };
    std::ranges::copy_if(languages_, std::back_inserter(of_sources_), has_source_in);
    wants_header_ = known_.of_header(expected_file.file) != nullptr;
    // Only another file can start a program that is written in a header.
    takes_header_ = is_wanted() && (!is_program() || has_supplied_main(*tasks_.front())) &&
                    (wants_header_ || of_sources_.empty());
  }

  void settle_on(Located located) { outcome_ = std::move(located); }

  bool is_open() const { return !outcome_; }
  void admit_notebooks() { takes_notebooks_ = is_open(); }
  bool is_wanted() const { return !tasks_.empty(); }

  // Settles on the best unclaimed file whose name fits this well, if there is one.
  void try_names(NameFit fit, const Files& texts, std::set<std::string>& claimed) {
    const Choice choice = choose(
        texts,
        [&](const Located& candidate) {
          return !claimed.contains(candidate.file) && fit_of(candidate) == fit;
        },
        [&](const Located& candidate) {
          return (fit != NameFit::none || could_be_meant(candidate, texts)) &&
                 !serves_another_main(candidate, texts);
        });
    settle(choice, fit, texts.size() > 1);
    for (const Located& candidate : choice.best) {
      claimed.insert(candidate.file);
    }
  }

  // Functions can share a file, so one that names them will do even if it serves other tasks.
  void try_contents(const Files& texts) {
    if (!is_program()) {
      const auto names_a_function = [&](const Located& candidate) {
        return mentions(texts.at(candidate.file).view()) > 0;
      };
      settle(choose_meant(texts, names_a_function), NameFit::none, texts.size() > 1);
    }
  }

  bool is_named_like(const std::string& file) const {
    const std::optional<Located> candidate = as_candidate(file);
    return candidate && fit_of(*candidate) != NameFit::none;
  }

  // With several programs lacking, an unclaimed one may be any of them.
  void suspect_unclaimed(const Files& texts, const std::set<std::string>& claimed) {
    const Choice unclaimed = choose_meant(texts, [&](const Located& candidate) {
      return is_program() && !claimed.contains(candidate.file) && names_its_language(candidate) &&
             could_start(*candidate.language, texts.at(candidate.file).view());
    });
    if (!unclaimed.best.empty()) {
      suspect(unclaimed.best.front().file);
    } else if (!unclaimed.unweighed.empty()) {
      suspect(unclaimed.unweighed);
    }
  }

  Located finish(const Files& all, const Files& texts, const std::set<std::string>& claimed) const {
    if (outcome_) {
      Located located = *outcome_;
      located.copies = located.failure || (is_wanted() && tasks_.front()->project)
                           ? Message()
                           : copies_of(located, texts, claimed);
      return located;
    }
    std::vector<Message> others;
    for (const auto& [file, content] : all) {
      if (!claimed.contains(file) && others.size() < 5) {
        others.push_back(passed_over(file, texts));
      }
    }
    Message lack = Message::of("missing_file", {{"file", wanted()}});
    return missing(others.empty()
                       ? lack
                       : std::move(lack).with(Message::of("add_other_files", {{"files", others}})));
  }

 private:
  using Rank = std::tuple<bool, bool, std::ptrdiff_t, std::ptrdiff_t, bool, bool>;
  using Filter = std::function<bool(const Located&)>;

  bool is_program() const { return is_wanted() && tasks_.front()->is_program(); }

  static Located missing(Message message) {
    return {.failure = Failure{Verdict::missing, std::move(message)}};
  }

  void suspect(const std::string& file) {
    outcome_ = missing(
        Message::of(cause::unplaced_file, {{"file", file}, {"expected", expected_file_.file}}));
  }

  // A browser saves a second download as "total (1).py", and that may be the newer one.
  Message copies_of(const Located& chosen, const Files& texts,
                    const std::set<std::string>& claimed) const {
    std::vector<std::string> copies;
    std::size_t weighed = 0;
    for (const auto& [file, content] : texts) {
      const std::optional<Located> other = as_candidate(file);
      if (other && file != chosen.file && !claimed.contains(file) && copies.size() < most_named &&
          (fit_of(*other) < NameFit::partial ||
           (fit_of(*other) == NameFit::partial && ++weighed <= most_weighed &&
            could_be_meant(*other, texts) && !serves_another_main(*other, texts)))) {
        copies.push_back(file);
      }
    }
    return copies.empty() ? Message()
                          : Message::of(cause::note_second_copy,
                                        {{"file", chosen.file}, {"others", join(copies, ", ")}});
  }

  // `fits` looks at one file. `weigh` looks at all, so it is asked only of the best ranked.
  Choice choose(const Files& texts, const Filter& fits, const Filter& weigh) const {
    std::multimap<Rank, Located, std::greater<>> ranked;
    for (const auto& [file, content] : texts) {
      if (const std::optional<Located> candidate = as_candidate(file);
          candidate && fits(*candidate)) {
        ranked.emplace(rank_of(*candidate, content.view()), *candidate);
      }
    }
    Choice choice;
    Rank best_rank;
    std::size_t weighed = 0;
    for (const auto& [rank, candidate] : ranked) {
      if (!choice.best.empty() && (rank < best_rank || choice.best.size() == most_named)) {
        break;
      }
      const Blob& content = texts.at(candidate.file);
      if (std::ranges::any_of(
              choice.best, [&](const Located& other) { return texts.at(other.file) == content; })) {
        continue;
      }
      if (++weighed > most_weighed) {
        choice.unweighed = candidate.file;
        break;
      }
      if (weigh(candidate)) {
        choice.best.push_back(candidate);
        best_rank = rank;
      }
    }
    return choice;
  }

  Choice choose_meant(const Files& texts, const Filter& fits) const {
    return choose(texts, fits,
                  [&](const Located& candidate) { return could_be_meant(candidate, texts); });
  }

  bool allows(const Language* language) const {
    return std::ranges::find(languages_, language) != languages_.end();
  }

  Message wanted() const {
    std::vector<std::string> names;
    names.reserve(languages_.size());
    for (const Language* language : languages_) {
      names.push_back(language->description().name);
    }
    return has_extension_ ? Message::text(expected_file_.file)
                          : Message::of("part_source_file", {{"languages", join(names, ", ")}});
  }

  Message passed_over(const std::string& file, const Files& texts) const {
    if (syntax::is_notebook(file) && !texts.contains(file)) {
      return Message::of("part_unreadable_notebook", {{"file", file}});
    }
    const Language* language = known_.of_file(syntax::is_notebook(file) ? file + ".py" : file);
    if (language != nullptr && !allows(language)) {
      return Message::of("part_file_of_other_language",
                         {{"file", file}, {"language", language->description().name}});
    }
    return texts.contains(file) ? Message::text(file)
                                : Message::of("part_binary_file", {{"file", file}});
  }

  // Editors and browsers add ".txt" to a name or drop its extension.
  std::optional<Located> as_candidate(const std::string& file) const {
    if (syntax::is_notebook(file)) {
      const std::string script = Path(file).replace_extension(".py");
      const Language* python = known_.of_file(script);
      return takes_notebooks_ && allows(python) ? std::optional(Located{file, script, python})
                                                : std::nullopt;
    }
    std::string name = file;
    if (ascii_lower(name).ends_with(".txt")) {
      name.resize(name.size() - 4);
    }
    const Language* language = known_.of_file(name);
    if (language == nullptr && takes_header_ && known_.of_header(name) != nullptr) {
      language = language_of_header(of_sources_.empty() ? languages_ : of_sources_, tasks_, name);
    } else if (language == nullptr && !Path(name).has_extension() && languages_.size() == 1) {
      language = languages_.front();
      name += language->description().extensions.front();
    }
    return allows(language) ? std::optional(Located{file, name, language}) : std::nullopt;
  }

  NameFit fit_of(const Located& candidate) const {
    const Path path(candidate.file);
    if ((candidate.file == candidate.build_name || syntax::is_notebook(candidate.file)) &&
        (has_extension_ ? path.filename() == Path(expected_file_.file).filename()
                        : path.stem() == stem_)) {
      return NameFit::exact;
    }
    const std::string name = loose_name(Path(candidate.build_name).stem().string());
    const std::string expected = loose_name(stem_.string());
    if (name == expected || (tasks_.size() == 1 && name == loose_name(tasks_.front()->id))) {
      return NameFit::loose;
    }
    const bool is_test = name == "test" + expected || name == expected + "test";
    return !is_test && contains(name, expected) ? NameFit::partial : NameFit::none;
  }

  // How many of the functions asked for the text mentions.
  std::ptrdiff_t mentions(std::string_view text) const {
    return std::ranges::count_if(names_,
                                 [text](const std::string& name) { return has_word(text, name); });
  }

  // "sum.py" and "sum.py.txt" do, "essay.txt" does not.
  bool names_its_language(const Located& candidate) const {
    return candidate.file == candidate.build_name || syntax::is_notebook(candidate.file) ||
           known_.of_file(Path(candidate.file).stem().string()) != nullptr;
  }

  // Rules out a README, and a module that only serves a program.
  bool could_be_meant(const Located& candidate, const Files& texts) const {
    if (syntax::is_notebook(candidate.file)) {
      return true;
    }
    if (serves_notebook(candidate, texts)) {
      return false;
    }
    if (!names_its_language(candidate)) {
      return texts.size() == 1;
    }
    const std::string stem = Path(candidate.file).stem().string();
    return !is_program() || std::ranges::none_of(texts, [&](const auto& other) {
      return other.first != candidate.file && known_.of_file(other.first) &&
             imports_module(other.second.view(), stem);
    });
  }

  // A notebook that only tries out the functions of a file does not take its place.
  bool serves_notebook(const Located& candidate, const Files& texts) const {
    const std::string_view own = texts.at(candidate.file).view();
    return candidate.language->description().id == "python" &&
           std::ranges::any_of(texts, [&](const auto& other) {
             return syntax::is_notebook(other.first) &&
                    (is_program()
                         ? !contains(own, "print") && !contains(own, "stdout") &&
                               imports_module(other.second.view(), Path(candidate.file).stem())
                         : mentions(own) == 0 && mentions(other.second.view()) > 0);
           });
  }

  // In "sum.c, sum.h, main.c" the file that has the task's name is not the program.
  bool serves_another_main(const Located& candidate, const Files& texts) const {
    if (!is_program() || has_supplied_main(*tasks_.front()) ||
        could_start(*candidate.language, texts.at(candidate.file).view())) {
      return false;
    }
    const std::string stem = ascii_lower(Path(candidate.build_name).stem().string());
    return stem != "main" && std::ranges::any_of(texts, [&](const auto& other) {
             return known_.of_file(other.first) == candidate.language &&
                    (ascii_lower(Path(other.first).stem().string()) == "main" ||
                     (could_start(*candidate.language, other.second.view()) &&
                      has_word(ascii_lower(other.second.view()), stem)));
           });
  }

  Rank rank_of(const Located& candidate, std::string_view text) const {
    const std::string stem = ascii_lower(Path(candidate.file).stem().string());
    const bool is_test =
        stem.starts_with("test") || stem.ends_with("test") || stem.ends_with("tests");

    return {!trim(text).empty() && !is_test,
            wants_header_ && known_.of_header(candidate.build_name) != nullptr,
            is_program() && could_start(*candidate.language, text) ? 1 : mentions(text),
            -std::ranges::count(candidate.file, '/'),
            candidate.file == candidate.build_name,
            stem == "main" || stem == "__main__"};
  }

  void settle(const Choice& choice, NameFit fit, bool had_a_choice) {
    const std::vector<Located>& best = choice.best;
    if (best.size() <= 1 && !choice.unweighed.empty()) {
      suspect(choice.unweighed);
    } else if (best.size() == 1) {
      outcome_ = best.front();
      if (fit != NameFit::exact && (has_extension_ || had_a_choice)) {
        outcome_->note = Message::of("note_file_taken",
                                     {{"file", outcome_->file}, {"expected", expected_file_.file}});
      }
    } else if (!best.empty()) {
      std::vector<std::string> names;
      names.reserve(best.size());
      for (const Located& candidate : best) {
        names.push_back(candidate.file);
      }
      outcome_ = missing(Message::of(cause::ambiguous_file, {{"files", join(names, ", ")},
                                                             {"expected", expected_file_.file}}));
    }
  }

  const language::Languages& known_;
  const ExpectedFile& expected_file_;
  std::vector<const Task*> tasks_;
  std::vector<std::string> names_;  // that the file must define
  std::vector<const Language*> languages_;
  std::vector<const Language*> of_sources_;  // those of them in which something was handed in
  bool wants_header_ = false;
  bool takes_header_ = false;
  bool takes_notebooks_ = false;
  bool has_extension_;
  Path stem_;
  std::optional<Located> outcome_;
};

void settle_searches(std::vector<Search>& searches, const Files& texts,
                     std::set<std::string>& claimed) {
  for (const NameFit fit : {NameFit::exact, NameFit::loose, NameFit::partial}) {
    for (Search& search : searches) {
      if (search.is_open()) {
        search.try_names(fit, texts, claimed);
      }
    }
  }
  // A file with an unrelated name can be placed only if a single hand-in is still lacking.
  const auto is_lacking = [](const Search& search) {
    return search.is_open() && search.is_wanted();
  };
  if (std::ranges::count_if(searches, is_lacking) == 1) {
    std::ranges::find_if(searches, is_lacking)->try_names(NameFit::none, texts, claimed);
  }
  for (Search& search : searches) {
    if (is_lacking(search)) {
      search.try_contents(texts);
    }
  }
}

void suspect_unrelated_names(std::vector<Search>& searches, const Files& texts,
                             std::set<std::string> claimed) {
  for (const auto& text : texts) {
    if (std::ranges::any_of(searches,
                            [&](const Search& one) { return one.is_named_like(text.first); })) {
      claimed.insert(text.first);
    }
  }
  for (Search& search : searches) {
    if (search.is_open()) {
      search.suspect_unclaimed(texts, claimed);
    }
  }
}

}  // namespace

std::vector<Located> locate_files(const language::Languages& known, const Assignment& assignment,
                                  const Files& all, const Files& texts) {
  std::vector<Search> searches;
  searches.reserve(assignment.expected_files.size());
  for (const ExpectedFile& expected_file : assignment.expected_files) {
    searches.emplace_back(known, assignment, expected_file, texts);
    if (const std::vector<const Task*> tasks = tasks_of(assignment, expected_file);
        !tasks.empty() && tasks.front()->project) {
      searches.back().settle_on(locate_project(known, assignment, expected_file, texts));
    }
  }
  std::set<std::string> claimed;
  settle_searches(searches, texts, claimed);
  // A notebook is often the teacher's statement or a scratch pad, so any source file comes first.
  std::ranges::for_each(searches, &Search::admit_notebooks);
  if (std::ranges::any_of(texts,
                          [](const auto& text) { return syntax::is_notebook(text.first); })) {
    settle_searches(searches, texts, claimed);
  }
  suspect_unrelated_names(searches, texts, claimed);
  std::vector<Located> located;
  located.reserve(searches.size());
  for (const Search& search : searches) {
    located.push_back(search.finish(all, texts, claimed));
  }
  return located;
}

}  // namespace judge::grading
