// Made by `cargo xtask differential`; compiled with -O2 for gfx1010 in wave64.
KERNEL(program_120) {
    u16x2 v1 = ((u16x2)(-((u16x2)(load<u16x2>(in, 0, LANE + 109).xx))));
    u8 v2 = ((u8)(__builtin_elementwise_min(((u8)(u8)v1.x), (u8)__builtin_elementwise_max(((u8)(load<u8>(in, 0, LANE + 50) / (u8)(5 + 3))), load<u8>(in, 0, LANE + 112)))));
    switch (((u32)(u32)v1.y) % 4) {
        case 0:
        v1[((u32)(u32)v1.y) % 2] = v1[((u32)(u32)v1.y) % 2] + ((u16)(load<u16x2>(in, 0, LANE * 3 + 89)[load<u32>(in, 0, LANE + 59) % 2]));
        case 2:
        v2 = v2 - ((u8)(__builtin_ctzg(v2, 7 + 1)));
        break;
        default:
        v2 = v2 - ((u8)((__builtin_convertvector(v1, u8x2))[((u32)(u32)v1.y) % 2]));
        break;
    }
    i16 v3 = ((i16)((i16)((i8)(__builtin_elementwise_sub_sat(load<i8>(in, 0, LANE + 61), load<i8>(in, 0, LANE + 74))))));
    store(out + 0, v1);
    store(out + 320, v2);
    store(out + 400, v3);
}
