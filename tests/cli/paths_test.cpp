// Paths and text as people have them, above all on Windows.
#include <algorithm>
#include <cstdlib>

#include "core/text.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

constexpr const char* korean_game = "내 게임 (2)";

/// A project whose scenario names its level with backslashes, and whose table is in cp949.
struct KoreanProject : Workspace {
  KoreanProject() {
    const std::string top = std::string(korean_game) + "/";
    write(top + "hitcheck.json", "\xEF\xBB\xBF{\r\n  \"encoding\": \"cp949\"\r\n}\r\n");
    write(top + "Content/무기 표.csv", "---,MinDamage,MaxDamage\r\n\xB0\xCB,9,2\r\n");
    write(top + "Levels/성 안.obj", "v 0 0 0\r\nv 0 0 900\r\nv 900 0 0\r\nf 1 2 3\r\n");
    write(top + "Tests/경비 병.json",
          R"({"version": 2, "kind": "sight", "level": {"file": "..\\Levels\\성 안.obj", "unit": 1},
      "observers": [{"name": "문지기", "location": [100, 100, 150], "far_angle": 90, "far_distance": 500}]})");
    reference = hitcheck("check --out plain", {korean_game});
  }

  /// The project and the output folder, as they are typed.
  void check_same(const std::string& project, const std::string& out,
                  const std::string& written) const {
    const Process process = hitcheck("check", {project, "--out", out});
    INFO(project << " " << out << "\n" << process.err);
    REQUIRE(process.status == 1);
    CHECK(differences("plain", written).empty());
  }

  Process reference;
};

}  // namespace

TEST_CASE("Spaces, Korean letters, backslashes, CRLF and a code page give the right result") {
  const KoreanProject folder;
  CHECK(folder.reference.status == 1);
  CHECK_THAT(folder.reference.out, has("Content/무기 표.csv:2:3: error") && has("row \"검\"") &&
                                       has("1 table and 1 scenario"));
  CHECK(folder.reference.out.find('\r') == std::string::npos);
  CHECK(is_file(folder.path("plain/Tests.경비 병/report.json")));
  folder.check_same(to_utf8(folder.path(korean_game)) + "/", "결과 1/안", "결과 1/안");
}

#ifdef _WIN32

TEST_CASE("A drive letter, backslashes, another letter case and a stray quote change no byte") {
  const KoreanProject folder;
  std::string whole = to_utf8(folder.path(korean_game));
  std::ranges::replace(whole, '/', '\\');
  REQUIRE(whole[1] == ':');
  folder.check_same(whole, ".\\a\\b", "a/b");
  folder.check_same(lower(whole) + "\"", "c", "c");
  folder.check_same(R"(\\?\)" + whole, "d", "d");
  folder.check_same(whole.substr(2), "e", "e");
  CHECK_THAT(folder
                 .hitcheck("lint", {whole + "\\CONTENT\\무기 표.CSV", lower(whole) + "\\content",
                                    "--root", lower(whole)})
                 .out,
             has("Content/무기 표.csv:2:3") && has("1 row in 1 table"));
}

TEST_CASE("A project and its output may lie on a network share") {
  const char* share =
      std::getenv("HITCHECK_TEST_SHARE");  // As \\server\share, of the temporary folder.
  REQUIRE(share != nullptr);
  const KoreanProject folder;
  const std::string top = share + ("\\" + to_utf8(folder.path().parent_path().filename()));
  folder.check_same(top + "\\" + korean_game, top + "\\f\\g", "f/g");
  const Process accepted = folder.hitcheck(
      "check --update-baseline", {top + "\\" + korean_game, "--baseline", top + "\\b.json"});
  CHECK(accepted.status == 0);
  CHECK(folder
            .hitcheck("lint --update-baseline",
                      {top + "\\" + korean_game, "--baseline", top + "\\b.json"})
            .status == 0);
  CHECK(folder.hitcheck("coverage", {top + "\\" + korean_game + "\\Levels\\성 안.obj"}).status ==
        0);
  CHECK(folder.hitcheck("init --example", {top + "\\demo"}).status == 0);
  CHECK(is_file(folder.path("demo/data/Skills.json")));
}

#endif

}  // namespace hitcheck::test
