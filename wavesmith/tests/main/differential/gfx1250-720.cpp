// Made by `cargo xtask differential`; compiled with -O1 for gfx1250.
KERNEL(program_720) {
    u16 v1 = ((u16)((u16)(((u32)load<u16>(in, 0, LANE + 7) & 0xffffff) * ((u32)load<u16>(in, 0, LANE + 110) & 0xffffff)) + load<u16>(in, 0, LANE + 127)));
    f32 v2 = ((f32)(without_nan(__builtin_bit_cast(f32, without_nan(((f32)(__builtin_elementwise_copysign(((f32)v1), without_nan(((f32)v1))))))))));
    u8 v3 = ((u8)(~((u8)((to_integer<u8>(v2)) + sum_overflows((to_integer<u8>(v2)), load<u8>(in, 0, LANE + 122))))));
    #pragma nounroll
    for (u32 trip4 = ((u32)v3) % 7; trip4 > 0; trip4--) {
        v1 = v1 + ((u16)(high_product(v1, load<u16>(in, 0, LANE + 10))));
        v1 = v1 - ((u16)(__builtin_elementwise_popcount(v1)));
    }
    store(out + 0, v1);
    store(out + 160, without_nan(v2));
    store(out + 480, v3);
}
