// The keys of every scenario, whatever its kind.
#pragma once

#include "load/keys/takes.h"

namespace hitcheck {

struct ExpectationKeys : ObjectKeys {
  ExpectationKeys();
  Key<std::string> at;
  Key<Setting> equals;
  Key<double> near;
  Key<double> within;
  Key<double> min;
  Key<double> max;
  Key<std::string> description;
};

struct SolveKeys : ObjectKeys {
  SolveKeys();
  Key<std::string> set;
  Key<Interval> between;
  Key<std::string> at;
  Key<double> equals;
};

struct SensitivityKeys : ObjectKeys {
  SensitivityKeys();
  Key<std::string> at;
  Key<double> change;
  Key<int> top;
};

struct ScenarioKeys : ObjectKeys {
  ScenarioKeys();
  Key<int> version;
  Key<std::string> kind;
  Key<std::string> name;
  Key<std::string> description;
  Key<int> seed;
  Key<std::vector<Located<FileRef>>> extends;
  Key<std::vector<Located<std::vector<Setting>>>> matrix;
  Key<std::vector<Setting>> expect;
  Key<Setting> solve;
  Key<Setting> sensitivity;
};

}  // namespace hitcheck
