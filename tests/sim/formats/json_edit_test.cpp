// Edits to JSON, and to the formats that are built on it.
#include <gtest/gtest.h>

#include "sim/formats/diagnostic_json.h"
#include "tests/sim/formats/documents.h"

namespace scandeck {
namespace {

TEST(JsonEdit, KeepsSpellingAndIndentsNewMembersLikeTheOld) {
  JsonValue root = parse_json_value(
      "\xEF\xBB\xBF{\r\n  \"gone\" : 0,\r\n  \"a\" : 1.50,\r\n  \"b\" : [ 1e2, \"\\u0041\" "
      "]\r\n}\r\n");
  EXPECT_FALSE(root.set("a", 1.5));
  EXPECT_FALSE(root.set("absent", 0, 0));
  root.erase("gone");
  root["b"].resize(3);
  root["b"].at(2).set("é\"", true);
  EXPECT_TRUE(root.set("c", 2.0));
  EXPECT_EQ(
      write_json(root),
      "\xEF\xBB\xBF{\r\n  \"a\" : 1.50,\r\n  \"b\" : [ 1e2, \"\\u0041\", {\"é\\\"\":true} ],\r\n"
      "  \"c\" : 2\r\n}\r\n");
}

TEST(Json, GivesTheSameLineAndMessageForEitherLineEnd) {
  const auto refusal = [](const std::string& end, const std::string& last) {
    try {
      read_json("{" + end + end + "\"a\":" + last + end + end + "}");
    } catch (const LoadRefusal& refused) {
      return std::to_string(refused.line) + ": " + refused.message;
    }
    return std::string();
  };
  for (const char* last : {"\"open", "tru", "1,", "-", "[1"}) {
    EXPECT_NE(refusal("\n", last), "");
    EXPECT_EQ(refusal("\r\n", last), refusal("\n", last));
  }
}

TEST(DiagnosticJson, HasANullLineAndAStackOnlyWhereThereIsOne) {
  EXPECT_EQ(
      diagnostics_json({{"a.png", 0, "\xFF"}, {"m.lua", 2, "x", {{"m.lua", 2, "f"}}}}),
      "[{\"file\":\"a.png\",\"line\":null,\"message\":\"\xEF\xBF\xBD\"},"
      R"({"file":"m.lua","line":2,"message":"x","stack":[{"file":"m.lua","function":"f","line":2}]}])");
}

TEST(GameInfoEdit, KeepsOrderAndUnknownKeys) {
  GameInfo info =
      game_info_from("{\n\t\"by\": \"me\",\n\t\"thumbnail_frame\": 3,\n\t\"title\": \"A\"\n}");
  info.title = "B";
  info.thumbnail_frame.reset();
  info.publish_patterns = {"*.txt"};
  EXPECT_EQ(write_game_info(info),
            "{\n\t\"by\": \"me\",\n\t\"title\": \"B\",\n\t\"publish\": [\"*.txt\"]\n}");
  EXPECT_EQ(write_game_info({.title = "T", .controls = "C"}),
            "{\n  \"title\": \"T\",\n  \"controls\": \"C\"\n}\n");
}

TEST(AsepriteEdit, KeepsUnknownKeysWithTheirFramesAndTags) {
  const std::string first = R"({"frame":{"x":0,"y":0,"w":8,"h":8},"note":1})";
  const std::string second = R"({"frame":{"x":8,"y":0,"w":8,"h":8},"duration":50})";
  const std::string text = R"({"frames":{"a 0":)" + first + R"(, "a 1":)" + second + R"(},
"meta":{"app":"x","image":"art/a.png","frameTags":[{"name":"t","from":0,"to":1,"color":"#000"}]}})";
  AsepriteExport sheet = aseprite_from(text);
  sheet.frames[0].frame.duration_ms = 70;
  sheet.tags[0].direction = AsepriteTag::Direction::kPingPong;
  EXPECT_EQ(write_aseprite_export(sheet),
            with_change(with_change(text, R"("note":1)", R"("note":1,"duration":70)"), R"("#000")",
                        R"("#000","direction":"pingpong")"));

  sheet = aseprite_from(text);
  std::swap(sheet.frames[0].frame, sheet.frames[1].frame);
  std::swap(sheet.frames[0].source, sheet.frames[1].source);
  EXPECT_EQ(write_aseprite_export(sheet),
            with_change(text, first + R"(, "a 1":)" + second, second + R"(, "a 1":)" + first));
}

const std::string kTiledMap = R"({ "editorsettings":{"export":{"target":"."}},
 "height":2, "width":2, "tilewidth":8, "tileheight":8, "nextobjectid":3,
 "tilesets":[{"firstgid":1, "source":"t.tsx"}],
 "layers":[
  {"data":[1, 2,
           3, 0], "height":2, "name":"ground", "parallaxx":0.50, "type":"tilelayer", "width":2},
  {"type":"group", "locked":true, "layers":[{"type":"objectgroup", "objects":[
    {"id":1, "class":"door", "x":1.50, "y":2, "visible":false, "properties":[
      {"name":"tint", "type":"color", "value":"#ff000000"},
      {"name":"stats", "propertytype":"S", "type":"class", "value":{"hp":3, "speed":1.0}}]},
    {"id":2, "x":0, "y":0, "point":true, "mine":[]}]}]}]
}
)";

std::vector<TiledObject>& objects_of(TiledMap& map) {
  auto& layers = std::get<TiledLayer::Group>(map.layers[1].content).layers;
  return std::get<TiledLayer::Objects>(layers[0].content).objects;
}

TEST(TiledEdit, ChangesOneCellInPlace) {
  TiledMap map = tiled_from(kTiledMap);
  std::get<TiledLayer::Tiles>(map.layers[0].content).gids[2] = 0x8000'0001;
  EXPECT_EQ(write_map(map), with_change(kTiledMap, "3, 0]", "2147483649, 0]"));
}

TEST(TiledEdit, KeepsAPropertysTypeAndItsClass) {
  TiledMap map = tiled_from(kTiledMap);
  TiledObject& door = objects_of(map)[0];
  door.class_name = "gate";
  door.properties = {{"tint", "#ff0000ff"}, {"stats.speed", 2.0}, {"open", true}};
  std::string wanted = with_change(kTiledMap, "door", "gate");
  wanted = with_change(wanted, "#ff000000", "#ff0000ff");
  wanted = with_change(wanted, R"({"hp":3, "speed":1.0}})", R"({"speed":2.0}},
      {"name":"open","type":"bool","value":true})");
  EXPECT_EQ(write_map(map), wanted);
}

TEST(TiledEdit, MovesUnknownKeysWithTheirObjectAndRaisesTheNextId) {
  TiledMap map = tiled_from(kTiledMap);
  std::vector<TiledObject>& objects = objects_of(map);
  objects = {objects[1], {.id = 7, .position = {4, 5}}};
  objects[0].shape = TiledObject::Shape::kEllipse;
  const std::string written = write_map(map);
  const std::size_t start = kTiledMap.find(R"({"id":1)");
  EXPECT_EQ(written,
            with_change(kTiledMap.substr(0, start), R"("nextobjectid":3)", R"("nextobjectid":8)") +
                R"({"id":2, "x":0, "y":0, "mine":[], "ellipse":true},
    {"id":7,"name":"","type":"","x":4,"y":5,"width":0,"height":0,"rotation":0,"visible":true}]}]}]
}
)");
}

TEST(TiledEdit, KeepsCompressedTextUntilACellChanges) {
  const std::string stream = "eJxjZGBgYAJiAAAYAAQ=";
  const std::string text = R"({"width":2,"height":1,"tilewidth":8,"tileheight":8,"layers":[
{"type":"tilelayer","width":2,"height":1,"encoding":"base64","compression":"zlib","data":")" +
                           stream + "\"}]}";
  TiledMap map = tiled_from(text);
  map.layers[0].name = "new";
  EXPECT_EQ(write_map(map), with_change(text, stream + '"', stream + R"(","name":"new")"));
  auto& tiles = std::get<TiledLayer::Tiles>(map.layers[0].content);
  tiles.gids[0] = 5;
  EXPECT_EQ(tiled_from(write_map(map)), map);
  tiles.encoding = TiledLayer::Encoding::kBase64;
  EXPECT_NE(write_map(map).find(R"("compression":"","data":"BQAAAAIAAAA=")"), std::string::npos);
}

}  // namespace
}  // namespace scandeck
