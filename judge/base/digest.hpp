#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace judge {

// A SHA-256 value. Students control what is hashed, so a weaker hash will not do.
struct Digest {
  std::array<std::uint8_t, 32> bytes{};

  std::string hex() const;
  auto operator<=>(const Digest&) const = default;
};

// Hashes a sequence of fields. Each is framed by its length, so ("ab", "c") differs from
// ("a", "bc"). The label keeps keys for different purposes and format versions apart.
class Hasher {
 public:
  explicit Hasher(std::string_view label);
  ~Hasher();

  Hasher& add(std::string_view field);
  Hasher& add(std::int64_t field);
  Hasher& add(const Digest& field);
  Digest finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge
