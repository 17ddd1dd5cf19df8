// Runs one C++ mutant on many inputs. Prints each result as JSON and then a zero byte.
#pragma once

#include <sys/time.h>

#include <fstream>
#include <iomanip>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace driver {

// Everything arrives as numbers: a character as its code, a string or list after its length.
template <typename T>
void read(std::istream& in, T& value) {
  long long number = 0;
  if constexpr (requires { value.first; }) {
    read(in, value.first);
    read(in, value.second);
  } else if constexpr (std::is_arithmetic_v<T>) {
    in >> number;
    value = static_cast<T>(number);
  } else {
    in >> number;
    value.resize(number);
    for (auto& item : value) {
      read(in, item);
    }
  }
}

template <typename T>
void write(const T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    std::cout << std::setprecision(17) << value;
  } else if constexpr (std::is_same_v<T, std::string>) {
    std::cout << std::quoted(value);
  } else if constexpr (requires { value.has_value(); }) {
    value ? write(*value) : void(std::cout << "null");
  } else if constexpr (requires { value.first; }) {
    write(std::vector{value.first, value.second});
  } else {
    std::cout << '[';
    for (const auto& item : value) {
      std::cout << (&item == value.data() ? "" : ",");
      write(item);
    }
    std::cout << ']';
  }
}

template <typename Result, typename... Parameters>
void call(std::istream& in, Result (*function)(Parameters...)) {
  std::tuple<std::decay_t<Parameters>...> arguments;
  std::apply([&](auto&... argument) { (read(in, argument), ...); }, arguments);
  if constexpr (std::is_void_v<Result>) {
    std::apply(function, arguments);
  } else {
    write(std::apply(function, arguments));
  }
}

// The main function of a program that takes one argument.
inline void call(std::istream& in, void (*program)(int, char**)) {
  std::string argument;
  read(in, argument);
  std::string name = "mutant";
  std::vector<char*> argv{name.data(), argument.data(), nullptr};
  program(2, argv.data());
}

template <typename Function>
void run(Function function) {
  std::ios::sync_with_stdio(false);
  std::istream in(std::cin.rdbuf());
  std::vector<std::pair<std::string, std::string>> files;
  std::string input;
  while (in >> std::ws && !in.eof()) {
    const itimerval limit{.it_interval = {}, .it_value = {.tv_sec = 0, .tv_usec = 500'000}};
    setitimer(ITIMER_PROF, &limit, nullptr);
    read(in, files);
    for (const auto& [name, text] : files) {
      std::ofstream(name) << text;
    }
    read(in, input);
    std::stringbuf buffer(input);
    std::cin.rdbuf(&buffer);
    call(in, function);
    std::cout << '\0' << std::flush;
  }
}

}  // namespace driver
