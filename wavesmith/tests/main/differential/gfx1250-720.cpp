// Made by `cargo xtask differential`; compiled with -O1 for gfx1250.
KERNEL(program_720) {
    u16 v1 = ((u16)((load<u16>(in, 0, LANE + 62) & 0xffffff) * (load<u16>(in, 0, LANE + 8) & 0xffffff) + ((u16)(__builtin_bit_cast(u16, load<u16>(in, 0, LANE + 123))))));
    f64 v2 = ((f64)(__builtin_elementwise_round(((f64)v1))));
    if ((((f64)__builtin_bit_cast(f64, (u64)0xc05ba30c6e37c9cb)) != load<f64>(in, 4, LANE + 35)) && (load<i8>(in, 0, LANE + 78) < (to_integer<i8>(v2)))) {
        v2 = v2 + ((f64)(without_negative_zero(__builtin_elementwise_maxnum(load<f64>(in, 4, LANE + 95), ((f64)(f64)-4.0)))));
    }
    f64 v3 = ((f64)(without_negative_zero(__builtin_elementwise_minnum(((f64)(__builtin_elementwise_round(load<f64>(in, 4, 66)))), ((f64)((f64)load<i32>(in, 0, 69)))))));
    store(out + 0, v1);
    store(out + 160, without_nan(v2));
    store(out + 800, without_nan(v3));
}
