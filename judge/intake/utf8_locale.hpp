#pragma once

#include <clocale>

namespace judge::intake {

// libarchive converts names to the thread's locale, and loses those that do not fit into it.
class Utf8Locale {
 public:
  Utf8Locale() {
    static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = uselocale(utf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(previous_); }

 private:
  locale_t previous_;
};

}  // namespace judge::intake
