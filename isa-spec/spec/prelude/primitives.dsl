// Pure functions that are written in Rust, in `simulator/machine/src/primitives`. `env` brings the float mode.

// Subscripts stand for these.
extern field(value: int, low: u32, width: u32) -> int;
extern with_field(value: int, low: u32, width: u32, bits: int) -> int;
extern wide_field(words: vector, low: u32, width: u32) -> u64;
extern with_wide_field(words: vector, low: u32, width: u32, bits: u64) -> vector;
extern with_element(whole: vector, index: u32, part: element) -> vector;

// Operators and conversions of floats stand for these.
extern add(env, a: float, b: float) -> float;
extern sub(env, a: float, b: float) -> float;
extern mul(env, a: float, b: float) -> float;
extern eq(env, a: float, b: float) -> bool;
extern lt(env, a: float, b: float) -> bool;
extern le(env, a: float, b: float) -> bool;
extern neg(value: float) -> float;
extern convert_float(env, To: type, value: float) -> To;
extern float_to_integer(env, To: type, value: float) -> To;
extern integer_to_float(env, To: type, value: int) -> To;

extern smaller(a: int, b: int) -> int;
extern larger(a: int, b: int) -> int;
extern saturating_add(a: int, b: int) -> int;
extern saturating_sub(a: int, b: int) -> int;
// For unsigned types, the carry and the borrow.
extern add_overflows(a: int, b: int) -> bool;
extern sub_overflows(a: int, b: int) -> bool;
extern mul_high(a: int, b: int) -> int;
extern count_ones(value: int) -> u32;
extern leading_zeros(value: int) -> u32;
extern trailing_zeros(value: int) -> u32;
extern reverse_bits(value: int) -> int;

extern abs(value: float) -> float;
extern fma(env, a: float, b: float, c: float) -> float;
