// Made by `cargo xtask differential`; compiled with -O2 for gfx950.
KERNEL(program_880) {
    i8 v1 = ((i8)(load<i8>(in, 0, LANE + 18) + ((i8)((i8)load<u32>(in, 0, LANE + 2) * (i8)load<u32>(in, 0, LANE + 33) + load<i8>(in, 0, LANE + 52))) + load<i8>(in, 0, LANE + 86)));
    u16 v2 = ((u16)(load<u16>(in, 0, 59) << (((u16)(load<u16>(in, 0, 57) * load<u16>(in, 0, 47))) & (u16)15)));
    u16 v3 = ((u16)((u16)((i32)(((i32x2)(i32)-8)[((u32)v2) % 2]))));
    u8x2 v4 = ((u8x2)(-load<u8x2>(in, 0, LANE + 13)));
    u32 v5 = ((u32)(((u32)((load<u32>(in, 0, LANE * 3 + 114) >> 22) & (((u32)1 << 4) - 1))) + sum_overflows(((u32)(load<u32>(in, 0, LANE + 127) | ((u32)v2))), ((u32)(((u32)(u32)v4.y) % divisor(load<u32>(in, 0, LANE * 3 + 102)))))));
    store(out + 0, v1);
    store(out + 80, v2);
    store(out + 240, v3);
    store(out + 400, v4);
    store(out + 560, v5);
}
