//! The operations of generated programs, as C++ with holes.
//!
//! | Hole | Is filled with |
//! | --- | --- |
//! | `$x` | an expression of the result's type |
//! | `$u` | an expression of the unsigned type of that shape |
//! | `$i` | a `u32` expression |
//! | `$c` | a condition |
//! | `$k` | a constant below the element's width |
//! | `$T`, `$U`, `$E` | the name of the result's type, of that unsigned type, of an element |
//! | `$B` | the element's width less one |

use super::types::{Kind, Type};

const ANY: &[&str] = &["$x + $x", "$x - $x", "$x * $x", "$x * $x + $x", "-$x", "$c ? $x : $x"];

const INTEGER: &[&str] = &[
    "$x & $x",
    "$x | $x",
    "$x ^ $x",
    "~$x",
    "$x + $x + $x",
    "($x & $x) | ($T)~$x",
    "$x << $k",
    "$x >> $k",
    "$x << ($x & ($E)$B)",
    "$x >> ($x & ($E)$B)",
    "($T)($x << $k) + $x",
    "($T)($x << $k) >> $k",
    "__builtin_elementwise_min($x, $x)",
    "__builtin_elementwise_max($x, $x)",
    "__builtin_elementwise_min($x, ($T)__builtin_elementwise_max($x, $x))",
    "__builtin_elementwise_add_sat($x, $x)",
    "__builtin_elementwise_sub_sat($x, $x)",
    "__builtin_elementwise_popcount($u)",
    "__builtin_elementwise_bitreverse($u)",
    "__builtin_elementwise_fshl($u, $u, $u)",
    "__builtin_elementwise_fshr($u, $u, $u)",
];

const SCALAR_INTEGER: &[&str] = &[
    "$x / divisor($x)",
    "$x % divisor($x)",
    "$x / ($T)($k + 3)",
    "high_product($x, $x)",
    "($u >> $k) & ((($U)1 << $k) - 1)",
    "($u >> ($i & $B)) & ((($U)1 << ($i & $B)) - 1)",
    // In 64 bits, LLVM 22 can drop a mask when it folds this into one multiply-add.
    "($T)(((u32)$x & 0xffffff) * ((u32)$x & 0xffffff)) + $x",
    "($T)(i16)$x * ($T)(i8)$x",
    "($T)$i * ($T)$i + $x",
    "__builtin_clzg($u, $B + 1)",
    "__builtin_ctzg($u, $B + 1)",
    "__builtin_bswap32($i)",
    "$x + sum_overflows($x, $x)",
    "$x - product_overflows($x, $x)",
    "$x + ($T)$c",
];

const SIGNED: &[&str] = &["__builtin_elementwise_abs($x)"];

const FLOAT: &[&str] = &[
    "$x + $x",
    "$x * $x",
    "$x / $x",
    "__builtin_elementwise_abs($x)",
    "with_sign_of($x, without_nan($x))",
    "without_negative_zero(__builtin_elementwise_minnum($x, $x))",
    "without_negative_zero(__builtin_elementwise_maxnum($x, $x))",
];

/// Not for bfloat16: compilers fuse it by way of `f32`, which rounds twice, and x86 lacks some of the others.
const IEEE_FLOAT: &[&str] = &[
    "fused($x, $x, $x)",
    "fused($x, ($T)-$x, $x)",
    "__builtin_elementwise_sqrt(__builtin_elementwise_abs($x))",
    "__builtin_elementwise_minimum($x, $x)",
    "__builtin_elementwise_maximum($x, $x)",
    "__builtin_elementwise_floor($x)",
    "__builtin_elementwise_ceil($x)",
    "__builtin_elementwise_trunc($x)",
    "__builtin_elementwise_rint($x)",
    "__builtin_elementwise_round($x)",
    "without_negative_zero(__builtin_elementwise_minnum(__builtin_elementwise_maxnum($x, ($T)0), ($T)1))",
];

const SCALAR_IEEE_FLOAT: &[&str] = &["scaled($x, (i8)$i >> 2)", "mantissa_of($x)"];

const VECTOR: &[&str] = &["$x < $x ? $x : $x", "$x == $x ? $x : $x"];
const PAIR: &[&str] = &["$x.yx", "$x.xx", "__builtin_shufflevector($x, $x, 1, 2)"];
const QUAD: &[&str] = &["$x.wzyx", "$x.yyxw", "__builtin_shufflevector($x, $x, 5, 0, 3, 6)"];

const COMPARISONS: &[&str] = &["$x < $x", "$x <= $x", "$x == $x", "$x != $x", "$x >= $x", "$x > $x"];
const INTEGER_TESTS: &[&str] = &["($x >> $k) & 1", "($x & $x) == 0", "($x & 3) == ($x & 3)"];
const FLOAT_TESTS: &[&str] = &[
    "!($x < $x)",
    "!($x >= $x)",
    "__builtin_islessgreater($x, $x)",
    "__builtin_isunordered($x, $x)",
    "__builtin_isfpclass($x, ($k * 37 & 255) << 2)",
];

/// The operations that give a value of type `result`, once cast to it.
pub fn operations(result: Type) -> Vec<&'static str> {
    let (float, scalar, ieee) = (result.is_float(), result.is_scalar(), result.kind == Kind::Float);
    let groups = [
        (ANY, true),
        (INTEGER, !float),
        (SCALAR_INTEGER, !float && scalar),
        (SIGNED, result.kind == Kind::Signed),
        (FLOAT, float),
        (IEEE_FLOAT, ieee),
        (SCALAR_IEEE_FLOAT, ieee && scalar),
        (VECTOR, !scalar),
        (PAIR, result.length == 2),
        (QUAD, result.length == 4),
    ];
    groups.into_iter().filter(|(_, applies)| *applies).flat_map(|(group, _)| group).copied().collect()
}

/// The conditions on scalars of type `operand`, which `$x` then has.
pub fn conditions(operand: Type) -> Vec<&'static str> {
    [COMPARISONS, if operand.is_float() { FLOAT_TESTS } else { INTEGER_TESTS }, &["$c && $c", "$c || $c"]].concat()
}
