// Made by `cargo xtask differential`; compiled with -O2 for gfx90a.
KERNEL(program_0) {
    f16 v1 = ((f16)(__builtin_elementwise_maximum(((f16)(__builtin_elementwise_floor(load<f16>(in, 1, LANE * 3 + 8)))), load<f16>(in, 1, LANE + 40))));
    u32 v2 = ((u32)((u32)((i64)(__builtin_bit_cast(i64, load<u64>(in, 0, 25))))));
    switch (v2 % 4) {
        case 0:
        v2 = v2 + ((u32)((u32)(load<u32>(in, 0, 44) << 18) >> 1));
        case 2:
        v2 = v2 + ((u32)((load<u32>(in, 0, 85) & 0xffffff) * (load<u32>(in, 0, 64) & 0xffffff) + v2));
        break;
        default:
        v1 = v1 * ((f16)(v1 * v1 + v1));
    }
    #pragma nounroll
    for (u32 trip3 = v2 % 7; trip3 > 0; trip3--) {
        v1 = v1 - ((f16)(((f16)__builtin_bit_cast(f16, (u16)0x1f1c)) + v1));
        v2 = v2 - ((u32)(__builtin_elementwise_sub_sat(load<u32>(in, 0, 67), load<u32>(in, 0, 31))));
    }
    store(out + 0, without_nan(v1));
    store(out + 160, v2);
}
