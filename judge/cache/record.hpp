// The byte format inside cache entries. One `transfer(archive, value)` function per type serves
// both directions, so reading cannot drift from writing.
#pragma once

#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/blob.hpp"
#include "base/error.hpp"
#include "cache/store.hpp"

namespace judge::cache {

// Stands for T or const T in a transfer function.
template <typename Self, typename T>
concept MaybeConst = std::is_same_v<std::remove_const_t<Self>, T>;

class RecordWriter {
 public:
  template <typename... Fields>
  void operator()(const Fields&... fields) {
    (put(fields), ...);
  }
  const std::string& bytes() const { return bytes_; }

 private:
  void put(std::string_view text) {
    put(text.size());
    bytes_.append(text);
  }
  void put(const std::string& text) { put(std::string_view(text)); }
  void put(const Blob& blob) { put(blob.view()); }
  template <typename T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) {
      put(*value);
    }
  }
  template <typename T>
  void put(const std::vector<T>& items) {
    put(items.size());
    for (const T& item : items) {
      put(item);
    }
  }
  template <typename Key, typename T>
  void put(const std::map<Key, T>& items) {
    put(items.size());
    for (const auto& [key, item] : items) {
      (*this)(key, item);
    }
  }
  template <typename T>
  void put(const T& value) {
    if constexpr (std::has_unique_object_representations_v<T>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {
      transfer(*this, value);
    }
  }

  std::string bytes_;
};

// Reads what a RecordWriter of the same build wrote. Throws JudgeError if the bytes run out.
class RecordReader {
 public:
  explicit RecordReader(std::string_view bytes) : rest_(bytes) {}

  template <typename... Fields>
  void operator()(Fields&... fields) {
    (get(fields), ...);
  }

 private:
  std::string_view take(std::size_t size) {
    if (size > rest_.size()) {
      throw JudgeError("a cache entry is shorter than its content");
    }
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }
  template <typename T>
  T next() {
    T value{};
    get(value);
    return value;
  }

  void get(std::string& text) { text = take(next<std::size_t>()); }
  void get(Blob& blob) { blob = next<std::string>(); }
  template <typename T>
  void get(std::optional<T>& value) {
    value = next<bool>() ? std::optional(next<T>()) : std::nullopt;
  }
  template <typename T>
  void get(std::vector<T>& items) {
    for (auto left = next<std::size_t>(); left > 0; --left) {
      items.push_back(next<T>());
    }
  }
  template <typename Key, typename T>
  void get(std::map<Key, T>& items) {
    for (auto left = next<std::size_t>(); left > 0; --left) {
      get(items[next<Key>()]);
    }
  }
  template <typename T>
  void get(T& value) {
    if constexpr (std::has_unique_object_representations_v<T>) {
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    } else {
      transfer(*this, value);
    }
  }

  std::string_view rest_;
};

template <typename T>
void save(Store& store, const Digest& key, const T& value) {
  RecordWriter writer;
  writer(value);
  store.put(key, writer.bytes());
}

template <typename T>
std::optional<T> load(const Store& store, const Digest& key) {
  const std::optional<std::string> bytes = store.get(key);
  if (!bytes) {
    return std::nullopt;
  }
  T value;
  RecordReader reader(*bytes);
  reader(value);
  return value;
}

}  // namespace judge::cache
