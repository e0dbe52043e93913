// A value of a game's data, as a formula reads it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/float_curve.h"
#include "model/formula/knob.h"

namespace hitcheck {

struct Datum {
  /// An empty cell is `blank`: the number 0 and the text None, as Unreal imports it.
  enum class Kind : std::uint8_t { missing, number, text, blank, collection };

  static Datum of(double value) { return {.kind = Kind::number, .number = value}; }
  static Datum of(std::string value) { return {.kind = Kind::text, .text = std::move(value)}; }
  /// `why` ends the sentence of the error that reading it gives.
  static Datum missing(std::string why) { return {.text = std::move(why)}; }
  /// Each item needs its `key`.
  static Datum collection(std::vector<Datum> items);

  explicit operator bool() const { return kind != Kind::missing; }
  /// By its key in any case; null if there is none.
  [[nodiscard]] const Datum* item(std::string_view wanted) const;
  /// Its number, times its curve if it has one. This marks what goes into it as read.
  [[nodiscard]] double at_level(double level) const;
  void mark_as_read() const {
    if (was_read && !was_read->load(std::memory_order_relaxed)) *was_read = true;
  }

  Kind kind = Kind::missing;
  double number = 0;
  std::shared_ptr<const FloatCurve> curve;  ///< A factor on the number, as in FScalableFloat.
  std::string text;
  std::vector<Datum> items;  ///< In order of key. For a curve, the values of its keys.
  std::string key;           ///< In its collection: an index, a map's key or a row's name.
  std::string origin;        ///< Of a text from a table, in words.
  ReadMark was_read;
};

}  // namespace hitcheck
