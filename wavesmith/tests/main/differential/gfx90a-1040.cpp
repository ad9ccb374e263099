// Made by `cargo xtask differential`; compiled with -Os for gfx90a.
KERNEL(program_1040) {
    f16 v1 = ((f16)(-((f16)(load<f16>(in, 1, 43) * load<f16>(in, 1, 107) + load<f16>(in, 1, 55)))));
    u64 v2 = ((u64)(__builtin_elementwise_sub_sat((to_integer<u64>(v1)), ((u64)(to_integer<u64>((f32)load<bf16>(in, 2, 52)))))));
    if ((!(((f64)v1) < ((f64)v2))) || (load<u32>(in, 0, LANE * 3 + 108) <= (to_integer<u32>(v1)))) {
        v2 = v2 ^ ((u64)(v2 / divisor(v2)));
    }
    bf16x4 v3 = ((bf16x4)(__builtin_convertvector(__builtin_convertvector(((u32x4)(to_integers<u32x4, u32>(__builtin_convertvector(((bf16x4)(bf16)(f32)v2), f32x4)))), f32x4), bf16x4)));
    if (((i32)((i32)(i16)((i32)to_integer<i32>((f32)v3.x)) * (i32)(i8)load<i32>(in, 0, LANE + 94))) < ((i32)((i32)(((i32)to_integer<i32>((f32)v3.y)) << 21) + ((i32)__builtin_bit_cast(i32, (u32)0xdcc6b7fe))))) {
        v2 = v2 + ((u64)((u64)((i16)v2)));
    }
    else {
        v1 = v1 * ((f16)((((u32)v2) >= (to_integer<u32>(v1))) ? v1 : v1));
    }
    store(out + 0, without_nan(v1));
    store(out + 160, v2);
    store(out + 800, without_nan(v3));
}
