// The poses of swings, kept from one fight to the next. Unless frames jitter, fights mostly differ
// in their rolls and not in their timing, so they ask for the same poses again.
#pragma once

#include <bit>

#include "model/swing.h"

namespace hitcheck::combat {

/// It must not outlive the swings.
class PoseCache {
 public:
  const Pose& pose(const Swing& swing, double time) {
    constexpr unsigned bits = 12;
    if (entries_.empty()) entries_.resize(std::size_t{1} << bits);
    Entry& entry =
        entries_[std::bit_cast<std::uint64_t>(time) * 0x9E3779B97F4A7C15U >> (64 - bits)];
    if (entry.swing != &swing || entry.time != time) entry = {&swing, time, swing.at(time)};
    return entry.pose;
  }

 private:
  struct Entry {
    const Swing* swing = nullptr;
    double time = 0;
    Pose pose;
  };
  std::vector<Entry> entries_;
};

}  // namespace hitcheck::combat
