#pragma once

#include <mutex>
#include <optional>

namespace hitcheck {

/// A value that is made when it is first needed. Any thread may ask for it.
template <class Value>
class Lazy {
 public:
  /// If `make` throws, the next call tries again.
  template <class Make>
  const Value& get(const Make& make) const {
    const std::scoped_lock lock(mutex_);
    if (!value_) value_.emplace(make());
    return *value_;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::optional<Value> value_;
};

}  // namespace hitcheck
