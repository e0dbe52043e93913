#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <vector>

#include <fmt/core.h>
#include <sys/resource.h>

#include "core/files.h"
#include "core/json.h"

namespace hitcheck::bench {

inline double seconds_of(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double median_of(std::vector<double> samples) {
  std::ranges::sort(samples);
  return samples[samples.size() / 2];
}

/// As a user starts it, with its output thrown away.
inline void run_command(const std::string& command) {
  // NOLINTNEXTLINE(bugprone-command-processor)
  if (std::system((command + " >/dev/null").c_str()) != 0)
    throw std::runtime_error("this failed: " + command);
}

/// The program with these arguments, in the folder.
inline std::function<void()> command_in(const fs::path& folder, const fs::path& program,
                                        const std::string& arguments) {
  return [=] {
    run_command(fmt::format("cd '{}' && '{}' {}", to_utf8(folder), to_utf8(program), arguments));
  };
}

/// The median seconds of each piece of work. They take turns, so a busy spell slows all alike.
inline std::vector<double> medians(std::size_t rounds,
                                   const std::vector<std::function<void()>>& works) {
  std::vector<std::vector<double>> times(works.size());
  for (std::size_t i = 0; i < rounds * works.size(); ++i)
    times[i % works.size()].push_back(seconds_of(works[i % works.size()]));
  std::vector<double> middles(times.size());
  std::ranges::transform(times, middles.begin(), median_of);
  return middles;
}

/// The most that this process, or any of its children, has held so far.
inline double peak_megabytes(int whose = RUSAGE_SELF) {
  rusage usage{};
  getrusage(whose, &usage);
  return std::round(static_cast<double>(usage.ru_maxrss) / 1024);
}

inline double brief(double number) {
  return std::round(number * 1000) / 1000;
}

/// Prints the result as one line. The exit status says whether the two sides agreed.
inline int run_benchmark(int argc, char** argv,
                         const std::function<Json(const fs::path&, const fs::path&)>& benchmark) {
  try {
    if (argc != 3) throw std::runtime_error("give the shared folder and the program");
    const Json result = benchmark(normal_path(argv[1]), normal_path(argv[2]));
    std::cout << one_line(result) << "\n";
    return result.value("disagreements", 0) == 0 ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
    return 2;
  }
}

}  // namespace hitcheck::bench
