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
inline constexpr Guid recompute_tangent{{0x5579F886, 0x933A4C1F, 0x83BA087B, 0x6361B92F}};

inline constexpr CustomChange no_curve_ids{framework, 7};
inline constexpr CustomChange soft_retarget_mesh{anim_phys, 15};
inline constexpr CustomChange curve_table_mode{fortnite_main, 23};
inline constexpr CustomChange overlay_material{fortnite_main, 196};
inline constexpr CustomChange material_slot_names{editor, 8};
inline constexpr CustomChange optional_imported_slot{core, 3};
inline constexpr CustomChange material_uv_data{rendering, 10};
inline constexpr CustomChange material_tangent_flag{recompute_tangent, 1};

}  // namespace custom

}  // namespace hitcheck
