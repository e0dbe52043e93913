// Running a scenario for its pictures.
#pragma once

#include <string>

#include "support/check.h"
#include "support/picture.h"
#include "support/workspace.h"

namespace hitcheck::test {

struct Drawn : Workspace {
  /// Writes the scenario's report and pictures to out/s.
  void draw(const std::string& scenario) const {
    const Report report =
        hitcheck::run({.paths = {write("s.json", scenario).path}, .out = path("out")})
            .reports.at(0);
    INFO(said(report.findings));
    REQUIRE(report.status == Status::pass);
  }

  /// The picture must have this layout, and its mirror images and a blank page must not.
  void check(const std::string& picture, const PictureLayout& layout) const {
    const std::string faults = picture_faults(read("out/s/" + picture), layout);
    INFO(picture << ":\n" << faults);
    CHECK(faults.empty());
  }
};

inline constexpr PictureLayout::Edges left_panel{.right = 0.5};
inline constexpr PictureLayout::Edges right_panel{.left = 0.5};

}  // namespace hitcheck::test
