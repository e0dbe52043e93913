#!/usr/bin/env python3
"""Writes the example game's level (keep.gltf) and animation (warden.gltf) beside this file.

Sizes here are in engine space and centimetres; the files are Y-up and in metres.
"""
import base64
import json
import math
import pathlib
import struct
from collections.abc import Sequence
from typing import Any

Json = dict[str, Any]
Vector = tuple[float, float, float]


class Gltf:
    def __init__(self) -> None:
        self.data = b""
        self.json: Json = {"asset": {"version": "2.0"}, "accessors": [], "bufferViews": []}

    def accessor(self, rows: Sequence[Sequence[float]], code: str = "f") -> int:
        width = len(rows[0])
        packed = b"".join(struct.pack(f"<{width}{code}", *row) for row in rows)
        stored = list(struct.iter_unpack(f"<{width}{code}", packed))
        self.json["bufferViews"].append(
            {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)})
        self.data += packed
        self.json["accessors"].append({
            "bufferView": len(self.json["accessors"]),
            "componentType": {"f": 5126, "I": 5125}[code],
            "type": {1: "SCALAR", 3: "VEC3", 4: "VEC4"}[width],
            "count": len(rows),
            "min": [min(column) for column in zip(*stored)],
            "max": [max(column) for column in zip(*stored)]})
        return len(self.json["accessors"]) - 1

    def write(self, name: str, **parts: object) -> None:
        uri = "data:application/octet-stream;base64," + base64.b64encode(self.data).decode()
        buffers = [{"byteLength": len(self.data), "uri": uri}]
        whole: Json = {**parts, **self.json, "buffers": buffers}

        def member(key: str, value: object) -> str:
            if not isinstance(value, list):
                return f'"{key}": {json.dumps(value)}'
            return f'"{key}": [\n  ' + ",\n  ".join(map(json.dumps, value)) + "\n]"

        text = "{\n" + ",\n".join(member(*item) for item in whole.items()) + "\n}\n"
        (pathlib.Path(__file__).parent / name).write_text(text)


def metres(x: float, y: float, z: float) -> list[float]:
    return [x / 100, z / 100, y / 100]


def yaw(degrees: float) -> list[float]:
    half = math.radians(degrees) / 2
    return [0, round(-math.sin(half), 7), 0, round(math.cos(half), 7)]


def prism(file: Gltf, corners: Sequence[tuple[float, float]]) -> Json:
    """From -1 to 1 in height, over corners that run from X toward Y."""
    n = len(corners)
    points = [(x, height, y) for height in (-1, 1) for x, y in corners]
    faces = [face for i in range(1, n - 1) for face in ((0, i, i + 1), (n, n + i + 1, n + i))]
    for i in range(n):
        j = (i + 1) % n
        faces += [(i, n + i, n + j), (i, n + j, j)]
    return {"primitives": [{
        "attributes": {"POSITION": file.accessor(points)},
        "indices": file.accessor([(corner,) for face in faces for corner in face], "I")}]}


def write_level() -> None:
    """A pillared hall, with an armoury and a chapel to its east."""
    file = Gltf()
    octagon = [(math.cos(math.pi * (i + 0.5) / 4), math.sin(math.pi * (i + 0.5) / 4))
               for i in range(8)]
    meshes = [prism(file, [(-1, -1), (1, -1), (1, 1), (-1, 1)]), prism(file, octagon)]
    nodes: list[Json] = []

    def place(name: str, centre: Vector, half_size: Vector, mesh: int = 0,
              turn: float = 0) -> None:
        nodes.append({"name": name, "mesh": mesh, "translation": metres(*centre),
                      "scale": metres(*half_size), **({"rotation": yaw(turn)} if turn else {})})

    def wall(name: str, x0: float, y0: float, x1: float, y1: float) -> None:
        place(name, ((x0 + x1) / 2, (y0 + y1) / 2, 175), ((x1 - x0) / 2, (y1 - y0) / 2, 175))

    place("floor", (1300, 800, -10), (1340, 840, 10))
    wall("north_wall", -40, -40, 2640, 0)
    wall("south_wall", -40, 1600, 2640, 1640)
    wall("west_wall", -40, 0, 0, 1600)
    wall("east_wall", 2600, 0, 2640, 1600)
    wall("armoury_door_north", 1700, 0, 1740, 300)
    wall("hall_partition", 1700, 500, 1740, 1080)
    wall("chapel_door_south", 1700, 1280, 1740, 1600)
    wall("armoury_partition", 1740, 760, 2600, 800)
    for number, (x, y) in enumerate([(x, y) for x in (550, 1150) for y in (430, 1170)], 1):
        place(f"pillar_{number}", (x, y, 175), (55, 55, 175), mesh=1)
    place("banner_pole", (620, 822, 150), (9, 9, 150), mesh=1)
    place("feast_table", (1050, 700, 45), (190, 60, 45))
    place("barricade", (1480, 1330, 55), (25, 130, 55), turn=25)
    place("crate_stack", (2230, 300, 100), (70, 70, 100), turn=20)
    place("altar", (2420, 1200, 50), (50, 110, 50))
    file.write("keep.gltf", scene=0, scenes=[{"nodes": list(range(len(nodes)))}], nodes=nodes,
               meshes=meshes)


def write_swing() -> None:
    """A right-handed slash. The blade lies along the hand's X axis. Like most exported
    characters the warden faces +Y, and Unreal's usual mesh yaw of -90 turns that to +X."""
    file = Gltf()
    nodes = [{"name": "root", "children": [1]},
             {"name": "spine", "translation": metres(0, 0, 110), "children": [2]},
             {"name": "upper_arm_r", "translation": metres(-20, 0, 25), "children": [3]},
             {"name": "hand_r", "translation": metres(52, 0, -12)}]
    times = [0, 0.2, 0.25, 0.3, 0.35, 0.4, 0.7]
    turns = {1: [0, 30, 22, 0, -24, -34, 0],
             2: [120, 150, 132, 92, 56, 42, 120],
             3: [0, 35, 24, 0, -22, -32, 0]}
    clock = file.accessor([(time,) for time in times])
    slash = {"name": "Slash",
             "samplers": [{"input": clock, "output": file.accessor([yaw(turn) for turn in keys])}
                          for keys in turns.values()],
             "channels": [{"sampler": sampler, "target": {"node": node, "path": "rotation"}}
                          for sampler, node in enumerate(turns)]}
    file.write("warden.gltf", scene=0, scenes=[{"nodes": [0]}], nodes=nodes, animations=[slash])


write_level()
write_swing()
