#include "base/digest.hpp"

#include <nettle/sha2.h>

namespace judge {

std::string Digest::hex() const {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const std::uint8_t byte : bytes) {
    text += digits[byte >> 4];
    text += digits[byte & 15];
  }
  return text;
}

struct Hasher::State {
  sha256_ctx context{};

  void update(const void* data, std::size_t size) {
    if (size > 0) {
      sha256_update(&context, size, static_cast<const std::uint8_t*>(data));
    }
  }
};

Hasher::Hasher(std::string_view label) : state_(std::make_unique<State>()) {
  sha256_init(&state_->context);
  add(label);
}

Hasher::~Hasher() = default;

Hasher& Hasher::add(std::string_view field) {
  add(static_cast<std::int64_t>(field.size()));
  state_->update(field.data(), field.size());
  return *this;
}

Hasher& Hasher::add(std::int64_t field) {
  state_->update(&field, sizeof field);
  return *this;
}

Hasher& Hasher::add(const Digest& field) {
  state_->update(field.bytes.data(), field.bytes.size());
  return *this;
}

Digest Hasher::finish() {
  Digest digest;
  sha256_digest(&state_->context, digest.bytes.size(), digest.bytes.data());
  return digest;
}

}  // namespace judge
