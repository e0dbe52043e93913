#include "assets/obj.h"

#include <fmt/core.h>

#include "assets/face_groups.h"
#include "core/text.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

static SceneFile obj_of(const std::string& text) {
  return read_obj(source_from_text(text, "t.obj"), 10);
}

TEST_CASE("OBJ comes into engine space, with a floor still facing up") {
  const SceneFile model =
      obj_of("v 0 2 0\r\nv 0 2 1 # c\r\nv 1 2 \\\r\n 0\r\no my floor\r\nf 1/1/1 2//1 -1");
  REQUIRE(model.meshes.size() == 1);
  const Mesh& mesh = *model.meshes[0].mesh;
  CHECK(model.meshes[0].name == "my floor");
  CHECK(mesh.vertices[1] == Vec3{0, 10, 20});
  CHECK(area_normal(mesh.triangle(mesh.faces[0])) == Vec3{0, 0, 100});
}

/// `outline` is OBJ with semicolons for line breaks. Its Nth `f` is a triangle at a height of N.
static std::vector<PlacedMesh> outlined(const std::string& outline) {
  std::string text;
  int height = 0;
  for (const std::string_view line : split(outline, ';')) {
    text += line == "f" ? fmt::format("v 0 {0} 0\nv 0 {0} 1\nv 1 {0} 0\nf -3 -2 -1\n", ++height)
                        : std::string(line) + '\n';
  }
  return read_obj(source_from_text(text, "t.obj"), 1).meshes;
}

/// Each mesh that answers to the pattern, with the heights of its faces: `Wall:13 Roof:2 `.
static std::string faces_by_name(const std::vector<PlacedMesh>& meshes,
                                 const std::string& pattern = "*") {
  std::string text;
  for (const PlacedMesh& placed : split_by_pattern(meshes, pattern)) {
    if (!answers_to(placed, pattern)) continue;
    text += placed.name + ':';
    for (const Mesh::Face& face : placed.mesh->faces) {
      CHECK(area_normal(placed.mesh->triangle(face)).z > 0);
      text += fmt::format("{:.0f}", placed.mesh->vertices[face[0]].z);
    }
    text += ' ';
  }
  return text;
}

TEST_CASE("OBJ groups name the meshes where objects tell nothing apart") {
  CHECK(faces_by_name(outlined("g a;f;g b;f;g a;f")) == "a:1 b:2 a:3 ");
  CHECK(faces_by_name(outlined("o Level;f;g a;f;g b;f;g a;f")) == "Level:1 a:24 b:3 ");
  CHECK(faces_by_name(outlined("o Box;g default;f;f")) == "Box:12 ");
  CHECK(faces_by_name(outlined("o Box;g Box_Mesh_Red;f;g Box_Mesh_Blue;f")) == "Box:12 ");
  CHECK(faces_by_name(outlined("o A;g a;f;g b;f;o B;g a;f")) == "A:12 B:3 ");
}

TEST_CASE("A pattern picks the faces of an OBJ object or of a group") {
  const auto houses = outlined("o A;g Wall;f;g Roof Red;f;o B;g Roof;f;o C;f");
  CHECK(faces_by_name(houses, "A") == "A:12 ");
  CHECK(faces_by_name(houses, "Roof") == "Roof Red:2 B:3 ");
  CHECK(faces_by_name(houses, "Roof Red") == "Roof Red:2 ");
  CHECK(faces_by_name(split_by_pattern(houses, "Roof"), "A") == "A:1 Roof Red:2 ");
  CHECK(faces_by_name(outlined("o Level;g a;f;g b;f"), "Level") == "a:1 b:2 ");
  CHECK(faces_by_name(outlined("g Trees;o A;f;o B;f;g Rocks;o C;f"), "Trees") == "A:1 B:2 ");
}

TEST_CASE("Collision names reach across the objects and groups of an OBJ file") {
  CHECK(faces_by_name(outlined("o Art;g Floor;f;g Wall;f;o Solid;g UCX_Wall_01;f")) ==
        "Art:1 Wall:2 UCX_Wall_01:3 ");
  CHECK(faces_by_name(outlined("o Wall;g a;f;g b;f;g UCX_Wall;f")) == "Wall:12 UCX_Wall:3 ");
  CHECK(faces_by_name(outlined("o Wall;g a;f;g b;f;o UCX_Wall;g UCX_Wall_Mesh;f")) ==
        "Wall:12 UCX_Wall:3 ");
}

TEST_CASE("Damage in an OBJ file is refused at its place") {
  const auto fault = [](const std::string& last) {
    return refusal([&] { obj_of("v 0 0 0\nv 1 0 0\nv 0 1 0\n" + last); });
  };
  CHECK_THAT(fault("f 1 2"), has("t.obj:4:1") && has("cut short"));
  CHECK_THAT(fault("f 1 2 4"), has("t.obj:4:7"));
  CHECK_THAT(fault("v 1 nan 0"), has("t.obj:4:5"));
  CHECK_THAT(fault("v 1,5 0 0"), has("decimal mark"));
  CHECK_THAT(fault("<html>"), has("not Wavefront OBJ"));
}

TEST_CASE(
    "OBJ statements that make no surface, and marks at the end, leave the faces as they are") {
  const auto faces = [](const std::string& rest) {
    return obj_of("v 0 0 0\nv 1 0 0\nv 0 1 0\n" + rest).meshes.at(0).mesh->faces.size();
  };
  const std::string nul(1, '\0');
  CHECK(faces("ctech cparm 1\nstech cparma 1 1\nres 4 4\nvw 0 0 1\ncdc 1 2 3 1\nf 1 2 3\n") == 1);
  CHECK(faces("f 1 2 3\n\n" + nul + "\n") == 1);
  CHECK(faces("f 1 2 3" + nul) == 1);
  CHECK(faces("fo 1 2 3\nf 1 2\\\n3\n") == 2);
  CHECK_THAT(refusal([&] { faces("f 1 2 3\n" + std::string(40, '\0')); }), has("damaged"));
  CHECK_THAT(refusal([&] { faces("f 1 2 3\ncall walls.obj\n"); }), has("calls another file"));
  CHECK_THAT(refusal([&] { faces("f 1 2 3\nbzp 1 2 3\n"); }), has("free-form surface"));
}

}  // namespace hitcheck::test
