# Integer and bit operations on one value per lane.

instructions:
  # Add and subtract without a carry. `clamp` saturates.
  - format: vop2
    sig: "d: u32 <- a: u32, b: u32"
    with: [clamp]
    ops:
      v_add_nc_u32:
        op: {gfx9: 0x34, gfx10+: 0x25}
        name: {gfx9: v_add_u32}
        alias: {gfx12: v_add_u32}
        does: d = plus(a, b)
      v_sub_nc_u32:
        op: {gfx9: 0x35, gfx10+: 0x26}
        name: {gfx9: v_sub_u32}
        alias: {gfx12: v_sub_u32}
        does: d = minus(a, b)
      v_subrev_nc_u32:
        op: {gfx9: 0x36, gfx10+: 0x27}
        name: {gfx9: v_subrev_u32}
        alias: {gfx12: v_subrev_u32}
        with: [reversed]
        does: d = minus(b, a)

  - format: {gfx9: vop2, else: vop3}
    sig: "d: u16 <- a: u16, b: u16"
    with: [clamp, {gfx10+: op_sel}]
    ops:
      v_add_nc_u16:
        op: {gfx9: 0x26, gfx10+: 0x303}
        name: {gfx9: v_add_u16}
        does: d = plus(a, b)
      v_sub_nc_u16:
        op: {gfx9: 0x27, gfx10+: 0x304}
        name: {gfx9: v_sub_u16}
        does: d = minus(a, b)
      v_subrev_u16:
        op: {gfx9: 0x28}
        does: d = minus(b, a)

  - format: vop3
    sig: "d: i16 <- a: i16, b: i16"
    with: [clamp, op_sel]
    ops:
      v_add_nc_i16:
        op: {gfx9: 0x29e, gfx10+: 0x30d}
        name: {gfx9: v_add_i16}
        does: d = plus(a, b)
      v_sub_nc_i16:
        op: {gfx9: 0x29f, gfx10+: 0x30e}
        name: {gfx9: v_sub_i16}
        does: d = minus(a, b)

  - format: vop3
    sig: "d: i32 <- a: i32, b: i32"
    with: [clamp]
    ops:
      v_add_nc_i32:
        op: {gfx9: 0x29c, gfx10: 0x37f, gfx12: 0x326}
        name: {gfx9: v_add_i32}
        does: d = plus(a, b)
      v_sub_nc_i32:
        op: {gfx9: 0x29d, gfx10: 0x376, gfx12: 0x325}
        name: {gfx9: v_sub_i32}
        does: d = minus(a, b)

  - format: vop2
    sig: "d: u64 <- a: u64, b: u64"
    with: [clamp]
    ops:
      v_add_nc_u64:
        op: {gfx12: 0x28}
        does: d = plus(a, b)
      v_sub_nc_u64:
        op: {gfx12: 0x29}
        does: d = minus(a, b)

  # With a carry out, and with a carry in as well.
  - format: {gfx9: vop2, else: vop3}
    sig: "d: u32, cc: mask <- a: u32, b: u32"
    with: [clamp]
    ops:
      v_add_co_u32:
        op: {gfx9: 0x19, gfx10: 0x30f, gfx12: 0x300}
        does: cc = add_overflows(a, b); d = plus(a, b)
      v_sub_co_u32:
        op: {gfx9: 0x1a, gfx10: 0x310, gfx12: 0x301}
        does: cc = a < b; d = minus(a, b)
      v_subrev_co_u32:
        op: {gfx9: 0x1b, gfx10: 0x319, gfx12: 0x302}
        with: [reversed]
        does: cc = b < a; d = minus(b, a)

  - format: vop2
    sig: "d: u32, cc: mask <- a: u32, b: u32, cin: mask"
    with: [clamp]
    ops:
      v_add_co_ci_u32:
        op: {gfx9: 0x1c, gfx10: 0x28, gfx12: 0x20}
        name: {gfx9: v_addc_co_u32}
        does: cc = carries(a, b, cin); d = clamped(u32, i64(a) + i64(b) + i64(cin))
      v_sub_co_ci_u32:
        op: {gfx9: 0x1d, gfx10: 0x29, gfx12: 0x21}
        name: {gfx9: v_subb_co_u32}
        does: cc = borrows(a, b, cin); d = clamped(u32, i64(a) - i64(b) - i64(cin))
      v_subrev_co_ci_u32:
        op: {gfx9: 0x1e, gfx10: 0x2a, gfx12: 0x22}
        name: {gfx9: v_subbrev_co_u32}
        with: [reversed]
        does: cc = borrows(b, a, cin); d = clamped(u32, i64(b) - i64(a) - i64(cin))

  # Multiply.
  - format: vop2
    ops:
      v_mul_i32_i24:
        op: {gfx9: 0x06, gfx10+: 0x09}
        sig: "d: i32 <- a: i32, b: i32"
        with: [clamp]
        does: d = clamped(i32, product24(a, b))
      v_mul_u32_u24:
        op: {gfx9: 0x08, gfx10+: 0x0b}
        sig: "d: u32 <- a: u32, b: u32"
        with: [clamp]
        does: d = clamped(u32, product24(a, b))
      v_mul_hi_i32_i24:
        op: {gfx9: 0x07, gfx10+: 0x0a}
        sig: "d: i32 <- a: i32, b: i32"
        does: d = product24(a, b)[63..32]
      v_mul_hi_u32_u24:
        op: {gfx9: 0x09, gfx10+: 0x0c}
        sig: "d: u32 <- a: u32, b: u32"
        does: d = product24(a, b)[63..32]
      v_mul_u64:
        op: {gfx12: 0x2a}
        sig: "d: u64 <- a: u64, b: u64"
        does: d = a * b

  - format: vop3
    sig: "d: u32 <- a: u32, b: u32"
    without: [e64_dpp]
    ops:
      v_mul_lo_u32:
        op: {gfx9: 0x285, gfx10: 0x169, gfx12: 0x32c}
        does: d = a * b
      v_mul_hi_u32:
        op: {gfx9: 0x286, gfx10: 0x16a, gfx12: 0x32d}
        does: d = mul_high(a, b)
      v_mul_lo_i32:
        op: {gfx1010: 0x16b}
        sig: "d: i32 <- a: i32, b: i32"
        does: d = a * b
      v_mul_hi_i32:
        op: {gfx9: 0x287, gfx10: 0x16c, gfx12: 0x32e}
        sig: "d: i32 <- a: i32, b: i32"
        does: d = mul_high(a, b)
      v_mad_u32:
        op: {gfx12: 0x235}
        sig: "d: u32 <- a: u32, b: u32, c: u32"
        does: d = a * b + c

  - format: vop3
    with: [clamp]
    ops:
      v_mad_i32_i24:
        op: {gfx9: 0x1c2, gfx10: 0x142, gfx12: 0x20a}
        sig: "d: i32 <- a: i32, b: i32, c: i32"
        does: d = clamped(i32, product24(a, b) + i64(c))
      v_mad_u32_u24:
        op: {gfx9: 0x1c3, gfx10: 0x143, gfx12: 0x20b}
        sig: "d: u32 <- a: u32, b: u32, c: u32"
        does: d = clamped(u32, product24(a, b) + i64(c))
      v_mad_$T:
        sig: "d: $T <- a: $T, b: $T, c: $T"
        with: [op_sel]
        each:
          - {T: u16, op: {gfx9: 0x204, gfx10: 0x340, gfx12: 0x241}}
          - {T: i16, op: {gfx9: 0x205, gfx10: 0x35e, gfx12: 0x253}}
        does: d = clamped($T, i64(a) * i64(b) + i64(c))
      v_mad_legacy_$T:
        sig: "d: $T <- a: $T, b: $T, c: $T"
        each:
          - {T: u16, op: {gfx9: 0x1eb}}
          - {T: i16, op: {gfx9: 0x1ec}}
        does: d = clamped($T, i64(a) * i64(b) + i64(c))
      v_mad_u32_u16:
        op: {gfx9: 0x1f1, gfx10: 0x373, gfx12: 0x259}
        sig: "d: u32 <- a: u16, b: u16, c: u32"
        with: [op_sel]
        does: d = plus(u32(a) * u32(b), c)
      v_mad_i32_i16:
        op: {gfx9: 0x1f2, gfx10: 0x375, gfx12: 0x25a}
        sig: "d: i32 <- a: i16, b: i16, c: i32"
        with: [op_sel]
        does: d = plus(i32(a) * i32(b), c)
      v_mad_co_u64_u32:
        op: {gfx9: 0x1e8, gfx10: 0x176, gfx12: 0x2fe}
        formerly: {gfx12: v_mad_u64_u32}
        sig: "d: u64, cc: mask <- a: u32, b: u32, c: u64"
        does: let product = u64(a) * u64(b); cc = add_overflows(product, c); d = plus(product, c)
      v_mad_co_i64_i32:
        op: {gfx9: 0x1e9, gfx10: 0x177, gfx12: 0x2ff}
        formerly: {gfx12: v_mad_i64_i32}
        sig: "d: i64, cc: mask <- a: i32, b: i32, c: i64"
        does: |
          let product = i64(a) * i64(b);
          // Bit 64 of the exact sum.
          cc = (product + c < 0) != add_overflows(product, c);
          d = plus(product, c)
      v_mad_nc_u64_u32:
        op: {gfx12: 0x2fa}
        sig: "d: u64 <- a: u32, b: u32, c: u64"
        does: d = plus(u64(a) * u64(b), c)
      v_mad_nc_i64_i32:
        op: {gfx12: 0x2fb}
        sig: "d: i64 <- a: i32, b: i32, c: i64"
        does: d = plus(i64(a) * i64(b), c)

  # 16-bit operations that left the 32-bit format after gfx9.
  - format: {gfx9: vop2, else: vop3}
    sig: "d: u16 <- a: u16, b: u16"
    with: {gfx10: [clamp, op_sel]}
    ops:
      v_mul_lo_u16:
        op: {gfx9: 0x29, gfx10+: 0x305}
        does: d = a * b
      v_min_$T:
        sig: "d: $T <- a: $T, b: $T"
        each:
          - {T: u16, op: {gfx9: 0x31, gfx10+: 0x30b}}
          - {T: i16, op: {gfx9: 0x32, gfx10+: 0x30c}}
        does: d = smaller(a, b)
      v_max_$T:
        sig: "d: $T <- a: $T, b: $T"
        each:
          - {T: u16, op: {gfx9: 0x2f, gfx10+: 0x309}}
          - {T: i16, op: {gfx9: 0x30, gfx10+: 0x30a}}
        does: d = larger(a, b)
      v_lshlrev_b16:
        op: {gfx9: 0x2a, gfx10: 0x314, gfx12: 0x338}
        with: [reversed]
        does: d = b << a
      v_lshrrev_b16:
        op: {gfx9: 0x2b, gfx10: 0x307, gfx12: 0x339}
        with: [reversed]
        does: d = b >> a
      v_ashrrev_i16:
        op: {gfx9: 0x2c, gfx10: 0x308, gfx12: 0x33a}
        sig: "d: i16 <- a: u16, b: i16"
        with: [reversed]
        does: d = b >> a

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
        does: d = smaller(a, b)
      v_max_$T:
        each:
          - {T: i32, op: {gfx9: 0x0d, gfx10+: 0x12}}
          - {T: u32, op: {gfx9: 0x0f, gfx10+: 0x14}}
          - {T: i64, op: {gfx12: 0x31b}}
          - {T: u64, op: {gfx12: 0x319}}
        does: d = larger(a, b)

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
        does: d = smaller(smaller(a, b), c)
      v_max3_$T:
        each:
          - {T: i16, op: {gfx9: 0x1f8, gfx10: 0x355, gfx12: 0x24d}}
          - {T: u16, op: {gfx9: 0x1f9, gfx10: 0x356, gfx12: 0x24e}}
          - {T: i32, op: {gfx9: 0x1d4, gfx10: 0x155, gfx12: 0x21d}}
          - {T: u32, op: {gfx9: 0x1d5, gfx10: 0x156, gfx12: 0x21e}}
        does: d = larger(larger(a, b), c)
      v_med3_$T:
        each:
          - {T: i16, op: {gfx9: 0x1fb, gfx10: 0x358, gfx12: 0x250}}
          - {T: u16, op: {gfx9: 0x1fc, gfx10: 0x359, gfx12: 0x251}}
          - {T: i32, op: {gfx9: 0x1d7, gfx10: 0x158, gfx12: 0x220}}
          - {T: u32, op: {gfx9: 0x1d8, gfx10: 0x159, gfx12: 0x221}}
        does: d = larger(smaller(a, b), smaller(larger(a, b), c))
      v_minmax_$T:
        each:
          - {T: i32, op: {gfx12: 0x265}}
          - {T: u32, op: {gfx12: 0x263}}
        does: d = larger(smaller(a, b), c)
      v_maxmin_$T:
        each:
          - {T: i32, op: {gfx12: 0x264}}
          - {T: u32, op: {gfx12: 0x262}}
        does: d = smaller(larger(a, b), c)
      v_add_min_$T:
        with: [clamp]
        each:
          - {T: i32, op: {gfx12: 0x260}}
          - {T: u32, op: {gfx12: 0x261}}
        does: d = rectified(smaller(saturating_add(a, b), c))
      v_add_max_$T:
        with: [clamp]
        each:
          - {T: i32, op: {gfx12: 0x25e}}
          - {T: u32, op: {gfx12: 0x25f}}
        does: d = rectified(larger(saturating_add(a, b), c))

  # Shifts take their count first.
  - format: vop2
    sig: "d: u32 <- a: u32, b: u32"
    with: [reversed]
    ops:
      v_lshlrev_b32:
        op: {gfx9: 0x12, gfx10: 0x1a, gfx12: 0x18}
        does: d = b << a
      v_lshrrev_b32:
        op: {gfx9: 0x10, gfx10: 0x16, gfx12: 0x19}
        does: d = b >> a
      v_ashrrev_i32:
        op: {gfx9: 0x11, gfx10: 0x18, gfx12: 0x1a}
        sig: "d: i32 <- a: u32, b: i32"
        does: d = b >> a

  - format: vop3
    sig: "d: u64 <- a: u32, b: u64"
    with: [reversed]
    encoding: {checks: {not gfx12 or vop2: narrow_constant_bus}}
    ops:
      v_lshlrev_b64:
        op: {gfx9: 0x28f, gfx10: 0x2ff, gfx12: 0x1f}
        format: {gfx12: vop2, else: vop3}
        does: d = b << a
      v_lshrrev_b64:
        op: {gfx9: 0x290, gfx10: 0x300, gfx12: 0x33d}
        does: d = b >> a
      v_ashrrev_i64:
        op: {gfx9: 0x291, gfx10: 0x301, gfx12: 0x33e}
        sig: "d: i64 <- a: u32, b: i64"
        does: d = b >> a

  # Logic.
  - format: vop2
    sig: "d: u32 <- a: u32, b: u32"
    ops:
      v_and_b32:
        op: {gfx9: 0x13, gfx10+: 0x1b}
        does: d = a & b
      v_or_b32:
        op: {gfx9: 0x14, gfx10+: 0x1c}
        does: d = a | b
      v_xor_b32:
        op: {gfx9: 0x15, gfx10+: 0x1d}
        does: d = a ^ b
      v_xnor_b32:
        op: {gfx9: 0x3d, gfx10+: 0x1e}
        does: d = !(a ^ b)

  - format: vop3
    sig: "d: u16 <- a: u16, b: u16"
    ops:
      v_and_b16:
        op: {gfx12: 0x362}
        does: d = a & b
      v_or_b16:
        op: {gfx12: 0x363}
        does: d = a | b
      v_xor_b16:
        op: {gfx12: 0x364}
        does: d = a ^ b

  - format: vop3
    with: [bitop3]
    ops:
      v_bitop3_b16:
        op: {gfx950 or gfx12: 0x233}
        sig: "d: u16 <- a: u16, b: u16, c: u16"
        with: [op_sel]
        does: d = u16(look_up_bits(bitop3, a, b, c))
      v_bitop3_b32:
        op: {gfx950 or gfx12: 0x234}
        sig: "d: u32 <- a: u32, b: u32, c: u32"
        does: d = look_up_bits(bitop3, a, b, c)

  # Two operations in one.
  - format: vop3
    sig: "d: u32 <- a: u32, b: u32, c: u32"
    ops:
      v_add3_u32:
        op: {gfx9: 0x1ff, gfx10: 0x36d, gfx12: 0x255}
        does: d = a + b + c
      v_add_lshl_u32:
        op: {gfx9: 0x1fe, gfx10: 0x347, gfx12: 0x247}
        does: d = (a + b) << c
      v_lshl_add_u32:
        op: {gfx9: 0x1fd, gfx10: 0x346, gfx12: 0x246}
        does: d = (a << b) + c
      v_lshl_add_u64:
        op: {gfx942 or gfx950: 0x208, gfx12: 0x252}
        sig: "d: u64 <- a: u64, b: u32, c: u64"
        does: |
          // The hardware takes a count above 4 as zero.
          d = (a << if b[2..0] <= 4 { b[2..0] } else { 0 }) + c
      v_lshl_or_b32:
        op: {gfx9: 0x200, gfx10: 0x36f, gfx12: 0x256}
        does: d = a << b | c
      v_and_or_b32:
        op: {gfx9: 0x201, gfx10: 0x371, gfx12: 0x257}
        does: d = a & b | c
      v_or3_b32:
        op: {gfx9: 0x202, gfx10: 0x372, gfx12: 0x258}
        does: d = a | b | c
      v_xor3_b32:
        op: {gfx10: 0x178, gfx12: 0x240}
        does: d = a ^ b ^ c
      v_xad_u32:
        op: {gfx9: 0x1f3, gfx10: 0x345, gfx12: 0x245}
        does: d = (a ^ b) + c

  # Bits and bytes.
  - format: vop1
    sig: "d: u32 <- a: u32"
    ops:
      v_not_b16:
        op: {gfx12: 0x69}
        sig: "d: u16 <- a: u16"
        does: d = !a
      v_not_b32:
        op: {gfx9: 0x2b, gfx10+: 0x37}
        does: d = !a
      v_bfrev_b32:
        op: {gfx9: 0x2c, gfx10+: 0x38}
        does: d = reverse_bits(a)
      v_clz_i32_u32:
        op: {gfx9: 0x2d, gfx10+: 0x39}
        formerly: {gfx12: v_ffbh_u32}
        does: d = first_one_from_top(a)
      v_ctz_i32_b32:
        op: {gfx9: 0x2e, gfx10+: 0x3a}
        formerly: {gfx12: v_ffbl_b32}
        does: d = first_one_from_bottom(a)
      v_cls_i32:
        op: {gfx9: 0x2f, gfx10+: 0x3b}
        formerly: {gfx12: v_ffbh_i32}
        sig: "d: u32 <- a: i32"
        does: d = first_one_from_top(a ^ a >> 31)
      v_prng_b32:
        op: {gfx950: 0x58, gfx12: 0x4b}
        does: d = next_random(a)
      v_screen_partition_4se_b32:
        op: {gfx9: 0x37}
        unmodelled: "it is for graphics: it maps a rectangle of the screen to shader engines"

  - format: vop3
    sig: "d: u32 <- a: u32, b: u32"
    ops:
      v_bfm_b32:
        op: {gfx9: 0x293, gfx10: 0x363, gfx12: 0x31d}
        does: d = ((1 << a) - 1) << b
      v_bcnt_u32_b32:
        op: {gfx9: 0x28b, gfx10: 0x364, gfx12: 0x31e}
        does: d = count_ones(a) + b
      v_mbcnt_lo_u32_b32:
        op: {gfx9: 0x28c, gfx10: 0x365, gfx12: 0x31f}
        does: d = count_ones(a & lanes_below(lane)[31..0]) + b
      v_mbcnt_hi_u32_b32:
        op: {gfx9: 0x28d, gfx10: 0x366, gfx12: 0x320}
        does: d = count_ones(a & lanes_below(lane)[63..32]) + b

  - format: vop3
    sig: "d: u32 <- a: u32, b: u32, c: u32"
    ops:
      v_bfe_u32:
        op: {gfx9: 0x1c8, gfx10: 0x148, gfx12: 0x210}
        does: d = bit_field(a, b, c[4..0])
      v_bfe_i32:
        op: {gfx9: 0x1c9, gfx10: 0x149, gfx12: 0x211}
        sig: "d: i32 <- a: i32, b: u32, c: u32"
        does: d = bit_field(a, b, c[4..0])
      v_bfi_b32:
        op: {gfx9: 0x1ca, gfx10: 0x14a, gfx12: 0x212}
        does: d = select_bits(a, b, c)
      v_alignbit_b32:
        op: {gfx9: 0x1ce, gfx10: 0x14e, gfx12: 0x216}
        with: [clamp, op_sel]
        does: funnel_shift(1)
      v_alignbyte_b32:
        op: {gfx9: 0x1cf, gfx10: 0x14f, gfx12: 0x217}
        with: [clamp, op_sel]
        does: funnel_shift(8)
      v_perm_b32:
        op: {gfx9: 0x1ed, gfx10: 0x344, gfx12: 0x244}
        does: |
          d = 0;
          for byte in 0..4 { d[8 * byte +: 8] = selected_byte(a, b, c[8 * byte +: 8]) }
      v_lerp_u8:
        op: {gfx9: 0x1cd, gfx10: 0x14d, gfx12: 0x215}
        does: |
          d = 0;
          for byte in 0..4 { d[8 * byte +: 8] = (a[8 * byte +: 8] + b[8 * byte +: 8] + u32(c[8 * byte])) >> 1 }
      v_perm_pk16_b4_u4:
        op: {gfx12: 0x23f}
        sig: "d: u32x2 <- a: u32, b: u32, c: u64"
        does: look_up_sixteen([b, a], 4)
      v_perm_pk16_b6_u4:
        op: {gfx12: 0x242}
        sig: "d: u32x3 <- a: u32, b: u64, c: u64"
        does: look_up_sixteen([b[31..0], b[63..32], a], 6)
      v_perm_pk16_b8_u4:
        op: {gfx12: 0x243}
        sig: "d: u32x4 <- a: u64, b: u64, c: u64"
        does: look_up_sixteen([b, a] as u32x4, 8)

  # Sums of absolute differences.
  - format: vop3
    sig: "d: u32 <- a: u32, b: u32, c: u32"
    with: [clamp]
    ops:
      v_sad_u8:
        op: {gfx9: 0x1d9, gfx10: 0x15a, gfx12: 0x222}
        does: d = plus(byte_distances(a, b, false), c)
      v_sad_hi_u8:
        op: {gfx9: 0x1da, gfx10: 0x15b, gfx12: 0x223}
        does: d = plus(byte_distances(a, b, false) << 16, c)
      v_sad_u16:
        op: {gfx9: 0x1db, gfx10: 0x15c, gfx12: 0x224}
        does: d = plus(distance(a[15..0], b[15..0]) + distance(a[31..16], b[31..16]), c)
      v_sad_u32:
        op: {gfx9: 0x1dc, gfx10: 0x15d, gfx12: 0x225}
        does: d = plus(distance(a, b), c)
      v_msad_u8:
        op: {gfx9: 0x1e4, gfx10: 0x171, gfx12: 0x239}
        does: d = plus(byte_distances(a, b, true), c)

  - format: vop3
    sig: "d: u64 <- a: u64, b: u32, c: u64"
    with: [clamp]
    ops:
      v_qsad_pk_u16_u8:
        op: {gfx9: 0x1e5, gfx10: 0x172, gfx12: 0x23a}
        does: d = plus(u16(sliding_distances(a, b, false)), c as u16x4) as u64
      v_mqsad_pk_u16_u8:
        op: {gfx9: 0x1e6, gfx10: 0x173, gfx12: 0x23b}
        does: d = plus(u16(sliding_distances(a, b, true)), c as u16x4) as u64
      v_mqsad_u32_u8:
        op: {gfx9: 0x1e7, gfx10: 0x175, gfx12: 0x23d}
        sig: "d: u32x4 <- a: u64, b: u32, c: u32x4"
        encoding: {operands: {c: {class: vgpr}}}
        does: d = plus(sliding_distances(a, b, true), c)
