// The versions of single families of formats at which a layout changes.
#pragma once

#include "unreal/package/guid.h"

namespace hitcheck {

struct CustomChange {
  Guid family;
  int version = 0;
};

namespace custom {

inline constexpr Guid framework{{0xCFFC743F, 0x43B04480, 0x939114DF, 0x171D2073}};
inline constexpr Guid anim_phys{{0x29E575DD, 0xE0A34627, 0x9D10D276, 0x232CDCEA}};
inline constexpr Guid fortnite_main{{0x601D1886, 0xAC644F84, 0xAA16D3DE, 0x0DEAC7D6}};
inline constexpr Guid editor{{0xE4B068ED, 0xF49442E9, 0xA231DA0B, 0x2E46BB41}};
inline constexpr Guid core{{0x375EC13C, 0x06E448FB, 0xB50084F0, 0x262A717E}};
inline constexpr Guid rendering{{0x12F88B9F, 0x88754AFC, 0xA67CD90C, 0x383ABD29}};
inline constexpr Guid release{{0x9C54D522, 0xA8264FBE, 0x94210746, 0x61B482D0}};
inline constexpr Guid fortnite_release{{0xE7086368, 0x6B234C58, 0x84391B70, 0x16265E91}};
inline constexpr Guid special_project{{0x59DA5D52, 0x12324948, 0xB8785978, 0x70B8E98B}};
inline constexpr Guid recompute_tangent{{0x5579F886, 0x933A4C1F, 0x83BA087B, 0x6361B92F}};

inline constexpr CustomChange no_curve_ids{framework, 7};
inline constexpr CustomChange soft_retarget_mesh{anim_phys, 15};
inline constexpr CustomChange curve_table_mode{fortnite_main, 23};
inline constexpr CustomChange overlay_material{fortnite_main, 196};
inline constexpr CustomChange material_slot_names{editor, 8};
inline constexpr CustomChange optional_imported_slot{core, 3};
inline constexpr CustomChange material_uv_data{rendering, 10};
inline constexpr CustomChange material_tangent_flag{recompute_tangent, 1};
inline constexpr CustomChange default_collision_flag{framework, 1};
inline constexpr CustomChange plain_actor_list{release, 3};
inline constexpr CustomChange separate_light_maps{rendering, 9};
inline constexpr CustomChange no_high_res_source{rendering, 49};
inline constexpr CustomChange instances_cooked_flag{editor, 24};
inline constexpr CustomChange mesh_description{editor, 28};
inline constexpr CustomChange no_polygon_holes{editor, 30};
inline constexpr CustomChange description_triangles{editor, 35};
inline constexpr CustomChange instances_render_flag{fortnite_main, 11};
inline constexpr CustomChange wide_nav_link_ids{fortnite_main, 97};
inline constexpr CustomChange inherited_instances{fortnite_main, 115};
inline constexpr CustomChange cooked_paint_flag{fortnite_main, 166};
inline constexpr CustomChange modified_property_list{fortnite_release, 4};
inline constexpr CustomChange static_bounds_flag{special_project, 2};
inline constexpr CustomChange actor_cooked_flag{special_project, 4};

}  // namespace custom

}  // namespace hitcheck
