#include "support/check.h"
#include "support/linted.h"

namespace hitcheck::test {

static const char* const import_header =
    R"cpp(
  UENUM() enum class EKind : uint8 { Melee, FireBall UMETA(DisplayName = "Great Ball") };
  USTRUCT() struct FDrop {
    UPROPERTY() float Chance;
    UPROPERTY() int32 Count;
    UPROPERTY() FString Note;
    UPROPERTY() EKind Kind;
  };
  USTRUCT() struct FRow : public FTableRowBase {
    UPROPERTY(meta = (DisplayName = "Hit Points")) int32 HPMax = 10;
    UPROPERTY() float Stamina = 100.f;
    UPROPERTY() bool bBoss;
    UPROPERTY() EKind Kind;
    UPROPERTY() FDrop Drop;
    UPROPERTY() uint64 Seed;
    UPROPERTY() TOptional<int32> Bonus;
    UPROPERTY() FString Title = TEXT("Nobody");
    UPROPERTY() FGameplayTagContainer Tags;
  };)cpp";

static LintResult lint_import(const std::string& name, const std::string& text) {
  return lint_files(project_with(
      import_header,
      {{"Content/" + name, text},
       {"hitcheck.json",
        R"({"tables": [{"table": "T", "struct": "FRow"}], "severity": {"missing-field": "off"}})"}}));
}

/// What lint says of one cell, which is written as in the file.
static std::string said_of_cell(const std::string& column, const std::string& cell) {
  return said(lint_import("T.csv", "---," + column + "\na," + cell + "\n").findings);
}

TEST_CASE("An integer cell gets a finding wherever the importer's scan gives another number") {
  CHECK_THAT(said_of_cell("HPMax", "1E+06"),
             has("wrong-type") && has("stores 1 |") && has("Write 1000000."));
  CHECK_THAT(said_of_cell("HPMax", "10%"), has("Unreal stores 10 "));
  CHECK_THAT(said_of_cell("HPMax", "1.5"), has("Unreal stores 1 "));
  CHECK_THAT(said_of_cell("HPMax", " 5"), has("leading blank"));
  // The default is 10, so the failed scan changes nothing.
  for (const char* harmless : {" 10", "3.0", "+7", "0x10", "5 ", ""})
    CHECK(said_of_cell("HPMax", harmless).empty());
  CHECK(said_of_cell("Seed", "18446744073709551615").empty());
  for (const char* wrong : {"abc", "-1", "99999999999999999999999"})
    CHECK_THAT(said_of_cell("Seed", wrong), has("wrong-type"));
}

TEST_CASE(
    "In brackets the importer takes only plain numbers, quoted strings and entries' own names") {
  for (const char* cell : {"(Chance=1e-05)", "(Count=2.0)", R"x("(Count=""2"")")x", "(Note=rare)"})
    CHECK_THAT(said_of_cell("Drop", cell),
               has("wrong-type") && has("the rest of the cell is not read"));
  CHECK_THAT(said_of_cell("Drop", R"x("(Kind=""Great Ball"")")x"),
             has("unknown-enum-entry") && has("Write FireBall."));
  CHECK(said_of_cell("Drop", R"x("(Chance=0.00001f, Count=2,Note=""rare"",Kind=FireBall)")x")
            .empty());
  CHECK(said_of_cell("Stamina", "1e-05").empty());
  CHECK_THAT(said_of_cell("Stamina", "1e50"), has("fits a float"));
  CHECK(said_of_cell("Kind", "Great Ball").empty());
  CHECK_THAT(said(lint_import("T.json", R"j([{"Name": "a", "Drop": "(Chance=1e-05)"}])j").findings),
             has("wrong-type"));
  CHECK(said(lint_import("T.json", R"j([{"Name": "a", "Drop": {"Chance": 1e-05, "Count": 2.0}}])j")
                 .findings)
            .empty());
}

TEST_CASE("A blank cell is reported where it does not give the default") {
  CHECK_THAT(said_of_cell("HPMax,Stamina", "1,"),
             has("blank-cell") && has("as 0, and not as its default of 100.f"));
  CHECK_THAT(said_of_cell("HPMax,Title", "1,"), has("blank-cell") && has("Nobody"));
  CHECK_THAT(said(lint_import("T.json", R"([{"Name": "a", "Stamina": null}])").findings),
             has("blank-cell") && has("null"));
  CHECK(said_of_cell("Stamina,HPMax,bBoss,Kind", "1,,,").empty());
}

TEST_CASE("A leading blank loses a bool or an entry, unless the default is the same") {
  CHECK_THAT(said_of_cell("bBoss", " true"), has("leading blank"));
  CHECK_THAT(said_of_cell("Kind", " FireBall"), has("leading blank"));
  CHECK(said_of_cell("bBoss,Kind", " false, Melee").empty());
}

TEST_CASE("Only a field's own name imports, and only CSV forgives spaces in it") {
  CHECK_THAT(said_of_cell("Hit Points", "5"), has("misspelt-field") && has("HPMax"));
  CHECK(said_of_cell("HP Max", "5").empty());
  CHECK_THAT(said_of_cell("Tags", "(GameplayTags=((TagNam=A)))"),
             has("misspelt-field") && has("TagName"));
  CHECK_THAT(said(lint_import("T.json", R"([{"Name": "a", "HP Max": 5}])").findings),
             has("misspelt-field") && has("HPMax"));
}

TEST_CASE("CSV fills no optional, and a tag container only in its own form") {
  CHECK_THAT(said_of_cell("Bonus", "5"), has("TOptional"));
  CHECK(said(lint_import("T.json", R"([{"Name": "a", "Bonus": 5}])").findings).empty());
  CHECK_THAT(said(lint_import("T.json", R"([{"Name": "a", "Bonus": "x"}])").findings),
             has("wrong-type"));
  CHECK_THAT(said_of_cell("Tags", "A.B"), has("(GameplayTags=("));
  CHECK(said_of_cell("Tags", "(GameplayTags=)").empty());
}

TEST_CASE("A curve's text is checked for what the importer makes of it") {
  CHECK(verdicts_on({{"CT.csv", "---,1,2,3\nFire,10,2O,\nfire,1,2,3\nIce,1,2\n"}}) ==
        "error wrong-type CT.csv Fire 2\nwarning blank-cell CT.csv Fire 3\nerror duplicate-row "
        "CT.csv fire\nerror dropped-row CT.csv Ice\n");
  CHECK(verdicts_on({{"CT.csv", "---,1,2,3o\nFire,1,2,3\n"}}) == "error wrong-type CT.csv 3o\n");
}

TEST_CASE("A struct that is only guessed gives no error") {
  const std::string header =
      "USTRUCT() struct FShop : FTableRowBase { UPROPERTY() int32 Level; UPROPERTY() FName Title; "
      "UPROPERTY() int32 Price; };";
  CHECK_THAT(verdicts_on(project_with(
                 header, {{"Content/DT_Quests.csv", "---,Level,Title,Giver\na,Sewers,x,y\n"}})),
             has("warning wrong-type") && !has("error"));
  CHECK(verdicts_on(project_with(
            header, {{"Content/DT_Shop.csv", "---,Level,Title,Price\na,Sewers,x,1\n"}})) ==
        "error wrong-type DT_Shop.csv a Level\n");
}

TEST_CASE("inspect shows the number that Unreal stores, and warns of it") {
  const Workspace folder;
  folder.write("Row.h", import_header);
  folder.write("T.csv", "---,HPMax,Stamina,bBoss,Kind\na,1E+06,2,true,Melee\n");
  const Process process = folder.hitcheck("inspect T.csv --headers .");
  CHECK(process.status == 0);
  CHECK_THAT(process.out, has("HPMax: 1\n"));
  CHECK_THAT(process.err, has("warning") && has("1E+06"));
}

}  // namespace hitcheck::test
