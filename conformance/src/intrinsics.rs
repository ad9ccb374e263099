//! Lowers a call of an intrinsic, made from its signature.

use wavesmith_encoding::Target;
use wavesmith_encoding::rules::{Demand, Intrinsic, Parameter};
use wavesmith_lowering::{Options, lower};
use wavesmith_tables::TARGETS;

/// A signature does not say which constants its rule takes, so one of these must do.
const CONSTANTS: [i128; 4] = [0, 1, 4, 16];
/// The same for the types that `any` stands for.
const OPEN_TYPES: [&str; 4] = ["i32", "float", "<4 x i32>", "<8 x i32>"];

/// An intrinsic passes if, on each target that has it, a call lowers to code that assembles.
pub fn check_intrinsic(intrinsic: &Intrinsic) -> Result<(), String> {
    for &target in TARGETS.iter().filter(|target| intrinsic.targets.contains(&target.name)) {
        let attempt = |(open_type, constant)| {
            let options = Options { target: Some(target), ..Options::default() };
            lower("call.ll", &caller(intrinsic, target, open_type, constant), &options)?.code_object()
        };
        let mut attempts = OPEN_TYPES.into_iter().flat_map(|ty| CONSTANTS.map(|constant| (ty, constant))).map(attempt);
        if let Some(Err(mistakes)) = attempts.next()
            && attempts.all(|later| later.is_err())
        {
            return Err(format!("a call does not lower on {}:\n{mistakes}", target.name));
        }
    }
    Ok(())
}

/// A kernel that loads the arguments, makes the call and stores the result.
fn caller(intrinsic: &Intrinsic, target: &Target, open_type: &str, constant: i128) -> String {
    let sizes = intrinsic.sizes.iter().find(|(name, _)| *name == target.name);
    let size = sizes.and_then(|(_, sizes)| sizes.first().copied());
    let (mut loads, mut arguments) = (String::new(), Vec::new());
    for (index, &Parameter { name, demand, types }) in intrinsic.parameters.iter().enumerate() {
        let ty = first_type(types, open_type);
        let from = match demand {
            Demand::Any => "ptr addrspace(1) %own",
            Demand::Scalar => "ptr addrspace(4) %common",
            Demand::Constant => {
                arguments.push(format!("{ty} {}", size.filter(|_| name == "size").unwrap_or(constant)));
                continue;
            }
        };
        loads += &format!("  %argument{index} = load {ty}, {from}\n");
        arguments.push(format!("{ty} %argument{index}"));
    }
    let result = first_type(intrinsic.result, open_type);
    let call = format!("call {result} @{}({})", intrinsic.name, arguments.join(", "));
    let call = if result == "void" {
        call
    } else {
        format!("%result = {call}\n  store {result} %result, ptr addrspace(1) %own")
    };
    format!(
        "define amdgpu_kernel void @caller(ptr addrspace(1) %memory, ptr addrspace(4) %common) {{
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr [128 x i8], ptr addrspace(1) %memory, i32 %lane
{loads}  {call}
  ret void
}}"
    )
}

/// As LLVM writes it.
fn first_type(types: &[&str], open_type: &str) -> String {
    match types.first().copied().unwrap_or(open_type) {
        "word" => "i32".to_owned(),
        "long" => "i64".to_owned(),
        name => name.replace("ptr(", "ptr addrspace("),
    }
}
