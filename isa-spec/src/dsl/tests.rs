use super::*;

const PRELUDE: &str = "
    state scc: bool;
    modifier clamp: bool;
    extern add(env, a: float, b: float) -> float;
    extern field(value: int, low: u32, width: u32) -> int;
    extern smaller(a: int, b: int) -> int;
    action sleep();
    fn twice(value) = value + value;
    fn forever(value: u32) -> u32 = forever(value);
    fn peeks(value: u32) = value + u32(scc);
    proc low_word(value) = if bits(value) == 64 { value[31..0] } else { value };
";

/// Checks a body of `d: u32 <- a: u32, b: i32, c: u64, x: f32, pair: f16x2`.
fn check(text: &str) -> Result<(Body, Vec<Function>)> {
    let mut prelude = Prelude::default();
    prelude.add_file(0, PRELUDE)?;
    let operands = [("d", "u32"), ("a", "u32"), ("b", "i32"), ("c", "u64"), ("x", "f32"), ("pair", "f16x2")]
        .map(|(name, ty)| Operand { name: name.to_owned(), ty: ty.to_owned(), written: name == "d", immediate: false });
    let facts = TargetFacts { features: vec!["wave32".to_owned()], parameters: Vec::new() };
    let mut checker = Checker::new(&prelude, &facts);
    let body = checker.check_body(text, Instruction { operands: &operands, per_lane: true })?;
    Ok((body, checker.into_functions()))
}

/// The type that the body's first local gets.
fn type_of(expression: &str) -> String {
    let (body, _) = check(&format!("let found = {expression}")).unwrap();
    body.variables.iter().find(|variable| variable.name == "found").unwrap().ty.to_string()
}

#[test]
fn numbers_take_the_type_of_their_surroundings() {
    for (expression, ty) in [("1", "u32"), ("-1", "i32"), ("1 + b", "i32"), ("x + 1", "f32"), ("smaller(7, c)", "u64")]
    {
        assert_eq!(type_of(expression), ty, "{expression}");
    }
}

#[test]
fn subscripts_and_vectors_have_their_own_types() {
    for (expression, ty) in
        [("a[3]", "bool"), ("c[39..0]", "u64"), ("c[a +: 8]", "u32"), ("pair[1]", "f16"), ("pair + pair", "f16x2")]
    {
        assert_eq!(type_of(expression), ty, "{expression}");
    }
}

#[test]
fn operators_bind_as_in_rust() {
    assert_eq!(type_of("a & 1 == 0"), "bool");
    let (body, _) = check("d = 1 + 2 * 3 << 1 | 1").unwrap();
    assert!(body.root.any(&|expr| matches!(expr.kind, ExprKind::Integer(15))));
}

#[test]
fn a_function_is_made_once_for_each_type() {
    let (_, functions) = check("d = twice(a) + twice(d); let y = twice(x)").unwrap();
    assert_eq!(functions.iter().map(|function| &function.name).collect::<Vec<_>>(), ["twice_u32", "twice_f32"]);
}

#[test]
fn a_constant_condition_leaves_the_other_branch_unchecked() {
    assert_eq!([type_of("low_word(c)"), type_of("low_word(x)")], ["u32", "f32"]);
    assert!(check("if given(absent) { d = absent }").is_ok());
}

#[test]
fn a_mistake_is_reported_at_its_text() {
    let cases = [
        ("d = a +", "", "syntax error at the end"),
        ("d = a + b", "a + b", "`+` does not apply to u32 and i32"),
        ("d = c", "c", "expected u32, found u64"),
        ("a = d", "a", "`a` is read-only"),
        ("d = 0x1_0000_0000", "0x1_0000_0000", "4294967296 does not fit in u32"),
        ("d = a[32..0]", "32", "expected a constant from 0 to 31"),
        ("d = smaler(a, a)", "smaler", "unknown function `smaler`; did you mean `smaller`?"),
        ("d = smaller(a)", "smaller", "`smaller` takes 2 arguments, not 1"),
        ("d = c as u32", "u32", "u64 and u32 differ in size"),
        ("a + 1", "a + 1", "this u32 is not used"),
        ("if has(wave33) { sleep() }", "wave33", "unknown feature `wave33`; did you mean `wave32`?"),
        (
            "if scc { sleep() }",
            "if scc { sleep() }",
            "an `if` around an action may test only modifiers, features and other fixed values",
        ),
    ];
    for (text, at, message) in cases {
        let error = check(text).unwrap_err();
        assert_eq!((&text[error.span.bytes], &*error.message), (at, message), "{text}");
    }
}

#[test]
fn a_mistake_in_the_prelude_names_the_call_too() {
    for (text, at, message) in [
        ("d = forever(a)", "forever", "`forever` calls itself"),
        ("d = peeks(a)", "scc", "a `fn` cannot see `scc`; pass it, or use a `proc`"),
    ] {
        let error = check(text).unwrap_err();
        assert_eq!((&PRELUDE[error.span.bytes], &*error.message), (at, message));
        assert_eq!(error.call.map(|call| (call.file, call.bytes.start)), Some((None, 4)));
    }
}

#[test]
fn text_that_would_exhaust_the_stack_is_refused() {
    for chain in ["a + ", "-"] {
        let error = check(&format!("d = {}a", chain.repeat(100_000))).unwrap_err();
        assert_eq!(error.message, "an expression has at most 256 operands and operators");
    }
    let error = Prelude::default().add_file(0, &format!("const DEEP = {}", "(".repeat(100_000))).unwrap_err();
    assert_eq!(error.message, "this nests deeper than the limit of 32");
}
