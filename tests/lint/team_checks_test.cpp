#include "lint/config/file_pattern.h"
#include "support/check.h"
#include "support/linted.h"

namespace hitcheck::test {

static Files shop_with(const std::string& config) {
  return {{"hitcheck.json", config},
          {"Data/Items.csv", "---,Id\naxe,1\nbow,2\n"},
          {"Data/Shop.csv", R"csv(---,Kind,Price,Floor,Stock,Loot,Odds
a,Tool,10,5,"((Item=axe,Low=1,High=2))",axe:1|bow:2,"((bow,1))"
b,EKind::Junk,-1,0,"((Item=Bow,Low=3,High=2),(Item=cap,Low=1,High=1))",axe:0|any:1,"((hat,1))"
c,,10.0,20,,,
)csv"}};
}

static std::string rule_faults(const std::string& rule) {
  return faults_in(shop_with(
      R"({"severity": {"negative-amount": "off"}, "rules": [{"table": "Shop", )" + rule + "}]}"));
}

TEST_CASE("A team's rules check single values") {
  CHECK(rule_faults(R"("field": "Kind", "required": true)") == "value-required c Kind\n");
  CHECK(rule_faults(R"("field": "Price", "unique": true)") == "duplicate-value c Price\n");
  CHECK(rule_faults(R"("field": "Price", "range": {"min": 0}, "id": "no-refunds")") ==
        "no-refunds b Price\n");
  CHECK(rule_faults(R"("field": "Price", "range": {"min": 0}, "allow": -1)").empty());
  CHECK(rule_faults(R"("field": "Kind", "one_of": ["junk"])") == "not-one-of a Kind\n");
  CHECK(rule_faults(R"("field": "Stock.Item", "pattern": "[a-z]+")") ==
        "pattern-mismatch b Stock[0].Item\n");
  CHECK(rule_faults(R"("field": "@name", "pattern": "[ab]")") == "pattern-mismatch c \n");
  CHECK(rule_faults(R"("field": "Stock", "size": {"min": 1, "max": 1})") ==
        "wrong-size b Stock\nwrong-size c Stock\n");
  CHECK(
      rule_faults(
          R"("field": "Floor", "range": {"max": -5}, "where": {"field": "Kind", "is": "Junk"})") ==
      "out-of-range b Floor\n");
}

TEST_CASE("A team's rules compare with a sibling, a column or the previous row") {
  CHECK(rule_faults(R"("field": "Price", "compare": {"is": ">=", "field": "Floor"})") ==
        "comparison-failed b Price\ncomparison-failed c Price\n");
  CHECK(rule_faults(R"("field": "Stock[].Low", "compare": {"is": "<=", "field": "High"})") ==
        "comparison-failed b Stock[0].Low\n");
  CHECK(rule_faults(R"("field": "Floor", "compare": {"is": ">", "previous_row": true})") ==
        "comparison-failed b Floor\n");
}

TEST_CASE("A team's references reach into arrays, map keys and id:n strings") {
  CHECK(rule_faults(R"("field": "Stock.Item", "reference": "Items")") ==
        "dangling-reference b Stock[1].Item\n");
  CHECK(rule_faults(R"("field": "Odds.@keys", "reference": "Data/Items.csv")") ==
        "dangling-reference b Odds.hat\n");
  CHECK(rule_faults(R"("field": "Loot", "split": "|:", "reference": "Items")") ==
        "dangling-reference b Loot\n");
  CHECK(rule_faults(R"("field": "Loot", "split": "|:", "reference": "Items", "allow": ["any"])")
            .empty());
  CHECK(
      rule_faults(
          R"("field": "Loot", "split": "|:", "part": 1, "reference": {"table": "Items", "field": "Id"})") ==
      "dangling-reference b Loot\n");
}

TEST_CASE("A rule that could check nothing stops the run and names the nearest") {
  for (
      const auto& [config, hint] : Files{
          {R"({"rules": [{"table": "Shops", "field": "Price", "unique": true}]})", "\"Shop\""},
          {R"({"rules": [{"table": "Shop", "field": "Stock.Itme", "unique": true}]})", "\"Item\""},
          {R"({"rules": [{"table": "Shop", "field": "Price", "uniqe": true}]})", "\"unique\""},
          {R"({"rules": [{"table": "Shop", "field": "Price", "required": false}]})",
           "checks nothing"},
          {R"({"rules": [{"table": "Shop", "field": "Price.@keys", "unique": true}]})", "no row"},
          {R"({"rules": [{"table": "Shop", "field": "Price", "pattern": "("}]})",
           "regular expression"},
          {R"({"rules": [{"table": "Shop", "field": "Price", "compare": {"is": "<", "field": "Flor"}}]})",
           "\"Floor\""},
          {R"({"rules": [{"table": "Shop", "field": "Price", "unique": true, "where": {"field": "Kind", "is": "Toll"}}]})",
           "conditions"},
          {R"({"severity": {"min-above-maxx": "off"}})", "\"min-above-max\""},
          {R"({"suppress": [{"rule": "min-above-max"}]})", "reason"}}) {
    const LintResult result = lint_files(shop_with(config));
    CHECK_FALSE(result.complete);
    CHECK_THAT(said(result.findings), has("hitcheck.json:1:") && has(hint));
  }
}

TEST_CASE(
    "Linting one file still resolves its references, and leaves other tables' suppressions alone") {
  const Workspace folder;
  for (const auto& [name, text] :
       shop_with(R"({"rules": [{"table": "Shop", "field": "Stock.Item", "reference": "Items"}],
    "suppress": [{"rule": "min-above-max", "table": "Items", "reason": "r"}]})")) {
    folder.write(name, text);
  }
  CHECK_THAT(said(lint({.paths = {folder.path("Data/Shop.csv")}}).findings),
             has("\"cap\"") && !has("unused"));
  CHECK_THAT(said(lint({.paths = {folder.path("Data/Items.csv")}}).findings),
             !has("\"cap\"") && has("unused-suppression"));
}

TEST_CASE("Globs keep a single star within one folder") {
  CHECK(matches_glob("Data/*.csv", "data/A.CSV"));
  CHECK_FALSE(matches_glob("Data/*.csv", "Data/Old/A.csv"));
  CHECK(matches_glob("Data/**/?.csv", "Data/검.csv"));
  CHECK_FALSE(matches_glob("**/Items", "Data/OldItems"));
}

TEST_CASE("A part of a rule that checks nothing gets a warning") {
  const auto idle = [](const std::string& rule) {
    Files files =
        shop_with(R"({"severity": {"negative-amount": "off"}, "rules": [{)" + rule + "}]}");
    files["Data/Blank.csv"] = "---,Kind,Price\na,,1\n";
    const LintResult result = lint_files(files);
    CHECK(result.complete);
    CHECK(count_severity(result.findings, Severity::error) == 0);
    return said(result.findings);
  };
  CHECK_THAT(idle(R"("table": "Shop", "field": "Loot", "split": "|:", "part": 2, "one_of": "x")"),
             has("idle-setting: no item of Loot has a part 2"));
  CHECK_THAT(idle(R"("table": ["Shop", "Itmes"], "field": "Floor", "range": {"min": 0})"),
             has("idle-setting") && has("Did you mean \"Items\""));
  CHECK_THAT(idle(R"("table": ["Shop", "Items"], "field": "Floor", "range": {"min": 0})"),
             has("idle-setting: no row of Data/Items.csv has"));
  CHECK_THAT(
      idle(
          R"("table": "Shop", "field": "Floor", "range": {"min": 0}, "where": {"field": "Kind", "is": ["Tool", "Jnuk"]})"),
      has("idle-setting") && has("Jnuk"));
  CHECK_THAT(idle(R"("table": "Blank", "field": "Kind", "one_of": "x")"),
             has("idle-setting: no row has a value"));
  CHECK_THAT(
      idle(R"("table": "Blank", "field": "Price", "compare": {"is": ">", "previous_row": true})"),
      has("idle-setting") && has("comparison"));
  CHECK(idle(R"("table": "*", "field": "Floor", "range": {"min": 0})").empty());
}

TEST_CASE("A value that a rule cannot reach, and a configuration that is not used, are named") {
  const auto verdicts = [](const std::string& table, const std::string& rule) {
    return verdicts_on(
        {{"T.json", table}, {"hitcheck.json", R"({"rules": [{"table": "T", )" + rule + "}]}"}});
  };
  CHECK(verdicts(R"([{"Name": "a", "Drops": [{"Count": 2}, {"Id": 1}]}])",
                 R"("field": "Drops.Count", "range": {"min": 2})") ==
        "note unknown-value T.json a Drops.Count\n");
  CHECK(verdicts(R"([{"Name": "a", "1": 5, "40": 9}, {"Name": "b", "1": 5, "39": 900}])",
                 R"("field": "40", "range": {"max": 10})") == "note unknown-value T.json b 40\n");
  CHECK(verdicts(R"([{"Name": "a", "Link": {"DataTable": "None"}}])",
                 R"("field": "Link", "required": true)") == "error value-required T.json a Link\n");
  CHECK(verdicts(R"([{"Name": "a", "Size": 1, "Label": "x"}])",
                 R"("field": "Size", "compare": {"is": "<", "field": "Label"})") ==
        "warning idle-setting hitcheck.json rules[0].field\n");
  CHECK(verdicts_on({{"Data/T.csv", "---,A\na,1\n"}, {"Data/hitcheck.json", "{}"}}) ==
        "warning idle-setting hitcheck.json\n");
}

}  // namespace hitcheck::test
