//! Lists each copy between memory and LDS in a code object, with its cache policy.
//!
//! Try `cargo run --package list-copies examples/multicast/filter.s`.

use std::error::Error;

use wavesmith::isa::Inst;
use wavesmith::{FromInst, Program};

#[derive(FromInst)]
enum Transfer {
    /// A mnemonic stands for its operation on every target, so this covers `global_load_dword ... lds` too.
    #[inst("*_load_lds_*", "*_to_lds*")]
    Load,
    #[inst("*_store_lds_*", "*_from_lds*")]
    Store,
    /// Only the loads to LDS have this modifier.
    #[inst("buffer_load_*")]
    BufferLoad {
        #[expect(dead_code, reason = "having it is what counts")]
        lds: bool,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: list-copies FILE")?;
    for line in copies(&Program::load(path, None)?)? {
        println!("{line}");
    }
    Ok(())
}

fn copies(program: &Program) -> Result<Vec<String>, Box<dyn Error>> {
    let mut lines = Vec::new();
    for kernel in program.kernels() {
        for (address, inst) in kernel.instructions() {
            let inst = inst?;
            let direction = match Transfer::from_inst(&inst) {
                Some(Transfer::Load | Transfer::BufferLoad { .. }) => "to LDS",
                Some(Transfer::Store) => "from LDS",
                None => continue,
            };
            let location = kernel.site(address, String::new()).location;
            lines.push(format!("{location}: {direction}, {}, policy {}", inst.mnemonic(), policy(&inst)));
        }
    }
    Ok(lines)
}

/// The fields of the target's cache policy that the instruction sets.
fn policy(inst: &Inst) -> String {
    let fields = inst.isa().target.layout("cache_policy").map_or(&[][..], |layout| layout.fields);
    let values = fields.iter().filter_map(|(name, _)| Some((name, inst.modifier(name)?)));
    let set: Vec<_> = values.filter(|&(_, value)| value != 0).map(|(name, value)| format!("{name}={value}")).collect();
    if set.is_empty() { "default".to_owned() } else { set.join(" ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_multicast_of_the_example() -> Result<(), Box<dyn Error>> {
        let streaming = include_str!("../../multicast/filter.s").replace("v1, s[4:5]", "v1, s[4:5] th:TH_LOAD_NT");
        let found = copies(&Program::from_bytes("filter.s", streaming.as_bytes(), None)?)?;
        assert_eq!(found, ["filter+0x30: to LDS, cluster_load_async_to_lds_b32, policy th=1"]);
        Ok(())
    }

    #[test]
    fn tells_loads_to_lds_from_loads_to_registers() -> Result<(), Box<dyn Error>> {
        let source = "
            copy:
                global_load_dword v[0:1], off glc lds
                global_load_dword v2, v[0:1], off
                buffer_load_dword v0, s[0:3], 0 offen lds
                buffer_load_dword v1, v0, s[0:3], 0 offen
                s_endpgm
            .rodata
            .amdhsa_kernel copy
                .amdhsa_next_free_vgpr 4
                .amdhsa_next_free_sgpr 4
                .amdhsa_accum_offset 4
            .end_amdhsa_kernel";
        let found = copies(&Program::from_bytes("copy.s", source.as_bytes(), Some("gfx90a"))?)?;
        let expected = [
            "copy+0x0: to LDS, global_load_dword, policy glc=1",
            "copy+0x10: to LDS, buffer_load_dword, policy default",
        ];
        assert_eq!(found, expected);
        Ok(())
    }
}
