// Made by `cargo xtask differential`; compiled with -O2 for gfx90a.
KERNEL(program_0) {
    f16 v1 = ((f16)(__builtin_elementwise_maximum(((f16)(__builtin_elementwise_floor(load<f16>(in, 1, LANE * 3 + 8)))), load<f16>(in, 1, LANE + 40))));
    u32 v2 = ((u32)((u32)((i64)(__builtin_bit_cast(i64, load<u64>(in, 0, 25))))));
    switch (v2 % 4) {
        case 0:
        v2 = v2 + ((u32)((u32)(load<u32>(in, 0, 44) << 18) >> 1));
        case 2:
        v2 = v2 - ((u32)((u32)(((u32)load<u32>(in, 0, 10) & 0xffffff) * ((u32)load<u32>(in, 0, 59) & 0xffffff)) + load<u32>(in, 0, 13)));
        break;
        default:
        v2 = v2 - ((u32)(__builtin_elementwise_max(load<u32>(in, 0, 24), load<u32>(in, 0, 12))));
        break;
    }
    f16x4 v3 = ((f16x4)(without_negative_zero(__builtin_elementwise_minnum(__builtin_elementwise_maxnum(load<f16x4>(in, 1, LANE + 27), (f16x4)0), (f16x4)1))));
    store(out + 0, without_nan(v1));
    store(out + 160, v2);
    store(out + 480, without_nan(v3));
}
