// Made by `cargo xtask differential`; compiled with -O2 for gfx1030.
KERNEL(program_1200) {
    bf16 v1 = ((bf16)(load<bf16>(in, 2, LANE * 3 + 38) + load<bf16>(in, 2, LANE + 23)));
    i16 v2 = ((i16)(((i16)((i16)(i16)(to_integer<i16>((f32)v1)) * (i16)(i8)load<i16>(in, 0, LANE * 3 + 15))) << 1));
    i64x2 v3 = ((i64x2)(((i64x2)(__builtin_elementwise_min(((i64x2)__builtin_bit_cast(i64, (u64)0x72fe1e9bcd8ce29b)), (i64x2)__builtin_elementwise_max(load<i64x2>(in, 0, 108), load<i64x2>(in, 0, 7))))) * ((i64x2)((i64x2)(load<i64x2>(in, 0, 10) << 53) >> 47))));
    f16x4 v4 = ((f16x4)(without_negative_zero(__builtin_elementwise_maxnum(((f16x4)(f16)v2), ((f16x4)(without_nan(__builtin_bit_cast(f16x4, load<i64>(in, 0, LANE + 15)))))))));
    store(out + 0, without_nan(v1));
    store(out + 160, v2);
    store(out + 320, v3);
    store(out + 1600, without_nan(v4));
}
