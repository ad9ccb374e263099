# Integer and bit operations on one value per lane.

instructions:
  # Add and subtract without a carry. `clamp` saturates.
  - format: vop2
    sig: "d: u32 <- a: u32, b: u32"
    with: [clamp]
    ops:
      v_add_nc_u32: {op: {gfx9: 0x34, gfx10+: 0x25}, name: {gfx9: v_add_u32}, alias: {gfx12: v_add_u32}}
      v_sub_nc_u32: {op: {gfx9: 0x35, gfx10+: 0x26}, name: {gfx9: v_sub_u32}, alias: {gfx12: v_sub_u32}}
      v_subrev_nc_u32:
        op: {gfx9: 0x36, gfx10+: 0x27}
        name: {gfx9: v_subrev_u32}
        alias: {gfx12: v_subrev_u32}
        with: [reversed]

  - format: {gfx9: vop2, else: vop3}
    sig: "d: u16 <- a: u16, b: u16"
    with: [clamp, {gfx10+: op_sel}]
    ops:
      v_add_nc_u16: {op: {gfx9: 0x26, gfx10+: 0x303}, name: {gfx9: v_add_u16}}
      v_sub_nc_u16: {op: {gfx9: 0x27, gfx10+: 0x304}, name: {gfx9: v_sub_u16}}
      v_subrev_u16: {op: {gfx9: 0x28}}

  - format: vop3
    sig: "d: i16 <- a: i16, b: i16"
    with: [clamp, op_sel]
    ops:
      v_add_nc_i16: {op: {gfx9: 0x29e, gfx10+: 0x30d}, name: {gfx9: v_add_i16}}
      v_sub_nc_i16: {op: {gfx9: 0x29f, gfx10+: 0x30e}, name: {gfx9: v_sub_i16}}

  - format: vop3
    sig: "d: i32 <- a: i32, b: i32"
    with: [clamp]
    ops:
      v_add_nc_i32: {op: {gfx9: 0x29c, gfx10: 0x37f, gfx12: 0x326}, name: {gfx9: v_add_i32}}
      v_sub_nc_i32: {op: {gfx9: 0x29d, gfx10: 0x376, gfx12: 0x325}, name: {gfx9: v_sub_i32}}

  - format: vop2
    sig: "d: u64 <- a: u64, b: u64"
    with: [clamp]
    ops:
      v_add_nc_u64: {op: {gfx12: 0x28}}
      v_sub_nc_u64: {op: {gfx12: 0x29}}

  # With a carry out, and with a carry in as well.
  - format: {gfx9: vop2, else: vop3}
    sig: "d: u32, cc: mask <- a: u32, b: u32"
    with: [clamp]
    ops:
      v_add_co_u32: {op: {gfx9: 0x19, gfx10: 0x30f, gfx12: 0x300}}
      v_sub_co_u32: {op: {gfx9: 0x1a, gfx10: 0x310, gfx12: 0x301}}
      v_subrev_co_u32: {op: {gfx9: 0x1b, gfx10: 0x319, gfx12: 0x302}, with: [reversed]}

  - format: vop2
    sig: "d: u32, cc: mask <- a: u32, b: u32, cin: mask"
    with: [clamp]
    ops:
      v_add_co_ci_u32: {op: {gfx9: 0x1c, gfx10: 0x28, gfx12: 0x20}, name: {gfx9: v_addc_co_u32}}
      v_sub_co_ci_u32: {op: {gfx9: 0x1d, gfx10: 0x29, gfx12: 0x21}, name: {gfx9: v_subb_co_u32}}
      v_subrev_co_ci_u32: {op: {gfx9: 0x1e, gfx10: 0x2a, gfx12: 0x22}, name: {gfx9: v_subbrev_co_u32}, with: [reversed]}

  # Multiply.
  - format: vop2
    ops:
      v_mul_i32_i24: {op: {gfx9: 0x06, gfx10+: 0x09}, sig: "d: i32 <- a: i32, b: i32", with: [clamp]}
      v_mul_u32_u24: {op: {gfx9: 0x08, gfx10+: 0x0b}, sig: "d: u32 <- a: u32, b: u32", with: [clamp]}
      v_mul_hi_i32_i24: {op: {gfx9: 0x07, gfx10+: 0x0a}, sig: "d: i32 <- a: i32, b: i32"}
      v_mul_hi_u32_u24: {op: {gfx9: 0x09, gfx10+: 0x0c}, sig: "d: u32 <- a: u32, b: u32"}
      v_mul_u64: {op: {gfx12: 0x2a}, sig: "d: u64 <- a: u64, b: u64"}

  - format: vop3
    sig: "d: u32 <- a: u32, b: u32"
    without: [e64_dpp]
    ops:
      v_mul_lo_u32: {op: {gfx9: 0x285, gfx10: 0x169, gfx12: 0x32c}}
      v_mul_hi_u32: {op: {gfx9: 0x286, gfx10: 0x16a, gfx12: 0x32d}}
      v_mul_lo_i32: {op: {gfx1010: 0x16b}, sig: "d: i32 <- a: i32, b: i32"}
      v_mul_hi_i32: {op: {gfx9: 0x287, gfx10: 0x16c, gfx12: 0x32e}, sig: "d: i32 <- a: i32, b: i32"}
      v_mad_u32: {op: {gfx12: 0x235}, sig: "d: u32 <- a: u32, b: u32, c: u32"}

  - format: vop3
    with: [clamp]
    ops:
      v_mad_i32_i24: {op: {gfx9: 0x1c2, gfx10: 0x142, gfx12: 0x20a}, sig: "d: i32 <- a: i32, b: i32, c: i32"}
      v_mad_u32_u24: {op: {gfx9: 0x1c3, gfx10: 0x143, gfx12: 0x20b}, sig: "d: u32 <- a: u32, b: u32, c: u32"}
      v_mad_$T:
        sig: "d: $T <- a: $T, b: $T, c: $T"
        with: [op_sel]
        each:
          - {T: u16, op: {gfx9: 0x204, gfx10: 0x340, gfx12: 0x241}}
          - {T: i16, op: {gfx9: 0x205, gfx10: 0x35e, gfx12: 0x253}}
      v_mad_legacy_$T:
        sig: "d: $T <- a: $T, b: $T, c: $T"
        each:
          - {T: u16, op: {gfx9: 0x1eb}}
          - {T: i16, op: {gfx9: 0x1ec}}
      v_mad_u32_u16:
        op: {gfx9: 0x1f1, gfx10: 0x373, gfx12: 0x259}
        sig: "d: u32 <- a: u16, b: u16, c: u32"
        with: [op_sel]
      v_mad_i32_i16:
        op: {gfx9: 0x1f2, gfx10: 0x375, gfx12: 0x25a}
        sig: "d: i32 <- a: i16, b: i16, c: i32"
        with: [op_sel]
      v_mad_co_u64_u32:
        op: {gfx9: 0x1e8, gfx10: 0x176, gfx12: 0x2fe}
        formerly: {gfx12: v_mad_u64_u32}
        sig: "d: u64, cc: mask <- a: u32, b: u32, c: u64"
      v_mad_co_i64_i32:
        op: {gfx9: 0x1e9, gfx10: 0x177, gfx12: 0x2ff}
        formerly: {gfx12: v_mad_i64_i32}
        sig: "d: i64, cc: mask <- a: i32, b: i32, c: i64"
      v_mad_nc_u64_u32: {op: {gfx12: 0x2fa}, sig: "d: u64 <- a: u32, b: u32, c: u64"}
      v_mad_nc_i64_i32: {op: {gfx12: 0x2fb}, sig: "d: i64 <- a: i32, b: i32, c: i64"}

  # 16-bit operations that left the 32-bit format after gfx9.
  - format: {gfx9: vop2, else: vop3}
    sig: "d: u16 <- a: u16, b: u16"
    with: {gfx10: [clamp, op_sel]}
    ops:
      v_mul_lo_u16: {op: {gfx9: 0x29, gfx10+: 0x305}}
      v_min_$T:
        sig: "d: $T <- a: $T, b: $T"
        each:
          - {T: u16, op: {gfx9: 0x31, gfx10+: 0x30b}}
          - {T: i16, op: {gfx9: 0x32, gfx10+: 0x30c}}
      v_max_$T:
        sig: "d: $T <- a: $T, b: $T"
        each:
          - {T: u16, op: {gfx9: 0x2f, gfx10+: 0x309}}
          - {T: i16, op: {gfx9: 0x30, gfx10+: 0x30a}}
      v_lshlrev_b16: {op: {gfx9: 0x2a, gfx10: 0x314, gfx12: 0x338}, with: [reversed]}
      v_lshrrev_b16: {op: {gfx9: 0x2b, gfx10: 0x307, gfx12: 0x339}, with: [reversed]}
      v_ashrrev_i16: {op: {gfx9: 0x2c, gfx10: 0x308, gfx12: 0x33a}, sig: "d: i16 <- a: u16, b: i16", with: [reversed]}

  # Minimum and maximum.
  - format: {d.wide: vop3, else: vop2}
    sig: "d: $T <- a: $T, b: $T"
    ops:
      v_min_$T:
        each:
          - {T: i32, op: {gfx9: 0x0c, gfx10+: 0x11}}
          - {T: u32, op: {gfx9: 0x0e, gfx10+: 0x13}}
          - {T: i64, op: {gfx12: 0x31a}}
          - {T: u64, op: {gfx12: 0x318}}
      v_max_$T:
        each:
          - {T: i32, op: {gfx9: 0x0d, gfx10+: 0x12}}
          - {T: u32, op: {gfx9: 0x0f, gfx10+: 0x14}}
          - {T: i64, op: {gfx12: 0x31b}}
          - {T: u64, op: {gfx12: 0x319}}

  - format: vop3
    sig: "d: $T <- a: $T, b: $T, c: $T"
    with: {d.b16: [clamp, op_sel]}
    ops:
      v_min3_$T:
        each:
          - {T: i16, op: {gfx9: 0x1f5, gfx10: 0x352, gfx12: 0x24a}}
          - {T: u16, op: {gfx9: 0x1f6, gfx10: 0x353, gfx12: 0x24b}}
          - {T: i32, op: {gfx9: 0x1d1, gfx10: 0x152, gfx12: 0x21a}}
          - {T: u32, op: {gfx9: 0x1d2, gfx10: 0x153, gfx12: 0x21b}}
      v_max3_$T:
        each:
          - {T: i16, op: {gfx9: 0x1f8, gfx10: 0x355, gfx12: 0x24d}}
          - {T: u16, op: {gfx9: 0x1f9, gfx10: 0x356, gfx12: 0x24e}}
          - {T: i32, op: {gfx9: 0x1d4, gfx10: 0x155, gfx12: 0x21d}}
          - {T: u32, op: {gfx9: 0x1d5, gfx10: 0x156, gfx12: 0x21e}}
      v_med3_$T:
        each:
          - {T: i16, op: {gfx9: 0x1fb, gfx10: 0x358, gfx12: 0x250}}
          - {T: u16, op: {gfx9: 0x1fc, gfx10: 0x359, gfx12: 0x251}}
          - {T: i32, op: {gfx9: 0x1d7, gfx10: 0x158, gfx12: 0x220}}
          - {T: u32, op: {gfx9: 0x1d8, gfx10: 0x159, gfx12: 0x221}}
      v_minmax_$T:
        each:
          - {T: i32, op: {gfx12: 0x265}}
          - {T: u32, op: {gfx12: 0x263}}
      v_maxmin_$T:
        each:
          - {T: i32, op: {gfx12: 0x264}}
          - {T: u32, op: {gfx12: 0x262}}
      v_add_min_$T:
        with: [clamp]
        each:
          - {T: i32, op: {gfx12: 0x260}}
          - {T: u32, op: {gfx12: 0x261}}
      v_add_max_$T:
        with: [clamp]
        each:
          - {T: i32, op: {gfx12: 0x25e}}
          - {T: u32, op: {gfx12: 0x25f}}

  # Shifts take their count first.
  - format: vop2
    sig: "d: u32 <- a: u32, b: u32"
    with: [reversed]
    ops:
      v_lshlrev_b32: {op: {gfx9: 0x12, gfx10: 0x1a, gfx12: 0x18}}
      v_lshrrev_b32: {op: {gfx9: 0x10, gfx10: 0x16, gfx12: 0x19}}
      v_ashrrev_i32: {op: {gfx9: 0x11, gfx10: 0x18, gfx12: 0x1a}, sig: "d: i32 <- a: u32, b: i32"}

  - format: vop3
    sig: "d: u64 <- a: u32, b: u64"
    with: [reversed]
    encoding: {checks: {not gfx12 or vop2: narrow_constant_bus}}
    ops:
      v_lshlrev_b64: {op: {gfx9: 0x28f, gfx10: 0x2ff, gfx12: 0x1f}, format: {gfx12: vop2, else: vop3}}
      v_lshrrev_b64: {op: {gfx9: 0x290, gfx10: 0x300, gfx12: 0x33d}}
      v_ashrrev_i64: {op: {gfx9: 0x291, gfx10: 0x301, gfx12: 0x33e}, sig: "d: i64 <- a: u32, b: i64"}

  # Logic.
  - format: vop2
    sig: "d: u32 <- a: u32, b: u32"
    ops:
      v_and_b32: {op: {gfx9: 0x13, gfx10+: 0x1b}}
      v_or_b32: {op: {gfx9: 0x14, gfx10+: 0x1c}}
      v_xor_b32: {op: {gfx9: 0x15, gfx10+: 0x1d}}
      v_xnor_b32: {op: {gfx9: 0x3d, gfx10+: 0x1e}}

  - format: vop3
    sig: "d: u16 <- a: u16, b: u16"
    ops:
      v_and_b16: {op: {gfx12: 0x362}}
      v_or_b16: {op: {gfx12: 0x363}}
      v_xor_b16: {op: {gfx12: 0x364}}

  - format: vop3
    with: [bitop3]
    ops:
      v_bitop3_b16: {op: {gfx950 or gfx12: 0x233}, sig: "d: u16 <- a: u16, b: u16, c: u16", with: [op_sel]}
      v_bitop3_b32: {op: {gfx950 or gfx12: 0x234}, sig: "d: u32 <- a: u32, b: u32, c: u32"}

  # Two operations in one.
  - format: vop3
    sig: "d: u32 <- a: u32, b: u32, c: u32"
    ops:
      v_add3_u32: {op: {gfx9: 0x1ff, gfx10: 0x36d, gfx12: 0x255}}
      v_add_lshl_u32: {op: {gfx9: 0x1fe, gfx10: 0x347, gfx12: 0x247}}
      v_lshl_add_u32: {op: {gfx9: 0x1fd, gfx10: 0x346, gfx12: 0x246}}
      v_lshl_add_u64: {op: {gfx942 or gfx950: 0x208, gfx12: 0x252}, sig: "d: u64 <- a: u64, b: u32, c: u64"}
      v_lshl_or_b32: {op: {gfx9: 0x200, gfx10: 0x36f, gfx12: 0x256}}
      v_and_or_b32: {op: {gfx9: 0x201, gfx10: 0x371, gfx12: 0x257}}
      v_or3_b32: {op: {gfx9: 0x202, gfx10: 0x372, gfx12: 0x258}}
      v_xor3_b32: {op: {gfx10: 0x178, gfx12: 0x240}}
      v_xad_u32: {op: {gfx9: 0x1f3, gfx10: 0x345, gfx12: 0x245}}

  # Bits and bytes.
  - format: vop1
    sig: "d: u32 <- a: u32"
    ops:
      v_not_b16: {op: {gfx12: 0x69}, sig: "d: u16 <- a: u16"}
      v_not_b32: {op: {gfx9: 0x2b, gfx10+: 0x37}}
      v_bfrev_b32: {op: {gfx9: 0x2c, gfx10+: 0x38}}
      v_clz_i32_u32: {op: {gfx9: 0x2d, gfx10+: 0x39}, formerly: {gfx12: v_ffbh_u32}}
      v_ctz_i32_b32: {op: {gfx9: 0x2e, gfx10+: 0x3a}, formerly: {gfx12: v_ffbl_b32}}
      v_cls_i32: {op: {gfx9: 0x2f, gfx10+: 0x3b}, formerly: {gfx12: v_ffbh_i32}, sig: "d: u32 <- a: i32"}
      v_prng_b32: {op: {gfx950: 0x58, gfx12: 0x4b}}
      v_screen_partition_4se_b32: {op: {gfx9: 0x37}}

  - format: vop3
    sig: "d: u32 <- a: u32, b: u32"
    ops:
      v_bfm_b32: {op: {gfx9: 0x293, gfx10: 0x363, gfx12: 0x31d}}
      v_bcnt_u32_b32: {op: {gfx9: 0x28b, gfx10: 0x364, gfx12: 0x31e}}
      v_mbcnt_lo_u32_b32: {op: {gfx9: 0x28c, gfx10: 0x365, gfx12: 0x31f}}
      v_mbcnt_hi_u32_b32: {op: {gfx9: 0x28d, gfx10: 0x366, gfx12: 0x320}}

  - format: vop3
    sig: "d: u32 <- a: u32, b: u32, c: u32"
    ops:
      v_bfe_u32: {op: {gfx9: 0x1c8, gfx10: 0x148, gfx12: 0x210}}
      v_bfe_i32: {op: {gfx9: 0x1c9, gfx10: 0x149, gfx12: 0x211}, sig: "d: i32 <- a: i32, b: u32, c: u32"}
      v_bfi_b32: {op: {gfx9: 0x1ca, gfx10: 0x14a, gfx12: 0x212}}
      v_alignbit_b32: {op: {gfx9: 0x1ce, gfx10: 0x14e, gfx12: 0x216}, with: [clamp, op_sel]}
      v_alignbyte_b32: {op: {gfx9: 0x1cf, gfx10: 0x14f, gfx12: 0x217}, with: [clamp, op_sel]}
      v_perm_b32: {op: {gfx9: 0x1ed, gfx10: 0x344, gfx12: 0x244}}
      v_lerp_u8: {op: {gfx9: 0x1cd, gfx10: 0x14d, gfx12: 0x215}}
      v_perm_pk16_b4_u4: {op: {gfx12: 0x23f}, sig: "d: u32x2 <- a: u32, b: u32, c: u64"}
      v_perm_pk16_b6_u4: {op: {gfx12: 0x242}, sig: "d: u32x3 <- a: u32, b: u64, c: u64"}
      v_perm_pk16_b8_u4: {op: {gfx12: 0x243}, sig: "d: u32x4 <- a: u64, b: u64, c: u64"}

  # Sums of absolute differences.
  - format: vop3
    sig: "d: u32 <- a: u32, b: u32, c: u32"
    with: [clamp]
    ops:
      v_sad_u8: {op: {gfx9: 0x1d9, gfx10: 0x15a, gfx12: 0x222}}
      v_sad_hi_u8: {op: {gfx9: 0x1da, gfx10: 0x15b, gfx12: 0x223}}
      v_sad_u16: {op: {gfx9: 0x1db, gfx10: 0x15c, gfx12: 0x224}}
      v_sad_u32: {op: {gfx9: 0x1dc, gfx10: 0x15d, gfx12: 0x225}}
      v_msad_u8: {op: {gfx9: 0x1e4, gfx10: 0x171, gfx12: 0x239}}

  - format: vop3
    sig: "d: u64 <- a: u64, b: u32, c: u64"
    with: [clamp]
    ops:
      v_qsad_pk_u16_u8: {op: {gfx9: 0x1e5, gfx10: 0x172, gfx12: 0x23a}}
      v_mqsad_pk_u16_u8: {op: {gfx9: 0x1e6, gfx10: 0x173, gfx12: 0x23b}}
      v_mqsad_u32_u8:
        op: {gfx9: 0x1e7, gfx10: 0x175, gfx12: 0x23d}
        sig: "d: u32x4 <- a: u64, b: u32, c: u32x4"
        encoding: {operands: {c: {class: vgpr}}}
