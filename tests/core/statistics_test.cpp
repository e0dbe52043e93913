#include "core/statistics.h"

#include "support/check.h"

namespace hitcheck::test {

TEST_CASE("Percentiles run linearly between ranks, and intervals use Student's t") {
  Distribution values(100);
  for (const double value : {10, 1, 4, 4, 6}) values.add(value);
  values.settle();
  CHECK_THAT(values.percentile(0.05), near(1.6));
  CHECK_THAT(values.percentile(0.5), near(4));
  CHECK_THAT(values.percentile(0.95), near(9.2));
  CHECK_THAT(values.moments().ci95(), near(2.7764 * std::sqrt(11.0 / 5), 1e-3));
  Moments ten;
  for (int i = 0; i < 10; ++i) ten.add(i % 2);
  CHECK_THAT(ten.ci95(), near(2.26216 / 6, 1e-5));
}

TEST_CASE("A distribution past its capacity stays small and close") {
  Distribution values(1024);
  Random random(1);
  std::vector<double> all(50'001);
  for (double& value : all) values.add(value = random.uniform());
  values.settle();
  std::ranges::sort(all);
  CHECK(values.clusters().size() <= 1024);
  for (const std::size_t rank : {2500U, 25'000U, 47'500U})
    CHECK_THAT(values.percentile(static_cast<double>(rank) / 50'000), near(all[rank], 4.0 / 1024));
}

TEST_CASE("A rate has Wilson's interval") {
  // The roots of (81/263 - p)² = 1.96² p (1 - p) / 263, and 1.96² / (20 + 1.96²).
  CHECK_THAT(Rate(81, 263).low, near(0.2553, 1e-4));
  CHECK_THAT(Rate(81, 263).high, near(0.3662, 1e-4));
  CHECK_THAT(Rate(0, 20).high, near(0.1611, 1e-4));
}

}  // namespace hitcheck::test
